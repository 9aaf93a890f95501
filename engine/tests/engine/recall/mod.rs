//! Matching, ranking, filters and the start-up context.

mod embedder;
mod importing;
mod index;

use keepfor::*;
use serde_json::{Value, json};

use crate::support::*;

fn job_with(w: &World, writes: impl IntoIterator<Item = impl Into<Write>>) -> Job {
    let job = w.support(ALICE);
    job.memory().write_many(WriteMany::new().writes(writes)).unwrap();
    job
}

#[test]
fn each_spelling_finds_its_record_and_no_other_by_scan_and_by_index() {
    let cases = [
        ("Allergic to peanuts", "peanut"),
        ("Bought a tandem", "buying"),
        ("Two children", "child"),
        ("Meets at the café", "CAFE"),
        ("Lives in Malmo", "Malmö"),
        ("Born in Łódź", "lodz"),
        ("Hauptstraße", "HAUPTSTRASSE"),
        ("ΟΔΌΣ", "οδος"),
        ("İSTANBUL", "istanbul"),
        ("كَتَبَ", "كتب"),
        ("שָׁלוֹם", "שלום"),
        ("insu\u{ad}lin\u{200b}", "insulin"),
        ("Prefers email", "e-mail"),
        ("ORD-4471 is late", "ord4471"),
        ("Writes C++", "c++"),
        ("Reads C#", "C#"),
        ("Sent 👍🏽", "👍"),
        ("Flag 🇩🇪", "🇩🇪"),
        ("家里有猫", "猫"),
        ("犬", "犬が好き"),
        ("Has asthma", "what about the asthma?"),
        ("Who else", "who"),
    ];
    for smallest in [1000, 2] {
        let w = World::opened(|dir, options| open(dir, options.policy(POLICY).index_from(smallest)));
        let job = job_with(&w, cases.map(|(text, _)| text));
        for (text, query) in cases {
            assert_eq!(texts(job.memory().recall(query)), [text], "{query}");
        }
    }
}

#[test]
fn an_exact_spelling_outranks_a_folded_one_that_is_newer() {
    let job = job_with(&World::new(), ["résumé", "resume", "resumes"]);
    for word in ["résumé", "resume", "resumes"] {
        let found = texts(job.memory().recall(word));
        assert_eq!((found[0].as_str(), found.len()), (word, 3));
    }
}

#[test]
fn a_score_is_on_a_fixed_scale_and_what_is_hidden_does_not_move_it() {
    let w = World::new();
    let job = job_with(
        &w,
        [Write::from("green tea").embedding([1.0, 0.0]), Write::from("black coffee").embedding([0.6, 0.8])],
    );
    let scores = |recall: Recall| {
        Vec::from_iter(job.memory().recall(recall).unwrap().iter().map(|it| (it.score.unwrap() * 100.0).round()))
    };
    assert_eq!(scores(Recall::new().embedding([2.0, 0.0])), [100.0, 60.0]);
    assert_eq!(scores(Recall::new().embedding([2.0, 0.0]).min_score(0.7)), [100.0]);
    assert_eq!([scores("green tea".into()), scores("green coffee".into())], [vec![100.0], vec![50.0, 50.0]]);
    w.write(BOB, "green green green");
    assert_eq!(scores("green coffee".into()), [50.0, 50.0]);
    assert!(w.kf.warnings().is_empty() && scores(Recall::new().embedding([1.0, 0.0, 0.0])).is_empty());
    assert!(w.kf.warnings()[0].contains("length 3"));
}

#[test]
fn around_reaches_the_turns_of_the_same_namespace_and_times_bound_a_search() {
    let w = World::new();
    let (job, mut times) = (w.support(ALICE), Vec::new());
    for (text, namespace) in
        [("hello", "chat"), ("which bike?", "chat"), ("elsewhere", "notes"), ("a tandem", "chat"), ("bye", "chat")]
    {
        w.clock.advance(DAY);
        times.push(w.clock.now());
        job.memory().write(Write::from(text).namespace([namespace])).unwrap();
    }
    assert_eq!(texts(job.memory().recall(Recall::from("bike").around(1_u32))), ["which bike?", "a tandem", "hello"]);
    assert_eq!(
        texts(job.memory().recall(Recall::from("bike").around(1_u32).since(times[1]))),
        ["which bike?", "a tandem"]
    );
    assert_eq!(texts(job.memory().list(List::new().since(times[2]).until(times[3]))), ["a tandem", "elsewhere"]);
}

