//! A tenant's own keep-for rules, which override an agent's definition.

use super::changes::{self, Change};
use crate::{
    Cx, Period, Result, answer, request,
    schema::{
        policy::{KeepFor, KeepFrom},
        setting::Setting,
    },
};

request! {
    /// Keeps an agent's jobs and memory for at least this long, existing ones and deferred erasures included.
    SetKeepFor {
        /// The name of an agent in the policy.
        agent: String,
        /// Counted from the start of each root job.
        period: Period,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
    optional {
        /// One of the tenant's legal bases. Left out, the rule keeps the basis that it has.
        basis: String,
    }
    default {
        /// Drop the basis that the rule has, unless `basis` gives another.
        remove_basis: bool,
    }
    optional {
        /// What the period counts from. Left out, that stays as it is.
        keep_from: KeepFrom,
    }
}

request! {
    /// Returns to the period in the agent's definition.
    ClearKeepFor {
        /// The agent whose rule is removed.
        agent: String,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
}

request! {
    /// Each agent's keep-for period, and where it comes from.
    ListPeriods {}
}

request! {
    /// The longest period in force: the least retention for a workflow engine that has one for all jobs.
    GetRetentionFloor {}
}

answer! {
    /// The least time for which one agent's jobs and memory are kept.
    AgentPeriod {
        /// Its name in the policy.
        agent: String,
        /// The period in the agent's own definition.
        definition: Option<Period>,
        /// The tenant's period, which overrides the definition's.
        rule: Option<Period>,
        /// The rule's period if there is one, else the definition's.
        in_force: Option<Period>,
        /// The legal basis that the rule records.
        basis: Option<String>,
        /// The agent starts no more jobs, but its period still applies.
        removed: bool,
        /// What the period in force counts from. Absent without one.
        #[serde(default)]
        keep_from: Option<KeepFrom>,
    }
}

pub(crate) fn set(cx: &mut Cx, request: SetKeepFor) -> Result<Change> {
    let recorded = cx.policy.keep_for.get(&request.agent).and_then(|rule| rule.basis.clone());
    let keep_from = request.keep_from.or_else(|| cx.policy.keep_for.get(&request.agent)?.keep_from);
    let rule = KeepFor {
        period: request.period,
        keep_from,
        basis: request.basis.or(recorded.filter(|_| !request.remove_basis)),
    };
    changes::set_one(cx, Setting::KeepFor(request.agent, Some(rule)), &request.reason)
}

pub(crate) fn clear(cx: &mut Cx, request: ClearKeepFor) -> Result<Change> {
    changes::set_one(cx, Setting::KeepFor(request.agent, None), &request.reason)
}

pub fn list(cx: &mut Cx, _: ListPeriods) -> Result<Vec<AgentPeriod>> {
    let periods = cx.policy.agents.iter().map(|(name, agent)| {
        let rule = cx.policy.keep_for.get(name);
        AgentPeriod {
            agent: name.clone(),
            definition: agent.keep_for,
            rule: rule.map(|rule| rule.period),
            in_force: cx.policy.period_of(name),
            basis: rule.and_then(|rule| rule.basis.clone()),
            removed: agent.removed,
            keep_from: cx.policy.period_of(name).map(|_| cx.policy.keep_from(name)),
        }
    });
    Ok(periods.collect())
}

pub(crate) fn floor(cx: &mut Cx, _: GetRetentionFloor) -> Result<Option<Period>> {
    Ok(cx.policy.longest_period())
}
