//! Who has consented to what.

use super::*;

#[derive(Clone)]
pub(super) struct Consent {
    /// The identifier that it was given under. It counts for all that are linked to that one.
    subject: usize,
    turn: Turn,
    pub facts: view::Consent<'static>,
}

impl Consent {
    fn is_live_for(&self, purpose: Name) -> bool {
        self.facts.purpose == purpose && self.facts.ended.is_none()
    }
}

impl Tenant {
    fn live_consents(&self, name: Name, purpose: Name) -> impl Iterator<Item = &Consent> {
        let own = self.linked([name, self.usual(name)].into_iter().filter_map(|name| self.live(name)));
        self.consents.iter().filter(move |it| own.contains(&it.subject) && it.is_live_for(purpose))
    }

    pub(super) fn consents_of(&self, name: Name) -> impl Iterator<Item = &Consent> {
        let reached = self.ever(name);
        self.consents.iter().filter(move |it| reached.contains(&it.subject))
    }

    pub(super) fn check_consent(&self, purposes: &[Name], subjects: &[Name]) -> Result<(), Name> {
        let people = || subjects.iter().filter(|name| !TAGS.contains(name) && !is_agent(name));
        let mut required = purposes.iter().filter(|purpose| self.requiring_consent.contains(*purpose));
        let is_missing =
            required.any(|purpose| people().any(|name| self.live_consents(name, purpose).next().is_none()));
        if is_missing { Err("consent_missing") } else { Ok(()) }
    }

    /// Whether a job's purpose needs a consent that someone outside its tree has not given.
    pub(super) fn lacks_consent(&self, caller: &Caller, people: &Subjects) -> bool {
        let own = self.linked(self.trees[&caller.tree].people.clone());
        let others = people.difference(&own).map(|&id| self.subjects[id].name);
        let purposes = self.purposes_of(caller.agent, caller.purpose).unwrap_or(Vec::from_iter(caller.purpose));
        self.check_consent(&purposes, &Vec::from_iter(others)).is_err()
    }

    /// Repeating one that is in force changes nothing.
    pub(super) fn give_consent(&mut self, person: Name, purpose: Name) -> Outcome {
        if !self.live_consents(person, purpose).any(|it| it.facts.has_terms) {
            self.enact(Line::Consent(self.turn, self.usual(person), purpose));
        }
        done()
    }

    pub(super) fn note_consent(&mut self, turn: Turn, person: Name, purpose: Name) {
        let facts = view::Consent { purpose, given: self.now, ended: None, has_terms: !self.replaying };
        let subject = self.introduce_as_spelt(person);
        self.consents.push(Consent { subject, turn, facts });
    }

    /// Whether there is a consent to withdraw. Absent if that depends on when a bare identifier goes.
    pub fn may_withdraw(&self, person: Name, purpose: Name) -> Option<bool> {
        let given: Vec<_> = self.consents_of(person).filter(|it| it.facts.purpose == purpose).collect();
        let may = purpose == "marketing"
            || self.requiring_consent.contains(purpose)
            || given.iter().any(|it| it.facts.is_sure_to_be_stored(self.now));
        (may || given.is_empty()).then_some(may)
    }

    /// It waits for no approval.
    pub(super) fn withdraw_consent(&mut self, person: Name, purpose: Name) -> Outcome {
        if self.may_withdraw(person, purpose) == Some(false) {
            return Err("invalid_input");
        }
        Ok(self.enact(Line::Erase(self.turn, self.erasure_of(person, Some(purpose), None))))
    }

    /// Ends those to one purpose, or to all, that were given before a turn.
    pub(super) fn end_consents(&mut self, of: &Subjects, purpose: Option<Name>, before: Turn) {
        for consent in self.consents.iter_mut().filter(|it| of.contains(&it.subject) && it.turn < before) {
            if consent.is_live_for(purpose.unwrap_or(consent.facts.purpose)) {
                consent.facts.ended = Some(self.now);
            }
        }
    }

    /// Ends these subjects' consents that were withdrawn under any of those identifiers: later, or at any time.
    pub(super) fn end_withdrawn_consents(&mut self, of: &Subjects, under: &BTreeSet<Name>, only_later: bool) {
        for (turn, Erasure { names, purpose, .. }) in self.erased.clone() {
            if purpose.is_some() && !names.is_disjoint(under) {
                self.end_consents(of, purpose, if only_later { turn } else { Turn::MAX });
            }
        }
    }
}
