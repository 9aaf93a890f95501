//! The rows of holds and of the sweep.

use serde::{Deserialize, Serialize};

use crate::{
    Id, Lookup, Time,
    store::{Json, table},
};

table! {
    HoldRow in Tenant "holds" {
        id: Id = MetadataOnly,
        live: bool = MetadataOnly,
        target: Json<Target> = LookupKey,
        placed_at: Time = MetadataOnly,
        released_at: Option<Time> = MetadataOnly,
        reason: Option<Vec<u8>> = Encrypted,
        /// While it is live: zeros for the tenant, the hash of a subject or an agent, or the id of a tree.
        covers: Option<Lookup> = LookupKey,
        /// While it is live, the hold that it continues on the other side of an undone link. It is released with that.
        continues: Option<Id> = MetadataOnly,
    }
    key(id)
    index BY_LIVE(live)
    index BY_COVERS(covers)
    index BY_CONTINUES(continues)
    register("The hash of a subject under a legal hold, and the hold's reason", LegalObligation, CryptoShred)
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Tenant,
    /// By hash, so that it also covers what is stored later.
    Subject(Lookup),
    Agent(String),
    Tree(Id),
}

table! {
    SweepRow in Store "sweeps" {
        id: i64 = MetadataOnly,
        /// The earliest of the tenants' trusted times at the last sweep.
        trusted_at: Time = MetadataOnly,
        leased_to: Option<Id> = MetadataOnly,
        leased_until: Option<Time> = MetadataOnly,
        /// When the last whole sweep ended.
        swept_at: Option<Time> = MetadataOnly,
    }
    key(id)
    register("None", NotApplicable, NotApplicable)
}

table! {
    /// How far work that is done in batches has come.
    CursorRow in Tenant "cursors" {
        name: String = MetadataOnly,
        position: i64 = MetadataOnly,
    }
    key(name)
    register("None", NotApplicable, NotApplicable)
}
