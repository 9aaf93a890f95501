//! A tenant's settings, kept as one sealed document.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    str::FromStr,
};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{language::Language, spelling::PhoneRegion};
use crate::{
    Error, Lifetime, Period, Result, Time, limits,
    macros::as_string,
    schema::requests::Deadline,
    store::{Cover, Strategy, TableBasis},
    string_enum,
};

string_enum! {
    /// What a member may do besides using their own collections and conversations.
    Permission {
        /// The role: every permission but `content`, and approving changes.
        Admin = "admin",
        /// Seeing what is held about a subject, and their decision records.
        SubjectsFind = "subjects.find",
        /// Recording and lifting restrictions and objections, and recording contests.
        SubjectsRestrict = "subjects.restrict",
        /// Writing a subject's bundle.
        SubjectsExport = "subjects.export",
        /// Asking for a subject's erasure.
        SubjectsErase = "subjects.erase",
        /// The policy but for members and groups; holds, links, imports, plugins, gate keys and the register.
        Governance = "governance",
        /// Reading and verifying the audit log.
        Audit = "audit",
        /// Seeing text in exports, the words of contests, plain digests and held copies.
        Content = "content",
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Policy {
    pub members: BTreeMap<String, BTreeSet<Permission>>,
    pub display_names: BTreeMap<String, String>,
    pub groups: BTreeMap<String, Group>,
    pub four_eyes: bool,
    pub works_council: bool,
    pub legal_bases: BTreeMap<String, String>,
    pub purposes: BTreeMap<String, Purpose>,
    pub agents: BTreeMap<String, Agent>,
    pub keep_for: BTreeMap<String, KeepFor>,
    /// By agent, then purpose.
    pub grants: BTreeMap<String, BTreeMap<String, Grant>>,
    /// `None` until the tenant has chosen.
    pub job_retention: Option<Lifetime>,
    pub audit_retention: Option<Lifetime>,
    /// A day until the tenant has chosen.
    pub file_grace: Option<Period>,
    pub abandon_after: Period,
    pub engine_limit: Option<Period>,
    pub payload_limit: Period,
    pub default_end: Period,
    pub longest_end: Period,
    pub labels: BTreeMap<String, LabelPolicy>,
    pub table_bases: BTreeMap<String, TableBasis>,
    pub host_tables: BTreeMap<String, HostTable>,
    /// Each gate's name, with the digest of its key.
    pub gates: BTreeMap<String, String>,
    /// Of the policy file that was last applied.
    pub file_digest: String,
    /// `None` until the tenant has chosen, which counts as loose.
    pub isolation: Option<Isolation>,
    pub phone_region: Option<PhoneRegion>,
    /// The default end of `work` records, if it is not that of the others.
    pub work_end: Option<Lifetime>,
    /// English unless the tenant has chosen.
    pub languages: Option<Vec<Language>>,
    pub controller: Option<Controller>,
    /// How long a person's request may take. `None` until the tenant has chosen.
    pub requests_due: Option<Deadline>,
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            members: BTreeMap::new(),
            display_names: BTreeMap::new(),
            groups: BTreeMap::new(),
            four_eyes: false,
            works_council: false,
            legal_bases: BTreeMap::new(),
            purposes: BTreeMap::new(),
            agents: BTreeMap::new(),
            keep_for: BTreeMap::new(),
            grants: BTreeMap::new(),
            job_retention: None,
            audit_retention: None,
            file_grace: None,
            abandon_after: Period::of_days(30),
            engine_limit: None,
            payload_limit: Period::of_days(90),
            default_end: Period::of_days(90),
            longest_end: Period::of_days(366),
            labels: BTreeMap::new(),
            table_bases: BTreeMap::new(),
            host_tables: BTreeMap::new(),
            gates: BTreeMap::new(),
            file_digest: String::new(),
            isolation: None,
            work_end: None,
            languages: None,
            phone_region: None,
            controller: None,
            requests_due: None,
        }
    }
}

