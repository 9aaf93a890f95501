//! What a long read returned, stored once however often it is read.
//!
//! The list is cut into runs at points that its own ids decide, so a list that has gained or lost a few versions keeps
//! most of its runs. Each run is a set, the sets are cut in the same way, and the entry lists the one at the top. A session
//! of 10,000 items that is read again with one more costs about four new sets.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    Cx, Error, Id, Lookup, Result, key,
    keys::AssociatedData,
    schema::{
        audit::{AuditIndexRow, AuditRow, AuditSetRow, Cited, SetIndexRow},
        memory::VersionId,
    },
    store::{Numbered, query::Query},
    transaction::deletable::Permit,
};

/// A read of at most this many versions lists them in its entry.
const LISTED_IN_ENTRY: usize = 10;
const USUAL_RUN: u32 = 16;
const LONGEST_RUN: usize = 64;

/// One member of a set, with the subjects that it is about besides those of the tree that read it.
pub(crate) struct Listed {
    pub cited: Cited,
    pub subjects: Vec<Id>,
}

fn id_of(cx: &Cx, salt: Lookup, members: &Vec<Cited>) -> Id {
    let content = AssociatedData::new(cx.tenant.uid, AuditSetRow::TABLE.name, key![salt, members].as_slice());
    Id(cx.tenant.chain.lookup("set", content.as_bytes()).0)
}

fn ends_a_run(cited: Cited) -> bool {
    let (id, number) = cited.parts();
    (u32::from(id.0[15]) + number % USUAL_RUN).is_multiple_of(USUAL_RUN)
}

/// Every run but the last has at least two members, so each level is shorter than the one below.
fn runs(mut rest: &[Listed]) -> impl Iterator<Item = &[Listed]> {
    std::iter::from_fn(move || {
        let most = rest.len().min(LONGEST_RUN);
        let length = (2..most).find(|&length| ends_a_run(rest[length - 1].cited)).unwrap_or(most);
        rest.split_off(..length).filter(|run| !run.is_empty())
    })
}

/// What a read's entry lists. It stores the sets that are new.
pub(crate) fn cite(cx: &mut Cx, mut level: Vec<Listed>) -> Result<Vec<Cited>> {
    let mut sets = BTreeMap::new();
    let is_long = level.len() > LISTED_IN_ENTRY;
    while is_long && level.len() > 1 {
        let make_set = |run: &[Listed]| {
            let subjects =
                Vec::from_iter(run.iter().flat_map(|it| it.subjects.iter().copied()).collect::<BTreeSet<_>>());
            let salt = cx.tenant.chain.lookup("subjects", &Vec::from_iter(subjects.iter().flat_map(|it| it.0)));
            let members = run.iter().map(|member| member.cited).collect();
            let id = id_of(cx, salt, &members);
            sets.insert(id, (AuditSetRow { id, salt, members }, subjects));
            Listed { cited: Cited::Set(id), subjects: Vec::new() }
        };
        level = runs(&level).map(make_set).collect();
    }
    let top: Vec<Cited> = level.iter().map(|member| member.cited).collect();

    // A set that is stored has all of its own, so only new ones are looked into.
    let mut wanted: BTreeSet<Id> = top.iter().filter_map(|cited| cited.set()).collect();
    while !wanted.is_empty() {
        for stored in cx.db.get_many::<AuditSetRow>(wanted.iter().map(|id| key![id]))? {
            wanted.remove(&stored.id);
        }
        for (set, subjects) in std::mem::take(&mut wanted).iter().filter_map(|id| sets.remove(id)) {
            let targets = set.members.iter().map(|member| member.target()).chain(subjects);
            targets.for_each(|target| cx.db.put(&SetIndexRow { target, set: set.id }));
            wanted.extend(set.members.iter().filter_map(|member| member.set()));
            cx.db.put(&set);
        }
    }
    Ok(top)
}

/// The members of each of these sets, if all are there and unchanged.
fn members_of(cx: &mut Cx, sets: impl Iterator<Item = Id>) -> Result<BTreeMap<Id, Vec<Cited>>> {
    let wanted: BTreeSet<Id> = sets.collect();
    let rows = cx.db.get_many::<AuditSetRow>(wanted.iter().map(|id| key![id]))?;
    if rows.len() < wanted.len() || rows.iter().any(|row| id_of(cx, row.salt, &row.members) != row.id) {
        return Err(Error::damaged("the list of what an audited read returned was changed or removed"));
    }
    Ok(rows.into_iter().map(|row| (row.id, row.members)).collect())
}

/// The versions that an entry lists, in order.
pub(crate) fn versions_of(cx: &mut Cx, entry: &AuditRow) -> Result<Vec<VersionId>> {
    let mut level = entry.versions.clone().unwrap_or_default();
    while level.iter().any(|cited| cited.set().is_some()) {
        let members = members_of(cx, level.iter().filter_map(|cited| cited.set()))?;
        let opened = |cited: &Cited| cited.set().map_or(vec![*cited], |set| members[&set].clone());
        level = level.iter().flat_map(opened).collect();
    }
    Ok(level
        .into_iter()
        .filter_map(|cited| if let Cited::Version(version) = cited { Some(version) } else { None })
        .collect())
}

/// Checks an entry's sets, but for those that are known to be sound.
pub(super) fn verify(cx: &mut Cx, entry: &AuditRow, sound: &mut BTreeSet<Id>) -> Result<()> {
    if sound.len() > 100_000 {
        sound.clear();
    }
    let mut level = entry.versions.clone().unwrap_or_default();
    while !level.is_empty() {
        let unchecked = level.iter().filter_map(|cited| cited.set()).filter(|set| sound.insert(*set));
        level = members_of(cx, unchecked)?.into_values().flatten().collect();
    }
    Ok(())
}

/// These records or subjects, with every set that leads to one of them.
pub(crate) fn with_their_sets(cx: &mut Cx, mut targets: BTreeSet<Id>) -> Result<BTreeSet<Id>> {
    let mut level = Vec::from_iter(targets.iter().copied());
    while !level.is_empty() {
        let above = cx.db.rows_of(level.iter().map(|target| Query::<SetIndexRow>::under(key![target])))?;
        level = above.iter().map(|row| row.set).filter(|set| targets.insert(*set)).collect();
    }
    Ok(targets)
}

/// Deletes the sets that only a pruned entry listed, and gives what they led to. The index must have caught up.
pub(super) fn release(cx: &mut Cx, permit: &Permit, pruned: &AuditRow) -> Result<Vec<Id>> {
    let (mut unused, mut targets) = (pruned.versions.clone().unwrap_or_default(), Vec::new());
    while let Some(cited) = unused.pop() {
        if let Cited::Set(set) = cited
            && cx.db.first(Query::<AuditIndexRow>::under(key![set]))?.is_none()
            && cx.db.first(Query::<SetIndexRow>::under(key![set]))?.is_none()
            && let Some(row) = cx.db.get::<AuditSetRow>(key![set])?
        {
            for indexed in cx.db.rows(Query::<SetIndexRow>::by(SetIndexRow::BY_SET, key![set]))? {
                cx.db.delete(permit, &indexed);
                targets
                    .extend(Some(indexed.target).filter(|it| row.members.iter().all(|member| member.target() != *it)));
            }
            cx.db.delete(permit, &row);
            unused.extend(row.members);
        }
    }
    Ok(targets)
}
