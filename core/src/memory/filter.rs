//! Narrowing a search by the fields of a version's `data`, and by its own time.

use std::cmp::Ordering;

use serde_json::Value;
use time::{OffsetDateTime, format_description::well_known::Rfc3339};

use super::{parse_data, visibility::Seen};
use crate::{Error, Result, Time, limits};

/// Each is written after a `$`. Other products leave that out, and write the last three in capitals.
const OPERATORS: [&str; 13] =
    ["eq", "ne", "gt", "gte", "lt", "lte", "in", "nin", "contains", "icontains", "and", "or", "not"];

#[derive(Clone, Default)]
pub(super) struct Filter {
    data: Option<Value>,
    since: Option<Time>,
    until: Option<Time>,
}

impl Filter {
    pub fn new(data: &Option<Value>, since: Option<Time>, until: Option<Time>) -> Result<Self> {
        if let Some(filter) = data {
            limits::json("the filter", filter)?;
            check(filter)?;
            filter.as_object().ok_or_else(|| Error::invalid("a filter maps fields of `data` to values"))?;
        }
        Ok(Self { data: data.clone(), since, until })
    }

    pub fn only_times(&self) -> Self {
        Self { data: None, since: self.since, until: self.until }
    }

    pub fn has_times(&self) -> bool {
        self.since.is_some() || self.until.is_some()
    }

    pub fn looks_at_data(&self) -> bool {
        self.data.is_some()
    }

    /// `dated` is in Unix microseconds.
    pub fn covers(&self, dated: i64) -> bool {
        self.since.is_none_or(|since| since.unix_micros() <= dated)
            && self.until.is_none_or(|until| dated <= until.unix_micros())
    }

    pub fn accepts(&self, seen: &Seen) -> Result<bool> {
        let body = seen.body.as_ref();
        if !self.covers(body.map_or(seen.version.written_at.unix_micros(), |body| body.dated)) {
            return Ok(false);
        }
        let Some(wanted) = &self.data else { return Ok(true) };
        // A version without fields has each of them missing.
        let data = Some(parse_data(body.and_then(|body| body.data.as_deref()))?).filter(Value::is_object);
        Ok(matches(&data.unwrap_or(Value::Object(Default::default())), wanted))
    }
}

fn check(filter: &Value) -> Result<()> {
    for (name, operand) in filter.as_object().into_iter().flatten() {
        let is_sound = match name.strip_prefix('$') {
            None if matches!(name.as_str(), "AND" | "OR" | "NOT") => {
                each(operand).iter().try_for_each(check).map(|()| true)?
            }
            None => check(operand).map(|()| true)?,
            Some("in" | "nin") => operand.is_array(),
            Some("and" | "or") => each(operand).iter().try_for_each(check).map(|()| operand.is_array())?,
            Some("not") => each(operand).iter().try_for_each(check).map(|()| true)?,
            Some(operator) => OPERATORS.contains(&operator),
        };
        if !is_sound {
            let operators = OPERATORS.join(", $");
            return Err(Error::invalid(format!(
                "a filter's operators are ${operators}; `$in`, `$nin`, `$and` and `$or` take a list"
            )));
        }
    }
    Ok(())
}

