//! Writing a version: which record it continues, and whether the job may.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{
    Written, check_embedding, hash_key, hash_namespace, lifespan, removal,
    visibility::{Reader, Seen, partition_of_people},
};
use crate::{
    Cx, Ends, Error, Id, Lookup, Result, Time,
    access::Filing,
    jobs::labels,
    key, limits, request,
    schema::{
        jobs::Job,
        memory::{Body, Kind, RecordRow, Scope, State, VersionId, VersionRow},
        policy::{Policy, clean_label},
        subjects::SubjectRow,
    },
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
    let is_person = !job.tree.people.is_empty() || request.kind == Some(Kind::Person);
    Ok(!is_person || check_grant(&cx.policy, &job.row.agent, job.tree.purpose.as_deref()).is_ok())
}

fn not_found() -> Error {
    Error::not_found("record_not_found", "there is no such record that this job may read")
}

/// The newest version that the job may see of a record that it may change.
pub(super) fn changeable(cx: &mut Cx, reader: &mut Reader, id: Id) -> Result<Seen> {
    let record = cx.db.get::<RecordRow>(key![id])?.ok_or_else(not_found)?;
    let mut before = None;
    let seen = loop {
        let version = cx.db.first(record.versions().reverse().after(before))?.ok_or_else(not_found)?;
        before = Some(key![version.number]);
        if let Some(seen) = reader.see(cx, &record, version)? {
            break seen;
        }
    };
    if record.is_by_member() {
        return Err(Error::refused("written_by_member", "a member wrote this record, so no job changes it"));
    }
    if record.kind == Kind::Person {
        if record.purpose != reader.job.tree.purpose {
            let why = "this record was written for another purpose; only a job for exactly that one changes it";
            return Err(Error::refused("purpose_mismatch", why));
        }
        // Seeing an earlier `work` version gives no say over the `person` ones.
        if !reader.has_grant(&cx.policy, &record, None) {
            check_grant(&cx.policy, &reader.job.row.agent, record.purpose.as_deref())?;
            return Err(not_found());
        }
    }
    Ok(seen)
}

fn link_groups(cx: &mut Cx, people: &[Id]) -> Result<BTreeSet<Id>> {
    Ok(cx.db.get_many::<SubjectRow>(people.iter().map(|id| key![id]))?.iter().map(|row| row.link_group).collect())
}