/// Members whom a rule can name together. It carries no permission.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Group {
    /// For display. Rules name the group's id.
    pub name: Option<String>,
    pub members: BTreeSet<String>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Purpose {
    pub description: String,
    /// An id from `legal_bases`.
    pub basis: Option<String>,
    /// Purposes whose memory this one may read. It is one-way, and not transitive.
    pub reads: BTreeSet<String>,
    /// With `required`, no job for it starts unless each of its people has consented.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub consent: Option<ConsentRule>,
    /// The categories of people whose data it uses, such as customers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub people: Option<Vec<String>>,
    /// The categories of data that it uses, such as contact details.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub data: Option<Vec<String>>,
    /// Where the data comes from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// Who else receives it. An empty list says that nobody does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recipients: Option<Vec<String>>,
    /// The other countries that it goes to, each with its safeguard. An empty list says that there are none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub transfers: Option<Vec<String>>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Agent {
    pub purposes: BTreeSet<String>,
    pub keep_for: Option<Period>,
    pub decides_about_subject: bool,
    pub owner: Option<String>,
    pub project: Option<String>,
    /// The name and version of the plugin that brought it.
    pub plugin: Option<(String, String)>,
    /// A removed agent starts no job, and keeps its last period.
    pub removed: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub keep_from: Option<KeepFrom>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct KeepFor {
    pub period: Period,
    pub basis: Option<String>,
    /// Left out, it is the definition's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub keep_from: Option<KeepFrom>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Grant {
    pub share: BTreeSet<Audience>,
}

/// Who reads memory that is shared: `agent:NAME`, `project:NAME` or `tenant`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Audience {
    /// One agent, by its name.
    Agent(String),
    /// Every agent of the project with this name.
    Project(String),
    /// Every agent of the tenant.
    Tenant,
}

impl fmt::Display for Audience {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Agent(name) => write!(f, "agent:{name}"),
            Self::Project(name) => write!(f, "project:{name}"),
            Self::Tenant => f.write_str("tenant"),
        }
    }
}

impl FromStr for Audience {
    type Err = Error;
    fn from_str(text: &str) -> Result<Self> {
        match text.trim().split_once(':').map(|(kind, name)| (kind, name.trim().to_owned())) {
            Some(("agent", name)) => crate::limits::name("an agent's name", &name).map(|()| Self::Agent(name)),
            Some(("project", name)) => crate::limits::name("a project's name", &name).map(|()| Self::Project(name)),
            None if text.trim() == "tenant" => Ok(Self::Tenant),
            _ => Err(Error::invalid("share with `agent:NAME`, `project:NAME` or `tenant`")),
        }
    }
}

as_string!(Audience, "audience");

/// What follows from a label, for the records that carry it and the jobs that have read them.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct LabelPolicy {
    /// Agents that never see such a record.
    pub withhold_from: BTreeSet<String>,
    /// The only hosts that such a job may send to. `*.example.com` covers subdomains.
    pub hosts: Option<BTreeSet<String>>,
    /// The only models that such a job may use.
    pub models: Option<BTreeSet<String>>,
    /// The model that such a job uses, whichever it asks for.
    pub model: Option<String>,
    /// Closes the label to all but those named, members with `content` included.
    pub wall: Option<Wall>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Wall {
    pub agents: BTreeSet<String>,
    pub members: BTreeSet<String>,
}

impl Policy {
    pub fn permits(&self, member: &str, permission: Permission) -> bool {
        self.members.get(member).is_some_and(|held| {
            held.contains(&permission) || (permission != Permission::Content && held.contains(&Permission::Admin))
        })
    }

    pub fn admins(&self) -> usize {
        self.members.values().filter(|held| held.contains(&Permission::Admin)).count()
    }

    pub fn live_agent(&self, name: &str) -> Result<&Agent> {
        self.agents.get(name).filter(|agent| !agent.removed).ok_or_else(unknown_agent)
    }

    pub fn project_of(&self, agent: &str) -> Option<&str> {
        self.agents.get(agent)?.project.as_deref()
    }

    /// The tenant's rule if there is one, else the definition's period.
    pub fn period_of(&self, agent: &str) -> Option<Period> {
        self.keep_for.get(agent).map(|rule| rule.period).or_else(|| self.agents.get(agent)?.keep_for)
    }

    pub fn keep_from(&self, agent: &str) -> KeepFrom {
        let of_rule = self.keep_for.get(agent).and_then(|rule| rule.keep_from);
        of_rule.or_else(|| self.agents.get(agent)?.keep_from).unwrap_or(KeepFrom::Start)
    }

    /// When the agent's period ends for a tree that started then.
    pub fn kept_until(&self, agent: &str, start: Time) -> Option<Time> {
        let period = self.period_of(agent)?;
        Some(if self.keep_from(agent) == KeepFrom::YearEnd { start.end_of_year() } else { start } + period)
    }

    /// The longest that any tree is kept after its start.
    pub fn longest_period(&self) -> Option<Period> {
        let longest = |agent: &String| match (self.period_of(agent)?, self.keep_from(agent)) {
            (period, KeepFrom::YearEnd) => Some(Period::of_days(period.days() + 366)),
            (period, KeepFrom::Start) => Some(period),
        };
        self.agents.keys().filter_map(longest).max_by_key(|period| period.days())
    }

