//! What a person sees of the memory about them, and how it is corrected.

use super::{references::CORRECTED, *};

/// The end of a version that a correction has replaced.
const REPLACED: Instant = Instant::MIN;

impl Record {
    fn replace_through(&mut self, number: u32) {
        self.corrected_through = number;
        let wrong = self.versions.iter_mut().filter(|it| it.kind == Kind::Person && it.number <= number);
        wrong.for_each(|version| version.ends = REPLACED);
    }
}

impl Tenant {
    pub(super) fn wish(&mut self, step: Label, person: Name, wish: Wish) -> Outcome {
        match wish {
            Wish::Memories => Ok(self.memories(person).iter().map(|(label, it)| it.shown(*label)).collect()),
            Wish::Correct(record) => self.rectify(step, person, record, false),
            Wish::Forget(record) => {
                self.changeable_for(person, record, false)?;
                self.amend(Amendment::Forget(record));
                done()
            }
            Wish::Consent(purpose) => self.give_consent(person, purpose),
            Wish::Withdraw(purpose) => self.withdraw_consent(person, purpose),
            Wish::Object(purpose) if self.restrictions_on(&self.names([person]), Some(purpose)).is_empty() => {
                Ok(self.restrict(step, person, Some(purpose)))
            }
            Wish::Object(_) => Ok("cancelled 0".to_owned()),
        }
    }

    fn identifiers(&self, person: Name) -> Subjects {
        self.ever(person).into_iter().filter(|&id| self.subjects[id].erasure.is_none()).collect()
    }

    /// No purpose, wall or restriction binds them. Without an officer's review they get only what was written for them.
    fn shown_to<'r>(&self, own: &Subjects, record: &'r Record, is_reviewed: bool) -> Option<&'r Version> {
        let is_theirs = |people: &Subjects| !people.is_disjoint(own);
        let is_erased = |id: usize, written: Turn| self.last_erasure(id).is_some_and(|erasure| written < erasure);
        record.in_force().filter(|version| {
            let is_in_reach = match record.filing {
                _ if is_reviewed => is_theirs(&record.reachers(version)),
                Filing::Own(owner) => own.contains(&owner),
                _ => {
                    is_theirs(&record.people())
                        && version.sources.is_none()
                        && (is_theirs(&version.works_for) || is_theirs(&self.trees[&version.tree].root_people))
                }
            };
            is_in_reach
                && version.kind == Kind::Person
                && !(record.forgotten || record.is_state() || record.has_ended(version, self.now))
                && !record.reachers(version).into_iter().any(|id| is_erased(id, version.turn))
                && !each_of(&version.sources).any(|id| is_erased(id, 0))
        })
    }

    /// Newest first.
    fn memories(&self, person: Name) -> Vec<(Label, &Version)> {
        let own = self.identifiers(person);
        let mut shown: Vec<_> =
            self.records.iter().filter_map(|(&label, it)| Some((label, self.shown_to(&own, it, false)?))).collect();
        shown.sort_by_key(|(_, version)| std::cmp::Reverse(version.turn));
        shown
    }

    fn changeable_for(&self, person: Name, label: Label, is_reviewed: bool) -> Result<Version, Name> {
        let (own, record) = (self.identifiers(person), self.records.get(&label).ok_or("record_not_found")?);
        let version = self.shown_to(&own, record, is_reviewed).ok_or("record_not_found")?;
        if is_reviewed || record.people().is_subset(&own) { Ok(version.clone()) } else { Err("not_own_record") }
    }

    /// The correction keeps all but the text of what it replaces.
    pub(super) fn rectify(&mut self, text: Label, subject: Name, label: Label, is_reviewed: bool) -> Outcome {
        let wrong = self.changeable_for(subject, label, is_reviewed)?;
        let record = self.records.get_mut(&label).ok_or("record_not_found")?;
        let (number, ends) = (record.last + 1, wrong.ends.min(record.ends));
        self.lines.push(Line::Amend(Amendment::Correct(label, record.last, self.now)));
        record.replace_through(record.last);
        (record.last, record.decided) = (number, number);
        let (turn, written) = (self.turn, self.now);
        record.versions.push(Version {
            number,
            turn,
            written,
            dated: written,
            text: Some(text),
            is_imported: false,
            ..wrong
        });
        self.delete_replaced(label);
        Ok(view::written(label, number, Kind::Person, ends))
    }

    /// After a restore the right text is lost, so no version is in force.
    pub(super) fn rectify_again(&mut self, label: Label, through: u32, at: Instant) {
        let Some(record) = self.records.get_mut(&label).filter(|it| !it.forgotten) else { return };
        let wrong = record.versions.iter().rfind(|it| it.number <= through && it.written <= at).map(|it| it.number);
        let Some(wrong) = wrong.filter(|&wrong| wrong > record.corrected_through) else { return };
        if record.in_force().is_none_or(|it| it.number <= wrong) {
            (record.decided, record.last) = (0, record.last.max(wrong + 1));
        }
        record.replace_through(wrong);
        self.delete_replaced(label);
    }

    fn delete_replaced(&mut self, label: Label) {
        self.outbox.extend(self.records.get_mut(&label).into_iter().flat_map(|it| it.hand_back(CORRECTED)));
        let (now, retention) = (self.now, self.retention * DAY);
        self.delete_versions(|it, record, version| {
            it == label && (record.has_ended(version, now) || version.written + retention <= now)
        });
    }
}
