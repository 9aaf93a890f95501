//! What the rules need from storage. A store holds no rule and never sees plaintext.

mod cell;
mod checks;
#[cfg(any(test, feature = "conformance"))]
pub mod conformance;
mod declaration;
pub mod memory;
#[doc(hidden)]
pub mod query;
#[doc(hidden)]
pub mod rehearsal;

use std::ops::Bound;

#[doc(hidden)]
pub use cell::{Cell, Json, Numbered};
#[doc(hidden)]
pub use declaration::Stored;
pub(crate) use declaration::table;
pub use declaration::{Basis, Column, ColumnType, Cover, Index, Scope, Strategy, Table, TableBasis};
use serde::{Deserialize, Serialize};

use crate::{Cause, Error, Result};

/// The format of the database. An earlier one is migrated, and a later one refused. Ledgers and backups have their own.
pub const FORMAT_VERSION: i64 = 2;

/// A tenant's number, below 2^23. Every row has one, in a first column named `tenant`.
pub type TenantNumber = u32;

/// The number under which the rows of [`Scope::Store`] tables are kept.
pub const STORE_SCOPE: TenantNumber = 0;

/// Text and bytes both sort bytewise. Text never holds NUL.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Value {
    /// No value, which only a nullable column holds.
    Null,
    /// For a column of [`ColumnType::Int`].
    Int(i64),
    /// For a column of [`ColumnType::Text`].
    Text(String),
    /// For a column of [`ColumnType::Bytes`].
    Bytes(Vec<u8>),
}

/// One value for each of a table's declared columns, in their order.
pub type Row = Vec<Value>;

/// A bounded, ordered read of one tenant's rows. With the whole key as its prefix, it gets one row.
#[derive(Clone, Debug)]
pub struct Scan {
    /// Whose rows to read; [`STORE_SCOPE`] for the store's own.
    pub tenant: TenantNumber,
    /// The declaration of the table to read.
    pub table: &'static Table,
    /// A position in `table.indexes`, or the key. Rows come in the order of [`Table::order`].
    pub index: Option<usize>,
    /// What the leading ordering columns equal.
    pub prefix: Vec<Value>,
    /// Bounds on the ordering columns after the prefix, compared as tuples of the bound's length.
    pub lower: Bound<Vec<Value>>,
    /// The other end of the range, compared as `lower` is.
    pub upper: Bound<Vec<Value>>,
    /// Go from the upper end down.
    pub reverse: bool,
    /// The most rows to give, counted from where the scan starts.
    pub limit: usize,
}

/// A change to one row.
#[derive(Clone, Debug)]
pub struct Write {
    /// Whose row it is; [`STORE_SCOPE`] for the store's own.
    pub tenant: TenantNumber,
    /// The declaration of the table that the row is in.
    pub table: &'static Table,
    /// What to do, and to which row.
    pub action: Action,
}

/// What a [`Write`] does to its row.
#[derive(Clone, Debug)]
pub enum Action {
    /// Inserts the row, or replaces the one with its key.
    Put(Row),
    /// Sets some columns (by ascending position, none in the key), so that other indexes stay untouched.
    Update {
        /// The row's whole key, in the key's order.
        key: Vec<Value>,
        /// Each column's position, with its new value.
        columns: Vec<(usize, Value)>,
    },
    /// Updating or deleting a missing row does nothing.
    Delete {
        /// The row's whole key, in the key's order.
        key: Vec<Value>,
    },
}

/// How durable a commit must be before it returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Commit {
    /// Survives a power cut, and so do all earlier commits.
    Synced,
    /// Survives the death of the process.
    Unsynced,
}

/// A table as the database itself describes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LiveTable {
    /// Without any schema before it.
    pub name: String,
    /// The names of all its columns, `tenant` included.
    pub columns: Vec<String>,
}

/// An opaque mark of the store's committed state. See [`Store::stamp`].
pub type Stamp = [u32; 12];

/// A writer's place in a tenant's queue. See [`Store::queue`].
#[doc(hidden)]
pub struct Queued<'a> {
    pub transaction: Box<dyn Transaction + 'a>,
    pub number: i64,
    /// The answers to the scans that it was asked with.
    pub rows: Vec<Vec<Row>>,
}

