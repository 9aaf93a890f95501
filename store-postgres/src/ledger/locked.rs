//! Reading and appending under the ledger's lock. The lock lasts as long as a transaction of its own, which works behind
//! a pooler too, and ends when its holder dies.

use std::{
    io::{self, BufRead, Cursor, Read},
    sync::Arc,
    time::Instant,
};

use keepfor_core::store::{ColumnType, STORE_SCOPE, Value};
use keepfor_store_sql::unavailable;
use tokio_postgres::Row;

use super::PostgresLedger;
use crate::{
    errors::Outcome,
    pool::{Lease, Role, ended},
    requests::{Parameter, Request},
    transaction::BEGIN_WRITE,
};

const CHUNK_BYTES: usize = 32 << 10;

/// Each statement sees the latest commits, and so everything that the lock's last holder did.
const BEGIN_LOCK: &str = "BEGIN ISOLATION LEVEL READ COMMITTED READ ONLY";
const TRY_TO_WRITE: &str = "SELECT pg_try_advisory_xact_lock(x'6b666c6564676572'::bigint)";
const TRY_TO_READ: &str = "SELECT pg_try_advisory_xact_lock_shared(x'6b666c6564676572'::bigint)";
const STATE: &str = "
    SELECT coalesce((SELECT start + length(bytes) FROM keepfor_ledger.chunks ORDER BY start DESC LIMIT 1), 0),
        coalesce((SELECT id::text FROM keepfor_ledger.revision LIMIT 1), ''),
        has_table_privilege('keepfor_ledger.chunks', 'INSERT')";
/// It holds the header, which is all that most holders of the lock read.
const FIRST: &str = "SELECT start, bytes FROM keepfor_ledger.chunks ORDER BY start LIMIT 1";
const NEXT: &str = "SELECT start, bytes FROM keepfor_ledger.chunks WHERE start > $1 ORDER BY start LIMIT 1000";
const APPEND: &str = "INSERT INTO keepfor_ledger.chunks SELECT * FROM unnest($1::bigint[], $2::bytea[])";

#[derive(PartialEq)]
struct State {
    size: u64,
    revision: String,
    may_append: bool,
}

/// Rows that follow each other, joined.
#[derive(Clone)]
struct Page {
    bytes: Vec<u8>,
    /// Absent past the end.
    last_start: Option<i64>,
}

/// A ledger's bytes, for as long as its lock is held.
pub struct LockedLedger<'l> {
    ledger: &'l PostgresLedger,
    /// Gone after a failure.
    lease: Option<Lease>,
    state: State,
    first: Page,
}

fn only(rows: &[Row]) -> Outcome<&Row> {
    Ok(rows.first().ok_or_else(|| unavailable("PostgreSQL answered with no row"))?)
}

impl State {
    fn of(rows: &[Row]) -> Outcome<Self> {
        let row = only(rows)?;
        Ok(Self { size: row.try_get::<_, i64>(0)? as u64, revision: row.try_get(1)?, may_append: row.try_get(2)? })
    }
}

impl Page {
    fn of(rows: &[Row]) -> Outcome<Self> {
        let chunks = rows.iter().map(|row| row.try_get(1)).collect::<Result<Vec<&[u8]>, _>>()?;
        Ok(Self { bytes: chunks.concat(), last_start: rows.last().map(|row| row.try_get(0)).transpose()? })
    }
}

