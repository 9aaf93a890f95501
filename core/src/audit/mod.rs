//! One hash chain per tenant, written in the transaction of what it records and never rewritten.

pub mod index;
pub(crate) mod prune;
pub mod query;
pub mod verify;

pub use index::RefRow;
pub use prune::GapRow;
use serde_json::{Map, Value};

use crate::{
    Cx, Id, Result, Time,
    db::Query,
    jobs::JobRow,
    keys::Place,
    store::{Stored, table},
};

table! {
    AuditRow in Tenant "audit" {
        seq: i64 = MetadataOnly,
        at: Time = MetadataOnly,
        event: String = MetadataOnly,
        tree: Option<Id> = MetadataOnly,
        /// Absent when the job is its tree's root.
        job: Option<Id> = MetadataOnly,
        agent: Option<String> = MetadataOnly,
        versions: Option<Vec<(Id, u32)>> = MetadataOnly,
        detail: Option<String> = MetadataOnly,
        /// The member's id, under their own key.
        actor: Option<Vec<u8>> = Encrypted,
        /// Under the key of the subject, else of the tree, else of the actor.
        personal: Option<Vec<u8>> = Encrypted,
        hash: Vec<u8> = MetadataOnly,
    }
    key(seq)
    register("Who acted and why, and digests of a job's steps; never content", LegalObligation, CryptoShred)
}

/// The newest entry.
#[derive(Clone, Default)]
pub(crate) struct Head {
    pub seq: i64,
    pub hash: Vec<u8>,
}

/// An entry that is about to be written.
#[derive(Default)]
pub struct Note {
    event: &'static str,
    tree: Option<Id>,
    job: Option<Id>,
    agent: Option<String>,
    versions: Option<Vec<(Id, u32)>>,
    subjects: Vec<Id>,
    detail: Map<String, Value>,
    personal: Map<String, Value>,
}

fn merge(into: &mut Map<String, Value>, fields: Value) {
    if let Value::Object(fields) = fields {
        into.extend(fields);
    }
}

impl Note {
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

    pub(crate) fn versions(self, versions: Vec<(Id, u32)>) -> Self {
        Self { versions: Some(versions), ..self }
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

impl AuditRow {
    /// Covers every other column, and the hash of the entry before.
    fn chained(&self, cx: &Cx, previous: &[u8]) -> blake3::Hash {
        let mut columns = self.to_row();
        columns.pop();
        columns.push(crate::store::Value::Bytes(previous.to_vec()));
        cx.tenant.chain.mac(Place::new(cx.tenant.uid, Self::TABLE.name, &columns).as_bytes())
    }

    fn follows(&self, cx: &Cx, previous: &[u8]) -> bool {
        self.chained(cx, previous) == *self.hash.as_slice()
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

    pub fn next_seq(&mut self) -> Result<i64> {
        Ok(self.head()?.seq + 1)
    }

    pub fn audit(&mut self, note: Note) -> Result<i64> {
        let Note { event, tree, job, agent, versions, mut subjects, mut detail, personal } = note;
        let Head { seq: last, hash: previous } = self.head()?.clone();
        if self.replaying {
            detail.insert("replayed".to_owned(), true.into());
        }
        let detail = (!detail.is_empty()).then(|| Value::Object(detail).to_string());
        let (seq, at, event) = (last + 1, self.now, event.to_owned());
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
        };
        let actor = if matches!(self.caller, crate::Caller::Member(_)) { self.actor()? } else { None };
        row.actor = actor.as_ref().map(|(key, member)| self.seal(*key, &row, member)).transpose()?;
        let actor = actor.map(|(key, _)| key);
        if let Some(key) = subjects.first().copied().or(tree).or(actor).filter(|_| !personal.is_empty()) {
            row.personal = Some(self.seal(key, &row, &personal)?);
        }
        row.hash = row.chained(self, &previous).as_bytes().to_vec();
        self.db.put(&row);
        subjects.extend(actor);
        subjects.into_iter().for_each(|target| self.db.put(&RefRow { target, seq }));
        self.audit_head = Some(Head { seq, hash: row.hash });
        Ok(seq)
    }
}
