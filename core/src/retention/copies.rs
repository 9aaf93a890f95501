//! Held copies: the history of a tree that must be kept for longer than the host's workflow engine keeps it.

use crate::{
    Bytes, Cx, Error, Id, Result, Time, answer,
    jobs::{self, digests::DigestView, sealed},
    key, limits, request,
    schema::jobs::{CopyRow, TreeRow, TreeState},
    store::query::Query,
    transaction::audit::NewEntry,
};

request! {
    /// Closed trees that need a held copy and have none.
    NeededCopies {}
    optional {
        /// The `next` of the page before.
        after: Id,
    }
}

request! {
    /// Keeps a closed tree's history under its key until its keep-for period ends. A copy is never replaced.
    StoreCopy {
        /// The id of the tree's root job.
        job_id: Id,
        /// As the host's workflow engine exports it, up to 64 MiB.
        history: Bytes,
    }
}

request! {
    /// The history that was stored for a tree. The read is audited, and refused for a restricted or erased subject.
    ReadCopy {
        /// The id of the tree's root job.
        job_id: Id,
    }
}

answer! {
    /// A closed tree that must be kept for longer than the host's workflow engine keeps it.
    NeededCopy {
        /// The id of the tree's root job.
        job: Id,
        /// The root job's agent, whose period applies.
        agent: String,
        /// When that keep-for period ends.
        until: Time,
    }
}

answer! {
    /// Some of the trees that need a held copy.
    NeededCopyPage {
        /// May be empty although more pages follow.
        items: Vec<NeededCopy>,
        /// Absent on the last page.
        next: Option<Id>,
    }
}

const PAGE: usize = 1000;

/// Until when a tree's copy is kept, if its period outlasts what the engine keeps.
fn needed_until(cx: &Cx, tree: &TreeRow) -> Option<Time> {
    let limit = cx
        .policy
        .engine_limit
        .filter(|it| it.days() < cx.policy.payload_limit.days())
        .unwrap_or(cx.policy.payload_limit);
    let is_needed = |until: &Time| *until > tree.started_at + limit && cx.believed < *until;
    let until = cx.policy.kept_until(tree.root_agent(), tree.started_at).filter(is_needed);
    // A source's erasure has already destroyed part of its history, which a copy would bring back.
    until.filter(|_| matches!(tree.state, TreeState::Closed | TreeState::Cancelled) && tree.shredded.is_none())
}

pub(crate) fn needed(cx: &mut Cx, request: NeededCopies) -> Result<NeededCopyPage> {
    let trees = cx.db.rows(Query::<TreeRow>::all().after(request.after.map(|id| key![id])).limit(PAGE))?;
    let mut items = Vec::new();
    for tree in trees.iter().filter(|tree| !tree.has_copy) {
        items.extend(needed_until(cx, tree).map(|until| NeededCopy {
            job: tree.id,
            agent: tree.root_agent().to_owned(),
            until,
        }));
    }
    Ok(NeededCopyPage { items, next: trees.get(PAGE - 1).map(|tree| tree.id) })
}

pub(crate) fn store(cx: &mut Cx, request: StoreCopy) -> Result<()> {
    limits::size("a held copy", request.history.len(), limits::BLOB)?;
    let mut tree = cx.db.get::<TreeRow>(key![request.job_id])?.ok_or_else(jobs::not_found)?;
    let Some(until) = needed_until(cx, &tree) else {
        return Err(Error::refused(
            "copy_not_needed",
            "only a closed tree whose period outlasts the engine's limit has a copy",
        ));
    };
    if tree.has_copy {
        return Err(Error::conflict("copy_exists", "this tree has its copy, which is never replaced"));
    }
    let blob = cx.seal_at(tree.id, &cx.associated_data(CopyRow::TABLE, key![tree.id]), &request.history)?;
    cx.db.put(&CopyRow { tree: tree.id, blob });
    cx.db.update(&mut tree, |tree| {
        (tree.has_copy, tree.due) = (true, Some(tree.due.map_or(until, |due| due.min(until))))
    });
    cx.audit(NewEntry::new("retention.copy.store").tree(tree.id, tree.root_agent())).map(drop)
}

impl CopyRow {
    pub fn open(&self, cx: &mut Cx) -> Result<Vec<u8>> {
        cx.open_at(&cx.associated_data(Self::TABLE, key![self.tree]), &self.blob)?.ok_or_else(Error::erased)
    }
}

pub(crate) fn read(cx: &mut Cx, request: ReadCopy) -> Result<Bytes> {
    let missing = || Error::not_found("copy_not_found", "this job has no held copy");
    let tree = cx.db.get::<TreeRow>(key![request.job_id])?.ok_or_else(missing)?;
    sealed::check_open(cx, &tree, tree.sourced_at)?;
    if !DigestView::for_caller(cx)?.opens(cx, tree.id)? {
        return Err(Error::denied("a wall closes this job to the acting member, or it is a conversation's turn"));
    }
    let history = cx.db.get::<CopyRow>(key![tree.id])?.ok_or_else(missing)?.open(cx)?;
    cx.audit(NewEntry::new("retention.copy.read").tree(tree.id, tree.root_agent()))?;
    Ok(Bytes(history))
}
