//! The rows of records and their versions.

use serde::{Deserialize, Serialize};

use super::policy::Labels;
use crate::{
    Id, Lookup, Time, key,
    store::{Cell, Json, Numbered, Table, Value, query::Query, table},
    string_enum,
};

string_enum! {
    /// Which rules a record falls under.
    Kind {
        /// About nobody, so it needs no grant and its scope says who reads it.
        Work = "work",
        /// About people, so it needs a grant and is bound to its purpose.
        Person = "person",
    }
}

string_enum! {
    /// What a version does to its record.
    State {
        /// It is in the history, and leaves the version in force as it is.
        Proposed = "proposed",
        /// It becomes the version in force.
        Accepted = "accepted",
        /// It leaves the record with no version in force.
        Retired = "retired",
    }
}

string_enum! {
    /// Who reads a `work` record.
    Scope {
        /// Only the agent that wrote it.
        Agent = "agent",
        /// Every agent in the writer's project.
        Project = "project",
        /// Every agent of the tenant.
        Tenant = "tenant",
    }
}

/// The first `work` version that a subject's trees for one purpose wrote.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct WorkTie {
    pub subject: Id,
    pub purpose: String,
    pub first: u32,
}

table! {
    RecordRow in Tenant "records" {
        id: Id = MetadataOnly,
        /// Where readers look for it: under its people, or under the scope of its `work` version in force.
        partition as "shelf": Id = LookupKey,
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
        ties: Vec<Tie> = LookupKey,
        last_number: u32 = MetadataOnly,
        created_at: Time = MetadataOnly,
        ends: Time = MetadataOnly,
        forgotten: bool = MetadataOnly,
        /// Absent for the default collection. A member's own has the id of their subject row, and is `personal`.
        collection: Option<Id> = LookupKey,
        personal: bool = MetadataOnly,
        /// Its position in listings. Absent without a version in force, and for a runtime's own state.
        listed: Option<i64> = MetadataOnly,
        /// The same within its namespace, state included. Absent without a namespace.
        listed_in_namespace: Option<i64> = MetadataOnly,
        /// The `person` versions up to this number had ended with the record, before it was written again.
        ended_through: Option<u32> = MetadataOnly,
        /// Written under strict isolation, so each of its people is given it without the others.
        for_each: Option<bool> = MetadataOnly,
        has_references: Option<bool> = MetadataOnly,
        /// A correction has replaced the `person` versions up to this number, and is the one after.
        corrected_through: Option<u32> = MetadataOnly,
        /// A `work` version has no purpose, and may go before the later ones that its tree's purpose reaches.
        work_ties: Option<Json<Vec<WorkTie>>> = LookupKey,
    }
    key(id)
    index BY_KEY(partition, namespace, key_hash)
    index BY_LISTED(partition, listed)
    index BY_COLLECTION(collection)
    index BY_NAMESPACE(partition, namespace, listed_in_namespace)
    authenticated_in(mac)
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
        /// The partition of a `work` version's scope.
        scope: Option<Id> = MetadataOnly,
        written_at: Time = MetadataOnly,
        ends: Time = MetadataOnly,
        /// When the sweep next looks at it.
        due: Option<Time> = MetadataOnly,
        /// The rest is absent in a version that an erasure emptied, and the agent in one that a member wrote.
        tree: Option<Id> = MetadataOnly,
        agent: Option<String> = MetadataOnly,
        import_hash: Option<Lookup> = LookupKey,
        body: Option<Vec<u8>> = Encrypted up_to TEXT,
        /// Its tree's `sourced_at` when it was written, unless its writer vouched that it names nobody.
        sourced_at: Option<i64> = MetadataOnly,
        /// The people of the job that wrote a version with sources, where they are not the record's.
        writer_people: Option<Vec<Id>> = LookupKey,
        /// Those for whom the child that wrote it worked.
        written_for: Option<Vec<Id>> = LookupKey,
        /// Its writer kept it from the store's embedder.
        unembedded: Option<bool> = MetadataOnly,
        /// Its record's ties have only each one's first version, which an unlink may part from this one.
        mentions: Option<Vec<Id>> = LookupKey,
    }
    key(seq)
    index BY_RECORD(record, number)
    index BY_TREE(tree)
    index BY_DUE(due)
    index BY_IMPORT(import_hash)
    authenticated_in(mac)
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

impl RecordRow {
    pub fn filed_under(collection: Id) -> Query<Self> {
        Query::by(Self::BY_COLLECTION, key![collection])
    }

