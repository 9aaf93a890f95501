//! The rows of the store itself, and of each tenant: its keys, its policy and the changes to that.

use super::policy::AdmissionRules;
use crate::{
    Error, Id, Result, Time,
    store::{Cell, ColumnType, FORMAT_VERSION, Json, Value, table},
    string_enum,
};

table! {
    StoreRow in Store "store" {
        id: i64 = MetadataOnly,
        format: i64 = MetadataOnly,
        uid: Id = MetadataOnly,
        wrapped_key: Vec<u8> = Encrypted,
    }
    key(id)
    register("None", NotApplicable, NotApplicable)
}

table! {
    TenantRow in Store "tenants" {
        number: u32 = MetadataOnly,
        name: String = MetadataOnly,
        /// Random, so that a ledger line never reaches another tenant of the same name.
        uid: Tagged = MetadataOnly,
        created_at: Time = MetadataOnly,
    }
    key(number)
    index BY_NAME(name)
    index BY_UID(uid)
    register("None", NotApplicable, NotApplicable)
}

table! {
    /// The small row that every transaction reads, to learn the format and whether its copy of the policy is current.
    /// A tenant without one is purged.
    PolicyVersionRow in Tenant "policy_stamps" {
        id: i64 = MetadataOnly,
        version as "stamp": Tagged = MetadataOnly,
    }
    key(id)
    register("None", NotApplicable, NotApplicable)
}

table! {
    PolicyRow in Tenant "policies" {
        id: i64 = MetadataOnly,
        /// What a gate needs, which can decrypt nothing.
        admission: Json<AdmissionRules> = MetadataOnly,
        policy: Vec<u8> = Encrypted,
    }
    key(id)
    register("The ids of members, with their permissions, for as long as the policy names them", Contract, NotApplicable)
}

table! {
    /// Every column has a fixed width, so SQLite leaves no stale copy of a row when it reorders a page.
    KeyRow in Tenant "keys" {
        slot: i64 = MetadataOnly,
        id: Id = MetadataOnly,
        wrapped: Vec<u8> = Encrypted,
    }
    key(slot)
    register("The keys that seal each job tree's and each subject's data", Contract, Delete)
}

/// The slot of the tenant's own key.
pub(crate) const TENANT_KEY_SLOT: i64 = 0;

string_enum! {
    /// What has become of a change.
    ChangeStatus {
        /// It took effect, at once or on approval.
        Applied = "applied",
        /// It waits for a second admin.
        Pending = "pending",
        /// An admin turned it down.
        Rejected = "rejected",
        /// Its requester took it back.
        Withdrawn = "withdrawn",
    }
}

table! {
    /// A change that waits, or once did.
    ChangeRow in Tenant "changes" {
        id: Id = MetadataOnly,
        status: ChangeStatus = MetadataOnly,
        requested_at: Time = MetadataOnly,
        proposal: Vec<u8> = Encrypted,
        /// Outlives the requester's erasure, so that they can never approve their own change.
        requester_hash: Option<crate::Lookup> = LookupKey,
        requester: Option<Vec<u8>> = Encrypted,
        about: Option<Id> = LookupKey,
        reason: Option<Vec<u8>> = Encrypted,
    }
    key(id)
    index BY_STATUS(status)
    register("Who asked for a change that needed approval, and why", LegalObligation, CryptoShred)
}

/// An id with the format that its tenant's rows are in.
///
/// Format 1 checks the format only on opening. But each of its calls reads a tenant's row or its policy's version, and
/// fails on an id with a seventeenth byte. That shuts out its processes on any store.
#[derive(Clone, Copy, PartialEq)]
pub struct Tagged {
    pub id: Id,
    pub format: Format,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    /// Stored without a tag.
    First,
    Migrating,
    Numbered(u8),
}

impl Format {
    pub const CURRENT: Self = Self::Numbered(FORMAT_VERSION as u8);

    /// Refuses a format that this release does not know.
    pub fn check_known(self) -> Result<()> {
        match self {
            Self::Numbered(number) if i64::from(number) > FORMAT_VERSION => Err(Error::newer_store(number.into())),
            _ => Ok(()),
        }
    }
}

impl Tagged {
    pub fn current(id: Id) -> Self {
        Self { id, format: Format::CURRENT }
    }
}

impl Cell for Tagged {
    const TYPE: ColumnType = ColumnType::Bytes;
    fn to_value(&self) -> Value {
        let tag = match self.format {
            Format::First => None,
            Format::Migrating => Some(0),
            Format::Numbered(number) => Some(number),
        };
        Value::Bytes(self.id.0.into_iter().chain(tag).collect())
    }
    fn from_value(value: Value) -> Option<Self> {
        let bytes = Vec::<u8>::from_value(value)?;
        let (id, tag) = bytes.split_first_chunk()?;
        let format = match *tag {
            [] => Format::First,
            [0] => Format::Migrating,
            [number] => Format::Numbered(number),
            _ => return None,
        };
        Some(Self { id: Id(*id), format })
    }
    fn exported(value: Value) -> serde_json::Value {
        serde_json::json!(Self::from_value(value).map(|tagged| tagged.id))
    }
}
