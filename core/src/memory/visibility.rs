//! May this reader see this version? Every read by a job asks [`Reader::see`], every read by a member
//! [`see_as_member`], and a person's own [`see_for_person`]. Only this file knows whether the tenant's isolation is strict.

use std::{
    cell::OnceCell,
    collections::{BTreeMap, BTreeSet, btree_map::Entry},
    sync::Arc,
};

use super::people::{self, People};
use crate::{
    Cx, Error, Id, Result,
    access::{Filing, Member, closed_to_members},
    key,
    schema::{
        identifier::OptionalSubject,
        jobs::Job,
        memory::{Body, Kind, RecordRow, Scope, Tie, VersionRow},
        policy::{Audience, Isolation, Labels, Policy},
        subjects::SubjectRow,
    },
    store::query::Query,
    subjects::sources::Sources,
    transaction::{subjects::blocks_in, tenant::Tenant},
};

/// Whose records a call asks for.
#[derive(Clone)]
pub(crate) enum Asking {
    /// Those that the job is given without naming anyone.
    Unasked,
    /// The one whose id it has.
    ById,
    /// Those of a thread that it can carry on.
    Thread,
    /// The own records of exactly these people.
    Of(People),
    Anyone,
}

impl Asking {
    pub fn by_id(anyone: bool) -> Self {
        if anyone { Self::Anyone } else { Self::ById }
    }

    /// What a call's `of` and `anyone` ask for, if they are given.
    pub fn from_arguments(cx: &mut Cx, job: &Job, of: &OptionalSubject, anyone: bool, otherwise: Self) -> Result<Self> {
        let Some(subject) = &of.0 else { return Ok(if anyone { Self::Anyone } else { otherwise }) };
        if anyone {
            return Err(Error::invalid("give `of` or `anyone`, not both"));
        }
        let person = cx.reach_of(subject)?.live().map(|row| row.id).find(|id| job.tree.people.contains(id));
        let why = "`of` names one of the people that this job or another in its tree is about";
        People::with_links(cx, &[person.ok_or_else(|| Error::invalid(why))?]).map(Self::Of)
    }
}

/// A job that reads.
pub(crate) struct Reader {
    pub job: Job,
    pub asking: Asking,
    is_strict: bool,
    /// Its root's people or, if the root named nobody, its own and its ancestors'.
    lineage: People,
    /// Those for whom it reads and writes. Under loose isolation they are all of the tree's.
    pub people: People,
    /// Every partition that can hold a `person` record that it asks for, unless it asks for anyone's.
    of_people: BTreeSet<Id>,
    /// The partitions of its agent's, its project's and the tenant's `work` records. Many reads need none.
    scopes: OnceCell<Vec<(Scope, Id)>>,
    tenant: Arc<Tenant>,
    policy: Arc<Policy>,
    /// For each other subject that it has met, the newest `seq` that is closed to it.
    closed_up_to: BTreeMap<Id, i64>,
    /// For each of the organisation's collections that it has met, whether its member reads it.
    collections: BTreeMap<Id, bool>,
    /// For each other person that it has met, if its purpose requires consent.
    has_consented: BTreeMap<Id, bool>,
    /// The records that it has passed whose position in listings is out of date.
    pub misplaced: Vec<Id>,
}

/// A version that a reader may have. Its body is absent if it was emptied.
pub(crate) struct Seen {
    pub record: RecordRow,
    pub version: VersionRow,
    pub body: Option<Body>,
    pub score: Option<f64>,
}

pub(super) fn in_no_project() -> Error {
    Error::invalid("this agent is in no project; give its definition a `project`")
}

pub(super) fn partition_of_scope(tenant: &Tenant, scope: Scope, name: &str) -> Id {
    Id(tenant.lookup.lookup(scope.as_str(), &[b"shelf ", name.as_bytes()].concat()).0)
}

