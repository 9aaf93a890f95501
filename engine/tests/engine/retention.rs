use keepfor::*;
use serde_json::json;

use crate::support::*;

#[test]
fn a_person_record_is_hidden_at_its_end_and_then_deleted() {
    let w = World::new();
    let written = w.write(ALICE, Write::from("hers").key("k"));
    assert_eq!(w.sweep().next_due, Some(w.clock.now() + period("90d")));
    assert_eq!(w.sweep_after(90 * DAY - 1).versions_deleted, 0);
    assert!(w.read(ALICE, "k").is_some());
    w.clock.advance(1);
    assert_eq!((w.read(ALICE, "k"), w.read(ALICE, by_id(written.id)), w.count(ALICE, "versions")), (None, None, 1));
    assert_eq!(code(w.support(ALICE).memory().renew(Renew::new(written.id))), "record_not_found");
    assert_eq!((w.kf.sweep(Sweep::new().dry_run(true)).unwrap().versions_deleted, w.count(ALICE, "versions")), (1, 1));
    assert_eq!((w.sweep().versions_deleted, w.count(ALICE, "records")), (1, 0));
}

#[test]
fn each_version_goes_on_its_own_date_and_all_go_with_the_record() {
    let w = World::new();
    let write = |text: &str, ends| w.write(ALICE, Write::from(text).key("k").ends(period(ends))).id;
    let id = [write("short", "10d"), write("long", "300d"), write("newest", "20d")][0];
    assert_eq!(w.sweep_after(10 * DAY).versions_deleted, 1);
    assert_eq!(texts(w.support(ALICE).memory().history(History::new(id))), ["long", "newest"]);
    w.clock.advance(10 * DAY);
    assert_ne!(write("after the end", "20d"), id);
    assert_eq!(w.sweep().versions_deleted, 2);
}

#[test]
fn an_end_is_in_the_future_and_within_the_longest() {
    let w = World::new();
    let (job, now) = (w.support(ALICE), w.clock.now());
    let write = |ends: Time| job.memory().write(Write::from("x").ends(ends));
    let longest = now + period("366d");
    assert!(write(longest).is_ok() && write(Time::from_unix_micros(now.unix_micros() + 1)).is_ok());
    assert_eq!(
        [code(write(now)), code(write(Time::from_unix_micros(longest.unix_micros() + 1)))],
        ["invalid_input"; 2]
    );
}

#[test]
fn a_work_record_past_its_end_is_unlisted_until_renewed_and_stays_until_retention() {
    let w = World::new();
    let id = write_and_finish(w.about_nobody("helper"), Write::from("plain words").key("k")).id;
    w.sweep_after(90 * DAY);
    let job = w.about_nobody("helper");
    let shown = || {
        [job.memory().list(List::new()), job.memory().context(Context::new()), job.memory().recall("plain")]
            .map(|it| it.unwrap().len())
    };
    assert_eq!((text_of(&job, "k").is_some(), shown()), (true, [0; 3]));
    job.memory().renew(Renew::new(id).ends(period("366d"))).unwrap();
    assert_eq!(shown(), [1; 3]);
    assert_eq!(w.sweep_after(275 * DAY - 1).versions_deleted, 0);
    let swept = w.sweep_after(1);
    assert_eq!((swept.versions_deleted, swept.jobs_deleted), (1, 1));
}

#[test]
fn a_key_stays_only_while_a_version_is_sealed_under_it() {
    let w = World::new();
    w.apply(json!({"retention": {"jobs": "30d"}}));
    let job = w.support(ALICE);
    let blob = job.seal(Seal::new(b"bytes".to_vec())).unwrap();
    w.clock.advance(10 * DAY);
    write_and_finish(job, Write::from("late").key("k"));
    assert_eq!(w.sweep_after(20 * DAY).jobs_deleted, 1);
    assert_eq!(
        (w.count(ALICE, "jobs"), w.count(ALICE, "trees"), code(w.kf.unseal(Unseal::new(blob)))),
        (0, 1, "erased")
    );
    w.sweep_after(10 * DAY);
    assert_eq!(w.count(ALICE, "trees"), 0);
}

