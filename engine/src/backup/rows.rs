//! Every row of a store, a page at a time.

use std::ops::Bound;

use keepfor_core::{
    Result,
    schema::{register::TABLES, tenants::TenantRow},
    store::{
        Row, STORE_SCOPE, Scan, Scope, Table, TenantNumber,
        query::{Query, scan_of},
    },
    transaction::db::Db,
};

/// Visits table after table, purged tenants included, and says how many rows there were.
pub(crate) fn each_page(
    db: &mut Db,
    mut visit: impl FnMut(&'static Table, TenantNumber, Vec<Row>) -> Result<()>,
) -> Result<u64> {
    let tenants: Vec<TenantNumber> = db.rows(Query::<TenantRow>::all())?.iter().map(|row| row.number).collect();
    let mut count = 0;
    for &table in TABLES {
        let (owners, size) =
            (if table.scope == Scope::Store { &[STORE_SCOPE][..] } else { &tenants }, table.rows_per_page());
        // Most tables of most tenants are empty or small, so many tenants share their first round trip.
        for group in owners.chunks(size) {
            let scan = |tenant, limit| Scan { limit, ..scan_of(tenant, table, Vec::new()) };
            let first_limit = size / group.len();
            let firsts = db.fetch(group.iter().map(|&tenant| scan(tenant, first_limit)).collect())?;
            for (&tenant, mut page) in group.iter().zip(firsts) {
                let mut limit = first_limit;
                while let Some(last) = page.last().map(|row| table.key_of(row)) {
                    let is_full = page.len() == limit;
                    count += page.len() as u64;
                    visit(table, tenant, std::mem::take(&mut page))?;
                    if is_full {
                        limit = size;
                        let rest = Scan { lower: Bound::Excluded(last), ..scan(tenant, limit) };
                        page = db.fetch(vec![rest])?.pop().unwrap_or_default();
                    }
                }
            }
        }
    }
    Ok(count)
}
