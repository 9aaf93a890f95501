//! The one transaction that carries the calls which were waiting for a connection at the same time.
//!
//! A call that comes alone leaves at once. Under load, the calls of a group share the cost of taking numbers, of waiting
//! and of syncing. Each is still confirmed on its own, so one that is out of date fails no other.
//!
//! More calls are likely to follow a group of several. So the round trip of its commit also takes the next group's
//! numbers, and a call that finds one of those saves a round trip.

use std::{collections::BTreeMap, ops::Range, sync::Arc, time::Duration};

use keepfor_core::{
    Result,
    store::{Row, Scan, Table, TenantNumber, Value},
};
use keepfor_store_sql::unavailable;
use tokio::{
    sync::mpsc::{UnboundedReceiver, unbounded_channel},
    time::timeout,
};

use super::{
    joining::{rows_in, side_by_side},
    seating::{Ready, Seat, Seating, Syncing, Wish},
};
use crate::{
    connection::Answers,
    errors::Outcome,
    pool::{Lease, Pool, Role},
    requests::{Request, Shape, lock_key, number},
    schema::{FORMAT, check_format_in},
    session::{CHAIN, SYNC_LATER},
    transaction::BEGIN_WRITE,
};

/// How long numbers that were taken ahead wait for calls. Every later number waits with them.
const LINGER: Duration = Duration::from_millis(2);
/// After so many groups in a row the connection is given back, since a writer may be waiting for the tenant's lock.
const MOST_IN_A_ROW: usize = 12;

/// Shares the tenant's lock, which is `$2`, and then takes the first free numbers after the highest that is committed.
/// `max` would read the whole index, if it was planned while the table was small.
const TAKE_NUMBERS: &str = r#"
    SELECT n, last FROM (
        SELECT generate_series(last + 1, last + 1000000) AS n, last
        FROM {share_lock} AS shared,
            coalesce((SELECT "{key}" FROM keepfor."{table}" WHERE tenant = $1 ORDER BY "{key}" DESC LIMIT 1), 0) AS last
        WHERE shared::text <> 'false'
    ) AS free WHERE pg_try_advisory_xact_lock($2::bigint + n) LIMIT $3::bigint"#;
const SHARE_LOCK: &str = "pg_advisory_xact_lock_shared($2::bigint)";
/// Taking numbers ahead must not delay the answer to a commit.
const SHARE_LOCK_IF_FREE: &str = "pg_try_advisory_xact_lock_shared($2::bigint)";

/// The nearest comes first, since the others have usually ended by the time that it has.
const AWAIT_TURN: &str = "
    SELECT FROM (SELECT generate_series($2::bigint - 1, $3::bigint + 1, -1) AS n) AS ahead
    WHERE pg_advisory_xact_lock_shared($1::bigint + n) IS NULL";

/// Locking a row writes to the server's log, so the commit after this syncs all that came before.
const TOUCH: &str = r#"
    SELECT count(*) FROM (
        SELECT FROM keepfor."{table}" WHERE tenant = $1 AND "{key}" BETWEEN $2 AND $3 LIMIT 1 FOR KEY SHARE
    ) AS own"#;

pub struct Group {
    pub pool: Arc<Pool>,
    pub seating: Arc<Seating>,
    pub tenant: TenantNumber,
    pub numbered: &'static Table,
    /// Each call is given the first row of each.
    pub scans: Vec<Scan>,
    pub timeout: Duration,
}

struct Taken {
    /// Only those that follow each other count, since waiting for another's number in between would be a deadlock.
    numbers: Range<i64>,
    /// Every number up to this one had ended by then.
    last_committed: i64,
    rows: Vec<Vec<Row>>,
}

impl Group {
    pub async fn run(self) {
        let lease = Arc::clone(&self.pool).reserve(Role::Queued(self.tenant)).await;
        let calls = self.seating.take_waiting(self.tenant);
        if calls.is_empty() {
            return;
        }
        let (mut lease, mut taken) = match self.in_time(self.begin(lease, calls.len())).await {
            Ok(begun) => begun,
            Err(error) => return calls.iter().for_each(|call| _ = call.send(Err(error.clone()))),
        };
        let (mut seats, mut wishes) = seats_in(&taken);
        calls.into_iter().for_each(|call| _ = call.send(Ok(seats.next())));
        drop(seats);

        for turn in 1..=MOST_IN_A_ROW {
            let ready = self.serve(&mut lease, &taken, wishes).await;
            let Some(syncing) = ready.iter().map(|call| call.syncing).max() else { return };
            let expected = Some(ready.len() + self.seating.count_waiting(self.tenant));
            let expected = expected.filter(|calls| *calls > 1 && turn < MOST_IN_A_ROW);
            let (statements, replies): (Vec<_>, Vec<_>) = ready.into_iter().map(|it| (it.statement, it.reply)).unzip();
            let requests = self.committing(&taken, statements, syncing);
            let (answers, next) = match self.in_time(self.commit(lease, requests, expected)).await {
                Ok(committed) => committed,
                Err(error) => return replies.iter().for_each(|reply| _ = reply.send(Err(error.clone()))),
            };
            // The seats come first, so that these very callers find them.
            let next = next.map(|(lease, taken)| {
                let (seats, wishes) = seats_in(&taken);
                self.seating.offer(self.tenant, seats);
                (lease, taken, wishes)
            });
            for (reply, rows) in replies.into_iter().zip(&answers[1..]) {
                reply.send(Ok(rows.first().is_some_and(|row| row.try_get(0).ok() == Some(true)))).ok();
            }
            let Some(next) = next else { return };
            (lease, taken, wishes) = next;
        }
    }