/// Ordered tables with transactions. The `conformance` feature has the checks that an implementation must pass.
pub trait Store: Send + Sync {
    /// Begins a snapshot of every tenant, which holds up no writer.
    fn read(&self) -> Result<Box<dyn Transaction + '_>>;

    /// Begins a transaction that excludes every other writer of `tenant`, in any process. It may also touch
    /// [`STORE_SCOPE`] rows, and then sees the latest that are committed.
    fn write(&self, tenant: TenantNumber) -> Result<Box<dyn Transaction + '_>>;

    /// The tables that exist now.
    fn catalogue(&self) -> Result<Vec<LiveTable>>;

    /// Gives a database of an earlier format the tables, columns and indexes that it lacks, and keeps every row. A new
    /// column is nullable, and comes after the others. A store without a fixed schema needs to do nothing.
    fn upgrade(&self, _tables: &'static [&'static Table]) -> Result<()> {
        Ok(())
    }

    /// Gives some of the space that deletions have freed back to the system, without holding up writers for long. True
    /// if there is more to give.
    fn shrink(&self) -> Result<bool> {
        Ok(false)
    }

    /// What the database's own check of its files finds wrong. `None` if it has no such check.
    fn faults(&self) -> Result<Option<Vec<String>>> {
        Ok(None)
    }

    /// Removes what deleted rows left in the store's files, without waiting for readers. False if one is in the way.
    fn scrub(&self) -> Result<bool>;

    /// A mark that differs after any commit by any process, if the store has one that is cheaper than a read.
    fn stamp(&self) -> Option<Stamp> {
        None
    }

    /// Like [`Store::stamp`], but it may stay the same over commits that are known to have left this table alone.
    fn stamp_of(&self, _table: &Table) -> Option<Stamp> {
        self.stamp()
    }

    /// Whether it has [`Store::queue`], which is worth having only where each call waits for a network.
    #[doc(hidden)]
    fn has_queue(&self) -> bool {
        false
    }

    /// Begins a transaction beside other queued ones of the tenant, which all exclude those of [`Store::write`]. It gets a
    /// number that no other has while it is open, and that was above every key of `numbered` a moment ago. Its reads see
    /// the latest commits, and it ends with [`Transaction::commit_if`]. It comes with the first row of each of `scans`.
    #[doc(hidden)]
    fn queue(&self, _tenant: TenantNumber, _numbered: &'static Table, _scans: &[Scan]) -> Result<Queued<'_>> {
        Err(needs_lock())
    }
}

/// Dropping a transaction rolls it back.
pub trait Transaction {
    /// Answers each scan, seeing this transaction's own writes. A remote store sends them in one round trip.
    fn fetch(&mut self, scans: &[Scan]) -> Result<Vec<Vec<Row>>>;

    /// Applies the writes in order. A remote store may send them with the next fetch or the commit.
    fn apply(&mut self, writes: Vec<Write>) -> Result<()>;

    /// Makes all its writes visible at once, and returns when they are as durable as `how` asks.
    fn commit(self: Box<Self>, how: Commit) -> Result<()>;

    /// A write transaction's number, if the store counts them. It is one more than that of an earlier transaction only
    /// if no other write came between the two, in any process. keepfor then skips look-ups that it has just made.
    fn turn(&self) -> Option<u64> {
        None
    }

    /// What a true [`Store::scrub`] proves on this store, and what it does not, in words for a receipt.
    fn scrub_means(&self) -> &'static str {
        "The store reports that it has removed what deleted rows left in it. Backups and other copies are not reached."
    }
    /// For a queued transaction: waits for all with a lower number to end, and commits only if each scan then has exactly
    /// these rows. Says whether it did.
    #[doc(hidden)]
    fn commit_if(self: Box<Self>, _read: &[(Scan, Vec<Row>)], _how: Commit) -> Result<bool> {
        Err(needs_lock())
    }

    /// Rolls back. It fails if what the transaction has read may have been out of date, so that its refusal may be wrong.
    #[doc(hidden)]
    fn refuse(self: Box<Self>) -> Result<()> {
        Ok(())
    }
}

/// The work cannot be done beside other writers. The engine then does it under the tenant's lock.
#[doc(hidden)]
pub fn needs_lock() -> Error {
    Cause::NeedsLock.error("this needs the tenant's lock")
}
