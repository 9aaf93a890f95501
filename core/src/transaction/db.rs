//! Typed access to one tenant's rows within a transaction.

use std::collections::BTreeMap;

use crate::{
    Result,
    store::{
        Action, Commit, Row, STORE_SCOPE, Scan, Scope, Stored, Table, TenantNumber, Transaction, Value, Write,
        query::Query,
    },
};

const PAGE: usize = 1024;

/// How many rows one transaction reads and writes under a writer's lock, before it leaves the rest to the next.
pub const ROW_BUDGET: u64 = 8000;

pub struct Db<'a> {
    transaction: Box<dyn Transaction + 'a>,
    tenant: TenantNumber,
    unsent: Vec<Write>,
    /// Rows deleted or emptied in each table, for receipts and reports.
    touched: BTreeMap<&'static str, u64>,
    written: Vec<&'static str>,
    has_deleted: bool,
    has_short_rows: bool,
    /// Rows read and written. A scan that finds nothing counts as one.
    spent: u64,
    budget: u64,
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
            has_short_rows: false,
            spent: 0,
            budget: u64::MAX,
        }
    }

    /// Sets the budget, or lowers it. A snapshot has none.
    pub fn limit_to(&mut self, rows: u64) {
        self.budget = self.budget.min(rows);
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Work that comes in pieces asks this after each, and so always does at least one.
    pub fn is_spent(&self) -> bool {
        self.spent >= self.budget
    }

    /// How many rows to take on at once, if dealing with each takes about a dozen more.
    pub fn page_size(&self, table: &Table) -> usize {
        ((self.budget.saturating_sub(self.spent) / 16).clamp(2, 500) as usize).min(table.rows_per_page())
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
                scan.skip_past(last);
                scan.limit = PAGE.min(limit - rows.len());
                let page = self.transaction.fetch(std::slice::from_ref(&scan))?.pop().unwrap_or_default();
                latest = page.len();
                rows.extend(page);
            }
            self.spent += rows.len().max(1) as u64;
            self.has_short_rows |= rows.iter().any(|row| row.len() < scan.table.columns.len());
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
        self.spent += 1;
        let row = self.transaction.fetch(&[scan])?.pop().and_then(|mut rows| rows.pop());
        self.has_short_rows |= row.as_ref().is_some_and(|row| row.len() < T::table().columns.len());
        row.map(T::from_row).transpose()
    }

    pub fn get<T: Stored>(&mut self, key: Vec<Value>) -> Result<Option<T>> {
        self.first(Query::under(key))
    }

    /// Those of the rows that exist.
    pub fn get_many<T: Stored>(&mut self, keys: impl IntoIterator<Item = Vec<Value>>) -> Result<Vec<T>> {
        self.rows_of(keys.into_iter().map(|key| Query::under(key).limit(1)))
    }

    pub(super) fn write(&mut self, table: &'static Table, action: Action) {
        if !self.has_written(table) {
            self.written.push(table.name);
        }
        self.spent += 1;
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
        // A store without a fixed schema has a row of an earlier format at its old length, and cannot set a column past that.
        if self.has_short_rows && !columns.is_empty() {
            self.put(row);
        } else if !columns.is_empty() {
            self.write(T::table(), Action::Update { key: row.key(), columns });
        }
    }

    pub fn touch(&mut self, table: &'static Table, rows: u64) {
        *self.touched.entry(table.name).or_default() += rows;
    }

    pub fn touched(&self, table: &Table) -> u64 {
        self.touched.get(table.name).copied().unwrap_or(0)
    }

    pub fn take_touched(&mut self) -> BTreeMap<&'static str, u64> {
        std::mem::take(&mut self.touched)
    }
}