/// The version in force. A member has no purpose, so they see `person` records in their own collection alone.
pub(crate) fn see_as_member(cx: &mut Cx, member: &Member, record: &RecordRow) -> Result<Option<Seen>> {
    let Some(version) = in_force(cx, record)? else { return Ok(None) };
    let in_reach = record.kind == Kind::Work || (record.personal && cx.now < record.end_of(&version).min(record.ends));
    if record.forgotten
        || !in_reach
        || !Filing::of(record).opens_to(cx, member)?
        || cx.is_withdrawn(record, &version)?
    {
        return Ok(None);
    }
    for &Tie { subject, .. } in
        record.ties.iter().filter(|tie| tie.first <= version.number && !member.is(Some(tie.subject)))
    {
        if version.seq <= closed_to_members(cx, subject)? {
            return Ok(None);
        }
    }
    for source in cx.flagged_sources(version.tree, version.sourced_at)? {
        if !member.is(Some(source)) && closed_to_members(cx, source)? > 0 {
            return Ok(None);
        }
    }
    let body = version.open(cx)?.filter(|body| cx.policy.opens_to(&member.name, &body.labels));
    Ok(body.map(|body| Seen { record: record.clone(), version, body: Some(body), score: None }))
}

/// The `person` version in force, for the person with these identifiers or for an officer who acts on their request. No
/// purpose, wall or restriction binds them. What nobody has reviewed is given only if it was written for the person.
pub(crate) fn see_for_person(cx: &mut Cx, ids: &[Id], record: &RecordRow, is_reviewed: bool) -> Result<Option<Seen>> {
    let is_theirs = |people: &[Id]| people.iter().any(|id| ids.contains(id));
    let now = cx.now;
    let is_current = |it: &VersionRow| it.kind == Kind::Person && now < record.end_of(it).min(record.ends);
    let Some(version) = in_force(cx, record)?.filter(is_current) else { return Ok(None) };
    let tied = Vec::from_iter(record.ties.iter().filter(|tie| tie.first <= version.number).map(|tie| tie.subject));
    let is_in_reach = match (is_reviewed, record.personal) {
        (true, _) => is_theirs(&tied),
        (false, true) => is_theirs(record.collection.as_slice()),
        (false, false) => {
            is_theirs(&record.people)
                && version.sourced_at.is_none()
                && was_written_for(cx, is_theirs, record, &version)?
        }
    };
    if record.listed.is_none() || !is_in_reach || cx.is_withdrawn(record, &version)? {
        return Ok(None);
    }
    let sources = cx.flagged_sources(version.tree, version.sourced_at)?;
    let is_erased =
        |row: &SubjectRow| row.erased_at_seq >= Some(if sources.contains(&row.id) { 0 } else { version.seq });
    if cx.db.get_many::<SubjectRow>(tied.iter().chain(&sources).map(|id| key![id]))?.iter().any(is_erased) {
        return Ok(None);
    }
    Ok(version.open(cx)?.map(|body| Seen { record: record.clone(), version, body: Some(body), score: None }))
}

/// Whether a version is from a tree whose root was about a person, or from a child that worked for them.
pub(crate) fn was_written_for(
    cx: &mut Cx,
    is_theirs: impl Fn(&[Id]) -> bool,
    record: &RecordRow,
    version: &VersionRow,
) -> Result<bool> {
    let Some(tree) = version.tree.map(|tree| cx.settled_tree(tree)).transpose()?.flatten() else { return Ok(false) };
    // Of a tree from format 1, what was written before anyone else joined it is known to be theirs.
    let is_from_before = tree.root_unknown.is_some() && record.people.len() == 1;
    let works_for = if is_from_before { Some(&record.people) } else { version.written_for.as_ref() };
    Ok(works_for.is_some_and(|people| is_theirs(people)) || tree.known_root_people().is_some_and(is_theirs))
}

fn in_force(cx: &mut Cx, record: &RecordRow) -> Result<Option<VersionRow>> {
    let missing = || Error::damaged("a record's version in force is missing");
    record.in_force.map(|seq| cx.db.get(key![seq])?.ok_or_else(missing)).transpose()
}

impl Reader {
    pub fn calling(cx: &mut Cx, asking: Asking) -> Result<Self> {
        let job = Job::running(cx)?;
        Self::new(cx, job, asking)
    }

