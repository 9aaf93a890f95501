//! Checking the whole log against its keyed hashes, its tree and an earlier checkpoint.

use std::collections::{BTreeSet, VecDeque};

use serde_json::json;
use tlog_tiles::record_hash;

use super::checkpoint::Checkpoint;
use crate::{
    Cx, ErrorKind, Result, Time, answer,
    audit::{index, leaf, leaf::Frontier, note::TreeHead, sets, tree},
    key,
    keys::verify_signature,
    request,
    schema::audit::{AuditRow, GapRow, LogRow, SignedRow, TileRow},
    store::query::Query,
    transaction::audit::Head,
};

request! {
    /// Checks the tenant's whole audit log, and finds the first entry that was changed or removed.
    VerifyAudit {}
    optional {
        /// An earlier checkpoint, without which entries cut off the end cannot be missed.
        checkpoint: Checkpoint,
    }
    optional {
        /// The signed note from an earlier evidence file, in place of a checkpoint.
        note: String,
    }
}

answer! {
    /// What a check of the audit log found.
    Verification {
        /// The log is unbroken and, if a checkpoint was given, was compared with it and agrees.
        ok: bool,
        /// How many entries were checked.
        entries: u64,
        /// How many more are stood for by signed gap records.
        pruned: u64,
        /// The `seq` of the first entry that does not verify. Absent if nothing is broken, even where the checkpoint
        /// could not be compared.
        broken_at: Option<i64>,
        /// Why it is not `ok`.
        problem: Option<String>,
        /// When the store was last restored from a backup, if it ever was.
        #[serde(default)]
        restored_at: Option<Time>,
    }
}

