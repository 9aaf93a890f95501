//! The engine's calls and types, in terms that every language's generator shares.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

pub struct Model {
    /// In the engine's order, so a handle comes before its groups.
    pub groups: Vec<Group>,
    /// By name.
    pub structs: Vec<Struct>,
    /// By name.
    pub enums: Vec<Enum>,
}

/// A handle (`kf`, `job`, `actor`), or a group of calls on one (`job.memory`).
pub struct Group {
    pub path: String,
    pub calls: Vec<Call>,
}

pub struct Call {
    /// What `wire::call` takes: `job.memory.write`.
    pub path: String,
    pub name: String,
    pub doc: String,
    /// The positional ones come first. The cursor of a listing in pages is not among them.
    pub fields: Vec<Field>,
    pub answer: Type,
}

#[derive(Clone)]
pub struct Field {
    pub name: String,
    pub doc: String,
    /// In a request, [`Type::Optional`] means that null is the same as leaving the field out.
    pub ty: Type,
    /// In an answer, a field that is not required is left out where it would be null.
    pub required: bool,
    pub positional: bool,
}

pub struct Struct {
    pub name: String,
    pub doc: String,
    pub fields: Vec<Field>,
    pub in_requests: bool,
    pub in_answers: bool,
}

pub struct Enum {
    pub name: String,
    pub doc: String,
    pub words: Vec<String>,
}

/// A type, with its JSON form where that is not plain.
#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    /// `null`.
    Nothing,
    Bool,
    Integer {
        signed: bool,
        bits: u8,
    },
    Float {
        bits: u8,
    },
    Text,
    /// 32 hexadecimal digits.
    Id,
    /// A file's path, as a string.
    Path,
    /// RFC 3339. A request also takes a date.
    Time,
    /// `7y`.
    Period,
    /// A period or `forever`.
    Lifetime,
    /// A period or a time.
    Ends,
    /// Whom something is shared with: `agent:x`.
    Audience,
    /// Base64.
    Bytes,
    /// `{"kind": ..., "id": ...}`. A request also takes a bare identifier.
    Subject,
    /// A subject that may be left out, but is never null.
    OptionalSubject,
    /// A string, or `{"bytes": base64}`.
    Payload,
    /// A path, or an object.
    Policy,
    /// Any JSON value, null included.
    Json,
    /// A `JobStatus`, from which `wire::job` makes the handle.
    Job,
    /// A tenant's id.
    Tenant,
    Enum(String),
    Struct(String),
    Optional(Box<Type>),
    List(Box<Type>),
    /// From strings.
    Map(Box<Type>),
    /// `{"items": [...], "next": cursor}`. Until `next` is null, repeat the request with it as `after`.
    Pages(Box<Type>),
}

impl Group {
    /// `job` for `job.memory`.
    pub fn handle(&self) -> &str {
        self.path.split('.').next().unwrap_or_default()
    }

    /// `memory` for `job.memory`, and nothing for a handle.
    pub fn accessor(&self) -> Option<&str> {
        self.path.split_once('.').map(|(_, accessor)| accessor)
    }

    /// `Keepfor`, `Job` and `Actor`, and for a group its handle's name and its own: `JobMemory`.
    pub fn type_name(&self) -> String {
        let handle = if self.handle() == "kf" { "keepfor" } else { self.handle() };
        pascal_case(handle) + &pascal_case(self.accessor().unwrap_or_default())
    }
}

pub fn pascal_case(name: &str) -> String {
    let capitalise = |word: &str| {
        let mut letters = word.chars();
        letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect::<String>()
    };
    name.split(['_', '-', '.']).map(capitalise).collect()
}

