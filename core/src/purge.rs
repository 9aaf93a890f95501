//! Removing a tenant whole. The first commit destroys its key, which makes all of it unreadable. Its rows then go in
//! batches that any process can finish.

use std::{collections::BTreeMap, ops::Bound};

use crate::{
    Cause, Cx, Error, Id, Result, Time,
    erasure::{
        Erasure,
        receipt::{self, Receipt, ReceiptKind},
    },
    governance::changes::{self, Edit},
    key, limits, request,
    schema::{
        acts::Act,
        audit::AuditRow,
        erasure::ErasureStatus,
        jobs::TreeRow,
        ledger::{LineRow, MarkRow},
        memory::VersionRow,
        policy::Permission,
        register::TABLES,
        tenants::{KeyRow, PolicyRow, PolicyVersionRow, TENANT_KEY_SLOT},
    },
    store::{
        Scan, Scope, Strategy, Table,
        query::{Bookmark, Query, scan_of},
    },
    subjects,
    transaction::{
        db::Db,
        deletable::{Item, Kept, Verdict, may_delete, permit_for},
        tenant::{self, Tenant},
    },
};

request! {
    /// Deletes every row of the tenant. A hold refuses it, and so does a keep-for period that still runs.
    PurgeTenant {
        /// Why this is done, in words for an admin who has to approve it.
        reason: String,
    }
    optional {
        /// A case number for the receipt. It must name nobody.
        reference: String,
    }
    default {
        /// Purge even what a keep-for period still keeps.
        override_keep_for: bool,
        /// Count what would go, and change nothing.
        dry_run: bool,
    }
}

/// Whether a keep-for period still keeps anything. Finding that out reads every tree, so it is done on a snapshot, and
/// only what has happened since is read under the lock.
#[derive(Clone, Default)]
pub struct Survey {
    policy_version: Id,
    /// The newest audit entry that it covers.
    seq: i64,
    kept: Option<Kept>,
}

impl Survey {
    /// Brings it up to a snapshot.
    pub fn update(&mut self, cx: &mut Cx) -> Result<()> {
        cx.require(Permission::Admin)?;
        if self.catch_up(cx)? {
            return Ok(());
        }
        *self = Self { policy_version: cx.tenant.policy_version, seq: cx.head()?.seq, kept: None };
        let mut bookmark = Bookmark::default();
        cx.each_row(Query::<TreeRow>::all(), &mut bookmark, |cx, tree| {
            self.note(may_delete(cx, Item::Tree(&tree))?);
            // A child's agent may keep what it wrote for longer than the tree is kept.
            if tree.agents.len() > 1 {
                let versions = Query::by(VersionRow::BY_TREE, key![tree.id]);
                cx.each_row(versions, &mut Bookmark::default(), |cx, version| {
                    Ok(self.note(may_delete(cx, Item::Version(&version, &[]))?))
                })?;
            }
            Ok(self.kept.is_none())
        })
        .map(drop)
    }

    /// Says whether there is reason to look further.
    fn note(&mut self, verdict: Verdict) -> bool {
        if let Verdict::Kept(kept) = verdict {
            self.kept.get_or_insert(kept);
        }
        self.kept.is_none()
    }

    /// Looks at the trees and versions of later audit entries. False if the policy has changed, or they are too many.
    fn catch_up(&mut self, cx: &mut Cx) -> Result<bool> {
        if cx.policy.longest_period().is_none() {
            self.kept = None;
            return Ok(true);
        }
        if self.policy_version != cx.tenant.policy_version {
            return Ok(false);
        }
        cx.each_row(Query::<AuditRow>::all(), &mut Bookmark(Some(key![self.seq])), |cx, entry| {
            if let Some(tree) = entry.tree.map(|tree| cx.settled_tree(tree)).transpose()?.flatten() {
                self.note(may_delete(cx, Item::Tree(&tree))?);
            }
            if let Some(version) = cx.db.get::<VersionRow>(key![entry.seq])? {
                self.note(may_delete(cx, Item::Version(&version, &[]))?);
            }
            self.seq = entry.seq;
            Ok(true)
        })
    }
}

/// It fails with [`Cause::SurveyStale`] if the survey must first be brought up to date.
pub(crate) fn check(cx: &mut Cx, override_keep_for: bool, survey: &Survey) -> Result<()> {
    if !may_delete(cx, Item::Tenant)?.is_free() {
        return Err(Error::refused("legal_hold", "a legal hold covers part of this tenant; release it before a purge"));
    }
    if override_keep_for {
        return Ok(());
    }
    let mut survey = survey.clone();
    if !survey.catch_up(cx)? {
        return Err(Cause::SurveyStale.error("the tenant changed while its keep-for periods were checked; try again"));
    }
    let Some(Kept { agent, until, .. }) = survey.kept else { return Ok(()) };
    let advice = "wait, or purge with `override_keep_for` (`--override-keep-for`)";
    Err(Error::refused("keep_for", format!("jobs of `{agent}` must be kept until {until}; {advice}")))
}

