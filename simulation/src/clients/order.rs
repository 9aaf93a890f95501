//! The search for a serial order of one round's calls.

use std::time::Duration;

use crate::{
    model::Model,
    steps::{Outcome, Step},
    view::{Focus, View},
};

/// A call, with its times since the round began.
pub struct Event<A> {
    pub client: usize,
    pub step: Step,
    pub began: Duration,
    pub ended: Duration,
    pub answer: A,
}

impl<A> Event<A> {
    pub fn overlaps(&self, other: &Self) -> bool {
        self.client != other.client && self.began < other.ended && other.began < self.ended
    }

    fn comes_before(&self, other: &Self) -> bool {
        self.ended < other.began || (self.client == other.client && self.step.label < other.step.label)
    }
}

/// A round's answers and state do not show which of two records was written later, so that must not matter to later rounds.
fn in_any_order(outcome: &Outcome) -> Result<Vec<&str>, &str> {
    let mut versions = Vec::from_iter(outcome.as_ref().map_err(|code| *code)?.split_inclusive(']'));
    versions.sort_unstable();
    Ok(versions)
}

/// The model after an order that gives these answers and this view, and whether the calls began in another order.
pub fn search(model: &Model, events: &[Event<Outcome>], end: (&View, Focus)) -> Option<(Model, bool)> {
    go_on(model, &Vec::from_iter(events), end)
}

fn go_on(model: &Model, left: &[&Event<Outcome>], (view, focus): (&View, Focus)) -> Option<(Model, bool)> {
    if left.is_empty() {
        return (model.view(focus) == *view).then(|| (model.clone(), false));
    }
    let mut next = left.iter().enumerate().filter(|(_, it)| !left.iter().any(|other| other.comes_before(it)));
    next.find_map(|(at, event)| {
        let mut model = model.clone();
        (in_any_order(&model.apply(&event.step)) == in_any_order(&event.answer)).then_some(())?;
        let (after, is_reordered) = go_on(&model, &[&left[..at], &left[at + 1..]].concat(), (view, focus))?;
        Some((after, is_reordered || at > 0))
    })
}

/// The round, beside what the model says to the calls in the order in which they began.
pub fn listing(model: &Model, events: &[Event<Outcome>], (view, focus): (&View, Focus)) -> String {
    let (mut model, mut text) = (model.clone(), String::new());
    for Event { client, step, began, ended, answer } in events {
        text += &format!("{:>5} client {client}, {began:?} to {ended:?}: {:?}\n", step.label, step.action);
        text += &format!("      library: {answer:?}\n      model:   {:?}\n", model.apply(step));
    }
    text + "and then:" + &View::difference(&model.view(focus), view)
}
