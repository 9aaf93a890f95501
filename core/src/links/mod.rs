//! Joining identifiers that are the same subject's, and parting them again.

pub mod adoption;
pub mod parting;
pub(crate) mod spellings;

use super::restrictions;
use crate::{
    Cx, Error, Lookup, Result, jobs, key, limits, request,
    restrictions::announcing,
    schema::{
        acts::Act,
        identifier::{Subject, SubjectKind},
        policy::Permission,
        subjects::{RestrictionRow, SubjectRow},
    },
    store::query::Query,
    subjects::sources,
    transaction::{audit::NewEntry, holds::Holds},
};

request! {
    /// Joins two identifiers. A request on either then reaches all that is held under both.
    LinkSubjects {
        /// A person, an org or a workspace.
        subject: Subject,
        /// Another identifier of the same person, org or workspace.
        other: Subject,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
    default {
        /// Show what each side holds, and change nothing.
        dry_run: bool,
    }
}

pub fn link(cx: &mut Cx, request: LinkSubjects) -> Result<()> {
    cx.require(Permission::Governance)?;
    let LinkSubjects { subject, other, reason, .. } = request;
    limits::reason(&reason)?;
    let alike = subject.kind == other.kind || (subject.kind.is_person() && other.kind.is_person());
    if !alike || subject.kind == SubjectKind::Agent {
        return Err(Error::invalid("link two people, two orgs or two workspaces"));
    }
    let hashes = [cx.subject_for(&subject)?.hash, cx.subject_for(&other)?.hash];
    join(cx, hashes, subject.kind, Some(&reason))
}

pub(crate) fn join(cx: &mut Cx, hashes: [Lookup; 2], kind: SubjectKind, reason: Option<&str>) -> Result<()> {
    let rows = [cx.subject_for_hash(hashes[0], kind)?, cx.subject_for_hash(hashes[1], kind)?];
    join_rows(cx, rows, kind, reason)
}

fn join_rows(cx: &mut Cx, [first, second]: [SubjectRow; 2], kind: SubjectKind, reason: Option<&str>) -> Result<()> {
    let group = cx.merge_link_groups(first.link_group, second.link_group)?;
    cx.audit(NewEntry::new("subject.link").about(group.iter().map(|row| row.id)).reason(reason))?;
    cx.record(Act::Link { hashes: [first.hash, second.hash], kind, is_spelling: false })?;
    treat_as_one(cx, &group)
}

/// Has what stops, holds or runs about any of a group's identifiers count for all of them.
fn treat_as_one(cx: &mut Cx, group: &[SubjectRow]) -> Result<()> {
    let restrictions = cx.db.rows_of(group.first().map(|row| Query::<RestrictionRow>::under(key![row.hash])))?;
    for restriction in restrictions.iter().filter(|it| it.lifted_at.is_none()) {
        restrictions::stop_running(cx, group, restriction.purpose.as_deref())?;
        announcing::begin(cx, restriction.id, group)?;
    }
    cx.holds = Holds::default();
    if let Some(first) = group.first()
        && cx.holds_subject(first.id)?
    {
        sources::flag(cx, group)?;
    }
    renew_aliases(cx, group)
}

fn renew_aliases(cx: &mut Cx, subjects: &[SubjectRow]) -> Result<()> {
    for mut tree in jobs::running_trees(cx, subjects)? {
        let aliases = jobs::aliases_of(cx, &tree.people)?;
        cx.db.update(&mut tree, |tree| tree.aliases = aliases);
    }
    Ok(())
}
