//! What a client can do about deleted rows: find out whether any transaction can still read them.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio_postgres::Row;

use crate::errors::Outcome;
use crate::pool::{Pool, Role};
use crate::requests::Request;
use crate::transaction::BEGIN_READ;

pub const MEANING: &str = "On PostgreSQL: no transaction can read the deleted rows any more. Their bytes, with the wrapped \
    keys, stay in the server's data files until a vacuum reuses the space, and in its write-ahead log, standbys and \
    backups until those expire.";

/// How long a scrub waits for momentary readers.
const PATIENCE: Duration = Duration::from_millis(100);

/// The transactions that hold a snapshot and have read one of the store's tables.
const READERS: &str = "
    SELECT virtualtransaction
    FROM pg_locks AS l JOIN pg_stat_activity AS a USING (pid)
        JOIN pg_class AS c ON c.oid = l.relation JOIN pg_namespace AS n ON n.oid = c.relnamespace
    WHERE l.database = a.datid AND datname = current_database() AND nspname = 'keepfor' AND relkind = 'r'
        AND mode = 'AccessShareLock' AND backend_xmin IS NOT NULL AND pid <> pg_backend_pid()";

fn identities(answers: &[Vec<Row>]) -> Outcome<BTreeSet<String>> {
    answers.iter().flatten().map(|row| Ok(row.try_get(0)?)).collect()
}

/// Whether all who were reading at the start have finished.
pub async fn outlast_readers(pool: Arc<Pool>) -> Outcome<bool> {
    let (mut lease, answers) = pool.begin(Role::Reader, [BEGIN_READ, READERS].map(Request::fixed).into()).await?;
    let mut earlier = identities(&answers)?;
    let started = Instant::now();
    while !earlier.is_empty() && started.elapsed() < PATIENCE {
        tokio::time::sleep(Duration::from_millis(2)).await;
        let current = identities(&lease.exchange(&[Request::fixed(READERS)]).await?)?;
        earlier.retain(|reader| current.contains(reader));
    }
    Ok(earlier.is_empty())
}
