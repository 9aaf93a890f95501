//! Several statements as one. A short call spends more on sending a statement, and on waking for its answer, than the
//! server does on running it.

use std::collections::BTreeSet;

use keepfor_core::{
    Result,
    store::{Action, Row, Scan, Value, Write},
};

use crate::requests::{Request, Shape, decode};

/// Each combination is prepared on its own, so one of more parts would seldom be used again.
const MOST_PARTS: usize = 32;

/// `assemble` is given the parts' texts, with their parameters numbered in one row.
fn joined(parts: Vec<Request>, assemble: impl Fn(Vec<String>) -> String + Send + Sync + 'static) -> Request {
    let (mut shapes, mut texts, mut parameters) = (Vec::new(), Vec::new(), Vec::new());
    for part in parts {
        shapes.push(part.shape);
        texts.push((part.sql, parameters.len()));
        parameters.extend(part.parameters);
    }
    let sql = move || assemble(texts.iter().map(|(sql, before)| renumbered(&sql(), *before)).collect());
    Request { shape: Shape::Joined(shapes), sql: Box::new(sql), parameters }
}

/// No statement of ours has a dollar sign other than a parameter's.
fn renumbered(sql: &str, before: usize) -> String {
    let mut pieces = sql.split('$');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |sql, piece| {
        let (digits, rest) = piece.split_at(piece.find(|it: char| !it.is_ascii_digit()).unwrap_or(piece.len()));
        format!("{sql}${}{rest}", digits.parse().unwrap_or(0) + before)
    })
}

/// One row, with the columns of each query's only row, or nulls where it has none.
pub fn side_by_side(queries: Vec<Request>) -> Request {
    joined(queries, |texts| {
        let joins = texts.iter().enumerate().map(|(at, sql)| format!(" LEFT JOIN ({sql}) AS q{at} ON true"));
        format!("SELECT * FROM (SELECT) AS one{}", String::from_iter(joins))
    })
}

/// The row of each of these scans, whose columns are side by side from `first` on.
pub fn rows_in(answer: &tokio_postgres::Row, mut first: usize, scans: &[Scan]) -> Result<Vec<Vec<Row>>> {
    let mut next = |scan: &Scan| {
        let row = decode(scan.table, answer, first)?;
        first += row.len();
        Ok(Vec::from_iter((row[scan.table.key[0]] != Value::Null).then_some(row)))
    };
    scans.iter().map(&mut next).collect()
}

/// Runs the checks, which each yield one value or fail, on the rows as they are before the writes.
pub fn checked_writes(checks: Vec<Request>, writes: Vec<Write>) -> Vec<Request> {
    let mut keys = BTreeSet::new();
    let is_first_for_its_row = |write: &Write| {
        let key = match &write.action {
            Action::Put(row) => write.table.key_of(row),
            Action::Update { key, .. } | Action::Delete { key } => key.clone(),
        };
        keys.insert((write.table.name, key))
    };
    // The parts of one statement do not see each other's writes.
    let are_apart = writes.iter().all(is_first_for_its_row);
    let (check_count, mut parts, mut writes) = (checks.len(), checks, Request::writes(writes));
    if are_apart {
        parts.append(&mut writes);
    }
    if parts.len() > MOST_PARTS {
        return parts.into_iter().chain(writes).collect();
    }
    let together = joined(parts, move |texts| {
        let (checks, writes) = texts.split_at(check_count);
        let writes = Vec::from_iter(writes.iter().enumerate().map(|(at, sql)| format!("w{at} AS ({sql})")));
        let checks = Vec::from_iter(checks.iter().map(|sql| format!("({sql})")));
        let with = if writes.is_empty() { "" } else { "WITH" };
        format!("{with} {} SELECT {}", writes.join(", "), checks.join(", "))
    });
    [together].into_iter().chain(writes).collect()
}
