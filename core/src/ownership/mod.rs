//! What members own and what the organisation owns: whose each thing is, who reads it, and how it goes.

pub mod artifacts;
pub mod attachments;
pub mod collections;
pub mod conversations;
pub mod deletion;
pub mod files;
pub(crate) mod holdings;
pub(crate) mod leaving;
pub mod resources;
pub mod turns;
pub mod usage;

use crate::{Cx, Error, Result, limits, store::Stored};

/// A title or a name that someone typed. It is sealed, so it may be anything but blank.
fn check_title(what: &str, title: &str) -> Result<()> {
    limits::size(what, title.len(), limits::NAME)?;
    if title.trim().is_empty() { Err(Error::invalid(format!("{what} cannot be blank"))) } else { Ok(()) }
}

/// Opens a value whose key outlasts its row.
fn open<T: Stored, V: serde::de::DeserializeOwned>(cx: &mut Cx, row: &T, sealed: &[u8]) -> Result<V> {
    cx.open(row, sealed)?.ok_or_else(|| Error::damaged(format!("a row of `{}` has lost its key", T::table().name)))
}
