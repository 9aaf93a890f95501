//! Scans and writes as statements with parameters, and the server's rows as keepfor's.

use std::{collections::BTreeMap, fmt};

use bytes::BytesMut;
use keepfor_core::{
    Error, Result,
    store::{Action, ColumnType, Row, Scan, Table, TenantNumber, Value, Write},
};
use keepfor_store_sql::{Dialect, ScanShape, WriteShape, insert_many};
use tokio_postgres::types::{IsNull, ToSql, Type, to_sql_checked};

const POSTGRES: Dialect = Dialect::Postgres;
/// From this many puts in a row into one table, they go as one statement.
const BULK_ROWS: usize = 8;

/// What a prepared statement is cached under.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Shape {
    Fixed(&'static str),
    Scan(ScanShape),
    /// Confirms the rows of one scan.
    Confirm(ScanShape),
    /// The same for many scans of one shape.
    ConfirmEach(ScanShape),
    /// A statement of the queue, with what fills its gaps.
    Queue([&'static str; 3]),
    Write(WriteShape),
    /// Several statements as one.
    Joined(Vec<Shape>),
}

/// One statement to run.
pub struct Request {
    pub shape: Shape,
    /// Called when a connection meets the shape for the first time, and behind a pooler every time.
    pub sql: Box<dyn Fn() -> String + Send + Sync>,
    pub parameters: Vec<Parameter>,
}

impl Request {
    pub fn new(
        shape: Shape,
        sql: impl Fn() -> String + Send + Sync + 'static,
        values: impl IntoIterator<Item = Value>,
    ) -> Self {
        Self { shape, sql: Box::new(sql), parameters: values.into_iter().map(Parameter::One).collect() }
    }

    pub fn fixed(sql: &'static str) -> Self {
        Self::new(Shape::Fixed(sql), || sql.into(), [])
    }

    /// Excludes the tenant's queue, and locks the tenant's row, which is all that a process of format 1 locks. It makes
    /// that row if need be, and leaves no new version of it.
    pub fn lock(tenant: TenantNumber) -> Self {
        let sql = "INSERT INTO keepfor._locks SELECT $1::bigint FROM pg_advisory_xact_lock($2::bigint) \
                   ON CONFLICT (tenant) DO UPDATE SET tenant = $1 WHERE false";
        Self::new(Shape::Fixed(sql), || sql.into(), [number(tenant), lock_key(tenant)])
    }

    pub fn scan(scan: &Scan) -> Result<Self> {
        scan.check()?;
        let copy = scan.clone();
        Ok(Self::new(Shape::Scan(ScanShape::of(scan)), move || POSTGRES.select(&copy), parameters_of(scan)))
    }

    /// The statements for writes that passed their checks.
    pub fn writes(writes: Vec<Write>) -> Vec<Self> {
        let mut requests = Vec::new();
        let mut writes = writes.into_iter().peekable();
        while let Some(first) = writes.next() {
            let table = first.table;
            let puts_here = |write: &Write| std::ptr::eq(write.table, table) && matches!(write.action, Action::Put(_));
            let mut run = vec![first];
            if puts_here(&run[0]) {
                run.extend(std::iter::from_fn(|| writes.next_if(puts_here)));
            }
            if run.len() >= BULK_ROWS {
                requests.push(Self::put_many(table, run));
            } else {
                requests.extend(run.into_iter().filter_map(Self::write));
            }
        }
        requests
    }

    fn write(Write { tenant, table, action }: Write) -> Option<Self> {
        let tenant_and = |values: Vec<Value>| [number(tenant)].into_iter().chain(values);
        Some(match action {
            Action::Put(row) => {
                Self::new(Shape::Write(WriteShape::put(table)), || POSTGRES.insert(table), tenant_and(row))
            }
            Action::Update { key, columns } => {
                let (columns, values): (Vec<usize>, Vec<Value>) = columns.into_iter().unzip();
                let shape = Shape::Write(WriteShape::update(table, columns.iter().copied())?);
                Self::new(shape, move || POSTGRES.update(table, &columns), values.into_iter().chain(tenant_and(key)))
            }
            Action::Delete { key } => {
                Self::new(Shape::Write(WriteShape::delete(table)), || POSTGRES.delete(table), tenant_and(key))
            }
        })
    }

    fn put_many(table: &'static Table, puts: Vec<Write>) -> Self {
        // One statement cannot touch a row twice, so only the last put of each key is kept.
        let mut rows = BTreeMap::new();
        for put in puts {
            if let Action::Put(row) = put.action {
                rows.insert((put.tenant, table.key_of(&row)), row);
            }
        }
        let mut arrays: Vec<Vec<Parameter>> =
            (0..=table.columns.len()).map(|_| Vec::with_capacity(rows.len())).collect();
        for ((tenant, _), row) in rows {
            let values = [number(tenant)].into_iter().chain(row);
            arrays.iter_mut().zip(values).for_each(|(array, value)| array.push(Parameter::One(value)));
        }
        let types = [ColumnType::Int].into_iter().chain(table.columns.iter().map(|column| column.ty));
        let parameters = types.zip(arrays).map(|(ty, array)| Parameter::Many(ty, array)).collect();
        Self { parameters, ..Self::new(Shape::Write(WriteShape::put_many(table)), || insert_many(table), []) }
    }
}

pub fn parameters_of(scan: &Scan) -> impl Iterator<Item = Value> {
    let given = scan.prefix.iter().chain(scan.bounds().into_iter().flatten()).cloned();
    let limit = Value::Int(scan.limit.try_into().unwrap_or(i64::MAX));
    [number(scan.tenant)].into_iter().chain(given).chain([limit])
}

/// The tenant's advisory lock. The lock of each number in its queue is so much higher. All are far below zero, away from
/// those that a host is likely to use.
pub fn lock_key(tenant: TenantNumber) -> Value {
    Value::Int(i64::MIN + (i64::from(tenant) << Table::INT_KEY_BITS))
}

pub fn number(tenant: TenantNumber) -> Value {
    Value::Int(tenant.into())
}

pub enum Parameter {
    One(Value),
    Many(ColumnType, Vec<Parameter>),
}

impl Parameter {
    /// For a statement that was not prepared. The server works out the type of a null.
    pub fn sql_type(&self) -> Type {
        match self {
            Self::One(Value::Null) => Type::UNKNOWN,
            Self::One(Value::Int(_)) => Type::INT8,
            Self::One(Value::Text(_)) => Type::TEXT,
            Self::One(Value::Bytes(_)) => Type::BYTEA,
            Self::Many(ColumnType::Int, _) => Type::INT8_ARRAY,
            Self::Many(ColumnType::Text, _) => Type::TEXT_ARRAY,
            Self::Many(ColumnType::Bytes, _) => Type::BYTEA_ARRAY,
        }
    }
}

/// Shows nothing, because the driver logs parameters.
impl fmt::Debug for Parameter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("_")
    }
}

