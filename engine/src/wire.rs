//! Every call as JSON in and JSON out, for the bindings. It is not a stable interface.

use std::collections::BTreeMap;

use keepfor_core::{Error, Result};
use serde::{
    Deserializer, Serialize,
    de::{DeserializeOwned, Visitor},
};
use serde_json::{de::StrRead, error::Category, json, value::RawValue};

use crate::{Job, Keepfor, api::ROUTES, importing, watching::calls::CallNumber};

#[cfg(feature = "schemas")]
pub use crate::manifest::{derived_policy_schema, manifest};
pub use crate::transacting::Handle;

pub(crate) struct Route {
    pub path: &'static str,
    #[cfg(feature = "schemas")]
    pub request_name: &'static str,
    #[cfg(feature = "schemas")]
    pub positional: &'static [&'static str],
    pub call: fn(&Handle, &str) -> Result<String>,
}

/// Makes the call at `path`, such as `actor.subjects.erase`, on a handle of the kind that the path starts with.
pub fn call(handle: &Handle, path: &str, request: &str) -> Result<String> {
    let number =
        ROUTES.iter().position(|route| route.path == path).ok_or_else(|| Error::invalid("there is no such call"))?;
    handle.counted(CallNumber(number), || (ROUTES[number].call)(handle, request))
}

/// The job that `kf.job`, `kf.resume` or `job.child` answered with.
pub fn job(handle: &Handle, answer: &str) -> Result<Job> {
    parse(answer).map(|status| Job::new(handle, status))
}

/// `import_records` for items that come as JSON. An `InvalidInput` among them fails that item, and any other error the
/// whole import.
pub fn import_records(handle: &Handle, request: &str, items: impl Iterator<Item = Result<String>>) -> Result<String> {
    let items = (1..).zip(items.map(|item| importing::parse_item(&item?)));
    let import = || render(&importing::import(handle, &parse(request)?, items)?);
    handle.counted(const { CallNumber::of("actor.memory.import_records") }, import)
}

/// Parses a request. The error names the field and what it takes, but never the value, which may be personal.
pub fn parse<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| explain(json, &error, |json| serde_json::from_str::<T>(json).err()))
}

/// The same for a struct, without the code that would also read one from a list.
pub(crate) fn parse_object<T: DeserializeOwned>(json: &str) -> Result<T> {
    from_object(json).map_err(|error| explain(json, &error, |json| from_object::<T>(json).err()))
}

#[inline(never)]
fn from_object<T: DeserializeOwned>(json: &str) -> serde_json::Result<T> {
    let mut reader = serde_json::Deserializer::from_str(json);
    let request = T::deserialize(Object(&mut reader))?;
    reader.end().map(|()| request)
}

struct Object<'r, 'j>(&'r mut serde_json::Deserializer<StrRead<'j>>);

impl<'j> Deserializer<'j> for Object<'_, 'j> {
    type Error = serde_json::Error;

    fn deserialize_any<V: Visitor<'j>>(self, visitor: V) -> serde_json::Result<V::Value> {
        self.0.deserialize_map(visitor)
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'j>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct newtype_struct
        seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

/// Gives what is wrong with a text, as the type that failed to parse.
type Parser = fn(&str) -> Option<serde_json::Error>;

fn explain(json: &str, error: &serde_json::Error, fault_in: Parser) -> Error {
    let message = without_position(error);
    let quotes_value =
        ["invalid type", "invalid value", "unknown variant"].iter().any(|start| message.starts_with(start));
    let why = match message.rsplit_once(", expected ") {
        _ if message.starts_with("recursion limit") => {
            return Error::too_large("more than the limit of 64 levels of nesting");
        }
        Some((_, expected)) if quotes_value => format!("expected {expected}"),
        _ if error.classify() == Category::Data => without_odd_field(&message),
        _ => return Error::invalid(format!("this is not valid JSON: {message}, at column {}", error.column())),
    };
    let field = field_at_fault(json, &message, fault_in).filter(|_| !why.starts_with("unknown field"));
    Error::invalid(field.map_or(why.clone(), |field| format!("`{field}`: {why}")))
}

fn without_position(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(message.as_str(), |(message, _)| message).to_owned()
}

/// The field that gives the same error by itself. It looks no deeper, where keys can be the user's data or members' ids.
fn field_at_fault(json: &str, message: &str, fault_in: Parser) -> Option<String> {
    let fails_alike = |json: &str| fault_in(json).is_some_and(|error| without_position(&error) == message);
    let fields: BTreeMap<String, &RawValue> = serde_json::from_str(json).ok().filter(|_| !fails_alike("{}"))?;
    let alone = |(name, value): &(String, &RawValue)| fails_alike(&format!("{{{}:{value}}}", json!(name)));
    fields.into_iter().find(alone).map(|(name, _)| name)
}

/// An unknown field is named only if it is spelt like a field. In JSON that is keyed by person, it is an identifier.
fn without_odd_field(message: &str) -> String {
    let is_plain = |name: &str| name.len() <= 32 && name.bytes().all(|it| it.is_ascii_alphabetic() || it == b'_');
    let Some(rest) = message.strip_prefix("unknown field `") else { return message.to_owned() };
    match rest.strip_suffix("`, there are no fields").map(|name| (name, "none")).or(rest.rsplit_once("`, expected ")) {
        Some((name, expected)) if !is_plain(name) => format!("unknown field, expected {expected}"),
        _ => message.to_owned(),
    }
}

pub fn render(answer: &impl Serialize) -> Result<String> {
    serde_json::to_string(answer).map_err(|_| Error::invalid("the answer cannot be written as JSON"))
}

/// A handle crosses as what a binding needs to make its own: a job's status, or a tenant's id.
macro_rules! crosses_as {
    ($handle:ident, $format:literal, $content:expr) => {
        impl Serialize for $handle {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                $content(self).serialize(serializer)
            }
        }

        #[cfg(feature = "schemas")]
        impl schemars::JsonSchema for $handle {
            fn inline_schema() -> bool {
                true
            }
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($handle).into()
            }
            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                generator.subschema_for::<crate::JobStatus>();
                schemars::json_schema!({"format": $format})
            }
        }
    };
}

crosses_as!(Job, "job-handle", Job::started);
crosses_as!(Keepfor, "tenant-handle", Keepfor::tenant_id);

/// What the last call on this thread had to warn of.
pub fn take_warning() -> Option<String> {
    crate::recalling::WARNING.take()
}
