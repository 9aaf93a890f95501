//! Seeded sequences. The model is consulted so that most steps name something that exists.

use fastrand::Rng;
use keepfor::{Scope, State};

use crate::{
    model::{Model, Tenant},
    steps::*,
};

pub fn sequence(seed: u64, length: u32, recoveries: &[Saved]) -> Vec<Step> {
    let mut rng = Rng::with_seed(seed);
    // Each sequence leaves some kinds of step out, or holds and restrictions would soon freeze every one of them.
    let muted = rng.u32(..) & rng.u32(..);
    let people = rng.usize(2..=PEOPLE.len());
    let mut generator =
        Generator { rng, muted, people, model: Model::new(), queued: None, jobs: Vec::new(), records: Vec::new() };
    (0..length).map(|label| generator.step(label, recoveries)).collect()
}

struct Generator {
    rng: Rng,
    muted: u32,
    people: usize,
    model: Model,
    queued: Option<(Name, Action)>,
    /// Every one that was made, including those that are gone.
    jobs: Vec<(Name, Label)>,
    records: Vec<Label>,
}

impl Generator {
    fn next_action(&mut self, recoveries: &[Saved]) -> (Name, Action) {
        let name = TENANTS[usize::from(self.one_in(7))];
        let Some(tenant) = self.model.tenants.get(name).cloned() else { return (name, Action::CreateTenant) };
        loop {
            match self.action(name, &tenant, recoveries) {
                // A hold on the tenant defers even the erasure of a bare identifier. When the sweep drops one depends
                // on the audit log, which the model lacks, so a link makes sure that it is there.
                Some(erase @ Action::Propose(_, Change::Erase(person)))
                    if tenant.holds.values().any(|&held| held == Held::Tenant) =>
                {
                    self.queued = Some((name, erase));
                    return (name, Action::Link(person, person));
                }
                Some(action) => return (name, action),
                None => {}
            }
        }
    }

    fn step(&mut self, label: Label, recoveries: &[Saved]) -> Step {
        let (name, action) = self.queued.take().unwrap_or_else(|| self.next_action(recoveries));
        let step = Step { label, tenant: name, action };
        match (self.model.apply(&step), &step.action) {
            (Ok(_), Action::Start { .. }) => self.jobs.push((name, label)),
            (Ok(_), Action::Job(_, Call::Write(_))) if self.model.tenants[name].records.contains_key(&label) => {
                self.records.push(label);
            }
            _ => {}
        }
        step
    }

    fn one_in(&mut self, times: u32) -> bool {
        self.rng.u32(..times) == 0
    }

    fn pick<T: Copy>(&mut self, among: &[T]) -> T {
        among[self.rng.usize(..among.len())]
    }

    fn maybe<T: Copy>(&mut self, times: u32, among: &[T]) -> Option<T> {
        self.one_in(times).then(|| self.pick(among))
    }

    fn person(&mut self) -> Name {
        self.pick(&PEOPLE[..self.people])
    }

    fn agent(&mut self) -> Name {
        self.pick(&["helper", "helper", "helper", "scout", "keeper"])
    }

    fn purpose(&mut self) -> Name {
        self.maybe(3, &PURPOSES).unwrap_or("support")
    }

    fn member(&mut self) -> Name {
        if self.one_in(30) { CLERK } else { self.pick(&ADMINS) }
    }

    fn any_job(&mut self, tenant: Name) -> Option<Label> {
        let jobs: Vec<Label> = self.jobs.iter().filter(|job| job.0 == tenant).map(|job| job.1).collect();
        self.rng.choice(jobs)
    }

    /// Now and then one that is gone, or another tenant's.
    fn record(&mut self, tenant: &Tenant) -> Option<Label> {
        let stored = tenant.records.keys().rev().take(4).copied().collect();
        let among: Vec<Label> = if self.one_in(5) { self.records.clone() } else { stored };
        self.rng.choice(among)
    }

    fn allows(&self, kind: u32) -> Option<()> {
        (self.muted & (1 << kind) == 0).then_some(())
    }

