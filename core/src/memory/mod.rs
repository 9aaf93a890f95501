//! Records, and their numbered versions.

pub mod by_key;
pub(crate) mod by_member;
pub mod by_person;
pub mod context;
pub mod correcting;
pub mod delivery;
pub mod embedding;
mod filter;
pub mod import;
pub mod lifespan;
pub mod listing;
pub mod namespaces;
pub(crate) mod order;
pub(crate) mod people;
pub mod read;
pub mod recall;
pub(crate) mod redating;
pub mod references;
pub(crate) mod removal;
pub mod roster;
pub(crate) mod splitting;
pub mod threads;
pub(crate) mod visibility;
pub mod write;

use serde_json::Value;

use crate::{
    Cx, Error, Id, Lookup, Result, Time, answer, key,
    keys::AssociatedData,
    limits,
    schema::memory::{Body, Kind, RecordRow, State, VersionRow},
    store::{Stored, query::Query},
};

answer! {
    private
    /// One version of a record.
    Record {
        /// The same for all the record's versions.
        id: Id,
        /// This version's number, from 1.
        version: u32,
        /// Whether the rules for memory about people apply to it.
        kind: Kind,
        /// The writer's free word, such as `note`. Absent if it was erased.
        r#type: Option<String>,
        /// Whether it was proposed or accepted, or retires the record.
        state: State,
        /// Absent if it has only `data`, or was erased.
        text: Option<String>,
        /// The JSON that was written with it, or `null`.
        data: Value,
        /// Those that it was given, and those that its job had gathered.
        labels: Vec<String>,
        /// The name that it is read by, if it has one.
        key: Option<String>,
        /// The path of labels that it is filed under.
        namespace: Vec<String>,
        /// The agent that wrote this version. Absent if a member wrote it, or it is a correction.
        author: Option<String>,
        /// The plugin that brought that agent, if one did.
        plugin: Option<String>,
        /// The job that wrote this version. Absent if a member wrote it, or it is a correction.
        job: Option<Id>,
        /// When the record's first version was written.
        created_at: Time,
        /// When this version was written.
        updated_at: Time,
        /// Absent for a member's own memory, unless they gave it an end.
        ends: Option<Time>,
        /// An erasure emptied this version. Only its number and state stay.
        erased: bool,
        /// How well it matches, in a recall.
        score: Option<f64>,
        /// Whom it is about. A job is told only of its own people, unless it asked for others with `of` or `anyone`.
        #[serde(default)]
        subjects: Vec<String>,
        /// What a `person` record is kept for.
        purpose: Option<String>,
    }
}

answer! {
    /// The version that a write made, or that a renewal prolonged.
    Written {
        /// The record's id, which is the same for all its versions.
        id: Id,
        /// The version's number, from 1.
        version: u32,
        /// The kind that it has, which may differ from the one asked for.
        kind: Kind,
        /// Absent for a member's own memory, unless they gave it an end.
        ends: Option<Time>,
    }
}

impl VersionRow {
    fn associated_data(&self, cx: &Cx) -> AssociatedData {
        cx.associated_data(Self::table(), key![self.record, self.number])
    }

    /// `None` if it was emptied. This asks nobody's permission, so only [`visibility`] and exports call it.
    pub fn open(&self, cx: &mut Cx) -> Result<Option<Body>> {
        let Some(sealed) = &self.body else { return Ok(None) };
        let plain = cx
            .open_at(&self.associated_data(cx), sealed)?
            .ok_or_else(|| Error::damaged("a version has lost its key"))?;
        postcard::from_bytes(&plain).map(Some).map_err(|_| Error::damaged("a version has an unknown shape"))
    }

    fn seal(&mut self, cx: &mut Cx, tree: Id, body: &Body) -> Result<()> {
        let plain = postcard::to_allocvec(body).map_err(|_| Error::invalid("a version cannot be encoded"))?;
        self.body = Some(cx.seal_at(tree, &self.associated_data(cx), &plain)?);
        Ok(())
    }

    pub fn view(&self, record: &RecordRow, body: Option<Body>) -> Result<Record> {
        let (erased, author) = (body.is_none(), self.agent.clone().filter(|_| !record.is_correction(self)));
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
            author: author.clone(),
            plugin: body.plugin,
            job: author.is_some().then_some(Id(body.job)),
            created_at: record.created_at,
            updated_at: if erased { self.written_at } else { Time::from_unix_micros(body.dated) },
            ends: self.ends.unless_never(),
            erased,
            score: None,
            subjects: Vec::new(),
            purpose: record.purpose.clone().filter(|_| self.kind == Kind::Person),
        })
    }
}

fn parse_data(json: Option<&str>) -> Result<Value> {
    json.map_or(Ok(Value::Null), |json| crate::keys::from_json(json.as_bytes()))
}

impl RecordRow {
    fn with_key(
        cx: &mut Cx,
        partitions: impl Iterator<Item = Id>,
        namespace: &Vec<u8>,
        key: Lookup,
    ) -> Result<Vec<Self>> {
        cx.db.rows_of(partitions.map(|partition| Query::by(Self::BY_KEY, key![partition, namespace, key])))
    }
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

/// Records under this first label hold a runtime's own state, such as checkpoints, and not what an agent knows. A
/// listing, a recall or the start-up context has them only when its prefix names the label.
pub const STATE_LABEL: &str = ".state";

fn hash_of_state_label(cx: &Cx) -> Result<Vec<u8>> {
    hash_namespace(cx, &[STATE_LABEL.to_owned()])
}
