//! From a policy file to the settings that differ.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    changes::{self, Change, Edit},
    file::{PolicyFile, RuleEntry},
    review::{Finding, Level, path},
};
use crate::{
    Cx, Error, Result,
    keys::to_json,
    limits,
    schema::{
        identifier::normalise,
        policy::{Agent, Grant, KeepFor, LabelPolicy, Permission, Policy, clean_label},
        setting::Setting,
    },
};

/// A setting, with the reason that the file gives for it.
type Step = (Setting, Option<String>);

/// Collects a section's entries by name, and refuses a name that comes twice.
fn by_name<K: Ord, V>(
    section: &str,
    entries: impl Iterator<Item = (Level, Result<(K, V)>)>,
) -> Result<BTreeMap<K, V>, Finding> {
    let mut named = BTreeMap::new();
    for (level, entry) in entries {
        let fault =
            |error: Error| Finding { path: [path([section]), vec![level.clone()]].concat(), error: error.at(section) };
        let (name, value) = entry.map_err(fault)?;
        if named.insert(name, value).is_some() {
            return Err(fault(Error::invalid("this entry is a duplicate of another one")));
        }
    }
    Ok(named)
}

/// Settings are ordered so that each one finds what it refers to: additions first, then removals in reverse.
#[derive(Default)]
struct Plan {
    additions: Vec<Step>,
    removals: Vec<Step>,
}

impl Plan {
    fn single(&mut self, setting: Option<Setting>) {
        self.additions.extend(setting.map(|setting| (setting, None)));
    }

    fn list<V: Clone>(
        &mut self,
        now: &BTreeMap<String, V>,
        stated: Option<&BTreeMap<String, V>>,
        setting: fn(String, Option<V>) -> Setting,
    ) {
        let Some(stated) = stated else { return };
        self.additions.extend(stated.iter().map(|(name, value)| (setting(name.clone(), Some(value.clone())), None)));
        let dropped = now.keys().filter(|name| !stated.contains_key(*name));
        self.removals.extend(dropped.map(|name| (setting(name.clone(), None), None)));
    }

    fn members(&mut self, policy: &Policy, file: &PolicyFile) -> Result<(), Finding> {
        let Some(members) = &file.members else { return Ok(()) };
        let members =
            members.iter().map(|(id, held)| (Level::Name(id.clone()), normalise(id).map(|id| (id, held.clone()))));
        let members = by_name("members", members)?;
        let start = self.additions.len();
        self.list(&policy.members, Some(&members), Setting::Member);
        // New admins come before anyone stops being one.
        self.additions[start..].sort_by_key(
            |(setting, _)| !matches!(setting, Setting::Member(_, Some(held)) if held.contains(&Permission::Admin)),
        );
        Ok(())
    }

    fn groups_and_names(&mut self, policy: &Policy, file: &PolicyFile) -> Result<(), Finding> {
        let mut groups = file.groups.clone();
        for group in groups.iter_mut().flat_map(BTreeMap::values_mut) {
            let members = group.members.iter().map(|member| normalise(member));
            let fault = |error: Error| Finding { path: path(["groups"]), error: error.at("groups") };
            group.members = members.collect::<Result<_>>().map_err(fault)?;
        }
        self.list(&policy.groups, groups.as_ref(), Setting::Group);
        let Some(names) = &file.display_names else { return Ok(()) };
        let names =
            names.iter().map(|(id, name)| (Level::Name(id.clone()), normalise(id).map(|id| (id, name.clone()))));
        let names = by_name("display_names", names)?;
        self.list(&policy.display_names, Some(&names), Setting::DisplayName);
        Ok(())
    }

    fn agents(&mut self, policy: &Policy, file: &PolicyFile) -> Result<(), Finding> {
        let Some(definitions) = &file.agents else { return Ok(()) };
        let agents = definitions.iter().map(|it| Ok((it.name.clone(), it.to_agent(None)?)));
        let mut agents = by_name("agents", (0..).map(Level::Index).zip(agents))?;
        for (name, agent) in &policy.agents {
            let same_but_for_plugin =
                |stated: &Agent| Agent { plugin: agent.plugin.clone(), ..stated.clone() } == *agent;
            match agents.get(name) {
                Some(stated) if same_but_for_plugin(stated) => _ = agents.remove(name),
                // An agent that only a plugin brought is the plugin's to remove.
                None if agent.plugin.is_none() => {
                    _ = agents.insert(name.clone(), Agent { removed: true, ..agent.clone() })
                }
                _ => {}
            }
        }
        self.list(&BTreeMap::new(), Some(&agents), Setting::Agent);
        Ok(())
    }

