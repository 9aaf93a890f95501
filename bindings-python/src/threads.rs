//! Leaving the interpreter while the engine works, and coming back for a callback.

use std::{
    cell::Cell,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    time::{Duration, Instant},
};

use keepfor::Error;
use pyo3::prelude::*;

use crate::errors::Outcome;

static IS_EXITING: AtomicBool = AtomicBool::new(false);
/// How many of the engine's own threads are in a callback.
static VISITORS: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static IS_PYTHONS: Cell<bool> = const { Cell::new(false) };
}

/// Runs the engine without the GIL.
pub fn released<T: Send>(py: Python, work: impl FnOnce() -> keepfor::Result<T> + Send) -> Outcome<T> {
    let was_pythons = IS_PYTHONS.replace(true);
    let answer = py.detach(work);
    IS_PYTHONS.set(was_pythons);
    Ok(answer?)
}

/// Runs a callback for the engine. Its own threads are kept out once the interpreter starts to exit, since entering
/// it then would hang them, and whoever waits for them.
pub fn call_back<T>(callback: impl FnOnce(Python) -> Outcome<T>) -> keepfor::Result<T> {
    let attached = || Python::try_attach(|py| callback(py).map_err(|failure| failure.through_engine()));
    let answer = if IS_PYTHONS.get() {
        attached()
    } else {
        VISITORS.fetch_add(1, SeqCst);
        let answer = if IS_EXITING.load(SeqCst) { None } else { attached() };
        let _ = VISITORS.try_update(SeqCst, SeqCst, |count| count.checked_sub(1));
        answer
    };
    answer.unwrap_or_else(|| Err(Error::unavailable("closed", "the interpreter is exiting")))
}

#[pyfunction]
pub fn before_exit(py: Python) {
    IS_EXITING.store(true, SeqCst);
    // A host's clock that never returns must not keep the process alive.
    let deadline = Instant::now() + Duration::from_secs(2);
    py.detach(|| {
        while VISITORS.load(SeqCst) > 0 && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(1));
        }
    });
}

/// A child has none of its parent's threads.
#[pyfunction]
pub fn after_fork() {
    VISITORS.store(0, SeqCst);
}
