//! Takes a step with the real library, and puts what it answers in the model's words.

mod exports;
mod governance;
mod jobs;
mod made;
mod members;
mod observe;
mod people;
mod requests;

use keepfor::*;
pub use made::{Made, text};
use made::{content, name_spelt};
pub use people::consent;

use crate::{
    Backend,
    site::Site,
    steps::{Step, *},
};

pub const REASON: &str = "simulated";

pub struct Driver {
    pub site: Site,
    pub made: Made,
}

fn period(days: Days) -> Result<Period> {
    format!("{days}d").parse()
}

/// The model does not tell these apart.
pub fn coarse(code: Name, action: &Action) -> Name {
    match (code, action) {
        ("job_cancelled" | "job_finished" | "job_not_found" | "erased", Action::Job(..)) => "stopped",
        // Which comes first depends on the order of the records.
        ("purpose_mismatch" | "person_memory_off", Action::Job(_, Call::Clear)) => "refused",
        // To a tenant that was purged and made again, its forerunner's bytes are another tenant's.
        ("sealed_value_altered", Action::Unseal(_)) => "erased",
        ("change_decided" | "change_not_found", _) => "not_waiting",
        ("hold_released" | "hold_not_found", _) => "not_held",
        ("collection_not_found" | "artifact_not_found", _) => "resource_not_found",
        _ => code,
    }
}

impl Driver {
    pub fn new(backend: Backend, row_budget: Option<u64>) -> anyhow::Result<Self> {
        Ok(Self { site: Site::new(backend, row_budget)?, made: Made::default() })
    }

    pub fn apply(&mut self, step: &Step) -> anyhow::Result<Outcome> {
        self.made.current = step.label;

        let nothing = |()| Ok(String::new());
        let answer = match step.action {
            Action::Clock(time) => nothing(self.site.advance_to(time)?),
            Action::SweepOffBy(days) => nothing(self.site.sweep_off_by(days)?),
            Action::Reopen => nothing(self.site.reopen()?),
            Action::RotateKey => self.site.rotate_key()?.and_then(nothing),
            Action::ReplaceLedger => nothing(self.site.replace_ledger()?),
            Action::Save(saved) => nothing(self.site.save(saved)?),
            Action::Recover(Saved::Copy) if step.label.is_multiple_of(2) => nothing(self.site.fail_over()?),
            Action::Recover(saved) => nothing(self.site.recover(saved)?),
            Action::Sweep => self.site.kf.sweep(Sweep::new()).map(|_| String::new()),
            Action::CreateTenant => {
                self.site.kf.create_tenant(CreateTenant::new(step.tenant, policy())).map(|_| String::new())
            }
            _ => self.site.kf.tenant(step.tenant).and_then(|kf| self.act(&kf, &step.action)),
        };
        if answer.is_ok() && matches!(step.action, Action::Export(_)) {
            let found = exports::read(&self.site.scratch())?;
            std::fs::remove_file(self.site.scratch())?;
            return Ok(Ok(found));
        }
        Ok(answer.map_err(|error| coarse(error.code(), &step.action)))
    }