#[test]
fn nothing_ages_out_until_a_period_is_chosen_and_then_it_applies_to_the_past() {
    let w = World::opened(|dir, options| {
        open(dir, options.policy(json!({"members": {"dana": ["admin"]}, "agents": [{"name": "helper"}]})))
    });
    write_and_finish(w.about_nobody("helper"), "plain");
    assert_eq!((w.sweep_after(9000 * DAY).swept, w.sweep().next_due), (Swept::default(), None));
    w.apply(json!({"retention": {"jobs": "1y"}}));
    let planned = w.kf.sweep(Sweep::new().dry_run(true)).unwrap().swept;
    assert_eq!((planned.versions_deleted, planned.jobs_deleted), (1, 1));
    assert_eq!(w.sweep().swept, planned);
}

#[test]
fn the_period_in_force_now_keeps_existing_memory_to_its_last_instant() {
    let w = World::new();
    let id = w.write(ALICE, "hers").id;
    w.dana.retention().keep_for(SetKeepFor::new("helper", period("2y"), "law")).unwrap();
    let job = w.support(ALICE);
    job.memory().forget(Forget::new(id)).unwrap();
    assert!(text_of(&job, by_id(id)).is_none() && job.memory().history(History::new(id)).unwrap().is_empty());
    w.sweep_after(732 * DAY - 1);
    assert_eq!((w.count(ALICE, "versions"), w.count(ALICE, "jobs")), (1, 2));
    w.sweep_after(1);
    assert_eq!((w.count(ALICE, "versions"), w.count(ALICE, "jobs")), (0, 0));
}

#[test]
fn what_a_restriction_spared_goes_once_an_erasure_has_untied_it() {
    let w = World::new();
    w.dana.retention().keep_for(SetKeepFor::new("helper", period("10d"), "law")).unwrap();
    let job = w.job("helper", "support", &[]);
    let id = job.memory().write("first").unwrap().id;
    w.clock.advance(5 * DAY);
    w.write(ALICE, Write::from("hers").id(id));
    w.dana.subjects().restrict(RestrictSubject::new(ALICE, "asked")).unwrap();
    assert_eq!(w.erase(ALICE).status, ErasureStatus::Deferred);
    job.memory().write(Write::from("later").id(id)).unwrap();
    job.memory().forget(Forget::new(id)).unwrap();
    assert_eq!((w.sweep_after(5 * DAY).versions_deleted, w.sweep_after(5 * DAY).versions_deleted), (1, 2));
}

#[test]
fn an_unfinished_job_is_abandoned_and_leaves_its_decision_record() {
    let w = World::new();
    let job = w.job("scorer", "credit", &[ALICE]);
    assert_eq!((w.sweep_after(30 * DAY - 1).jobs_abandoned, w.sweep_after(1).jobs_abandoned), (0, 1));
    assert_eq!(w.dana.subjects().decisions(ListDecisions::new(ALICE)).unwrap()[0].outcome, "abandoned");
    assert_eq!(code(job.step(RecordStep::new("late"))), "job_finished");
}

