//! Checkpoints and the evidence file, which an outsider can check with the tenant's public key alone.

use std::{
    fs::File,
    io::{BufRead, BufReader, BufWriter, Read, Write},
    path::{Path, PathBuf},
};

use keepfor_core::{
    Cx, Error, ErrorKind, Id, Result, answer,
    audit::{
        checkpoint::{self, Checkpoint, TakeCheckpoint},
        evidence::{LogLine, LogReader},
        leaf::Frontier,
        note::{InclusionProof, TreeHead},
        tree::{self, Extent},
    },
    keys::verify_signature,
    operations::{Fsync, Mode},
    request,
    schema::policy::Permission,
};
use serde_json::{Value, json};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::output::{Output, unwritable, write_line};
use crate::{disk, transacting::Handle};

const CHECKPOINT: &str = "checkpoint";
const LOG: &str = "log.jsonl";
const RESTORE: &str = "store.restore";

request! {
    /// Writes the whole audit log as a transparency log to a new zip file: a signed checkpoint, and every leaf. It holds
    /// no content and names nobody.
    WriteEvidence {
        /// Where to write; nothing may be there yet.
        path: PathBuf,
    }
}

answer! {
    /// What an evidence file holds.
    Evidence {
        /// The log's name. It changes with each restore.
        origin: String,
        /// How many entries its checkpoint signs, pruned ones included.
        leaves: u64,
        /// How many of those only a hash stands for.
        pruned: u64,
        /// The signed note. Keep it, or the whole file, to check later evidence against.
        checkpoint: String,
    }
}

/// Makes leaves of the entries that exist now, up to a `seq`, in batches.
pub(crate) fn grow_tree(handle: &Handle, up_to: i64) -> Result<()> {
    let (covered, up_to) = handle.read(|cx| Ok((Extent::of(cx)?.seq, up_to.min(cx.next_seq()? - 1))))?;
    let batch = |cx: &mut Cx| Ok(tree::catch_up(cx, up_to)? || handle.shared.is_closing());
    if covered < up_to { handle.in_batches(Fsync::Later, batch) } else { Ok(()) }
}

/// Runs a synced transaction in which the tree has every entry that verifies.
pub(crate) fn with_whole_tree<T>(handle: &Handle, sign: impl Fn(&mut Cx) -> Result<T>) -> Result<T> {
    loop {
        grow_tree(handle, i64::MAX)?;
        let sign_if_whole = |cx: &mut Cx| tree::catch_up(cx, i64::MAX)?.then(|| sign(cx)).transpose();
        if let Some(signed) = handle.attempt(Mode::Locked(Fsync::Always), sign_if_whole)? {
            return Ok(signed);
        }
    }
}

pub(crate) fn checkpoint(handle: &Handle, _: TakeCheckpoint) -> Result<Checkpoint> {
    handle.read(|cx| cx.require(Permission::Audit))?;
    match with_whole_tree(handle, checkpoint::take) {
        // The report must still be able to say that the log is damaged.
        Err(error) if error.kind() == ErrorKind::Integrity => {
            handle.attempt(Mode::Locked(Fsync::Always), checkpoint::take)
        }
        taken => taken,
    }
}

pub(crate) fn write(handle: &Handle, request: WriteEvidence) -> Result<Evidence> {
    handle.read(|cx| cx.require(Permission::Audit))?;
    let output = Output::create(request.path)?;
    let signed = with_whole_tree(handle, checkpoint::sign_whole)?;
    let options = SimpleFileOptions::default().unix_permissions(0o600).compression_level(Some(1));
    let mut zip = ZipWriter::new(output.writer());
    zip.start_file(CHECKPOINT, options).map_err(unwritable)?;
    zip.write_all(signed.note.as_bytes()).map_err(unwritable)?;
    zip.start_file(LOG, options.large_file(signed.leaves > 1 << 20)).map_err(unwritable)?;
    let (mut log, mut reader, mut pruned) = (BufWriter::with_capacity(1 << 16, &mut zip), LogReader::new(&signed), 0);
    while let Some(lines) = handle.read(|cx| reader.page(cx))? {
        lines.iter().try_for_each(|line| write_line(&mut log, line)).map_err(unwritable)?;
        pruned +=
            lines.iter().map(|line| if let LogLine::Pruned { leaves, .. } = line { *leaves } else { 0 }).sum::<u64>();
        handle.advance_progress(lines.len() as u64);
    }
    log.flush().map_err(unwritable)?;
    drop(log);
    zip.finish().map_err(unwritable)?.flush().map_err(unwritable)?;
    let origin = signed.note.lines().next().unwrap_or_default().to_owned();
    output.publish().map(|()| Evidence { origin, leaves: signed.leaves as u64, pruned, checkpoint: signed.note })
}

