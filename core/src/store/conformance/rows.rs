//! Checks of what writes do.

use super::*;
use crate::ErrorKind;
use crate::store::{LiveTable, STORE_SCOPE};

fn named(name: &str, place: i64) -> Named {
    Named { name: name.into(), place, hash: None, note: None }
}

fn by_index(table: &'static Table, index: usize, prefix: Value) -> Scan {
    Scan { index: Some(index), prefix: vec![prefix], ..all(TENANT, table) }
}

/// Extreme integers, empty values, every byte, and text that SQL would read as syntax.
pub fn values_come_back_unchanged(store: &dyn Store) -> Result<()> {
    let rows = [
        named("", i64::MIN),
        Named { hash: Some(Vec::new()), note: Some(String::new()), ..named("", 0) },
        Named { hash: Some((0..=255).collect()), note: Some("007".into()), ..named("", i64::MAX) },
        Named { hash: Some(vec![0]), note: Some("NULL".into()), ..named("'\"; -- \\ %_ {a,b} $1 ?\n\u{1F9ED} ", -1) },
    ];
    commit(store, put_all(TENANT, &rows))?;
    assert_eq!(read(store, all(TENANT, Named::TABLE))?, rows_of(&rows));
    for row in &rows {
        assert_eq!(read(store, Scan { prefix: row.key(), ..all(TENANT, Named::TABLE) })?, [row.to_row()]);
    }
    assert_eq!(read(store, by_index(Named::TABLE, Named::BY_HASH, Value::Bytes(Vec::new())))?, [rows[1].to_row()]);
    assert!(read(store, by_index(Named::TABLE, Named::BY_HASH, Value::Null))?.is_empty());
    Ok(())
}

/// A blob of over 16 MiB, and a key of 1,000 bytes.
pub fn large_values_come_back_unchanged(store: &dyn Store) -> Result<()> {
    let blob = Numbered { body: Some((0..=250).collect::<Vec<u8>>().repeat(70_000)), ..numbered(1) };
    let text = Named { hash: Some(vec![1]), ..named(&"é".repeat(500), 1) };
    commit(store, vec![put(TENANT, &blob), put(TENANT, &text)])?;
    assert!(read(store, all(TENANT, Numbered::TABLE))? == [blob.to_row()]);
    assert!(read(store, all(TENANT, Named::TABLE))? == [text.to_row()]);
    Ok(())
}

/// No index still finds the row under its old values.
pub fn a_put_replaces_the_row_and_its_index_entries(store: &dyn Store) -> Result<()> {
    let link = Link { to: 1, from: vec![2] };
    let old =
        (Numbered { end: Some(5), body: Some(vec![1]), ..numbered(1) }, Named { hash: Some(vec![1]), ..named("a", 1) });
    let new = (Numbered { group: "b".into(), ..numbered(1) }, Named { hash: Some(vec![2]), ..named("a", 1) });
    for (first, second) in [&old, &new] {
        commit(store, vec![put(TENANT, first), put(TENANT, second), put(TENANT, &link)])?;
    }
    assert_eq!(read(store, all(TENANT, Link::TABLE))?, [link.to_row()]);
    for index in [None, Some(Numbered::BY_GROUP)] {
        assert_eq!(read(store, Scan { index, ..all(TENANT, Numbered::TABLE) })?, [new.0.to_row()]);
    }
    assert!(read(store, by_index(Numbered::TABLE, Numbered::BY_END, Value::Int(5)))?.is_empty());
    assert!(read(store, by_index(Named::TABLE, Named::BY_HASH, Value::Bytes(vec![1])))?.is_empty());
    assert_eq!(read(store, by_index(Named::TABLE, Named::BY_HASH, Value::Bytes(vec![2])))?, [new.1.to_row()]);
    Ok(())
}

