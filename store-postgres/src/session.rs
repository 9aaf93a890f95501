//! The server's settings for keepfor's statements. A pooler lends a session to other clients between transactions, so
//! behind one they are made for each transaction, and nothing is left in the session.

use std::time::Duration;

use keepfor_store_sql::unavailable;
use tokio_postgres::{Client, SimpleQueryMessage, types::Type};

use crate::errors::Outcome;

/// Every query is made for one index, and the planner's settings keep a plan that was cached while a table was empty
/// from scanning it once it has grown.
const SETTINGS: [(&str, &str); 8] = [
    ("lock_timeout", "30s"),
    ("idle_in_transaction_session_timeout", "30s"),
    ("enable_seqscan", "off"),
    ("enable_bitmapscan", "off"),
    ("enable_sort", "off"),
    ("enable_incremental_sort", "off"),
    ("jit", "off"),
    ("plan_cache_mode", "force_generic_plan"),
];

/// The server has the application's name from the client only if the session was started for this very connection. A
/// pooler starts its sessions by itself, and passes the name on with `SET`, or not at all.
const PROBE: &str = "
    SELECT pg_is_in_recovery(), source = 'client' AND setting = $1::name::text
    FROM pg_settings WHERE name = 'application_name'";

/// A server that commits without syncing is overruled, and one that waits for its standbys is not.
const SYNC_THIS_COMMIT: &str =
    "SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off'";
const SYNC_EVERY_COMMIT: &str =
    "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

pub const SYNC_LATER: &str = "SELECT set_config('synchronous_commit', 'off', true)";

/// Commits, and begins the next transaction. A pooler cannot lend the session out in between.
pub const CHAIN: &str = "COMMIT AND CHAIN";

pub enum Session {
    Own,
    /// With the statements that follow each `BEGIN`.
    Pooled(String),
}

impl Session {
    pub async fn start(client: &Client, name: &str, names_pooler: bool, statement_timeout: Duration) -> Outcome<Self> {
        let found = client.query_typed_one(PROBE, &[(&name, Type::TEXT)]).await?;
        refuse_standby(found.try_get(0)?)?;
        let milliseconds = statement_timeout.as_millis().clamp(1, i32::MAX as u128).to_string();
        let settings = SETTINGS.into_iter().chain([("statement_timeout", &*milliseconds)]);
        if names_pooler || !found.try_get::<_, bool>(1)? {
            let local: String = settings.map(|(name, value)| format!("SET LOCAL {name} = '{value}';")).collect();
            // The pooler may have moved on to another server since the last transaction.
            return Ok(Self::Pooled(format!("{local} {SYNC_THIS_COMMIT}; SELECT pg_is_in_recovery()")));
        }
        // A URL's `options` override these.
        let wanted = Vec::from_iter(settings.map(|(name, value)| format!("('{name}', '{value}')"))).join(", ");
        let script = format!(
            "SELECT set_config(name, value, false)
             FROM pg_settings JOIN (VALUES {wanted}) AS wanted (name, value) USING (name) WHERE source <> 'client';
             {SYNC_EVERY_COMMIT}"
        );
        client.batch_execute(&script).await?;
        Ok(Self::Own)
    }
}

/// Begins a transaction behind a pooler. As one message, it cannot be split between two of the pooler's sessions.
pub async fn begin_pooled(client: &Client, begin: &str, settings: &str) -> Outcome<()> {
    let answers = client.simple_query(&format!("{begin}; {settings}")).await?;
    let last = answers.iter().rev().find_map(|answer| match answer {
        SimpleQueryMessage::Row(row) => row.try_get(0).ok().flatten(),
        _ => None,
    });
    refuse_standby(last != Some("f"))
}

fn refuse_standby(is_standby: bool) -> Outcome<()> {
    if is_standby {
        return Err(unavailable("the server is a standby, which may not have the latest restrictions").into());
    }
    Ok(())
}
