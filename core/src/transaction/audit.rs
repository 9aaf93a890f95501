//! Appending to the audit log, in the transaction of what it records.
//!
//! An entry's hash is keyed, and covers the hash of the entry before. One that is written beside others cannot know that
//! hash and stands alone, until [`crate::audit::tree`] gives it its place.

use serde_json::{Map, Value, json};

use crate::{
    Caller, Cx, Id, Result,
    keys::AssociatedData,
    schema::{
        audit::{AuditIndexRow, AuditRow, Cited},
        format_1,
        jobs::JobRow,
        memory::VersionId,
    },
    store::{self, Row, Stored, needs_lock, query::Query},
};

/// The newest entry.
#[derive(Clone, Default)]
pub(crate) struct Head {
    pub seq: i64,
    pub hash: Vec<u8>,
}

/// An entry that is about to be written.
#[derive(Default)]
pub struct NewEntry {
    event: &'static str,
    tree: Option<Id>,
    job: Option<Id>,
    agent: Option<String>,
    versions: Option<Vec<Cited>>,
    subjects: Vec<Id>,
    reference: Option<String>,
    detail: Map<String, Value>,
    personal: Map<String, Value>,
}

fn merge(into: &mut Map<String, Value>, fields: Value) {
    if let Value::Object(fields) = fields {
        into.extend(fields);
    }
}

impl NewEntry {
    pub fn new(event: &'static str) -> Self {
        Self { event, ..Self::default() }
    }

    pub(crate) fn job(self, job: &JobRow) -> Self {
        Self { job: (job.id != job.tree).then_some(job.id), ..self.tree(job.tree, &job.agent) }
    }

    pub(crate) fn tree(self, tree: Id, agent: &str) -> Self {
        Self { tree: Some(tree), ..self.agent(agent) }
    }

    pub(crate) fn agent(self, agent: &str) -> Self {
        Self { agent: Some(agent.to_owned()), ..self }
    }

    pub(crate) fn versions(self, versions: impl IntoIterator<Item = VersionId>) -> Self {
        self.citing(versions.into_iter().map(Cited::Version).collect())
    }

    pub(crate) fn citing(self, cited: Vec<Cited>) -> Self {
        Self { versions: Some(cited), ..self }
    }

    /// Subjects that the entry is about, besides its tree's and its records'.
    pub fn about(mut self, subjects: impl IntoIterator<Item = Id>) -> Self {
        self.subjects.extend(subjects);
        self
    }

    /// Fields that stay readable for good, so they name nobody.
    pub fn detail(mut self, fields: Value) -> Self {
        merge(&mut self.detail, fields);
        self
    }

    /// The case number that it was done under, by which a request lists it.
    pub fn reference(self, reference: &Option<String>) -> Self {
        let stated = reference.as_ref().map(|reference| json!({"reference": reference}));
        Self { reference: reference.clone(), ..self.detail(stated.unwrap_or_default()) }
    }

    /// Fields that are sealed, and unreadable after an erasure.
    pub fn personal(mut self, fields: Value) -> Self {
        merge(&mut self.personal, fields);
        self
    }

    pub fn reason<'r>(mut self, reason: impl Into<Option<&'r str>>) -> Self {
        self.personal.extend(reason.into().map(|reason| ("reason".to_owned(), reason.into())));
        self
    }
}

const HASH: usize = format_1::AUDIT_COLUMNS - 1;

/// Covers every other column of an entry, and the hash of the entry before, which it leaves in the place of its own. Nulls
/// after the columns of format 1 are left out, so a new column changes no earlier hash.
fn chained(cx: &Cx, columns: &mut Row, previous: Vec<u8>) -> blake3::Hash {
    columns[HASH] = store::Value::Bytes(previous);
    let last = columns.iter().rposition(|value| *value != store::Value::Null).unwrap_or(HASH);
    cx.tenant.chain.mac(AssociatedData::new(cx.tenant.uid, AuditRow::TABLE.name, &columns[..=last]).as_bytes())
}

impl AuditRow {
    /// Whether it is genuine, and can come next after this entry.
    pub(crate) fn follows(&self, cx: &Cx, previous: &Head) -> bool {
        let (is_next, chained_to) = match self.after {
            None => (self.seq == previous.seq + 1, &previous.hash[..]),
            Some(after) => ((after..self.seq).contains(&previous.seq), &[][..]),
        };
        is_next && chained(cx, &mut self.to_row(), chained_to.to_vec()) == *self.hash.as_slice()
    }
}

impl Cx<'_> {
    pub(crate) fn head(&mut self) -> Result<&Head> {
        let head = match self.audit_head.take() {
            Some(head) => head,
            None => {
                let newest = self.db.first(Query::<AuditRow>::all().reverse())?;
                newest.map(|row| Head { seq: row.seq, hash: row.hash }).unwrap_or_default()
            }
        };
        Ok(self.audit_head.insert(head))
    }

    /// What the audit index has for a case number.
    pub(crate) fn target_of_reference(&self, reference: &str) -> Id {
        Id(self.tenant.lookup.lookup("case number", reference.trim().as_bytes()).0)
    }

    pub fn next_seq(&mut self) -> Result<i64> {
        Ok((self.head()?.seq + 1).max(self.ticket.map_or(0, |ticket| ticket.seq)))
    }

    pub fn audit(&mut self, note: NewEntry) -> Result<i64> {
        let NewEntry { event, tree, job, agent, versions, mut subjects, reference, mut detail, personal } = note;
        let Head { seq: last, hash: previous } = self.head()?.clone();
        if self.replaying {
            detail.insert("replayed".to_owned(), true.into());
        }
        let detail = (!detail.is_empty()).then(|| Value::Object(detail).to_string());
        let (seq, at, event) = (self.next_seq()?, self.now, event.to_owned());
        if self.ticket.is_some_and(|ticket| ticket.seq != seq) {
            return Err(needs_lock());
        }
        let after = (seq > last + 1).then_some(last);
        let mut row = AuditRow {
            seq,
            at,
            event,
            tree,
            job,
            agent,
            versions,
            detail,
            actor: None,
            personal: None,
            hash: Vec::new(),
            after,
        };
        let actor = if matches!(self.caller, Caller::Member(_)) { self.actor()? } else { None };
        row.actor = actor.as_ref().map(|(key, member)| self.seal(*key, &row, member)).transpose()?;
        let actor = actor.map(|(key, _)| key);
        if let Some(key) = subjects.first().copied().or(tree).or(actor).filter(|_| !personal.is_empty()) {
            row.personal = Some(self.seal(key, &row, &personal)?);
        }
        let mut columns = row.to_row();
        row.hash = chained(self, &mut columns, if after.is_some() { Vec::new() } else { previous }).as_bytes().to_vec();
        columns[HASH] = store::Value::Bytes(row.hash.clone());
        self.db.put_row(AuditRow::TABLE, columns);
        self.note_if_provisional(&row)?;
        subjects.extend(actor);
        subjects.extend(reference.map(|reference| self.target_of_reference(&reference)));
        subjects.into_iter().for_each(|target| self.db.put(&AuditIndexRow { target, seq }));
        self.audit_head = Some(Head { seq, hash: row.hash });
        Ok(seq)
    }
}
