//! Keeping within a transaction's budget of rows: walking through rows until it is spent, and leaving the rest.
//!
//! A function that does such work says whether it is done. It does at least one piece, however little budget is left.

use crate::{
    Cx, Id, Result,
    schema::backlog::TaskRow,
    store::{
        Stored, Value,
        query::{Bookmark, Query},
    },
};

/// Work that goes on in further transactions before the call returns. Each is also stored as due, so that a sweep
/// finishes it if the process dies.
#[derive(Clone)]
pub enum FollowUp {
    /// By its key.
    Task(Vec<Value>),
    /// Of a conversation or a resource.
    Deletion(Id),
    Erasure(Id),
}

impl Cx<'_> {
    /// Visits a query's rows past the bookmark. A visit says whether it is done with its row, which otherwise comes first
    /// again in the next batch.
    pub(crate) fn each_row<T: Stored>(
        &mut self,
        query: Query<T>,
        bookmark: &mut Bookmark,
        mut visit: impl FnMut(&mut Self, T) -> Result<bool>,
    ) -> Result<bool> {
        self.each_row_of_type(query, bookmark, &mut visit)
    }

    /// Compiled once for each table, and not for each caller.
    fn each_row_of_type<T: Stored>(
        &mut self,
        query: Query<T>,
        bookmark: &mut Bookmark,
        visit: &mut dyn FnMut(&mut Self, T) -> Result<bool>,
    ) -> Result<bool> {
        loop {
            let size = self.db.page_size(T::table());
            let rows = self.db.rows(query.clone().after(bookmark.0.clone()).limit(size))?;
            let count = rows.len();
            for (visited, row) in (1..).zip(rows) {
                let past_it = query.bookmark_at(&row);
                if !visit(self, row)? {
                    return Ok(false);
                }
                *bookmark = past_it;
                if self.db.is_spent() && (visited < count || count == size) {
                    return Ok(false);
                }
            }
            if count < size {
                return Ok(true);
            }
        }
    }

    /// The same a page at a time, for a visit that fetches what it needs for all of its rows at once.
    pub(crate) fn each_page<T: Stored>(
        &mut self,
        query: Query<T>,
        bookmark: &mut Bookmark,
        mut visit: impl FnMut(&mut Self, Vec<T>) -> Result<()>,
    ) -> Result<bool> {
        loop {
            let size = self.db.page_size(T::table());
            let rows = self.db.rows(query.clone().after(bookmark.0.clone()).limit(size))?;
            let Some(last) = rows.last() else { return Ok(true) };
            let is_last = rows.len() < size;
            *bookmark = query.bookmark_at(last);
            visit(self, rows)?;
            if is_last || self.db.is_spent() {
                return Ok(is_last);
            }
        }
    }

    /// Begins a task, and leaves what does not fit to follow this transaction.
    pub(crate) fn begin_task(
        &mut self,
        mut task: TaskRow,
        work: impl FnOnce(&mut Self, &mut Bookmark) -> Result<bool>,
    ) -> Result<()> {
        if !work(self, &mut task.bookmark.0)? {
            self.leave_task(&task);
        }
        Ok(())
    }

    /// Has a task follow this transaction.
    pub(crate) fn leave_task(&mut self, task: &TaskRow) {
        self.db.put(task);
        self.follow_ups.push(FollowUp::Task(task.key()));
    }

    /// Goes on with a stored task for one batch.
    pub(crate) fn resume_task(
        &mut self,
        mut task: TaskRow,
        work: impl FnOnce(&mut Self, &mut Bookmark) -> Result<bool>,
    ) -> Result<bool> {
        let is_done = work(self, &mut task.bookmark.0)?;
        if is_done {
            self.db.discard::<TaskRow>(task.key());
        } else {
            self.db.put(&task);
        }
        Ok(is_done)
    }
}
