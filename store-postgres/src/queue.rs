//! A tenant's queue of writers that run side by side, and commit in the order of their numbers.
//!
//! A number is an advisory lock of the transaction. So it is free again if its holder dies, and a pooler changes nothing.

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
    joining::{checked_writes, rows_in, side_by_side},
    pool::{Lease, Role, ended},
    requests::{Parameter, Request, Shape, lock_key, number, parameters_of},
    schema::{FORMAT, check_format_in},
    session::{SYNC_LATER, SYNC_THIS_COMMIT},
    transaction::{BEGIN_WRITE, exchange, requests_for, rows_of, unconfirmed},
};

/// Shares the tenant's lock, which is `$2`, and then takes the first free number after the highest that is committed.
/// `max` would read the whole index, if it was planned while the table was small.
const TAKE_NUMBER: &str = r#"
    SELECT n, last FROM (
        SELECT generate_series(last + 1, last + 1000000) AS n, last
        FROM pg_advisory_xact_lock_shared($2::bigint) AS shared,
            coalesce((SELECT "{key}" FROM keepfor."{table}" WHERE tenant = $1 ORDER BY "{key}" DESC LIMIT 1), 0) AS last
    ) AS free WHERE pg_try_advisory_xact_lock($2::bigint + n) LIMIT 1"#;

/// The nearest comes first, since the others have usually ended by the time that it has.
const AWAIT_TURN: &str = "
    SELECT FROM (SELECT generate_series($2::bigint - 1, $3::bigint + 1, -1) AS n) AS ahead
    WHERE pg_advisory_xact_lock_shared($1::bigint + n) IS NULL";

/// Locking a row writes to the server's log, so the commit after this syncs all that came before.
const TOUCH: &str = r#"
    SELECT 1 / count(*) FROM (SELECT FROM keepfor."{table}" WHERE tenant = $1 AND "{key}" = $2 FOR KEY SHARE) AS own"#;

/// Only an error can stop the statements that are already on their way. The server's log shows this text.
const OUT_OF_DATE: &str = "keepfor: another writer came first, so the call is tried again";

fn request(template: &'static str, numbered: &'static Table, values: Vec<Value>) -> Request {
    let sql = move || {
        let (table, key) = (numbered.name, numbered.columns[numbered.key[0]].name);
        template.replace("{table}", table).replace("{key}", key)
    };
    Request::new(Shape::Queue(template, numbered.name), sql, values)
}

pub fn join<'a>(
    store: &'a PostgresStore,
    tenant: TenantNumber,
    numbered: &'static Table,
    scans: &[Scan],
) -> Result<Queued<'a>> {
    let firsts = scans.iter().map(|scan| Request::scan(&Scan { limit: 1, ..scan.clone() }));
    // Each statement has a snapshot of its own, so these rows are from after the number was taken.
    let requests = vec![
        Request::fixed(BEGIN_WRITE),
        request(TAKE_NUMBER, numbered, vec![number(tenant), lock_key(tenant)]),
        side_by_side([Ok(Request::fixed(FORMAT))].into_iter().chain(firsts).collect::<Result<_>>()?),
    ];
    let (lease, answers) = store.run(|pool| pool.begin(Role::Queued(tenant), requests))?;
    let taken = answers[1].first().and_then(|row| row.try_get(0).ok().zip(row.try_get(1).ok()));
    let (own, last) = taken.ok_or_else(needs_lock)?;
    check_format_in(&answers[2])?;
    let transaction = Box::new(InQueue { store, lease: Some(lease), tenant, numbered, own, last, writes: Vec::new() });
    Ok(Queued { transaction, number: own, rows: rows_in(&answers[2][0], 1, scans)? })
}

