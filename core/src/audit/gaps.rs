//! The signed records that stand for pruned entries.

use serde_json::{Value, json};

use crate::{
    Cx, Result, key,
    keys::verify_signature,
    schema::audit::{AuditRow, GapRow},
    store::query::Query,
    transaction::audit::Head,
};

impl GapRow {
    pub(super) fn document(&self) -> Value {
        let (before, after) = (hex::encode(&self.before), hex::encode(&self.after));
        json!({"first": self.first, "last": self.last, "before": before, "after": after, "signature": self.signature})
    }

    pub(super) fn is_signed_by(&self, public_key: &str) -> bool {
        self.first <= self.last && verify_signature("gap", &self.document(), public_key)
    }
}

/// The gap that starts nearest below this `seq`, or at it.
pub(super) fn nearest(cx: &mut Cx, seq: i64) -> Result<Option<GapRow>> {
    let gap = cx.db.first(Query::<GapRow>::all().at_most(key![seq]).reverse())?;
    let public_key = gap.as_ref().map(|_| cx.tenant.signer()).transpose()?.map(|signer| signer.public_key());
    Ok(gap.filter(|gap| public_key.is_some_and(|key| gap.is_signed_by(&key))))
}

/// The newest entry up to this `seq`, whether or not it has been pruned since.
pub(super) fn head_at(cx: &mut Cx, seq: i64) -> Result<Head> {
    let entry = cx.db.first(Query::<AuditRow>::all().at_most(key![seq]).reverse())?;
    let head = entry.map(|entry| Head { seq: entry.seq, hash: entry.hash }).unwrap_or_default();
    let gap = if head.seq < seq { nearest(cx, seq)?.filter(|gap| gap.last > head.seq) } else { None };
    Ok(gap.map_or(head, |gap| Head { seq: gap.last, hash: gap.after }))
}
