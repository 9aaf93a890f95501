//! Every call as JSON in and JSON out, for the bindings. It is not a stable interface.

use std::{borrow::Cow, collections::BTreeMap};

use keepfor_core::{
    Error, Result,
    jobs::lifecycle::JobStatus,
    memory::import::{Import, ImportItem, ImportReport},
};
use schemars::{JsonSchema, Schema, SchemaGenerator, generate::SchemaSettings};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, error::Category, json, value::RawValue};

use crate::{Job, Keepfor, api::ROUTES, importing, watching::calls::CallNumber};

pub use crate::transacting::Handle;

pub(crate) struct Route {
    pub path: &'static str,
    pub request_name: &'static str,
    pub positional: &'static [&'static str],
    pub call: fn(&Handle, &str) -> Result<String>,
}

/// Those of a call's request and answer.
pub(crate) type Schemas = fn(&mut SchemaGenerator, &mut SchemaGenerator) -> (Schema, Schema);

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

pub(crate) fn schemas<R: JsonSchema, A: JsonSchema>(
    requests: &mut SchemaGenerator,
    answers: &mut SchemaGenerator,
) -> (Schema, Schema) {
    (R::json_schema(requests), answers.subschema_for::<A>())
}

/// Every call with the JSON Schemas of its request and answer. A `$ref` in a request is to `request_types`, and one in
/// an answer to `answer_types`.
#[inline] // So that it is compiled only where it is called.
pub fn manifest() -> Value {
    let mut requests = SchemaSettings::draft2020_12().into_generator();
    let mut answers = SchemaSettings::draft2020_12().for_serialize().into_generator();
    let describe = |(route, schemas): (&Route, &Schemas)| {
        let (request, answer) = schemas(&mut requests, &mut answers);
        let positional: Vec<_> = route.positional.iter().map(|name| name.trim_start_matches("r#")).collect();
        json!({"path": route.path, "request_name": route.request_name, "positional": positional, "request": request, "answer": answer})
    };
    let calls: Vec<Value> = ROUTES.iter().zip(crate::api::SCHEMAS).map(describe).collect();
    // The types of calls that each binding writes by hand.
    requests.subschema_for::<Import>();
    requests.subschema_for::<ImportItem>();
    answers.subschema_for::<ImportReport>();
    answers.subschema_for::<crate::Restored>();
    json!({"calls": calls, "request_types": requests.definitions(), "answer_types": answers.definitions()})
}

/// A handle crosses as what a binding needs to make its own: a job's status, or a tenant's id.
macro_rules! crosses_as {
    ($handle:ident, $format:literal, $content:expr) => {
        impl Serialize for $handle {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                $content(self).serialize(serializer)
            }
        }

        impl JsonSchema for $handle {
            fn inline_schema() -> bool {
                true
            }
            fn schema_name() -> Cow<'static, str> {
                stringify!($handle).into()
            }
            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                generator.subschema_for::<JobStatus>();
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
