//! Several machines and many tenants, round trips and plans.

use std::ops::Bound;
use std::thread;
use std::time::Duration;

use keepfor_core::store::conformance::{Link, Named, Numbered, Setting, TABLES, scans::every_shape};
use keepfor_core::store::conformance::{all, commit, delete, fetch, numbered, put};
use keepfor_core::store::{Commit, STORE_SCOPE, Scan, Store, Value};
use keepfor_store_postgres::PostgresStore;
use keepfor_store_sql::index_name;
use keepfor_test_postgres::psql;

use crate::relay::Relay;
use crate::{count, fresh, wait_until};

const ONE_WAITS: &str =
    "SELECT count(*) = 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";

#[test]
fn writers_on_different_machines_lose_no_update() {
    let (store, url, _server) = fresh();
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let machine = PostgresStore::open(&url, TABLES).unwrap();
                for _ in 0..50 {
                    let mut writer = machine.write(1).unwrap();
                    let next = fetch(&mut *writer, all(1, Numbered::TABLE)).unwrap().len();
                    writer.apply(vec![put(1, &numbered(next as i64))]).unwrap();
                    writer.commit(Commit::Unsynced).unwrap();
                }
            });
        }
    });
    assert_eq!(count(&store, 1), 200);
}

#[test]
fn a_blocked_tenant_holds_up_no_other_in_a_small_pool() {
    let (other_machine, url, _server) = fresh();
    let store = &PostgresStore::open(&format!("{url}?pool_size=4&application_name=small"), TABLES).unwrap();
    thread::scope(|scope| {
        let holder = other_machine.write(1).unwrap();
        for key in 0..8 {
            scope.spawn(move || commit(store, vec![put(1, &numbered(key))]).unwrap());
        }
        wait_until(&url, ONE_WAITS);
        for tenant in 2..5002 {
            let mut writer = store.write(tenant).unwrap();
            writer.apply(vec![put(tenant, &numbered(1))]).unwrap();
            writer.commit(Commit::Unsynced).unwrap();
        }
        assert_eq!((count(store, 1), count(store, 5001)), (0, 1));
        drop(holder);
    });
    assert_eq!(count(store, 1), 8);
    assert_eq!(psql(&url, "SELECT count(*) <= 4 FROM pg_stat_activity WHERE application_name = 'small'"), "t");
}

#[test]
fn writing_store_rows_waits_for_the_stores_own_writer() {
    let (store, url, _server) = fresh();
    thread::scope(|scope| {
        let mut holder = store.write(STORE_SCOPE).unwrap();
        let setting = put(STORE_SCOPE, &Setting { name: "a".into(), value: 1 });
        scope.spawn(|| commit(&store, vec![put(1, &numbered(1)), setting]).unwrap());
        wait_until(&url, ONE_WAITS);
        assert!(fetch(&mut *holder, all(STORE_SCOPE, Setting::TABLE)).unwrap().is_empty());
    });
    assert_eq!(count(&store, 1), 1);
}

#[test]
fn a_scrub_says_when_an_earlier_reader_is_in_the_way() {
    let (store, url, _server) = fresh();
    commit(&store, vec![put(1, &numbered(1))]).unwrap();
    let other_machine = PostgresStore::open(&url, TABLES).unwrap();
    let mut reader = other_machine.read().unwrap();
    fetch(&mut *reader, all(2, Link::TABLE)).unwrap();
    commit(&store, vec![delete(1, &numbered(1))]).unwrap();
    assert!(!store.scrub().unwrap());
    drop(reader);
    count(&other_machine, 1);
    assert!((0..50).any(|_| store.scrub().unwrap()));
}

#[test]
fn round_trips_are_few() {
    let (store, _url, _server) = fresh();
    let scans = [all(1, Numbered::TABLE), all(1, Named::TABLE), all(1, Link::TABLE)];
    let read = || drop(store.read().unwrap().fetch(&scans).unwrap());
    let write_nothing = || store.write(1).unwrap().commit(Commit::Synced).unwrap();
    let write = || {
        let mut writer = store.write(1).unwrap();
        writer.apply(vec![put(1, &numbered(1))]).unwrap();
        writer.fetch(&scans).unwrap();
        writer.apply((0..1000).map(|key| put(1, &numbered(key))).chain([delete(1, &numbered(1))]).collect()).unwrap();
        writer.commit(Commit::Synced).unwrap();
    };
    for (work, expected) in [(&read as &dyn Fn(), 1), (&write_nothing, 1), (&write, 3)] {
        work();
        let before = store.round_trips();
        work();
        assert_eq!(store.round_trips() - before, expected);
    }
}

#[test]
fn a_read_sends_all_of_its_scans_before_it_hears_anything() {
    let (_store, url, server) = fresh();
    let relay = Relay::new(&server, &url);
    let store = PostgresStore::open(&relay.url, TABLES).unwrap();
    let read = |last: &str| {
        let by_name = Scan { prefix: vec![Value::Text(last.into())], ..all(1, Named::TABLE) };
        store.read().unwrap().fetch(&[all(1, Numbered::TABLE), all(1, Link::TABLE), by_name]).unwrap();
    };
    read("prepares");
    relay.state.lock().withholding = true;
    thread::scope(|scope| {
        scope.spawn(|| read("marker"));
        let arrived = (0..10_000).any(|_| {
            thread::sleep(Duration::from_millis(1));
            relay.state.lock().heard.windows(6).any(|window| window == b"marker")
        });
        relay.state.lock().withholding = false;
        assert!(arrived);
    });
}

/// Plans are cached while the tables are empty, and must still be right when they are not.
#[test]
fn every_scan_uses_its_index_and_never_sorts() {
    let (_store, url, server) = fresh();
    let options = "-c%20session_preload_libraries%3Dauto_explain%20-c%20auto_explain.log_min_duration%3D0";
    let store = PostgresStore::open(&format!("{url}?options={options}"), TABLES).unwrap();
    let never_matches = Bound::Excluded(Vec::new());
    let scans = TABLES.iter().flat_map(|table| every_shape(1, table));
    let scans: Vec<Scan> = scans.filter(|scan| scan.lower != never_matches && scan.upper != never_matches).collect();
    store.read().unwrap().fetch(&scans).unwrap();

    // The last plan is logged as its transaction ends, which the next call waits for.
    store.catalogue().unwrap();
    let log = server.log();
    let plans: Vec<&str> = log.split("Query Text: ").filter(|plan| plan.starts_with("SELECT \"")).collect();
    assert_eq!(plans.len(), scans.len());
    for (scan, plan) in scans.iter().zip(plans) {
        let by_key = format!("{}_pkey", scan.table.name);
        let index = scan.index.map_or(by_key, |index| index_name(scan.table, &scan.table.indexes[index]));
        // With the whole key given, the key's own index is as good.
        let whole_key = scan.prefix.len() == scan.table.order(scan.index).len();
        let seeks = plan.contains(&format!(" using {index} on ")) || whole_key && plan.contains("_pkey on ");
        assert!(seeks && !plan.contains("Sort"), "{plan}");
    }
}
