use super::*;

on_both_stores!(own_memory_reaches_only_jobs_that_act_for_its_owner, renaming_changes_no_access);

fn own_memory_reaches_only_jobs_that_act_for_its_owner(t: &Team) {
    let written = t.ann.collections().write(WriteInCollection::from("Tea, no sugar").key("drink")).unwrap();
    assert_eq!((written.kind, written.ends), (Kind::Person, None));
    assert_eq!(t.sweep_after(200 * DAY).versions_deleted, 0);

    // The scorer has no grant, and the purpose is not the helper's.
    let scorer = t.kf.job(StartJob::new("scorer").purpose("credit").member("ann")).unwrap();
    for job in [t.acting_for("ann"), scorer, t.turn(t.chat("Lunch"), "Order for me")] {
        let record = job.memory().read("drink").unwrap().unwrap();
        assert_eq!(
            (record.text.as_deref(), record.author, record.job, record.ends),
            (Some("Tea, no sugar"), None, None, None)
        );
        assert_eq!(texts(job.memory().context(Context::new())), ["Tea, no sugar"]);
        assert_eq!(texts(job.memory().recall("sugar")), ["Tea, no sugar"]);
        assert_eq!(code(job.memory().forget(Forget::new(written.id))), "written_by_member");
    }
    for job in [t.acting_for("ben"), t.acting_for("dana"), t.about_nobody("helper"), t.support("ann")] {
        assert_eq!((text_of(&job, "drink"), text_of(&job, by_id(written.id))), (None, None));
        assert!(job.memory().history(History::new(written.id)).unwrap().is_empty());
        assert!(job.memory().list(List::new().anyone(true)).unwrap().is_empty());
    }
    for other in [&t.ben, &t.dana] {
        assert!(own_memories(other).is_empty());
        assert_eq!(code(other.collections().correct(CorrectRecord::new(written.id, "x"))), "record_not_found");
        assert_eq!(code(other.collections().delete(DeleteRecord::new(written.id))), "record_not_found");
    }
}

#[test]
fn a_member_lists_corrects_and_deletes_what_a_job_learned() {
    let t = Team::new();
    let chat = t.chat("Moving");
    let learned = write_and_finish(t.turn(chat, "I live in Lyon"), Write::from("Lives in Lyons").key("city"));
    t.write("ann", Write::from("Filed by a job that did not act for her"));
    assert_eq!(own_memories(&t.ann), ["Lives in Lyons"]);
    assert_eq!(t.read("ann", "city"), None);

    let corrected = t.ann.collections().correct(CorrectRecord::new(learned.id, "Lives in Lyon")).unwrap();
    assert_eq!((corrected.version, corrected.ends), (2, learned.ends));
    assert_eq!(text_of(&t.turn(chat, "Where?"), "city").as_deref(), Some("Lives in Lyon"));
    let marketing = StartTurn::new(chat, "helper", "Offers?").purpose("marketing");
    assert_eq!(text_of(&t.ann.conversations().turn(marketing).unwrap(), "city"), None);

    t.ann.collections().delete(DeleteRecord::new(learned.id)).unwrap();
    assert!(own_memories(&t.ann).is_empty());
    assert_eq!(t.count("ann", "versions"), 1);
}

#[test]
fn a_key_continues_a_members_record_and_an_end_is_kept() {
    let t = Team::new();
    let write = |text: &str| t.ann.collections().write(WriteInCollection::from(text).key("k")).unwrap();
    let (first, second) = (write("one"), write("two"));
    assert_eq!((second.id, second.version), (first.id, 2));
    t.ann.collections().write(WriteInCollection::from("brief").ends(period("1d"))).unwrap();
    assert_eq!(texts(t.ann.collections().list(ListInCollection::new().offset(1_u32).limit(1_u32))), ["two"]);

    t.clock.advance(DAY);
    assert_eq!(own_memories(&t.ann), ["two"]);
    assert_eq!(t.sweep().versions_deleted, 1);
    t.ann.collections().delete(DeleteRecord::new(first.id)).unwrap();
    assert_eq!([t.count("ann", "versions"), t.count("ann", "trees")], [0, 0]);
}

