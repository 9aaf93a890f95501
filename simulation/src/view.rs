//! What can be seen of a store without changing it. The model and the library each give theirs after every step.

use std::collections::BTreeSet;

use keepfor::{Kind, State};

use crate::steps::{Days, Instant, Label, Name};

/// One line for each thing that is stored or in force.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct View(BTreeSet<String>);

impl View {
    pub fn version(&mut self, record: Label, number: u32, emptied: bool) {
        self.0.insert(format!("record {record} v{number} is {}", if emptied { "emptied" } else { "stored" }));
    }

    pub fn job(&mut self, job: Label) {
        self.0.insert(format!("job {job} is stored"));
    }

    pub fn tree_key(&mut self, root: Label) {
        self.0.insert(format!("tree {root} has its key"));
    }

    pub fn person(&mut self, tenant: Name, person: Name, jobs: u64, versions: u64, is_deferred: bool) {
        self.0.insert(format!("{tenant}: {person} has {jobs} jobs, {versions} versions, deferred: {is_deferred}"));
    }

    pub fn refusal(&mut self, tenant: Name, person: Name, purpose: Name, code: &str) {
        self.0.insert(format!("{tenant}: {person} is refused for {purpose}: {code}"));
    }

    pub fn hold(&mut self, hold: Label) {
        self.0.insert(format!("hold {hold} is in force"));
    }

    pub fn waiting(&mut self, change: Label) {
        self.0.insert(format!("change {change} waits"));
    }

    pub fn keep_for(&mut self, tenant: Name, agent: &str, days: Days) {
        self.0.insert(format!("{tenant}: {agent} is kept for {days}d"));
    }

    pub fn grant(&mut self, tenant: Name, agent: &str, purpose: &str, share: Option<&str>, in_force: bool) {
        self.0.insert(format!("{tenant}: {agent} remembers for {purpose}, shared: {share:?}, in force: {in_force}"));
    }

    /// The lines that only one side has.
    pub fn difference(model: &Self, library: &Self) -> String {
        let only_model = model.0.difference(&library.0).map(|line| format!("\n  only the model:   {line}"));
        only_model.chain(library.0.difference(&model.0).map(|line| format!("\n  only the library: {line}"))).collect()
    }
}

/// A version as a read gives it. An emptied one has no text.
pub fn shown(record: Label, number: u32, state: State, body: Option<(Label, Kind, Instant)>) -> String {
    match body {
        Some((text, kind, ends)) => format!("[{record} v{number} {state} {kind} text {text} ends {ends}]"),
        None => format!("[{record} v{number} {state} emptied]"),
    }
}

pub fn written(record: Label, number: u32, kind: Kind, ends: Instant) -> String {
    format!("{record} v{number} {kind} ends {ends}")
}
