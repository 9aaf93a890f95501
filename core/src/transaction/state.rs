//! Reading and changing how the tenant stands, and telling whether the database has gone back.

use super::tenant;
use crate::{
    Cx, Result, key,
    schema::{
        ledger::LineRow,
        tenant_state::{LineMark, TenantState},
        tenants::PolicyVersionRow,
    },
    store::query::Query,
};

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

    /// The newest few of the lines after this one, oldest first.
    pub fn lines_after(&mut self, line: LineMark, most: usize) -> Result<Vec<LineRow>> {
        let newest = self.db.rows(Query::<LineRow>::all().at_least(key![line.seq + 1]).reverse().limit(most))?;
        Ok(newest.into_iter().rev().collect())
    }
}