fn altered(why: impl std::fmt::Display) -> Error {
    Error::integrity("evidence_altered", why.to_string())
}

/// A checkpoint whose signature is good.
enum Earlier {
    Tree(TreeHead),
    /// One from format 1, with its `seq` and `hash`.
    Chain(Value),
}

impl Earlier {
    fn open(text: &str, public_key: &str) -> Option<Self> {
        let Ok(document) = serde_json::from_str::<Value>(text) else {
            return TreeHead::open(text, public_key).map(Self::Tree);
        };
        verify_signature("checkpoint", &document, public_key).then_some(())?;
        match document["note"].as_str() {
            Some(note) => TreeHead::open(note, public_key).map(Self::Tree),
            None => Some(Self::Chain(json!({"seq": document["seq"], "hash": document["hash"]}))),
        }
    }
}

/// Checks that a checkpoint is signed with the tenant's key, offline. It takes the JSON that `audit.checkpoint` gives, or
/// the signed note from an evidence file.
pub fn verify_checkpoint(checkpoint: &str, public_key: &str) -> bool {
    Earlier::open(checkpoint, public_key).is_some()
}

/// Checks that a proof leads from an entry of this erasure to a checkpoint signed with the tenant's key, offline.
pub fn verify_proof(proof: &InclusionProof, erasure: Id, public_key: &str) -> bool {
    proof.check(public_key).is_some_and(|leaf| {
        // Other entries name an erasure that only waits for approval.
        let has_begun =
            matches!(leaf["event"].as_str(), Some("subject.erase" | "subject.erase.done" | "subject.erase.restated"));
        has_begun && leaf["detail"]["erasure"] == json!(erasure)
    })
}

/// How many leaves of a log were in the backup, if this leaf records that log's restore.
fn leaves_restored(leaf: &[u8], origin: &str) -> Option<u64> {
    // Only a few leaves are worth parsing.
    let leaf = str::from_utf8(leaf).ok().filter(|leaf| leaf.contains(RESTORE))?;
    let leaf = serde_json::from_str::<Value>(leaf).ok().filter(|leaf| leaf["event"] == RESTORE)?;
    Some(&leaf["detail"]["continues"]).filter(|old| old["origin"] == origin)?["leaves"].as_u64()
}

/// Checks that an evidence file's leaves are those that its checkpoint signs, offline. Given an earlier checkpoint, as
/// JSON or as a signed note, it also checks that the log still begins with all that this signed.
///
/// It fails with the code `evidence_altered`, or `log_forked` if the two disagree, or `log_restored` if they disagree
/// because of a restore, or `not_comparable` if that cannot be told.
pub fn verify_evidence(path: impl AsRef<Path>, public_key: &str, earlier: Option<&str>) -> Result<Evidence> {
    crate::watching::calls::traced("verify_evidence", || verify_file(path.as_ref(), public_key, earlier))
}

