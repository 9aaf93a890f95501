//! The rules take the time and their random bytes as inputs, so the same inputs must give the same rows.

use std::cell::RefCell;

use keepfor::*;
use keepfor_core::{
    Caller, Cx, Entropy,
    keys::Key,
    memory::listing,
    operations::Operation,
    store::{Commit, STORE_SCOPE, Store, memory::MemoryStore},
    sweep::{self, Progress},
    tenants,
    transaction::{db::Db, store_key::StoreKeys, tenant::Tenant},
};
use keepfor_simulation::{policy, rows::Rows};

struct Seeded(RefCell<fastrand::Rng>);

impl Entropy for Seeded {
    fn fill(&self, bytes: &mut [u8]) -> Result<()> {
        self.0.borrow_mut().fill(bytes);
        Ok(())
    }
}

fn rows_after_a_busy_month(seed: u64) -> anyhow::Result<Rows> {
    let (store, entropy) = (MemoryStore::new(), Seeded(fastrand::Rng::with_seed(seed).into()));
    let day = |number: i64| Time::from_unix_micros(number * 86_400_000_000);
    let mut db = Db::new(store.write(STORE_SCOPE)?, STORE_SCOPE);
    let keys = StoreKeys::create(&mut db, &Key::random(&entropy)?, &entropy)?;
    let mut cx = tenants::add(db, &keys, ("north", Id::random(&entropy)?), day(0), &entropy)?;
    tenants::create(&mut cx, &serde_json::from_value(policy())?)?;
    let number = cx.db.tenant();
    cx.finish()?.commit(Commit::Synced)?;

    let transact = |now: Time, caller: Caller, work: &mut dyn FnMut(&mut Cx) -> Result<()>| {
        let mut db = Db::new(store.write(number)?, number);
        let tenant = Tenant::load(&mut db, &keys, None)?;
        let mut cx = Cx::new(db, tenant, now, &entropy, caller);
        work(&mut cx)?;
        cx.finish()?.commit(Commit::Synced)
    };
    for today in 0..30 {
        let (now, person, mut job) = (day(today), format!("user-{}", today % 4), Id::default());
        let agent = if today % 5 == 0 { "keeper" } else { "helper" };
        let start = StartJob::new(agent).purpose("support").subject(&person);
        transact(now, Caller::Host, &mut |cx| start.clone().run(cx).map(|status| job = status.id))?;
        transact(now, Caller::Job(job), &mut |cx| Write::from("a note").key("plan").run(cx).map(drop))?;
        transact(now, Caller::Job(job), &mut |cx| listing::list_if_short(cx, &List::new()).map(drop))?;
        transact(now, Caller::Job(job), &mut |cx| FinishJob::new().run(cx))?;
        transact(now, Caller::Member("dana".into()), &mut |cx| match today % 7 {
            2 => keepfor_core::links::link(cx, LinkSubjects::new(&person, format!("alias-{today}"), "same person")),
            4 => ObjectToPurpose::new(&person, "marketing", "asked").run(cx).map(drop),
            5 => PlaceHold::new("a dispute").job(job).run(cx).map(drop),
            6 => EraseSubject::new(&person, "asked").run(cx).map(drop),
            _ => sweep::step(cx, SweepPart::Memory, &mut Progress::default()).map(drop),
        })?;
    }
    Ok(Rows::all(&store)?)
}

#[test]
fn the_same_inputs_give_the_same_rows() {
    let [first, again, other] = [1, 1, 2].map(|seed| rows_after_a_busy_month(seed).unwrap());
    assert!(first == again);
    assert!(first != other);
}
