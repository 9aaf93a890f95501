//! How a tree goes, once `may_delete` allows it.

use super::sealed;
use crate::{
    Cx, Id, Lifetime, Result, Time, contents, key,
    schema::{
        events::HostReference,
        jobs::{JobRow, TREE_PARTS, TreeRow, TreeState, TreeTieRow},
        memory::VersionRow,
        ownership::{DeletionRow, FileRow, FileState},
        policy::Policy,
    },
    store::query::Query,
};

pub(crate) fn retention_ends(policy: &Policy, tree: &TreeRow) -> Option<Time> {
    policy.job_retention.and_then(Lifetime::period).map(|period| tree.started_at + period)
}

/// Deletes a tree's jobs and all that goes with them. Gives the host's references, which the caller hands back.
pub(crate) fn delete_jobs(cx: &mut Cx, tree: &TreeRow) -> Result<Vec<HostReference>> {
    if tree.state == TreeState::Swept {
        return Ok(Vec::new());
    }
    let references = sealed::references(cx, tree.id)?;
    for table in TREE_PARTS {
        cx.db.delete_under(table, key![tree.id])?;
    }
    delete_files(cx, tree.id)?;
    let jobs = cx.db.scan(Query::<JobRow>::by(JobRow::BY_TREE, key![tree.id]));
    cx.db.delete_all(jobs)?;
    Ok(references)
}

/// Destroys the key and the ties of a tree that has no jobs and no versions.
pub(crate) fn destroy(cx: &mut Cx, tree: &TreeRow) -> Result<()> {
    tree.subjects().for_each(|subject| cx.db.delete(&TreeTieRow { subject, tree: tree.id }));
    cx.db.delete(tree);
    cx.destroy_key(tree.id)
}

/// Destroys a swept tree once no version is sealed under its key.
pub(crate) fn release(cx: &mut Cx, tree: Id) -> Result<()> {
    if let Some(tree) = cx.db.get::<TreeRow>(key![tree])?.filter(|tree| tree.state == TreeState::Swept)
        && cx.db.first(Query::<VersionRow>::by(VersionRow::BY_TREE, key![tree.id]))?.is_none()
    {
        destroy(cx, &tree)?;
    }
    Ok(())
}

impl FileRow {
    pub(crate) fn delete_bytes(&self, cx: &mut Cx) {
        if self.state != FileState::Deleted {
            contents::delete(cx, self.id);
            cx.db.delete_key(DeletionRow::TABLE, key![self.id]);
        }
    }
}

/// For a tree whose jobs are going.
fn delete_files(cx: &mut Cx, tree: Id) -> Result<()> {
    for file in cx.db.rows(FileRow::of_tree(tree))? {
        file.delete_bytes(cx);
        cx.db.delete(&file);
    }
    Ok(())
}
