//! Which rows are a subject's.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    Cx, Id, Lookup, Result,
    audit::sets,
    erasure,
    jobs::{recipients, recipients::Recipient},
    ownership::holdings::Holdings,
    retention::holds,
    schema::{
        identifier::{Subject, SubjectKind},
        memory::{RecordRow, VersionRow},
    },
    subjects::sources,
};

/// The ids of what was a subject's when the export began. Each list is sorted.
pub(super) struct Selection {
    pub is_person: bool,
    pub is_known: bool,
    /// The trees that they are a source of, each with the position from which.
    pub derived: BTreeMap<Id, i64>,
    /// The records with a version that was made from their data.
    derived_records: BTreeSet<Id>,
    /// Set if the subject is an agent.
    pub agent: Option<String>,
    /// Whether jobs may have acted for them.
    pub is_member: bool,
    pub ids: Vec<Id>,
    /// Their ids, and the sets of versions through which entries lead to them.
    pub audit_targets: BTreeSet<Id>,
    pub hashes: Vec<Lookup>,
    pub trees: Vec<Id>,
    /// Each with the first version that is theirs.
    pub records: Vec<(Id, u32)>,
    pub holdings: Holdings,
    pub erasures: Vec<Id>,
    /// The live holds that cover any of it.
    pub holds: BTreeSet<Id>,
    pub recipients: Vec<Recipient>,
}

impl Selection {
    pub fn of(cx: &mut Cx, subject: &Subject) -> Result<Self> {
        let reach = cx.reach_of(subject)?;
        let trees: Vec<Id> = reach.trees(cx)?.into_iter().collect();
        let mut covering = BTreeSet::new();
        // In parts, because this reads whole trees.
        for part in trees.chunks(2000).chain((!reach.rows.is_empty()).then_some(&[][..])) {
            covering.extend(holds::covering(cx, &reach, &part.iter().copied().collect())?.iter().map(|hold| hold.id));
        }
        let is_named = reach.hashes.iter().any(|hash| cx.tenant.has_member(*hash));
        let (derived, mut records) = (sources::trees_made_from(cx, &reach.ids())?, reach.records(cx)?);
        let versions = sources::versions_made_from(cx, &derived)?;
        for version in &versions {
            records
                .entry(version.record)
                .and_modify(|first| *first = version.number.min(*first))
                .or_insert(version.number);
        }
        Ok(Self {
            is_known: reach.is_known(),
            recipients: recipients::of(cx, trees.iter().copied(), &derived)?,
            derived,
            derived_records: versions.iter().map(|it| it.record).collect(),
            is_person: subject.kind.is_person(),
            agent: (subject.kind == SubjectKind::Agent).then(|| subject.id.trim().to_owned()),
            is_member: is_named || reach.rows.iter().any(|row| row.kind == SubjectKind::CloudUser),
            ids: reach.ids().into_iter().collect(),
            audit_targets: sets::with_their_sets(cx, reach.ids())?,
            holdings: Holdings::of(cx, &reach.ids(), trees.iter().copied())?,
            trees,
            records: records.into_iter().collect(),
            erasures: erasure::of_hashes(cx, &reach.hashes)?.iter().map(|erasure| erasure.id).collect(),
            holds: covering,
            hashes: reach.hashes.into_iter().collect(),
        })
    }

    /// Whether a subject's row, or the key that shares its id, is theirs.
    pub fn is(&self, subject: Id) -> bool {
        self.ids.binary_search(&subject).is_ok()
    }

    pub fn has_tree(&self, tree: Id) -> bool {
        self.trees.binary_search(&tree).is_ok()
    }

    pub fn has_record(&self, record: Id) -> bool {
        self.records.binary_search_by_key(&record, |(id, _)| *id).is_ok()
    }

    /// An erasure since the export began may have cut the tie, and left the record to others.
    pub fn is_still_tied_to(&self, record: &RecordRow) -> bool {
        self.agent.is_some()
            || self.derived_records.contains(&record.id)
            || record.ties.iter().any(|tie| self.is(tie.subject))
    }

    pub fn has_version(&self, record: &RecordRow, version: &VersionRow) -> bool {
        let since = version.tree.and_then(|tree| self.derived.get(&tree));
        self.agent.is_some()
            || record.ties.iter().any(|tie| self.is(tie.subject) && tie.first <= version.number)
            || since.is_some_and(|since| version.sourced_at >= Some(*since))
    }

    pub fn is_among(&self, people: &[Id]) -> bool {
        people.iter().any(|person| self.is(*person))
    }

    pub fn lacks_any_of(&self, people: &[Id]) -> bool {
        people.iter().any(|person| !self.is(*person))
    }
}
