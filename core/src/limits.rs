//! How large each input may be.

use serde_json::Value;

use crate::{Error, Result};

pub const TEXT: usize = 1 << 20;
pub const BLOB: usize = 64 << 20;
pub const NAME: usize = 1 << 10;
pub const REASON: usize = 16 << 10;
pub const NAMESPACE_LABELS: usize = 16;
pub const LABELS: usize = 64;
pub const NESTING: usize = 64;
pub const SUBJECTS: usize = 1000;
pub const DIMENSIONS: usize = 8192;
pub const EMBEDDINGS: usize = 256;
pub const AROUND: usize = 100;
pub const WRITES: usize = 10_000;

#[inline]
pub fn size(what: &str, bytes: usize, limit: usize) -> Result<()> {
    if bytes <= limit { Ok(()) } else { larger_than(what, limit) }
}

#[cold]
fn larger_than(what: &str, limit: usize) -> Result<()> {
    let limit = if limit >= 1 << 20 { format!("{} MiB", limit >> 20) } else { format!("{} KiB", limit >> 10) };
    Err(Error::too_large(format!("{what} is larger than the limit of {limit}")))
}

pub fn count(what: &str, count: usize, limit: usize) -> Result<()> {
    if count > limit { Err(Error::too_large(format!("more than the limit of {limit} {what}"))) } else { Ok(()) }
}

/// A name that is stored readable and shown in messages: an agent's, a purpose's, a plugin's.
pub fn name(what: &str, name: &str) -> Result<()> {
    size(what, name.len(), NAME)?;
    if name.is_empty() || name.trim() != name || name.contains(char::is_control) {
        return Err(Error::invalid(format!(
            "{what} cannot be empty, have spaces around it or hold control characters"
        )));
    }
    Ok(())
}

pub fn reason(reason: &str) -> Result<()> {
    size("the reason", reason.len(), REASON)?;
    if reason.trim().is_empty() { Err(Error::invalid("give a reason; it cannot be blank")) } else { Ok(()) }
}

/// The value as JSON text.
pub fn json(what: &str, value: &Value) -> Result<String> {
    nesting(value, 0)?;
    let text = value.to_string();
    size(what, text.len(), TEXT)?;
    Ok(text)
}

fn nesting(value: &Value, outer_levels: usize) -> Result<()> {
    if value.is_array() || value.is_object() {
        count("levels of nesting", outer_levels + 1, NESTING)?;
    }
    match value {
        Value::Array(items) => items.iter().try_for_each(|item| nesting(item, outer_levels + 1)),
        // With features that any crate in the host can turn on, the parser would read these back as something else.
        Value::Object(fields) if fields.keys().any(|key| key.starts_with("$serde_json::private::")) => {
            Err(Error::invalid("a key cannot start with `$serde_json::private::`, which the JSON parser reserves"))
        }
        Value::Object(fields) => fields.values().try_for_each(|item| nesting(item, outer_levels + 1)),
        _ => Ok(()),
    }
}
