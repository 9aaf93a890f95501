//! The rules of keepfor. Hosts use the `keepfor` crate; this one is for those who write a store.

mod error;
pub mod store;

pub use error::{Error, ErrorKind, Result};