impl Model {
    pub fn of_engine() -> Result<Self> {
        let manifest = keepfor::wire::manifest();
        let (requests, answers) = (Schemas(&manifest["request_types"]), Schemas(&manifest["answer_types"]));
        let mut groups = Vec::<Group>::new();
        for listed in items(&manifest["calls"]) {
            let call = read_call(listed, requests, answers).with_context(|| format!("in {}", listed["path"]))?;
            let (group, _) = call.path.rsplit_once('.').context("a call's path has no handle")?;
            for path in [group.split('.').next().unwrap_or(group), group] {
                if !groups.iter().any(|known| known.path == path) {
                    groups.push(Group { path: path.to_owned(), calls: Vec::new() });
                }
            }
            groups.iter_mut().find(|known| known.path == group).context("the group was just added")?.calls.push(call);
        }

        let (mut structs, mut enums) = (BTreeMap::<String, Struct>::new(), BTreeMap::<String, Enum>::new());
        for (schemas, in_answers) in [(requests, false), (answers, true)] {
            for (name, schema) in entries(schemas.0).filter(|(name, schema)| !is_page(name, schema)) {
                let clash = || format!("two different types are named {name}; rename one");
                let (key, name, doc) = (name.clone(), name.clone(), doc_of(schema));
                if let Some(words) = words_of(schema) {
                    let same = enums.get(&key).is_none_or(|known| known.words == words);
                    ensure!(same && !structs.contains_key(&key), clash());
                    enums.insert(key, Enum { name, doc, words });
                } else {
                    let fields = schemas.fields(schema, &[]).with_context(|| format!("in {name}"))?;
                    let names = |fields: &[Field]| fields.iter().map(|field| field.name.clone()).collect::<Vec<_>>();
                    let same = structs.get(&key).is_none_or(|known| names(&known.fields) == names(&fields));
                    ensure!(same && !enums.contains_key(&key), clash());
                    let in_requests = !in_answers || structs.contains_key(&key);
                    structs.insert(key, Struct { name, doc, fields, in_requests, in_answers });
                }
            }
        }
        Ok(Self { groups, structs: structs.into_values().collect(), enums: enums.into_values().collect() })
    }

    /// The groups that are reached from a handle.
    pub fn groups_of<'m>(&'m self, owner: &'m Group) -> impl Iterator<Item = &'m Group> {
        self.groups.iter().filter(|group| group.accessor().is_some() && group.handle() == owner.path)
    }
}

fn read_call(listed: &Value, requests: Schemas, answers: Schemas) -> Result<Call> {
    let path = listed["path"].as_str().context("a call has no path")?.to_owned();
    let positional: Vec<&str> = items(&listed["positional"]).filter_map(Value::as_str).collect();
    let (mut fields, answer) = (requests.fields(&listed["request"], &positional)?, answers.type_of(&listed["answer"])?);
    ensure!(fields.iter().filter(|field| field.positional).count() == positional.len(), "an unknown positional field");
    fields.retain(|field| !(matches!(answer, Type::Pages(_)) && field.name == "after"));
    fields.iter_mut().filter(|field| names_a_path(&field.name)).for_each(|field| make_path(&mut field.ty));
    let name = path.rsplit('.').next().unwrap_or_default().to_owned();
    Ok(Call { path, name, doc: doc_of(&listed["request"]), fields, answer })
}

/// JSON Schema describes a path as any string, so a path is known by its field's name.
fn names_a_path(field: &str) -> bool {
    matches!(field, "path" | "definitions") || field.ends_with("_path") || field.ends_with("_file")
}

fn make_path(ty: &mut Type) {
    match ty {
        Type::Text => *ty = Type::Path,
        Type::Optional(inner) | Type::List(inner) => make_path(inner),
        _ => {}
    }
}

/// The definitions that a `$ref` leads to.
#[derive(Clone, Copy)]
struct Schemas<'m>(&'m Value);

