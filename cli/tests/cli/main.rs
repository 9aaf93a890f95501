//! The real binary, on real stores.

mod erasing;
mod files;
mod governing;
mod importing;
mod postgres;
mod recovering;
mod support;
mod terminal;