#[test]
fn every_hold_stops_every_route_until_the_last_is_released() {
    type Route = (&'static str, fn(&World, Id), fn(&World, Id) -> bool);
    let has_version: fn(&World, Id) -> bool = |w, _| w.count(ALICE, "versions") == 1;
    let routes: [Route; 7] = [
        ("end", |w, _| w.clock.advance(90 * DAY), has_version),
        ("retention of versions", |w, _| _ = w.apply(json!({"retention": {"jobs": "1d"}})), has_version),
        ("retention of jobs", |w, _| w.clock.advance(365 * DAY), |w, job| w.kf.resume(ResumeJob::new(job)).is_ok()),
        (
            "audit pruning",
            |w, _| _ = w.apply(json!({"retention": {"audit": "1d"}})),
            |w, job| w.entries(AuditEntries::new().job(job)).len() == 3,
        ),
        ("erasure", |w, _| assert_eq!(w.erase(ALICE).deferred[0].reason, DeferralReason::LegalHold), has_version),
        (
            "forget",
            |w, _| {
                let job = w.support(ALICE);
                job.memory().forget(Forget::new(job.memory().read("k").unwrap().unwrap().id)).unwrap();
            },
            has_version,
        ),
        (
            "purge",
            |w, _| assert_eq!(code(w.dana.tenant().purge(PurgeTenant::new("x").override_keep_for(true))), "legal_hold"),
            |_, _| true,
        ),
    ];
    let holds: [fn(PlaceHold, Id) -> PlaceHold; 6] = [
        |hold, _| hold.tenant(true),
        |hold, _| hold.subject(ALICE),
        |hold, _| hold.subject("her old address"),
        |hold, _| hold.subject(Subject::new(SubjectKind::Org, "acme")),
        |hold, _| hold.agent("helper"),
        |hold, job| hold.job(job),
    ];
    for ((name, attempt, is_kept), (kind, target)) in
        routes.into_iter().flat_map(|route| holds.into_iter().enumerate().map(move |hold| (route, hold)))
    {
        let w = World::opened(|_, options| open_in_memory(options.policy(POLICY)));
        let subjects = [Subject::person(ALICE), Subject::new(SubjectKind::Org, "acme")];
        let job = w.kf.job(StartJob::new("helper").purpose("support").subjects(subjects)).unwrap();
        let id = job.id();
        write_and_finish(job, Write::from("evidence").key("k"));
        w.dana.subjects().link(LinkSubjects::new(ALICE, "her old address", "moved")).unwrap();
        let placed = [(); 2].map(|()| w.dana.holds().place(target(PlaceHold::new("case"), id)).unwrap());
        attempt(&w, id);
        for hold in placed {
            w.sweep_after(2 * DAY);
            assert!(is_kept(&w, id), "{name} got past hold {kind}");
            w.dana.holds().release(ReleaseHold::new(hold.id, "closed")).unwrap();
        }
        w.sweep();
        assert!(name == "purge" || !is_kept(&w, id), "{name} was not done after hold {kind}");
        assert!(w.chain_verifies());
    }
}

#[test]
fn a_hold_keeps_nobody_elses_data_and_no_other_tenants() {
    let w = World::new();
    let other = w.kf.create_tenant(CreateTenant::new("other", POLICY)).unwrap();
    other.acting_as("dana").holds().place(PlaceHold::new("case").tenant(true)).unwrap();
    w.dana.holds().place(PlaceHold::new("case").subject(BOB)).unwrap();
    w.write(ALICE, "hers");
    w.write(BOB, "his");
    assert_eq!(w.erase(ALICE).status, ErasureStatus::Done);
    assert_eq!(code(w.dana.holds().place(PlaceHold::new("both").subject(BOB).tenant(true))), "invalid_input");
}

#[test]
fn a_held_copy_is_asked_for_stored_and_deleted_when_the_period_ends() {
    let w = World::new();
    w.apply(json!({"retention": {"jobs": "forever"}}));
    w.write(ALICE, "needs no copy");
    let job = w.job("bookkeeper", "billing", &[ALICE]);
    let needed =
        || w.kf.copies().needed(NeededCopies::new()).unwrap().map(|copy| copy.unwrap().job).collect::<Vec<_>>();
    assert!(needed().is_empty());
    job.finish(FinishJob::new()).unwrap();
    assert_eq!((needed(), w.kf.retention_floor().unwrap()), (vec![job.id()], Some(period("7y"))));
    w.kf.copies().store(StoreCopy::new(job.id(), b"history".to_vec())).unwrap();
    assert!(needed().is_empty());
    assert_eq!(w.sweep_after(7 * 366 * DAY - 1).copies_deleted, 0);
    assert_eq!(*w.dana.retention().read_copy(ReadCopy::new(job.id())).unwrap(), *b"history");
    assert_eq!(code(w.omar.retention().read_copy(ReadCopy::new(job.id()))), "permission_denied");
    assert_eq!(w.sweep_after(1).copies_deleted, 1);
}

#[test]
fn a_system_clock_that_has_jumped_deletes_nothing_until_it_is_confirmed() {
    let w = World::opened(|dir, _| open(dir, Options::new().policy(POLICY).clock(|| "2001-01-01".parse().unwrap())));
    w.write(ALICE, "hers");
    w.sweep();
    let today = open(w.data(), Options::new()).unwrap();
    assert_eq!(
        (today.sweep(Sweep::new()).unwrap().skipped, w.count(ALICE, "versions")),
        (Some(SweepSkipped::ClockJump), 1)
    );
    today.acting_as("dana").retention().confirm_clock(ConfirmClock::new("it was shelved")).unwrap();
    assert_eq!(today.sweep(Sweep::new()).unwrap().versions_deleted, 1);
}

#[test]
fn the_background_sweep_runs_until_close() {
    let w = World::opened(|dir, options| {
        open(dir, options.policy(POLICY).sweep_every(std::time::Duration::from_millis(10)))
    });
    w.write(ALICE, "hers");
    w.clock.advance(90 * DAY);
    let is_swept = |_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        w.count(ALICE, "versions") == 0
    };
    assert!((0..3000).any(is_swept));
    w.kf.close();
    assert_eq!(code(w.kf.sweep(Sweep::new())), "closed");
}

