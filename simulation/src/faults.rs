//! Fails each storage call of each step in turn. Afterwards the step must have happened whole, or not at all.

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicU32, Ordering::SeqCst},
};

use anyhow::{Context, Result, ensure};
use keepfor::{
    Error,
    store::{Commit, LiveTable, Row, Scan, Store, TenantNumber, Transaction, Write},
};

use crate::{Backend, generate, invariants, rows::Rows, sequences::Pair, steps::*, view::View};

#[derive(Default)]
pub(crate) struct Trap {
    /// Which call from now fails; zero for none.
    countdown: AtomicU32,
    /// A commit that fails has landed all the same.
    lands: AtomicBool,
    hit_commit: AtomicBool,
}

impl Trap {
    fn pass(&self) -> keepfor::Result<()> {
        match self.countdown.fetch_update(SeqCst, SeqCst, |left| left.checked_sub(1)) {
            Ok(1) => Err(Error::unavailable("injected", "the simulation failed this call")),
            _ => Ok(()),
        }
    }
}

pub(crate) struct Faulty<S> {
    pub store: S,
    pub trap: Arc<Trap>,
}

impl<S: Store> Store for Faulty<Arc<S>> {
    fn read(&self) -> keepfor::Result<Box<dyn Transaction + '_>> {
        self.trap.pass()?;
        Ok(Box::new(Faulty { store: self.store.read()?, trap: self.trap.clone() }))
    }

    fn write(&self, tenant: TenantNumber) -> keepfor::Result<Box<dyn Transaction + '_>> {
        self.trap.pass()?;
        Ok(Box::new(Faulty { store: self.store.write(tenant)?, trap: self.trap.clone() }))
    }

    fn catalogue(&self) -> keepfor::Result<Vec<LiveTable>> {
        self.trap.pass().and_then(|()| self.store.catalogue())
    }

    fn scrub(&self) -> keepfor::Result<bool> {
        self.trap.pass().and_then(|()| self.store.scrub())
    }

    fn stamp(&self) -> Option<keepfor::store::Stamp> {
        self.store.stamp()
    }
}

impl Transaction for Faulty<Box<dyn Transaction + '_>> {
    fn fetch(&mut self, scans: &[Scan]) -> keepfor::Result<Vec<Vec<Row>>> {
        self.trap.pass().and_then(|()| self.store.fetch(scans))
    }

    fn apply(&mut self, writes: Vec<Write>) -> keepfor::Result<()> {
        self.trap.pass().and_then(|()| self.store.apply(writes))
    }

    fn commit(self: Box<Self>, how: Commit) -> keepfor::Result<()> {
        let reported = self.trap.pass();
        self.trap.hit_commit.fetch_or(reported.is_err(), SeqCst);
        if reported.is_ok() || self.trap.lands.load(SeqCst) {
            self.store.commit(how)?;
        }
        reported
    }
}

/// Plays a sequence, and fails every call of its steps until at least `wanted` faults are injected. Says how many were.
pub fn run(seed: u64, length: u32, wanted: u64) -> Result<u64> {
    let (mut pair, mut injected) = (Pair::new(Backend::Memory)?, 0);
    let mut tried = std::collections::BTreeSet::new();
    for step in generate::sequence(seed, length, &[]) {
        // The first half builds up something to lose. After it, each kind of step is tried once.
        let mut after = pair.model.clone();
        let changes_something = after.apply(&step).is_ok() && after.view() != pair.model.view();
        if step.label >= length / 2 && changes_something && tried.insert(kind(&step.action)) {
            injected += fail_each_call(&mut pair, &step).with_context(|| {
                format!(
                    "{step:?}\nreplay: cargo xtask simulate --seed {seed} --length {length} --faults {}",
                    injected + 1
                )
            })?;
        }
        if injected >= wanted {
            break;
        }
        pair.take(&step).with_context(|| format!("seed {seed}, {step:?}"))?;
    }
    Ok(injected)
}

/// A step's variant names, without its arguments.
fn kind(action: &Action) -> String {
    let text = format!("{action:?}");
    let names = text.split(|letter: char| !letter.is_alphabetic()).filter(|word| word.starts_with(char::is_uppercase));
    names.take(2).collect()
}

fn fail_each_call(pair: &mut Pair, step: &Step) -> Result<u64> {
    let Pair { model, driver, .. } = pair;
    let sweep = Step { action: Action::Sweep, ..step.clone() };
    let (mut without, mut with) = (model.clone(), model.clone());
    let expected = with.apply(step);
    let [without, with] =
        [&mut without, &mut with].map(|model| model.apply(&sweep).map(|_| model.view()).unwrap_or_default());
    let (rows, ledger, made) =
        (Rows::all(&*driver.site.store)?, std::fs::read(driver.site.ledger())?, driver.made.clone());
    let (mut call, mut lands, mut injected) = (1, false, 0);
    loop {
        let trap = driver.site.trap();
        trap.countdown.store(call, SeqCst);
        trap.lands.store(lands, SeqCst);
        let answer = driver.apply(step)?;
        let trap = driver.site.trap();
        let (is_past_the_last, hit_commit) = (trap.countdown.swap(0, SeqCst) > 0, trap.hit_commit.swap(false, SeqCst));

        let fault = format!("call {call} failed{}", if lands { " after landing" } else { "" });
        ensure!(answer == expected || answer == Err("injected"), "{fault}, and the answer was {answer:?}");
        // A process may go on after a failure, or be started again.
        if call.is_multiple_of(2) {
            driver.site.reopen()?;
        }
        let swept = driver.apply(&sweep)?;
        ensure!(swept.is_ok(), "{fault}, and the next sweep gave {swept:?}");
        let view = driver.view()?;
        ensure!(
            view == with || (answer.is_err() && view == without),
            "{fault} with {answer:?}, and the step is half done{}",
            View::difference(&with, &view)
        );
        invariants::is_sound(&driver.site.kf).context(fault)?;

        std::fs::write(driver.site.ledger(), &ledger)?;
        driver.site.put_back(&rows)?;
        driver.made = made.clone();
        if is_past_the_last {
            return Ok(injected);
        }
        injected += 1;
        (call, lands) = if hit_commit && !lands { (call, true) } else { (call + 1, false) };
    }
}
