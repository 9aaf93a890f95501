//! Records, and their numbered versions.

pub(crate) mod by_member;
mod filter;
pub mod import;
pub mod lifespan;
pub mod listing;
pub mod namespaces;
pub mod read;
pub mod recall;
pub(crate) mod removal;
pub(crate) mod visibility;
pub mod write;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    Cx, Error, Id, Lookup, Result, Time, answer,
    db::Query,
    jobs::labels::Labels,
    key, limits,
    store::{Stored, table},
    words,
};

words! { Kind { Work = "work", Person = "person" } }
words! { State { Proposed = "proposed", Accepted = "accepted", Retired = "retired" } }
words! {
    /// Who reads a `work` record.
    Scope { Agent = "agent", Project = "project", Tenant = "tenant" }
}

table! {
    RecordRow in Tenant "records" {
        id: Id = MetadataOnly,
        /// Where readers look for it: under its first person, or under the scope of its `work` version in force.
        shelf: Id = LookupKey,
        /// Hashed label by label, so that a prefix is a range. Absent, like the key, if the record has neither.
        namespace: Option<Vec<u8>> = LookupKey,
        key_hash: Option<Lookup> = LookupKey,
        /// The `seq` of the version in force.
        in_force: Option<i64> = MetadataOnly,
        kind: Kind = MetadataOnly,
        /// For a `person` record, these three are those of the job that wrote its first `person` version.
        /// The agent is empty in a record that a member made.
        agent: String = MetadataOnly,
        purpose: Option<String> = MetadataOnly,
        people: Vec<Id> = LookupKey,
        /// Each subject in whose tree a version was written, with the first such version's number.
        ties: Vec<(Id, u32)> = LookupKey,
        last_number: u32 = MetadataOnly,
        created_at: Time = MetadataOnly,
        ends: Time = MetadataOnly,
        forgotten: bool = MetadataOnly,
        /// Absent for the default collection. A member's own has the id of their subject row, and is `personal`.
        collection: Option<Id> = LookupKey,
        personal: bool = MetadataOnly,
    }
    key(id)
    index BY_KEY(shelf, namespace, key_hash)
    index BY_RECENCY(shelf, in_force)
    index BY_COLLECTION(collection)
    register("Whom a piece of memory is about, and hashes of its namespace and key", Contract, Delete)
}

table! {
    RecordTieRow in Tenant "record_subjects" {
        subject: Id = LookupKey,
        record: Id = MetadataOnly,
        first: u32 = MetadataOnly,
    }
    key(subject, record)
    register("Which memory a subject's jobs wrote", Contract, Delete)
}

table! {
    VersionRow in Tenant "versions" {
        /// That of the audit entry of its write.
        seq: i64 = MetadataOnly,
        record: Id = MetadataOnly,
        number: u32 = MetadataOnly,
        kind: Kind = MetadataOnly,
        state: State = MetadataOnly,
        /// The shelf of a `work` version's scope.
        scope: Option<Id> = MetadataOnly,
        written_at: Time = MetadataOnly,
        ends: Time = MetadataOnly,
        /// When the sweep next looks at it.
        due: Option<Time> = MetadataOnly,
        /// The rest is absent in a version that an erasure emptied, and the agent in one that a member wrote.
        tree: Option<Id> = MetadataOnly,
        agent: Option<String> = MetadataOnly,
        import_hash: Option<Lookup> = LookupKey,
        body: Option<Vec<u8>> = Encrypted,
    }
    key(seq)
    index BY_RECORD(record, number)
    index BY_TREE(tree)
    index BY_DUE(due)
    index BY_IMPORT(import_hash)
    register("What agents remember: text, data, labels, embeddings, namespaces and keys", Contract, Delete)
}

/// The sealed part of a version. It is encoded with postcard, so the order of its fields is part of the format.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Body {
    pub text: Option<String>,
    /// As JSON text.
    pub data: Option<String>,
    pub r#type: String,
    pub labels: Labels,
    pub namespace: Vec<String>,
    pub key: Option<String>,
    pub plugin: Option<String>,
    pub job: [u8; 16],
    /// In Unix microseconds: the write, or an imported item's own time.
    pub dated: i64,
    pub embeddings: Vec<Vec<f32>>,
}

answer! {
    private
    /// One version of a record.
    Record {
        id: Id,
        version: u32,
        kind: Kind,
        r#type: Option<String>,
        state: State,
        text: Option<String>,
        data: Value,
        labels: Vec<String>,
        key: Option<String>,
        namespace: Vec<String>,
        /// The agent that wrote this version, with its plugin and job. Absent if a member wrote it.
        author: Option<String>,
        plugin: Option<String>,
        job: Option<Id>,
        /// When the record was made, and when this version was.
        created_at: Time,
        updated_at: Time,
        /// Absent for a member's own memory, unless they gave it an end.
        ends: Option<Time>,
        /// An erasure emptied this version. Only its number and state stay.
        erased: bool,
        /// How well it matches, in a recall.
        score: Option<f64>,
    }
}