impl Schemas<'_> {
    fn fields(self, object: &Value, positional: &[&str]) -> Result<Vec<Field>> {
        ensure!(object["type"] == "object", "only structs and enums of plain words can cross to other languages");
        let field = |(name, schema): (&String, &Value)| {
            Ok(Field {
                name: name.clone(),
                doc: doc_of(schema),
                ty: self.type_of(schema).with_context(|| format!("in the field {name}"))?,
                required: items(&object["required"]).any(|required| required == name),
                positional: positional.contains(&name.as_str()),
            })
        };
        let mut fields = entries(&object["properties"]).map(field).collect::<Result<Vec<_>>>()?;
        fields.sort_by_key(|field| positional.iter().position(|name| *name == field.name).unwrap_or(usize::MAX));
        Ok(fields)
    }

    fn type_of(self, schema: &Value) -> Result<Type> {
        if let Some(name) = schema["$ref"].as_str().and_then(|target| target.rsplit('/').next()) {
            let target = &self.0[name];
            return Ok(match words_of(target) {
                Some(_) => Type::Enum(name.to_owned()),
                None if is_page(name, target) => Type::Pages(self.inner(&target["properties"]["items"]["items"])?),
                None => Type::Struct(name.to_owned()),
            });
        }
        match schema["anyOf"].as_array().map(Vec::as_slice) {
            Some([some, none]) if none["type"] == "null" => return Ok(Type::Optional(self.inner(some)?)),
            Some(_) => bail!("a union cannot cross to other languages"),
            None => {}
        }
        let kinds: Vec<&str> = items(&schema["type"]).chain([&schema["type"]]).filter_map(Value::as_str).collect();
        let format = schema["format"].as_str().unwrap_or_default();
        let ty = match (format, kinds.first().copied()) {
            ("id", _) => Type::Id,
            ("path", _) => Type::Path,
            ("date-time", _) => Type::Time,
            ("period", _) => Type::Period,
            ("lifetime", _) => Type::Lifetime,
            ("ends", _) => Type::Ends,
            ("audience", _) => Type::Audience,
            ("byte", _) => Type::Bytes,
            ("subject", _) => Type::Subject,
            ("optional-subject", _) => Type::OptionalSubject,
            ("payload", _) => Type::Payload,
            ("policy", _) => Type::Policy,
            ("job-handle", _) => Type::Job,
            ("tenant-handle", _) => Type::Tenant,
            (_, None) => return Ok(Type::Json),
            (_, Some("null")) => return Ok(Type::Nothing),
            _ if kinds.iter().filter(|kind| **kind != "null").count() > 1 => bail!("an unknown format: {format}"),
            (_, Some("boolean")) => Type::Bool,
            (_, Some("string")) => Type::Text,
            (_, Some("integer")) => Type::Integer {
                signed: !format.starts_with('u'),
                bits: format.trim_start_matches(char::is_alphabetic).parse().unwrap_or(64),
            },
            (_, Some("number")) => Type::Float { bits: if format == "float" { 32 } else { 64 } },
            (_, Some("array")) => Type::List(self.inner(&schema["items"])?),
            (_, Some(_)) => Type::Map(self.inner(&schema["additionalProperties"])?),
        };
        Ok(if kinds.contains(&"null") { Type::Optional(Box::new(ty)) } else { ty })
    }

    fn inner(self, schema: &Value) -> Result<Box<Type>> {
        self.type_of(schema).map(Box::new)
    }
}

fn is_page(name: &str, schema: &Value) -> bool {
    name.ends_with("Page") && schema["properties"].get("next").is_some()
}

/// An enum whose variants have comments is described as a choice among smaller enums and constants.
fn words_of(schema: &Value) -> Option<Vec<String>> {
    let choices = items(&schema["oneOf"]).chain([schema]);
    let words = choices.flat_map(|choice| items(&choice["enum"]).chain([&choice["const"]])).filter_map(Value::as_str);
    Some(words.map(str::to_owned).collect::<Vec<_>>()).filter(|words| !words.is_empty())
}

fn doc_of(schema: &Value) -> String {
    schema["description"].as_str().unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}
