//! The backup's file, and files that only look like one.

use std::{
    fs,
    io::Read as _,
    sync::atomic::{AtomicU64, Ordering},
};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use keepfor::*;

use super::*;

type Parts = Vec<(String, String)>;

fn unpack(backup: &Path) -> Parts {
    let mut archive = tar::Archive::new(GzDecoder::new(fs::File::open(backup).unwrap()));
    let part = |mut entry: tar::Entry<_>| {
        let mut text = String::new();
        entry.read_to_string(&mut text).unwrap();
        (entry.path().unwrap().display().to_string(), text)
    };
    archive.entries().unwrap().map(Result::unwrap).map(part).collect()
}

fn pack(parts: &Parts) -> Vec<u8> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    for (name, text) in parts {
        let mut header = tar::Header::new_old();
        header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
        header.set_size(text.len() as u64);
        header.set_cksum();
        archive.append(&header, text.as_bytes()).unwrap();
    }
    archive.into_inner().unwrap().finish().unwrap()
}

#[test]
fn a_backup_is_private_and_holds_every_row_but_nothing_readable() {
    let w = World::with_notes();
    for n in 0..70 {
        w.kf.create_tenant(CreateTenant::new(format!("tenant {n}"), POLICY)).unwrap();
        w.write(ALICE, "x".repeat(n * 500));
    }
    let reported = Arc::new(AtomicU64::new(0));
    let counter = reported.clone();
    let watched = w.kf.with_progress(move |rows| _ = counter.fetch_add(rows, Ordering::SeqCst));
    let backup = watched.backup(w.path("backup").as_path()).unwrap();
    assert_eq!((backup.tenants, backup.rows), (71, reported.load(Ordering::SeqCst)));
    #[cfg(unix)]
    assert_eq!(mode_of(&backup.path), 0o600);

    let parts = unpack(&backup.path);
    assert!(parts.iter().filter(|(name, _)| name.ends_with("-versions.jsonl")).count() > 1);
    let key = Bytes(fs::read(w.key()).unwrap()).to_string();
    assert!(!parts.iter().any(|(_, text)| [ALICE, "dana\"", &key[..40]].iter().any(|secret| text.contains(secret))));

    let (r, answer) = w.restored(&backup.path, w.with_ledger());
    assert_eq!((answer.rows, answer.replayed, r.kf.tenants().unwrap().len()), (backup.rows, 0, 71));
    assert!(r.count(ALICE, "versions") == 71 && r.notes() == [true; 2] && r.kf.doctor().unwrap().ok);
}

#[test]
fn a_backup_replaces_only_a_backup() {
    let w = World::with_notes();
    let first = fs::read(w.backup("backup")).unwrap();
    assert_ne!(fs::read(w.backup("backup")).unwrap(), first);
    for path in [w.key(), w.ledger(), w.data().join("keepfor.db"), w.data().join("keepfor.db-wal"), w.data()] {
        assert_eq!(code(w.kf.backup(TakeBackup::new(path))), "invalid_input");
    }
    assert_eq!(code(w.kf.backup(TakeBackup::new(w.path("no/such/place")))), "file_not_found");
    assert!(w.reopened().erase(ALICE).found);
}

#[test]
fn an_archive_that_is_not_exactly_the_backup_is_refused() {
    let w = World::with_notes();
    let (path, other) = (w.backup("backup"), unpack(&w.backup("other")));
    let (bytes, parts) = (fs::read(&path).unwrap(), unpack(&path));
    let changed = |change: &dyn Fn(&mut Parts)| {
        let mut parts = parts.clone();
        change(&mut parts);
        pack(&parts)
    };
    let escape = || ("../../escaped".to_owned(), parts[2].1.clone());
    let mut bad = vec![
        b"plain text".to_vec(),
        [&bytes[..], b"more"].concat(),
        [&bytes[..], &bytes[..]].concat(),
        pack(&vec![("notes.txt".to_owned(), "x".repeat(100))]),
        changed(&|parts| parts[0].1 = parts[0].1.replace("2030", "2031")),
        changed(&|parts| parts[2].1 = parts[2].1.replace("default", "tampers")),
        changed(&|parts| _ = parts.remove(4)),
        changed(&|parts| _ = parts.pop()),
        changed(&|parts| parts.swap(3, 4)),
        changed(&|parts| parts[3] = other[3].clone()),
        changed(&|parts| parts[2] = escape()),
        changed(&|parts| parts.push(escape())),
    ];
    bad.extend([0, 5, 200, bytes.len() / 2, bytes.len() - 9, bytes.len() - 1].map(|end| bytes[..end].to_vec()));
    bad.extend([bytes.len() / 2, bytes.len() - 6].map(|at| [&bytes[..at], &[!bytes[at]], &bytes[at + 1..]].concat()));
    for (n, archive) in bad.into_iter().enumerate() {
        fs::write(&path, archive).unwrap();
        assert_eq!(w.restore_error(&path, w.with_ledger()).code(), "backup_damaged", "archive {n}");
    }
    assert_eq!(names_in(w.temp.path()), ["backup", "data", "other"]);

    fs::write(&path, changed(&|parts| parts[0].1 = parts[0].1.replace("backup\":2", "backup\":3"))).unwrap();
    assert_eq!(w.restore_error(&path, w.with_ledger()).code(), "newer_format");
    fs::write(&path, changed(&|_| ())).unwrap();
    assert_eq!(w.restored(&path, w.with_ledger()).0.notes(), [true; 2]);
}

#[test]
fn a_wrong_key_or_path_is_named() {
    let w = World::new();
    let backup = w.backup("backup");
    let cases = [
        (&backup, RestoreOptions::new([7; 32]), "wrong_master_key"),
        (&backup, RestoreOptions::new(w.path("no key")), "missing_master_key"),
        (&backup, w.with_ledger().store("mysql://db"), "invalid_input"),
        (&w.path("no backup"), w.with_ledger(), "file_not_found"),
        (&w.data(), w.with_ledger(), "invalid_input"),
        (&w.data().join("keepfor.db"), w.with_ledger(), "invalid_input"),
    ];
    for (path, options, expected) in cases {
        assert_eq!(w.restore_error(path, options).code(), expected);
    }
}
