//! A generated wrapper's arguments as a JSON request.
//!
//! The wrapper names each argument's shape: a word such as `text`, after any of `?` (or None), `[` (a list of) and `{`
//! (a mapping to). `=Name` is a mapping with the fields of that struct.

use std::{path::PathBuf, time::Duration};

use keepfor::{Bytes, Ends, OptionalSubject, Subject, Time};
use pyo3::{
    prelude::*,
    sync::PyOnceLock,
    types::{PyDict, PyFloat, PyInt, PyTuple},
};
use serde_json::{Map, Value, json};

use crate::{
    arguments::{Argument, is_mapping, list, named, number, payload, text},
    errors::{Outcome, invalid},
    json, times,
    times::Clock,
    weight::Total,
};

/// Each of `fields` is a name, a shape and a value.
pub fn encode(fields: &Bound<PyTuple>, clock: &Clock) -> Outcome<String> {
    let mut request = Map::new();
    for field in fields {
        let (name, shape, value): (Bound<PyAny>, Bound<PyAny>, Bound<PyAny>) = field.extract()?;
        add(&mut request, text(&name)?, text(&shape)?, &value, clock)?;
    }
    Ok(Value::from(request).to_string())
}

fn add(request: &mut Map<String, Value>, name: &str, shape: &str, value: &Bound<PyAny>, clock: &Clock) -> Outcome<()> {
    let encoded = named(name, value, || match shape {
        "optional-subject" => Ok(OptionalSubject::read(value, clock)?.0.map(|subject| json!(subject))),
        _ if shape.starts_with('?') && value.is_none() => Ok(None),
        _ => shaped(shape, &*times::as_start_if_since(name, value)?, clock).map(Some),
    })?;
    request.extend(encoded.map(|encoded| (name.to_owned(), encoded)));
    Ok(())
}

/// Takes a mapping, or a result that is handed back, such as a checkpoint.
pub fn read_struct(name: &str, value: &Bound<PyAny>, clock: &Clock) -> Outcome<Value> {
    static STRUCTS: PyOnceLock<Py<PyDict>> = PyOnceLock::new();
    let shapes = STRUCTS.import(value.py(), "keepfor._api", "STRUCTS")?.as_any().get_item(name)?;
    let mut fields = Map::new();
    // Other systems export these as numbers, which the engine reads.
    let takes_numbers =
        |field: &str| name == "ImportItem" && matches!(field, "id" | "key" | "subject" | "created_at" | "updated_at");
    let is_number =
        |value: &Bound<PyAny>| value.is_exact_instance_of::<PyInt>() || value.is_exact_instance_of::<PyFloat>();
    json::for_entries(&json::plain(value)?, |name, value| match shapes.get_item(name) {
        Ok(_) if takes_numbers(name) && is_number(value) => add(&mut fields, name, "json", value, clock),
        Ok(shape) => add(&mut fields, name, text(&shape)?, value, clock),
        // The name of an unknown field goes on to the engine, which lists those that it knows.
        Err(_) => Ok(_ = fields.insert(name.chars().take(40).collect(), Value::Null)),
    })?;
    Ok(fields.into())
}

fn shaped(shape: &str, value: &Bound<PyAny>, clock: &Clock) -> Outcome<Value> {
    Ok(match (shape.split_at_checked(1), shape) {
        (Some(("?", _)), _) if value.is_none() => Value::Null,
        (Some(("?", inner)), _) => shaped(inner, value, clock)?,
        (Some(("[", inner)), _) => list(value, |item| shaped(inner, item, clock))?.into(),
        (Some(("{", inner)), _) => {
            let (mut entries, mut total) = (Map::new(), Total::default());
            json::for_entries(value, |key, item| {
                entries.insert(total.add(key)?.to_owned(), total.add(shaped(inner, item, clock)?)?);
                Ok(())
            })?;
            entries.into()
        }
        (Some(("=", name)), _) => read_struct(name, value, clock)?,
        (_, "text") => text(value)?.into(),
        (_, "bool") => bool::read(value, clock)?.into(),
        (_, "integer") => i64::read(value, clock)?.into(),
        (_, "number") => number(value)?.into(),
        (_, "seconds") => Duration::read(value, clock)?.as_secs_f64().into(),
        (_, "time") => json!(Time::read(value, clock)?),
        (_, "ends") => json!(Ends::read(value, clock)?),
        (_, "bytes") => json!(Bytes::read(value, clock)?),
        (_, "subject") => json!(Subject::read(value, clock)?),
        (_, "payload") => json!({"bytes": payload(value, clock)?}),
        (_, "policy") if is_mapping(value) => json::read(value)?,
        (_, "path" | "policy") => PathBuf::read(value, clock)?.to_string_lossy().into(),
        (_, "json") => json::read(value)?,
        _ => return Err(invalid(format!("there is no shape `{shape}`"))),
    })
}

/// The request of a hot call, which is read without passing through JSON.
pub trait HotRequest: Sized {
    /// The values come in the order in which `fields.rs` lists them.
    fn read(values: &Bound<PyTuple>, clock: &Clock) -> Outcome<Self>;
}

macro_rules! hot_request {
    ($name:ident($($blank:expr),*) { $($field:ident: $label:literal),+ }) => {
        impl $crate::requests::HotRequest for keepfor::$name {
            fn read(
                values: &pyo3::Bound<pyo3::types::PyTuple>,
                clock: &$crate::times::Clock,
            ) -> $crate::errors::Outcome<Self> {
                let (mut request, mut values) = (Self::new($($blank),*), values.iter_borrowed());
                $(
                    let value = values.next().ok_or_else(|| $crate::errors::invalid("an argument is missing"))?;
                    request.$field = $crate::arguments::argument($label, &value, clock)?;
                )+
                Ok(request)
            }
        }
    };
}

pub(crate) use hot_request;
