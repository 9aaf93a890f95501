//! Joining identifiers, parting them, and adopting one.

use super::{memory::About, references::CORRECTED, *};

impl Tenant {
    pub(super) fn link(&mut self, one: Name, other: Name) {
        let (one, other) = (self.introduce_as_spelt(one), self.introduce_as_spelt(other));
        for id in self.linked([other]) {
            self.subjects[id].group = self.subjects[one].group;
        }
        let names = self.names_of(&self.linked([one]));
        self.end_withdrawn_consents(&self.linked([one]), &names, true);
        for label in self.restrictions_of(&names) {
            self.restrictions.entry(label).and_modify(|it| it.names.extend(&names));
            self.announce_to(self.linked([one]), self.restrictions[&label].purpose, false);
        }
        self.cancel_forbidden();
    }

    /// What is stored under a national number becomes its person's, as if the two spellings had been linked.
    pub(super) fn set_phone_region(&mut self) {
        self.has_phone_region = true;
        if self.live(NATIONAL).is_some_and(|id| self.subjects[id].can_be_named) {
            self.enact(Line::Link(INTERNATIONAL, NATIONAL));
        }
    }

    /// Not during an unfinished erasure, nor while the store may know a national number by its hash alone.
    pub fn models_a_phone_region(&self) -> bool {
        let is_requested = self.holds.values().any(|it| *it == Held::Subject(NATIONAL))
            || !self.restrictions_of(&[NATIONAL].into()).is_empty();
        let is_named = self.live(NATIONAL).map_or(!is_requested, |id| self.subjects[id].can_be_named);
        let was_erased = self.erased.values().any(|it| it.names.contains(NATIONAL));
        self.erasures.is_empty() && !was_erased && is_named && !(is_requested && self.has_replayed)
    }

    /// An erasure of a national number goes stale when a region joins that to another spelling. It is fresh again once
    /// another erasure has taken both, and then reaches only the spelling that it was asked for.
    pub fn models_approving(&self, change: Label) -> bool {
        let erasures = self.waiting.get(&change).into_iter().flat_map(|it| it.line.erasures());
        let mut of_one_spelling = erasures.filter(|it| !it.names.contains(INTERNATIONAL));
        !(self.has_phone_region
            && self.live(NATIONAL).is_none()
            && of_one_spelling.any(|it| it.names.contains(NATIONAL)))
    }

    fn names_of(&self, subjects: &Subjects) -> BTreeSet<Name> {
        subjects.iter().map(|&id| self.subjects[id].name).collect()
    }

    fn restrictions_of(&self, names: &BTreeSet<Name>) -> Vec<Label> {
        self.restrictions.iter().filter(|(_, it)| !it.names.is_disjoint(names)).map(|(&label, _)| label).collect()
    }

    pub(super) fn adopt(&mut self, step: Label, person: Name, other: Name) -> Outcome {
        let (names, reached) = (self.names([other]), self.ever(other));
        let is_awaited = |it: &Waiting| it.line.erasures().iter().any(|erased| erased.reaches(&names));
        if person == other {
            return Err("invalid_input");
        }
        if MEMBERS.iter().any(|member| names.contains(member))
            || self.erasures.values().any(|erased| erased.reaches(&names))
            || self.waiting.values().any(is_awaited)
            || reached.iter().filter(|&&id| self.subjects[id].adopter.is_none()).count() > 1
        {
            return Err("not_adoptable");
        }
        Ok(self.enact(Line::Adopt(step, self.usual(person), other)))
    }

    /// A job without a purpose outlives an objection, and then reads only under the identifier that it named. The
    /// model does not know which of a number's two spellings that is.
    pub fn models_calls_of(&self, job: Label) -> bool {
        let tree = self.root_of(job).map(|root| &self.trees[&root]).filter(|it| it.purpose.is_none());
        !(self.has_phone_region
            && tree.is_some_and(|it| it.is_running() && !it.subjects.is_disjoint(&self.ever(INTERNATIONAL)))
            && self.admit_subjects(&PURPOSES, &[INTERNATIONAL]).is_err())
    }

    /// An adoption makes a waiting erasure stale only until a sweep drops the adopted identifier, if that is bare.
    pub fn models_adopting(&self, person: Name, other: Name) -> bool {
        let (own, theirs) = (self.names([person]), self.live(other));
        let is_awaited = self.waiting.values().flat_map(|it| it.line.erasures()).any(|it| it.reaches(&own));
        let has_records = theirs.is_some_and(|id| self.records.values().any(|it| it.ties.contains_key(&id)));
        !(self.has_phone_region && PHONES.contains(&other)) && (has_records || !is_awaited)
    }

    /// What was under the identifier goes on under a name that no step can give.
    pub(super) fn take_over(&mut self, step: Label, person: Name, other: Name) {
        let (adopter, adopted) = (self.introduce(person), self.introduce(other));
        let (own, theirs) = (self.linked([adopter]), self.linked([adopted]));
        self.end_withdrawn_consents(&own, &self.names_of(&theirs), true);
        self.end_withdrawn_consents(&theirs, &self.names_of(&own), false);
        for id in theirs {
            let old = self.subjects[id].name;
            let hidden: Name = format!("{old}, adopted at {step}").leak();
            (self.subjects[id].name, self.subjects[id].adopter) = (hidden, Some(adopter));
            for restriction in self.restrictions.values_mut() {
                restriction.names.take(old).inspect(|_| _ = restriction.names.insert(hidden));
            }
            self.holds.values_mut().filter(|it| **it == Held::Subject(old)).for_each(|it| *it = Held::Subject(hidden));
        }
        self.link(person, self.subjects[adopted].name);
    }

