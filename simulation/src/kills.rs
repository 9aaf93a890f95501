//! Kills real processes at random while they share a store, then checks all that each had acknowledged.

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
    Admit, EraseSubject, ErasureStatus, FindSubject, FinishJob, Keepfor, Options, PlaceHold, RestrictSubject, StartJob,
    Sweep, Write, WriteMany,
};

use crate::steps::{ADMINS, policy};

const WORKERS: usize = 3;
/// Checking the audit chain takes longer as it grows, so a store is left after this many.
const KILLS_PER_STORE: u64 = 25;
/// One worker in so many begins with a person who has more versions than an erasure deletes in one commit.
const LARGE_EVERY: u64 = 40;
const REASON: &str = "simulated";

fn open(dir: &Path, url: Option<&str>) -> Result<Keepfor> {
    let options = Options::new().policy(policy()).ledger(dir.join("erasure-ledger.jsonl"));
    Ok(keepfor::open(dir, url.into_iter().fold(options, Options::store))?)
}

/// Works until it is killed, on people of its own. It prints each act before it tries it, and `ok` once acknowledged.
pub fn work(dir: &Path, url: Option<&str>, seed: u64) -> Result<()> {
    let (kf, mut rng) = (open(dir, url)?, Rng::with_seed(seed));
    let admin = kf.acting_as(ADMINS[0]);
    for number in 0_u64.. {
        let person = format!("{seed}-{number}@example.com");
        let announced = |act: &str, call: &dyn Fn() -> keepfor::Result<()>| {
            println!("{act} {person}");
            call().map(|()| println!("ok"))
        };
        let is_large = number == 0 && seed.is_multiple_of(LARGE_EVERY);
        for _ in 0..if is_large { 13 } else { rng.u32(1..4) } {
            let job = kf.job(StartJob::new("helper").subject(&person).purpose("support"))?;
            for _ in 0..rng.u32(1..4) {
                announced("write", &|| job.memory().write(Write::from("a note")).map(drop))?;
            }
            if is_large {
                let writes = WriteMany::new().writes(["a note"; 1000]);
                announced("thousand", &|| job.memory().write_many(writes.clone()).map(drop))?;
            }
            job.finish(FinishJob::new())?;
        }
        match rng.u32(..8) {
            0 => announced("hold", &|| admin.holds().place(PlaceHold::new(REASON).subject(&person)).map(drop))?,
            1 => announced("restrict", &|| admin.subjects().restrict(RestrictSubject::new(&person, REASON)).map(drop))?,
            2 => _ = kf.sweep(Sweep::new())?,
            _ => {}
        }
        if is_large || rng.u32(..4) > 0 {
            announced("erase", &|| admin.subjects().erase(EraseSubject::new(&person, REASON)).map(drop))?;
        }
    }
    Ok(())
}

struct Worker {
    process: Child,
    output: BufReader<ChildStdout>,
    log: String,
    is_large: bool,
}

impl Worker {
    fn start(program: &Path, dir: &Path, url: Option<&str>, seed: u64) -> Result<Self> {
        let mut command = Command::new(program);
        command
            .arg("--work-in")
            .arg(dir)
            .args(["--seed", &seed.to_string()])
            .args(url.iter().flat_map(|url| ["--url", url]));
        let mut process = command.stdout(Stdio::piped()).spawn()?;
        let output = BufReader::new(process.stdout.take().context("the worker has no output")?);
        Ok(Self { process, output, log: String::new(), is_large: seed.is_multiple_of(LARGE_EVERY) })
    }

    fn kill(mut self, rng: &mut Rng) -> Result<String> {
        let (started, mut longest_pause) = (Instant::now(), Duration::from_millis(5));
        if self.is_large {
            while !self.log.contains("erase") && self.output.read_line(&mut self.log)? > 0 {}
            // Erasing takes a part of the time that writing did, whatever the build and the machine.
            longest_pause += started.elapsed() / 2;
        } else {
            (0..rng.u32(..24)).try_for_each(|_| self.output.read_line(&mut self.log).map(drop))?;
        }
        std::thread::sleep(longest_pause.mul_f64(rng.f64()));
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

/// `program` is the `simulate` binary.
pub fn run(program: &Path, postgres: bool, seed: u64, kills: u64) -> Result<()> {
    let (mut rng, server) = (Rng::with_seed(seed), postgres.then(keepfor_test_postgres::Server::shared));
    for first in (0..kills).step_by(KILLS_PER_STORE as usize) {
        let (temp, url) = (tempfile::tempdir()?, server.as_ref().map(|server| server.new_database()));
        let (dir, url) = (temp.path(), url.as_deref());
        open(dir, url)?.close();
        let start = |rng: &mut Rng| Worker::start(program, dir, url, rng.u64(..));
        let mut workers = (0..WORKERS).map(|_| start(&mut rng)).collect::<Result<Vec<_>>>()?;
        let mut logs = Vec::new();
        for _ in first..kills.min(first + KILLS_PER_STORE) {
            logs.push(workers.swap_remove(rng.usize(..WORKERS)).kill(&mut rng)?);
            workers.push(start(&mut rng)?);
        }
        drop(workers);
        let kf = open(dir, url)?;
        // On a shared store a killed sweeper's lease must run out first.
        while kf.sweep(Sweep::new())?.skipped.is_some() {
            std::thread::sleep(Duration::from_millis(200));
        }
        logs.iter().try_for_each(|log| check(&kf, log))?;
        crate::invariants::is_sound(&kf)?;
    }
    Ok(())
}

fn check(kf: &Keepfor, log: &str) -> Result<()> {
    // How often each act on each person was tried, and how often acknowledged.
    let mut people: BTreeMap<&str, BTreeMap<&str, (u64, u64)>> = BTreeMap::new();
    let mut lines = log.lines().peekable();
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
        let is_all_there = within("write", stored % 1000) && within("thousand", stored / 1000);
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
