//! How a tree goes, once `may_delete` allows it.

use crate::{
    Cx, Id, Lifetime, Result, Time, contents, key,
    schema::{
        backlog::{TaskKind, TaskRow},
        events::HostReference,
        jobs::{HostReferenceRow, JobRow, TREE_PARTS, TreeRow, TreeState},
        memory::VersionRow,
        ownership::{DeletionRow, FileRow, FileState},
        policy::Policy,
        sources::SourceKeyRow,
    },
    store::query::{Bookmark, Query},
    subjects::sources,
    transaction::deletable::Permit,
};

pub(crate) fn retention_ends(policy: &Policy, tree: &TreeRow) -> Option<Time> {
    policy.job_retention.and_then(Lifetime::period).map(|period| tree.started_at + period)
}

/// Deletes a tree's jobs and all that goes with them, and says whether that is done. The host's references are added to
/// `references`, which the caller hands back.
pub(crate) fn delete_jobs(
    cx: &mut Cx,
    permit: &Permit,
    tree: &TreeRow,
    references: &mut Vec<HostReference>,
) -> Result<bool> {
    if tree.state == TreeState::Swept {
        return Ok(true);
    }
    let take_reference = |cx: &mut Cx, row: HostReferenceRow| {
        references.extend(cx.open::<_, HostReference>(&row, &row.reference)?);
        cx.db.delete(permit, &row);
        Ok(true)
    };
    let delete_file = |cx: &mut Cx, file: FileRow| {
        file.delete_bytes(cx, permit);
        cx.db.delete(permit, &file);
        Ok(true)
    };
    let mut is_done = cx.each_row(Query::under(key![tree.id]), &mut Bookmark::default(), take_reference)?
        && cx.each_row(FileRow::of_tree(tree.id), &mut Bookmark::default(), delete_file)?
        && (tree.sourced_at.is_none() || destroy_source_keys(cx, permit, tree.id, 0)?);
    for table in TREE_PARTS {
        is_done = is_done && cx.db.delete_under(permit, table, key![tree.id])?;
    }
    let jobs = cx.db.scan(Query::<JobRow>::by(JobRow::BY_TREE, key![tree.id]));
    Ok(is_done && cx.db.delete_some(permit, jobs)?)
}

/// Destroys the key and the ties of a tree that has no jobs and no versions.
pub(crate) fn destroy(cx: &mut Cx, permit: &Permit, tree: &TreeRow) -> Result<()> {
    tree.subjects().for_each(|subject| cx.db.delete(permit, &tree.tie_to(subject)));
    cx.db.delete(permit, tree);
    cx.destroy_key(permit, tree.id)?;
    if tree.sourced_at.is_none() {
        return Ok(());
    }
    cx.begin_task(TaskRow::new(TaskKind::DropSources, tree.id, cx.believed), |cx, _| sources::drop_of(cx, tree.id))
}

/// Destroys the keys of what a tree sealed for the host from a position on, and says whether that is done.
pub(crate) fn destroy_source_keys(cx: &mut Cx, permit: &Permit, tree: Id, since: i64) -> Result<bool> {
    let keys = Query::<SourceKeyRow>::by(SourceKeyRow::BY_TREE, key![tree]).at_least(key![since]);
    cx.each_row(keys, &mut Bookmark::default(), |cx, key| {
        cx.db.delete(permit, &key);
        cx.destroy_key(permit, key.id).map(|()| true)
    })
}

/// Destroys a swept tree once no version is sealed under its key. The permit is that of the last thing to go.
pub(crate) fn release(cx: &mut Cx, permit: &Permit, tree: Id) -> Result<()> {
    if let Some(tree) = cx.db.get::<TreeRow>(key![tree])?.filter(|tree| tree.state == TreeState::Swept)
        && cx.db.first(Query::<VersionRow>::by(VersionRow::BY_TREE, key![tree.id]))?.is_none()
    {
        destroy(cx, permit, &tree)?;
    }
    Ok(())
}

impl FileRow {
    pub(crate) fn delete_bytes(&self, cx: &mut Cx, permit: &Permit) {
        if self.state != FileState::Deleted {
            contents::delete(cx, permit, self.id);
            cx.db.discard::<DeletionRow>(key![self.id]);
        }
    }
}
