//! `keepfor.Subject`.

use pyo3::{prelude::*, types::PyTuple};

use crate::{arguments::argument, errors::Outcome, json, times::Clock};

/// A kind and an identifier. Where a call takes a subject, a bare identifier is a person's.
#[pyclass(frozen, eq, name = "Subject", module = "keepfor")]
#[derive(PartialEq)]
pub struct PySubject(pub keepfor::Subject);

#[pymethods]
impl PySubject {
    #[new]
    fn new(kind: &Bound<PyAny>, id: &Bound<PyAny>) -> Outcome<Self> {
        let clock = Clock::default();
        Ok(Self(keepfor::Subject::new(argument("kind", kind, &clock)?, argument::<String>("id", id, &clock)?)))
    }

    #[getter]
    fn kind(&self) -> &'static str {
        self.0.kind.as_str()
    }

    #[getter]
    fn id(&self) -> &str {
        &self.0.id
    }

    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        json::to_python(py, &serde_json::json!(self.0))
    }

    fn __getnewargs__(&self) -> (&str, &str) {
        (self.kind(), self.id())
    }

    fn __hash__(&self, py: Python) -> PyResult<isize> {
        PyTuple::new(py, [self.kind(), self.id()])?.hash()
    }

    fn __repr__(&self) -> String {
        format!("Subject('{}', ...)", self.kind())
    }
}
