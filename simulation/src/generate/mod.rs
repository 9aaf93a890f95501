//! Seeded sequences. The model is consulted so that most steps name something that exists.

mod calls;
mod changes;
mod deeds;
mod plots;
mod requests;
mod wishes;

use std::collections::VecDeque;

use fastrand::Rng;
pub use plots::PLOTS;

use crate::{
    model::{Model, Tenant},
    steps::*,
};

/// Each sequence leaves some of these out. Otherwise holds and restrictions would soon freeze every one, and no kind of
/// step would come often enough to build on itself.
#[derive(Clone, Copy)]
enum Topic {
    Links,
    Restrictions,
    Holds,
    Recoveries,
    Children,
    Renewing,
    Forgetting,
    Revoking,
    KeepFor,
    FourEyes,
    Erasures,
    Purges,
    Labels,
    Imports,
    Copies,
    Parts,
    Files,
    Collections,
    Conversations,
    Resources,
    Definitions,
    Mentions,
    Parting,
    Switching,
    Threads,
    Phones,
    WorkEnds,
    Consents,
    Corrections,
    Requests,
    Batches,
    YearEnds,
}

pub fn sequence(seed: u64, length: u32, recoveries: &[Saved]) -> Sequence {
    let mut rng = Rng::with_seed(seed);
    // A quarter of the topics up to `Purges`, and half of the others.
    let muted = rng.u32(..) & (rng.u32(..) | u32::MAX << Topic::Labels as u32);
    let mut cast = PEOPLE[..rng.usize(2..=PEOPLE.len())].to_vec();
    cast.extend(&TAGS[..rng.usize(..=2 * TAGS.len()).saturating_sub(TAGS.len())]);
    cast.extend(AGENTS.get(rng.usize(..3 * AGENTS.len())).map(|agent| agent.as_subject));
    let is_strict = rng.bool();
    let mut generator = Generator::new(rng, muted, cast, recoveries, is_strict);
    generator.cast.extend(generator.allows(Topic::Phones).into_iter().flat_map(|()| PHONES));
    let steps = (0..length).map(|label| generator.step(label)).collect();
    generator.cast.extend(generator.allows(Topic::Holds).map(|()| WARDEN));
    Sequence { cast: generator.cast, steps }
}

/// One plot in a strict tenant, with no other step in between. Then its holds are released, and the store is swept.
pub fn plot(seed: u64, number: u32) -> Sequence {
    let cast = [&PEOPLE[2..], &PHONES, &[WARDEN]].concat();
    let mut generator = Generator::new(Rng::with_seed(seed), 0, cast, &[Saved::Copy], true);
    let tenant = generator.model.tenants[TENANTS[0]].clone();
    generator.is_undisturbed = true;
    generator.plot = generator.new_plot(&tenant, number).unwrap_or_default().into();
    let mut steps = Vec::new();
    while !generator.plot.is_empty() || !generator.queued.is_empty() {
        steps.push(generator.step(steps.len() as Label));
    }
    let holds = generator.model.tenants[TENANTS[0]].holds.keys();
    for action in holds.map(|&hold| Action::Propose(ADMINS[0], Change::Release(hold))).chain([Action::Sweep]) {
        steps.push(Step { label: steps.len() as Label, tenant: TENANTS[0], action });
    }
    Sequence { cast: generator.cast, steps }
}

struct Generator {
    rng: Rng,
    muted: u32,
    cast: Vec<Name>,
    recoveries: Vec<Saved>,
    model: Model,
    label: Label,
    queued: VecDeque<(Name, Action)>,
    plot: VecDeque<Action>,
    /// Nothing comes between a plot's steps.
    is_undisturbed: bool,
    /// The steps that succeeded, to name what is gone too.
    history: Vec<Step>,
}

impl Generator {
    fn new(rng: Rng, muted: u32, cast: Vec<Name>, recoveries: &[Saved], is_strict: bool) -> Self {
        let going_strict = (TENANTS[0], Action::Propose(ADMINS[0], Change::Strict(true)));
        let queued = VecDeque::from_iter(is_strict.then_some(going_strict));
        let (model, recoveries, (plot, history)) = (Model::new(), recoveries.to_vec(), Default::default());
        Self { rng, muted, cast, recoveries, model, label: 0, queued, plot, is_undisturbed: false, history }
    }

