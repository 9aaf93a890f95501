//! The rows that short listings have lately read, still sealed. An agent that lists again mostly finds the same ones.
//!
//! They pass from one transaction to the next in its [cache](super::cache), and so only while no other has written.

use std::collections::BTreeMap;

use super::db::Db;
use crate::{
    Result, key,
    schema::memory::{RecordRow, VersionRow},
    store::{Action, Table, Value, query::Query},
};

const SHORT_LISTING: usize = 32;
const MOST_VERSIONS: usize = 512;
const LONGEST_BODY: usize = 4096;
const MOST_PAGES: usize = 64;
const MOST_TIES: usize = 16;

#[derive(Default)]
pub(super) struct Listed {
    versions: BTreeMap<i64, VersionRow>,
    /// The first page of a partition's records, by the partition and the page's size.
    pages: BTreeMap<(Vec<Value>, usize), Vec<RecordRow>>,
    /// The pages may lack a record whose position is below this.
    floor: i64,
}

impl Listed {
    pub fn is_empty(&self) -> bool {
        self.versions.is_empty() && self.pages.values().all(Vec::is_empty)
    }

    pub fn note_write(&mut self, table: &Table, action: &Action) {
        if table.name == RecordRow::TABLE.name {
            self.pages.clear();
        } else if table.name == VersionRow::TABLE.name {
            let (Action::Put(values) | Action::Update { key: values, .. } | Action::Delete { key: values }) = action;
            // Its key is its first column.
            match values.first() {
                Some(Value::Int(seq)) => _ = self.versions.remove(seq),
                _ => self.versions.clear(),
            }
        }
    }
}

impl Db<'_> {
    fn may_keep_listed(&self, count: usize) -> bool {
        count <= SHORT_LISTING && self.turn().is_some() && self.checks_rows()
    }

    /// Answers queries for the newest records of one partition each, down to the position `floor`. An answer that was
    /// kept may go on below that, and the answers come in any order.
    pub(crate) fn first_pages(&mut self, queries: Vec<Query<RecordRow>>, floor: i64) -> Result<Vec<Vec<RecordRow>>> {
        if queries.len() > MOST_PAGES || !queries.iter().all(|query| self.may_keep_listed(query.scan.limit)) {
            return self.each_of(queries);
        }
        if floor < self.listed.floor || self.listed.pages.len() + queries.len() > MOST_PAGES {
            self.listed.pages.clear();
        }
        self.listed.floor = floor;
        let (mut pages, mut names, mut unknown) = (Vec::new(), Vec::new(), Vec::new());
        for query in queries {
            let name = (query.scan.prefix.clone(), query.scan.limit);
            if let Some(page) = self.listed.pages.get(&name) {
                pages.push(page.clone());
            } else {
                names.push(name);
                unknown.push(query);
            }
        }
        for (name, page) in names.into_iter().zip(self.each_of(unknown)?) {
            if page.iter().all(|record| record.ties.len() <= MOST_TIES) {
                self.listed.pages.insert(name, page.clone());
            }
            pages.push(page);
        }
        Ok(pages)
    }

    /// Those of the versions that exist, in the order given.
    pub(crate) fn versions_to_list(&mut self, seqs: &[i64]) -> Result<Vec<VersionRow>> {
        if !self.may_keep_listed(seqs.len()) {
            return self.get_many(seqs.iter().map(|seq| key![seq]));
        }
        let unknown = seqs.iter().filter(|seq| !self.listed.versions.contains_key(seq));
        let unknown = Vec::from_iter(unknown.map(|seq| key![seq]));
        let mut fetched = self.get_many::<VersionRow>(unknown)?.into_iter().peekable();
        let kept = &mut self.listed.versions;
        let find = |seq: &i64| fetched.next_if(|it| it.seq == *seq).or_else(|| kept.get(seq).cloned());
        let versions = Vec::from_iter(seqs.iter().filter_map(find));
        if kept.len() + versions.len() > MOST_VERSIONS {
            kept.clear();
        }
        for version in versions.iter().filter(|it| it.body.as_ref().is_some_and(|body| body.len() <= LONGEST_BODY)) {
            kept.entry(version.seq).or_insert_with(|| version.clone());
        }
        Ok(versions)
    }
}
