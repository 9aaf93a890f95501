use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use super::*;

#[test]
fn a_bundle_has_all_content_under_every_linked_identifier_and_nobody_elses() {
    let world = World::new();
    give_content(&world, ALICE, "NEW");
    give_content(&world, "user-17", "OLD");
    give_content(&world, BOB, "BOB");
    world.dana.subjects().link(LinkSubjects::new(ALICE, "user-17", "same person")).unwrap();
    restrict(&world, ALICE, "HER-REASON");

    let found = world.dana.subjects().find(FindSubject::new(ALICE)).unwrap();
    let copy = Copy::of(&world, "ALICE@example.com", true);
    copy.has(&strs(&[content_marked("NEW"), content_marked("OLD")].concat()));
    copy.has(&[ALICE, "user-17", "HER-REASON", &plain_digest(&world, ALICE)]);
    copy.lacks(&["BOB-", BOB, "dana", "omar"]);
    assert_eq!(copy.export.left_out, []);
    for (table, rows) in found.counts {
        assert_eq!(copy.export.counts[&table], rows + u64::from(table == "audit"), "{table}");
    }
}

#[test]
fn without_content_there_is_none_and_digests_are_keyed_for_the_copy() {
    let world = World::new();
    give_content(&world, ALICE, "HER");
    let (first, second) = (Copy::of(&world, ALICE, false), Copy::of(&world, ALICE, false));
    first.lacks(&strs(&content_marked("HER")));
    first.lacks(&[&plain_digest(&world, ALICE), "embeddings\":"]);
    assert_eq!(first.left_out(LeftOutReason::NoContent), [None]);
    assert_eq!(first.rows("versions")[0]["left_out"], "no_content");

    let digest = first.rows("decisions")[0]["input_digest"].clone();
    let audited = first.rows("audit").into_iter().find(|entry| entry["event"] == "job.step").unwrap();
    assert_eq!(first.rows("steps")[0]["step"]["input_digest"], digest);
    assert_eq!(audited["detail"]["input_digest"], digest);
    second.lacks(&[digest.as_str().unwrap()]);
}

#[test]
fn a_refused_export_leaves_no_file_and_no_entry() {
    let world = World::new();
    world.write(ALICE, "note");
    let folder = tempfile::tempdir().unwrap();
    let (path, taken) = (folder.path().join("a.zip"), world.data().join("master.key"));
    let export = |member: &str, request| world.kf.acting_as(member).subjects().export(request);
    assert_eq!(code(export("omar", ExportSubject::new(ALICE, &path, true))), "permission_denied");
    assert_eq!(code(export("priya", ExportSubject::new(ALICE, &path, false))), "permission_denied");
    assert_eq!(code(export("dana", ExportSubject::new(ALICE, &path, true).reference(ALICE))), "invalid_input");
    assert_eq!(code(export("dana", ExportSubject::new(" ", &path, true))), "invalid_input");
    assert_eq!(code(export("dana", ExportSubject::new(ALICE, "", true))), "invalid_input");
    assert_eq!(code(world.omar.tenant().export(ExportTenant::new(&path, true))), "permission_denied");
    assert_eq!(
        code(world.kf.export_own(ExportOwn::new(Subject::new(SubjectKind::Agent, "helper"), &path))),
        "invalid_input"
    );

    let key = std::fs::read(&taken).unwrap();
    assert_eq!(code(export("dana", ExportSubject::new(ALICE, &taken, true))), "invalid_input");
    assert_eq!(std::fs::read(&taken).unwrap(), key);
    let error = export("dana", ExportSubject::new(ALICE, folder.path().join(ALICE).join("a.zip"), true)).unwrap_err();
    assert!(error.code() == "file_not_found" && !error.message().contains(ALICE));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    assert!(world.entries(AuditEntries::new().event("subject.export")).is_empty());
}