/// The record with this key and the job's collection, people, agent and purpose. `person` wins over `work`, then the latest.
fn continued(
    cx: &mut Cx,
    reader: &Reader,
    namespace: &Vec<u8>,
    key: Lookup,
    filing: Filing,
) -> Result<Option<RecordRow>> {
    let Job { row: job, tree } = &reader.job;
    let mut records = RecordRow::with_key(cx, reader.partitions(), namespace, key)?;
    records.retain(|record| Filing::of(record) == filing);
    records.sort_by_key(|record| std::cmp::Reverse((record.kind, record.in_force, record.id)));
    for record in records.into_iter().filter(|record| !record.forgotten && record.agent == job.agent) {
        let is_same = match record.kind {
            Kind::Work => tree.people.is_empty(),
            // One that has ended is as good as swept.
            Kind::Person if record.purpose != tree.purpose || record.ends <= cx.now => false,
            Kind::Person if record.people == tree.people => true,
            Kind::Person => {
                reader.is_own(&record, Kind::Person)
                    && link_groups(cx, &record.people)? == link_groups(cx, &tree.people)?
            }
        };
        if is_same {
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
    let mut reader = Reader::calling(cx)?;
    append(cx, &mut reader, request, None)
}

pub(crate) fn write_many(cx: &mut Cx, request: WriteMany) -> Result<Vec<Written>> {
    limits::count("writes in one call", request.writes.len(), limits::WRITES)?;
    let mut reader = Reader::calling(cx)?;
    request.writes.into_iter().map(|write| append(cx, &mut reader, write, None)).collect()
}

pub(super) struct Checked {
    body: Body,
    namespace: Vec<u8>,
    key_hash: Option<Lookup>,
    ends: Time,
}

/// The checks that need no job.
pub(super) fn check(cx: &mut Cx, request: &mut Write, default_end: Option<Time>) -> Result<Checked> {
    let body = body_of(request)?;
    let namespace = hash_namespace(cx, &body.namespace)?;
    let key_hash = body.key.as_deref().map(|key| hash_key(cx, key)).transpose()?;
    let ends =
        default_end.filter(|_| request.ends.is_none()).map_or_else(|| lifespan::resolve(cx, request.ends), Ok)?;
    Ok(Checked { body, namespace, key_hash, ends })
}

/// Nothing is stored until every check has passed, so an import can go on after a bad item.
pub(super) fn append(
    cx: &mut Cx,
    reader: &mut Reader,
    mut request: Write,
    import: Option<Imported>,
) -> Result<Written> {
    let default_end = import.as_ref().and_then(|import| import.default_end);
    let Checked { mut body, namespace, key_hash, ends } = check(cx, &mut request, default_end)?;
    let filing = Filing::for_job(cx, &reader.job, request.collection)?;
    let existing = match (request.id, key_hash) {
        (Some(_), _) if key_hash.is_some() || !namespace.is_empty() => {
            return Err(Error::invalid("give an id, or a key and namespace, but not both; a record keeps its key"));
        }
        (Some(id), _) => {
            let seen = changeable(cx, reader, id)?;
            if request.collection.is_some() && Filing::of(&seen.record) != filing {
                return Err(Error::invalid("this record is in another collection, and a record keeps its collection"));
            }
            let named = match seen.body {
                Some(body) => Some(body),
                None => name_of(cx, reader, &seen.record)?,
            };
            (body.namespace, body.key) = named.map(|body| (body.namespace, body.key)).unwrap_or_default();
            Some(seen.record)
        }
        (None, Some(key)) => continued(cx, reader, &namespace, key, filing)?,
        (None, None) => None,
    };

    let Job { row: job, tree } = &reader.job;
    let was_person = existing.as_ref().is_some_and(|record| record.kind == Kind::Person);
    let is_person = was_person || !tree.people.is_empty() || request.kind == Some(Kind::Person);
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
            created_at: dated,
            ends,
            forgotten: false,
            collection: filing.collection,
            personal: filing.personal,
            listed: None,
            listed_in_namespace: None,
            ended_through: None,
        },
    };
    if was_person {
        lifespan::move_end(cx, &mut record, ends, true)?;
    } else if is_person {
        (record.kind, record.agent) = (Kind::Person, job.agent.clone());
        (record.purpose, record.people) = (tree.purpose.clone(), tree.people.clone());
    }
    let (number, state) = (last + 1, request.state.unwrap_or(State::Accepted));
    let seq =
        cx.audit(NewEntry::new("memory.write").job(job).versions(vec![VersionId { record: record.id, number }]))?;
    if state != State::Proposed || existing.is_none() {
        record.in_force = (state == State::Accepted).then_some(seq);
        record.partition = scope.unwrap_or_else(|| partition_of_people(&record.people));
    }
    (record.last_number, record.ends) = (number, ends);
    record.relist(cx)?;
    for subject in tree.about() {
        record.tie(cx, subject, number);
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
    };
    version.due = removal::goes_at(&cx.policy, &record, &version);
    version.seal(cx, tree.id, &body)?;
    cx.db.put(&version);
    let written = Written { id: record.id, version: number, kind: record.kind, ends: Some(ends) };
    match existing {
        Some(mut stored) => cx.db.update(&mut stored, |stored| *stored = record),
        None => cx.db.put(&record),
    }
    Ok(written)
}

/// A version that still has the record's namespace and key, after newer ones were emptied.
fn name_of(cx: &mut Cx, reader: &mut Reader, record: &RecordRow) -> Result<Option<Body>> {
    for version in cx.db.rows(record.versions())? {
        if let Some(body) = reader.see(cx, record, version)?.and_then(|seen| seen.body) {
            return Ok(Some(body));
        }
    }
    Ok(None)
}
