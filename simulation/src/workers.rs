//! Processes that work on a store until they are stopped, and the check of all that they had acknowledged.

use std::{
    collections::BTreeMap,
    io::{BufRead, BufReader, Read as _},
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use keepfor::{
    Admit, Checkpoint, EraseSubject, ErasureStatus, ErrorKind, FindSubject, FinishJob, Forget, Keepfor, Options,
    PlaceHold, RestrictSubject, StartJob, Sweep, VerifyAudit, Write, WriteMany,
};

use crate::{
    site::SMALL_BUDGET,
    steps::{ADMINS, policy},
};

/// One worker in so many begins with a person who has more versions than an erasure deletes in one commit.
const LARGE_EVERY: u64 = 40;
const REASON: &str = "simulated";

fn options(dir: &Path, url: Option<&str>) -> Options {
    url.into_iter().fold(Options::new().policy(policy()).ledger(dir.join("erasure-ledger.jsonl")), Options::store)
}

pub(crate) fn open(dir: &Path, url: Option<&str>) -> Result<Keepfor> {
    Ok(keepfor::open(dir, options(dir, url))?)
}

/// Works until it is killed, on people of its own. On a bad disk it goes on after a failure, and its erasures take
/// several commits.
pub fn work(dir: &Path, url: Option<&str>, seed: u64, on_bad_disk: bool) -> Result<()> {
    let options = on_bad_disk.then_some(SMALL_BUDGET).into_iter().fold(options(dir, url), Options::row_budget);
    let (mut opened, mut rng) = (None, Rng::with_seed(seed));
    for number in 0_u64.. {
        let (person, is_large) =
            (format!("{seed}-{number}@example.com"), number == 0 && seed.is_multiple_of(LARGE_EVERY));
        let kf = opened.clone().map_or_else(|| keepfor::open(dir, options.clone()), Ok);
        match kf.and_then(|kf| serve(opened.insert(kf), &person, is_large, &mut rng)) {
            Err(error) if on_bad_disk && error.kind() == ErrorKind::Unavailable => {}
            outcome => outcome?,
        }
    }
    Ok(())
}

/// It prints each act before it tries it, and `ok` once that is acknowledged.
fn serve(kf: &Keepfor, person: &str, is_large: bool, rng: &mut Rng) -> keepfor::Result<()> {
    let admin = kf.acting_as(ADMINS[0]);
    let announced = |act: &str, call: &mut dyn FnMut() -> keepfor::Result<()>| {
        println!("{act} {person}");
        call().map(|()| println!("ok"))
    };
    for _ in 0..if is_large { 13 } else { rng.u32(1..4) } {
        let (job, mut last) = (kf.job(StartJob::new("helper").subject(person).purpose("support"))?, None);
        for _ in 0..rng.u32(1..4) {
            announced("write", &mut || {
                job.memory().write(Write::from("a note")).map(|written| last = Some(written.id))
            })?;
        }
        if let Some(id) = last.filter(|_| rng.u32(..4) == 0) {
            announced("forget", &mut || job.memory().forget(Forget::new(id)))?;
        }
        if is_large {
            let writes = WriteMany::new().writes(["a note"; 1000]);
            announced("thousand", &mut || job.memory().write_many(writes.clone()).map(drop))?;
        }
        job.finish(FinishJob::new())?;
    }
    match rng.u32(..8) {
        0 => announced("hold", &mut || admin.holds().place(PlaceHold::new(REASON).subject(person)).map(drop))?,
        1 => announced("restrict", &mut || admin.subjects().restrict(RestrictSubject::new(person, REASON)).map(drop))?,
        2 => _ = kf.sweep(Sweep::new())?,
        3 | 4 => println!("{}", serde_json::json!(admin.audit().checkpoint()?)),
        _ => {}
    }
    if is_large || rng.u32(..4) > 0 {
        announced("erase", &mut || admin.subjects().erase(EraseSubject::new(person, REASON)).map(drop))?;
    }
    Ok(())
}

pub(crate) struct Worker {
    process: Child,
    output: BufReader<ChildStdout>,
    log: String,
    is_large: bool,
}

impl Worker {
    /// `command` runs the `simulate` binary.
    pub fn start(mut command: Command, dir: &Path, url: Option<&str>, seed: u64) -> Result<Self> {
        command
            .arg("--work-in")
            .arg(dir)
            .args(["--seed", &seed.to_string()])
            .args(url.iter().flat_map(|url| ["--url", url]));
        let mut process = command.stdout(Stdio::piped()).spawn()?;
        let output = BufReader::new(process.stdout.take().context("the worker has no output")?);
        Ok(Self { process, output, log: String::new(), is_large: seed.is_multiple_of(LARGE_EVERY) })
    }

    pub fn wait_for_lines(&mut self, count: u32) -> Result<()> {
        Ok((0..count).try_for_each(|_| self.output.read_line(&mut self.log).map(drop))?)
    }

    /// Kills it at a random moment, and gives all that it printed.
    pub fn kill(mut self, rng: &mut Rng) -> Result<String> {
        let (started, mut longest_pause) = (Instant::now(), Duration::from_millis(5));
        if self.is_large {
            while !self.log.contains("erase") && self.output.read_line(&mut self.log)? > 0 {}
            // Erasing takes a part of the time that writing did, whatever the build and the machine.
            longest_pause += started.elapsed() / 2;
        } else {
            self.wait_for_lines(rng.u32(..24))?;
        }
        std::thread::sleep(longest_pause.mul_f64(rng.f64()));
        self.kill_now()
    }

    pub fn kill_now(mut self) -> Result<String> {
        ensure!(self.process.try_wait()?.is_none(), "a worker failed before it was killed");
        self.process.kill()?;
        self.process.wait()?;
        self.output.read_to_string(&mut self.log)?;
        Ok(std::mem::take(&mut self.log))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// Compares a store that has been swept with what one worker printed.
pub(crate) fn check(kf: &Keepfor, log: &str) -> Result<()> {
    // How often each act on each person was tried, and how often acknowledged.
    let mut people: BTreeMap<&str, BTreeMap<&str, (u64, u64)>> = BTreeMap::new();
    let (checkpoints, acts): (Vec<_>, Vec<_>) = log.lines().partition(|line| line.starts_with('{'));
    if let Some(newest) = checkpoints.last() {
        let request = VerifyAudit::new().checkpoint(serde_json::from_str::<Checkpoint>(newest)?);
        let verified = kf.acting_as(ADMINS[0]).audit().verify(request)?;
        ensure!(verified.ok, "the log does not match a checkpoint: {verified:?}");
    }
    let mut lines = acts.into_iter().peekable();
    while let Some((act, person)) = lines.next().and_then(|line| line.split_once(' ')) {
        let (tried, acknowledged) = people.entry(person).or_default().entry(act).or_default();
        *tried += 1;
        *acknowledged += u64::from(lines.next_if_eq(&"ok").is_some());
    }
    for (person, acts) in people {
        let found = kf.acting_as(ADMINS[0]).subjects().find(FindSubject::new(person))?;
        let within = |act: &str, count: u64| {
            acts.get(act).map_or(0..=0, |&(tried, acknowledged)| acknowledged..=tried).contains(&count)
        };
        let is_refused = !kf.admit(Admit::new("helper").subject(person))?.allowed;
        let stored = found.counts.get("versions").copied().unwrap_or(0);
        let (tried, acknowledged) = acts.get("forget").copied().unwrap_or_default();
        let is_all_there = (acknowledged..=tried).any(|forgotten| within("write", stored % 1000 + forgotten))
            && within("thousand", stored / 1000);
        let data_is_right = match found.erasures.first().map(|erasure| erasure.status) {
            None => is_all_there,
            Some(status) if found.holds.is_empty() => status == ErasureStatus::Done && !found.found && stored == 0,
            Some(status) => status == ErasureStatus::Deferred && is_all_there,
        };
        let acts_are_right = within("erase", found.erasures.len() as u64)
            && within("hold", found.holds.len() as u64)
            && within("restrict", is_refused.into());
        ensure!(data_is_right && acts_are_right, "(tried, acknowledged) was {acts:?}, but the store has {found:?}");
    }
    Ok(())
}
