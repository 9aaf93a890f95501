//! Plays a sequence on both sides, and shortens one on which they differ.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};

use crate::{
    Backend,
    driver::Driver,
    generate,
    invariants::{self, Invariants},
    model::Model,
    site::SMALL_BUDGET,
    steps::*,
    view::{Focus, View},
};

/// For each kind of step, how many were carried out and how many refused.
pub type Tally = BTreeMap<String, [u64; 2]>;

#[derive(Clone, Copy)]
pub struct Effort {
    /// Steps in the sequence.
    pub length: u32,
    /// The state takes most of the time to ask for, so this can leave it to one step in so many. Answers are still
    /// compared after each step, and rows after each that changes the model's.
    pub inspects_every: u32,
}

impl From<u32> for Effort {
    fn from(length: u32) -> Self {
        Self { length, inspects_every: 1 }
    }
}

pub(crate) struct Pair {
    pub model: Model,
    pub driver: Driver,
    cast: Vec<Name>,
    invariants: Invariants,
    /// See [`Effort::inspects_every`].
    inspects_every: u32,
    last_seen: View,
}

impl Pair {
    pub fn new(backend: Backend, row_budget: Option<u64>, cast: &[Name]) -> Result<Self> {
        let (model, driver) = (Model::new(), Driver::new(backend, row_budget)?);
        Ok(Self {
            model,
            driver,
            cast: cast.into(),
            invariants: Invariants::default(),
            inspects_every: 1,
            last_seen: View::default(),
        })
    }

    /// False for a step that names what a dropped step would have made.
    fn can_take(&self, step: &Step) -> bool {
        step.action.needs().into_iter().all(|label| self.driver.made.has(label))
            && !matches!(step.action, Action::Recover(saved) if !self.model.has_saved(saved))
    }

    /// A step that reaches the ledger or the whole store is followed by every check. So is the last.
    pub fn take(&mut self, step: &Step, is_last: bool) -> Result<Outcome> {
        let recovered = if let Action::Recover(saved) = step.action { Some(saved) } else { None };
        let (ledger, running) = (self.driver.site.ledger_mark()?, self.model.running_trees(recovered));
        let (expected, answer) = (self.model.apply(step), self.driver.apply(step)?);
        let answer = answer.map(|answer| self.model.as_it_would_say(step, answer));
        self.invariants.check(step, &answer)?;
        ensure!(expected == answer, "the answers differ\n  model:   {expected:?}\n  library: {answer:?}");
        let is_wide = is_last
            || match self.inspects_every {
                1 => step.action.is_store_wide() || self.driver.site.ledger_mark()? != ledger,
                steps => (step.label + 1).is_multiple_of(steps),
            };
        let one = Focus { tenants: &[step.tenant], subjects: &[self.cast[step.label as usize % self.cast.len()]] };
        let narrow = if self.inspects_every == 1 { one } else { Focus { tenants: &[], subjects: &[] } };
        let focus = if is_wide { Focus::all(&self.cast) } else { narrow };
        let expected = self.model.view(focus);
        if !focus.tenants.is_empty() || expected != self.last_seen {
            self.last_seen = self.driver.view(focus)?;
            ensure!(expected == self.last_seen, "the states differ{}", View::difference(&expected, &self.last_seen));
        }
        let may_link = matches!(step.action, Action::Link(..) | Action::Adopt(..) | Action::Recover(_));
        let stopped = running.saturating_sub(self.model.running_trees(None));
        self.driver.site.check_budget(stopped, may_link.then(|| self.model.restrictions()))?;
        let kf = &self.driver.site.kf;
        match focus.tenants {
            [] => {}
            [tenant] if self.model.tenants.contains_key(tenant) => invariants::chain_verifies(&kf.tenant(tenant)?)?,
            _ => invariants::is_sound(kf)?,
        }
        Ok(answer)
    }
}

