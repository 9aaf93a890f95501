//! The RFC 6962 tree over the audit entries. It is filled in batches, so that no read or write pays for it.
//!
//! Entries become leaves in the order of their `seq`. Every hash stays when its entry is pruned, so any checkpoint can be
//! compared with any later one.

use std::{cell::RefCell, collections::BTreeMap};

use tlog_tiles::{Hash, HashReader, record_hash, split_stored_hash_index};

use crate::{
    Cx, Error, Result,
    audit::{
        gaps, leaf,
        leaf::Frontier,
        note::{InclusionProof, TreeHead},
    },
    key,
    schema::audit::{AuditRow, LogRow, SignedRow, TileRow},
    store::query::{Bookmark, Query},
    transaction::audit::Head,
};

const HEIGHT: u8 = 8;
pub(super) const WIDTH: u64 = 1 << HEIGHT;

impl TileRow {
    fn hashes(&self) -> &[[u8; 32]] {
        self.hashes.as_chunks().0
    }

    /// Each leaf's `seq` and hash.
    pub(super) fn leaves(&self) -> impl Iterator<Item = (i64, [u8; 32])> {
        self.seqs.as_chunks().0.iter().map(|seq| i64::from_be_bytes(*seq)).zip(self.hashes().iter().copied())
    }
}

/// How far the tree reaches.
#[derive(Clone, Copy)]
pub struct Extent {
    pub leaves: u64,
    /// Of the last entry that it covers.
    pub seq: i64,
}

impl Extent {
    pub fn of(cx: &mut Cx) -> Result<Self> {
        let Some(last) = cx.db.first(Query::<TileRow>::under(key![0_i64]).reverse())? else {
            return Ok(Self { leaves: 0, seq: format_1_head(cx)?.map_or(0, |chain| chain.after) });
        };
        let seq = last.leaves().last().ok_or_else(incomplete)?.0;
        Ok(Self { leaves: last.number as u64 * WIDTH + last.hashes().len() as u64, seq })
    }
}

fn incomplete() -> Error {
    Error::damaged("part of the audit log's tree is missing")
}

pub(super) fn format_1_head(cx: &mut Cx) -> Result<Option<LogRow>> {
    cx.db.get(key![0_i64])
}

/// For a tenant that is leaving format 1, whose entries so far are not leaves.
pub(crate) fn begin_after_format_1(cx: &mut Cx) -> Result<()> {
    let Head { seq: after, hash } = cx.head()?.clone();
    cx.db.put(&LogRow { number: 0, id: cx.tenant.uid, after, hash, began_at: cx.now });
    Ok(())
}

/// The name of the log that is being written.
pub(super) fn origin(cx: &mut Cx) -> Result<String> {
    let restored = cx.db.first(Query::<LogRow>::all().reverse())?.filter(|log| log.number > 0);
    Ok(format!("keepfor/{}{}", cx.tenant.uid, restored.map(|log| format!("/{}", log.id)).unwrap_or_default()))
}

fn root_of(hashes: &[[u8; 32]]) -> [u8; 32] {
    let mut frontier = Frontier::default();
    hashes.iter().for_each(|hash| _ = frontier.push(*hash, 1));
    frontier.root()
}

/// Makes leaves of the entries up to a `seq`, until the budget is spent, and says whether it can do no more. It stops
/// for good before an entry that does not verify, since a checkpoint would vouch for that.
pub fn catch_up(cx: &mut Cx, up_to: i64) -> Result<bool> {
    let (Extent { mut leaves, seq }, chain) = (Extent::of(cx)?, format_1_head(cx)?);
    let (mut head, mut changed, mut is_broken) = (gaps::head_at(cx, seq)?, BTreeMap::new(), false);
    let entries = Query::<AuditRow>::all().at_most(key![up_to.min((1 << 40) - 1)]);
    let is_done = cx.each_row(entries, &mut Bookmark(Some(key![seq])), |cx, entry| {
        is_broken = !entry.follows(cx, &head);
        if !is_broken {
            let hash = record_hash(&leaf::of(&entry, chain.as_ref().filter(|_| leaves == 0))).0;
            append(cx, &mut changed, (0, leaves), hash, &entry.seq.to_be_bytes())?;
            (head, leaves) = (Head { seq: entry.seq, hash: entry.hash }, leaves + 1);
        }
        Ok(!is_broken)
    })?;
    changed.values().for_each(|tile| cx.db.put(tile));
    Ok(is_done || is_broken)
}