/// The row also enters or leaves an index as its nulls change.
pub fn an_update_sets_only_its_columns(store: &dyn Store) -> Result<()> {
    let row = Numbered { body: Some(vec![9]), ..numbered(1) };
    let by_end = Scan { index: Some(Numbered::BY_END), ..all(TENANT, Numbered::TABLE) };
    commit(store, put_all(TENANT, &[row.clone(), numbered(2)]))?;

    commit(store, vec![update(TENANT, &row, vec![(0, Value::Text("b".into())), (2, Value::Int(4))])])?;
    let changed = Numbered { group: "b".into(), end: Some(4), ..row.clone() };
    assert_eq!(read(store, by_end.clone())?, [changed.to_row()]);

    commit(store, vec![update(TENANT, &row, vec![(2, Value::Null)]), update(TENANT, &row, Vec::new())])?;
    assert!(read(store, by_end)?.is_empty());
    assert_eq!(read(store, all(TENANT, Numbered::TABLE))?, rows_of(&[Numbered { end: None, ..changed }, numbered(2)]));

    commit(store, put_all(TENANT, &[named("a", 1), named("a", 2)]))?;
    commit(store, vec![update(TENANT, &named("a", 2), vec![(3, Value::Text("n".into()))])])?;
    let expected = [named("a", 1), Named { note: Some("n".into()), ..named("a", 2) }];
    assert_eq!(read(store, all(TENANT, Named::TABLE))?, rows_of(&expected));
    Ok(())
}

/// Updating or deleting one neither fails nor makes it.
pub fn missing_rows_are_left_missing(store: &dyn Store) -> Result<()> {
    commit(store, vec![put(TENANT, &numbered(1))])?;
    commit(store, vec![update(TENANT, &numbered(2), vec![(2, Value::Int(4))]), delete(TENANT, &numbered(3))])?;
    commit(store, vec![update(TENANT, &named("a", 1), vec![(3, Value::Null)]), delete(TENANT, &named("b", 1))])?;
    assert_eq!(read(store, all(TENANT, Numbered::TABLE))?, [numbered(1).to_row()]);
    assert!(read(store, all(TENANT, Named::TABLE))?.is_empty());
    Ok(())
}

/// Long runs of one action with repeated keys, since a store may send a run as one statement.
pub fn writes_apply_in_order(store: &dyn Store) -> Result<()> {
    let ending = |number, end| Numbered { end: Some(end), ..numbered(number) };
    let mut writes = Vec::new();
    writes.extend((0..3000).map(|step| put(TENANT, &ending(step % 1500, step))));
    writes.extend((0..1000).map(|step| update(TENANT, &numbered(step % 500), vec![(2, Value::Int(-step))])));
    writes.extend((100..1400).map(|number| delete(TENANT, &numbered(number))));
    writes.extend([update(TENANT, &numbered(100), vec![(2, Value::Int(1))]), put(TENANT, &numbered(100))]);
    writes.extend([put(TENANT, &numbered(101)), delete(TENANT, &numbered(101))]);
    commit(store, writes)?;

    let updated = (0..100).map(|number| ending(number, -500 - number));
    let replaced = (1400..1500).map(|number| ending(number, 1500 + number));
    let expected: Vec<_> = updated.chain([numbered(100)]).chain(replaced).collect();
    assert_eq!(read(store, all(TENANT, Numbered::TABLE))?, rows_of(&expected));
    Ok(())
}