/// A purge, with what it has deleted so far.
pub struct Purge {
    pub status: ErasureStatus,
    id: Id,
    reference: Option<String>,
    change: Option<Id>,
    dry_run: bool,
    requested_at: Time,
    rows: BTreeMap<&'static str, u64>,
    scrub_means: &'static str,
}

pub fn purge(cx: &mut Cx, request: &PurgeTenant, survey: &Survey) -> Result<Purge> {
    cx.require(Permission::Admin)?;
    let PurgeTenant { reason, reference, override_keep_for, dry_run } = request.clone();
    limits::reason(&reason)?;
    subjects::check_reference(&reference, None)?;
    check(cx, override_keep_for, survey)?;
    let id = cx.new_id()?;
    let mut purge = Purge { dry_run, ..Purge::new(cx, id, reference.clone(), None) };
    if dry_run {
        purge.count(cx)?;
    } else if cx.policy.four_eyes {
        purge.change = Some(changes::wait(cx, Edit::Purge { id, reference, override_keep_for }, None, &reason)?.id);
    } else {
        purge.begin(cx)?;
    }
    Ok(purge)
}

fn tenant_tables() -> impl Iterator<Item = &'static Table> {
    TABLES.iter().copied().filter(|table| table.scope == Scope::Tenant)
}

/// Whether a tenant that is not live has rows left. Its policy's is the last to go.
pub fn is_unfinished(db: &mut Db) -> Result<bool> {
    let number = db.tenant();
    Ok(!tenant::is_live(db, number)? && db.get::<PolicyRow>(key![0_i64])?.is_some())
}

impl Purge {
    pub fn new(cx: &Cx, id: Id, reference: Option<String>, change: Option<Id>) -> Self {
        let (status, requested_at) = (ErasureStatus::Pending, cx.now);
        Self {
            status,
            id,
            reference,
            change,
            dry_run: false,
            requested_at,
            rows: BTreeMap::new(),
            scrub_means: cx.db.scrub_means(),
        }
    }

    fn count(&mut self, cx: &mut Cx) -> Result<()> {
        cx.db.stop_checking_rows();
        for table in tenant_tables() {
            let mut scan = Scan { limit: table.rows_per_page(), ..scan_of(cx.db.tenant(), table, Vec::new()) };
            while let rows @ [.., last] = &cx.db.fetch(vec![scan.clone()])?.concat()[..] {
                *self.rows.entry(table.name).or_default() += rows.len() as u64;
                scan.skip_past(last);
            }
        }
        self.status = ErasureStatus::Done;
        Ok(())
    }

    pub(crate) fn begin(&mut self, cx: &mut Cx) -> Result<()> {
        let permit = permit_for(cx, Item::Tenant)?;
        cx.record_as(self.id, Act::Purge {})?;
        cx.policy = cx.tenant.policy.clone();
        cx.db.take_touched();
        cx.db.delete_key(&permit, PolicyVersionRow::TABLE, key![0_i64]);
        cx.state = None;
        cx.db.delete_key(&permit, KeyRow::TABLE, key![TENANT_KEY_SLOT]);
        self.resume(cx).map(drop)
    }

    /// Deletes one batch, and says whether that was the last. Only the purge's own ledger entry stays, so that every
    /// ledger can come to hold it.
    pub fn resume(&mut self, cx: &mut Cx) -> Result<bool> {
        cx.db.stop_checking_rows();
        let (permit, mut is_done) = (permit_for(cx, Item::Tenant)?, true);
        let others =
            tenant_tables().filter(|table| ![MarkRow::TABLE.name, PolicyRow::TABLE.name].contains(&table.name));
        for table in others.chain([PolicyRow::TABLE]) {
            let mut scan = scan_of(cx.db.tenant(), table, Vec::new());
            if is_done && table.name == LineRow::TABLE.name {
                scan.upper = Bound::Excluded(key![cx.last_line()?]);
            }
            is_done = is_done && cx.db.delete_some(&permit, scan)?;
        }
        cx.db.take_touched().into_iter().for_each(|(table, rows)| *self.rows.entry(table).or_default() += rows);
        self.status = if is_done { ErasureStatus::Done } else { ErasureStatus::Deferred };
        Ok(is_done)
    }

    pub fn view(self, tenant: &Tenant, now: Time, scrubbed: bool) -> Result<Erasure> {
        let receipt = Receipt {
            kind: ReceiptKind::Purge,
            id: self.id,
            tenant: tenant.name.clone(),
            status: self.status,
            dry_run: self.dry_run,
            found: true,
            reference: self.reference,
            requested_at: self.requested_at,
            finished_at: (self.status == ErasureStatus::Done).then_some(now),
            scrubbed,
            tables: receipt::outcomes(|table| self.rows.get(table).copied(), Some(Strategy::Delete)),
            removed_not_shredded: 0,
            authorship_removed: Vec::new(),
            deferred: Vec::new(),
            host_tables: Vec::new(),
            signature: String::new(),
            scrubbed_means: Some(self.scrub_means.to_owned()),
            purpose: None,
        };
        receipt.into_erasure(&tenant.signer()?, self.change)
    }
}