/// A list's items, or anything else alone.
fn each(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

/// Whether it holds for the value itself or, in a list, for an item.
fn any(value: &Value, holds: impl Fn(&Value) -> bool) -> bool {
    holds(value) || value.as_array().is_some_and(|items| items.iter().any(holds))
}

/// Numbers compare with numbers, times with times, and other text with text.
fn order(value: &Value, other: &Value) -> Option<Ordering> {
    let time = |text: &str| OffsetDateTime::parse(text, &Rfc3339).ok();
    match (value, other) {
        (Value::Number(a), Value::Number(b)) => match (a.as_i128(), b.as_i128()) {
            (Some(a), Some(b)) => Some(a.cmp(&b)),
            _ => a.as_f64()?.partial_cmp(&b.as_f64()?),
        },
        (Value::String(a), Value::String(b)) => {
            Some(time(b).and_then(|b| Some(time(a)?.cmp(&b))).unwrap_or_else(|| a.cmp(b)))
        }
        _ => None,
    }
}

fn equals(value: &Value, other: &Value) -> bool {
    value == other || order(value, other) == Some(Ordering::Equal)
}

fn matches(value: &Value, wanted: &Value) -> bool {
    match wanted {
        Value::Object(conditions) if conditions.is_empty() => value.is_object(),
        Value::Object(conditions) => conditions.iter().all(|(name, operand)| match operator(value, name, operand) {
            Some(operator) => applies(value, operator, operand),
            None => field_matches(value, name, operand),
        }),
        Value::Array(wanted) => any(value, |value| {
            value.as_array().is_some_and(|items| {
                items.len() == wanted.len() && items.iter().zip(wanted).all(|(a, b)| matches(a, b))
            })
        }),
        _ => any(value, |value| equals(value, wanted)),
    }
}

/// A name without `$` is an operator only where it cannot mean a field.
fn operator(value: &Value, name: &str, operand: &Value) -> Option<&'static str> {
    let known = |name: &str| OPERATORS.into_iter().find(|operator| *operator == name);
    match name {
        "AND" | "OR" | "NOT" | "and" | "or" | "not" => {
            let has_conditions = !each(operand).is_empty() && each(operand).iter().all(Value::is_object);
            known(&name.to_ascii_lowercase()).filter(|_| has_conditions && !any(value, |it| it.get(name).is_some()))
        }
        _ => name.strip_prefix('$').or(Some(name).filter(|_| !any(value, Value::is_object))).and_then(known),
    }
}

fn applies(value: &Value, operator: &str, operand: &Value) -> bool {
    let compares = |holds: fn(Ordering) -> bool| any(value, |value| order(value, operand).is_some_and(holds));
    let is_among = |options: &[Value]| options.iter().any(|option| any(value, |value| equals(value, option)));
    let contains = |fold: fn(&str) -> String| {
        any(value, |value| {
            value.as_str().zip(operand.as_str()).is_some_and(|(text, part)| fold(text).contains(&fold(part)))
        })
    };
    match operator {
        "eq" => is_among(std::slice::from_ref(operand)),
        "ne" => !is_among(std::slice::from_ref(operand)),
        "gt" => compares(Ordering::is_gt),
        "gte" => compares(Ordering::is_ge),
        "lt" => compares(Ordering::is_lt),
        "lte" => compares(Ordering::is_le),
        "in" => is_among(each(operand)),
        "nin" => !is_among(each(operand)),
        "contains" => contains(str::to_owned),
        "icontains" => contains(str::to_lowercase),
        "and" => each(operand).iter().all(|wanted| matches(value, wanted)),
        "or" => each(operand).iter().any(|wanted| matches(value, wanted)),
        _ => !each(operand).iter().any(|wanted| matches(value, wanted)),
    }
}

/// A missing field is `null`. A name with dots is a path, unless there is a field of that very name.
fn field_matches(value: &Value, name: &str, wanted: &Value) -> bool {
    let mut found = Vec::new();
    follow(value, name, &mut found);
    match found[..] {
        [] => any(value, Value::is_object) && matches(&Value::Null, wanted),
        [only] => matches(only, wanted),
        _ => matches(&found.into_iter().flat_map(each).cloned().collect(), wanted),
    }
}

fn follow<'v>(value: &'v Value, path: &str, found: &mut Vec<&'v Value>) {
    let step = |name: &str| value.get(name).or_else(|| value.get(name.parse::<usize>().ok()?));
    if let Some(field) = step(path) {
        found.push(field);
    } else if let Some((field, rest)) =
        path.match_indices('.').find_map(|(at, _)| Some((step(&path[..at])?, &path[at + 1..])))
    {
        follow(field, rest, found);
    } else if let Value::Array(items) = value {
        items.iter().for_each(|item| follow(item, path, found));
    }
}
