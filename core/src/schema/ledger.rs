//! What the store knows of its ledgers.

use super::acts::Amendment;
use crate::{
    Id, Time,
    store::{Json, table},
};

table! {
    /// Every line that this store has applied, so that any ledger that lacks one can be given it.
    LineRow in Tenant "ledger_lines" {
        seq: i64 = MetadataOnly,
        id: Id = MetadataOnly,
        entry: Vec<u8> = Encrypted,
    }
    key(seq)
    index BY_ID(id)
    register("Hashes of erased and restricted people, and changes to the policy", LegalObligation, NotApplicable)
}

table! {
    /// How many of a tenant's lines a ledger is known to hold.
    MarkRow in Tenant "ledger_marks" {
        ledger: Id = MetadataOnly,
        seq: i64 = MetadataOnly,
    }
    key(ledger)
    register("None", NotApplicable, NotApplicable)
}

table! {
    /// A ledger that the store knows. Every line up to its position is applied.
    LedgerRow in Store "ledgers" {
        id: Id = MetadataOnly,
        location as "place": String = MetadataOnly,
        lines: i64 = MetadataOnly,
        bytes: i64 = MetadataOnly,
        last_mac: String = MetadataOnly,
        /// The file's identity, size and times when it was last verified. While they hold, it need not be read again.
        fingerprint: String = MetadataOnly,
    }
    key(id)
    register("None", NotApplicable, NotApplicable)
}

table! {
    /// A machine on which a process opened the store without a ledger.
    LedgerlessRow in Store "ledgerless_hosts" {
        host: String = MetadataOnly,
        seen_at: Time = MetadataOnly,
    }
    key(host)
    register("None", NotApplicable, NotApplicable)
}

table! {
    /// A ledger's line that could not be applied, because its tenant is damaged. It is tried again until it can be.
    ParkedLineRow in Store "parked_ledger_lines" {
        tenant_uid: Id = MetadataOnly,
        id: Id = MetadataOnly,
        entry: Vec<u8> = Encrypted up_to TEXT,
    }
    key(tenant_uid, id)
    register("Hashes of erased and restricted people, and changes to the policy", LegalObligation, NotApplicable)
}

table! {
    /// An amendment that is not yet in a line.
    AmendmentRow in Tenant "amendments" {
        number: i64 = MetadataOnly,
        amendment: Json<Amendment> = LookupKey,
    }
    key(number)
    authenticated_in(mac)
    register("None", NotApplicable, NotApplicable)
}
