//! Clients that call at the same time, through handles of their own or a shared one. They go in short rounds, and each
//! round must have a serial order that respects real time, and in which the model gives the same answers and ends in
//! the same state.

mod calls;
mod order;
mod plan;
mod queue;

use std::{
    sync::{Arc, Barrier},
    thread,
    time::Instant,
};

use anyhow::{Context, Result, anyhow, bail};
use fastrand::Rng;
use keepfor::{Keepfor, store::Store};

use self::{calls::Answer, order::Event, queue::Counts};
use crate::{
    Backend,
    driver::{Driver, Made},
    invariants,
    model::Model,
    steps::{Outcome, Step, TENANTS},
    view::Focus,
};

const CLIENTS: usize = 4;

/// A way to break the rules on purpose, which the check must notice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    /// The queue commits a call without confirming what that has read.
    NoValidation,
}

/// How much of what matters a run has had.
#[derive(Clone, Copy, Debug, Default)]
pub struct Summary {
    pub calls: u64,
    /// Calls that ran while another did.
    pub overlapping: u64,
    /// Rounds that the order in which their calls began does not explain.
    pub reordered: u64,
    /// Commits through the store's queue, and those that it turned down because what they had read was out of date.
    pub queued: u64,
    pub overtaken: u64,
}

/// Plays at least so many calls on one new store. The seed gives the calls, but not how they interleave.
pub fn run(backend: Backend, seed: u64, calls: u32, flaw: Option<Flaw>, summary: &mut Summary) -> Result<()> {
    let (mut driver, mut model, mut rng) = (Driver::new(backend, None)?, Model::new(), Rng::with_seed(seed));
    let counts = Arc::new(Counts::default());
    let wrap = |inner| -> Box<dyn Store> { Box::new(queue::Watched { inner, counts: counts.clone(), flaw }) };
    // With an odd seed, all but one share a pool so small that their calls commit in groups.
    let (own, pool_size) = if seed % 2 == 1 { (2, 4) } else { (CLIENTS, 16) };
    let open = || Ok(driver.site.client(pool_size, wrap)?.tenant(TENANTS[0])?);
    let mut handles = (0..own).map(|_| open()).collect::<Result<Vec<_>>>()?;
    handles.resize(CLIENTS, handles[0].clone());
    let mut label = 0;
    for step in plan::setting(&mut rng, &mut label) {
        _ = (model.apply(&step), driver.apply(&step)?);
    }
    let focus = Focus { tenants: &TENANTS[..1], subjects: &plan::CAST };
    while label < calls {
        let scripts = plan::round(&mut rng, &model, &mut label);
        let events = play(&handles, &driver.made, &scripts)?;
        let events = describe(&mut driver.made, events);
        let Some((after, is_reordered)) = order::search(&model, &events, (&driver.view(focus)?, focus)) else {
            let listing = order::listing(&model, &events, (&driver.view(focus)?, focus));
            bail!("no serial order explains this round, with seed {seed} on {backend:?}\n{listing}");
        };
        model = after;
        summary.calls += events.len() as u64;
        summary.overlapping += events.iter().filter(|it| events.iter().any(|other| it.overlaps(other))).count() as u64;
        summary.reordered += u64::from(is_reordered);
    }
    counts.add_to(summary);
    handles.iter().for_each(Keepfor::close);
    invariants::is_sound(&driver.site.kf).with_context(|| format!("seed {seed} on {backend:?}"))
}

/// All clients begin together, and each makes its calls one after another.
fn play(handles: &[Keepfor], made: &Made, scripts: &[Vec<Step>]) -> Result<Vec<Event<keepfor::Result<Answer>>>> {
    let (barrier, origin) = (&Barrier::new(scripts.len()), Instant::now());
    let call = move |client: usize, step: &Step| {
        let began = origin.elapsed();
        let answer = calls::make(&handles[client], made, step);
        Event { client, step: step.clone(), began, ended: origin.elapsed(), answer }
    };
    thread::scope(|scope| {
        let spawn = |(client, script): (usize, &Vec<Step>)| {
            let script = script.clone();
            scope.spawn(move || {
                barrier.wait();
                Vec::from_iter(script.iter().map(|step| call(client, step)))
            })
        };
        let mut events = Vec::new();
        for thread in Vec::from_iter(scripts.iter().enumerate().map(spawn)) {
            events.extend(thread.join().map_err(|_| anyhow!("a client panicked"))?);
        }
        Ok(events)
    })
}

/// Puts the answers in the model's words, in the order in which the calls began.
fn describe(made: &mut Made, mut events: Vec<Event<keepfor::Result<Answer>>>) -> Vec<Event<Outcome>> {
    // A record has the label of the write that made it, though another call may have returned it sooner.
    events.sort_by_key(|it| !matches!(&it.answer, Ok(Answer::Written(written)) if written.version == 1));
    let mut events = Vec::from_iter(events.into_iter().map(|Event { client, step, began, ended, answer }| {
        let answer = calls::in_words(made, &step, answer);
        Event { client, step, began, ended, answer }
    }));
    events.sort_by_key(|event| event.began);
    events
}
