//! How a failure becomes a Python exception.

use std::cell::RefCell;

use keepfor::Error;
use pyo3::{prelude::*, sync::PyOnceLock};

pub type Outcome<T> = Result<T, Failure>;

pub enum Failure {
    Engine(Error),
    /// Raised by the host's own code, such as its clock or its iterable.
    Python(PyErr),
}

const HOST_RAISED: &str = "host_raised";

thread_local! {
    /// The engine's errors cannot carry an exception, so it waits here until the call returns.
    static RAISED: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

impl Failure {
    /// An error to give the engine, which turns back into this failure when the engine returns it.
    pub fn through_engine(self) -> Error {
        match self {
            Self::Engine(error) => error,
            Self::Python(exception) => {
                RAISED.set(Some(exception));
                Error::unavailable(HOST_RAISED, "a Python callback raised an exception")
            }
        }
    }

    pub fn in_field(self, name: &str) -> Self {
        match self {
            Self::Engine(error) => Self::Engine(error.at(format_args!("`{name}`"))),
            raised => raised,
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let raised = if error.code() == HOST_RAISED { RAISED.take() } else { None };
        raised.map_or(Self::Engine(error), Self::Python)
    }
}

impl From<PyErr> for Failure {
    fn from(exception: PyErr) -> Self {
        Self::Python(exception)
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        static BUILD: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        match failure {
            Failure::Python(exception) => exception,
            Failure::Engine(error) => Python::attach(|py| {
                let kind = format!("{:?}", error.kind());
                let parts = (kind, error.message(), error.code(), error.grpc_status(), error.http_status());
                let built = BUILD.import(py, "keepfor._errors", "from_engine").and_then(|build| build.call1(parts));
                built.map_or_else(|exception| exception, Self::from_value)
            }),
        }
    }
}

pub fn invalid(message: impl Into<String>) -> Failure {
    Failure::Engine(Error::invalid(message))
}

/// Names the value's type and never the value, which may be personal.
pub fn expected(what: &str, value: &Bound<PyAny>) -> Failure {
    let found = value.get_type().name().map(|name| name.to_string()).unwrap_or_default();
    invalid(format!("expected {what}, not {}", if value.is_none() { "None" } else { &found }))
}
