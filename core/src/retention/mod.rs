//! What keeps data past its time.

pub mod clock;
pub mod copies;
pub mod holds;
