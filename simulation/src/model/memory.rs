//! Who reads and writes which version.

use super::{imports::OUTDATED, *};

#[derive(Clone)]
pub struct Record {
    /// [`NO_AGENT`] if a member made it.
    pub(super) agent: Name,
    pub(super) key: Option<Name>,
    pub(super) filing: Filing,
    /// Who reads its `work` version in force.
    pub(super) readers: Audience,
    /// Proposals apart, its latest version is `work`, so only those readers come across it.
    pub(super) stands_as_work: bool,
    pub(super) ends: Instant,
    /// Set by its first `person` version.
    pub(super) about: Option<About>,
    /// The first version that each subject's trees wrote.
    pub(super) ties: BTreeMap<usize, u32>,
    pub(super) forgotten: bool,
    /// The highest number given out, and the highest that was not a proposal.
    pub(super) last: u32,
    pub(super) decided: u32,
    /// The highest number that a correction has replaced, or zero.
    pub(super) corrected_through: u32,
    pub(super) versions: Vec<Version>,
    /// The steps that attached the host's references to it.
    pub(super) references: Vec<Label>,
}

pub(super) const NO_AGENT: Name = "";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Filing {
    Default,
    Own(usize),
    Shared(Label),
}

/// A scope, and the agent from whose point of view it is meant.
type Audience = (Scope, Name);

#[derive(Clone)]
pub(super) struct About {
    pub people: Subjects,
    pub purpose: Option<Name>,
    /// It was made under strict isolation, so each of its people is given it.
    pub for_each: bool,
}

#[derive(Clone)]
pub(super) struct Version {
    pub number: u32,
    /// When it was written.
    pub turn: Turn,
    pub kind: Kind,
    pub state: State,
    /// Absent once it is emptied.
    pub text: Option<Label>,
    pub is_imported: bool,
    /// It has its record's key.
    pub is_named: bool,
    pub labels: Labels,
    pub readers: Audience,
    pub tree: Label,
    pub agent: Name,
    pub written: Instant,
    /// That of its item, if it was imported with one.
    pub dated: Instant,
    pub ends: Instant,
    pub sources: Sources,
    /// Its writer's people, and those for whom its writer worked in particular.
    pub people: Subjects,
    pub works_for: Subjects,
    pub mentioned: Option<usize>,
}

/// Versions, each with its record.
pub(super) type Found = Result<Vec<(Label, Version)>, Name>;

fn project(name: Name) -> Option<Name> {
    agent(name).map(|agent| agent.project)
}

fn is_among((scope, of): Audience, agent: Name) -> bool {
    of == agent || scope == Scope::Tenant || (scope == Scope::Project && project(of) == project(agent))
}

impl Record {
    pub(super) fn new(agent: Name, key: Option<Name>, filing: Filing, ends: Instant) -> Self {
        let (readers, (ties, versions, references)) = ((Scope::Agent, agent), Default::default());
        Self {
            agent,
            key,
            filing,
            readers,
            stands_as_work: true,
            ends,
            about: None,
            ties,
            forgotten: false,
            last: 0,
            decided: 0,
            corrected_through: 0,
            versions,
            references,
        }
    }

    /// Gives the version its number and kind, and ties these subjects to it.
    pub(super) fn append(&mut self, label: Label, mut version: Version, subjects: &Subjects) -> String {
        self.move_end(version.ends, version.written);
        self.last += 1;
        (version.number, version.kind) = (self.last, if self.about.is_some() { Kind::Person } else { Kind::Work });
        if version.state != State::Proposed {
            self.decided = self.last;
        }
        if version.state != State::Proposed || self.last == 1 {
            (self.readers, self.stands_as_work) = (version.readers, self.about.is_none());
        }
        self.tie(subjects.iter().copied(), self.last);
        let answer = view::written(label, self.last, version.kind, version.ends);
        self.versions.push(version);
        answer
    }

    pub fn is_in_a_collection(&self) -> bool {
        self.filing != Filing::Default
    }

    pub(super) fn in_force(&self) -> Option<&Version> {
        self.versions.iter().find(|it| it.number == self.decided && it.state == State::Accepted && it.text.is_some())
    }

