//! Short runs of steps that chance would seldom put in order. Other steps come between them.

use keepfor::{State, ThreadUse};

use super::{Generator, Topic};
use crate::{model::Tenant, steps::*};

/// Stands for the newest job, record or text.
const NEWEST: Label = Label::MAX;

fn start(subjects: &[Name]) -> Action {
    Action::Start { agent: "helper", purpose: Some("support"), subjects: subjects.into(), member: None }
}

fn call(call: Call) -> Action {
    Action::Job(NEWEST, call)
}

fn write(key: Name) -> Action {
    let (personal, secret, ends, scope, expect, collection, mention, anonymous) = Default::default();
    let (to, state, whose) = (Some(Address::Key(key)), State::Accepted, Whose::Own);
    call(Call::Write(Draft { to, personal, secret, state, ends, scope, expect, collection, mention, anonymous, whose }))
}

fn propose(change: Change) -> Action {
    Action::Propose(ADMINS[1], change)
}

impl Generator {
    pub(super) fn next_in_plot(&mut self, tenant: &Tenant) -> Option<Action> {
        let action = self.plot.pop_front()?;
        let call = match action {
            Action::Job(_, call) => call,
            Action::Import(item) => return Some(Action::Import(Item { text: self.label, ..item })),
            action => return Some(action),
        };
        let record = tenant.records.keys().next_back().copied();
        let call = match call {
            Call::Forget(_, whose) => Call::Forget(record?, whose),
            Call::AttachToRecord(_) => Call::AttachToRecord(record?),
            call => call,
        };
        Some(Action::Job(*tenant.trees.values().flat_map(|tree| tree.jobs.keys()).max()?, call))
    }

    pub(super) fn new_plot(&mut self, tenant: &Tenant) -> Option<Vec<Action>> {
        let (one, other) = (self.person(), self.person());
        let saved = self.rng.choice(&self.recoveries).copied();
        let [save, recover] = [Action::Save, Action::Recover].map(|action| Vec::from_iter(saved.map(action)));
        let attach = call(Call::AttachToRecord(NEWEST));
        Some(match self.rng.u32(..9) {
            0 | 1 if one != other => {
                let mut groups = [start(&[one]), start(&[one, other])];
                self.rng.shuffle(&mut groups);
                let [before, after] = groups;
                let [go_on, carry] = [ThreadUse::Continue, ThreadUse::CarryOver].map(|how| call(Call::Thread(how)));
                let resumed = vec![after, go_on.clone(), carry, write(THREAD_KEY), go_on.clone()];
                [vec![before.clone(), write(THREAD_KEY)], resumed, vec![before, go_on]].concat()
            }
            2 | 3 if one != other => {
                let shared = vec![
                    Action::Link(one, other),
                    start(&[one]),
                    write(KEYS[0]),
                    start(&[other]),
                    write(KEYS[0]),
                    attach,
                ];
                let parted = vec![Action::Unlink(other), call(Call::Forget(NEWEST, Whose::Own))];
                [shared, save, parted, recover].concat()
            }
            4 | 5 if !tenant.has_phone_region && self.allows(Topic::Phones).is_some() => {
                let request = self.rng.choice([
                    Action::Hold(ADMINS[0], Held::Subject(NATIONAL)),
                    Action::Restrict(NATIONAL, None),
                    start(&[NATIONAL]),
                ])?;
                let merged =
                    vec![request, propose(Change::PhoneRegion), start(&[NATIONAL]), call(Call::List(Whose::Own))];
                [vec![start(&[INTERNATIONAL]), write(KEYS[0])], save, merged, recover].concat()
            }
            6 if self.allows(Topic::Holds).is_some() => {
                vec![Action::Hold(WARDEN, self.held(TENANTS[0])?), propose(Change::Erase(WARDEN)), Action::Sweep]
            }
            7 if self.allows(Topic::Erasures).is_some() => {
                let end = self.rng.choice([
                    propose(Change::Erase(one)),
                    Action::Restrict(one, None),
                    call(Call::Forget(NEWEST, Whose::Own)),
                ])?;
                vec![start(&[one]), write(KEYS[0]), attach, end, start(&[]), call(Call::People)]
            }
            8 => {
                let (purpose, subject, key) = (Some("support"), Some(one), Some(KEYS[0]));
                let import =
                    Action::Import(Item { text: NEWEST, agent: "helper", purpose, subject, key, secret: false });
                vec![import.clone(), start(&[one]), write(KEYS[0]), import]
            }
            _ => return None,
        })
    }
}
