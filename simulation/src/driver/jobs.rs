//! What a job calls.

use keepfor::*;

use super::{
    made::{Made, WORD, content, messages, name_spelt},
    period,
};
use crate::steps::*;

const ALL: u32 = 1000;
const NAMESPACE: &str = "projects";
const THREAD: [&str; 2] = [".state", "thread"];

pub fn namespace(key: Option<Name>) -> Vec<&'static str> {
    match key {
        Some(NESTED_KEY) => vec![NAMESPACE],
        Some(THREAD_KEY) => THREAD.into(),
        _ => Vec::new(),
    }
}

fn of(made: &Made, whose: Whose) -> Option<Subject> {
    if let Whose::Of(person) = whose { Some(made.subject(person)) } else { None }
}

/// Notes a root job, and has it seal bytes for the host.
pub fn started(made: &mut Made, job: &Job) -> Result<String> {
    made.job_label(job.id());
    made.sealed.insert(made.current, job.seal(Seal::new(made.text()))?);
    Ok(String::new())
}

fn write(made: &mut Made, job: &Job, draft: &Draft) -> Result<String> {
    let request = Write::new().text(made.text()).state(draft.state).labels(draft.secret.then_some(SECRET));
    let request = request.anonymous(draft.anonymous).anyone(draft.whose == Whose::Anyone);
    let request = request.mentions(draft.mention.map(|person| made.subject(person)));
    let mut request = match draft.to {
        Some(Address::Key(key)) => request.key(key).namespace(namespace(Some(key))),
        Some(Address::Id(record)) => request.id(made.id(record)),
        None => request,
    };
    request.kind = draft.personal.then_some(Kind::Person);
    request.ends = draft.ends.map(period).transpose()?.map(Into::into);
    request.collection = draft.collection.map(|collection| made.id(collection));
    (request.scope, request.expect_version) = (draft.scope, draft.expect);
    let written = match made.current % 5 {
        0 => job.memory().write_many(WriteMany::new().writes([request]))?,
        _ => vec![job.memory().write(request)?],
    };
    Ok(written.iter().map(|written| made.written(written)).collect())
}

pub fn call(made: &mut Made, job: &Job, call: &Call) -> Result<String> {
    let (memory, nothing) = (job.memory(), |()| String::new());
    Ok(match *call {
        Call::Child { agent, subject, quarantine } => {
            let subjects = subject.map(|subject| made.subject(subject));
            made.job_label(job.child(StartChild::new(agent).subjects(subjects).quarantine(quarantine))?.id());
            String::new()
        }
        Call::Finish => job.finish(FinishJob::new()).map(nothing)?,
        Call::Write(ref draft) => write(made, job, draft)?,
        Call::Read(address, whose) => {
            let mut request = match address {
                Address::Key(key) => Read::from(key).namespace(namespace(Some(key))),
                Address::Id(record) => Read::new().id(made.id(record)),
            };
            (request.of.0, request.anyone) = (of(made, whose), whose == Whose::Anyone);
            made.shown(memory.read(request)?).concat()
        }
        Call::History(record, whose) => {
            made.shown(memory.history(History::new(made.id(record)).anyone(whose == Whose::Anyone))?).concat()
        }
        Call::List(whose) => {
            let mut request = List::new().anyone(whose == Whose::Anyone).limit(ALL);
            request.of.0 = of(made, whose);
            made.shown(memory.list(request)?).concat()
        }
        Call::ListBetween(since, until) => {
            let [since, until] = [since, until].map(Time::from_unix_micros);
            made.shown(memory.list(List::new().since(since).until(until).limit(ALL))?).concat()
        }
        Call::Context => made.shown(memory.context(Context::new())?).concat(),
        Call::Thread(how) => made.shown(memory.list(List::new().namespace(THREAD).thread(how).limit(ALL))?).concat(),
        Call::People => {
            let people = memory.people(ListPeople::new())?.map(|spelt| spelt.map(|spelt| name_spelt(&spelt)));
            people.collect::<Result<Vec<_>>>()?.join(";")
        }
        Call::Recall(whose) => {
            let mut request = Recall::new().query(WORD).anyone(whose == Whose::Anyone).limit(ALL);
            request.of.0 = of(made, whose);
            let mut found = made.shown(memory.recall(request)?);
            found.sort();
            found.concat()
        }
        Call::Renew(record, days, whose) => {
            let mut request = Renew::new(made.id(record)).anyone(whose == Whose::Anyone);
            request.ends = days.map(period).transpose()?.map(Into::into);
            made.written(&memory.renew(request)?)
        }
        Call::Forget(record, whose) => {
            memory.forget(Forget::new(made.id(record)).anyone(whose == Whose::Anyone)).map(nothing)?
        }
        Call::Clear => format!("{} forgotten", memory.clear(Clear::new().namespace([NAMESPACE]))?),
        Call::Taint => job.taint().map(nothing)?,
        Call::SendOut => job.check_tool(CheckTool::new("send", true).host("example.com"))?.to_string(),
        Call::NoteStep if made.current.is_multiple_of(2) => {
            job.approval(RecordApproval::new("send", true)).map(nothing)?
        }
        Call::NoteStep => job.step(RecordStep::new("think").input(made.text())).map(nothing)?,
        Call::AttachReference => job.attach(Attach::new("tickets", made.current.to_string())).map(nothing)?,
        Call::AttachToRecord(record) => {
            job.attach(Attach::new("vectors", made.current.to_string()).record(made.id(record))).map(nothing)?
        }
        Call::SetNote => job.board().set(SetNote::new("scratch", made.text())).map(nothing)?,
        Call::GetNote => {
            let note = job.board().get(GetNote::new("scratch"))?;
            note.as_str().map(|note| content("board", note.as_bytes())).unwrap_or_default()
        }
        Call::PutFile => made.keep(job.files().put(PutFile::new("out.txt", made.text()))?.id),
        Call::ReadFile(file) => content("file", &job.files().read(ReadFile::new(made.id(file)))?),
        Call::DeleteFile(file) => job.files().delete(DeleteFile::new(made.id(file))).map(nothing)?,
        Call::Reply => job.conversation().reply(Reply::new(made.text())).map(|_| String::new())?,
        Call::Transcript => messages(&job.conversation().messages()?),
        Call::ReadAttachment(it) => {
            content("attachment", &job.conversation().read_attachment(ReadTurnAttachment::new(made.id(it)))?)
        }
    })
}
