//! JSON values to and from Python.

use keepfor_core::limits;
use pyo3::{
    IntoPyObjectExt,
    prelude::*,
    types::{PyBool, PyDict, PyFloat, PyInt, PyList, PyMapping, PyString, PyTuple},
};
use serde_json::{Map, Value};

use crate::{
    arguments::{number, text},
    errors::{Outcome, expected, invalid},
};

/// Reads a caller's value. The limits apply on the way, so one that is cyclic or huge is refused early.
pub fn read(value: &Bound<PyAny>) -> Outcome<Value> {
    read_up_to(value, limits::TEXT)
}

pub fn read_up_to(value: &Bound<PyAny>, limit: usize) -> Outcome<Value> {
    Reader { least_size: 0, limit }.read(value, 0)
}

/// A mapping's entries, whose keys must be strings.
pub fn for_entries<'py>(
    value: &Bound<'py, PyAny>,
    mut visit: impl FnMut(&str, &Bound<'py, PyAny>) -> Outcome<()>,
) -> Outcome<()> {
    let mapping = value.cast::<PyMapping>().map_err(|_| expected("a mapping", value))?;
    limits::count("entries in a mapping", mapping.len()?, limits::TEXT)?;
    // A copy of the entries, since a visit may run code that changes the mapping.
    for entry in mapping.items()? {
        let (key, value): (Bound<PyAny>, Bound<PyAny>) = entry.extract()?;
        if !key.is_instance_of::<PyString>() {
            return Err(expected("a string as a key", &key));
        }
        visit(text(&key)?, &value)?;
    }
    Ok(())
}

struct Reader {
    /// What was read so far takes at least this many bytes as JSON.
    least_size: usize,
    limit: usize,
}

impl Reader {
    fn grow(&mut self, bytes: usize) -> Outcome<()> {
        self.least_size += bytes;
        Ok(limits::size("the value", self.least_size, self.limit)?)
    }

    fn string(&mut self, text: &str) -> Outcome<String> {
        self.grow(text.len()).map(|()| text.to_owned())
    }

    fn read(&mut self, value: &Bound<PyAny>, outer_levels: usize) -> Outcome<Value> {
        self.grow(1)?;
        let descend = || limits::count("levels of nesting", outer_levels + 1, limits::NESTING);
        if value.is_none() {
            Ok(Value::Null)
        } else if value.is_instance_of::<PyString>() {
            self.string(text(value)?).map(Value::String)
        } else if let Ok(flag) = value.cast::<PyBool>() {
            Ok(flag.is_true().into())
        } else if value.is_instance_of::<PyInt>() {
            let integer = value.extract::<i64>().map(Value::from).or_else(|_| value.extract::<u64>().map(Value::from));
            integer.map_err(|_| invalid("an integer is beyond 64 bits; write it as a string"))
        } else if value.is_instance_of::<PyFloat>() {
            number(value).map(Value::from)
        } else if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
            descend()?;
            value.try_iter()?.map(|item| self.read(&item?, outer_levels + 1)).collect()
        } else if value.cast::<PyMapping>().is_ok() {
            descend()?;
            // Its entries are copied before any is read, at each level of a cycle.
            self.grow(value.len()?)?;
            let mut fields = Map::new();
            for_entries(value, |key, value| {
                fields.insert(self.string(key)?, self.read(value, outer_levels + 1)?);
                Ok(())
            })?;
            Ok(fields.into())
        } else {
            Err(expected("JSON (None, bool, int, float, str, list or dict)", value))
        }
    }
}

pub fn to_python<'py>(py: Python<'py>, value: &Value) -> PyResult<Bound<'py, PyAny>> {
    match value {
        Value::Null => Ok(py.None().into_bound(py)),
        Value::Bool(flag) => flag.into_bound_py_any(py),
        Value::String(text) => text.into_bound_py_any(py),
        Value::Number(number) => match (number.as_i64(), number.as_u64()) {
            (Some(signed), _) => signed.into_bound_py_any(py),
            (_, Some(unsigned)) => unsigned.into_bound_py_any(py),
            _ => number.as_f64().into_bound_py_any(py),
        },
        Value::Array(items) => {
            items.iter().map(|item| to_python(py, item)).collect::<PyResult<Vec<_>>>()?.into_bound_py_any(py)
        }
        Value::Object(fields) => {
            let dict = PyDict::new(py);
            fields.iter().try_for_each(|(key, value)| dict.set_item(key, to_python(py, value)?))?;
            Ok(dict.into_any())
        }
    }
}

/// A result's dict, or any other value as it is.
pub fn plain<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let is_result = value.cast::<PyMapping>().is_err() && value.hasattr("to_dict")?;
    if is_result { value.call_method0("to_dict") } else { Ok(value.clone()) }
}
