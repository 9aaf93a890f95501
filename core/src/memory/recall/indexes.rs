//! All of one process's indexes, within one budget of memory.

use std::{
    collections::BTreeMap,
    sync::{
        Arc,
        atomic::{AtomicU64, AtomicUsize, Ordering::SeqCst},
    },
};

use parking_lot::{Mutex, RwLock, RwLockReadGuard, RwLockUpgradableReadGuard};

pub(super) use super::following::WHOLE_TENANT;
use super::{
    index::{Followed, Index},
    stems::Analyser,
};
use crate::{Cx, Id, Result};

pub const DEFAULT_BUDGET: usize = 512 << 20;
/// A partition with fewer records is read about as fast as an index could be kept up.
pub const SMALLEST: usize = 256;
/// For how many recalls a partition that did not fit is read whole, before that is tried again.
const RETRY_AFTER: usize = 1000;

/// A tenant's uid, and a partition.
type Name = (Id, Id);

pub struct Indexes {
    budget: usize,
    smallest: usize,
    held: Mutex<BTreeMap<Name, Arc<Held>>>,
    /// For each partition that did not fit, the recalls until it is tried again.
    too_large: Mutex<BTreeMap<Name, usize>>,
    /// It goes up whenever an index is used or moves.
    turn: AtomicU64,
}

#[derive(Default)]
pub(super) struct Held {
    /// Absent until it is built, and once it cannot follow the store.
    index: RwLock<Option<Index>>,
    bytes: AtomicUsize,
    last_used: AtomicU64,
}

impl Held {
    pub fn read(&self) -> RwLockReadGuard<'_, Option<Index>> {
        self.index.read()
    }
}

/// The indexes, for one snapshot.
pub struct Indexed<'i> {
    indexes: &'i Indexes,
    /// The snapshot has all that an index had followed by this turn, unless the database has gone back.
    began_at: u64,
}

/// How much there is in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct IndexUse {
    /// Removed ones count until they are gone from memory.
    pub records: usize,
    pub bytes: usize,
}

impl Indexes {
    pub fn new(budget: usize, smallest: usize) -> Self {
        Self { budget, smallest, held: Mutex::default(), too_large: Mutex::default(), turn: AtomicU64::new(0) }
    }

    /// Call this before the snapshot begins.
    pub fn for_snapshot(&self) -> Indexed<'_> {
        Indexed { indexes: self, began_at: self.turn.load(SeqCst) }
    }

    fn next_turn(&self) -> u64 {
        self.turn.fetch_add(1, SeqCst) + 1
    }

    fn of_tenant(&self, tenant: Id) -> Vec<Arc<Held>> {
        self.held
            .lock()
            .range((tenant, Id::default())..=(tenant, Id([0xff; 16])))
            .map(|(_, held)| held.clone())
            .collect()
    }

    /// The uid of each tenant that has any.
    pub fn tenants(&self) -> Vec<Id> {
        let mut tenants = Vec::from_iter(self.held.lock().keys().map(|(tenant, _)| *tenant));
        tenants.dedup();
        tenants
    }

    pub fn drop_of(&self, tenant: Id) {
        self.held.lock().retain(|(owner, _), _| *owner != tenant);
    }

    pub fn in_use(&self, tenant: Id) -> IndexUse {
        let add = |sum: IndexUse, held: &Arc<Held>| {
            held.read()
                .as_ref()
                .map_or(sum, |index| IndexUse { records: sum.records + index.size(), bytes: sum.bytes + index.bytes() })
        };
        self.of_tenant(tenant).iter().fold(IndexUse::default(), add)
    }

    /// Drops those that were used longest ago.
    fn keep_to_budget(&self) {
        let mut held = self.held.lock();
        while held.values().map(|it| it.bytes.load(SeqCst)).sum::<usize>() > self.budget
            && let Some(name) = held.iter().min_by_key(|(_, it)| it.last_used.load(SeqCst)).map(|(name, _)| *name)
        {
            held.remove(&name);
        }
    }
}