    fn step(&mut self, label: Label) -> Step {
        self.label = label;
        let (tenant, action) = self.queued.pop_front().unwrap_or_else(|| self.next_action());
        let step = Step { label, tenant, action };
        let is_done = self
            .model
            .apply(&step)
            .is_ok_and(|answer| !["skipped", "already there", "without consent"].contains(&&*answer));
        let has_record = self.model.tenants.get(tenant).is_some_and(|it| it.records.contains_key(&label));
        if is_done && (has_record || !matches!(step.action, Action::Job(_, Call::Write(_)))) {
            self.history.push(step.clone());
        }
        step
    }

    fn next_action(&mut self) -> (Name, Action) {
        let name = TENANTS[usize::from(!self.is_undisturbed && self.one_in(9))];
        let Some(tenant) = self.model.tenants.get(name).cloned() else { return (name, Action::CreateTenant) };
        loop {
            let planned = (name == TENANTS[0] && (self.is_undisturbed || !self.one_in(4)))
                .then(|| self.next_in_plot(&tenant))
                .flatten();
            let is_planned = planned.is_some();
            let action = planned.or_else(|| self.action(name, &tenant));
            let Some(action) = action.filter(|it| self.is_modelled(&tenant, it) && self.model.is_sure_after(name, it))
            else {
                continue;
            };
            // Most of what would be refused is dropped, since it builds nothing up.
            if !is_planned
                && !action.is_store_wide()
                && !self.one_in(3)
                && tenant.clone().apply(self.label, &action).is_err()
            {
                continue;
            }
            // A hold defers even the erasure of a bare identifier. When the sweep drops one depends on the audit log,
            // which the model lacks, so a link makes sure that it is there. So it does for one that is to be adopted.
            let needed = match action {
                Action::Adopt(_, other) => vec![other],
                _ if tenant.holds.is_empty() => Vec::new(),
                _ => tenant.erases(&action),
            };
            if needed.iter().any(|subject| is_agent(subject) && !tenant.has_trees(subject)) {
                continue;
            }
            let links = needed.into_iter().filter(|subject| !is_agent(subject)).map(|it| Action::Link(it, it));
            self.queued.extend(links.chain([action]).map(|action| (name, action)));
            if let Some(first) = self.queued.pop_front() {
                return first;
            }
        }
    }

    fn is_modelled(&self, tenant: &Tenant, action: &Action) -> bool {
        match *action {
            Action::Unlink(subject) => tenant.models_unlinking(subject),
            Action::Import(item) => tenant.models_importing(item),
            Action::Approve(_, change) => tenant.models_approving(change),
            Action::Adopt(person, other) => tenant.models_adopting(person, other),
            Action::Job(job, _) if !tenant.models_calls_of(job) => false,
            Action::Job(_, Call::Context) => tenant.models_the_context(),
            Action::Job(_, Call::People) => tenant.models_the_roster(),
            Action::Propose(_, Change::PhoneRegion) => !tenant.has_phone_region && tenant.models_a_phone_region(),
            Action::Person(person, Wish::Withdraw(purpose)) => tenant.may_withdraw(person, purpose).is_some(),

            Action::Recover(saved) => self.model.models_recovering(saved),
            _ => true,
        }
    }

