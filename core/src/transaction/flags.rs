//! Which flagged subjects a tree's data is made from.

use std::collections::BTreeMap;

use crate::{
    Cx, Id, Result, Time, key,
    schema::{
        backlog::TaskRow,
        sources::{FlaggedSourceRow, SourceRow},
        subjects::SubjectRow,
    },
    store::query::Query,
};

/// What this transaction has found out.
#[derive(Default)]
pub struct Flags {
    of_trees: BTreeMap<Id, Vec<FlaggedSourceRow>>,
    /// The subjects who are not yet flagged everywhere.
    spreading: Option<Vec<Id>>,
}

/// When a task that flags a subject is due, which is before any other.
pub(crate) fn first_of_all() -> Time {
    Time::from_unix_micros(i64::MIN)
}

impl Cx<'_> {
    /// The flagged sources of something that a tree wrote at this position. Something without one has none.
    pub(crate) fn flagged_sources(&mut self, tree: Option<Id>, sourced_at: Option<i64>) -> Result<Vec<Id>> {
        let Some((tree, position)) = tree.zip(sourced_at) else { return Ok(Vec::new()) };
        if !self.flags.of_trees.contains_key(&tree) {
            let rows = self.db.rows(Query::under(key![tree]))?;
            self.flags.of_trees.insert(tree, rows);
        }
        let flagged = self.flags.of_trees[&tree].iter().filter(|row| row.since <= position);
        let mut sources: Vec<Id> = flagged.map(|row| row.subject).collect();
        if self.flags.spreading.is_none() {
            let tasks = self.db.rows(Query::<TaskRow>::by(TaskRow::BY_DUE, key![first_of_all()]))?;
            self.flags.spreading = Some(tasks.iter().map(|task| task.target).collect());
        }
        // A restriction counts from its own commit, so until its flags are all set the answer is searched for.
        for subject in self.flags.spreading.clone().unwrap_or_default() {
            if !sources.contains(&subject) && self.is_source(subject, tree, position)? {
                sources.push(subject);
            }
        }
        Ok(sources)
    }

    fn is_source(&mut self, subject: Id, tree: Id, position: i64) -> Result<bool> {
        let part = self.as_part(subject)?;
        let source = part.as_ref().map_or(subject, SubjectRow::whole);
        let (mut unvisited, mut visited) = (vec![(tree, position)], BTreeMap::new());
        while let Some((tree, position)) = unvisited.pop() {
            if visited.get(&tree) >= Some(&position) {
                continue;
            }
            visited.insert(tree, position);
            let since =
                self.db.get::<SourceRow>(key![source, tree, 0_i64])?.and_then(|row| row.since_for(part.as_ref()));
            if since.is_some_and(|since| since <= position) {
                return Ok(true);
            }
            let trees = self.db.rows(SourceRow::of_tree(tree).at_least(key![1_i64]))?;
            unvisited.extend(trees.iter().filter(|row| row.since <= position).map(|row| (row.source, row.up_to)));
        }
        Ok(false)
    }
}
