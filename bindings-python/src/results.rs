//! The results of the hot calls. Each holds the engine's own value, and converts a field only when it is read.

use keepfor::{Id, Kind, State, Time};
use pyo3::{IntoPyObjectExt, prelude::*, sync::PyOnceLock, types::PyTuple};
use serde_json::Value;

use crate::{json, times};

pub trait Attribute {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>>;
}

macro_rules! attributes {
    ($($($name:ty),+ => |$value:ident, $py:ident| $convert:expr;)+) => {$($(
        impl Attribute for $name {
            fn to_python<'py>(&self, $py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
                let $value = self;
                $convert
            }
        }
    )+)+};
}

attributes! {
    bool, u16, u32, u64, f64, String => |plain, py| plain.into_bound_py_any(py);
    Id => |id, py| id.to_string().into_bound_py_any(py);
    Time => |time, py| times::datetime(py, *time);
    Value => |value, py| json::to_python(py, value);
    Kind => |kind, py| {
        static CLASS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        CLASS.import(py, "keepfor._results", "Kind")?.call1((kind.as_str(),))
    };
    State => |state, py| {
        static CLASS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        CLASS.import(py, "keepfor._results", "State")?.call1((state.as_str(),))
    };
}

impl<T: Attribute> Attribute for Option<T> {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.as_ref().map_or_else(|| Ok(py.None().into_bound(py)), |value| value.to_python(py))
    }
}

impl<T: Attribute> Attribute for Vec<T> {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let items = self.iter().map(|item| item.to_python(py)).collect::<PyResult<Vec<_>>>()?;
        PyTuple::new(py, items).map(Bound::into_any)
    }
}

/// `shown` are the fields that hold no content and no identifier.
macro_rules! hot_result {
    ($name:ident { $($field:ident),+ } shown { $($shown:ident),+ } $(truth $truth:ident)?) => {
        #[pyclass(frozen, eq, module = "keepfor")]
        #[derive(PartialEq)]
        pub struct $name(pub keepfor::$name);

        #[pymethods]
        impl $name {
            #[new]
            fn from_json(json: &str) -> $crate::errors::Outcome<Self> {
                Ok(Self(keepfor::wire::parse(json)?))
            }

            $(
                #[getter]
                fn $field<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
                    $crate::results::Attribute::to_python(&self.0.$field, py)
                }
            )+

            $(
                fn __bool__(&self) -> bool {
                    self.0.$truth
                }
            )?

            fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
                $crate::json::to_python(py, &serde_json::json!(self.0))
            }

            fn __getnewargs__(&self) -> $crate::errors::Outcome<(String,)> {
                Ok((keepfor::wire::render(&self.0)?,))
            }

            fn __hash__(&self, py: Python) -> PyResult<isize> {
                self.__repr__(py)?.into_pyobject(py)?.hash()
            }

            fn __repr__(&self, py: Python) -> PyResult<String> {
                let shown = [$(format!("{}={}", stringify!($shown), self.$shown(py)?.repr()?)),+];
                Ok(format!("{}({})", stringify!($name), shown.join(", ")))
            }
        }
    };
}

pub(crate) use hot_result;
