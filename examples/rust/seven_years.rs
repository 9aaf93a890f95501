//! Follows a bookkeeper's records through an erasure request and seven years, on a supplied clock.

use std::{
    error::Error,
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
};

use keepfor::{EraseSubject, ErasureStatus, FindSubject, FinishJob, GetErasure, Options, StartJob, Sweep, Time};

const ALICE: &str = "alice@example.com";
const DAY: i64 = 86_400_000_000;

fn main() -> Result<(), Box<dyn Error>> {
    let dir = tempfile::tempdir()?;
    let now = Arc::new(AtomicI64::new("2030-01-01T12:00:00Z".parse::<Time>()?.unix_micros()));
    let clock = now.clone();
    let options = Options::new()
        .policy(concat!(env!("CARGO_MANIFEST_DIR"), "/keepfor.yaml"))
        .clock(move || Time::from_unix_micros(clock.load(Ordering::Relaxed)));
    let kf = keepfor::open(&dir, options)?;
    let dana = kf.acting_as("dana");

    for (agent, purpose, text) in [("helper", "support", "Prefers e-mail"), ("bookkeeper", "billing", "Invoice 17")] {
        let job = kf.job(StartJob::new(agent).subject(ALICE).purpose(purpose))?;
        job.memory().write(text)?;
        job.finish(FinishJob::new())?;
    }

    // The support note goes at once. The invoice is hidden from every job, and kept.
    let erasure = dana.subjects().erase(EraseSubject::new(ALICE, "asked by letter"))?;
    for deferral in &erasure.deferred {
        println!("Deferred: {}", serde_json::to_string(deferral)?);
    }

    for year in 1..=7 {
        now.fetch_add(366 * DAY, Ordering::Relaxed);
        kf.sweep(Sweep::new())?;
        let status = dana.erasures().get(GetErasure::new(erasure.id))?.status;
        let versions = dana.subjects().find(FindSubject::new(ALICE))?.counts.get("versions").copied().unwrap_or(0);
        println!("After year {year}: the erasure is {status}, and {versions} of her versions are stored");
        assert_eq!((status, versions), if year < 7 { (ErasureStatus::Deferred, 1) } else { (ErasureStatus::Done, 0) });
    }
    Ok(())
}

#[test]
fn it_runs() {
    main().unwrap();
}
