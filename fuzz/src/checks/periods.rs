//! Any text as a period, a lifetime, a time, an end, an id and base64.

use std::{
    fmt::{Debug, Display},
    str::FromStr,
    time::SystemTime,
};

use keepfor::{Bytes, Ends, Error, ErrorKind, Id, Lifetime, Period, Time, wire};
use serde::de::DeserializeOwned;
use serde_json::json;

use super::Verdict;
use crate::secret;

pub fn check(input: &[u8]) -> Verdict {
    let text = &*String::from_utf8_lossy(&secret::mark_bytes(input)).into_owned();
    let (period, time) = (read::<Period>(text), read::<Time>(text));
    let (lifetime, id, _) = (read::<Lifetime>(text), read::<Id>(text), read::<Bytes>(text));

    assert_eq!(period.map(|period| u128::from(period.days())), days_in(text));
    assert_eq!(lifetime.and_then(Lifetime::period), period);
    assert_eq!(read::<Ends>(text), period.map(Ends::After).or(time.map(Ends::At)));
    if let Some(time) = time {
        assert_eq!(Time::from(SystemTime::from(time)), time);
        assert!(time + "30y".parse::<Period>().unwrap() >= time, "adding a period wrapped around");
    }
    if lifetime.is_some() || time.is_some() || id.is_some() { Ok(()) } else { Err("it is none of them".to_owned()) }
}

/// What is read is written back as the same value, JSON reads it alike, and a refusal does not quote the text.
fn read<T: FromStr<Err = Error> + DeserializeOwned + Display + PartialEq + Debug>(text: &str) -> Option<T> {
    let parsed = text.parse::<T>();
    assert_eq!(wire::parse::<T>(&json!(text).to_string()).ok().as_ref(), parsed.as_ref().ok());
    match &parsed {
        Ok(value) => assert_eq!(value.to_string().parse::<T>().as_ref(), Ok(value)),
        Err(error) => assert!(error.kind() == ErrorKind::InvalidInput && !secret::is_in(error.message()), "{error}"),
    }
    parsed.ok()
}

/// The manual's rule for periods, stated a second time.
fn days_in(text: &str) -> Option<u128> {
    let text = text.trim().to_lowercase();
    [("day", 1), ("week", 7), ("year", 366)].into_iter().find_map(|(unit, days)| {
        let count = [&format!("{unit}s"), unit, &unit[..1]].into_iter().find_map(|unit| text.strip_suffix(unit))?;
        let count: u128 = Some(count.trim_end()).filter(|count| !count.starts_with('+'))?.parse().ok()?;
        count.checked_mul(days).filter(|days| (1..=30 * 366).contains(days))
    })
}
