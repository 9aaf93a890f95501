//! Between the library's ids and answers, and the model's labels and words.

use std::collections::BTreeMap;

use keepfor::{Bytes, ChangeStatus, Erasure, ErasureStatus, Id, Message, Record, Subject, Time, Written};

use crate::{
    steps::*,
    view::{self, Body},
};

/// A word that all content has, for recall and the reader of an export to find.
pub const WORD: &str = "jotting";

/// What the library gave out for each label.
#[derive(Clone, Default)]
pub struct Made {
    jobs: BTreeMap<Label, Id>,
    things: BTreeMap<Label, Id>,
    labels: BTreeMap<Id, Label>,
    pub sealed: BTreeMap<Label, Bytes>,

    /// An id that is seen for the first time was made by this step, even if the step reported a failure.
    pub current: Label,
}

pub fn text(label: Label) -> String {
    format!("{WORD} {label}")
}

fn label_in(text: &str) -> Label {
    text.trim_start_matches(WORD).trim().parse().unwrap_or(Label::MAX)
}

pub fn content(place: &str, bytes: &[u8]) -> String {
    view::content(place, label_in(&String::from_utf8_lossy(bytes)))
}

pub fn messages(messages: &[Message]) -> String {
    messages.iter().map(|message| content("message", message.text.as_bytes())).collect()
}

/// The inverse of [`Made::subject`], for a person.
pub fn name_spelt(spelling: &str) -> String {
    let plain = |text: &str| text.to_lowercase().replace([' ', '-'], "");
    let known = PEOPLE.into_iter().chain(PHONES).find(|name| plain(spelling).contains(&plain(name)));
    known.unwrap_or(spelling).to_owned()
}

impl Made {
    pub fn has(&self, label: Label) -> bool {
        self.things.contains_key(&label) || self.jobs.contains_key(&label)
    }

    pub fn job(&self, label: Label) -> Id {
        self.jobs.get(&label).copied().unwrap_or_default()
    }

    pub fn id(&self, label: Label) -> Id {
        self.things.get(&label).copied().unwrap_or_default()
    }

    pub fn job_label(&mut self, id: Id) -> Label {
        let label = *self.labels.entry(id).or_insert(self.current);
        self.jobs.insert(label, id);
        label
    }

    /// Of several ids that a step makes, the label leads to the first that is seen.
    pub fn label(&mut self, id: Id) -> Label {
        *self.labels.entry(id).or_insert_with(|| {
            self.things.entry(self.current).or_insert(id);
            self.current
        })
    }

    pub fn keep(&mut self, id: Id) -> String {
        self.label(id);
        String::new()
    }

    pub fn text(&self) -> String {
        text(self.current)
    }

    pub fn shown(&mut self, records: impl IntoIterator<Item = Record>) -> Vec<String> {
        let show = |record: Record| {
            let (ends, labels) = (record.ends.map_or(NEVER, Time::unix_micros), record.labels.join(","));
            let body = record.text.map(|text| Body { text: label_in(&text), kind: record.kind, ends, labels });
            view::shown(self.label(record.id), record.version, record.state, body)
        };
        records.into_iter().map(show).collect()
    }

    pub fn written(&mut self, written: &Written) -> String {
        let ends = written.ends.map_or(NEVER, Time::unix_micros);
        view::written(self.label(written.id), written.version, written.kind, ends)
    }

    pub fn status(&mut self, change: &keepfor::Change) -> String {
        if change.status == ChangeStatus::Pending {
            self.label(change.id);
        }
        change.status.to_string()
    }

    pub fn erasure(&mut self, erasure: &Erasure) -> String {
        if let Some(change) = erasure.change_id.filter(|_| erasure.status == ErasureStatus::Pending) {
            self.label(change);
        }
        erasure.status.to_string()
    }

    /// The same person is spelt differently from step to step.
    pub fn subject(&self, name: Name) -> Subject {
        match name.split_once(':').and_then(|(kind, id)| Some((kind.parse().ok()?, id))) {
            Some((kind, id)) => Subject::new(kind, id),

            None if name == INTERNATIONAL && self.current.is_multiple_of(2) => "tel:+49 30 901-820".into(),
            None if PHONES.contains(&name) => name.into(),
            None if self.current.is_multiple_of(3) => format!(" {}", name.to_uppercase()).into(),
            None if self.current.is_multiple_of(7) => format!("Someone <mailto:{name}>\u{200b}").into(),
            None => name.into(),
        }
    }
}
