//! Fails PostgreSQL over to a stale standby while two handles that share a ledger erase, restrict, hold and forget.

use std::{
    sync::atomic::{AtomicUsize, Ordering},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Result, anyhow, ensure};
use fastrand::Rng;
use keepfor::{
    Admit, EraseSubject, ErrorKind, FindSubject, Forget, Id, Job, Keepfor, List, PlaceHold, RestrictSubject, StartJob,
    Sweep,
};
use keepfor_test_postgres::Server;

use crate::{steps::ADMINS, workers};

/// Copying the server's data takes longer as it grows, so a server is left after this many.
const FAILOVERS_PER_SERVER: u64 = 20;
const PEOPLE_PER_HANDLE: usize = 4;
const PATIENCE: Duration = Duration::from_secs(120);
const REASON: &str = "simulated";

#[derive(Clone, Copy, Debug)]
enum Deed {
    Forget,
    Restrict,
    Erase,
    HoldAndErase,
}

/// Someone with one record, which the standby has.
#[derive(Debug)]
struct Person {
    name: String,
    record: Id,
    deed: Deed,
}

/// Repeats a call for as long as the server is away. A job that the standby lacks is lost, so that is repeated too.
fn patiently<T>(call: impl Fn() -> keepfor::Result<T>) -> keepfor::Result<T> {
    let started = Instant::now();
    loop {
        match call() {
            Err(error)
                if (error.kind() == ErrorKind::Unavailable || error.code() == "job_not_found")
                    && started.elapsed() < PATIENCE =>
            {
                thread::sleep(Duration::from_millis(20))
            }
            outcome => return outcome,
        }
    }
}

fn job_about(kf: &Keepfor, name: &str) -> keepfor::Result<Job> {
    kf.job(StartJob::new("helper").subject(name).purpose("support"))
}

impl Person {
    fn new(kf: &Keepfor, rng: &mut Rng) -> Result<Self> {
        let name = format!("{}@example.com", rng.u64(..));
        let record = patiently(|| job_about(kf, &name)?.memory().write("a note"))?.id;
        Ok(Self { name, record, deed: [Deed::Forget, Deed::Restrict, Deed::Erase, Deed::HoldAndErase][rng.usize(..4)] })
    }

    fn undergo(&self, kf: &Keepfor) -> keepfor::Result<()> {
        let (admin, name) = (kf.acting_as(ADMINS[0]), self.name.as_str());
        let erase = || patiently(|| admin.subjects().erase(EraseSubject::new(name, REASON)).map(drop));
        match self.deed {
            Deed::Forget => match patiently(|| job_about(kf, name)?.memory().forget(Forget::new(self.record))) {
                // An earlier try was committed, but its answer was lost.
                Err(error) if error.code() == "record_not_found" => Ok(()),
                outcome => outcome,
            },
            Deed::Restrict => patiently(|| admin.subjects().restrict(RestrictSubject::new(name, REASON)).map(drop)),
            Deed::Erase => erase(),
            Deed::HoldAndErase => {
                patiently(|| admin.holds().place(PlaceHold::new(REASON).subject(name))).and_then(|_| erase())
            }
        }
    }

    fn check(&self, kf: &Keepfor) -> Result<()> {
        let is_served = patiently(|| match self.deed {
            Deed::Restrict => Ok(kf.admit(Admit::new("helper").subject(&self.name))?.allowed),
            _ => Ok(!job_about(kf, &self.name)?.memory().list(List::new())?.is_empty()),
        })?;
        ensure!(!is_served, "came back: {self:?}");
        Ok(())
    }

    fn check_what_is_stored(&self, kf: &Keepfor) -> Result<()> {
        let found = kf.acting_as(ADMINS[0]).subjects().find(FindSubject::new(&self.name))?;
        let is_kept = matches!(self.deed, Deed::Restrict | Deed::HoldAndErase);
        ensure!(found.counts.get("versions").copied().unwrap_or(0) == u64::from(is_kept), "{self:?} has {found:?}");
        Ok(())
    }
}

pub fn run(seed: u64, failovers: u64) -> Result<()> {
    let mut rng = Rng::with_seed(seed);
    for first in (0..failovers).step_by(FAILOVERS_PER_SERVER as usize) {
        let (server, temp) = (Server::start(), tempfile::tempdir()?);
        let url = server.new_database();
        let handles = [workers::open(temp.path(), Some(&url))?, workers::open(temp.path(), Some(&url))?];
        let mut everyone = Vec::new();
        for _ in first..failovers.min(first + FAILOVERS_PER_SERVER) {
            everyone.extend(fail_over_once(&server, &handles, &mut rng)?);
        }
        patiently(|| handles[0].sweep(Sweep::new()))?;
        everyone.iter().try_for_each(|person| person.check_what_is_stored(&handles[0]))?;
        crate::invariants::is_sound(&handles[0])?;
        handles.iter().for_each(Keepfor::close);
    }
    Ok(())
}

fn fail_over_once(server: &Server, handles: &[Keepfor; 2], rng: &mut Rng) -> Result<Vec<Person>> {
    let people = (0..2 * PEOPLE_PER_HANDLE).map(|_| Person::new(&handles[0], rng)).collect::<Result<Vec<_>>>()?;
    server.make_standby();
    let (done, has_failed_over) = (AtomicUsize::new(0), std::sync::OnceLock::new());
    // Each handle goes on checking its own deeds until the standby has taken over, and once more.
    let work = |kf: &Keepfor, own: &[Person]| {
        for (at, person) in own.iter().enumerate() {
            person.undergo(kf)?;
            done.fetch_add(1, Ordering::SeqCst);
            own[at / 2].check(kf)?;
        }
        loop {
            let is_last = has_failed_over.get().is_some();
            own.iter().try_for_each(|person| person.check(kf))?;
            if is_last {
                return anyhow::Ok(());
            }
        }
    };
    thread::scope(|scope| {
        let shares = handles.iter().zip(people.chunks(PEOPLE_PER_HANDLE));
        let threads = Vec::from_iter(shares.map(|(kf, own)| scope.spawn(|| work(kf, own))));
        let wanted = rng.usize(1..=PEOPLE_PER_HANDLE);
        while done.load(Ordering::SeqCst) < wanted && !threads.iter().any(|thread| thread.is_finished()) {
            thread::sleep(Duration::from_millis(1));
        }
        server.fail_over();
        _ = has_failed_over.set(());
        threads.into_iter().try_for_each(|thread| thread.join().map_err(|_| anyhow!("a handle's thread panicked"))?)
    })?;
    handles.iter().try_for_each(|kf| people.iter().try_for_each(|person| person.check(kf)))?;
    Ok(people)
}
