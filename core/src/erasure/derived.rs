//! What an erasure does to a tree that the subject is a source of. All that it stored from then on goes, and the rest stays.

use super::pass::Run;
use crate::{
    Cx, Result, jobs, key,
    memory::{references, removal},
    schema::{
        events::HostReference,
        jobs::{BoardRow, CopyRow, HostReferenceRow, TreeRow, TreeState},
        memory::{RecordRow, VersionRow},
        ownership::{ConversationRow, FileRow, MessageRow},
        sources::FlaggedSourceRow,
    },
    store::{
        Stored,
        query::{Bookmark, Query},
    },
    transaction::deletable::{Item, Permit, Verdict, may_delete},
};

type Part = fn(&mut Run, &mut Cx, &TreeRow, Since, &mut Bookmark) -> Result<bool>;

/// The position from which the subject is a source.
#[derive(Clone, Copy)]
struct Since(i64);

impl Since {
    fn reaches(self, sourced_at: Option<i64>) -> bool {
        sourced_at >= Some(self.0)
    }
}

const PARTS: [Part; 6] = [notes, files, replies, host_references, sealed_bytes, versions];

impl Run {
    pub(super) fn erase_derived(&mut self, cx: &mut Cx, flag: &FlaggedSourceRow) -> Result<bool> {
        self.turn_to(flag.tree);
        let first = std::mem::take(&mut self.pass.part);

        let Some(tree) = cx.db.get::<TreeRow>(key![flag.tree])? else {
            // The tree may have gone since the last batch, whose bookmark is then in another table.
            if first != PARTS.len() {
                self.pass.within = Bookmark::default();
            }
            let is_done = self.within(|run, bookmark| run.erase_outliving_replies(cx, flag, bookmark))?;
            self.pass.part = if is_done { 0 } else { PARTS.len() };
            return Ok(is_done);
        };
        // A tree that is also the subject's own has gone whole, or waits whole.
        let Some(mut tree) = Some(tree).filter(|tree| !self.reaches(tree)) else { return self.within(|_, _| Ok(true)) };
        cx.db.update(&mut tree, |tree| tree.lost_source = Some(true));
        for (at, part) in PARTS.iter().enumerate().skip(first) {
            if !self.within(|run, bookmark| part(run, cx, &tree, Since(flag.since), bookmark))? {
                self.pass.part = at;
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Replies stay in their conversation after their tree has gone.
    fn erase_outliving_replies(
        &mut self,
        cx: &mut Cx,
        flag: &FlaggedSourceRow,
        bookmark: &mut Bookmark,
    ) -> Result<bool> {
        cx.each_row(MessageRow::of_turn(flag.tree), bookmark, |cx, reply| {
            if Since(flag.since).reaches(reply.sourced_at)
                && let Some(conversation) = cx.db.get::<ConversationRow>(key![reply.conversation])?
            {
                match may_delete(cx, Item::Conversation(&conversation))? {
                    Verdict::Free(permit) => cx.db.delete(&permit, &reply),
                    verdict => self.pass.wait(&verdict, None, 0),
                }
            }
            Ok(true)
        })
    }

    /// Notes what a tree's derived data waits for, unless it is free.
    fn permit_or_wait(&mut self, verdict: Verdict, tree: &TreeRow) -> Option<Permit> {
        if !verdict.is_free() {
            let is_uncounted = self.pass.counted_trees.insert(tree.id);
            self.pass.wait(&verdict, tree.agents.first().map(String::as_str), is_uncounted.into());
        }
        verdict.permit()
    }

    /// Goes through rows that are kept and held with their tree.
    fn erase_rows<T: Stored>(
        &mut self,
        cx: &mut Cx,
        tree: &TreeRow,
        (rows, bookmark): (Query<T>, &mut Bookmark),
        is_reached: impl Fn(&T) -> bool,
        mut erase: impl FnMut(&mut Self, &mut Cx, &Permit, &T) -> Result<()>,
    ) -> Result<bool> {
        cx.each_row(rows, bookmark, |cx, row| {
            if is_reached(&row)
                && let Some(permit) = self.permit_or_wait(may_delete(cx, Item::Tree(tree))?, tree)
            {
                erase(self, cx, &permit, &row)?;
                cx.db.delete(&permit, &row);
            }
            Ok(true)
        })
    }
}

/// A later version that copied from one of these has read it, and so has the same source.
fn versions(run: &mut Run, cx: &mut Cx, tree: &TreeRow, since: Since, bookmark: &mut Bookmark) -> Result<bool> {
    cx.each_row(Query::<VersionRow>::by(VersionRow::BY_TREE, key![tree.id]), bookmark, |cx, version| {
        if since.reaches(version.sourced_at)
            && let Some(mut stored) =
                cx.db.get::<RecordRow>(key![version.record])?.inspect(|record| cx.db.note_changed(record))
            && let Some(permit) = run.permit_or_wait(may_delete(cx, Item::Version(&version, &stored.ties))?, tree)
        {
            let mut record = stored.clone();
            references::release(cx, &permit, &mut record)?;
            removal::delete(cx, &permit, &mut record, &version);
            run.tally.removed_not_shredded += 1;
            match cx.db.first(record.versions())? {
                Some(_) => cx.db.update(&mut stored, |stored| *stored = record),
                None => removal::delete_record(cx, &permit, &mut record)?,
            }
            jobs::removal::release(cx, &permit, tree.id)?;
        }
        Ok(true)
    })
}

fn notes(run: &mut Run, cx: &mut Cx, tree: &TreeRow, since: Since, bookmark: &mut Bookmark) -> Result<bool> {
    let notes = Query::<BoardRow>::under(key![tree.id]);
    run.erase_rows(cx, tree, (notes, bookmark), |note| since.reaches(note.sourced_at), |_, _, _, _| Ok(()))
}

fn files(run: &mut Run, cx: &mut Cx, tree: &TreeRow, since: Since, bookmark: &mut Bookmark) -> Result<bool> {
    run.erase_rows(
        cx,
        tree,
        (FileRow::of_tree(tree.id), bookmark),
        |file| since.reaches(file.sourced_at),
        |_, cx, permit, file| {
            file.delete_bytes(cx, permit);
            Ok(())
        },
    )
}

fn replies(run: &mut Run, cx: &mut Cx, tree: &TreeRow, since: Since, bookmark: &mut Bookmark) -> Result<bool> {
    run.erase_rows(
        cx,
        tree,
        (MessageRow::of_turn(tree.id), bookmark),
        |reply| since.reaches(reply.sourced_at),
        |_, _, _, _| Ok(()),
    )
}

fn host_references(run: &mut Run, cx: &mut Cx, tree: &TreeRow, since: Since, bookmark: &mut Bookmark) -> Result<bool> {
    let rows = Query::<HostReferenceRow>::under(key![tree.id]);
    run.erase_rows(
        cx,
        tree,
        (rows, bookmark),
        |row| since.reaches(row.sourced_at),
        |run, cx, _, row| {
            cx.open::<_, HostReference>(row, &row.reference).map(|reference| run.references.extend(reference))
        },
    )
}

/// The held copy has the tree's whole history, so it goes too.
fn sealed_bytes(run: &mut Run, cx: &mut Cx, tree: &TreeRow, Since(since): Since, _: &mut Bookmark) -> Result<bool> {
    if tree.state == TreeState::Swept {
        return Ok(true);
    }
    let Some(permit) = run.permit_or_wait(may_delete(cx, Item::Tree(tree))?, tree) else { return Ok(true) };
    if tree.has_copy {
        cx.db.delete_key(&permit, CopyRow::TABLE, key![tree.id]);
    }
    cx.db.update(&mut tree.clone(), |tree| (tree.has_copy, tree.shredded) = (false, Some(true)));
    jobs::removal::destroy_source_keys(cx, &permit, tree.id, since)
}
