//! The one native handle. The package's classes each wrap one, and give its calls their names and types.

use keepfor::{
    Actor, Admit, Bytes, Context, Error, Gate, Job, Keepfor, List, Person, Read, Recall, Seal, Unseal, Write, wire,
};
use pyo3::{
    prelude::*,
    types::{PyBytes, PyIterator, PyTuple},
};

use crate::{
    arguments::{argument, iterate, named},
    errors::Outcome,
    fields::{Admission, Record, Written},
    importing::Items,
    requests::{self, HotRequest},
    threads::{call_back, released},
    times::Clock,
};

pub enum Target {
    Keepfor(Keepfor),
    Job(Job),
    Actor(Actor),
    Person(Person),
    Gate(Gate),
}

#[pyclass(frozen, module = "keepfor._native")]
pub struct Handle {
    pub target: Target,
    pub clock: Clock,
}

fn no_such_call() -> Error {
    Error::invalid("this handle has no such call")
}

/// Raises what a ranking has to warn of.
fn ranked(py: Python, rank: impl FnOnce() -> keepfor::Result<Vec<keepfor::Record>> + Send) -> Outcome<Vec<Record>> {
    let (records, warning) = released(py, || Ok((rank()?, wire::take_warning())))?;
    if let Some(warning) = warning {
        let category = py.import("keepfor")?.getattr("KeepforWarning")?;
        py.import("warnings")?.call_method1("warn", (warning, category, 2))?;
    }
    Ok(records.into_iter().map(Record).collect())
}

impl Handle {
    fn on(&self, target: Target) -> Self {
        Self { target, clock: self.clock.clone() }
    }

    fn as_keepfor(&self) -> keepfor::Result<&Keepfor> {
        if let Target::Keepfor(kf) = &self.target { Ok(kf) } else { Err(no_such_call()) }
    }

    fn as_job(&self) -> keepfor::Result<&Job> {
        if let Target::Job(job) = &self.target { Ok(job) } else { Err(no_such_call()) }
    }

    fn as_wire(&self) -> keepfor::Result<&wire::Handle> {
        match &self.target {
            Target::Keepfor(kf) => Ok(kf.handle()),
            Target::Job(job) => Ok(job.handle()),
            Target::Actor(actor) => Ok(actor.handle()),
            Target::Person(person) => Ok(person.handle()),
            Target::Gate(_) => Err(no_such_call()),
        }
    }
}

#[pymethods]
impl Handle {
    #[pyo3(signature = (path, *fields))]
    fn call(&self, py: Python, path: &str, fields: &Bound<PyTuple>) -> Outcome<String> {
        let request = requests::encode(fields, &self.clock)?;
        released(py, || wire::call(self.as_wire()?, path, &request))
    }

    #[pyo3(signature = (items, *fields))]
    fn import_records(&self, items: &Bound<PyAny>, fields: &Bound<PyTuple>) -> Outcome<String> {
        let request = requests::encode(fields, &self.clock)?;
        let stream = Items::new(self.iterate(items)?, &self.clock);
        released(items.py(), || wire::import_records(self.as_wire()?, &request, stream))
    }