fn append(
    cx: &mut Cx,
    changed: &mut BTreeMap<(i64, i64), TileRow>,
    (level, place): (i64, u64),
    hash: [u8; 32],
    seq: &[u8],
) -> Result<()> {
    let number = (place / WIDTH) as i64;
    let mut tile = match changed.remove(&(level, number)) {
        Some(tile) => tile,
        None if place.is_multiple_of(WIDTH) => TileRow { level, number, hashes: Vec::new(), seqs: Vec::new() },
        None => cx.db.get(key![level, number])?.ok_or_else(incomplete)?,
    };
    if tile.hashes().len() as u64 != place % WIDTH {
        return Err(incomplete());
    }
    tile.hashes.extend(hash);
    tile.seqs.extend(seq);
    let root = (tile.hashes().len() as u64 == WIDTH).then(|| root_of(tile.hashes()));
    changed.insert((level, number), tile);
    root.map_or(Ok(()), |root| append(cx, changed, (level + 1, place / WIDTH), root, &[]))
}

/// The root of the `place`th whole subtree of a height.
pub(super) fn subtree(cx: &mut Cx, height: u8, place: u64) -> Result<[u8; 32]> {
    let (first, count) = (place << (height % HEIGHT), 1 << (height % HEIGHT));
    let tile =
        cx.db.get::<TileRow>(key![i64::from(height / HEIGHT), (first / WIDTH) as i64])?.ok_or_else(incomplete)?;
    let start = (first % WIDTH) as usize;
    tile.hashes().get(start..start + count).map(root_of).ok_or_else(incomplete)
}

/// The stored tree, as the library reads it.
struct Nodes<'c, 'a> {
    cx: RefCell<&'c mut Cx<'a>>,
    failure: RefCell<Option<Error>>,
}

impl HashReader for Nodes<'_, '_> {
    fn read_hashes(&self, indexes: &[u64]) -> Result<Vec<Hash>, tlog_tiles::Error> {
        let places = indexes.iter().map(|index| split_stored_hash_index(*index));
        let hashes = places.map(|(height, place)| subtree(&mut self.cx.borrow_mut(), height, place).map(Hash));
        hashes.collect::<Result<_>>().map_err(|error| {
            self.failure.replace(Some(error));
            tlog_tiles::Error::IndexesNotInTree
        })
    }
}

fn with_nodes<T>(cx: &mut Cx, read: impl FnOnce(&Nodes) -> Result<T, tlog_tiles::Error>) -> Result<T> {
    let nodes = Nodes { cx: RefCell::new(cx), failure: RefCell::new(None) };
    read(&nodes).map_err(|_| nodes.failure.take().unwrap_or_else(incomplete))
}

pub(super) fn head(cx: &mut Cx, leaves: u64) -> Result<TreeHead> {
    Ok(TreeHead { origin: origin(cx)?, leaves, root: with_nodes(cx, |nodes| tlog_tiles::tree_hash(leaves, nodes))?.0 })
}

/// The proof that an entry is among the leaves of a signed checkpoint. `None` if it is not, as one of format 1 is not.
pub(crate) fn prove(cx: &mut Cx, entry: &AuditRow, signed: &SignedRow) -> Result<Option<InclusionProof>> {
    let (mut low, mut high) = (0, (signed.leaves as u64).div_ceil(WIDTH));
    while low < high {
        let middle = (low + high) / 2;
        let tile = cx.db.get::<TileRow>(key![0_i64, middle as i64])?.ok_or_else(incomplete)?;
        if let Some(place) = tile.leaves().position(|(seq, _)| seq == entry.seq) {
            let index = middle * WIDTH + place as u64;
            let path = with_nodes(cx, |nodes| tlog_tiles::prove_record(signed.leaves as u64, index, nodes))?;
            let leaf = leaf::of(entry, format_1_head(cx)?.as_ref().filter(|_| index == 0));
            let (leaf, hashes) =
                (String::from_utf8_lossy(&leaf).into_owned(), path.iter().map(Hash::to_string).collect());
            return Ok(Some(InclusionProof { checkpoint: signed.note.clone(), index, leaf, hashes }));
        }
        (low, high) = if tile.leaves().all(|(seq, _)| seq < entry.seq) { (middle + 1, high) } else { (low, middle) };
    }
    Ok(None)
}
