//! What is wrong with a policy file, or probably not meant, and where in the file.

use std::collections::BTreeMap;

use super::file::PolicyFile;
use crate::{
    Error,
    schema::{
        identifier::normalise,
        policy::{Audience, Policy},
        setting::Setting,
    },
};

/// One step down into a file.
#[derive(Clone)]
pub enum Level {
    /// A key, or the entry of a list that is or has this name.
    Name(String),
    Index(usize),
}

/// The place is kept apart from the message, because it may hold a member's id.
pub struct Finding {
    pub path: Vec<Level>,
    pub error: Error,
}

pub(super) fn path<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<Level> {
    names.into_iter().map(|name| Level::Name(name.to_owned())).collect()
}

impl From<Error> for Finding {
    fn from(error: Error) -> Self {
        Self { path: Vec::new(), error }
    }
}

impl From<Finding> for Error {
    fn from(finding: Finding) -> Self {
        finding.error
    }
}

fn as_spelt<V>(member: &str, section: &Option<BTreeMap<String, V>>) -> Option<String> {
    section.iter().flat_map(BTreeMap::keys).find(|stated| normalise(stated).is_ok_and(|id| id == member)).cloned()
}

impl PolicyFile {
    /// Where the file states a setting or, for one that it removes, the list that lacks it.
    pub(super) fn path_of(&self, setting: &Setting) -> Vec<Level> {
        let within = |section: &str, entry: Option<Level>| path(section.split('.')).into_iter().chain(entry).collect();
        let spelling = match setting {
            Setting::Grant(agent, purpose, _) => {
                let mut entries = self.person_memory.iter().flatten();
                let index = entries.position(|entry| entry.agent == *agent && entry.purpose == *purpose);
                return within("person_memory", index.map(Level::Index));
            }
            Setting::Member(id, _) => as_spelt(id, &self.members),
            Setting::DisplayName(id, _) => as_spelt(id, &self.display_names),
            _ => setting.target(),
        };
        within(setting.kind(), spelling.map(Level::Name))
    }
}

#[derive(Default)]
struct Doubts(Vec<Finding>);

impl Doubts {
    fn add(&mut self, names: &[&str], message: impl Into<String>) {
        self.0.push(Finding { path: path(names.iter().copied()), error: Error::invalid(message) });
    }

    fn purposes(&mut self, policy: &Policy) {
        for (name, purpose) in &policy.purposes {
            if let Some(basis) = purpose.basis.as_ref().filter(|basis| !policy.legal_bases.contains_key(*basis)) {
                let why = format!("purpose `{name}` names the basis `{basis}`, which is not under `legal_bases`");
                self.add(&["purposes", name, "basis"], why);
            }
            for read in purpose.reads.iter().filter(|read| !policy.purposes.contains_key(*read)) {
                let why = format!("purpose `{name}` reads `{read}`, which is not under `purposes`");
                self.add(&["purposes", name, "reads", read], why);
            }
        }
    }

    fn agents(&mut self, policy: &Policy) {
        for (name, agent) in policy.agents.iter().filter(|(_, agent)| !agent.removed) {
            for purpose in agent.purposes.iter().filter(|purpose| !policy.purposes.contains_key(*purpose)) {
                let why = format!("agent `{name}` declares `{purpose}`, which is not under `purposes`");
                self.add(&["agents", name, "purposes", purpose], why);
            }
            if agent.owner.as_ref().is_some_and(|owner| !policy.members.contains_key(owner)) {
                self.add(&["agents", name, "owner"], format!("the owner of `{name}` is not under `members`"));
            }
        }
    }

    fn groups(&mut self, policy: &Policy) {
        let is_stranger = |member: &String| !policy.members.contains_key(member);
        for (id, _) in policy.groups.iter().filter(|(_, group)| group.members.iter().any(is_stranger)) {
            self.add(&["groups", id, "members"], format!("group `{id}` names someone who is not under `members`"));
        }
        if policy.display_names.keys().any(is_stranger) {
            self.add(&["display_names"], "a display name is for someone who is not under `members`");
        }
    }

    fn labels(&mut self, policy: &Policy) {
        for (name, label) in &policy.labels {
            let walled = label.wall.iter().flat_map(|wall| &wall.agents);
            for agent in label.withhold_from.iter().chain(walled).filter(|agent| !policy.agents.contains_key(*agent)) {
                self.add(&["labels", name], format!("a label names the agent `{agent}`, which is not under `agents`"));
            }
            if label.wall.iter().flat_map(|wall| &wall.members).any(|member| !policy.members.contains_key(member)) {
                self.add(&["labels", name, "wall", "members"], "a wall names someone who is not under `members`");
            }
            if label.model.as_ref().zip(label.models.as_ref()).is_some_and(|(model, models)| !models.contains(model)) {
                self.add(&["labels", name, "model"], "a label's `model` is not among its `models`");
            }
        }
    }

    fn sharing(&mut self, policy: &Policy, file: &PolicyFile) {
        for (index, entry) in file.person_memory.iter().flatten().enumerate() {
            let mut doubt = |why: String| {
                let path = vec![Level::Name("person_memory".to_owned()), Level::Index(index)];
                self.0.push(Finding { path, error: Error::invalid(why) });
            };
            for audience in &entry.share {
                if let Audience::Project(project) = audience
                    && !policy.agents.values().any(|agent| agent.project.as_ref() == Some(project))
                {
                    doubt(format!("memory is shared with the project `{project}`, which no agent is in"));
                }
            }
            if policy.works_council {
                let agent = &entry.agent;
                doubt(format!("in works-council mode the grant for `{agent}` waits until an admin approves it"));
            }
        }
    }

    fn periods(&mut self, policy: &Policy) {
        for (agent, rule) in &policy.keep_for {
            let defined = policy.agents.get(agent).and_then(|agent| agent.keep_for);
            if let Some(defined) = defined.filter(|defined| defined.days() > rule.period.days()) {
                let why =
                    format!("this rule keeps `{agent}` for {}, and its definition asks for {defined}", rule.period);
                self.add(&["retention", "keep_for", agent], why);
            }
        }
        for (key, chosen) in [("jobs", policy.job_retention), ("audit", policy.audit_retention)] {
            if chosen.is_none() {
                let why = format!("`retention.{key}` is not set, so nothing is pruned; give a period or `forever`");
                self.add(&["retention"], why);
            }
        }
    }
}

impl Policy {
    fn doubts(&self) -> Doubts {
        let mut doubts = Doubts::default();
        doubts.purposes(self);
        doubts.agents(self);
        doubts.groups(self);
        doubts.labels(self);
        if (self.four_eyes || self.works_council) && self.admins() < 2 {
            doubts.add(&["governance"], "changes wait for a second admin, but the tenant has only one");
        }
        doubts
    }

    /// What is allowed, but probably not meant.
    pub fn warnings(&self) -> Vec<String> {
        self.doubts().0.into_iter().map(|doubt| doubt.error.message().to_owned()).collect()
    }
}

/// The warnings for the policy that a file would give a new tenant.
pub fn doubts(policy: &Policy, file: &PolicyFile) -> Vec<Finding> {
    let mut doubts = policy.doubts();
    doubts.sharing(policy, file);
    doubts.periods(policy);
    doubts.0
}