    pub fn new(cx: &mut Cx, job: Job, asking: Asking) -> Result<Self> {
        let is_strict = cx.policy.isolation == Some(Isolation::Strict);
        let has_links = !job.tree.aliases.is_empty() || job.tree.people.len() > 1;
        let mut people_of = |named| if has_links { People::with_links(cx, named) } else { Ok(People::unlinked(named)) };
        let lineage = people_of(job.people())?;
        let people =
            if is_strict || job.people() == job.tree.people { lineage.clone() } else { people_of(&job.tree.people)? };
        let mut of_people = match &asking {
            Asking::Of(them) => them.partitions(cx, |size, present| size == present.len())?,
            _ => people.partitions(
                cx,
                |size, present| if is_strict { people.are_among(present) } else { size == present.len() },
            )?,
        };
        of_people.extend(job.row.member.into_iter().chain([people::partition_of(cx, &lineage.named)]));
        let (closed_up_to, collections, has_consented, misplaced) = Default::default();
        Ok(Self {
            job,
            asking,
            is_strict,
            lineage,
            people,
            of_people,
            scopes: OnceCell::new(),
            tenant: cx.tenant.clone(),
            policy: cx.policy.clone(),
            closed_up_to,
            collections,
            has_consented,
            misplaced,
        })
    }

    fn scopes(&self) -> &[(Scope, Id)] {
        self.scopes.get_or_init(|| {
            let agent = self.job.row.agent.as_str();
            let project = self.policy.project_of(agent).map(|project| (Scope::Project, project));
            let names = [(Scope::Agent, agent), (Scope::Tenant, "")].into_iter().chain(project);
            names.map(|(scope, name)| (scope, partition_of_scope(&self.tenant, scope, name))).collect()
        })
    }

    pub fn partitions_of_people(&self) -> impl Iterator<Item = Id> {
        self.of_people.iter().copied()
    }

    /// Those whom a record that it writes is about. A subject whom a child names does not change a thread's people.
    pub fn people_of_write(&self, is_state: bool) -> &People {
        if is_state { &self.lineage } else { &self.people }
    }

    /// Whether each of a new record's people is given it without the others.
    pub fn writes_for_each(&self) -> bool {
        self.is_strict
    }

    /// People are kept apart: whether the job is given a version without asking. What a member wrote goes by its
    /// collection alone.
    fn is_given(&self, record: &RecordRow, version: &VersionRow) -> bool {
        let is_state = record.listed.is_none() && record.listed_in_namespace.is_some();
        if version.kind == Kind::Work || record.is_by_member() {
            true
        } else if version.sourced_at.is_some() {
            self.people_of_write(is_state).are_exactly(version.writer_people.as_ref().unwrap_or(&record.people))
        } else if !self.is_strict {
            self.people.include(&record.people) || (is_state && self.lineage.include(&record.people))
        } else if record.for_each.is_some() {
            self.people.are_among(&record.people)
        } else {
            self.people.are_exactly(&record.people)
        }
    }

    fn is_asked_for(&self, record: &RecordRow, version: &VersionRow) -> bool {
        match &self.asking {
            Asking::Anyone => true,
            Asking::ById if !self.is_strict && version.sourced_at.is_none() => true,
            Asking::Unasked | Asking::ById => self.is_given(record, version),
            Asking::Thread => self.is_given(record, version) && (version.kind == Kind::Work || self.may_change(record)),
            Asking::Of(them) => {
                version.kind == Kind::Person
                    && them.are_exactly(version.writer_people.as_ref().unwrap_or(&record.people))
            }
        }
    }

    /// Whether it may write, renew or forget a record that it sees, as far as the record's people go.
    pub fn may_change(&self, record: &RecordRow) -> bool {
        !self.is_strict || matches!(self.asking, Asking::Anyone) || self.people.are_exactly(&record.people)
    }

    /// Whether clearing a namespace takes this record. Seeing an earlier `work` version of another's does not count.
    pub fn may_clear(&self, record: &RecordRow) -> bool {
        let is_theirs = |people: &People| people.include(&record.people);
        self.may_change(record)
            && (record.kind == Kind::Work
                || record.is_by_member()
                || is_theirs(&self.people)
                || is_theirs(&self.lineage))
    }

