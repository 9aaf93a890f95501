//! Namespaces as wholes: which ones a job has, and emptying one.

use super::filter::Filter;
use std::collections::{BTreeMap, BTreeSet, btree_map::Entry};

use super::{
    Record,
    delivery::{Pick, Picks},
    hash_namespace,
    lifespan::forget_as,
    order::merge_namespaces,
    visibility::{Asking, Reader},
    write::changeable,
};
use crate::{
    Cx, Error, ErrorKind, Id, Result, key, request,
    schema::memory::RecordRow,
    store::{Cell, Value, query::Query},
};

request! {
    /// Each namespace in which `list` would find a record, in order.
    Namespaces {}
    lists {
        /// A prefix, matched whole label by whole label.
        namespace: String,
    }
}

request! {
    /// Forgets all the job's own records under a prefix, and says how many. If it may not forget one of them, it
    /// forgets none. Many records take several commits, so repeat a call that failed.
    Clear {}
    lists {
        /// At least one label.
        namespace: String,
    }
}

/// Picks the newest record of each namespace. A namespace can be personal, so the audit log names a version that had it.
pub fn pick(cx: &mut Cx, request: &Namespaces) -> Result<Picks> {
    let (mut reader, prefix) = (Reader::calling(cx, Asking::Unasked)?, hash_namespace(cx, &request.namespace)?);
    let (mut merge, mut found) = (merge_namespaces(cx, reader.partitions(), &prefix, 1)?, BTreeMap::<Value, Id>::new());
    loop {
        let mut records = merge.next(cx, 64)?;
        if records.is_empty() {
            return Ok(Picks::new(
                reader,
                found.into_values().map(|record| Pick { record, score: None }),
                Filter::default(),
            ));
        }
        reader.misplaced.extend(records.iter().filter(|record| record.is_misplaced(cx.now)).map(|record| record.id));
        records.retain(|record| cx.now < record.ends);
        for record in &records {
            if let Entry::Vacant(unknown) = found.entry(record.namespace.to_value())
                && reader.see_in_force(cx, record.clone())?.is_some()
            {
                unknown.insert(record.id);
            }
        }
        merge.close(|run| run.last().is_some_and(|namespace| found.contains_key(namespace)));
    }
}

pub fn namespaces_of(delivered: Vec<Record>) -> Vec<Vec<String>> {
    Vec::from_iter(delivered.into_iter().map(|record| record.namespace).collect::<BTreeSet<_>>())
}

/// What the job may not read is absent.
fn unless_absent<T>(outcome: Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        outcome => outcome.map(Some),
    }
}

/// Finds on a snapshot what a `clear` would forget, and fails if the job may not forget all of it.
pub fn pick_to_clear(cx: &mut Cx, request: &Clear) -> Result<Vec<Id>> {
    if request.namespace.is_empty() {
        return Err(Error::invalid("`clear` needs a namespace of at least one label"));
    }
    let (mut reader, prefix) = (Reader::calling(cx, Asking::Unasked)?, hash_namespace(cx, &request.namespace)?);
    let last = [&prefix[..], &[0xff; 17]].concat();
    let under =
        |partition: Id| Query::by(RecordRow::BY_KEY, key![partition]).at_least(key![prefix]).at_most(key![last]);
    let mut picked = Vec::new();
    for record in cx.db.rows_of::<RecordRow>(reader.partitions().map(under))? {
        if reader.may_clear(&record) {
            picked.extend(unless_absent(changeable(cx, &mut reader, record.id))?.map(|_| record.id));
        }
    }
    Ok(picked)
}

/// Forgets a batch of the picked records, counts them in `forgotten`, and says whether that was the last.
pub fn clear(cx: &mut Cx, picked: &mut Vec<Id>, forgotten: &mut u64) -> Result<bool> {
    let mut reader = Reader::calling(cx, Asking::Unasked)?;
    while let Some(id) = picked.pop() {
        *forgotten += u64::from(unless_absent(forget_as(cx, &mut reader, id))?.is_some());
        if cx.db.is_spent() {
            break;
        }
    }
    Ok(picked.is_empty())
}
