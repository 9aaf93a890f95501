//! One pass over all that an erasure reaches: its records, then its trees, then what the subject owns, then the
//! subject. What is free goes; what is kept or held waits for a later pass. A pass runs in batches that any process can
//! go on with.

use std::collections::BTreeSet;

use serde_json::json;

use crate::{
    Cx, Id, Lookup, Result, Time,
    audit::index,
    jobs, key,
    keys::key_id_of,
    memory::import,
    ownership::{deletion::Outcome, leaving, turns},
    schema::{
        acts::Act,
        audit::{AuditIndexRow, AuditRow, SetIndexRow},
        backlog::{TaskKind, TaskRow},
        erasure::{DeferralReason, ErasureRow, ErasureStatus, Pass, Stage, Tally, Waiting},
        events::HostReference,
        identifier::SubjectKind,
        jobs::{StepRow, TreeRow, TreeTieRow},
        memory::{GroupRow, RecordRow, VersionRow},
        ownership::{ConversationRow, ResourceRow},
        requests::RequestRow,
        sources::{FlaggedSourceRow, SourceRow},
        subjects::{ConsentRow, RestrictionRow, SubjectRow},
    },
    store::{
        Json, Stored,
        query::{Bookmark, Query},
    },
    subjects::{erased, ties},
    transaction::{
        audit::NewEntry,
        deletable::{Item, Permit, Verdict, may_delete},
        outbox,
    },
};

impl Pass {
    pub(super) fn wait(&mut self, verdict: &Verdict, agent: Option<&str>, jobs: u64) {
        let waiting = match verdict {
            Verdict::Free(_) => return,
            Verdict::Held => {
                Waiting { reason: DeferralReason::LegalHold, agent: agent.map(str::to_owned), latest_start: None, jobs }
            }
            Verdict::Kept(kept) => {
                self.look_again_at(Some(kept.until));
                Waiting {
                    reason: DeferralReason::KeepFor,
                    agent: Some(kept.agent.clone()),
                    latest_start: Some(kept.from),
                    jobs,
                }
            }
        };
        self.add(waiting);
    }

    fn add(&mut self, more: Waiting) {
        match self.deferrals.iter_mut().find(|it| it.reason == more.reason && it.agent == more.agent) {
            Some(known) => {
                (known.jobs, known.latest_start) = (known.jobs + more.jobs, known.latest_start.max(more.latest_start))
            }
            None => self.deferrals.push(more),
        }
    }

    pub(super) fn look_again_at(&mut self, time: Option<Time>) {
        self.look_again_at = self.look_again_at.into_iter().chain(time).min();
    }
}

pub(super) struct Run {
    /// The rows that are erased, and the subjects that they are or are parts of.
    pub rows: Vec<SubjectRow>,
    pub subjects: BTreeSet<Id>,
    /// Versions written after this are new data.
    pub erased_at_seq: i64,
    pub pass: Pass,
    pub tally: Tally,
    pub references: Vec<HostReference>,
}

/// Goes on with the erasure for one batch, and says whether its pass is over.
pub(crate) fn advance(cx: &mut Cx, row: &mut ErasureRow) -> Result<bool> {
    if row.awaits_ledger.is_some() {
        cx.db.update(row, |row| row.due = None);
        return Ok(true);
    }
    // What follows is keepfor's own doing. Naming the admin could also make a new row for one who is being erased.
    let caller = std::mem::take(&mut cx.caller);
    let subjects = cx.db.rows(Query::<SubjectRow>::by(SubjectRow::BY_ERASURE, key![row.id]))?;
    let mut run = Run {
        rows: subjects.clone(),
        subjects: subjects.iter().map(SubjectRow::whole).collect(),
        erased_at_seq: subjects.iter().filter_map(|subject| subject.erased_at_seq).max().unwrap_or(0),
        pass: row.pass.clone().unwrap_or_default().0,
        tally: row.tally.0.clone(),
        references: Vec::new(),
    };
    cx.db.take_touched();
    let mut next = row.clone();
    let is_over = run.go(cx, &subjects)? && run.conclude(cx, &mut next, &subjects)?;
    if !is_over {
        next.pass = Some(Json(run.pass));
    }
    let touched = cx.db.take_touched();
    if !touched.is_empty() {
        next.unscrubbed = Some(cx.new_id()?);
    }
    for (table, rows) in touched {
        *run.tally.rows.entry(table.to_owned()).or_default() += rows;
        // Each step's audit entry has digests under the tree's key.
        if table == StepRow::TABLE.name {
            *run.tally.rows.entry(AuditRow::TABLE.name.to_owned()).or_default() += rows;
        }
    }
    run.references.append(&mut cx.released_references);
    run.references.iter().for_each(|it| run.tally.host.entry(it.table.clone()).or_default().rows += 1);
    outbox::hand_back(cx, Some(row.id), &run.references)?;
    cx.db.update(row, |row| *row = ErasureRow { tally: Json(run.tally), ..next });
    cx.caller = caller;
    Ok(is_over)
}

