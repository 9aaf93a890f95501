//! Which time is trusted.

use super::db::Db;
use crate::{
    Period, Result, Time, key,
    schema::{retention::SweepRow, tenants::TenantRow},
    store::query::Query,
};

impl SweepRow {
    /// Before the first sweep, the time that is trusted is the store's creation.
    pub fn load(db: &mut Db, now: Time) -> Result<Self> {
        if let Some(row) = db.get(key![0_i64])? {
            return Ok(row);
        }
        let trusted_at = db.first(Query::<TenantRow>::all())?.map_or(now, |first| first.created_at);
        Ok(Self { id: 0, trusted_at, leased_to: None, leased_until: None })
    }

    /// A system clock that has jumped would end every period at once.
    pub fn doubts(&self, system_time: Time) -> bool {
        system_time > self.trusted_at + Period::of_days(366)
    }
}
