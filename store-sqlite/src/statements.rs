//! Runs scans and writes. Each statement is composed and prepared once for its shape.

use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::ops::Bound;

use keepfor_core::store::{Action, Row, Scan, Table, TenantNumber, Value, Write};
use keepfor_core::{Error, Result};
use keepfor_store_sql::{Dialect, ScanShape, WriteShape};

use rusqlite::types::ValueRef;
use rustc_hash::FxHashMap;

use crate::prepared::{Prepared, Run};

const SQLITE: Dialect = Dialect::Sqlite;
const LAST_KEY: i64 = (1 << Table::INT_KEY_BITS) - 1;

#[derive(Default)]
pub struct Statements {
    scans: FxHashMap<ScanShape, Prepared>,
    writes: FxHashMap<WriteShape, Prepared>,
    fixed: FxHashMap<&'static str, Prepared>,
}

fn start<'s, Shape: Eq + Hash>(
    known: &'s mut FxHashMap<Shape, Prepared>,
    shape: Shape,
    sqlite: &rusqlite::Connection,
    sql: impl FnOnce() -> String,
) -> Result<Run<'s>> {
    Ok(match known.entry(shape) {
        Entry::Occupied(known) => known.into_mut().start(),
        Entry::Vacant(new) => new.insert(Prepared::new(sqlite, &sql())?).start(),
    })
}

impl Statements {
    /// Runs a statement without parameters. It gives the number in its first row, or zero.
    pub fn run(&mut self, sqlite: &rusqlite::Connection, sql: &'static str) -> Result<i64> {
        let mut run = start(&mut self.fixed, sql, sqlite, || sql.to_owned())?;
        Ok(if run.step()? { run.column(0)?.as_i64().unwrap_or(0) } else { 0 })
    }

    /// Answers a scan that passed its check.
    pub fn scan(&mut self, sqlite: &rusqlite::Connection, scan: &Scan) -> Result<Vec<Row>> {
        let run = start(&mut self.scans, ScanShape::of(scan), sqlite, || SQLITE.select(scan))?;
        let mut call = Call::new(run, scan.tenant, scan.table);
        let mut limit = scan.limit;
        if SQLITE.scans_packed_keys(scan) {
            let Some((first, last)) = key_range(scan) else { return Ok(Vec::new()) };
            call.run.bind(call.pack(first))?;
            call.run.bind(call.pack(last))?;
            limit = limit.min(usize::try_from(last - first + 1).unwrap_or(usize::MAX));
        } else {
            call.bind_tenant()?;
            let mut columns = scan.table.ordering(scan.index);
            call.bind_columns(scan.prefix.iter().zip(&mut columns))?;
            for bound in scan.bounds() {
                call.bind_columns(bound.iter().zip(columns.clone()))?;
            }
        }
        call.rows(limit)
    }

    /// Applies a write that passed its check, and says whether it added a row.
    pub fn write(&mut self, sqlite: &rusqlite::Connection, write: &Write) -> Result<bool> {
        let Write { tenant, table, action } = write;
        match action {
            Action::Put(row) => {
                let run = start(&mut self.writes, WriteShape::put(table), sqlite, || SQLITE.insert(table))?;
                let mut call = Call::new(run, *tenant, table);
                call.bind_tenant()?;
                call.bind_columns(row.iter().zip(0..))?;
                call.execute()?;
                let is_added = sqlite.changes() > 0;
                if !is_added {
                    let rest = row.iter().zip(0..).filter(|(_, column)| !table.key.contains(column));
                    self.update(sqlite, write, rest, table.key.iter().map(|&column| &row[column]))?;
                }
                Ok(is_added)
            }
            Action::Update { key, columns } => self
                .update(sqlite, write, columns.iter().map(|(column, value)| (value, *column)), key.iter())
                .map(|()| false),
            Action::Delete { key } => {
                let run = start(&mut self.writes, WriteShape::delete(table), sqlite, || SQLITE.delete(table))?;
                let mut call = Call::new(run, *tenant, table);
                call.bind_key(key.iter())?;
                call.execute().map(|()| false)
            }
        }
    }

