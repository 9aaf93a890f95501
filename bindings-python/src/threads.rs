//! Leaving the interpreter while the engine works, and coming back for a callback.

use std::{
    cell::Cell,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    time::{Duration, Instant},
};

use keepfor::Error;
use pyo3::{ffi, prelude::*};

use crate::{errors::Outcome, reports};

static IS_EXITING: AtomicBool = AtomicBool::new(false);
/// How many of the engine's own threads are in a callback.
static VISITORS: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static IS_PYTHONS: Cell<bool> = const { Cell::new(false) };
    static WAS_INTERRUPTED: Cell<bool> = const { Cell::new(false) };
}

/// Runs the engine without the GIL.
pub fn released<T: Send>(py: Python, work: impl FnOnce() -> keepfor::Result<T> + Send) -> Outcome<T> {
    let was_pythons = IS_PYTHONS.replace(true);
    keepfor::interrupt_when(is_ctrl_c_pending);
    let answer = py.detach(work);
    IS_PYTHONS.set(was_pythons);
    if answer.is_err() && WAS_INTERRUPTED.take() {
        py.check_signals()?;
    }
    let answer = answer.map_err(Into::into);
    // A call that a callback makes leaves its reports to the outer call, which may hold locks.
    if !was_pythons {
        reports::deliver(py)?;
    }
    answer
}

/// Whether this thread came from Python, and will go back there when its call ends.
pub fn is_in_call() -> bool {
    IS_PYTHONS.get()
}

/// No handler is run here, since one that used the store would wait for the very call that it has interrupted. The
/// signal stays pending instead, and ends the wait only if it is sure to raise `KeyboardInterrupt`.
fn is_ctrl_c_pending() -> bool {
    let is_pending = |py: Python| -> PyResult<bool> {
        let signals = py.import("_signal")?;
        let handler = signals.call_method1("getsignal", (signals.getattr("SIGINT")?,))?;
        Ok(handler.is(signals.getattr("default_int_handler")?) && has_sigint(py))
    };
    let is_pending = visit(|| Python::try_attach(|py| is_pending(py).unwrap_or(false))) == Some(true);
    WAS_INTERRUPTED.set(is_pending);
    is_pending
}

#[allow(unsafe_code)]
fn has_sigint(_: Python) -> bool {
    // SAFETY: both need only that the thread is attached. The first clears the signal, so the second sets it again.
    unsafe {
        let has_arrived = ffi::PyOS_InterruptOccurred() != 0;
        if has_arrived {
            ffi::PyErr_SetInterrupt();
        }
        has_arrived
    }
}

fn visit<T>(attached: impl FnOnce() -> Option<T>) -> Option<T> {
    VISITORS.fetch_add(1, SeqCst);
    let answer = if IS_EXITING.load(SeqCst) { None } else { attached() };
    let _ = VISITORS.try_update(SeqCst, SeqCst, |count| count.checked_sub(1));
    answer
}

/// Runs a callback for the engine. Its own threads are kept out once the interpreter starts to exit, since entering
/// it then would hang them, and whoever waits for them.
pub fn call_back<T>(callback: impl FnOnce(Python) -> Outcome<T>) -> keepfor::Result<T> {
    let attached = || Python::try_attach(|py| callback(py).map_err(|failure| failure.through_engine()));
    let answer = if IS_PYTHONS.get() { attached() } else { visit(attached) };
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
