//! The people whom a job may be told of.

use super::*;

impl Model {
    /// The library may call a person by any of their linked identifiers, and list people in any order.
    pub fn as_it_would_say(&self, step: &Step, answer: String) -> String {
        match (&step.action, self.tenants.get(step.tenant)) {
            (Action::Job(_, Call::People), Some(tenant)) => tenant.roll_of(answer.split_terminator(';')),
            (&Action::PeopleRead(root), Some(tenant)) => tenant.without_the_optional(root, &answer),
            _ => answer,
        }
    }
}

impl Tenant {
    pub(super) fn roll_of<'n>(&self, people: impl Iterator<Item = &'n str>) -> String {
        let least_name = |given: &'n str| {
            let known = PEOPLE.into_iter().chain(PHONES).filter(|name| *name == given);
            self.names(known).into_iter().find(|name| is_person(name)).unwrap_or(given)
        };
        let mut roll: Vec<&str> = people.map(least_name).collect();
        roll.sort_unstable();
        roll.join(";")
    }

    /// An unlink can leave a person's record with only its `work` version, and `context` still counts it as theirs.
    pub fn models_the_context(&self) -> bool {
        let is_mixed = |it: &Record| it.about.is_some() && it.in_force().is_some_and(|it| it.kind == Kind::Work);
        self.split_off.is_empty() || !self.records.values().any(is_mixed)
    }

    /// A change of policy can name a member, or a number's other spelling, whom the model would know by a replay alone.
    pub fn models_the_roster(&self) -> bool {
        let mut known = MEMBERS.into_iter().chain(PHONES).filter_map(|name| self.live(name));
        known.all(|id| self.subjects[id].can_be_named)
    }

    pub(super) fn roster(&self, caller: &Caller) -> String {
        let people = if caller.people.is_empty() { self.remembered(caller) } else { caller.people.clone() };
        let adopters = people.into_iter().map(|id| self.subjects[id].adopter.unwrap_or(id));
        let nameable = adopters.map(|id| &self.subjects[id]).filter(|it| it.can_be_named);
        let one_each: BTreeMap<usize, Name> = nameable.map(|it| (it.group, it.name)).collect();
        self.roll_of(one_each.into_values())
    }

    /// Every identifier of those whose memory a job about nobody could read.
    fn remembered(&self, caller: &Caller) -> Subjects {
        let readable = self.records.values().filter(|record| {
            !record.is_state()
                && self.in_force(caller, Asking::Anyone, record).is_some_and(|it| it.kind == Kind::Person)
        });
        let people = readable.flat_map(|record| record.people().into_iter().filter(|id| record.ties.contains_key(id)));
        let is_listed = |&id: &usize| {
            self.subjects[id].adopter.is_none()
                && !self.is_closed_to_job(caller, id, 0)
                && !self.lacks_consent(caller, &[id].into())
        };
        self.linked(people).into_iter().filter(is_listed).collect()
    }
}
