//! Turning memory about people on and off, and the lists that it rests on.

use std::collections::BTreeMap;

use super::{
    changes::{self, Change},
    keep_for::{self, AgentPeriod, ListPeriods},
};
use crate::{
    Cx, Lifetime, Period, Result, answer, limits, request,
    schema::{
        policy::{Audience, Grant},
        setting::Setting,
    },
};

request! {
    /// Lets an agent's jobs for one purpose remember things about people.
    AllowPersonMemory {
        /// The name of an agent in the policy.
        agent: String,
        /// One that the agent declares, and that has a listed basis.
        purpose: String,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
    lists {
        /// Who else reads it. This replaces any earlier sharing.
        share: Audience,
    }
}

request! {
    /// Refuses further writes, and withholds from jobs what was written under the grant.
    RevokePersonMemory {
        /// The name of the agent that has the grant.
        agent: String,
        /// The purpose that the grant is for.
        purpose: String,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
}

pub(crate) fn allow(cx: &mut Cx, request: AllowPersonMemory) -> Result<Change> {
    limits::count("audiences to share with", request.share.len(), limits::SUBJECTS)?;
    let grant = Grant { share: request.share.into_iter().collect() };
    changes::set_one(cx, Setting::Grant(request.agent, request.purpose, Some(grant)), &request.reason)
}

pub(crate) fn revoke(cx: &mut Cx, request: RevokePersonMemory) -> Result<Change> {
    let declared = cx.policy.agents.get(&request.agent).is_some_and(|agent| agent.purposes.contains(&request.purpose));
    if !declared && cx.policy.grant(&request.agent, &request.purpose).is_none() {
        return Err(crate::Error::not_found(
            "grant_not_found",
            "no such agent declares that purpose; check both names",
        ));
    }
    changes::set_one(cx, Setting::Grant(request.agent, request.purpose, None), &request.reason)
}

request! {
    /// The tenant's ends for memory, and its grants of memory about people.
    GetMemorySettings {}
}

answer! {
    /// How long memory lasts, and which agents may remember people.
    MemorySettings {
        /// When a version ends if its writer gives no date.
        default_end: Period,
        /// The furthest end that a writer may give.
        longest_end: Period,
        /// Every grant of memory about people, lapsed ones included.
        grants: Vec<PersonMemory>,
        /// The default end of `work` records, if they have one of their own.
        work_end: Option<Lifetime>,
    }
}

answer! {
    /// A grant of memory about people.
    PersonMemory {
        /// The agent whose jobs may write it.
        agent: String,
        /// The purpose that those jobs must have.
        purpose: String,
        /// Who else reads it.
        share: Vec<Audience>,
        /// False while the agent does not declare the purpose, or its basis is not listed.
        in_force: bool,
    }
}

pub(crate) fn settings(cx: &mut Cx, _: GetMemorySettings) -> Result<MemorySettings> {
    let policy = &cx.policy;
    let grants = policy.grants.iter().flat_map(|(agent, grants)| {
        grants.iter().map(|(purpose, grant)| PersonMemory {
            agent: agent.clone(),
            purpose: purpose.clone(),
            share: grant.share.iter().cloned().collect(),
            in_force: policy.live_grant(agent, purpose).is_some(),
        })
    });
    Ok(MemorySettings {
        default_end: policy.default_end,
        longest_end: policy.longest_end,
        grants: grants.collect(),
        work_end: policy.work_end,
    })
}

request! {
    /// The tenant's legal bases, and the purposes that rest on them.
    GetPurposes {}
}

request! {
    /// Adds a legal basis to the tenant's list or rewords it. Without wording, it removes the basis.
    SetLegalBasis {
        /// The tenant's own name for the basis. It must name nobody.
        id: String,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
    optional {
        /// The basis in words, as the record of processing shows it.
        wording: String,
    }
}

answer! {
    /// What a tenant processes data for, and on which grounds.
    Purposes {
        /// Each basis's id, with its wording.
        legal_bases: BTreeMap<String, String>,
        /// Every purpose in the policy, in the order of their ids.
        purposes: Vec<ListedPurpose>,
    }
}

answer! {
    /// A purpose, with the agents that serve it.
    ListedPurpose {
        /// What a job gives as its `purpose`.
        id: String,
        /// As the record of processing shows it.
        description: String,
        /// An id from `legal_bases`.
        basis: Option<String>,
        /// Purposes whose memory this one may read.
        reads: Vec<String>,
        /// Those that declare it and are not removed.
        agents: Vec<String>,
        /// Whether each person must have consented.
        #[serde(default)]
        consent_required: bool,
        /// The categories of people. Like the four below, it is absent if the policy does not state it.
        people: Option<Vec<String>>,
        /// The categories of data.
        data: Option<Vec<String>>,
        /// Where the data comes from.
        source: Option<String>,
        /// Who else receives it.
        recipients: Option<Vec<String>>,
        /// The other countries that it goes to.
        transfers: Option<Vec<String>>,
        /// When its data is deleted.
        #[serde(default)]
        time_limits: Option<TimeLimits>,
    }
}

answer! {
    /// When the data of one purpose is deleted.
    TimeLimits {
        /// When memory about people ends if its writer gives no date.
        memory_default_end: Period,
        /// The furthest end that a writer may give.
        memory_longest_end: Period,
        /// How long closed jobs stay. Absent until the tenant has chosen.
        jobs: Option<Lifetime>,
        /// The purpose's agents that have a keep-for period, which delays all of these.
        keep_for: Vec<AgentPeriod>,
    }
}

pub(crate) fn purposes(cx: &mut Cx, _: GetPurposes) -> Result<Purposes> {
    let periods = keep_for::list(cx, ListPeriods::new())?;
    let purposes = cx.policy.purposes.iter().map(|(id, purpose)| {
        let serves = |agent: &String| cx.policy.agents.get(agent).is_some_and(|agent| agent.purposes.contains(id));
        let agents = cx.policy.agents.iter().filter(|(_, agent)| !agent.removed && agent.purposes.contains(id));
        ListedPurpose {
            id: id.clone(),
            description: purpose.description.clone(),
            basis: purpose.basis.clone(),
            reads: purpose.reads.iter().cloned().collect(),
            agents: agents.map(|(name, _)| name.clone()).collect(),
            consent_required: purpose.consent.is_some(),
            people: purpose.people.clone(),
            data: purpose.data.clone(),
            source: purpose.source.clone(),
            recipients: purpose.recipients.clone(),
            transfers: purpose.transfers.clone(),
            time_limits: Some(TimeLimits {
                memory_default_end: cx.policy.default_end,
                memory_longest_end: cx.policy.longest_end,
                jobs: cx.policy.job_retention,
                keep_for: periods.iter().filter(|it| it.in_force.is_some() && serves(&it.agent)).cloned().collect(),
            }),
        }
    });
    Ok(Purposes { legal_bases: cx.policy.legal_bases.clone(), purposes: purposes.collect() })
}

pub(crate) fn set_legal_basis(cx: &mut Cx, request: SetLegalBasis) -> Result<Change> {
    limits::size("the wording", request.wording.as_ref().map_or(0, String::len), limits::REASON)?;
    changes::set_one(cx, Setting::LegalBasis(request.id, request.wording), &request.reason)
}
