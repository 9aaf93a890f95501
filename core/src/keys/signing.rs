//! Ed25519 signatures over JSON documents, which anyone with the tenant's public key can check offline.

use ring::signature::{ED25519, Ed25519KeyPair, KeyPair, UnparsedPublicKey};
use serde::Serialize;
use serde_json::Value;

use super::Key;
use crate::{Error, Result};

pub struct Signer(Ed25519KeyPair);

/// What is signed: the kind of document, a line feed, and its compact JSON with sorted keys and no `signature`.
fn message(kind: &str, mut document: Value) -> Vec<u8> {
    if let Some(fields) = document.as_object_mut() {
        fields.remove("signature");
    }
    document.sort_all_objects();
    format!("keepfor {kind}\n{document}").into_bytes()
}

impl Signer {
    pub(crate) fn new(seed: &Key) -> Result<Self> {
        Ed25519KeyPair::from_seed_unchecked(seed.as_bytes()).map(Self).map_err(|_| Error::damaged("a key is unusable"))
    }

    /// In hexadecimal, like signatures.
    pub fn public_key(&self) -> String {
        hex::encode(self.0.public_key())
    }

    pub(crate) fn sign_bytes(&self, message: &[u8]) -> Vec<u8> {
        self.0.sign(message).as_ref().to_vec()
    }

    pub fn sign(&self, kind: &str, document: &impl Serialize) -> Result<String> {
        let document = serde_json::to_value(document).map_err(|_| Error::invalid("a document cannot be signed"))?;
        Ok(hex::encode(self.0.sign(&message(kind, document))))
    }
}

/// Whether the document's `signature` field signs all its other fields.
pub fn verify_signature(kind: &str, document: &Value, public_key: &str) -> bool {
    let signature = document.get("signature").and_then(Value::as_str).and_then(|text| hex::decode(text).ok());
    let (Some(signature), Ok(key)) = (signature, hex::decode(public_key.trim())) else { return false };
    UnparsedPublicKey::new(&ED25519, key).verify(&message(kind, document.clone()), &signature).is_ok()
}
