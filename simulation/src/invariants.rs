//! What must hold after every step whatever the model says, in case both are wrong in the same way.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use keepfor::{CheckStatus, Keepfor, VerifyAudit};

use crate::steps::*;

/// Knows only what the library has answered.
#[derive(Default)]
pub struct Invariants {
    /// Each record and number that a write was given.
    numbers: BTreeSet<String>,
    proposals: BTreeMap<Label, (Name, Vec<Change>)>,
    /// For each job and text, the step that began its origin.
    roots: BTreeMap<Label, Label>,
    origins: BTreeMap<Label, Origin>,
    restricted: BTreeSet<(Name, Name)>,
    /// For each record, the text of its latest correction.
    corrected: BTreeMap<Label, Label>,
}

/// A tree, or a member's deed.
#[derive(Default)]
struct Origin {
    tenant: Name,
    purpose: Option<Name>,
    subjects: Vec<Name>,
    /// The member whom it acts for, or whose deed it is.
    member: Option<Name>,
    is_job: bool,
    /// It is its member's alone.
    is_personal: bool,
    is_erased: bool,
    /// Its erasure has been reported as done.
    is_gone: bool,
    /// Its purpose was erased for one of its subjects.
    is_withdrawn: bool,
    /// A sweep may have deleted its tree, and left a reply in its conversation with no purpose.
    has_met_a_sweep: bool,
}

/// Who is given content.
enum Reader<'o> {
    Job(&'o Origin),
    Member(Name),
    /// Someone who lists what is remembered about them.
    Person,
    /// The host, or an admin who reads a copy or exports the tenant.
    Staff,
    /// A bundle has what is deferred or restricted.
    Bundle {
        own: bool,
    },
}

impl Invariants {
    pub fn check(&mut self, step: &Step, outcome: &Outcome) -> Result<()> {
        let (&Step { label, tenant, ref action }, Ok(answer)) = (step, outcome) else { return Ok(()) };
        if matches!(
            action,
            Action::Job(_, Call::Write(_))
                | Action::Member(_, Deed::Remember { .. } | Deed::Correct(_))
                | Action::Person(_, Wish::Correct(_))
                | Action::Rectify { .. }
        ) {
            let version: Vec<&str> = answer.split(' ').take(2).collect();
            ensure!(self.numbers.insert(version.join(" ")), "a version's number was used twice");
        }
        self.note_origin(step, answer)?;
        let reader = match *action {
            Action::Job(job, _) => Reader::Job(&self.origins[&self.roots[&job]]),
            Action::Member(member, _) => Reader::Member(member),
            Action::Person(..) => Reader::Person,
            Action::Export(Bundle::Own(_)) => Reader::Bundle { own: true },
            Action::Export(Bundle::Subject { .. }) => Reader::Bundle { own: false },
            _ => Reader::Staff,
        };
        self.check_texts(tenant, &reader, answer)?;
        match *action {
            Action::Restrict(subject, None) => _ = self.restricted.insert((tenant, subject)),
            Action::Person(_, Wish::Correct(record)) | Action::Rectify { record, .. } => {
                self.corrected.insert(record, label);
            }
            Action::Person(person, Wish::Withdraw(purpose)) => {
                self.note_change(tenant, Change::EraseFor(person, purpose), false);
            }
            Action::Propose(member, change) if answer == "pending" => {
                _ = self.proposals.insert(label, (member, vec![change]))
            }
            Action::Propose(_, change) => self.note_change(tenant, change, answer == "done"),
            Action::Approve(member, change) => {
                let (requester, changes) = self.proposals[&change].clone();
                ensure!(requester != member, "a member approved their own change");
                changes.into_iter().for_each(|change| self.note_change(tenant, change, false));
            }
            Action::Batch(ref batch) if !batch.dry_run => self.note_batch(step, batch, answer),
            Action::Sweep | Action::SweepOffBy(_) => {
                self.origins.values_mut().for_each(|origin| origin.has_met_a_sweep |= !origin.is_withdrawn);
            }
            // The identifier starts empty, and what it had is not followed to the adopter.
            Action::Adopt(_, other) => {
                self.restricted.remove(&(tenant, other));
                let origins = self.origins.values_mut().filter(|origin| origin.tenant == tenant);
                origins.for_each(|origin| origin.subjects.retain(|subject| *subject != other));
            }
            // The writes that a recovery loses take their numbers with them, and what it brings back may be kept.
            Action::Recover(_) => {
                self.numbers.clear();
                self.origins.values_mut().for_each(|origin| origin.is_gone = false);
            }
            _ => {}
        }
        Ok(())
    }

    fn note_origin(&mut self, &Step { label, tenant, ref action }: &Step, answer: &str) -> Result<()> {
        let job = |purpose, subjects, member| Origin { purpose, subjects, member, is_job: true, ..Origin::default() };
        let (text, origin) = match *action {
            Action::Start { purpose, ref subjects, member, .. } => (label, job(purpose, subjects.clone(), member)),
            Action::Member(member, Deed::Talk(_, Talk::Turn(_, purpose))) => {
                (label, job(purpose, vec![member], Some(member)))
            }
            Action::Import(item) if answer == "imported" => {
                (item.text, job(item.purpose, Vec::from_iter(item.subject), None))
            }
            // It leaves a job that wrote nothing.
            Action::Import(item) if answer == "outdated" => {
                (label, job(item.purpose, Vec::from_iter(item.subject), None))
            }
            Action::Person(_, Wish::Correct(_)) | Action::Rectify { .. } => (label, Origin::default()),
            Action::Member(member, deed) => {
                let is_personal = matches!(
                    deed,
                    Deed::Remember { collection: None, .. }
                        | Deed::Converse
                        | Deed::Talk(..)
                        | Deed::Create(Make::Prompt { personal: true }, _)
                );
                let subjects = Vec::from_iter(is_personal.then_some(member));
                (label, Origin { subjects, member: Some(member), is_personal, ..Origin::default() })
            }
            Action::Job(job, _) | Action::StoreCopy(job) | Action::Contest(job) => {
                self.roots.insert(label, self.roots[&job]);
                return Ok(());
            }
            _ => return Ok(()),
        };
        let starts = origin.is_job && !matches!(action, Action::Import(_));
        ensure!(!starts || !self.is_restricted(tenant, &origin, None), "a job started under a restriction");
        self.roots.extend([(label, label), (text, label)]);
        self.origins.insert(label, Origin { tenant, ..origin });
        Ok(())
    }