#[test]
fn the_receipt_covers_every_file_and_names_nobody() {
    let world = World::new();
    give_content(&world, ALICE, "HER");
    let copy = Copy::made(&world, |path| {
        let export = world.dana.subjects().export(ExportSubject::new(ALICE, &path, true).reference("case 7"));
        #[cfg(unix)]
        assert_eq!(mode_of(&path), 0o600);
        export
    });
    let (mut receipt, public_key) = (copy.json("receipt.json"), world.kf.public_key().unwrap());
    assert_eq!(receipt, json!(copy.export.receipt));
    assert!(verify_receipt(&receipt, &public_key) && !receipt.to_string().contains("alice"));
    assert_eq!(copy.export.receipt.files.len(), copy.files.len() - 1);
    for file in &copy.export.receipt.files {
        let digest = ring::digest::digest(&ring::digest::SHA256, copy.files[&file.name].as_bytes());
        assert_eq!((hex::encode(digest), copy.files[&file.name].len() as u64), (file.sha256.clone(), file.bytes));
    }
    receipt["files"][0]["sha256"] = "0".repeat(64).into();
    assert!(!verify_receipt(&receipt, &public_key));

    let entry = world.entries(AuditEntries::new().event("subject.export").subject(ALICE)).pop().unwrap();
    assert_eq!((entry.actor.as_deref(), &entry.detail["export"]), (Some("dana"), &json!(copy.export.id)));
}

#[test]
fn shared_jobs_are_marked_and_the_others_stay_unnamed() {
    let world = World::new();
    let shared = world.job("helper", "support", &[ALICE, BOB]);
    let record = write_and_finish(shared, "TOGETHER").id;
    world.write(BOB, Write::from("LATER").id(record));
    world.dana.holds().place(PlaceHold::new("HOLD-REASON").subject(BOB)).unwrap();
    restrict(&world, BOB, "BOB-REASON");

    let copy = Copy::of(&world, ALICE, true);
    let everything = Copy::of_tenant(&world, true);
    let bob = everything.rows("subjects").into_iter().find(|row| row["identifier"] == BOB).unwrap();
    copy.has(&["TOGETHER", "LATER"]);
    copy.lacks(&[BOB, "HOLD-REASON", "BOB-REASON", bob["id"].as_str().unwrap(), bob["hash"].as_str().unwrap()]);
    assert_eq!(copy.rows("jobs").iter().map(|job| &job["also_about_others"]).collect::<Vec<_>>(), [true]);
    assert_eq!(copy.rows("versions").iter().map(|it| &it["written_in_other_job"]).collect::<Vec<_>>(), [false, true]);
    assert_eq!(copy.rows("holds").len(), 1);
}

#[test]
fn a_members_bundle_does_not_name_the_people_they_dealt_with() {
    let world = World::new();
    world.apply(json!({"governance": {"four_eyes": true}}));
    restrict(&world, BOB, "BOB-REASON");
    world.dana.subjects().lift(LiftRestriction::new(BOB, "BOB-LIFT")).unwrap();
    let job = world.kf.job(StartJob::new("helper").purpose("support").subject(BOB).member("dana")).err();
    assert_eq!(job.unwrap().code(), "subject_restricted");
    write_and_finish(
        world.kf.job(StartJob::new("helper").purpose("support").subject(ALICE).member("dana")).unwrap(),
        "HERS",
    );

    let copy = Copy::own(&world, "dana");
    copy.has(&["subject.restrict", "subject_restriction", "\"acted_for_subject\":true"]);
    copy.lacks(&[BOB, "BOB-", ALICE, "HERS", "omar"]);
}

#[test]
fn what_is_deferred_or_forgotten_stays_in_the_bundle_until_it_goes() {
    let world = World::new();
    world.apply(json!({"retention": {"jobs": "forever"}}));
    world.write(ALICE, "SUPPORT");
    let billing = world.job("bookkeeper", "billing", &[ALICE]);
    billing.memory().forget(Forget::new(billing.memory().write("FORGOTTEN").unwrap().id)).unwrap();
    write_and_finish(billing, "INVOICE");
    world.erase(ALICE);

    let copy = Copy::of(&world, ALICE, true);
    copy.has(&["INVOICE", "FORGOTTEN", "must be kept until"]);
    copy.lacks(&["SUPPORT"]);
    for row in [&copy.rows("versions")[1], &copy.rows("trees")[0]] {
        assert_eq!(row["goes_at"], json!(world.clock.now() + period("7y")));
    }
    world.sweep_after(7 * 366 * DAY);
    let copy = Copy::of(&world, ALICE, true);
    copy.lacks(&["INVOICE", "FORGOTTEN", ALICE]);
    assert!(!copy.export.found && copy.rows("erasures")[0]["status"] == "done");
}

