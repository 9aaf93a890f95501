//! A store in memory. Its maps are persistent, so a snapshot is a copy of two pointers.

use std::{ops::Bound, sync::Arc};

use parking_lot::{Mutex, MutexGuard};
use rpds::RedBlackTreeMapSync;

use super::{Action, Commit, LiveTable, Row, Scan, Stamp, Store, Table, TenantNumber, Transaction, Value, Write};
use crate::{Error, Result};

/// Holds everything until it is dropped. A table appears when it is first written.
#[derive(Default)]
pub struct MemoryStore {
    committed: Mutex<Rows>,
    /// The last writer's turn.
    writer: Mutex<u64>,
}

impl MemoryStore {
    /// An empty store, with no tables yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A store whose catalogue lists these tables even before they have rows.
    pub fn with_tables(tables: &[&'static Table]) -> Self {
        let tables = tables.iter().map(|&table| (table.name, table)).collect();
        Self { committed: Mutex::new(Rows { tables, ..Rows::default() }), ..Self::default() }
    }

    fn begin<'a>(&'a self, lock: Option<MutexGuard<'a, u64>>) -> Box<dyn Transaction + 'a> {
        Box::new(MemoryTransaction { store: self, state: self.committed.lock().clone(), lock })
    }
}

impl Store for MemoryStore {
    fn read(&self) -> Result<Box<dyn Transaction + '_>> {
        Ok(self.begin(None))
    }

    fn write(&self, _tenant: TenantNumber) -> Result<Box<dyn Transaction + '_>> {
        let mut turn = self.writer.lock();
        *turn += 1;
        Ok(self.begin(Some(turn)))
    }

    fn catalogue(&self) -> Result<Vec<LiveTable>> {
        let describe = |table: &&Table| LiveTable {
            name: table.name.into(),
            columns: ["tenant"].into_iter().chain(table.columns.iter().map(|c| c.name)).map(Into::into).collect(),
        };
        Ok(self.committed.lock().tables.values().map(describe).collect())
    }

    fn scrub(&self) -> Result<bool> {
        Ok(true)
    }

    fn stamp(&self) -> Option<Stamp> {
        let writes = self.committed.lock().writes;
        let mut stamp = Stamp::default();
        stamp[..2].copy_from_slice(&[writes as u32, (writes >> 32) as u32]);
        Some(stamp)
    }
}

struct MemoryTransaction<'a> {
    store: &'a MemoryStore,
    state: Rows,
    /// Held by a writer.
    lock: Option<MutexGuard<'a, u64>>,
}

impl Transaction for MemoryTransaction<'_> {
    fn fetch(&mut self, scans: &[Scan]) -> Result<Vec<Vec<Row>>> {
        scans.iter().map(|scan| scan.check().map(|()| self.state.scan(scan))).collect()
    }

    fn apply(&mut self, writes: Vec<Write>) -> Result<()> {
        if self.lock.is_none() && !writes.is_empty() {
            return Err(Error::read_only());
        }
        writes.iter().try_for_each(Write::check)?;
        writes.into_iter().for_each(|write| self.state.apply(write));
        Ok(())
    }

    fn commit(self: Box<Self>, _how: Commit) -> Result<()> {
        if self.lock.is_some() {
            *self.store.committed.lock() = self.state;
        }
        Ok(())
    }

    fn turn(&self) -> Option<u64> {
        self.lock.as_deref().copied()
    }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Value(Value),
    /// Sorts after every value, to mark the end of a prefix.
    End,
}

/// Where a row stands in one of its table's orders.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct IndexEntry {
    tenant: TenantNumber,
    /// The length comes first, since that tells most names apart without reading them.
    table: (usize, &'static str),
    index: Option<usize>,
    parts: Vec<Part>,
}

impl IndexEntry {
    fn new<'a>(
        tenant: TenantNumber,
        table: &Table,
        index: Option<usize>,
        values: impl Iterator<Item = &'a Value>,
    ) -> Self {
        Self { tenant, table: (table.name.len(), table.name), index, parts: values.cloned().map(Part::Value).collect() }
    }

    /// The row's entry by key and in each index that holds it.
    fn all(tenant: TenantNumber, table: &Table, row: &Row) -> impl Iterator<Item = Self> {
        let holds = |index: &usize| table.indexes[*index].columns.iter().all(|&column| row[column] != Value::Null);
        let orders = [None].into_iter().chain((0..table.indexes.len()).filter(holds).map(Some));
        orders.map(move |index| Self::new(tenant, table, index, table.ordering(index).map(|column| &row[column])))
    }
}

#[derive(Clone, Default)]
pub(crate) struct Rows {
    tables: RedBlackTreeMapSync<&'static str, &'static Table>,
    rows: RedBlackTreeMapSync<IndexEntry, Arc<Row>>,
    writes: u64,
}

impl Rows {
    pub(crate) fn scan(&self, scan: &Scan) -> Vec<Row> {
        let edge = |bound: &[Value], past: bool| {
            let mut entry = IndexEntry::new(scan.tenant, scan.table, scan.index, scan.prefix.iter().chain(bound));
            entry.parts.extend(past.then_some(Part::End));
            entry
        };
        let [lower, upper] = scan.bounds();
        let start = edge(lower, matches!(scan.lower, Bound::Excluded(_)));
        let end = edge(upper, !matches!(scan.upper, Bound::Excluded(_)));
        if start >= end {
            return Vec::new();
        }
        let rows = self.rows.range(start..end).map(|(_, row)| Row::clone(row));
        if scan.reverse { rows.rev().take(scan.limit).collect() } else { rows.take(scan.limit).collect() }
    }

    pub(crate) fn apply(&mut self, Write { tenant, table, action }: Write) {
        self.writes += 1;
        if !self.tables.contains_key(table.name) {
            self.tables.insert_mut(table.name, table);
        }
        let row = match action {
            Action::Put(row) => {
                self.remove(tenant, table, &table.key_of(&row));
                Some(row)
            }
            Action::Update { key, columns } => self.remove(tenant, table, &key).map(|old| {
                let mut row = Arc::unwrap_or_clone(old);
                columns.into_iter().for_each(|(column, value)| row[column] = value);
                row
            }),
            Action::Delete { key } => {
                self.remove(tenant, table, &key);
                None
            }
        };
        if let Some(row) = row.map(Arc::new) {
            IndexEntry::all(tenant, table, &row).for_each(|entry| self.rows.insert_mut(entry, Arc::clone(&row)));
        }
    }

    fn remove(&mut self, tenant: TenantNumber, table: &Table, key: &[Value]) -> Option<Arc<Row>> {
        let row = Arc::clone(self.rows.get(&IndexEntry::new(tenant, table, None, key.iter()))?);
        for entry in IndexEntry::all(tenant, table, &row) {
            self.rows.remove_mut(&entry);
        }
        Some(row)
    }
}

#[cfg(test)]
mod tests {
    crate::conformance_tests!((super::MemoryStore::new(), ()));
}
