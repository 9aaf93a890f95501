//! Makes the sample of a new format: a row in every table, and a ledger line of every kind.

#![cfg(feature = "postgres")]

use std::process::Command;

use keepfor_test_postgres::{Server, program};

use super::*;
use crate::exports::with_every_table;

fn approve(world: &World, change: Id) {
    world.omar.changes().approve(ApproveChange::new(change, "checked")).unwrap();
}

fn erase(world: &World, person: &str) -> Erasure {
    let erasure = world.erase(person);
    approve(world, erasure.change_id.unwrap());
    world.dana.erasures().get(GetErasure::new(erasure.id)).unwrap()
}

fn seal(world: &World, person: &str, text: &str) -> Bytes {
    let job = world.support(person);
    let sealed = job.seal(Seal::new(text.as_bytes().to_vec())).unwrap();
    job.finish(FinishJob::new()).unwrap();
    sealed
}

/// All that a restore must learn from the ledger.
fn act_after_the_backup(world: &World) -> Receipt {
    let (subjects, holds) = (world.dana.subjects(), world.dana.holds());
    for person in [RESTRICTED, LIFTED] {
        subjects.restrict(RestrictSubject::new(person, "asked")).unwrap();
    }
    approve(world, subjects.lift(LiftRestriction::new(LIFTED, "settled")).unwrap().id);
    let [released, _] = [ERASED[1], HELD].map(|person| {
        let hold = holds.place(PlaceHold::new("a dispute").subject(person)).unwrap();
        assert_eq!(erase(world, person).status, ErasureStatus::Deferred);
        hold
    });
    approve(world, holds.release(ReleaseHold::new(released.id, "settled")).unwrap().id);
    world.sweep();
    let other = world.kf.tenant("other").unwrap();
    other.acting_as("dana").tenant().purge(PurgeTenant::new("they left")).unwrap();
    erase(world, ERASED[0]).receipt
}

fn dump_from_postgresql(sample: &Sample, world: &World) {
    let (server, dir) = (Server::start(), world.path("postgresql"));
    let url = server.new_database();
    restore(world.backup("last.tar.gz"), &dir, world.with_ledger().store(&url)).unwrap();
    fs::copy(dir.join(LEDGER), sample.file("postgresql-ledger.jsonl")).unwrap();
    let dump = Command::new(program("pg_dump")).args(["--no-owner", "-d", &url]).output().unwrap();
    assert!(dump.status.success());
    // Older versions of psql do not know `\restrict`.
    let is_sql = |line: &&str| !["--", "\\restrict", "\\unrestrict"].iter().any(|start| line.starts_with(start));
    let lines = str::from_utf8(&dump.stdout).unwrap().lines().filter(|line| !line.is_empty()).filter(is_sql);
    fs::write(sample.file("postgresql.sql"), lines.map(|line| format!("{line}\n")).collect::<String>()).unwrap();
}

#[test]
#[ignore = "run once for each new format"]
fn make_the_sample_of_this_format() {
    let sample = Sample::of(*FORMATS.end());
    fs::create_dir(&sample.0).expect("a sample is never made twice");
    let save = |name: &str, bytes: &[u8]| fs::write(sample.file(name), bytes).unwrap();
    let world = with_every_table();
    for person in ERASED.into_iter().chain([RESTRICTED, LIFTED, HELD]) {
        world.write(person, Write::from(format!("about {person}")).key("note"));
    }
    save("sealed.bin", &seal(&world, ALICE, "sealed for Alice"));
    save("sealed-and-erased.bin", &seal(&world, ERASED[0], "sealed for Carol"));
    world.kf.create_tenant(CreateTenant::new("other", POLICY)).unwrap();
    second::prepare(&world);
    let checkpoint = world.dana.audit().checkpoint().unwrap();
    fs::copy(world.backup("backup.tar.gz"), sample.file("backup.tar.gz")).unwrap();

    second::act_after_the_backup(&world);
    let receipt = act_after_the_backup(&world);
    save("receipt.json", &serde_json::to_vec_pretty(&receipt).unwrap());
    let proof = world.dana.erasures().get(GetErasure::new(receipt.id).proof(true)).unwrap().proof;
    save("proof.json", &serde_json::to_vec_pretty(&proof).unwrap());
    fs::copy(world.evidence().0, sample.file("evidence.zip")).unwrap();
    dump_from_postgresql(&sample, &world);
    let rows = stored(&world).into_iter().map(|(table, rows)| (table.to_owned(), rows.len())).collect();
    let facts = Facts { now: world.clock.now(), public_key: world.kf.public_key().unwrap(), checkpoint, rows };
    save("facts.json", &serde_json::to_vec_pretty(&facts).unwrap());
    world.kf.close();
    for name in ["keepfor.db", "master.key", LEDGER] {
        fs::copy(world.data().join(name), sample.file(name)).unwrap();
    }
}
