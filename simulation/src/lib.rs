//! Drives keepfor and a naive model of its rules with the same seeded steps, and compares them.

mod calendar;
pub mod clients;
pub mod clocks;
mod driver;
pub mod failovers;
pub mod faults;
mod generate;
mod invariants;
pub mod kills;
pub mod marks;
pub mod meter;
mod model;
pub mod power_cuts;
pub mod rows;
pub mod sequences;
mod site;
mod steps;
mod traps;
mod view;
pub mod workers;
mod world;

pub use site::Backend;
pub use traps::Target;
pub use world::policy;
