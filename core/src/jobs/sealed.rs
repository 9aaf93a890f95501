//! What a tree's key seals for the host: bytes that it keeps elsewhere, the board, and references to its own rows.

use super::admission;
use crate::{
    Bytes, Cx, Error, Id, Result, key,
    keys::{AssociatedData, key_id_of},
    limits, request,
    schema::{
        acts::Amendment,
        jobs::{BoardRow, Job, TreeRow, TreeState},
        memory::VersionRow,
        sources::SourceKeyRow,
        subjects::SubjectRow,
    },
    store::query::Query,
    string_enum,
    transaction::{
        audit::NewEntry,
        deletable::{Item, may_delete, permit_for},
        subjects::is_restricted,
    },
};

request! {
    /// Seals bytes under the tree's key, for the host's own queues, histories or vector stores.
    Seal {
        /// Up to 64 MiB.
        data: Bytes,
    }
}

request! {
    /// Opens what a job has sealed, and audits that. It is refused for a restricted or erased subject.
    Unseal {
        /// Exactly what `seal` gave.
        blob: Bytes,
    }
}

request! {
    /// Puts a note on the board that the tree's jobs share. `null` removes it.
    SetNote {
        /// A note of the same name is replaced.
        name: String,
        /// Any JSON, up to 1 MiB.
        value: serde_json::Value,
    }
}

request! {
    /// A note from the board that the tree's jobs share, or `null` if there is none.
    GetNote {
        /// The name that it was set under.
        name: String,
    }
}

string_enum! {
    /// What the host means to do with a past job.
    Reuse {
        /// Keep it as a case to evaluate agents on.
        EvalCase = "eval_case",
        /// Run it again from its history.
        Replay = "replay",
    }
}

request! {
    /// Call this before keeping a job as an eval case or replaying it. It is refused for a restricted or erased
    /// subject.
    ReuseJob {
        /// The `id` of a root job or of a child.
        job_id: Id,
        /// What it is taken for, which the audit log records.
        reuse: Reuse,
    }
}

const OWNER_MARK: usize = 8;

fn host_associated_data(cx: &Cx) -> AssociatedData {
    AssociatedData::new(cx.tenant.uid, "host", &[])
}

/// Tells a blob whose key was destroyed from one that was altered, or is another tenant's.
fn owner_mark(cx: &Cx, key: Id) -> Vec<u8> {
    cx.tenant.lookup.lookup("sealed for the host", &key.0).0[..OWNER_MARK].to_vec()
}

pub(crate) fn seal(cx: &mut Cx, request: Seal) -> Result<Bytes> {
    limits::size("the data to seal", request.data.len(), limits::BLOB)?;
    let job = Job::uncancelled(cx)?;
    let of_sources = job.position()?.map(|at| Query::<SourceKeyRow>::by(SourceKeyRow::BY_TREE, key![job.tree.id, at]));
    let key = match of_sources {
        Some(of_sources) => cx.db.first(of_sources)?.ok_or_else(Error::erased)?.id,
        None => job.tree.id,
    };
    let mut blob = cx.seal_at(key, &host_associated_data(cx), &request.data)?;
    blob.extend(owner_mark(cx, key));
    Ok(Bytes(blob))
}

/// Whether what a tree's key seals may be opened for the host, if it was sealed at this position.
pub(crate) fn check_open(cx: &mut Cx, tree: &TreeRow, sourced_at: Option<i64>) -> Result<()> {
    let sources = cx.flagged_sources(Some(tree.id), sourced_at)?;
    let own = cx.subjects_and_parts(tree)?;
    let subjects = cx.db.get_many::<SubjectRow>(own.into_iter().chain(sources).map(|id| key![id]))?;
    if subjects.iter().any(|row| row.erasure.is_some()) {
        let mut is_kept = !may_delete(cx, Item::Tree(tree))?.is_free();
        for version in cx.db.rows(Query::by(VersionRow::BY_TREE, key![tree.id]).limit(1000))? {
            is_kept |= !may_delete(cx, Item::Version(&version, &[]))?.is_free();
        }
        let why = "this belongs to an erased subject, and is only kept until a keep-for period or legal hold ends";
        return Err(if is_kept { Error::refused("erasure_deferred", why) } else { Error::erased() });
    }
    if is_restricted(&mut cx.db, subjects.iter().map(|row| row.hash))? { Err(admission::restricted()) } else { Ok(()) }
}

