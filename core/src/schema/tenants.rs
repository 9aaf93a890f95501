//! The rows of the store itself, and of each tenant: its keys, its policy and the changes to that.

use super::{
    policy::AdmissionRules,
    tenant_state::{Tagged, TenantState},
};
use crate::{
    Id, Time,
    store::{Json, table},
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
    /// The small row that every transaction reads, to learn how the tenant stands.
    /// A tenant without one is purged.
    PolicyVersionRow in Tenant "policy_stamps" {
        id: i64 = MetadataOnly,
        state as "stamp": TenantState = MetadataOnly,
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
