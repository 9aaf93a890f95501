//! Reading the log, a page at a time.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

use super::{index, sets};
use crate::{
    Cx, Error, Id, Result, Time, answer,
    jobs::digests::DigestView,
    key, request,
    schema::{
        audit::{AuditIndexRow, AuditRow},
        identifier::{OptionalSubject, SubjectKind},
    },
    store::query::Query,
};

request! {
    /// Entries that match every filter given, oldest first.
    AuditEntries {}
    optional {
        /// A root job's id gives its whole tree's entries.
        job: Id,
        /// Only entries that name a version of this record.
        record: Id,
        /// Only entries of exactly this event, such as `memory.read`.
        event: String,
        /// Only entries made at or after this time.
        /// A bare date means the start of that day.
        #[serde(deserialize_with = "Time::deserialize_start")]
        since: Time,
        /// Only entries made at or before this time.
        until: Time,
        /// Go on after this `seq`: the `next` of the page before.
        after: i64,
    }
    default {
        /// Only entries about this subject, under any linked identifier.
        subject: OptionalSubject,
    }
}

answer! {
    /// One version of a record, as an audit entry names it.
    RecordVersion {
        /// The record's id.
        id: Id,
        /// The version's number, from 1.
        version: u32,
    }
}

answer! {
    private
    /// One entry of the tenant's audit log.
    AuditEntry {
        /// Its place in the log, from 1. On PostgreSQL a number can stay unused.
        seq: i64,
        /// When it was written.
        at: Time,
        /// What happened, such as `memory.write`.
        event: String,
        /// The member who acted, unless they are erased.
        actor: Option<String>,
        /// The job that it concerns, if any.
        job: Option<Id>,
        /// The agent that it concerns, if any.
        agent: Option<String>,
        /// The versions that were read or written.
        records: Vec<RecordVersion>,
        /// What else the event has, such as its reason. Personal fields are absent after an erasure.
        detail: Value,
        /// A keyed hash of all the rest, in hexadecimal. The entry's leaf in the evidence has it too.
        hash: String,
    }
}

answer! {
    /// A stretch of the audit log.
    AuditPage {
        /// The entries that match, oldest first.
        items: Vec<AuditEntry>,
        /// Absent on the last page. A page before it may be empty.
        next: Option<i64>,
    }
}

const PAGE: usize = 1000;

impl AuditRow {
    /// The entry, with whichever personal parts are sealed under a key that `may_open` accepts.
    pub fn view(&self, cx: &mut Cx, digests: &mut DigestView, may_open: impl Fn(Id) -> bool) -> Result<AuditEntry> {
        let allowed = |sealed: &Option<Vec<u8>>| {
            sealed.clone().filter(|sealed| crate::keys::key_id_of(sealed).is_some_and(&may_open))
        };
        let detail = self.detail.as_deref().map(serde_json::from_str::<Map<String, Value>>).transpose();
        let mut detail = detail.map_err(|_| Error::damaged("an audit entry is not JSON"))?.unwrap_or_default();
        let mut personal: Map<String, Value> = cx.open_optional(self, &allowed(&self.personal))?.unwrap_or_default();
        if let Some(tree) = self.tree {
            digests.rewrite_fields(cx, tree, &mut personal)?;
        }
        detail.extend(personal);
        Ok(AuditEntry {
            seq: self.seq,
            at: self.at,
            event: self.event.clone(),
            actor: cx.open_optional(self, &allowed(&self.actor))?,
            job: self.job.or(self.tree),
            agent: self.agent.clone(),
            records: sets::versions_of(cx, self)?
                .into_iter()
                .map(|it| RecordVersion { id: it.record, version: it.number })
                .collect(),
            detail: detail.into(),
            hash: hex::encode(&self.hash),
        })
    }
}

/// The next page of entries that lead to any of the targets.
pub fn page_about(cx: &mut Cx, targets: &BTreeSet<Id>, after: i64) -> Result<Vec<AuditRow>> {
    let pages =
        targets.iter().map(|target| Query::<AuditIndexRow>::under(key![target]).after(Some(key![after])).limit(PAGE));
    let seqs: BTreeSet<i64> = cx.db.rows_of(pages)?.iter().map(|found| found.seq).collect();
    cx.db.get_many(seqs.iter().take(PAGE).map(|seq| key![seq]))
}

/// The index must have caught up first.
pub(crate) fn entries(cx: &mut Cx, request: AuditEntries) -> Result<AuditPage> {
    let mut digests = DigestView::for_caller(cx)?;
    page(cx, request, &mut digests)
}

pub(crate) fn page(cx: &mut Cx, request: AuditEntries, digests: &mut DigestView) -> Result<AuditPage> {
    let AuditEntries { job, record, event, since, until, after, subject: OptionalSubject(subject) } = request;
    let (agent, subject) = match subject {
        Some(subject) if subject.kind == SubjectKind::Agent => (Some(subject.id.trim().to_owned()), None),
        Some(subject) => (None, Some(cx.reach_of(&subject)?.ids())),
        None => (None, None),
    };
    let subject = subject.map(|ids| sets::with_their_sets(cx, ids)).transpose()?;
    let of_record = record.map(|id| sets::with_their_sets(cx, BTreeSet::from([id]))).transpose()?;
    let narrowest = job.map(|id| BTreeSet::from([id])).or_else(|| of_record.clone()).or_else(|| subject.clone());
    let narrowest = narrowest.or_else(|| index::target_of_event(cx, event.as_ref()?).map(|id| BTreeSet::from([id])));
    let after = after.unwrap_or(0).clamp(0, (1 << 40) - 1);
    let rows = match &narrowest {
        Some(targets) => page_about(cx, targets, after)?,
        None => cx.db.rows(Query::all().after(Some(key![after])).limit(PAGE))?,
    };
    let mut items = Vec::new();
    for row in &rows {
        let matches = event.as_ref().is_none_or(|event| *event == row.event)
            && of_record.as_ref().is_none_or(|ids| row.versions.iter().flatten().any(|it| ids.contains(&it.target())))
            && job.is_none_or(|job| [row.job, row.tree].contains(&Some(job)))
            && since.is_none_or(|since| row.at >= since)
            && until.is_none_or(|until| row.at <= until)
            && (agent.is_none() || agent == row.agent);
        let about_subject = |cx: &mut Cx| match subject.as_ref().filter(|_| job.or(record).is_some()) {
            Some(ids) => {
                let indexed = cx.db.rows(Query::<AuditIndexRow>::by(AuditIndexRow::BY_SEQ, key![row.seq]));
                indexed.map(|rows| rows.iter().any(|it| ids.contains(&it.target)))
            }
            None => Ok(true),
        };
        if matches && about_subject(cx)? {
            items.push(row.view(cx, digests, |_| true)?);
        }
    }
    Ok(AuditPage { items, next: rows.last().filter(|_| rows.len() == PAGE).map(|row| row.seq) })
}