impl Indexed<'_> {
    pub(super) fn smallest(&self) -> usize {
        self.indexes.smallest
    }

    pub(super) fn may_build(&self, cx: &Cx, partition: Id) -> bool {
        let (mut too_large, name) = (self.indexes.too_large.lock(), (cx.tenant.uid, partition));
        let left = too_large.remove(&name).map_or(0, |left| left - 1);
        too_large.extend((left > 0).then_some((name, left)));
        left == 0 && self.indexes.budget > 0
    }

    /// Others who need it wait, which is no slower for them than a scan.
    pub(super) fn build(&self, cx: &mut Cx, partition: Id) -> Result<()> {
        let (indexes, name) = (self.indexes, (cx.tenant.uid, partition));
        let held = indexes.held.lock().entry(name).or_default().clone();
        held.last_used.store(indexes.next_turn(), SeqCst);
        let mut slot = held.index.write();
        if slot.is_none() {
            let mut index = Index::new(partition, Analyser::of(cx), Followed::up_to(cx, indexes.next_turn())?);
            // Records that have ended are listed before zero, and a clock can go back.
            if index.add_after(cx, i64::MIN, indexes.budget)? {
                held.bytes.store(index.bytes(), SeqCst);
                *slot = Some(index);
            } else {
                indexes.too_large.lock().insert(name, RETRY_AFTER);
                indexes.held.lock().remove(&name);
            }
        }
        indexes.keep_to_budget();
        Ok(())
    }

    /// Those of the partitions' indexes that exist.
    pub(super) fn up_to_date(&self, cx: &mut Cx, partitions: &[Id]) -> Result<Vec<Arc<Held>>> {
        let all = self.indexes.held.lock();
        let held =
            Vec::from_iter(partitions.iter().filter_map(|partition| all.get(&(cx.tenant.uid, *partition))).cloned());
        drop(all);
        for held in &held {
            held.last_used.store(self.indexes.next_turn(), SeqCst);
            self.catch_up(cx, held, false)?;
        }
        Ok(held)
    }

    /// Takes out of the tenant's indexes what has gone from the store, for a process that may be idle.
    pub fn tidy(&self, cx: &mut Cx) -> Result<()> {
        self.indexes.of_tenant(cx.tenant.uid).iter().try_for_each(|held| self.catch_up(cx, held, true))
    }

    fn catch_up(&self, cx: &mut Cx, held: &Held, is_tidying: bool) -> Result<()> {
        // Tidying waits for no build, and comes back to it.
        let Some(slot) =
            (if is_tidying { held.index.try_upgradable_read() } else { Some(held.index.upgradable_read()) })
        else {
            return Ok(());
        };
        let Some(index) = slot.as_ref() else { return Ok(()) };
        let (was, mut now) = (index.followed.clone(), Followed::up_to(cx, 0)?);
        let is_ahead = was.seq > now.seq || was.record_changes > now.record_changes;
        let is_idle = is_tidying && was.record_changes == now.record_changes && !index.has_traces;
        let is_sound = index.analyser.languages == Analyser::of(cx).languages;
        if is_sound && ((is_ahead && was.turn > self.began_at) || (is_idle && !is_ahead)) {
            return Ok(());
        }
        let can_follow = is_sound && !is_ahead && was.leads_to(cx)?;
        let changed = if can_follow { cx.records_changed_after(was.record_changes)? } else { None };
        if !is_tidying && changed.as_ref().is_some_and(|changed| changed.is_empty()) && !index.lacks_versions(cx)? {
            return Ok(());
        }
        let mut slot = RwLockUpgradableReadGuard::upgrade(slot);
        // One that fails halfway is dropped.
        let index = slot.take();
        held.bytes.store(0, SeqCst);
        let Some((mut index, changed)) = index.zip(changed) else { return Ok(()) };
        let changed = Vec::from_iter(changed.iter().filter(|it| index.concerns(it)).map(|it| it.record));
        index.has_traces |= index.read_again(cx, &changed)?;
        if index.add_after(cx, was.seq, self.indexes.budget)? {
            if (is_tidying && index.has_traces) || index.removed() > index.size() / 4 {
                index.compact();
            }
            now.turn = self.indexes.next_turn();
            index.followed = now;
            held.bytes.store(index.bytes(), SeqCst);
            *slot = Some(index);
            self.indexes.keep_to_budget();
        }
        Ok(())
    }
}
