//! JSON as labelled lines that a layperson can read.

use keepfor_core::Time;
use serde::Serialize;
use serde_json::Value;

use super::word;

#[derive(Serialize)]
pub(super) struct Fact {
    /// Empty for a value that is not in an object.
    pub label: String,
    pub value: String,
}

/// `postal_code` as `Postal code`.
fn label_of(key: &str) -> String {
    let spaced = key.replace('_', " ");
    let mut letters = spaced.trim().chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// An id, a hash or a UUID, which says nothing to a reader.
fn is_code(text: &str) -> bool {
    matches!(text.len(), 32 | 36 | 64) && text.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
}

fn is_time(text: &str) -> bool {
    text.ends_with('Z') && text.parse::<Time>().is_ok()
}

/// A message can carry a file as base64, bare or in a `data:` URL.
fn is_encoded_file(text: &str) -> bool {
    let is_base64 = |byte: u8| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte);
    (text.starts_with("data:") && text.contains(";base64,")) || (text.len() > 1000 && text.bytes().all(is_base64))
}

fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::String(text) if is_encoded_file(text) => Some("(a picture or other file)".to_owned()),
        Value::String(text) => Some(text.clone()).filter(|text| !text.is_empty()),
        Value::Bool(is_so) => Some(if *is_so { "yes" } else { "no" }.to_owned()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

fn gather(label: &str, value: &Value, is_wanted: fn(&Value) -> bool, facts: &mut Vec<Fact>) {
    match value {
        Value::Object(fields) => fields.iter().for_each(|(key, value)| {
            let within = if label.is_empty() { label_of(key) } else { format!("{label} › {}", label_of(key)) };
            gather(&within, value, is_wanted, facts);
        }),
        Value::Array(items) => items.iter().for_each(|item| gather(label, item, is_wanted, facts)),
        _ => match (text_of(value).filter(|_| is_wanted(value)), facts.last_mut()) {
            (Some(text), Some(last)) if last.label == label => last.value.extend([", ", &text]),
            (Some(value), _) => facts.push(Fact { label: label.to_owned(), value }),
            (None, _) => {}
        },
    }
}

/// Every value, as for data that a host or an agent stored.
pub(super) fn all(value: &Value) -> Vec<Fact> {
    let mut facts = Vec::new();
    gather("", value, |_| true, &mut facts);
    facts
}

/// Only what has words, without ids, hashes, times and counts, and without the fields named.
pub(super) fn wording(row: &Value, except: &[&str]) -> Vec<Fact> {
    let has_words = |value: &Value| value.as_str().is_some_and(|text| !is_code(text) && !is_time(text));
    let mut facts = Vec::new();
    for (key, value) in row.as_object().into_iter().flatten() {
        if !except.contains(&key.as_str()) && key != "left_out" && key != "file" {
            gather(&label_of(key), value, has_words, &mut facts);
        }
    }
    facts
}

/// What a note is filed under, as far as that is words.
pub(super) fn heading(namespace: &Value, key: &Value) -> Vec<String> {
    let labels = namespace.as_array().into_iter().flatten().chain([key]).map(word);
    labels.filter(|label| !label.is_empty() && !is_code(label)).map(label_of).collect()
}
