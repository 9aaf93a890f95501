//! Calls as lines of text, made through the JSON dispatcher.
//!
//! ```text
//! ann=host kf.job {"agent": "helper", "subject": "ann~", "purpose": "support"}
//! note=ann job.memory.write {"text": "Mornings ~"}
//! ann job.memory.forget {"id": "$note.id"}
//! wait 30
//! tenant other
//! ```
//!
//! A call names its caller (a member, a person, or a job that was kept), its path and its request. `name=` keeps the
//! answer, and `"$name.field"` stands for a part of it. `wait` moves the clock by days, and `tenant` changes the tenant.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use keepfor::{Error, Keepfor, Result, wire};
use serde_json::{Value, json};

use crate::{secret, site::Clock};

/// The fields in which a request can name a file. What a script gives for one becomes the content of a file in its own
/// folder, and never a path.
const FILE_FIELDS: [&str; 4] = ["path", "key_file", "definitions", "policy"];

/// Whether each call has such a field.
static TAKES_FILE: LazyLock<BTreeMap<String, bool>> = LazyLock::new(|| {
    let describe = |call: &Value| {
        let takes_file = FILE_FIELDS.iter().any(|field| call["request"]["properties"].get(field).is_some());
        (call["path"].as_str().unwrap().to_owned(), takes_file)
    };
    wire::manifest()["calls"].as_array().unwrap().iter().map(describe).collect()
});

pub struct Script {
    pub kf: Keepfor,
    /// Answers by name.
    pub kept: Value,
    clock: Clock,
    folder: PathBuf,
    files: usize,
}

/// A call that was made. The request is `null` if it was not JSON.
#[derive(Default)]
pub struct Call {
    pub path: String,
    pub request: Value,
    pub answer: Value,
}

impl Script {
    pub fn new(kf: Keepfor, kept: Value, clock: Clock, folder: &Path) -> Self {
        Self { kf, kept, clock, folder: folder.to_owned(), files: 0 }
    }

    /// Runs lines that must all succeed.
    pub fn run(&mut self, lines: &str) {
        lines.lines().for_each(|line| drop(self.step(line).unwrap_or_else(|error| panic!("{line}: {error}"))));
    }

    pub fn step(&mut self, line: &str) -> Result<Call> {
        let mut words = line.splitn(3, ' ');
        match (words.next().unwrap_or_default(), words.next(), words.next().unwrap_or("{}")) {
            (_, None, _) => {}
            ("wait", Some(days), _) => self.clock.advance(days.parse().unwrap_or(1)),
            ("tenant", Some(name), _) => self.kf = self.kf.tenant(name)?,
            (first, Some(path), request) => {
                let (name, caller) = first.split_once('=').unwrap_or(("last", first));
                let call = self.call(caller, path, request)?;
                self.kept[name] = call.answer.clone();
                return Ok(call);
            }
        }
        Ok(Call::default())
    }

    fn call(&mut self, caller: &str, path: &str, text: &str) -> Result<Call> {
        let handle = match path.split('.').next() {
            Some("job") => self.kf.handle().as_job(self.kept[caller]["id"].as_str().unwrap_or(caller).parse()?),
            Some("actor") => self.kf.handle().as_member(caller),
            Some("person") => self.kf.handle().as_person(caller),
            _ => self.kf.handle().clone(),
        };
        let parsed = serde_json::from_str(text).ok().map(|request| self.resolve(secret::mark_request(request)));
        let request = if TAKES_FILE.get(path) == Some(&true) { Some(self.confine(parsed)?) } else { parsed };
        let answer = wire::call(&handle, path, &request.as_ref().map_or_else(|| text.to_owned(), Value::to_string))?;
        let answer = serde_json::from_str(&answer).expect("an answer is JSON");
        Ok(Call { path: path.to_owned(), request: request.unwrap_or_default(), answer })
    }

    fn resolve(&self, value: Value) -> Value {
        match value {
            Value::Array(items) => items.into_iter().map(|item| self.resolve(item)).collect(),
            Value::Object(fields) => fields.into_iter().map(|(name, item)| (name, self.resolve(item))).collect(),
            Value::String(text) if text.starts_with('$') => {
                // Personal text must not be carried into a field that is meant to be shown.
                let found = self.kept.pointer(&text.replace(['$', '.'], "/"));
                found.filter(|found| !secret::is_in(found.to_string())).cloned().unwrap_or(text.into())
            }
            other => other,
        }
    }

    fn confine(&mut self, request: Option<Value>) -> Result<Value> {
        // A list would be read as the fields in their order.
        let Some(Value::Object(mut fields)) = request else { return Err(Error::invalid("give an object")) };
        for (name, value) in fields.iter_mut().filter(|(name, _)| FILE_FIELDS.contains(&name.as_str())) {
            match value {
                Value::Object(_) if name == "policy" => {}
                Value::Array(items) => items.iter_mut().for_each(|item| *item = self.file_with(item)),
                _ => *value = self.file_with(value),
            }
        }
        Ok(fields.into())
    }

    /// The path of a new file, which does not exist if it has no content.
    fn file_with(&mut self, content: &Value) -> Value {
        self.files += 1;
        let path = self.folder.join(format!("file-{}", self.files));
        match content {
            Value::String(text) if text.is_empty() => {}
            Value::String(text) => fs::write(&path, text).unwrap(),
            other => fs::write(&path, other.to_string()).unwrap(),
        }
        json!(path)
    }
}
