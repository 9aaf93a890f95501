//! Noting a tree's sources as it reads, and flagging one of them everywhere when that starts to matter.

use std::collections::{BTreeMap, BTreeSet};

use super::unused;
use crate::{
    Cx, Id, Result, Time, key,
    schema::{
        backlog::{TaskKind, TaskRow},
        jobs::TreeRow,
        memory::{VersionId, VersionRow},
        ownership::MessageRow,
        sources::{FlaggedSourceRow, SourceKeyRow, SourceRow},
        subjects::SubjectRow,
    },
    store::{
        Stored,
        query::{Bookmark, Query},
    },
    transaction::{
        deletable::{Item, permit_for},
        flags::{Flags, first_of_all},
        subjects::blocks_in,
    },
};

/// What a read adds to its tree's sources.
#[derive(Default)]
pub(crate) struct Sources {
    /// Each with the purposes of the records that were read.
    pub subjects: BTreeMap<Id, BTreeSet<String>>,
    /// Other trees whose derived data it returned, each with the latest position of that.
    trees: BTreeMap<Id, i64>,
}

impl Sources {
    pub fn pass_on(&mut self, tree: Option<Id>, sourced_at: Option<i64>) {
        if let Some((tree, position)) = tree.zip(sourced_at) {
            self.trees.entry(tree).and_modify(|known| *known = position.max(*known)).or_insert(position);
        }
    }

    /// Call this just before the read's audit entry, whose `seq` is the new position.
    pub fn add_to(mut self, cx: &mut Cx, tree: &mut TreeRow) -> Result<()> {
        self.trees.remove(&tree.id);
        let direct = self.subjects.keys().map(|&subject| (subject, 0));
        let wanted: Vec<(Id, i64)> = direct.chain(self.trees).collect();
        let known = |&(source, up_to): &(Id, i64)| {
            Query::<SourceRow>::under(key![source, tree.id]).at_least(key![up_to]).limit(1)
        };
        let (known, since, mut new) = (cx.db.each_of(wanted.iter().map(known))?, cx.next_seq()?, Vec::new());
        for ((source, up_to), known) in wanted.into_iter().zip(known) {
            let mut row =
                known.first().cloned().unwrap_or(SourceRow { source, tree: tree.id, up_to, since, purposes: None });
            let mut is_new = known.is_empty();
            for purpose in self.subjects.remove(&source).unwrap_or_default() {
                is_new |= *row.purposes.get_or_insert_default().0.entry(purpose).or_insert(since) == since;
            }
            new.extend(is_new.then_some(row));
        }
        if new.is_empty() {
            return Ok(());
        }
        let mut flagged =
            those_to_flag(cx, new.iter().filter(|row| row.up_to == 0 && row.since == since).map(|row| row.source))?;
        for row in new {
            cx.db.put(&row);
            flagged.extend(cx.flagged_sources(Some(row.source), Some(row.up_to).filter(|up_to| *up_to > 0))?);
        }
        // A flag that is there already is from an earlier position.
        for known in cx.db.get_many::<FlaggedSourceRow>(flagged.iter().map(|subject| key![tree.id, subject]))? {
            flagged.remove(&known.subject);
        }
        for subject in flagged {
            cx.db.put(&FlaggedSourceRow { tree: tree.id, subject, since });
            cx.flags = Flags::default();
        }
        let id = cx.create_key()?;
        cx.db.put(&SourceKeyRow { id, tree: tree.id, sourced_at: since });
        cx.db.update(tree, |tree| tree.sourced_at = Some(since));
        Ok(())
    }
}

/// Those who have objected to some other purpose, or are under a hold.
fn those_to_flag(cx: &mut Cx, subjects: impl Iterator<Item = Id>) -> Result<BTreeSet<Id>> {
    let rows = cx.db.get_many::<SubjectRow>(subjects.map(|id| key![id]))?;
    let restrictions = cx.db.each_of(rows.iter().map(|row| Query::under(key![row.hash])))?;
    let mut flagged = BTreeSet::new();
    for (row, restrictions) in rows.iter().zip(restrictions) {
        flagged.extend((!blocks_in(restrictions).is_empty() || cx.holds_subject(row.id)?).then_some(row.id));
    }
    Ok(flagged)
}

/// Says whether that flags anything new.
fn set_flag(cx: &mut Cx, flag: FlaggedSourceRow) -> Result<bool> {
    let is_new = cx.db.get::<FlaggedSourceRow>(flag.key())?.is_none_or(|known| known.since > flag.since);
    if is_new {
        cx.db.put(&flag);
        cx.flags = Flags::default();
    }
    Ok(is_new)
}

