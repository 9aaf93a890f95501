//! Where records are filed, and what members read and write there.

use super::{
    memory::{About, NO_AGENT},
    references::CORRECTED,
    *,
};

impl Tenant {
    fn filing_named(&self, member: Option<usize>, collection: Label) -> Result<Filing, Name> {
        self.resource_for(member.ok_or("resource_not_found")?, collection).map(|_| Filing::Shared(collection))
    }

    pub(super) fn filing_for_job(
        &self,
        caller: &Caller,
        people: &Subjects,
        collection: Option<Label>,
    ) -> Result<Filing, Name> {
        let own = caller.member.filter(|member| self.linked(people.clone()).contains(member));
        collection.map_or(Ok(own.map_or(Filing::Default, Filing::Own)), |it| self.filing_named(caller.member, it))
    }

    fn opens_to_member(&self, filing: Filing, member: usize) -> bool {
        match filing {
            Filing::Default => false,
            Filing::Own(owner) => owner == member,
            Filing::Shared(collection) => self.resource_for(member, collection).is_ok(),
        }
    }

    pub(super) fn opens_to_job(&self, filing: Filing, caller: &Caller) -> bool {
        filing == Filing::Default || caller.member.is_some_and(|member| self.opens_to_member(filing, member))
    }

    /// A member has no purpose, so they see `person` records in their own collection alone.
    fn seen_by_member<'a>(&self, member: usize, record: &'a Record) -> Option<&'a Version> {
        record.in_force().filter(|version| {
            (record.about.is_none() || record.filing == Filing::Own(member))
                && self.opens_to_member(record.filing, member)
                && !record.forgotten
                && !record.has_ended(version, self.now)
                && !record.reachers(version).iter().any(|&id| id != member && self.is_closed(id, version.turn))
                && !each_of(&version.sources).any(|id| id != member && self.is_closed(id, 0))
                && !self.walls_off(self.subjects[member].name, &version.labels)
        })
    }

    fn filing_for_member(&self, member: usize, collection: Option<Label>) -> Result<Filing, Name> {
        collection.map_or(Ok(Filing::Own(member)), |collection| self.filing_named(Some(member), collection))
    }

    pub(super) fn listed(&self, member: usize, collection: Option<Label>) -> Result<Vec<(Label, &Version)>, Name> {
        let filing = self.filing_for_member(member, collection)?;
        let filed = self.records.iter().filter(|(_, record)| record.filing == filing && !record.is_state());
        let mut seen: Vec<_> =
            filed.filter_map(|(&label, it)| Some((label, self.seen_by_member(member, it)?))).collect();
        seen.sort_by_key(|(_, version)| std::cmp::Reverse(version.turn));
        Ok(seen)
    }

    pub(super) fn list_collection(&self, member: usize, collection: Option<Label>) -> Outcome {
        Ok(self.listed(member, collection)?.iter().map(|(label, version)| version.shown(*label)).collect())
    }

    pub(super) fn remember(
        &mut self,
        step: Label,
        member: usize,
        collection: Option<Label>,
        keyed: bool,
        ends: Option<Days>,
    ) -> Outcome {
        let (filing, key) = (self.filing_for_member(member, collection)?, keyed.then_some(KEYS[0]));
        let ends =
            if collection.is_none() && ends.is_none() { NEVER } else { self.end_after(ends, collection.is_none())? };
        let continued = self.records.iter().find(|(_, it)| {
            let is_current = !it.forgotten && (it.about.is_none() || self.now < it.ends);
            keyed && is_current && (it.agent, it.key, it.filing) == (NO_AGENT, key, filing)
        });
        let label = continued.map_or(step, |(&label, _)| label);
        self.records.entry(label).or_insert_with(|| {
            let mut record = Record::new(NO_AGENT, key, filing, ends);
            record.readers.0 = Scope::Tenant;
            record.about =
                collection.is_none().then(|| About { people: [member].into(), purpose: None, for_each: false });
            record
        });
        self.note_replacement(label, ends, false);
        self.append_as_member(step, label, ends, Labels::new(), None)
    }

    /// A correction prolongs nothing about a person.
    pub(super) fn correct(&mut self, step: Label, member: usize, label: Label) -> Outcome {
        let record = self.records.get(&label).ok_or("record_not_found")?;
        let Version { labels, sources, .. } = self.seen_by_member(member, record).ok_or("record_not_found")?.clone();
        let ends = if record.about.is_some() { record.ends } else { self.end_after(None, false)? };
        self.outbox.extend(self.records.get_mut(&label).into_iter().flat_map(|it| it.hand_back(CORRECTED)));
        self.note_replacement(label, NEVER, true);
        self.note_replacement(label, ends, false);
        self.append_as_member(step, label, ends, labels, sources)
    }

    /// The version has a key of its own, which is about the owner of a personal collection, and otherwise about nobody.
    fn append_as_member(
        &mut self,
        step: Label,
        label: Label,
        ends: Instant,
        labels: Labels,
        sources: Sources,
    ) -> Outcome {
        let owner = if let Filing::Own(owner) = self.records[&label].filing { [owner].into() } else { Subjects::new() };
        self.trees.insert(step, self.bare_tree(NO_AGENT, owner.clone()));
        self.pass_on(step, &sources);
        let record = self.records.get_mut(&label).ok_or("record_not_found")?;
        let version = Version {
            number: 0,
            turn: self.turn,
            kind: Kind::Work,
            state: State::Accepted,
            text: Some(step),
            is_imported: false,
            is_named: record.key.is_some(),
            labels,
            readers: record.readers,
            tree: step,
            agent: NO_AGENT,
            written: self.now,
            dated: self.now,
            ends,
            sources,
            people: record.about.iter().flat_map(|about| about.people.clone()).collect(),
            works_for: Subjects::new(),
            mentioned: None,
        };
        Ok(record.append(label, version, &owner))
    }

    pub(super) fn discard(&mut self, member: usize, label: Label) -> Outcome {
        let record = self.records.get(&label).filter(|it| self.seen_by_member(member, it).is_some());
        if let Filing::Shared(collection) = record.ok_or("record_not_found")?.filing {
            self.check_maker(member, collection)?;
        }
        self.amend(Amendment::Forget(label));
        done()
    }
}