    /// What the tree writes after reading these is made from their sources, and from those whom it had to ask for.
    pub fn sources_of(&self, seen: &[Seen]) -> Sources {
        let mut sources = Sources::default();
        for Seen { record, version, .. } in seen.iter().filter(|seen| seen.body.is_some()) {
            sources.pass_on(version.tree, version.sourced_at);
            if self.is_strict && !self.is_given(record, version) {
                // A version that is seen despite a deferred erasure was written after it, and is not that subject's.
                let is_open = |subject: &Id| self.closed_up_to.get(subject).is_none_or(|up_to| *up_to == 0);
                let tied = record.ties.iter().filter(|tie| tie.first <= version.number).map(|tie| tie.subject);
                tied.filter(is_open)
                    .for_each(|subject| sources.subjects.entry(subject).or_default().extend(record.purpose.clone()));
            }
        }
        sources
    }

    /// Those of a version's people whom it may be told of, each by the identifier that the job knows.
    pub fn may_name(&self, record: &RecordRow, version: &VersionRow) -> Vec<Id> {
        let named = |&person: &Id| match &self.asking {
            Asking::Anyone => self.people.as_named(person).or(Some(person)),
            Asking::Of(them) => them.as_named(person),
            _ => self.people.as_named(person),
        };
        record
            .people
            .iter()
            .filter(|_| version.kind == Kind::Person && version.body.is_some())
            .filter_map(named)
            .collect()
    }

    /// Whether a subject's restriction, objection or erasure closes their data to this job.
    pub fn is_closed(&mut self, cx: &mut Cx, subject: Id) -> Result<bool> {
        Ok(self.closed_up_to(cx, subject)? > 0)
    }

    pub fn partition_of_scope(&self, scope: Scope) -> Result<Id> {
        let found = self.scopes().iter().find(|(known, _)| *known == scope).map(|(_, partition)| *partition);
        found.ok_or_else(in_no_project)
    }

    /// Every partition that can hold a record that is the job's own.
    pub fn partitions(&self) -> impl Iterator<Item = Id> {
        self.partitions_of_people().chain(self.partitions_of_work().filter(|_| !matches!(self.asking, Asking::Of(_))))
    }

    /// No `person` version is in force on these.
    pub fn partitions_of_work(&self) -> impl Iterator<Item = Id> {
        self.scopes().iter().map(|(_, partition)| *partition)
    }

    pub fn see(&mut self, cx: &mut Cx, record: RecordRow, version: VersionRow) -> Result<Option<Seen>> {
        let has_ended = version.kind == Kind::Person && record.end_of(&version).min(record.ends) <= cx.now;
        if has_ended || version.seq <= self.hidden_up_to(cx, &record, &version)? {
            return Ok(None);
        }
        let body = version.open(cx)?;
        if self.withholds_any(cx, body.iter().flat_map(|body| &body.labels))? {
            return Ok(None);
        }
        Ok(Some(Seen { record, version, body, score: None }))
    }

    /// The same check for all versions that differ from this one only in their content, their times and their `seq`.
    /// Gives the newest `seq` at which one is hidden, even if it has not ended.
    pub fn class_hidden_up_to(
        &mut self,
        cx: &mut Cx,
        record: &RecordRow,
        version: &VersionRow,
        labels: &Labels,
    ) -> Result<i64> {
        // An index can be a moment ahead of the snapshot, and so know of a subject whom that does not.
        if record.ties.iter().any(|tie| self.is_new(tie.subject)) || self.withholds_any(cx, labels)? {
            return Ok(i64::MAX);
        }
        self.hidden_up_to(cx, record, version)
    }

    /// An erasure hides what was written up to some `seq`. Anything else hides all, or nothing.
    fn hidden_up_to(&mut self, cx: &mut Cx, record: &RecordRow, version: &VersionRow) -> Result<i64> {
        let in_reach = match version.kind {
            Kind::Work => self.scopes().iter().any(|(_, partition)| Some(*partition) == version.scope),
            Kind::Person => record.is_by_member() || self.has_grant(&cx.policy, record, version.agent.as_deref()),
        };
        if record.forgotten || !in_reach || !self.is_asked_for(record, version) || !self.reads_collection(cx, record)? {
            return Ok(i64::MAX);
        }
        if self.lacks_consent(cx, &record.people)? {
            return Ok(i64::MAX);
        }
        let mut hidden = if version.body.is_some() { cx.withdrawn_up_to(record, version)? } else { 0 };
        for tie in record.ties.iter().filter(|tie| tie.first <= version.number && version.body.is_some()) {
            hidden = hidden.max(self.closed_up_to(cx, tie.subject)?);
        }
        for source in cx.flagged_sources(version.tree, version.sourced_at)? {
            if self.is_closed(cx, source)? {
                return Ok(i64::MAX);
            }
        }
        Ok(hidden)
    }

