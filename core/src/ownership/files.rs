//! Files that a job's code produced. They are scratch: unless saved as an artifact, they go after a grace period.

use serde_json::json;

use super::{
    check_title,
    deletion::{self, Deletable},
};
use crate::{
    Bytes, Cx, Error, Id, Period, Result, Time, answer, contents,
    jobs::{labels, sealed},
    key, request,
    schema::{
        jobs::Job,
        ownership::{DeletionKind, DeletionRow, FileRow, FileState},
    },
    store::query::Query,
    transaction::{
        audit::NewEntry,
        deletable::{Item, Permit, Verdict, may_delete},
    },
};

request! {
    /// Stores a file that a code run produced. It is swept after the grace period; an artifact saved from it stays.
    PutFile {
        /// The file's name, for display.
        name: String,
        /// Up to 64 MiB.
        data: Bytes,
    }
}

request! {
    /// The bytes of a file of this job's tree.
    ReadFile {
        /// The `id` that `files.put` gave.
        id: Id,
    }
}

request! {
    /// Hides a file of this job's tree at once, and deletes it as soon as holds allow.
    DeleteFile {
        /// The `id` that `files.put` gave.
        id: Id,
    }
}

answer! {
    private
    /// A scratch file that a job has stored.
    File {
        /// Knowing it lets a member save the file as an artifact.
        id: Id,
        /// As the job gave it.
        name: String,
        /// In bytes.
        size: u32,
        /// When the sweep may take it.
        ends: Time,
    }
}

pub(super) fn not_found() -> Error {
    Error::not_found("file_not_found", "there is no such file; one that is not saved is swept after its grace period")
}

impl FileRow {
    pub(super) fn stored(cx: &mut Cx, id: Id) -> Result<Self> {
        let found = cx.db.first(Query::<Self>::by(Self::BY_TICKET, key![cx.tenant.lookup.lookup("file", &id.0)]))?;
        found.filter(|file| file.state == FileState::Stored).ok_or_else(not_found)
    }

    pub fn name(&self, cx: &mut Cx) -> Result<Option<String>> {
        cx.open_optional(self, &self.name)
    }
}

impl Deletable for FileRow {
    fn goes_at(&self, cx: &Cx) -> Time {
        match self.state {
            FileState::Stored => self.created_at + cx.policy.file_grace.unwrap_or(Period::of_days(1)),
            _ => cx.believed,
        }
    }

    fn verdict(&self, cx: &mut Cx) -> Result<Verdict> {
        may_delete(cx, Item::File(self))
    }

    /// The row stays until its job goes.
    fn destroy(mut self, cx: &mut Cx, permit: &Permit) -> Result<bool> {
        self.delete_bytes(cx, permit);
        cx.db.update(&mut self, |file| (file.state, file.name) = (FileState::Deleted, None));
        Ok(true)
    }
}

pub(crate) fn put(cx: &mut Cx, request: PutFile) -> Result<File> {
    check_title("a file's name", &request.name)?;
    let job = Job::running(cx)?;
    let (sourced_at, Job { row: job, tree }) = (job.position()?, job);
    let (id, public_id) = (cx.new_id()?, Id::random(cx.entropy)?);
    let mut row = FileRow {
        id,
        ticket: cx.tenant.lookup.lookup("file", &public_id.0),
        tree: tree.id,
        job: job.id,
        agent: job.agent.clone(),
        state: FileState::Stored,
        size: contents::put(cx, id, tree.id, &request.data)?,
        created_at: cx.now,
        name: None,
        sourced_at,
    };
    row.name = Some(cx.seal(tree.id, &row, &request.name)?);
    let ends = row.goes_at(cx);
    cx.db.put(&row);
    cx.db.put(&DeletionRow { id, kind: DeletionKind::File, due: Some(ends) });
    cx.audit(NewEntry::new("file.put").job(&job).detail(json!({"size": row.size})))?;
    Ok(File { id: public_id, name: request.name, size: row.size, ends })
}

fn of_caller(cx: &mut Cx, id: Id) -> Result<(Job, FileRow)> {
    let job = Job::running(cx)?;
    let file = Some(FileRow::stored(cx, id)?).filter(|file| file.tree == job.tree.id).ok_or_else(not_found)?;
    Ok((job, file))
}

pub(crate) fn read(cx: &mut Cx, request: ReadFile) -> Result<Bytes> {
    let (mut job, file) = of_caller(cx, request.id)?;
    if file.sourced_at.is_some() {
        sealed::check_open(cx, &job.tree, file.sourced_at)?;
    }
    // A file must not carry what a quarantine job has read past its labels.
    let writer = Job::load(cx, file.job)?.ok_or_else(not_found)?;
    let carried = labels::of(cx, &writer)?;
    labels::gather(cx, &mut job, carried)?;
    cx.audit(NewEntry::new("file.read").job(&job.row))?;
    contents::read(cx, file.id)
}

pub(crate) fn delete(cx: &mut Cx, request: DeleteFile) -> Result<()> {
    let (job, mut file) = of_caller(cx, request.id)?;
    cx.db.update(&mut file, |file| file.state = FileState::Hidden);
    cx.audit(NewEntry::new("file.delete").job(&job.row))?;
    deletion::request(cx, DeletionKind::File, file.id)
}
