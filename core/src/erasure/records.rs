//! What an erasure does to one record.
//!
//! It reaches the subject's first version and every later one, because text gets copied forward. Say that a job about
//! nobody wrote version 1, a job about Ann version 2, and a job about Bob version 3. Erasing Ann empties 2 and 3, and
//! leaves 1. Had her jobs written all three, the record would go whole.

use std::collections::BTreeMap;

use super::pass::Run;
use crate::{
    Cx, Id, Result, jobs, key,
    memory::{references, removal},
    schema::{
        erasure::RecordPass,
        memory::{RecordRow, RecordTieRow, Tie, VersionRow, WorkTie},
    },
    store::query::{Bookmark, Query},
    transaction::deletable::{Item, Verdict, may_delete},
};

impl Run {
    pub(super) fn erase_records(&mut self, cx: &mut Cx, subject: Id, bookmark: &mut Bookmark) -> Result<bool> {
        loop {
            let (ties, size) = (Query::<RecordTieRow>::under(key![subject]), cx.db.page_size(VersionRow::TABLE));
            let ties = cx.db.rows(ties.after(bookmark.0.clone()).limit(size))?;
            // Erasing one record changes no other, so a page of them is fetched at once, with each sole version.
            let records = cx.db.get_many::<RecordRow>(ties.iter().map(|tie| key![tie.record]))?;
            let sole = records.iter().filter_map(|record| record.in_force.filter(|_| record.last_number == 1));
            let sole = cx.db.get_many::<VersionRow>(sole.map(|seq| key![seq]))?;
            let mut sole: BTreeMap<Id, VersionRow> =
                sole.into_iter().map(|version| (version.record, version)).collect();
            for record in records {
                let (id, sole) = (record.id, sole.remove(&record.id));
                self.turn_to(id);
                if !self.within(|run, within| run.erase_record(cx, record, sole, within))? {
                    return Ok(false);
                }
                *bookmark = Bookmark(Some(key![id]));
            }
            *bookmark = Bookmark(ties.last().map(|tie| key![tie.record]));
            if ties.len() < size || cx.db.is_spent() {
                return Ok(ties.len() < size);
            }
        }
    }

    fn is_theirs(&self, cx: &mut Cx, version: &VersionRow) -> Result<bool> {
        let tree = version.tree.map(|tree| cx.settled_tree(tree)).transpose()?.flatten();
        Ok(tree.is_some_and(|tree| self.reaches(&tree)))
    }

    /// Whether jobs outside the subject's trees wrote it too. Absent if the budget was spent before that was known.
    fn is_shared(&self, cx: &mut Cx, record: &RecordRow, bookmark: &mut Bookmark) -> Result<Option<bool>> {
        let mut is_shared = false;
        let has_seen_all = cx.each_row(record.versions(), bookmark, |cx, version| {
            is_shared = !self.is_theirs(cx, &version)?;
            Ok(!is_shared)
        })?;
        Ok((is_shared || has_seen_all).then(|| {
            *bookmark = Bookmark::default();
            is_shared
        }))
    }

