//! Sources cost the sum of the people read and the versions written, and not their product.

use keepfor::store::{Store, TABLES, Value as Cell};

use super::*;

/// The bytes in all the tenant's rows.
fn size(w: &World) -> usize {
    let store = keepfor_store_sqlite::SqliteStore::open(&w.data().join("keepfor.db"), TABLES).unwrap();
    let of_cell = |cell: &Cell| match cell {
        Cell::Bytes(bytes) => bytes.len(),
        Cell::Text(text) => text.len(),
        Cell::Null => 0,
        _ => 8,
    };
    let tables = TABLES.iter().filter(|table| table.scope == store::Scope::Tenant);
    let scans = tables.map(|table| store::Scan { limit: 10_000_000, ..store::query::scan_of(1, table, Vec::new()) });
    scans
        .map(|scan| {
            store.read().unwrap().fetch(&[scan]).unwrap().iter().flatten().flatten().map(of_cell).sum::<usize>()
        })
        .sum()
}

fn compare(people: u32, records: u32) {
    let w = strict_with(|options| options.durability(Durability::Normal));
    let items = (0..people).map(|number| ImportItem::new().text("a fact").subject(format!("customer {number}")));
    w.dana.memory().import_records(items, Import::new("helper", "moving in").purpose("support")).unwrap();
    let cost = |reads: bool, writes: u32| {
        let (before, job) = (size(&w), w.chat(&[]));
        if reads {
            let read = job.memory().list(List::new().anyone(true).limit(people)).unwrap();
            assert_eq!(read.len(), people as usize);
        }
        (0..writes).for_each(|_| _ = job.memory().write("a finding").unwrap());
        job.finish(FinishJob::new()).unwrap();
        size(&w) - before
    };
    // The first read also fills the audit sets that later ones share, which would flatter the comparison.
    cost(true, 0);
    let (reading, both, writing) = (cost(true, 0), cost(true, records), cost(false, records));
    println!("{people} people, {records} records: reading {reading}, writing {writing}, both {both} bytes");
    assert!(both <= 3 * (reading + writing));
    assert_eq!(rows(&w.erase("customer 0"), "versions"), u64::from(records) + 1);
}

#[test]
fn reading_more_people_than_a_job_may_name_and_writing_many_records_costs_their_sum() {
    compare(1100, 100);
}

#[test]
#[ignore = "a measurement, which takes minutes"]
fn the_same_at_full_size() {
    compare(std::env::var("PEOPLE").map_or(100_000, |people| people.parse().unwrap()), 1000);
}
