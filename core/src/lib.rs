//! The rules of keepfor, as deterministic transitions over a storage trait.
//!
//! Hosts use the `keepfor` crate. This one is for those who write a store: only [`store`] and the error type are a
//! stable interface, and the rest serves the engine of the same version.

mod macros;

mod calendar;
mod carried;
mod context;
mod error;
mod ids;
pub mod store;

#[doc(hidden)]
pub mod audit;
#[doc(hidden)]
pub mod db;
#[doc(hidden)]
pub mod decisions;
#[doc(hidden)]
pub mod erasure;
#[doc(hidden)]
pub mod events;
#[doc(hidden)]
pub mod export;
#[doc(hidden)]
pub mod governance;
#[doc(hidden)]
pub mod jobs;
#[doc(hidden)]
pub mod keys;
#[doc(hidden)]
pub mod ledger;
#[doc(hidden)]
pub mod limits;
#[doc(hidden)]
pub mod memory;
#[doc(hidden)]
pub mod operations;
#[doc(hidden)]
pub mod ownership;
#[doc(hidden)]
pub mod register;
#[doc(hidden)]
pub mod retention;
#[doc(hidden)]
pub mod subjects;
#[doc(hidden)]
pub mod tenants;

pub use calendar::{Ends, Lifetime, Period, Time};
#[doc(hidden)]
pub use carried::Carried;
#[doc(hidden)]
pub use context::{Caller, Cx};
pub use error::{Error, ErrorKind, Result};
pub use ids::{Bytes, Id};
#[doc(hidden)]
pub use ids::{Entropy, Lookup};
