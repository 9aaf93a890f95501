//! Reading policies and definitions from YAML files as people save them.

use std::path::{Path, PathBuf};

use keepfor_core::{
    Error, Result,
    governance::{
        apply,
        file::{PluginDefinition, PolicyFile},
        review::{self, Finding, Level},
    },
    limits,
};

use keepfor_yaml::Yaml;
use serde::Deserialize;
use serde_json::Value;

use crate::{reading::read_text, wire};

/// A policy: the path of a YAML file, or the same as a mapping.
#[derive(Clone, Deserialize)]
#[serde(untagged, expecting = "a policy is a path or a mapping")]
#[non_exhaustive]
pub enum Policy {
    /// A YAML file, which is read when the policy is used.
    File(PathBuf),
    /// A JSON object with the keys that a file would have.
    Mapping(Value),
}

keepfor_core::opaque_debug!(Policy);

#[cfg(feature = "schemas")]
impl schemars::JsonSchema for Policy {
    fn inline_schema() -> bool {
        true
    }
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Policy".into()
    }
    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({"type": ["string", "object"], "format": "policy"})
    }
}

impl<P: AsRef<Path> + ?Sized> From<&P> for Policy {
    fn from(path: &P) -> Self {
        Self::File(path.as_ref().to_owned())
    }
}

impl From<PathBuf> for Policy {
    fn from(path: PathBuf) -> Self {
        Self::File(path)
    }
}

impl From<Value> for Policy {
    fn from(mapping: Value) -> Self {
        Self::Mapping(mapping)
    }
}

impl Policy {
    pub(crate) fn load(&self) -> Result<PolicyFile> {
        match self {
            Self::File(path) => parse_policy(&read_yaml(path)?),
            Self::Mapping(mapping) => {
                wire::parse(&limits::json("the policy", mapping)?).map_err(|error| error.at("policy"))
            }
        }
    }

    /// Gives a fault in the loaded policy its file and line.
    pub(crate) fn locate(&self, finding: Finding) -> Error {
        match self {
            Self::File(path) if !finding.path.is_empty() => match read_yaml(path) {
                Ok(yaml) => yaml.locate(finding),
                Err(_) => finding.error.at(path.display()),
            },
            _ => finding.error,
        }
    }
}

/// Where an empty list and no list mean different things, with how the empty one is written. `*` is any key.
const LISTS: &[(&str, &str)] = &[
    ("members", "{}"),
    ("display_names", "{}"),
    ("groups", "{}"),
    ("legal_bases", "{}"),
    ("purposes", "{}"),
    ("agents", "[]"),
    ("person_memory", "[]"),
    ("labels", "{}"),
    ("labels.*.hosts", "[]"),
    ("labels.*.models", "[]"),
    ("labels.*.wall", "{}"),
    ("retention.keep_for", "{}"),
    ("register.bases", "{}"),
    ("register.tables", "{}"),
];

/// Settings where a forgotten value would pass for none. `null` says that none is meant.
const SETTINGS: &[&str] = &[
    "isolation",
    "phone_region",
    "languages",
    "governance.*",
    "memory.*",
    "retention.jobs",
    "retention.audit",
    "retention.files",
    "retention.abandon_after",
    "retention.engine_limit",
    "retention.payload_limit",
    "agents.*.keep_for",
];

fn read_yaml(path: &Path) -> Result<Yaml> {
    Yaml::new(path, read_text(path)?)
}

fn refuse_blank(yaml: &Yaml, path: &str) -> Result<()> {
    match yaml.outline.select(path).into_iter().find(|node| node.is_blank) {
        Some(node) => {
            Err(yaml.fault(node.line, format!("`{}` has no value; give one, or leave the key out", node.name())))
        }
        None => Ok(()),
    }
}

fn parse_policy(yaml: &Yaml) -> Result<PolicyFile> {
    // Whoever comments out a list's last entry means it to be empty, but YAML reads that as no list at all.
    for (path, empty) in LISTS {
        if let Some(node) = yaml.outline.select(path).into_iter().find(|node| node.is_null) {
            let key = node.name();
            return Err(yaml.fault(
                node.line,
                format!("`{key}` has no value; write `{key}: {empty}` for none, or leave the key out"),
            ));
        }
    }
    SETTINGS.iter().try_for_each(|path| refuse_blank(yaml, path))?;
    yaml.policy()
}

fn parse_definition(yaml: &Yaml) -> Result<PluginDefinition> {
    refuse_blank(yaml, "keep_for")?;
    let definition = yaml.definition()?;
    definition.check().map_err(|finding| yaml.locate(finding))?;
    Ok(definition)
}

pub(crate) fn read_definition(path: &Path) -> Result<PluginDefinition> {
    parse_definition(&read_yaml(path)?)
}

/// Checks a policy or an agent's definition without a store, and gives what is allowed but probably not meant. The
/// error has a line for each fault.
pub fn check(path: impl AsRef<Path>) -> Result<Vec<String>> {
    crate::watching::calls::traced("check", || check_file(path.as_ref()))
}

fn check_file(path: &Path) -> Result<Vec<String>> {
    let yaml = read_yaml(path)?;
    let has = |key| yaml.outline.get(key).is_some();
    let is_definition = !has("members") && !has("agents") && ["name", "keep_for"].into_iter().any(has);
    let doubts = if is_definition { parse_definition(&yaml).map(|_| Vec::new())? } else { check_policy(&yaml)? };
    Ok(doubts.iter().map(|doubt| doubt.message().to_owned()).collect())
}

fn check_policy(yaml: &Yaml) -> Result<Vec<Error>> {
    let in_order = |mut findings: Vec<Finding>| {
        findings.sort_by_cached_key(|finding| yaml.outline.line_of(&finding.path));
        findings.into_iter().map(|finding| yaml.locate(finding)).collect::<Vec<_>>()
    };
    let file = parse_policy(yaml)?;
    let apply::Draft { policy, mut faults, .. } = apply::draft(&file).map_err(|finding| yaml.locate(finding))?;
    if yaml.outline.get("members").is_none() {
        // What it refers to may be in the tenant already, so only `apply` can tell.
        faults.retain(|fault| !matches!(&fault.path[..], [Level::Name(section)] if section == "members"));
        let partial = Error::invalid("without `members`, this file can be applied to a tenant but cannot create one");
        let doubts = faults
            .into_iter()
            .map(|fault| Finding { error: fault.error.at("unless the tenant has what it needs"), ..fault });
        return Ok(in_order([partial.into()].into_iter().chain(doubts).collect()));
    }
    if faults.is_empty() {
        return Ok(in_order(review::doubts(&policy, &file)));
    }
    Err(Error::invalid(in_order(faults).iter().map(Error::message).collect::<Vec<_>>().join("\n")))
}

/// The JSON Schema of a policy file, for editors.
pub fn policy_schema() -> Value {
    // `cargo xtask codegen` writes it, so that a build needs no schemas.
    serde_json::from_str(include_str!("schema.json")).unwrap_or_default()
}
