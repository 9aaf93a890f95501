//! Checks of isolation.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, ScopedJoinHandle};
use std::time::Duration;

use super::*;
use crate::ErrorKind;
use crate::store::STORE_SCOPE;

fn everything() -> Scan {
    all(TENANT, Numbered::TABLE)
}

fn join<T>(thread: ScopedJoinHandle<'_, T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Others see them only after the commit, whether that is synced or not.
pub fn a_transaction_sees_its_own_writes_and_nobody_else_does(store: &dyn Store) -> Result<()> {
    for (how, number) in [(Commit::Synced, 1), (Commit::Unsynced, 2)] {
        let before = read(store, everything())?;
        let mut writer = store.write(TENANT)?;
        writer.apply(vec![delete(TENANT, &numbered(number - 1))])?;
        writer.apply(vec![put(TENANT, &numbered(number))])?;
        assert_eq!(fetch(&mut *writer, everything())?, [numbered(number).to_row()]);
        assert!(writer.fetch(&[])?.is_empty());
        assert_eq!(read(store, everything())?, before);
        writer.commit(how)?;
        assert_eq!(read(store, everything())?, [numbered(number).to_row()]);
    }
    Ok(())
}

/// Even after a fetch, with which a remote store has sent the writes.
pub fn dropping_rolls_back(store: &dyn Store) -> Result<()> {
    commit(store, vec![put(TENANT, &numbered(1))])?;
    for fetches in [false, true] {
        let mut writer = store.write(TENANT)?;
        writer.apply(vec![delete(TENANT, &numbered(1)), put(TENANT, &numbered(2))])?;
        if fetches {
            fetch(&mut *writer, everything())?;
        }
        drop(writer);
        store.write(TENANT)?.commit(Commit::Synced)?;
        assert_eq!(read(store, everything())?, [numbered(1).to_row()]);
    }
    Ok(())
}

/// A snapshot is fixed by its first fetch at the latest, which saves a remote store a round trip.
pub fn a_reader_keeps_its_snapshot_and_holds_up_no_writer(store: &dyn Store) -> Result<()> {
    commit(store, vec![put(TENANT, &numbered(1))])?;
    let mut reader = store.read()?;
    assert_eq!(fetch(&mut *reader, everything())?, [numbered(1).to_row()]);
    commit(store, vec![delete(TENANT, &numbered(1)), put(TENANT, &numbered(2))])?;
    commit(store, vec![put(TENANT + 1, &Link { to: 1, from: vec![2] })])?;
    assert_eq!(fetch(&mut *reader, everything())?, [numbered(1).to_row()]);
    assert!(fetch(&mut *reader, all(TENANT + 1, Link::TABLE))?.is_empty());
    reader.commit(Commit::Synced)?;
    assert_eq!(read(store, everything())?, [numbered(2).to_row()]);
    Ok(())
}

/// The attempt is invalid input, and stores nothing.
pub fn a_reader_cannot_write(store: &dyn Store) -> Result<()> {
    let mut reader = store.read()?;
    let refusal = reader.apply(vec![put(TENANT, &numbered(1))]).map_err(|error| error.kind());
    assert_eq!(refusal, Err(ErrorKind::InvalidInput));
    reader.commit(Commit::Synced)?;
    assert!(read(store, everything())?.is_empty());
    Ok(())
}

/// A second writer of the tenant begins only after the first has committed, and sees its rows.
pub fn a_writer_waits_for_the_one_before(store: &dyn Store) -> Result<()> {
    thread::scope(|scope| {
        let mut first = store.write(TENANT)?;
        let (began, has_begun) = mpsc::channel();
        let second = scope.spawn(move || {
            let mut second = store.write(TENANT)?;
            began.send(()).ok();
            fetch(&mut *second, everything())
        });
        assert_eq!(has_begun.recv_timeout(Duration::from_millis(200)), Err(RecvTimeoutError::Timeout));
        first.apply(vec![put(TENANT, &numbered(1))])?;
        first.commit(Commit::Unsynced)?;
        assert_eq!(join(second)?, [numbered(1).to_row()]);
        Ok(())
    })
}

/// Four threads each read and then append, with synced and unsynced commits mixed.
pub fn racing_writers_lose_no_update(store: &dyn Store) -> Result<()> {
    let append = |how| {
        let mut writer = store.write(TENANT)?;
        let count = fetch(&mut *writer, everything())?.len();
        writer.apply(vec![put(TENANT, &numbered(count as i64))])?;
        writer.commit(how)
    };
    thread::scope(|scope| {
        let kinds = [Commit::Synced, Commit::Unsynced, Commit::Synced, Commit::Unsynced];
        kinds.map(|how| scope.spawn(move || (0..25).try_for_each(|_| append(how)))).into_iter().try_for_each(join)
    })?;
    assert_eq!(read(store, everything())?.len(), 100);
    Ok(())
}

/// Whichever tenant's writer committed them, and even after this one has begun.
pub fn a_writer_sees_the_latest_store_scope_rows(store: &dyn Store) -> Result<()> {
    let setting = |value| Setting { name: "a".into(), value };
    commit(store, vec![put(STORE_SCOPE, &setting(0))])?;
    for (value, tenant) in (0..).zip([TENANT, TENANT + 1, STORE_SCOPE, TENANT]) {
        let mut writer = store.write(tenant)?;
        assert_eq!(fetch(&mut *writer, all(STORE_SCOPE, Setting::TABLE))?, [setting(value).to_row()]);
        writer.apply(vec![put(STORE_SCOPE, &setting(value + 1))])?;
        writer.commit(Commit::Unsynced)?;
    }
    // Another tenant's writer either waits for this one, or commits and is seen by it.
    thread::scope(|scope| {
        let mut writer = store.write(TENANT)?;
        fetch(&mut *writer, everything())?;
        let (committed, has_committed) = mpsc::channel();
        let other = scope.spawn(move || -> Result<()> {
            commit(store, vec![put(TENANT + 1, &numbered(1)), put(STORE_SCOPE, &setting(9))])?;
            committed.send(()).ok();
            Ok(())
        });
        if has_committed.recv_timeout(Duration::from_millis(300)).is_ok() {
            assert_eq!(fetch(&mut *writer, all(STORE_SCOPE, Setting::TABLE))?, [setting(9).to_row()]);
        }
        drop(writer);
        join(other)
    })
}

/// An open reader still sees a deleted row, and the scrub succeeds once that reader is gone.
pub fn a_scrub_keeps_live_rows_and_snapshots(store: &dyn Store) -> Result<()> {
    commit(store, put_all(TENANT, &[numbered(1), numbered(2)]))?;
    let mut reader = store.read()?;
    let before = fetch(&mut *reader, everything())?;
    commit(store, vec![delete(TENANT, &numbered(1))])?;
    store.scrub()?;
    assert_eq!(fetch(&mut *reader, everything())?, before);
    drop(reader);
    assert!(store.scrub()?);
    assert_eq!(read(store, everything())?, [numbered(2).to_row()]);
    Ok(())
}

/// Even when the rows return to what they were.
pub fn a_stamp_never_repeats_after_a_commit(store: &dyn Store) -> Result<()> {
    let mut seen = Vec::from_iter(store.stamp());
    for round in 0..12 {
        let change = if round % 2 == 0 { put(TENANT, &numbered(1)) } else { delete(TENANT, &numbered(1)) };
        commit(store, vec![change])?;
        if round % 3 == 0 {
            store.scrub()?;
        }
        if let Some(stamp) = store.stamp() {
            assert!(!seen.contains(&stamp));
            seen.push(stamp);
        }
    }
    Ok(())
}

/// A reader has no turn, and a write for any tenant leaves a gap between two others' turns.
pub fn turns_do_not_follow_each_other_across_a_write(store: &dyn Store) -> Result<()> {
    assert_eq!(store.read()?.turn(), None);
    for writer in [TENANT, TENANT + 1, STORE_SCOPE] {
        let before = store.write(TENANT)?.turn();
        let mut between = store.write(writer)?;
        between.apply(vec![put(writer, &numbered(1))])?;
        between.commit(Commit::Unsynced)?;
        let after = store.write(TENANT)?.turn();
        assert!(before.zip(after).is_none_or(|(before, after)| after > before + 1));
    }
    Ok(())
}