    fn allows(&self, topic: Topic) -> Option<()> {
        (self.muted & (1 << topic as u32) == 0).then_some(())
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

    /// One of the last few.
    fn recent<T: Copy>(&mut self, among: impl DoubleEndedIterator<Item = T>) -> Option<T> {
        self.rng.choice(among.rev().take(4).collect::<Vec<_>>())
    }

    /// Something that such a step made, which may be gone by now or another tenant's.
    fn made_by(&mut self, is_such: impl Fn(&Step) -> bool) -> Option<Label> {
        self.rng.choice(self.history.iter().filter(|step| is_such(step)).map(|step| step.label).collect::<Vec<_>>())
    }

    fn any_subject(&mut self) -> Name {
        self.cast[self.rng.usize(..self.cast.len())]
    }

    /// A person, or now and then an org or a workspace.
    fn subject(&mut self) -> Name {
        Some(self.any_subject()).filter(|subject| !is_agent(subject)).unwrap_or(PEOPLE[0])
    }

    fn person(&mut self) -> Name {
        Some(self.any_subject()).filter(|subject| is_person(subject)).unwrap_or(PEOPLE[0])
    }

    fn agent(&mut self) -> Name {
        self.pick(&["helper", "helper", "helper", DECIDER, KEEPER])
    }

    fn purpose(&mut self) -> Name {
        self.maybe(4, &PURPOSES).unwrap_or("support")
    }

    fn admin(&mut self) -> Name {
        if self.one_in(30) { CLERK } else { self.pick(&ADMINS) }
    }

    fn is_secret(&mut self) -> bool {
        self.allows(Topic::Labels).is_some() && self.one_in(5)
    }

    fn any_root(&mut self, tenant: Name) -> Option<Label> {
        self.made_by(|step| {
            step.tenant == tenant
                && matches!(step.action, Action::Start { .. } | Action::Member(_, Deed::Talk(_, Talk::Turn(..))))
        })
    }

    fn any_job(&mut self, tenant: Name) -> Option<Label> {
        let is_other = |step: &Step| matches!(step.action, Action::Import(_) | Action::Job(_, Call::Child { .. }));
        if self.one_in(5) {
            self.made_by(|step| step.tenant == tenant && is_other(step))
        } else {
            self.any_root(tenant)
        }
    }

    fn record(&mut self, tenant: &Tenant) -> Option<Label> {
        match self.one_in(5) {
            true => self.made_by(|step| matches!(step.action, Action::Job(_, Call::Write(_)))),
            false => self.recent(tenant.records.keys().copied()),
        }
    }

    fn action(&mut self, name: Name, tenant: &Tenant) -> Option<Action> {
        Some(match self.rng.u32(..378) {
            0..28 => self.start(),
            28..150 => {
                let jobs = tenant.trees.values().flat_map(|tree| &tree.jobs).filter(|(_, job)| job.running);
                let running: Vec<Label> = jobs.map(|(&label, _)| label).collect();
                let job = if self.one_in(40) { self.any_job(name) } else { self.rng.choice(running) }?;
                Action::Job(job, self.call(tenant, job)?)
            }
            150..208 => self.deed(tenant).map(|(member, deed)| Action::Member(member, deed))?,
            208 => Action::Acknowledge,
            209..211 => Action::Unseal(self.any_root(name)?),
            211 => Action::Reuse(self.any_job(name)?),
            212..220 => self.allows(Topic::Copies).and_then(|()| self.copy(name, tenant))?,
            220..222 => {
                let job = if self.one_in(8) { self.any_job(name) } else { self.recent(tenant.decided_jobs()) };
                Action::Contest(self.allows(Topic::Parts).and(job)?)
            }
            222..230 => self.allows(Topic::Imports).map(|()| Action::Import(self.item(name)))?,
            230..234 => Action::Export(self.bundle()),
            234..236 => {
                let [one, other] = [self.subject(), self.subject()];
                let kind = |subject: Name| subject.split_once(':').map(|(kind, _)| kind);
                self.allows(Topic::Links).and((kind(one) == kind(other)).then_some(Action::Link(one, other)))?
            }
            236..239 => {
                self.allows(Topic::Restrictions).map(|()| Action::Restrict(self.subject(), self.maybe(2, &PURPOSES)))?
            }
            239..243 => Action::Hold(self.pick(&[ADMINS[0], WARDEN]), self.allows(Topic::Holds).and(self.held(name))?),
            243..266 => Action::Propose(self.admin(), self.change(tenant)?),
            266..273 | 300..310 => Action::Approve(self.admin(), *self.rng.choice(tenant.waiting.keys())?),
            273 => {
                let change = *self.rng.choice(tenant.waiting.keys())?;
                if self.rng.bool() { Action::Reject(change) } else { Action::Withdraw(self.admin(), change) }
            }
            274..282 => {
                let boundary = self.rng.choice(self.model.boundaries().into_iter().take(4).collect::<Vec<_>>());
                let stride = self.model.now + self.pick(&[1, DAY / 3, 2 * DAY, 9 * DAY]);
                Action::Clock(boundary.filter(|_| !self.one_in(3)).map_or(stride, |time| time - self.rng.i64(0..2)))
            }
            282..291 => Action::Sweep,
            291 => Action::SweepOffBy(self.pick(&[-9000, 9000])),
            292 => self.rng.choice([Action::Reopen, Action::Reopen, Action::RotateKey, Action::ReplaceLedger])?,
            293..297 => {
                self.allows(Topic::Recoveries).and(self.rng.choice(&self.recoveries).copied()).map(Action::Save)?
            }
            310..313 => self.allows(Topic::Parting).map(|()| Action::Unlink(self.subject()))?,
            313..316 => {
                let (person, other) = (self.person(), self.person());
                self.allows(Topic::Parting).map(|()| Action::Adopt(person, other))?
            }
            316..332 if self.plot.is_empty() => {
                let number = self.rng.u32(..PLOTS);
                self.plot = self.new_plot(tenant, number)?.into();
                return None;
            }
            316..332 => return None,
            332..356 => self.wish(tenant)?,
            356..368 => self.paperwork(tenant)?,
            368..374 => Action::Batch(self.batch()?),
            374..378 => Action::PeopleRead(self.any_root(name)?),
            _ => Action::Recover(*self.rng.choice(&self.recoveries)?),
        })
    }

    fn start(&mut self) -> Action {
        let subjects = (0..self.pick(&[0, 0, 1, 1, 1, 1, 2])).map(|_| self.subject()).collect();
        let member = self.allows(Topic::Collections).and(self.maybe(2, &MEMBERS));
        let purpose =
            (!self.one_in(if self.allows(Topic::Imports).is_some() { 5 } else { 12 })).then(|| self.purpose());
        Action::Start { agent: self.agent(), purpose, subjects, member }
    }

    fn copy(&mut self, name: Name, tenant: &Tenant) -> Option<Action> {
        let stored = self.history.iter().filter_map(|step| match step.action {
            Action::StoreCopy(root) => Some(root),
            _ => None,
        });
        let stored: Vec<Label> = stored.collect();
        Some(match self.rng.u32(..8) {
            0 => Action::StoreCopy(self.any_root(name)?),
            1..5 => Action::StoreCopy(self.rng.choice(tenant.needed_copies())?.0),
            _ => Action::ReadCopy(self.admin(), self.rng.choice(stored)?),
        })
    }

    fn item(&mut self, tenant: Name) -> Item {
        let earlier = self.history.iter().filter_map(|step| match step.action {
            Action::Import(item) if step.tenant == tenant => Some(item),
            _ => None,
        });
        let earlier: Vec<Item> = earlier.collect();
        let (purpose, subject) = (self.rng.bool().then(|| self.purpose()), (!self.one_in(4)).then(|| self.subject()));
        let (text, agent, key, secret) = (self.label, self.agent(), self.maybe(2, &KEYS), self.is_secret());
        let dated = self.maybe(2, &[0, 1, 9 * DAY]).map(|age| self.model.now - age);
        let id = self.one_in(2).then_some(text);
        match (self.rng.choice(earlier), self.rng.u32(..4)) {
            (Some(item), 0) => item,
            (Some(item), 1 | 2) if item.id.is_some() => Item { text, dated, ..item },
            _ => Item { text, agent, purpose, subject, key, secret, dated, id },
        }
    }

    fn bundle(&mut self) -> Bundle {
        match (self.rng.u32(..3), self.any_subject()) {
            (0, _) => Bundle::Tenant { by: self.admin() },
            (1, person) if is_person(person) => Bundle::Own(person),
            (_, subject) => Bundle::Subject { by: self.admin(), subject },
        }
    }

    fn held(&mut self, tenant: Name) -> Option<Held> {
        Some(match self.rng.u32(..8) {
            0 => Held::Tenant,
            1..4 => Held::Subject(self.subject()),
            4..6 => Held::Agent(self.agent()),
            _ => Held::Job(self.any_job(tenant)?),
        })
    }
}
