//! A run of calls reuses what it has looked up. Whatever comes between two of them must show in the second.

use keepfor::*;
use serde_json::json;

use crate::support::*;

/// Runs the check with the change made through the same handle, and through a connection of its own.
fn after_a_run_of_calls(check: impl Fn(&World, &Job, &World)) {
    for is_apart in [false, true] {
        let world = World::with_notes();
        let other = world.beside(|options| if is_apart { open(world.data(), options) } else { Ok(world.kf.clone()) });
        let job = world.support(ALICE);
        for _ in 0..2 {
            job.memory().write("more").unwrap();
            assert_eq!(text_of(&job, "note").unwrap(), "hers");
        }
        check(&world, &job, &other);
        assert!(world.chain_verifies());
    }
}

#[test]
fn an_erasure_or_restriction_stops_the_next_call() {
    after_a_run_of_calls(|_, job, other| {
        other.erase(ALICE);
        assert_eq!(code(job.memory().read("note")), "job_cancelled");
    });
    after_a_run_of_calls(|_, job, other| {
        other.dana.subjects().restrict(RestrictSubject::new(ALICE, "asked")).unwrap();
        assert_eq!(code(job.memory().write("more")), "job_cancelled");
    });
}

#[test]
fn a_revoked_grant_hides_the_record_from_the_next_read() {
    after_a_run_of_calls(|_, job, other| {
        other.dana.memory().revoke_person(RevokePersonMemory::new("helper", "support", "review")).unwrap();
        assert_eq!(text_of(job, "note"), None);
    });
}

#[test]
fn a_job_that_was_finished_or_tainted_elsewhere_is_seen_so() {
    after_a_run_of_calls(|_, job, other| {
        other.kf.resume(ResumeJob::new(job.id())).unwrap().finish(FinishJob::new()).unwrap();
        assert_eq!(code(job.memory().read("note")), "job_finished");
    });
    after_a_run_of_calls(|_, job, other| {
        other.kf.resume(ResumeJob::new(job.id())).unwrap().taint().unwrap();
        let written = job.memory().write("after").unwrap();
        assert_eq!(job.memory().read(by_id(written.id)).unwrap().unwrap().labels, ["tainted"]);
    });
}

#[test]
fn a_key_that_was_destroyed_opens_nothing() {
    after_a_run_of_calls(|world, _, other| {
        let job = world.support(BOB);
        let sealed = job.seal(Seal::new(b"his".to_vec())).unwrap();
        assert_eq!(text_of(&job, "note").unwrap(), "his");
        world.kf.unseal(Unseal::new(sealed.clone())).unwrap();
        other.erase(BOB);
        assert_eq!(code(world.kf.unseal(Unseal::new(sealed))), "erased");
    });
}

#[test]
fn the_chain_does_not_fork_and_tenants_stay_apart() {
    after_a_run_of_calls(|world, job, other| {
        let acme = world.kf.create_tenant(CreateTenant::new("acme", POLICY)).unwrap();
        let abroad = acme.job(StartJob::new("helper").purpose("support").subject(ALICE)).unwrap();
        let (his, before) = (other.support(BOB), world.entries(AuditEntries::new()).len());
        for _ in 0..3 {
            assert_eq!([job, &abroad, &his, job].map(|job| text_of(job, "note").is_some()), [true, false, true, true]);
        }
        let added = &world.entries(AuditEntries::new())[before..];
        assert_eq!(json!(added).to_string().matches("memory.read").count(), 9);
        assert!(acme.acting_as("dana").audit().verify(VerifyAudit::new()).unwrap().ok);
    });
}

#[test]
fn a_repeated_listing_shows_each_change_to_its_records() {
    after_a_run_of_calls(|world, job, other| {
        let newest = || {
            let [first, again] = [(); 2].map(|()| texts(job.memory().list(List::new().limit(2_u32))));
            assert_eq!(first, again);
            first
        };
        let (hers, his) = (other.support(ALICE), other.support(BOB));
        assert_eq!(newest(), ["more", "more"]);
        let rewritten = hers.memory().write(Write::from("rewritten").key("note")).unwrap();
        assert_eq!(newest(), ["rewritten", "more"]);
        assert_eq!(texts(his.memory().list(List::new().limit(2_u32))), ["his"]);
        hers.memory().write(Write::from("brief").ends(period("1d"))).unwrap();
        assert_eq!(newest(), ["brief", "rewritten"]);
        assert_eq!(texts(job.memory().list(List::new().limit(3_u32))), ["brief", "rewritten", "more"]);
        world.clock.advance(DAY);
        assert_eq!(newest(), ["rewritten", "more"]);
        hers.memory().forget(Forget::new(rewritten.id)).unwrap();
        assert_eq!(newest(), ["more", "more"]);
    });
}