impl ToSql for Parameter {
    fn to_sql(&self, ty: &Type, out: &mut BytesMut) -> Result<IsNull, Box<dyn std::error::Error + Sync + Send>> {
        match self {
            Self::One(Value::Null) => Ok(IsNull::Yes),
            Self::One(Value::Int(number)) => number.to_sql_checked(ty, out),
            Self::One(Value::Text(text)) => text.to_sql_checked(ty, out),
            Self::One(Value::Bytes(bytes)) => bytes.to_sql_checked(ty, out),
            Self::Many(_, values) => values.to_sql_checked(ty, out),
        }
    }

    /// Each variant checks for itself.
    fn accepts(_: &Type) -> bool {
        true
    }

    to_sql_checked!();
}

/// The table's columns start at `first`.
pub fn decode(table: &Table, row: &tokio_postgres::Row, first: usize) -> Result<Row> {
    let values = (first..).zip(table.columns).map(|(position, column)| {
        let value = match column.ty {
            ColumnType::Int => row.try_get(position).map(|found: Option<_>| found.map(Value::Int)),
            ColumnType::Text => row.try_get(position).map(|found: Option<_>| found.map(Value::Text)),
            ColumnType::Bytes => row.try_get(position).map(|found: Option<_>| found.map(Value::Bytes)),
        };
        let damaged = |_| Error::damaged(format_args!("bad value in {}.{}", table.name, column.name));
        Ok(value.map_err(damaged)?.unwrap_or(Value::Null))
    });
    values.collect()
}
