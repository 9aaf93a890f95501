//! Servers that stop, fall silent or refuse.

use std::time::Duration;

use keepfor_core::store::{
    Commit, Store,
    conformance::{Link, Numbered, TABLES, all, commit, fetch, numbered, put, read},
};
use keepfor_store_postgres::PostgresStore;
use keepfor_test_postgres::{Server, psql};

use crate::{assert_unavailable, count, fresh, relay::Relay, wait_until};

#[test]
fn a_restart_needs_no_reopening_and_loses_nothing_synced() {
    let server = Server::start();
    let url = server.new_database();
    // Left alone, this server would keep commits in memory for ten seconds.
    psql(&url, "ALTER SYSTEM SET synchronous_commit = off");
    psql(&url, "ALTER SYSTEM SET wal_writer_delay = '10s'");
    psql(&url, "SELECT pg_reload_conf()");
    let store = PostgresStore::create(&url, TABLES).unwrap();

    for (key, stop) in (0..).zip([Server::crash, Server::stop]) {
        commit(&store, vec![put(1, &numbered(key))]).unwrap();
        let (mut writer, mut reader) = (store.write(1).unwrap(), store.read().unwrap());
        writer.apply(vec![put(1, &numbered(99))]).unwrap();
        fetch(&mut *reader, all(1, Numbered::TABLE)).unwrap();
        stop(&server);
        assert_unavailable(read(&store, all(1, Numbered::TABLE)));
        assert_unavailable(store.write(2));

        server.start_again();
        // Neither may go on over a new connection, without its lock or its snapshot.
        assert_unavailable(writer.commit(Commit::Synced));
        for _ in 0..2 {
            assert_unavailable(fetch(&mut *reader, all(1, Numbered::TABLE)));
        }
        assert_eq!(count(&store, 1) as i64, key + 1);
    }
}

#[test]
fn a_standby_is_refused() {
    let server = Server::start();
    let url = server.new_database();
    let store = PostgresStore::create(&url, TABLES).unwrap();
    server.stop();
    std::fs::write(server.data_directory().join("standby.signal"), "").unwrap();
    server.start_again();
    assert!(assert_unavailable(read(&store, all(1, Numbered::TABLE))).message().contains("standby"));
}

#[test]
fn a_connection_that_died_unnoticed_is_replaced() {
    let (_store, url, server) = fresh();
    let relay = Relay::new(&server, &url);
    let store = PostgresStore::open(&relay.url, TABLES).unwrap();
    relay.state.lock().generation += 1;
    commit(&store, vec![put(1, &numbered(1))]).unwrap();
    relay.state.lock().generation += 1;
    assert_eq!(count(&store, 1), 1);
}

#[test]
fn a_gate_gives_up_on_a_silent_server_and_recovers() {
    let (_store, url, server) = fresh();
    let relay = Relay::new(&server, &url);
    let timeout = Duration::from_secs(1);
    let gate = PostgresStore::open_read_only(&relay.url, TABLES, timeout).unwrap();
    relay.state.lock().withholding = true;
    // First on the connection that it has, and then while it makes another.
    for _ in 0..2 {
        assert!(assert_unavailable(read(&gate, all(1, Numbered::TABLE))).message().contains("within 1s"));
    }
    assert_unavailable(PostgresStore::open(&format!("{}?connect_timeout=1", relay.url), TABLES));
    relay.state.lock().withholding = false;
    assert_eq!(count(&gate, 1), 0);
}

#[test]
fn a_writer_gives_up_on_a_held_lock() {
    let (store, url, _server) = fresh();
    let hasty = PostgresStore::open(&format!("{url}?options=-c%20lock_timeout%3D50"), TABLES).unwrap();
    let holder = store.write(1).unwrap();
    assert!(assert_unavailable(hasty.write(1)).message().contains("another writer"));
    drop(holder);
    commit(&store, vec![put(1, &numbered(1))]).unwrap();
    commit(&hasty, vec![put(1, &numbered(2))]).unwrap();
}

#[test]
fn a_stalled_writer_loses_its_lock_and_cannot_commit() {
    let (store, url, _server) = fresh();
    let options = "application_name=stalled&options=-c%20idle_in_transaction_session_timeout%3D500";
    let stalled = PostgresStore::open(&format!("{url}?{options}"), TABLES).unwrap();
    let mut writer = stalled.write(1).unwrap();
    writer.apply(vec![put(1, &numbered(1))]).unwrap();
    commit(&store, vec![put(1, &numbered(2))]).unwrap();
    wait_until(&url, "SELECT count(*) = 0 FROM pg_stat_activity WHERE application_name = 'stalled'");
    assert_unavailable(writer.commit(Commit::Synced));
    assert_eq!(count(&store, 1), 1);
}

#[test]
fn a_failed_write_commits_nothing_and_shows_no_value() {
    let (store, url, _server) = fresh();
    psql(
        &url,
        "ALTER TABLE keepfor.numbered ADD CHECK (\"group\" <> 'secret'); ALTER TABLE keepfor.link ALTER \"to\" TYPE int",
    );
    let refused_by_the_server = put(1, &Numbered { group: "secret".into(), ..numbered(2) });
    let never_sent = put(1, &Link { to: 1, from: b"secret".to_vec() });
    for bad in [refused_by_the_server, never_sent] {
        let error = commit(&store, vec![put(1, &numbered(1)), bad, put(1, &numbered(3))]).unwrap_err();
        assert!(!format!("{error:?}").contains("secret"), "{error}");
        let mut next = store.write(1).unwrap();
        assert!(fetch(&mut *next, all(1, Numbered::TABLE)).unwrap().is_empty());
    }
}

#[test]
fn the_host_ends_a_wait_for_a_silent_server_by_a_timeout_or_at_once() {
    let (_store, url, server) = fresh();
    let relay = Relay::new(&server, &url);
    let hasty = PostgresStore::open_with_timeout(&relay.url, TABLES, Some(Duration::from_secs(1))).unwrap();
    let patient = PostgresStore::open(&relay.url, TABLES).unwrap();
    relay.state.lock().withholding = true;
    assert!(assert_unavailable(hasty.write(1)).message().contains("within 1s"));
    std::thread::scope(|scope| {
        scope.spawn(|| {
            keepfor_store_postgres::interrupt_when(|| true);
            assert!(assert_unavailable(patient.write(1)).message().contains("interrupted"));
        });
    });
    relay.state.lock().withholding = false;
    commit(&patient, vec![put(1, &numbered(1))]).unwrap();
    assert_eq!(count(&hasty, 1), 1);
}