    fn rules(&mut self, policy: &Policy, file: &PolicyFile) {
        let rule = |(agent, entry): (&String, &RuleEntry)| {
            let (period, basis, keep_from) = match entry {
                RuleEntry::Period(period) => (*period, None, None),
                RuleEntry::Rule(rule) => (rule.period, rule.basis.clone(), rule.keep_from),
            };
            let basis = basis.unwrap_or_else(|| policy.keep_for.get(agent).and_then(|rule| rule.basis.clone()));
            (agent.clone(), KeepFor { period, basis, keep_from })
        };
        let rules = file.retention.keep_for.as_ref().map(|rules| rules.iter().map(rule).collect());
        self.list(&policy.keep_for, rules.as_ref(), Setting::KeepFor);
    }

    fn grants(&mut self, policy: &Policy, file: &PolicyFile) -> Result<(), Finding> {
        let Some(entries) = &file.person_memory else { return Ok(()) };
        let stated = entries.iter().map(|entry| {
            Ok(((&entry.agent, &entry.purpose), entry.reason.as_deref().map(limits::reason).transpose()?))
        });
        let stated = by_name("person_memory", (0..).map(Level::Index).zip(stated))?;
        for entry in entries {
            let grant = Some(Grant { share: entry.share.clone() });
            self.additions
                .push((Setting::Grant(entry.agent.clone(), entry.purpose.clone(), grant), entry.reason.clone()));
        }
        for (agent, grants) in &policy.grants {
            let dropped = grants.keys().filter(|purpose| !stated.contains_key(&(agent, *purpose)));
            self.removals.extend(dropped.map(|purpose| (Setting::Grant(agent.clone(), purpose.clone(), None), None)));
        }
        Ok(())
    }

    fn labels(&mut self, policy: &Policy, file: &PolicyFile) -> Result<(), Finding> {
        let Some(labels) = &file.labels else { return Ok(()) };
        let cleaned = |name: &str, mut label: LabelPolicy| {
            if let Some(wall) = &mut label.wall {
                wall.members = wall.members.iter().map(|member| normalise(member)).collect::<Result<_>>()?;
            }
            Ok((clean_label(name)?, label))
        };
        let labels =
            by_name("labels", labels.iter().map(|(name, it)| (Level::Name(name.clone()), cleaned(name, it.clone()))))?;
        self.list(&policy.labels, Some(&labels), Setting::Label);
        Ok(())
    }

    fn ends(&mut self, policy: &Policy, file: &PolicyFile) {
        let (mut default, longest) = (file.memory.default_end, file.memory.longest_end);
        if default.is_none() {
            // A longest end below the default brings the default down with it.
            default = longest.filter(|longest| longest.days() < policy.default_end.days());
        }
        let mut both = [default.map(Setting::DefaultEnd), longest.map(Setting::LongestEnd)];
        if longest.is_some_and(|longest| longest.days() > policy.longest_end.days()) {
            both.reverse();
        }
        both.into_iter().for_each(|setting| self.single(setting));
    }
}

fn plan(policy: &Policy, file: &PolicyFile) -> Result<Vec<Step>, Finding> {
    let mut plan = Plan::default();
    plan.single(file.governance.works_council.filter(|on| *on).map(Setting::WorksCouncil));
    plan.members(policy, file)?;
    plan.groups_and_names(policy, file)?;
    plan.list(&policy.legal_bases, file.legal_bases.as_ref(), Setting::LegalBasis);
    plan.list(&policy.purposes, file.purposes.as_ref(), Setting::Purpose);
    plan.agents(policy, file)?;
    plan.rules(policy, file);
    plan.grants(policy, file)?;
    plan.labels(policy, file)?;
    plan.list(&policy.table_bases, file.register.bases.as_ref(), Setting::TableBasis);
    plan.list(&policy.host_tables, file.register.tables.as_ref(), Setting::HostTable);
    plan.ends(policy, file);
    plan.single(file.memory.work_end.map(|it| Setting::WorkEnd(Some(it))));
    plan.single(file.languages.clone().map(|it| Setting::Languages(Some(it))));
    plan.single(file.isolation.map(|it| Setting::Isolation(Some(it))));
    plan.single(file.phone_region.map(|it| Setting::PhoneRegion(Some(it))));
    plan.single(file.controller.clone().map(|it| Setting::Controller(Some(it))));
    plan.single(file.requests.as_ref().and_then(|it| it.due).map(|it| Setting::RequestsDue(Some(it))));
    let retention = &file.retention;
    plan.single(retention.jobs.map(|period| Setting::JobRetention(Some(period))));
    plan.single(retention.audit.map(|period| Setting::AuditRetention(Some(period))));
    plan.single(retention.files.map(|period| Setting::FileGrace(Some(period))));
    plan.single(retention.abandon_after.map(Setting::AbandonAfter));
    plan.single(retention.engine_limit.map(|period| Setting::EngineLimit(Some(period))));
    plan.single(retention.payload_limit.map(Setting::PayloadLimit));
    // Four eyes comes last, so that one file can add the second admin and turn it on.
    let modes = [
        file.governance.works_council.filter(|on| !on).map(Setting::WorksCouncil),
        file.governance.four_eyes.map(Setting::FourEyes),
    ];
    let modes = modes.into_iter().flatten().map(|setting| (setting, None));
    let steps = plan.additions.into_iter().chain(plan.removals.into_iter().rev()).chain(modes);
    Ok(steps.filter(|(setting, _)| *setting != setting.current(policy)).collect())
}

