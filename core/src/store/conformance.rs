//! The checks that every store must pass. [`conformance_tests!`](crate::conformance_tests) makes a test of each.

pub mod rows;
pub mod scans;
pub mod transactions;

use std::ops::Bound;

use super::{Action, Commit, Row, Scan, Store, Stored, Table, TenantNumber, Transaction, Value, Write, table};
use crate::Result;

/// Defines one test for each check of a store.
///
/// The argument is evaluated in each test. It gives a pair: an empty store that has
/// [`TABLES`](crate::store::conformance::TABLES), and anything that must outlive it, such as its directory.
///
/// ```
/// keepfor_core::conformance_tests!((keepfor_core::store::memory::MemoryStore::new(), ()));
/// ```
#[macro_export]
macro_rules! conformance_tests {
    ($fresh:expr) => {
        $crate::conformance_tests!(@each $fresh;
            rows::values_come_back_unchanged
            rows::large_values_come_back_unchanged
            rows::a_put_replaces_the_row_and_its_index_entries
            rows::an_update_sets_only_its_columns
            rows::missing_rows_are_left_missing
            rows::writes_apply_in_order
            rows::tenants_are_kept_apart
            rows::misfits_are_refused
            rows::the_catalogue_lists_tables_and_columns
            scans::every_scan_agrees_with_a_plain_filter
            scans::text_and_bytes_sort_bytewise
            scans::int_keys_out_of_range_reach_no_other_tenant
            transactions::a_transaction_sees_its_own_writes_and_nobody_else_does
            transactions::dropping_rolls_back
            transactions::a_reader_keeps_its_snapshot_and_holds_up_no_writer
            transactions::a_reader_cannot_write
            transactions::a_writer_waits_for_the_one_before
            transactions::racing_writers_lose_no_update
            transactions::a_writer_sees_the_latest_store_scope_rows
            transactions::a_scrub_keeps_live_rows_and_snapshots
            transactions::turns_do_not_follow_each_other_across_a_write
            transactions::a_stamp_never_repeats_after_a_commit
        );
    };
    (@each $fresh:expr; $($topic:ident::$check:ident)+) => {
        $(#[test]
        fn $check() -> $crate::Result<()> {
            let fresh = $fresh;
            $crate::store::conformance::$topic::$check(&fresh.0)
        })+
    };
}

/// The tables that the checks use.
pub const TABLES: &[&Table] = &[Numbered::TABLE, Named::TABLE, Link::TABLE, Setting::TABLE];

table! {
    /// A key that may be packed, away from the first column, and names that SQL reserves.
    Numbered in Tenant "numbered" {
        /// Leads two indexes, and is never null.
        group: String = MetadataOnly,
        /// The whole key.
        number: i64 = MetadataOnly,
        /// While it is null, the row is in neither index that has it.
        end: Option<i64> = MetadataOnly,
        /// Bytes that no index covers.
        body: Option<Vec<u8>> = Encrypted,
    }
    key(number)
    index BY_GROUP(group)
    index BY_END(end, number)
    index BY_GROUP_AND_END(group, end)
    register("none", NotApplicable, NotApplicable)
}

table! {
    /// A key of several columns, which an index overlaps.
    Named in Tenant "order" {
        /// Text that leads the key.
        name: String = MetadataOnly,
        /// Ends the key, and leads an index.
        place: i64 = MetadataOnly,
        /// Indexed bytes that may be null.
        hash: Option<Vec<u8>> = LookupKey,
        /// Indexed text that may be null.
        note: Option<String> = MetadataOnly,
    }
    key(name, place)
    index BY_HASH(hash)
    index BY_PLACE(place, note)
    register("none", NotApplicable, NotApplicable)
}

table! {
    /// Nothing but a key, in another order than its columns.
    Link in Tenant "link" {
        /// The first column, and the last of the key.
        to: i64 = MetadataOnly,
        /// The last column, and the first of the key.
        from: Vec<u8> = LookupKey,
    }
    key(from, to)
    register("none", NotApplicable, NotApplicable)
}

table! {
    /// A table of the store as a whole, which writers of every tenant share.
    Setting in Store "setting" {
        /// The whole key.
        name: String = MetadataOnly,
        /// A number for writers to change.
        value: i64 = MetadataOnly,
    }
    key(name)
    register("none", NotApplicable, NotApplicable)
}

const TENANT: TenantNumber = 7;
const LAST_TENANT: TenantNumber = (1 << 23) - 1;
const LAST_KEY: i64 = (1 << Table::INT_KEY_BITS) - 1;

/// A write that stores `row`.
pub fn put<R: Stored>(tenant: TenantNumber, row: &R) -> Write {
    Write { tenant, table: R::table(), action: Action::Put(row.to_row()) }
}

/// A scan of all of a tenant's rows by key.
pub fn all(tenant: TenantNumber, table: &'static Table) -> Scan {
    let (lower, upper) = (Bound::Unbounded, Bound::Unbounded);
    Scan { tenant, table, index: None, prefix: Vec::new(), lower, upper, reverse: false, limit: usize::MAX }
}

/// Commits `writes` in one transaction, as a writer of the first one's tenant.
pub fn commit(store: &dyn Store, writes: Vec<Write>) -> Result<()> {
    let mut transaction = store.write(writes.first().map_or(TENANT, |write| write.tenant))?;
    transaction.apply(writes)?;
    transaction.commit(Commit::Synced)
}

/// Answers one scan from a new snapshot.
pub fn read(store: &dyn Store, scan: Scan) -> Result<Vec<Row>> {
    fetch(&mut *store.read()?, scan)
}

/// Answers one scan.
pub fn fetch(transaction: &mut dyn Transaction, scan: Scan) -> Result<Vec<Row>> {
    Ok(transaction.fetch(&[scan])?.concat())
}

/// A row with nulls wherever they are allowed.
pub fn numbered(number: i64) -> Numbered {
    Numbered { group: "a".into(), number, end: None, body: None }
}

fn update<R: Stored>(tenant: TenantNumber, row: &R, columns: Vec<(usize, Value)>) -> Write {
    Write { tenant, table: R::table(), action: Action::Update { key: row.key(), columns } }
}

/// A write that removes the row with the key of `row`.
pub fn delete<R: Stored>(tenant: TenantNumber, row: &R) -> Write {
    Write { tenant, table: R::table(), action: Action::Delete { key: row.key() } }
}

fn rows_of<R: Stored>(rows: &[R]) -> Vec<Row> {
    rows.iter().map(R::to_row).collect()
}

fn put_all<R: Stored>(tenant: TenantNumber, rows: &[R]) -> Vec<Write> {
    rows.iter().map(|row| put(tenant, row)).collect()
}
