//! A tenant's queue of writers that run side by side, and commit in the order of their numbers.
//!
//! A number is an advisory lock of the transaction. So it is free again if its holder dies, and a pooler changes nothing.

use std::collections::HashMap;

use keepfor_core::{
    Error, Result,
    store::{
        Action, ColumnType, Commit, Queued, Row, Scan, Table, TenantNumber, Transaction, Value, Write, needs_lock,
    },
};
use keepfor_store_sql::{Dialect, ScanShape};
use ring::digest::{Context, SHA256};
use tokio_postgres::{error::SqlState, types::Type};

use crate::{
    PostgresStore,
    pool::{Lease, Role, ended},
    requests::{Parameter, Request, Shape, lock_key, number, parameters_of},
    schema::{FORMAT, check_format_in},
    session::SYNC_THIS_COMMIT,
    transaction::{BEGIN_WRITE, durability, exchange, requests_for, rows_of, unconfirmed},
};

const SHARE_LOCK: &str = "SELECT pg_advisory_xact_lock_shared($1::bigint)";

/// The highest number that is committed. `max` would read the whole index, if it was planned while the table was small.
const LAST: &str = r#"
    coalesce((SELECT "{key}" FROM keepfor."{table}" WHERE tenant = $1 ORDER BY "{key}" DESC LIMIT 1), 0) AS last"#;

/// Here and below, `$1` is the tenant and `$2` its lock.
const TAKE_NUMBER: &str = "
    SELECT ({format}), n FROM (SELECT generate_series(last + 1, last + 1000000) AS n FROM {last}) AS free
    WHERE pg_try_advisory_xact_lock($2::bigint + n) LIMIT 1";

/// The nearest comes first, since the others have usually ended by the time that it has.
const AWAIT_TURN: &str = "
    SELECT FROM (SELECT generate_series($3::bigint - 1, last + 1, -1) AS n FROM {last}) AS ahead
    WHERE pg_advisory_xact_lock_shared($2::bigint + n) IS NULL";

/// Locking a row writes to the server's log, so the commit after this syncs all that came before.
const TOUCH: &str = r#"
    SELECT 1 / count(*) FROM (SELECT FROM keepfor."{table}" WHERE tenant = $1 AND "{key}" = $2 FOR KEY SHARE) AS own"#;

/// Only an error can stop the statements that are already on their way. The server's log shows this text.
const OUT_OF_DATE: &str = "keepfor: another writer came first, so the call is tried again";

fn request(template: &'static str, numbered: &'static Table, values: Vec<Value>) -> Request {
    let sql = move || {
        let (table, key) = (numbered.name, numbered.columns[numbered.key[0]].name);
        template.replace("{last}", LAST).replace("{format}", FORMAT).replace("{table}", table).replace("{key}", key)
    };
    Request::new(Shape::Queue(template, numbered.name), sql, values)
}

pub fn join<'a>(
    store: &'a PostgresStore,
    tenant: TenantNumber,
    numbered: &'static Table,
    scans: &[Scan],
) -> Result<Queued<'a>> {
    let mut requests = vec![
        Request::fixed(BEGIN_WRITE),
        Request::new(Shape::Fixed(SHARE_LOCK), || SHARE_LOCK.into(), [lock_key(tenant)]),
        request(TAKE_NUMBER, numbered, vec![number(tenant), lock_key(tenant)]),
    ];
    requests.extend(requests_for(scans)?);
    let (lease, answers) = store.run(|pool| pool.begin(Role::Queued(tenant), requests))?;
    let own = answers[2].first().and_then(|row| row.try_get(1).ok()).ok_or_else(needs_lock)?;
    check_format_in(&answers[2])?;
    let transaction = Box::new(InQueue { store, lease: Some(lease), tenant, numbered, own, writes: Vec::new() });
    Ok(Queued { transaction, number: own, rows: rows_of(scans, &answers)? })
}

/// Its writes are sent only with its commit, so its own reads do not see them.
struct InQueue<'a> {
    store: &'a PostgresStore,
    lease: Option<Lease>,
    tenant: TenantNumber,
    numbered: &'static Table,
    own: i64,
    writes: Vec<Write>,
}

