//! The rules, stated naively: plain lists, searched whole, with nothing sealed, indexed, cached or batched.

mod acts;
mod amendments;
mod batches;
mod breaches;
mod by_person;
mod collections;
mod consents;
mod conversations;
mod deletion;
mod exports;
mod facets;
mod governance;
mod imports;
mod jobs;
mod labels;
mod links;
mod memory;
mod parts;
mod people;
mod references;
mod requests;
mod resources;
mod roster;
mod show;
mod sources;
mod subjects;
mod threads;

use std::collections::{BTreeMap, BTreeSet};

use keepfor::{Kind, Scope, State};

use self::{
    acts::Act,
    amendments::Amendment,
    consents::Consent,
    conversations::Conversation,
    deletion::Erasure,
    jobs::{Caller, Read, Tree},
    labels::Labels,
    memory::{Filing, Record, Version},
    people::Asking,
    requests::Request,
    resources::Resource,
    sources::{Sources, each_of, has_any},
    subjects::{Birth, GONE, Restriction, Subject, Subjects},
};
use crate::{steps::*, view};

/// A step's place in the order in which the model took them, which no restore turns back.
type Turn = u32;
/// Each row of a batch has a turn of its own.
const TURNS_PER_STEP: Turn = MOST_ROWS + 1;

#[derive(Clone)]
pub struct Model {
    pub now: Instant,
    turn: Turn,
    pub tenants: BTreeMap<Name, Tenant>,
    /// What a restore must not undo.
    ledger: Vec<(Name, Instant, Line)>,
    saved: BTreeMap<Saved, (BTreeMap<Name, Tenant>, usize)>,
}

#[derive(Clone, PartialEq)]
enum Line {
    Create,
    Link(Name, Name),
    Unlink(Label, Name),
    Adopt(Label, Name, Name),
    Restrict(Label, Restriction),
    Lift(BTreeSet<Label>),
    Hold(Label, Held),
    Set(Change),
    Erase(Turn, Erasure),
    /// A batch that waits, with the identifier that each row gave.
    EraseEach(Vec<(Name, Erasure)>),
    Finish(Turn),
    Consent(Turn, Name, Name),
    /// A change that waited was approved, rejected or withdrawn.
    Decided(Label),
    Amend(Amendment),
    /// To a member, who was this subject when it was asked for.
    HandOver(Label, Name, usize),
}

#[derive(Clone, Default)]
pub struct Tenant {
    now: Instant,
    turn: Turn,
    pub four_eyes: bool,
    pub strict: bool,
    consent: bool,
    retention: Days,
    /// How long `work` records last, if the tenant has said.
    work_end: Option<Instant>,
    pub has_phone_region: bool,
    /// Each with whether it counts from the end of the year, if it says.
    rules: BTreeMap<Name, (Days, Option<bool>)>,
    requests_due: Option<Due>,
    pub requests: BTreeMap<Label, Request>,
    /// Each case number, with an event under it and its time.
    filed: Vec<(Name, Name, Instant)>,
    grants: BTreeMap<(Name, Name), Option<Name>>,
    keeper: Definition,
    secrecy: Secrecy,
    team: Option<Name>,
    subjects: Vec<Subject>,
    restrictions: BTreeMap<Label, Restriction>,
    /// Those that are not done.
    erasures: BTreeMap<Turn, Erasure>,
    /// Every one that has begun.
    erased: BTreeMap<Turn, Erasure>,
    pub requiring_consent: BTreeSet<Name>,
    consents: Vec<Consent>,
    /// The text of every item that was ever imported.
    imported: BTreeSet<Label>,
    pub holds: BTreeMap<Label, Held>,
    /// The holds that have a reason, which the ledger does not carry.
    reasoned: BTreeSet<Label>,
    /// Each record that an unlink has made, with the record and the subject that it came from.
    pub split_off: BTreeSet<(Label, Label, usize)>,
    pub waiting: BTreeMap<Label, Waiting>,
    pub trees: BTreeMap<Label, Tree>,
    pub records: BTreeMap<Label, Record>,
    pub conversations: BTreeMap<Label, Conversation>,
    pub resources: BTreeMap<Label, Resource>,
    acts: Vec<Act>,
    /// Each event's type, with its job or reference.
    outbox: Vec<(Name, Label)>,
    /// Lines that the current step has made.
    lines: Vec<Line>,
    replaying: bool,
    has_replayed: bool,
    purged: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Definition {
    keep_for: Option<Days>,
    by_plugin: bool,
    removed: bool,
}

#[derive(Clone)]
pub struct Waiting {
    by: Name,
    change: Change,
    line: Line,
    before: String,
}

impl Line {
    fn erasures(&self) -> Vec<&Erasure> {
        match self {
            Self::Erase(_, erasure) => vec![erasure],
            Self::EraseEach(rows) => rows.iter().map(|(_, erasure)| erasure).collect(),
            _ => Vec::new(),
        }
    }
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
        Self { now: START, turn: 0, tenants, ledger: Vec::new(), saved: BTreeMap::new() }
    }

