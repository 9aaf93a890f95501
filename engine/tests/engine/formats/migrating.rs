//! Migrating the sample of format 1: cut short at every step, beside damage, and as a gate and a later release see it.

use std::{sync::Arc, time::Duration};

use keepfor::store::{Action, Commit, Store, TABLES, Value as Cell};
use keepfor_core::schema::{
    format_1,
    tenants::{PolicyRow, PolicyVersionRow},
};
use keepfor_store_sqlite::SqliteStore;

use super::*;
use crate::recovery::tripwire::Tripwire;

const FILES: [&str; 3] = ["keepfor.db", "master.key", LEDGER];

#[test]
fn the_frozen_schema_is_the_samples() {
    let sample = Sample::of(1);
    sample.opened(&FILES, |dir, options| {
        let mut frozen: Vec<_> = format_1::tables().collect();
        frozen.sort_by(|a, b| a.name.cmp(&b.name));
        assert_eq!(SqliteStore::open(&dir.join("keepfor.db"), TABLES)?.catalogue()?, frozen);
        open(dir, options)
    });
}

#[test]
fn a_migration_that_fails_at_any_step_goes_on_at_the_next_opening() {
    let sample = Sample::of(1);
    let (mut step, mut has_tripped) = (0, true);
    while has_tripped {
        let world = sample.opened(&FILES, |dir, options| {
            let wire = Tripwire::new(Arc::new(|| {}));
            wire.arm(step);
            drop(wire.open(&dir, options.clone().row_budget(40)));
            has_tripped = wire.has_tripped();
            open(dir, options)
        });
        assert!(world.kf.doctor().unwrap().ok, "step {step}");
        assert_eq!(world.entries(AuditEntries::new().event("store.migrate")).len(), 1, "step {step}");
        let listed = texts(world.support(ALICE).memory().list(List::new().namespace(["HER-SPACE"])));
        assert_eq!(listed, ["HER-TEXT"], "step {step}");
        // Her data is under a hold that format 1 stored.
        world.sweep_after(400 * DAY);
        assert_eq!(world.count(HELD, "versions"), 1, "step {step}");
        step += 1;
    }
    assert!(step > 20, "only {step} steps");
}

fn sealed_columns(table: &store::Table) -> impl Iterator<Item = usize> {
    (0..table.columns.len()).filter(|&at| table.columns[at].cover == Cover::Encrypted)
}

fn width_in_format_1(table: &str) -> usize {
    format_1::tables().find(|old| old.name == table).unwrap().columns.len()
}

#[test]
fn a_migration_writes_nothing_sealed_signed_or_chained_again_but_the_policy() {
    let mut before = BTreeMap::new();
    let world = Sample::of(1).opened(&FILES, |dir, options| {
        let store = SqliteStore::open(&dir.join("keepfor.db"), TABLES)?;
        let is_resealed = |table: &&&store::Table| table.name == PolicyRow::TABLE.name;
        let is_old = |table: &&&store::Table| format_1::tables().any(|old| old.name == table.name);
        store.upgrade(TABLES)?;
        for table in
            TABLES.iter().filter(is_old).filter(|table| !is_resealed(table) && sealed_columns(table).count() > 0)
        {
            let scan = store::Scan { limit: 100_000, ..store::query::scan_of(1, table, Vec::new()) };
            before.insert(table.name, store.read()?.fetch(&[scan])?.concat());
        }
        open(dir, options)
    });
    let after = stored(&world);
    assert!(before.len() > 15);
    for (table, rows) in before.iter().filter(|(table, _)| after.contains_key(**table)) {
        let declared = TABLES.iter().find(|it| it.name == *table).unwrap();
        // A table that has gained no column keeps its rows whole.
        let is_kept = |old: &store::Row, new: &store::Row| match declared.columns.len() + 1 == width_in_format_1(table)
        {
            true => old == new,
            false => declared.key.iter().copied().chain(sealed_columns(declared)).all(|at| old[at] == new[at]),
        };
        assert!(rows.iter().all(|old| after[table].iter().any(|new| is_kept(old, new))), "{table}");
    }
}

#[test]
fn a_wrong_key_migrates_nothing() {
    Sample::of(1).opened(&FILES, |dir, options| {
        assert_eq!(code(open(&dir, options.clone().master_key([1; 32]))), "wrong_master_key");
        assert_eq!(SqliteStore::open(&dir.join("keepfor.db"), TABLES)?.catalogue()?.len(), format_1::tables().count());
        open(dir, options)
    });
}

#[test]
fn every_call_fails_once_a_later_release_has_migrated_the_tenant() {
    let world = World::new();
    let (job, key) = (world.support(ALICE), world.dana.gates().issue(IssueGate::new("edge", "r")).unwrap());
    let gate = open_gate(world.data(), &key, Some(Duration::from_secs(5))).unwrap();
    assert!(world.kf.admit(Admit::new("helper")).unwrap().allowed && gate.admit(Admit::new("helper")).unwrap().allowed);

    let store = SqliteStore::open(&world.data().join("keepfor.db"), TABLES).unwrap();
    let mut later = store.write(1).unwrap();
    let action = Action::Put(vec![Cell::Int(0), Cell::Bytes(vec![3; 17])]);
    later.apply(vec![store::Write { tenant: 1, table: PolicyVersionRow::TABLE, action }]).unwrap();
    later.commit(Commit::Synced).unwrap();

    assert_eq!(code(job.memory().write("x")), "newer_format");
    assert_eq!(code(job.status()), "newer_format");
    assert_eq!(code(world.kf.admit(Admit::new("helper"))), "newer_format");
    assert_eq!(code(gate.admit(Admit::new("helper"))), "newer_format");
}
