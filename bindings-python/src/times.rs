//! Datetimes, durations and the host's clock.

use std::{
    borrow::Cow,
    sync::Arc,
    time::{Duration, SystemTime},
};

use keepfor::{Ends, Period, Time};
use pyo3::{
    intern,
    prelude::*,
    sync::PyOnceLock,
    types::{PyDate, PyDateTime, PyDelta, PyString, PyTzInfo},
};

use crate::{
    arguments::{Argument, number, text},
    errors::{Outcome, expected, invalid},
};

const SECOND: i64 = 1_000_000;
const DAY: i64 = 86_400 * SECOND;

/// The host's callable, or the system's clock.
#[derive(Clone, Default)]
pub struct Clock(pub Option<Arc<Py<PyAny>>>);

impl Clock {
    pub fn now(&self, py: Python) -> Outcome<Time> {
        let Some(clock) = &self.0 else { return Ok(SystemTime::now().into()) };
        instant(&clock.bind(py).call0()?).map_err(|failure| failure.in_field("clock"))
    }
}

fn epoch(py: Python<'_>) -> PyResult<&Bound<'_, PyDateTime>> {
    static EPOCH: PyOnceLock<Py<PyDateTime>> = PyOnceLock::new();
    let make = || PyDateTime::new(py, 1970, 1, 1, 0, 0, 0, 0, Some(&*PyTzInfo::utc(py)?)).map(Bound::unbind);
    Ok(EPOCH.get_or_try_init(py, make)?.bind(py))
}

pub fn datetime(py: Python<'_>, time: Time) -> PyResult<Bound<'_, PyAny>> {
    let (days, rest) = (time.unix_micros().div_euclid(DAY), time.unix_micros().rem_euclid(DAY));
    epoch(py)?.add(PyDelta::new(py, days as i32, (rest / SECOND) as i32, (rest % SECOND) as i32, false)?)
}

fn micros(delta: &Bound<PyAny>) -> PyResult<i64> {
    let part = |name| delta.getattr(name)?.extract::<i64>();
    Ok(part("days")?.saturating_mul(DAY).saturating_add(part("seconds")? * SECOND + part("microseconds")?))
}

fn instant(value: &Bound<PyAny>) -> Outcome<Time> {
    if !value.is_instance_of::<PyDateTime>() {
        return Err(expected("a datetime", value));
    }
    if value.call_method0(intern!(value.py(), "utcoffset"))?.is_none() {
        return Err(invalid("this datetime has no zone; give it one, as in datetime.now(UTC)"));
    }
    Ok(Time::from_unix_micros(micros(&value.sub(epoch(value.py())?)?)?))
}

/// A bare date means the end of that day in every field but this one.
#[inline]
pub fn as_start_if_since<'v, 'py>(field: &str, value: &'v Bound<'py, PyAny>) -> Outcome<Cow<'v, Bound<'py, PyAny>>> {
    let is_date = || value.is_instance_of::<PyDate>() && !value.is_instance_of::<PyDateTime>();
    if field != "since" || !(value.is_instance_of::<PyString>() || is_date()) {
        return Ok(Cow::Borrowed(value));
    }
    let written = if is_date() { value.call_method0("isoformat")? } else { value.clone() };
    Ok(Cow::Owned(datetime(value.py(), Time::parse_start(text(&written)?)?)?))
}

impl Argument for Time {
    fn read(value: &Bound<PyAny>, _: &Clock) -> Outcome<Self> {
        if value.is_instance_of::<PyString>() {
            Ok(text(value)?.parse()?)
        } else if value.is_instance_of::<PyDate>() && !value.is_instance_of::<PyDateTime>() {
            Ok(text(&value.call_method0("isoformat")?)?.parse()?)
        } else {
            instant(value)
        }
    }
}

impl Argument for Ends {
    fn read(value: &Bound<PyAny>, clock: &Clock) -> Outcome<Self> {
        if value.is_instance_of::<PyString>() {
            return Ok(text(value)?.parse()?);
        }
        if value.is_instance_of::<PyDate>() {
            return Time::read(value, clock).map(Self::At);
        }
        if !value.is_instance_of::<PyDelta>() {
            return Err(expected("a period such as \"30d\", a timedelta, a datetime or a date", value));
        }
        Ok(match micros(value)? {
            span if span > 0 && span % DAY == 0 => Self::After(format!("{}d", span / DAY).parse()?),
            span => Self::At(Time::from_unix_micros(clock.now(value.py())?.unix_micros().saturating_add(span))),
        })
    }
}

impl Argument for Duration {
    fn read(value: &Bound<PyAny>, _: &Clock) -> Outcome<Self> {
        let seconds = if value.is_instance_of::<PyDelta>() {
            micros(value)? as f64 / SECOND as f64
        } else if value.is_instance_of::<PyString>() {
            let advice = "give a number of seconds, a timedelta, or a period such as \"1d\"";
            f64::from(text(value)?.parse::<Period>().map_err(|_| invalid(advice))?.days()) * 86_400.0
        } else {
            number(value)?
        };
        let duration = Self::try_from_secs_f64(seconds).ok().filter(|_| seconds <= f64::from(u32::MAX));
        duration.ok_or_else(|| invalid("this length of time is negative, or too long"))
    }
}
