//! One session with the server, which runs many statements in one round trip.

use std::{
    collections::HashMap,
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use futures_util::{
    FutureExt, TryFutureExt, TryStreamExt,
    future::{Either, ready},
};
use keepfor_store_sql::unavailable;
use tokio::{task::AbortHandle, time::timeout};
use tokio_postgres::{Client, Row, Statement, error::SqlState};

use crate::{
    address::{Address, Host},
    errors::{Fault, Outcome},
    requests::{Request, Shape},
    session::{self, Session},
};

/// Joined statements come in many combinations, and the server keeps a plan for each.
const MOST_STATEMENTS: usize = 400;

/// The rows of each statement.
pub type Answers = Vec<Vec<Row>>;

pub struct Connection {
    pub client: Client,
    session: Session,
    statements: HashMap<Shape, Statement>,
    socket: AbortHandle,
}

impl Connection {
    /// Connects to the first of the hosts that answers and is not a standby.
    pub async fn open(address: &Address, statement_timeout: Duration) -> Outcome<Self> {
        let (hosts, limit, mut faults) = (address.hosts(), address.connect_timeout, Vec::new());
        for &(place, host) in &hosts {
            let opened = timeout(limit, Self::open_at(address, host, statement_timeout)).await;
            let late = |_| Err(unavailable(format_args!("could not connect to PostgreSQL within {limit:?}")).into());
            match opened.unwrap_or_else(late) {
                Err(fault) if hosts.len() > 1 && !fault.is(&SqlState::INVALID_CATALOG_NAME) => {
                    faults.push(format!("host {place}: {}", fault.cause()));
                }
                outcome => return outcome,
            }
        }
        Err(unavailable(faults.join("; ")).into())
    }

    async fn open_at(address: &Address, host: &Host, statement_timeout: Duration) -> Outcome<Self> {
        let (config, lack_of_password) = address.config_for(host);
        let tls = address.tls.connector().map_err(|error| unavailable(error.message()))?;
        let (client, socket) = config.connect(tls).await.map_err(|error| Fault::connecting(error, lack_of_password))?;
        let socket = tokio::spawn(socket).abort_handle();
        let mut connection = Self { client, session: Session::Own, statements: HashMap::new(), socket };
        let name = config.get_application_name().unwrap_or_default();
        connection.session = Session::start(&connection.client, name, address.names_pooler, statement_timeout).await?;
        Ok(connection)
    }

    /// Runs the requests in order: one round trip, after one more if a statement must first be prepared.
    pub async fn exchange(&mut self, requests: &[Request], round_trips: &AtomicU64) -> Outcome<Answers> {
        if let Session::Pooled(settings) = &self.session {
            round_trips.fetch_add(1, Ordering::Relaxed);
            return pipeline(requests.iter().map(|request| self.run_pooled(request, settings)).collect()).await;
        }
        if self.statements.len() > MOST_STATEMENTS {
            self.statements.clear();
        }
        let unknown = requests.iter().filter(|request| !self.statements.contains_key(&request.shape));
        let unknown: HashMap<Shape, &Request> = unknown.map(|request| (request.shape.clone(), request)).collect();
        if !unknown.is_empty() {
            round_trips.fetch_add(1, Ordering::Relaxed);
            let (shapes, texts): (Vec<Shape>, Vec<String>) =
                unknown.into_iter().map(|(shape, request)| (shape, (request.sql)())).unzip();
            let prepared = pipeline(texts.iter().map(|sql| self.client.prepare(sql).err_into()).collect()).await?;
            self.statements.extend(shapes.into_iter().zip(prepared));
        }

        round_trips.fetch_add(1, Ordering::Relaxed);
        let queries = requests.iter().map(|request| {
            let rows = self.client.query_raw(&self.statements[&request.shape], &request.parameters);
            rows.and_then(TryStreamExt::try_collect).err_into()
        });
        pipeline(queries.collect()).await
    }

    /// Prepares nothing, since the next transaction may run in another session.
    async fn run_pooled(&self, request: &Request, settings: &str) -> Outcome<Vec<Row>> {
        let sql = (request.sql)();
        if sql.starts_with("BEGIN") || sql == session::CHAIN {
            return session::begin_pooled(&self.client, &sql, settings).await.map(|()| Vec::new());
        }
        let parameters = request.parameters.iter().map(|parameter| (parameter, parameter.sql_type()));
        Ok(self.client.query_typed_raw(&sql, parameters).await?.try_collect().await?)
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
async fn pipeline<T>(calls: Vec<impl Future<Output = Outcome<T>>>) -> Outcome<Vec<T>> {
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
