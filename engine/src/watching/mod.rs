//! What a host can see of the engine at work. None of it holds content or an identifier.

pub(crate) mod calls;
pub(crate) mod counters;
pub(crate) mod stats;
pub(crate) mod warnings;