    fn act(&mut self, kf: &Keepfor, action: &Action) -> Result<String> {
        let (made, admin) = (&mut self.made, kf.acting_as(ADMINS[0]));
        let (subjects, text) = (admin.subjects(), made.text());
        match *action {
            Action::Start { agent, purpose, ref subjects, member } => {
                let mut request = StartJob::new(agent).subjects(subjects.iter().map(|name| made.subject(name)));
                (request.purpose, request.member) = (purpose.map(Into::into), member.map(Into::into));
                return jobs::started(made, &kf.job(request)?);
            }
            Action::Job(job, ref call) => return jobs::call(made, &kf.resume(ResumeJob::new(made.job(job)))?, call),
            Action::Member(member, deed) => return members::deed(made, &kf.acting_as(member), deed),
            Action::Propose(member, change) => {
                return governance::propose(made, &kf.acting_as(member), change, &self.site.scratch());
            }
            Action::Person(name, wish) => return people::wish(made, &kf.person(&made.subject(name).id), wish),
            Action::Rectify { by, subject, record } => {
                let request = CorrectSubject::new(made.subject(subject), made.id(record), text, REASON);
                return Ok(made.written(&kf.acting_as(by).subjects().correct(request)?));
            }
            Action::Request(by, paperwork) => return requests::paperwork(made, &kf.acting_as(by), paperwork),
            Action::Batch(ref batch) => return requests::batch(made, &kf.acting_as(batch.by), batch),
            Action::PeopleRead(root) => {
                let people = admin.audit().people(AuditPeople::new().job(made.job(root)))?;
                return Ok(people.map(|spelt| Ok(name_spelt(&spelt?))).collect::<Result<Vec<_>>>()?.join(";"));
            }
            Action::Import(item) => return import(made, &admin, item),
            Action::Unseal(root) => {
                let blob = made.sealed.get(&root).cloned().ok_or_else(Error::erased)?;
                return Ok(content("sealed", &kf.unseal(Unseal::new(blob))?));
            }
            Action::ReadCopy(member, root) => {
                return Ok(content(
                    "copy",
                    &kf.acting_as(member).retention().read_copy(ReadCopy::new(made.job(root)))?,
                ));
            }
            Action::Restrict(subject, purpose) => {
                let restricted = match purpose {
                    Some(purpose) => subjects.object(ObjectToPurpose::new(made.subject(subject), purpose, REASON)),
                    None => subjects.restrict(RestrictSubject::new(made.subject(subject), REASON)),
                };
                return Ok(format!("cancelled {}", restricted?.cancelled));
            }
            Action::Approve(member, change) => {
                let request = ApproveChange::new(made.id(change), REASON);
                return Ok(kf.acting_as(member).changes().approve(request)?.status.to_string());
            }
            Action::Reject(change) => _ = admin.changes().reject(RejectChange::new(made.id(change), REASON))?,
            Action::Withdraw(member, change) => {
                kf.acting_as(member).changes().withdraw(WithdrawChange::new(made.id(change), REASON))?;
            }
            Action::Acknowledge => {
                for event in kf.events().claim(ClaimEvents::new("simulation"))? {
                    kf.events().ack(AckEvent::new(event.id))?;
                }
            }
            Action::Reuse(job) => kf.reuse(ReuseJob::new(made.job(job), Reuse::EvalCase))?,
            Action::StoreCopy(root) => kf.copies().store(StoreCopy::new(made.job(root), text))?,
            Action::Contest(job) => _ = made.label(subjects.contest(ContestDecision::new(made.job(job), text))?.id),
            Action::Export(bundle) => _ = exports::write(made, kf, bundle, &self.site.scratch())?,
            Action::Link(one, other) => {
                subjects.link(LinkSubjects::new(made.subject(one), made.subject(other), REASON))?
            }
            Action::Unlink(subject) => subjects.unlink(UnlinkSubject::new(made.subject(subject), REASON))?,
            Action::Adopt(person, other) => kf.person(person).adopt(Adopt::new(made.subject(other)))?,
            Action::Hold(by, held) => {
                let request = PlaceHold::new(REASON);
                let hold = kf.acting_as(by).holds().place(match held {
                    Held::Tenant => request.tenant(true),
                    Held::Subject(subject) => request.subject(made.subject(subject)),
                    Held::Agent(agent) => request.agent(agent),
                    Held::Job(job) => request.job(made.job(job)),
                })?;
                made.keep(hold.id);
            }
            _ => {}
        }
        Ok(String::new())
    }
}

fn import(made: &Made, admin: &Actor, item: Item) -> Result<String> {
    let Item { text, agent, purpose, subject, key, secret, dated, id } = item;
    let mut item =
        ImportItem::new().text(made::text(text)).namespace(jobs::namespace(key)).labels(secret.then_some(SECRET));
    (item.key, item.subject.0) = (key.map(Into::into), subject.map(|subject| made.subject(subject)));
    (item.updated_at, item.id) = (dated.map(Time::from_unix_micros), id.map(|id| id.to_string()));
    let mut request = Import::new(agent, REASON);
    request.purpose = purpose.map(Into::into);
    let report = admin.memory().import_records([item], request)?;
    let counts = [
        ("imported", report.imported),
        ("already there", report.already_there),
        ("skipped", report.skipped_erased),
        ("outdated", report.outdated),
        ("without consent", report.without_consent),
    ];
    Ok(counts.iter().map(|(word, count)| word.repeat(*count as usize)).collect())
}
