//! keepfor for Kotlin and Swift. `generated` has a typed method for each of the engine's calls.

#[rustfmt::skip]
pub mod generated;
pub mod handles;
mod link;
pub mod opening;
pub mod values;

uniffi::setup_scaffolding!();
