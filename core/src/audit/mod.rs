//! Reading, checking and pruning the audit log.

pub mod index;
pub(crate) mod prune;
pub mod query;
pub(crate) mod sets;
pub mod verify;