impl Run {
    /// Goes through every stage before the last, and says whether that is done.
    fn go(&mut self, cx: &mut Cx, subjects: &[SubjectRow]) -> Result<bool> {
        for stage in [
            Stage::Ties,
            Stage::Records,
            Stage::Trees,
            Stage::Derived,
            Stage::Conversations,
            Stage::Resources,
            Stage::Acts,
        ] {
            for subject in subjects {
                if (stage, subject.id) < (self.pass.stage, self.pass.subject) {
                    continue;
                }
                (self.pass.stage, self.pass.subject) = (stage, subject.id);
                let mut bookmark = std::mem::take(&mut self.pass.bookmark);
                if !self.go_through(cx, stage, subject, &mut bookmark)? {
                    self.pass.bookmark = bookmark;
                    return Ok(false);
                }
            }
        }
        self.pass.stage = Stage::Subject;
        Ok(true)
    }

    fn go_through(&mut self, cx: &mut Cx, stage: Stage, subject: &SubjectRow, bookmark: &mut Bookmark) -> Result<bool> {
        let (id, trees) = (subject.whole(), Query::<TreeTieRow>::under(key![subject.whole()]));
        match stage {
            Stage::Ties if subject.part_of.is_some() => {
                let flagging =
                    cx.db.get::<TaskRow>(TaskRow::new(TaskKind::FlagSource, subject.id, cx.believed).key())?;
                Ok(flagging.map_or(Ok(true), |task| ties::resume(cx, task))?
                    && cx.each_row(Query::<TaskRow>::under(key![id]), bookmark, ties::resume)?)
            }
            Stage::Conversations | Stage::Resources | Stage::Acts if subject.part_of.is_some() => Ok(true),
            // An agent is tied to its trees alone, until it is erased.
            Stage::Ties if subject.kind == SubjectKind::Agent => cx.each_row(trees, bookmark, |cx, tie| {
                self.turn_to(tie.tree);
                self.within(|_, within| ties::tie_versions(cx, tie.tree, id, within))
            }),
            Stage::Ties => cx.each_row(Query::<TaskRow>::under(key![id]), bookmark, ties::resume),
            Stage::Records => self.erase_records(cx, id, bookmark),
            Stage::Trees => cx.each_row(trees, bookmark, |cx, tie| self.erase_tree(cx, id, tie.tree)),
            Stage::Derived => {
                let flags = Query::<FlaggedSourceRow>::by(FlaggedSourceRow::BY_SUBJECT, key![subject.id]);
                cx.each_row(flags, bookmark, |cx, flag| self.erase_derived(cx, &flag))
            }
            Stage::Conversations => cx.each_row(ConversationRow::owned_by(id), bookmark, |cx, conversation| {
                leaving::erase_conversation(cx, conversation).map(|outcome| self.is_dealt_with(outcome))
            }),
            Stage::Resources => cx.each_row(ResourceRow::made_by(id), bookmark, |cx, resource| {
                let outcome = leaving::erase_resource(cx, resource, &mut self.tally.authorship_removed)?;
                Ok(self.is_dealt_with(outcome))
            }),
            Stage::Acts if cx.has_holds()? => {
                cx.each_row(Query::<AuditIndexRow>::under(key![id]), bookmark, |cx, found| {
                    self.wait_for_act(cx, &found)
                })
            }
            Stage::Acts | Stage::Subject => Ok(true),
        }
    }

    pub(super) fn reaches(&self, tree: &TreeRow) -> bool {
        self.rows.iter().any(|row| row.reaches_tree(tree))
    }