    /// Its callers give up by themselves, but a silent server must not keep the connection for good.
    async fn in_time<T>(&self, work: impl Future<Output = Outcome<T>>) -> Result<T> {
        let late = |_| unavailable(format_args!("PostgreSQL did not answer within {:?}", self.timeout));
        Ok(timeout(self.timeout, work).await.map_err(late)??)
    }

    fn request(&self, template: &'static str, share_lock: &'static str, values: [Value; 3]) -> Request {
        let (table, key) = (self.numbered.name, self.numbered.columns[self.numbered.key[0]].name);
        let sql = move || template.replace("{table}", table).replace("{key}", key).replace("{share_lock}", share_lock);
        Request::new(Shape::Queue([template, share_lock, table]), sql, values)
    }

    /// Each statement has a snapshot of its own, so the rows are from after the numbers were taken.
    fn taking(&self, share_lock: &'static str, calls: usize) -> Result<[Request; 2]> {
        let firsts = self.scans.iter().map(|scan| Request::scan(&Scan { limit: 1, ..scan.clone() }));
        Ok([
            self.request(
                TAKE_NUMBERS,
                share_lock,
                [number(self.tenant), lock_key(self.tenant), Value::Int(calls as i64)],
            ),
            side_by_side([Ok(Request::fixed(FORMAT))].into_iter().chain(firsts).collect::<Result<_>>()?),
        ])
    }

    /// From the last two answers, which are those to [`Self::taking`].
    fn taken(&self, answers: &Answers) -> Outcome<Taken> {
        let (numbers, rows) = (&answers[answers.len() - 2], &answers[answers.len() - 1]);
        check_format_in(rows)?;
        let lowest = numbers.first().ok_or_else(|| unavailable("no number in the queue is free"))?;
        let (first, last_committed): (i64, i64) = (lowest.try_get(0)?, lowest.try_get(1)?);
        let count = numbers.iter().zip(first..).take_while(|(row, next)| row.try_get(0).ok() == Some(*next)).count();
        Ok(Taken { numbers: first..first + count as i64, last_committed, rows: rows_in(&rows[0], 1, &self.scans)? })
    }

    async fn begin(&self, lease: Outcome<Lease>, calls: usize) -> Outcome<(Lease, Taken)> {
        let requests = [Request::fixed(BEGIN_WRITE)].into_iter().chain(self.taking(SHARE_LOCK, calls)?);
        let (lease, answers) = lease?.begin(requests.collect()).await?;
        Ok((lease, self.taken(&answers)?))
    }

    /// Until each call is ready or has left. It gives those that are ready, in order.
    async fn serve(&self, lease: &mut Lease, taken: &Taken, mut wishes: UnboundedReceiver<Wish>) -> Vec<Ready> {
        let (seating, tenant, numbers) = (Arc::clone(&self.seating), self.tenant, taken.numbers.clone());
        let lingering = tokio::spawn(async move {
            tokio::time::sleep(LINGER).await;
            seating.withdraw(tenant, &numbers);
        });
        let mut ready = BTreeMap::new();
        while let Some(wish) = wishes.recv().await {
            match wish {
                Wish::Fetch(requests, reply) => _ = reply.send(self.in_time(lease.exchange(&requests)).await),
                Wish::Commit(number, call) => _ = ready.insert(number, call),
            }
        }
        lingering.abort();
        ready.into_values().collect()
    }

    /// All but the last commit. The calls' statements start at the second.
    fn committing(&self, taken: &Taken, statements: Vec<Request>, syncing: Syncing) -> Vec<Request> {
        let [first, last, ended] = [taken.numbers.start, taken.numbers.end - 1, taken.last_committed].map(Value::Int);
        let turn = self.request(AWAIT_TURN, "", [lock_key(self.tenant), first.clone(), ended]);
        let unsynced = (syncing != Syncing::AtOnce).then(|| Request::fixed(SYNC_LATER));
        let mut requests = vec![side_by_side(unsynced.into_iter().chain([turn]).collect())];
        requests.extend(statements);
        if syncing == Syncing::Apart {
            requests.extend([Request::fixed(CHAIN), self.request(TOUCH, "", [number(self.tenant), first, last])]);
        }
        requests
    }

    /// Also begins the next group, if calls are expected and the tenant's lock is free.
    async fn commit(
        &self,
        mut lease: Lease,
        mut requests: Vec<Request>,
        expected: Option<usize>,
    ) -> Outcome<(Answers, Option<(Lease, Taken)>)> {
        let Some(calls) = expected else { return Ok((lease.commit_with_answers(requests).await?, None)) };
        requests.extend([Request::fixed(CHAIN)].into_iter().chain(self.taking(SHARE_LOCK_IF_FREE, calls)?));
        let answers = lease.exchange(&requests).await?;
        let next = self.taken(&answers).ok().map(|taken| (lease, taken));
        Ok((answers, next))
    }
}

/// The receiver ends once every seat has been used or dropped.
fn seats_in(taken: &Taken) -> (impl Iterator<Item = Seat> + use<>, UnboundedReceiver<Wish>) {
    let ((group, wishes), rows) = (unbounded_channel(), taken.rows.clone());
    (taken.numbers.clone().map(move |number| Seat { number, rows: rows.clone(), group: group.clone() }), wishes)
}
