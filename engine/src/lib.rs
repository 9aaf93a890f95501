//! keepfor for a Rust host that chooses its stores. The crate `keepfor` has the same items, and an example.
//!
//! | feature | adds |
//! |---|---|
//! | `postgres`, on by default | stores and ledgers in PostgreSQL |
//! | `sqlite` | stores in a data directory |
//! | `schemas` | `schemars::JsonSchema` for requests and answers |
//!
//! With neither, there are still [`open_in_memory`] and [`open_store`].

#![warn(missing_docs)]

mod admission;

pub mod api;
mod background;
mod backup;
mod batch;
mod beginning;
mod disk;
mod doctor;
mod embedding;
mod erasing;
mod export;
mod handles;
mod import_files;
mod importing;
mod key_command;
mod ledger;
#[cfg(feature = "schemas")]
mod manifest;
mod master_key;
mod migrating;
mod open;
mod pages;
mod policy;
mod procedures;
mod purging;
#[doc(hidden)]
pub mod reading;

mod recalling;
mod restore;
mod rotation;
mod runtime;
mod stores;
mod sweeping;
mod tables;
mod transacting;
mod watching;
mod witness;
#[rustfmt::skip]
mod types;
#[doc(hidden)]
pub mod wire;

pub use admission::{Gate, open_gate};
pub use export::{
    evidence::{verify_checkpoint, verify_evidence, verify_proof},
    verify::verify_export,
};
pub use handles::{Actor, Job, Keepfor, Person};
pub use keepfor_core::{
    Bytes, Ends, Error, ErrorKind, Id, Lifetime, Period, Result, Time,
    jobs::steps::Payload,
    schema::{
        identifier::{OptionalSubject, Subject, SubjectKind},
        policy::Audience,
    },
    store::{Basis, Cover, Strategy, TableBasis},
    sweep::Swept,
};
#[doc(hidden)]
pub use ledger::medium::{Locked as LockedLedger, Medium as LedgerMedium};
pub use master_key::MasterKey;
pub use open::{Durability, Options, open, open_in_memory, open_store};
pub use pages::Pages;
pub use policy::{Policy, check, policy_schema};
pub use restore::{RestoreOptions, restore};
#[doc(hidden)]
pub use stores::interrupt_when;
pub use types::*;

/// For those who write a store of their own.
pub mod store {
    pub use keepfor_core::{schema::register::TABLES, store::*};
}

/// Checks the receipt of an erasure, a purge or an export with the tenant's public key, offline. It takes the receipt
/// itself, or its JSON.
pub fn verify_receipt(receipt: &impl serde::Serialize, public_key: &str) -> bool {
    serde_json::to_value(receipt)
        .is_ok_and(|receipt| keepfor_core::erasure::receipt::verify_receipt(&receipt, public_key))
}
