//! Writing a version: which record it continues, and whether the job may.

use serde_json::{Value, json};

use super::{
    STATE_LABEL, Written, check_embedding, hash_key, hash_namespace, lifespan,
    people::{self, People},
    removal,
    visibility::{Asking, Reader, Seen},
};
use crate::{
    Cx, Ends, Error, Id, Lookup, Result, Time,
    access::Filing,
    jobs::labels,
    key, limits, request,
    schema::{
        acts::Amendment,
        identifier::{Subject, SubjectKind},
        jobs::Job,
        memory::{Body, Kind, RecordRow, Scope, State, VersionId, VersionRow},
        policy::{Policy, clean_label},
    },
    subjects::sources::Sources,
    transaction::audit::NewEntry,
};

request! {
    /// Writes a version. With a key or an id it continues that record; with neither it makes a new one.
    Write {}
    optional {
        /// What to remember, in words. Unless it retires the record, a write needs this or `data`.
        text: String,
        /// A name to read it by. A later write with the same key continues the record.
        key: String,
        /// The record to continue, in place of a key and namespace.
        id: Id,
        /// Any JSON, whose fields a filter can compare.
        data: Value,
        /// A free word; `note` unless given.
        r#type: String,
        /// Whatever a job about a person writes is `person`, whatever this says.
        kind: Kind,
        /// `accepted` unless given.
        state: State,
        /// A period or a time; the tenant's default unless given.
        ends: Ends,
        /// Who reads a `work` record. A new one is its agent's alone unless this is given.
        scope: Scope,
        /// A vector of the host's making, for recall to compare.
        embedding: Vec<f32>,
        /// The number that this version must follow; 0 for a new record.
        expect_version: u32,
        /// A collection that the job's member may read. Unless given, it is the member's own if the job is about
        /// them, else the tenant's default.
        collection: Id,
    }
    lists {
        /// A path of labels to file it under.
        namespace: String,
        /// It carries these besides those that the job has gathered.
        labels: String,
        /// For a version with several parts to match, in place of `embedding`. Recall takes the nearest.
        embeddings: Vec<f32>,
    }
    lists {
        /// Other people whom it names. Erasing or restricting one of them reaches this version and the record's later
        /// ones. It stays the memory of the job's own people, and is of kind `person`.
        mentions: Subject,
    }
    default {
        /// A job about nobody vouches that this names nobody, as a count does. It is then `work`, whatever was read.
        anonymous: bool,
        /// With an id, change a record of people who are not the job's own.
        anyone: bool,
    }
    optional {
        /// Give false to keep this version from the store's embedder, also when it is corrected or records are embedded again.
        embed: bool,
    }
}

request! {
    /// Makes several writes in order, in one commit: all of them, or none.
    WriteMany {}
    lists {
        /// At most 10,000.
        writes: Write,
    }
}

impl<T: AsRef<str>> From<T> for Write {
    fn from(text: T) -> Self {
        Self::new().text(text.as_ref())
    }
}

request! {
    /// Whether a write by this job would be accepted.
    CanWrite {}
    optional {
        /// Give `person` to ask about such a record from a job that is about nobody.
        kind: Kind,
    }
}

/// What an import adds to a write.
pub(super) struct Imported {
    pub hash: Lookup,
    pub created_at: Time,
    pub dated: Time,
    pub default_end: Option<Time>,
}

pub(super) fn check_grant(policy: &Policy, agent: &str, purpose: Option<&str>) -> Result<()> {
    let why = match purpose {
        Some(purpose) if policy.live_grant(agent, purpose).is_some() => return Ok(()),
        Some(purpose) if !policy.agents.get(agent).is_some_and(|agent| agent.purposes.contains(purpose)) => {
            format!("`{agent}` does not declare the purpose `{purpose}`. Add it to the agent's definition, then run")
        }
        Some(purpose) if !policy.has_listed_basis(purpose) => {
            format!("the purpose `{purpose}` has no basis on the tenant's list. Give it one, then run")
        }
        Some(purpose) => format!("it is not turned on for `{agent}` and the purpose `{purpose}`. An admin can run"),
        None => "this job names no purpose. Start it with one, for which an admin has run".to_owned(),
    };
    let command = format!("keepfor memory person {agent} --purpose {} --reason \"why\"", purpose.unwrap_or("PURPOSE"));
    Err(Error::refused("person_memory_off", format!("memory about people is off: {why}: {command}")))
}