    fn update<'a>(
        &'a mut self,
        sqlite: &rusqlite::Connection,
        &Write { tenant, table, .. }: &Write,
        changes: impl Iterator<Item = (&'a Value, usize)> + Clone,
        key: impl Iterator<Item = &'a Value>,
    ) -> Result<()> {
        let columns = changes.clone().map(|(_, column)| column);
        let Some(shape) = WriteShape::update(table, columns.clone()) else { return Ok(()) };
        let run = start(&mut self.writes, shape, sqlite, || SQLITE.update(table, &Vec::from_iter(columns)))?;
        let mut call = Call::new(run, tenant, table);
        call.bind_columns(changes)?;
        call.bind_key(key)?;
        call.execute()
    }
}

/// The first and last key that a scan of one `Int` key allows, if there are any.
fn key_range(scan: &Scan) -> Option<(i64, i64)> {
    let edge = |bound: &Bound<Vec<Value>>, open: i64, inward: i64| match bound.as_ref().map(Vec::as_slice) {
        Bound::Included([Value::Int(key)]) => Some(*key),
        Bound::Excluded([Value::Int(key)]) => key.checked_add(inward),
        Bound::Excluded(_) => None,
        Bound::Included(_) | Bound::Unbounded => Some(open),
    };
    let (first, last) = if let [Value::Int(key)] = *scan.prefix { (key, key) } else { (0, LAST_KEY) };
    let (first, last) = (edge(&scan.lower, first, 1)?.max(0), edge(&scan.upper, last, -1)?.min(LAST_KEY));
    (first <= last).then_some((first, last))
}

/// One use of a statement on a tenant's table.
struct Call<'a> {
    run: Run<'a>,
    tenant: TenantNumber,
    table: &'static Table,
    packed: Option<usize>,
}

impl<'a> Call<'a> {
    fn new(run: Run<'a>, tenant: TenantNumber, table: &'static Table) -> Self {
        Self { run, tenant, table, packed: SQLITE.packed_key(table) }
    }

    /// A key out of range becomes a value below or above every row, and never another tenant's key.
    fn pack(&self, key: i64) -> ValueRef<'static> {
        match key {
            ..0 => ValueRef::Integer(-1),
            0..=LAST_KEY => ValueRef::Integer(i64::from(self.tenant) << Table::INT_KEY_BITS | key),
            _ => ValueRef::Real(f64::MAX),
        }
    }

    fn bind_tenant(&mut self) -> Result<()> {
        self.run.bind(ValueRef::Integer(self.tenant.into()))
    }

    fn bind_columns(&mut self, mut values: impl Iterator<Item = (&'a Value, usize)>) -> Result<()> {
        values.try_for_each(|(value, column)| {
            self.run.bind(match value {
                Value::Null => ValueRef::Null,
                Value::Int(key) if self.packed == Some(column) => self.pack(*key),
                Value::Int(number) => ValueRef::Integer(*number),
                Value::Text(text) => ValueRef::Text(text.as_bytes()),
                Value::Bytes(bytes) => ValueRef::Blob(bytes),
            })
        })
    }

    fn bind_key(&mut self, key: impl Iterator<Item = &'a Value>) -> Result<()> {
        if self.packed.is_none() {
            self.bind_tenant()?;
        }
        self.bind_columns(key.zip(self.table.key.iter().copied()))
    }

    fn execute(mut self) -> Result<()> {
        self.run.step().map(drop)
    }

    fn rows(mut self, limit: usize) -> Result<Vec<Row>> {
        let (table, packed) = (self.table, self.packed);

        let mut rows = Vec::new();
        while rows.len() < limit && self.run.step()? {
            let mut row = Vec::with_capacity(table.columns.len());
            for (position, column) in table.columns.iter().enumerate() {
                let damaged = || Error::damaged(format_args!("bad value in {}.{}", table.name, column.name));
                row.push(match self.run.column(position)? {
                    ValueRef::Null => Value::Null,
                    ValueRef::Integer(key) if packed == Some(position) => Value::Int(key & LAST_KEY),
                    ValueRef::Integer(number) => Value::Int(number),
                    ValueRef::Text(text) => Value::Text(str::from_utf8(text).map_err(|_| damaged())?.into()),
                    ValueRef::Blob(bytes) => Value::Bytes(bytes.into()),
                    ValueRef::Real(_) => return Err(damaged()),
                });
            }
            rows.push(row);
        }
        Ok(rows)
    }
}