#[test]
fn walls_bind_an_admins_copy_but_not_the_persons_own() {
    let world = World::new();
    let wall = json!({"wall": {"agents": ["helper"], "members": ["omar"]}});
    world.apply(json!({"labels": {"HER-LABEL": wall}}));
    let [walled, ..] = give_content(&world, ALICE, "HER");
    let labelled = world.support(ALICE);
    labelled.memory().write("OPEN").unwrap();
    write_and_finish(labelled.clone(), Write::from("OWN-LABEL").labels(["HER-LABEL"]));

    let copy = Copy::of(&world, ALICE, true);
    copy.has(&["OPEN", "HER-CONTEST"]);
    copy.lacks(&["HER-TEXT", "HER-KEY", "HER-LABEL", "HER-BOARD", "HER-HOST-ROW", "OWN-LABEL"]);
    let listed = copy.left_out(LeftOutReason::Wall);
    assert!(listed.len() == 2 && listed.contains(&Some(walled)) && listed.contains(&Some(labelled.id())));
    Copy::of_tenant(&world, true).lacks(&["HER-TEXT", "HER-BOARD", "OWN-LABEL"]);
    let own = Copy::own(&world, ALICE);
    own.has(&strs(&content_marked("HER")));
    assert_eq!(own.export.left_out, []);
}

#[test]
fn an_unknown_person_gets_a_page_that_says_so_and_is_not_stored() {
    let world = World::new();
    world.dana.holds().place(PlaceHold::new("audit").tenant(true)).unwrap();
    for copy in [Copy::of(&world, ALICE, true), Copy::own(&world, ALICE)] {
        assert!(!copy.export.found && copy.export.counts.is_empty());
        copy.has(&["Nothing is held about you"]);
        assert_eq!(copy.names, ["index.html", "manifest.json", "receipt.json"]);
    }
    assert!(!world.dana.subjects().find(FindSubject::new(ALICE)).unwrap().found);
    assert_eq!(world.entries(AuditEntries::new().event("subject.export")).len(), 2);
    Copy::of_tenant(&world, true).lacks(&[ALICE]);
}

#[test]
fn orgs_workspaces_and_agents_have_bundles_that_respect_a_persons_restriction() {
    let world = World::new();
    let (org, workspace) = (Subject::new(SubjectKind::Org, "acme"), Subject::new(SubjectKind::Workspace, "north"));
    let write = |person: &str, text: &str| {
        let start =
            StartJob::new("helper").purpose("support").subject(person).subjects([org.clone(), workspace.clone()]);
        write_and_finish(world.kf.job(start).unwrap(), text);
    };
    write(ALICE, "HERS");
    write(BOB, "RESTRICTED");
    write_and_finish(world.about_nobody("bookkeeper"), "UNRELATED");
    restrict(&world, BOB, "BOB-REASON");
    for subject in [org.clone(), workspace.clone(), Subject::new(SubjectKind::Agent, "helper")] {
        let copy = Copy::of(&world, subject, true);
        copy.has(&["HERS", "memory.write"]);
        copy.lacks(&["RESTRICTED", "UNRELATED", "bookkeeper", "BOB-REASON", ALICE, BOB]);
        assert_eq!(copy.left_out(LeftOutReason::SubjectRestricted).len(), 1);
    }
    Copy::of(&world, Subject::new(SubjectKind::CloudUser, BOB), true).has(&["RESTRICTED"]);
}

