use super::*;

#[test]
fn a_restricted_persons_content_is_left_out_and_each_job_is_listed() {
    let world = World::new();
    let jobs = give_content(&world, ALICE, "HER");
    give_content(&world, BOB, "HIS");
    let record = world.write(BOB, "EARLIER").id;
    let (hers, later) = (world.support(ALICE), world.support(BOB));
    write_and_finish(hers.clone(), Write::from("BY-HER").id(record));
    write_and_finish(later.clone(), Write::from("COPIED-FORWARD").id(record));
    let before = Copy::of_tenant(&world, true);
    restrict(&world, ALICE, "asked");

    let copy = Copy::of_tenant(&world, true);
    copy.lacks(&strs(&content_marked("HER")));
    copy.lacks(&["BY-HER", "COPIED-FORWARD"]);
    copy.has(&strs(&content_marked("HIS")));
    copy.has(&["EARLIER", ALICE]);
    let mut expected: Vec<_> = jobs.into_iter().chain([hers.id(), later.id()]).map(Some).collect();
    expected.sort();
    assert_eq!(copy.left_out(LeftOutReason::SubjectRestricted), expected);
    assert_eq!(copy.json("manifest.json")["left_out"], json!(copy.export.left_out));
    for table in ["jobs", "versions", "boards", "held_copies", "contests"] {
        assert_eq!(copy.export.counts[table], before.export.counts[table]);
    }
    let plain = plain_digest(&world, BOB);
    assert_eq!(copy.rows("decisions").iter().map(|it| it["input_digest"] == plain).collect::<Vec<_>>(), [false, true]);

    world.dana.subjects().lift(LiftRestriction::new(ALICE, "resolved")).unwrap();
    assert_eq!(Copy::of_tenant(&world, true).export.left_out, []);
}

#[test]
fn what_an_erasure_has_deferred_is_left_out_but_new_data_is_not() {
    let world = World::new();
    let [.., billing] = give_content(&world, ALICE, "HER");
    write_and_finish(world.job("bookkeeper", "billing", &[ALICE]), "INVOICE");
    world.erase(ALICE);
    let copy = Copy::of_tenant(&world, true);
    copy.lacks(&["HER-", "INVOICE", ALICE]);
    assert!(copy.left_out(LeftOutReason::ErasureDeferred).contains(&Some(billing)));

    world.write(ALICE, "RETURNED");
    Copy::of_tenant(&world, true).has(&["RETURNED"]);
}

#[test]
fn without_content_it_has_no_text_and_no_identifier() {
    let world = World::new();
    give_content(&world, ALICE, "HER");
    world.dana.holds().place(PlaceHold::new("case 9").subject(ALICE)).unwrap();
    let copy = Copy::made(&world, |path| world.omar.tenant().export(ExportTenant::new(path, false)));
    copy.lacks(&["HER-", ALICE, &plain_digest(&world, ALICE)]);
    assert!(verify_receipt(&copy.json("receipt.json"), &world.kf.public_key().unwrap()));
    assert_eq!(world.entries(AuditEntries::new().event("tenant.export"))[0].actor.as_deref(), Some("omar"));
}

#[test]
fn nothing_of_another_tenant_is_in_it() {
    let world = World::new();
    let other = world.kf.create_tenant(CreateTenant::new("OTHER-TENANT", POLICY)).unwrap();
    write_and_finish(other.job(StartJob::new("helper").purpose("support").subject(ALICE)).unwrap(), "OTHER-NOTE");
    let copy = Copy::of_tenant(&world, true);
    copy.lacks(&["OTHER-", ALICE, world.data().to_str().unwrap()]);
    assert_eq!(copy.rows("tenants").len(), 1);
    assert!(!Copy::of(&world, ALICE, true).export.found);
}
