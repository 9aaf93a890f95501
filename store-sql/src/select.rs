//! The query for a scan.

use std::ops::Bound;

use keepfor_core::store::{ColumnType, Scan};

use crate::{Dialect, TENANT, index_name, names, quote};

/// All that decides a scan's query, cheap to hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ScanShape {
    table: usize,
    index: Option<usize>,
    prefix: usize,
    lower: Bound<usize>,
    upper: Bound<usize>,
    reverse: bool,
}

impl ScanShape {
    /// Equal for scans that differ only in their tenant, values and limit.
    pub fn of(scan: &Scan) -> Self {
        Self {
            table: std::ptr::from_ref(scan.table).addr(),
            index: scan.index,
            prefix: scan.prefix.len(),
            lower: scan.lower.as_ref().map(Vec::len),
            upper: scan.upper.as_ref().map(Vec::len),
            reverse: scan.reverse,
        }
    }
}

impl Dialect {
    /// Whether the scan's query is a range of packed keys, whose two parameters are the first and the last.
    pub fn scans_packed_keys(self, scan: &Scan) -> bool {
        scan.index.is_none() && self.packed_key(scan.table).is_some()
    }

    /// The query for a scan that passed its check. It yields the declared columns.
    ///
    /// Its parameters are the tenant, the prefix, the lower bound, the upper bound and, on PostgreSQL, the limit.
    /// On SQLite the caller stops stepping at the limit, because binding one makes SQLite plan the query again.
    pub fn select(self, scan: &Scan) -> String {
        let table = scan.table;
        let order = names(table, table.ordering(scan.index));
        let index = scan.index.map(|index| &table.indexes[index]);
        let mut sql =
            format!("SELECT {} FROM {}", names(table, 0..table.columns.len()).join(", "), self.table_name(table));
        if let (Self::Sqlite, Some(index)) = (self, index) {
            sql += &format!(" INDEXED BY {}", quote(&index_name(table, index)));
        }

        let mut conditions = if self.scans_packed_keys(scan) {
            vec![format!("{} BETWEEN ?1 AND ?2", order[0])]
        } else {
            self.conditions(scan, &order)
        };
        conditions.extend(scan.index.into_iter().flat_map(|index| self.index_conditions(table, index)));
        sql += &format!(" WHERE {}", conditions.join(" AND "));

        let direction = self.direction(index.is_some(), scan.reverse);
        let free: Vec<String> = order[scan.prefix.len()..].iter().map(|name| format!("{name}{direction}")).collect();
        if !free.is_empty() {
            sql += &format!(" ORDER BY {}", free.join(", "));
        }
        if self == Self::Postgres {
            let [lower, upper] = scan.bounds();
            sql += &format!(" LIMIT {}", self.parameter(2 + scan.prefix.len() + lower.len() + upper.len()));
        }
        sql
    }

    /// The types of the parameters of PostgreSQL's [`Dialect::select`].
    pub fn parameter_types(scan: &Scan) -> Vec<ColumnType> {
        let order = Vec::from_iter(scan.table.ordering(scan.index).map(|column| scan.table.columns[column].ty));
        let ((fixed, free), [lower, upper]) = (order.split_at(scan.prefix.len()), scan.bounds());
        [&[ColumnType::Int], fixed, &free[..lower.len()], &free[..upper.len()], &[ColumnType::Int]].concat()
    }

    /// PostgreSQL's `FROM` list for many scans of this one's shape. Each parameter is an array, with one value for each
    /// scan. It yields their rows as `found`, in order, each with the number of its scan as `asked.place`.
    pub fn select_each(scan: &Scan) -> String {
        let (dialect, types) = (Self::Postgres, Self::parameter_types(scan));
        let arrays =
            Vec::from_iter(types.iter().zip(1..).map(|(ty, at)| format!("${at}::{}[]", dialect.type_name(*ty))));
        let names = Vec::from_iter((1..=types.len()).map(|at| format!("p{at}")));
        let select = dialect.select(scan).replace('$', "asked.p");
        format!(
            "unnest({}) WITH ORDINALITY AS asked ({}, place), LATERAL ({select}) AS found",
            arrays.join(", "),
            names.join(", ")
        )
    }

    fn conditions(self, scan: &Scan, order: &[String]) -> Vec<String> {
        let mut used = 0;
        let mut parameter = || {
            used += 1;
            self.parameter(used)
        };
        let (fixed, free) = order.split_at(scan.prefix.len());
        let mut conditions = vec![format!("{TENANT} = {}", parameter())];
        conditions.extend(fixed.iter().map(|name| format!("{name} = {}", parameter())));
        // A rowid has no collation, and without one SQLite would seek by only the columns before it.
        let collation = if self == Self::Sqlite { " COLLATE BINARY" } else { "" };
        for (bound, side) in [(&scan.lower, ">"), (&scan.upper, "<")] {
            let (length, or_equal) = match bound {
                Bound::Included(values) if !values.is_empty() => (values.len(), "="),
                Bound::Excluded(values) if !values.is_empty() => (values.len(), ""),
                // Empty tuples are all equal.
                Bound::Excluded(_) => {
                    conditions.push("1 = 0".into());
                    continue;
                }
                Bound::Included(_) | Bound::Unbounded => continue,
            };
            let values: Vec<String> = (0..length).map(|_| parameter() + collation).collect();
            conditions.push(format!("({}) {side}{or_equal} ({})", free[..length].join(", "), values.join(", ")));
        }
        conditions
    }
}
