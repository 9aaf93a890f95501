//! The description of every call, from which the bindings are generated.

use keepfor_core::{
    governance::file::PolicyFile,
    memory::import::{Import, ImportItem, ImportReport},
};
use schemars::{JsonSchema, Schema, SchemaGenerator, generate::SchemaSettings, transform::RecursiveTransform};
use serde_json::{Value, json};

use crate::{api::ROUTES, wire::Route};

/// Those of a call's request and answer.
pub(crate) type Schemas = fn(&mut SchemaGenerator, &mut SchemaGenerator) -> (Schema, Schema);

pub(crate) fn schemas<R: JsonSchema, A: JsonSchema>(
    requests: &mut SchemaGenerator,
    answers: &mut SchemaGenerator,
) -> (Schema, Schema) {
    (R::json_schema(requests), answers.subschema_for::<A>())
}

/// Every call with the JSON Schemas of its request and answer. A `$ref` in a request is to `request_types`, and one in
/// an answer to `answer_types`.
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

/// What [`crate::policy_schema`] must give.
pub fn derived_policy_schema() -> Value {
    let for_editors = RecursiveTransform(|schema: &mut Schema| _ = schema.remove("x-rust-module"));
    let generator = SchemaSettings::default().with_transform(for_editors).into_generator();
    generator.into_root_schema_for::<PolicyFile>().to_value()
}
