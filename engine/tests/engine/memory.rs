use keepfor::*;
use serde_json::json;

use crate::support::*;

fn keyed(text: &str) -> Write {
    Write::from(text).key("k")
}

#[test]
fn people_are_kept_apart_unless_a_job_asks() {
    let w = World::new();
    let hers = w.write(ALICE, keyed("hers")).id;
    w.write(BOB, keyed("his"));
    write_and_finish(w.job("helper", "support", &[ALICE, BOB]), keyed("theirs"));
    write_and_finish(w.job("helper", "support", &[]), keyed("nobody's").kind(Kind::Person));
    write_and_finish(w.about_nobody("helper"), keyed("work"));

    let list = |people: &[&str]| texts(w.job("helper", "support", people).memory().list(List::new()));
    assert_eq!(list(&[ALICE]), ["work", "hers"]);
    assert_eq!(list(&[BOB, ALICE]), ["work", "theirs", "his", "hers"]);
    assert_eq!(list(&[]), ["work", "nobody's"]);
    assert_eq!(w.read(ALICE, "k").unwrap(), "hers");
    assert_eq!(w.read("carol", "k").unwrap(), "work");
    assert_eq!(w.read(BOB, by_id(hers)).unwrap(), "hers");
    assert_eq!(texts(w.support("carol").memory().list(List::new().anyone(true))).len(), 5);
}

#[test]
fn a_keyed_write_continues_only_the_same_people_agent_and_purpose() {
    let w = World::new();
    w.dana.memory().allow_person(AllowPersonMemory::new("helper", "quality", "reviews")).unwrap();
    let first = w.write(ALICE, keyed("one"));
    let second = w.write(" ALICE@example.com ", keyed("two"));
    assert_eq!((second.id, second.version), (first.id, 2));
    assert_ne!(write_and_finish(w.job("helper", "quality", &[ALICE]), keyed("review")).id, first.id);
    assert_ne!(w.write(ALICE, keyed("nested").namespace(["a"])).id, first.id);
    assert_eq!(w.read(ALICE, "k").unwrap(), "two");
}

#[test]
fn the_version_in_force_is_the_highest_that_is_not_proposed() {
    let w = World::new();
    let id = w.write(ALICE, keyed("accepted")).id;
    w.write(ALICE, keyed("proposal").state(State::Proposed));
    assert_eq!(w.read(ALICE, "k").unwrap(), "accepted");
    w.write(ALICE, Write::new().id(id).state(State::Retired));
    assert_eq!(w.read(ALICE, "k"), None);
    assert_eq!(code(w.support(ALICE).memory().write(keyed("late").expect_version(2_u32))), "version_conflict");
    assert_eq!(w.write(ALICE, keyed("again").expect_version(3_u32)).version, 4);
}

#[test]
fn a_record_stays_person_and_its_work_versions_keep_their_rules() {
    let w = World::new();
    let id = write_and_finish(w.about_nobody("helper"), "plain").id;
    assert_eq!(w.write(ALICE, Write::from("hers").id(id).kind(Kind::Work)).kind, Kind::Person);
    assert_eq!(write_and_finish(w.job("helper", "support", &[]), Write::from("later").id(id)).kind, Kind::Person);
    let outsider = w.about_nobody("helper");
    assert_eq!(texts(outsider.memory().history(History::new(id))), ["plain"]);
    assert_eq!(text_of(&outsider, by_id(id)), None);
    assert_eq!(code(outsider.memory().write(Write::from("x").id(id))), "purpose_mismatch");
}

#[test]
fn memory_is_withheld_while_its_grant_or_basis_is_gone() {
    let w = World::new();
    w.write(ALICE, keyed("hers"));
    w.dana.memory().revoke_person(RevokePersonMemory::new("helper", "support", "pause")).unwrap();
    assert_eq!((w.read(ALICE, "k"), w.support(ALICE).memory().can_write(CanWrite::new())), (None, Ok(false)));
    w.dana.memory().allow_person(AllowPersonMemory::new("helper", "support", "resume")).unwrap();
    assert_eq!(w.read(ALICE, "k").unwrap(), "hers");
    w.apply(json!({"legal_bases": {"consent": "Opted in"}}));
    assert_eq!((w.read(ALICE, "k"), code(w.support(ALICE).memory().write("x"))), (None, "person_memory_off"));
}

