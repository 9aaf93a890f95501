//! What `lib.rs` promises, on whichever system runs this.

#![allow(clippy::unwrap_used)]

use std::{
    fs::{self, File, TryLockError},
    io::Write,
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Duration,
};

use keepfor_platform::*;
use tempfile::TempDir;

fn locked(path: &Path, is_exclusive: bool) -> Option<LockedFile> {
    match LockedFile::try_take(open_or_create_private(path).unwrap(), is_exclusive) {
        Err(TryLockError::WouldBlock) => None,
        lock => Some(lock.unwrap()),
    }
}

#[test]
fn a_file_lock_keeps_out_only_those_who_ask_for_it() {
    let dir = TempDir::new().unwrap();
    let path = dir.path().join("ledger");
    let writer = locked(&path, true).unwrap();
    write_at(writer.file(), 0, b"a line").unwrap();
    assert!(locked(&path, true).is_none() && locked(&path, false).is_none());
    assert_eq!(fs::read(&path).unwrap(), b"a line");
    drop(writer);
    let readers = [(); 2].map(|()| locked(&path, false).unwrap());
    assert!(locked(&path, true).is_none());
    drop(readers);
    assert!(locked(&path, true).is_some());
}

#[test]
fn a_directory_lock_admits_one_at_a_time_and_leaves_nothing() {
    let (dir, is_taken) = (TempDir::new().unwrap(), AtomicBool::new(false));
    let take_turns = || {
        for _ in 0..20 {
            let _lock = DirLock::take(dir.path()).unwrap();
            assert!(!is_taken.swap(true, Ordering::SeqCst));
            thread::sleep(Duration::from_millis(1));
            is_taken.store(false, Ordering::SeqCst);
        }
    };
    thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(take_turns)));
    assert_eq!(fs::read_dir(&dir).unwrap().count(), 0);
    assert!(DirLock::take(&dir.path().join("missing")).is_err());
}

#[test]
fn a_draft_is_moved_into_place_while_it_is_open() {
    let dir = TempDir::new().unwrap();
    let path = dir.path().join("é/b/key");
    for _ in 0..2 {
        create_private_dir(parent_of(&path)).unwrap();
    }
    let mut draft = draft_for(&path, ".part").unwrap();
    draft.write_all(b"first").unwrap();
    let _open = draft.persist_noclobber(&path).unwrap();
    sync_file(&path).and_then(|()| sync_parent(&path)).unwrap();
    drop(draft_for(&path, "").unwrap().persist_noclobber(&path).unwrap_err());
    assert_eq!((fs::read(&path).unwrap(), fs::read_dir(parent_of(&path)).unwrap().count()), (b"first".to_vec(), 1));
    assert!(create_private_dir(&path).is_err());
    assert!(may_read(&path) && may_write(&path) && may_write(parent_of(&path)) && !is_pipe(&path));
    assert!(!may_read(&dir.path().join("missing")) && !may_write(&dir.path().join("missing")));
    assert!(suits_password_file(&path.metadata().unwrap()) && suits_key_file(&path.metadata().unwrap()));
}

#[test]
fn a_fingerprint_shows_an_edit_and_another_file_with_the_same_content() {
    let dir = TempDir::new().unwrap();
    let [path, copy] = ["ledger", "copy"].map(|name| dir.path().join(name));
    let of = |path: &Path| fingerprint(&File::open(path).unwrap()).unwrap();
    fs::write(&path, "one").and_then(|()| fs::copy(&path, &copy)).unwrap();
    let before = of(&path);
    assert_eq!(of(&path), before);
    assert_ne!(of(&copy), before);
    thread::sleep(Duration::from_millis(50));
    write_at(&open_or_create_private(&path).unwrap(), 1, b"w").unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"owe");
    assert_ne!(of(&path), before);
}

#[test]
fn the_shell_gets_the_line_with_its_quotes() {
    let output = shell(r#"echo "a  b"&& exit 3"#).output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert_eq!((printed.trim().trim_matches('"'), output.status.code()), ("a  b", Some(3)));
}

#[test]
fn a_watched_size_follows_the_path_at_once() {
    let dir = tempfile::tempdir().unwrap();
    let (watch, path, other) = (keepfor_platform::SizeWatch::default(), dir.path().join("a"), dir.path().join("b"));
    let mut sizes = vec![watch.size_of(&path)];
    for content in ["1", "22"] {
        std::fs::write(&path, content).unwrap();
        sizes.push(watch.size_of(&path));
    }
    std::fs::write(&other, "333").unwrap();
    std::fs::rename(&other, &path).unwrap();
    sizes.push(watch.size_of(&path));
    std::fs::remove_file(&path).unwrap();
    sizes.push(watch.size_of(&path));
    assert_eq!(sizes, [None, Some(1), Some(2), Some(3), None]);
}