#[test]
fn a_system_clock_that_has_jumped_ends_no_period_for_an_erasure() {
    let w = World::opened(|dir, _| open(dir, Options::new().policy(POLICY).clock(|| "2001-01-01".parse().unwrap())));
    write_and_finish(w.job("bookkeeper", "billing", &[ALICE]), "invoice");
    let today = open(w.data(), Options::new()).unwrap();
    let dana = today.acting_as("dana");
    assert_eq!(dana.subjects().erase(EraseSubject::new(ALICE, "asked")).unwrap().status, ErasureStatus::Deferred);
    dana.retention().confirm_clock(ConfirmClock::new("it was shelved")).unwrap();
    assert_eq!(today.sweep(Sweep::new()).unwrap().erasures_finished, 1);
}

#[test]
fn a_system_clock_that_has_not_jumped_ends_a_period_before_the_next_sweep() {
    let lately = Time::from_unix_micros(Time::from(std::time::SystemTime::now()).unix_micros() - 3 * DAY);
    let w = World::opened(|dir, _| open(dir, Options::new().policy(POLICY).clock(move || lately)));
    w.dana.retention().keep_for(SetKeepFor::new("helper", period("1d"), "law")).unwrap();
    w.write(ALICE, "hers");
    w.sweep();
    let dana = open(w.data(), Options::new()).unwrap().acting_as("dana");
    assert_eq!(dana.subjects().erase(EraseSubject::new(ALICE, "asked")).unwrap().status, ErasureStatus::Done);
}

#[test]
fn an_identifier_goes_with_the_last_thing_about_it() {
    for (jobs, audit) in [("10d", "20d"), ("20d", "10d")] {
        let w = World::new();
        w.apply(json!({"retention": {"jobs": jobs, "audit": audit}}));
        [ALICE, BOB].iter().for_each(|person| _ = w.write(person, "x"));
        w.dana.subjects().link(LinkSubjects::new(BOB, "his old address", "moved")).unwrap();
        let is_known = |person| w.dana.subjects().find(FindSubject::new(person)).unwrap().found;
        w.sweep_after(10 * DAY);
        assert!(is_known(ALICE));
        w.sweep_after(10 * DAY);
        assert!(!is_known(ALICE) && is_known(BOB) && w.chain_verifies());
    }
}

#[test]
fn one_sweep_deletes_abandoned_trees_that_are_past_retention_wherever_its_batches_end() {
    for budget in 12..40 {
        let w = World::opened(|dir, options| open(dir, options.policy(POLICY).row_budget(budget)));
        w.apply(serde_json::json!({"retention": {"jobs": "10d"}}));
        w.sweep();
        for _ in 0..5 {
            w.about_nobody("helper").child(StartChild::new("helper")).unwrap();
        }
        assert_eq!(w.sweep_after(100 * DAY).swept.jobs_deleted, 5, "{budget}");
    }
}
