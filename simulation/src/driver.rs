//! Takes a step with the real library, and puts what it answers in the model's words.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};
use keepfor::{store::Value, *};
use serde_json::json;

use crate::{
    Backend,
    rows::Rows,
    site::Site,
    steps::{Change, Step, *},
    view::{self, View},
};

const REASON: &str = "simulated";
/// A word that every text has, for recall to find.
const WORD: &str = "note";

pub struct Driver {
    pub site: Site,
    pub made: Made,
}

/// What the library gave out for each label.
#[derive(Clone, Default)]
pub struct Made {
    ids: BTreeMap<Label, Id>,
    labels: BTreeMap<Id, Label>,
    sealed: BTreeMap<Label, Bytes>,
    /// An id that is seen for the first time was made by this step, even if the step reported a failure.
    current: Label,
}

impl Made {
    pub fn has(&self, label: Label) -> bool {
        self.ids.contains_key(&label)
    }

    fn id(&self, label: Label) -> Id {
        self.ids.get(&label).copied().unwrap_or_default()
    }

    fn label(&mut self, id: Id) -> Label {
        *self.labels.entry(id).or_insert_with(|| {
            self.ids.insert(self.current, id);
            self.current
        })
    }

    fn keep(&mut self, id: Id) -> String {
        self.label(id);
        String::new()
    }

    fn shown(&mut self, records: impl IntoIterator<Item = Record>) -> Vec<String> {
        let show = |record: Record| {
            let text = record.text.map(|text| text.trim_start_matches(WORD).trim().parse().unwrap_or(Label::MAX));
            let body = text.map(|text| (text, record.kind, record.ends.map_or(0, Time::unix_micros)));
            view::shown(self.label(record.id), record.version, record.state, body)
        };
        records.into_iter().map(show).collect()
    }

    fn written(&mut self, written: &Written) -> String {
        view::written(self.label(written.id), written.version, written.kind, written.ends.map_or(0, Time::unix_micros))
    }

    fn status(&mut self, change: &keepfor::Change) -> String {
        if change.status == ChangeStatus::Pending {
            self.label(change.id);
        }
        change.status.to_string()
    }

    fn erasure(&mut self, erasure: &Erasure) -> String {
        if let Some(change) = erasure.change_id.filter(|_| erasure.status == ErasureStatus::Pending) {
            self.label(change);
        }
        erasure.status.to_string()
    }

    /// The same person is spelt differently from step to step.
    fn spell(&self, person: Name) -> String {
        if self.current.is_multiple_of(3) { format!(" {}", person.to_uppercase()) } else { person.to_owned() }
    }
}

fn period(days: Days) -> keepfor::Result<Period> {
    format!("{days}d").parse()
}

/// The model does not tell these apart.
fn coarse(code: Name, action: &Action) -> Name {
    match (code, action) {
        ("job_cancelled" | "job_finished" | "job_not_found" | "erased", Action::Job(..)) => "stopped",
        // To a tenant that was purged and made again, its forerunner's bytes are another tenant's.
        ("sealed_value_altered", Action::Unseal(_)) => "erased",
        ("change_decided" | "change_not_found", _) => "not_waiting",
        ("hold_released" | "hold_not_found", _) => "not_held",
        _ => code,
    }
}

impl Driver {
    pub fn new(backend: Backend) -> Result<Self> {
        Ok(Self { site: Site::new(backend)?, made: Made::default() })
    }

    pub fn apply(&mut self, step: &Step) -> Result<Outcome> {
        self.made.current = step.label;
        match step.action {
            Action::Clock(time) => self.site.advance_to(time),
            Action::Reopen => self.site.reopen()?,
            Action::Save(saved) => self.site.save(saved)?,
            Action::Recover(saved) => self.site.recover(saved)?,
            _ => return Ok(self.act(step).map_err(|error| coarse(error.code(), &step.action))),
        }
        Ok(Ok(String::new()))
    }

