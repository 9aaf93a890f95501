//! The engine's tests, in one binary so that they link once.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod memory;
mod namespaces;
mod support;
