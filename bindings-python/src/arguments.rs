//! Python values as the engine's types. Every call's arguments pass through here, and nothing is coerced.

use std::path::PathBuf;

use keepfor::{Bytes, Id, Kind, OptionalSubject, Policy, Scope, State, Subject, ThreadUse, Trigger};
use keepfor_core::limits;
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{
        PyBool, PyByteArray, PyBytes, PyFrozenSet, PyInt, PyIterator, PyList, PyMapping, PyMemoryView, PySet, PyString,
        PyTuple,
    },
};
use serde_json::Value;

use crate::{
    errors::{Outcome, expected, invalid},
    json,
    subject::PySubject,
    times,
    times::Clock,
    weight::{Total, Weight},
};

/// More than any list may hold, so that the engine names the real limit, and an endless iterable still ends.
const MOST_ITEMS: usize = 1 << 16;

/// Likewise for a string, which is refused before it is copied.
const LONGEST_TEXT: usize = 8 * limits::TEXT;

pub trait Argument: Sized {
    fn read(value: &Bound<PyAny>, clock: &Clock) -> Outcome<Self>;
}

pub fn argument<T: Argument>(name: &str, value: &Bound<PyAny>, clock: &Clock) -> Outcome<T> {
    named(name, value, || T::read(&*times::as_start_if_since(name, value)?, clock))
}

/// Reads one field, and puts its name in any error.
pub fn named<T>(name: &str, value: &Bound<PyAny>, read: impl FnOnce() -> Outcome<T>) -> Outcome<T> {
    let lacks_order = matches!(name, "namespace" | "embedding")
        && !value.is_none()
        && (value.is_instance_of::<PySet>() || value.is_instance_of::<PyFrozenSet>());
    if lacks_order { Err(expected("a list or a tuple", value)) } else { read() }.map_err(|error| error.in_field(name))
}

pub fn text<'v>(value: &'v Bound<PyAny>) -> Outcome<&'v str> {
    text_within(value, LONGEST_TEXT, limits::TEXT)
}

/// A string of more than `longest` characters is refused as past `limit`.
fn text_within<'v>(value: &'v Bound<PyAny>, longest: usize, limit: usize) -> Outcome<&'v str> {
    let string = value.cast::<PyString>().map_err(|_| expected("a string", value))?;
    let characters = string.len()?;
    if characters > longest {
        limits::size("it", characters, limit)?;
    }
    string.to_str().map_err(|_| invalid("this string has a lone surrogate, so it is not Unicode text"))
}

pub fn number(value: &Bound<PyAny>) -> Outcome<f64> {
    let number = value.extract::<f64>().ok().filter(|_| !value.is_instance_of::<PyBool>());
    let number = number.ok_or_else(|| expected("a number", value))?;
    if number.is_finite() { Ok(number) } else { Err(invalid("a number cannot be NaN or infinite")) }
}

pub fn is_mapping(value: &Bound<PyAny>) -> bool {
    value.cast::<PyMapping>().is_ok()
}

pub fn is_bytes(value: &Bound<PyAny>) -> bool {
    value.is_instance_of::<PyBytes>() || value.is_instance_of::<PyByteArray>() || value.is_instance_of::<PyMemoryView>()
}

/// Iterates over anything but a string, bytes or a mapping, whose items are never what was meant.
pub fn iterate<'py>(value: &Bound<'py, PyAny>) -> Outcome<Bound<'py, PyIterator>> {
    let is_plain = value.is_exact_instance_of::<PyTuple>() || value.is_instance_of::<PyList>();
    if !is_plain && (value.is_instance_of::<PyString>() || is_bytes(value) || is_mapping(value)) {
        return Err(expected("a list (put a single item in brackets)", value));
    }
    value.try_iter().map_err(|exception| {
        let is_not_iterable = exception.is_instance_of::<PyTypeError>(value.py());
        if is_not_iterable { expected("a list", value) } else { exception.into() }
    })
}

pub fn list<T: Weight>(value: &Bound<PyAny>, read: impl Fn(&Bound<PyAny>) -> Outcome<T>) -> Outcome<Vec<T>> {
    let (mut items, mut total) = (Vec::new(), Total::default());
    if value.cast_exact::<PyTuple>().is_ok_and(|tuple| tuple.is_empty()) {
        return Ok(items);
    }
    for item in iterate(value)? {
        limits::count("items in a list", items.len() + 1, MOST_ITEMS)?;
        items.push(total.add(read(&item?)?)?);
    }
    Ok(items)
}

impl<T: Argument> Argument for Option<T> {
    fn read(value: &Bound<PyAny>, clock: &Clock) -> Outcome<Self> {
        if value.is_none() { Ok(None) } else { T::read(value, clock).map(Some) }
    }
}

impl<T: Argument + Weight> Argument for Vec<T> {
    fn read(value: &Bound<PyAny>, clock: &Clock) -> Outcome<Self> {
        list(value, |item| T::read(item, clock))
    }
}