    fn act(&mut self, step: &Step) -> keepfor::Result<String> {
        let (kf, made) = (&self.site.kf, &mut self.made);
        let kf = match step.action {
            Action::Sweep => return kf.sweep(Sweep::new()).map(|_| String::new()),
            Action::CreateTenant => {
                return kf.create_tenant(CreateTenant::new(step.tenant, policy())).map(|_| String::new());
            }
            _ => kf.tenant(step.tenant)?,
        };
        let admin = kf.acting_as(ADMINS[0]);
        Ok(match step.action {
            Action::Start { agent, purpose, ref people } => {
                let mut request = StartJob::new(agent).subjects(people.iter().map(|person| made.spell(person)));
                request.purpose = purpose.map(Into::into);
                let job = kf.job(request)?;
                made.sealed.insert(step.label, job.seal(Seal::new(step.label.to_string()))?);
                made.keep(job.id())
            }
            Action::Job(job, ref call) => job_call(made, &kf.resume(ResumeJob::new(made.id(job)))?, call)?,
            Action::Unseal(root) => {
                let blob = made.sealed.get(&root).cloned().unwrap_or_default();
                String::from_utf8_lossy(&kf.unseal(Unseal::new(blob))?).into_owned()
            }
            Action::Link(one, other) => {
                admin.subjects().link(LinkSubjects::new(made.spell(one), other, REASON)).map(|()| String::new())?
            }
            Action::Restrict(person, purpose) => {
                let restricted = match purpose {
                    Some(purpose) => admin.subjects().object(ObjectToPurpose::new(made.spell(person), purpose, REASON)),
                    None => admin.subjects().restrict(RestrictSubject::new(made.spell(person), REASON)),
                };
                format!("cancelled {}", restricted?.cancelled)
            }
            Action::Hold(held) => {
                let request = PlaceHold::new(REASON);
                let hold = admin.holds().place(match held {
                    Held::Tenant => request.tenant(true),
                    Held::Person(person) => request.subject(made.spell(person)),
                    Held::Agent(agent) => request.agent(agent),
                    Held::Job(job) => request.job(made.id(job)),
                })?;
                made.keep(hold.id)
            }
            Action::Propose(member, change) => propose(made, &kf.acting_as(member), change)?,
            Action::Approve(member, change) => {
                kf.acting_as(member).changes().approve(ApproveChange::new(made.id(change), REASON))?.status.to_string()
            }
            Action::Reject(change) => {
                admin.changes().reject(RejectChange::new(made.id(change), REASON)).map(|_| String::new())?
            }
            _ => String::new(),
        })
    }

    fn tenants(&self) -> Result<Vec<(Name, Keepfor)>> {
        let live = self.site.kf.tenants()?;
        let names = TENANTS.into_iter().filter(|name| live.iter().any(|live| live == name));
        names.map(|name| Ok((name, self.site.kf.tenant(name)?))).collect()
    }

    pub fn view(&mut self) -> Result<View> {
        let mut view = View::default();
        self.show_rows(&mut view)?;
        for (name, kf) in self.tenants()? {
            let admin = kf.acting_as(ADMINS[0]);
            for person in PEOPLE {
                let found = admin.subjects().find(FindSubject::new(person))?;
                let count = |table: &str| found.counts.get(table).copied().unwrap_or(0);
                let is_deferred = found.erasures.iter().any(|erasure| erasure.status == ErasureStatus::Deferred);
                view.person(name, person, count("jobs"), count("versions"), is_deferred);
                for purpose in PURPOSES {
                    if let Some(code) = kf.admit(Admit::new("helper").subject(person).purpose(purpose))?.code {
                        view.refusal(name, person, purpose, &code);
                    }
                }
            }
            admin.holds().list(ListHolds::new())?.iter().for_each(|hold| view.hold(self.made.label(hold.id)));
            admin.changes().pending()?.iter().for_each(|change| view.waiting(self.made.label(change.id)));
            for agent in admin.retention().periods()? {
                agent.in_force.iter().for_each(|period| view.keep_for(name, &agent.agent, period.days().into()));
            }
            for grant in admin.memory().settings()?.grants {
                let share = grant.share.first().map(ToString::to_string);
                view.grant(name, &grant.agent, &grant.purpose, share.as_deref(), grant.in_force);
            }
        }
        Ok(view)
    }

    /// Reads the tables themselves, since no call shows what is stored but hidden.
    fn show_rows(&mut self, view: &mut View) -> Result<()> {
        let rows = Rows::of(&*self.site.store, |table| ["versions", "jobs", "trees", "keys"].contains(&table))?;
        let id = |value: &Value| match value {
            Value::Bytes(bytes) => Ok(Id(bytes.as_slice().try_into()?)),
            _ => bail!("a column that should hold an id does not"),
        };
        for row in rows.select("versions", &["record", "number", "body"]) {
            let [record, Value::Int(number), body] = row.as_slice() else { bail!("`versions` has other columns") };
            view.version(self.made.label(id(record)?), u32::try_from(*number)?, *body == Value::Null);
        }
        for job in rows.select("jobs", &["id"]).concat() {
            view.job(self.made.label(id(&job)?));
        }
        let trees: BTreeSet<Value> = rows.select("trees", &["id"]).into_iter().flatten().collect();
        for key in rows.select("keys", &["id"]).concat() {
            let was_a_tree = self.made.labels.get(&id(&key)?).is_some_and(|label| self.made.sealed.contains_key(label));
            if was_a_tree || trees.contains(&key) {
                view.tree_key(self.made.label(id(&key)?));
            }
        }
        Ok(())
    }
}

