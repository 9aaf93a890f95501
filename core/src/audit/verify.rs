//! Checking the chain, and the signed checkpoints that show a tail was not cut off.

use std::collections::BTreeSet;

use serde_json::json;

use super::{index, sets};
use crate::{
    Cause, Cx, Result, Time, answer, key,
    keys::verify_signature,
    request,
    schema::audit::{AuditRow, GapRow},
    store::query::Query,
    transaction::audit::Head,
};

request! {
    /// Signs the chain's newest entry. Keep the checkpoint away from the store.
    TakeCheckpoint {}
}

request! {
    /// Checks the tenant's whole audit chain, and finds the first entry that was changed or removed.
    VerifyAudit {}
    optional {
        /// An earlier checkpoint, without which entries cut off the end cannot be missed.
        checkpoint: Checkpoint,
    }
}

answer! {
    /// A signed note of the audit chain's newest entry.
    Checkpoint {
        /// The id of the tenant whose chain it is.
        tenant: String,
        /// The place of the entry that was newest.
        seq: i64,
        /// That entry's hash, in hexadecimal.
        hash: String,
        /// When it was taken.
        at: Time,
        /// By the tenant's Ed25519 key, over the other fields.
        signature: String,
    }
}

answer! {
    /// What a check of the audit chain found.
    Verification {
        /// The chain is unbroken, and agrees with the checkpoint if one was given.
        ok: bool,
        /// How many entries were checked.
        entries: u64,
        /// How many more are stood for by signed gap records.
        pruned: u64,
        /// The `seq` of the first entry that does not verify.
        broken_at: Option<i64>,
        /// Why that entry does not verify.
        problem: Option<String>,
    }
}

/// Makes a transaction write, so that its synced commit takes every entry before it to the disk. A checkpoint over an
/// entry that a power cut then takes would make an honest log look cut off.
pub fn secure_entries(cx: &mut Cx) -> Result<()> {
    let newest = cx.head()?.seq;
    cx.set_cursor("audit.synced", newest);
    Ok(())
}

pub(crate) fn synced_checkpoint(cx: &mut Cx, request: TakeCheckpoint) -> Result<Checkpoint> {
    secure_entries(cx).and_then(|()| checkpoint(cx, request))
}

pub(crate) fn checkpoint(cx: &mut Cx, _: TakeCheckpoint) -> Result<Checkpoint> {
    let Head { seq, hash } = cx.head()?.clone();
    let (tenant, hash) = (cx.tenant.name.clone(), hex::encode(hash));
    let mut checkpoint = Checkpoint { tenant, seq, hash, at: cx.now, signature: String::new() };
    checkpoint.signature = cx.tenant.signer()?.sign("checkpoint", &checkpoint)?;
    Ok(checkpoint)
}

/// Walks the chain on one snapshot, in pages.
pub fn verify(cx: &mut Cx, request: VerifyAudit) -> Result<Verification> {
    let mut found = Verification { ok: true, entries: 0, pruned: 0, broken_at: None, problem: None };
    let fault = match walk(cx, request.checkpoint, &mut found) {
        Err(error) if error.is(Cause::StoreDamaged) => {
            Some(((found.entries + found.pruned) as i64 + 1, "an entry cannot be read"))
        }
        walked => walked?,
    };
    if let Some((seq, problem)) = fault {
        (found.ok, found.broken_at, found.problem) = (false, Some(seq), Some(problem.to_owned()));
    }
    Ok(found)
}

fn walk(cx: &mut Cx, checkpoint: Option<Checkpoint>, found: &mut Verification) -> Result<Option<(i64, &'static str)>> {
    let public_key = cx.tenant.signer()?.public_key();
    if let Some(checkpoint) = checkpoint.as_ref().filter(|it| !verify_signature("checkpoint", &json!(it), &public_key))
    {
        return Ok(Some((checkpoint.seq, "the checkpoint was altered, or is another tenant's")));
    }
    let contradicts =
        |head: &Head| checkpoint.as_ref().is_some_and(|it| it.seq == head.seq && it.hash != hex::encode(&head.hash));
    let (mut head, mut sound_sets) = (Head::default(), BTreeSet::new());
    loop {
        let after = (head.seq > 0).then(|| key![head.seq]);
        let page = cx.db.rows(Query::<AuditRow>::all().after(after).limit(1000))?;
        if page.is_empty() {
            break;
        }
        for row in page {
            while row.seq > head.seq + 1 {
                let gap = cx.db.get::<GapRow>(key![head.seq + 1])?;
                let Some(gap) = gap.filter(|gap| gap.before == head.hash && gap.is_signed_by(&public_key)) else {
                    return Ok(Some((head.seq + 1, "entries are missing, and no signed gap record stands for them")));
                };
                found.pruned += (gap.last - head.seq) as u64;
                head = Head { seq: gap.last, hash: gap.after };
            }
            if row.seq != head.seq + 1 || !row.follows(cx, &head.hash) {
                return Ok(Some((row.seq, "an entry was changed, moved or inserted")));
            }
            sets::verify(cx, &row, &mut sound_sets)?;
            head = Head { seq: row.seq, hash: row.hash };
            found.entries += 1;
            if contradicts(&head) {
                return Ok(Some((head.seq, "the entry is not the one that the checkpoint signed")));
            }
        }
    }
    let known = index::indexed_up_to(cx)?.max(checkpoint.map_or(1, |checkpoint| checkpoint.seq));
    Ok((head.seq < known).then_some((head.seq + 1, "entries were cut off the end")))
}
