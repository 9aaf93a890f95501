//! Takes the engine's warnings and ended calls to Python. The engine may hold locks as it reports them, and a handler may
//! wait or use the store, so no Python runs until the reporting thread has left the engine.

use std::{
    cell::{Cell, RefCell},
    sync::Arc,
    time::Duration,
};

use pyo3::{exceptions::PyException, prelude::*};

use crate::threads::{call_back, is_in_call};

enum Report {
    Warning { text: String, is_raised: bool },
    Call { callback: Arc<Py<PyAny>>, name: &'static str, took: Duration, code: &'static str },
}

thread_local! {
    static WAITING: RefCell<Vec<Report>> = const { RefCell::new(Vec::new()) };
    static IS_DELIVERING: Cell<bool> = const { Cell::new(false) };
}

pub fn warning(text: &str, is_raised: bool) {
    let report = Report::Warning { text: text.to_owned(), is_raised };
    if is_in_call() {
        WAITING.with_borrow_mut(|waiting| waiting.push(report));
    } else {
        // The engine's own threads never leave it. Warnings are rare, so each gets a thread, and none outlives a fork.
        let log = move || _ = call_back(|py| Ok(report.deliver(py)?));
        _ = std::thread::Builder::new().name("keepfor-warning".to_owned()).spawn(log);
    }
}

/// The calls that a callback makes are left out, or one that uses the store would never end.
pub fn call(callback: &Arc<Py<PyAny>>, name: &'static str, took: Duration, code: &'static str) {
    if !IS_DELIVERING.get() {
        WAITING.with_borrow_mut(|waiting| waiting.push(Report::Call { callback: callback.clone(), name, took, code }));
    }
}

/// Hands over what this thread's call has reported.
pub fn deliver(py: Python) -> PyResult<()> {
    let waiting = WAITING.take();
    if waiting.is_empty() {
        return Ok(());
    }
    let was_delivering = IS_DELIVERING.replace(true);
    let delivered = waiting.into_iter().try_for_each(|report| report.deliver(py));
    IS_DELIVERING.set(was_delivering);
    delivered
}

impl Report {
    /// The call has happened, so a fault in a handler must not pass for its failure. Ctrl-C and `sys.exit` do go on.
    fn deliver(self, py: Python) -> PyResult<()> {
        let outcome = match self {
            Self::Call { callback, name, took, code } => callback.bind(py).call1((name, took.as_secs_f64(), code)),
            Self::Warning { text, is_raised } => match py.import("keepfor._logging") {
                Ok(module) => module.call_method1("log", (text, is_raised)),
                // The interpreter has begun to take its modules apart.
                Err(_) => return Ok(()),
            },
        };
        match outcome {
            Err(exception) if exception.is_instance_of::<PyException>(py) => exception.write_unraisable(py, None),
            Err(exception) => return Err(exception),
            Ok(_) => {}
        }
        Ok(())
    }
}
