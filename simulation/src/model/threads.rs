//! A thread never silently goes back.

use keepfor::ThreadUse;

use super::{memory::Found, *};

impl Record {
    pub(super) fn is_state(&self) -> bool {
        self.key == Some(THREAD_KEY)
    }
}

impl Caller {
    /// A subject whom a child names does not change a thread's people.
    pub(super) fn people_for(&self, key: Option<Name>) -> &Subjects {
        if key == Some(THREAD_KEY) { &self.lineage } else { &self.people }
    }
}

impl Tenant {
    pub(super) fn thread(&self, caller: &Caller, how: ThreadUse) -> Found {
        let closed =
            self.latest_state(caller).filter(|it| self.in_force(caller, Asking::Thread, &self.records[it]).is_none());
        let asking = match (closed, how) {
            (None, _) => Asking::Thread,
            (Some(latest), ThreadUse::CarryOver) => Asking::OfThoseIn(latest),
            (Some(_), _) => return Err("thread_people_changed"),
        };
        Ok(self.current(caller, asking, Record::is_state))
    }

    /// Among the records that any of the job's people is in, and that its agent and purpose reach.
    fn latest_state(&self, caller: &Caller) -> Option<Label> {
        let own = self.linked(caller.lineage.clone());
        let states = self.records.iter().filter(|(_, record)| {
            record.is_state()
                && (record.people() == own || !record.people().is_disjoint(&own))
                && !record.forgotten
                && !self.is_only_kept(record)
                && self.now < record.ends
                && !matches!(record.filing, Filing::Own(owner) if caller.member != Some(owner))
                && self.is_granted(caller, record)
        });
        let written =
            states.filter_map(|(&label, it)| Some((it.in_force().filter(|it| it.kind == Kind::Person)?.turn, label)));
        written.max().map(|(_, label)| label)
    }
}
