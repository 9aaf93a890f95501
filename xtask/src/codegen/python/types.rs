//! How each type looks in Python, going in and coming out.

use anyhow::{Result, bail};

use super::native::RESULTS;
use crate::codegen::model::{Field, Model, Type};

/// A field that is a length of time, though its type is a number.
fn is_seconds(field: &Field) -> bool {
    field.name == "lease"
}

pub fn parameter_annotation(model: &Model, field: &Field) -> Result<String> {
    if is_seconds(field) { Ok("float | timedelta | None".to_owned()) } else { taken(model, &field.ty) }
}

fn taken(model: &Model, ty: &Type) -> Result<String> {
    Ok(match ty {
        Type::Path => "StrPath".into(),
        Type::Time => "datetime | date | str".into(),
        Type::Ends => "datetime | date | timedelta | str".into(),
        Type::Bytes => "Binary".into(),
        Type::Subject => "str | Subject".into(),
        Type::OptionalSubject => "str | Subject | EllipsisType".into(),
        Type::Payload => "str | Binary".into(),
        Type::Policy => "StrPath | Mapping[str, Any]".into(),
        Type::Enum(name) => format!("results.{name} | str"),
        Type::Struct(name) if model.structs.iter().any(|it| it.name == *name && it.in_answers) => {
            format!("results.{name} | Mapping[str, Any]")
        }
        Type::Struct(_) => "Mapping[str, Any]".into(),
        Type::Optional(inner) => format!("{} | None", taken(model, inner)?),
        Type::List(inner) => format!("Iterable[{}]", taken(model, inner)?),
        Type::Map(inner) => format!("Mapping[str, {}]", taken(model, inner)?),
        plain => given(plain, "")?,
    })
}

/// The annotation of an answer. Names of result classes get the prefix.
pub fn given(ty: &Type, prefix: &str) -> Result<String> {
    Ok(match ty {
        Type::Nothing => "None".into(),
        Type::Bool => "bool".into(),
        Type::Integer { .. } => "int".into(),
        Type::Float { .. } => "float".into(),
        Type::Text | Type::Id | Type::Path | Type::Period | Type::Lifetime | Type::Ends | Type::Audience => {
            "str".into()
        }
        Type::Time => "datetime".into(),
        Type::Bytes => "builtins.bytes".into(),
        Type::Subject => "Subject".into(),
        Type::Json => "Any".into(),
        Type::Job => "Job".into(),
        Type::Tenant => "Keepfor".into(),
        Type::Enum(name) | Type::Struct(name) => format!("{prefix}{name}"),
        Type::Optional(inner) => format!("{} | None", given(inner, prefix)?),
        Type::List(inner) => format!("tuple[{}, ...]", given(inner, prefix)?),
        Type::Map(inner) => format!("Mapping[str, {}]", given(inner, prefix)?),
        Type::Pages(inner) => format!("Iterator[{}]", given(inner, prefix)?),
        Type::OptionalSubject | Type::Payload | Type::Policy => bail!("{ty:?} cannot be in an answer"),
    })
}

/// An expression that turns parsed JSON into what [`given`] promises.
pub fn decode(ty: &Type, json: &str, prefix: &str) -> String {
    match ty {
        Type::Time => format!("datetime.fromisoformat({json})"),
        Type::Bytes => format!("b64decode({json})"),
        Type::Subject => format!("Subject(**{json})"),
        Type::Json => format!("deepcopy({json})"),
        Type::Struct(name) if RESULTS.contains(&name.as_str()) => format!("{prefix}{name}(json.dumps({json}))"),
        Type::Enum(name) | Type::Struct(name) => format!("{prefix}{name}({json})"),
        Type::Optional(inner) => match decode(inner, json, prefix) {
            plain if plain == json => plain,
            decoded => format!("None if {json} is None else {decoded}"),
        },
        Type::List(inner) => format!("tuple({} for item in {json})", decode(inner, "item", prefix)),
        Type::Map(inner) => {
            format!("MappingProxyType({{name: {} for name, item in {json}.items()}})", decode(inner, "item", prefix))
        }
        _ => json.to_owned(),
    }
}

/// What the native side checks the argument against.
pub fn shape(field: &Field) -> String {
    if is_seconds(field) { "?seconds".to_owned() } else { shape_of(&field.ty) }
}

fn shape_of(ty: &Type) -> String {
    let word = match ty {
        Type::Optional(inner) => return format!("?{}", shape_of(inner)),
        Type::List(inner) => return format!("[{}", shape_of(inner)),
        Type::Map(inner) => return format!("{{{}", shape_of(inner)),
        Type::Struct(name) => return format!("={name}"),
        Type::Bool => "bool",
        Type::Integer { .. } => "integer",
        Type::Float { .. } => "number",
        Type::Path => "path",
        Type::Time => "time",
        Type::Ends => "ends",
        Type::Bytes => "bytes",
        Type::Subject => "subject",
        Type::OptionalSubject => "optional-subject",
        Type::Payload => "payload",
        Type::Policy => "policy",
        Type::Json => "json",
        _ => "text",
    };
    word.to_owned()
}

/// Whether `repr` may show it. Free text could be content or an identifier.
pub fn is_shown(field: &Field) -> bool {
    let ty = if let Type::Optional(inner) = &field.ty { inner } else { &field.ty };
    matches!(ty, Type::Bool | Type::Integer { .. } | Type::Id | Type::Enum(_) | Type::Period)
        || matches!(field.name.as_str(), "code" | "event" | "table")
}

/// The field that says whether the result is true, so that `if kf.admit(...)` means what it seems to.
pub fn truth(fields: &[Field]) -> Option<&str> {
    let is_verdict = |field: &&Field| field.ty == Type::Bool && matches!(field.name.as_str(), "allowed" | "ok");
    fields.iter().find(is_verdict).map(|field| field.name.as_str())
}

/// A name that Python reserves gets an underscore after it.
pub fn identifier(name: &str) -> String {
    const RESERVED: &str = "and as assert async await break class continue def del elif else except finally for from \
        global if import in is lambda nonlocal not or pass raise return try while with yield";
    if RESERVED.split(' ').any(|word| word == name) { format!("{name}_") } else { name.to_owned() }
}
