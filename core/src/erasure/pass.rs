//! One pass over all that an erasure reaches: its records, then its trees, then what the subject owns, then the
//! subject. What is free goes; what is kept or held waits for a later pass. A pass runs in batches that any process can
//! go on with.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use crate::{
    Cx, Id, Result, Time, jobs, key,
    memory::removal,
    ownership::{leaving, turns},
    schema::{
        acts::Act,
        audit::{AuditIndexRow, AuditRow},
        erasure::{DeferralReason, ErasureRow, ErasureStatus, Pass, Tally, Waiting},
        events::HostReference,
        jobs::{StepRow, TreeRow, TreeTieRow},
        memory::{RecordRow, RecordTieRow, Tie, VersionRow},
        subjects::{RestrictionRow, SubjectRow},
    },
    store::{Json, query::Query},
    subjects::{erased, ties},
    transaction::{
        audit::NewEntry,
        deletable::{Item, Verdict, may_delete},
        outbox,
    },
};

/// How many rows one batch deletes or looks at, give or take a record.
pub const BATCH: u64 = 6000;
const PAGE: usize = 200;
/// Fewer, since each comes with a version, which may be large.
const PAGE_OF_RECORDS: usize = 64;

impl Pass {
    fn wait(&mut self, verdict: &Verdict, agent: Option<&str>, jobs: u64) {
        let waiting = match verdict {
            Verdict::Free => return,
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
        match self.waiting.iter_mut().find(|it| it.reason == more.reason && it.agent == more.agent) {
            Some(known) => {
                (known.jobs, known.latest_start) = (known.jobs + more.jobs, known.latest_start.max(more.latest_start))
            }
            None => self.waiting.push(more),
        }
    }

    fn look_again_at(&mut self, time: Option<Time>) {
        self.next_free = self.next_free.into_iter().chain(time).min();
    }
}

struct Run {
    subjects: BTreeSet<Id>,
    /// Versions written after this are new data.
    erased_at_seq: i64,
    pass: Pass,
    tally: Tally,
    references: Vec<HostReference>,
    looked_at: u64,
}

/// Goes on with the erasure for one batch, and says whether its pass is over.
pub fn advance(cx: &mut Cx, row: &mut ErasureRow, budget: u64) -> Result<bool> {
    // What follows is keepfor's own doing. Naming the admin could also make a new row for one who is being erased.
    let caller = std::mem::take(&mut cx.caller);
    let subjects = cx.db.rows(Query::<SubjectRow>::by(SubjectRow::BY_ERASURE, key![row.id]))?;
    let mut run = Run {
        subjects: subjects.iter().map(|subject| subject.id).collect(),
        erased_at_seq: subjects.iter().filter_map(|subject| subject.erased_at_seq).max().unwrap_or(0),
        pass: row.pass.clone().unwrap_or_default().0,
        tally: row.tally.0.clone(),
        references: Vec::new(),
        looked_at: 0,
    };
    cx.db.take_touched();
    let is_over = run.go(cx, budget)?;
    let mut next = row.clone();
    if is_over {
        run.conclude(cx, &mut next, &subjects)?;
    } else {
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
    run.references.iter().for_each(|it| run.tally.host.entry(it.table.clone()).or_default().rows += 1);
    outbox::hand_back(cx, Some(row.id), &run.references)?;
    cx.db.update(row, |row| *row = ErasureRow { tally: Json(run.tally), ..next });
    cx.caller = caller;
    Ok(is_over)
}

type Fetched = (RecordRow, Option<Vec<VersionRow>>);

/// Erasing one record changes no other, so a page of them is fetched at once. To bound memory, only a record's sole
/// version comes with it.
fn fetch_records(cx: &mut Cx, ids: impl Iterator<Item = Id>) -> Result<BTreeMap<Id, Fetched>> {
    let records = cx.db.get_many::<RecordRow>(ids.map(|id| key![id]))?;
    let sole = |record: &RecordRow| record.in_force.filter(|_| record.last_number == 1);
    let versions = cx.db.get_many::<VersionRow>(records.iter().filter_map(sole).map(|seq| key![seq]))?;
    let mut versions: BTreeMap<Id, Vec<VersionRow>> = versions.into_iter().map(|it| (it.record, vec![it])).collect();
    let with_versions = |record: RecordRow| {
        let versions = versions.remove(&record.id);
        (record.id, (record, versions))
    };
    Ok(records.into_iter().map(with_versions).collect())
}

impl Run {
    fn go(&mut self, cx: &mut Cx, budget: u64) -> Result<bool> {
        loop {
            let page = self.next_page(cx)?;
            if page.is_empty() {
                if self.pass.on_trees {
                    let rest = leaving::erase(cx, &self.subjects, budget, &mut self.tally.authorship_removed)?;
                    return Ok(rest.map(|verdict| self.pass.wait(&verdict, None, 0)).is_some());
                }
                (self.pass.on_trees, self.pass.after) = (true, None);
            }
            let ids = page.iter().map(|&(_, id)| id).filter(|_| !self.pass.on_trees);
            let mut fetched = fetch_records(cx, ids)?;
            for (subject, id) in page {
                if cx.db.rows_touched() + self.looked_at >= budget {
                    return Ok(false);
                }
                if self.pass.on_trees {
                    self.erase_tree(cx, subject, id)?;
                } else if let Some((record, versions)) = fetched.remove(&id) {
                    self.erase_record(cx, record, versions)?;
                }
                self.pass.after = Some((subject, id));
            }
        }
    }

    fn next_page(&self, cx: &mut Cx) -> Result<Vec<(Id, Id)>> {
        for &subject in self.subjects.range(self.pass.after.map_or(Id::default(), |after| after.0)..) {
            let after = self.pass.after.filter(|after| after.0 == subject).map(|after| key![after.1]);
            let ids: Vec<Id> = if self.pass.on_trees {
                cx.db
                    .rows(Query::<TreeTieRow>::under(key![subject]).after(after).limit(PAGE))?
                    .iter()
                    .map(|tie| tie.tree)
                    .collect()
            } else {
                cx.db
                    .rows(Query::<RecordTieRow>::under(key![subject]).after(after).limit(PAGE_OF_RECORDS))?
                    .iter()
                    .map(|tie| tie.record)
                    .collect()
            };
            if !ids.is_empty() {
                return Ok(ids.into_iter().map(|id| (subject, id)).collect());
            }
        }
        Ok(Vec::new())
    }

    fn is_theirs(&self, cx: &mut Cx, version: &VersionRow) -> Result<bool> {
        let tree = version.tree.map(|tree| cx.settled_tree(tree)).transpose()?.flatten();
        Ok(tree.is_some_and(|tree| tree.subjects().any(|subject| self.subjects.contains(&subject))))
    }

    /// Reaches the subject's own versions and every later one, because text gets copied forward.
    fn erase_record(&mut self, cx: &mut Cx, mut record: RecordRow, versions: Option<Vec<VersionRow>>) -> Result<()> {
        let id = record.id;
        let (ties, other_ties): (Vec<_>, Vec<_>) =
            record.ties.iter().copied().partition(|tie| self.subjects.contains(&tie.subject));
        let Some(first) = ties.iter().map(|tie| tie.first).min() else { return Ok(()) };
        let versions = versions.map_or_else(|| cx.db.rows(record.versions()), Ok)?;
        let theirs = versions.iter().map(|version| self.is_theirs(cx, version)).collect::<Result<Vec<_>>>()?;
        let is_shared = theirs.contains(&false);
        let (mut free, mut readable, mut waits) = (Vec::new(), 0, false);
        for (version, is_theirs) in versions.into_iter().zip(theirs).filter(|(version, _)| version.body.is_some()) {
            if version.number >= first && version.seq <= self.erased_at_seq {
                let verdict = may_delete(cx, Item::Version(&version, &record.ties))?;
                if verdict == Verdict::Free {
                    free.push((version, is_theirs));
                    continue;
                }
                // The subject's own trees are counted when their turn comes.
                let is_uncounted = !is_theirs && version.tree.is_some_and(|tree| self.pass.counted.insert(tree));
                self.pass.wait(&verdict, version.agent.as_deref(), is_uncounted.into());
                waits = true;
            }
            readable += 1;
        }
        self.looked_at += readable;
        if !is_shared && readable == 0 {
            free.iter().for_each(|(version, _)| cx.db.delete(version));
            removal::delete_record(cx, &record);
            return Ok(());
        }
        for (mut version, is_theirs) in free {
            let tree = version.tree;
            if is_shared {
                removal::empty(cx, &mut record, &mut version)
            } else {
                removal::delete(cx, &mut record, &version)
            }
            if let Some(tree) = tree.filter(|_| !is_theirs) {
                self.tally.removed_not_shredded += 1;
                jobs::removal::release(cx, tree)?;
            }
        }
        if !waits {
            ties.iter().for_each(|&Tie { subject, first }| cx.db.delete(&RecordTieRow { subject, record: id, first }));
            cx.db.update(&mut record, |record| {
                record.ties = other_ties;
                // A key may itself be personal, and only the emptied versions had this one.
                if readable == 0 {
                    (record.namespace, record.key_hash) = (None, None);
                }
            });
            removal::reschedule(cx, &record)?;
        }
        Ok(())
    }

    fn erase_tree(&mut self, cx: &mut Cx, subject: Id, id: Id) -> Result<()> {
        let Some(tree) = cx.db.get::<TreeRow>(key![id])? else { return Ok(()) };
        self.looked_at += 1;
        // A tree that names the subject under two linked identifiers is dealt with once.
        if tree.subjects().filter(|it| self.subjects.contains(it)).min() != Some(subject) {
            return Ok(());
        }
        let versions = || Query::<VersionRow>::by(VersionRow::BY_TREE, key![id]).limit(PAGE);
        let mut verdicts = vec![may_delete(cx, Item::Tree(&tree))?];
        // A version that is still here was kept, or its hold or period has ended since the pass went by it.
        for version in cx.db.rows(versions())? {
            let record = cx.db.get::<RecordRow>(key![version.record])?;
            match may_delete(cx, Item::Version(&version, record.as_ref().map_or(&[], |record| &record.ties)))? {
                Verdict::Free => record.map_or(Ok(()), |record| self.erase_record(cx, record, None))?,
                verdict if !verdicts.contains(&verdict) => verdicts.push(verdict),
                _ => {}
            }
        }
        verdicts.retain(|verdict| *verdict != Verdict::Free);
        verdicts.iter().for_each(|verdict| self.pass.wait(verdict, tree.agents.first().map(String::as_str), 1));
        if verdicts.is_empty() {
            if cx.db.first(versions())?.is_some() {
                self.pass.look_again_at(Some(cx.now));
                return Ok(());
            }
            self.references.extend(jobs::removal::delete_jobs(cx, &tree)?);
            turns::erase_replies(cx, &tree)?;
            ties::detach(cx, id, &self.subjects)?;
            jobs::removal::destroy(cx, &tree)?;
        }
        Ok(())
    }

    fn conclude(&mut self, cx: &mut Cx, row: &mut ErasureRow, subjects: &[SubjectRow]) -> Result<()> {
        for subject in subjects {
            if self.pass.waiting.iter().all(|it| it.reason != DeferralReason::LegalHold) {
                self.pass.wait(&may_delete(cx, Item::Subject(subject.id))?, None, 0);
            }
        }
        // Asking again is not done while an earlier erasure of the same subject is still deferred. Ids do not say which
        // is earlier: they are given before an approval, and a restore turns their sequence back.
        let hashes = row.hashes(cx)?.into_iter().collect();
        for earlier in erased::rows_of_hashes(cx, &hashes)? {
            if earlier.status == ErasureStatus::Deferred && cx.seq_of_line(earlier.id)? < cx.seq_of_line(row.id)? {
                earlier.waiting.0.into_iter().for_each(|waiting| self.pass.add(waiting));
                self.pass.look_again_at(earlier.due);
            }
        }
        let Pass { mut waiting, next_free, .. } = std::mem::take(&mut self.pass);
        waiting.retain(|it| it.jobs > 0 || it.agent.is_none() || it.reason == DeferralReason::KeepFor);
        let is_done = waiting.is_empty() && next_free.is_none();
        for new in waiting
            .iter()
            .filter(|it| !row.waiting.0.iter().any(|old| old.reason == it.reason && old.agent == it.agent))
        {
            let note = NewEntry::new("subject.erase.deferred").about(self.subjects.iter().copied());
            cx.audit(note.detail(json!({"erasure": row.id})).detail(json!(new.view(&cx.policy))))?;
        }
        if is_done {
            for subject in subjects {
                let entries = cx.db.delete_under(AuditIndexRow::TABLE, key![subject.id])?;
                cx.db.touch(AuditRow::TABLE, entries);
                let restrictions = cx.db.rows(Query::<RestrictionRow>::under(key![subject.hash]))?.len();
                (restrictions > 0).then(|| cx.db.touch(RestrictionRow::TABLE, restrictions as u64));
                cx.db.delete(subject);
                cx.destroy_key(subject.id)?;
            }
            (row.status, row.finished_at) = (ErasureStatus::Done, Some(cx.now));
            cx.audit(NewEntry::new("subject.erase.done").detail(json!({"erasure": row.id})))?;
            if !row.waiting.0.is_empty() {
                cx.record(Act::Finish { erasure: row.id })?;
            }
        }
        (row.waiting, row.due, row.pass) = (Json(waiting), next_free, None);
        Ok(())
    }
}
