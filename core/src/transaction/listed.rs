//! The versions that short listings have lately read, still sealed. An agent that lists again mostly finds the same ones.
//!
//! They pass from one transaction to the next in its [cache](super::cache), and so only while no other has written.

use std::collections::BTreeMap;

use super::db::Db;
use crate::{
    Result, key,
    schema::memory::VersionRow,
    store::{Action, Table, Value},
};

const SHORT_LISTING: usize = 32;
const MOST_VERSIONS: usize = 512;
const LONGEST_BODY: usize = 4096;

#[derive(Default)]
pub(super) struct Listed(BTreeMap<i64, VersionRow>);

impl Listed {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn note_write(&mut self, table: &Table, action: &Action) {
        if !self.is_empty() && table.name == VersionRow::TABLE.name {
            let (Action::Put(values) | Action::Update { key: values, .. } | Action::Delete { key: values }) = action;
            // Its key is its first column.
            match values.first() {
                Some(Value::Int(seq)) => _ = self.0.remove(seq),
                _ => self.0.clear(),
            }
        }
    }
}

impl Db<'_> {
    /// Those of the versions that exist, in the order given.
    pub(crate) fn versions_to_list(&mut self, seqs: &[i64]) -> Result<Vec<VersionRow>> {
        if seqs.len() > SHORT_LISTING || self.turn().is_none() || !self.checks_rows() {
            return self.get_many(seqs.iter().map(|seq| key![seq]));
        }
        let unknown = Vec::from_iter(seqs.iter().filter(|seq| !self.listed.0.contains_key(seq)).map(|seq| key![seq]));
        let mut fetched = self.get_many::<VersionRow>(unknown)?.into_iter().peekable();
        let find = |seq: &i64| fetched.next_if(|it| it.seq == *seq).or_else(|| self.listed.0.get(seq).cloned());
        let versions = Vec::from_iter(seqs.iter().filter_map(find));
        if self.listed.0.len() + versions.len() > MOST_VERSIONS {
            self.listed.0.clear();
        }
        for version in versions.iter().filter(|it| it.body.as_ref().is_some_and(|body| body.len() <= LONGEST_BODY)) {
            self.listed.0.entry(version.seq).or_insert_with(|| version.clone());
        }
        Ok(versions)
    }
}