    pub fn has_saved(&self, saved: Saved) -> bool {
        self.saved.contains_key(&saved)
    }

    /// A record that only the replay of an unlink makes would have no label.
    pub fn models_recovering(&self, saved: Saved) -> bool {
        let mut after = self.clone();
        after.recover(saved);
        let is_known = |(name, it): (&Name, &Tenant)| {
            self.tenants.get(name).is_some_and(|now| it.split_off.is_subset(&now.split_off))
        };
        self.has_saved(saved) && after.tenants.iter().all(is_known)
    }

    /// The model goes through a deferred erasure at each sweep, and the library only when something may have come free.
    /// So they differ in when they tidy up a record that has nothing readable left while a purpose's erasure waits.
    pub fn is_sure_after(&self, tenant: Name, action: &Action) -> bool {
        let is_at_risk = |it: &Tenant| {
            !it.erases(action).is_empty() || it.erasures.values().any(|erasure| erasure.purpose.is_some())
        };
        let may_get_untidy =
            self.tenants.values().any(is_at_risk) && !self.tenants.values().any(Tenant::has_an_untidy_record);
        let members = |(&name, it): (&Name, &Tenant)| it.members_of_unsure_acts().into_iter().map(move |id| (name, id));
        let unsure = Vec::from_iter(self.tenants.iter().flat_map(members));
        if !may_get_untidy && unsure.is_empty() {
            return true;
        }
        let mut after = self.clone();
        _ = after.apply(&Step { label: Label::MAX, tenant, action: action.clone() });
        let is_gone = |&(tenant, member): &(Name, usize)| {
            after.tenants.get(tenant).and_then(|it| it.subjects.get(member)).is_some_and(|it| it.name == GONE)
        };
        let is_untidy = |(name, it): (&Name, &Tenant)| {
            let is_unsure = |before: &Tenant| before.emptied_amid_erasures(it) || before.widens_an_erasure(it);
            it.has_an_untidy_record() || self.tenants.get(name).is_some_and(is_unsure)
        };
        !(unsure.iter().any(is_gone) || (may_get_untidy && after.tenants.iter().any(is_untidy)))
    }

    pub fn apply(&mut self, step: &Step) -> Outcome {
        self.turn += TURNS_PER_STEP;
        match step.action {
            Action::Clock(time) => self.now = self.now.max(time),
            Action::Sweep | Action::SweepOffBy(_) => self.tenants.values_mut().for_each(Tenant::sweep),
            Action::Reopen | Action::RotateKey => {}
            // What was saved demands the lost ledger.
            Action::ReplaceLedger => self.saved.clear(),
            Action::Save(saved) => _ = self.saved.insert(saved, (self.tenants.clone(), self.ledger.len())),
            Action::Recover(saved) => self.recover(saved),
            Action::CreateTenant if self.tenants.contains_key(step.tenant) => return Err("tenant_exists"),
            Action::CreateTenant => {
                self.tenants.insert(step.tenant, Tenant::founded());
                self.ledger.push((step.tenant, self.now, Line::Create));
            }
            _ => {
                let tenant = self.tenants.get_mut(step.tenant).ok_or("tenant_not_found")?;
                tenant.turn = self.turn;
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
            (tenant.now, tenant.turn) = (self.now, self.turn + TURNS_PER_STEP);
            self.ledger.extend(tenant.lines.drain(..).map(|line| (name, self.now, line)));
        }
        self.tenants.retain(|_, tenant| !tenant.purged);
    }

    fn recover(&mut self, saved: Saved) {
        let Some((tenants, known)) = self.saved.get(&saved).cloned() else { return };
        self.tenants = tenants;
        for (name, at, line) in &self.ledger[known..] {
            let tenant = self.tenants.entry(name).or_insert_with(Tenant::founded);
            (tenant.now, tenant.replaying, tenant.has_replayed) = (*at, true, true);
            tenant.enact(line.clone());
            tenant.replaying = false;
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
            times.extend(tenant.deadlines());
            for tree in tenant.trees.values() {
                times.extend([ABANDON_AFTER, tenant.retention].map(|days| tree.started + days * DAY));
                times.push(tenant.period_ends(tree.agent, tree));
                times.extend(tree.files.values().map(|file| file.goes_at));
            }
            for version in tenant.records.values().flat_map(|record| &record.versions) {
                times.extend([version.ends, version.written + tenant.retention * DAY, tenant.kept_until(version)]);
            }
        }
        times.retain(|&time| time > self.now && time < NEVER);
        times.sort_unstable();
        times.dedup();
        times
    }

    /// How many trees run now, or in what was saved.
    pub fn running_trees(&self, saved: Option<Saved>) -> u64 {
        let tenants = saved.and_then(|saved| self.saved.get(&saved)).map_or(&self.tenants, |(tenants, _)| tenants);
        tenants.values().flat_map(|tenant| tenant.trees.values()).filter(|tree| tree.is_running()).count() as u64
    }

    pub fn restrictions(&self) -> u64 {
        self.tenants.values().map(|tenant| tenant.restrictions.len() as u64).sum()
    }

    pub fn lines(&self) -> usize {
        self.ledger.len()
    }
}

impl Tenant {
    fn founded() -> Self {
        Self {
            now: START,
            consent: true,
            retention: RETENTION,
            grants: GRANTS.map(|(agent, purpose, share)| ((agent, purpose), share)).into(),
            keeper: Definition { keep_for: Some(KEEPER_PERIOD), ..Definition::default() },
            team: Some(MEMBERS[1]),
            ..Self::default()
        }
    }

