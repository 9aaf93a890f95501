//! Dating a record again after a clock that was far ahead has come back.

use super::removal;
use crate::{
    Cx, Id, Lookup, Result, Time, key,
    schema::memory::{Kind, RecordRow},
    store::query::Bookmark,
    transaction::clock::LEEWAY,
};

/// `last_written` is the wrong date of its latest write or renewal, and `earliest` the soonest that this can really have
/// been. Says whether that is done.
pub(crate) fn redate(
    cx: &mut Cx,
    id: Id,
    (last_written, earliest): (Time, Time),
    bookmark: &mut Bookmark,
) -> Result<bool> {
    let Some(mut stored) = cx.db.get::<RecordRow>(key![id])? else { return Ok(true) };
    let (now, mut record) = (cx.now, stored.clone());
    let is_ahead = |time: Time| time > now + LEEWAY;
    let moved = |ends: Time, set_at: Time| match ends.unless_never().filter(|ends| is_ahead(set_at) && *ends > set_at) {
        Some(ends) => Time::from_unix_micros(earliest.unix_micros() + ends.unix_micros() - set_at.unix_micros()),
        None => ends,
    };
    record.ends = moved(record.ends, last_written);
    let is_done = cx.each_row(record.versions(), bookmark, |cx, mut stored| {
        let mut version = stored.clone();
        let may_be_renewed = record.in_force == Some(version.seq) || version.number == record.last_number;
        version.ends = moved(
            version.ends,
            if may_be_renewed && version.ends > last_written { last_written } else { version.written_at },
        );
        if is_ahead(version.written_at) {
            version.written_at = earliest;
            if let Some((mut body, tree)) = version.open(cx)?.zip(version.tree) {
                body.dated = body.dated.min(now.unix_micros());
                version.seal(cx, tree, &body)?;
            }
        }
        version.due = removal::goes_at(&cx.policy, &record, &version);
        cx.db.update(&mut stored, |stored| *stored = version);
        Ok(true)
    })?;
    if is_done {
        if is_ahead(record.created_at) {
            record.created_at = now;
            replace_namesakes(cx, &record)?;
        }
        record.relist(cx)?;
        cx.db.note_changed(&record);
        cx.db.update(&mut stored, |stored| *stored = record);
    }
    Ok(is_done)
}

/// By the wrong clock an earlier record with its key had ended, so the write began a new one instead of continuing it.
fn replace_namesakes(cx: &mut Cx, record: &RecordRow) -> Result<()> {
    let Some((namespace, key)) = record.namespace.as_ref().zip(record.key_hash.filter(|key| *key != Lookup::default()))
    else {
        return Ok(());
    };
    let owner = |it: &RecordRow| (it.kind, it.purpose.clone(), it.people.clone(), it.collection, it.is_by_member());
    for mut earlier in RecordRow::with_key(cx, [record.partition].into_iter(), namespace, key)? {
        if earlier.id < record.id && earlier.kind == Kind::Person && owner(&earlier) == owner(record) {
            cx.db.update(&mut earlier, |earlier| {
                earlier.key_hash = Some(Lookup::default());
                earlier.vacate();
            });
        }
    }
    Ok(())
}
