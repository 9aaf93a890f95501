//! Creating and opening, roles and URLs.

use std::thread;

use keepfor_core::ErrorKind;
use keepfor_core::store::Store;
use keepfor_core::store::conformance::{TABLES, commit, numbered, put};
use keepfor_store_postgres::PostgresStore;
use keepfor_test_postgres::{Server, psql};

use crate::{LONG, assert_unavailable, count, fresh};

#[test]
fn a_missing_store_is_not_created_by_opening() {
    let server = Server::shared();
    for url in [server.new_database(), server.url("absent")] {
        for attempt in [PostgresStore::open(&url, TABLES), PostgresStore::open_read_only(&url, TABLES, LONG)] {
            let error = attempt.unwrap_err();
            assert_eq!((error.kind(), error.code()), (ErrorKind::NotFound, "store_not_found"));
        }
    }
}

#[test]
fn racing_creators_share_one_store() {
    let server = Server::shared();
    let url = &server.new_database();
    thread::scope(|scope| {
        for key in 0..6 {
            scope.spawn(move || {
                commit(&PostgresStore::create(url, TABLES).unwrap(), vec![put(1, &numbered(key))]).unwrap()
            });
        }
    });
    assert_eq!(count(&PostgresStore::open(url, TABLES).unwrap(), 1), 6);
}

#[test]
fn a_newer_format_or_a_missing_part_is_refused() {
    let (_store, url, _server) = fresh();
    let changes = [
        ("DROP INDEX keepfor.numbered__by_end", "store_damaged"),
        ("UPDATE keepfor._format SET version = version + 1", "newer_format"),
        ("DELETE FROM keepfor._format", "store_damaged"),
        ("DROP TABLE keepfor._format", "store_damaged"),
    ];
    for (sql, code) in changes {
        psql(&url, sql);
        for error in [PostgresStore::open(&url, TABLES), PostgresStore::create(&url, TABLES)].map(Result::unwrap_err) {
            assert_eq!((error.kind(), error.code()), (ErrorKind::Integrity, code), "{sql}");
        }
    }
}

#[test]
fn a_database_that_cannot_hold_every_text_is_refused() {
    let server = Server::shared();
    let error = PostgresStore::create(&server.new_database_with("ENCODING LATIN1"), TABLES).unwrap_err();
    assert!(error.message().contains("UTF8"), "{error}");
}

#[test]
fn the_catalogue_ignores_the_hosts_tables_and_shows_strays() {
    let (store, url, _server) = fresh();
    let before = store.catalogue().unwrap();
    psql(&url, "CREATE TABLE public.numbered (id int)");
    assert_eq!(store.catalogue().unwrap(), before);
    psql(&url, "CREATE TABLE keepfor.stray (id int)");
    assert_eq!(store.catalogue().unwrap().last().unwrap().name, "stray");
}

#[test]
fn a_role_that_only_selects_can_be_a_gate() {
    let (store, url, _server) = fresh();
    psql(
        &url,
        "CREATE ROLE gate LOGIN PASSWORD 'p@ss/w?rd'; GRANT USAGE ON SCHEMA keepfor TO gate;
         GRANT SELECT ON ALL TABLES IN SCHEMA keepfor TO gate",
    );
    let url = url.replace("postgres@", "gate:p%40ss%2Fw%3Frd@");
    let gate = PostgresStore::open_read_only(&url, TABLES, LONG).unwrap();
    commit(&store, vec![put(1, &numbered(1))]).unwrap();
    assert_eq!(count(&gate, 1), 1);
    assert_eq!(gate.catalogue().unwrap(), store.catalogue().unwrap());
    assert_eq!(gate.write(1).err().unwrap().kind(), ErrorKind::InvalidInput);
    assert!(!format!("{gate:?}").contains("ss"));
    let error = assert_unavailable(PostgresStore::open(&url, TABLES).unwrap().write(1));
    assert!(error.message().contains("permission denied"), "{error}");
}

#[test]
fn a_role_needs_only_to_own_an_empty_schema() {
    let server = Server::shared();
    let url = server.new_database();
    psql(&url, "CREATE ROLE worker LOGIN PASSWORD 'w'; CREATE SCHEMA keepfor AUTHORIZATION worker");
    let store = PostgresStore::create(&url.replace("postgres@", "worker:w@"), TABLES).unwrap();
    commit(&store, vec![put(1, &numbered(1))]).unwrap();
    assert!(store.scrub().unwrap());
}

#[test]
fn no_error_shows_a_password() {
    let server = Server::shared();
    let place = format!("127.0.0.1:{}/postgres", server.port());
    let cases = [
        (format!("postgres://nobody:hunter2@{place}"), "authentication failed"),
        (format!("postgres://{place}?user=nobody&password=hunter2"), "authentication failed"),
        (format!("mysql://nobody:hunter2@{place}"), "postgres://"),
        (format!("postgres://nobody:a@hunter2@{place}"), "%40"),
        (format!("postgres://{place}?password=a&hunter2=b"), "malformed"),
        (format!("postgres://nobody:hunter2@{place}?colour=red"), "colour"),
        (format!("postgres://nobody:hunter2@{place}?sslmode=hunter2"), "verify-full"),
        (format!("postgres://nobody:hunter2@{place}?pool_size=1"), "pool_size"),
        ("postgres://nobody:hunter2@".into(), "no host"),
        ("postgres://127.0.0.1:hunter2".into(), "port"),
    ];
    for (url, cause) in cases {
        let shown = format!("{:?}", PostgresStore::open(&url, TABLES).unwrap_err());
        assert!(shown.contains(cause) && !shown.contains("hunter2"), "{shown}");
    }
}

#[test]
fn calls_and_the_drop_are_safe_inside_a_runtime() {
    let server = Server::shared();
    for mut builder in [tokio::runtime::Builder::new_current_thread(), tokio::runtime::Builder::new_multi_thread()] {
        let (runtime, url) = (builder.build().unwrap(), server.new_database());
        let task = runtime.spawn(async move {
            let store = PostgresStore::create(&url, TABLES).unwrap();
            (0..200).for_each(|key| commit(&store, vec![put(1, &numbered(key))]).unwrap());
            count(&store, 1)
        });
        assert_eq!(runtime.block_on(task).unwrap(), 200);
    }
}
