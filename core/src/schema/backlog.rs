//! Work that one transaction began and could not finish within its budget, or left for a later time.

use crate::{
    Id, Time,
    store::{Json, query::Bookmark, table},
    string_enum,
};

string_enum! {
    /// The sorts of work that can be left for a later transaction.
    TaskKind {
        /// Delete those of a record's versions that are due.
        ReviewRecord = "review_record",
        /// Forget the records of a collection that has gone.
        ForgetCollection = "forget_collection",
        /// Tie a subject who joined a tree to what that had written.
        TieVersions = "tie_versions",
        /// Tie such a subject to the tree's audit entries.
        TieEntries = "tie_entries",
        /// Have the sweep look at every deferred erasure again.
        RescheduleErasures = "reschedule_erasures",
        /// Flag a subject in every tree that they are a source of. The first stands while any of the second kind does.
        FlagSource = "flag_source",
        FlagFurther = "flag_further",
        /// Delete the sources of a tree that has gone.
        DropSources = "drop_sources",
        /// Tell the host which of its references a restriction, or its lifting, reaches.
        AnnounceTrees = "announce_trees",
        AnnounceDerived = "announce_derived",
        AnnounceRecords = "announce_records",
        /// Give a subject the versions that they wrote into the records of an identifier that is no longer linked.
        SplitRecords = "split_records",
        /// Join the stored identifiers that are spellings of one.
        Respell = "respell",
        /// Fill the columns that records have gained since format 1.
        MigrateRecords = "migrate_records",
        /// Mark the ties of running trees, which format 1 did not.
        MigrateTrees = "migrate_trees",
        /// Fill the column that holds have gained since format 1.
        MigrateHolds = "migrate_holds",
        /// Authenticate the rows of one table, which format 1 did not.
        MigrateMacs = "migrate_macs",
        /// Date a record or a tree again, if the clock that it was written by turns out to have been ahead.
        RedateRecord = "redate_record",
        RedateTree = "redate_tree",
    }
}

table! {
    TaskRow in Tenant "backlog" {
        /// The record, collection or subject. Zeros if the task is about the whole tenant.
        target: Id = MetadataOnly,
        kind: TaskKind = MetadataOnly,
        /// Zeros unless the task is about one tree, or has a second thing to name.
        tree: Id = MetadataOnly,
        bookmark: Json<Bookmark> = MetadataOnly,
        due: Time = MetadataOnly,
        /// The ledger line that the task follows from, if what it makes must have the same ids in a replay.
        act: Option<Id> = MetadataOnly,
    }
    key(target, kind, tree)
    index BY_DUE(due)
    register("None", NotApplicable, NotApplicable)
}

impl TaskRow {
    pub fn new(kind: TaskKind, target: Id, due: Time) -> Self {
        Self { target, kind, tree: Id::default(), bookmark: Json::default(), due, act: None }
    }
}
