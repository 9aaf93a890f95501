//! Which time is trusted. A system clock that has jumped would end every period at once.

use super::db::Db;
use crate::{
    Cx, Period, Result, Time, key,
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

    pub fn doubts(&self, system_time: Time) -> bool {
        is_a_jump(self.trusted_at, system_time)
    }
}

/// Set once one of the tenant's admins has confirmed the clock. Until then the store's last sweep counts.
const TRUSTED: &str = "clock.trusted";

impl Cx<'_> {
    pub fn trusted_time(&mut self) -> Result<Time> {
        let own = self.cursor(TRUSTED)?.map(Time::from_unix_micros);
        Ok(SweepRow::load(&mut self.db, self.now)?.trusted_at.max(own.unwrap_or_default()))
    }

    pub fn trust_clock(&mut self) {
        self.set_cursor(TRUSTED, self.now.unix_micros());
    }

    /// The time by which periods end. It is now, unless the system's clock is over a year past the trusted time.
    pub fn believed_time(&mut self) -> Result<Time> {
        if !self.on_system_clock {
            return Ok(self.now);
        }
        let trusted = self.trusted_time()?;
        Ok(if is_a_jump(trusted, self.now) { trusted } else { self.now })
    }

    pub fn doubts_clock(&mut self) -> Result<bool> {
        Ok(self.believed_time()? < self.now)
    }
}

fn is_a_jump(from: Time, to: Time) -> bool {
    to > from + Period::of_days(366)
}