    fn iterate<'py>(&self, items: &Bound<'py, PyAny>) -> Outcome<Bound<'py, PyIterator>> {
        named("items", items, || iterate(items))
    }

    fn admit(&self, py: Python, values: &Bound<PyTuple>) -> Outcome<Admission> {
        let request = Admit::read(values, &self.clock)?;
        let admit = || match &self.target {
            Target::Gate(gate) => gate.admit(request),
            _ => self.as_keepfor()?.admit(request),
        };
        released(py, admit).map(Admission)
    }

    fn require(&self, py: Python, values: &Bound<PyTuple>) -> Outcome<()> {
        let request = Admit::read(values, &self.clock)?;
        released(py, || match &self.target {
            Target::Gate(gate) => gate.require(request),
            _ => self.as_keepfor()?.require(request),
        })
    }

    fn write(&self, py: Python, values: &Bound<PyTuple>) -> Outcome<Written> {
        let request = <Write as HotRequest>::read(values, &self.clock)?;
        released(py, || self.as_job()?.memory().write(request)).map(Written)
    }

    fn read(&self, py: Python, values: &Bound<PyTuple>) -> Outcome<Option<Record>> {
        let request = Read::read(values, &self.clock)?;
        Ok(released(py, || self.as_job()?.memory().read(request))?.map(Record))
    }

    fn list(&self, py: Python, values: &Bound<PyTuple>) -> Outcome<Vec<Record>> {
        let request = List::read(values, &self.clock)?;
        Ok(released(py, || self.as_job()?.memory().list(request))?.into_iter().map(Record).collect())
    }

    fn recall(&self, py: Python, values: &Bound<PyTuple>) -> Outcome<Vec<Record>> {
        let request = Recall::read(values, &self.clock)?;
        ranked(py, || self.as_job()?.memory().recall(request))
    }

    fn context(&self, py: Python, values: &Bound<PyTuple>) -> Outcome<Vec<Record>> {
        let request = Context::read(values, &self.clock)?;
        ranked(py, || self.as_job()?.memory().context(request))
    }

    fn seal<'py>(&self, py: Python<'py>, values: &Bound<PyTuple>) -> Outcome<Bound<'py, PyBytes>> {
        let request = Seal::read(values, &self.clock)?;
        released(py, || self.as_job()?.seal(request)).map(|blob: Bytes| PyBytes::new(py, &blob))
    }

    fn unseal<'py>(&self, py: Python<'py>, values: &Bound<PyTuple>) -> Outcome<Bound<'py, PyBytes>> {
        let request = Unseal::read(values, &self.clock)?;
        released(py, || self.as_keepfor()?.unseal(request)).map(|data| PyBytes::new(py, &data))
    }

    fn acting_as(&self, member: &Bound<PyAny>) -> Outcome<Self> {
        let member: String = argument("member", member, &self.clock)?;
        Ok(self.on(Target::Actor(self.as_keepfor()?.acting_as(&member))))
    }

    fn person(&self, identifier: &Bound<PyAny>) -> Outcome<Self> {
        let identifier: String = argument("identifier", identifier, &self.clock)?;
        Ok(self.on(Target::Person(self.as_keepfor()?.person(&identifier))))
    }

    fn tenant(&self, id: &Bound<PyAny>) -> Outcome<Self> {
        let name: String = argument("id", id, &self.clock)?;
        Ok(self.on(Target::Keepfor(released(id.py(), || self.as_keepfor()?.tenant(&name))?)))
    }

    /// The job that a call answered with.
    fn job(&self, answer: &str) -> Outcome<Self> {
        Ok(self.on(Target::Job(wire::job(self.as_wire()?, answer)?)))
    }

    fn job_id(&self) -> Outcome<String> {
        Ok(self.as_job()?.id().to_string())
    }

    fn cancelled(&self, py: Python) -> Outcome<bool> {
        released(py, || self.as_job()?.cancelled())
    }

    /// The watcher runs on the thread that tells every job, so it must return at once.
    fn watch(&self, py: Python, watcher: Py<PyAny>) -> Outcome<()> {
        let tell = move |is_cancelled: bool| {
            let _ = call_back(move |py| {
                let watcher = watcher.into_bound(py);
                if let Err(exception) = watcher.call1((is_cancelled,)) {
                    exception.write_unraisable(py, Some(&watcher));
                }
                Ok(())
            });
        };
        released(py, || self.as_job()?.watch(tell))
    }

    fn warnings(&self, py: Python) -> Outcome<Vec<String>> {
        released(py, || Ok(self.as_keepfor()?.warnings()))
    }

    fn close(&self, py: Python) -> Outcome<()> {
        released(py, || {
            match &self.target {
                Target::Gate(gate) => gate.close(),
                _ => self.as_keepfor()?.close(),
            }
            Ok(())
        })
    }
}
