//! One session with the server, which runs many statements in one round trip.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use futures_util::future::{Either, ready};
use futures_util::{FutureExt, TryFutureExt, TryStreamExt};
use keepfor_store_sql::unavailable;
use tokio::task::AbortHandle;
use tokio_postgres::{Client, Statement};

use crate::address::Address;
use crate::errors::Outcome;
use crate::requests::{Request, Shape};

/// The rows of each statement.
pub type Answers = Vec<Vec<tokio_postgres::Row>>;

/// A URL's `options` override the timeouts. Every query is made for one index, and the planner's settings keep a plan
/// that was cached while a table was empty from scanning it once it has grown. A server that commits without syncing
/// is overruled, and one that waits for its standbys is not.
const SETTINGS: &str = "
    SELECT set_config(name, value, false)
    FROM pg_settings JOIN (VALUES
        ('statement_timeout', $1), ('lock_timeout', '30s'), ('idle_in_transaction_session_timeout', '30s'),
        ('enable_seqscan', 'off'), ('enable_bitmapscan', 'off'), ('enable_sort', 'off'),
        ('enable_incremental_sort', 'off'), ('jit', 'off'), ('plan_cache_mode', 'force_generic_plan'),
        ('synchronous_commit', 'on')
    ) AS wanted (name, value) USING (name)
    WHERE CASE name WHEN 'synchronous_commit' THEN setting = 'off' ELSE source <> 'client' END";

pub struct Connection {
    pub client: Client,
    statements: HashMap<Shape, Statement>,
    socket: AbortHandle,
}

impl Connection {
    pub async fn open(address: &Address, statement_timeout: Duration) -> Outcome<Self> {
        let (client, socket) = address.config.connect(address.tls.clone()).await?;
        let connection = Self { client, statements: HashMap::new(), socket: tokio::spawn(socket).abort_handle() };
        let milliseconds = statement_timeout.as_millis().clamp(1, i32::MAX as u128).to_string();
        let text = tokio_postgres::types::Type::TEXT;
        connection.client.query_typed(SETTINGS, &[(&milliseconds, text)]).await?;
        if connection.client.query_typed_one("SELECT pg_is_in_recovery()", &[]).await?.try_get(0)? {
            return Err(unavailable("the server is a standby, which may not have the latest restrictions").into());
        }
        Ok(connection)
    }

    /// Runs the requests in order: one round trip, after one more if a statement is new to this connection.
    pub async fn exchange(&mut self, requests: &[Request], round_trips: &AtomicU64) -> Outcome<Answers> {
        let unknown = requests.iter().filter(|request| !self.statements.contains_key(&request.shape));
        let unknown: HashMap<Shape, &Request> = unknown.map(|request| (request.shape, request)).collect();
        if !unknown.is_empty() {
            round_trips.fetch_add(1, Ordering::Relaxed);
            let (shapes, texts): (Vec<Shape>, Vec<String>) =
                unknown.into_iter().map(|(shape, request)| (shape, (request.sql)())).unzip();
            let prepared = pipeline(texts.iter().map(|sql| self.client.prepare(sql)).collect()).await?;
            self.statements.extend(shapes.into_iter().zip(prepared));
        }

        round_trips.fetch_add(1, Ordering::Relaxed);
        let queries = requests.iter().map(|request| {
            let rows = self.client.query_raw(&self.statements[&request.shape], &request.parameters);
            rows.and_then(TryStreamExt::try_collect)
        });
        pipeline(queries.collect()).await
    }

    /// Ends the transaction without waiting. Whatever is sent next runs after it.
    pub fn roll_back(&self) {
        self.client.batch_execute("ROLLBACK").now_or_never();
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        // Left alone, the socket would stay open for as long as a silent server owed an answer.
        self.socket.abort();
    }
}

/// Sends every call before it awaits any. The driver queues a call when it is first polled, so that is done here in
/// order, and nothing is sent after one that could not be: least of all a commit.
async fn pipeline<T>(calls: Vec<impl Future<Output = Result<T, tokio_postgres::Error>>>) -> Outcome<Vec<T>> {
    let mut sent = Vec::with_capacity(calls.len());
    for mut call in calls.into_iter().map(Box::pin) {
        sent.push(match call.as_mut().now_or_never() {
            Some(outcome) => Either::Left(ready(Ok(outcome?))),
            None => Either::Right(call),
        });
    }
    let mut answers = Vec::with_capacity(sent.len());
    for call in sent {
        answers.push(call.await?);
    }
    Ok(answers)
}
