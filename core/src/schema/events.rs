//! The rows of the outbox.

use serde::{Deserialize, Serialize};

use crate::{
    Id, Time, answer,
    store::{Json, table},
};

table! {
    EventRow in Tenant "events" {
        id: Id = MetadataOnly,
        kind: String = MetadataOnly,
        at: Time = MetadataOnly,
        facts: Json<Facts> = MetadataOnly,
        /// Under a key of the event's own, which its acknowledgement destroys.
        host_references: Option<Vec<u8>> = Encrypted,
        claimed_by: Option<String> = MetadataOnly,
        claimed_until: Option<Time> = MetadataOnly,
    }
    key(id)
    register("References to the host's own rows, until the host acknowledges them", LegalObligation, NotApplicable)
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Facts {
    pub job: Option<Id>,
    pub agent: Option<String>,
    pub cause: Option<String>,
    pub reference: Option<String>,
    pub contest: Option<Id>,
    pub erasure: Option<Id>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub purpose: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub record: Option<Id>,
}

answer! {
    private
    /// A row of the host's own that a job was tied to.
    HostReference {
        /// The host's table, as `attach` named it.
        table: String,
        /// What `attach` was given to find the row by.
        r#ref: String,
    }
}