    fn erase_record(
        &mut self,
        cx: &mut Cx,
        mut stored: RecordRow,
        sole: Option<VersionRow>,
        bookmark: &mut Bookmark,
    ) -> Result<bool> {
        let (mut record, mut state) = (stored.clone(), std::mem::take(&mut self.pass.record));
        let (ties, other_ties): (Vec<Tie>, _) =
            record.ties.iter().partition(|tie| self.subjects.contains(&tie.subject));
        let firsts = self.rows.iter().map(|row| cx.first_reached(row, &record)).collect::<Result<Vec<_>>>()?;
        let Some(first) = firsts.into_iter().flatten().chain(state.first).min() else { return Ok(true) };
        state.first = Some(first);
        // Even one that is kept leaves the recall indexes.
        cx.db.note_changed(&record);
        let is_sole = sole.is_some();
        let is_done = match sole {
            Some(version) => {
                state.is_shared = Some(!self.is_theirs(cx, &version)?);
                self.erase_version(cx, &mut record, version, first, &mut state)?
            }
            None => {
                if state.is_shared.is_none() {
                    state.is_shared = self.is_shared(cx, &record, bookmark)?;
                }
                state.is_shared.is_some()
                    && cx.each_row(record.versions(), bookmark, |cx, version| {
                        self.erase_version(cx, &mut record, version, first, &mut state)
                    })?
            }
        };
        if !is_done {
            self.pass.record = state;
        } else if !state.waits
            && let Some(permit) = may_delete(cx, Item::Remnant)?.permit()
        {
            // Between two batches, a version may have been added or emptied.
            if state.is_shared == Some(false)
                && !state.has_readable
                && (is_sole || cx.db.first(record.versions())?.is_none())
            {
                removal::delete_record(cx, &permit, &mut record)?;
                return Ok(true);
            }
            // After one purpose's erasure, what is left of the record may still be about the person.
            if !state.has_readable || self.rows.iter().all(|row| row.part_of.is_none()) {
                for Tie { subject, first } in ties {
                    cx.db.delete(&permit, &RecordTieRow { subject, record: record.id, first });
                }
                record.ties = other_ties;
                record.drop_loose_work_ties();
            } else {
                self.drop_spent_work_ties(cx, &mut record)?;
            }
            // A key may itself be personal, and only the emptied versions had this one.
            if !state.has_readable {
                (record.namespace, record.key_hash) = (None, None);
            }
        }
        cx.db.update(&mut stored, |stored| *stored = record);
        Ok(is_done)
    }

    /// Otherwise erasing the same purpose again would take what another has added since. A version that is newer than
    /// this erasure may be the purpose's own, or copied from such a one, so the tie then stays.
    fn drop_spent_work_ties(&self, cx: &mut Cx, record: &mut RecordRow) -> Result<()> {
        if record.work_ties.is_some()
            && cx.db.first(record.versions().reverse())?.is_none_or(|last| last.seq <= self.erased_at_seq)
            && let Some(ties) = &mut record.work_ties
        {
            let is_erased = |tie: &WorkTie| {
                self.rows.iter().any(|row| row.whole() == tie.subject && row.purpose.as_ref() == Some(&tie.purpose))
            };
            ties.0.retain(|tie| !is_erased(tie));
        }
        Ok(())
    }

    fn erase_version(
        &mut self,
        cx: &mut Cx,
        record: &mut RecordRow,
        mut version: VersionRow,
        first: u32,
        state: &mut RecordPass,
    ) -> Result<bool> {
        if version.body.is_some() && version.number >= first && version.seq <= self.erased_at_seq {
            // The subject's own trees are dealt with when their turn comes.
            let others_tree = if self.is_theirs(cx, &version)? { None } else { version.tree };
            match may_delete(cx, Item::Version(&version, &record.ties))? {
                Verdict::Free(permit) => {
                    references::release(cx, &permit, record)?;
                    match state.is_shared == Some(true) {
                        true => removal::empty(cx, &permit, record, &mut version),
                        false => removal::delete(cx, &permit, record, &version),
                    }
                    if let Some(tree) = others_tree {
                        self.tally.removed_not_shredded += 1;
                        jobs::removal::release(cx, &permit, tree)?;
                    }
                    return Ok(true);
                }
                verdict => {
                    let is_uncounted = others_tree.is_some_and(|tree| self.pass.counted_trees.insert(tree));
                    self.pass.wait(&verdict, version.agent.as_deref(), is_uncounted.into());
                    state.waits = true;
                }
            }
        } else {
            // The subject's restriction may have spared it, through a tie that is going.
            let due = removal::goes_at(&cx.policy, record, &version);
            cx.db.update(&mut version, |version| version.due = due);
        }
        state.has_readable |= version.body.is_some();
        Ok(true)
    }
}
