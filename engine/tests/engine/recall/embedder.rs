//! A store that is opened with an embedder.

use std::sync::{Arc, Mutex};

use keepfor::*;

use crate::support::*;

type Calls = Arc<Mutex<Vec<Vec<String>>>>;

fn embedding(options: Options, calls: &Calls) -> Options {
    let calls = calls.clone();
    options.embedder(move |texts| {
        calls.lock().unwrap().push(texts.to_vec());
        Ok(texts
            .iter()
            .map(|text| if text.contains("tea") || text.contains("drink") { vec![1.0, 0.0] } else { vec![0.0, 1.0] })
            .collect())
    })
}

#[test]
fn it_serves_writes_imports_and_queries_in_batches_and_never_state_or_the_erased() {
    let calls = Calls::default();
    let w = World::opened(|dir, options| open(dir, embedding(options.policy(POLICY), &calls)));
    w.erase(BOB);
    let job = w.support(ALICE);
    let writes = [
        "tea".into(),
        "bike".into(),
        Write::from("own").embedding([0.0, 1.0]),
        Write::from("step").namespace([".state"]),
    ];
    let state = job.memory().write_many(WriteMany::new().writes(writes)).unwrap()[3].id;
    job.memory().write(Write::from("next step").id(state)).unwrap();
    job.memory().recall(Recall::from("step").namespace([".state"])).unwrap();
    for _ in 0..2 {
        let items = [ImportItem::new().subject(ALICE).text("hers"), ImportItem::new().subject(BOB).text("his")];
        w.dana.memory().import_records(items, Import::new("helper", "move").purpose("support")).unwrap();
    }
    assert_eq!(texts(job.memory().recall("drink"))[0], "tea");
    assert_eq!(*calls.lock().unwrap(), [vec!["tea", "bike"], vec!["hers"], vec!["drink"]]);
}

#[test]
fn a_wrong_answer_fails_the_write() {
    let w = World::opened(|dir, options| open(dir, options.policy(POLICY).embedder(|_| Ok(Vec::new()))));
    assert_eq!(code(w.support(ALICE).memory().write("tea")), "invalid_input");
    assert_eq!(w.count(ALICE, "versions"), 0);
}

#[test]
fn embedding_again_makes_no_version_prolongs_nothing_and_passes_over_the_restricted() {
    let (w, calls) = (World::opened(|dir, options| open(dir, options.policy(POLICY).index_from(1))), Calls::default());
    let written = w.write(ALICE, Write::from("tea").embedding([1.0, 2.0, 3.0]));
    w.write(BOB, "his tea");
    w.restrict(BOB);
    let private = w.write(ALICE, Write::from("her private tea").embed(false)).id;
    let by_new_model = || w.support(ALICE).memory().recall(Recall::new().embedding([1.0, 0.0])).unwrap();
    assert!(by_new_model().is_empty());
    w.clock.advance(DAY);
    let other = w.beside(|options| open(w.data(), embedding(options, &calls)));
    assert_eq!(other.dana.memory().reembed(Reembed::new("new model")).unwrap(), 1);
    other.kf.person(ALICE).correct(CorrectMine::new(private, "her private drink")).unwrap();
    let found = &by_new_model()[0];
    assert_eq!((found.version, found.ends, found.score), (1, written.ends, Some(1.0)));
    assert_eq!(*calls.lock().unwrap(), [["tea"]]);
}

#[test]
fn embedding_again_passes_over_those_without_a_required_consent() {
    let (w, calls) = (World::new(), Calls::default());
    for (person, text) in [(ALICE, "her tea"), (BOB, "his tea")] {
        w.write(person, text);
    }
    w.kf.person(ALICE).consent(GiveConsent::new("support")).unwrap();
    let plain = serde_json::json!({"basis": "contract"});
    let required = serde_json::json!({"basis": "contract", "consent": "required"});
    w.apply(serde_json::json!({"purposes": {"support": required, "billing": plain}}));
    let other = w.beside(|options| open(w.data(), embedding(options, &calls)));
    other.dana.memory().reembed(Reembed::new("new model")).unwrap();
    assert_eq!(*calls.lock().unwrap(), [["her tea"]]);
}
