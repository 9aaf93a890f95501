//! The rules, stated naively: plain lists, searched whole, with nothing sealed, indexed, cached or batched.

mod deletion;
mod governance;
mod jobs;
mod memory;

use std::collections::{BTreeMap, BTreeSet};

use keepfor::{Kind, Scope, State};

use crate::{steps::*, view::View};

#[derive(Clone)]
pub struct Model {
    pub now: Instant,
    pub tenants: BTreeMap<Name, Tenant>,
    /// What a restore must not undo.
    ledger: Vec<(Name, Instant, Line)>,
    saved: BTreeMap<Saved, (BTreeMap<Name, Tenant>, usize)>,
}

#[derive(Clone, PartialEq)]
enum Line {
    Create,
    Link(Name, Name),
    Restrict(Label, Restriction),
    Lift(BTreeSet<Label>),
    Hold(Label, Held),
    Set(Change),
    Erase(Label, BTreeSet<Name>),
    Finish(Label),
    Approved(Label),
}

#[derive(Clone, PartialEq)]
struct Restriction {
    names: BTreeSet<Name>,
    purpose: Option<Name>,
}

#[derive(Clone, Default)]
pub struct Tenant {
    now: Instant,
    pub four_eyes: bool,
    consent: bool,
    retention: Days,
    rules: BTreeMap<Name, Days>,
    grants: BTreeMap<(Name, Name), Option<Name>>,
    people: Vec<Person>,
    restrictions: BTreeMap<Label, Restriction>,
    /// Those that are not done, with the identifiers that each reached.
    erasures: BTreeMap<Label, BTreeSet<Name>>,
    pub holds: BTreeMap<Label, Held>,
    pub waiting: BTreeMap<Label, Waiting>,
    pub trees: BTreeMap<Label, Tree>,
    pub records: BTreeMap<Label, Record>,
    /// Lines that the current step has made.
    lines: Vec<Line>,
    purged: bool,
}

/// An identifier between two erasures of it. Its place in the list is its id.
#[derive(Clone)]
struct Person {
    name: Name,
    /// Linked people have the same group.
    group: usize,
    erasure: Option<Label>,
}

#[derive(Clone)]
pub struct Waiting {
    by: Name,
    change: Change,
    line: Line,
    before: String,
}

#[derive(Clone)]
pub struct Tree {
    agent: Name,
    /// Every agent that has run in it.
    agents: BTreeSet<Name>,
    purpose: Option<Name>,
    people: BTreeSet<usize>,
    started: Instant,
    cancelled: bool,
    /// Empty once retention has taken them.
    pub jobs: BTreeMap<Label, Job>,
}

#[derive(Clone)]
pub struct Job {
    agent: Name,
    pub running: bool,
}

#[derive(Clone)]
pub struct Record {
    agent: Name,
    key: Option<Name>,
    /// Who reads its `work` version in force.
    readers: Readers,
    ends: Instant,
    /// Set by its first `person` version.
    about: Option<About>,
    /// The first version that each person's trees wrote.
    ties: BTreeMap<usize, u32>,
    forgotten: bool,
    /// The highest number given out, and the highest that was not a proposal.
    last: u32,
    decided: u32,
    versions: Vec<Version>,
}

/// A scope, and the agent from whose point of view it is meant.
type Readers = (Scope, Name);

#[derive(Clone)]
struct About {
    people: BTreeSet<usize>,
    purpose: Option<Name>,
}

#[derive(Clone)]
struct Version {
    number: u32,
    kind: Kind,
    state: State,
    /// Absent once it is emptied.
    text: Option<Label>,
    readers: Readers,
    tree: Label,
    agent: Name,
    written: Instant,
    ends: Instant,
}

fn agent(name: Name) -> Option<&'static Agent> {
    AGENTS.iter().find(|agent| agent.name == name)
}

fn done() -> Outcome {
    Ok(String::new())
}

impl Model {
    pub fn new() -> Self {
        let tenants = TENANTS.map(|name| (name, Tenant::founded())).into();
        Self { now: START, tenants, ledger: Vec::new(), saved: BTreeMap::new() }
    }

    pub fn has_saved(&self, saved: Saved) -> bool {
        self.saved.contains_key(&saved)
    }

    pub fn apply(&mut self, step: &Step) -> Outcome {
        match step.action {
            Action::Clock(time) => self.now = self.now.max(time),
            Action::Sweep => self.tenants.values_mut().for_each(Tenant::sweep),
            Action::Reopen => {}
            Action::Save(saved) => _ = self.saved.insert(saved, (self.tenants.clone(), self.ledger.len())),
            Action::Recover(saved) => self.recover(saved),
            Action::CreateTenant if self.tenants.contains_key(step.tenant) => return Err("tenant_exists"),
            Action::CreateTenant => {
                self.tenants.insert(step.tenant, Tenant::founded());
                self.ledger.push((step.tenant, self.now, Line::Create));
            }
            _ => {
                let tenant = self.tenants.get_mut(step.tenant).ok_or("tenant_not_found")?;
                let outcome = tenant.apply(step.label, &step.action);
                self.settle();
                return outcome;
            }
        }
        self.settle();
        done()
    }