pub(crate) fn can_write(cx: &mut Cx, request: CanWrite) -> Result<bool> {
    let job = match Job::running(cx) {
        Err(error) if error.kind() == crate::ErrorKind::Refused => return Ok(false),
        job => job?,
    };
    let is_about_people = !Reader::new(cx, job.clone(), Asking::Unasked)?.people.is_nobody();
    let is_person = is_about_people || job.tree.sourced_at.is_some() || request.kind == Some(Kind::Person);
    Ok(job.position().is_ok()
        && (!is_person || check_grant(&cx.policy, &job.row.agent, job.tree.purpose.as_deref()).is_ok()))
}

fn not_found() -> Error {
    Error::not_found("record_not_found", "there is no such record that this job may read")
}

/// The newest version of a record that the job may see.
pub(super) fn newest_seen(cx: &mut Cx, reader: &mut Reader, id: Id) -> Result<Seen> {
    let record = cx.db.get::<RecordRow>(key![id])?.filter(|record| !record.forgotten).ok_or_else(not_found)?;
    let mut before = None;
    loop {
        let version = cx.db.first(record.versions().reverse().after(before))?.ok_or_else(not_found)?;
        before = Some(key![version.number]);
        if let Some(seen) = reader.see(cx, record.clone(), version)? {
            return Ok(seen);
        }
    }
}

fn not_own(why: &str) -> Error {
    Error::refused("not_own_record", why)
}

/// The same, of a record that the job may change.
pub(super) fn changeable(cx: &mut Cx, reader: &mut Reader, id: Id) -> Result<Seen> {
    let seen = newest_seen(cx, reader, id)?;
    let record = &seen.record;
    if record.is_by_member() {
        return Err(Error::refused("written_by_member", "a member wrote this record, so no job changes it"));
    }
    if !reader.may_change(record) {
        return Err(not_own(
            "a job changes only the records of exactly its own people; write a new one, or pass `anyone`",
        ));
    }
    if record.kind == Kind::Person {
        if record.purpose != reader.job.tree.purpose {
            let why = "this record was written for another purpose; only a job for exactly that one changes it";
            return Err(Error::refused("purpose_mismatch", why));
        }
        // Seeing an earlier `work` version gives no say over the `person` ones.
        if !reader.has_grant(&cx.policy, record, None) {
            check_grant(&cx.policy, &reader.job.row.agent, record.purpose.as_deref())?;
            return Err(not_found());
        }
    }
    Ok(seen)
}

/// What follows for one write from the job that makes it.
struct Writer {
    people: People,
    vouches: bool,
    sourced_at: Option<i64>,
    /// Neither its people nor its sources make what it writes `person`.
    may_continue_work: bool,
}

impl Writer {
    fn of(reader: &Reader, request: &Write, body: &Body) -> Result<Self> {
        let (vouches, is_about_nobody) = (request.anonymous, reader.people.is_nobody());
        if vouches && (!is_about_nobody || !request.mentions.is_empty() || request.kind == Some(Kind::Person)) {
            return Err(Error::invalid(
                "only a job about nobody can write `anonymous`, and then with no `mentions` and not as `person`",
            ));
        }
        let people = reader.people_of_write(body.namespace.first().is_some_and(|label| label == STATE_LABEL)).clone();
        let sourced_at = if vouches { None } else { reader.job.position()? };
        Ok(Self { people, vouches, sourced_at, may_continue_work: is_about_nobody && sourced_at.is_none() })
    }
}

