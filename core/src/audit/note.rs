//! The head of the log's tree as a C2SP checkpoint in a signed note, and proofs that lead to one. Anyone with the tenant's
//! public key can check these.

use base64::{Engine as _, engine::general_purpose::STANDARD};
use signed_note::{Note, StandardVerifier, VerifierList};
use tlog_tiles::{Hash, check_record, record_hash};

use crate::{Error, Result, answer, keys::Signer};

/// What a signed note says.
#[derive(Clone, PartialEq)]
pub struct TreeHead {
    /// The log's name, which is also its key's.
    pub origin: String,
    pub leaves: u64,
    pub root: [u8; 32],
}

/// The byte for Ed25519, and the key.
fn tagged(public_key: &str) -> Vec<u8> {
    [vec![1], hex::decode(public_key.trim()).unwrap_or_default()].concat()
}

struct NoteSigner<'s> {
    origin: &'s str,
    signer: &'s Signer,
}

impl signed_note::Signer for NoteSigner<'_> {
    fn name(&self) -> &str {
        self.origin
    }

    fn key_id(&self) -> u32 {
        signed_note::key_id(self.origin, &tagged(&self.signer.public_key()))
    }

    fn sign(&self, message: &[u8]) -> Result<Vec<u8>, signature::Error> {
        Ok(self.signer.sign_bytes(message))
    }
}

impl TreeHead {
    pub(super) fn sign(&self, signer: &Signer) -> Result<String> {
        let signed = || {
            let text = tlog_tiles::Checkpoint::new(&self.origin, self.leaves, Hash(self.root), "").ok()?.to_bytes();
            let mut note = Note::new(&text, &[]).ok()?;
            note.add_sigs(&[&NoteSigner { origin: &self.origin, signer }]).ok()?;
            String::from_utf8(note.to_bytes()).ok()
        };
        signed().ok_or_else(|| Error::invalid("a checkpoint cannot be signed"))
    }

    /// `None` unless it is a checkpoint that this key has signed.
    pub fn open(note: &str, public_key: &str) -> Option<Self> {
        // As an editor or a mail program may have left it.
        let lines = note.trim_start_matches('\u{feff}').trim().lines().map(|line| format!("{}\n", line.trim_end()));
        let note = Note::from_bytes(lines.collect::<String>().as_bytes()).ok()?;
        let (head, key) = (tlog_tiles::Checkpoint::from_bytes(note.text()).ok()?, tagged(public_key));
        let origin = head.origin();
        let named_key = format!("{origin}+{:08x}+{}", signed_note::key_id(origin, &key), STANDARD.encode(&key));
        note.verify(&VerifierList::new(vec![Box::new(StandardVerifier::new(&named_key).ok()?)])).ok()?;
        Some(Self { origin: origin.to_owned(), leaves: head.size(), root: head.hash().0 })
    }
}

answer! {
    /// The proof that one entry is a leaf of the audit log's tree, as RFC 6962 defines it.
    InclusionProof {
        /// The signed note that it leads to.
        checkpoint: String,
        /// The leaf's place, from 0.
        index: u64,
        /// The leaf itself, which is JSON.
        leaf: String,
        /// The audit path, in base64, from the leaf upwards.
        hashes: Vec<String>,
    }
}

impl InclusionProof {
    /// The leaf as JSON, if the proof leads from it to a checkpoint that this key has signed.
    pub fn check(&self, public_key: &str) -> Option<serde_json::Value> {
        let head = TreeHead::open(&self.checkpoint, public_key)?;
        let path = self.hashes.iter().map(|hash| Hash::parse_hash(hash).ok()).collect::<Option<Vec<_>>>()?;
        check_record(&path, head.leaves, Hash(head.root), self.index, record_hash(self.leaf.as_bytes())).ok()?;
        serde_json::from_str(&self.leaf).ok()
    }
}
