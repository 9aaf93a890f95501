//! What a store's embedder is given, and embedding stored records again for a new model.

use serde_json::Value;

use super::{
    STATE_LABEL, check_embedding, hash_of_state_label, parse_data, read::audit_read, recall::each_string,
    visibility::Seen, write::Write,
};
use crate::{
    Caller, Cx, Id, Result, key, limits, request,
    schema::{
        jobs::Job,
        memory::{Body, RecordRow, State, VersionRow},
        policy::Permission,
        subjects::SubjectRow,
    },
    store::query::{Bookmark, Query},
    transaction::{
        audit::NewEntry,
        db::ROW_BUDGET,
        subjects::{Block, blocks_on},
    },
};

request! {
    /// Gives each version in force a new embedding from the store's embedder, with no new version and no later end.
    /// What is restricted, objected to or erased is passed over, and so is a version with several embeddings, whose
    /// parts only its writer knows. It says how many records it embedded.
    Reembed {
        /// Why this is done, in words for the audit log.
        reason: String,
    }
    default {
        /// Only those that have no embedding.
        missing_only: bool,
    }
}

/// The text, or else the strings of the data. `None` if there is nothing to embed, or too much to store.
pub fn text_of(text: Option<&str>, data: Option<&Value>) -> Option<String> {
    let mut strings = Vec::new();
    data.filter(|_| text.is_none())
        .into_iter()
        .for_each(|data| each_string(data, &mut |string| strings.push(string.to_owned())));
    Some(text.map_or_else(|| strings.join("\n"), str::to_owned))
        .filter(|text| !text.trim().is_empty() && text.len() <= limits::TEXT)
}

pub fn is_state(namespace: &[String]) -> bool {
    namespace.first().is_some_and(|label| label == STATE_LABEL)
}

impl Write {
    /// What to embed for it, unless it brings an embedding or is a runtime's own state.
    #[doc(hidden)]
    pub fn text_to_embed(&self) -> Option<String> {
        let wants_one = self.embed != Some(false)
            && self.embedding.is_none()
            && self.embeddings.is_empty()
            && self.state != Some(State::Retired);
        text_of(self.text.as_deref(), self.data.as_ref()).filter(|_| wants_one && !is_state(&self.namespace))
    }
}

/// Those of the records that hold a runtime's own state.
pub fn state_among(cx: &mut Cx, records: &[Id]) -> Result<Vec<Id>> {
    let (rows, label) = (cx.db.get_many::<RecordRow>(records.iter().map(|id| key![id]))?, hash_of_state_label(cx)?);
    Ok(rows
        .iter()
        .filter(|row| row.namespace.as_ref().is_some_and(|it| it.starts_with(&label)))
        .map(|row| row.id)
        .collect())
}

/// A version's body, if it is in force and nothing closes it to the embedder or to every job.
pub(super) fn open_if_usable(cx: &mut Cx, version: &VersionRow) -> Result<Option<(RecordRow, Body)>> {
    let record = cx.db.get::<RecordRow>(key![version.record])?;
    let is_current = |record: &RecordRow| {
        record.in_force == Some(version.seq)
            && record.listed.is_some()
            && version.unembedded.is_none()
            && cx.now < record.end_of(version).min(record.ends)
    };
    let Some(record) = record.filter(is_current) else { return Ok(None) };
    if cx.is_withdrawn(&record, version)? {
        return Ok(None);
    }
    let tied = record.ties.iter().filter(|tie| tie.first <= version.number).map(|tie| tie.subject);
    for subject in tied.chain(cx.flagged_sources(version.tree, version.sourced_at)?) {
        let Some(row) = cx.db.get::<SubjectRow>(key![subject])?.filter(|row| row.erasure.is_none()) else {
            return Ok(None);
        };
        let closes = |block: &Block| !matches!(block, Block::Objection(purpose) if record.purpose.as_ref().is_some_and(|own| own != purpose));
        let lacks_consent =
            record.people.contains(&subject) && cx.lacks_consent([row.hash], record.purpose.as_deref())?;
        if lacks_consent || blocks_on(&mut cx.db, [row.hash])?.iter().any(closes) {
            return Ok(None);
        }
    }
    Ok(version.open(cx)?.map(|body| (record, body)))
}

/// The next versions past the bookmark, each by its `seq` with its text, once that is audited. Says whether they are
/// the last.
pub fn next_texts(
    cx: &mut Cx,
    request: &Reembed,
    bookmark: &mut Bookmark,
    texts: &mut Vec<(i64, String)>,
) -> Result<bool> {
    cx.require(Permission::Governance)?;
    limits::reason(&request.reason)?;
    cx.db.limit_to(ROW_BUDGET / 8);
    let mut given = Vec::new();
    let is_last = cx.each_row(Query::<VersionRow>::all(), bookmark, |cx, version| {
        if let Some((record, body)) = open_if_usable(cx, &version)?
            .filter(|(_, body)| body.embeddings.len() <= usize::from(!request.missing_only))
            && let Some(text) = text_of(body.text.as_deref(), Some(&parse_data(body.data.as_deref())?))
        {
            texts.push((version.seq, text));
            given.push(Seen { record, version, body: None, score: None });
        }
        Ok(true)
    })?;
    if !given.is_empty() {
        audit_read(cx, NewEntry::new("memory.embed").reason(request.reason.as_str()), &given, &[])?;
    }
    Ok(is_last)
}

/// Stores embeddings for those of the versions that are still in force, and says for how many.
pub fn store(cx: &mut Cx, embedded: impl Iterator<Item = (i64, Vec<f32>)>) -> Result<u64> {
    let mut stored = 0;
    for (seq, embedding) in embedded {
        check_embedding(&embedding)?;
        if let Some(mut version) = cx.db.get::<VersionRow>(key![seq])?
            && let Some(((record, body), tree)) = open_if_usable(cx, &version)?.zip(version.tree)
        {
            let mut sealed = version.clone();
            sealed.seal(cx, tree, &Body { embeddings: vec![embedding], ..body })?;
            cx.db.update(&mut version, |version| *version = sealed);
            cx.db.note_changed(&record);
            stored += 1;
        }
    }
    Ok(stored)
}

pub fn check(embedding: &[f32]) -> Result<()> {
    check_embedding(embedding)
}

/// An embedder may send a text elsewhere, so it gets none from a job that has been stopped, or from a stranger.
pub fn check_caller(cx: &mut Cx) -> Result<()> {
    match cx.caller {
        Caller::Job(_) => Job::running(cx).map(drop),
        Caller::Person(_) => Ok(()),
        _ => cx.member().map(drop),
    }
}