/// The record with this key and the job's collection, people, agent and purpose. `person` wins over `work`, then the latest.
fn continued(
    cx: &mut Cx,
    reader: &Reader,
    namespace: &Vec<u8>,
    key: Lookup,
    filing: Filing,
    writer: &Writer,
) -> Result<Option<RecordRow>> {
    let Job { row: job, tree } = &reader.job;
    let mut records = RecordRow::with_key(cx, reader.partitions(), namespace, key)?;
    records.retain(|record| Filing::of(record) == filing);
    records.sort_by_key(|record| std::cmp::Reverse((record.kind, record.in_force, record.id)));
    for record in records.into_iter().filter(|record| !record.forgotten && record.agent == job.agent) {
        let is_same = match record.kind {
            Kind::Work => writer.may_continue_work,
            // One that has ended is as good as swept.
            Kind::Person => {
                !writer.vouches
                    && record.purpose == tree.purpose
                    && cx.now < record.ends
                    && writer.people.are_exactly(&record.people)
            }
        };
        if is_same && !cx.is_only_kept(&record)? {
            return Ok(Some(record));
        }
    }
    Ok(None)
}

pub(super) fn body_of(request: &mut Write) -> Result<Body> {
    if request.text.is_none() && request.data.is_none() && request.state != Some(State::Retired) {
        return Err(Error::invalid("a write needs text or data"));
    }
    limits::size("the text", request.text.as_ref().map_or(0, String::len), limits::TEXT)?;
    limits::count("labels", request.labels.len(), limits::LABELS)?;
    request.embeddings.extend(request.embedding.take());
    limits::count("embeddings", request.embeddings.len(), limits::EMBEDDINGS)?;
    request.embeddings.iter().try_for_each(|embedding| check_embedding(embedding))?;
    let r#type = request.r#type.take().unwrap_or_else(|| "note".to_owned());
    limits::name("a record's type", &r#type)?;
    Ok(Body {
        text: request.text.take(),
        data: request.data.as_ref().map(|data| limits::json("the data", data)).transpose()?,
        r#type,
        labels: request.labels.iter().map(|label| clean_label(label)).collect::<Result<_>>()?,
        namespace: std::mem::take(&mut request.namespace),
        key: request.key.take(),
        embeddings: std::mem::take(&mut request.embeddings),
        ..Body::default()
    })
}

pub(crate) fn write(cx: &mut Cx, request: Write) -> Result<Written> {
    let mut reader = Reader::calling(cx, Asking::Unasked)?;
    append(cx, &mut reader, request)
}

pub(crate) fn write_many(cx: &mut Cx, request: WriteMany) -> Result<Vec<Written>> {
    limits::count("writes in one call", request.writes.len(), limits::WRITES)?;
    let mut reader = Reader::calling(cx, Asking::Unasked)?;
    request.writes.into_iter().map(|write| append(cx, &mut reader, write)).collect()
}

pub(super) struct Checked {
    body: Body,
    namespace: Vec<u8>,
    key_hash: Option<Lookup>,
}

/// The checks that need no job.
pub(super) fn check(cx: &mut Cx, request: &mut Write) -> Result<Checked> {
    let body = body_of(request)?;
    let namespace = hash_namespace(cx, &body.namespace)?;
    let key_hash = body.key.as_deref().map(|key| hash_key(cx, key)).transpose()?;
    limits::count("mentions", request.mentions.len(), limits::SUBJECTS)?;
    if request.mentions.iter().any(|subject| subject.kind == SubjectKind::Agent) {
        return Err(Error::invalid("`mentions` names people, orgs or workspaces"));
    }
    Ok(Checked { body, namespace, key_hash })
}

/// An import's own default gives way to the tenant's for `work` records.
pub(super) fn end_of(cx: &Cx, request: &Write, kind: Kind, default_end: Option<Time>) -> Result<Time> {
    let default_end = default_end.filter(|_| request.ends.is_none() && lifespan::own_default(cx, kind).is_none());
    default_end.map_or_else(|| lifespan::resolve(cx, request.ends, kind), Ok)
}

/// A write whose record has been looked for.
pub(super) struct Placed {
    request: Write,
    checked: Checked,
    writer: Writer,
    filing: Filing,
    pub existing: Option<RecordRow>,
}

fn append(cx: &mut Cx, reader: &mut Reader, request: Write) -> Result<Written> {
    let placed = place(cx, reader, request)?;
    store(cx, reader, placed, None)
}

pub(super) fn place(cx: &mut Cx, reader: &mut Reader, mut request: Write) -> Result<Placed> {
    let Checked { mut body, namespace, key_hash } = check(cx, &mut request)?;
    let mut writer = Writer::of(reader, &request, &body)?;
    let is_about_member = reader.job.row.member.is_some_and(|member| writer.people.contain(member));
    let filing = Filing::for_job(cx, &reader.job, request.collection, is_about_member)?;
    reader.asking = Asking::by_id(request.anyone);
    let existing = match (request.id, key_hash) {
        (Some(_), _) if key_hash.is_some() || !namespace.is_empty() => {
            return Err(Error::invalid("give an id, or a key and namespace, but not both; a record keeps its key"));
        }
        (Some(id), _) => {
            let seen = changeable(cx, reader, id)?;
            match seen.record.kind {
                Kind::Work if writer.sourced_at.is_some() => {
                    return Err(not_own(
                        "this job has read people's memory, so it changes a `work` record only if it passes `anonymous`",
                    ));
                }
                Kind::Person if writer.vouches => {
                    return Err(Error::invalid("a `person` record cannot take an `anonymous` version"));
                }
                _ => {}
            }
            if request.collection.is_some() && Filing::of(&seen.record) != filing {
                return Err(Error::invalid("this record is in another collection, and a record keeps its collection"));
            }
            let named = match seen.body {
                Some(body) => Some((seen.version, body)),
                None => name_of(cx, reader, &seen.record)?,
            };
            if let Some((version, named)) = named.filter(|(_, it)| it.key.is_some() || !it.namespace.is_empty()) {
                // A key may itself be made from someone's data, so taking it over is a read.
                let mut sources = Sources::default();
                sources.pass_on(version.tree, version.sourced_at);
                sources.add_to(cx, &mut reader.job.tree)?;
                writer = Writer::of(reader, &request, &body)?;
                (body.namespace, body.key) = (named.namespace, named.key);
            }
            Some(seen.record)
        }
        (None, Some(key)) => continued(cx, reader, &namespace, key, filing, &writer)?,
        (None, None) => None,
    };
    Ok(Placed { request, checked: Checked { body, namespace, key_hash }, writer, filing, existing })
}

/// Nothing is stored until every check has passed, so an import can go on after a bad item.
pub(super) fn store(cx: &mut Cx, reader: &Reader, placed: Placed, import: Option<Imported>) -> Result<Written> {
    let Placed { request, checked: Checked { mut body, namespace, key_hash }, writer, filing, existing } = placed;

    let Job { row: job, tree } = &reader.job;
    let was_person = existing.as_ref().is_some_and(|record| record.kind == Kind::Person);
    let is_person =
        was_person || !writer.may_continue_work || !request.mentions.is_empty() || request.kind == Some(Kind::Person);
    let kind = if is_person { Kind::Person } else { Kind::Work };
    let ends = end_of(cx, &request, kind, import.as_ref().and_then(|import| import.default_end))?;
    if is_person && (import.is_none() || tree.purpose.is_some()) {
        check_grant(&cx.policy, &job.agent, tree.purpose.as_deref())?;
    }
    let last = existing.as_ref().map_or(0, |record| record.last_number);
    if request.expect_version.is_some_and(|expected| expected != last) {
        let why = format!("the record's last version is {last}, not the one expected; read it again, then write");
        return Err(Error::conflict("version_conflict", why));
    }
    let scope = match (&existing, request.scope) {
        _ if is_person => None,
        (Some(record), None) => Some(record.partition),
        (_, scope) => Some(reader.partition_of_scope(scope.unwrap_or(Scope::Agent))?),
    };

    let dated = import.as_ref().map_or(cx.now, |import| import.dated);
    let is_named = key_hash.is_some() || !namespace.is_empty();
    let mut record = match &existing {
        Some(record) => record.clone(),
        None => RecordRow {
            id: cx.new_id()?,
            partition: Id::default(),
            namespace: is_named.then_some(namespace),
            key_hash: is_named.then(|| key_hash.unwrap_or_default()),
            in_force: None,
            kind: Kind::Work,
            agent: job.agent.clone(),
            purpose: None,
            people: Vec::new(),
            ties: Vec::new(),
            last_number: 0,
            created_at: import.as_ref().map_or(dated, |import| import.created_at),
            ends,
            forgotten: false,
            collection: filing.collection,
            personal: filing.personal,
            listed: None,
            listed_in_namespace: None,
            ended_through: None,
            for_each: None,
            has_references: None,
            corrected_through: None,
            work_ties: None,
        },
    };
    if was_person {
        lifespan::move_end(cx, &mut record, ends, true)?;
    } else if is_person {
        (record.kind, record.agent) = (Kind::Person, job.agent.clone());
        (record.purpose, record.people) = (tree.purpose.clone(), writer.people.named.clone());
        record.for_each = reader.writes_for_each().then_some(true);
    }
    let (number, state) = (last + 1, request.state.unwrap_or(State::Accepted));
    let mentioned =
        request.mentions.iter().map(|subject| Ok(cx.subject_for(subject)?.id)).collect::<Result<Vec<_>>>()?;
    let entry = NewEntry::new("memory.write").job(job).versions([VersionId { record: record.id, number }]);
    let seq = cx.audit(if writer.vouches { entry.detail(json!({"anonymous": true})) } else { entry })?;
    if state == State::Retired && record.in_force.is_some() {
        cx.amend(Amendment::Supersede { record: record.id, number, at: cx.now })?;
    }
    if state != State::Proposed || existing.is_none() {
        record.in_force = (state == State::Accepted).then_some(seq);
        record.partition = scope.map_or_else(|| people::open_partition(cx, &record.people), Ok)?;
    }
    (record.last_number, record.ends) = (number, ends);
    record.relist(cx)?;
    for subject in tree.about().chain(mentioned.iter().copied()) {
        record.tie(cx, subject, number);
    }
    for &person in tree.people.iter().filter(|_| !is_person) {
        record.tie_work(person, tree.purpose.as_deref(), number);
    }
    if !request.mentions.is_empty() {
        limits::count("subjects that one record names", record.ties.len(), 2 * limits::SUBJECTS)?;
    }

    body.labels.extend(labels::of(cx, &reader.job)?);
    body.plugin = cx.policy.agents.get(&job.agent).and_then(|agent| agent.plugin.clone()).map(|(name, _)| name);
    (body.job, body.dated) = (job.id.0, dated.unix_micros());
    let mut version = VersionRow {
        seq,
        record: record.id,
        number,
        kind: record.kind,
        state,
        scope,
        written_at: cx.now,
        ends,
        due: None,
        tree: Some(tree.id),
        agent: Some(job.agent.clone()),
        import_hash: import.map(|import| import.hash),
        body: None,
        sourced_at: writer.sourced_at,
        writer_people: Some(writer.people.named)
            .filter(|people| writer.sourced_at.is_some() && *people != record.people),
        written_for: job.works_for(),
        unembedded: (request.embed == Some(false)).then_some(true),
        mentions: Some(mentioned).filter(|mentioned| !mentioned.is_empty()),
    };
    version.due = removal::goes_at(&cx.policy, &record, &version);
    version.seal(cx, tree.id, &body)?;
    cx.db.put(&version);
    let written = Written { id: record.id, version: number, kind: record.kind, ends: ends.unless_never() };
    match existing {
        Some(mut stored) => cx.db.update(&mut stored, |stored| *stored = record),
        None => cx.db.put(&record),
    }
    Ok(written)
}

/// A version that still has the record's namespace and key, after newer ones were emptied.
fn name_of(cx: &mut Cx, reader: &mut Reader, record: &RecordRow) -> Result<Option<(VersionRow, Body)>> {
    for version in cx.db.rows(record.versions())? {
        if let Some(Seen { version, body: Some(body), .. }) = reader.see(cx, record.clone(), version)? {
            return Ok(Some((version, body)));
        }
    }
    Ok(None)
}
