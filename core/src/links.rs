//! Joining identifiers that are the same subject's.

use std::collections::BTreeMap;

use super::restrictions;
use crate::{
    Cx, Error, Lookup, Result, jobs, key, limits, request,
    schema::{
        acts::Act,
        identifier::{Subject, SubjectKind},
        subjects::{RestrictionRow, SubjectRow},
    },
    store::query::Query,
    transaction::audit::NewEntry,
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
}

pub(crate) fn link(cx: &mut Cx, request: LinkSubjects) -> Result<()> {
    let LinkSubjects { subject, other, reason } = request;
    limits::reason(&reason)?;
    let alike = subject.kind == other.kind || (subject.kind.is_person() && other.kind.is_person());
    if !alike || subject.kind == SubjectKind::Agent {
        return Err(Error::invalid("link two people, two orgs or two workspaces"));
    }
    let hashes = [cx.subject_for(&subject)?.hash, cx.subject_for(&other)?.hash];
    join(cx, hashes, subject.kind, Some(&reason))
}

pub(crate) fn join(cx: &mut Cx, hashes: [Lookup; 2], kind: SubjectKind, reason: Option<&str>) -> Result<()> {
    let (first, second) = (cx.subject_for_hash(hashes[0], kind)?, cx.subject_for_hash(hashes[1], kind)?);
    for mut row in cx.link_group(second.link_group)? {
        cx.db.update(&mut row, |row| row.link_group = first.link_group);
    }
    let link_group: Vec<SubjectRow> = cx.link_group(first.link_group)?;
    limits::count("identifiers for one subject", link_group.len(), limits::SUBJECTS)?;
    cx.audit(NewEntry::new("subject.link").about(link_group.iter().map(|row| row.id)).reason(reason))?;
    cx.record(Act::Link { hashes, kind })?;

    // Admission looks under one hash alone, so each restriction is copied to all of them.
    let theirs = cx.db.rows_of(link_group.iter().map(|row| Query::<RestrictionRow>::under(key![row.hash])))?;
    let distinct: BTreeMap<_, _> = theirs.into_iter().map(|row| (row.id, row)).collect();
    for restriction in distinct.values() {
        link_group.iter().for_each(|row| cx.db.put(&RestrictionRow { hash: row.hash, ..restriction.clone() }));
        if restriction.lifted_at.is_none() {
            restrictions::stop_running(cx, &link_group, restriction.purpose.as_deref())?;
        }
    }
    for mut tree in jobs::running_trees(cx, &link_group)?.into_iter().filter(|_| kind.is_person()) {
        let aliases = jobs::aliases_of(cx, &tree.people)?;
        cx.db.update(&mut tree, |tree| tree.aliases = aliases);
    }
    Ok(())
}
