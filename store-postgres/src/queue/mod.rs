//! A tenant's queue of writers that run side by side, and commit in the order of their numbers.
//!
//! A number is an advisory lock of the transaction. So it is free again if its holder dies, and a pooler changes nothing.

mod confirming;
mod group;
mod joining;
mod seating;

use std::sync::{Arc, mpsc};

use keepfor_core::{
    Error, Result,
    store::{Action, Commit, Queued, Row, Scan, Table, TenantNumber, Transaction, Value, Write},
};
use tokio::sync::mpsc::UnboundedSender;

pub use self::seating::Seating;
use self::{
    group::Group,
    seating::{Ready, Seat, Syncing, Wish},
};
use crate::{
    PostgresStore,
    pool::ended,
    transaction::{requests_for, rows_of, unconfirmed},
    worker::Worker,
};

/// Every call of one tenant must name the same table and scans.
pub fn join<'a>(
    store: &'a PostgresStore,
    tenant: TenantNumber,
    numbered: &'static Table,
    scans: &[Scan],
) -> Result<Queued<'a>> {
    let worker = &store.worker;
    loop {
        let (reply, answer) = mpsc::sync_channel(1);
        if store.seating.ask(tenant, reply) {
            let (pool, seating) = (Arc::clone(&store.pool), Arc::clone(&store.seating));
            worker.spawn(
                Group { pool, seating, tenant, numbered, scans: scans.to_vec(), timeout: worker.timeout() }.run(),
            );
        }
        if let Some(Seat { number, rows, group }) = worker.wait(&answer)? {
            let transaction = Box::new(InQueue { worker, group, numbered, number, writes: Vec::new() });
            return Ok(Queued { transaction, number, rows });
        }
    }
}

/// Its writes are sent only with its commit, so its own reads do not see them.
struct InQueue<'a> {
    worker: &'a Worker,
    group: UnboundedSender<Wish>,
    numbered: &'static Table,
    number: i64,
    writes: Vec<Write>,
}

impl Transaction for InQueue<'_> {
    fn fetch(&mut self, scans: &[Scan]) -> Result<Vec<Vec<Row>>> {
        if scans.is_empty() {
            return Ok(Vec::new());
        }
        let (reply, answer) = mpsc::sync_channel(1);
        self.group.send(Wish::Fetch(requests_for(scans)?, reply)).map_err(|_| ended())?;
        rows_of(scans, &self.worker.wait(&answer)?)
    }

    fn apply(&mut self, writes: Vec<Write>) -> Result<()> {
        writes.iter().try_for_each(Write::check)?;
        self.writes.extend(writes);
        Ok(())
    }

    fn commit(self: Box<Self>, _how: Commit) -> Result<()> {
        Err(Error::invalid("a queued transaction commits only with what it has read"))
    }

    fn commit_if(self: Box<Self>, read: &[(Scan, Vec<Row>)], how: Commit) -> Result<bool> {
        let Self { worker, group, numbered, number, writes } = *self;
        let is_own = |row: &Row| numbered.key_of(row) == [Value::Int(number)];
        let puts_own =
            |it: &Write| it.table.name == numbered.name && matches!(&it.action, Action::Put(row) if is_own(row));
        let syncing = match how {
            Commit::Synced if writes.iter().any(puts_own) => Syncing::Apart,
            Commit::Synced => Syncing::AtOnce,
            Commit::Unsynced => Syncing::Later,
        };
        let (statement, (reply, answer)) = (confirming::writes_if_unchanged(read, writes)?, mpsc::sync_channel(1));
        group.send(Wish::Commit(number, Ready { statement, syncing, reply })).map_err(|_| ended())?;
        // The group commits once no call holds a sender.
        drop(group);
        worker.wait(&answer).map_err(unconfirmed)
    }
}
