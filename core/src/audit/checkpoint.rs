//! Signing the state of the log, and starting a new log after a restore.

use serde_json::json;

use crate::{
    Bytes, Cx, Error, ErrorKind, Id, Result, Time, answer,
    audit::{gaps, note::TreeHead, tree, tree::Extent},
    request,
    schema::audit::{LogRow, SignedRow},
    store::query::Query,
    transaction::audit::{Head, NewEntry},
};

request! {
    /// Signs the audit log as it stands. Keep the checkpoint away from the store.
    TakeCheckpoint {}
}

answer! {
    /// A signed statement of the audit log's newest entry, and of the tree over all its entries.
    Checkpoint {
        /// The id of the tenant whose log it is.
        tenant: String,
        /// The place of the entry that was newest.
        seq: i64,
        /// That entry's hash, in hexadecimal.
        hash: String,
        /// When it was taken.
        at: Time,
        /// By the tenant's Ed25519 key, over the other fields.
        signature: String,
        /// The head of the log's tree, as a C2SP checkpoint in a signed note. Absent if it was taken under format 1, or
        /// while the log did not verify.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        note: Option<String>,
    }
}

/// Signs the tree as far as it reaches, and remembers that.
fn sign_tree(cx: &mut Cx) -> Result<(SignedRow, TreeHead)> {
    let Extent { leaves, seq } = Extent::of(cx)?;
    let head = tree::head(cx, leaves)?;
    let (hash, note) = (gaps::head_at(cx, seq)?.hash, head.sign(&cx.tenant.signer()?)?);
    let signed = SignedRow { seq, hash, leaves: leaves as i64, note };
    cx.db.put(&signed);
    Ok((signed, head))
}

/// Signs a tree that has every entry. Commit this synced before it is shown: a checkpoint over an entry that a power cut
/// then takes would make an honest log look cut off.
pub fn sign_whole(cx: &mut Cx) -> Result<SignedRow> {
    if Extent::of(cx)?.seq == cx.head()?.seq {
        return sign_tree(cx).map(|(signed, _)| signed);
    }
    Err(Error::integrity(
        "audit_broken",
        "the audit log does not verify, so it is not signed; run `keepfor audit verify`",
    ))
}

/// The tree must have caught up first, and the commit must be synced.
pub fn take(cx: &mut Cx) -> Result<Checkpoint> {
    let Head { seq, hash } = cx.head()?.clone();
    let note = match sign_whole(cx) {
        Err(error) if error.kind() == ErrorKind::Integrity => None,
        signed => Some(signed?.note),
    };
    // So that the commit has something to sync even without a note.
    cx.set_cursor("audit.synced", seq);
    let (tenant, hash) = (cx.tenant.name.clone(), hex::encode(hash));
    let mut checkpoint = Checkpoint { tenant, seq, hash, at: cx.now, signature: String::new(), note };
    checkpoint.signature = cx.tenant.signer()?.sign("checkpoint", &checkpoint)?;
    Ok(checkpoint)
}

/// Starts a new log, since the old one went on past the backup's last entry, `after`. The new one has a name of its own,
/// and begins with the leaves that the backup had. The tree must reach that entry, or as near to it as verifies.
pub fn restart(cx: &mut Cx, after: i64, restore: NewEntry) -> Result<()> {
    let old = match sign_tree(cx) {
        Err(error) if error.kind() == ErrorKind::Integrity => json!({"origin": tree::origin(cx)?}),
        signed => {
            let TreeHead { origin, leaves, root } = signed?.1;
            json!({"origin": origin, "leaves": leaves, "root": Bytes::from(root)})
        }
    };
    let number = cx.db.first(Query::<LogRow>::all().reverse())?.map_or(0, |log| log.number) + 1;
    let (id, hash) = (Id::random(cx.entropy)?, gaps::head_at(cx, after)?.hash);
    cx.db.put(&LogRow { number, id, after, hash, began_at: cx.now });
    cx.audit(restore.detail(json!({"continues": old}))).map(drop)
}
