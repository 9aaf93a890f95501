//! When a tree or version goes, as things stand.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{
    Cx, Id, Result, Time,
    jobs::removal::retention_ends,
    memory::removal::goes_at,
    schema::{
        jobs::{TreeRow, TreeState},
        memory::{RecordRow, Tie, VersionRow},
        subjects::SubjectRow,
    },
    store::query::Query,
    transaction::deletable::{Item, Verdict, may_delete},
};

#[derive(Clone, Copy, Serialize)]
pub(super) struct Fate {
    /// When the sweep may delete it, unless it is erased sooner. Absent if nothing ends it, or while it is held.
    pub goes_at: Option<Time>,
    /// The end of a keep-for period that still runs.
    pub kept_until: Option<Time>,
    pub held: bool,
}

/// The subjects whose erasure is unfinished, each with the newest `seq` that it reaches. What is theirs goes as soon as
/// it is free.
pub(super) struct Fates(BTreeMap<Id, i64>);

impl Fates {
    pub fn load(cx: &mut Cx) -> Result<Self> {
        let erased = cx.db.rows(Query::<SubjectRow>::by(SubjectRow::BY_ERASURE, Vec::new()))?;
        Ok(Self(erased.iter().filter_map(|row| Some((row.id, row.erased_at_seq?))).collect()))
    }

    pub fn of_tree(&self, cx: &mut Cx, tree: &TreeRow) -> Result<Fate> {
        let subjects = if self.0.is_empty() { Vec::new() } else { cx.subjects_and_parts(tree)? };
        let erased = subjects.iter().any(|subject| self.0.contains_key(subject)).then_some(cx.now);
        let aged = retention_ends(&cx.policy, tree).filter(|_| tree.state != TreeState::Swept);
        Fate::of(cx, Item::Tree(tree), erased.or(aged))
    }

    pub fn of_version(&self, cx: &mut Cx, record: &RecordRow, version: &VersionRow) -> Result<Fate> {
        let reaches = |&Tie { subject, first }: &Tie| {
            first <= version.number && self.0.get(&subject).is_some_and(|up_to| version.seq <= *up_to)
        };
        let has_erased_source =
            cx.flagged_sources(version.tree, version.sourced_at)?.iter().any(|it| self.0.contains_key(it));
        let ends = (has_erased_source
            || (!self.0.is_empty() && cx.is_withdrawn(record, version)?)
            || record.ties.iter().any(reaches))
        .then_some(cx.now)
        .or_else(|| goes_at(&cx.policy, record, version));
        Fate::of(cx, Item::Version(version, &record.ties), ends)
    }
}

impl Fate {
    fn of(cx: &mut Cx, item: Item, ends: Option<Time>) -> Result<Self> {
        let verdict = may_delete(cx, item)?;
        let kept_until = if let Verdict::Kept(kept) = &verdict { Some(kept.until) } else { None };
        let (held, earliest) = (verdict == Verdict::Held, kept_until.unwrap_or(cx.now));
        Ok(Self { goes_at: ends.filter(|_| !held).map(|ends| ends.max(earliest)), kept_until, held })
    }
}
