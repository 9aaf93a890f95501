//! The host's references on records, and the events that give references back.

use super::*;

pub(super) const ERASED: Name = "subject.erase.references";
pub(super) const EXPIRED: Name = "retention.references";
pub(super) const CORRECTED: Name = "memory.correct.references";

impl Record {
    /// Each reference comes back once.
    pub(super) fn hand_back(&mut self, kind: Name) -> Vec<(Name, Label)> {
        self.references.drain(..).map(|of| (kind, of)).collect()
    }
}

impl Tenant {
    pub(super) fn attach_to_record(&mut self, step: Label, caller: &Caller, label: Label) -> Outcome {
        self.history(caller, label, Whose::Own)?.first().ok_or("record_not_found")?;
        self.records.entry(label).and_modify(|record| record.references.push(step));
        done()
    }
}