    /// Turns to a record or a tree. The one that the last batch stopped in may have gone, and its place fits no other.
    pub(super) fn turn_to(&mut self, id: Id) {
        if self.pass.stopped_in.replace(id) != Some(id) {
            (self.pass.within, self.pass.part, self.pass.record) = Default::default();
        }
    }

    /// Does work on one record or tree, from where the batch before left it.
    pub(super) fn within(&mut self, work: impl FnOnce(&mut Self, &mut Bookmark) -> Result<bool>) -> Result<bool> {
        let mut bookmark = std::mem::take(&mut self.pass.within);
        let is_done = work(self, &mut bookmark)?;
        if !is_done {
            self.pass.within = bookmark;
        }
        Ok(is_done)
    }

    /// A member's key seals their name and their reason in the entries of their acts, so a hold on one of those keeps it.
    fn wait_for_act(&mut self, cx: &mut Cx, found: &AuditIndexRow) -> Result<bool> {
        if self.pass.deferrals.iter().any(|it| it.reason == DeferralReason::LegalHold && it.agent.is_none()) {
            return Ok(true);
        }
        let is_their_act = |entry: &AuditRow| entry.actor.as_deref().and_then(key_id_of) == Some(found.target);
        let Some(entry) = cx.db.get::<AuditRow>(key![found.seq])?.filter(is_their_act) else { return Ok(true) };
        if entry.versions.is_some() && index::indexed_up_to(cx)? < entry.seq && !index::catch_up(cx)? {
            return Ok(false);
        }
        let about = cx.db.rows(Query::<AuditIndexRow>::by(AuditIndexRow::BY_SEQ, key![entry.seq]))?;
        self.pass.wait(&may_delete(cx, Item::AuditEntry(&entry, &about))?, None, 0);
        Ok(true)
    }

    fn is_dealt_with(&mut self, outcome: Outcome) -> bool {
        if outcome == Outcome::Stays {
            self.pass.wait(&Verdict::Held, None, 0);
        }
        outcome != Outcome::Unfinished
    }

    fn erase_tree(&mut self, cx: &mut Cx, subject: Id, id: Id) -> Result<bool> {
        self.turn_to(id);
        let mut bookmark = std::mem::take(&mut self.pass.within);
        // A tree that names the subject under two linked identifiers is dealt with once.
        let is_first = |tree: &TreeRow| {
            self.rows.iter().filter(|row| row.reaches_tree(tree)).map(SubjectRow::whole).min() == Some(subject)
        };
        let Some(tree) = cx.db.get::<TreeRow>(key![id])?.filter(is_first) else { return Ok(true) };
        let mut verdicts = vec![may_delete(cx, Item::Tree(&tree))?];
        // A version that is still here is kept, or its hold or period has ended since the pass went by it.
        let size = cx.db.page_size(VersionRow::TABLE);
        let versions = cx.db.rows(Query::<VersionRow>::by(VersionRow::BY_TREE, key![id]).limit(size))?;
        for version in &versions {
            let record = cx.db.get::<RecordRow>(key![version.record])?;
            match may_delete(cx, Item::Version(version, record.as_ref().map_or(&[], |record| &record.ties)))? {
                Verdict::Free(_) => self.pass.look_again_at(Some(cx.believed)),
                verdict if !verdicts.contains(&verdict) => verdicts.push(verdict),
                _ => {}
            }
        }
        verdicts.iter().for_each(|verdict| self.pass.wait(verdict, tree.agents.first().map(String::as_str), 1));
        let ([Verdict::Free(permit)], []) = (&verdicts[..], &versions[..]) else { return Ok(true) };
        let is_emptied = jobs::removal::delete_jobs(cx, permit, &tree, &mut self.references)?
            && turns::erase_replies(cx, permit, &tree)?
            && ties::detach(cx, permit, id, &self.subjects, &mut bookmark)?;
        if is_emptied {
            jobs::removal::destroy(cx, permit, &tree)?;
        } else {
            self.pass.within = bookmark;
        }
        Ok(is_emptied)
    }