fn verify_file(path: &Path, public_key: &str, earlier: Option<&str>) -> Result<Evidence> {
    let file = File::open(path).map_err(|error| disk::file_error(path, &error))?;
    let mut zip = ZipArchive::new(BufReader::new(file)).map_err(|_| altered("the evidence is not a whole zip file"))?;
    let (mut note, unreadable) = (String::new(), |name| altered(format_args!("the evidence has no readable `{name}`")));
    zip.by_name(CHECKPOINT)
        .ok()
        .and_then(|file| file.take(1 << 20).read_to_string(&mut note).ok())
        .ok_or_else(|| unreadable(CHECKPOINT))?;
    if zip.len() > 2 {
        return Err(altered(format_args!("the evidence has a file besides `{CHECKPOINT}` and `{LOG}`")));
    }
    let forged = |which| altered(format_args!("{which} checkpoint was altered, or signed with another key"));
    let head = TreeHead::open(&note, public_key).ok_or_else(|| forged("the evidence's"))?;
    let earlier =
        earlier.map(|text| Earlier::open(text, public_key).ok_or_else(|| forged("the earlier"))).transpose()?;

    let mut log = BufReader::new(zip.by_name(LOG).map_err(|_| unreadable(LOG))?);
    let (mut frontier, mut line, mut pruned, mut agrees) = (Frontier::default(), Vec::new(), 0, None);
    let mut in_backup = None;
    for number in 1_u64.. {
        if let Some(Earlier::Tree(earlier)) = &earlier
            && earlier.leaves == frontier.leaves()
        {
            agrees = Some(earlier.root == frontier.root());
        }
        line.clear();
        if log.by_ref().take(16 << 20).read_until(b'\n', &mut line).map_err(|_| unreadable(LOG))? == 0 {
            break;
        }
        if line.trim_ascii().is_empty() {
            continue;
        }
        let bad_line = || altered(format_args!("line {number} of `{LOG}` is neither a leaf nor a whole subtree"));
        match serde_json::from_slice(&line).map_err(|_| bad_line())? {
            LogLine::Leaf { leaf } => {
                if let (Some(Earlier::Chain(chain)), 0) = (&earlier, frontier.leaves()) {
                    let follows = serde_json::from_slice::<Value>(&leaf).unwrap_or_default()["follows"].take();
                    agrees = (follows["seq"] == chain["seq"]).then(|| follows == *chain);
                }
                if let Some(Earlier::Tree(earlier)) = &earlier
                    && earlier.origin != head.origin
                {
                    in_backup = in_backup.or_else(|| leaves_restored(&leaf, &earlier.origin));
                }
                frontier.push_leaf(&leaf);
            }
            LogLine::Pruned { hash, leaves } => {
                hash[..].try_into().ok().filter(|hash| frontier.push(*hash, leaves)).ok_or_else(bad_line)?;
                pruned += leaves;
            }
        }
    }
    if (frontier.leaves(), frontier.root()) != (head.leaves, head.root) {
        return Err(altered(
            "the leaves are not those that the checkpoint signs: one was changed, dropped, added or moved",
        ));
    }
    if let Some(earlier) = earlier.filter(|_| agrees != Some(true)) {
        return Err(disagreement(&earlier, &head, agrees.is_some(), in_backup));
    }
    Ok(Evidence { origin: head.origin, leaves: head.leaves, pruned, checkpoint: note })
}

/// A restore explains only the loss of what came after its backup.
fn disagreement(earlier: &Earlier, head: &TreeHead, was_compared: bool, in_backup: Option<u64>) -> Error {
    let (code, why) = match earlier {
        Earlier::Tree(earlier) if earlier.origin.starts_with(&format!("{}/", head.origin)) => (
            "not_comparable",
            "the earlier checkpoint is from a store that was restored from this one, so it is the later or a copy's",
        ),
        Earlier::Tree(earlier) if earlier.origin != head.origin && in_backup < Some(earlier.leaves) => {
            ("log_restored", "the store was restored from a backup that is older than the earlier checkpoint")
        }
        _ if was_compared => ("log_forked", "the log does not begin with what the earlier checkpoint signed"),
        Earlier::Tree(earlier) if earlier.leaves > head.leaves => (
            "log_forked",
            "the earlier checkpoint signs more entries: it is the later of the two, or entries were cut off",
        ),
        Earlier::Tree(_) => ("not_comparable", "the earlier checkpoint ends inside a pruned stretch"),
        Earlier::Chain(_) => (
            "not_comparable",
            "the earlier checkpoint is from format 1, and only the store can compare it: run `keepfor audit verify`",
        ),
    };
    Error::integrity(code, why)
}