/// The place of the first step that goes wrong, and how.
fn play(
    backend: Backend,
    row_budget: Option<u64>,
    cast: &[Name],
    steps: &[Step],
    inspects_every: u32,
    tally: &mut Tally,
) -> Result<Option<(usize, anyhow::Error)>> {
    let mut pair = Pair { inspects_every, ..Pair::new(backend, row_budget, cast).context("setting up a store")? };
    for (at, step) in steps.iter().enumerate() {
        match pair.can_take(step).then(|| pair.take(step, at + 1 == steps.len())) {
            Some(Ok(answer)) => tally.entry(step.action.kind()).or_default()[usize::from(answer.is_err())] += 1,
            Some(Err(error)) => return Ok(Some((at, error))),
            None => {}
        }
    }
    Ok(None)
}

/// Plays each of the generator's short planned runs by itself, on the store in memory.
pub fn run_plots(seed: u64, tally: &mut Tally) -> Result<()> {
    for number in 0..generate::PLOTS {
        let Sequence { cast, steps } = generate::plot(seed, number);
        if let Some((at, error)) = play(Backend::Memory, Some(SMALL_BUDGET), &cast, &steps, 1, tally)? {
            bail!("{}{error:#}\nin plot {number} with seed {seed}", listing(&steps[..=at]));
        }
    }
    Ok(())
}

fn listing(steps: &[Step]) -> String {
    steps.iter().map(|step| format!("{:>5} {} {:?}\n", step.label, step.tenant, step.action)).collect()
}

/// Plays the sequence that a seed gives. The error has the fewest steps found that still go wrong.
pub fn run(backend: Backend, seed: u64, effort: impl Into<Effort>, tally: &mut Tally) -> Result<()> {
    let Effort { length, inspects_every } = effort.into();
    // A restore makes a database, so the store in memory only has copies put back.
    let recoveries = if backend == Backend::Memory { &[Saved::Copy][..] } else { &[Saved::Copy, Saved::Backup] };
    // Stores take turns with the seeds, so this goes by thirds.
    let row_budget = (!seed.is_multiple_of(3)).then_some(SMALL_BUDGET);
    let Sequence { cast, mut steps } = generate::sequence(seed, length, recoveries);
    let Some((at, mut error)) = play(backend, row_budget, &cast, &steps, inspects_every, tally)? else { return Ok(()) };
    eprintln!("step {at} of seed {seed} goes wrong, so shorter sequences are tried: {error:#}");
    steps.truncate(at + 1);
    let mut chunk = steps.len();
    while chunk > 1 {
        chunk = chunk.div_ceil(2);
        let mut end = steps.len() - 1;
        while end > 0 {
            let start = end.saturating_sub(chunk);
            // An identifier that is linked to itself is there for the next step's sake.
            let is_needed = |&at: &usize| {
                matches!(steps[at].action, Action::Link(one, other) if one == other)
                    && steps[at].label + 1 == steps[at + 1].label
            };
            let needed = (start..end).rev().take_while(is_needed).count();
            let mut fewer = [&steps[..start], &steps[end - needed..]].concat();
            let outcome = play(backend, row_budget, &cast, &fewer, inspects_every, &mut Tally::new())?;
            // Dropping a step can lead to something that the model leaves out, and so to another failure.
            let gist = |error: &anyhow::Error| error.to_string().chars().take(14).collect::<String>();
            if let Some((at, found)) = outcome.filter(|(_, found)| gist(found) == gist(&error)) {
                fewer.truncate(at + 1);
                (steps, error) = (fewer, found);
            }
            end = start.min(steps.len() - 1);
        }
    }
    let listing = listing(&steps);
    let store = format!("{backend:?}").to_lowercase();
    bail!(
        "{listing}{error:#}\nreplay: cargo xtask simulate --store {store} --seed {seed} --length {length} --operations {length} \
         --inspect-every {inspects_every}"
    )
}
