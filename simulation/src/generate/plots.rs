//! Short runs of steps that chance would seldom put in order. Other steps come between them.

use keepfor::ThreadUse;

use super::{Generator, Topic};
use crate::{model::Tenant, steps::*};

/// How many there are to choose from. Some have two numbers.
pub const PLOTS: u32 = 25;

/// Stands for the newest job, record, text, request or change.
const NEWEST: Label = Label::MAX;

fn start(subjects: &[Name]) -> Action {
    Action::Start { agent: "helper", purpose: Some("support"), subjects: subjects.into(), member: None }
}

fn call(call: Call) -> Action {
    Action::Job(NEWEST, call)
}

fn write(key: Name) -> Action {
    call(Call::Write(Draft::of_key(key)))
}

fn propose(change: Change) -> Action {
    Action::Propose(ADMINS[1], change)
}

impl Generator {
    pub(super) fn next_in_plot(&mut self, tenant: &Tenant) -> Option<Action> {
        let action = self.plot.pop_front()?;
        let record = tenant.records.keys().next_back().copied();
        let request = tenant.requests.keys().next_back().copied();
        let call = match action {
            Action::Job(_, call) => call,
            // An edition of the newest item that has an id.
            Action::Import(item) if item.id == Some(NEWEST) => {
                let id = |step: &Step| if let Action::Import(it) = step.action { it.id.map(|_| it) } else { None };
                let earlier = self.history.iter().rev().find_map(id)?;
                return Some(Action::Import(Item { text: self.label, dated: item.dated, ..earlier }));
            }
            // A text is the label of the step that first imports it.
            Action::Import(item)
                if !self
                    .history
                    .iter()
                    .any(|step| matches!(step.action, Action::Import(it) if it.text == item.text)) =>
            {
                for later in self.plot.iter_mut().filter(|_| item.text != NEWEST) {
                    if let Action::Import(again) = later
                        && again.text == item.text
                    {
                        again.text = self.label;
                    }
                }
                return Some(Action::Import(Item { text: self.label, id: item.id.map(|_| self.label), ..item }));
            }
            Action::Rectify { by, subject, .. } => return Some(Action::Rectify { by, subject, record: record? }),
            Action::Person(person, Wish::Forget(_)) => return Some(Action::Person(person, Wish::Forget(record?))),
            Action::Person(person, Wish::Correct(_)) => return Some(Action::Person(person, Wish::Correct(record?))),
            Action::Request(by, Paperwork::Extend(_, until)) => {
                return Some(Action::Request(by, Paperwork::Extend(request?, until)));
            }
            Action::Request(by, Paperwork::Close(_)) => return Some(Action::Request(by, Paperwork::Close(request?))),
            Action::Approve(by, _) => return Some(Action::Approve(by, *tenant.waiting.keys().next_back()?)),
            Action::PeopleRead(_) => return Some(Action::PeopleRead(*tenant.trees.keys().next_back()?)),
            action => return Some(action),
        };
        let call = match call {
            Call::Forget(_, whose) => Call::Forget(record?, whose),
            Call::History(_, whose) => Call::History(record?, whose),
            Call::AttachToRecord(_) => Call::AttachToRecord(record?),
            call => call,
        };
        Some(Action::Job(*tenant.trees.values().flat_map(|tree| tree.jobs.keys()).max()?, call))
    }

