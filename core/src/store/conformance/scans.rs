//! Checks of order, prefixes, bounds and limits.

use std::ops::RangeBounds;

use super::*;
use crate::store::ColumnType;

/// Scans of every shape that `table` allows: each order, prefix length, pair of bounds and direction.
pub fn every_shape(tenant: TenantNumber, table: &'static Table) -> Vec<Scan> {
    let values = |columns: &[usize], rank: u8| -> Vec<Value> {
        let value = |&column: &usize| match table.columns[column].ty {
            ColumnType::Int => Value::Int(rank.into()),
            ColumnType::Text => Value::Text(letter(rank)),
            ColumnType::Bytes => Value::Bytes(vec![rank]),
        };
        columns.iter().map(value).collect()
    };
    let bounds = |columns: &[usize], rank: u8| -> Vec<Bound<Vec<Value>>> {
        let tuples = (0..=columns.len()).map(|length| values(&columns[..length], rank));
        tuples
            .flat_map(|tuple| [Bound::Included(tuple.clone()), Bound::Excluded(tuple)])
            .chain([Bound::Unbounded])
            .collect()
    };
    let mut scans = Vec::new();
    for index in [None].into_iter().chain((0..table.indexes.len()).map(Some)) {
        let order = table.order(index);
        for (fixed, free) in (0..=order.len()).map(|length| order.split_at(length)) {
            let base = Scan { index, prefix: values(fixed, 1), ..all(tenant, table) };
            for lower in bounds(free, 1) {
                for upper in bounds(free, 2) {
                    let scan = Scan { lower: lower.clone(), upper, ..base.clone() };
                    scans.extend([Scan { reverse: true, ..scan.clone() }, scan]);
                }
            }
        }
    }
    scans
}

fn letter(rank: u8) -> String {
    char::from(b'a' + rank).into()
}

/// What the trait's documentation says that a scan returns.
fn filter(rows: &[Row], scan: &Scan) -> Vec<Row> {
    let order = scan.table.order(scan.index);
    let tuple = |row: &Row| -> Vec<Value> { order.iter().map(|&column| row[column].clone()).collect() };
    let matches = |row: &&Row| {
        let tuple = tuple(row);
        let (prefix, rest) = tuple.split_at(scan.prefix.len());
        let [lower, upper] = scan.bounds().map(|bound| rest[..bound.len()].to_vec());
        !tuple.contains(&Value::Null)
            && prefix == scan.prefix
            && (scan.lower.as_ref(), Bound::Unbounded).contains(&lower)
            && (Bound::Unbounded, scan.upper.as_ref()).contains(&upper)
    };
    let mut found: Vec<Row> = rows.iter().filter(matches).cloned().collect();
    found.sort_by_cached_key(tuple);
    if scan.reverse {
        found.reverse();
    }
    found.truncate(scan.limit);
    found
}

fn compare<R: Stored>(store: &dyn Store, rows: &[R]) -> Result<()> {
    for tenant in TENANT - 1..=TENANT + 1 {
        commit(store, put_all(tenant, rows))?;
    }
    let rows = rows_of(rows);
    let variants = |scan: Scan| {
        let crossed = Scan { lower: scan.upper.clone(), upper: scan.lower.clone(), ..scan.clone() };
        [Scan { limit: 0, ..scan.clone() }, Scan { limit: 2, ..scan.clone() }, crossed, scan]
    };
    let scans: Vec<Scan> = every_shape(TENANT, R::table()).into_iter().flat_map(variants).collect();
    let answers = store.read()?.fetch(&scans)?;
    assert_eq!(answers.len(), scans.len());
    for (scan, answer) in scans.iter().zip(answers) {
        assert_eq!(answer, filter(&rows, scan), "{scan:?}");
    }
    Ok(())
}