#[test]
fn scopes_and_sharing_decide_which_agents_read() {
    let w = World::new();
    let agent = |name, project| json!({"name": name, "purposes": ["support"], "project": project});
    w.apply(json!({"agents": [agent("helper", "desk"), agent("peer", "desk"), agent("far", "other")]}));
    for scope in [Scope::Agent, Scope::Project, Scope::Tenant] {
        write_and_finish(w.about_nobody("helper"), Write::from(scope.as_str()).scope(scope));
    }
    w.write(ALICE, Write::from("hers").scope(Scope::Tenant));
    let list = |agent| texts(w.job(agent, "support", &[ALICE]).memory().list(List::new()));
    assert_eq!((list("peer"), list("far")), (vec!["tenant".into(), "project".into()], vec!["tenant".into()]));
    let share = [Audience::Project("desk".into())];
    w.dana.memory().allow_person(AllowPersonMemory::new("helper", "support", "team").share(share)).unwrap();
    assert_eq!((list("peer").len(), list("far").len()), (3, 1));
    assert_eq!(code(w.support(ALICE).child(StartChild::new("peer")).unwrap().memory().write("x")), "person_memory_off");
}

#[test]
fn an_id_opens_nothing_outside_its_scope_or_audience() {
    let w = World::new();
    let agent = |name, project| json!({"name": name, "purposes": ["support"], "project": project});
    w.apply(json!({"agents": [agent("helper", "desk"), agent("peer", "desk"), agent("far", "other")]}));
    let share = [Audience::Agent("far".into())];
    w.dana.memory().allow_person(AllowPersonMemory::new("helper", "support", "team").share(share)).unwrap();
    let readers =
        |id| ["helper", "peer", "far"].map(|it| text_of(&w.job(it, "support", &[ALICE]), by_id(id)).is_some());
    let work = |scope| write_and_finish(w.about_nobody("helper"), Write::from("template").scope(scope)).id;
    assert_eq!(readers(work(Scope::Agent)), [true, false, false]);
    assert_eq!(readers(work(Scope::Project)), [true, true, false]);
    assert_eq!(readers(w.write(ALICE, "hers").id), [true, false, true]);
}

#[test]
fn reading_for_another_purpose_is_one_way_and_not_transitive() {
    let w = World::new();
    let purpose = |reads: &[&str]| json!({"basis": "contract", "reads": reads});
    w.apply(json!({"purposes": {"support": purpose(&[]), "quality": purpose(&["support"]), "marketing": purpose(&["quality"])}}));
    w.dana.memory().allow_person(AllowPersonMemory::new("helper", "quality", "reviews")).unwrap();
    w.write(ALICE, "support");
    write_and_finish(w.job("helper", "quality", &[ALICE]), "quality");
    let list = |purpose| texts(w.job("helper", purpose, &[ALICE]).memory().list(List::new()));
    assert_eq!(
        [list("support"), list("quality"), list("marketing")],
        [vec!["support"], vec!["quality", "support"], vec!["quality"]]
    );
}

#[test]
fn listing_pages_by_whole_namespace_labels_and_filters() {
    let w = World::new();
    let job = w.support(ALICE);
    for n in 0..60 {
        let namespace = if n < 5 { vec!["user", "old"] } else { vec!["username"] };
        job.memory()
            .write(Write::from(n.to_string()).namespace(namespace).data(json!({"n": n, "deep": {"odd": n % 2}})))
            .unwrap();
    }
    let list = |request: List| texts(job.memory().list(request));
    assert_eq!(list(List::new().namespace(["user"]).limit(2_u32).offset(1_u32)), ["3", "2"]);
    assert_eq!(list(List::new().limit(100_u32)).len(), 60);
    assert_eq!(list(List::new().filter(json!({"n": {"$lt": 4.5}, "deep": {"odd": 1}}))), ["3", "1"]);
    assert!(list(List::new().limit(0_u32)).is_empty());
    assert_eq!(code(job.memory().list(List::new().filter(json!({"n": {"$like": 1}})))), "invalid_input");
}

#[test]
fn recall_finds_words_in_any_script() {
    let w = World::new();
    let job = w.support(ALICE);
    let cases = [
        ("Wohnt in der Hauptstraße", "HAUPTSTRASSE"),
        ("Живёт в Москве", "москве"),
        ("東京に住んでいます", "東京"),
        ("ชอบกินข้าวผัด", "ข้าวผัด"),
        ("서울에서 일합니다", "서울"),
        ("يفضل البريد الإلكتروني", "البريد"),
        ("वह हिन्दी बोलती है", "हिन्दी"),
        ("Likes cafe\u{301} noir", "café"),
        ("Prefers e-mail, never the phone", "Phone?"),
    ];
    cases.iter().for_each(|(text, _)| _ = job.memory().write(*text).unwrap());
    for (text, query) in cases {
        assert_eq!(texts(job.memory().recall(query)), [text]);
    }
    job.memory().write("the phone, the blue phone").unwrap();
    assert_eq!(texts(job.memory().recall("blue phone"))[0], "the phone, the blue phone");
    assert!(texts(w.support(BOB).memory().recall("phone")).is_empty());
}

