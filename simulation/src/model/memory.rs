//! Who reads and writes which version.

use super::{jobs::Caller, *};
use crate::view;

fn project(name: Name) -> Option<Name> {
    agent(name).map(|agent| agent.project)
}

fn is_among((scope, of): Readers, agent: Name) -> bool {
    of == agent || scope == Scope::Tenant || (scope == Scope::Project && project(of) == project(agent))
}

impl Record {
    pub(super) fn tie(&mut self, people: impl IntoIterator<Item = usize>, number: u32) {
        for person in people {
            self.ties.entry(person).and_modify(|first| *first = number.min(*first)).or_insert(number);
        }
    }

    /// Whose erasure would reach a version.
    pub(super) fn reachers(&self, version: &Version) -> BTreeSet<usize> {
        self.ties.iter().filter(|&(_, &first)| first <= version.number).map(|(&person, _)| person).collect()
    }

    /// What has ended does not come back with the record.
    fn move_end(&mut self, ends: Instant, now: Instant) {
        for version in self.versions.iter_mut().filter(|version| version.kind == Kind::Person && self.ends <= now) {
            version.ends = version.ends.min(self.ends);
        }
        self.ends = ends;
    }

    pub(super) fn has_ended(&self, version: &Version, now: Instant) -> bool {
        version.kind == Kind::Person && version.ends.min(self.ends) <= now
    }
}

impl Version {
    fn shown(&self, record: Label) -> String {
        view::shown(record, self.number, self.state, self.text.map(|text| (text, self.kind, self.ends)))
    }
}

impl Tenant {
    /// Whether a job's agent and purpose reach a `person` record.
    fn is_granted(&self, caller: &Caller, record: &Record) -> bool {
        let purpose = record.about.as_ref().and_then(|about| about.purpose);
        let Some(share) = self.grant(record.agent, purpose) else { return false };
        let is_shared = share
            .and_then(|share| share.split_once(':'))
            .map_or(share.is_some(), |(_, name)| name == caller.agent || Some(name) == project(caller.agent));
        (record.agent == caller.agent || is_shared)
            && (caller.purpose == purpose || (caller.purpose, purpose) == (Some("quality"), Some("support")))
    }

    fn sees(&self, caller: &Caller, record: &Record, version: &Version) -> bool {
        let in_reach = match &record.about {
            Some(about) if version.kind == Kind::Person => {
                self.is_granted(caller, record)
                    && (version.text.is_none() || self.grant(version.agent, about.purpose).is_some())
            }
            _ => is_among(version.readers, caller.agent),
        };
        let is_withheld = version.text.is_some_and(|text| {
            record.reachers(version).into_iter().any(|id| match self.people[id].erasure {
                Some(erasure) => text < erasure,
                None => self.any_restricted(&[id].into(), None) || self.any_restricted(&[id].into(), caller.purpose),
            })
        });
        in_reach && !record.forgotten && !record.has_ended(version, self.now) && !is_withheld
    }

    fn is_own(&self, caller: &Caller, about: &About) -> bool {
        about.people.is_subset(&self.linked(caller.people.clone()))
            && about.people.is_empty() == caller.people.is_empty()
    }

