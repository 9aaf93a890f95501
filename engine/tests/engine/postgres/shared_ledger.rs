//! A ledger in a database that all machines share.

use std::time::Duration;

use keepfor::*;
use keepfor_test_postgres::{Pooler, Server, psql};

use crate::{recovery::wait_until, support::*};

const KEY: [u8; 32] = [7; 32];

fn machine(options: Options, store: &str, ledger: &str) -> Options {
    options.policy(POLICY).store(store).ledger(ledger).master_key(KEY)
}

fn world(store: &str, ledger: &str) -> World {
    World::opened(|dir, options| open(dir, machine(options, store, ledger)))
}

/// Puts the database back to how it was when `copy` was made of it.
fn put_back(server: &Server, url: &str, copy: &str) {
    let [name, copy] = [url, copy].map(|url| url.rsplit('/').next().unwrap());
    psql(&server.url("postgres"), &format!("DROP DATABASE {name} WITH (FORCE)"));
    psql(&server.url("postgres"), &format!("ALTER DATABASE {copy} RENAME TO {name}"));
}

fn copy_of(server: &Server, url: &str) -> String {
    let (name, admin) = (url.rsplit('/').next().unwrap(), server.url("postgres"));
    psql(&admin, &format!("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'"));
    psql(&admin, &format!("CREATE DATABASE {name}_copy TEMPLATE {name}"));
    format!("{url}_copy")
}

