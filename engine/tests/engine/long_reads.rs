//! A long read is audited through sets of versions that later reads share.

use keepfor::{store::Store, *};
use serde_json::json;

use crate::{exports::stored, support::*};

/// Alice and Bob have a hundred records each, which a job about nobody has read twice.
fn read_twice() -> (World, Job, Vec<Record>) {
    let world = World::new();
    for person in [ALICE, BOB] {
        let job = world.support(person);
        job.memory().write_many(WriteMany::new().writes(["a fact"; 100])).unwrap();
        job.finish(FinishJob::new()).unwrap();
    }
    let reader = world.job("helper", "support", &[]);
    let [_, records] = [0, 1].map(|_| read_all(&reader));
    (world, reader, records)
}

fn read_all(job: &Job) -> Vec<Record> {
    job.memory().list(List::new().anyone(true).limit(1000_u32)).unwrap()
}

fn reads(world: &World, filter: AuditEntries) -> Vec<AuditEntry> {
    world.entries(filter.event("memory.read"))
}

#[test]
fn its_entry_gives_every_version_in_order_and_is_found_by_each_record_and_person() {
    let (world, reader, records) = read_twice();
    for filter in [
        AuditEntries::new().subject(ALICE),
        AuditEntries::new().record(records[77].id),
        AuditEntries::new().job(reader.id()).subject(BOB),
    ] {
        let entries = reads(&world, filter);
        assert_eq!(entries.len(), 2);
        assert!(entries[1].records.iter().map(|it| it.id).eq(records.iter().map(|it| it.id)));
    }
    world.erase(ALICE);
    assert!(reads(&world, AuditEntries::new().subject(ALICE)).is_empty() && world.chain_verifies());
    assert_eq!(reads(&world, AuditEntries::new().subject(BOB))[0].records.len(), 200);
}

#[test]
fn reading_the_same_again_adds_no_set_and_one_more_record_adds_few() {
    let (world, reader, _) = read_twice();
    let sets = || stored(&world)["audit_sets"].len();
    let before = sets();
    read_all(&reader);
    assert_eq!(sets(), before);
    world.write(ALICE, "one more");
    read_all(&reader);
    assert!((1..=6).contains(&(sets() - before)), "{before} and {}", sets());
}

#[test]
fn a_set_that_was_changed_or_removed_breaks_the_chain() {
    for removes in [false, true] {
        let (world, ..) = read_twice();
        let table = keepfor_core::schema::audit::AuditSetRow::TABLE;
        let [mut row, other] = [0, 1].map(|at| stored(&world)["audit_sets"][at].clone());
        row[2] = other[2].clone();
        let action = if removes { store::Action::Delete { key: table.key_of(&row) } } else { store::Action::Put(row) };
        let database =
            keepfor_store_sqlite::SqliteStore::open(&world.data().join("keepfor.db"), store::TABLES).unwrap();
        let mut edit = database.write(1).unwrap();
        edit.apply(vec![store::Write { tenant: 1, table, action }]).unwrap();
        edit.commit(store::Commit::Synced).unwrap();
        assert!(!world.chain_verifies());
    }
}

#[test]
fn a_set_goes_with_the_last_entry_that_lists_it_and_a_hold_on_anyone_in_it_keeps_the_entry() {
    let (world, reader, _) = read_twice();
    world.apply(json!({"retention": {"audit": "10d"}}));
    world.clock.advance(5 * DAY);
    read_all(&reader);
    world.sweep_after(6 * DAY);
    assert_eq!(reads(&world, AuditEntries::new())[0].records.len(), 200);

    let hold = world.dana.holds().place(PlaceHold::new("a dispute").subject(ALICE)).unwrap();
    world.sweep_after(6 * DAY);
    assert_eq!(reads(&world, AuditEntries::new()).len(), 1);
    world.dana.holds().release(ReleaseHold::new(hold.id, "settled")).unwrap();
    world.sweep();
    let rows = stored(&world);
    assert!(rows["audit_sets"].is_empty() && rows["audit_set_index"].is_empty() && world.chain_verifies());
}