/// The entry at fault, if one is, and what is wrong.
type Fault = (Option<i64>, &'static str);

const MISSING: &str = "entries are missing, and no signed gap record stands for them";
const CHANGED: &str = "an entry was changed, moved or inserted";
const CUT_OFF: &str = "entries were cut off the end";

/// Walks the log on one snapshot, in pages.
pub fn verify(cx: &mut Cx, request: VerifyAudit) -> Result<Verification> {
    let mut walk = Walk { public_key: cx.tenant.signer()?.public_key(), ..Walk::default() };
    let fault = match walk.check(cx, request) {
        Err(error) if error.kind() == ErrorKind::Integrity => {
            Some((Some(walk.head.seq + 1), "an entry cannot be read"))
        }
        checked => checked?,
    };
    Ok(Verification {
        ok: fault.is_none(),
        entries: walk.entries,
        pruned: walk.pruned,
        broken_at: fault.and_then(|(seq, _)| seq),
        problem: fault.map(|(_, problem)| problem.to_owned()),
        restored_at: walk.restores.last().map(|log| log.began_at),
    })
}

#[derive(Default)]
struct Walk {
    public_key: String,
    format_1: Option<LogRow>,
    restores: Vec<LogRow>,
    head: Head,
    entries: u64,
    pruned: u64,
    /// The stored leaves that come next, and the number of the tile after theirs. That is absent past the last.
    leaves: VecDeque<(i64, [u8; 32])>,
    next_tile: Option<i64>,
    frontier: Frontier,
    /// The `seq` and the size that the checkpoint states, each with the hash that the log has there.
    wanted_seq: Option<i64>,
    hash: Option<Vec<u8>>,
    wanted_leaves: Option<u64>,
    /// With the `seq` of the entry that is newest there.
    root: Option<([u8; 32], i64)>,
}

impl Walk {
    fn check(&mut self, cx: &mut Cx, VerifyAudit { checkpoint, note }: VerifyAudit) -> Result<Option<Fault>> {
        let seq = checkpoint.as_ref().map(|checkpoint| checkpoint.seq);
        let known = cx.db.get_many::<SignedRow>(seq.filter(|seq| seq >> 40 == 0).map(|seq| key![seq]))?.pop();
        let forged = Some((seq, "the checkpoint was altered, or is another tenant's"));
        // A host may have stored only the fields that format 1 had.
        let as_given_out =
            |it: Checkpoint| [it.clone(), Checkpoint { note: known.as_ref().map(|row| row.note.clone()), ..it }];
        let is_genuine = |it: &Checkpoint| verify_signature("checkpoint", &json!(it), &self.public_key);
        let checkpoint = checkpoint.into_iter().flat_map(as_given_out).find(is_genuine);
        let note = note.or_else(|| checkpoint.as_ref()?.note.clone());
        let signed = note.as_deref().and_then(|note| TreeHead::open(note, &self.public_key));
        if checkpoint.is_some() != seq.is_some() || signed.is_some() != note.is_some() {
            return Ok(forged);
        }

        self.format_1 = tree::format_1_head(cx)?;
        self.restores = cx.db.rows(Query::<LogRow>::all().at_least(key![1_i64]))?;
        (self.wanted_seq, self.wanted_leaves) = (seq, signed.as_ref().map(|signed| signed.leaves));
        if let Some(fault) = self.walk(cx)? {
            return Ok(Some(fault));
        }

        let boundary = self.format_1.iter().chain(&self.restores).find(|log| Some(log.after) == seq);
        let hash = self.hash.as_ref().or(boundary.map(|log| &log.hash)).or(known.as_ref().map(|row| &row.hash));
        let has_entry = checkpoint.as_ref().map_or(Some(true), |it| hash.map(|hash| hex::encode(hash) == it.hash));
        let agrees = match &signed {
            Some(signed) => self.root.map(|(root, _)| root == signed.root && has_entry != Some(false)),
            None => has_entry,
        };
        let is_from_before_a_restore = match &signed {
            Some(signed) => {
                // A restore explains only the loss of what came after its backup.
                let backups = cx.db.get_many::<SignedRow>(self.restores.iter().map(|log| key![log.after]))?;
                let mut backups = backups.iter().filter_map(|row| TreeHead::open(&row.note, &self.public_key));
                let is_in_backup = backups.any(|it| it.origin == signed.origin && it.leaves >= signed.leaves);
                !self.restores.is_empty() && !is_in_backup && signed.origin != tree::origin(cx)?
            }
            None => self.restores.iter().any(|log| Some(log.after) < seq),
        };
        Ok(match agrees {
            Some(true) => None,
            _ if is_from_before_a_restore => Some((
                None,
                "the store was restored from a backup that is older than this checkpoint, so the two cannot be \
                 compared; the log is sound from the backup on",
            )),
            Some(false) => {
                Some((seq.or(self.root.map(|(_, seq)| seq)), "the log is not the one that the checkpoint signed"))
            }
            None if signed.is_some() || seq > Some(self.head.seq) => Some((Some(self.head.seq + 1), CUT_OFF)),
            None => Some((None, "the checkpoint is from format 1 and its entry is pruned, so it cannot be compared")),
        })
    }

    fn walk(&mut self, cx: &mut Cx) -> Result<Option<Fault>> {
        let (mut sound_sets, mut after) = (BTreeSet::new(), None);
        self.next_tile = Some(0);
        self.note_place();
        loop {
            let page = cx.db.rows(Query::<AuditRow>::all().after(after).limit(1000))?;
            let Some(last) = page.last() else { break };
            after = Some(key![last.seq]);
            for entry in page {
                if let Some(fault) =
                    self.pass_gaps(cx, &entry)?.map_or_else(|| self.pass(cx, &entry), |it| Ok(Some(it)))?
                {
                    return Ok(Some(fault));
                }
                sets::verify(cx, &entry, &mut sound_sets)?;
                (self.head, self.entries) = (Head { seq: entry.seq, hash: entry.hash }, self.entries + 1);
                self.note_place();
            }
        }
        let signed = cx.db.first(Query::<SignedRow>::all().reverse())?.map_or(1, |signed| signed.seq.max(1));
        let is_cut = self.next_leaf(cx)?.is_some() || self.head.seq < index::indexed_up_to(cx)?.max(signed);
        Ok(is_cut.then_some((Some(self.head.seq + 1), CUT_OFF)))
    }

    fn note_place(&mut self) {
        if self.wanted_seq == Some(self.head.seq) {
            self.hash = Some(self.head.hash.clone());
        }
        if self.wanted_leaves == Some(self.frontier.leaves()) {
            self.root = Some((self.frontier.root(), self.head.seq));
        }
    }

    fn next_leaf(&mut self, cx: &mut Cx) -> Result<Option<(i64, [u8; 32])>> {
        if let Some(number) = self.next_tile.filter(|_| self.leaves.is_empty()) {
            let tile = cx.db.get::<TileRow>(key![0_i64, number])?;
            self.leaves.extend(tile.iter().flat_map(TileRow::leaves));
            self.next_tile = (self.leaves.len() as u64 == tree::WIDTH).then_some(number + 1);
        }
        Ok(self.leaves.front().copied())
    }

    /// Goes past what is pruned before an entry.
    fn pass_gaps(&mut self, cx: &mut Cx, entry: &AuditRow) -> Result<Option<Fault>> {
        while entry.seq > self.head.seq + 1 {
            let gap = cx.db.get::<GapRow>(key![self.head.seq + 1])?;
            let Some(gap) = gap.filter(|gap| gap.before == self.head.hash && gap.is_signed_by(&self.public_key)) else {
                // Entries that were written side by side can leave a number unused.
                let is_unused = entry.after.is_some_and(|after| after <= self.head.seq);
                let is_unused = is_unused && self.next_leaf(cx)?.is_none_or(|(seq, _)| seq >= entry.seq);
                return Ok((!is_unused).then_some((Some(self.head.seq + 1), MISSING)));
            };
            let of_format_1 = self.format_1.as_ref().map_or(0, |chain| chain.after.min(gap.last) - self.head.seq);
            self.pruned += of_format_1.max(0) as u64;
            while let Some((_, hash)) = self.next_leaf(cx)?.filter(|(seq, _)| *seq <= gap.last) {
                self.leaves.pop_front();
                self.frontier.push(hash, 1);
                self.pruned += 1;
                self.note_place();
            }
            self.head = Head { seq: gap.last, hash: gap.after };
            self.note_place();
        }
        Ok(None)
    }

    fn pass(&mut self, cx: &mut Cx, entry: &AuditRow) -> Result<Option<Fault>> {
        let mut is_sound = entry.follows(cx, &self.head);
        if self.format_1.as_ref().is_none_or(|chain| chain.after < entry.seq) {
            let hash = record_hash(&leaf::of(entry, self.format_1.as_ref().filter(|_| self.frontier.leaves() == 0))).0;
            is_sound &= self.next_leaf(cx)?.is_none_or(|stored| stored == (entry.seq, hash));
            self.leaves.pop_front();
            self.frontier.push(hash, 1);
        }
        Ok((!is_sound).then_some((Some(entry.seq), CHANGED)))
    }
}
