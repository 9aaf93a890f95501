//! The statement that makes a call's writes only if each row that it has read is still the same.

use std::collections::{BTreeMap, btree_map::Entry};

use keepfor_core::{
    Result,
    store::{Action, ColumnType, Row, Scan, Table, Value, Write, needs_lock},
};
use keepfor_store_sql::{Dialect, ScanShape};
use ring::digest::{Context, SHA256};
use tokio_postgres::types::Type;

use super::joining::joined;
use crate::requests::{Parameter, Request, Shape, parameters_of};

/// Each combination of parts is planned on its own, while the queue waits. A larger call takes the lock instead.
const MOST_PARTS: usize = 64;

/// It yields whether the rows were the same.
pub fn writes_if_unchanged(read: &[(Scan, Vec<Row>)], writes: Vec<Write>) -> Result<Request> {
    // In the order of their first use, so that the same call makes the same statement.
    let mut by_shape = Vec::<Vec<&(Scan, Vec<Row>)>>::new();
    for answered in read {
        answered.0.check()?;
        match by_shape.iter_mut().find(|others| ScanShape::of(&others[0].0) == ScanShape::of(&answered.0)) {
            Some(others) => others.push(answered),
            None => by_shape.push(vec![answered]),
        }
    }
    let (checks, writes) =
        (by_shape.iter().map(|scans| confirmation(scans)), Request::writes(one_for_each_row(writes)));
    let (check_count, parts) = (by_shape.len(), Vec::from_iter(checks.chain(writes)));
    if parts.len() > MOST_PARTS {
        return Err(needs_lock());
    }
    Ok(joined(parts, move |texts| {
        let (checks, writes) = texts.split_at(check_count);
        let checks = String::from_iter(checks.iter().map(|sql| format!(" AND ({sql})")));
        let writes = writes.iter().enumerate().map(|(at, sql)| format!(", w{at} AS ({})", only_if_confirmed(sql)));
        format!("WITH confirmed AS (SELECT true{checks}){} TABLE confirmed", String::from_iter(writes))
    }))
}

/// The parts of one statement do not see each other's writes.
fn one_for_each_row(writes: Vec<Write>) -> Vec<Write> {
    let (mut places, mut merged) = (BTreeMap::<_, usize>::new(), Vec::<Write>::new());
    for write in writes {
        let key = match &write.action {
            Action::Put(row) => write.table.key_of(row),
            Action::Update { key, .. } | Action::Delete { key } => key.clone(),
        };
        match places.entry((write.table.name, key)) {
            Entry::Occupied(place) => follow(&mut merged[*place.get()].action, write.action),
            Entry::Vacant(place) => {
                place.insert(merged.len());
                merged.push(write);
            }
        }
    }
    merged
}

fn follow(earlier: &mut Action, later: Action) {
    match (earlier, later) {
        (Action::Put(row), Action::Update { columns, .. }) => {
            columns.into_iter().for_each(|(column, value)| row[column] = value);
        }
        (Action::Update { columns, .. }, Action::Update { columns: later, .. }) => {
            let mut values = BTreeMap::from_iter(columns.drain(..));
            values.extend(later);
            columns.extend(values);
        }
        (Action::Delete { .. }, Action::Update { .. }) => {}
        (earlier, later) => *earlier = later,
    }
}

/// An update and a delete end with their condition, and an insert has its rows before `ON CONFLICT`.
fn only_if_confirmed(write: &str) -> String {
    let Some((insert, replace)) = write.split_once(" ON CONFLICT ") else {
        return format!("{write} AND (TABLE confirmed)");
    };
    let insert = match insert.split_once(" VALUES (") {
        Some((into, values)) => format!("{into} SELECT {}", values.trim_end_matches(')')),
        None => insert.to_owned(),
    };
    format!("{insert} WHERE (TABLE confirmed) ON CONFLICT {replace}")
}

/// Runs some scans of one shape on the server, and says whether their rows have the digest of these.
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
        // A bare `found` would mean the column, in a table that has one of that name.
        format!(
            "SELECT sha256(coalesce(string_agg(int8send({place}) || record_send(ROW(found.*)), ''), '')) \
             = ${expected} FROM {found}"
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
