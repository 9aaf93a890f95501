//! Giving consent, and its history. Withdrawing it is an erasure; see [`crate::erasure::withdrawal`].

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{
    Cx, Id, Lookup, Result, Time, answer, key,
    keys::{from_json, to_json},
    limits, request,
    schema::{acts::Act, identifier::SubjectKind, subjects::ConsentRow},
    transaction::{audit::NewEntry, subjects::Reach},
};

request! {
    /// Records the person's consent to a purpose. Repeating one that is in force changes nothing.
    GiveConsent {
        /// One that the tenant lists, or that an agent declares.
        purpose: String,
    }
    optional {
        /// Where it was given, such as `newsletter box`.
        source: String,
        /// The words that the person was shown, or their version.
        notice: String,
    }
}

request! {
    /// Every consent that the person has given, in force or not, oldest first.
    ListConsents {}
}

answer! {
    private
    /// A person's consent to one purpose.
    Consent {
        /// The same under each of the person's identifiers.
        id: Id,
        /// What they consented to.
        purpose: String,
        /// When they did.
        given_at: Time,
        /// When a withdrawal or an erasure ended it. Absent while it is in force.
        ended_at: Option<Time>,
        /// Where it was given. Like the notice, it is lost if the store is restored from a backup that is older.
        source: Option<String>,
        /// What they were shown.
        notice: Option<String>,
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Terms {
    source: Option<String>,
    notice: Option<String>,
}

impl ConsentRow {
    pub(crate) fn view(&self, cx: &mut Cx) -> Result<Consent> {
        let associated = cx.associated_data(Self::TABLE, key![self.id]);
        let terms = self.terms.as_ref().map(|sealed| cx.open_at(&associated, sealed)).transpose()?.flatten();
        let Terms { source, notice } = terms.as_deref().map(from_json).transpose()?.unwrap_or_default();
        let Self { id, given_at, ended_at, .. } = *self;
        Ok(Consent { id, purpose: self.purpose.clone(), given_at, ended_at, source, notice })
    }
}

pub(crate) fn of(cx: &mut Cx, reach: &Reach) -> Result<Vec<Consent>> {
    let rows = ConsentRow::under(&mut cx.db, reach.hashes.iter().copied())?;
    let distinct = BTreeMap::from_iter(rows.into_iter().map(|row| ((row.given_at, row.id), row)));
    distinct.values().map(|row| row.view(cx)).collect()
}

pub(crate) fn list(cx: &mut Cx, _: ListConsents) -> Result<Vec<Consent>> {
    let reach = cx.reach_of(&cx.person()?)?;
    of(cx, &reach)
}

pub(crate) fn give(cx: &mut Cx, GiveConsent { purpose, source, notice }: GiveConsent) -> Result<Consent> {
    cx.policy.check_purpose(&purpose)?;
    limits::size("a consent's source", source.as_ref().map_or(0, String::len), limits::NAME)?;
    limits::size("a consent's notice", notice.as_ref().map_or(0, String::len), limits::TEXT)?;
    // Admission looks under these hashes alone, while a list also reaches those whom an unfinished erasure once linked.
    let hashes = cx.hashes_of(&cx.person()?)?;
    for row in ConsentRow::under(&mut cx.db, hashes)?.iter().filter(|row| row.is_live_for(&purpose)) {
        if let Some(same) = Some(row.view(cx)?).filter(|it| it.source == source && it.notice == notice) {
            return Ok(same);
        }
    }
    let (subject, id) = (cx.subject_for(&cx.person()?)?, cx.new_id()?);
    let terms =
        cx.seal_at(subject.id, &cx.associated_data(ConsentRow::TABLE, key![id]), &to_json(&Terms { source, notice })?)?;
    record(cx, id, subject.hash, purpose, Some(terms))?.view(cx)
}

pub(crate) fn record(cx: &mut Cx, id: Id, hash: Lookup, purpose: String, terms: Option<Vec<u8>>) -> Result<ConsentRow> {
    let subject = cx.subject_for_hash(hash, SubjectKind::Person)?;
    let row =
        ConsentRow { hash, id, purpose: purpose.clone(), subject: subject.id, given_at: cx.now, ended_at: None, terms };
    for linked in cx.link_group(subject.link_group)? {
        cx.db.put(&ConsentRow { hash: linked.hash, ..row.clone() });
    }
    cx.audit(NewEntry::new("subject.consent").about([subject.id]).detail(json!({"purpose": purpose})))?;
    cx.record_as(id, Act::Consent { hash, purpose })?;
    Ok(row)
}
