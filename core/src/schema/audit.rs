//! The rows of the audit log and of its index.

use super::memory::VersionId;
use crate::{
    Id, Lookup, Time,
    store::{Numbered, table},
};

table! {
    AuditRow in Tenant "audit" {
        seq: i64 = MetadataOnly,
        at: Time = MetadataOnly,
        event: String = MetadataOnly,
        tree: Option<Id> = MetadataOnly,
        /// Absent when the job is its tree's root.
        job: Option<Id> = MetadataOnly,
        agent: Option<String> = MetadataOnly,
        versions: Option<Vec<Cited>> = MetadataOnly,
        detail: Option<String> = MetadataOnly,
        /// The member's id, under their own key.
        actor: Option<Vec<u8>> = Encrypted,
        /// Under the key of the subject, else of the tree, else of the actor.
        personal: Option<Vec<u8>> = Encrypted,
        hash: Vec<u8> = MetadataOnly,
        /// Set if others were still being written when this was, so that its hash covers none of them. It is the `seq`
        /// of the newest entry that was committed then.
        after: Option<i64> = MetadataOnly,
    }
    key(seq)
    register("Who acted and why, and digests of a job's steps; never content", LegalObligation, CryptoShred)
}

table! {
    AuditIndexRow in Tenant "audit_index" {
        target: Id = LookupKey,
        seq: i64 = MetadataOnly,
    }
    key(target, seq)
    index BY_SEQ(seq)
    register("Which audit entries are about which subject", LegalObligation, Delete)
}

table! {
    GapRow in Tenant "audit_gaps" {
        first: i64 = MetadataOnly,
        last: i64 = MetadataOnly,
        /// The hashes of the entry before the range, and of its last one.
        before: Vec<u8> = MetadataOnly,
        after: Vec<u8> = MetadataOnly,
        signature: String = MetadataOnly,
    }
    key(first)
    register("None", NotApplicable, NotApplicable)
}

/// What an entry, or a set, lists.
#[derive(Clone, Copy, PartialEq)]
pub enum Cited {
    Version(VersionId),
    Set(Id),
}

impl Cited {
    /// The id of the record or of the set.
    pub fn target(self) -> Id {
        self.parts().0
    }

    pub fn set(self) -> Option<Id> {
        if let Self::Set(set) = self { Some(set) } else { None }
    }
}

/// No version has the number 0, which therefore marks a set.
impl Numbered for Cited {
    fn from_parts(id: Id, number: u32) -> Self {
        if number == 0 { Self::Set(id) } else { Self::Version(VersionId { record: id, number }) }
    }

    fn parts(&self) -> (Id, u32) {
        match self {
            Self::Version(version) => version.parts(),
            Self::Set(set) => (*set, 0),
        }
    }
}

table! {
    /// A run of versions, or of smaller sets, that a long read returned. Every read that returns the run shares the row.
    AuditSetRow in Tenant "audit_sets" {
        /// A keyed hash of the other two columns, so an entry that lists the id vouches for them.
        id: Id = MetadataOnly,
        /// Differs once the same versions are about other subjects.
        salt: Lookup = MetadataOnly,
        members: Vec<Cited> = MetadataOnly,
    }
    key(id)
    register("None", NotApplicable, NotApplicable)
}

table! {
    SetIndexRow in Tenant "audit_set_index" {
        /// A record or a smaller set that is in the set, or a subject whom one of its versions is about.
        target: Id = LookupKey,
        set: Id = MetadataOnly,
    }
    key(target, set)
    index BY_SET(set)
    register("Which long reads were about which subject", LegalObligation, Delete)
}

table! {
    /// Up to 256 neighbouring hashes of the log's tree. Those of level 0 are the leaves', and each hash of a higher
    /// level is the root of a whole tile below it.
    TileRow in Tenant "audit_tiles" {
        level: i64 = MetadataOnly,
        number: i64 = MetadataOnly,
        hashes: Vec<u8> = MetadataOnly,
        /// At level 0, the `seq` of each leaf's entry, in eight bytes.
        seqs: Vec<u8> = MetadataOnly,
    }
    key(level, number)
    authenticated_in(mac)
    register("None", NotApplicable, NotApplicable)
}

table! {
    /// Where a log begins. A tenant that was created in this format, and never restored, has no such row.
    LogRow in Tenant "audit_logs" {
        /// 0 for the log that follows format 1's chain, and one more for each restore.
        number: i64 = MetadataOnly,
        /// What the log's name ends in.
        id: Id = MetadataOnly,
        /// The last entry from before it.
        after: i64 = MetadataOnly,
        hash: Vec<u8> = MetadataOnly,
        began_at: Time = MetadataOnly,
    }
    key(number)
    authenticated_in(mac)
    register("None", NotApplicable, NotApplicable)
}

table! {
    /// A checkpoint that was given out, so that it can still be compared once its entry is pruned.
    SignedRow in Tenant "audit_checkpoints" {
        seq: i64 = MetadataOnly,
        hash: Vec<u8> = MetadataOnly,
        leaves: i64 = MetadataOnly,
        note: String = MetadataOnly,
    }
    key(seq)
    authenticated_in(mac)
    register("None", NotApplicable, NotApplicable)
}
