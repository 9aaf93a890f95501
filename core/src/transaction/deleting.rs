//! The only ways in which a row is deleted.

use super::{db::Db, deletable::Permit};
use crate::{
    Result,
    schema::register::Bookkeeping,
    store::{Action, Scan, Stored, Strategy, Table, Value, query::scan_of},
};

impl Db<'_> {
    pub fn delete<T: Stored>(&mut self, permit: &Permit, row: &T) {
        self.delete_key(permit, T::table(), row.key());
    }

    pub fn delete_key(&mut self, _: &Permit, table: &'static Table, key: Vec<Value>) {
        self.touch(table, 1);
        self.write(table, Action::Delete { key });
    }

    /// Deletes the rows that a scan finds until the budget is spent, and says whether all have gone.
    pub fn delete_some(&mut self, permit: &Permit, mut scan: Scan) -> Result<bool> {
        loop {
            scan.limit = self.page_size(scan.table);
            let rows = self.fetch(vec![scan.clone()])?.pop().unwrap_or_default();
            rows.iter().for_each(|row| self.delete_key(permit, scan.table, scan.table.key_of(row)));
            match rows.last() {
                Some(last) if rows.len() == scan.limit && !scan.position_of(last).is_empty() => scan.skip_past(last),
                _ => return Ok(true),
            }
            if self.is_spent() {
                return Ok(false);
            }
        }
    }

    pub fn delete_under(&mut self, permit: &Permit, table: &'static Table, prefix: Vec<Value>) -> Result<bool> {
        self.delete_some(permit, scan_of(self.tenant(), table, prefix))
    }

    pub fn discard<T: Bookkeeping>(&mut self, key: Vec<Value>) {
        if T::table().erasure == Strategy::Delete {
            self.touch(T::table(), 1);
        }
        self.write(T::table(), Action::Delete { key });
    }
}
