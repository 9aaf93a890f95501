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
    proposals: BTreeMap<Label, (Name, Change)>,
    /// For each job and text, the step that began its origin.
    roots: BTreeMap<Label, Label>,
    origins: BTreeMap<Label, Origin>,
    restricted: BTreeSet<(Name, Name)>,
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
}

/// Who is given content.
enum Reader<'o> {
    Job(&'o Origin),
    Member(Name),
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
            Action::Job(_, Call::Write(_)) | Action::Member(_, Deed::Remember { .. } | Deed::Correct(_))
        ) {
            let version: Vec<&str> = answer.split(' ').take(2).collect();
            ensure!(self.numbers.insert(version.join(" ")), "a version's number was used twice");
        }
        self.note_origin(step, answer)?;
        let reader = match *action {
            Action::Job(job, _) => Reader::Job(&self.origins[&self.roots[&job]]),
            Action::Member(member, _) => Reader::Member(member),
            Action::Export(Bundle::Own(_)) => Reader::Bundle { own: true },
            Action::Export(Bundle::Subject { .. }) => Reader::Bundle { own: false },
            _ => Reader::Staff,
        };
        self.check_texts(tenant, &reader, answer)?;
        match *action {
            Action::Restrict(subject, None) => _ = self.restricted.insert((tenant, subject)),
            Action::Propose(member, change) if answer == "pending" => {
                _ = self.proposals.insert(label, (member, change))
            }
            Action::Propose(_, change) => self.note_change(tenant, change, answer == "done"),
            Action::Approve(member, change) => {
                let (requester, change) = self.proposals[&change];
                ensure!(requester != member, "a member approved their own change");
                self.note_change(tenant, change, false);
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

    fn note_change(&mut self, tenant: Name, applied: Change, is_done: bool) {
        for origin in self.origins.values_mut().filter(|origin| origin.tenant == tenant) {
            let is_reached = matches!(applied, Change::Erase(subject) if origin.subjects.contains(&subject));
            origin.is_erased |= is_reached;
            origin.is_gone |= is_reached && is_done;
        }
        // Links are not followed here, so any lifting may have reached anyone.
        if matches!(applied, Change::Lift(_, None) | Change::Purge { .. }) {
            self.restricted.retain(|restricted| restricted.0 != tenant);
        }
    }

    fn check_texts(&self, tenant: Name, reader: &Reader, answer: &str) -> Result<()> {
        let words: Vec<&str> = answer.split(' ').collect();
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
                Reader::Job(job) => job.member,
                Reader::Member(member) => Some(member),
                Reader::Staff => None,
            };
            let exempt = member.filter(|_| matches!(reader, Reader::Member(_)));
            ensure!(!writer.is_erased, "an erased subject's text was read");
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
