//! Giving a person all that is held under another identifier, which then starts empty.
//!
//! Nothing is copied. The identifier's rows get hashes that no identifier leads to, and join the person's link group.

use std::collections::BTreeSet;

use super::treat_as_one;
use crate::{
    Cx, Error, Id, Lookup, Result, key, request,
    schema::{
        acts::Act,
        erasure::{ErasureRow, ErasureStatus},
        identifier::{Subject, SubjectKind},
        retention::{HoldRow, Target},
        subjects::{ConsentRow, RestrictionRow},
    },
    store::{Json, query::Query},
    subjects::erased,
    transaction::{
        audit::NewEntry,
        deletable::{Item, permit_for},
    },
};

request! {
    /// Takes all that is held under another identifier, such as a visitor's cookie, with its restrictions and holds.
    /// That identifier then starts empty, so the next visitor with it inherits nothing.
    Adopt {
        /// It must not be linked, a member's, or under an unfinished erasure.
        other: Subject,
    }
}

pub(crate) fn adopt(cx: &mut Cx, request: Adopt) -> Result<()> {
    let (person, other) = (cx.person()?, cx.reach_of(&request.other)?);
    let refuse = |why: &str| Err(Error::refused("not_adoptable", format!("that identifier cannot be adopted: {why}")));
    let is_unfinished = |row: &ErasureRow| matches!(row.status, ErasureStatus::Pending | ErasureStatus::Deferred);
    if !request.other.kind.is_person() || cx.hashes_of(&person)?.usual == cx.hashes_of(&request.other)?.usual {
        return Err(Error::invalid("a person adopts another identifier of a person, such as a visitor's cookie"));
    } else if other.hashes.iter().any(|hash| cx.tenant.has_member(*hash)) {
        return refuse("it is a member's");
    } else if erased::rows_of_hashes(cx, &other.hashes)?.iter().any(is_unfinished) {
        return refuse("its erasure is unfinished");
    } else if other.rows.iter().filter(|row| row.belongs_to.is_none()).count() > 1 {
        return refuse("it is linked to another; an admin can unlink it");
    }
    let hashes = Vec::from_iter(other.hashes);
    let has_restrictions =
        !cx.db.rows_of(hashes.iter().map(|hash| Query::<RestrictionRow>::under(key![hash]).limit(1)))?.is_empty();
    let has_holds = !cx.db.rows_of(hashes.iter().map(|hash| HoldRow::live_on(*hash).limit(1)))?.is_empty();
    if other.rows.is_empty() && !has_restrictions && !has_holds {
        return Ok(());
    }
    let (id, by) = (Id::random(cx.entropy)?, cx.subject_for(&person)?.hash);
    carry_out(cx, id, hashes, by)
}

/// A restore can bring back what these had adopted themselves, which a sweep had dropped before the line was written.
fn with_what_belongs_to(cx: &mut Cx, hashes: &[Lookup]) -> Result<Vec<Lookup>> {
    let mut all = BTreeSet::from_iter(hashes.iter().copied());
    for &hash in hashes {
        if let Some(row) = cx.live_subject(hash)? {
            let group = cx.link_group(row.link_group)?;
            all.extend(group.iter().filter(|it| it.belongs_to == Some(row.id)).map(|it| it.hash));
        }
    }
    Ok(all.into_iter().collect())
}

pub(crate) fn carry_out(cx: &mut Cx, act: Id, hashes: Vec<Lookup>, by: Lookup) -> Result<()> {
    let adopter = cx.subject_for_hash(by, SubjectKind::Person)?;
    let (owner, permit, mut groups) =
        (adopter.belongs_to.unwrap_or(adopter.id), permit_for(cx, Item::Remnant)?, BTreeSet::new());
    let own = Vec::from_iter(cx.link_group(adopter.link_group)?.iter().map(|row| row.hash));
    let taken = with_what_belongs_to(cx, &hashes)?;
    cx.end_withdrawn_consents(&own, &taken)?;
    // Whoever used the other identifier may have been someone else, so even their later consent overrides no withdrawal.
    for purpose in cx.withdrawals(&own)?.keys() {
        cx.end_consents(taken.iter().copied(), Some(purpose))?;
    }
    for &old in &taken {
        let (row, new) = (cx.live_subject(old)?, Lookup(cx.derived_id(act, &old.0).0));
        // Later lines of the ledger name the new hash, so a restored store needs a row for it even without data.
        let mut row = row.map_or_else(|| cx.new_subject(new, SubjectKind::Person, false), Ok)?;
        cx.db.update(&mut row, |row| (row.hash, row.belongs_to) = (new, Some(owner)));
        groups.insert(row.link_group);
        for restriction in cx.db.rows(Query::<RestrictionRow>::under(key![old]))? {
            cx.db.delete(&permit, &restriction);
            cx.db.put(&RestrictionRow { hash: new, ..restriction });
        }
        for consent in ConsentRow::under(&mut cx.db, [old])? {
            cx.db.delete(&permit, &consent);
            cx.db.put(&ConsentRow { hash: new, ..consent });
        }
        for mut hold in cx.db.rows(HoldRow::live_on(old))? {
            cx.db.update(&mut hold, |hold| (hold.target, hold.covers) = (Json(Target::Subject(new)), Some(new)));
        }
    }
    let mut group = Vec::new();
    for other in groups {
        group = cx.merge_link_groups(adopter.link_group, other)?;
    }
    cx.audit(NewEntry::new("subject.adopt").about([adopter.id]))?;
    cx.record_as(act, Act::Adopt { hashes, by })?;
    treat_as_one(cx, &group)
}
