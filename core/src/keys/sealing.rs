//! AES-256-GCM under a subkey that is derived from fresh random bytes, since a counter would rewind on a restore.
//!
//! A sealed value is a format byte, the key's id (16 bytes), the salt (16), the ciphertext and the tag (16).

use ring::aead::{AES_256_GCM, Aad, LessSafeKey, Nonce, UnboundKey};
use zeroize::Zeroizing;

use crate::{Entropy, Error, Id, Lookup, Result, store::Value};

const FORMAT: u8 = 1;
const SALT: std::ops::Range<usize> = 17..33;

#[derive(Clone)]
pub struct Key(Zeroizing<[u8; 32]>);

crate::opaque_debug!(Key);

/// Where a sealed value belongs: its tenant, table and row. It opens nowhere else.
pub struct AssociatedData(Vec<u8>);

impl AssociatedData {
    pub fn new(tenant: Id, table: &str, row: &[Value]) -> Self {
        // An audit entry usually fits, so that hashing one takes one allocation.
        let mut bytes = Vec::with_capacity(384);
        bytes.extend(tenant.0);
        append_framed(&mut bytes, 2, table.as_bytes());
        row.iter().for_each(|value| append_value(&mut bytes, value));
        Self(bytes)
    }

    pub(crate) fn as_bytes(&self) -> &[u8] {
        &self.0
    }
}

fn append_value(bytes: &mut Vec<u8>, value: &Value) {
    match value {
        Value::Null => append_framed(bytes, 0, &[]),
        Value::Int(number) => append_framed(bytes, 1, &number.to_be_bytes()),
        Value::Text(text) => append_framed(bytes, 2, text.as_bytes()),
        Value::Bytes(value) => append_framed(bytes, 3, value),
    }
}

#[inline(always)]
fn append_framed(bytes: &mut Vec<u8>, tag: u8, value: &[u8]) {
    let [a, b, c, d] = (value.len() as u32).to_be_bytes();
    bytes.extend_from_slice(&[tag, a, b, c, d]);
    bytes.extend_from_slice(value);
}

pub fn key_id_of(sealed: &[u8]) -> Option<Id> {
    let (&format, rest) = sealed.split_first()?;
    (format == FORMAT && sealed.len() >= SALT.end + 16).then(|| rest.first_chunk().copied().map(Id))?
}

impl Key {
    pub fn random(entropy: &dyn Entropy) -> Result<Self> {
        let mut key = Zeroizing::new([0; 32]);
        entropy.fill(&mut *key)?;
        Ok(Self(key))
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        bytes.try_into().ok().map(|key| Self(Zeroizing::new(key)))
    }

    pub fn as_bytes(&self) -> &[u8; 32] {
        &self.0
    }

    /// A key for one use, named by `context`, of one `owner`.
    pub fn derive(&self, context: &str, owner: Id) -> Self {
        let mut hasher = Zeroizing::new(blake3::Hasher::new_derive_key(context));
        Self(Zeroizing::new(hasher.update(&*self.0).update(&owner.0).finalize().into()))
    }

    /// Comparing two of these takes constant time.
    pub fn mac(&self, message: &[u8]) -> blake3::Hash {
        blake3::keyed_hash(&self.0, message)
    }

    pub fn lookup(&self, domain: &str, text: &[u8]) -> Lookup {
        let (mut short, start) = ([0; 128], domain.len() + 1);
        // Most are short, and a hot call makes several.
        let hash = match short.get_mut(..start + text.len()) {
            Some(message) => {
                message[..domain.len()].copy_from_slice(domain.as_bytes());
                message[start..].copy_from_slice(text);
                self.mac(message)
            }
            None => self.mac(&[domain.as_bytes(), &[0], text].concat()),
        };
        Lookup(std::array::from_fn(|at| hash.as_bytes()[at]))
    }

    /// Each subkey seals one value, so its nonce can be constant.
    fn cipher(&self, header: &[u8]) -> Result<(LessSafeKey, Nonce)> {
        let subkey = Zeroizing::new(self.mac(header));
        let key = UnboundKey::new(&AES_256_GCM, subkey.as_bytes()).map_err(|_| Error::damaged("a key is unusable"))?;
        Ok((LessSafeKey::new(key), Nonce::assume_unique_for_key([0; 12])))
    }

    pub fn seal(&self, id: Id, associated: &AssociatedData, plain: &[u8], entropy: &dyn Entropy) -> Result<Vec<u8>> {
        let mut sealed = Vec::with_capacity(SALT.end + plain.len() + 16);
        sealed.push(FORMAT);
        sealed.extend(id.0);
        sealed.resize(SALT.end, 0);
        entropy.fill(&mut sealed[SALT])?;
        let (cipher, nonce) = self.cipher(&sealed)?;
        sealed.extend(plain);
        let tag = cipher.seal_in_place_separate_tag(nonce, Aad::from(&associated.0), &mut sealed[SALT.end..]);
        sealed.extend(tag.map_err(|_| Error::too_large("the value is too large to seal"))?.as_ref());
        Ok(sealed)
    }

    pub fn open(&self, associated: &AssociatedData, sealed: &[u8]) -> Result<Vec<u8>> {
        let altered = || Error::integrity("sealed_value_altered", "sealed data was altered, or belongs elsewhere");
        let (header, body) = sealed.split_at_checked(SALT.end).ok_or_else(altered)?;
        let (cipher, nonce) = self.cipher(header)?;
        let mut plain = body.to_vec();
        let length = cipher.open_in_place(nonce, Aad::from(&associated.0), &mut plain).map_err(|_| altered())?.len();
        plain.truncate(length);
        Ok(plain)
    }

    pub fn wrap(&self, key: &Key, associated: &AssociatedData, entropy: &dyn Entropy) -> Result<Vec<u8>> {
        self.seal(Id::default(), associated, key.as_bytes(), entropy)
    }

    pub fn unwrap(&self, wrapped: &[u8], associated: &AssociatedData) -> Result<Key> {
        Self::from_bytes(&Zeroizing::new(self.open(associated, wrapped)?))
            .ok_or_else(|| Error::damaged("a key is cut short"))
    }
}
