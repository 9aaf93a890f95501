//! What the clients call. There are two people and one key, so that most calls of a round meet.

use fastrand::Rng;

use super::CLIENTS;
use crate::{model::Model, steps::*};

/// Neither is a member, so each is new to the store at first, and again after an erasure.
pub const CAST: [Name; 2] = [PEOPLE[2], PEOPLE[3]];
const PURPOSE: Name = "support";
const KEY: Name = KEYS[0];

fn step(label: &mut Label, action: Action) -> Step {
    *label += 1;
    Step { label: *label, tenant: TENANTS[0], action }
}

/// The steps before the first round.
pub fn setting(rng: &mut Rng, label: &mut Label) -> Vec<Step> {
    let changes = [Change::Strict(rng.bool()), Change::RequireConsent(PURPOSE, rng.u32(..3) == 0)];
    // A keep-for period defers erasures.
    let keeping = (rng.u32(..4) == 0).then_some(Change::KeepFor("helper", Some(3)));
    changes.into_iter().chain(keeping).map(|change| step(label, Action::Propose(ADMINS[0], change))).collect()
}

/// One or two steps for each client.
pub fn round(rng: &mut Rng, model: &Model, label: &mut Label) -> Vec<Vec<Step>> {
    let (mut scripts, is_stampede) = (Vec::new(), rng.u32(..4) == 0);
    // In a stampede all begin with the same call, such as the first job about a person.
    let shared = action(rng, model);
    for _ in 0..CLIENTS {
        let first = if is_stampede { shared.clone() } else { action(rng, model) };
        let second = rng.bool().then(|| action(rng, model));
        scripts.push([first].into_iter().chain(second).map(|action| step(label, action)).collect());
    }
    scripts
}

fn action(rng: &mut Rng, model: &Model) -> Action {
    let (tenant, person) = (&model.tenants[TENANTS[0]], CAST[rng.usize(..CAST.len())]);
    let jobs = tenant.trees.values().flat_map(|tree| &tree.jobs).filter(|(_, job)| job.running);
    let job = rng.choice(Vec::from_iter(jobs.map(|(&label, _)| label).rev().take(4)));
    let record = rng.choice(tenant.records.keys()).copied();
    match (rng.u32(..48), job, record) {
        (0, ..) => Action::Restrict(person, None),
        (1, ..) => Action::Propose(ADMINS[0], Change::Erase(person)),
        (2, ..) => Action::Person(person, Wish::Withdraw(PURPOSE)),
        (3, _, Some(record)) => Action::Person(person, Wish::Correct(record)),
        (4..16, ..) if tenant.refuses(person, PURPOSE) == Some("subject_restricted") => {
            Action::Propose(ADMINS[0], Change::Lift(person, None))
        }
        (4..16, ..) if tenant.refuses(person, PURPOSE).is_some() => Action::Person(person, Wish::Consent(PURPOSE)),
        (4, ..) => Action::Person(person, Wish::Consent(PURPOSE)),
        (16.., Some(job), _) => Action::Job(job, call(rng)),
        _ => {
            let subjects = Vec::from_iter((rng.u32(..5) > 0).then_some(person));
            Action::Start { agent: "helper", purpose: Some(PURPOSE), subjects, member: None }
        }
    }
}

fn call(rng: &mut Rng) -> Call {
    match rng.u32(..16) {
        0..7 => Call::Write(Draft { expect: (rng.u32(..5) == 0).then(|| rng.u32(..3)), ..Draft::of_key(KEY) }),
        7..9 => Call::Read(Address::Key(KEY), Whose::Own),
        9..11 => Call::Context,
        // A listing of anyone chooses on a snapshot and gives what is in force later, so it has no one place in an order.
        11..13 => Call::List(Whose::Own),
        _ => Call::Finish,
    }
}
