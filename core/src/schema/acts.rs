//! What the erasure ledger records, so that a restore can neither bring a person back nor undo a protection.

use serde::{Deserialize, Serialize};

use super::{
    identifier::SubjectKind,
    ownership::{DeletionKind, Readers},
    policy::Policy,
    retention::Target,
    setting::Setting,
    tenants::ChangeStatus,
};
use crate::{Id, Lookup, Time};

/// One line's meaning. It holds hashes, but no identifier of a subject and no reason.
#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    pub id: Id,
    pub tenant: String,
    pub tenant_uid: Id,
    /// Its place in the tenant's order.
    pub seq: i64,
    pub at: Time,
    pub act: Act,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Create {
        policy: Box<Policy>,
    },
    Set {
        setting: Setting,
        change: Option<Id>,
    },
    HandOver {
        resource: Id,
        member: Lookup,
        change: Id,
    },
    Restrict {
        hashes: Vec<Lookup>,
        purpose: Option<String>,
    },
    Lift {
        restrictions: Vec<Id>,
        purpose: Option<String>,
        change: Id,
    },
    Link {
        hashes: [Lookup; 2],
        kind: SubjectKind,
        /// The second is another spelling of the first, so no unlink parts them.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        is_spelling: bool,
    },
    Unlink {
        hash: Lookup,
    },
    Adopt {
        hashes: Vec<Lookup>,
        by: Lookup,
    },
    Hold {
        target: Target,
    },
    Release {
        hold: Id,
        change: Id,
    },
    Erase {
        hashes: Vec<Lookup>,
        reference: Option<String>,
    },
    /// Not a field of `Erase`, since the first release would ignore that, and erase the whole person.
    EraseFor {
        hashes: Vec<Lookup>,
        reference: Option<String>,
        purpose: String,
    },
    Consent {
        hash: Lookup,
        purpose: String,
    },
    /// It hides, and so applies even if the ledger is broken.
    Withdraw {
        hashes: Vec<Lookup>,
        purpose: String,
    },
    /// A withdrawal may now delete.
    Proceed {
        erasure: Id,
    },
    Finish {
        erasure: Id,
    },
    Purge {},
    Amend {
        amendments: Vec<Amendment>,
    },
}

impl Act {
    /// Whether it must be in the ledger before it is committed. Anything else applies even if the ledger is broken.
    pub fn destroys(&self) -> bool {
        matches!(self, Self::Erase { .. } | Self::EraseFor { .. } | Self::Proceed { .. } | Self::Purge {})
    }

    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Self::Create { .. } => "tenant",
            Self::Set { .. } | Self::HandOver { .. } => "change",
            Self::Restrict { purpose: None, .. } => "restriction",
            Self::Restrict { .. } => "objection",
            Self::Lift { .. } => "lift",
            Self::Link { .. } => "link",
            Self::Unlink { .. } => "unlink",
            Self::Adopt { .. } => "adoption",
            Self::Hold { .. } => "hold",
            Self::Release { .. } => "release",
            Self::Consent { .. } => "consent",
            Self::Withdraw { .. } => "withdrawal",
            Self::Erase { .. } | Self::EraseFor { .. } | Self::Proceed { .. } => "erasure",
            Self::Finish { .. } => "erasure_done",
            Self::Purge {} => "purge",
            Self::Amend { .. } => "deletions",
        }
    }

    pub(crate) fn hashes(&self) -> &[Lookup] {
        match self {
            Self::Erase { hashes, .. }
            | Self::EraseFor { hashes, .. }
            | Self::Withdraw { hashes, .. }
            | Self::Adopt { hashes, .. }
            | Self::Restrict { hashes, .. } => hashes,
            Self::Link { hashes, .. } => hashes,
            Self::Consent { hash, .. } | Self::Unlink { hash } => std::slice::from_ref(hash),
            _ => &[],
        }
    }
}

/// Something that was deleted, corrected or closed in the course of ordinary work. These are frequent, so they wait in
/// the store for a moment, and many share a line.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Amendment {
    Forget(Id),
    /// A version with this number corrected or retired the one in force.
    Supersede {
        record: Id,
        number: u32,
        at: Time,
    },
    /// A record's end was brought forward.
    End {
        record: Id,
        ends: Time,
    },
    Trash(Id),
    Delete(DeletionKind, Id),
    RemoveNote {
        tree: Id,
        name: Lookup,
    },
    Readers {
        resource: Id,
        readers: Readers,
    },
    /// A child job named a subject, whose erasure then reaches what the tree had already written.
    Join {
        tree: Id,
        hash: Lookup,
        kind: SubjectKind,
    },
    TurnDown {
        change: Id,
        status: ChangeStatus,
    },
    /// A person or an officer corrected a record. Its `person` versions up to this number are wrong.
    Correct {
        record: Id,
        through: u32,
        at: Time,
    },
    /// An imported item was forgotten or has ended. A restored store may never have had it.
    ImportGone {
        identity: Lookup,
        subject: Option<Lookup>,
    },
}