    /// Refuses a purpose that the tenant does not list and no agent declares, since a request about it would do nothing.
    pub(crate) fn check_purpose(&self, purpose: &str) -> Result<()> {
        if self.purposes.contains_key(purpose) || self.agents.values().any(|agent| agent.purposes.contains(purpose)) {
            return Ok(());
        }
        let known = self.purposes.keys().cloned().collect::<Vec<_>>().join(", ");
        Err(Error::invalid(format!("the tenant has no such purpose, so this would stop nothing; it has: {known}")))
    }

    pub fn has_listed_basis(&self, purpose: &str) -> bool {
        let basis = self.purposes.get(purpose).and_then(|purpose| purpose.basis.as_ref());
        basis.is_some_and(|basis| self.legal_bases.contains_key(basis))
    }

    pub fn grant(&self, agent: &str, purpose: &str) -> Option<&Grant> {
        self.grants.get(agent)?.get(purpose)
    }

    /// A grant counts only while its agent declares the purpose and the purpose's basis is listed.
    pub fn live_grant(&self, agent: &str, purpose: &str) -> Option<&Grant> {
        let declared = self.agents.get(agent).is_some_and(|agent| agent.purposes.contains(purpose));
        self.grant(agent, purpose).filter(|_| declared && self.has_listed_basis(purpose))
    }

    /// Whether no wall closes any of these labels to a member.
    pub fn opens_to(&self, member: &str, labels: &BTreeSet<String>) -> bool {
        let mut walls = labels.iter().filter_map(|label| self.labels.get(label)?.wall.as_ref());
        walls.all(|wall| wall.members.contains(member))
    }
}

pub(crate) fn unknown_agent() -> Error {
    Error::not_found("unknown_agent", "there is no such agent; add it under `agents`, or install its plugin")
}

/// One of the host's own tables, classified like keepfor's.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct HostTable {
    pub(crate) personal_data: String,
    pub(crate) basis: TableBasis,
    pub(crate) erasure: Strategy,
    pub(crate) columns: BTreeMap<String, Cover>,
}

/// The part of a policy that admission needs. It names no person, so it is stored readable.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct AdmissionRules {
    /// With the purposes that each declares.
    pub(crate) agents: BTreeMap<String, BTreeSet<String>>,
    pub(crate) gates: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub phone_region: Option<PhoneRegion>,
    /// The purposes that require it.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) consent: BTreeSet<String>,
}

impl AdmissionRules {
    pub(crate) fn of(policy: &Policy) -> Self {
        let live = policy.agents.iter().filter(|(_, agent)| !agent.removed);
        Self {
            agents: live.map(|(name, agent)| (name.clone(), agent.purposes.clone())).collect(),
            gates: policy.gates.values().cloned().collect(),
            phone_region: policy.phone_region,
            consent: policy.purposes.iter().filter(|(_, it)| it.consent.is_some()).map(|(id, _)| id.clone()).collect(),
        }
    }
}

pub type Labels = BTreeSet<String>;

/// Labels that look the same are the same, so that no spelling slips past a wall.
pub(crate) fn clean_label(label: &str) -> Result<String> {
    limits::size("a label", label.len(), limits::NAME)?;
    let label: String = label.trim().nfc().collect();
    if label.is_empty() { Err(Error::invalid("a label cannot be empty")) } else { Ok(label) }
}

pub(crate) fn unknown_member() -> Error {
    Error::not_found("member_not_found", "a member that this names is not in the policy; use an id from `members`")
}

string_enum! {
    /// How firmly people are kept apart.
    Isolation {
        /// A job is given only what all its people were present for, an id is no pass, and what is made from people's
        /// data goes with them.
        Strict = "strict",
        /// A job is given the records of any of its people, and reaches others by id.
        Loose = "loose",
    }
}

string_enum! {
    /// Whether a purpose needs each person's consent.
    ConsentRule {
        /// No job for it starts without.
        Required = "required",
    }
}

string_enum! {
    /// What a keep-for period counts from.
    KeepFrom {
        /// The start of the root job.
        Start = "start",
        /// The end of the year, in UTC, in which the root job started.
        YearEnd = "year_end",
    }
}

/// Who answers for the processing, as the record of processing and each bundle state it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "schemas", schemars(extend("x-rust-module" = module_path!())))]
#[non_exhaustive]
pub struct Controller {
    /// The organisation's name.
    pub name: Option<String>,
    /// Its postal address.
    pub address: Option<String>,
    /// Where people send their requests.
    pub contact: Option<String>,
    /// How to reach the data protection officer.
    pub officer: Option<String>,
    /// The tenant's own words for a person's rights, with where to complain.
    pub rights: Option<String>,
    /// The controller's representative, if it has one.
    pub representative: Option<String>,
    /// Whoever decides on the processing together with it.
    pub joint_controllers: Option<String>,
    /// The tenant's technical and organisational measures, in general terms.
    pub security: Option<String>,
}
