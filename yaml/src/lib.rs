//! One YAML file, whose every fault names the file and the line.
//!
//! This crate is internal to keepfor, and any release may change it. It stands apart so that a release build can leave
//! the parser unoptimised, which was a third of the engine's code.

#![doc(hidden)]

mod outline;

use std::path::{Path, PathBuf};

use keepfor_core::{
    Error, Result,
    governance::{
        file::{PluginDefinition, PolicyFile},
        review::Finding,
    },
    limits,
};
use serde::de::DeserializeOwned;
use serde_saphyr::{MessageFormatter, UserMessageFormatter};

use crate::outline::{Node, at_line};

pub struct Yaml {
    path: PathBuf,
    text: String,
    pub outline: Node,
}

impl Yaml {
    pub fn new(path: &Path, text: String) -> Result<Self> {
        let outline = Node::parse(&text).map_err(|error| error.at(path.display()))?;
        Ok(Self { path: path.to_owned(), text, outline })
    }

    pub fn policy(&self) -> Result<PolicyFile> {
        self.parse(false)
    }

    pub fn definition(&self) -> Result<PluginDefinition> {
        self.parse(true)
    }

    /// A definition may carry the host's tags. In a policy, one such as `!env` would silently do nothing.
    fn parse<T: DeserializeOwned>(&self, allow_tags: bool) -> Result<T> {
        // A snippet of the file could show members' ids.
        let options = serde_saphyr::options! {
            // One anchor may serve every member. The limits on what aliases expand to still hold.
            budget: serde_saphyr::budget! { enforce_alias_anchor_ratio: false, max_total_scalar_bytes: 4 * limits::TEXT },
            strict_booleans: true,
            leading_zero_numbers_as_strings: true,
            reject_unsupported_tags: !allow_tags,
            with_snippet: false,
        };
        // The outline has shown that only one document has anything in it.
        let documents = serde_saphyr::from_str_multiple_with_options::<Option<T>, Vec<_>>(&self.text, options);
        let documents = documents.map_err(|error| {
            let line = error.location().map_or(self.outline.line, |location| location.line() as usize);
            self.fault(line, explain(error.original_error()))
        })?;
        documents.into_iter().flatten().next().ok_or_else(|| self.fault(self.outline.line, "the file is empty"))
    }

    pub fn fault(&self, line: usize, why: impl std::fmt::Display) -> Error {
        at_line(line, why).at(self.path.display())
    }

    pub fn locate(&self, finding: Finding) -> Error {
        finding.error.at(format_args!("{}: line {}", self.path.display(), self.outline.line_of(&finding.path)))
    }
}

/// The parser's own words, except where they are about the parser.
fn explain(error: &serde_saphyr::Error) -> String {
    use serde_saphyr::Error as Fault;
    match error {
        Fault::InvalidBooleanStrict { .. } => "write `true` or `false`".to_owned(),
        Fault::NullIntoString { .. } => {
            "a value is missing here; if `null` is meant as text, put it in quotes".to_owned()
        }
        Fault::Unexpected { expected, .. } if expected.contains("sequence") => {
            "expected a list, such as `[a, b]`, or `[]` for none".to_owned()
        }
        Fault::Unexpected { expected, .. } if expected.contains("mapping") => {
            "expected keys with values, such as `key: value`, or `{}` for none".to_owned()
        }
        Fault::Unexpected { expected, .. } if expected.contains("scalar") => {
            "expected one value, not a list or keys; put text that has `: ` in quotes".to_owned()
        }
        Fault::Budget { .. }
        | Fault::AliasReplayLimitExceeded { .. }
        | Fault::AliasExpansionLimitExceeded { .. }
        | Fault::AliasReplayStackDepthExceeded { .. } => {
            "with its aliases expanded, the file is over the limit for its size or its nesting".to_owned()
        }
        _ => UserMessageFormatter
            .format_message(error)
            .replace("unknown field", "unknown key")
            .replace("unknown variant", "unknown value")
            .replace("missing field", "missing key"),
    }
}
