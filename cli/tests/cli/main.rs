//! The real binary, on real stores.
#![allow(clippy::unwrap_used)]

mod batches;
mod erasing;
mod evidence;
mod exporting;
mod files;
mod governing;
mod guides;
mod importing;
mod outsider;
mod people;
mod postgres;
mod recovering;
mod requests;
mod support;
mod terminal;
mod vault;
