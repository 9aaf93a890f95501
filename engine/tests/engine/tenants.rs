//! What one tenant's damage, admin or neighbour cannot do to another.

use std::{fs, time::SystemTime};

use keepfor::{
    store::{Action, Commit, Store, TABLES, Value as Cell},
    *,
};
use keepfor_core::schema::tenants::PolicyRow;
use keepfor_store_sqlite::SqliteStore;

use crate::{exports::stored, recovery::LEDGER, support::*};

/// Replaces the sealed policy of the tenant `default`.
fn set_policy(world: &World, sealed: Cell) {
    let store = SqliteStore::open(&world.data().join("keepfor.db"), TABLES).unwrap();
    let mut edit = store.write(1).unwrap();
    let action = Action::Update { key: vec![Cell::Int(0)], columns: vec![(2, sealed)] };
    edit.apply(vec![store::Write { tenant: 1, table: PolicyRow::TABLE, action }]).unwrap();
    edit.commit(Commit::Synced).unwrap();
}

fn write(tenant: &Keepfor, person: &str) {
    let job = tenant.job(StartJob::new("helper").purpose("support").subject(person)).unwrap();
    write_and_finish(job, Write::from("a note").key("k").ends(period("1d")));
}

fn versions(tenant: &Keepfor, person: &str) -> Option<u64> {
    tenant.acting_as("dana").subjects().find(FindSubject::new(person)).unwrap().counts.get("versions").copied()
}

#[test]
fn a_damaged_tenant_stops_no_others_sweep_and_is_named() {
    let world = World::new();
    write(&world.kf.create_tenant(CreateTenant::new("other", POLICY)).unwrap(), ALICE);
    set_policy(&world, Cell::Bytes(vec![1; 60]));
    world.clock.advance(2 * DAY);
    let other = open(world.data(), world.clock.options().tenant("other")).unwrap();
    assert!(other.sweep(Sweep::new()).unwrap_err().message().starts_with("tenant `default`"));
    assert_eq!(versions(&other, ALICE), None);
    assert!(
        other
            .doctor()
            .unwrap()
            .checks
            .iter()
            .any(|it| it.status == CheckStatus::Fail && it.found.contains("`default`"))
    );
    assert!(other.tenant("default").unwrap_err().message().starts_with("tenant `default`"));
}

#[test]
fn a_damaged_tenants_ledger_lines_wait_for_it_and_hold_up_no_other() {
    let world = World::new();
    world.kf.create_tenant(CreateTenant::new("other", POLICY)).unwrap();
    write(&world.kf, ALICE);
    world.kf.close();
    let (database, copy) = (world.data().join("keepfor.db"), world.temp.path().join("copy"));
    fs::copy(&database, &copy).unwrap();
    let reopen = |tenant| open(world.data(), world.clock.options().tenant(tenant)).unwrap();
    let kf = reopen("default");
    kf.acting_as("dana").subjects().erase(EraseSubject::new(ALICE, "asked")).unwrap();
    kf.close();
    fs::copy(&copy, &database).unwrap();
    let sound = stored(&world)["policies"][0][2].clone();
    set_policy(&world, Cell::Bytes(vec![1; 60]));

    let other = reopen("other");
    assert!(other.warnings()[0].contains("tenant `default`"));
    assert_eq!(
        other.acting_as("dana").subjects().erase(EraseSubject::new(BOB, "asked")).unwrap().status,
        ErasureStatus::Done
    );
    set_policy(&world, sound);
    assert_eq!(versions(&reopen("default"), ALICE), None);
}

#[test]
fn confirming_the_clock_counts_for_the_admins_own_tenant() {
    let (temp, long_ago) = (tempfile::tempdir().unwrap(), Time::from(SystemTime::now()).unix_micros() - 800 * DAY);
    let then =
        open(temp.path(), Options::new().policy(POLICY).clock(move || Time::from_unix_micros(long_ago))).unwrap();
    write(&then, ALICE);
    write(&then.create_tenant(CreateTenant::new("other", POLICY)).unwrap(), ALICE);
    then.close();

    let kf = open(temp.path(), Options::new()).unwrap();
    let other = kf.tenant("other").unwrap();
    for (confirming, skipped, left) in [(&kf, Some(SweepSkipped::ClockJump), Some(1)), (&other, None, None)] {
        confirming.acting_as("dana").retention().confirm_clock(ConfirmClock::new("checked")).unwrap();
        assert_eq!(kf.sweep(Sweep::new()).unwrap().skipped, skipped);
        assert_eq!((versions(&kf, ALICE), versions(&other, ALICE)), (None, left));
    }
}

#[test]
fn an_act_on_the_whole_store_is_audited_in_every_tenant() {
    let world = World::new();
    let other = world.kf.create_tenant(CreateTenant::new("other", POLICY)).unwrap();
    world.kf.rotate_master_key(RotateMasterKey::new()).unwrap();
    world.kf.backup(TakeBackup::new(world.temp.path().join("backup.tar.gz"))).unwrap();
    fs::remove_file(world.data().join(LEDGER)).unwrap();
    world.dana.ledgers().replace(ReplaceLedger::new("lost")).unwrap();
    for (tenant, event) in [&world.kf, &other]
        .into_iter()
        .flat_map(|it| ["store.key.rotate", "store.backup", "ledger.replace"].map(|event| (it, event)))
    {
        assert_eq!(
            tenant.acting_as("dana").audit().entries(AuditEntries::new().event(event)).unwrap().count(),
            1,
            "{event}"
        );
    }
}

#[test]
fn a_locked_ledger_holds_up_neither_a_restriction_nor_other_writers() {
    let world = World::new();
    let holder = fs::File::open(world.data().join(LEDGER)).unwrap();
    holder.lock_shared().unwrap();
    world.dana.subjects().restrict(RestrictSubject::new(ALICE, "asked")).unwrap();
    assert!(!world.kf.admit(Admit::new("helper").subject(ALICE)).unwrap().allowed);
    std::thread::scope(|scope| {
        let erasing = scope.spawn(|| world.erase("carol"));
        (0..20).for_each(|_| _ = world.write(BOB, "meanwhile"));
        assert!(!erasing.is_finished());
        holder.unlock().unwrap();
        assert_eq!(erasing.join().unwrap().status, ErasureStatus::Done);
    });
    assert!(fs::read_to_string(world.data().join(LEDGER)).unwrap().contains("restriction"));
}

#[test]
fn a_sweep_gives_the_space_of_a_purged_tenant_back() {
    let world = World::new();
    let other = world.kf.create_tenant(CreateTenant::new("other", POLICY)).unwrap();
    let job = other.job(StartJob::new("helper")).unwrap();
    job.memory().write_many(WriteMany::new().writes(vec!["x".repeat(20_000); 400])).unwrap();
    other.acting_as("dana").tenant().purge(PurgeTenant::new("they left")).unwrap();
    let size = || world.data().join("keepfor.db").metadata().unwrap().len();
    let before = size();
    world.sweep();
    assert!(size() < before / 4 && world.kf.doctor().unwrap().ok, "{before} and {}", size());
}
