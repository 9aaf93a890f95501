//! All that the command writes and asks. Answers go to standard output, and the rest to standard error.

use std::{
    cell::{Cell, RefCell},
    io::{self, BufRead, IsTerminal, Read, Write},
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};
use keepfor::{Error, Result, store::FORMAT_VERSION};
use serde::Serialize;

use crate::exit::Exit;

/// Characters that move the cursor, start an escape sequence, or reorder the text around them.
fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn escape(text: &str) -> String {
    text.chars().map(|c| if is_unsafe(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}

/// The same JSON value. Such characters can only be inside its strings, where an escape means the same.
fn escape_json(json: &str) -> String {
    let mut safe = String::with_capacity(json.len());
    for c in json.chars() {
        if is_unsafe(c) { safe.push_str(&format!("\\u{:04x}", u32::from(c))) } else { safe.push(c) }
    }
    safe
}

pub struct Terminal {
    pub json: bool,
    /// The first write to standard output that failed.
    failure: RefCell<Option<io::Error>>,
    /// While it is set, lines are a preview and not the answer.
    is_previewing: Cell<bool>,
    spinner: Arc<Mutex<Option<ProgressBar>>>,
}

impl Terminal {
    pub fn new(json: bool) -> Self {
        Self { json, failure: RefCell::default(), is_previewing: Cell::default(), spinner: Arc::default() }
    }

    /// Whether anyone still reads, so that a long listing can stop.
    pub fn is_open(&self) -> bool {
        self.failure.borrow().is_none()
    }

    /// Only for what holds no text of a user's, or has its own escaping.
    pub fn raw(&self, bytes: &[u8]) {
        if self.is_open() {
            self.failure.replace(io::stdout().write_all(bytes).err());
        }
    }

    pub fn line(&self, text: impl AsRef<str>) {
        if self.is_previewing.get() { self.note(text) } else { self.raw((escape(text.as_ref()) + "\n").as_bytes()) }
    }

    /// A file's content: exact in a file or a pipe, and escaped on a terminal.
    pub fn document(&self, text: &str) {
        if io::stdout().is_terminal() {
            text.lines().for_each(|line| self.line(line))
        } else {
            self.raw(text.as_bytes())
        }
    }

    pub fn note(&self, text: impl AsRef<str>) {
        // With standard error gone there is nowhere left to complain.
        _ = writeln!(io::stderr(), "{}", escape(text.as_ref()));
    }

    pub fn warn(&self, text: &str) {
        self.note(format!("warning: {text}"));
    }

    pub fn error(&self, error: &Error) {
        if self.json {
            _ = self.json_line(error);
        }
        for (index, line) in error.message().lines().enumerate() {
            let start = if index == 0 { "error: " } else { "       " };
            self.note(format!("{start}{line}").trim_end());
        }
    }

    pub fn json_text(&self, value: &impl Serialize) -> Result<String> {
        keepfor::wire::render(value).map(|json| escape_json(&json))
    }

    pub fn json_line(&self, value: &impl Serialize) -> Result<()> {
        self.json_text(value).map(|json| self.raw((json + "\n").as_bytes()))
    }

    /// The engine's JSON for a script, or else what `show` writes for a person.
    pub fn answer<T: Serialize>(&self, answer: &T, show: impl FnOnce(&Self, &T)) -> Result<()> {
        if self.json {
            return self.json_line(answer);
        }
        show(self, answer);
        Ok(())
    }

    /// Shows a preview, and fails unless the answer on standard input is yes.
    pub fn confirm(&self, question: &str, preview: impl FnOnce(&Self)) -> Result<()> {
        self.is_previewing.set(self.json || !io::stdout().is_terminal());
        preview(self);
        self.is_previewing.set(false);
        _ = write!(io::stderr(), "{} [y/N] ", escape(question));
        let mut answer = String::new();
        let is_read = io::stdin().lock().take(64).read_line(&mut answer).is_ok();
        if !io::stdin().is_terminal() || !answer.ends_with('\n') {
            self.note("");
        }
        if is_read && matches!(answer.trim().to_ascii_lowercase().as_str(), "y" | "yes") {
            return Ok(());
        }
        Err(Error::refused("not_confirmed", "nothing was changed; answer `yes`, or give --yes"))
    }

    /// Does long work under a spinner, which is drawn only on a terminal.
    pub fn working<T>(&self, label: &'static str, work: impl FnOnce() -> T) -> T {
        if !io::stderr().is_terminal() {
            return work();
        }
        let style = ProgressStyle::with_template("{spinner} {prefix} ({elapsed}) {msg}");
        let spinner = ProgressBar::new_spinner().with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
        spinner.set_prefix(label);
        spinner.enable_steady_tick(Duration::from_millis(100));
        let hand_over = |spinner| _ = self.spinner.lock().map(|mut slot| *slot = spinner);
        hand_over(Some(spinner.clone()));
        let answer = work();
        hand_over(None);
        spinner.finish_and_clear();
        answer
    }

    /// Opens a store, and shows progress only if that turns out to need a migration.
    pub fn migrating<T>(&self, open: impl FnOnce(Box<dyn Fn(u64) + Send + Sync>) -> T) -> T {
        let (spinner, is_terminal) = (ProgressBar::new_spinner(), io::stderr().is_terminal());
        let (shown, next_line) = (spinner.clone(), AtomicU64::new(0));
        let opened = open(Box::new(move |rows| {
            let done = shown.position() + rows;
            let message = format!("Migrating the store to format {FORMAT_VERSION}: {done} rows done");
            // A log gets a line now and then, since it shows no spinner.
            if !is_terminal && done >= next_line.load(Ordering::Relaxed) {
                next_line.store(done + 250_000, Ordering::Relaxed);
                _ = writeln!(io::stderr(), "{message}");
            }
            shown.set_message(message);
            shown.inc(rows);
        }));
        spinner.finish_and_clear();
        opened
    }

    /// Takes the engine's progress to whichever spinner is showing.
    pub fn counter(&self) -> impl Fn(u64) + Send + Sync + use<> {
        let slot = self.spinner.clone();
        move |items| {
            if let Some(spinner) = slot.lock().ok().and_then(|slot| slot.clone()) {
                spinner.inc(items);
                spinner.set_message(format!("{} done", spinner.position()));
            }
        }
    }

    /// Shows the engine's warnings as they come, above the spinner. Those of opening are shown from the handle's list.
    pub fn warner(&self) -> impl Fn(&str, bool) + Send + Sync + use<> {
        let slot = self.spinner.clone();
        move |warning, is_returned| {
            if !is_returned {
                let spinner = slot.lock().ok().and_then(|slot| slot.clone()).unwrap_or_else(ProgressBar::hidden);
                spinner.suspend(|| _ = writeln!(io::stderr(), "warning: {}", escape(warning)));
            }
        }
    }

    /// A reader that has left is no fault, but an answer that could not be saved is.
    pub fn finish(&self, exit: Exit) -> Exit {
        match self.failure.take().or_else(|| io::stdout().flush().err()) {
            Some(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                self.note(format!("error: the command ran, but its output could not be written: {error}"));
                Exit::Unavailable
            }
            _ => exit,
        }
    }
}