#[test]
fn a_restricted_owners_memory_is_kept_and_read_by_no_job() {
    let t = Team::new();
    t.ann.collections().write(WriteInCollection::from("Tea").key("drink")).unwrap();
    t.dana.subjects().restrict(RestrictSubject::new("ann", "asked")).unwrap();
    assert_eq!(text_of(&t.acting_for("ann"), "drink"), None);
    assert_eq!(own_memories(&t.ann), ["Tea"]);
    t.dana.subjects().lift(LiftRestriction::new("ann", "asked")).unwrap();
    assert_eq!(text_of(&t.acting_for("ann"), "drink").as_deref(), Some("Tea"));
}

#[test]
fn a_collections_rules_decide_for_members_and_their_jobs() {
    let t = Team::new();
    let id = t.collection(&["member:ben"]);
    let written =
        t.ben.collections().write(WriteInCollection::from("Refunds take a week").key("refunds").collection(id));
    let reads = |member: &str| {
        let listed = t.kf.acting_as(member).collections().list(ListInCollection::new().collection(id));
        let by_job = text_of(&t.kf.job(StartJob::new("scorer").member(member)).unwrap(), "refunds");
        assert_eq!(listed.is_ok(), by_job.is_some());
        listed.map(|records| records.len()).map_err(|error| error.code())
    };
    let closed = Err("collection_not_found");
    assert_eq!(["ann", "ben", "cat", "dana"].map(reads), [Ok(1), Ok(1), closed, closed]);
    assert_eq!(code(t.cat.collections().write(WriteInCollection::from("x").collection(id))), "collection_not_found");
    assert_eq!(code(t.ben.collections().set_readers(SetReaders::new(id, strings(&["everyone"])))), "permission_denied");
    assert_eq!(code(t.ben.collections().delete(DeleteRecord::new(written.unwrap().id))), "permission_denied");

    t.ann.collections().set_readers(SetReaders::new(id, strings(&["everyone"]))).unwrap();
    assert_eq!(reads("cat"), Ok(1));
    assert_eq!(text_of(&t.about_nobody("helper"), "refunds"), None);
    t.ann.resources().delete(DeleteResource::new(id)).unwrap();
    assert_eq!(reads("ann"), closed);
    assert!(t.dana.resources().usage().unwrap().organisation.is_empty());
}

#[test]
fn a_job_files_only_where_its_member_reads_and_people_stay_apart() {
    let t = Team::new();
    let id = t.collection(&["group:g1"]);
    let filed = |text: &str| Write::from(text).key("k").collection(id);
    for job in [t.acting_for("cat"), t.about_nobody("helper")] {
        assert_eq!(code(job.memory().write(filed("x"))), "collection_not_found");
    }
    let job = t.acting_for("ben");
    let (plain, shared) =
        (job.memory().write(Write::from("open").key("k")).unwrap(), job.memory().write(filed("closed")));
    assert_ne!(plain.id, shared.unwrap().id);
    assert_eq!(text_of(&t.acting_for("cat"), "k").as_deref(), Some("open"));
    assert_eq!(code(job.memory().write(Write::from("x").id(plain.id).collection(id))), "invalid_input");

    let about_alice = StartJob::new("helper").purpose("support").subject(ALICE).member("ben");
    write_and_finish(t.kf.job(about_alice.clone()).unwrap(), filed("Alice's"));
    assert_eq!(text_of(&t.kf.job(about_alice).unwrap(), "k").as_deref(), Some("Alice's"));
    assert_eq!(texts(t.ann.collections().list(ListInCollection::new().collection(id))), ["closed"]);
}