    /// The identifier with what it has adopted, and the rest of its group.
    fn sides(&self, name: Name) -> (Subjects, Subjects) {
        let named = self.live(name);
        self.linked(named).into_iter().partition(|&id| self.subjects[id].adopter.or(Some(id)) == named)
    }

    /// An unlink that makes several things cannot be followed, since they would all have its label. Nor does the model
    /// know that two spellings stay together.
    pub fn models_unlinking(&self, name: Name) -> bool {
        let mut after = self.clone();
        after.part(Label::MAX, name);
        let is_held = self.holds.values().any(|it| matches!(it, Held::Subject(_)));
        let is_a_number = self.has_phone_region && self.names([name]).contains(INTERNATIONAL);
        !is_held
            && !is_a_number
            && self.waiting.is_empty()
            && self.erasures.is_empty()
            && !after.records.contains_key(&(Label::MAX - 1))
    }

    pub(super) fn unlink(&mut self, step: Label, name: Name) -> Outcome {
        if self.sides(name).1.is_empty() { Err("link_not_found") } else { Ok(self.enact(Line::Unlink(step, name))) }
    }

    pub(super) fn part(&mut self, step: Label, name: Name) {
        let (leaving, staying) = self.sides(name);
        for side in [&leaving, &staying] {
            side.iter().for_each(|&id| self.subjects[id].group = side.first().copied().unwrap_or(id));
        }
        let names = self.names_of(&leaving);
        for label in self.restrictions_of(&names) {
            let (Restriction { names: all, purpose }, others) =
                (self.restrictions[&label].clone(), self.names_of(&staying));
            self.restrictions.entry(label).and_modify(|it| it.names.retain(|name| others.contains(name)));
            // An identifier that was erased since is on neither side, and keeps a restriction of its own.
            let strays = all.into_iter().filter(|name| !names.contains(name) && !others.contains(name));
            for names in strays.map(|name| [name].into()).chain([names.clone()]) {
                // No step has such a label.
                let unused = (0..Label::MAX).rev().find(|it| !self.restrictions.contains_key(it));
                self.restrictions.extend(unused.map(|unused| (unused, Restriction { names, purpose })));
            }
        }
        let mut next = step;
        for (side, others) in [(&leaving, &staying), (&staying, &leaving)] {
            for (&subject, label) in side
                .iter()
                .flat_map(|it| std::iter::repeat(it).zip(self.records.clone().into_keys()))
                .collect::<Vec<_>>()
            {
                if let Some(theirs) = self.split(label, subject, others) {
                    self.records.insert(next, theirs);
                    self.split_off.insert((next, label, subject));
                    next = next.wrapping_sub(1);
                }
            }
        }
        self.records.retain(|_, record| !record.versions.is_empty());
        for (side, others) in [(&leaving, &staying), (&staying, &leaving)] {
            for record in self.records.values_mut() {
                let is_of_this_side = !record.people().is_disjoint(side) && record.people().is_disjoint(others);
                if is_of_this_side && matches!(record.filing, Filing::Own(owner) if others.contains(&owner)) {
                    record.filing = Filing::Default;
                }
            }
        }
    }

    /// Takes what was written under one identifier out of a record of the others.
    fn split(&mut self, label: Label, subject: usize, others: &Subjects) -> Option<Record> {
        let (whole, trees) = (self.records[&label].clone(), &self.trees);
        let About { people, .. } = whole.about.as_ref().filter(|about| !about.people.is_disjoint(others))?;
        let (moved, kept): (Vec<_>, Vec<_>) = whole.versions.iter().cloned().partition(|it| {
            it.text.is_some()
                && trees[&it.tree]
                    .written_under(it)
                    .is_some_and(|under| under.contains(&subject) && under.is_disjoint(others))
        });
        let first = moved.first()?.number;
        let first_naming = |versions: &[Version], id: usize| {
            let id = self.whole(id);
            let names = |it: &&Version| {
                whole.ties.get(&id) == Some(&it.number)
                    || (it.text.is_some() && (it.mentioned == Some(id) || trees[&it.tree].subjects.contains(&id)))
            };
            versions.iter().find(names).map(|it| it.number)
        };
        let (mut theirs, mut rest) = (whole.with_versions(moved), whole.with_versions(kept));
        theirs.ties = (whole.ties.iter())
            .filter_map(|(&id, &tie)| {
                Some((
                    id,
                    if others.contains(&self.whole(id)) { first_naming(&theirs.versions, id)? } else { tie.max(first) },
                ))
            })
            .collect();
        for &id in whole.ties.keys().filter(|&&id| self.whole(id) == subject) {
            rest.ties.remove(&id);
            rest.ties.extend(first_naming(&rest.versions, id).map(|first| (id, first)));
        }
        theirs.about.iter_mut().for_each(|about| about.people = &(people - others) | &[subject].into());
        if matches!(theirs.filing, Filing::Own(owner) if others.contains(&owner)) {
            theirs.filing = Filing::Default;
        }
        self.outbox.extend(rest.hand_back(CORRECTED));
        (theirs.stands_as_work, theirs.references) = (false, Vec::new());
        self.records.insert(label, rest);
        Some(theirs)
    }
}
