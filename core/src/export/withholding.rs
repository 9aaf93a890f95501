//! May this copy have this content? Every recipe asks here, and each refusal is listed with its reason.

use std::{collections::BTreeMap, sync::Arc};

use super::{ExportKind, Exporter, LeftOut, LeftOutReason, Line, selection::Selection};
use crate::{
    Cx, Error, Id, Result,
    jobs::{digests::DigestView, labels},
    key,
    memory::visibility::was_written_for,
    schema::{
        jobs::{JobRow, TreeRow},
        memory::{Body, RecordRow, Tie, VersionRow},
        policy::Labels,
        subjects::SubjectRow,
    },
    transaction::subjects::is_restricted,
};

/// Why a subject's data is closed, and the newest `seq` that this reaches.
type Closure = (LeftOutReason, i64);

#[derive(Default)]
pub(super) struct Withholding {
    /// These two last for one page, so a restriction counts from the next.
    subjects: BTreeMap<Id, Option<Closure>>,
    trees: BTreeMap<Id, Option<LeftOutReason>>,
    left_out: BTreeMap<(LeftOutReason, Option<Id>), TablesAndRows>,
}

type TablesAndRows = (Vec<&'static str>, u64);

impl Withholding {
    pub fn start_page(&mut self) {
        self.subjects.clear();
        self.trees.clear();
    }

    pub fn left_out(&self) -> Vec<LeftOut> {
        let listed = self.left_out.iter().map(|(&(reason, job), (tables, rows))| LeftOut {
            reason,
            job,
            tables: tables.iter().map(|&table| table.to_owned()).collect(),
            rows: *rows,
        });
        listed.collect()
    }
}

impl Exporter {
    /// Whether a line may have its content, given what closes it. If not, the line and the copy both say why.
    pub(super) fn gives(&mut self, line: &mut Line, closed: Option<LeftOutReason>, job: Option<Id>) -> bool {
        let Some(reason) = closed.or((!self.receipt.content).then_some(LeftOutReason::NoContent)) else { return true };
        self.leave_out(line, reason, job);
        false
    }

    /// It may be counsel's advice, which is not the subject's to see unless the exporter says so.
    pub(super) fn gives_hold_reason(&mut self, line: &mut Line, is_anothers: bool) -> bool {
        let is_given = (self.hold_reasons && !is_anothers) || !self.is_bundle();
        if !is_given {
            self.leave_out(line, LeftOutReason::HoldReason, None);
        }
        is_given
    }

    fn leave_out(&mut self, line: &mut Line, reason: LeftOutReason, job: Option<Id>) {
        let job = job.filter(|_| !matches!(reason, LeftOutReason::NoContent | LeftOutReason::Personal));
        let (tables, rows) = self.withholding.left_out.entry((reason, job)).or_default();
        if !tables.contains(&line.table.name) {
            tables.push(line.table.name);
        }
        *rows += 1;
        line.set("left_out", reason);
    }

    /// Whether a line may have content that a tree's key seals, and that it stored at this position.
    pub(super) fn gives_content_of(
        &mut self,
        cx: &mut Cx,
        line: &mut Line,
        tree: Id,
        job: Id,
        sourced_at: Option<i64>,
    ) -> Result<bool> {
        let works_for =
            cx.db.get_many::<JobRow>((job != tree).then(|| key![job]))?.pop().and_then(|job| job.works_for());
        let closed = self.closes_tree(cx, tree)?.or(self.closes_derived(cx, Some(tree), sourced_at)?);
        let closed = closed.or(self.closes_unreviewed(cx, tree, works_for.as_deref())?);
        Ok(self.gives(line, closed, Some(job)))
    }

    /// The person, if this is the bundle that they fetch for themselves, which nobody reviews.
    fn unreviewed(&self) -> Option<&Selection> {
        self.subject.as_ref().filter(|_| self.receipt.kind == ExportKind::Own)
    }

    /// Such a bundle has only the content of trees whose root was about them, and of children that worked for them.
    pub(super) fn closes_unreviewed(
        &self,
        cx: &mut Cx,
        tree: Id,
        works_for: Option<&[Id]>,
    ) -> Result<Option<LeftOutReason>> {
        let Some(person) = self.unreviewed() else { return Ok(None) };
        let is_their_root = |tree: Arc<TreeRow>| tree.known_root_people().is_some_and(|people| person.is_among(people));
        let is_theirs = works_for.is_some_and(|people| person.is_among(people))
            || cx.settled_tree(tree)?.is_some_and(is_their_root);
        Ok((!is_theirs).then_some(LeftOutReason::AboutOthers))
    }

    /// What was made from people's data is closed by each of them, and to a bundle that nobody reviews.
    pub(super) fn closes_derived(
        &mut self,
        cx: &mut Cx,
        tree: Option<Id>,
        sourced_at: Option<i64>,
    ) -> Result<Option<LeftOutReason>> {
        let mut closed = sourced_at.and(self.unreviewed()).map(|_| LeftOutReason::AboutOthers);
        for source in cx.flagged_sources(tree, sourced_at)? {
            let is_kept = self.is_kept_for_agent(cx, tree, None)?;
            closed = closed.or(unless_kept(self.closes_other(cx, source)?, is_kept).map(|(reason, _)| reason));
        }
        Ok(closed)
    }

    /// Whether a line may have content that is its owner's alone, which only their own bundle has.
    pub fn gives_personal(&mut self, line: &mut Line, owner: Id) -> bool {
        self.gives(line, self.closes_personal(owner), None)
    }

    fn closes_personal(&self, owner: Id) -> Option<LeftOutReason> {
        let is_theirs = self.receipt.kind == ExportKind::Own && self.subject.as_ref().is_some_and(|it| it.is(owner));
        (!is_theirs).then_some(LeftOutReason::Personal)
    }

    /// Digests are plain only where the copy has the content too.
    pub(super) fn digests_of(&mut self, cx: &mut Cx, tree: Option<Id>) -> Result<&mut DigestView> {
        let closed = tree
            .map(|tree| Ok::<_, Error>(self.closes_tree(cx, tree)?.or(self.closes_unreviewed(cx, tree, None)?)))
            .transpose()?
            .flatten();
        Ok(if self.receipt.content && closed.is_none() { &mut self.plain_digests } else { &mut self.keyed_digests })
    }

    pub(super) fn closes_tree(&mut self, cx: &mut Cx, id: Id) -> Result<Option<LeftOutReason>> {
        if let Some(known) = self.withholding.trees.get(&id) {
            return Ok(*known);
        }
        let mut closed = None;
        let is_kept = self.is_kept_for_agent(cx, Some(id), None)?;
        for subject in cx.settled_tree(id)?.map(|tree| cx.subjects_and_parts(&tree)).transpose()?.unwrap_or_default() {
            closed = closed.or(unless_kept(self.closes_subject(cx, subject)?, is_kept).map(|(reason, _)| reason));
        }
        if closed.is_none() && cx.policy.labels.values().any(|label| label.wall.is_some()) {
            let labels = labels::of_tree(cx, id)?;
            closed = self.walls_off(cx, &labels);
        }
        if closed.is_none() && cx.settled_tree(id)?.is_some_and(|tree| tree.conversation.is_some()) {
            let owner = cx.db.get::<JobRow>(key![id])?.and_then(|root| root.member);
            closed = self.closes_personal(owner.unwrap_or_default());
        }
        self.withholding.trees.insert(id, closed);
        Ok(closed)
    }

    /// Beyond its own tree, a version is closed by everyone whose erasure would reach it, and by its own labels.
    pub(super) fn closes_version(
        &mut self,
        cx: &mut Cx,
        record: &RecordRow,
        version: &VersionRow,
        body: &Body,
    ) -> Result<Option<LeftOutReason>> {
        let is_kept = self.is_kept_for_agent(cx, version.tree, version.agent.as_deref())?;
        if !is_kept && self.subject.as_ref().is_none_or(|it| !it.is_person) && cx.is_withdrawn(record, version)? {
            return Ok(Some(LeftOutReason::ErasureDeferred));
        }
        for &Tie { subject, .. } in record.ties.iter().filter(|tie| tie.first <= version.number) {
            if let Some((reason, _)) =
                unless_kept(self.closes_subject(cx, subject)?, is_kept).filter(|(_, up_to)| version.seq <= *up_to)
            {
                return Ok(Some(reason));
            }
        }
        let by_tree = version.tree.map(|tree| self.closes_tree(cx, tree)).transpose()?.flatten();
        // What a conversation's turn writes is personal only if it is filed so.
        let by_tree =
            by_tree.filter(|it| *it != LeftOutReason::Personal && !(is_kept && *it == LeftOutReason::ErasureDeferred));
        let by_owner = record.collection.filter(|_| record.personal).and_then(|owner| self.closes_personal(owner));
        let is_in_own_collection = record.personal && by_owner.is_none();
        let mut by_others =
            if is_in_own_collection { None } else { self.closes_derived(cx, version.tree, version.sourced_at)? };
        if let Some(person) = self.unreviewed().filter(|_| !is_in_own_collection && by_others.is_none())
            && !was_written_for(cx, |people| person.is_among(people), record, version)?
        {
            by_others = Some(LeftOutReason::AboutOthers);
        }
        Ok(by_tree.or(by_owner).or(by_others).or_else(|| self.walls_off(cx, &body.labels)))
    }

    /// Whether this is an agent's copy, and that agent's period still keeps what a tree or this writer in it stored. A
    /// tax office asks for just that, so a deferred erasure does not close it.
    fn is_kept_for_agent(&self, cx: &mut Cx, tree: Option<Id>, writer: Option<&str>) -> Result<bool> {
        let Some((agent, tree)) = self.subject.as_ref().and_then(|it| it.agent.as_deref()).zip(tree) else {
            return Ok(false);
        };
        let tree = cx.settled_tree(tree)?.filter(|tree| tree.root_agent() == agent || writer == Some(agent));
        Ok(tree.and_then(|tree| cx.policy.kept_until(agent, tree.started_at)).is_some_and(|until| cx.believed < until))
    }

    pub(super) fn walls_off(&self, cx: &Cx, labels: &Labels) -> Option<LeftOutReason> {
        let is_bound = self.receipt.content && self.receipt.kind != ExportKind::Own && !labels.is_empty();
        (is_bound && !cx.member().is_ok_and(|member| cx.policy.opens_to(&member, labels)))
            .then_some(LeftOutReason::Wall)
    }

    /// A person's bundle has all that is about them. Any other copy is not a way round somebody else's restriction.
    fn closes_subject(&mut self, cx: &mut Cx, id: Id) -> Result<Option<Closure>> {
        if self.subject.as_ref().is_some_and(|subject| subject.is_person) {
            Ok(None)
        } else {
            self.closes_other(cx, id)
        }
    }

    fn closes_other(&mut self, cx: &mut Cx, id: Id) -> Result<Option<Closure>> {
        if self.subject.as_ref().is_some_and(|subject| subject.is(id)) {
            return Ok(None);
        }
        if let Some(known) = self.withholding.subjects.get(&id) {
            return Ok(*known);
        }
        let row = cx.db.get::<SubjectRow>(key![id])?;
        let is_own_part = |row: &SubjectRow| self.subject.as_ref().is_some_and(|subject| subject.is(row.whole()));
        let closure = if row.as_ref().is_some_and(is_own_part) {
            None
        } else if is_restricted(&mut cx.db, row.iter().map(|row| row.hash))? {
            Some((LeftOutReason::SubjectRestricted, i64::MAX))
        } else {
            row.and_then(|row| row.erased_at_seq).map(|seq| (LeftOutReason::ErasureDeferred, seq))
        };
        self.withholding.subjects.insert(id, closure);
        Ok(closure)
    }
}

fn unless_kept(closure: Option<Closure>, is_kept: bool) -> Option<Closure> {
    closure.filter(|(reason, _)| !is_kept || *reason != LeftOutReason::ErasureDeferred)
}
