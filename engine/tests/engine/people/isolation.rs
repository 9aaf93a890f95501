//! What a job is given, what an id opens, threads, and the list of people.

use super::*;

on_both_stores!(a_group_is_given_only_what_all_of_it_was_present_for, a_thread_refuses_when_its_people_differ);

fn a_group_is_given_only_what_all_of_it_was_present_for(w: &World) {
    w.write(ALICE, note("private"));
    write_and_finish(w.chat(&[]), "opening hours");
    let group = w.chat(&[ALICE, BOB]);
    assert_eq!(given(&group), ["opening hours"]);
    write_and_finish(group, note("shared"));

    assert_eq!(given(&w.support(ALICE)), ["opening hours", "private", "shared"]);
    assert_eq!(given(&w.support(BOB)), ["opening hours", "shared"]);
    for people in [&[ALICE, BOB, CY][..], &[CY], &[]] {
        assert_eq!(given(&w.chat(people)), ["opening hours"]);
    }
    // Her own record wins, though the group's is newer.
    assert_eq!([ALICE, BOB].map(|person| w.read(person, "note").unwrap()), ["private", "shared"]);
    w.erase(BOB);
    assert_eq!(given(&w.support(ALICE)), ["opening hours", "private"]);
}

#[test]
fn a_groups_record_from_loose_days_needs_all_of_them() {
    let w = World::new();
    write_and_finish(w.chat(&[ALICE, BOB]), "may hold her private facts");
    w.apply(json!({"isolation": "strict"}));
    assert_eq!(given(&w.support(BOB)), NOTHING);
    assert_eq!(given(&w.chat(&[BOB, ALICE])), ["may hold her private facts"]);
}

#[test]
fn a_child_has_its_roots_people_or_else_its_ancestors() {
    let w = strict();
    [(ALICE, "hers"), (BOB, "his")].into_iter().for_each(|(person, text)| _ = w.write(person, text));
    let batch = w.chat(&[]);
    let (hers, his) = (child(&batch, ALICE), child(&batch, BOB));
    assert_eq!([given(&hers), given(&his)], [["hers"], ["his"]]);
    assert!(given(&batch).is_empty() && given(&child(&hers, BOB)).is_empty());

    let chat = w.support(ALICE);
    assert_eq!(code(chat.memory().list(List::new().of(BOB))), "invalid_input");
    assert_eq!(given(&child(&chat, BOB)), ["hers"]);
    chat.memory().write("later").unwrap();
    assert_eq!(texts(chat.memory().list(List::new().of(BOB))), ["his"]);
    assert_eq!(given(&w.support(ALICE)), ["hers", "later"]);
    assert_eq!(given(&w.support(BOB)), ["his"]);
    // Naming him made the whole tree his to erase.
    w.erase(BOB);
    assert_eq!(given(&w.support(ALICE)), ["hers"]);
}

#[test]
fn an_id_is_no_pass() {
    let w = strict();
    let (hers, work) = (w.write(ALICE, "hers").id, write_and_finish(w.chat(&[]), "work").id);
    let shared = write_and_finish(w.chat(&[ALICE, BOB]), "shared").id;
    let his = w.support(BOB);
    let changes = |id| {
        let memory = his.memory();
        [
            code(memory.write(Write::from("x").id(id))),
            code(memory.renew(Renew::new(id))),
            code(memory.forget(Forget::new(id))),
        ]
    };
    assert!(text_of(&his, by_id(hers)).is_none() && his.memory().history(History::new(hers)).unwrap().is_empty());
    assert_eq!(
        [hers, work, shared].map(changes),
        [["record_not_found"; 3], ["not_own_record"; 3], ["not_own_record"; 3]]
    );

    assert_eq!(text_of(&w.job("helper", "marketing", &[BOB]), by_id(hers).anyone(true)), None);
    assert_eq!(text_of(&his, by_id(hers).anyone(true)).unwrap(), "hers");
    his.memory().forget(Forget::new(hers).anyone(true)).unwrap();
    assert_eq!(given(&w.support(ALICE)), ["shared", "work"]);
}

fn a_thread_refuses_when_its_people_differ(w: &World) {
    let namespace = [".state", "thread 1"];
    let save = |job: &Job, text: &str| job.memory().write(Write::from(text).key(text).namespace(namespace)).unwrap();
    let load = |job: &Job, how| job.memory().list(List::new().namespace(namespace).thread(how));
    let first = w.support(ALICE);
    child(&first, CY);
    save(&first, "refund begun");
    assert_eq!(texts(load(&w.support(ALICE), ThreadUse::Continue)), ["refund begun"]);
    assert_eq!(texts(load(&w.support(BOB), ThreadUse::Continue)), NOTHING);

    let both = w.chat(&[ALICE, BOB]);
    assert_eq!(code(load(&both, ThreadUse::Continue)), "thread_people_changed");
    assert_eq!(texts(load(&both, ThreadUse::CarryOver)), ["refund begun"]);
    save(&both, "refund paid");
    assert_eq!(texts(load(&w.chat(&[ALICE, BOB]), ThreadUse::Continue)), ["refund paid"]);
    assert_eq!(code(load(&w.support(ALICE), ThreadUse::Continue)), "thread_people_changed");
}

