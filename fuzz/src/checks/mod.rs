//! One check for each target. It panics on a finding, and otherwise gives the library's verdict on the input.

pub mod backup;
pub mod evidence;
pub mod identifiers;
pub mod import;
pub mod ledger;
pub mod periods;
pub mod policy;
pub mod requests;
pub mod sealed;

/// Whether the library took the whole input, or why not.
pub type Verdict = Result<(), String>;

fn verdict<T>(result: keepfor::Result<T>) -> Verdict {
    result.map(drop).map_err(|error| error.to_string())
}