#[test]
fn context_puts_people_first_and_keeps_to_its_budget() {
    let w = World::new();
    let job = job_with(&w, ["Allergic to nuts", "Wants deliveries at noon"]);
    w.about_nobody("helper")
        .memory()
        .write_many(WriteMany::new().writes(["On deliveries", "On returns", "On late deliveries, at some length"]))
        .unwrap();
    let context = |request: Context| texts(job.memory().context(request));
    assert_eq!(
        context(Context::new().limit(3_u32)),
        ["Wants deliveries at noon", "Allergic to nuts", "On late deliveries, at some length"]
    );
    assert_eq!(context(Context::new().budget(50_u32)), ["Wants deliveries at noon", "Allergic to nuts", "On returns"]);
    assert_eq!(
        context(Context::new().query("delivery").budget(60_u32)),
        ["Wants deliveries at noon", "Allergic to nuts", "On deliveries"]
    );
}

#[test]
fn filters_look_inside_lists_and_paths_and_a_field_keeps_its_name() {
    let data = [
        (
            "diet",
            json!({"tags": ["health", "food"], "size": {"cm": 1}, "at": "2030-01-01T12:00:00+02:00", "parts": [{"n": 1}, {"n": 2}]}),
        ),
        ("bike", json!({"tags": ["sport"], "size": {"cm": 120}, "at": "2030-01-01T11:00:00Z", "n": 5})),
        ("odd", json!({"size.cm": 7, "size": {"cm": 1}, "OR": [{"n": 9}], "n": {"gte": 3}})),
    ];
    let job = job_with(&World::new(), data.map(|(text, data)| Write::from(text).data(data)));
    let cases: [(Value, &[&str]); 14] = [
        (json!({"tags": "health"}), &["diet"]),
        (json!({"tags": ["sport"]}), &["bike"]),
        (json!({"tags": ["health"]}), &[]),
        (json!({"tags": {"$nin": ["health"]}}), &["odd", "bike"]),
        (json!({"size.cm": 1}), &["diet"]),
        (json!({"size.cm": 7}), &["odd"]),
        (json!({"parts.n": 2}), &["diet"]),
        (json!({"at": {"$lt": "2030-01-01T10:30:00Z"}}), &["diet"]),
        (json!({"$or": [{"tags": "food"}, {"size.cm": {"$gt": 99}}]}), &["bike", "diet"]),
        (json!({"$and": [{"size": {"cm": 1}}, {"$not": {"tags": "food"}}]}), &["odd"]),
        (json!({"OR": [{"n": 5}]}), &["bike"]),
        (json!({"OR": [{"n": 9}]}), &["odd"]),
        (json!({"n": {"gte": 3}}), &["odd", "bike"]),
        (json!({"NOT": [{"tags": {"icontains": "SPO"}}], "n": null}), &["diet"]),
    ];
    for (filter, found) in cases {
        assert_eq!(texts(job.memory().list(List::new().filter(filter.clone()))), found, "{filter}");
    }
    assert_eq!(code(job.memory().list(List::new().filter(json!({"$or": [{"n": {"$near": 1}}]})))), "invalid_input");
}

#[test]
fn work_records_can_outlast_the_longest_end_and_nothing_about_a_person_can() {
    let w = World::new();
    w.apply(json!({"memory": {"work_end": "5y"}}));
    let article = w.about_nobody("helper").memory().write("On deliveries").unwrap();
    assert_eq!(article.ends, Some(w.clock.now() + period("5y")));
    assert_eq!(w.write(ALICE, "note").ends, Some(w.clock.now() + period("90d")));
    assert_eq!(code(w.support(ALICE).memory().write(Write::from("note").ends(period("2y")))), "invalid_input");
    w.clock.advance(400 * DAY);
    assert_eq!(texts(w.support(ALICE).memory().context(Context::new())), ["On deliveries"]);
}
