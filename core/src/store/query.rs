//! A scan that knows the type of its rows.

use std::{marker::PhantomData, ops::Bound};

use serde::{Deserialize, Serialize};

use super::{STORE_SCOPE, Scan, Scope, Stored, Table, TenantNumber, Value};

/// A scan of `T`'s table. Without a limit it gives every row.
#[derive(Clone)]
pub struct Query<T> {
    pub(crate) scan: Scan,
    rows: PhantomData<T>,
}

/// A scan of any table in key order.
pub fn scan_of(tenant: TenantNumber, table: &'static Table, prefix: Vec<Value>) -> Scan {
    let tenant = if table.scope == Scope::Store { STORE_SCOPE } else { tenant };
    let (lower, upper) = (Bound::Unbounded, Bound::Unbounded);
    Scan { tenant, table, index: None, prefix, lower, upper, reverse: false, limit: usize::MAX }
}

impl<T: Stored> Query<T> {
    pub fn all() -> Self {
        Self::under(Vec::new())
    }

    pub fn under(prefix: Vec<Value>) -> Self {
        Self { scan: scan_of(STORE_SCOPE, T::table(), prefix), rows: PhantomData }
    }

    pub fn by(index: usize, prefix: Vec<Value>) -> Self {
        let mut query = Self::under(prefix);
        query.scan.index = Some(index);
        query
    }

    /// Goes on past a position, in the scan's direction, so set that first. `None` starts at the beginning.
    pub fn after(mut self, position: Option<Vec<Value>>) -> Self {
        if let Some(position) = position {
            *(if self.scan.reverse { &mut self.scan.upper } else { &mut self.scan.lower }) = Bound::Excluded(position);
        }
        self
    }

    pub fn at_least(mut self, position: Vec<Value>) -> Self {
        self.scan.lower = Bound::Included(position);
        self
    }

    pub fn at_most(mut self, position: Vec<Value>) -> Self {
        self.scan.upper = Bound::Included(position);
        self
    }

    pub fn bookmark_at(&self, row: &T) -> Bookmark {
        Bookmark(Some(self.scan.position_of(&row.to_row())))
    }

    pub fn reverse(mut self) -> Self {
        self.scan.reverse = true;
        self
    }

    pub fn limit(mut self, limit: usize) -> Self {
        self.scan.limit = limit;
        self
    }
}

/// How far a walk through a query's rows has come. The default is its start.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Bookmark(pub Option<Vec<Value>>);

impl Scan {
    /// The row's values in the ordering columns that the prefix leaves free.
    pub(crate) fn position_of(&self, row: &[Value]) -> Vec<Value> {
        self.table.ordering(self.index).skip(self.prefix.len()).map(|column| row[column].clone()).collect()
    }

    /// Has the scan go on past one of its rows.
    pub(crate) fn skip_past(&mut self, row: &[Value]) {
        let position = Bound::Excluded(self.position_of(row));
        *(if self.reverse { &mut self.upper } else { &mut self.lower }) = position;
    }
}