    fn settle(&mut self) {
        for (&name, tenant) in &mut self.tenants {
            tenant.now = self.now;
            self.ledger.extend(tenant.lines.drain(..).map(|line| (name, self.now, line)));
        }
        self.tenants.retain(|_, tenant| !tenant.purged);
    }

    fn recover(&mut self, saved: Saved) {
        let Some((tenants, known)) = self.saved.get(&saved).cloned() else { return };
        self.tenants = tenants;
        for (name, at, line) in &self.ledger[known..] {
            let tenant = self.tenants.entry(name).or_insert_with(Tenant::founded);
            tenant.now = *at;
            tenant.enact(line.clone());
            tenant.lines.clear();
            self.tenants.retain(|_, tenant| !tenant.purged);
        }
        // A restored store has a new ledger, which a copy of the old store does not know.
        if saved == Saved::Backup {
            self.saved.remove(&Saved::Copy);
        }
    }

    /// Times to come at which some rule changes its answer.
    pub fn boundaries(&self) -> Vec<Instant> {
        let mut times = Vec::new();
        for tenant in self.tenants.values() {
            for tree in tenant.trees.values() {
                times.extend(
                    [ABANDON_AFTER, tenant.retention, tenant.period(tree.agent)].map(|days| tree.started + days * DAY),
                );
            }
            for version in tenant.records.values().flat_map(|record| &record.versions) {
                times.extend([version.ends, version.written + tenant.retention * DAY, tenant.kept_until(version)]);
            }
        }
        times.retain(|&time| time > self.now);
        times.sort_unstable();
        times.dedup();
        times
    }

    pub fn view(&self) -> View {
        let mut view = View::default();
        for (&name, tenant) in &self.tenants {
            tenant.show(name, &mut view);
        }
        view
    }
}

impl Tenant {
    fn founded() -> Self {
        let grants = GRANTS.map(|(agent, purpose, share)| ((agent, purpose), share)).into();
        Self { now: START, consent: true, retention: RETENTION, grants, ..Self::default() }
    }

    fn apply(&mut self, label: Label, action: &Action) -> Outcome {
        match *action {
            Action::Start { agent, purpose, ref people } => self.start(label, agent, purpose, people),
            Action::Job(job, ref call) => self.call(label, job, call),
            Action::Unseal(root) => self.unseal(root),
            Action::Link(one, other) => Ok(self.enact(Line::Link(one, other))),
            Action::Restrict(person, purpose) => {
                self.introduce(person);
                Ok(self.enact(Line::Restrict(label, Restriction { names: self.names([person]), purpose })))
            }
            Action::Hold(held) => self.hold(label, held),
            Action::Propose(member, change) => self.propose(label, member, change),
            Action::Approve(member, change) => self.approve(label, member, change),
            Action::Reject(change) => self.waiting.remove(&change).map_or(Err("not_waiting"), |_| done()),
            _ => done(),
        }
    }

    fn show(&self, name: Name, view: &mut View) {
        for (&label, record) in &self.records {
            record.versions.iter().for_each(|version| view.version(label, version.number, version.text.is_none()));
        }
        for (&root, tree) in &self.trees {
            view.tree_key(root);
            tree.jobs.keys().for_each(|&job| view.job(job));
        }
        for person in PEOPLE {
            let people = self.ever(person);
            let trees = self.trees.values().filter(|tree| !tree.people.is_disjoint(&people));
            let jobs = trees.map(|tree| tree.jobs.len() as u64).sum();
            let reached = |record: &Record| {
                record.versions.iter().filter(|version| !record.reachers(version).is_disjoint(&people)).count()
            };
            let names = self.names([person]);
            let is_deferred = self.erasures.values().any(|erased| !erased.is_disjoint(&names));
            view.person(name, person, jobs, self.records.values().map(reached).sum::<usize>() as u64, is_deferred);
            for purpose in PURPOSES {
                if let Err(code) = self.admit("helper", Some(purpose), &[person]) {
                    view.refusal(name, person, purpose, code);
                }
            }
        }
        self.holds.keys().for_each(|&hold| view.hold(hold));
        self.waiting.keys().for_each(|&change| view.waiting(change));
        for agent in AGENTS.iter().filter(|agent| self.period(agent.name) > 0) {
            view.keep_for(name, agent.name, self.period(agent.name));
        }
        for (&(agent, purpose), &share) in &self.grants {
            view.grant(name, agent, purpose, share, self.grant(agent, Some(purpose)).is_some());
        }
    }

    fn stored_versions(&self) -> impl Iterator<Item = (&Record, &Version)> {
        let versions =
            self.records.values().flat_map(|record| record.versions.iter().map(move |version| (record, version)));
        versions.filter(|(_, version)| version.text.is_some())
    }
}