answer! { Written { id: Id, version: u32, kind: Kind, ends: Option<Time> } }

impl VersionRow {
    fn place(&self, cx: &Cx) -> crate::keys::Place {
        cx.place(Self::table(), key![self.record, self.number])
    }

    /// `None` if it was emptied. This asks nobody's permission, so only [`visibility`] and exports call it.
    pub fn open(&self, cx: &mut Cx) -> Result<Option<Body>> {
        let Some(sealed) = &self.body else { return Ok(None) };
        let plain = cx.open_at(&self.place(cx), sealed)?.ok_or_else(|| Error::damaged("a version has lost its key"))?;
        postcard::from_bytes(&plain).map(Some).map_err(|_| Error::damaged("a version has an unknown shape"))
    }

    fn seal(&mut self, cx: &mut Cx, tree: Id, body: &Body) -> Result<()> {
        let plain = postcard::to_allocvec(body).map_err(|_| Error::invalid("a version cannot be encoded"))?;
        self.body = Some(cx.seal_at(tree, &self.place(cx), &plain)?);
        Ok(())
    }

    pub fn view(&self, record: &RecordRow, body: Option<Body>) -> Result<Record> {
        let erased = body.is_none();
        let body = body.unwrap_or_default();
        Ok(Record {
            id: record.id,
            version: self.number,
            kind: self.kind,
            r#type: (!erased).then_some(body.r#type),
            state: self.state,
            text: body.text,
            data: parse_data(body.data.as_deref())?,
            labels: body.labels.into_iter().collect(),
            key: body.key,
            namespace: body.namespace,
            author: self.agent.clone(),
            plugin: body.plugin,
            job: self.agent.is_some().then_some(Id(body.job)),
            created_at: record.created_at,
            updated_at: if erased { self.written_at } else { Time::from_unix_micros(body.dated) },
            ends: self.ends.unless_never(),
            erased,
            score: None,
        })
    }
}

fn parse_data(json: Option<&str>) -> Result<Value> {
    json.map_or(Ok(Value::Null), |json| crate::keys::from_json(json.as_bytes()))
}

impl RecordRow {
    pub fn filed_under(collection: Id) -> Query<Self> {
        Query::by(Self::BY_COLLECTION, key![collection])
    }

    fn with_key(cx: &mut Cx, shelves: impl Iterator<Item = Id>, namespace: &Vec<u8>, key: Lookup) -> Result<Vec<Self>> {
        cx.db.rows_of(shelves.map(|shelf| Query::by(Self::BY_KEY, key![shelf, namespace, key])))
    }

    pub fn is_by_member(&self) -> bool {
        self.agent.is_empty()
    }

    pub fn versions(&self) -> Query<VersionRow> {
        Query::by(VersionRow::BY_RECORD, key![self.id])
    }

    /// Ties a subject from this version on, and says whether that is new. The caller stores the record.
    pub(crate) fn tie(&mut self, cx: &mut Cx, subject: Id, first: u32) -> bool {
        match self.ties.iter_mut().find(|tie| tie.0 == subject) {
            Some(tie) if tie.1 <= first => return false,
            Some(tie) => tie.1 = first,
            None => self.ties.push((subject, first)),
        }
        cx.db.put(&RecordTieRow { subject, record: self.id, first });
        true
    }
}

/// Ties a subject to all that a tree has written so far.
pub(crate) fn tie_tree(cx: &mut Cx, tree: Id, subject: Id) -> Result<()> {
    for version in cx.db.rows(Query::<VersionRow>::by(VersionRow::BY_TREE, key![tree]))? {
        if let Some(mut record) = cx.db.get::<RecordRow>(key![version.record])?
            && record.tie(cx, subject, version.number)
        {
            cx.db.put(&record);
        }
    }
    Ok(())
}

fn hash_namespace(cx: &Cx, namespace: &[String]) -> Result<Vec<u8>> {
    limits::count("namespace labels", namespace.len(), limits::NAMESPACE_LABELS)?;
    let mut hashes = Vec::with_capacity(16 * namespace.len());
    for label in namespace {
        limits::size("a namespace label", label.len(), limits::NAME)?;
        // Each hash covers those before it, so the same label in two namespaces does not show.
        let hash = cx.tenant.lookup.lookup("namespace", &[&hashes, label.as_bytes()].concat());
        hashes.extend(hash.0);
    }
    Ok(hashes)
}

fn hash_key(cx: &Cx, key: &str) -> Result<Lookup> {
    limits::size("a key", key.len(), limits::NAME)?;
    Ok(cx.tenant.lookup.lookup("key", key.as_bytes()))
}

fn check_embedding(embedding: &[f32]) -> Result<()> {
    limits::count("embedding dimensions", embedding.len(), limits::DIMENSIONS)?;
    if embedding.is_empty() || !embedding.iter().all(|value| value.is_finite()) {
        return Err(Error::invalid("an embedding is a non-empty list of finite numbers"));
    }
    Ok(())
}
