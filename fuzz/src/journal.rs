//! A store in memory that remembers its commits, so that a check can see what a call wrote and then undo it.

use std::{collections::BTreeSet, ops::Bound::Unbounded, sync::Arc};

use keepfor::{
    Result,
    store::{
        Action, Commit, LiveTable, Row, STORE_SCOPE, Scan, Store, TABLES, TenantNumber, Transaction, Value, Write,
        memory::MemoryStore,
    },
};
use parking_lot::Mutex;

use crate::secret;

struct Change {
    write: Write,
    undo: Write,
}

#[derive(Clone)]
pub struct Journal {
    store: Arc<MemoryStore>,
    changes: Arc<Mutex<Vec<Change>>>,
}

impl Journal {
    pub fn new() -> Self {
        Self { store: Arc::new(MemoryStore::with_tables(TABLES)), changes: Arc::default() }
    }

    /// Makes the present state the one that `rewind` goes back to.
    pub fn settle(&self) {
        self.changes.lock().clear();
    }

    pub fn rewind(&self) {
        let mut transaction = self.store.write(STORE_SCOPE).unwrap();
        transaction.apply(self.changes.lock().drain(..).rev().map(|change| change.undo).collect()).unwrap();
        transaction.commit(Commit::Unsynced).unwrap();
    }

    /// Runs `work`, and also gives the writes that it committed.
    pub fn watch<T>(&self, work: impl FnOnce() -> T) -> (T, Committed) {
        let start = self.changes.lock().len();
        let answer = work();
        (answer, Committed(self.changes.lock()[start..].iter().map(|change| change.write.clone()).collect()))
    }
}

pub struct Committed(Vec<Write>);

impl Committed {
    pub fn rows_put_in(&self, table: &str) -> usize {
        self.0.iter().filter(|write| write.table.name == table && matches!(write.action, Action::Put(_))).count()
    }

    #[track_caller]
    pub fn assert_nothing(&self, what: &str) {
        self.assert_only(|_| false, what);
    }

    #[track_caller]
    pub fn assert_only_audit(&self, what: &str) {
        // The audit index notes in `cursors` how far it has come.
        self.assert_only(|table| table.starts_with("audit") || table == "cursors", what);
    }

    #[track_caller]
    fn assert_only(&self, is_allowed: impl Fn(&str) -> bool, what: &str) {
        let tables: BTreeSet<_> = self.0.iter().map(|it| it.table.name).filter(|table| !is_allowed(table)).collect();
        assert!(tables.is_empty(), "{what} wrote to {tables:?}");
    }
}

impl Store for Journal {
    fn read(&self) -> Result<Box<dyn Transaction + '_>> {
        self.store.read()
    }

    fn write(&self, tenant: TenantNumber) -> Result<Box<dyn Transaction + '_>> {
        Ok(Box::new(Recording { journal: self, transaction: self.store.write(tenant)?, writes: Vec::new() }))
    }

    fn catalogue(&self) -> Result<Vec<LiveTable>> {
        self.store.catalogue()
    }

    fn scrub(&self) -> Result<bool> {
        self.store.scrub()
    }
}

struct Recording<'j> {
    journal: &'j Journal,
    transaction: Box<dyn Transaction + 'j>,
    writes: Vec<Write>,
}

impl Transaction for Recording<'_> {
    fn fetch(&mut self, scans: &[Scan]) -> Result<Vec<Vec<Row>>> {
        self.transaction.fetch(scans)
    }

    fn apply(&mut self, writes: Vec<Write>) -> Result<()> {
        writes.iter().for_each(assert_sealed);
        self.transaction.apply(writes.clone()).map(|()| self.writes.extend(writes))
    }

    fn commit(self: Box<Self>, how: Commit) -> Result<()> {
        let mut before = self.journal.store.read()?;
        for write in self.writes {
            let undo = undo_of(&write, &mut *before)?;
            self.journal.changes.lock().push(Change { write, undo });
        }
        self.transaction.commit(how)
    }
}

fn undo_of(write: &Write, before: &mut dyn Transaction) -> Result<Write> {
    let &Write { tenant, table, ref action } = write;
    let key = match action {
        Action::Put(row) => table.key_of(row),
        Action::Update { key, .. } | Action::Delete { key } => key.clone(),
    };
    let prefix = key.clone();
    let scan =
        Scan { tenant, table, index: None, prefix, lower: Unbounded, upper: Unbounded, reverse: false, limit: 1 };
    let row = before.fetch(&[scan])?.into_iter().flatten().next();
    Ok(Write { tenant, table, action: row.map_or(Action::Delete { key }, Action::Put) })
}

fn assert_sealed(write: &Write) {
    let leaks = |value: &Value| match value {
        Value::Text(text) => secret::is_in(text),
        Value::Bytes(bytes) => secret::is_in(bytes),
        _ => false,
    };
    let leaked = match &write.action {
        Action::Put(row) => row.iter().any(leaks),
        Action::Update { columns, .. } => columns.iter().any(|(_, value)| leaks(value)),
        Action::Delete { .. } => false,
    };
    assert!(!leaked, "personal text is stored in the clear in `{}`", write.table.name);
}
