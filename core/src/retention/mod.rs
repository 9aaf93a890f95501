//! What keeps data, and what takes it.

pub mod copies;
mod deletable;
pub mod holds;
pub mod keep_for;
pub mod sweep;

pub use deletable::{Item, Kept, Verdict, may_delete};
pub use holds::Holds;
pub(crate) use sweep::reschedule;
