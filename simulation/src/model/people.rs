//! Whose records a job is given, and whose it may change.

use super::{memory::NO_AGENT, *};

/// What a call asks for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Asking {
    Unasked,
    ById,
    /// The records of a thread that the job can carry on.
    Thread,
    Of(usize),
    /// The own records of the people of this record.
    OfThoseIn(Label),
    Anyone,
}

impl Record {
    pub(super) fn purpose(&self) -> Option<Name> {
        self.about.as_ref().and_then(|about| about.purpose)
    }

    pub(super) fn people(&self) -> Subjects {
        self.about.as_ref().map(|about| about.people.clone()).unwrap_or_default()
    }
}

impl Tenant {
    pub(super) fn asking(&self, caller: &Caller, whose: Whose, by_id: bool) -> Result<Asking, Name> {
        Ok(match whose {
            Whose::Own if by_id => Asking::ById,
            Whose::Own => Asking::Unasked,
            Whose::Of(name) => {
                let present = &self.ever(name) & &self.trees[&caller.tree].people;
                let named = self.live(self.usual(name)).filter(|id| present.contains(id));
                Asking::Of(named.or(present.first().copied()).ok_or("invalid_input")?)
            }
            Whose::Anyone => Asking::Anyone,
        })
    }

    /// Nobody is among nobody alone.
    fn are_among(&self, some: &Subjects, all: &Subjects) -> bool {
        some.is_empty() == all.is_empty() && some.is_subset(&self.linked(all.clone()))
    }

    pub(super) fn are_same(&self, some: &Subjects, others: &Subjects) -> bool {
        self.linked(some.clone()) == self.linked(others.clone())
    }

    /// The people whose own records a call asks for.
    fn asked_of(&self, asking: Asking) -> Option<Subjects> {
        match asking {
            Asking::Of(person) => Some([person].into()),
            Asking::OfThoseIn(record) => Some(self.records[&record].people()),
            _ => None,
        }
    }

    pub(super) fn is_given(&self, caller: &Caller, record: &Record, version: &Version) -> bool {
        let own = caller.people_for(record.key.filter(|_| record.in_force().is_some()));
        match &record.about {
            _ if version.kind == Kind::Work || record.agent == NO_AGENT => true,
            _ if version.sources.is_some() => self.are_same(own, &version.people),
            _ if !self.strict => [own, &caller.people].iter().any(|all| self.are_among(&record.people(), all)),
            Some(about) if about.for_each => self.are_among(&caller.people, &about.people),
            _ => self.are_same(&caller.people, &record.people()),
        }
    }

    pub(super) fn is_asked_for(&self, caller: &Caller, asking: Asking, record: &Record, version: &Version) -> bool {
        match asking {
            Asking::Anyone => true,
            Asking::ById if !self.strict && version.sources.is_none() => true,
            Asking::Unasked | Asking::ById => self.is_given(caller, record, version),
            Asking::Thread => {
                self.is_given(caller, record, version)
                    && (version.kind == Kind::Work || self.may_change(caller, asking, record))
            }
            Asking::Of(_) | Asking::OfThoseIn(_) => {
                let people = if version.sources.is_some() { version.people.clone() } else { record.people() };
                version.kind == Kind::Person && self.asked_of(asking).is_some_and(|them| self.are_same(&them, &people))
            }
        }
    }

    /// What a job has written into other people's record with `anyone` is not found without that, or the id.
    pub(super) fn is_searched(&self, caller: &Caller, asking: Asking, record: &Record, version: &Version) -> bool {
        let (people, own) = (record.people(), self.asked_of(asking).unwrap_or(caller.people.clone()));
        let is_near = match people.first() {
            Some(one) if people.len() == 1 => caller.member == Some(*one) || self.are_among(&people, &own),
            _ if self.strict && matches!(asking, Asking::Unasked | Asking::Thread) => self.are_among(&own, &people),
            _ => self.are_among(&people, &own),
        };
        version.sources.is_none()
            || matches!(asking, Asking::ById | Asking::Anyone)
            || is_near
            || people == caller.lineage
    }

    pub(super) fn may_change(&self, caller: &Caller, asking: Asking, record: &Record) -> bool {
        !self.strict || asking == Asking::Anyone || self.are_same(&caller.people, &record.people())
    }

    pub(super) fn may_clear(&self, caller: &Caller, record: &Record) -> bool {
        let is_theirs = [&caller.people, &caller.lineage].iter().any(|own| self.are_among(&record.people(), own));
        self.may_change(caller, Asking::Unasked, record) && (record.about.is_none() || is_theirs)
    }
}
