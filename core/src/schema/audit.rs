//! The rows of the audit log and of its index.

use super::memory::VersionId;
use crate::{Id, Time, store::table};

table! {
    AuditRow in Tenant "audit" {
        seq: i64 = MetadataOnly,
        at: Time = MetadataOnly,
        event: String = MetadataOnly,
        tree: Option<Id> = MetadataOnly,
        /// Absent when the job is its tree's root.
        job: Option<Id> = MetadataOnly,
        agent: Option<String> = MetadataOnly,
        versions: Option<Vec<VersionId>> = MetadataOnly,
        detail: Option<String> = MetadataOnly,
        /// The member's id, under their own key.
        actor: Option<Vec<u8>> = Encrypted,
        /// Under the key of the subject, else of the tree, else of the actor.
        personal: Option<Vec<u8>> = Encrypted,
        hash: Vec<u8> = MetadataOnly,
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
