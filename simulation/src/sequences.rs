//! Plays a sequence on both sides, and shortens one on which they differ.

use anyhow::{Context, Result, bail, ensure};

use crate::{
    Backend,
    driver::Driver,
    generate,
    invariants::{self, Invariants},
    model::Model,
    steps::*,
    view::View,
};

pub(crate) struct Pair {
    pub model: Model,
    pub driver: Driver,
    invariants: Invariants,
}

impl Pair {
    pub fn new(backend: Backend) -> Result<Self> {
        Ok(Self { model: Model::new(), driver: Driver::new(backend)?, invariants: Invariants::default() })
    }

    /// False for a step that names what a dropped step would have made.
    fn can_take(&self, step: &Step) -> bool {
        step.action.needs().into_iter().all(|label| self.driver.made.has(label))
            && !matches!(step.action, Action::Recover(saved) if !self.model.has_saved(saved))
    }

    pub fn take(&mut self, step: &Step) -> Result<()> {
        let (expected, answer) = (self.model.apply(step), self.driver.apply(step)?);
        self.invariants.check(step, &answer)?;
        ensure!(expected == answer, "the answers differ\n  model:   {expected:?}\n  library: {answer:?}");
        let (expected, view) = (self.model.view(), self.driver.view()?);
        ensure!(expected == view, "the states differ{}", View::difference(&expected, &view));
        invariants::is_sound(&self.driver.site.kf)
    }
}

/// The place of the first step that goes wrong, and how.
fn play(backend: Backend, steps: &[Step]) -> Result<Option<(usize, anyhow::Error)>> {
    let mut pair = Pair::new(backend).context("setting up a store")?;
    Ok(steps
        .iter()
        .enumerate()
        .find_map(|(at, step)| pair.can_take(step).then(|| pair.take(step))?.err().map(|error| (at, error))))
}

/// Plays the sequence that a seed gives. The error has the fewest steps found that still go wrong.
pub fn run(backend: Backend, seed: u64, length: u32) -> Result<()> {
    // A restore makes a database, so the store in memory only has copies put back.
    let recoveries = if backend == Backend::Memory { &[Saved::Copy][..] } else { &[Saved::Copy, Saved::Backup] };
    let mut steps = generate::sequence(seed, length, recoveries);
    let Some((at, mut error)) = play(backend, &steps)? else { return Ok(()) };
    steps.truncate(at + 1);
    let mut chunk = steps.len();
    while chunk > 1 {
        chunk = chunk.div_ceil(2);
        let mut end = steps.len() - 1;
        while end > 0 {
            let start = end.saturating_sub(chunk);
            let mut fewer = [&steps[..start], &steps[end..]].concat();
            if let Some((at, found)) = play(backend, &fewer)? {
                fewer.truncate(at + 1);
                (steps, error) = (fewer, found);
            }
            end = start.min(steps.len() - 1);
        }
    }
    let listing: String =
        steps.iter().map(|step| format!("{:>5} {} {:?}\n", step.label, step.tenant, step.action)).collect();
    let store = format!("{backend:?}").to_lowercase();
    bail!(
        "{listing}{error:#}\nreplay: cargo xtask simulate --store {store} --seed {seed} --length {length} --operations {length}"
    )
}
