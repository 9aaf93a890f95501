use std::sync::Barrier;

use super::*;

on_both_stores!(an_artifact_outlives_its_conversation_its_job_and_its_maker, saving_never_races_the_sweep);

fn an_artifact_outlives_its_conversation_its_job_and_its_maker(t: &Team) {
    let chat = t.chat("Charts");
    let turn = t.turn(chat, "Draw it");
    let save = SaveArtifact::new(put(&turn, "first"), "Sales").conversation(chat).readers(["member:ben"]);
    let id = t.ann.artifacts().save(save).unwrap().id;
    assert_eq!(t.ann.artifacts().save_version(SaveArtifactVersion::new(id, put(&turn, "second"))).unwrap().version, 2);
    assert_eq!(t.ann.artifacts().list(ListArtifacts::new().conversation(chat)).unwrap().len(), 1);
    turn.finish(FinishJob::new()).unwrap();

    t.ann.conversations().delete(DeleteConversation::new(chat)).unwrap();
    assert_eq!(t.sweep_after(400 * DAY).jobs_deleted, 1);
    assert_eq!(read_artifact(&t.ann, id).unwrap(), "second");

    let erasure = t.erase("ann");
    assert_eq!(erasure.status, ErasureStatus::Done);
    let listed: Vec<_> = erasure.receipt.authorship_removed.iter().map(|it| (it.id, it.kind)).collect();
    assert_eq!(listed, [(id, ResourceKind::Artifact)]);
    assert_eq!(&*t.ben.artifacts().read(ReadArtifact::new(id).version(1_u32)).unwrap(), b"first");
    assert_eq!(t.ben.artifacts().versions(ListArtifactVersions::new(id)).unwrap().len(), 2);
    let artifact = t.ben.artifacts().list(ListArtifacts::new()).unwrap().remove(0);
    assert_eq!((artifact.name.as_str(), artifact.maker, artifact.conversation), ("Sales", None, None));
    for outsider in [&t.ann, &t.cat, &t.dana] {
        assert_eq!(code(read_artifact(outsider, id)), "artifact_not_found");
    }
}

fn saving_never_races_the_sweep(t: &Team) {
    let job = t.acting_for("ann");
    let mut saved = Vec::new();
    for round in 0..8 {
        let files: Vec<_> = (0..6).map(|n| format!("{round}/{n}")).map(|bytes| (put(&job, &bytes), bytes)).collect();
        t.clock.advance(DAY);
        let save = |(file, bytes): &(Id, String)| match t.ann.artifacts().save(SaveArtifact::new(*file, "Chart")) {
            Ok(artifact) => Some((artifact.id, bytes.clone())),
            Err(error) => (error.code() != "file_not_found").then(|| panic!("{error}")),
        };
        // One save comes before the sweep, one after it, and the rest race with it.
        saved.push(save(&files[0]).unwrap());
        let (start, kf) = (Barrier::new(2), &t.kf);
        std::thread::scope(|scope| {
            scope.spawn(|| {
                start.wait();
                assert_eq!(kf.sweep(Sweep::new().only(SweepPart::Files)).unwrap().swept.files_deleted, 6);
            });
            start.wait();
            saved.extend(files[1..5].iter().filter_map(save));
        });
        assert_eq!(save(&files[5]), None);
    }
    assert_eq!(t.ann.artifacts().list(ListArtifacts::new()).unwrap().len(), saved.len());
    saved.iter().for_each(|(id, bytes)| assert_eq!(&read_artifact(&t.ann, *id).unwrap(), bytes));
}

