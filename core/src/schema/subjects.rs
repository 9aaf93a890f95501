//! The rows about subjects: their identifiers and their restrictions.

use super::identifier::SubjectKind;
use crate::{Id, Lookup, Time, store::table};

table! {
    /// One identifier. A person who comes back after an erasure gets a new row, which that erasure never touches.
    SubjectRow in Tenant "subjects" {
        /// Also the id of the subject's key.
        id: Id = LookupKey,
        hash: Lookup = LookupKey,
        kind: SubjectKind = MetadataOnly,
        /// The same for all identifiers that are linked.
        link_group as "circle": Id = LookupKey,
        /// Absent in a row that a ledger line made, until the identifier is next given.
        identifier: Option<Vec<u8>> = Encrypted,
        /// Set while an erasure of this subject is unfinished. It hides all that was written before `erased_at_seq`.
        erasure: Option<Id> = MetadataOnly,
        erased_at_seq: Option<i64> = MetadataOnly,
        /// The row of the person who adopted this identifier, or of its usual spelling.
        belongs_to: Option<Id> = LookupKey,
        /// The row is there only because of a request or a hold, so nothing is held about them.
        only_requested: Option<bool> = MetadataOnly,
        /// These two are set in a row that stands for one purpose's part of a subject, while that part is being erased.
        part_of: Option<Id> = LookupKey,
        purpose: Option<String> = MetadataOnly,
    }
    key(id)
    index BY_HASH(hash)
    index BY_LINK_GROUP as "BY_CIRCLE"(link_group)
    index BY_ERASURE(erasure)
    index BY_WHOLE(part_of)
    authenticated_in(mac)
    register("Identifiers, such as e-mail addresses and user ids", Contract, Delete)
}

table! {
    /// One row under each of the person's hashes. It outlives an erasure; its reason does not.
    RestrictionRow in Tenant "restrictions" {
        hash: Lookup = LookupKey,
        id: Id = MetadataOnly,
        /// Set for an objection.
        purpose: Option<String> = MetadataOnly,
        placed_at: Time = MetadataOnly,
        lifted_at: Option<Time> = MetadataOnly,
        reason: Option<Vec<u8>> = Encrypted,
    }
    key(hash, id)
    index BY_ID(id)
    register("That a person restricted processing or objected to a purpose, and why", LegalObligation, CryptoShred)
}

table! {
    /// While it is in force, there is one row under each of the person's hashes, since a gate follows no link.
    ConsentRow in Tenant "consents" {
        hash: Lookup = LookupKey,
        id: Id = MetadataOnly,
        purpose: String = MetadataOnly,
        /// The identifier that it was given under.
        subject: Id = LookupKey,
        given_at: Time = MetadataOnly,
        ended_at: Option<Time> = MetadataOnly,
        /// Its source and the notice shown, under the subject's key. Absent if only the ledger had it.
        terms: Option<Vec<u8>> = Encrypted up_to TEXT,
    }
    key(hash, id)
    index BY_SUBJECT(subject)
    authenticated_in(mac)
    register("What a person consented to, when, where, and with which notice", LegalObligation, Delete)
}
