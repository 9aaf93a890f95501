//! A ledger's bytes in a table.

use std::{io::ErrorKind, time::Duration};

use keepfor_store_postgres::PostgresLedger;
use keepfor_test_postgres::{Pooler, Server, psql};

use crate::relay::Relay;

fn content(ledger: &PostgresLedger) -> Vec<u8> {
    let mut bytes = Vec::new();
    // A lock is let go a moment after it is dropped.
    (0..1000).find_map(|_| ledger.lock(false).ok()).unwrap().reader().read_to_end(&mut bytes).unwrap();
    bytes
}

#[test]
fn one_writer_at_a_time_appends_also_behind_a_pooler() {
    let server = Server::shared();
    let pooler = Pooler::start(&server, 4);
    for url in [server.new_database(), pooler.url(&server.new_database())] {
        let [ledger, other] = [(); 2].map(|()| PostgresLedger::new(&url, None).unwrap());
        assert_eq!(ledger.lock(false).err().unwrap().kind(), ErrorKind::NotFound);
        ledger.create_tables().and_then(|()| other.create_tables()).unwrap();

        let long: Vec<u8> = (0..100_000u32).map(|number| (number % 251) as u8).collect();
        let mut locked = (0..1000).find_map(|_| ledger.lock(true).ok()).unwrap();
        locked.append(0, b"head").and_then(|()| locked.append(4, &long)).unwrap();
        assert!(locked.append(4, b"over").is_err());
        assert_eq!(other.lock(false).err().unwrap().kind(), ErrorKind::WouldBlock);
        assert_eq!(other.size(), Some(100_004));
        drop(locked);
        assert_eq!(content(&other), [b"head", &long[..]].concat());

        let before = other.lock(false).unwrap().fingerprint();
        psql(&url, "UPDATE keepfor_ledger.chunks SET bytes = 'Head' WHERE start = 0");
        assert_ne!(other.lock(false).unwrap().fingerprint(), before);
    }
}

#[test]
fn a_writer_that_has_lost_its_lock_cannot_fork_the_ledger() {
    let server = Server::shared();
    let url = server.new_database();
    let [stalled, other] = [(); 2].map(|()| PostgresLedger::new(&url, None).unwrap());
    stalled.create_tables().unwrap();
    let mut locked = stalled.lock(true).unwrap();
    psql(
        &url,
        "SELECT pg_terminate_backend(pid, 20000) FROM pg_locks JOIN pg_database ON oid = database
         WHERE locktype = 'advisory' AND datname = current_database()",
    );
    other.lock(true).unwrap().append(0, b"first").unwrap();
    assert!(locked.append(0, b"second").unwrap_err().to_string().contains("changed"));
    assert_eq!(content(&other), b"first");
}

#[test]
fn the_size_follows_other_machines_without_a_query_for_each_call() {
    let server = Server::shared();
    let url = server.new_database();
    let relay = Relay::new(&server, &url);
    let writer = PostgresLedger::new(&url, None).unwrap();
    writer.create_tables().unwrap();
    let watcher = PostgresLedger::new(&relay.url, None).unwrap();
    assert_eq!(watcher.size(), Some(0));

    writer.lock(true).unwrap().append(0, b"line").unwrap();
    std::thread::sleep(Duration::from_millis(750));
    assert!((0..100_000).all(|_| watcher.size() == Some(4)));
    assert!(relay.state.lock().heard.len() < 100_000);

    relay.state.lock().withholding = true;
    std::thread::sleep(Duration::from_millis(750));
    // If each of these waited for the server, the test would not end.
    assert!((0..100_000).all(|_| watcher.size() == Some(4)));
    relay.state.lock().withholding = false;
}
