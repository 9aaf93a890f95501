//! The shape of a policy file and of an agent's definition.

use std::collections::{BTreeMap, BTreeSet};

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{self, IgnoredAny, MapAccess, Visitor},
};

use super::review::{Finding, path};
use crate::{
    Lifetime, Period, Result, limits,
    schema::{
        identifier::normalise,
        language::Language,
        policy::{
            Agent, Audience, Controller, Group, HostTable, Isolation, KeepFrom, LabelPolicy, Permission, Purpose,
        },
        requests::Deadline,
        spelling::PhoneRegion,
    },
    store::TableBasis,
};

/// A keepfor policy. A list that it states is complete, and a setting that it omits stays as it is.
#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct PolicyFile {
    /// Each member's stable id, with their permissions.
    pub(crate) members: Option<BTreeMap<String, BTreeSet<Permission>>>,
    /// The name to show for a member's id.
    pub(crate) display_names: Option<BTreeMap<String, String>>,
    /// Groups of members, by stable id.
    pub(crate) groups: Option<BTreeMap<String, Group>>,
    #[serde(deserialize_with = "or_left_out")]
    pub(crate) governance: GovernanceSection,
    /// The tenant's own legal bases: an id and its wording.
    pub(crate) legal_bases: Option<BTreeMap<String, String>>,
    pub(crate) purposes: Option<BTreeMap<String, Purpose>>,
    #[serde(deserialize_with = "or_left_out")]
    pub(crate) retention: RetentionSection,
    #[serde(deserialize_with = "or_left_out")]
    pub(crate) memory: MemorySection,
    pub(crate) agents: Option<Vec<Definition>>,
    /// Where memory about people is on.
    pub(crate) person_memory: Option<Vec<GrantEntry>>,
    pub(crate) labels: Option<BTreeMap<String, LabelPolicy>>,
    #[serde(deserialize_with = "or_left_out")]
    pub(crate) register: RegisterSection,
    /// How firmly people are kept apart. Unless it is given, it is `loose`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) isolation: Option<Isolation>,
    /// The country, such as `DE`, whose national phone numbers are the same people as their international spellings.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) phone_region: Option<PhoneRegion>,
    /// The languages whose endings and common words recall knows. Unless they are given, it is English.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) languages: Option<Vec<Language>>,
    /// Who answers for the processing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) controller: Option<Controller>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) requests: Option<RequestsSection>,
}

crate::opaque_debug!(PolicyFile);

/// A section whose settings are all commented out is null in YAML.
fn or_left_out<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(deserializer: D) -> Result<T, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct GovernanceSection {
    /// Whatever loosens a control waits for a second admin.
    pub four_eyes: Option<bool>,
    /// Turning on or sharing memory about people waits for a second admin.
    pub works_council: Option<bool>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct RetentionSection {
    /// How long closed jobs and versions stay: a period, or `forever`.
    pub jobs: Option<Lifetime>,
    /// How long audit entries stay: a period, or `forever`.
    pub audit: Option<Lifetime>,
    /// The tenant's own minimum retention for an agent, in place of its definition's.
    pub keep_for: Option<BTreeMap<String, RuleEntry>>,
    /// How long a code run's file stays, during which it can be saved as an artifact.
    pub files: Option<Period>,
    /// When a job that was never finished is closed.
    pub abandon_after: Option<Period>,
    /// The longest that the host's workflow engine can keep a history.
    pub engine_limit: Option<Period>,
    /// The longest that the host's workflow engine keeps payloads.
    pub payload_limit: Option<Period>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct MemorySection {
    /// When a version ends if its writer gives no date.
    pub default_end: Option<Period>,
    pub longest_end: Option<Period>,
    /// The same default for `work` records alone: a period, which may exceed the longest end, or `forever`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub work_end: Option<Lifetime>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct RegisterSection {
    /// A table's lawful basis, in place of the default.
    pub bases: Option<BTreeMap<String, TableBasis>>,
    /// The host's own tables.
    pub tables: Option<BTreeMap<String, HostTable>>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct RequestsSection {
    /// How long after it is received a person's request falls due, such as `30d` or `1 month`.
    pub due: Option<Deadline>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct GrantEntry {
    pub agent: String,
    pub purpose: String,
    #[serde(default)]
    pub share: BTreeSet<Audience>,
    /// Why the agent needs it, for the audit log.
    pub reason: Option<String>,
}

/// A period, or a period with its basis.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub(crate) enum RuleEntry {
    Period(Period),
    Rule(RuleFields),
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct RuleFields {
    pub period: Period,
    /// An id from `legal_bases`. Left out, the rule keeps its basis; `null` removes it.
    #[serde(default, deserialize_with = "stated", skip_serializing_if = "Option::is_none")]
    pub basis: Option<Option<String>>,
    /// What the period counts from, in place of what the definition says.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub keep_from: Option<KeepFrom>,
}

fn stated<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Option<String>>, D::Error> {
    Option::deserialize(deserializer).map(Some)
}

// By hand, because an untagged enum would hide why a period is wrong.
impl<'de> Deserialize<'de> for RuleEntry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either;
        impl<'de> Visitor<'de> for Either {
            type Value = RuleEntry;
            fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str("a period such as 7y, or {period: 7y, basis: ID}")
            }
            fn visit_str<E: de::Error>(self, text: &str) -> Result<RuleEntry, E> {
                text.parse().map(RuleEntry::Period).map_err(E::custom)
            }
            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<RuleEntry, A::Error> {
                RuleFields::deserialize(de::value::MapAccessDeserializer::new(map)).map(RuleEntry::Rule)
            }
        }
        deserializer.deserialize_any(Either)
    }
}

/// An agent or flow.
#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Definition {
    pub(crate) name: String,
    /// The purposes that its jobs may name.
    #[serde(default)]
    purposes: BTreeSet<String>,
    /// The least time that its jobs and memory are kept, from the root job's start.
    keep_for: Option<Period>,
    /// Whether its jobs about a person leave a decision record.
    #[serde(default)]
    decides_about_subject: bool,
    /// The member who is told of contests.
    owner: Option<String>,
    project: Option<String>,
    /// What the period counts from: `start`, unless this says `year_end`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    keep_from: Option<KeepFrom>,
}

