//! Subjects, their links, their restrictions and admission.

use std::sync::atomic::{AtomicU64, Ordering};

use super::*;

/// Places in the tenant's list.
pub(super) type Subjects = BTreeSet<usize>;

/// The name of a subject whose erasure is finished.
pub(super) const GONE: Name = "";

/// Tells a subject from one that has the same name and place after a restore.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Birth(u64);

impl Birth {
    fn next() -> Self {
        static BIRTHS: AtomicU64 = AtomicU64::new(0);
        Self(BIRTHS.fetch_add(1, Ordering::Relaxed))
    }
}

/// An identifier between two erasures of it.
#[derive(Clone)]
pub(super) struct Subject {
    pub name: Name,
    pub birth: Birth,
    /// Linked subjects have the same group.
    pub group: usize,
    /// Whoever has adopted it.
    pub adopter: Option<usize>,
    pub erasure: Option<Turn>,
    /// The person and the purpose, if it is a facet.
    pub facet_of: Option<(usize, Name)>,
    /// The ledger has only hashes, so the store cannot name a subject whom it knows from a replay alone.
    pub can_be_named: bool,
    /// Only requests and holds have named it.
    pub is_only_requested: bool,
}

impl Subject {
    pub(super) fn new(name: Name, group: usize) -> Self {
        let (adopter, erasure, facet_of, can_be_named) = Default::default();
        Self { name, birth: Birth::next(), group, adopter, erasure, facet_of, can_be_named, is_only_requested: true }
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct Restriction {
    pub names: BTreeSet<Name>,
    pub purpose: Option<Name>,
}

impl Tenant {
    pub(super) fn usual(&self, name: Name) -> Name {
        if self.has_phone_region && name == NATIONAL { INTERNATIONAL } else { name }
    }

    pub(super) fn live(&self, name: Name) -> Option<usize> {
        self.subjects.iter().position(|it| it.name == name && it.erasure.is_none())
    }

    pub(super) fn introduce(&mut self, name: Name) -> usize {
        self.introduce_as_spelt(self.usual(name))
    }

    pub(super) fn introduce_as_spelt(&mut self, name: Name) -> usize {
        let id = self.live(name).unwrap_or_else(|| {
            self.subjects.push(Subject::new(name, self.subjects.len()));
            self.subjects.len() - 1
        });
        self.subjects[id].can_be_named |= !self.replaying;
        self.subjects[id].is_only_requested = false;
        id
    }

    /// A request does not make someone known.
    pub(super) fn introduce_by_request(&mut self, name: Name) -> usize {
        let was_unknown = self.live(self.usual(name)).is_none_or(|id| self.subjects[id].is_only_requested);
        let id = self.introduce(name);
        self.subjects[id].is_only_requested = was_unknown;
        id
    }

    /// These subjects, and all who are linked to them.
    pub(super) fn linked(&self, subjects: impl IntoIterator<Item = usize>) -> Subjects {
        let groups: Vec<usize> = subjects.into_iter().map(|id| self.subjects[id].group).collect();
        (0..self.subjects.len()).filter(|&id| groups.contains(&self.subjects[id].group)).collect()
    }

    /// These identifiers and all that links lead to. A link lasts until its subjects' erasure is done.
    pub(super) fn names(&self, names: impl IntoIterator<Item = Name>) -> BTreeSet<Name> {
        let names: BTreeSet<Name> = names.into_iter().flat_map(|name| [name, self.usual(name)]).collect();
        let linked = self.linked(self.called(&names));
        let more: BTreeSet<Name> = linked.iter().map(|&id| self.subjects[id].name).chain(names.clone()).collect();
        if more == names { names } else { self.names(more) }
    }

    pub(super) fn called(&self, names: &BTreeSet<Name>) -> Subjects {
        (0..self.subjects.len()).filter(|&id| names.contains(self.subjects[id].name)).collect()
    }

    /// Whom a request reaches, those whose erasure is deferred included.
    pub(super) fn ever(&self, name: Name) -> Subjects {
        self.called(&self.names([name]))
    }

    pub(super) fn restrict(&mut self, label: Label, subject: Name, purpose: Option<Name>) -> String {
        self.introduce_by_request(subject);
        self.enact(Line::Restrict(label, Restriction { names: self.names([subject]), purpose }))
    }

    pub(super) fn restrictions_on(&self, names: &BTreeSet<Name>, purpose: Option<Name>) -> BTreeSet<Label> {
        let found = self.restrictions.iter().filter(|(_, it)| it.purpose == purpose && !it.names.is_disjoint(names));
        found.map(|(&label, _)| label).collect()
    }

    fn is_restricted(&self, name: Name, purpose: Option<Name>) -> bool {
        !self.restrictions_on(&[name, self.usual(name)].into(), purpose).is_empty()
    }

    pub(super) fn any_restricted(&self, subjects: &Subjects, purpose: Option<Name>) -> bool {
        subjects.iter().any(|&id| self.is_restricted(self.subjects[id].name, purpose))
    }

    pub(super) fn any_erased(&self, subjects: &Subjects) -> bool {
        subjects.iter().any(|&id| self.subjects[id].erasure.is_some())
    }

    /// Whether what was written about a subject in a turn is closed: by a later erasure, or else by a restriction.
    pub(super) fn is_closed(&self, id: usize, written: Turn) -> bool {
        self.last_erasure(id).map_or(self.is_restricted(self.subjects[id].name, None), |erasure| written < erasure)
    }

    /// A purpose's erasure takes what its earlier ones have left, with the versions that were added since.
    pub(super) fn last_erasure(&self, id: usize) -> Option<Turn> {
        let Subject { erasure, facet_of, .. } = self.subjects[id];
        let alike =
            self.subjects.iter().filter(|it| facet_of.is_some() && erasure.is_some() && it.facet_of == facet_of);
        alike.map(|it| it.erasure).max().unwrap_or(erasure)
    }

    /// To a job that is about others, it is also closed by an objection that would refuse the job.
    pub(super) fn is_closed_to_job(&self, caller: &Caller, id: usize, written: Turn) -> bool {
        let Subject { name, erasure, .. } = self.subjects[id];
        let purposes = self.purposes_of(caller.agent, caller.purpose).unwrap_or(PURPOSES.into());
        let objects = erasure.is_none() && self.admit_subjects(&purposes, &[name]).is_err();
        !caller.named.contains(&id) && (self.is_closed(id, written) || objects)
    }

    /// Tells the host which of its references a restriction or an objection reaches.
    pub(super) fn announce(&mut self, Restriction { names, purpose }: &Restriction, is_lifted: bool) {
        self.announce_to(self.called(&self.names(names.clone())), *purpose, is_lifted);
    }

    pub(super) fn announce_to(&mut self, subjects: Subjects, purpose: Option<Name>, is_lifted: bool) {
        let kind = match (purpose, is_lifted) {
            (None, false) => "subject.restrict.references",
            (None, true) => "subject.restrict.lift.references",
            (Some(_), false) => "subject.object.references",
            (Some(_), true) => "subject.object.lift.references",
        };
        let concerns = |other| purpose.zip(other).is_none_or(|pair| pair.0 == pair.1 || pair == ("quality", "support"));
        for record in self.records.values().filter(|it| concerns(it.about.as_ref().and_then(|about| about.purpose))) {
            if record.ties.keys().any(|id| subjects.contains(id))
                || record.versions.iter().any(|it| has_any(&it.sources, &subjects))
            {
                self.outbox.extend(record.references.iter().map(|&of| (kind, of)));
            }
        }
        for tree in self.trees.values().filter(|tree| concerns(tree.purpose)) {
            let references = tree.parts.iter().filter(|part| part.table == "host_references");
            let reached =
                references.filter(|it| !tree.subjects.is_disjoint(&subjects) || has_any(&it.sources, &subjects));
            self.outbox.extend(reached.map(|part| (kind, part.of)));
        }
    }

    /// A job without a purpose may be for any of its agent's.
    pub(super) fn purposes_of(&self, agent: Name, purpose: Option<Name>) -> Result<Vec<Name>, Name> {
        self.declared(agent).map(|declared| purpose.map_or(declared.into(), |purpose| vec![purpose]))
    }

    pub(super) fn admit(&self, agent: Name, purpose: Option<Name>, subjects: &[Name]) -> Result<(), Name> {
        let declared = self.declared(agent)?;
        self.admit_subjects(&[], subjects)?;
        if purpose.is_some_and(|purpose| !declared.contains(&purpose)) {
            return Err("purpose_not_declared");
        }
        let purposes = self.purposes_of(agent, purpose)?;
        self.admit_subjects(&purposes, subjects).and(self.check_consent(&purposes, subjects))
    }

    /// Why a job about a subject would be refused, if it would.
    pub fn refuses(&self, subject: Name, purpose: Name) -> Option<Name> {
        self.admit("helper", Some(purpose), &[subject]).err()
    }

    pub(super) fn admit_subjects(&self, purposes: &[Name], subjects: &[Name]) -> Result<(), Name> {
        if subjects.iter().any(|subject| self.is_restricted(subject, None)) {
            return Err("subject_restricted");
        }
        if subjects.iter().any(|subject| purposes.iter().any(|&purpose| self.is_restricted(subject, Some(purpose)))) {
            return Err("purpose_objected");
        }
        Ok(())
    }
}
