//! What every rule works with: one transaction, its typed rows, its keys, and what it appends to the audit log, the outbox
//! and the ledger. It also answers whether something may be deleted.

pub mod audit;
mod authentication;
pub mod batches;
pub mod cache;
pub mod clock;
pub mod consents;
pub mod context;
pub mod db;
pub mod deletable;
mod deleting;
pub mod flags;
pub mod holds;
pub mod keyring;
pub mod ledger;
pub mod ledger_text;
mod listed;
pub mod mirror;
pub mod outbox;
pub mod parts;
pub mod queued;
mod record_changes;
pub mod schedule;
pub mod state;
pub mod store_key;
pub mod subjects;
pub mod tenant;
