//! The calls that framework integrations build on.

use keepfor::*;

use crate::support::*;

fn note(text: &str, namespace: &[&str]) -> Write {
    Write::from(text).namespace(namespace.iter().copied())
}

#[test]
fn several_writes_are_made_in_order_or_not_at_all() {
    let world = World::new();
    let job = world.support(ALICE);
    let write = |writes: [Write; 2]| job.memory().write_many(WriteMany::new().writes(writes));
    let written = write([Write::from("one").key("k"), Write::from("two").key("k")]).unwrap();
    assert_eq!((written[0].id, written[1].version), (written[1].id, 2));
    assert_eq!(
        code(write([Write::from("lost"), Write::from("late").key("k").expect_version(1_u32)])),
        "version_conflict"
    );
    assert_eq!(texts(job.memory().list(List::new())), ["two"]);
    assert!(world.chain_verifies());
}

#[test]
fn a_job_lists_only_its_own_namespaces_and_that_is_audited() {
    let world = World::new();
    for namespace in [&["b", "x"][..], &["a"], &["b", "x"], &[]] {
        world.write(ALICE, note("text", namespace));
    }
    world.write(BOB, note("text", &["b", "bob"]));
    let job = world.support(ALICE);
    assert_eq!(job.memory().namespaces(Namespaces::new()).unwrap(), [vec!["a"], vec!["b", "x"]]);
    assert_eq!(job.memory().namespaces(Namespaces::new().namespace(["b"])).unwrap(), [["b", "x"]]);
    assert_eq!(world.entries(AuditEntries::new().job(job.id()).event("memory.read")).len(), 2);
}

#[test]
fn clearing_reaches_only_the_jobs_own_records_under_the_prefix() {
    let world = World::new();
    for (person, namespace) in [(ALICE, &["a"][..]), (ALICE, &["a", "b"]), (ALICE, &["ab"]), (BOB, &["a"])] {
        world.write(person, note("text", namespace));
    }
    write_and_finish(world.job("helper", "support", &[ALICE, BOB]), note("both", &["a"]));
    write_and_finish(world.job("bookkeeper", "billing", &[ALICE]), note("invoice", &["a"]));
    let job = world.support(ALICE);
    assert!(job.memory().clear(Clear::new()).is_err());
    assert_eq!(job.memory().clear(Clear::new().namespace(["a"])).unwrap(), 2);
    assert_eq!(job.memory().namespaces(Namespaces::new()).unwrap(), [["ab"]]);
    assert_eq!(texts(world.job("helper", "support", &[ALICE, BOB]).memory().list(List::new())).len(), 3);
    assert_eq!(texts(world.job("bookkeeper", "billing", &[ALICE]).memory().list(List::new())), ["invoice"]);
}

#[test]
fn a_runtimes_state_is_listed_only_when_named() {
    let world = World::new();
    world.write(ALICE, "a note");
    world.write(ALICE, note("a checkpoint", &[".state", "graph"]));
    let job = world.support(ALICE);
    assert_eq!(texts(job.memory().context(Context::new())), ["a note"]);
    assert!(texts(job.memory().recall("checkpoint")).is_empty());
    assert_eq!(texts(job.memory().list(List::new().namespace([".state"]))), ["a checkpoint"]);
}

#[test]
fn a_version_ranks_by_its_nearest_embedding() {
    let world = World::new();
    world.write(ALICE, Write::from("two parts").embeddings([vec![0.0_f32, 1.0], vec![1.0, 0.0]]));
    world.write(ALICE, Write::from("between").embedding(vec![1.0_f32, 1.0]));
    let found = world.support(ALICE).memory().recall(Recall::new().embedding(vec![1.0_f32, 0.0]));
    assert_eq!(texts(found), ["two parts", "between"]);
}

#[test]
fn a_job_tells_the_time_on_the_hosts_clock() {
    let world = World::new();
    let job = world.support(ALICE);
    world.clock.advance(DAY);
    assert_eq!(job.now().unwrap(), world.clock.now());
}