    fn is_restricted(&self, tenant: Name, origin: &Origin, except: Option<Name>) -> bool {
        origin.subjects.iter().any(|&subject| Some(subject) != except && self.restricted.contains(&(tenant, subject)))
    }

    fn note_batch(&mut self, &Step { label, tenant, .. }: &Step, batch: &Batch, answer: &str) {
        for (&subject, result) in batch.subjects.iter().zip(answer.split(';')) {
            let erasure = batch.purpose.map_or(Change::Erase(subject), |purpose| Change::EraseFor(subject, purpose));
            match result {
                "failed" | "repeated" => {}
                "pending" => self.proposals.entry(label).or_insert((batch.by, Vec::new())).1.push(erasure),
                _ if batch.erases => self.note_change(tenant, erasure, result == "done"),
                _ => self.restricted.extend(batch.purpose.is_none().then_some((tenant, subject))),
            }
        }
    }

    fn note_change(&mut self, tenant: Name, applied: Change, is_done: bool) {
        for origin in self.origins.values_mut().filter(|origin| origin.tenant == tenant) {
            let is_reached = matches!(applied, Change::Erase(subject) if origin.subjects.contains(&subject));
            origin.is_erased |= is_reached;
            origin.is_gone |= is_reached && is_done;
            origin.is_withdrawn |= matches!(applied, Change::EraseFor(person, purpose)
                if origin.subjects.contains(&person) && origin.purpose == Some(purpose));
        }
        // Links are not followed here, so any lifting may have reached anyone.
        if matches!(applied, Change::Lift(_, None) | Change::Purge { .. }) {
            self.restricted.retain(|restricted| restricted.0 != tenant);
        }
    }

    fn check_texts(&self, tenant: Name, reader: &Reader, answer: &str) -> Result<()> {
        let words: Vec<&str> = answer.split(' ').collect();
        for &[record, _, _, kind, _, text] in words.array_windows().filter(|words| words[4] == "text") {
            let record = record.rsplit_once('[').and_then(|(_, label)| label.parse().ok());
            let correction = record.and_then(|record| self.corrected.get(&record)).filter(|_| kind == "person");
            ensure!(correction <= Some(&text.parse()?), "a corrected text was read");
        }
        for &[place, _, text] in words.array_windows().filter(|words| words[1] == "text") {
            let writer =
                &self.origins[self.roots.get(&text.parse()?).context("a read gave a text that nobody wrote")?];
            ensure!(writer.tenant == tenant, "a read crossed tenants");
            // An artifact is the organisation's, whomever its job was about.
            if writer.is_job && matches!(place, "resource" | "contents") {
                continue;
            }
            ensure!(!writer.is_gone, "a text outlived its subject's erasure");
            let member = match *reader {
                Reader::Bundle { own } => {
                    ensure!(own || !writer.is_personal, "an admin exported what is a member's alone");
                    continue;
                }
                Reader::Person => {
                    ensure!(!writer.is_erased && !writer.is_withdrawn, "a person was shown what they had erased");
                    continue;
                }
                Reader::Job(job) => job.member,
                Reader::Member(member) => Some(member),
                Reader::Staff => None,
            };
            let exempt = member.filter(|_| matches!(reader, Reader::Member(_)));
            ensure!(!writer.is_erased, "an erased subject's text was read");
            // A member's own words stay in their conversation, and the replies go.
            let is_own_words =
                place == "message" && (self.origins.contains_key(&text.parse()?) || writer.has_met_a_sweep);
            ensure!(!writer.is_withdrawn || is_own_words, "a text was read after its purpose's erasure");
            ensure!(!self.is_restricted(tenant, writer, exempt), "a restricted subject's text was read");
            ensure!(!(writer.is_personal || place == "message") || member == writer.member, "a read crossed members");
            if let Reader::Job(job) = reader
                && place == "person"
                && writer.is_job
            {
                let is_mapped = (job.purpose, writer.purpose) == (Some("quality"), Some("support"));
                ensure!(job.purpose == writer.purpose || is_mapped, "a read crossed purposes");
            }
        }
        Ok(())
    }
}

pub fn chain_verifies(tenant: &Keepfor) -> Result<()> {
    let found = tenant.acting_as(ADMINS[0]).audit().verify(VerifyAudit::new())?;
    ensure!(found.ok, "the audit chain is broken: {found:?}");
    Ok(())
}

/// The audit chains and the ledger verify, and the store is whole.
pub fn is_sound(kf: &Keepfor) -> Result<()> {
    ensure!(kf.warnings().is_empty(), "opening warned: {:?}", kf.warnings());
    let mut checks = kf.doctor()?.checks;
    checks.retain(|check| check.status == CheckStatus::Fail);
    ensure!(checks.is_empty(), "the doctor failed: {checks:?}");
    Ok(())
}