    pub(super) fn tie(&mut self, people: impl IntoIterator<Item = usize>, number: u32) {
        for person in people {
            self.ties.entry(person).and_modify(|first| *first = number.min(*first)).or_insert(number);
        }
    }

    /// Whose erasure would reach a version.
    pub(super) fn reachers(&self, version: &Version) -> Subjects {
        self.ties.iter().filter(|&(_, &first)| first <= version.number).map(|(&person, _)| person).collect()
    }

    pub(super) fn reachers_and_sources(&self, version: &Version) -> Subjects {
        each_of(&version.sources).chain(self.reachers(version)).collect()
    }

    /// The same record with some of its versions. If none was in force, no older one comes to be.
    pub(super) fn with_versions(&self, versions: Vec<Version>) -> Self {
        let decided = versions.iter().rfind(|it| it.state != State::Proposed && self.in_force().is_some());
        Self { decided: decided.map_or(0, |it| it.number), versions, ..self.clone() }
    }

    /// What has ended does not come back with the record.
    pub(super) fn move_end(&mut self, ends: Instant, now: Instant) {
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
    pub(super) fn shown(&self, record: Label) -> String {
        let labels = Vec::from_iter(self.labels.clone()).join(",");
        let body = self.text.map(|text| view::Body { text, kind: self.kind, ends: self.ends, labels });
        view::shown(record, self.number, self.state, body)
    }
}

impl Tenant {
    pub(super) fn stored_versions(&self) -> impl Iterator<Item = (&Record, &Version)> {
        let versions =
            self.records.values().flat_map(|record| record.versions.iter().map(move |version| (record, version)));
        versions.filter(|(_, version)| version.text.is_some())
    }

    pub fn times_of_writing(&self) -> Vec<Instant> {
        self.stored_versions().map(|(_, version)| version.dated).collect()
    }

    /// The first version that erasing these subjects would reach. An agent has no tie beyond its stored trees.
    pub(super) fn first_reached(&self, record: &Record, subjects: &Subjects) -> Option<u32> {
        let agents: Subjects = subjects.iter().copied().filter(|&id| is_agent(self.subjects[id].name)).collect();
        let stored = record.versions.iter().filter(|it| it.text.is_some());
        let theirs = stored.filter(|it| !self.trees[&it.tree].subjects.is_disjoint(&agents)).map(|it| it.number);
        subjects.iter().filter_map(|id| record.ties.get(id).copied()).chain(theirs).min()
    }

    /// Whether a job's agent and purpose reach a `person` record.
    pub(super) fn is_granted(&self, caller: &Caller, record: &Record) -> bool {
        let purpose = record.purpose();
        // Only an import makes one without a purpose.
        if purpose.is_none() {
            return caller.purpose.is_none() && record.agent == caller.agent;
        }
        let Some(share) = self.grant(record.agent, purpose) else { return false };
        let is_shared = share
            .and_then(|share| share.split_once(':'))
            .map_or(share.is_some(), |(_, name)| name == caller.agent || Some(name) == project(caller.agent));
        (record.agent == caller.agent || is_shared)
            && (caller.purpose == purpose || (caller.purpose, purpose) == (Some("quality"), Some("support")))
    }

    pub(super) fn sees(&self, caller: &Caller, asking: Asking, record: &Record, version: &Version) -> bool {
        let in_reach = match &record.about {
            Some(about) if version.kind == Kind::Person => {
                let needs_grant = version.text.is_some() && version.agent != NO_AGENT && about.purpose.is_some();
                record.agent == NO_AGENT
                    || (self.is_granted(caller, record)
                        && (!needs_grant || self.grant(version.agent, about.purpose).is_some()))
            }
            _ => is_among(version.readers, caller.agent),
        };
        let is_withheld = version.text.is_some()
            && (self.withholds(caller, &version.labels)
                || each_of(&version.sources).any(|id| self.is_closed_to_job(caller, id, 0))
                || record.reachers(version).into_iter().any(|id| self.is_closed_to_job(caller, id, version.turn)));
        in_reach
            && self.is_asked_for(caller, asking, record, version)
            && self.opens_to_job(record.filing, caller)
            && !record.forgotten
            && !self.lacks_consent(caller, &record.people())
            && !record.has_ended(version, self.now)
            && !is_withheld
    }

