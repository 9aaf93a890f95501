//! Fails each storage or ledger call of a step in turn. Afterwards the step must have happened whole, or not at all.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};

use crate::{
    Backend, generate, invariants,
    model::Model,
    sequences::Pair,
    steps::*,
    traps::{Fault, Remains, Target},
    view::{Focus, View},
};

/// Plays sequences from this seed on, until at least `wanted` faults are injected into steps whose kind starts with
/// `kind`. Says how many were.
pub fn run(target: Target, seed: u64, length: u32, wanted: u64, kind: &str) -> Result<u64> {
    let (mut injected, mut next) = (0, seed);
    while injected < wanted {
        injected += play(target, next, length, wanted - injected, kind)?;
        next = next.wrapping_add(1);
        ensure!(injected > 0 || next.wrapping_sub(seed) < 20, "no call reached the trap");
    }
    Ok(injected)
}

fn play(target: Target, seed: u64, length: u32, wanted: u64, kind: &str) -> Result<u64> {
    let Sequence { cast, steps } = generate::sequence(seed, length, &[]);
    let (mut pair, mut injected, mut tried) = (Pair::new(Backend::Memory, None, &cast)?, 0, BTreeSet::new());
    for step in steps {
        // The first half builds up something to lose. After it, each kind of step is tried once.
        if step.label >= length / 2
            && step.action.kind().starts_with(kind)
            && matters(target, &pair.model, &step, Focus::all(&cast))
            && tried.insert(step.action.kind())
        {
            let option = if target == Target::Ledger { "--ledger-faults" } else { "--faults" };
            let replay = format!(
                "cargo xtask simulate --seed {seed} --length {length} {option} {} --only '{kind}'",
                injected + 1
            );
            injected += fail_each_call(target, &mut pair, &step, Focus::all(&cast))
                .with_context(|| format!("{step:?}\nreplay: {replay}"))?;
        }
        if injected >= wanted {
            break;
        }
        _ = pair.take(&step, false).with_context(|| format!("seed {seed}, {step:?}"))?;
    }
    Ok(injected)
}

fn matters(target: Target, before: &Model, step: &Step, focus: Focus) -> bool {
    let mut after = before.clone();
    let changes_rows =
        |after: &Model| matches!(step.action, Action::RotateKey) || after.view(focus) != before.view(focus);
    // An acknowledgement is a call for each event, a batch one for each row, and a sweep by a wrong clock is several.
    let is_one_call =
        !matches!(step.action, Action::Clock(_) | Action::Acknowledge | Action::Batch(_) | Action::SweepOffBy(_));
    after.apply(step).is_ok()
        && is_one_call
        && (after.lines() > before.lines()
            || matches!(step.action, Action::Sweep)
            || (target == Target::Storage && changes_rows(&after)))
}

/// The views after these steps and a sweep, and again after the database from before them is put back and swept.
fn ending(mut model: Model, steps: &[&Step], focus: Focus) -> [View; 2] {
    let other = |action| Step { label: 0, tenant: TENANTS[0], action };
    let (save, recover) = (other(Action::Save(Saved::Copy)), other(Action::Recover(Saved::Copy)));
    [[&[&save], steps].concat(), vec![&recover]].map(|steps| {
        steps.into_iter().chain([&other(Action::Sweep)]).for_each(|step| _ = model.apply(step));
        model.view(focus)
    })
}

fn fail_each_call(target: Target, pair: &mut Pair, step: &Step, focus: Focus) -> Result<u64> {
    let Pair { model, driver, .. } = pair;
    let sweep = Step { action: Action::Sweep, ..step.clone() };
    let expected = model.clone().apply(step);
    let (with, without) = (ending(model.clone(), &[step], focus), ending(model.clone(), &[], focus));
    let (rows, ledger, made) = (driver.site.snapshot()?, std::fs::read(driver.site.ledger())?, driver.made.clone());
    let (mut faults, mut injected) = (vec![Fault { target, call: 1, remains: Remains::Nothing }], 0);
    while let Some(fault) = faults.pop() {
        driver.site.trap().arm(fault);
        let answer = driver.apply(step)?;
        let sprung = driver.site.trap().disarm();
        let is_reported = sprung.is_some() && matches!(answer, Err("injected" | "ledger_unavailable"));
        if let Action::Person(person, Wish::Withdraw(_)) = step.action
            && (answer.is_ok() || target == Target::Ledger)
        {
            // Whatever the ledger's state, it hides at once, and only the deletion waits.
            let (mut after, list) =
                (model.clone(), Step { action: Action::Person(person, Wish::Memories), ..step.clone() });
            let is_hidden = answer.is_ok() && after.apply(step).and(after.apply(&list)) == driver.apply(&list)?;
            ensure!(is_hidden, "{fault:?} gave {answer:?}, and the withdrawal did not hide at once");
        } else {
            ensure!(answer == expected || is_reported, "{fault:?}, and the answer was {answer:?}");
        }
        // A process may go on after a failure, or be started again.
        if (fault.call + step.label).is_multiple_of(2) {
            driver.site.reopen()?;
        }
        let mut views = [View::default(), View::default()];
        for view in &mut views {
            let swept = driver.apply(&sweep)?;
            ensure!(swept.is_ok(), "{fault:?}, and the next sweep gave {swept:?}");
            *view = driver.view(focus)?;
            invariants::is_sound(&driver.site.kf).with_context(|| format!("{fault:?}"))?;
            driver.site.put_back(&rows)?;
        }
        ensure!(
            views == with || (is_reported && views == without),
            "{fault:?} gave {answer:?}, and the step is half done{}\nwith the database put back{}",
            View::difference(&with[0], &views[0]),
            View::difference(&with[1], &views[1]),
        );

        std::fs::write(driver.site.ledger(), &ledger)?;
        driver.site.put_back(&rows)?;
        driver.made = made.clone();
        injected += u64::from(sprung.is_some());
        if let Some(others) = sprung.filter(|_| fault.remains == Remains::Nothing) {
            faults.push(Fault { call: fault.call + 1, ..fault });
            faults.extend(others.iter().map(|&remains| Fault { remains, ..fault }));
        }
    }
    Ok(injected)
}