impl Definition {
    pub(crate) fn to_agent(&self, plugin: Option<(String, String)>) -> Result<Agent> {
        Ok(Agent {
            purposes: self.purposes.clone(),
            keep_for: self.keep_for,
            decides_about_subject: self.decides_about_subject,
            owner: self.owner.as_deref().map(normalise).transpose()?,
            project: self.project.clone(),
            plugin,
            removed: false,
            keep_from: self.keep_from,
        })
    }
}

/// A definition that a plugin brings. It may carry the host's own keys, but no near miss of ours.
#[derive(Clone)]
pub struct PluginDefinition(pub(crate) Definition);

impl PluginDefinition {
    /// What can be checked without a tenant.
    pub fn check(&self) -> Result<(), Finding> {
        let Definition { name, purposes, owner, project, .. } = &self.0;
        let at = |key| move |error| Finding { path: path([key]), error };
        limits::name("an agent's name", name).map_err(at("name"))?;
        purposes.iter().try_for_each(|it| limits::name("a purpose's name", it)).map_err(at("purposes"))?;
        owner.iter().try_for_each(|it| normalise(it).map(drop)).map_err(at("owner"))?;
        project.iter().try_for_each(|it| limits::name("a project's name", it)).map_err(at("project"))
    }
}

const KEYS: [&str; 7] = ["name", "purposes", "keep_for", "decides_about_subject", "owner", "project", "keep_from"];

/// One of our keys, or `None` for one of the host's.
struct DefinitionKey(Option<&'static str>);

impl<'de> Deserialize<'de> for DefinitionKey {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let key = String::deserialize(deserializer)?;
        let letters = |key: &str| key.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let resembles = |ours: &&str| {
            let allowed_slips = ours.len() / 5;
            key.len() < 64 && strsim::damerau_levenshtein(&letters(ours), &letters(&key)) <= allowed_slips.min(2)
        };
        // `keep_from` itself resembles `keep_for`.
        match KEYS.into_iter().find(|ours| *ours == key).or_else(|| KEYS.into_iter().find(resembles)) {
            Some(ours) if ours != key => Err(de::Error::custom(format!("unknown key `{key}`; write `{ours}`"))),
            ours => Ok(Self(ours)),
        }
    }
}

impl<'de> Deserialize<'de> for PluginDefinition {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Fields;
        impl<'de> Visitor<'de> for Fields {
            type Value = PluginDefinition;
            fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str("an agent's definition")
            }
            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<PluginDefinition, A::Error> {
                let (mut definition, mut name) = (Definition::default(), None);
                while let Some(DefinitionKey(key)) = map.next_key()? {
                    match key {
                        Some("name") => name = Some(map.next_value()?),
                        Some("purposes") => definition.purposes = map.next_value()?,
                        Some("keep_for") => definition.keep_for = map.next_value()?,
                        Some("decides_about_subject") => definition.decides_about_subject = map.next_value()?,
                        Some("keep_from") => definition.keep_from = map.next_value()?,
                        Some("owner") => definition.owner = map.next_value()?,
                        Some("project") => definition.project = map.next_value()?,
                        _ => drop(map.next_value::<IgnoredAny>()?),
                    }
                }
                definition.name = name.ok_or_else(|| de::Error::missing_field("name"))?;
                Ok(PluginDefinition(definition))
            }
        }
        deserializer.deserialize_map(Fields)
    }
}
