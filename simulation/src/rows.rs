//! A store's rows, read and written past the rules.

use std::ops::Bound::Unbounded;

use keepfor::{
    Result,
    store::{Action, Commit, Row, STORE_SCOPE, Scan, Scope, Store, TABLES, Table, TenantNumber, Value, Write},
};

pub struct Rows(Vec<(TenantNumber, &'static Table, Row)>);

fn scan(tenant: TenantNumber, table: &'static Table) -> Scan {
    Scan {
        tenant,
        table,
        index: None,
        prefix: Vec::new(),
        lower: Unbounded,
        upper: Unbounded,
        reverse: false,
        limit: 1 << 30,
    }
}

impl Rows {
    pub fn all(store: &dyn Store) -> Result<Self> {
        Self::of(store, |_| true)
    }

    /// Every tenant's rows, in the tables whose names are wanted.
    pub fn of(store: &dyn Store, is_wanted: impl Fn(&str) -> bool) -> Result<Self> {
        let mut snapshot = store.read()?;
        let directory: Vec<Scan> =
            TABLES.iter().filter(|table| table.name == "tenants").map(|table| scan(STORE_SCOPE, table)).collect();
        let numbers = snapshot.fetch(&directory)?.into_iter().flatten().filter_map(|row| match row[0] {
            Value::Int(number) => TenantNumber::try_from(number).ok(),
            _ => None,
        });
        let mut scans = Vec::new();
        for tenant in (0..=numbers.max().unwrap_or(0)).rev() {
            let tables = TABLES.iter().filter(|table| (table.scope == Scope::Store) == (tenant == STORE_SCOPE));
            scans.extend(tables.filter(|table| is_wanted(table.name)).map(|table| scan(tenant, table)));
        }
        let answers = snapshot.fetch(&scans)?.into_iter().zip(&scans);
        Ok(Self(answers.flat_map(|(rows, scan)| rows.into_iter().map(|row| (scan.tenant, scan.table, row))).collect()))
    }

    /// The named columns of each row of a table.
    pub fn select<const N: usize>(&self, table: &str, columns: [&str; N]) -> impl Iterator<Item = [&Value; N]> {
        self.0.iter().filter(move |(_, of, _)| of.name == table).map(move |(_, table, row)| {
            columns.map(|name| table.columns.iter().position(|it| it.name == name).map_or(&Value::Null, |at| &row[at]))
        })
    }

    /// Makes these the store's only rows, as putting back an old copy of its database would.
    pub fn put_back(&self, store: &dyn Store) -> Result<()> {
        let present = Self::all(store)?.0.into_iter();
        let deletes = present.map(|(tenant, table, row)| Write {
            tenant,
            table,
            action: Action::Delete { key: table.key_of(&row) },
        });
        let puts = self.0.iter().cloned().map(|(tenant, table, row)| Write { tenant, table, action: Action::Put(row) });
        let writes: Vec<Write> = deletes.chain(puts).collect();
        for tenant in 0..=writes.iter().map(|write| write.tenant).max().unwrap_or(0) {
            let mut transaction = store.write(tenant)?;
            transaction.apply(writes.iter().filter(|write| write.tenant == tenant).cloned().collect())?;
            transaction.commit(Commit::Unsynced)?;
        }
        Ok(())
    }
}

impl PartialEq for Rows {
    fn eq(&self, other: &Self) -> bool {
        let [ours, theirs] =
            [self, other].map(|rows| rows.0.iter().map(|(tenant, table, row)| (tenant, table.name, row)));
        ours.eq(theirs)
    }
}
