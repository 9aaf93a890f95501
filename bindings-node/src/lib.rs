//! The native half of the npm package. Calls cross as JSON, except `admitSync`; `lib/` gives them their types.

pub mod admission;
pub mod embedding;
pub mod handle;
pub mod importing;
pub mod opening;
mod promises;
mod warnings;
