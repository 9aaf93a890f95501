//! Moving between stores, gates, round trips and many tenants.

use std::{sync::Arc, time::Instant};

use keepfor::{
    store::{LiveTable, Queued, Scan, Store, TABLES, Table, TenantNumber, Transaction},
    *,
};
use keepfor_store_postgres::PostgresStore;
use keepfor_test_postgres::{Server, psql};

use super::*;
use crate::recovery::{LEDGER, names_in};

#[test]
fn a_backup_moves_from_sqlite_to_postgresql_and_back() {
    let (server, w) = (Server::shared(), World::with_notes());
    let url = server.new_database();
    w.beside(|_| w.kf.create_tenant(CreateTenant::new("acme", POLICY))).noted();
    let backup = w.backup("backup");
    w.erase(ALICE);
    assert_eq!(w.restore_error(&backup, RestoreOptions::new(w.key()).store(&url)).code(), "ledger_missing");
    assert_eq!(psql(&url, "SELECT count(*) FROM pg_tables WHERE schemaname = 'keepfor'"), "0");

    let (dir, ledger) = (w.path("up"), w.path("up").join(LEDGER));
    assert_eq!(restore(&backup, &dir, w.with_ledger().store(&url)).unwrap().replayed, 1);
    assert_eq!(names_in(&dir), [LEDGER]);
    assert_eq!(w.restore_error(&backup, w.with_ledger().store(&url)).code(), "store_exists");
    let up = w.beside(|options| open(&dir, options.store(&url).master_key(w.key()).ledger(&ledger)));
    assert!(up.notes() == [false, true] && up.kf.doctor().unwrap().ok);

    let backup = up.backup("backup");
    assert!(up.erase(BOB).found);
    let (down, _) = w.restored(&backup, RestoreOptions::new(w.key()).ledgers([&ledger]));
    assert_eq!((down.notes(), down.beside(|_| down.kf.tenant("acme")).notes()), ([false; 2], [true; 2]));
    assert!(down.kf.doctor().unwrap().ok);
}

#[test]
fn a_process_must_name_its_ledger_and_have_the_current_key() {
    let server = Server::shared();
    let url = server.new_database();
    let w = world_at(&url).noted();
    let elsewhere = |options: Options| open(w.path("elsewhere"), options.store(&url));
    assert_eq!(code(elsewhere(Options::new().master_key(w.key()))), "invalid_input");
    assert_eq!(code(elsewhere(Options::new().no_ledger().policy(POLICY))), "missing_master_key");
    let without = w.beside(|options| elsewhere(options.master_key(w.key()).no_ledger()));
    assert_eq!(code(without.try_erase(ALICE)), "ledger_unavailable");
    assert_eq!(w.check("processes without a ledger").status, CheckStatus::Warn);

    w.kf.rotate_master_key(RotateMasterKey::new().key(vec![3; 32])).unwrap();
    assert_eq!(code(elsewhere(Options::new().master_key(w.key()).no_ledger())), "wrong_master_key");
    assert!(without.notes() == [true; 2] && elsewhere(Options::new().master_key([3; 32]).no_ledger()).is_ok());
}

#[test]
fn the_live_catalogue_is_the_register() {
    let server = Server::shared();
    let url = server.new_database();
    let w = world_at(&url);
    assert_eq!(w.check("register").status, CheckStatus::Ok);
    psql(&url, "ALTER TABLE keepfor.subjects ADD COLUMN nickname text");
    let check = w.check("register");
    assert!(check.status == CheckStatus::Fail && check.found.contains("subjects.nickname"));
}

#[test]
fn a_gate_needs_only_a_role_that_selects() {
    let server = Server::shared();
    let url = server.new_database();
    let w = world_at(&url);
    psql(
        &url,
        "CREATE ROLE edge LOGIN PASSWORD 'e'; GRANT USAGE ON SCHEMA keepfor TO edge;
         GRANT SELECT ON ALL TABLES IN SCHEMA keepfor TO edge",
    );
    let key = w.dana.gates().issue(IssueGate::new("edge", "new")).unwrap();
    let gate = open_gate(url.replace("postgres@", "edge:e@"), &key, Some(std::time::Duration::from_secs(60))).unwrap();
    let require = || gate.require(Admit::new("helper").subject(ALICE));
    require().unwrap();
    w.restrict(ALICE);
    assert_eq!(code(require()), "subject_restricted");
}

