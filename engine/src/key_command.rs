//! Running the shell line that prints the master key. No message repeats the line or its output, since either may hold a
//! secret. What it writes to standard error goes to the process's own.

use std::{
    io::Read,
    process::{Child, Stdio},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use keepfor_core::{Cause, Error, Result, keys::Key};
use zeroize::Zeroizing;

use crate::{master_key::from_hex, stores};

const PATIENCE: Duration = Duration::from_secs(60);
const MOST_BYTES: usize = 4096;

fn failed(why: impl std::fmt::Display) -> Error {
    Error::unavailable("master_key_unavailable", format!("the master key's command {why}"))
}

/// The first key is the one to wrap under. The others let the store open until that has happened.
pub(crate) fn keys(line: &str) -> Result<(Key, Vec<Key>)> {
    if line.trim().is_empty() || line.contains('\0') {
        return Err(Error::invalid("`master_key_command` is a shell line that prints the key in hexadecimal"));
    }
    let started = keepfor_platform::shell(line).stdin(Stdio::null()).stdout(Stdio::piped()).spawn();
    let mut child = started.map_err(|error| failed(format_args!("could not be started: {error}")))?;
    let output = output_of(&mut child).inspect_err(|_| _ = child.kill().and_then(|()| child.wait()))?;
    let keys = str::from_utf8(&output).ok().and_then(|text| text.split_whitespace().map(from_hex).collect());
    let mut keys = Vec::into_iter(keys.unwrap_or_default());
    let why = "the master key's command must print the key as 64 hexadecimal digits, and nothing else";
    Ok((keys.next().ok_or_else(|| Cause::WrongMasterKey.error(why))?, keys.collect()))
}

fn output_of(child: &mut Child) -> Result<Zeroizing<Vec<u8>>> {
    let (stdout, (sender, receiver)) = (child.stdout.take(), mpsc::channel());
    let read = move || {
        let mut output = Zeroizing::new(Vec::with_capacity(2 * MOST_BYTES));
        let read = stdout.map(|stdout| stdout.take(MOST_BYTES as u64).read_to_end(&mut output));
        _ = sender.send(read.transpose().map(|_| output));
    };
    let unread = |error: std::io::Error| failed(format_args!("could not be read: {error}"));
    thread::Builder::new().name("keepfor-key".to_owned()).spawn(read).map_err(unread)?;
    let (started, mut pause) = (Instant::now(), Duration::from_millis(1));
    loop {
        if let Some(status) = child.try_wait().map_err(unread)? {
            if !status.success() {
                return Err(failed(format_args!("failed ({status}); see what it wrote to standard error")));
            } else if let Ok(output) = receiver.try_recv() {
                return output.map_err(unread);
            }
        }
        if started.elapsed() > PATIENCE {
            return Err(failed(format_args!("did not end within {PATIENCE:?}")));
        } else if stores::is_interrupted() {
            return Err(failed("was interrupted"));
        }
        thread::sleep(pause);
        pause = (pause * 2).min(Duration::from_millis(25));
    }
}
