//! A plugin version brings agent definitions, which apply on install.

use std::collections::BTreeMap;

use serde_json::json;

use super::{
    changes::{self, Edit},
    file::PluginDefinition,
};
use crate::{
    Cx, Error, Period, Result, answer, limits,
    schema::{
        policy::{Agent, KeepFrom, Permission},
        setting::Setting,
    },
    transaction::audit::NewEntry,
};

answer! {
    /// What installing a plugin version brought.
    Installed {
        /// The name that it was installed under.
        plugin: String,
        /// The version that is now in force.
        version: String,
        /// The names of the agents that this version defines.
        agents: Vec<String>,
        /// What the installer should know: above all, each keep-for period that this version brings, changes or drops.
        warnings: Vec<String>,
    }
}

pub fn install(
    cx: &mut Cx,
    plugin: &str,
    version: &str,
    definitions: &[PluginDefinition],
    reason: &str,
) -> Result<Installed> {
    cx.require(Permission::Governance)?;
    limits::reason(reason)?;
    limits::name("a plugin's name", plugin)?;
    limits::name("a plugin's version", version)?;
    let mut agents = BTreeMap::new();
    for PluginDefinition(definition) in definitions {
        let agent = definition.to_agent(Some((plugin.to_owned(), version.to_owned())))?;
        if agents.insert(definition.name.clone(), agent).is_some() {
            return Err(Error::invalid(format!("the plugin defines the agent `{}` twice", definition.name)));
        }
    }
    let brought: Vec<String> = agents.keys().cloned().collect();
    let known_warnings = cx.policy.warnings();
    for (name, agent) in &cx.policy.agents {
        if agent.plugin.as_ref().is_some_and(|(owner, _)| owner == plugin) {
            agents.entry(name.clone()).or_insert_with(|| Agent { removed: true, ..agent.clone() });
        }
    }
    cx.audit(
        NewEntry::new("plugin.install")
            .reason(reason)
            .detail(json!({"plugin": plugin, "version": version, "agents": brought})),
    )?;
    let mut warnings = Vec::new();
    for (name, mut agent) in agents {
        let before = cx.policy.agents.get(&name).cloned();
        let period_before = before.as_ref().and_then(|agent| agent.keep_for);
        if period_before.map(Period::days) != agent.keep_for.map(Period::days) {
            warnings.push(note_period(cx, &name, period_before, agent.keep_for, plugin)?);
        }
        let from_before = before.as_ref().and_then(|agent| agent.keep_from);
        if let Some(from) = (from_before != agent.keep_from).then(|| agent.keep_from.unwrap_or(KeepFrom::Start)) {
            warnings.push(format!("the keep-for period of `{name}` now counts from `{from}`"));
        }
        // A plugin's period applies at once, but what opens memory about people to the agent may have to wait.
        let moved = Agent { keep_for: period_before, keep_from: from_before, ..agent.clone() };
        let must_wait = Setting::Agent(name.clone(), Some(moved)).waits(&cx.policy);
        let whole = Setting::Agent(name.clone(), Some(agent.clone()));
        if must_wait {
            let before = before.unwrap_or_default();
            agent.purposes.retain(|it| before.purposes.contains(it) || cx.policy.grant(&name, it).is_none());
            agent.project = before.project;
        }
        let setting = Setting::Agent(name.clone(), Some(agent));
        if setting != setting.current(&cx.policy) {
            setting.check(&cx.policy)?;
            changes::store(cx, setting, None, Some(reason))?;
        }
        if must_wait {
            let change = changes::wait(cx, Edit::Set(whole), None, reason)?.id;
            let why = format!("a new project or purpose of `{name}` opens memory about people");
            warnings.push(format!("{why}, so it waits for a second admin (change {change})"));
        }
    }
    warnings.extend(cx.policy.warnings().into_iter().filter(|warning| !known_warnings.contains(warning)));
    Ok(Installed { plugin: plugin.to_owned(), version: version.to_owned(), agents: brought, warnings })
}

fn note_period(
    cx: &mut Cx,
    agent: &str,
    before: Option<Period>,
    after: Option<Period>,
    plugin: &str,
) -> Result<String> {
    let rule = cx.policy.keep_for.get(agent).cloned();
    let detail = json!({"agent": agent, "plugin": plugin, "before": before, "after": after, "tenant_rule": rule});
    cx.audit(NewEntry::new("retention.keep_for.plugin").detail(detail))?;
    let show = |period: Option<Period>| period.map_or("none".to_owned(), |period| period.to_string());
    let effect = match rule {
        Some(rule) => format!("the tenant's rule of {} overrides it", rule.period),
        None => "it applies to existing jobs and deferred erasures too".to_owned(),
    };
    Ok(format!("the keep-for period of `{agent}` goes from {} to {}; {effect}", show(before), show(after)))
}
