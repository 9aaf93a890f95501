//! Reading, checking and pruning the audit log.

pub mod checkpoint;
pub mod evidence;
mod gaps;
pub mod index;
pub mod leaf;
pub mod note;
pub mod people;
pub(crate) mod prune;
pub mod query;
pub(crate) mod sets;
pub mod tree;
pub mod verify;
