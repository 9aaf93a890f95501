//! Typed access to one tenant's rows within a transaction.

use std::{collections::BTreeMap, ops::Bound};

use crate::{
    Result,
    store::{
        Action, Commit, Row, STORE_SCOPE, Scan, Scope, Stored, Table, TenantNumber, Transaction, Value, Write,
        query::{Query, scan_of},
    },
};

const PAGE: usize = 1024;

pub struct Db<'a> {
    transaction: Box<dyn Transaction + 'a>,
    tenant: TenantNumber,
    unsent: Vec<Write>,
    /// Rows deleted or emptied in each table, for receipts and reports.
    touched: BTreeMap<&'static str, u64>,
    written: Vec<&'static str>,
    has_deleted: bool,
}

impl<'a> Db<'a> {
    pub fn new(transaction: Box<dyn Transaction + 'a>, tenant: TenantNumber) -> Self {
        Self {
            transaction,
            tenant,
            unsent: Vec::new(),
            touched: BTreeMap::new(),
            written: Vec::new(),
            has_deleted: false,
        }
    }

    pub fn tenant(&self) -> TenantNumber {
        self.tenant
    }

    pub(crate) fn turn(&self) -> Option<u64> {
        self.transaction.turn()
    }

    pub(crate) fn has_written(&self, table: &Table) -> bool {
        self.written.contains(&table.name)
    }

    pub(crate) fn has_deleted(&self) -> bool {
        self.has_deleted
    }

    pub fn switch_to(&mut self, tenant: TenantNumber) {
        self.tenant = tenant;
    }

    pub fn commit(mut self, how: Commit) -> Result<()> {
        self.send()?;
        self.transaction.commit(how)
    }

    fn send(&mut self) -> Result<()> {
        if self.unsent.is_empty() { Ok(()) } else { self.transaction.apply(std::mem::take(&mut self.unsent)) }
    }

    fn owner_of(&self, table: &Table) -> TenantNumber {
        if table.scope == Scope::Store { STORE_SCOPE } else { self.tenant }
    }

    pub fn scan<T: Stored>(&self, query: Query<T>) -> Scan {
        Scan { tenant: self.owner_of(T::table()), ..query.scan }
    }

    /// Answers several scans in one round trip. Those with more than a page of rows take further ones.
    pub fn fetch(&mut self, mut scans: Vec<Scan>) -> Result<Vec<Vec<Row>>> {
        self.send()?;
        if scans.is_empty() {
            return Ok(Vec::new());
        }
        let limits: Vec<usize> = scans.iter().map(|scan| scan.limit).collect();
        scans.iter_mut().for_each(|scan| scan.limit = scan.limit.min(PAGE));
        let mut answers = self.transaction.fetch(&scans)?;
        for ((mut scan, rows), limit) in scans.into_iter().zip(&mut answers).zip(limits) {
            let mut latest = rows.len();
            while let Some(last) = rows.last().filter(|_| latest == PAGE && rows.len() < limit) {
                let order = scan.table.order(scan.index);
                let position = order[scan.prefix.len()..].iter().map(|&column| last[column].clone()).collect();
                *(if scan.reverse { &mut scan.upper } else { &mut scan.lower }) = Bound::Excluded(position);
                scan.limit = PAGE.min(limit - rows.len());
                let page = self.transaction.fetch(std::slice::from_ref(&scan))?.pop().unwrap_or_default();
                latest = page.len();
                rows.extend(page);
            }
        }
        Ok(answers)
    }

    pub fn rows<T: Stored>(&mut self, query: Query<T>) -> Result<Vec<T>> {
        self.rows_of([query])
    }

    /// The rows of several queries, one after another.
    pub fn rows_of<T: Stored>(&mut self, queries: impl IntoIterator<Item = Query<T>>) -> Result<Vec<T>> {
        let scans = queries.into_iter().map(|query| self.scan(query)).collect();
        self.fetch(scans)?.into_iter().flatten().map(T::from_row).collect()
    }

    /// The rows of several queries, each apart.
    pub fn each_of<T: Stored>(&mut self, queries: impl IntoIterator<Item = Query<T>>) -> Result<Vec<Vec<T>>> {
        let scans = queries.into_iter().map(|query| self.scan(query)).collect();
        self.fetch(scans)?.into_iter().map(|rows| rows.into_iter().map(T::from_row).collect()).collect()
    }

    pub fn first<T: Stored>(&mut self, query: Query<T>) -> Result<Option<T>> {
        self.send()?;
        let scan = self.scan(query.limit(1));
        self.transaction.fetch(&[scan])?.pop().and_then(|mut rows| rows.pop()).map(T::from_row).transpose()
    }

    pub fn get<T: Stored>(&mut self, key: Vec<Value>) -> Result<Option<T>> {
        self.first(Query::under(key))
    }

    /// Those of the rows that exist.
    pub fn get_many<T: Stored>(&mut self, keys: impl IntoIterator<Item = Vec<Value>>) -> Result<Vec<T>> {
        self.rows_of(keys.into_iter().map(|key| Query::under(key).limit(1)))
    }

    fn write(&mut self, table: &'static Table, action: Action) {
        if !self.has_written(table) {
            self.written.push(table.name);
        }
        self.has_deleted |= matches!(action, Action::Delete { .. });
        self.unsent.push(Write { tenant: self.owner_of(table), table, action });
    }

    pub fn put<T: Stored>(&mut self, row: &T) {
        self.write(T::table(), Action::Put(row.to_row()));
    }

    /// Changes a row that was read in this transaction, and writes only the columns that differ.
    pub fn update<T: Stored>(&mut self, row: &mut T, change: impl FnOnce(&mut T)) {
        let before = row.to_row();
        change(row);
        let columns: Vec<_> =
            row.to_row().into_iter().enumerate().filter(|(at, value)| *value != before[*at]).collect();
        if !columns.is_empty() {
            self.write(T::table(), Action::Update { key: row.key(), columns });
        }
    }

    pub fn delete<T: Stored>(&mut self, row: &T) {
        self.delete_key(T::table(), row.key());
    }

    pub fn delete_key(&mut self, table: &'static Table, key: Vec<Value>) {
        self.touch(table, 1);
        self.write(table, Action::Delete { key });
    }

    /// Deletes every row that a scan finds, a page at a time, and says how many.
    pub fn delete_all(&mut self, scan: Scan) -> Result<u64> {
        let page = scan.table.rows_per_page();
        let mut deleted = 0;
        loop {
            let rows = self.fetch(vec![Scan { limit: page, ..scan.clone() }])?.pop().unwrap_or_default();
            rows.iter().for_each(|row| self.delete_key(scan.table, scan.table.key_of(row)));
            deleted += rows.len() as u64;
            if rows.len() < page {
                return Ok(deleted);
            }
        }
    }

    pub fn delete_under(&mut self, table: &'static Table, prefix: Vec<Value>) -> Result<u64> {
        self.delete_all(scan_of(self.tenant, table, prefix))
    }

    pub fn touch(&mut self, table: &'static Table, rows: u64) {
        *self.touched.entry(table.name).or_default() += rows;
    }

    pub fn rows_touched(&self) -> u64 {
        self.touched.values().sum()
    }

    pub fn take_touched(&mut self) -> BTreeMap<&'static str, u64> {
        std::mem::take(&mut self.touched)
    }
}
