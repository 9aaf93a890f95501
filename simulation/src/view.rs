//! What can be seen of a store without changing it, and the words of an answer. The model and the library each give
//! their view after every step.

use std::collections::BTreeSet;

use keepfor::{Kind, State};

use crate::steps::{AUDIT_RETENTION, DAY, Days, Instant, Label, Name, PHONES, TENANTS};

/// Whom the calls are asked about. The tables are always read whole.
#[derive(Clone, Copy)]
pub struct Focus<'f> {
    pub tenants: &'f [Name],
    pub subjects: &'f [Name],
}

impl<'f> Focus<'f> {
    pub fn all(subjects: &'f [Name]) -> Self {
        Self { tenants: &TENANTS, subjects }
    }
}

/// One line for each thing that is stored or in force. Equal lines count apart.
#[derive(Clone, Debug, Default)]
pub struct View {
    lines: Vec<String>,
    /// Lines that the other side may have or lack.
    doubts: Vec<String>,
}

impl View {
    /// Adds lines that the model may be unsure of.
    pub fn perhaps(&mut self, is_sure: bool, show: impl FnOnce(&mut Self)) {
        let before = self.lines.len();
        show(self);
        if !is_sure {
            self.doubts.extend(self.lines.drain(before..));
        }
    }

    /// A row of a table. `of` is the thing that it is, or belongs to.
    pub fn row(&mut self, table: &str, of: Label) {
        self.lines.push(format!("`{table}` has a row of {of}"));
    }

    pub fn version(&mut self, record: Label, number: u32, emptied: bool) {
        self.lines.push(format!("record {record} v{number} is {}", if emptied { "emptied" } else { "stored" }));
    }

    pub fn authorless(&mut self, resource: Label) {
        self.lines.push(format!("resource {resource} has no maker"));
    }

    pub fn subject(&mut self, tenant: Name, subject: Name, jobs: u64, versions: u64, is_deferred: bool) {
        self.lines.push(format!("{tenant}: {subject} has {jobs} jobs, {versions} versions, deferred: {is_deferred}"));
    }

    pub fn consent(&mut self, tenant: Name, subject: Name, consent: Consent, now: Instant) {
        if consent.is_sure_to_be_stored(now) {
            let Consent { purpose, given, ended, has_terms } = consent;
            self.lines.push(format!(
                "{tenant}: {subject} consented to {purpose} from {given} to {ended:?}, terms: {has_terms}"
            ));
        }
    }

    pub fn refusal(&mut self, tenant: Name, subject: Name, purpose: Name, code: &str) {
        self.lines.push(format!("{tenant}: {subject} is refused for {purpose}: {code}"));
    }

    pub fn hold(&mut self, hold: Label, has_reason: bool) {
        self.lines.push(format!("hold {hold} is in force, with its reason: {has_reason}"));
    }

    pub fn waiting(&mut self, change: Label) {
        self.lines.push(format!("change {change} waits"));
    }

    /// `of` is a job, or one of the host's references.
    pub fn event(&mut self, kind: &str, of: Label) {
        let line = format!("the outbox has {kind} for {of}");
        // The model does not say how often a restriction is announced.
        if !(kind.starts_with("subject.restrict") || kind.starts_with("subject.object")) || !self.lines.contains(&line)
        {
            self.lines.push(line);
        }
    }

    pub fn needs_copy(&mut self, root: Label, until: Instant) {
        self.lines.push(format!("tree {root} needs a copy until {until}"));
    }

    pub fn keep_for(&mut self, tenant: Name, agent: &str, days: Days, from_year_end: bool) {
        self.lines.push(format!("{tenant}: {agent} is kept for {days}d, from the year's end: {from_year_end}"));
    }

    pub fn grant(&mut self, tenant: Name, agent: &str, purpose: &str, share: Option<&str>, in_force: bool) {
        self.lines.push(format!("{tenant}: {agent} remembers for {purpose}, shared: {share:?}, in force: {in_force}"));
    }

    pub fn unknown(&mut self, tenant: Name, subject: Name) {
        self.lines.push(format!("{tenant}: nothing is held about {subject}"));
    }

