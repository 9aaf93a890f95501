//! Reading and changing how the tenant stands, and telling whether the database has gone back.

use super::tenant;
use crate::{
    Cx, Result, key,
    schema::{
        audit::AuditRow,
        tenant_state::{LineMark, TenantState},
        tenants::PolicyVersionRow,
    },
    store::query::Query,
};

/// One entry of the audit log, which a database that lacks it cannot have by chance.
#[derive(Clone, PartialEq)]
pub struct EntryMark(i64, Vec<u8>);

impl LineMark {
    /// All that can be told without reading the lines, as a gate must.
    pub fn may_follow(self, earlier: Self) -> bool {
        self.seq > earlier.seq || self == earlier
    }
}

impl Cx<'_> {
    /// `None` once the tenant is purged.
    pub fn state(&mut self) -> Result<Option<TenantState>> {
        if self.state.is_none() {
            self.state = tenant::state_of(&mut self.db)?;
        }
        Ok(self.state)
    }

    pub(crate) fn change_state(&mut self, change: impl FnOnce(&mut TenantState)) -> Result<()> {
        if let Some(mut state) = self.state()? {
            change(&mut state);
            if self.state.replace(state) != Some(state) {
                self.db.put(&PolicyVersionRow { id: 0, state });
            }
        }
        Ok(())
    }

    pub fn newest_line(&mut self) -> Result<LineMark> {
        Ok(self.state()?.map(|state| state.newest_line).unwrap_or_default())
    }

    pub fn has_line(&mut self, line: LineMark) -> Result<bool> {
        Ok(line.seq == 0 || self.newest_line()? == line || self.seq_of_line(line.id)?.is_some())
    }

    pub fn newest_entry(&mut self) -> Result<EntryMark> {
        self.head().map(|head| EntryMark(head.seq, head.hash.clone()))
    }

    /// One that has been pruned since counts too.
    pub fn has_entry(&mut self, EntryMark(seq, hash): &EntryMark) -> Result<bool> {
        let nearest = self.db.first(Query::<AuditRow>::all().at_least(key![seq]))?;
        Ok(nearest.is_some_and(|entry| entry.seq > *seq || entry.hash == *hash))
    }
}
