//! Real processes on a store. Each is this test binary again, answering one call for each line of its input.

use std::{
    io::{BufRead, BufReader, Write as _},
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
    sync::Arc,
};

use keepfor::*;
use serde_json::{Value, json};

use crate::{recovery::tripwire::Tripwire, support::*};

const SETTINGS: &str = "KEEPFOR_TEST_WORKER";
const REPLY: &str = "reply ";
pub const STALLED: &str = "stalled";

/// Killed when it is dropped.
pub struct Worker {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Worker {
    /// `settings` has `dir`, and may have `store`, `key`, `ledger`, `days_ahead`, and `stall_at` for a [`Tripwire`].
    pub fn start(settings: Value) -> Self {
        Self::start_under(&["env"], settings)
    }

    /// Starts it through a program that sets its limits.
    pub fn start_under(launcher: &[&str], settings: Value) -> Self {
        let mut command = Command::new(launcher[0]);
        command.args(&launcher[1..]).args(std::env::var_os("KEEPFOR_EMULATOR")).arg(std::env::current_exe().unwrap());
        command.args(["--exact", "worker::serve", "--ignored", "--nocapture"]).env(SETTINGS, settings.to_string());
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut worker = Self { replies: BufReader::new(child.stdout.take().unwrap()), child };
        worker.receive().unwrap();
        worker
    }

    /// Calls that name a member are dana's.
    pub fn send(&mut self, path: &str, request: Value) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{}", json!([path, request])).unwrap();
    }

    /// The answer, or the error's code.
    pub fn receive(&mut self) -> Result<Value, String> {
        let mut lines = (&mut self.replies).lines().map(Result::unwrap);
        let reply = lines.find_map(|line| Some(line.split_once(REPLY)?.1.to_owned()));
        serde_json::from_str(&reply.expect("the worker has died")).unwrap()
    }

    pub fn call(&mut self, path: &str, request: Value) -> Result<Value, String> {
        self.send(path, request);
        self.receive()
    }

    pub fn erase(&mut self, person: &str) -> Result<Value, String> {
        self.call("actor.subjects.erase", json!({"subject": person, "reason": "asked"}))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

pub fn support_job(person: &str) -> Value {
    json!({"agent": "helper", "subject": person, "purpose": "support"})
}

fn reply(answer: Result<Value, &str>) {
    println!("{REPLY}{}", json!(answer));
}

/// Stops where it is, locks and all, until it is killed.
fn stall() -> ! {
    reply(Err(STALLED));
    loop {
        std::thread::park();
    }
}

fn open_as_told(settings: &Value) -> (Keepfor, Tripwire) {
    let (clock, wire) = (Clock::default(), Tripwire::new(Arc::new(|| stall())));
    clock.advance(settings["days_ahead"].as_i64().unwrap_or(0) * DAY);
    let path = |name: &str| settings[name].as_str().map(Path::new);
    let mut options = settings["store"].as_str().into_iter().fold(clock.options(), Options::store);
    options = path("key").into_iter().fold(options, Options::master_key);
    options = path("ledger").into_iter().fold(options, Options::ledger);
    let dir = path("dir").unwrap();
    let opened = if settings["stall_at"].is_null() { open(dir, options) } else { wire.open(dir, options) };
    (opened.unwrap(), wire)
}

#[test]
#[ignore = "other tests start it as a process"]
fn serve() {
    let Ok(settings) = std::env::var(SETTINGS) else { return };
    let settings: Value = serde_json::from_str(&settings).unwrap();
    let (kf, tripwire) = open_as_told(&settings);
    settings["stall_at"].as_u64().into_iter().for_each(|step| tripwire.arm(step));
    reply(Ok(Value::Null));
    for line in std::io::stdin().lines() {
        let (path, request): (String, Value) = serde_json::from_str(&line.unwrap()).unwrap();
        let text = |name: &str| request[name].as_str().unwrap();
        let answer = match path.as_str() {
            "stall in a sweep" => kf.with_progress(|_| stall()).sweep(Sweep::new()).map(|_| Value::Null),
            "stall in a restore" => {
                let options = RestoreOptions::new(Path::new(text("key"))).progress(|_| stall());
                restore(text("backup"), text("dir"), options).map(|_| Value::Null)
            }
            "remember" => kf.job(StartJob::new("helper").subject(text("subject")).purpose("support")).and_then(|job| {
                job.memory().write(Write::from(text("text")).key("note"))?;
                job.finish(FinishJob::new()).map(|()| Value::Null)
            }),
            path => {
                let handle =
                    if path.starts_with("actor") { kf.handle().as_member("dana") } else { kf.handle().clone() };
                wire::call(&handle, path, &request.to_string()).map(|answer| serde_json::from_str(&answer).unwrap())
            }
        };
        reply(answer.map_err(|error| error.code()));
    }
}
