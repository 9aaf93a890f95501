//! What format 2 added to a sample: the new kinds of ledger line, and the evidence.

#![cfg_attr(not(feature = "postgres"), allow(dead_code))]

use super::*;

const FORGETS: &str = "heidi@example.com";
const CORRECTS: &str = "ivan@example.com";
const WITHDRAWS: &str = "judy@example.com";
const ERASED_FOR_SUPPORT: &str = "karl@example.com";
const ADOPTS: [&str; 2] = ["lena@example.com", "cookie-17"];
const PARTED: [&str; 2] = ["mona@example.com", "nils@example.com"];

pub(super) fn prepare(world: &World) {
    world.dana.subjects().link(LinkSubjects::new(PARTED[0], PARTED[1], "the same address")).unwrap();
    for person in [FORGETS, CORRECTS, WITHDRAWS, ERASED_FOR_SUPPORT, ADOPTS[1], PARTED[0], PARTED[1]] {
        world.write(person, Write::from(format!("about {person}")).key("note"));
    }
}

pub(super) fn act_after_the_backup(world: &World) {
    let [forgets, corrects, withdraws] = [FORGETS, CORRECTS, WITHDRAWS].map(|person| world.kf.person(person));
    forgets.forget(ForgetMine::new(forgets.memories().unwrap()[0].id)).unwrap();
    corrects.correct(CorrectMine::new(corrects.memories().unwrap()[0].id, "the truth")).unwrap();
    for purpose in ["support", "quality"] {
        withdraws.consent(GiveConsent::new(purpose)).unwrap();
    }
    withdraws.withdraw(WithdrawConsent::new("support")).unwrap();
    let erasure = world.dana.subjects().erase(EraseSubject::new(ERASED_FOR_SUPPORT, "asked").purpose("support"));
    world.omar.changes().approve(ApproveChange::new(erasure.unwrap().change_id.unwrap(), "checked")).unwrap();
    world.kf.person(ADOPTS[0]).adopt(Adopt::new(ADOPTS[1])).unwrap();
    world.dana.subjects().unlink(UnlinkSubject::new(PARTED[1], "two people")).unwrap();
}

pub(super) fn check(sample: &Sample, world: &World) {
    for person in [FORGETS, WITHDRAWS, ERASED_FOR_SUPPORT, ADOPTS[1]] {
        assert_eq!((world.count(person, "versions"), world.read(person, "note")), (0, None), "{person}");
    }
    // A backup from before a correction has only the wrong text.
    assert!(world.read(CORRECTS, "note").is_none_or(|text| text == "the truth"));
    for (person, writer) in [(ADOPTS[0], ADOPTS[1]), (PARTED[0], PARTED[0]), (PARTED[1], PARTED[1])] {
        assert_eq!(world.read(person, "note"), Some(format!("about {writer}")));
    }
    let mut consents = world.kf.person(WITHDRAWS).consents().unwrap();
    consents.retain(|consent| consent.ended_at.is_none());
    assert_eq!(Vec::from_iter(consents.iter().map(|consent| &consent.purpose)), ["quality"]);

    let Facts { public_key, checkpoint, .. } = sample.json("facts.json");
    let earlier = serde_json::to_string(&checkpoint).unwrap();
    assert!(verify_evidence(sample.file("evidence.zip"), &public_key, Some(&earlier)).unwrap().leaves > 0);
    assert!(verify_proof(&sample.json("proof.json"), sample.json::<Receipt>("receipt.json").id, &public_key));
}
