//! What is stored: the rows, the policy document and the acts of the ledger. No rule lives here.

pub mod acts;
pub mod audit;
pub mod backlog;
pub mod erasure;
pub mod events;
pub mod format_1;
pub mod identifier;
pub mod jobs;
pub mod language;
pub mod ledger;
pub mod memory;
pub mod ownership;
pub mod policy;
pub mod register;
pub mod requests;
pub mod retention;
pub mod setting;
pub mod sources;
pub mod spelling;
pub mod subjects;
pub mod tenant_state;
pub mod tenants;
