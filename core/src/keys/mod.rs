//! Keys, and what they do: sealing, keyed hashes and signatures.

mod sealing;
mod signing;

use crate::{Error, Result};

pub use sealing::{AssociatedData, Key, key_id_of};
pub use signing::{Signer, verify_signature};

pub(crate) fn to_json(value: &impl serde::Serialize) -> Result<Vec<u8>> {
    serde_json::to_vec(value).map_err(|_| Error::invalid("a value cannot be written as JSON"))
}

pub(crate) fn from_json<V: serde::de::DeserializeOwned>(plain: &[u8]) -> Result<V> {
    serde_json::from_slice(plain).map_err(|_| Error::damaged("a sealed value has an unknown shape"))
}
