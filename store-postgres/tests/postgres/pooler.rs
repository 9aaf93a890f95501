//! Behind a real PgBouncer in transaction mode.

use std::thread;

use keepfor_core::store::conformance::{Numbered, TABLES, all, commit, fetch, numbered, put, read};
use keepfor_core::store::conformance::{rows, scans, transactions};
use keepfor_core::store::{Commit, Store};
use keepfor_store_postgres::PostgresStore;
use keepfor_test_postgres::{Pooler, Server, psql};

use crate::{assert_unavailable, count, fresh};

/// The checks that depend on the types of parameters, or on staying in one session.
#[test]
fn values_and_transactions_are_as_on_a_direct_connection() {
    let checks: [fn(&dyn Store) -> keepfor_core::Result<()>; 7] = [
        rows::values_come_back_unchanged,
        rows::an_update_sets_only_its_columns,
        rows::writes_apply_in_order,
        scans::text_and_bytes_sort_bytewise,
        transactions::dropping_rolls_back,
        transactions::a_reader_keeps_its_snapshot_and_holds_up_no_writer,
        transactions::a_scrub_keeps_live_rows_and_snapshots,
    ];
    let (_, direct, server) = fresh();
    let (pooler, tables) = (Pooler::start(&server, 8), TABLES.iter().map(|table| format!("keepfor.{}", table.name)));
    let empty = format!("TRUNCATE {}", Vec::from_iter(tables).join(", "));
    let store = PostgresStore::open(&pooler.url(&direct), TABLES).unwrap();
    for check in checks {
        psql(&direct, &empty);
        check(&store).unwrap();
    }
}

#[test]
fn more_machines_than_sessions_lose_no_update() {
    let server = Server::shared();
    let pooler = Pooler::start(&server, 3);
    let url = pooler.url(&server.new_database());
    thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| {
                let machine = PostgresStore::create(&url, TABLES).unwrap();
                for _ in 0..25 {
                    count(&machine, 1);
                    let mut writer = machine.write(1).unwrap();
                    let next = fetch(&mut *writer, all(1, Numbered::TABLE)).unwrap().len();
                    writer.apply(vec![put(1, &numbered(next as i64))]).unwrap();
                    writer.commit(Commit::Unsynced).unwrap();
                }
            });
        }
    });
    assert_eq!(count(&PostgresStore::open(&url, TABLES).unwrap(), 1), 150);
}

#[test]
fn settings_hold_in_each_transaction_and_nothing_is_left_in_the_session() {
    let (_, direct, server) = fresh();
    psql(
        &direct,
        "ALTER TABLE keepfor.numbered ADD seen text DEFAULT concat_ws(' ', current_setting('enable_seqscan'),
            current_setting('lock_timeout'), current_setting('synchronous_commit'))",
    );
    let pooler = Pooler::start(&server, 1);
    let url = pooler.url(&direct);
    psql(&url, "SET synchronous_commit = off");
    let session = "SELECT pg_backend_pid(), (SELECT count(*) FROM pg_prepared_statements),
        string_agg(name || '=' || setting, ' ' ORDER BY name) FROM pg_settings";
    let before = psql(&url, session);

    let store = PostgresStore::open(&url, TABLES).unwrap();
    let round_trips = store.round_trips();
    commit(&store, vec![put(1, &numbered(1))]).unwrap();
    assert_eq!(count(&store, 1), 1);
    assert_eq!(store.round_trips() - round_trips, 3);
    assert_eq!(psql(&url, "SELECT seen FROM keepfor.numbered"), "off 30s on");
    assert_eq!(psql(&url, session), before);
}

#[test]
fn statements_are_prepared_on_a_direct_connection_unless_the_url_names_a_pooler() {
    let (_, url, _server) = fresh();
    psql(
        &url,
        "CREATE FUNCTION prepared() RETURNS bool LANGUAGE sql AS 'SELECT count(*) > 0 FROM pg_prepared_statements';
         ALTER TABLE keepfor.numbered ADD seen bool DEFAULT prepared()",
    );
    for (tenant, query) in [(1, ""), (2, "pgbouncer=true")] {
        let store = PostgresStore::open(&format!("{url}?{query}"), TABLES).unwrap();
        commit(&store, vec![put(tenant, &numbered(1))]).unwrap();
    }
    assert_eq!(psql(&url, "SELECT seen FROM keepfor.numbered ORDER BY tenant"), "t\nf");
}

#[test]
fn a_standby_is_refused_although_the_connection_to_the_pooler_stays() {
    let server = Server::start();
    let pooler = Pooler::start(&server, 2);
    let store = PostgresStore::create(&pooler.url(&server.new_database()), TABLES).unwrap();
    server.stop();
    std::fs::write(server.data_directory().join("standby.signal"), "").unwrap();
    server.start_again();
    assert!(assert_unavailable(read(&store, all(1, Numbered::TABLE))).message().contains("standby"));
}
