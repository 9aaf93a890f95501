//! References to the host's own rows, which are handed back when what they mirror goes or is corrected.

use serde_json::json;

use super::{
    visibility::{Asking, Reader},
    write::newest_seen,
};
use crate::{
    Cx, Id, Lookup, Result, key,
    keys::key_id_of,
    limits, request,
    schema::{
        events::{Facts, HostReference},
        jobs::{HostReferenceRow, Job},
        memory::{RecordReferenceRow, RecordRow},
    },
    store::{Stored, query::Query},
    transaction::{
        audit::NewEntry,
        deletable::{Item, Permit, permit_for},
        outbox,
    },
};

request! {
    /// Ties a row of the host's own to the job. The reference comes back in an event when the job goes.
    Attach {
        /// The name of one of the host's own tables.
        table: String,
        /// Whatever lets the host find the row, such as its key.
        r#ref: String,
    }
    optional {
        /// Ties the row to this record instead. The reference then comes back when the record is corrected or goes.
        record: Id,
    }
}

pub(crate) fn attach(cx: &mut Cx, request: Attach) -> Result<()> {
    limits::name("a table's name", &request.table)?;
    limits::size("a reference", request.r#ref.len(), limits::NAME)?;
    let job = Job::running(cx)?;
    cx.audit(NewEntry::new("job.attach").job(&job.row).detail(json!({"table": request.table})))?;
    let reference = HostReference { table: request.table, r#ref: request.r#ref };
    if let Some(record) = request.record {
        return attach_to_record(cx, job, record, &reference);
    }
    let (tree, hash) = (job.tree.id, hash_of(cx, job.tree.id, &reference));
    let mut row = HostReferenceRow { tree, hash, reference: Vec::new(), sourced_at: job.position()? };
    row.reference = cx.seal(tree, &row, &reference)?;
    cx.db.put(&row);
    Ok(())
}

fn attach_to_record(cx: &mut Cx, job: Job, record: Id, reference: &HostReference) -> Result<()> {
    let mut reader = Reader::new(cx, job, Asking::ById)?;
    let mut record = newest_seen(cx, &mut reader, record)?.record;
    let mut row =
        RecordReferenceRow { record: record.id, hash: hash_of(cx, record.id, reference), reference: Vec::new() };
    if cx.db.get::<RecordReferenceRow>(row.key())?.is_none() {
        let others = cx.db.rows(Query::<RecordReferenceRow>::under(key![record.id]))?.len();
        limits::count("references to one record", others + 1, limits::LABELS)?;
        let key = cx.create_key()?;
        row.reference = cx.seal(key, &row, reference)?;
        cx.db.put(&row);
        cx.db.update(&mut record, |record| record.has_references = Some(true));
    }
    Ok(())
}

fn hash_of(cx: &Cx, owner: Id, reference: &HostReference) -> Lookup {
    cx.tenant.lookup.lookup("reference", format!("{owner}\n{}\n{}", reference.table, reference.r#ref).as_bytes())
}

/// Takes a record's references off it. The caller stores the record, and hands `cx.released_references` back.
pub(crate) fn release(cx: &mut Cx, permit: &Permit, record: &mut RecordRow) -> Result<()> {
    for row in
        cx.db.rows_of(record.has_references.take().map(|_| Query::<RecordReferenceRow>::under(key![record.id])))?
    {
        let reference = cx.open::<_, HostReference>(&row, &row.reference)?;
        cx.released_references.extend(reference);
        cx.db.delete(permit, &row);
        key_id_of(&row.reference).map_or(Ok(()), |key| cx.destroy_key(permit, key))?;
    }
    Ok(())
}

/// Tells the host that its copies of a record are out of date. The caller stores the record.
pub(crate) fn hand_back_corrected(cx: &mut Cx, record: &mut RecordRow) -> Result<()> {
    let permit = permit_for(cx, Item::Remnant)?;
    release(cx, &permit, record)?;
    let references = std::mem::take(&mut cx.released_references);
    outbox::emit_references(
        cx,
        outbox::REFERENCES_CORRECTED,
        Facts { record: Some(record.id), ..Facts::default() },
        &references,
    )
}
