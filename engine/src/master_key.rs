//! The master key: 32 bytes, given directly, kept in a file, or printed by a command.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use keepfor_core::{Cause, Error, Result, keys::Key};
use zeroize::Zeroizing;

use crate::{disk, key_command, runtime::SystemEntropy};

pub(crate) const KEY_FILE: &str = "master.key";

/// Made from 32 bytes, or from the path of a file that has them, raw or in hexadecimal. For a new store, a file that does
/// not exist is made. A key that is passed in is never copied into the data directory.
#[derive(Clone)]
pub struct MasterKey(Source);

#[derive(Clone)]
enum Source {
    File(PathBuf),
    Bytes(Zeroizing<Vec<u8>>),
    Command(String),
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

pub(crate) fn from_hex(text: &str) -> Option<Key> {
    Key::from_bytes(&Zeroizing::new(hex::decode(text).ok()?))
}

impl MasterKey {
    /// A line for `/bin/sh`, or on Windows for `cmd.exe`, that prints the key in hexadecimal, such as a call to a key
    /// service. During a rotation it prints the new key, and the old one on a second line.
    pub fn command(line: impl Into<String>) -> Self {
        Self(Source::Command(line.into()))
    }

    /// For the bindings, which take a key and a command as two arguments.
    #[doc(hidden)]
    pub fn one_of(key: Option<Self>, command: Option<String>) -> Result<Option<Self>> {
        match (key, command) {
            (Some(_), Some(_)) => Err(Error::invalid("give the master key or its command, not both")),
            (key, command) => Ok(key.or(command.map(Self::command))),
        }
    }

    pub(crate) fn is_command(&self) -> bool {
        matches!(self.0, Source::Command(_))
    }

    /// Tries each key that there is, and fails as the first does.
    pub(crate) fn try_each<T>(&self, attempt: impl Fn(&Key) -> Result<T>) -> Result<T> {
        let Source::Command(line) = &self.0 else { return attempt(&self.load()?) };
        let (first, others) = key_command::keys(line)?;
        attempt(&first).or_else(|error| others.iter().find_map(|key| attempt(key).ok()).ok_or(error))
    }

    pub(crate) fn file(&self) -> Option<&Path> {
        if let Source::File(path) = &self.0 { Some(path) } else { None }
    }

    pub(crate) fn load(&self) -> Result<Key> {
        let path = match &self.0 {
            Source::Bytes(bytes) => {
                return Key::from_bytes(bytes).ok_or_else(|| Error::invalid("a master key is 32 bytes"));
            }
            Source::Command(line) => return Ok(key_command::keys(line)?.0),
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
        let as_text = || from_hex(Zeroizing::new(encoding_rs::UTF_8.decode(&content).0.into_owned()).trim());
        Key::from_bytes(&content).or_else(as_text).ok_or_else(|| {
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
        let key = self.load()?;
        if self.is_command() && key.as_bytes() != self.load()?.as_bytes() {
            let why =
                "prints another key each time, so the store would never open again; have it fetch a key that is kept";
            return Err(Error::invalid(format!("the master key's command {why}")));
        }
        Ok(key)
    }
}