#[test]
fn an_agents_copy_has_what_its_period_keeps_of_an_erased_person_and_no_more() {
    let world = described_world();
    let bookkeeper = Subject::new(SubjectKind::Agent, "bookkeeper");
    give_content(&world, ALICE, "HER");
    write_and_finish(world.job("bookkeeper", "billing", &[ALICE]), "HER-INVOICE");
    write_and_finish(world.job("bookkeeper", "billing", &[BOB]), "HIS-INVOICE");
    world.dana.holds().place(PlaceHold::new("dispute").agent("helper")).unwrap();
    assert_eq!(world.erase(ALICE).status, ErasureStatus::Deferred);

    let copy = Copy::of(&world, bookkeeper.clone(), true);
    copy.has(&["HER-INVOICE", "HER-HISTORY", "HIS-INVOICE"]);
    copy.lacks(&["HER-TEXT", "HER-CONTEST", ALICE]);
    assert!(
        copy.left_out(LeftOutReason::ErasureDeferred).is_empty() && copy.files["memory.csv"].contains("HER-INVOICE")
    );
    // Only a hold keeps the helper's, and the tenant's export is no way round an erasure.
    Copy::of(&world, Subject::new(SubjectKind::Agent, "helper"), true).lacks(&["HER-"]);
    Copy::of_tenant(&world, true).lacks(&["HER-"]);
    let request = ExportSubject::new(bookkeeper.clone(), world.temp.path().join("tax.zip"), true);
    assert_eq!(code(world.omar.subjects().export(request)), "permission_denied");

    // The period counts from the end of 2030, and then closes the invoice even before a sweep.
    world.clock.advance((7 * 366 + 300) * DAY);
    Copy::of(&world, bookkeeper.clone(), true).has(&["HER-INVOICE"]);
    world.clock.advance(70 * DAY);
    Copy::of(&world, bookkeeper, true).lacks(&["HER-"]);
}

/// Gives a person many records, the first of which has many versions, and says how many versions that is.
fn write_many(world: &World) -> usize {
    let items =
        (0..1100).map(|n| ImportItem::new().subject(ALICE).text(format!("note {n}")).key(format!("{}", n.max(69))));
    world.dana.memory().import_records(items, Import::new("helper", "move").purpose("support")).unwrap();
    (0..40).for_each(|n| _ = world.write(ALICE, format!("job {n}")));
    1140
}

#[test]
fn every_row_comes_once_across_pages_and_progress_counts_them() {
    let world = World::new();
    let (versions, done) = (write_many(&world), Arc::new(AtomicU64::new(0)));
    let counter = done.clone();
    let watched = world.kf.with_progress(move |rows| _ = counter.fetch_add(rows, Ordering::Relaxed));
    let bundle = Copy::made(&world, |path| watched.export_own(ExportOwn::new(ALICE, path)));
    assert_eq!(done.load(Ordering::Relaxed), bundle.export.counts.values().sum::<u64>());
    let page = bundle.page();
    assert!((0..1100).all(|n| page.contains(&format!(" note {n} "))) && page.contains("Show the other 1,051"));
    assert_eq!(sheet(&bundle.files["memory.csv"]).len(), versions + 1);
    for copy in [bundle, Copy::of_tenant(&world, true)] {
        let mut seqs: Vec<_> = copy.rows("versions").iter().map(|row| row["seq"].as_i64()).collect();
        assert_eq!(seqs.len(), versions);
        seqs.sort();
        seqs.dedup();
        let writes = copy.rows("audit").iter().filter(|entry| entry["event"] == "memory.write").count();
        assert_eq!(
            (seqs.len(), writes, copy.rows("jobs").len()),
            (versions, versions, world.count(ALICE, "jobs") as usize)
        );
    }
}

#[test]
fn an_erasure_between_pages_is_not_held_up_and_its_rows_are_absent() {
    let world = World::new();
    let versions = write_many(&world);
    let (dana, rows_so_far) = (world.dana.clone(), AtomicU64::new(0));
    // The first of the versions come after about 2,200 rows of other tables.
    let watched = world.kf.with_progress(move |rows| {
        let before = rows_so_far.fetch_add(rows, Ordering::Relaxed);
        if before < 2500 && before + rows >= 2500 {
            assert!(dana.subjects().erase(EraseSubject::new(ALICE, "asked")).unwrap().scrubbed);
        }
    });
    let copy = Copy::made(&world, |path| watched.export_own(ExportOwn::new(ALICE, path)));
    assert!((1..versions).contains(&copy.rows("versions").len()));
    assert!(copy.rows("audit").is_empty());
}

#[test]
fn an_export_that_fails_halfway_leaves_no_file() {
    let world = World::new();
    world.write(ALICE, "note");
    let (folder, omar) = (tempfile::tempdir().unwrap(), world.omar.clone());
    let demoted = json!({"members": {"dana": ["admin"], "omar": ["admin"]}});
    let watched =
        world.kf.with_progress(move |_| _ = omar.policy().apply(ApplyPolicy::new(demoted.clone(), "left")).unwrap());
    let export =
        watched.acting_as("dana").subjects().export(ExportSubject::new(ALICE, folder.path().join("a.zip"), true));
    assert_eq!(code(export), "permission_denied");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