fn renaming_changes_no_access(t: &Team) {
    let collection = t.collection(&["group:g1"]);
    let skill = CreateResource::new(ResourceKind::Skill, "Summarise", json!({"steps": 2})).readers(["member:ben"]);
    let skill = t.ann.resources().create(skill).unwrap().id;
    let save = SaveArtifact::new(put(&t.acting_for("ann"), "bars"), "Chart").readers(["group:g1"]);
    let artifact = t.ann.artifacts().save(save).unwrap().id;
    t.ann.collections().write("Tea").unwrap();
    let access = || {
        [&t.ann, &t.ben, &t.cat, &t.dana].map(|member| {
            let resources = member.resources().list(ListResources::new()).unwrap();
            (resources.into_iter().map(|it| (it.id, it.maker, it.readers)).collect::<Vec<_>>(), own_memories(member))
        })
    };
    let before = access();
    assert_eq!(before.each_ref().map(|(resources, _)| resources.len()), [3, 3, 0, 0]);

    // Each takes a name that is another's id.
    t.dana.groups().set(SetGroup::new("g2", strings(&["cat"]), "new team")).unwrap();
    t.dana.groups().rename(RenameGroup::new("g2", "g1", "tidy")).unwrap();
    t.dana.groups().rename(RenameGroup::new("g1", "g2", "tidy")).unwrap();
    t.dana.members().rename(RenameMember::new("cat", "ann", "married")).unwrap();
    t.dana.members().rename(RenameMember::new("ann", "cat", "married")).unwrap();
    for id in [collection, skill, artifact] {
        t.ann.resources().rename(RenameResource::new(id, "everyone")).unwrap();
        assert_eq!(t.ben.resources().get(GetResource::new(id)).unwrap().name, "everyone");
    }
    assert_eq!(access(), before);
    assert_eq!(t.cat.members().list().unwrap()[0].name.as_deref(), Some("cat"));
    assert_eq!(t.cat.groups().list().unwrap()[0].name.as_deref(), Some("g2"));
}

#[test]
fn joining_a_group_waits_for_a_second_admin_and_leaving_does_not() {
    let t = Team::new();
    let id = t.collection(&["group:g1"]);
    t.apply(json!({"governance": {"four_eyes": true}}));
    let reads = |member: &Actor| member.resources().get(GetResource::new(id)).is_ok();

    let change = t.dana.groups().set(SetGroup::new("g1", strings(&["ann", "cat"]), "reshuffle")).unwrap();
    assert_eq!((change.status, reads(&t.ben), reads(&t.cat)), (ChangeStatus::Pending, false, false));
    t.omar.changes().approve(ApproveChange::new(change.id, "agreed")).unwrap();
    assert!(reads(&t.cat));
    assert_eq!(code(t.ben.groups().set(SetGroup::new("g1", strings(&["ben"]), "me too"))), "permission_denied");
    assert_eq!(t.dana.groups().remove(RemoveGroup::new("g1", "disbanded")).unwrap().status, ChangeStatus::Applied);
    assert!(!reads(&t.cat));
}

#[test]
fn a_personal_resource_is_its_owners_alone() {
    let t = Team::new();
    let prompt = || CreateResource::new(ResourceKind::Prompt, "Mine", json!("Be brief")).personal(true);
    assert_eq!(code(t.ann.resources().create(prompt().readers(["everyone"]))), "invalid_input");
    let id = t.ann.resources().create(prompt()).unwrap().id;
    assert_eq!(t.ann.resources().update(UpdateResource::new(id, json!("Be kind"))).unwrap().version, 2);
    assert_eq!(t.ann.resources().read(ReadResource::new(id)).unwrap(), "Be kind");
    assert_eq!(t.ann.resources().read(ReadResource::new(id).version(1_u32)).unwrap(), "Be brief");
    assert_eq!(code(t.dana.resources().read(ReadResource::new(id))), "resource_not_found");
    assert_eq!(code(t.dana.resources().hand_over(HandOverResource::new(id, "dana", "curious"))), "resource_not_found");
    assert_eq!(t.usage_of("ann").resources.count, 1);
    assert_eq!(code(t.ann.resources().usage()), "permission_denied");
}

#[test]
fn bad_readers_and_names_are_refused_and_leave_nothing() {
    let t = Team::new();
    let create =
        |name: &str, reader: &str| code(t.ann.collections().create(CreateCollection::new(name).readers([reader])));
    assert_eq!(create("A", "ben"), "invalid_input");
    assert_eq!(create("A", "member:nobody"), "member_not_found");
    assert_eq!(create("A", "group:Design"), "group_not_found");
    assert_eq!(create(" ", "everyone"), "invalid_input");
    assert_eq!(create(&"x".repeat(1025), "everyone"), "too_large");
    assert_eq!(
        code(t.ann.resources().create(CreateResource::new(ResourceKind::Artifact, "A", json!(1)))),
        "invalid_input"
    );
    assert_eq!(code(t.kf.acting_as("stranger").collections().write("x")), "permission_denied");
    assert!(t.ann.resources().list(ListResources::new()).unwrap().is_empty());
}
