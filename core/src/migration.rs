//! Bringing a store's rows from format 1 to the current format, after its schema has grown.
//!
//! Each step is one commit, and any process can take the next. Apart from the policy, nothing that is sealed, signed or
//! chained is written again.
//!
//! 1. [`tag_store`] stops the calls of a format 1 process that cover the whole store.
//! 2. [`tag_tenant`] stops those on one tenant, and notes what is to fill.
//! 3. [`step`] fills the new columns a batch at a time, and at last marks the tenant as current.

use std::sync::Arc;

use serde_json::json;

use crate::{
    Cx, Id, Result, Time,
    audit::tree,
    key,
    links::spellings,
    memory::people,
    schema::{
        backlog::{TaskKind, TaskRow},
        jobs::{JobRow, TreeRow, TreeState},
        memory::{RecordRow, VersionRow},
        ownership::{AttachmentRow, ConversationRow, FileRow, ResourceRow, ResourceVersionRow},
        policy::Policy,
        retention::HoldRow,
        subjects::SubjectRow,
        tenant_state::{Format, Tagged},
        tenants::{PolicyVersionRow, TenantRow},
    },
    store::{
        FORMAT_VERSION, Row, Stored,
        query::{Bookmark, Query, scan_of},
    },
    transaction::{audit::NewEntry, db::Db, store_key::StoreKeys},
};

const BACKFILLS: [TaskKind; 4] =
    [TaskKind::MigrateRecords, TaskKind::MigrateTrees, TaskKind::MigrateHolds, TaskKind::Respell];

/// `db` is a write transaction of the store's scope.
pub fn tag_store(db: &mut Db) -> Result<()> {
    for mut tenant in db.rows(Query::<TenantRow>::all())? {
        db.update(&mut tenant, |tenant| tenant.uid = Tagged::current(tenant.uid.id));
    }
    if let Some(mut store) = StoreKeys::row(db)? {
        db.update(&mut store, |store| store.format = FORMAT_VERSION);
    }
    Ok(())
}

/// The live tenants that are not yet in the current format.
pub fn unfinished(db: &mut Db) -> Result<Vec<TenantRow>> {
    let all = db.rows(Query::<TenantRow>::all())?;
    let versions =
        db.fetch(all.iter().map(|row| scan_of(row.number, PolicyVersionRow::TABLE, key![0_i64])).collect())?;
    let is_unfinished = |rows: Vec<Row>| {
        let format = rows.into_iter().find_map(|row| PolicyVersionRow::from_row(row).ok()).map(|row| row.state.format);
        matches!(format, Some(Format::First | Format::Migrating))
    };
    Ok(all.into_iter().zip(versions).filter_map(|(tenant, rows)| is_unfinished(rows).then_some(tenant)).collect())
}

pub fn tag_tenant(cx: &mut Cx) -> Result<()> {
    if cx.state()?.is_some_and(|state| state.format == Format::First) {
        cx.change_state(|state| state.format = Format::Migrating)?;
        backfills(cx.now).for_each(|task| cx.db.put(&task));
        tree::begin_after_format_1(cx)?;
    }
    Ok(())
}

/// In their order. One that only adds MACs names its table by a place in [`MAC_FILLS`].
fn backfills(now: Time) -> impl Iterator<Item = TaskRow> {
    let task = move |kind| TaskRow::new(kind, Id::default(), now);
    let macs = (0..MAC_FILLS.len()).map(move |at| TaskRow { tree: Id([at as u8; 16]), ..task(TaskKind::MigrateMacs) });
    BACKFILLS.into_iter().map(task).chain(macs)
}

/// Records and trees get theirs with their other new columns.
const MAC_FILLS: [fn(&mut Cx, &mut Bookmark) -> Result<bool>; 8] = [
    add_macs::<VersionRow>,
    add_macs::<JobRow>,
    add_macs::<SubjectRow>,
    add_macs::<ConversationRow>,
    add_macs::<AttachmentRow>,
    add_macs::<FileRow>,
    add_macs::<ResourceRow>,
    add_macs::<ResourceVersionRow>,
];

fn add_macs<T: Stored>(cx: &mut Cx, bookmark: &mut Bookmark) -> Result<bool> {
    fill(cx, bookmark, |_, _: &mut T| Ok(()))
}

/// Does one batch of a tenant that is being migrated, and says whether it is now in the current format.
pub fn step(cx: &mut Cx) -> Result<bool> {
    cx.db.stop_checking_rows();
    for task in cx.db.get_many::<TaskRow>(backfills(cx.now).map(|task| task.key()))? {
        if (cx.db.is_spent() && cx.db.has_written(TaskRow::TABLE)) || !resume(cx, task)? {
            return Ok(false);
        }
    }
    cx.change_state(|state| state.format = Format::CURRENT)?;
    // The policy is sealed again, now with the format.
    cx.policy = Arc::new(Policy::clone(&cx.policy));
    cx.audit(NewEntry::new("store.migrate").detail(json!({"from": 1, "to": FORMAT_VERSION})))?;
    Ok(true)
}

fn resume(cx: &mut Cx, task: TaskRow) -> Result<bool> {
    let (kind, table) = (task.kind, usize::from(task.tree.0[0]));
    cx.resume_task(task, |cx, bookmark| match kind {
        TaskKind::MigrateRecords => fill(cx, bookmark, |cx, record: &mut RecordRow| {
            // Format 1 kept a group's records under its first person.
            if record.people.len() > 1 && record.partition == record.people[0] {
                record.partition = people::open_partition(cx, &record.people)?;
            }
            record.relist(cx)
        }),
        TaskKind::MigrateMacs => MAC_FILLS.get(table).map_or(Ok(true), |add| add(cx, bookmark)),
        TaskKind::Respell => spellings::respell(cx, bookmark),
        TaskKind::MigrateHolds => fill(cx, bookmark, |cx, hold: &mut HoldRow| {
            hold.covers = hold.live.then(|| cx.hold_key(&hold.target.0)).transpose()?;
            Ok(())
        }),
        _ => fill(cx, bookmark, |cx, tree: &mut TreeRow| {
            tree.subjects().filter(|_| tree.state == TreeState::Running).for_each(|it| cx.db.put(&tree.tie_to(it)));
            let jobs = Query::<JobRow>::by(JobRow::BY_TREE, key![tree.id]).limit(2);
            tree.root_unknown = (tree.people.len() > 1 && cx.db.rows(jobs)?.len() != 1).then_some(true);
            Ok(())
        }),
    })
}

/// Fills the new columns of each row of a table.
fn fill<T: Stored>(
    cx: &mut Cx,
    bookmark: &mut Bookmark,
    complete: impl Fn(&mut Cx, &mut T) -> Result<()>,
) -> Result<bool> {
    cx.each_row(Query::<T>::all(), bookmark, |cx, mut stored| {
        let mut row = stored.clone();
        complete(cx, &mut row)?;
        cx.db.update(&mut stored, |stored| *stored = row);
        Ok(true)
    })
}