fn job_call(made: &mut Made, job: &Job, call: &Call) -> keepfor::Result<String> {
    let memory = job.memory();
    Ok(match *call {
        Call::Child(agent, person) => {
            let child = job.child(StartChild::new(agent).subjects(person.map(|person| made.spell(person))))?;
            made.keep(child.id())
        }
        Call::Finish => job.finish(FinishJob::new()).map(|()| String::new())?,
        Call::Write(ref draft) => {
            let request = Write::new().text(format!("{WORD} {}", made.current)).state(draft.state);
            let mut request = match draft.to {
                Some(Address::Key(key)) => request.key(key),
                Some(Address::Id(record)) => request.id(made.id(record)),
                None => request,
            };
            request.kind = draft.personal.then_some(Kind::Person);
            request.ends = draft.ends.map(period).transpose()?.map(Into::into);
            (request.scope, request.expect_version) = (draft.scope, draft.expect);
            made.written(&memory.write(request)?)
        }
        Call::Read(Address::Key(key)) => made.shown(memory.read(key)?).concat(),
        Call::Read(Address::Id(record)) => made.shown(memory.read(Read::new().id(made.id(record)))?).concat(),
        Call::History(record) => made.shown(memory.history(History::new(made.id(record)))?).concat(),
        Call::List { anyone } => made.shown(memory.list(List::new().anyone(anyone).limit(1000_u32))?).concat(),
        Call::Context => made.shown(memory.context(Context::new().limit(1000_u32))?).concat(),
        Call::Recall { anyone } => {
            let mut found = made.shown(memory.recall(Recall::new().query(WORD).anyone(anyone).limit(1000_u32))?);
            found.sort();
            found.concat()
        }
        Call::Renew(record, days) => {
            let mut request = Renew::new(made.id(record));
            request.ends = days.map(period).transpose()?.map(Into::into);
            made.written(&memory.renew(request)?)
        }
        Call::Forget(record) => memory.forget(Forget::new(made.id(record))).map(|()| String::new())?,
    })
}

fn propose(made: &mut Made, actor: &Actor, change: Change) -> keepfor::Result<String> {
    let apply = |policy: serde_json::Value| {
        actor.policy().apply(ApplyPolicy::new(policy, REASON)).map(|mut changes| changes.pop())
    };
    let change = match change {
        Change::Erase(person) => {
            return Ok(made.erasure(&actor.subjects().erase(EraseSubject::new(made.spell(person), REASON))?));
        }
        Change::Purge { override_keep_for } => {
            return Ok(
                made.erasure(&actor.tenant().purge(PurgeTenant::new(REASON).override_keep_for(override_keep_for))?)
            );
        }
        Change::Retention(days) => apply(json!({"retention": {"jobs": period(days)?}}))?,
        Change::FourEyes(on) => apply(json!({"governance": {"four_eyes": on}}))?,
        Change::Lift(person, purpose) => {
            let mut request = LiftRestriction::new(made.spell(person), REASON);
            request.purpose = purpose.map(Into::into);
            Some(actor.subjects().lift(request)?)
        }
        Change::Grant { agent, purpose, share } => {
            let share = share.map(str::parse::<Audience>).transpose()?;
            Some(actor.memory().allow_person(AllowPersonMemory::new(agent, purpose, REASON).share(share))?)
        }
        Change::Revoke { agent, purpose } => {
            Some(actor.memory().revoke_person(RevokePersonMemory::new(agent, purpose, REASON))?)
        }
        Change::Consent(listed) => {
            let mut request = SetLegalBasis::new("consent", REASON);
            request.wording = listed.then(|| "An opt-in".to_owned());
            Some(actor.inventory().set_legal_basis(request)?)
        }
        Change::KeepFor(agent, Some(days)) => {
            Some(actor.retention().keep_for(SetKeepFor::new(agent, period(days)?, REASON))?)
        }
        Change::KeepFor(agent, None) => Some(actor.retention().clear_keep_for(ClearKeepFor::new(agent, REASON))?),
        Change::Release(hold) => Some(actor.holds().release(ReleaseHold::new(made.id(hold), REASON))?),
    };
    Ok(change.map_or_else(|| "applied".to_owned(), |change| made.status(&change)))
}