    pub(super) fn new_plot(&mut self, tenant: &Tenant, number: u32) -> Option<Vec<Action>> {
        let (one, other) = if self.is_undisturbed { (PEOPLE[2], PEOPLE[3]) } else { (self.person(), self.person()) };
        let saved = self.rng.choice(&self.recoveries).copied();
        let [save, recover] = [Action::Save, Action::Recover].map(|action| Vec::from_iter(saved.map(action)));
        let attach = call(Call::AttachToRecord(NEWEST));
        let item = Item {
            text: NEWEST,
            agent: "helper",
            purpose: Some("support"),
            subject: Some(one),
            key: Some(KEYS[0]),
            secret: false,
            dated: None,
            id: None,
        };
        let [consent, withdraw] = [Wish::Consent, Wish::Withdraw].map(|wish| Action::Person(one, wish("support")));
        let (correct, list) = (Action::Person(one, Wish::Correct(NEWEST)), call(Call::List(Whose::Anyone)));
        let hold = Vec::from_iter(
            (self.is_undisturbed || self.rng.bool()).then_some(Action::Hold(ADMINS[0], Held::Subject(one))),
        );
        Some(match number {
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
                let import = Action::Import(item);
                vec![import.clone(), start(&[one]), write(KEYS[0]), import]
            }
            9 => {
                let read = vec![start(&[one]), call(Call::History(NEWEST, Whose::Own)), write(KEYS[0])];
                [vec![start(&[one]), write(KEYS[0]), attach], hold, save, vec![correct], recover, read].concat()
            }
            10 => {
                let import = Action::Import(Item { text: NEWEST - 1, ..item });
                [save, vec![import.clone(), correct], recover, vec![import]].concat()
            }
            11 | 12 => {
                let key = if number == 11 { KEYS[0] } else { THREAD_KEY };
                let export = Action::Export(Bundle::Subject { by: ADMINS[0], subject: one });
                let given = vec![consent.clone(), propose(Change::RequireConsent("support", true))];
                let derived = vec![start(&[one]), write(key), start(&[]), list.clone(), write(KEYS[1])];
                let again = vec![consent, start(&[one]), call(Call::Thread(ThreadUse::Continue)), write(key), list];
                [given, derived, hold, save, vec![withdraw, export], recover, again].concat()
            }
            13 => {
                let joins = call(Call::Child { agent: "helper", subject: Some(one), quarantine: false });
                let before = vec![consent.clone(), start(&[one]), write(KEYS[0]), start(&[]), write(KEYS[0])];
                [before, hold, vec![withdraw, consent, joins, write(KEYS[1]), list]].concat()
            }
            14..18 if one != other => {
                let mut wishes = vec![withdraw, Action::Person(other, Wish::Consent("support"))];
                wishes.rotate_left(number as usize % 2);
                let join = match number {
                    14 | 15 => Action::Link(one, other),
                    16 => Action::Adopt(one, other),
                    _ => Action::Adopt(other, one),
                };
                [vec![propose(Change::RequireConsent("support", true))], wishes, vec![join]].concat()
            }
            18 if one != other => {
                let written = vec![start(&[other]), write(KEYS[0]), start(&[one]), write(KEYS[0]), start(&[])];
                let read = call(Call::Read(Address::Key(KEYS[0]), Whose::Anyone));
                let keep = propose(Change::KeepFor("helper", Some(80)));
                [written, vec![read, propose(Change::Erase(one)), list, call(Call::Finish), keep]].concat()
            }
            19 if one != other => {
                let (forget, rectify) = (
                    Action::Person(one, Wish::Forget(NEWEST)),
                    Action::Rectify { by: ADMINS[0], subject: other, record: NEWEST },
                );
                let shared = vec![start(&[one, other]), write(KEYS[0]), correct, rectify];
                let own = vec![Action::Person(one, Wish::Memories), start(&[one]), write(KEYS[1])];
                [shared, own, save, vec![forget, propose(Change::EraseFor(other, "support"))], recover].concat()
            }
            20 if one != other => {
                let joined = |subject| {
                    let child = call(Call::Child { agent: "helper", subject: Some(subject), quarantine: false });
                    vec![start(&[]), write(KEYS[0]), child]
                };
                let held = Action::Hold(ADMINS[0], Held::Subject(other));
                [joined(one), joined(other), vec![held, consent, withdraw, start(&[]), list]].concat()
            }
            21 | 22 if self.allows(Topic::Requests).and(self.allows(Topic::Batches)).is_some() => {
                let (case, four_eyes) = (Some(CASES[0]), number == 22);
                let paperwork = |paperwork| Action::Request(ADMINS[0], paperwork);
                let opened = vec![
                    propose(Change::RequestsDue(Due::Months(1))),
                    paperwork(Paperwork::Open { subject: one, received: Some(START - 55 * DAY), case }),
                    paperwork(Paperwork::Extend(NEWEST, self.model.now + DAY)),
                ];
                let subjects = vec![one, other, one];
                let batch = Batch { by: ADMINS[1], erases: true, subjects, purpose: None, case, dry_run: false };
                let asked = vec![
                    start(&[one]),
                    write(KEYS[0]),
                    attach,
                    propose(Change::FourEyes(four_eyes)),
                    Action::Batch(batch),
                ];
                let approved = vec![Action::Approve(ADMINS[0], NEWEST), paperwork(Paperwork::Close(NEWEST))];
                [opened, hold, asked, save, approved, recover].concat()
            }
            23 if self.allows(Topic::YearEnds).is_some() => {
                let new_year = next_new_year(self.model.now);
                let kept = vec![propose(Change::KeepFrom("helper", 3, true)), start(&[one]), write(KEYS[0])];
                let read = vec![
                    start(&[]),
                    list,
                    call(Call::SendOut),
                    Action::PeopleRead(NEWEST),
                    propose(Change::Erase(one)),
                ];
                let sweeps = [-1, 0].map(|late| vec![Action::Clock(new_year + 3 * DAY + late), Action::Sweep]);
                [kept, read, sweeps.concat()].concat()
            }
            24 => {
                let now = self.model.now;
                let edition =
                    |id, age| Action::Import(Item { key: None, id: Some(id), dated: Some(now - age), ..item });
                let work = vec![propose(Change::WorkEnd(Some(5))), start(&[]), write(KEYS[0]), list];
                [vec![edition(0, DAY), edition(NEWEST, DAY + 1), edition(NEWEST, DAY)], work].concat()
            }
            _ => return None,
        })
    }
}
