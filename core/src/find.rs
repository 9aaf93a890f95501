//! What is held about a subject, without any content.

use std::collections::{BTreeMap, BTreeSet};

use super::restrictions::Restriction;
use crate::{
    Cx, Error, Result, answer,
    audit::sets,
    consent,
    consent::Consent,
    erasure::{self, Deferral, Erasure},
    jobs::{recipients, recipients::Recipient},
    key,
    links::{self, LinkSubjects},
    ownership::holdings::Holdings,
    request,
    retention::holds::{self, Hold},
    schema::{
        audit::{AuditIndexRow, AuditRow},
        identifier::Subject,
        jobs::{JobRow, TREE_PARTS, TreeRow},
        memory::{ImportedRow, RecordReferenceRow, RecordRow, VersionRow},
        policy::Permission,
        register::TABLES,
        requests::RequestRow,
        sources::SourceRow,
        subjects::{ConsentRow, RestrictionRow, SubjectRow},
    },
    store::{
        Table,
        query::{Query, scan_of},
    },
    subjects::sources,
};

request! {
    /// Counts what is held about a subject, without showing any content.
    FindSubject {
        /// Whom to look for, with every identifier that is linked to them.
        subject: Subject,
    }
}

answer! {
    /// What is held about a subject, and which requests and holds apply to them.
    Found {
        /// Whether anything is held. Restrictions and erasures alone, which are kept under a hash, do not count.
        found: bool,
        /// Rows by table.
        counts: BTreeMap<String, u64>,
        /// Restrictions and objections, live and lifted.
        restrictions: Vec<Restriction>,
        /// Those in force on the subject, on any of their trees, or on the tenant.
        holds: Vec<Hold>,
        /// Every erasure that was asked for them, finished or not.
        erasures: Vec<Erasure>,
        /// What unfinished erasures still wait for.
        deferred: Vec<Deferral>,
        /// Their consents, in force or not.
        #[serde(default)]
        consents: Vec<Consent>,
        /// Where jobs that had their data were allowed to send it, for as long as those jobs are kept.
        #[serde(default)]
        recipients: Vec<Recipient>,
    }
}

pub(crate) fn find(cx: &mut Cx, request: FindSubject) -> Result<Found> {
    let reach = cx.reach_of(&request.subject)?;
    let mut counts = BTreeMap::new();
    let mut count = |table: &Table, rows: usize| {
        if rows > 0 {
            *counts.entry(table.name.to_owned()).or_default() += rows as u64;
        }
    };
    count(SubjectRow::TABLE, reach.rows.len());
    let trees = reach.trees(cx)?;
    count(TreeRow::TABLE, trees.len());
    for tree in &trees {
        count(JobRow::TABLE, cx.db.rows(Query::<JobRow>::by(JobRow::BY_TREE, key![tree]))?.len());
        let scans = TREE_PARTS.iter().map(|table| scan_of(cx.db.tenant(), table, key![tree])).collect();
        TREE_PARTS.iter().zip(cx.db.fetch(scans)?).for_each(|(table, rows)| count(table, rows.len()));
    }
    let (tied, derived_trees) = (reach.records(cx)?, sources::trees_made_from(cx, &reach.ids())?);
    let mut derived = sources::versions_made_from(cx, &derived_trees)?;
    derived.retain(|version| tied.get(&version.record).is_none_or(|first| version.number < *first));
    count(VersionRow::TABLE, derived.len());
    count(
        RecordRow::TABLE,
        derived.iter().map(|it| it.record).filter(|it| !tied.contains_key(it)).collect::<BTreeSet<_>>().len(),
    );
    count(SourceRow::TABLE, derived_trees.len());
    let imported = reach.hashes.iter().map(|hash| Query::<ImportedRow>::by(ImportedRow::BY_SUBJECT, key![hash]));
    count(ImportedRow::TABLE, cx.db.rows_of(imported)?.len());
    for (record, first) in tied {
        count(RecordReferenceRow::TABLE, cx.db.rows(Query::<RecordReferenceRow>::under(key![record]))?.len());
        count(RecordRow::TABLE, 1);
        let versions = Query::<VersionRow>::by(VersionRow::BY_RECORD, key![record]).at_least(key![first]);
        count(VersionRow::TABLE, cx.db.rows(versions)?.len());
    }
    let holdings = Holdings::of(cx, &reach.ids(), trees.iter().copied())?;
    TABLES.iter().for_each(|table| count(table, holdings.keys(table).len()));
    let targets = sets::with_their_sets(cx, reach.ids())?;
    let entries = cx.db.rows_of(targets.iter().map(|target| Query::<AuditIndexRow>::under(key![target])))?;
    count(AuditRow::TABLE, entries.iter().map(|entry| entry.seq).collect::<BTreeSet<_>>().len());
    let restrictions = reach.restrictions(cx)?;
    count(RestrictionRow::TABLE, restrictions.len());
    let consents = consent::of(cx, &reach)?;
    count(ConsentRow::TABLE, consents.len());
    let requests = reach.rows.iter().map(|row| Query::<RequestRow>::by(RequestRow::BY_SUBJECT, key![row.id]));
    count(RequestRow::TABLE, cx.db.rows_of(requests)?.len());
    let erasures = erasure::of_hashes(cx, &reach.hashes)?;
    Ok(Found {
        found: reach.is_known(),
        counts,
        restrictions,
        consents,
        recipients: recipients::of(cx, trees.iter().copied(), &derived_trees)?,
        holds: holds::covering(cx, &reach, &trees)?,
        deferred: erasures.iter().flat_map(|erasure| erasure.deferred.clone()).collect(),
        erasures,
    })
}

answer! {
    /// What a link would join.
    LinkPreview {
        /// What is held under the first identifier.
        subject: Found,
        /// What is held under the second.
        other: Found,
    }
}

pub fn preview_link(cx: &mut Cx, request: &LinkSubjects) -> Result<LinkPreview> {
    cx.require(Permission::Governance)?;
    let mut side = |subject: &Subject| {
        let mut found = find(cx, FindSubject::new(subject.clone()))?;
        // Reasons are for those who may look a subject up.
        if !cx.holds_permission(Permission::SubjectsFind) {
            found.restrictions.iter_mut().for_each(|restriction| restriction.reason = None);
            (found.consents, found.recipients) = Default::default();
        }
        Ok::<_, Error>(found)
    };
    let preview = LinkPreview { subject: side(&request.subject)?, other: side(&request.other)? };
    links::link(cx, request.clone()).map(|()| preview)
}
