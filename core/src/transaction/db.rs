//! Typed access to one tenant's rows within a transaction.

use std::collections::{BTreeMap, BTreeSet};

use super::{authentication::Authenticator, listed::Listed};
use crate::{
    Result,
    keys::Key,
    schema::memory::{Changed, RecordRow},
    store::{
        Action, Commit, Row, STORE_SCOPE, Scan, Scope, Stored, Table, TenantNumber, Transaction, Value, Write,
        query::{Query, scan_of},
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
    /// For the log that recall indexes follow.
    pub(super) changed_records: BTreeSet<Changed>,
    pub(super) listed: Listed,
    /// Present once the tenant's keys are known.
    authenticator: Option<Authenticator>,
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
            changed_records: BTreeSet::new(),
            listed: Listed::default(),
            authenticator: None,
            spent: 0,
            budget: u64::MAX,
        }
    }

    /// Sets the budget, or lowers it. A snapshot has none.
    pub fn limit_to(&mut self, rows: u64) {
        self.budget = self.budget.min(rows);
    }

    pub(super) fn authenticate_with(&mut self, key: Key) {
        self.authenticator = Some(Authenticator::new(key));
    }

    /// From here on a row is given whatever its MAC, and any update stores a new one.
    pub(crate) fn stop_checking_rows(&mut self) {
        self.authenticator.iter_mut().for_each(|it| it.checks = false);
    }

    pub(super) fn checks_rows(&self) -> bool {
        self.authenticator.as_ref().is_some_and(|it| it.checks)
    }

    pub(crate) fn is_genuine(&self, table: &Table, row: &[Value]) -> bool {
        self.authenticator.as_ref().is_some_and(|it| it.is_genuine(table, row))
    }

    fn note_read(&mut self, scan: &Scan, rows: &[Row]) -> Result<()> {
        self.spent += rows.len().max(1) as u64;
        self.has_short_rows |= rows.iter().any(|row| row.len() < scan.table.columns.len());
        self.authenticator.iter().filter(|_| scan.tenant == self.tenant).try_for_each(|it| it.check(scan.table, rows))
    }

    pub(crate) fn scrub_means(&self) -> &'static str {
        self.transaction.scrub_means()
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

    pub(crate) fn has_written_any(&self, tables: &[&Table]) -> bool {
        self.written.iter().any(|written| tables.iter().any(|table| table.name == *written))
    }

    pub(crate) fn has_deleted(&self) -> bool {
        self.has_deleted
    }

    pub fn switch_to(&mut self, tenant: TenantNumber) {
        (self.tenant, self.listed) = (tenant, Listed::default());
    }

    pub fn commit(mut self, how: Commit) -> Result<()> {
        self.send()?;
        self.transaction.commit(how)
    }

    /// Rolls back, and fails if what was read may have been out of date.
    pub fn refuse(self) -> Result<()> {
        self.transaction.refuse()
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
            self.note_read(&scan, rows)?;
        }
        Ok(answers)
    }

    #[inline(never)]
    pub fn rows<T: Stored>(&mut self, query: Query<T>) -> Result<Vec<T>> {
        self.fetch(vec![self.scan(query)]).and_then(typed)
    }

    /// The rows of several queries, one after another.
    pub fn rows_of<T: Stored>(&mut self, queries: impl IntoIterator<Item = Query<T>>) -> Result<Vec<T>> {
        self.fetch_each(&mut queries.into_iter().map(|query| query.scan)).and_then(typed)
    }

    /// The rows of several queries, each apart.
    pub fn each_of<T: Stored>(&mut self, queries: impl IntoIterator<Item = Query<T>>) -> Result<Vec<Vec<T>>> {
        self.fetch_each(&mut queries.into_iter().map(|query| query.scan)).and_then(typed_apart)
    }

    /// What is generic in this file is kept short, since it is compiled again for each place that calls it.
    fn fetch_each(&mut self, scans: &mut dyn Iterator<Item = Scan>) -> Result<Vec<Vec<Row>>> {
        self.fetch(scans.map(|scan| Scan { tenant: self.owner_of(scan.table), ..scan }).collect())
    }

    #[inline(never)]
    pub fn first<T: Stored>(&mut self, query: Query<T>) -> Result<Option<T>> {
        self.first_row(query.scan)?.map(T::from_row).transpose()
    }

    fn first_row(&mut self, scan: Scan) -> Result<Option<Row>> {
        self.send()?;
        let scan = Scan { tenant: self.owner_of(scan.table), limit: 1, ..scan };
        let mut rows = self.transaction.fetch(std::slice::from_ref(&scan))?.pop().unwrap_or_default();
        self.note_read(&scan, &rows)?;
        Ok(rows.pop())
    }

    #[inline(never)]
    pub fn get<T: Stored>(&mut self, key: Vec<Value>) -> Result<Option<T>> {
        self.first(Query::under(key))
    }

    /// Those of the rows that exist.
    pub fn get_many<T: Stored>(&mut self, keys: impl IntoIterator<Item = Vec<Value>>) -> Result<Vec<T>> {
        self.fetch_by_key(T::table(), &mut keys.into_iter()).and_then(typed)
    }

    fn fetch_by_key(
        &mut self,
        table: &'static Table,
        keys: &mut dyn Iterator<Item = Vec<Value>>,
    ) -> Result<Vec<Vec<Row>>> {
        self.fetch(keys.map(|key| Scan { limit: 1, ..scan_of(self.tenant, table, key) }).collect())
    }

    pub(super) fn write(&mut self, table: &'static Table, action: Action) {
        if !self.has_written(table) {
            self.written.push(table.name);
        }
        self.listed.note_write(table, &action);
        self.spent += 1;
        self.has_deleted |= matches!(action, Action::Delete { .. });
        self.unsent.push(Write { tenant: self.owner_of(table), table, action });
    }

    #[inline(never)]
    pub fn put<T: Stored>(&mut self, row: &T) {
        self.put_row(T::table(), row.to_row());
    }

    pub(super) fn put_row(&mut self, table: &'static Table, mut row: Row) {
        self.authenticator.iter_mut().for_each(|it| it.sign(table, &mut row));
        self.write(table, Action::Put(row));
    }

    /// Changes a row that was read in this transaction, and writes only the columns that differ.
    pub fn update<T: Stored>(&mut self, row: &mut T, change: impl FnOnce(&mut T)) {
        let before = row.to_row();
        change(row);
        self.update_row(T::table(), &before, row.to_row());
    }

    fn update_row(&mut self, table: &'static Table, before: &Row, after: Row) {
        let mut columns: Vec<_> =
            (0..after.len()).filter(|&at| after[at] != before[at]).map(|at| (at, after[at].clone())).collect();
        let may_lack_mac = table.mac_column().is_some() && self.authenticator.as_ref().is_some_and(|it| !it.checks);
        if columns.is_empty() && !may_lack_mac {
            return;
        }
        self.changed_records.extend(Changed::by_update(table, before, &after));
        // A store without a fixed schema has a row of an earlier format at its old length, and cannot set a column past that.
        if self.has_short_rows {
            return self.put_row(table, after);
        }
        let key = table.key_of(&after);
        if let Some(authenticator) = &mut self.authenticator {
            authenticator.sign_update(table, after, &mut columns);
        }
        self.write(table, Action::Update { key, columns });
    }

    /// Has the recall indexes look at a record again. An update of its own row does that by itself.
    pub(crate) fn note_changed(&mut self, record: &RecordRow) {
        self.changed_records.insert(Changed { record: record.id, partition_tag: Changed::tag_of(record.partition) });
    }

    pub fn touch(&mut self, table: &'static Table, rows: u64) {
        *self.touched.entry(table.name).or_default() += rows;
    }

    pub fn touched(&self, table: &Table) -> u64 {
        self.touched.get(table.name).copied().unwrap_or(0)
    }

    pub(crate) fn reset_touched(&mut self, touched: BTreeMap<&'static str, u64>) {
        self.touched = touched;
    }

    pub fn take_touched(&mut self) -> BTreeMap<&'static str, u64> {
        std::mem::take(&mut self.touched)
    }
}

#[inline(never)]
fn typed<T: Stored>(answers: Vec<Vec<Row>>) -> Result<Vec<T>> {
    let mut typed = Vec::with_capacity(answers.iter().map(Vec::len).sum());
    for rows in answers {
        for row in rows {
            typed.push(T::from_row(row)?);
        }
    }
    Ok(typed)
}

fn typed_apart<T: Stored>(answers: Vec<Vec<Row>>) -> Result<Vec<Vec<T>>> {
    answers.into_iter().map(|rows| typed(vec![rows])).collect()
}