    /// Whether the job's purpose requires a consent that one of these has not given. Its own people have passed admission.
    pub fn lacks_consent(&mut self, cx: &mut Cx, people: &[Id]) -> Result<bool> {
        let (tree, rules) = (&self.job.tree, cx.tenant.admission.clone());
        let is_required = rules.requiring_consent(&self.job.row.agent, tree.purpose.as_deref()).next().is_some();
        let is_another = |person: &&Id| !tree.people.contains(person) && !tree.aliases.contains(person);
        for &person in people.iter().filter(|_| is_required).filter(is_another) {
            if let Entry::Vacant(unknown) = self.has_consented.entry(person) {
                let hashes = Vec::from_iter(cx.db.get::<SubjectRow>(key![person])?.map(|row| row.hash));
                unknown.insert(
                    rules.decide_consent(&mut cx.db, &self.job.row.agent, tree.purpose.as_deref(), &[hashes])?.is_ok(),
                );
            }
            if !self.has_consented[&person] {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn withholds_any<'l>(&self, cx: &mut Cx, labels: impl IntoIterator<Item = &'l String>) -> Result<bool> {
        labels.into_iter().try_fold(false, |withholds, label| Ok(withholds || self.is_withheld(cx, label)?))
    }

    pub fn see_in_force(&mut self, cx: &mut Cx, record: RecordRow) -> Result<Option<Seen>> {
        in_force(cx, &record)?.map_or(Ok(None), |version| self.see(cx, record, version))
    }

    /// Whether it may have a message of its conversation, which came from a turn with these other subjects.
    pub fn may_read_message(&mut self, cx: &mut Cx, subjects: &[Id], labels: &[String]) -> Result<bool> {
        let mut is_open = true;
        for &subject in subjects {
            is_open &= self.closed_up_to(cx, subject)? == 0;
        }
        Ok(is_open && !self.withholds_any(cx, labels)?)
    }

    fn reads_collection(&mut self, cx: &mut Cx, record: &RecordRow) -> Result<bool> {
        let Some(collection) = record.collection else { return Ok(true) };
        if record.personal {
            return Ok(self.job.row.member == Some(collection));
        }
        let Entry::Vacant(unknown) = self.collections.entry(collection) else {
            return Ok(self.collections[&collection]);
        };
        let member = Member::behind(cx, &self.job.row)?;
        Ok(*unknown.insert(member.map_or(Ok(false), |member| Filing::of(record).opens_to(cx, &member))?))
    }

    /// Whether the reader's purpose and agent reach a `person` record, and what `writer` added to it.
    pub fn has_grant(&self, policy: &Policy, record: &RecordRow, writer: Option<&str>) -> bool {
        let (agent, own_purpose) = (&self.job.row.agent, self.job.tree.purpose.as_ref());
        // What was imported without a purpose needs no grant, and only jobs without one read it.
        let Some(purpose) = &record.purpose else { return own_purpose.is_none() && *agent == record.agent };
        let may_read =
            |own: &String| own == purpose || policy.purposes.get(own).is_some_and(|it| it.reads.contains(purpose));
        let Some(grant) = policy.live_grant(&record.agent, purpose) else { return false };
        let is_shared = |audience: &Audience| match audience {
            Audience::Agent(name) => name == agent,
            Audience::Project(name) => policy.project_of(agent) == Some(name),
            Audience::Tenant => true,
        };
        own_purpose.is_some_and(may_read)
            && (*agent == record.agent || grant.share.iter().any(is_shared))
            && writer.is_none_or(|writer| writer == record.agent || policy.live_grant(writer, purpose).is_some())
    }

    /// Each of these records has a version in force, which this gives with it.
    pub fn in_force(
        &mut self,
        cx: &mut Cx,
        records: Vec<RecordRow>,
    ) -> Result<impl Iterator<Item = (RecordRow, VersionRow)> + use<>> {
        let versions = cx.db.versions_to_list(&Vec::from_iter(records.iter().filter_map(|record| record.in_force)))?;
        if versions.len() != records.len() {
            return Err(Error::damaged("a record's version in force is missing"));
        }
        self.look_ahead(cx, &records, &versions)?;
        Ok(records.into_iter().zip(versions))
    }

    /// Fetches at once what [`Self::see`] would fetch for each of these in turn. It decides nothing.
    fn look_ahead(&mut self, cx: &mut Cx, records: &[RecordRow], versions: &[VersionRow]) -> Result<()> {
        let needs_more = |record: &RecordRow, version: &VersionRow| {
            record.ties.iter().any(|tie| self.is_new(tie.subject))
                || version.tree.is_some_and(|tree| !cx.keys.contains_key(&tree))
        };
        let is_likely = |(record, version): &(&RecordRow, &VersionRow)| {
            needs_more(record, version)
                && self.is_asked_for(record, version)
                && (record.kind == Kind::Work || self.has_grant(&cx.policy, record, None))
        };
        let likely: Vec<_> = records.iter().zip(versions).filter(is_likely).collect();
        self.meet(cx, likely.iter().flat_map(|(record, _)| &record.ties).map(|tie| tie.subject))?;
        cx.load_keys(likely.iter().filter_map(|(_, version)| version.tree))
    }

    /// A restriction or objection closes everything of a subject's; an erasure closes what was written before it.
    fn closed_up_to(&mut self, cx: &mut Cx, subject: Id) -> Result<i64> {
        // Any of these would have cancelled a job about the subject.
        if self.job.tree.about().any(|own| own == subject) {
            return Ok(0);
        }
        self.meet(cx, [subject])?;
        self.closed_up_to.get(&subject).copied().ok_or_else(|| Error::damaged("a record is tied to nobody"))
    }

    /// Whether it is neither one of the job's own subjects nor one that it has met.
    fn is_new(&self, subject: Id) -> bool {
        self.job.tree.about().all(|own| own != subject) && !self.closed_up_to.contains_key(&subject)
    }

    pub fn meet(&mut self, cx: &mut Cx, subjects: impl IntoIterator<Item = Id>) -> Result<()> {
        let (tree, agent) = (&self.job.tree, &self.job.row.agent);
        let new: BTreeSet<Id> = subjects.into_iter().filter(|subject| self.is_new(*subject)).collect();
        if new.is_empty() {
            return Ok(());
        }
        let rows = cx.db.get_many::<SubjectRow>(new.iter().map(|subject| key![subject]))?;
        let restrictions = cx.db.each_of(rows.iter().map(|row| Query::under(key![row.hash])))?;
        cx.parts_of(new)?;
        for (row, blocks) in rows.iter().zip(restrictions.into_iter().map(blocks_in)) {
            let is_blocked = !blocks.is_empty()
                && cx.tenant.admission.decide(agent, tree.purpose.as_deref(), true, blocks.iter()).is_err();
            self.closed_up_to.insert(row.id, row.erased_at_seq.unwrap_or(if is_blocked { i64::MAX } else { 0 }));
        }
        Ok(())
    }

    fn is_withheld(&self, cx: &mut Cx, label: &str) -> Result<bool> {
        let (all, job) = (cx.policy.clone(), &self.job.row);
        let Some(policy) = all.labels.get(label) else { return Ok(false) };
        let Some(wall) = &policy.wall else { return Ok(policy.withhold_from.contains(&job.agent)) };
        let member = cx.db.get_many::<SubjectRow>(job.member.map(|id| key![id]))?.pop();
        let member_is_inside = job.member.is_none()
            || member.is_some_and(|member| wall.members.iter().any(|named| cx.hash_of_member(named) == member.hash));
        Ok(policy.withhold_from.contains(&job.agent) || !wall.agents.contains(&job.agent) || !member_is_inside)
    }
}