#[test]
fn only_a_job_about_nobody_is_told_who_there_is() {
    let w = strict();
    [ALICE, BOB, "restricted", "objector"].into_iter().for_each(|person| _ = w.write(person, "x"));
    write_and_finish(w.chat(&[ALICE, BOB]), note("shared"));
    write_and_finish(w.job("bookkeeper", "billing", &["for another purpose"]), "x");
    w.restrict("restricted");
    w.dana.subjects().object(ObjectToPurpose::new("objector", "support", "asked")).unwrap();
    let people = |job: Job| {
        let mut people: Vec<String> = job.memory().people(ListPeople::new()).unwrap().map(Result::unwrap).collect();
        people.sort();
        people
    };
    assert_eq!(people(w.chat(&[])), [ALICE, BOB]);
    assert_eq!(people(w.support(BOB)), [BOB]);
    assert_eq!(w.events("memory.people"), 2);

    let subjects = |read: Read| w.support(BOB).memory().read(read).unwrap().unwrap().subjects;
    assert_eq!(subjects(Read::from("note")), [BOB]);
    assert_eq!(subjects(Read::from("note").anyone(true)), [ALICE, BOB]);
}

#[test]
fn going_strict_tightens_and_the_doctor_asks_for_a_choice() {
    let policy = json!({"members": {"dana": ["admin"], "omar": ["admin"]}, "governance": {"four_eyes": true}});
    let w = World::opened(|dir, options| open(dir, options.policy(policy)));
    assert_eq!(w.check("isolation").status, CheckStatus::Warn);
    assert_eq!(w.apply(json!({"isolation": "strict"}))[0].status, ChangeStatus::Applied);
    assert_ne!(w.check("isolation").status, CheckStatus::Warn);
    assert_eq!(w.apply(json!({"isolation": "loose"}))[0].status, ChangeStatus::Pending);
}

#[test]
fn a_loose_tree_that_someone_has_joined_is_not_given_what_is_about_nobody() {
    let w = World::new();
    let in_drafts = |text| Write::from(text).namespace(["drafts"]);
    write_and_finish(w.chat(&[]), in_drafts("about nobody").kind(Kind::Person));
    write_and_finish(w.chat(&[]), in_drafts("a fact"));
    let root = w.chat(&[]);
    child(&root, ALICE).memory().write(in_drafts("hers")).unwrap();
    assert_eq!(given(&root), ["a fact", "hers"]);
    assert_eq!(w.support(BOB).memory().clear(Clear::new().namespace(["drafts"])).unwrap(), 1);
    assert_eq!(anyones(&w.chat(&[])), ["about nobody", "hers"]);
}

#[test]
fn a_list_of_too_many_subjects_is_refused() {
    let admit = Admit::new("helper").subjects((0..1001).map(|number| format!("person-{number}")));
    assert_eq!(code(strict().kf.admit(admit)), "too_large");
}

#[test]
fn clearing_takes_the_records_of_the_jobs_own_people_and_no_larger_groups() {
    let in_drafts = |text| Write::from(text).namespace(["drafts"]);
    let clear = |job: &Job| job.memory().clear(Clear::new().namespace(["drafts"])).unwrap();
    let w = strict();
    write_and_finish(w.chat(&[ALICE, BOB]), in_drafts("theirs"));
    w.write(ALICE, in_drafts("hers"));
    assert_eq!((clear(&w.support(ALICE)), given(&w.support(ALICE))), (1, vec!["theirs".to_owned()]));

    let w = World::new();
    w.write(ALICE, in_drafts("hers"));
    let root = w.chat(&[]);
    child(&root, ALICE);
    assert_eq!(clear(&root), 1);
}

#[test]
fn a_record_names_the_person_who_was_asked_for_and_a_work_version_names_nobody() {
    let w = strict();
    let id = write_and_finish(w.chat(&[]), "a template").id;
    w.write(BOB, Write::from("his").id(id).anyone(true));
    let root = w.support(ALICE);
    child(&root, BOB);
    assert_eq!(root.memory().list(List::new().of(BOB)).unwrap()[0].subjects, [BOB]);
    let history = w.support(BOB).memory().history(History::new(id)).unwrap();
    assert_eq!(Vec::from_iter(history.iter().map(|version| version.subjects.len())), [0, 1]);
}

#[test]
fn what_another_agent_added_to_a_record_is_read_while_that_agent_has_a_grant() {
    let w = strict();
    let agent = |name| json!({"name": name, "purposes": ["support"]});
    let grant = |agent| json!({"agent": agent, "purpose": "support", "share": ["tenant"], "reason": "to help"});
    let grants = [grant("helper"), grant("clerk")];
    w.apply(json!({"agents": [agent("helper"), agent("clerk")], "person_memory": grants}));
    let id = w.write(ALICE, "by the helper").id;
    write_and_finish(w.job("clerk", "support", &[ALICE]), Write::from("by the clerk").id(id));
    assert_eq!(given(&w.support(ALICE)), ["by the clerk"]);
    w.apply(json!({"person_memory": [grant("helper")]}));
    assert_eq!(given(&w.support(ALICE)), NOTHING);
}

#[test]
fn what_a_label_withholds_moves_no_score_in_an_index() {
    let w = strict_with(|options| options.index_from(1));
    w.apply(json!({"labels": {"secret": {"withhold_from": ["helper"]}}}));
    for text in ["green tea", "a red bike"] {
        w.write(ALICE, text);
    }
    let score = || w.support(ALICE).memory().recall("green tea or a bike").unwrap()[0].score;
    let before = score();
    for _ in 0..3 {
        w.write(ALICE, Write::from("more tea").labels(["secret"]));
    }
    assert_eq!(score(), before);
}
