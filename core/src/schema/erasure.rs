//! The rows that prove an erasure, and that say how far it has come.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::ownership::ResourceKind;
use crate::{
    Id, Lookup, Time, answer,
    store::{Json, query::Bookmark, table},
    string_enum,
};

string_enum! {
    /// How far an erasure or purge has come.
    ErasureStatus {
        /// It waits for a second admin.
        Pending = "pending",
        /// It was rejected or withdrawn, and erased nothing.
        Rejected = "rejected",
        /// No job can read any of it, but some is still stored.
        Deferred = "deferred",
        /// All that it reaches in keepfor's tables is deleted or shredded.
        Done = "done",
    }
}

table! {
    ErasureRow in Tenant "erasures" {
        id: Id = MetadataOnly,
        status: ErasureStatus = MetadataOnly,
        change: Option<Id> = MetadataOnly,
        reference: Option<String> = MetadataOnly,
        found: bool = MetadataOnly,
        requested_at: Time = MetadataOnly,
        finished_at: Option<Time> = MetadataOnly,
        /// Set while rows that it deleted may remain in the store's files.
        unscrubbed: Option<Id> = MetadataOnly,
        tally: Json<Tally> = MetadataOnly,
        waiting: Json<Vec<Waiting>> = MetadataOnly,
        /// Set between the batches of a pass.
        pass: Option<Json<Pass>> = MetadataOnly,
        due: Option<Time> = MetadataOnly,
        /// Set if it is limited to one.
        purpose: Option<String> = MetadataOnly,
        /// A withdrawal has hidden everything, and deletes nothing until it is in a ledger.
        awaits_ledger: Option<bool> = MetadataOnly,
        /// The audit entry that shows how it stands.
        entry: Option<i64> = MetadataOnly,
    }
    key(id)
    index BY_STATUS(status)
    index BY_DUE(due)
    index BY_UNSCRUBBED(unscrubbed)
    index BY_AWAITING(awaits_ledger)
    register("None: the proof of each erasure, which names nobody", LegalObligation, NotApplicable)
}

table! {
    ErasedHashRow in Tenant "erased_subjects" {
        hash: Lookup = LookupKey,
        erasure: Id = MetadataOnly,
    }
    key(hash, erasure)
    index BY_ERASURE(erasure)
    register("Hashes of erased subjects, so that an import does not bring them back", LegalObligation, NotApplicable)
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tally {
    pub(crate) rows: BTreeMap<String, u64>,
    pub(crate) removed_not_shredded: u64,
    pub(crate) authorship_removed: Vec<Authored>,
    /// By the name of the host's table.
    pub(crate) host: BTreeMap<String, HandedBack>,
}

string_enum! {
    /// Why something that is erased must still be stored.
    DeferralReason {
        /// An agent's keep-for period has not ended.
        KeepFor = "keep_for",
        /// A hold covers it until that is released.
        LegalHold = "legal_hold",
        /// A withdrawal of consent is not yet in the erasure ledger. The next sweep with a ledger goes on with it.
        Ledger = "ledger",
    }
}

answer! {
    /// Something that the subject made, and that stays with the organisation.
    Authored {
        /// That of the resource, collection or artifact.
        id: Id,
        /// What sort of thing it is.
        kind: ResourceKind,
    }
}

/// Trees that wait for the same reason and agent.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Waiting {
    pub reason: DeferralReason,
    pub agent: Option<String>,
    pub latest_start: Option<Time>,
    pub jobs: u64,
}

/// How far one pass over all that an erasure reaches has come. One that format 1 left unfinished starts again.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Pass {
    pub(crate) stage: Stage,
    /// The identifier whose rows are being gone through, and how far.
    pub(crate) subject: Id,
    pub(crate) bookmark: Bookmark,
    /// Within the record or tree that follows the bookmark.
    pub(crate) within: Bookmark,
    /// The record or tree that `within`, `part` and `record` are about.
    pub(crate) stopped_in: Option<Id>,
    pub(crate) record: RecordPass,
    /// Which of a tree's derived parts is being gone through.
    pub(crate) part: usize,
    pub(crate) deferrals: Vec<Waiting>,
    /// Other people's trees that have been counted as waiting.
    pub(crate) counted_trees: BTreeSet<Id>,
    pub(crate) look_again_at: Option<Time>,
}

/// The parts of a pass, in their order.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    #[default]
    Ties,
    Records,
    Trees,
    /// What other trees made from the subject's data.
    Derived,
    Conversations,
    Resources,
    /// The audit entries that name the subject as their actor.
    Acts,
    Subject,
}

/// What is known so far of a record with more versions than fit in a batch.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct RecordPass {
    /// Whether other people's jobs wrote it too. Absent until that is known.
    pub is_shared: Option<bool>,
    pub has_readable: bool,
    pub waits: bool,
    /// The first version that is reached, which an earlier batch may have emptied.
    #[serde(default)]
    pub first: Option<u32>,
}

/// How many references to one of its tables the host was given, and how many of them it has acknowledged.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct HandedBack {
    pub rows: u64,
    pub acknowledged: u64,
}

impl ErasureRow {
    /// Whether anything is left to do, by keepfor or by the host.
    pub fn is_open(&self) -> bool {
        matches!(self.status, ErasureStatus::Pending | ErasureStatus::Deferred)
            || self.tally.0.host.values().any(|table| table.acknowledged < table.rows)
    }
}
