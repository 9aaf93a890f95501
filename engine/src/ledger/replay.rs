//! Applying ledger lines that the store does not know.

use keepfor_core::{
    Caller, Cause, Cx, ErrorKind, Id, Result, backlog, key, replay,
    schema::{
        acts::{Act, Entry},
        ledger::ParkedLineRow,
        tenant_state::Tagged,
        tenants::TenantRow,
    },
    store::{Commit, STORE_SCOPE, Stored, TenantNumber, query::Query},
    tenants,
    transaction::{
        batches::FollowUp,
        db::Db,
        ledger_text::LedgerKeys,
        tenant::{self, Tenant},
    },
};

use crate::{
    purging,
    runtime::{Shared, SystemEntropy, give_way, in_tenant},
};

const PAGE: usize = 500;

pub(super) fn number_of(db: &mut Db, tenant: Id) -> Result<Option<TenantNumber>> {
    Ok(db.first(Query::<TenantRow>::by(TenantRow::BY_UID, key![Tagged::current(tenant)]))?.map(|row| row.number))
}

/// The lines that wait for a damaged tenant to be mended.
pub(crate) fn parked(shared: &Shared) -> Result<Vec<Entry>> {
    let rows = shared.read_store(|db| db.rows(Query::<ParkedLineRow>::all()))?;
    rows.iter().map(|row| row.entry(&LedgerKeys::of(&shared.keys))).collect()
}

/// Applies those of one tenant's lines that it does not know, and says how many. If the tenant is damaged, its lines are
/// parked in the store, so that the ledger still serves the others.
pub(crate) fn apply_run(shared: &Shared, run: &[Entry]) -> Result<u64> {
    let Some(first) = run.first() else { return Ok(0) };
    let (applied, keys) = (apply_unknown(shared, run), LedgerKeys::of(&shared.keys));
    let waiting = shared.read_store(|db| db.rows(Query::<ParkedLineRow>::under(key![first.tenant_uid])))?;
    match applied {
        Ok(applied) => {
            let discard = |db: &mut Db, row: &ParkedLineRow| db.discard::<ParkedLineRow>(row.key());
            waiting.chunks(PAGE).try_for_each(|rows| {
                shared.write_store(Commit::Unsynced, |db| {
                    rows.iter().for_each(|row| discard(db, row));
                    Ok(())
                })
            })?;
            Ok(applied)
        }
        Err(error) if error.kind() == ErrorKind::Integrity || error.is(Cause::NotMigrated) => {
            shared.warn(format!("lines of the ledger wait until this is mended: {}", in_tenant(&first.tenant, error)));
            let park =
                |db: &mut Db, entry: &Entry| ParkedLineRow::of(entry, &keys, &SystemEntropy).map(|row| db.put(&row));
            let park_all = |page: &[Entry]| {
                shared.write_store(Commit::Synced, |db| page.iter().try_for_each(|entry| park(db, entry)))
            };
            run.chunks(PAGE).try_for_each(park_all).map(|()| 0)
        }
        Err(error) => Err(error),
    }
}

/// The commits are not synced: the lines are still there if they are lost.
fn apply_unknown(shared: &Shared, run: &[Entry]) -> Result<u64> {
    let Some(first) = run.first() else { return Ok(0) };
    let mut applied = 0;
    if shared.read_store(|db| number_of(db, first.tenant_uid))?.is_none() {
        applied += u64::from(create_tenant(shared, first)?);
    }
    let Some(number) = shared.read_store(|db| number_of(db, first.tenant_uid))? else { return Ok(0) };
    let store = shared.store.get()?;
    for page in run.chunks(PAGE) {
        let unknown = replay::unknown(&mut Db::new(store.read()?, number), page)?;
        for entry in unknown {
            let mut db = shared.lock(&*store, number)?;
            if !tenant::is_live(&mut db, number)? {
                return Ok(applied);
            }
            // Another process may be applying the same lines.
            if !replay::unknown(&mut db, std::slice::from_ref(entry))?.is_empty() {
                let tenant = Tenant::load(&mut db, &shared.keys, None)?;
                let follow_ups = commit(Cx::new(db, tenant, entry.at, &SystemEntropy, Caller::Host), entry)?;
                see_through(shared, number, entry, follow_ups)?;
                applied += 1;
            }
        }
    }
    Ok(applied)
}

/// False if there is nothing to create, as when only its purge is left of a tenant that this store never had.
fn create_tenant(shared: &Shared, entry: &Entry) -> Result<bool> {
    let store = shared.store.get()?;
    let mut db = Db::new(store.write(STORE_SCOPE)?, STORE_SCOPE);
    if !matches!(entry.act, Act::Create { .. }) || number_of(&mut db, entry.tenant_uid)?.is_some() {
        return Ok(false);
    }
    match tenants::add(db, &shared.keys, (&entry.tenant, entry.tenant_uid), entry.at, &SystemEntropy) {
        // The store holds nothing of that tenant, so its lines have nothing to reach.
        Err(error) if error.is(Cause::TenantExists) => {
            shared.warn(format!(
                "a ledger has lines of another tenant named `{}` than the store's, which were not applied; if the \
                 store's was purged, the ledger with that purge is missing",
                entry.tenant
            ));
            Ok(false)
        }
        cx => commit(cx?, entry).map(|_| true),
    }
}

fn commit(mut cx: Cx, entry: &Entry) -> Result<Vec<FollowUp>> {
    replay::apply(&mut cx, entry)?;
    let follow_ups = std::mem::take(&mut cx.follow_ups);
    cx.finish()?.commit(Commit::Unsynced).map(|()| follow_ups)
}

/// Does the rest of a line's work, as of the line's own time too, before the next line is applied.
fn see_through(shared: &Shared, number: TenantNumber, entry: &Entry, mut follow_ups: Vec<FollowUp>) -> Result<()> {
    if matches!(entry.act, Act::Purge {}) {
        return purging::finish(shared, number, None);
    }
    let (store, mut known) = (shared.store.get()?, None);
    while let Some(next) = follow_ups.pop() {
        give_way();
        let mut db = shared.lock(&*store, number)?;
        let tenant = known.insert(Tenant::load(&mut db, &shared.keys, known.clone())?).clone();
        let mut cx = Cx::new(db, tenant, entry.at, &SystemEntropy, Caller::Host);
        cx.replaying = true;
        backlog::follow_up(&mut cx, next)?;
        follow_ups.append(&mut cx.follow_ups);
        cx.finish()?.commit(Commit::Unsynced)?;
    }
    Ok(())
}
