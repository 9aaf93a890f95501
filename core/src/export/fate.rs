//! When a tree or version goes, as things stand.

use serde::Serialize;

use crate::{
    Cx, Result, Time,
    jobs::{TreeRow, TreeState, removal::retention_ends},
    memory::{RecordRow, VersionRow, removal::goes_at},
    retention::{Item, Verdict, may_delete},
};

#[derive(Clone, Copy, Serialize)]
pub(super) struct Fate {
    /// When the sweep may delete it, unless it is erased sooner. Absent if nothing ends it, or while it is held.
    pub goes_at: Option<Time>,
    /// The end of a keep-for period that still runs.
    pub kept_until: Option<Time>,
    pub held: bool,
}

impl Fate {
    pub fn of_tree(cx: &mut Cx, tree: &TreeRow) -> Result<Self> {
        let ends = retention_ends(&cx.policy, tree).filter(|_| tree.state != TreeState::Swept);
        Self::of(cx, Item::Tree(tree), ends)
    }

    pub fn of_version(cx: &mut Cx, record: &RecordRow, version: &VersionRow) -> Result<Self> {
        let ends = goes_at(&cx.policy, record, version);
        Self::of(cx, Item::Version(version, &record.ties), ends)
    }

    fn of(cx: &mut Cx, item: Item, ends: Option<Time>) -> Result<Self> {
        let verdict = may_delete(cx, item)?;
        let kept_until = if let Verdict::Kept(kept) = &verdict { Some(kept.until) } else { None };
        let (held, earliest) = (verdict == Verdict::Held, kept_until.unwrap_or(cx.now));
        Ok(Self { goes_at: ends.filter(|_| !held).map(|ends| ends.max(earliest)), kept_until, held })
    }
}