    pub fn apply(&mut self, label: Label, action: &Action) -> Outcome {
        match *action {
            Action::Start { agent, purpose, ref subjects, member } => {
                self.start(label, agent, purpose, subjects, member)
            }
            Action::Job(job, ref call) => self.call(label, job, call),
            Action::Member(member, deed) => self
                .all_or_nothing(|tenant| tenant.deed(label, member, deed))
                .inspect_err(|code| self.note_refusal(label, member, deed, code)),
            Action::Person(person, wish) => self.wish(label, person, wish),
            Action::Rectify { by: CLERK, .. } => Err("permission_denied"),
            Action::Rectify { subject, record, .. } => self.rectify(label, subject, record, true),
            Action::Request(by, paperwork) => self.do_paperwork(label, by, paperwork),
            Action::Batch(ref batch) => self.run_batch(label, batch),
            Action::PeopleRead(root) => Ok(self.people_read(root)),
            Action::Unseal(root) => self.unseal(root),
            Action::Reuse(job) => self.reuse(job),
            Action::StoreCopy(root) => self.store_copy(label, root),
            Action::ReadCopy(member, root) => self.read_copy(member, root),
            Action::Contest(job) => self.contest(label, job),
            Action::Acknowledge => {
                self.outbox.clear();
                done()
            }
            Action::Import(item) => self.all_or_nothing(|tenant| tenant.import(label, item)),
            Action::Export(bundle) => self.export(bundle),
            Action::Link(one, other) => Ok(self.enact(Line::Link(self.usual(one), self.usual(other)))),
            Action::Unlink(subject) => self.unlink(label, subject),
            Action::Adopt(person, other) => self.adopt(label, person, other),
            Action::Restrict(subject, purpose) => Ok(self.restrict(label, subject, purpose)),
            Action::Hold(by, held) => self.hold(label, by, held),
            Action::Propose(member, change) => self.propose(label, member, change),
            Action::Approve(member, change) => self.approve(member, change),
            Action::Reject(change) => {
                self.waiting.contains_key(&change).then(|| self.enact(Line::Decided(change))).ok_or("not_waiting")
            }
            Action::Withdraw(member, change) => self.withdraw(member, change),
            _ => done(),
        }
    }

    /// Whether a conversation, attachment or resource is stored.
    pub fn stores_owned(&self, label: Label) -> bool {
        self.resources.contains_key(&label)
            || self
                .conversations
                .iter()
                .any(|(&it, conversation)| it == label || conversation.attachments.contains_key(&label))
    }

    fn all_or_nothing(&mut self, work: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        let before = self.clone();
        work(self).inspect_err(|_| *self = before)
    }

    fn deed(&mut self, label: Label, name: Name, deed: Deed) -> Outcome {
        let member = self.introduce(name);
        let answer = match deed {
            Deed::Remember { collection, keyed, ends } => self.remember(label, member, collection, keyed, ends),
            Deed::List(collection) => self.list_collection(member, collection),
            Deed::Correct(record) => self.correct(label, member, record),
            Deed::Discard(record) => self.discard(member, record),
            Deed::Converse => self.converse(label, member),
            Deed::Talk(conversation, talk) => self.talk(label, member, conversation, talk),
            Deed::ReadAttachment(attachment) => self.read_attachment(member, attachment),
            Deed::Detach(attachment) => self.detach(member, attachment),
            Deed::Create(make, readers) => self.create(label, member, make, readers),
            Deed::Use(resource, how) => self.use_resource(label, member, resource, how),
        }?;
        self.note_act(label, member, deed);
        Ok(answer)
    }
}
