//! What a tenant has set, and how that changes.

pub mod apply;
pub mod changes;
pub mod file;
pub mod gates;
pub mod grants;
pub mod groups;
mod judging;
pub mod keep_for;
pub mod plugins;
pub mod review;