fn flag_further_from(subject: Id, source: Id) -> TaskRow {
    TaskRow { tree: source, ..TaskRow::new(TaskKind::FlagFurther, subject, Time::NEVER) }
}

/// For subjects who have just been restricted, held or erased, or have objected.
pub(crate) fn flag<'r>(cx: &mut Cx, subjects: impl IntoIterator<Item = &'r SubjectRow>) -> Result<()> {
    for subject in subjects {
        if cx.db.first(Query::<SourceRow>::under(key![subject.whole()]))?.is_some() {
            cx.db.put(&flag_further_from(subject.id, subject.id));
            cx.flags = Flags::default();
            cx.begin_task(TaskRow::new(TaskKind::FlagSource, subject.id, first_of_all()), |cx, _| {
                spread(cx, subject.id)
            })?;
        }
    }
    Ok(())
}

/// Follows a subject from tree to tree, and says whether that is done.
pub(crate) fn spread(cx: &mut Cx, subject: Id) -> Result<bool> {
    while let Some(task) = cx.db.first(Query::<TaskRow>::under(key![subject, TaskKind::FlagFurther]))? {
        let part = if task.tree == subject { cx.as_part(subject)? } else { None };
        let source = part.as_ref().map_or(task.tree, SubjectRow::whole);
        let since = cx.db.get::<FlaggedSourceRow>(key![source, subject])?.map_or(0, |flag| flag.since);
        let flag_reader = |cx: &mut Cx, row: SourceRow| {
            if let Some(since) = row.since_for(part.as_ref()).filter(|_| row.passes_on(since))
                && set_flag(cx, FlaggedSourceRow { tree: row.tree, subject, since })?
            {
                cx.db.put(&flag_further_from(subject, row.tree));
            }
            Ok(true)
        };
        if !cx.resume_task(task, |cx, bookmark| cx.each_row(Query::under(key![source]), bookmark, flag_reader))?
            || cx.db.is_spent()
        {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Every tree that one of these subjects is a source of, with the position from which. It reads them all, so it is for
/// a snapshot.
pub(crate) fn trees_made_from(cx: &mut Cx, subjects: &BTreeSet<Id>) -> Result<BTreeMap<Id, i64>> {
    let (mut trees, mut unvisited) = (BTreeMap::new(), Vec::from_iter(subjects.iter().map(|&subject| (subject, 0))));
    while let Some((source, since)) = unvisited.pop() {
        for row in cx.db.rows(Query::<SourceRow>::under(key![source]))? {
            if row.passes_on(since) && trees.get(&row.tree).is_none_or(|known| *known > row.since) {
                trees.insert(row.tree, row.since);
                unvisited.push((row.tree, row.since));
            }
        }
    }
    Ok(trees)
}

/// For a tree that has gone. Its sources stay for as long as its replies do, or another tree has them through it.
/// Says whether that is done.
pub(crate) fn drop_of(cx: &mut Cx, tree: Id) -> Result<bool> {
    let is_needed = |cx: &mut Cx, tree: Id| -> Result<bool> {
        Ok(cx.db.get::<TreeRow>(key![tree])?.is_some()
            || cx.db.first(MessageRow::of_turn(tree))?.is_some()
            || cx.db.first(Query::<SourceRow>::under(key![tree]))?.is_some())
    };
    if is_needed(cx, tree)? {
        return Ok(true);
    }
    let permit = permit_for(cx, Item::Remnant)?;
    let drop_source = |cx: &mut Cx, row: SourceRow| {
        cx.db.delete(&permit, &row);
        if row.up_to == 0 {
            unused::release(cx, BTreeSet::from([row.source]))?;
        } else if !is_needed(cx, row.source)? {
            cx.leave_task(&TaskRow::new(TaskKind::DropSources, row.source, cx.believed));
        }
        Ok(true)
    };
    Ok(cx.db.delete_under(&permit, FlaggedSourceRow::TABLE, key![tree])?
        && cx.each_row(SourceRow::of_tree(tree), &mut Bookmark::default(), drop_source)?)
}

/// The versions that those trees wrote from those positions on.
pub(crate) fn versions_made_from(cx: &mut Cx, trees: &BTreeMap<Id, i64>) -> Result<Vec<VersionId>> {
    let mut derived = Vec::new();
    for (tree, since) in trees {
        cx.each_row(
            Query::<VersionRow>::by(VersionRow::BY_TREE, key![tree]),
            &mut Bookmark::default(),
            |_, version| {
                derived.extend((version.sourced_at >= Some(*since)).then(|| version.id()));
                Ok(true)
            },
        )?;
    }
    Ok(derived)
}
