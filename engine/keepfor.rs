//! Governed memory for agent runtimes: who a job is about, what it may remember and for how long, and erasure that
//! survives a restore.
//!
//! ```
//! use keepfor::{EraseSubject, FinishJob, Options, StartJob, Write};
//!
//! let policy = serde_json::json!({
//!     "members": {"dana": ["admin"]},
//!     "legal_bases": {"contract": "The customer agreement"},
//!     "isolation": "strict",
//!     "purposes": {"support": {"basis": "contract"}},
//!     "agents": [{"name": "helper", "purposes": ["support"]}],
//!     "person_memory": [{"agent": "helper", "purpose": "support"}],
//! });
//! let kf = keepfor::open_in_memory(Options::new().policy(policy))?;
//!
//! let job = kf.job(StartJob::new("helper").subject("alice@example.com").purpose("support"))?;
//! job.memory().write(Write::from("Prefers e-mail").key("contact"))?;
//! assert_eq!(job.memory().read("contact")?.and_then(|record| record.text).as_deref(), Some("Prefers e-mail"));
//! job.finish(FinishJob::new())?;
//!
//! let erasure = kf.acting_as("dana").subjects().erase(EraseSubject::new("alice@example.com", "request 114"))?;
//! assert!(keepfor::verify_receipt(&erasure.receipt, &kf.public_key()?));
//! # Ok::<(), keepfor::Error>(())
//! ```
//!
//! This is all of the crate `keepfor-engine`, with SQLite. A host that links a SQLite of its own, as one with sqlx does,
//! depends on that crate instead.

#[doc(inline)]
pub use keepfor_engine::*;