    /// When one of its `person` versions ends, whatever the record's own end.
    pub fn end_of(&self, version: &VersionRow) -> Time {
        match Some(version.number) {
            number if number <= self.corrected_through => Time::from_unix_micros(i64::MIN),
            number if number <= self.ended_through => version.written_at,
            _ => version.ends,
        }
    }

    pub fn is_correction(&self, version: &VersionRow) -> bool {
        self.corrected_through.is_some_and(|through| through + 1 == version.number)
    }

    pub fn is_by_member(&self) -> bool {
        self.agent.is_empty()
    }

    pub fn versions(&self) -> Query<VersionRow> {
        Query::by(VersionRow::BY_RECORD, key![self.id])
    }
}

/// Erasing the subject reaches the record's versions from the number `first` on.
#[derive(Clone, Copy, PartialEq)]
pub struct Tie {
    pub subject: Id,
    pub first: u32,
}

impl Numbered for Tie {
    fn from_parts(subject: Id, first: u32) -> Self {
        Self { subject, first }
    }

    fn parts(&self) -> (Id, u32) {
        (self.subject, self.first)
    }
}

/// One version of one record.
#[derive(Clone, Copy, PartialEq)]
pub struct VersionId {
    pub record: Id,
    pub number: u32,
}

impl Numbered for VersionId {
    fn from_parts(record: Id, number: u32) -> Self {
        Self { record, number }
    }

    fn parts(&self) -> (Id, u32) {
        (self.record, self.number)
    }
}

impl VersionRow {
    pub fn id(&self) -> VersionId {
        VersionId { record: self.record, number: self.number }
    }
}

table! {
    /// One row for each person of a group that has records.
    GroupRow in Tenant "record_groups" {
        subject: Id = LookupKey,
        partition: Id = LookupKey,
        size: u32 = MetadataOnly,
    }
    key(subject, partition)
    register("That a person has memory together with others", Contract, Delete)
}

table! {
    RecordReferenceRow in Tenant "record_references" {
        record: Id = MetadataOnly,
        hash: Lookup = LookupKey,
        /// Under a key of its own, since it lasts as long as the record.
        reference: Vec<u8> = Encrypted,
    }
    key(record, hash)
    register("References to the host's own copies of a piece of memory", Contract, Delete)
}

/// A record that changed other than by gaining a version in force.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Changed {
    pub record: Id,
    /// A little of its partition's id, so that the index of another partition can pass it by.
    pub partition_tag: u32,
}

impl Changed {
    /// What an update of a row means for an index. That finds a new version in force by its place in listings, and has
    /// no record that is not listed.
    pub(crate) fn by_update(table: &Table, before: &[Value], after: &[Value]) -> Option<Self> {
        let column = |name: &str| table.columns.iter().position(|column| column.name == name);
        (table.name == RecordRow::TABLE.name).then_some(())?;
        let (id, partition, in_force, listed) =
            (column("id")?, column("shelf")?, column("in_force")?, column("listed")?);
        let is_unlisted = before[listed] == Value::Null && after[listed] == Value::Null;
        let is_newer = after[in_force] > before[in_force]
            && after[listed] == after[in_force]
            && after[partition] == before[partition];
        let id_at = |column: usize| Id::from_value(after[column].clone());
        (!is_unlisted && !is_newer).then_some(())?;
        Some(Self { record: id_at(id)?, partition_tag: Self::tag_of(id_at(partition)?) })
    }

    pub fn tag_of(partition: Id) -> u32 {
        u16::from_be_bytes([partition.0[14], partition.0[15]]).into()
    }
}

impl Numbered for Changed {
    fn from_parts(record: Id, partition_tag: u32) -> Self {
        Self { record, partition_tag }
    }

    fn parts(&self) -> (Id, u32) {
        (self.record, self.partition_tag)
    }
}

table! {
    /// What one of the latest transactions changed, for the recall indexes in each process's memory.
    RecordChangesRow in Tenant "record_changes" {
        number: i64 = MetadataOnly,
        records: Vec<Changed> = MetadataOnly,
    }
    key(number)
    register("None", NotApplicable, NotApplicable)
}

table! {
    /// An item that was imported. It outlives the record, so that a repeated import brings nothing back.
    ImportedRow in Tenant "imported_items" {
        /// Of its agent, purpose, subject, namespace, key and source id. Without an id, of its content too.
        identity: Lookup = LookupKey,
        subject: Option<Lookup> = LookupKey,
        record: Id = MetadataOnly,
        /// Hashes of the latest contents that it has had.
        editions: Vec<Id> = LookupKey,
    }
    key(identity)
    index BY_SUBJECT(subject)
    register("Hashes of the items that were imported about a subject", LegitimateInterest, Delete)
}
