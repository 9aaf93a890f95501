//! Comparing the fields of a version's `data`.

use std::cmp::Ordering;

use serde_json::{Map, Value};

use super::{parse_data, visibility::Seen};
use crate::{Error, Result, limits};

const OPERATORS: [&str; 8] = ["$eq", "$ne", "$gt", "$gte", "$lt", "$lte", "$in", "$nin"];

pub(super) struct Filter<'f>(&'f Map<String, Value>);

impl<'f> Filter<'f> {
    pub fn new(filter: &'f Value) -> Result<Self> {
        limits::json("the filter", filter)?;
        check(filter)?;
        filter.as_object().map(Self).ok_or_else(|| Error::invalid("a filter maps fields of `data` to values"))
    }

    pub fn accepts(&self, seen: &Seen) -> Result<bool> {
        let data = parse_data(seen.body.as_ref().and_then(|body| body.data.as_deref()))?;
        Ok(self.0.iter().all(|(field, wanted)| matches(&data[field], wanted)))
    }
}

fn check(filter: &Value) -> Result<()> {
    for (name, wanted) in filter.as_object().into_iter().flatten() {
        if !name.starts_with('$') {
            check(wanted)?;
        } else if !OPERATORS.contains(&name.as_str()) || (name.ends_with("in") && !wanted.is_array()) {
            return Err(Error::invalid(format!(
                "a filter's operators are {}; `$in` and `$nin` take a list",
                OPERATORS.join(", ")
            )));
        }
    }
    Ok(())
}

/// Numbers compare with numbers, and text with text.
fn order(value: &Value, other: &Value) -> Option<Ordering> {
    match (value, other) {
        (Value::Number(a), Value::Number(b)) => match (a.as_i128(), b.as_i128()) {
            (Some(a), Some(b)) => Some(a.cmp(&b)),
            _ => a.as_f64()?.partial_cmp(&b.as_f64()?),
        },
        (Value::String(a), Value::String(b)) => Some(a.cmp(b)),
        _ => None,
    }
}

fn equals(value: &Value, other: &Value) -> bool {
    value == other || order(value, other) == Some(Ordering::Equal)
}

/// A missing field is `null`.
fn matches(value: &Value, wanted: &Value) -> bool {
    match wanted {
        Value::Object(conditions) if conditions.is_empty() => value.is_object(),
        Value::Object(conditions) => conditions.iter().all(|(name, operand)| match name.as_str() {
            "$eq" => equals(value, operand),
            "$ne" => !equals(value, operand),
            "$gt" => order(value, operand).is_some_and(Ordering::is_gt),
            "$gte" => order(value, operand).is_some_and(Ordering::is_ge),
            "$lt" => order(value, operand).is_some_and(Ordering::is_lt),
            "$lte" => order(value, operand).is_some_and(Ordering::is_le),
            "$in" => operand.as_array().is_some_and(|options| options.iter().any(|option| equals(value, option))),
            "$nin" => operand.as_array().is_some_and(|options| !options.iter().any(|option| equals(value, option))),
            field => value.is_object() && matches(&value[field], operand),
        }),
        Value::Array(wanted) => value
            .as_array()
            .is_some_and(|items| items.len() == wanted.len() && items.iter().zip(wanted).all(|(a, b)| matches(a, b))),
        _ => equals(value, wanted),
    }
}
