//! The engine's tests, in one binary so that they link once.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod audit;
mod carrying;
mod erasure;
mod evidence;
mod exports;
mod formats;
mod governance;
mod holds;
mod listings;
mod long_reads;
mod memory;
mod namespaces;
mod opening;
mod ownership;
mod people;
#[cfg(feature = "postgres")]
mod postgres;
mod recall;
mod receipts;
mod recovery;
mod retention;
mod rights;
mod scenarios;
mod scrub;
mod support;
mod tenants;
mod watching;
mod worker;