/// Compares each scan of [`every_shape`] with filtering and sorting the rows in memory.
pub fn every_scan_agrees_with_a_plain_filter(store: &dyn Store) -> Result<()> {
    let pairs = || (0..4_u8).flat_map(|first| (0..4_u8).map(move |second| (first, second)));
    let numbered = |(number, (group, end)): (i64, (u8, u8))| Numbered {
        group: letter(group),
        end: (end != 3).then_some(end.into()),
        ..numbered(number)
    };
    let on_the_bounds = [(1, 1), (1, 1), (2, 2), (2, 2), (1, 1)];
    compare(store, &(0..).zip(on_the_bounds.into_iter().chain(pairs())).map(numbered).collect::<Vec<_>>())?;
    let named = |(name, place): (u8, u8)| Named {
        name: letter(name),
        place: place.into(),
        hash: (name != 0).then(|| vec![name.max(place)]),
        note: (name != 3).then(|| letter(name.min(place))),
    };
    compare(store, &pairs().map(named).collect::<Vec<_>>())?;
    compare(store, &pairs().map(|(to, from)| Link { to: to.into(), from: vec![from] }).collect::<Vec<_>>())
}

/// No locale, letter case or normal form affects the order.
pub fn text_and_bytes_sort_bytewise(store: &dyn Store) -> Result<()> {
    let names = ["", " ", "10", "9", "B", "Z", "_", "a", "a ", "ab", "e\u{301}", "z", "é", "\u{FF5E}", "\u{1F9ED}"];
    let named = names.map(|name| Named { name: name.into(), place: 0, hash: None, note: None });
    let blobs: [&[u8]; 7] = [&[], &[0], &[0, 0], &[0, 255], &[127], &[128], &[255]];
    let numbers = [i64::MIN, -1, 0, 2, 10, i64::MAX];
    let links: Vec<_> = blobs.iter().flat_map(|from| numbers.map(|to| Link { to, from: from.to_vec() })).collect();
    commit(store, [put_all(TENANT, &named), put_all(TENANT, &links)].concat().into_iter().rev().collect())?;
    assert_eq!(read(store, all(TENANT, Named::TABLE))?, rows_of(&named));
    assert_eq!(read(store, all(TENANT, Link::TABLE))?, rows_of(&links));
    let from_a = Scan { lower: Bound::Included(vec![Value::Text("a".into())]), ..all(TENANT, Named::TABLE) };
    assert_eq!(read(store, from_a)?, rows_of(&named[7..]));
    Ok(())
}

/// A store that packs the tenant and the key into one integer must not let a key overflow into the tenant.
pub fn int_keys_out_of_range_reach_no_other_tenant(store: &dyn Store) -> Result<()> {
    let rows = [numbered(0), numbered(1), numbered(LAST_KEY)];
    let tenants = [0, TENANT - 1, TENANT, TENANT + 1, LAST_TENANT];
    for tenant in tenants {
        commit(store, put_all(tenant, &rows))?;
    }
    let outside = [i64::MIN, -1, LAST_KEY + 1, LAST_KEY + 2, i64::MAX];
    for (tenant, key) in tenants.into_iter().flat_map(|tenant| outside.map(|key| (tenant, key))) {
        commit(store, vec![update(tenant, &numbered(key), vec![(2, Value::Int(1))]), delete(tenant, &numbered(key))])?;
    }
    let mut scans = Vec::new();
    for (tenant, key) in tenants.into_iter().flat_map(|t| outside.into_iter().chain([0, LAST_KEY]).map(move |k| (t, k)))
    {
        let by_group = vec![Value::Text("a".into()), Value::Int(key)];
        for (index, tuple) in [(None, vec![Value::Int(key)]), (Some(Numbered::BY_GROUP), by_group)] {
            let base = Scan { index, ..all(tenant, Numbered::TABLE) };
            for bound in [Bound::Included(tuple.clone()), Bound::Excluded(tuple.clone())] {
                scans.extend([Scan { lower: bound.clone(), ..base.clone() }, Scan { upper: bound, ..base.clone() }]);
            }
            scans.push(Scan { prefix: tuple, ..base });
        }
    }
    for (scan, answer) in scans.iter().zip(store.read()?.fetch(&scans)?) {
        assert_eq!(answer, filter(&rows_of(&rows), scan), "{scan:?}");
    }
    Ok(())
}