pub(crate) fn unseal(cx: &mut Cx, request: Unseal) -> Result<Bytes> {
    limits::size("the sealed blob", request.blob.len().saturating_sub(128), limits::BLOB)?;
    let (sealed, mark) = request.blob.split_at(request.blob.len().saturating_sub(OWNER_MARK));
    let id = key_id_of(sealed).ok_or_else(|| Error::invalid("these bytes did not come from `seal`"))?;
    if mark != owner_mark(cx, id) {
        return Err(Error::integrity("sealed_value_altered", "this blob was altered, or was sealed by another tenant"));
    }
    let of_sources = cx.db.get::<SourceKeyRow>(key![id])?;
    let tree = cx
        .db
        .get::<TreeRow>(key![of_sources.as_ref().map_or(id, |key| key.tree)])?
        .filter(|tree| tree.state != TreeState::Swept)
        .ok_or_else(Error::erased)?;
    check_open(cx, &tree, of_sources.map(|key| key.sourced_at))?;
    let plain = cx.open_at(&host_associated_data(cx), sealed)?.ok_or_else(Error::erased)?;
    cx.audit(NewEntry::new("job.unseal").tree(tree.id, tree.root_agent()))?;
    Ok(Bytes(plain))
}

/// Audits that the host takes a job as an eval case or for a replay, unless that must not be done.
pub(crate) fn reuse(cx: &mut Cx, request: ReuseJob) -> Result<()> {
    let job = Job::load(cx, request.job_id)?.ok_or_else(super::not_found)?;
    if job.tree.lost_source.is_some() {
        return Err(Error::erased());
    }
    check_open(cx, &job.tree, job.tree.sourced_at)?;
    cx.audit(NewEntry::new("job.reuse").job(&job.row).detail(serde_json::json!({"use": request.reuse}))).map(drop)
}

/// Jobs in quarantine share a board of their own, so that nothing reaches their parent through it.
fn note_row(cx: &Cx, job: &Job, name: &str) -> Result<BoardRow> {
    limits::size("a note's name", name.len(), limits::NAME)?;
    let board = job.row.quarantine.unwrap_or(job.tree.id);
    let name = cx.tenant.lookup.lookup("note", &[&board.0, name.as_bytes()].concat());
    Ok(BoardRow { tree: job.tree.id, name, note: Vec::new(), sourced_at: None })
}

pub(crate) fn set_note(cx: &mut Cx, request: SetNote) -> Result<()> {
    limits::json("a note", &request.value)?;
    let job = Job::running(cx)?;
    let mut row = note_row(cx, &job, &request.name)?;
    if request.value.is_null() {
        let permit = permit_for(cx, Item::Note)?;
        cx.db.delete(&permit, &row);
        cx.amend(Amendment::RemoveNote { tree: row.tree, name: row.name })?;
    } else {
        row.sourced_at = job.position()?;
        row.note = cx.seal(job.tree.id, &row, &(request.name, request.value))?;
        cx.db.put(&row);
    }
    Ok(())
}

pub(crate) fn get_note(cx: &mut Cx, request: GetNote) -> Result<serde_json::Value> {
    let job = Job::load(cx, cx.job_id()?)?.ok_or_else(Error::erased)?;
    Job::running(cx)?;
    let wanted = note_row(cx, &job, &request.name)?;
    let Some(row) = cx.db.get::<BoardRow>(key![wanted.tree, wanted.name])? else { return Ok(serde_json::Value::Null) };
    if row.sourced_at.is_some() {
        check_open(cx, &job.tree, row.sourced_at)?;
    }
    Ok(cx.open::<_, (String, serde_json::Value)>(&row, &row.note)?.ok_or_else(Error::erased)?.1)
}