#[test]
fn machines_start_together_behind_a_pooler_and_erase_into_one_ledger_with_no_directory() {
    let server = Server::shared();
    let pooler = Pooler::start(&server, 4);
    let [store, ledger] = [(); 2].map(|()| pooler.url(&server.new_database()).replace('@', ":hunter2@"));
    let machines: Vec<World> = std::thread::scope(|scope| {
        let work = |number| {
            let w = world(&store, &ledger);
            for round in 0..3 {
                let person = format!("person {number} {round}");
                w.write(&person, "a note");
                assert!(w.erase(person.as_str()).receipt.found);
            }
            w
        };
        [0, 1, 2].map(|number| scope.spawn(move || work(number))).map(|thread| thread.join().unwrap()).into()
    });
    assert!(machines.iter().all(|w| !w.data().exists() && w.kf.warnings().is_empty()));
    let lines =
        psql(&ledger, "SELECT convert_from(string_agg(bytes, '' ORDER BY start), 'UTF8') FROM keepfor_ledger.chunks");
    assert_eq!(lines.matches(r#""kind":"erasure""#).count(), 9, "{lines}");

    let w = &machines[0];
    let diagnosis = w.kf.doctor().unwrap();
    assert!(diagnosis.ok && !format!("{:?}", serde_json::to_value(&diagnosis)).contains("hunter2"));
    assert_eq!(w.check("other ledgers").found, "the store knows of no other");
    assert!(w.check("ledger location").found.contains("the store's own server"));
    assert!(!psql(&store, "SELECT place FROM keepfor.ledgers").contains("hunter2"));

    machines.iter().for_each(|w| w.kf.close());
    let error = open(w.data(), machine(Options::new(), &server.new_database(), &ledger)).unwrap_err();
    assert!(error.code() == "store_missing" && !error.message().contains("hunter2"), "{error}");
}

#[test]
fn an_erasure_outlives_a_database_that_goes_back_and_a_restore() {
    let (server, other_server) = (Server::shared(), Server::start());
    let (store, ledger) = (server.new_database(), other_server.new_database());
    let w = world(&store, &ledger).noted();
    assert_eq!(w.check("ledger location").status, CheckStatus::Ok);
    let (idle, backup) = (world(&store, &ledger), w.backup("before.tar.gz"));
    assert_eq!(idle.notes(), [true, true]);
    let copy = copy_of(&server, &store);
    w.erase(ALICE);
    w.kf.close();
    put_back(&server, &store, &copy);
    // The longest that a process goes by what it last heard of the ledger.
    std::thread::sleep(Duration::from_millis(750));
    assert_eq!(idle.notes(), [false, true]);

    let with = |ledger: &str| RestoreOptions::new(KEY).ledgers([ledger]);
    let absent = w.restore_error(&backup, with(&other_server.url("absent").replace('@', ":hunter2@")));
    assert!(absent.code() == "ledger_missing" && !absent.message().contains("hunter2"), "{absent}");
    let new_store = server.new_database();
    assert_eq!(restore(&backup, w.path("scratch"), with(&ledger).store(&new_store)).unwrap().replayed, 1);
    idle.kf.close();
    let restored = world(&new_store, &ledger);
    assert_eq!(restored.notes(), [false, true]);
    restored.erase(BOB);
    assert!(restored.kf.doctor().unwrap().ok);

    other_server.stop();
    assert_eq!(w.restore_error(&backup, with(&ledger).allow_missing_ledger(true)).code(), "ledger_unavailable");
}

#[test]
fn a_ledger_that_is_down_stops_erasures_and_no_job_and_is_read_when_it_is_back() {
    let (server, other_server) = (Server::shared(), Server::start());
    let (store, ledger) = (server.new_database(), other_server.new_database());
    let w = world(&store, &ledger).noted();
    let copy = copy_of(&server, &store);
    other_server.stop();
    assert_eq!(code(w.try_erase(ALICE)), "ledger_unavailable");
    assert_eq!(code(w.dana.ledgers().replace(ReplaceLedger::new("a slip"))), "ledger_unavailable");
    assert_eq!(w.notes(), [true, true]);
    assert!(w.check("erasure ledger").advice.contains("the ledger's server"));
    assert_eq!(code(open(w.data(), machine(Options::new(), &server.new_database(), &ledger))), "ledger_unavailable");

    other_server.start_again();
    w.erase(ALICE);
    // This one hears of the ledger's size, but cannot read the line.
    let reader = "CREATE ROLE reader LOGIN PASSWORD 'r'; GRANT USAGE ON SCHEMA keepfor_ledger TO reader;
                  GRANT SELECT ON keepfor_ledger.chunks TO reader";
    psql(&ledger, reader);
    w.kf.close();
    put_back(&server, &store, &copy);
    let late = world(&store, &ledger.replace("postgres@", "reader:r@"));
    assert!(late.kf.warnings()[0].contains("permission denied"));
    assert_eq!(code(late.kf.job(StartJob::new("helper"))), "store_behind");
    psql(&ledger, "GRANT SELECT ON keepfor_ledger.revision TO reader");
    wait_until(|| late.kf.job(StartJob::new("helper")).is_ok());
    assert_eq!(late.notes(), [false, true]);

    assert!(late.try_erase(BOB).unwrap_err().message().contains("INSERT"));
    psql(&ledger, "GRANT INSERT ON keepfor_ledger.chunks TO reader");
    late.erase(BOB);
    assert_eq!(late.notes(), [false, false]);
}

#[test]
fn nobody_waits_for_a_silent_ledger_under_the_tenants_lock() {
    let server = Server::shared();
    let (pooler, store) = (Pooler::start(&server, 2), server.new_database());
    let w = world(&store, &pooler.url(&server.new_database())).noted();
    let other = w.beside(|options| open(w.data(), options.store(&store).master_key(KEY).no_ledger()));
    let signal = |name: &str| {
        let line = format!("kill -{name} {}", pooler.process_id());
        assert!(std::process::Command::new("sh").args(["-c", &line]).status().unwrap().success());
    };
    signal("STOP");
    std::thread::sleep(Duration::from_millis(800));
    assert_eq!(w.notes(), [true, true]);
    std::thread::scope(|scope| {
        let erasure = scope.spawn(|| w.try_erase(ALICE));
        std::thread::sleep(Duration::from_millis(500));
        assert_eq!(other.notes(), [true, true]);
        signal("CONT");
        assert!(erasure.join().unwrap().unwrap().receipt.found);
    });
}

#[test]
fn an_edited_or_dropped_ledger_is_a_fault_until_it_is_replaced() {
    let server = Server::shared();
    let ledger = server.new_database();
    // The store is in SQLite.
    let w = World::opened(|dir, options| open(dir, options.policy(POLICY).ledger(&ledger)));
    let edit = "UPDATE keepfor_ledger.chunks SET bytes = set_byte(bytes, 20, get_byte(bytes, 20) # 1) WHERE start > 0";
    for (damage, is_set_aside) in [(edit, true), ("DROP SCHEMA keepfor_ledger CASCADE", false)] {
        w.write(ALICE, "a note");
        psql(&ledger, damage);
        assert_eq!(code(w.try_erase(ALICE)), "ledger_unavailable");
        assert_eq!(w.check("erasure ledger").status, CheckStatus::Fail);
        let replaced = w.dana.ledgers().replace(ReplaceLedger::new("damaged")).unwrap();
        let kept =
            replaced.set_aside.map(|table| psql(&ledger, &format!("SELECT count(*) > 1 FROM {}", table.display())));
        assert_eq!(kept.as_deref(), is_set_aside.then_some("t"));
        assert!(w.erase(ALICE).receipt.found && w.kf.doctor().unwrap().ok);
    }
}

#[test]
fn a_mistyped_url_is_neither_taken_for_a_path_nor_shown() {
    let temp = tempfile::tempdir().unwrap();
    for url in ["postgres:/me:hunter2@db/ledger", "mysql://me:hunter2@db/ledger", "postgres://me:hunter2@db:port"] {
        let error = open(temp.path(), Options::new().policy(POLICY).ledger(url)).unwrap_err();
        assert!(error.kind() == ErrorKind::InvalidInput && !error.message().contains("hunter2"), "{error}");
    }
    assert!(crate::recovery::names_in(temp.path()).is_empty());
}
