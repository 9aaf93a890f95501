//! The checks that need only the tenant's public key.

use std::path::PathBuf;

use keepfor::wire;
use pyo3::{prelude::*, types::PyString};

use crate::{
    arguments::{argument, named, text},
    errors::{Failure, Outcome},
    json,
    threads::released,
    times::Clock,
};

/// A receipt lists all that its subject made, so it can be larger than a caller's own JSON may be.
const LARGEST_RECEIPT: usize = 16 << 20;

/// What cannot be read is not signed either.
fn verdict(verify: impl FnOnce() -> Outcome<bool>) -> PyResult<bool> {
    match verify() {
        Err(Failure::Engine(_)) => Ok(false),
        verdict => Ok(verdict?),
    }
}

/// Takes a result, its dict, its JSON or a signed note.
fn checkpoint_text(checkpoint: &Bound<PyAny>) -> Outcome<String> {
    if checkpoint.is_instance_of::<PyString>() {
        return text(checkpoint).map(str::to_owned);
    }
    Ok(json::read(&json::plain(checkpoint)?)?.to_string())
}

#[pyfunction]
pub fn verify_receipt(receipt: &Bound<PyAny>, public_key: &Bound<PyAny>) -> PyResult<bool> {
    verdict(|| {
        Ok(keepfor::verify_receipt(&json::read_up_to(&json::plain(receipt)?, LARGEST_RECEIPT)?, text(public_key)?))
    })
}

#[pyfunction]
pub fn verify_checkpoint(checkpoint: &Bound<PyAny>, public_key: &Bound<PyAny>) -> PyResult<bool> {
    verdict(|| Ok(keepfor::verify_checkpoint(&checkpoint_text(checkpoint)?, text(public_key)?)))
}

#[pyfunction]
pub fn verify_evidence(path: &Bound<PyAny>, public_key: &Bound<PyAny>, earlier: &Bound<PyAny>) -> Outcome<String> {
    let file: PathBuf = argument("path", path, &Clock::default())?;
    let key: String = argument("public_key", public_key, &Clock::default())?;
    let earlier = named("earlier", earlier, || (!earlier.is_none()).then(|| checkpoint_text(earlier)).transpose())?;
    released(path.py(), || wire::render(&keepfor::verify_evidence(file, &key, earlier.as_deref())?))
}
