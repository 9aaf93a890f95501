//! Reading a table for a copy, a bounded page at a time.

use std::ops::Bound;

use serde::Serialize;
use serde_json::{Map, json};

use super::{
    Exporter, authorise,
    recipes::{self, Select},
    selection::Selection,
};
use crate::{
    Cx, Result,
    audit::query::page_about,
    key,
    schema::{jobs::JobRow, memory::VersionRow},
    store::{Cell, Cover, Row, Scan, Stored, Table, TenantNumber, Value, query::scan_of},
};

/// A page ends once it has looked at this many rows or ids, or has read this many bytes.
const PAGE_ROWS: usize = 500;
const PAGE_BYTES: usize = 2 << 20;

/// One row of a copy.
pub struct Line {
    pub fields: Map<String, serde_json::Value>,
    /// Bytes that go into a file of their own, with its name.
    pub file: Option<(String, Vec<u8>)>,
    pub(super) table: &'static Table,
}

impl Line {
    /// A bundle has no look-up columns, since those hold other people's ids and hashes too.
    fn declared(table: &'static Table, row: &Row, is_bundle: bool) -> Self {
        let is_shown = |cover| cover == Cover::MetadataOnly || (cover == Cover::LookupKey && !is_bundle);
        let shown = table.columns.iter().zip(row).filter(|(column, _)| is_shown(column.cover));
        let fields = shown.map(|(column, value)| (column.name.to_owned(), (column.exported)(value.clone()))).collect();
        Self { fields, file: None, table }
    }

    pub(super) fn set(&mut self, name: &str, value: impl Serialize) {
        self.fields.insert(name.to_owned(), json!(value));
    }

    /// Adds each field of a struct.
    pub(super) fn extend(&mut self, fields: impl Serialize) {
        if let serde_json::Value::Object(fields) = json!(fields) {
            self.fields.extend(fields);
        }
    }

    pub(super) fn remove(&mut self, names: &[&str]) {
        self.fields.retain(|name, _| !names.contains(&name.as_str()));
    }

    pub(super) fn attach(&mut self, name: impl std::fmt::Display, bytes: Vec<u8>) {
        let name = format!("{}/{name}", self.table.name);
        self.set("file", &name);
        self.file = Some((name, bytes));
    }
}

/// How far a table has been read. The default is its start.
#[derive(Default)]
pub struct Cursor {
    /// Which of the table's scans, and the last row that it gave.
    scan: usize,
    after: Option<Vec<Value>>,
    is_done: bool,
}

impl Cursor {
    pub fn is_done(&self) -> bool {
        self.is_done
    }
}

/// The `n`th of the scans that together find the copy's rows.
fn scan_at(subject: Option<&Selection>, tenant: TenantNumber, table: &'static Table, n: usize) -> Option<Scan> {
    let whole = (n == 0).then(|| scan_of(tenant, table, Vec::new()));
    let Some(subject) = subject else { return whole };
    let under = |index, prefix| Some(Scan { index, ..scan_of(tenant, table, prefix) });
    match recipes::of(table).select {
        Select::Nothing => None,
        Select::Anywhere | Select::AuditEntries => whole,
        // No index leads from a member to the jobs that acted for them.
        Select::Jobs if subject.is_member => whole,
        Select::Jobs => under(Some(JobRow::BY_TREE), key![subject.trees.get(n)?]),
        Select::BySubject(index) => under(index, key![subject.ids.get(n)?]),
        Select::ByHash(index) => under(index, key![subject.hashes.get(n)?]),
        Select::ByTree(index) => under(index, key![subject.trees.get(n)?]),
        Select::ByRecord => under(None, key![subject.records.get(n)?.0]),
        Select::ByErasure => under(None, key![subject.erasures.get(n)?]),
        Select::Holdings => under(None, subject.holdings.keys(table).get(n)?.clone()),
        Select::Versions => {
            let (record, first) = subject.records.get(n)?;
            Some(Scan { lower: Bound::Included(key![first]), ..under(Some(VersionRow::BY_RECORD), key![record])? })
        }
    }
}

/// One fetch has up to this many scans of this many rows each. It is small where a row can be large.
fn fetch_width(table: &Table) -> usize {
    table.rows_per_page().isqrt()
}

fn size_of(row: &Row) -> usize {
    row.iter().map(|value| if let Value::Bytes(bytes) = value { bytes.len() } else { 0 }).sum()
}

impl Exporter {
    /// The next lines of a table, which may be none. Rows that were erased since the page before are simply absent.
    pub fn page(&mut self, cx: &mut Cx, table: &'static Table, cursor: &mut Cursor) -> Result<Vec<Line>> {
        authorise(cx, &self.receipt)?;
        self.withholding.start_page();
        let (complete, mut lines, mut looked_at, mut bytes) = (recipes::of(table).complete, Vec::new(), 0, 0);
        while !cursor.is_done && looked_at < PAGE_ROWS && bytes < PAGE_BYTES {
            let scans_before = cursor.scan;
            let rows = self.fetch(cx, table, cursor)?;
            looked_at += rows.len().max(cursor.scan - scans_before);
            for row in rows {
                bytes += size_of(&row);
                let mut line = Line::declared(table, &row, self.is_bundle());
                if complete(self, cx, row, &mut line)? {
                    *self.counts.entry(table.name.to_owned()).or_default() += 1;
                    lines.push(line);
                }
            }
        }
        Ok(lines)
    }

    fn fetch(&self, cx: &mut Cx, table: &'static Table, cursor: &mut Cursor) -> Result<Vec<Row>> {
        // The audit index has no agents, so an agent's entries are picked from the whole log.
        if let (Some(subject @ Selection { agent: None, .. }), Select::AuditEntries) =
            (&self.subject, recipes::of(table).select)
        {
            let after = cursor.after.take().and_then(|mut key| i64::from_value(key.pop()?)).unwrap_or(0);
            let entries = page_about(cx, &subject.audit_targets, after)?;
            (cursor.after, cursor.is_done) = (entries.last().map(Stored::key), entries.is_empty());
            return Ok(entries.iter().map(Stored::to_row).collect());
        }
        let width = fetch_width(table);
        let wanted = cursor.scan..cursor.scan + if cursor.after.is_some() { 1 } else { width };
        let mut scans: Vec<Scan> =
            wanted.map_while(|n| scan_at(self.subject.as_ref(), cx.db.tenant(), table, n)).collect();
        let limit = if scans.len() == 1 { width * width } else { width };
        scans.iter_mut().for_each(|scan| scan.limit = limit);
        let Some(first) = scans.first_mut() else {
            cursor.is_done = true;
            return Ok(Vec::new());
        };
        let ordering = table.order(first.index).split_off(first.prefix.len());
        if let Some(after) = cursor.after.take() {
            first.lower = Bound::Excluded(after);
        }
        let mut rows = Vec::new();
        for answer in cx.db.fetch(scans)? {
            let unfinished = answer.last().filter(|_| answer.len() == limit && !ordering.is_empty());
            cursor.after = unfinished.map(|last| ordering.iter().map(|&column| last[column].clone()).collect());
            rows.extend(answer);
            if cursor.after.is_some() {
                break;
            }
            cursor.scan += 1;
        }
        Ok(rows)
    }
}
