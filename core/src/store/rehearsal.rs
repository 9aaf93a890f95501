//! A transaction for dry runs. It reads a snapshot and keeps its writes to itself, so it holds up nobody.

use std::collections::{BTreeMap, BTreeSet};

use super::{Action, Commit, Row, Scan, TenantNumber, Transaction, Value, Write, query::scan_of};
use crate::{Result, store::memory::Rows};

/// How many of the snapshot's rows to read at once, when those before were all hidden.
const CATCH_UP: usize = 256;

pub struct Rehearsal<'a> {
    snapshot: Box<dyn Transaction + 'a>,
    written: Rows,
    /// For each table, the keys of the snapshot's rows that were replaced or deleted.
    hidden: BTreeMap<(TenantNumber, &'static str), BTreeSet<Vec<Value>>>,
    /// Present if its commit passes them on after all.
    deferred: Option<Vec<Write>>,
}

impl<'a> Rehearsal<'a> {
    pub fn on(snapshot: Box<dyn Transaction + 'a>) -> Self {
        Self { snapshot, written: Rows::default(), hidden: BTreeMap::new(), deferred: None }
    }

    /// The same, but the transaction beneath is given all the writes when this is committed.
    pub(crate) fn deferring_to(transaction: Box<dyn Transaction + 'a>) -> Self {
        Self { deferred: Some(Vec::new()), ..Self::on(transaction) }
    }

    /// Lays the writes over the snapshot's own answer to a scan.
    fn overlay(&mut self, scan: &Scan, mut page: Vec<Row>) -> Result<Vec<Row>> {
        let Some(hidden) = self.hidden.get(&(scan.tenant, scan.table.name)) else { return Ok(page) };
        let (mut rest, mut rows) = (scan.clone(), Vec::new());
        loop {
            let last =
                page.last().filter(|last| page.len() == rest.limit && !scan.position_of(last).is_empty()).cloned();
            rows.extend(page.into_iter().filter(|row| !hidden.contains(&scan.table.key_of(row))));
            let Some(last) = last.filter(|_| rows.len() < scan.limit) else { break };
            rest.skip_past(&last);
            rest.limit = scan.limit.max(CATCH_UP.min(scan.table.rows_per_page()));
            page = self.snapshot.fetch(std::slice::from_ref(&rest))?.pop().unwrap_or_default();
        }
        let written = self.written.scan(scan);
        if !written.is_empty() {
            rows.extend(written);
            rows.sort_by_cached_key(|row| scan.position_of(row));
            if scan.reverse {
                rows.reverse();
            }
        }
        rows.truncate(scan.limit);
        Ok(rows)
    }
}

impl Transaction for Rehearsal<'_> {
    fn scrub_means(&self) -> &'static str {
        self.snapshot.scrub_means()
    }

    fn fetch(&mut self, scans: &[Scan]) -> Result<Vec<Vec<Row>>> {
        let pages = self.snapshot.fetch(scans)?;
        scans.iter().zip(pages).map(|(scan, page)| self.overlay(scan, page)).collect()
    }

    fn apply(&mut self, writes: Vec<Write>) -> Result<()> {
        self.deferred.iter_mut().for_each(|deferred| deferred.extend_from_slice(&writes));
        for write in writes {
            write.check()?;
            let (tenant, table) = (write.tenant, write.table);
            let key = match &write.action {
                Action::Put(row) => table.key_of(row),
                Action::Update { key, .. } | Action::Delete { key } => key.clone(),
            };
            let is_first = self.hidden.entry((tenant, table.name)).or_default().insert(key.clone());
            if is_first && matches!(write.action, Action::Update { .. }) {
                for mut row in self.snapshot.fetch(&[Scan { limit: 1, ..scan_of(tenant, table, key) }])?.concat() {
                    row.resize(table.columns.len(), Value::Null);
                    self.written.apply(Write { tenant, table, action: Action::Put(row) });
                }
            }
            self.written.apply(write);
        }
        Ok(())
    }

    fn commit(mut self: Box<Self>, how: Commit) -> Result<()> {
        let Some(writes) = self.deferred.take() else { return Ok(()) };
        self.snapshot.apply(writes)?;
        self.snapshot.commit(how)
    }

    fn refuse(self: Box<Self>) -> Result<()> {
        self.snapshot.refuse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{
        Store,
        conformance::{Numbered, TABLES, commit, delete, numbered, put, scans::every_shape},
        memory::MemoryStore,
    };

    #[test]
    fn a_rehearsal_reads_what_a_real_transaction_would() {
        let store = MemoryStore::with_tables(TABLES);
        commit(&store, (0..600).map(|id| put(1, &numbered(id))).collect()).unwrap();
        let rename = |id| Action::Update { key: vec![Value::Int(id)], columns: vec![(2, Value::Int(-id))] };
        let mut writes: Vec<_> = (0..300).chain(590..600).map(|id| delete(1, &numbered(id))).collect();
        writes.extend([5, 400, 700].map(|id| put(1, &numbered(id))));
        writes.extend([5, 6, 401].map(|id| Write { tenant: 1, table: Numbered::TABLE, action: rename(id) }));

        let (mut real, mut rehearsal) = (store.write(1).unwrap(), Rehearsal::on(store.read().unwrap()));
        real.apply(writes.clone()).unwrap();
        rehearsal.apply(writes).unwrap();
        for shape in every_shape(1, Numbered::TABLE).into_iter().chain([scan_of(1, Numbered::TABLE, Vec::new())]) {
            for (limit, reverse) in [(1, false), (3, true), (1000, false)] {
                let scans = [Scan { tenant: 1, limit, reverse, ..shape.clone() }];
                assert_eq!(rehearsal.fetch(&scans).unwrap(), real.fetch(&scans).unwrap(), "{scans:?}");
            }
        }
    }
}
