//! Reading policies and definitions from YAML files as people save them.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use keepfor_core::{
    Error, Result,
    governance::{PluginDefinition, PolicyFile, apply},
    limits,
};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{disk, wire};

/// A policy: the path of a YAML file, or the same as a mapping.
#[derive(Clone, Deserialize)]
#[serde(untagged, expecting = "a policy is a path or a mapping")]
#[non_exhaustive]
pub enum Policy {
    File(PathBuf),
    Mapping(Value),
}

keepfor_core::opaque_debug!(Policy);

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
            Self::File(path) => read_yaml(path),
            Self::Mapping(mapping) => {
                wire::parse(&limits::json("the policy", mapping)?).map_err(|error| error.at("policy"))
            }
        }
    }

    pub(crate) fn locate(&self, error: Error) -> Error {
        if let Self::File(path) = self { error.at(path.display()) } else { error }
    }
}

fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(limits::TEXT as u64 + 1).read_to_end(&mut bytes));
    limits::size(&path.display().to_string(), read.map_err(|error| disk::file_error(path, &error))?, limits::TEXT)?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if let Some(at) = text.find(|c| c == '\0' || (is_malformed && c == char::REPLACEMENT_CHARACTER)) {
        let line = text[..at].matches('\n').count() + 1;
        return Err(Error::invalid(format!(
            "{}: line {line}: this is not UTF-8 text; save the file as UTF-8",
            path.display()
        )));
    }
    Ok(text.into_owned())
}

fn read_yaml<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let text = read_text(path)?;
    if text.trim().is_empty() {
        return Err(Error::invalid(format!("{}: the file is empty", path.display())));
    }
    // A snippet of the file could show members' ids.
    let options =
        serde_saphyr::options! { strict_booleans: true, leading_zero_numbers_as_strings: true, with_snippet: false };
    serde_saphyr::from_str_with_options(&text, options)
        .map_err(|error| Error::invalid(format!("{}: {error}", path.display())))
}

pub(crate) fn read_definition(path: &Path) -> Result<PluginDefinition> {
    read_yaml(path)
}

/// Checks a policy or an agent's definition without a store, and gives what is allowed but probably not meant.
pub fn check(path: impl AsRef<Path>) -> Result<Vec<String>> {
    #[derive(Deserialize)]
    struct Outline {
        name: Option<serde::de::IgnoredAny>,
        members: Option<serde::de::IgnoredAny>,
    }
    let path = path.as_ref();
    let outline: Outline = read_yaml(path)?;
    if outline.name.is_some() {
        return limits::name("an agent's name", read_definition(path)?.name()).map(|()| Vec::new());
    }
    let source = Policy::from(path);
    let file = source.load()?;
    if outline.members.is_none() {
        return Ok(vec!["it has no `members`, so it can be applied to a tenant but cannot create one".to_owned()]);
    }
    apply::first_policy(&file).map(|(policy, _)| policy.warnings()).map_err(|error| source.locate(error))
}

/// The JSON Schema of a policy file, for editors.
pub fn policy_schema() -> Value {
    schemars::schema_for!(PolicyFile).to_value()
}
