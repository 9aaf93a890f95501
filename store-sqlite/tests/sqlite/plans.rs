//! Every scan seeks in its index by all that it knows, and never sorts.

use std::ops::Bound;

use keepfor_core::store::conformance::{TABLES, scans::every_shape};
use keepfor_store_sql::{Dialect, index_name};

use crate::{fresh, path_in};

#[test]
fn every_scan_seeks_in_its_index_and_never_sorts() {
    let (_store, directory) = fresh();
    let sqlite = rusqlite::Connection::open(path_in(&directory)).unwrap();
    let never_matches = Bound::Excluded(Vec::new());
    let scans = TABLES.iter().flat_map(|table| every_shape(1, table));
    for scan in scans.filter(|scan| scan.lower != never_matches && scan.upper != never_matches) {
        let sql = Dialect::Sqlite.select(&scan);
        let mut explain = sqlite.prepare(&format!("EXPLAIN QUERY PLAN {sql}")).unwrap();
        let steps: Vec<String> = explain.raw_query().mapped(|row| row.get(3)).map(Result::unwrap).collect();
        assert_eq!(steps.len(), 1, "{sql}: {steps:?}");

        let (route, seek) = steps[0].split_once(" (").unwrap();
        let expected =
            scan.index.map_or("PRIMARY KEY".into(), |index| index_name(scan.table, &scan.table.indexes[index]));
        assert!(route.starts_with("SEARCH") && route.ends_with(&expected), "{sql}: {steps:?}");
        assert!(seek.matches('?').count() >= explain.parameter_count(), "{sql}: {steps:?}");
    }
}

#[test]
fn an_index_neither_repeats_a_packed_key_nor_holds_nulls() {
    let (_store, directory) = fresh();
    let sqlite = rusqlite::Connection::open(path_in(&directory)).unwrap();
    let query = "SELECT sql FROM sqlite_schema WHERE name = 'numbered__by_end'";
    let sql: String = sqlite.query_row(query, [], |row| row.get(0)).unwrap();
    assert!(sql.ends_with(r#"("tenant", "end") WHERE "end" IS NOT NULL"#), "{sql}");
}