#[test]
fn a_file_goes_after_the_grace_period_unless_it_is_held() {
    let t = Team::new();
    let job = t.support(ALICE);
    let file = job.files().put(PutFile::new("out.csv", "1,2")).unwrap();
    let report = t.sweep_after(DAY - 1);
    assert_eq!((report.swept.files_deleted, report.next_due), (0, Some(file.ends)));
    t.apply(json!({"retention": {"files": "3d"}}));
    assert_eq!(t.sweep_after(DAY).swept.files_deleted, 0);

    let hold = t.hold(|hold| hold.subject(ALICE));
    let deleted = put(&job, "x");
    job.files().delete(DeleteFile::new(deleted)).unwrap();
    assert_eq!(code(job.files().read(ReadFile::new(deleted))), "file_not_found");
    assert_eq!((t.sweep_after(5 * DAY).swept.files_deleted, t.count(ALICE, "contents")), (0, 2));
    t.release(hold);
    assert_eq!(t.kf.sweep(Sweep::new().dry_run(true)).unwrap().swept.files_deleted, 2);
    assert_eq!(&*job.files().read(ReadFile::new(file.id)).unwrap(), b"1,2");
    assert_eq!(t.sweep().swept.files_deleted, 2);
    assert_eq!([t.count(ALICE, "files"), t.count(ALICE, "contents")], [2, 0]);
}

#[test]
fn a_file_is_saved_only_by_a_member_who_may_have_it() {
    let t = Team::new();
    t.apply(json!({"labels": {"merger": {"wall": {"agents": ["helper"], "members": ["ann"]}}}}));
    let save = |member: &Actor, file| member.artifacts().save(SaveArtifact::new(file, "Chart").readers(["everyone"]));
    let anns = put(&t.acting_for("ann"), "hers");
    assert_eq!(code(save(&t.dana, anns)), "file_not_found");
    assert_eq!(code(t.acting_for("ann").files().read(ReadFile::new(anns))), "file_not_found");

    let about_alice = put(&t.support(ALICE), "her orders");
    t.dana.subjects().restrict(RestrictSubject::new(ALICE, "asked")).unwrap();
    assert_eq!(code(save(&t.ann, about_alice)), "subject_restricted");
    t.erase(ALICE);
    assert_eq!(code(save(&t.ann, about_alice)), "file_not_found");
    assert!(t.ann.artifacts().list(ListArtifacts::new()).unwrap().is_empty());

    let inside = t.about_nobody("helper");
    inside.memory().write(Write::from("The price").key("price").labels(["merger"])).unwrap();
    inside.memory().read("price").unwrap().unwrap();
    let walled = put(&inside, "the price");
    assert_eq!(code(save(&t.ben, walled)), "file_not_found");
    let id = save(&t.ann, walled).unwrap().id;
    assert_eq!(code(read_artifact(&t.ben, id)), "version_not_found");
}

#[test]
fn deleting_an_artifact_waits_for_a_hold_on_the_job_that_produced_it() {
    let t = Team::new();
    let job = t.acting_for("ann");
    let id = t.ann.artifacts().save(SaveArtifact::new(put(&job, "bars"), "Chart")).unwrap().id;
    let hold = t.hold(|hold| hold.job(job.id()));
    t.ann.artifacts().delete(DeleteResource::new(id)).unwrap();
    let stored = || t.dana.resources().usage().unwrap().organisation.len();
    assert_eq!((code(read_artifact(&t.ann, id)), stored()), ("artifact_not_found", 1));
    t.release(hold);
    assert_eq!((t.sweep().swept.deletions_finished, stored()), (1, 0));
}

#[test]
fn an_admin_hands_over_only_what_has_lost_its_maker() {
    let t = Team::new();
    let id = t.ann.artifacts().save(SaveArtifact::new(put(&t.acting_for("ann"), "bars"), "Chart")).unwrap().id;
    let hand_over = || t.dana.resources().hand_over(HandOverResource::new(id, "ben", "Ann has left"));
    assert_eq!(code(hand_over()), "maker_present");
    t.erase("ann");
    t.apply(json!({"governance": {"four_eyes": true}}));
    let change = hand_over().unwrap();
    assert_eq!((change.status, code(read_artifact(&t.ben, id))), (ChangeStatus::Pending, "artifact_not_found"));
    t.omar.changes().approve(ApproveChange::new(change.id, "agreed")).unwrap();
    assert_eq!(read_artifact(&t.ben, id).unwrap(), "bars");
}