    /// Deletes the subjects' rows once nothing else of theirs is left, and says whether that is done.
    fn erase_subjects(cx: &mut Cx, subjects: &[(&SubjectRow, Permit)]) -> Result<bool> {
        for (subject, permit) in subjects {
            let flags = cx.db.scan(Query::<FlaggedSourceRow>::by(FlaggedSourceRow::BY_SUBJECT, key![subject.id]));
            let consents = cx.db.scan(Query::<ConsentRow>::by(ConsentRow::BY_SUBJECT, key![subject.id]));
            let mut is_done = cx.db.delete_some(permit, flags)? && cx.db.delete_some(permit, consents)?;
            for table in [SourceRow::TABLE, GroupRow::TABLE] {
                is_done = is_done && cx.db.delete_under(permit, table, key![subject.id])?;
            }
            if !is_done {
                return Ok(false);
            }
            for index in [AuditIndexRow::TABLE, SetIndexRow::TABLE] {
                let before = cx.db.touched(index);
                let is_done = cx.db.delete_under(permit, index, key![subject.id])?;
                let entries = cx.db.touched(index) - before;
                cx.db.touch(AuditRow::TABLE, entries);
                if !is_done {
                    return Ok(false);
                }
            }
        }
        for (subject, permit) in subjects {
            let restrictions = cx.db.rows(Query::<RestrictionRow>::under(key![subject.hash]))?.len();
            (restrictions > 0).then(|| cx.db.touch(RestrictionRow::TABLE, restrictions as u64));
            let requests = cx.db.rows(Query::<RequestRow>::by(RequestRow::BY_SUBJECT, key![subject.id]))?.len();
            (requests > 0).then(|| cx.db.touch(RequestRow::TABLE, requests as u64));
            // A part's row and key held nothing of theirs, so the receipt does not count them.
            let counted = subject.part_of.map(|_| cx.db.take_touched());
            cx.db.delete(permit, *subject);
            cx.destroy_key(permit, subject.id)?;
            counted.into_iter().for_each(|counted| cx.db.reset_touched(counted));
        }
        Ok(true)
    }

    fn conclude(&mut self, cx: &mut Cx, row: &mut ErasureRow, subjects: &[SubjectRow]) -> Result<bool> {
        let mut free = Vec::new();
        for subject in subjects {
            match may_delete(cx, Item::Subject(subject.id))? {
                Verdict::Free(permit) => free.push((subject, permit)),
                _ if self.pass.deferrals.iter().any(|it| it.reason == DeferralReason::LegalHold && it.jobs > 0) => {}
                verdict => self.pass.wait(&verdict, None, 0),
            }
        }
        // Asking again is not done while an earlier erasure of the same subject is still deferred. Ids do not say which
        // is earlier: they are given before an approval, and a restore turns their sequence back.
        let hashes: BTreeSet<Lookup> = row.hashes(cx)?.into_iter().collect();
        for earlier in erased::rows_of_hashes(cx, &hashes)? {
            let overlaps = earlier.purpose.is_none() || row.purpose.is_none() || earlier.purpose == row.purpose;
            if earlier.status == ErasureStatus::Deferred
                && overlaps
                && earlier.awaits_ledger.is_none()
                && cx.seq_of_line(earlier.id)? < cx.seq_of_line(row.id)?
            {
                earlier.waiting.0.into_iter().for_each(|waiting| self.pass.add(waiting));
                self.pass.look_again_at(earlier.due);
            }
        }
        let Pass { deferrals: mut waiting, look_again_at: next_free, .. } = self.pass.clone();
        waiting.retain(|it| it.jobs > 0 || it.agent.is_none() || it.reason == DeferralReason::KeepFor);
        let is_done = waiting.is_empty() && next_free.is_none();
        if is_done
            && !((row.purpose.is_some() || import::forget_items_about(cx, &hashes)?)
                && Self::erase_subjects(cx, &free)?)
        {
            return Ok(false);
        }
        for new in waiting
            .iter()
            .filter(|it| !row.waiting.0.iter().any(|old| old.reason == it.reason && old.agent == it.agent))
        {
            let note = NewEntry::new("subject.erase.deferred").about(self.subjects.iter().copied());
            cx.audit(note.detail(json!({"erasure": row.id})).detail(json!(new.view(&cx.policy))))?;
        }
        if is_done {
            (row.status, row.finished_at) = (ErasureStatus::Done, Some(cx.now));
            let done = NewEntry::new("subject.erase.done").detail(json!({"erasure": row.id}));
            row.entry = Some(cx.audit(done.reference(&row.reference))?);
            if !row.waiting.0.is_empty() {
                cx.record(Act::Finish { erasure: row.id })?;
            }
        }
        (row.waiting, row.due, row.pass) = (Json(waiting), next_free, None);
        Ok(true)
    }
}
