//! Several statements as one. A short call spends more on sending a statement, and on waking for its answer, than the
//! server does on running it.

use keepfor_core::{
    Result,
    store::{Row, Scan, Value},
};

use crate::requests::{Request, Shape, decode};

/// `assemble` is given the parts' texts, with their parameters numbered in one row.
pub fn joined(parts: Vec<Request>, assemble: impl Fn(Vec<String>) -> String + Send + Sync + 'static) -> Request {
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
