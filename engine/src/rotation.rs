//! Rotating the master key. The new key is on disk before one commit wraps the store's key under it, and no key file is
//! ever deleted, so at every point some key at hand opens the store.

use std::{
    fs,
    path::{Path, PathBuf},
};

use keepfor_core::{
    Bytes, Cause, Error, Id, Result, answer,
    keys::Key,
    operations::{Fsync, Mode},
    request,
    schema::tenants::StoreRow,
    store::{STORE_SCOPE, Store},
    transaction::{audit::NewEntry, db::Db, store_key::StoreKeys},
};

use crate::{
    MasterKey, disk, erasing,
    runtime::{Shared, SystemEntropy},
    transacting::Handle,
};

request! {
    /// Wraps the store's key under a new master key. Given neither a file nor a key, it puts a random key in the file
    /// that the store was opened with, and sets the old one aside; if that was a command, it takes the first key
    /// that the command prints. Earlier backups still need the old key.
    RotateMasterKey {}
    optional {
        /// The new key's file, which is made if it does not exist.
        key_file: PathBuf,
        /// The new key itself, 32 bytes.
        key: Bytes,
    }
}

answer! {
    /// Where the master keys are after a rotation.
    KeyRotation {
        /// Where the new key is. Absent if it is not in a file.
        key_file: Option<PathBuf>,
        /// Where the old key was set aside, if its file was reused. Destroy it when the last earlier backup has
        /// expired.
        old_key_file: Option<PathBuf>,
        /// Nothing in the store's files is wrapped under the old key. If a reader is in the way, the sweep sees to it.
        scrubbed: bool,
    }
}

/// Where the new key waits until the store is wrapped under it. A link is followed, so it stays on the same storage.
pub(crate) fn next_file(key_file: &Path) -> PathBuf {
    disk::with_suffix(&key_file.canonicalize().unwrap_or_else(|_| key_file.to_owned()), ".next")
}

/// Also tries the key that an interrupted rotation left waiting.
pub(crate) fn unlock_row(row: &StoreRow, master: &MasterKey) -> Result<StoreKeys> {
    let with = |master: &MasterKey| master.try_each(|key| StoreKeys::unlock(row, key));
    with(master).or_else(|error| master.file().and_then(|file| with(&next_file(file).into()).ok()).ok_or(error))
}

/// `None` for a store that was never set up.
pub(crate) fn unlock(store: &dyn Store, master: &MasterKey) -> Result<Option<StoreKeys>> {
    let attempt = || {
        let row = StoreKeys::row(&mut Db::new(store.read()?, STORE_SCOPE))?;
        row.map(|row| unlock_row(&row, master)).transpose()
    };
    // A rotation may have ended between reading the row and reading the file.
    attempt().or_else(|error| if error.is(Cause::WrongMasterKey) { attempt() } else { Err(error) })
}

fn current_row(shared: &Shared) -> Result<StoreRow> {
    shared.read_store(StoreKeys::row)?.ok_or_else(|| Error::damaged("it has no key"))
}

fn wrap_under(handle: &Handle, key: &Key) -> Result<()> {
    let entry = || NewEntry::new("store.key.rotate");
    handle.attempt(Mode::Locked(Fsync::Always), |cx| {
        handle.shared.keys.wrap_under(&mut cx.db, key, &SystemEntropy)?;
        cx.audit(entry()).map(drop)
    })?;
    handle.shared.audit_in_others(Some(handle.tenant.number), entry);
    Ok(())
}

pub(crate) fn rotate(handle: &Handle, request: RotateMasterKey) -> Result<KeyRotation> {
    let row = current_row(&handle.shared)?;
    let new: Option<MasterKey> = match (request.key_file, request.key) {
        (Some(_), Some(_)) => return Err(Error::invalid("give the new key as `key_file` or as `key`, not both")),
        (file, key) => {
            file.map(Into::into).or(key.map(|key| key.0.into())).or_else(|| handle.shared.location.key_command.clone())
        }
    };
    let (key_file, old_key_file) = match new {
        None => rotate_in_place(handle).map(|(new, old)| (Some(new), Some(old)))?,
        Some(new) => {
            new.file().map(disk::check_not_database).transpose()?;
            let key = new.load_or_create()?;
            if StoreKeys::unlock(&row, &key).is_ok() {
                return Err(Error::invalid(match new.is_command() {
                    true => {
                        "the command's first key is the one that the store has now; have it print a new one before that"
                    }
                    false => "this is the master key that the store has now; give a new one",
                }));
            }
            // A file that someone else has just written may not be on the disk yet.
            if let Some(path) = new.file() {
                let _ = disk::sync_file(path).and_then(|()| disk::sync_parent(path));
            }
            wrap_under(handle, &key)?;
            (new.file().map(Path::to_owned), None)
        }
    };
    Ok(KeyRotation { key_file, old_key_file, scrubbed: erasing::scrub_for(&handle.shared, &[]) == Ok(true) })
}

/// Gives the files of the new key and the old. After a crash, calling it again goes on where that one stopped.
fn rotate_in_place(handle: &Handle) -> Result<(PathBuf, PathBuf)> {
    let named = handle.shared.location.key_file.as_deref();
    let named = named.ok_or_else(|| Error::invalid("the master key is not from a file; give `key_file` or `key`"))?;
    let failed = |error: std::io::Error| disk::file_error(named, &error);
    let (file, next) = (named.canonicalize().map_err(failed)?, next_file(named));
    let _dir_lock = disk::lock_dir(disk::parent_of(&file))?;
    let current = MasterKey::from(file.as_path());
    unlock_row(&current_row(&handle.shared)?, &current)?;

    wrap_under(handle, &MasterKey::from(next.as_path()).load_or_create()?)?;
    let old = disk::with_suffix(&file, &format!(".old-{:.8}", Id::random(&SystemEntropy)?.to_string()));
    disk::create_whole(&old, current.load()?.as_bytes()).map_err(failed)?;
    fs::rename(&next, &file).and_then(|()| disk::sync_parent(&file)).map_err(failed)?;
    Ok((named.to_owned(), old))
}
