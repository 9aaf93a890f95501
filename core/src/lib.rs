//! The rules of keepfor, as deterministic transitions over a storage trait.
//!
//! Hosts use the `keepfor` crate. This one is for those who write a store: only [`store`] and the error type are a
//! stable interface, and the rest serves the engine of the same version.
//!
//! The modules are declared from the bottom up, and each uses only those above it in this file. `tests/layers.rs` holds
//! them to that.

#![warn(missing_docs)]

// Base.
mod error;

mod macros;

#[doc(hidden)]
pub mod limits;

mod ids;

mod calendar;

pub mod store;

#[doc(hidden)]
pub mod keys;

// Schema.
#[doc(hidden)]
pub mod schema;

// Transaction.
#[doc(hidden)]
pub mod transaction;

// Features.
#[doc(hidden)]
pub mod contents;

#[doc(hidden)]
pub mod subjects;

#[doc(hidden)]
pub mod consent;

#[doc(hidden)]
pub mod requests;

#[doc(hidden)]
pub mod governance;

#[doc(hidden)]
pub mod jobs;

#[doc(hidden)]
pub mod audit;

#[doc(hidden)]
pub mod retention;

#[doc(hidden)]
pub mod restrictions;

#[doc(hidden)]
pub mod access;

#[doc(hidden)]
pub mod memory;

#[doc(hidden)]
pub mod links;

#[doc(hidden)]
pub mod ownership;

#[doc(hidden)]
pub mod processing;

#[doc(hidden)]
pub mod tenants;

// Workflows.
#[doc(hidden)]
pub mod erasure;

#[doc(hidden)]
pub mod events;

#[doc(hidden)]
pub mod purge;

#[doc(hidden)]
pub mod approvals;

#[doc(hidden)]
pub mod find;

#[doc(hidden)]
pub mod migration;

#[doc(hidden)]
pub mod redating;

#[doc(hidden)]
pub mod backlog;

#[doc(hidden)]
pub mod sweep;

#[doc(hidden)]
pub mod amending;

#[doc(hidden)]
pub mod replay;

#[doc(hidden)]
pub mod export;

#[doc(hidden)]
pub mod operations;

pub use calendar::{Ends, Lifetime, Period, Time};
#[doc(hidden)]
pub use error::Cause;
pub use error::{Error, ErrorKind, Result};
pub use ids::{Bytes, Id};
#[doc(hidden)]
pub use ids::{Entropy, Lookup};
#[doc(hidden)]
pub use transaction::context::{Caller, Cx};
