//! A mark on personal text, so that a leak into an error or a file shows.

use serde_json::Value;

use crate::checks::Verdict;

/// What `~` stands for in personal text, so `ann~` is an e-mail address.
pub const MARK: &str = "@secret.example";

/// The fields of requests that hold an identifier or content.
const PERSONAL_FIELDS: &[&str] = &[
    "data",
    "definition",
    "filter",
    "input",
    "key",
    "labels",
    "namespace",
    "other",
    "output",
    "query",
    "reason",
    "ref",
    "subject",
    "subjects",
    "text",
    "title",
    "value",
];

pub fn is_in(bytes: impl AsRef<[u8]>) -> bool {
    String::from_utf8_lossy(bytes.as_ref()).contains(MARK)
}

/// A fuzzer learns the mark from comparisons, and would then put it in names that are meant to be shown.
pub fn not_spelt_out(input: &[u8]) -> Verdict {
    if is_in(input.to_ascii_lowercase()) { Err("the input spells the mark out".to_owned()) } else { Ok(()) }
}

pub fn mark_bytes(input: &[u8]) -> Vec<u8> {
    input.split(|&byte| byte == b'~').collect::<Vec<_>>().join(MARK.as_bytes())
}

pub fn mark_request(request: Value) -> Value {
    mark(request, false)
}

fn mark(value: Value, is_personal: bool) -> Value {
    let marked = |text: String| if is_personal { text.replace('~', MARK) } else { text };
    match value {
        Value::String(text) => marked(text).into(),
        Value::Array(items) => items.into_iter().map(|item| mark(item, is_personal)).collect(),
        Value::Object(fields) => (fields.into_iter())
            .map(|(name, item)| {
                let item = mark(item, is_personal || PERSONAL_FIELDS.contains(&name.as_str()));
                (marked(name), item)
            })
            .collect(),
        other => other,
    }
}