/// Its writes are sent only with its commit, so its own reads do not see them.
struct InQueue<'a> {
    store: &'a PostgresStore,
    lease: Option<Lease>,
    tenant: TenantNumber,
    numbered: &'static Table,
    own: i64,
    /// Every number up to this one had ended when it took its own.
    last: i64,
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
        let Self { store, lease, tenant, numbered, own, last, writes } = *self;
        // In the order of their first use, so that the same call makes the same statement.
        let mut by_shape = Vec::<Vec<&(Scan, Vec<Row>)>>::new();
        for answered in read {
            answered.0.check()?;
            match by_shape.iter_mut().find(|others| ScanShape::of(&others[0].0) == ScanShape::of(&answered.0)) {
                Some(others) => others.push(answered),
                None => by_shape.push(vec![answered]),
            }
        }
        // If the queue waited for each sync, the disk would set its pace. So a second commit syncs, beside those of others.
        let is_own = |row: &Row| numbered.key_of(row) == [Value::Int(own)];
        let puts_own =
            |it: &Write| it.table.name == numbered.name && matches!(&it.action, Action::Put(row) if is_own(row));
        let syncs_apart = how == Commit::Synced && writes.iter().any(puts_own);
        let await_turn = request(AWAIT_TURN, numbered, vec![lock_key(tenant), Value::Int(own), Value::Int(last)]);
        let unsynced = (syncs_apart || how == Commit::Unsynced).then(|| Request::fixed(SYNC_LATER));
        let mut requests = vec![side_by_side(unsynced.into_iter().chain([await_turn]).collect())];
        requests.extend(checked_writes(by_shape.iter().map(|scans| confirmation(scans)).collect(), writes));
        if syncs_apart {
            let touch = request(TOUCH, numbered, vec![number(tenant), Value::Int(own)]);
            // A pooler keeps the session through a chained commit, but the settings for the transaction end.
            requests.extend([
                Request::fixed("COMMIT AND CHAIN"),
                side_by_side(vec![Request::fixed(SYNC_THIS_COMMIT), touch]),
            ]);
        }
        let lease = lease.ok_or_else(ended)?;
        store.worker.run(lease.commit_unless(&SqlState::INVALID_TEXT_REPRESENTATION, requests)).map_err(unconfirmed)
    }
}

/// Runs some scans of one shape on the server, and fails unless their rows have the digest of these.
fn confirmation(scans: &[&(Scan, Vec<Row>)]) -> Request {
    let (first, mut digest) = (scans[0].0.clone(), Context::new(&SHA256));
    for (place, (scan, rows)) in (1_i64..).zip(scans) {
        for row in rows {
            digest.update(&place.to_be_bytes());
            add_as_sent(&mut digest, scan.table, row);
        }
    }
    let is_alone = scans.len() == 1;
    let (shape, mut parameters) = match is_alone {
        true => (Shape::Confirm(ScanShape::of(&first)), parameters_of(&first).map(Parameter::One).collect()),
        false => (Shape::ConfirmEach(ScanShape::of(&first)), as_arrays(scans)),
    };
    parameters.push(Parameter::One(Value::Bytes(digest.finish().as_ref().to_vec())));
    let expected = parameters.len();
    let sql = move || {
        let (place, found) = match is_alone {
            true => ("1", format!("({}) AS found", Dialect::Postgres.select(&first))),
            false => ("asked.place", Dialect::select_each(&first)),
        };
        format!(
            "SELECT (CASE WHEN sha256(coalesce(string_agg(int8send({place}) || record_send(found), ''), '')) = ${expected} \
             THEN '0' ELSE '{OUT_OF_DATE}' END)::int FROM {found}"
        )
    };
    Request { parameters, ..Request::new(shape, sql, []) }
}

/// An array for each parameter of these scans.
fn as_arrays(scans: &[&(Scan, Vec<Row>)]) -> Vec<Parameter> {
    let types = Dialect::parameter_types(&scans[0].0);
    let mut arrays = Vec::from_iter(types.iter().map(|_| Vec::new()));
    for (scan, _) in scans {
        arrays.iter_mut().zip(parameters_of(scan)).for_each(|(array, value)| array.push(Parameter::One(value)));
    }
    types.into_iter().zip(arrays).map(|(ty, array)| Parameter::Many(ty, array)).collect()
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