impl Argument for String {
    fn read(value: &Bound<PyAny>, _: &Clock) -> Outcome<Self> {
        text(value).map(str::to_owned)
    }
}

macro_rules! parsed_from_text {
    ($($name:ty),+) => {$(
        impl Argument for $name {
            fn read(value: &Bound<PyAny>, _: &Clock) -> Outcome<Self> {
                Ok(text(value)?.parse()?)
            }
        }
    )+};
}

parsed_from_text!(Id, Kind, Scope, State, ThreadUse, Trigger, keepfor::Durability, keepfor::SubjectKind);

impl Argument for bool {
    fn read(value: &Bound<PyAny>, _: &Clock) -> Outcome<Self> {
        value.cast::<PyBool>().map(|flag| flag.is_true()).map_err(|_| expected("True or False", value))
    }
}

impl Argument for i64 {
    fn read(value: &Bound<PyAny>, _: &Clock) -> Outcome<Self> {
        match value.extract() {
            Ok(number) if !value.is_instance_of::<PyBool>() => Ok(number),
            Err(_) if value.is_instance_of::<PyInt>() => Err(invalid("this integer is beyond 64 bits")),
            _ => Err(expected("an integer", value)),
        }
    }
}

impl Argument for u32 {
    fn read(value: &Bound<PyAny>, clock: &Clock) -> Outcome<Self> {
        i64::read(value, clock)?.try_into().map_err(|_| invalid(format!("expected an integer from 0 to {}", Self::MAX)))
    }
}

impl Argument for f64 {
    fn read(value: &Bound<PyAny>, _: &Clock) -> Outcome<Self> {
        number(value)
    }
}

impl Argument for f32 {
    fn read(value: &Bound<PyAny>, _: &Clock) -> Outcome<Self> {
        Some(number(value)? as Self).filter(|it| it.is_finite()).ok_or_else(|| invalid("a number is beyond 32 bits"))
    }
}

impl Argument for Bytes {
    fn read(value: &Bound<PyAny>, _: &Clock) -> Outcome<Self> {
        // A sealed blob is a little longer than the largest data. The engine applies the exact limit.
        let check = |size: usize| limits::size("it", size.saturating_sub(limits::NAME), limits::BLOB);
        match value.cast::<PyBytes>() {
            Ok(bytes) => Ok(check(bytes.as_bytes().len()).map(|()| bytes.as_bytes().into())?),
            Err(_) if is_bytes(value) => {
                check(PyMemoryView::from(value)?.getattr("nbytes")?.extract()?)?;
                Self::read(&value.py().get_type::<PyBytes>().call1((value,))?, &Clock::default())
            }
            Err(_) => Err(expected("bytes", value)),
        }
    }
}

/// A job's or step's input or output. Text goes as its bytes, since it may be longer than any other text.
pub fn payload(value: &Bound<PyAny>, clock: &Clock) -> Outcome<Bytes> {
    if is_bytes(value) {
        return Bytes::read(value, clock);
    }
    if !value.is_instance_of::<PyString>() {
        return Err(expected("a string or bytes", value));
    }
    let text = text_within(value, limits::BLOB, limits::BLOB)?;
    limits::size("it", text.len(), limits::BLOB)?;
    Ok(text.into())
}

impl Argument for Subject {
    fn read(value: &Bound<PyAny>, _: &Clock) -> Outcome<Self> {
        if value.is_instance_of::<PyString>() {
            Ok(Self::person(text(value)?))
        } else if let Ok(subject) = value.cast::<PySubject>() {
            Ok(subject.get().0.clone())
        } else if is_mapping(value) {
            Ok(keepfor::wire::parse(&json::read(value)?.to_string())?)
        } else {
            Err(expected("an identifier or a keepfor.Subject", value))
        }
    }
}

impl Argument for OptionalSubject {
    fn read(value: &Bound<PyAny>, clock: &Clock) -> Outcome<Self> {
        if value.is_none() {
            return Err(invalid("a subject cannot be None; leave it out if there is none"));
        }
        if value.is(value.py().Ellipsis()) { Ok(Self(None)) } else { Subject::read(value, clock).map(Self::from) }
    }
}

impl Argument for PathBuf {
    fn read(value: &Bound<PyAny>, _: &Clock) -> Outcome<Self> {
        if !value.is_instance_of::<PyString>() && !value.hasattr("__fspath__")? {
            return Err(expected("a path", value));
        }
        let path = value.py().import("os")?.call_method1("fspath", (value,))?;
        match text(&path)? {
            path if path.is_empty() || path.contains('\0') => Err(invalid("a path cannot be empty or hold NUL")),
            path => Ok(path.into()),
        }
    }
}

impl Argument for Policy {
    fn read(value: &Bound<PyAny>, clock: &Clock) -> Outcome<Self> {
        if is_mapping(value) { json::read(value).map(Self::from) } else { PathBuf::read(value, clock).map(Self::from) }
    }
}

impl Argument for Value {
    fn read(value: &Bound<PyAny>, _: &Clock) -> Outcome<Self> {
        json::read(value)
    }
}
