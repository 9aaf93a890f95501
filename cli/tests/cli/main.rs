//! The real binary, on real stores.
#![allow(clippy::unwrap_used)]

mod erasing;
mod exporting;
mod files;
mod governing;
mod importing;
mod people;
mod postgres;
mod recovering;
mod support;
mod terminal;
mod vault;
