//! The log of records that changed or went, which lets an index in any process's memory follow the store.

use std::collections::BTreeSet;

use crate::{
    Cx, Result, key,
    schema::{
        memory::{Changed, RecordChangesRow},
        tenant_state::Format,
    },
    store::query::Query,
};

/// An index that is further behind than this many transactions is built again.
const KEPT: i64 = 8192;

impl Cx<'_> {
    pub(super) fn log_record_changes(&mut self) -> Result<()> {
        let records = Vec::from_iter(std::mem::take(&mut self.db.changed_records));
        if records.is_empty() {
            return Ok(());
        }
        let Some(state) = self.state()?.filter(|state| state.format == Format::CURRENT) else { return Ok(()) };
        let number = state.record_changes + 1;
        self.db.put(&RecordChangesRow { number, records });
        if number > KEPT {
            self.db.discard::<RecordChangesRow>(key![number - KEPT]);
        }
        self.change_state(|state| state.record_changes = number)
    }

    pub(crate) fn newest_record_change(&mut self) -> Result<i64> {
        Ok(self.state()?.map_or(0, |state| state.record_changes))
    }

    /// `None` if the log no longer reaches back that far.
    pub(crate) fn records_changed_after(&mut self, number: i64) -> Result<Option<BTreeSet<Changed>>> {
        let missed = self.newest_record_change()? - number;
        let rows = self.db.rows_of(
            (1..=KEPT).contains(&missed).then(|| Query::<RecordChangesRow>::all().after(Some(key![number]))),
        )?;
        Ok((rows.len() as i64 == missed).then(|| rows.into_iter().flat_map(|row| row.records).collect()))
    }
}
