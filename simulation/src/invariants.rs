//! What must hold after every step whatever the model says, in case both are wrong in the same way.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use keepfor::{CheckStatus, Keepfor};

use crate::steps::*;

/// Knows only what the library has answered.
#[derive(Default)]
pub struct Invariants {
    /// Each record and number that a write was given.
    numbers: BTreeSet<String>,
    proposals: BTreeMap<Label, (Name, Change)>,
    /// The root of each job, and of the job that wrote each text.
    roots: BTreeMap<Label, Label>,
    trees: BTreeMap<Label, Tree>,
    restricted: BTreeSet<(Name, Name)>,
}

struct Tree {
    tenant: Name,
    purpose: Option<Name>,
    people: Vec<Name>,
    is_erased: bool,
}

impl Invariants {
    pub fn check(&mut self, step: &Step, outcome: &Outcome) -> Result<()> {
        let (Step { label, tenant, action }, Ok(answer)) = (step, outcome) else { return Ok(()) };
        match *action {
            Action::Start { purpose, ref people, .. } => {
                let is_restricted = people.iter().any(|person| self.restricted.contains(&(tenant, person)));
                ensure!(!is_restricted, "a job started under a restriction");
                self.roots.insert(*label, *label);
                self.trees.insert(*label, Tree { tenant, purpose, people: people.clone(), is_erased: false });
            }
            Action::Job(job, Call::Child(..)) => _ = self.roots.insert(*label, self.roots[&job]),
            Action::Job(job, Call::Write(_)) => {
                self.roots.insert(*label, self.roots[&job]);
                let version: Vec<&str> = answer.split(' ').take(2).collect();
                ensure!(self.numbers.insert(version.join(" ")), "a version's number was used twice");
            }
            Action::Job(job, _) => self.check_texts(&self.trees[&self.roots[&job]], answer)?,
            Action::Unseal(root) => ensure!(!self.trees[&root].is_erased, "an erased person's bytes were unsealed"),
            Action::Restrict(person, None) => _ = self.restricted.insert((tenant, person)),
            Action::Propose(member, change) if answer == "pending" => {
                _ = self.proposals.insert(*label, (member, change))
            }
            Action::Propose(_, change) => self.note(tenant, change),
            Action::Approve(member, change) => {
                let (requester, change) = self.proposals[&change];
                ensure!(requester != member, "a member approved their own change");
                self.note(tenant, change);
            }
            // The writes that a recovery loses take their numbers with them.
            Action::Recover(_) => self.numbers.clear(),
            _ => {}
        }
        Ok(())
    }

    fn note(&mut self, tenant: Name, applied: Change) {
        for tree in self.trees.values_mut().filter(|tree| tree.tenant == tenant) {
            tree.is_erased |= matches!(applied, Change::Erase(person) if tree.people.contains(&person));
        }
        // Links are not followed here, so any lifting may have reached anyone.
        if matches!(applied, Change::Lift(_, None) | Change::Purge { .. }) {
            self.restricted.retain(|restricted| restricted.0 != tenant);
        }
    }

    fn check_texts(&self, reader: &Tree, answer: &str) -> Result<()> {
        let words: Vec<&str> = answer.split(' ').collect();
        for &[kind, _, text] in words.array_windows().filter(|words| words[1] == "text") {
            let writer = &self.trees[self.roots.get(&text.parse()?).context("a read gave a text that nobody wrote")?];
            let is_restricted = writer.people.iter().any(|person| self.restricted.contains(&(writer.tenant, person)));
            let may_read = reader.purpose == writer.purpose
                || (reader.purpose, writer.purpose) == (Some("quality"), Some("support"));
            ensure!(!writer.is_erased, "an erased person's text was read");
            ensure!(!is_restricted, "a restricted person's text was read");
            ensure!(writer.tenant == reader.tenant, "a read crossed tenants");
            ensure!(kind == "work" || may_read, "a read crossed purposes");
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
