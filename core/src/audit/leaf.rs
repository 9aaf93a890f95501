//! The leaf that stands for an audit entry in the log's tree. Its bytes are part of the format, and never change.

use std::{collections::BTreeMap, fmt::Write as _};

use serde_json::{json, value::RawValue};
use tlog_tiles::{EMPTY_HASH, Hash, node_hash, record_hash};

use crate::schema::audit::{AuditRow, LogRow};

/// The only details that a leaf has. Any other, such as a job's id or a case number, may lead to a person through the
/// host's own records.
const DETAILS: [&str; 4] = ["change", "direction", "erasure", "continues"];

/// One line of JSON. The entry's keyed hash commits to all the rest of it, and also makes the leaf impossible to guess
/// once it is pruned.
///
/// `follows` is given for the first leaf after format 1's chain.
pub(super) fn of(entry: &AuditRow, follows: Option<&LogRow>) -> Vec<u8> {
    let mut leaf = format!(r#"{{"seq":{},"at":"{}","event":{}"#, entry.seq, entry.at, json!(entry.event));
    if let Some(agent) = &entry.agent {
        _ = write!(leaf, r#","agent":{}"#, json!(agent));
    }
    let detail = entry.detail.as_deref().filter(|_| entry.tree.is_none());
    let fields: BTreeMap<String, &RawValue> = detail.and_then(|it| serde_json::from_str(it).ok()).unwrap_or_default();
    let shown = Vec::from_iter(DETAILS.iter().filter_map(|name| Some(format!(r#""{name}":{}"#, fields.get(*name)?))));
    if !shown.is_empty() {
        _ = write!(leaf, r#","detail":{{{}}}"#, shown.join(","));
    }
    if let Some(chain) = follows {
        _ = write!(leaf, r#","follows":{{"seq":{},"hash":"{}"}}"#, chain.after, hex::encode(&chain.hash));
    }
    _ = write!(leaf, r#","hash":"{}"}}"#, hex::encode(&entry.hash));
    leaf.into_bytes()
}

/// The root of a tree whose leaves, or whole subtrees, are given in order. It keeps one hash for each level.
#[derive(Default)]
pub struct Frontier {
    leaves: u64,
    subtrees: Vec<Hash>,
}

impl Frontier {
    pub fn leaves(&self) -> u64 {
        self.leaves
    }

    pub fn push_leaf(&mut self, leaf: &[u8]) {
        self.push(record_hash(leaf).0, 1);
    }

    /// False, with nothing added, unless a whole subtree of so many leaves can come next.
    pub fn push(&mut self, hash: [u8; 32], leaves: u64) -> bool {
        let fits = leaves.is_power_of_two() && self.leaves.is_multiple_of(leaves);
        let Some(total) = self.leaves.checked_add(leaves).filter(|_| fits) else { return false };
        let unchanged = total.count_ones() as usize - 1;
        let joined = self.subtrees.drain(unchanged..).rev().fold(Hash(hash), |right, left| node_hash(left, right));
        self.subtrees.push(joined);
        self.leaves = total;
        true
    }

    pub fn root(&self) -> [u8; 32] {
        self.subtrees.iter().copied().rev().reduce(|right, left| node_hash(left, right)).unwrap_or(EMPTY_HASH).0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Id, Time};

    #[test]
    fn a_leaf_has_these_very_bytes() {
        let at: Time = "2030-01-31T12:00:00.5Z".parse().unwrap();
        let mut entry = AuditRow {
            seq: 8,
            at,
            event: "hold.place".into(),
            tree: None,
            job: None,
            agent: Some("büro \"a\"".into()),
            versions: None,
            detail: Some(r#"{"continues":{"b":1,"a":null},"job":"17","change":"c"}"#.into()),
            actor: Some(vec![1]),
            personal: Some(vec![2]),
            hash: vec![0xab],
            after: None,
        };
        let chain = LogRow { number: 0, id: Id::default(), after: 7, hash: vec![0xcd], began_at: at };
        let start = r#"{"seq":8,"at":"2030-01-31T12:00:00.5Z","event":"hold.place","agent":"büro \"a\"""#;
        let rest =
            r#","detail":{"change":"c","continues":{"b":1,"a":null}},"follows":{"seq":7,"hash":"cd"},"hash":"ab"}"#;
        assert_eq!(of(&entry, Some(&chain)), format!("{start}{rest}").as_bytes());
        entry.tree = Some(Id::default());
        assert_eq!(of(&entry, None), format!(r#"{start},"hash":"ab"}}"#).as_bytes());
    }
}