#[test]
fn recall_ranks_by_embedding() {
    let w = World::new();
    let job = w.support(ALICE);
    for (text, embedding) in [("east", vec![1.0, 0.0]), ("north", vec![0.0, 2.0]), ("other size", vec![1.0, 0.0, 0.0])]
    {
        job.memory().write(Write::from(text).embedding(embedding)).unwrap();
    }
    assert_eq!(texts(job.memory().recall(Recall::new().embedding([0.9, 0.1]))), ["east", "north"]);
    assert_eq!(code(job.memory().write(Write::from("x").embedding([f32::NAN]))), "invalid_input");
}

#[test]
fn the_log_says_which_version_a_job_saw_and_holds_no_text() {
    let w = World::new();
    let id = w.write(ALICE, keyed("SECRET one")).id;
    let reader = w.support(ALICE);
    text_of(&reader, "k");
    w.write(ALICE, keyed("SECRET two"));
    let seen = w.entries(AuditEntries::new().job(reader.id()).record(id));
    assert_eq!((seen.len(), seen[0].event.as_str(), seen[0].records[0].version), (1, "memory.read", 1));
    assert!(!json!(w.entries(AuditEntries::new())).to_string().contains("SECRET"));
}

#[test]
fn input_past_a_limit_is_refused_by_name() {
    let w = World::new();
    let job = w.support(ALICE);
    let nested = |levels| (0..levels).fold(json!(1), |inner, _| json!([inner]));
    let names = |count: usize| (0..count).map(|n| n.to_string());
    type OfSize<'f> = &'f dyn Fn(usize) -> Write;
    let cases: [(OfSize, usize, &str); 6] = [
        (&|n| Write::from("x".repeat(n)), 1 << 20, "1 MiB"),
        (&|n| Write::from("x").key("k".repeat(n)), 1024, "1 KiB"),
        (&|n| Write::from("x").namespace(names(n)), 16, "16"),
        (&|n| Write::from("x").labels(names(n)), 64, "64"),
        (&|n| Write::new().data(nested(n)), 64, "64"),
        (&|n| Write::from("x").embedding(vec![1.0; n]), 8192, "8192"),
    ];
    for (write, limit, name) in cases {
        job.memory().write(write(limit)).unwrap();
        let error = job.memory().write(write(limit + 1)).unwrap_err();
        assert!(error.code() == "too_large" && error.message().contains(name), "{error}");
    }
    assert_eq!(code(w.kf.job(StartJob::new("helper").subjects(names(1001)))), "too_large");
}

#[test]
fn data_that_could_not_be_read_back_is_refused() {
    let w = World::new();
    let job = w.support(ALICE);
    let written = job.memory().write(Write::new().data(json!([{"$serde_json::private::RawValue": "["}])));
    assert_eq!((job.memory().list(List::new()).unwrap().len(), code(written)), (0, "invalid_input"));
}

#[test]
fn an_item_that_an_import_refuses_leaves_nothing_about_its_subject() {
    let w = World::new();
    let acme = Subject::new(SubjectKind::Org, "acme");
    let hers = || ImportItem::new().subject(ALICE);
    let in_no_project = ImportItem::new().subject(acme.clone()).text("x").scope(Scope::Project);
    let items = [hers(), hers().text("x").ends(period("30y")), hers().text("x").embedding(Vec::new()), in_no_project];
    assert_eq!(w.dana.memory().import_records(items, Import::new("helper", "move")).unwrap().failed, 4);
    let is_known = |subject| w.dana.subjects().find(FindSubject::new(subject)).unwrap().found;
    assert_eq!([ALICE.into(), acme].map(is_known), [false; 2]);
}

#[test]
fn an_import_can_be_repeated_and_skips_erased_people() {
    let w = World::new();
    w.erase("gone");
    let item = |person: &str, text: &str| ImportItem::new().subject(person).text(text);
    let old: Time = "2020-05-01T00:00:00Z".parse().unwrap();
    let items =
        || [item(ALICE, "hers").created_at(old), item("gone", "x"), item(" ", "bad"), ImportItem::new().text("work")];
    let import = |request| w.dana.memory().import_records(items(), request).unwrap();
    assert_eq!(import(Import::new("helper", "move").dry_run(true)).imported, 2);
    let report = import(Import::new("helper", "move"));
    assert_eq!((report.imported, report.skipped_erased, report.errors[0].line), (2, 1, 3));
    assert_eq!(import(Import::new("helper", "move")).already_there, 2);

    let without_purpose = w.kf.job(StartJob::new("helper").subject(ALICE)).unwrap();
    let records = without_purpose.memory().list(List::new()).unwrap();
    assert_eq!((records[1].kind, records[1].created_at), (Kind::Person, old));
    assert_eq!(texts(w.support(ALICE).memory().list(List::new())), ["work"]);
    without_purpose.memory().renew(Renew::new(records[1].id).ends(period("100d"))).unwrap();
    w.clock.advance(90 * DAY);
    assert_eq!(texts(without_purpose.memory().list(List::new())), ["hers"]);
    assert_eq!(
        code(w.dana.memory().import_records(items(), Import::new("helper", "move").purpose("marketing"))),
        "person_memory_off"
    );
}