fn digest(file: &PolicyFile) -> Result<String> {
    let json = to_json(file)?;
    // Defaults are written out here, so a file at the limit can grow a few times over.
    limits::size("the policy", json.len() / 4, limits::TEXT)?;
    Ok(blake3::hash(&json).to_string())
}

/// The policy that a file would give a new tenant, without the settings that are at fault.
pub struct Draft {
    pub policy: Policy,
    pub faults: Vec<Finding>,
    waiting: Vec<Step>,
}

pub fn draft(file: &PolicyFile) -> Result<Draft, Finding> {
    let mut policy = Policy { file_digest: digest(file)?, ..Policy::default() };
    let (mut faults, mut waiting) = (Vec::new(), Vec::new());
    for (setting, reason) in plan(&policy, file)? {
        if let Err(error) = setting.check(&policy) {
            faults.push(Finding { path: file.path_of(&setting), error: Error::invalid(error.message()) });
        } else if policy.works_council && matches!(setting, Setting::Grant(..)) {
            waiting.push((setting, reason));
        } else {
            setting.store_in(&mut policy);
        }
    }
    if policy.admins() == 0 {
        let error = Error::invalid("members: a tenant needs an admin, such as `dana: [admin]`");
        faults.push(Finding { path: path(["members"]), error });
    }
    Ok(Draft { policy, faults, waiting })
}

/// A new tenant's policy, and the grants that must still wait for a second admin.
pub fn first_policy(file: &PolicyFile) -> Result<(Policy, Vec<Step>), Finding> {
    let Draft { policy, faults, waiting } = draft(file)?;
    faults.into_iter().next().map_or(Ok((policy, waiting)), Err)
}

pub(crate) fn propose_waiting(cx: &mut Cx, waiting: Vec<Step>) -> Result<()> {
    for (setting, reason) in waiting {
        changes::wait(cx, Edit::Set(setting), None, reason.as_deref().unwrap_or("in the first policy"))?;
    }
    Ok(())
}

/// Whether the file was edited since it was applied, in a way that `apply` would act on.
pub fn has_changed(policy: &Policy, file: &PolicyFile) -> Result<bool> {
    Ok(digest(file)? != policy.file_digest && !plan(policy, file)?.is_empty())
}

pub fn apply(cx: &mut Cx, file: &PolicyFile, reason: &str) -> Result<Vec<Change>, Finding> {
    cx.require(Permission::Governance)?;
    limits::reason(reason)?;
    let (mut made, before, digest) = (Vec::new(), cx.policy.clone(), digest(file)?);
    // The caller is authorised as they were at the start, even if this file takes their permissions away.
    let (own, others): (Vec<_>, Vec<_>) = plan(&before, file)?
        .into_iter()
        .partition(|(setting, _)| matches!(setting, Setting::Member(id, _) if cx.member().is_ok_and(|me| me == *id) && !setting.loosens(&before)));
    for (setting, own_reason) in others.into_iter().chain(own) {
        let reason = own_reason.map_or_else(|| reason.to_owned(), |own| format!("{reason} ({own})"));
        // A longer default may rest on a longer limit that still waits; approval checks it.
        if matches!(setting, Setting::DefaultEnd(end) if cx.policy.four_eyes && file.memory.longest_end.is_some_and(|longest| end.days() <= longest.days()) && setting.loosens(&cx.policy))
        {
            made.push(changes::wait(cx, Edit::Set(setting), None, &reason)?);
        } else {
            let path = file.path_of(&setting);
            made.extend(changes::set(cx, setting, &reason).map_err(|error| Finding { path, error })?);
        }
    }
    if file.members.is_some() && cx.policy.file_digest != digest {
        Arc::make_mut(&mut cx.policy).file_digest = digest;
    }
    Ok(made)
}