    pub fn sent(&mut self, tenant: Name, subject: Name, calls: u64) {
        self.lines.push(format!("{tenant}: jobs with the data of {subject} have sent {calls} times"));
    }

    pub fn open_erasures(&mut self, tenant: Name, unfinished: usize, awaits_host: bool) {
        self.lines.push(format!("{tenant}: {unfinished} erasures are unfinished; one awaits the host: {awaits_host}"));
    }

    pub fn request(&mut self, request: Label, Request { case, received, due, extended, closed }: Request) {
        self.lines.push(format!(
            "request {request} of {case:?} came at {received}, is due at {due:?}, extended: {extended}, closed at {closed:?}"
        ));
    }

    pub fn overdue(&mut self, request: Label) {
        self.lines.push(format!("request {request} is overdue"));
    }

    pub fn requester(&mut self, request: Label, name: &str) {
        self.lines.push(format!("request {request} names {}", if PHONES.contains(&name) { "a number" } else { name }));
    }

    pub fn request_reasons(&mut self, request: Label, for_extending: bool, for_closing: bool) {
        self.lines.extend(for_extending.then(|| format!("request {request} says why it was extended")));
        self.lines.extend(for_closing.then(|| format!("request {request} says why it was closed")));
    }

    pub fn done_under(&mut self, request: Label, event: &str, at: Instant) {
        self.lines.push(format!("request {request} lists {event} at {at}"));
    }

    /// Its lines in order, without those that either side doubts.
    fn sure_beside(&self, other: &Self) -> Vec<&String> {
        let is_sure = |line: &&String| !self.doubts.contains(line) && !other.doubts.contains(line);
        let mut lines: Vec<&String> = self.lines.iter().filter(is_sure).collect();
        lines.sort_unstable();
        lines
    }

    /// The lines that one side has more often than the other.
    pub fn difference(model: &Self, library: &Self) -> String {
        let sides = [model.sure_beside(library), library.sure_beside(model)];
        let describe = |line: &String| {
            let [expected, found] = sides.each_ref().map(|side| side.iter().filter(|it| **it == line).count());
            (expected != found).then(|| format!("\n  model {expected}, library {found}: {line}"))
        };
        BTreeSet::from_iter(sides.concat()).into_iter().filter_map(describe).collect()
    }
}

impl PartialEq for View {
    fn eq(&self, other: &Self) -> bool {
        self.sure_beside(other) == other.sure_beside(self)
    }
}

#[derive(Clone, Copy)]
pub struct Request<'c> {
    pub case: Option<&'c str>,
    pub received: Instant,
    pub due: Option<Instant>,
    pub extended: bool,
    pub closed: Option<Instant>,
}

#[derive(Clone, Copy, Debug)]
pub struct Consent<'p> {
    pub purpose: &'p str,
    pub given: Instant,
    pub ended: Option<Instant>,
    /// Its source and notice, which the ledger does not carry.
    pub has_terms: bool,
}

impl Consent<'_> {
    /// One that has ended goes with a bare identifier, which the audit entry of its ending keeps for a while.
    pub fn is_sure_to_be_stored(&self, now: Instant) -> bool {
        self.ended.is_none_or(|ended| now < ended + AUDIT_RETENTION * DAY)
    }
}

/// What is left of a version until an erasure empties it.
pub struct Body {
    pub text: Label,
    pub kind: Kind,
    pub ends: Instant,
    pub labels: String,
}

/// A version as a read gives it.
pub fn shown(record: Label, number: u32, state: State, body: Option<Body>) -> String {
    match body {
        Some(Body { text, kind, ends, labels }) => {
            format!("[{record} v{number} {state} {kind} text {text} ends {ends} {labels}]")
        }
        None => format!("[{record} v{number} {state} emptied]"),
    }
}

pub fn written(record: Label, number: u32, kind: Kind, ends: Instant) -> String {
    format!("{record} v{number} {kind} ends {ends}")
}

/// Any other content, with where it is from.
pub fn content(place: &str, text: Label) -> String {
    format!("[ {place} text {text} ]")
}