    pub(super) fn in_force<'a>(&self, caller: &Caller, asking: Asking, record: &'a Record) -> Option<&'a Version> {
        record.in_force().filter(|version| self.sees(caller, asking, record, version))
    }

    /// The versions in force that a job finds, newest first.
    fn offered(&self, caller: &Caller, asking: Asking) -> Vec<(Label, &Record, &Version)> {
        let in_force =
            self.records.iter().filter_map(|(&label, it)| Some((label, it, self.in_force(caller, asking, it)?)));
        let mut offered: Vec<_> = in_force.filter(|it| self.is_searched(caller, asking, it.1, it.2)).collect();
        offered.sort_by_key(|(_, _, version)| std::cmp::Reverse(version.turn));
        offered
    }

    pub(super) fn read(&self, caller: &Caller, address: Address, whose: Whose) -> Found {
        let asking = self.asking(caller, whose, matches!(address, Address::Id(_)))?;
        // An id needs no search.
        if let Address::Id(label) = address {
            let found = self.records.get(&label).and_then(|record| self.in_force(caller, asking, record));
            return Ok(Vec::from_iter(found.map(|version| (label, version.clone()))));
        }
        let at = |asking| {
            self.offered(caller, asking)
                .into_iter()
                .filter(move |it| matches!(address, Address::Key(key) if it.1.key == Some(key)))
        };
        // Another's record of a key is the answer only if the job has no `person` one of its own.
        let first = if matches!(asking, Asking::Anyone) { Asking::Unasked } else { asking };
        let own = at(first).min_by_key(|it| (it.2.kind == Kind::Work, !self.may_change(caller, first, it.1)));
        // It is known by the key in its own version, which a write by id may not have been shown.
        let others = at(asking).filter(|it| it.2.is_named || !matches!(asking, Asking::Anyone));
        let best = own.into_iter().chain(others).find(|it| it.2.kind == Kind::Person).or(own);
        Ok(best.into_iter().map(|(label, _, version)| (label, version.clone())).collect())
    }

    pub(super) fn history(&self, caller: &Caller, label: Label, whose: Whose) -> Found {
        let Some(record) = self.records.get(&label) else { return Ok(Vec::new()) };
        let asking = self.asking(caller, whose, true)?;
        let seen = record.versions.iter().filter(|version| self.sees(caller, asking, record, version));
        Ok(seen.map(|version| (label, version.clone())).collect())
    }

    pub(super) fn list(&self, caller: &Caller, whose: Whose) -> Found {
        Ok(self.current(caller, self.asking(caller, whose, false)?, |record| !record.is_state()))
    }

    pub(super) fn current(
        &self,
        caller: &Caller,
        asking: Asking,
        is_meant: fn(&Record) -> bool,
    ) -> Vec<(Label, Version)> {
        let current = self.offered(caller, asking).into_iter().filter(|it| it.1.ends > self.now && is_meant(it.1));
        current.map(|(label, _, version)| (label, version.clone())).collect()
    }

    /// Gives a job the versions that it has found, with their labels.
    pub(super) fn hand_over(&mut self, caller: &Caller, found: Vec<(Label, Version)>) -> Vec<String> {
        found.iter().for_each(|(label, version)| self.note_read(caller, *label, version));
        self.gather(caller, found.iter().filter(|it| it.1.text.is_some()).flat_map(|it| it.1.labels.clone()).collect());
        found.iter().map(|(label, version)| version.shown(*label)).collect()
    }

    pub(super) fn end_after(&self, days: Option<Days>, is_personal: bool) -> Result<Instant, Name> {
        let default = self.work_end.filter(|_| !is_personal).unwrap_or(DEFAULT_END * DAY);
        let length = days.map_or(default, |days| days * DAY);
        if length > default.max(LONGEST_END * DAY) { Err("invalid_input") } else { Ok(self.now.saturating_add(length)) }
    }

    /// A record that the job may change, by id.
    fn writable(&self, caller: &Caller, asking: Asking, label: Label) -> Result<&Record, Name> {
        let record = self.records.get(&label).ok_or("record_not_found")?;
        if !record.versions.iter().any(|version| self.sees(caller, asking, record, version)) {
            return Err("record_not_found");
        }
        match &record.about {
            _ if record.agent == NO_AGENT => Err("written_by_member"),
            _ if !self.may_change(caller, asking, record) => Err("not_own_record"),
            Some(about) if about.purpose != caller.purpose => Err("purpose_mismatch"),
            Some(_) if !self.is_granted(caller, record) => self.may_remember(caller).and(Err("record_not_found")),
            _ => Ok(record),
        }
    }

    pub(super) fn may_remember(&self, caller: &Caller) -> Result<(), Name> {
        self.grant(caller.agent, caller.purpose).map(drop).ok_or("person_memory_off")
    }

    fn continued_by_key(&self, caller: &Caller, key: Name, filing: Filing, vouches: bool) -> Option<Label> {
        let candidates = self.records.iter().filter(|(_, record)| {
            let is_same = match &record.about {
                Some(about) => {
                    !vouches
                        && (!record.stands_as_work || is_among(record.readers, caller.agent))
                        && about.purpose == caller.purpose
                        && record.ends > self.now
                        && !self.is_only_kept(record)
                        && self.are_same(&about.people, caller.people_for(Some(key)))
                }
                None => {
                    caller.people.is_empty()
                        && (vouches || self.trees[&caller.tree].sources.is_none())
                        && is_among(record.readers, caller.agent)
                }
            };
            (record.key, record.agent, record.filing) == (Some(key), caller.agent, filing)
                && !record.forgotten
                && is_same
        });
        let best = candidates.max_by_key(|&(label, record)| {
            (record.about.is_some(), record.in_force().map(|version| version.turn), label)
        });
        best.map(|(&label, _)| label)
    }

    /// The newest version that a job sees or, if that is emptied, the oldest that is not.
    fn version_with_the_key(&self, caller: &Caller, label: Label, whose: Whose) -> Result<Option<Version>, Name> {
        let seen = self.history(caller, label, whose)?;
        let stored = seen.last().into_iter().chain(&seen).find(|(_, it)| it.text.is_some());
        Ok(stored.map(|(_, it)| it.clone()).filter(|it| it.is_named))
    }

    pub(super) fn write(&mut self, step: Label, caller: &Caller, draft: &Draft, imported: Option<Item>) -> Outcome {
        let is_exempt = imported.is_some() && caller.purpose.is_none();
        if draft.anonymous && (!caller.people.is_empty() || draft.mention.is_some() || draft.personal) {
            return Err("invalid_input");
        }
        let mut sources = if draft.anonymous { None } else { self.sources_of(caller)? };
        let people = caller.people_for(if let Some(Address::Key(key)) = draft.to { Some(key) } else { None });
        let filing = self.filing_for_job(caller, people, draft.collection)?;
        let (label, key) = match draft.to {
            Some(Address::Id(label)) => match self.writable(caller, self.asking(caller, draft.whose, true)?, label)? {
                Record { about: None, .. } if sources.is_some() => return Err("not_own_record"),
                Record { about: Some(_), .. } if draft.anonymous => return Err("invalid_input"),
                record if record.filing != filing && draft.collection.is_some() => return Err("invalid_input"),
                _ => (label, None),
            },
            Some(Address::Key(key)) => {
                (self.continued_by_key(caller, key, filing, draft.anonymous).unwrap_or(step), Some(key))
            }
            None => (step, None),
        };
        let was_personal = self.records.get(&label).is_some_and(|record| record.about.is_some());
        // A key may itself be made from someone's data, so taking it over by id is a read.
        let named_by = match draft.to {
            Some(Address::Id(_)) => self.version_with_the_key(caller, label, draft.whose)?,
            _ => None,
        };
        if let Some(more) = named_by.as_ref().and_then(|it| it.sources.as_ref()) {
            sources.get_or_insert_default().extend(more);
        }
        let is_personal =
            was_personal || draft.personal || !caller.people.is_empty() || sources.is_some() || draft.mention.is_some();
        let ends = self.end_after(
            draft.ends.or((is_exempt && (is_personal || self.work_end.is_none())).then_some(90)),
            is_personal,
        )?;
        if is_personal && !is_exempt {
            self.may_remember(caller)?;
        }
        if imported.zip(self.records.get(&label)).is_some_and(|(item, record)| record.outranks(item, self.now)) {
            return Ok(OUTDATED.to_owned());
        }
        if draft.expect.is_some_and(|expected| expected != self.records.get(&label).map_or(0, |record| record.last)) {
            return Err("version_conflict");
        }
        let labels =
            self.labels_of(caller.tree, caller.job).into_iter().chain(draft.secret.then_some(SECRET)).collect();
        let mentioned = draft.mention.map(|name| self.introduce(name));
        let named = mentioned.into_iter().chain(caller.named.clone()).collect();
        let retires =
            draft.state == State::Retired && self.records.get(&label).is_some_and(|it| it.in_force().is_some());
        // Nothing is deleted at the end of a `work` record, so a new version's end for one is not noted.
        self.note_replacement(label, if was_personal { ends } else { NEVER }, retires);
        self.pass_on(caller.tree, &sources);
        let record = self.records.entry(label).or_insert(Record::new(caller.agent, key, filing, ends));
        if is_personal && !was_personal {
            (record.agent, record.about) =
                (caller.agent, Some(About { people: people.clone(), purpose: caller.purpose, for_each: self.strict }));
        }
        let version = Version {
            number: 0,
            turn: self.turn,
            kind: Kind::Work,
            state: draft.state,
            text: Some(imported.map_or(step, |item| item.text)),
            is_imported: imported.is_some(),
            is_named: key.is_some() || named_by.is_some(),
            labels,
            readers: draft.scope.map_or(record.readers, |scope| (scope, caller.agent)),
            tree: caller.tree,
            agent: caller.agent,
            written: self.now,
            dated: imported.and_then(|item| item.dated).unwrap_or(self.now),
            ends,
            sources,
            people: people.clone(),
            works_for: self.trees[&caller.tree].jobs[&caller.job].works_for.clone(),
            mentioned,
        };
        let answer = record.append(label, version, &named);
        self.tie_facets(label);
        Ok(answer)
    }

    pub(super) fn renew(&mut self, caller: &Caller, label: Label, days: Option<Days>, whose: Whose) -> Outcome {
        let asking = self.asking(caller, whose, true)?;
        let record = self.writable(caller, asking, label)?;
        let newest = record.versions.last().filter(|it| it.number == record.last && it.text.is_some());
        let kind = newest.filter(|newest| self.sees(caller, asking, record, newest)).ok_or("record_not_found")?.kind;
        let ends = self.end_after(days, kind == Kind::Person)?;
        if kind == Kind::Person && caller.purpose.is_some() {
            self.may_remember(caller)?;
        }
        let renewed = [Some(record.last), self.in_force(caller, asking, record).map(|version| version.number)];
        self.note_replacement(label, ends, false);
        let record = self.records.get_mut(&label).ok_or("record_not_found")?;
        record.move_end(ends, self.now);
        record.versions.iter_mut().filter(|it| renewed.contains(&Some(it.number))).for_each(|it| it.ends = ends);
        Ok(view::written(label, record.last, kind, ends))
    }

    pub(super) fn forget(&mut self, caller: &Caller, label: Label, whose: Whose) -> Outcome {
        self.writable(caller, self.asking(caller, whose, true)?, label)?;
        self.amend(Amendment::Forget(label));
        done()
    }

    pub(super) fn forget_all(&mut self, labels: &[Label]) {
        labels.iter().for_each(|&label| _ = self.records.entry(label).and_modify(|record| record.forgotten = true));
        self.delete_versions(|label, _, _| labels.contains(&label));
    }

    pub(super) fn clear(&mut self, caller: &Caller) -> Outcome {
        let mut own = Vec::new();
        for (&label, record) in self.records.iter().filter(|(_, record)| record.key == Some(NESTED_KEY)) {
            let is_own =
                self.may_clear(caller, record) && (!record.stands_as_work || is_among(record.readers, caller.agent));
            match self.writable(caller, Asking::Unasked, label) {
                Ok(_) if is_own => own.push(label),
                Err(code) if is_own && code != "record_not_found" => return Err("refused"),
                _ => {}
            }
        }
        own.iter().for_each(|&label| self.amend(Amendment::Forget(label)));
        Ok(format!("{} forgotten", own.len()))
    }
}
