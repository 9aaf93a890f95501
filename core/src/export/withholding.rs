//! May this copy have this content? Every recipe asks here, and each refusal is listed with its reason.

use std::{collections::BTreeMap, sync::Arc};

use super::{ExportKind, Exporter, LeftOut, LeftOutReason, Line, selection::Selection};
use crate::{
    Cx, Error, Id, Result,
    jobs::{digests::DigestView, labels},
    key,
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
        let job = job.filter(|_| !matches!(reason, LeftOutReason::NoContent | LeftOutReason::Personal));
        let (tables, rows) = self.withholding.left_out.entry((reason, job)).or_default();
        if !tables.contains(&line.table.name) {
            tables.push(line.table.name);
        }
        *rows += 1;
        line.set("left_out", reason);
        false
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
        let is_their_root = |tree: Arc<TreeRow>| {
            tree.root_unknown.is_none() && person.is_among(tree.root_people.as_ref().unwrap_or(&tree.people))
        };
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
            closed = closed.or(self.closes_other(cx, source)?.map(|(reason, _)| reason));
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
        for subject in cx.settled_tree(id)?.iter().flat_map(|tree| tree.subjects()) {
            closed = closed.or(self.closes_subject(cx, subject)?.map(|(reason, _)| reason));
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
        for &Tie { subject, .. } in record.ties.iter().filter(|tie| tie.first <= version.number) {
            if let Some((reason, _)) = self.closes_subject(cx, subject)?.filter(|(_, up_to)| version.seq <= *up_to) {
                return Ok(Some(reason));
            }
        }
        let by_tree = version.tree.map(|tree| self.closes_tree(cx, tree)).transpose()?.flatten();
        // What a conversation's turn writes is personal only if it is filed so.
        let by_tree = by_tree.filter(|reason| *reason != LeftOutReason::Personal);
        let by_owner = record.collection.filter(|_| record.personal).and_then(|owner| self.closes_personal(owner));
        let is_in_own_collection = record.personal && by_owner.is_none();
        let mut by_others =
            if is_in_own_collection { None } else { self.closes_derived(cx, version.tree, version.sourced_at)? };
        if let Some(tree) = version.tree.filter(|_| !is_in_own_collection && by_others.is_none()) {
            // Of a tree from format 1, what was written before anyone else joined it is known to be theirs.
            let is_from_before =
                cx.settled_tree(tree)?.is_some_and(|it| it.root_unknown.is_some()) && record.people.len() == 1;
            let works_for = if is_from_before { Some(&record.people) } else { version.written_for.as_ref() };
            by_others = self.closes_unreviewed(cx, tree, works_for.map(Vec::as_slice))?;
        }
        Ok(by_tree.or(by_owner).or(by_others).or_else(|| self.walls_off(cx, &body.labels)))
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
        let closure = if is_restricted(&mut cx.db, row.iter().map(|row| row.hash))? {
            Some((LeftOutReason::SubjectRestricted, i64::MAX))
        } else {
            row.and_then(|row| row.erased_at_seq).map(|seq| (LeftOutReason::ErasureDeferred, seq))
        };
        self.withholding.subjects.insert(id, closure);
        Ok(closure)
    }
}