#[test]
fn calls_are_safe_inside_tokio() {
    let server = Server::shared();
    for mut builder in [tokio::runtime::Builder::new_current_thread(), tokio::runtime::Builder::new_multi_thread()] {
        let (runtime, url) = (builder.build().unwrap(), server.new_database());
        let task = runtime.spawn(async move {
            let w = world_at(&url).noted();
            w.erase(ALICE);
            w.sweep();
            w.notes()
        });
        assert_eq!(runtime.block_on(task).unwrap(), [false, true]);
    }
}

/// Lets the test keep hold of the store that it hands over.
struct Lent(Arc<PostgresStore>);

impl Store for Lent {
    fn read(&self) -> Result<Box<dyn Transaction + '_>> {
        self.0.read()
    }

    fn write(&self, tenant: TenantNumber) -> Result<Box<dyn Transaction + '_>> {
        self.0.write(tenant)
    }

    fn has_queue(&self) -> bool {
        self.0.has_queue()
    }

    fn queue(&self, tenant: TenantNumber, numbered: &'static Table, scans: &[Scan]) -> Result<Queued<'_>> {
        self.0.queue(tenant, numbered, scans)
    }

    fn catalogue(&self) -> Result<Vec<LiveTable>> {
        self.0.catalogue()
    }

    fn scrub(&self) -> Result<bool> {
        self.0.scrub()
    }
}

fn lent(server: &Server) -> (World, Arc<PostgresStore>) {
    let store = Arc::new(PostgresStore::create(&server.new_database(), TABLES).unwrap());
    let lent = Box::new(Lent(store.clone()));
    (World::opened(|_, options| open_store(lent, options.policy(POLICY).master_key([1; 32]))), store)
}

#[test]
fn the_hot_calls_take_few_round_trips() {
    let server = Server::shared();
    let (w, store) = lent(&server);
    // The first use of a statement on a connection prepares it, so the fewest of several runs counts.
    let trips = |call: &dyn Fn(usize)| {
        let count = |n| {
            let before = store.round_trips();
            call(n);
            store.round_trips() - before
        };
        (0..20).map(count).skip(10).min().unwrap()
    };
    let job = w.support(ALICE);
    let admit = trips(&|_| assert!(w.admits(ALICE, "support")));
    let start = trips(&|_| _ = w.support(ALICE));
    let write = trips(&|n| _ = job.memory().write(Write::from("hers").key(n.to_string())).unwrap());
    let read = trips(&|n| assert!(text_of(&job, n.to_string().as_str()).is_some()));
    let short_job = trips(&|_| {
        let job = w.support(ALICE);
        job.memory().context(Context::new().limit(10_u32)).unwrap();
        write_and_finish(job, "hers");
    });
    assert_eq!([admit, start, write, read, short_job], [1, 2, 3, 2, 8]);
}

#[test]
fn a_tenant_that_is_writing_holds_up_no_other() {
    let server = Server::shared();
    let (w, store) = lent(&server);
    let acme = w.beside(|_| w.kf.create_tenant(CreateTenant::new("acme", POLICY)));
    let _first_tenants_lock = store.write(1).unwrap();
    assert!(acme.noted().erase(ALICE).found && w.admits(ALICE, "support"));
}

fn share_one_pool(tenants: usize) {
    let server = Server::shared();
    let url = server.new_database();
    let (w, started) = (world_at(&url), Instant::now());
    std::thread::scope(|scope| {
        for first in 0..20 {
            let w = &w;
            scope.spawn(move || {
                for name in (first..tenants).step_by(20).map(|n| format!("tenant {n}")) {
                    let tenant = w.beside(|_| w.kf.create_tenant(CreateTenant::new(&name, POLICY)));
                    tenant.write(ALICE, Write::from(name.as_str()).key("note"));
                    assert_eq!(tenant.read(ALICE, "note"), Some(name));
                }
            });
        }
    });
    let others =
        "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'keepfor'";
    let connections: usize = psql(&url, others).parse().unwrap();
    println!("{tenants} tenants made and used in {:?}, on {connections} connections", started.elapsed());
    assert!(connections <= 16 && w.kf.tenants().unwrap().len() == tenants + 1);
    assert_eq!(w.sweep_after(90 * DAY).versions_deleted, tenants as u64);
    assert_eq!(w.kf.backup(TakeBackup::new(w.path("backup"))).unwrap().tenants, tenants as u64 + 1);
}

#[test]
fn many_tenants_share_one_pool() {
    share_one_pool(60);
}

#[test]
#[ignore = "takes minutes"]
fn five_thousand_tenants_share_one_pool() {
    share_one_pool(5000);
}
