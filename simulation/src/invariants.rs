//! What must hold after every step whatever the model says, in case both are wrong in the same way.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use keepfor::{CheckStatus, Keepfor};

use crate::steps::*;

#[derive(Default)]
pub struct Invariants {
    /// Each record and number that a write was given.
    numbers: BTreeSet<String>,
    requesters: BTreeMap<Label, Name>,
}

impl Invariants {
    pub fn check(&mut self, step: &Step, outcome: &Outcome) -> Result<()> {
        match (&step.action, outcome) {
            (Action::Job(_, Call::Write(_)), Ok(written)) => {
                let version: Vec<&str> = written.split(' ').take(2).collect();
                ensure!(self.numbers.insert(version.join(" ")), "a version's number was used twice");
            }
            // The writes that a recovery loses take their numbers with them.
            (Action::Recover(_), _) => self.numbers.clear(),
            (Action::Propose(member, _), Ok(_)) => _ = self.requesters.insert(step.label, member),
            (Action::Approve(member, change), Ok(_)) => {
                ensure!(self.requesters.get(change) != Some(member), "a member approved their own change");
            }
            _ => {}
        }
        Ok(())
    }
}

/// The audit chains and the ledger verify, and the store is whole.
pub fn is_sound(kf: &Keepfor) -> Result<()> {
    ensure!(kf.warnings().is_empty(), "opening warned: {:?}", kf.warnings());
    let mut checks = kf.doctor()?.checks;
    checks.retain(|check| check.status == CheckStatus::Fail);
    ensure!(checks.is_empty(), "the doctor failed: {checks:?}");
    Ok(())
}
