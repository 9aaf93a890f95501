//! The master key: 32 bytes, given directly or kept in a file.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use keepfor_core::{Cause, Error, Result, keys::Key};
use zeroize::Zeroizing;

use crate::{disk, runtime::SystemEntropy};

pub(crate) const KEY_FILE: &str = "master.key";

/// Made from 32 bytes, or from the path of a file that has them, raw or in hexadecimal. For a new store, a file that does
/// not exist is made. A key that is passed in is never copied into the data directory.
#[derive(Clone)]
pub struct MasterKey(Source);

#[derive(Clone)]
enum Source {
    File(PathBuf),
    Bytes(Zeroizing<Vec<u8>>),
}

keepfor_core::opaque_debug!(MasterKey);

impl From<PathBuf> for MasterKey {
    fn from(path: PathBuf) -> Self {
        Self(Source::File(path))
    }
}

impl From<&Path> for MasterKey {
    fn from(path: &Path) -> Self {
        path.to_owned().into()
    }
}

impl From<Vec<u8>> for MasterKey {
    fn from(bytes: Vec<u8>) -> Self {
        Self(Source::Bytes(Zeroizing::new(bytes)))
    }
}

impl From<[u8; 32]> for MasterKey {
    fn from(bytes: [u8; 32]) -> Self {
        bytes.to_vec().into()
    }
}

impl MasterKey {
    pub(crate) fn file(&self) -> Option<&Path> {
        if let Source::File(path) = &self.0 { Some(path) } else { None }
    }

    pub(crate) fn load(&self) -> Result<Key> {
        let path = match &self.0 {
            Source::Bytes(bytes) => {
                return Key::from_bytes(bytes).ok_or_else(|| Error::invalid("a master key is 32 bytes"));
            }
            Source::File(path) => path,
        };
        let mut content = Zeroizing::new(Vec::with_capacity(256));
        File::open(path).and_then(|file| file.take(200).read_to_end(&mut content)).map_err(|error| {
            if error.kind() != io::ErrorKind::NotFound {
                return disk::file_error(path, &error);
            }
            let advice = "put it back or name it; a new key would open nothing, so none is made";
            Cause::MissingMasterKey.error(format!("there is no master key at {}; {advice}", path.display()))
        })?;
        let from_hex = || {
            let text = Zeroizing::new(encoding_rs::UTF_8.decode(&content).0.into_owned());
            Key::from_bytes(&Zeroizing::new(hex::decode(text.trim()).ok()?))
        };
        Key::from_bytes(&content).or_else(from_hex).ok_or_else(|| {
            Cause::WrongMasterKey
                .error(format!("{} is not a master key: 32 bytes, or 64 hexadecimal digits", path.display()))
        })
    }

    /// Only for a key that wraps nothing yet.
    pub(crate) fn load_or_create(&self) -> Result<Key> {
        if let Some(path) = self.file().filter(|path| !path.exists()) {
            match disk::create_whole(path, Key::random(&SystemEntropy)?.as_bytes()) {
                Err(error) if error.kind() != io::ErrorKind::AlreadyExists => {
                    return Err(disk::file_error(path, &error));
                }
                _ => {}
            }
        }
        self.load()
    }
}
