//! One call by one client. Its answer is put in words after the round, when every new id has its label.

use keepfor::*;

use crate::{
    driver::{self, Made, REASON},
    steps::{Change, Step, *},
};

pub enum Answer {
    Words(String),
    Job(Id),
    Written(Written),
    Records(Vec<Record>),
}

fn nothing<T>(_: T) -> Answer {
    Answer::Words(String::new())
}

fn not_planned() -> Error {
    Error::invalid("the clients make no such call")
}

pub fn make(kf: &Keepfor, made: &Made, step: &Step) -> Result<Answer> {
    let admin = kf.acting_as(ADMINS[0]);
    let (subjects, status) = (admin.subjects(), |erasure: Erasure| Answer::Words(erasure.status.to_string()));
    match step.action {
        Action::Start { agent, purpose: Some(purpose), ref subjects, .. } => {
            kf.job(StartJob::new(agent).purpose(purpose).subjects(subjects)).map(|job| Answer::Job(job.id()))
        }
        Action::Job(job, ref call) => by_job(&kf.resume(ResumeJob::new(made.job(job)))?, call, step.label),
        Action::Person(person, Wish::Consent(purpose)) => {
            kf.person(person).consent(driver::consent(purpose)).map(nothing)
        }
        Action::Person(person, Wish::Withdraw(purpose)) => {
            kf.person(person).withdraw(WithdrawConsent::new(purpose)).map(status)
        }
        Action::Person(person, Wish::Correct(record)) => {
            kf.person(person).correct(CorrectMine::new(made.id(record), driver::text(step.label))).map(Answer::Written)
        }
        Action::Restrict(person, None) => {
            let restricted = subjects.restrict(RestrictSubject::new(person, REASON))?;
            Ok(Answer::Words(format!("cancelled {}", restricted.cancelled)))
        }
        Action::Propose(_, Change::Lift(person, None)) => {
            subjects.lift(LiftRestriction::new(person, REASON)).map(|change| Answer::Words(change.status.to_string()))
        }
        Action::Propose(_, Change::Erase(person)) => subjects.erase(EraseSubject::new(person, REASON)).map(status),
        _ => Err(not_planned()),
    }
}

fn by_job(job: &Job, call: &Call, label: Label) -> Result<Answer> {
    let memory = job.memory();
    match *call {
        Call::Write(Draft { to: Some(Address::Key(key)), expect, .. }) => {
            let mut request = Write::from(driver::text(label)).key(key);
            request.expect_version = expect;
            memory.write(request).map(Answer::Written)
        }
        Call::Read(Address::Key(key), _) => memory.read(key).map(|found| Answer::Records(Vec::from_iter(found))),
        Call::Context => memory.context(Context::new()).map(Answer::Records),
        Call::List(Whose::Own) => memory.list(List::new()).map(Answer::Records),
        Call::Finish => job.finish(FinishJob::new()).map(nothing),
        _ => Err(not_planned()),
    }
}

pub fn in_words(made: &mut Made, step: &Step, answer: Result<Answer>) -> Outcome {
    made.current = step.label;
    Ok(match answer.map_err(|error| driver::coarse(error.code(), &step.action))? {
        Answer::Words(words) => words,
        Answer::Job(id) => {
            made.job_label(id);
            String::new()
        }
        Answer::Written(written) => made.written(&written),
        Answer::Records(records) => made.shown(records).concat(),
    })
}
