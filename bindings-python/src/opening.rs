//! The calls that need no open store.

use std::{path::PathBuf, sync::Arc, time::Duration};

use keepfor::{Bytes, MasterKey, Options, Policy, RestoreOptions, wire};
use pyo3::{
    prelude::*,
    types::{PyBool, PyDict},
};

use crate::{
    arguments::{Argument, argument, is_bytes},
    errors::{Outcome, expected, invalid},
    handle::{Handle, Target},
    reports,
    threads::{call_back, released},
    times::Clock,
};

impl Argument for MasterKey {
    fn read(value: &Bound<PyAny>, clock: &Clock) -> Outcome<Self> {
        if is_bytes(value) { Ok(Bytes::read(value, clock)?.0.into()) } else { Ok(PathBuf::read(value, clock)?.into()) }
    }
}

impl Argument for Clock {
    fn read(value: &Bound<PyAny>, _: &Clock) -> Outcome<Self> {
        if !value.is_callable() {
            return Err(expected("a callable that returns the time", value));
        }
        Ok(Self(Some(Arc::new(value.clone().unbind()))))
    }
}

struct Embedder(Py<PyAny>);

impl Argument for Embedder {
    fn read(value: &Bound<PyAny>, _: &Clock) -> Outcome<Self> {
        if !value.is_callable() {
            return Err(expected("a callable from a list of texts to their vectors", value));
        }
        Ok(Self(value.clone().unbind()))
    }
}

struct OnCall(Arc<Py<PyAny>>);

impl Argument for OnCall {
    fn read(value: &Bound<PyAny>, _: &Clock) -> Outcome<Self> {
        if !value.is_callable() {
            return Err(expected("a callable that takes a call's name, seconds and code", value));
        }
        Ok(Self(Arc::new(value.clone().unbind())))
    }
}

/// Keyword arguments, by name.
struct Settings<'s, 'py>(&'s Bound<'py, PyDict>);

impl<'py> Settings<'_, 'py> {
    fn value(&self, name: &str) -> PyResult<Bound<'py, PyAny>> {
        Ok(self.0.get_item(name)?.unwrap_or_else(|| self.0.py().None().into_bound(self.0.py())))
    }

    fn get<T: Argument>(&self, name: &str) -> Outcome<T> {
        argument(name, &self.value(name)?, &Clock::default())
    }

    fn master_key(&self) -> Outcome<Option<MasterKey>> {
        Ok(MasterKey::one_of(self.get("master_key")?, self.get("master_key_command")?)?)
    }

    fn options(&self) -> Outcome<(Options, Clock)> {
        let mut options = Options::new().tenant(self.get::<String>("tenant")?).durability(self.get("durability")?);
        options = self.get::<Option<Policy>>("policy")?.into_iter().fold(options, Options::policy);
        options = self.get::<Option<String>>("store")?.into_iter().fold(options, Options::store);
        options = self.master_key()?.into_iter().fold(options, Options::master_key);
        options = self.get::<Option<Duration>>("timeout")?.into_iter().fold(options, Options::timeout);
        options = self.get::<Option<Duration>>("sweep_every")?.into_iter().fold(options, Options::sweep_every);
        options = match self.value("ledger")?.cast::<PyBool>() {
            Ok(flag) if flag.is_true() => return Err(invalid("`ledger`: expected a path, a URL, or False for none")),
            Ok(_) => options.no_ledger(),
            Err(_) => self.get::<Option<PathBuf>>("ledger")?.into_iter().fold(options, Options::ledger),
        };
        options = self.get::<Option<i64>>("index_budget")?.into_iter().try_fold(options, |options, bytes| {
            bytes
                .try_into()
                .map(|bytes| options.index_budget(bytes))
                .map_err(|_| invalid("`index_budget`: expected bytes, from 0"))
        })?;
        if let Some(Embedder(embedder)) = self.get("embedder")? {
            let embed = move |py: Python, texts: &[String]| {
                argument("embedder", &embedder.bind(py).call1((texts,))?, &Clock::default())
            };
            options = options.embedder(move |texts| call_back(|py| embed(py, texts)));
        }
        options = options.on_warning(reports::warning);
        if let Some(OnCall(callback)) = self.get("on_call")? {
            options = options.on_call(move |name, took, code| reports::call(&callback, name, took, code));
        }
        let clock = self.get::<Option<Clock>>("clock")?;
        if let Some(clock) = clock.clone() {
            options = options.fallible_clock(move || call_back(|py| clock.now(py)));
        }
        Ok((options, clock.unwrap_or_default()))
    }
}

#[pyfunction]
pub fn open(py: Python, settings: &Bound<PyDict>) -> Outcome<Handle> {
    let (dir, (options, clock)): (PathBuf, _) = (Settings(settings).get("dir")?, Settings(settings).options()?);
    Ok(Handle { target: Target::Keepfor(released(py, || keepfor::open(dir, options))?), clock })
}

#[pyfunction]
pub fn open_in_memory(py: Python, settings: &Bound<PyDict>) -> Outcome<Handle> {
    let (options, clock) = Settings(settings).options()?;
    Ok(Handle { target: Target::Keepfor(released(py, || keepfor::open_in_memory(options))?), clock })
}

#[pyfunction]
pub fn open_gate(py: Python, settings: &Bound<PyDict>) -> Outcome<Handle> {
    let settings = Settings(settings);
    let (store, key, timeout): (PathBuf, Bytes, _) =
        (settings.get("store")?, settings.get("gate_key")?, settings.get("timeout")?);
    let gate = released(py, || keepfor::open_gate(store, &key, timeout))?;
    Ok(Handle { target: Target::Gate(gate), clock: Clock::default() })
}

#[pyfunction]
pub fn restore(py: Python, settings: &Bound<PyDict>) -> Outcome<String> {
    let settings = Settings(settings);
    let (backup, dir): (PathBuf, PathBuf) = (settings.get("backup")?, settings.get("dir")?);
    let key = settings.master_key()?.ok_or_else(|| invalid("give `master_key` or `master_key_command`"))?;
    let options = RestoreOptions::new(key)
        .ledgers(settings.get::<Vec<PathBuf>>("ledgers")?)
        .allow_missing_ledger(settings.get("allow_missing_ledger")?);
    let options = settings.get::<Option<String>>("store")?.into_iter().fold(options, RestoreOptions::store);
    released(py, || wire::render(&keepfor::restore(backup, dir, options)?))
}

#[pyfunction]
pub fn check(path: &Bound<PyAny>) -> Outcome<Vec<String>> {
    let file: PathBuf = argument("path", path, &Clock::default())?;
    released(path.py(), || keepfor::check(file))
}

/// Runs the `keepfor` command, and gives its exit status. The first argument is the program's name.
#[pyfunction]
pub fn run_command(py: Python, arguments: Vec<std::ffi::OsString>) -> u8 {
    py.detach(|| keepfor_cli::run(arguments))
}
