//! Text and JSON from files as people save them. The command line reads through this too; it is not a stable interface.

use std::{borrow::Cow, collections::HashSet, fmt, fs::File, io::Read, path::Path};

use keepfor_core::{Error, Result, limits};
use serde::{
    Deserialize, Deserializer,
    de::{self, MapAccess, SeqAccess, Visitor},
};

use crate::disk;

pub(crate) const NOT_TEXT: &str = "this is not UTF-8 text; save the file as UTF-8";

/// UTF-8, or UTF-16 with its byte-order mark, up to the limit for a text.
pub fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(limits::TEXT as u64 + 1).read_to_end(&mut bytes));
    limits::size(&path.display().to_string(), read.map_err(|error| disk::file_error(path, &error))?, limits::TEXT)?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if let Some(at) = text.find(|c| c == '\0' || (is_malformed && c == char::REPLACEMENT_CHARACTER)) {
        let line = text[..at].matches('\n').count() + 1;
        return Err(Error::invalid(NOT_TEXT).at(format_args!("{}: line {line}", path.display())));
    }
    if text.trim().is_empty() {
        return Err(Error::invalid("the file is empty").at(path.display()));
    }
    Ok(text.into_owned())
}

/// A file that holds one JSON value.
pub fn read_json(path: &Path) -> Result<serde_json::Value> {
    parse_json(&read_text(path)?, path)
}

/// The same, for a file that has been read already.
pub fn parse_json(text: &str, path: &Path) -> Result<serde_json::Value> {
    let parsed = serde_json::from_str::<UniqueKeys>(text).and_then(|_| serde_json::from_str(text));
    parsed.map_err(|error| Error::invalid(format!("{}: this is not one JSON value: {error}", path.display())))
}

/// Names what is wrong with one line of a JSON Lines file that parsing it would not.
pub(crate) fn check_object(line: &str) -> Result<()> {
    if !line.trim_start().starts_with('{') {
        return Err(Error::invalid("this is not a JSON object; write one whole object on each line"));
    }
    match serde_json::from_str::<UniqueKeys>(line) {
        Err(error) if error.is_data() => Err(Error::invalid(format!("{DUPLICATE}, at column {}", error.column()))),
        Err(_) if line.contains("}\r{") => {
            Err(Error::invalid("lines end in a bare carriage return; save the file with LF or CRLF"))
        }
        _ => Ok(()),
    }
}

const DUPLICATE: &str = "duplicate key in one object";

/// Any JSON in which no object has a key twice. Left alone, the last would silently win.
struct UniqueKeys;

#[derive(Deserialize, PartialEq, Eq, Hash)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de> Deserialize<'de> for UniqueKeys {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self)
    }
}

macro_rules! accept {
    ($($visit:ident($($scalar:ty)?)),+) => {$(
        fn $visit<E>(self $(, _: $scalar)?) -> Result<Self, E> {
            Ok(self)
        }
    )+};
}

impl<'de> Visitor<'de> for UniqueKeys {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    accept!(visit_unit(), visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64), visit_str(&str));

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self, A::Error> {
        while items.next_element::<Self>()?.is_some() {}
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self, A::Error> {
        let mut seen = HashSet::new();
        while let Some(key) = fields.next_key::<Key>()? {
            if !seen.insert(key) {
                return Err(de::Error::custom(DUPLICATE));
            }
            fields.next_value::<Self>()?;
        }
        Ok(self)
    }
}