impl Transaction for InQueue<'_> {
    fn fetch(&mut self, scans: &[Scan]) -> Result<Vec<Vec<Row>>> {
        if scans.is_empty() {
            return Ok(Vec::new());
        }
        rows_of(scans, &exchange(self.store, &mut self.lease, requests_for(scans)?)?)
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
        let Self { store, lease, tenant, numbered, own, writes } = *self;
        let mut by_shape = HashMap::<ScanShape, Vec<_>>::new();
        for answered in read {
            answered.0.check()?;
            by_shape.entry(ScanShape::of(&answered.0)).or_default().push(answered);
        }
        // If the queue waited for each sync, the disk would set its pace. So a second commit syncs, beside those of others.
        let is_own = |row: &Row| numbered.key_of(row) == [Value::Int(own)];
        let puts_own =
            |it: &Write| it.table.name == numbered.name && matches!(&it.action, Action::Put(row) if is_own(row));
        let syncs_apart = how == Commit::Synced && writes.iter().any(puts_own);
        let mut requests = Vec::from_iter(durability(if syncs_apart { Commit::Unsynced } else { how }));
        requests.push(request(AWAIT_TURN, numbered, vec![number(tenant), lock_key(tenant), Value::Int(own)]));
        requests.extend(by_shape.values().map(|scans| confirmation(scans)));
        requests.extend(Request::writes(writes));
        if syncs_apart {
            let touch = request(TOUCH, numbered, vec![number(tenant), Value::Int(own)]);
            // A pooler keeps the session through a chained commit, but the settings for the transaction end.
            requests.extend([Request::fixed("COMMIT AND CHAIN"), Request::fixed(SYNC_THIS_COMMIT), touch]);
        }
        let lease = lease.ok_or_else(ended)?;
        store.worker.run(lease.commit_unless(&SqlState::INVALID_TEXT_REPRESENTATION, requests)).map_err(unconfirmed)
    }
}

/// Runs some scans of one shape on the server, and fails unless their rows have the digest of these.
fn confirmation(scans: &[&(Scan, Vec<Row>)]) -> Request {
    let first = scans[0].0.clone();
    let types = Dialect::parameter_types(&first);
    let (mut arrays, mut digest) = (Vec::from_iter(types.iter().map(|_| Vec::new())), Context::new(&SHA256));
    for (place, (scan, rows)) in (1_i64..).zip(scans) {
        arrays.iter_mut().zip(parameters_of(scan)).for_each(|(array, value)| array.push(Parameter::One(value)));
        for row in rows {
            digest.update(&place.to_be_bytes());
            add_as_sent(&mut digest, scan.table, row);
        }
    }
    let expected = Parameter::One(Value::Bytes(digest.finish().as_ref().to_vec()));
    let last = types.len() + 1;
    let parameters =
        types.into_iter().zip(arrays).map(|(ty, array)| Parameter::Many(ty, array)).chain([expected]).collect();
    let shape = Shape::Confirm(ScanShape::of(&first));
    let sql = move || {
        format!(
            "SELECT (CASE WHEN sha256(coalesce(string_agg(int8send(asked.place) || record_send(found), ''), '')) = ${last} \
             THEN '0' ELSE '{OUT_OF_DATE}' END)::int FROM {}",
            Dialect::select_each(&first)
        )
    };
    Request { parameters, ..Request::new(shape, sql, []) }
}

/// A row in PostgreSQL's binary form of a record: the number of columns, then each one's type, length and bytes.
fn add_as_sent(digest: &mut Context, table: &Table, row: &Row) {
    digest.update(&(row.len() as i32).to_be_bytes());
    for (column, value) in table.columns.iter().zip(row) {
        let ty = match column.ty {
            ColumnType::Int => Type::INT8,
            ColumnType::Text => Type::TEXT,
            ColumnType::Bytes => Type::BYTEA,
        };
        let bytes: Option<&[u8]> = match value {
            Value::Null => None,
            Value::Int(number) => Some(&number.to_be_bytes()),
            Value::Text(text) => Some(text.as_bytes()),
            Value::Bytes(bytes) => Some(bytes),
        };
        digest.update(&ty.oid().to_be_bytes());
        digest.update(&bytes.map_or(-1, |bytes| bytes.len() as i32).to_be_bytes());
        digest.update(bytes.unwrap_or_default());
    }
}