    fn in_force<'a>(&self, caller: &Caller, record: &'a Record) -> Option<&'a Version> {
        let version = record.versions.iter().find(|version| version.number == record.decided)?;
        (version.state == State::Accepted && version.text.is_some() && self.sees(caller, record, version))
            .then_some(version)
    }

    /// What a job is given without asking for it by id, newest first.
    fn offered(&self, caller: &Caller, anyone: bool) -> Vec<(Label, &Record, &Version)> {
        let in_force =
            self.records.iter().filter_map(|(&label, record)| Some((label, record, self.in_force(caller, record)?)));
        let mut offered: Vec<_> = in_force
            .filter(|(_, record, version)| match &record.about {
                Some(about) if version.kind == Kind::Person && !anyone => self.is_own(caller, about),
                _ => true,
            })
            .collect();
        offered.sort_by_key(|(_, _, version)| std::cmp::Reverse(version.text));
        offered
    }

    pub(super) fn read(&self, caller: &Caller, address: Address) -> String {
        let mut found = self.offered(caller, matches!(address, Address::Id(_)));
        found.retain(|&(label, record, _)| match address {
            Address::Key(key) => record.key == Some(key),
            Address::Id(id) => label == id,
        });
        found.sort_by_key(|(_, _, version)| version.kind == Kind::Work);
        found.first().map(|(label, _, version)| version.shown(*label)).unwrap_or_default()
    }

    pub(super) fn history(&self, caller: &Caller, label: Label) -> String {
        let Some(record) = self.records.get(&label) else { return String::new() };
        record
            .versions
            .iter()
            .filter(|version| self.sees(caller, record, version))
            .map(|version| version.shown(label))
            .collect()
    }

    pub(super) fn list(&self, caller: &Caller, anyone: bool) -> Vec<String> {
        let current = self.offered(caller, anyone).into_iter().filter(|(_, record, _)| record.ends > self.now);
        current.map(|(label, _, version)| version.shown(label)).collect()
    }

    fn end_after(&self, days: Option<Days>) -> Result<Instant, Name> {
        let days = days.unwrap_or(DEFAULT_END);
        if days > LONGEST_END { Err("invalid_input") } else { Ok(self.now + days * DAY) }
    }

    /// A record that the job may change, by id.
    fn writable(&self, caller: &Caller, label: Label) -> Result<&Record, Name> {
        let record = self.records.get(&label).ok_or("record_not_found")?;
        if !record.versions.iter().any(|version| self.sees(caller, record, version)) {
            return Err("record_not_found");
        }
        match &record.about {
            Some(about) if about.purpose != caller.purpose => Err("purpose_mismatch"),
            Some(_) if !self.is_granted(caller, record) => self.may_remember(caller).and(Err("record_not_found")),
            _ => Ok(record),
        }
    }

    fn may_remember(&self, caller: &Caller) -> Result<(), Name> {
        self.grant(caller.agent, caller.purpose).map(drop).ok_or("person_memory_off")
    }

    fn continued_by_key(&self, caller: &Caller, key: Name) -> Option<Label> {
        let candidates = self.records.iter().filter(|(_, record)| {
            let is_same = match &record.about {
                Some(about) => {
                    about.purpose == caller.purpose
                        && record.ends > self.now
                        && self.linked(about.people.clone()) == self.linked(caller.people.clone())
                }
                None => caller.people.is_empty() && is_among(record.readers, caller.agent),
            };
            record.key == Some(key) && record.agent == caller.agent && !record.forgotten && is_same
        });
        let best = candidates.max_by_key(|&(label, record)| {
            let in_force = record.versions.iter().find(|it| it.number == record.decided && it.state == State::Accepted);
            (record.about.is_some(), in_force.and_then(|version| version.text), label)
        });
        best.map(|(&label, _)| label)
    }

    pub(super) fn write(&mut self, text: Label, caller: &Caller, draft: &Draft) -> Outcome {
        let ends = self.end_after(draft.ends)?;
        let (label, key) = match draft.to {
            Some(Address::Id(label)) => self.writable(caller, label).map(|_| (label, None))?,
            Some(Address::Key(key)) => (self.continued_by_key(caller, key).unwrap_or(text), Some(key)),
            None => (text, None),
        };
        let was_personal = self.records.get(&label).is_some_and(|record| record.about.is_some());
        let is_personal = was_personal || draft.personal || !caller.people.is_empty();
        if is_personal {
            self.may_remember(caller)?;
        }
        if draft.expect.is_some_and(|expected| expected != self.records.get(&label).map_or(0, |record| record.last)) {
            return Err("version_conflict");
        }
        let record = self.records.entry(label).or_insert(Record {
            agent: caller.agent,
            key,
            readers: (Scope::Agent, caller.agent),
            ends,
            about: None,
            ties: BTreeMap::new(),
            forgotten: false,
            last: 0,
            decided: 0,
            versions: Vec::new(),
        });
        if is_personal && !was_personal {
            (record.agent, record.about) =
                (caller.agent, Some(About { people: caller.people.clone(), purpose: caller.purpose }));
        }
        let kind = if is_personal { Kind::Person } else { Kind::Work };
        let readers = draft.scope.map_or(record.readers, |scope| (scope, caller.agent));
        record.move_end(ends, self.now);
        record.last += 1;
        let number = record.last;
        if draft.state != State::Proposed {
            record.decided = number;
        }
        if draft.state != State::Proposed || number == 1 {
            record.readers = readers;
        }
        record.tie(caller.people.iter().copied(), number);
        let (tree, agent, written) = (caller.tree, caller.agent, self.now);
        record.versions.push(Version {
            number,
            kind,
            state: draft.state,
            text: Some(text),
            readers,
            tree,
            agent,
            written,
            ends,
        });
        Ok(view::written(label, number, kind, ends))
    }

    pub(super) fn renew(&mut self, caller: &Caller, label: Label, days: Option<Days>) -> Outcome {
        let record = self.writable(caller, label)?;
        let newest = record.versions.last().filter(|it| it.number == record.last && it.text.is_some());
        let kind = newest.filter(|newest| self.sees(caller, record, newest)).ok_or("record_not_found")?.kind;
        let ends = self.end_after(days)?;
        if kind == Kind::Person {
            self.may_remember(caller)?;
        }
        let renewed = [Some(record.last), self.in_force(caller, record).map(|version| version.number)];
        let record = self.records.get_mut(&label).ok_or("record_not_found")?;
        record.move_end(ends, self.now);
        record.versions.iter_mut().filter(|it| renewed.contains(&Some(it.number))).for_each(|it| it.ends = ends);
        Ok(view::written(label, record.last, kind, ends))
    }

    pub(super) fn forget(&mut self, caller: &Caller, label: Label) -> Outcome {
        self.writable(caller, label)?;
        self.records.entry(label).and_modify(|record| record.forgotten = true);
        self.delete_versions(|id, _, _| id == label);
        done()
    }
}
