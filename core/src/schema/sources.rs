//! Whose data a tree has read, so that what it makes from that goes with them.
//!
//! A position is the `seq` of a read. Say that a tree reads Ann's record at 10 and Bob's at 20. What it writes between the
//! two has `sourced_at` 10, and is made from Ann's data alone. A second tree reads that at 30: it gets one row whose source
//! is the first tree up to 10, however many people that stands for.

use std::collections::BTreeMap;

use crate::{
    Id, key,
    schema::subjects::SubjectRow,
    store::{Json, query::Query, table},
};

table! {
    SourceRow in Tenant "sources" {
        /// A subject, or another tree.
        source: Id = LookupKey,
        tree: Id = MetadataOnly,
        /// Zero for a subject. For a tree, the position up to which its own sources are passed on.
        up_to: i64 = MetadataOnly,
        /// The position from which the source counts.
        since: i64 = MetadataOnly,
        /// For a subject, the same for each purpose whose records were read.
        purposes: Option<Json<BTreeMap<String, i64>>> = MetadataOnly,
    }
    key(source, tree, up_to)
    index BY_TREE(tree, up_to)
    register("Which runs of agents read a subject's memory, and may have made something from it", Contract, Delete)
}

table! {
    /// A source, direct or passed on, who has been restricted, held or erased, or has objected. Only these few matter to
    /// a read or a deletion, which therefore need not look at the rest.
    FlaggedSourceRow in Tenant "flagged_sources" {
        tree: Id = MetadataOnly,
        subject: Id = LookupKey,
        since: i64 = MetadataOnly,
    }
    key(tree, subject)
    index BY_SUBJECT(subject)
    register("Which runs of agents made something from the memory of a subject with a request or a hold", Contract, Delete)
}

table! {
    /// The key for the bytes that a tree seals for the host from one position on. It can go without the earlier ones.
    SourceKeyRow in Tenant "source_keys" {
        id: Id = MetadataOnly,
        tree: Id = MetadataOnly,
        sourced_at: i64 = MetadataOnly,
    }
    key(id)
    index BY_TREE(tree, sourced_at)
    register("None", NotApplicable, NotApplicable)
}

impl SourceRow {
    pub fn of_tree(tree: Id) -> Query<Self> {
        Query::by(Self::BY_TREE, key![tree])
    }

    /// For a subject's own row: the position from which it counts for them or, given one, for a part of them.
    pub fn since_for(&self, part: Option<&SubjectRow>) -> Option<i64> {
        let Some(part) = part else { return Some(self.since) };
        self.purposes
            .as_ref()?
            .0
            .get(part.purpose.as_ref()?)
            .copied()
            .filter(|since| Some(*since) <= part.erased_at_seq)
    }

    /// Whether it passes on a subject who is a source of its own source from this position. A subject's own row does.
    pub fn passes_on(&self, since: i64) -> bool {
        since <= self.up_to
    }
}