/// Rows with the same keys in neighbouring tenants, and in the first and the last.
pub fn tenants_are_kept_apart(store: &dyn Store) -> Result<()> {
    let rows = |tenant: TenantNumber| [0, LAST_KEY].map(|key| Numbered { end: Some(tenant.into()), ..numbered(key) });
    let others = [STORE_SCOPE, TENANT - 1, TENANT + 1, LAST_TENANT];
    for tenant in others.into_iter().chain([TENANT]) {
        commit(store, [put_all(tenant, &rows(tenant)), put_all(tenant, &[named("a", 1), named("a", 2)])].concat())?;
    }
    commit(store, vec![delete(TENANT, &numbered(0)), update(TENANT, &numbered(LAST_KEY), vec![(2, Value::Null)])])?;
    commit(
        store,
        vec![delete(TENANT, &named("a", 1)), update(TENANT, &named("a", 2), vec![(3, Value::Text("n".into()))])],
    )?;

    assert_eq!(read(store, all(TENANT, Numbered::TABLE))?, [numbered(LAST_KEY).to_row()]);
    for tenant in others {
        for index in [None, Some(Numbered::BY_GROUP), Some(Numbered::BY_END)] {
            assert_eq!(read(store, Scan { index, ..all(tenant, Numbered::TABLE) })?, rows_of(&rows(tenant)));
        }
        assert_eq!(read(store, all(tenant, Named::TABLE))?, rows_of(&[named("a", 1), named("a", 2)]));
    }
    Ok(())
}

/// A write or scan that does not fit its table is invalid input, and the error quotes no value.
pub fn misfits_are_refused(store: &dyn Store) -> Result<()> {
    let raw = |action| Write { tenant: TENANT, table: Numbered::TABLE, action };
    let writes = [
        put(TENANT, &numbered(-1)),
        put(TENANT, &numbered(LAST_KEY + 1)),
        put(LAST_TENANT + 1, &numbered(1)),
        put(TENANT, &named("secret\0", 1)),
        raw(Action::Put(vec![Value::Null, Value::Int(1), Value::Null, Value::Null])),
        raw(Action::Put(vec![Value::Text("secret".into())])),
        raw(Action::Delete { key: Vec::new() }),
        update(TENANT, &numbered(1), vec![(1, Value::Int(2))]),
        update(TENANT, &numbered(1), vec![(2, Value::Text("secret".into()))]),
        update(TENANT, &numbered(1), vec![(3, Value::Null), (2, Value::Null)]),
    ];
    let scans = [
        Scan { index: Some(9), ..all(TENANT, Numbered::TABLE) },
        Scan { prefix: vec![Value::Text("secret".into())], ..all(TENANT, Numbered::TABLE) },
        Scan {
            prefix: vec![Value::Int(1)],
            lower: Bound::Included(vec![Value::Int(1)]),
            ..all(TENANT, Numbered::TABLE)
        },
        Scan {
            index: Some(Numbered::BY_END),
            upper: Bound::Included(vec![Value::Null]),
            ..all(TENANT, Numbered::TABLE)
        },
    ];
    let writes = writes.map(|write| commit(store, vec![put(TENANT, &numbered(1)), write]).err());
    for error in writes.into_iter().chain(scans.map(|scan| read(store, scan).err())) {
        assert_eq!(error.as_ref().map(|error| error.kind()), Some(ErrorKind::InvalidInput));
        assert!(!format!("{error:?}").contains("secret"));
    }
    assert!(read(store, all(TENANT, Numbered::TABLE))?.is_empty());
    Ok(())
}

/// Each table has `tenant` first, and then its declared columns in order.
pub fn the_catalogue_lists_tables_and_columns(store: &dyn Store) -> Result<()> {
    let (link, setting) = (Link { to: 1, from: vec![2] }, Setting { name: "a".into(), value: 1 });
    commit(
        store,
        vec![put(TENANT, &numbered(1)), put(TENANT, &named("a", 1)), put(TENANT, &link), put(STORE_SCOPE, &setting)],
    )?;
    let mut found = store.catalogue()?;
    found.sort_by(|left, right| left.name.cmp(&right.name));
    let live = |name: &str, columns: &str| LiveTable {
        name: name.into(),
        columns: columns.split(' ').map(Into::into).collect(),
    };
    let expected = [
        live("link", "tenant to from"),
        live("numbered", "tenant group number end body"),
        live("order", "tenant name place hash note"),
        live("setting", "tenant name value"),
    ];
    assert_eq!(found, expected);
    Ok(())
}
