//! Correcting a record about a person for good.
//!
//! The correction is a new version in the tree of the one that it replaces. So it has the same key, holds, sources and
//! keep-for period, and goes with the same erasures.

use serde_json::{Value, json};

use super::{by_person, embedding, removal, write::Write};
use crate::{
    Cx, Error, Id, Result, Time, key, limits,
    memory::{Written, references, visibility::Seen, write::body_of},
    request,
    schema::{
        acts::Amendment,
        backlog::{TaskKind, TaskRow},
        identifier::Subject,
        memory::{Body, Kind, RecordRow, VersionId, VersionRow},
        policy::Permission,
    },
    subjects,
    transaction::audit::NewEntry,
};

request! {
    /// Replaces the text and data of one of the person's own records. No job reads the earlier versions again, and they
    /// are deleted as soon as holds and keep-for allow.
    CorrectMine {
        /// A record that is about them and nobody else.
        id: Id,
        /// What is right.
        text: String,
    }
    optional {
        /// Any JSON. The old data goes even if this is left out, since it may repeat the mistake.
        data: Value,
    }
}

request! {
    /// Corrects a record on a person's request, as `person.correct` does. It also reaches records that are about others
    /// too, or that only mention them. It needs `subjects.erase`.
    CorrectSubject {
        /// Whom the record is about.
        subject: Subject,
        /// The record's id, as their bundle has it.
        id: Id,
        /// What is right.
        text: String,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
    optional {
        /// Any JSON. The old data goes even if this is left out, since it may repeat the mistake.
        data: Value,
        /// A case number, under which its request lists this. It must name nobody.
        reference: String,
    }
}

/// Either request, once it is known who makes it.
pub struct Correction {
    subject: Subject,
    id: Id,
    body: Body,
    /// An officer's reason and reference.
    by_officer: Option<(String, Option<String>)>,
}

impl Correction {
    pub fn by_person(cx: &Cx, CorrectMine { id, text, data }: CorrectMine) -> Result<Self> {
        let body = body_of(&mut Write { data, ..Write::new().text(text) })?;
        Ok(Self { subject: cx.person()?, id, body, by_officer: None })
    }

    pub fn by_officer(request: CorrectSubject) -> Result<Self> {
        let CorrectSubject { subject, id, text, reason, data, reference } = request;
        limits::reason(&reason)?;
        subjects::check_reference(&reference, Some(&subject))?;
        let body = body_of(&mut Write { data, ..Write::new().text(text) })?;
        Ok(Self { subject, id, body, by_officer: Some((reason, reference)) })
    }

    fn find(&self, cx: &mut Cx) -> Result<(Vec<Id>, Seen)> {
        self.by_officer.iter().try_for_each(|_| cx.require(Permission::SubjectsErase))?;
        let ids = by_person::ids_of(cx, &self.subject)?;
        by_person::changeable(cx, &ids, self.id, self.by_officer.is_some()).map(|seen| (ids, seen))
    }

    /// What to give the store's embedder, unless a restriction or an objection closes the record to that.
    pub fn text_to_embed(&self, cx: &mut Cx) -> Result<Option<String>> {
        let (_, seen) = self.find(cx)?;
        Ok(embedding::open_if_usable(cx, &seen.version)?.and(embedding::text_of(self.body.text.as_deref(), None)))
    }

    pub fn make(&self, cx: &mut Cx, embedding: Option<Vec<f32>>) -> Result<Written> {
        let (ids, Seen { record: mut stored, version: wrong, body, .. }) = self.find(cx)?;
        let (mut record, through) = (stored.clone(), stored.last_number);
        let (reason, reference) = self.by_officer.clone().unzip();
        let entry = NewEntry::new("memory.correct").versions([VersionId { record: record.id, number: through + 1 }]);
        let entry = entry.about(ids).reason(reason.as_deref()).reference(&reference.flatten());
        let seq = cx.audit(entry.detail(json!({"by": if reason.is_some() { "officer" } else { "person" }})))?;
        cx.amend(Amendment::Correct { record: record.id, through, at: cx.now })?;

        references::hand_back_corrected(cx, &mut record)?;
        (record.in_force, record.last_number, record.corrected_through) = (Some(seq), through + 1, Some(through));
        record.relist(cx)?;
        let (tree, ends) = (wrong.tree.ok_or_else(Error::erased)?, wrong.ends.min(record.ends));
        let mut version = VersionRow { seq, number: through + 1, written_at: cx.now, import_hash: None, ..wrong };
        version.due = removal::goes_at(&cx.policy, &record, &version);
        let Body { text, data, .. } = self.body.clone();
        let (embeddings, dated) = (Vec::from_iter(embedding), cx.now.unix_micros());
        version.seal(cx, tree, &Body { text, data, embeddings, dated, plugin: None, ..body.unwrap_or_default() })?;
        cx.db.put(&version);
        cx.db.update(&mut stored, |stored| stored.clone_from(&record));
        let written = Written { id: record.id, version: version.number, kind: Kind::Person, ends: ends.unless_never() };
        delete_wrong_versions(cx, record).map(|()| written)
    }
}

fn delete_wrong_versions(cx: &mut Cx, record: RecordRow) -> Result<()> {
    cx.db.note_changed(&record);
    let task = TaskRow::new(TaskKind::ReviewRecord, record.id, cx.believed);
    cx.begin_task(task, |cx, bookmark| removal::review_all(cx, record, bookmark, |_| true))
}

/// For a record that a restore has brought back uncorrected. The right text is lost, but the wrong one goes again.
pub(crate) fn again(cx: &mut Cx, mut stored: RecordRow, through: u32, at: Time) -> Result<()> {
    // After a failover, numbers up to `through` may have been given to versions that are newer than the correction.
    let versions = cx.db.rows(stored.versions().at_most(key![through]).reverse().limit(64))?;
    let wrong = versions.iter().find(|version| version.written_at <= at);
    let Some(wrong) = wrong.filter(|wrong| Some(wrong.number) > stored.corrected_through) else { return Ok(()) };
    let mut record = stored.clone();
    references::hand_back_corrected(cx, &mut record)?;
    if record.in_force <= Some(wrong.seq) {
        record.vacate();
        // The correction's own number stays unused, so that no later version passes for it.
        record.last_number = record.last_number.max(wrong.number + 1);
    }
    record.corrected_through = Some(wrong.number);
    cx.db.update(&mut stored, |stored| stored.clone_from(&record));
    delete_wrong_versions(cx, record)
}