    fn action(&mut self, name: Name, tenant: &Tenant, recoveries: &[Saved]) -> Option<Action> {
        Some(match self.rng.u32(..200) {
            0..30 => {
                let people = (0..self.pick(&[0, 0, 1, 1, 1, 1, 2])).map(|_| self.person()).collect();
                Action::Start { agent: self.agent(), purpose: (!self.one_in(10)).then(|| self.purpose()), people }
            }
            30..130 => {
                let jobs = tenant.trees.values().flat_map(|tree| &tree.jobs).filter(|(_, job)| job.running);
                let running: Vec<Label> = jobs.map(|(&label, _)| label).collect();
                let job = if self.one_in(40) { self.any_job(name) } else { self.rng.choice(running) };
                Action::Job(job?, self.call(tenant)?)
            }
            130..135 => Action::Unseal(self.any_job(name)?),
            135..137 => self.allows(0).map(|()| Action::Link(self.person(), self.person()))?,
            137..140 => self.allows(1).map(|()| Action::Restrict(self.person(), self.maybe(2, &PURPOSES)))?,
            140..143 => self.allows(2).and(self.held(name)).map(Action::Hold)?,
            143..165 => Action::Propose(self.member(), self.change(tenant)?),
            165..172 => Action::Approve(self.member(), *self.rng.choice(tenant.waiting.keys())?),
            172 => Action::Reject(*self.rng.choice(tenant.waiting.keys())?),
            173..181 => {
                let boundary = self.rng.choice(self.model.boundaries().into_iter().take(4).collect::<Vec<_>>());
                let stride = self.model.now + self.pick(&[1, DAY / 3, 2 * DAY, 9 * DAY]);
                Action::Clock(boundary.filter(|_| !self.one_in(3)).map_or(stride, |time| time - self.rng.i64(0..2)))
            }
            181..192 => Action::Sweep,
            192 => Action::Reopen,
            193..197 => self.allows(3).and(self.rng.choice(recoveries).copied()).map(Action::Save)?,
            _ => Action::Recover(*self.rng.choice(recoveries).filter(|&&saved| self.model.has_saved(saved))?),
        })
    }

    fn held(&mut self, tenant: Name) -> Option<Held> {
        Some(match self.rng.u32(..8) {
            0 => Held::Tenant,
            1..4 => Held::Person(self.person()),
            4..6 => Held::Agent(self.agent()),
            _ => Held::Job(self.any_job(tenant)?),
        })
    }

    fn address(&mut self, tenant: &Tenant) -> Option<Address> {
        Some(if self.rng.bool() { Address::Key(self.pick(&KEYS)) } else { Address::Id(self.record(tenant)?) })
    }

    fn call(&mut self, tenant: &Tenant) -> Option<Call> {
        Some(match self.rng.u32(..100) {
            0..7 => self.allows(4).map(|()| Call::Child(self.agent(), self.one_in(3).then(|| self.person())))?,
            7..15 => Call::Finish,
            15..57 => Call::Write(Draft {
                to: if self.one_in(8) { None } else { Some(self.address(tenant)?) },
                personal: self.one_in(8),
                state: self.maybe(5, &[State::Proposed, State::Proposed, State::Retired]).unwrap_or(State::Accepted),
                ends: self.maybe(3, &[1, 5, 5, 50, 50, LONGEST_END, LONGEST_END + 1]),
                scope: self.maybe(3, &[Scope::Agent, Scope::Project, Scope::Tenant]),
                expect: self.maybe(12, &[0, 1, 2]),
            }),
            57..69 => Call::Read(self.address(tenant)?),
            69..79 => Call::History(self.record(tenant)?),
            79..87 => Call::List { anyone: self.rng.bool() },
            87..91 => Call::Recall { anyone: self.rng.bool() },
            91..93 => Call::Context,
            93..97 => Call::Renew(self.allows(5).and(self.record(tenant))?, self.maybe(2, &[1, 50, LONGEST_END + 1])),
            _ => Call::Forget(self.allows(6).and(self.record(tenant))?),
        })
    }

    fn change(&mut self, tenant: &Tenant) -> Option<Change> {
        Some(match self.rng.u32(..60) {
            0..10 => self.allows(1).map(|()| Change::Lift(self.person(), self.maybe(2, &PURPOSES)))?,
            10..16 => {
                let share = self.maybe(2, &["tenant", "project:desk", "agent:keeper"]);
                Change::Grant { agent: self.agent(), purpose: self.purpose(), share }
            }
            16..18 => self.allows(7).map(|()| Change::Revoke { agent: self.agent(), purpose: self.purpose() })?,
            18..20 => Change::Consent(self.rng.bool()),
            20..26 => {
                self.allows(8)?;
                Change::KeepFor(self.agent(), (!self.one_in(3)).then(|| self.pick(&[3, 25, 80])))
            }
            26..28 => Change::Retention(self.pick(&[10, 35, RETENTION])),
            28..31 => self.allows(9).map(|()| Change::FourEyes(!tenant.four_eyes))?,
            31..41 => Change::Release(*self.rng.choice(tenant.holds.keys())?),
            41..59 => self.allows(10).map(|()| Change::Erase(self.person()))?,
            _ => self.allows(11).map(|()| Change::Purge { override_keep_for: self.rng.bool() })?,
        })
    }
}
