//! Groups, and trees that someone joined, as the first release stored them.

use super::*;

#[test]
fn a_groups_record_stays_the_groups() {
    let w = of_format_1("groups");
    let both = w.chat(&["ann", "bob"]);
    assert_eq!(["ann", "bob"].map(|person| given(&w.support(person))), [["a fact about nobody"]; 2]);
    assert_eq!(given(&both), ["a fact about nobody", "said by both"]);
    assert_eq!(both.memory().write(Write::from("a new plan").key("plan")).unwrap().version, 2);
    assert_eq!(given(&w.support("cy")), ["a fact about nobody", "before Di came"]);
}

#[test]
fn a_person_is_shown_only_what_is_known_to_be_from_their_own_jobs() {
    let w = of_format_1("groups");
    Copy::own(&w, "ann").has(&["noted for both"]);
    Copy::own(&w, "ed").has(&["noted for Ed"]);
    for person in ["cy", "di"] {
        Copy::own(&w, person).lacks(&["noted after Di came"]);
    }
    assert_eq!(texts(w.kf.person("cy").memories()), ["before Di came"]);
    assert_eq!(texts(w.kf.person("di").memories()), NOTHING);
}

#[test]
fn a_restriction_stops_only_the_trees_that_were_running() {
    let w = of_format_1("groups");
    let stopped = |person| w.dana.subjects().restrict(RestrictSubject::new(person, "asked")).unwrap().cancelled;
    assert_eq!(["flo", "ed"].map(stopped), [1, 0]);
}

#[test]
fn an_item_that_it_imported_matches_only_unchanged_and_stays_forgotten() {
    let w = of_format_1("imports");
    let bring = |id: &str, text: &str| {
        let item = ImportItem::new().id(id).subject("ann").text(text);
        w.dana.memory().import_records([item], Import::new("helper", "again").purpose("support")).unwrap().imported
    };
    assert_eq!([bring("1", "likes tea"), bring("2", "lives in Oslo")], [0, 1]);
    assert_eq!(given(&w.support("ann")), ["likes tea", "lives in Bern", "lives in Oslo"]);
    let job = w.support("ann");
    job.memory().list(List::new()).unwrap().iter().for_each(|it| job.memory().forget(Forget::new(it.id)).unwrap());
    assert_eq!([bring("1", "likes tea"), bring("2", "lives in Bern")], [0, 0]);
    assert_eq!(given(&w.support("ann")), [""; 0]);
}
