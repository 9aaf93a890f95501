//! Ids, look-up hashes and plain bytes.

use std::{fmt, str::FromStr};

use base64::{Engine, engine::general_purpose::STANDARD};

use crate::{Error, Result, macros::as_string};

/// A source of unpredictable bytes.
pub trait Entropy {
    /// Overwrites all of `bytes`, or fails.
    fn fill(&self, bytes: &mut [u8]) -> Result<()>;
}

macro_rules! sixteen_bytes {
    ($(#[$doc:meta])* $name:ident, $format:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(#[doc(hidden)] pub [u8; 16]);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{:032x}", u128::from_be_bytes(self.0))
            }
        }

        impl FromStr for $name {
            type Err = Error;
            fn from_str(text: &str) -> Result<Self> {
                hex::FromHex::from_hex(text.trim())
                    .map(Self)
                    .map_err(|_| Error::invalid("not an id that keepfor gave out: an id is 32 hexadecimal digits"))
            }
        }

        as_string!($name, $format);

    };
}

sixteen_bytes! {
    /// Five bytes of sequence keep new rows together. Eleven random ones keep an id unique after a restore rewinds it.
    Id, "id"
}

sixteen_bytes! {
    /// A keyed hash that finds something personal without storing it.
    Lookup, "lookup"
}

impl fmt::Debug for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

crate::opaque_debug!(Lookup);

impl Id {
    pub(crate) fn new(sequence: i64, entropy: &dyn Entropy) -> Result<Self> {
        let mut bytes = [0; 16];
        bytes[..5].copy_from_slice(&sequence.to_be_bytes()[3..]);
        entropy.fill(&mut bytes[5..])?;
        Ok(Self(bytes))
    }

    #[doc(hidden)]
    pub fn random(entropy: &dyn Entropy) -> Result<Self> {
        let mut bytes = [0; 16];
        entropy.fill(&mut bytes)?;
        Ok(Self(bytes))
    }

    pub(crate) fn sequence(self) -> i64 {
        (u128::from_be_bytes(self.0) >> 88) as i64
    }
}

/// Bytes, which are base64 in JSON.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Bytes(pub Vec<u8>);

crate::opaque_debug!(Bytes);
as_string!(Bytes, "byte");

impl fmt::Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&STANDARD.encode(&self.0))
    }
}

impl FromStr for Bytes {
    type Err = Error;
    fn from_str(text: &str) -> Result<Self> {
        STANDARD.decode(text).map(Self).map_err(|_| Error::invalid("expected bytes, as base64"))
    }
}

impl<T: Into<Vec<u8>>> From<T> for Bytes {
    fn from(bytes: T) -> Self {
        Self(bytes.into())
    }
}

impl std::ops::Deref for Bytes {
    type Target = [u8];
    fn deref(&self) -> &[u8] {
        &self.0
    }
}
