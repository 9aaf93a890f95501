//! One purpose's share of a person is a subject of its own here, called a facet. Trees, ties and sources name it beside
//! the person, so erasing that purpose is erasing the facet. What comes afterwards gets a new one.

use super::*;

/// The name of every facet, which no step can give.
const FACET: Name = "facet";

impl Tenant {
    /// The subject that it is, or is a facet of.
    pub(super) fn whole(&self, id: usize) -> usize {
        self.subjects[id].facet_of.map_or(id, |(person, _)| person)
    }

    pub(super) fn facet(&mut self, person: usize, purpose: Name) -> usize {
        let facet_of = Some((person, purpose));
        self.subjects.iter().position(|it| it.facet_of == facet_of && it.erasure.is_none()).unwrap_or_else(|| {
            self.subjects.push(Subject { facet_of, ..Subject::new(FACET, self.subjects.len()) });
            self.subjects.len() - 1
        })
    }

    /// A `person` record is its purpose's for everyone who is tied to it.
    pub(super) fn tie_facets(&mut self, label: Label) {
        let record = self.records[&label].clone();
        let Some(purpose) = record.purpose() else { return };
        for (&id, &first) in &record.ties {
            if self.subjects[id].facet_of.is_none() {
                let facet = self.facet(id, purpose);
                let facets = Vec::from_iter(self.waiting_facets(id, Some(purpose)).chain([facet]));
                self.records.entry(label).and_modify(|record| record.tie(facets, first));
            }
        }
    }

    /// Whom an erasure takes. One of a purpose also takes what earlier ones of that purpose have left.
    pub(super) fn taken_by(&self, erasure: Turn) -> Subjects {
        let own: Vec<_> = self.subjects.iter().filter(|it| it.erasure == Some(erasure)).map(|it| it.facet_of).collect();
        let is_taken = |it: &Subject| {
            it.erasure == Some(erasure)
                || (it.erasure.is_some_and(|it| it < erasure) && it.facet_of.is_some() && own.contains(&it.facet_of))
        };
        (0..self.subjects.len()).filter(|&id| is_taken(&self.subjects[id])).collect()
    }

    /// A person's facets for a purpose whose erasure has begun, and is not done.
    pub(super) fn waiting_facets(&self, person: usize, purpose: Option<Name>) -> impl Iterator<Item = usize> {
        (0..self.subjects.len()).filter(move |&id| {
            let Subject { facet_of, erasure, .. } = self.subjects[id];
            facet_of.is_some_and(|it| (it.0, Some(it.1)) == (person, purpose))
                && erasure.is_some_and(|erasure| self.erasures.contains_key(&erasure))
        })
    }

    pub(super) fn has_an_untidy_record(&self) -> bool {
        let waiting =
            Subjects::from_iter(self.erasures.keys().flat_map(|&turn| self.taken_by(turn)).map(|id| self.whole(id)));
        let mut emptied = self.records.values().filter(|it| it.versions.iter().all(|it| it.text.is_none()));
        emptied.any(|it| it.ties.keys().any(|&id| waiting.contains(&self.whole(id))))
    }

    /// Whether a step empties a record while several erasures of a purpose wait. Another of them might have deleted it,
    /// and the model does not know in which order they come free.
    pub(super) fn emptied_amid_erasures(&self, after: &Self) -> bool {
        let is_empty = |record: &Record| record.versions.iter().all(|it| it.text.is_none());
        self.erasures.values().filter(|it| it.purpose.is_some()).count() > 1
            && after.records.iter().any(|(label, it)| is_empty(it) && !self.records.get(label).is_some_and(is_empty))
    }

    /// Whether a step gives a `work` record a purpose whose erasure waits. That hides its earlier versions at once, but
    /// the library deletes them only when that erasure next goes on.
    pub(super) fn widens_an_erasure(&self, after: &Self) -> bool {
        after.records.iter().any(|(label, record)| {
            self.records.get(label).is_some_and(|it| it.purpose().is_none())
                && record.ties.keys().any(|&id| after.waiting_facets(id, record.purpose()).next().is_some())
        })
    }

    /// A record that only waits for the erasure of its purpose by one of its people is as good as gone.
    pub(super) fn is_only_kept(&self, record: &Record) -> bool {
        let mut facets = record.people().into_iter().flat_map(|person| self.waiting_facets(person, record.purpose()));
        record.versions.last().is_some_and(|it| it.text.is_some() && facets.any(|id| self.is_closed(id, it.turn)))
    }
}