impl<'l> LockedLedger<'l> {
    pub(super) fn take(ledger: &'l PostgresLedger, to_write: bool) -> io::Result<Self> {
        let (link, asked_at) = (ledger.link()?, Instant::now());
        let requests = [BEGIN_LOCK, if to_write { TRY_TO_WRITE } else { TRY_TO_READ }, STATE, FIRST];
        let begun = Arc::clone(&link.pool).begin(Role::Reader, requests.map(Request::fixed).into());
        let (lease, is_locked, state, first): (_, bool, _, _) = ledger.run(async move {
            let (lease, answers) = begun.await?;
            Ok((lease, only(&answers[1])?.try_get(0)?, State::of(&answers[2])?, Page::of(&answers[3])?))
        })?;
        link.watch.saw(state.size, asked_at);
        if !is_locked {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        if to_write && !state.may_append {
            return Err(ledger.outage("this role lacks INSERT on keepfor_ledger.chunks"));
        }
        Ok(Self { ledger, lease: Some(lease), state, first })
    }

    /// Reads from the first byte on.
    pub fn reader(&mut self) -> Box<dyn BufRead + '_> {
        let Page { bytes, last_start } = self.first.clone();
        Box::new(Reader { ledger: self.ledger, lease: &mut self.lease, page: Cursor::new(bytes), last_start })
    }

    /// Differs after any change to the content.
    pub fn fingerprint(&self) -> String {
        format!("{} {}", self.state.size, self.state.revision)
    }

    /// Adds bytes where the ledger ends, and commits them on a second connection, so that the lock stays. If that was
    /// lost meanwhile, either the state has changed or the first row's key is taken, so the ledger cannot fork.
    pub fn append(&mut self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        if offset != self.state.size {
            let why = "it ends in bytes that keepfor did not write; remove those from keepfor_ledger.chunks, from byte";
            return Err(io::Error::other(format!("{why} {offset} on")));
        }
        let chunks = (offset as i64..).step_by(CHUNK_BYTES).zip(bytes.chunks(CHUNK_BYTES));
        let (starts, chunks) = chunks
            .map(|(start, chunk)| (Parameter::One(Value::Int(start)), Parameter::One(Value::Bytes(chunk.to_vec()))))
            .unzip();
        let parameters = vec![Parameter::Many(ColumnType::Int, starts), Parameter::Many(ColumnType::Bytes, chunks)];
        let append = [Request { parameters, ..Request::fixed(APPEND) }, Request::fixed(STATE)];

        let (link, revision) = (self.ledger.link()?, self.state.revision.clone());
        let begun =
            Arc::clone(&link.pool).begin(Role::Writer(STORE_SCOPE), [BEGIN_WRITE, STATE].map(Request::fixed).into());
        let (lease, state, first) = self.ledger.run(async move {
            let (mut lease, answers) = begun.await?;
            if State::of(&answers[1])?.revision != revision {
                return Err(unavailable("it changed while it was locked; try again").into());
            }
            let requests: Vec<_> = append.into_iter().chain([Request::fixed(FIRST)]).collect();
            let answers = lease.exchange(&requests).await?;
            Ok((lease, State::of(&answers[1])?, Page::of(&answers[2])?))
        })?;
        if let Err(error) = self.ledger.run(lease.commit(Vec::new())) {
            link.watch.doubt();
            return Err(io::Error::other(format!("{error}; if the line arrived all the same, it will be carried out")));
        }
        link.watch.saw(state.size, Instant::now());
        (self.state, self.first) = (state, first);
        Ok(())
    }
}

struct Reader<'r> {
    ledger: &'r PostgresLedger,
    lease: &'r mut Option<Lease>,
    page: Cursor<Vec<u8>>,
    last_start: Option<i64>,
}

impl BufRead for Reader<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while let Some(last) = self.last_start
            && self.page.fill_buf()?.is_empty()
        {
            let lease = self.lease.take();
            let (lease, page) = self.ledger.run(async move {
                let mut lease = lease.ok_or_else(ended)?;
                let next = Request { parameters: vec![Parameter::One(Value::Int(last))], ..Request::fixed(NEXT) };
                let page = Page::of(&lease.exchange(&[next]).await?.concat())?;
                Ok((lease, page))
            })?;
            (*self.lease, self.page, self.last_start) = (Some(lease), Cursor::new(page.bytes), page.last_start);
        }
        self.page.fill_buf()
    }

    fn consume(&mut self, amount: usize) {
        self.page.consume(amount);
    }
}

impl Read for Reader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.page.read(buffer)
    }
}
