//! Times admit, write and read from Rust, and prints one JSON line for each.

#[cfg(feature = "cedar")]
mod cedar;

use std::{error::Error, time::Instant};

use keepfor::{Admit, Durability, EraseSubject, List, Options, RestrictSubject, StartJob, Write};
use serde_json::{Value, json};

type Outcome<T> = Result<T, Box<dyn Error>>;

const PEOPLE: usize = 1000;
const ROUNDS: usize = 20;

fn person(n: usize) -> String {
    format!("person-{}@example.com", n % PEOPLE)
}

fn is_restricted(n: usize) -> bool {
    n.is_multiple_of(10)
}

/// Adds the time of each call, in microseconds.
fn time(samples: &mut Vec<f64>, calls: usize, mut call: impl FnMut(usize) -> Outcome<()>) -> Outcome<()> {
    for _ in 0..calls {
        let (n, start) = (samples.len(), Instant::now());
        call(n)?;
        samples.push(start.elapsed().as_secs_f64() * 1e6);
    }
    Ok(())
}

fn summary(mut samples: Vec<f64>) -> Value {
    samples.sort_by(f64::total_cmp);
    let at = |share: f64| samples.get((samples.len() as f64 * share) as usize);
    let mean = samples.iter().sum::<f64>() / samples.len() as f64;
    if samples.is_empty() { Value::Null } else { json!({"median": at(0.5), "mean": mean, "p99": at(0.99)}) }
}

fn report(work: &str, calls: usize, call: impl FnMut(usize) -> Outcome<()>) -> Outcome<()> {
    let mut samples = Vec::new();
    time(&mut samples, calls, call)?;
    println!("{}", json!({"work": work, "ours": summary(samples)}));
    Ok(())
}

fn agree(n: usize, allowed: bool) -> Outcome<()> {
    if allowed == is_restricted(n % PEOPLE) { Err("a wrong admission".into()) } else { Ok(()) }
}

fn main() -> Outcome<()> {
    let records: usize = std::env::args().nth(1).map_or(Ok(10_000), |count| count.parse())?;
    let dir = tempfile::tempdir()?;
    let options = Options::new().policy(concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/keepfor.yaml"));
    let kf = keepfor::open(&dir, options.clone().durability(Durability::Normal))?;
    let (dana, text) = (kf.acting_as("dana"), "x".repeat(256));
    let support = |person: &str| StartJob::new("helper").subject(person).purpose("support");

    let job = kf.job(support("reader"))?;
    report("write, normal, Rust", records, |n| {
        Ok(job.memory().write(Write::from(&text).key(n.to_string())).map(drop)?)
    })?;
    report("audited read, Rust", 20_000, |n| {
        job.memory().read((n * 7919 % records).to_string())?.map(drop).ok_or_else(|| "a record is missing".into())
    })?;
    report("newest 10, Rust", 2000, |_| Ok(job.memory().list(List::new()).map(drop)?))?;
    let synced = keepfor::open(&dir, options)?.job(support("writer"))?;
    report("write, synced, Rust", 2000, |n| {
        Ok(synced.memory().write(Write::from(&text).key(n.to_string())).map(drop)?)
    })?;
    for n in 0..10 {
        let job = kf.job(support(&format!("erased-{n}")))?;
        (0..1000).try_for_each(|n| job.memory().write(Write::from(&text).key(n.to_string())).map(drop))?;
    }
    report("erase 1,000 versions, Rust", 10, |n| {
        Ok(dana.subjects().erase(EraseSubject::new(format!("erased-{n}"), "benchmark")).map(drop)?)
    })?;

    for n in (0..PEOPLE).filter(|n| is_restricted(*n)) {
        dana.subjects().restrict(RestrictSubject::new(person(n), "benchmark"))?;
    }
    let requests: Vec<_> = (0..PEOPLE).map(|n| Admit::new("helper").subject(person(n)).purpose("support")).collect();
    let admit = |n: usize| agree(n, kf.admit(requests[n % PEOPLE].clone())?.allowed);
    #[cfg(feature = "cedar")]
    let peer = cedar::Peer::new()?;
    #[cfg_attr(not(feature = "cedar"), allow(unused_mut))]
    let (mut ours, mut theirs, mut after_commit) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        time(&mut ours, 5000, admit)?;
        #[cfg(feature = "cedar")]
        time(&mut theirs, 5000, |n| agree(n, peer.allows(n % PEOPLE)))?;
    }
    for _ in 0..5000 {
        job.memory().read("0")?;
        time(&mut after_commit, 1, admit)?;
    }
    let theirs = summary(theirs);
    println!("{}", json!({"work": "admit, Rust", "ours": summary(ours), "theirs": theirs}));
    println!("{}", json!({"work": "admit just after a commit, Rust", "ours": summary(after_commit), "theirs": theirs}));
    Ok(())
}
