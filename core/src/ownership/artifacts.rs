//! Files that a member has saved for the organisation.

use super::{
    files,
    resources::{Details, Resource},
};
use crate::{
    Bytes, Cx, Id, Result, Time,
    access::Member,
    answer, contents,
    jobs::{labels, sealed},
    request,
    schema::{
        jobs::Job,
        ownership::{ConversationRow, FileRow, ResourceKind, ResourceRow},
    },
};

const KIND: Option<ResourceKind> = Some(ResourceKind::Artifact);

request! {
    /// Saves a job's file as a new artifact, which outlives the job, the conversation and its maker.
    SaveArtifact {
        /// The `id` that `files.put` gave the job.
        file_id: Id,
        /// What to show for the artifact; it need not be the file's name.
        name: String,
    }
    optional {
        /// One of the member's own, to list the artifact under.
        conversation: Id,
    }
    lists {
        /// `member:ID`, `group:ID` or `everyone`.
        readers: String,
    }
}

request! {
    /// Saves a job's file as an artifact's next version.
    SaveArtifactVersion {
        /// An artifact that the member made.
        id: Id,
        /// The `id` that `files.put` gave the job.
        file_id: Id,
    }
}

request! {
    /// The bytes of one version of an artifact. The read is audited.
    ReadArtifact {
        /// An artifact that the member may read.
        id: Id,
    }
    optional {
        /// The newest unless given.
        version: u32,
    }
}

request! {
    /// The versions that no wall closes to the member, oldest first.
    ListArtifactVersions {
        /// An artifact that the member may read.
        id: Id,
    }
}

request! {
    /// Those that the member may read, oldest first.
    ListArtifacts {}
    optional {
        /// Only those that they made in this conversation.
        conversation: Id,
    }
}

answer! {
    private
    /// A job's file that a member has saved for the organisation.
    Artifact {
        /// Stays the same through renaming and new versions.
        id: Id,
        /// For display; no rule goes by it.
        name: String,
        /// Absent once they are erased.
        maker: Option<String>,
        /// Who reads it besides its maker: `member:ID`, `group:ID` or `everyone`.
        readers: Vec<String>,
        /// Shown to its maker alone.
        conversation: Option<Id>,
        /// The newest.
        version: u32,
        /// When it was first made.
        created_at: Time,
    }
}

answer! {
    private
    /// One saved file of an artifact.
    ArtifactVersion {
        /// Its number, from 1.
        version: u32,
        /// The name that the job gave the file.
        file_name: Option<String>,
        /// In bytes.
        size: u32,
        /// When the member saved it, not when the job made it.
        saved_at: Time,
    }
}

fn view(cx: &mut Cx, member: &Member, row: &ResourceRow) -> Result<Artifact> {
    let Resource { id, name, maker, readers, version, created_at, .. } = row.view(cx)?;
    let conversation = row.conversation.filter(|_| member.is(row.maker));
    Ok(Artifact { id, name, maker, readers, conversation, version, created_at })
}

/// The version gets bytes of its own, under the artifact's key, in the transaction that finds the file. So a sweep
/// comes either before, and nothing is saved, or after, and takes only the scratch copy.
fn add_file(cx: &mut Cx, mut row: ResourceRow, file_id: Id) -> Result<Artifact> {
    let (member, file) = (Member::calling(cx)?, FileRow::stored(cx, file_id)?);
    let job = Job::load(cx, file.job)?.ok_or_else(files::not_found)?;
    let details = Details { file_name: file.name(cx)?, labels: labels::of(cx, &job)? };
    let is_anothers = job.row.member.is_some() && !member.is(job.row.member);
    if is_anothers || !cx.policy.opens_to(&member.name, &details.labels) {
        return Err(files::not_found());
    }
    sealed::check_open(cx, &job.tree, file.sourced_at)?;
    let bytes = contents::read(cx, file.id)?;
    row.add_version(cx, &bytes, &details, Some((file.tree, file.agent)))?;
    view(cx, &member, &row)
}

pub(crate) fn save(cx: &mut Cx, request: SaveArtifact) -> Result<Artifact> {
    request.conversation.map(|id| ConversationRow::own(cx, id)).transpose()?;
    let mut row = ResourceRow::create(cx, ResourceKind::Artifact, &request.name, false, &request.readers)?;
    cx.db.update(&mut row, |row| row.conversation = request.conversation);
    add_file(cx, row, request.file_id)
}

pub(crate) fn save_version(cx: &mut Cx, request: SaveArtifactVersion) -> Result<Artifact> {
    let row = ResourceRow::changeable(cx, request.id, KIND)?;
    add_file(cx, row, request.file_id)
}

pub(crate) fn read(cx: &mut Cx, request: ReadArtifact) -> Result<Bytes> {
    let member = Member::calling(cx)?;
    ResourceRow::readable(cx, Some(&member), request.id, KIND)?.read_version(cx, &member, request.version)
}

pub(crate) fn versions(cx: &mut Cx, request: ListArtifactVersions) -> Result<Vec<ArtifactVersion>> {
    let member = Member::calling(cx)?;
    let row = ResourceRow::readable(cx, Some(&member), request.id, KIND)?;
    let mut versions = Vec::new();
    for it in cx.db.rows(row.versions())? {
        let Details { file_name, labels } = it.details(cx)?;
        if cx.policy.opens_to(&member.name, &labels) {
            versions.push(ArtifactVersion { version: it.number, file_name, size: it.size, saved_at: it.saved_at });
        }
    }
    Ok(versions)
}

pub(crate) fn list(cx: &mut Cx, request: ListArtifacts) -> Result<Vec<Artifact>> {
    let member = Member::calling(cx)?;
    let is_wanted = |row: &&ResourceRow| {
        request.conversation.is_none() || (row.conversation == request.conversation && member.is(row.maker))
    };
    ResourceRow::all_readable(cx, &member, KIND)?.iter().filter(is_wanted).map(|row| view(cx, &member, row)).collect()
}
