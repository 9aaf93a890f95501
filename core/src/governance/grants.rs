//! Turning memory about people on and off, and the lists that it rests on.

use std::collections::BTreeMap;

use super::changes::{self, Change};
use crate::{
    Cx, Period, Result, answer, limits, request,
    schema::{
        policy::{Audience, Grant},
        setting::Setting,
    },
};

request! {
    /// Lets an agent's jobs for one purpose remember things about people.
    AllowPersonMemory { agent: String, purpose: String, reason: String }
    lists {
        /// Who else reads it. This replaces any earlier sharing.
        share: Audience,
    }
}

request! {
    /// Refuses further writes, and withholds from jobs what was written under the grant.
    RevokePersonMemory { agent: String, purpose: String, reason: String }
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

request! { GetMemorySettings {} }

answer! { MemorySettings { default_end: Period, longest_end: Period, grants: Vec<PersonMemory> } }

answer! {
    /// A grant of memory about people.
    PersonMemory {
        agent: String,
        purpose: String,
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
    Ok(MemorySettings { default_end: policy.default_end, longest_end: policy.longest_end, grants: grants.collect() })
}

request! { GetPurposes {} }

request! {
    /// Adds a legal basis to the tenant's list or rewords it. Without wording, it removes the basis.
    SetLegalBasis { id: String, reason: String }
    optional { wording: String }
}

answer! { Purposes { legal_bases: BTreeMap<String, String>, purposes: Vec<ListedPurpose> } }

answer! {
    ListedPurpose { id: String, description: String, basis: Option<String>, reads: Vec<String>, agents: Vec<String> }
}

pub(crate) fn purposes(cx: &mut Cx, _: GetPurposes) -> Result<Purposes> {
    let purposes = cx.policy.purposes.iter().map(|(id, purpose)| {
        let agents = cx.policy.agents.iter().filter(|(_, agent)| !agent.removed && agent.purposes.contains(id));
        ListedPurpose {
            id: id.clone(),
            description: purpose.description.clone(),
            basis: purpose.basis.clone(),
            reads: purpose.reads.iter().cloned().collect(),
            agents: agents.map(|(name, _)| name.clone()).collect(),
        }
    });
    Ok(Purposes { legal_bases: cx.policy.legal_bases.clone(), purposes: purposes.collect() })
}

pub(crate) fn set_legal_basis(cx: &mut Cx, request: SetLegalBasis) -> Result<Change> {
    limits::size("the wording", request.wording.as_ref().map_or(0, String::len), limits::REASON)?;
    changes::set_one(cx, Setting::LegalBasis(request.id, request.wording), &request.reason)
}
