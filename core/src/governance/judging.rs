//! What a new value for a setting means: whether the policy can take it, whether it loosens, and whether it waits.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{
    Error, Lifetime, Period, Result, Time, limits,
    schema::{
        policy::{
            Agent, Audience, Grant, Group, Isolation, KeepFrom, LabelPolicy, Permission, Policy, Purpose, Wall,
            unknown_agent,
        },
        register::TABLES,
        setting::Setting,
    },
};

fn days(period: Option<Period>) -> u32 {
    period.map_or(0, Period::days)
}

/// Whether `after` allows something that `before` does not, where `None` allows everything.
fn widens(before: Option<&BTreeSet<String>>, after: Option<&BTreeSet<String>>) -> bool {
    before.is_some_and(|before| after.is_none_or(|after| !after.is_subset(before)))
}

fn relaxes(before: &LabelPolicy, after: &LabelPolicy) -> bool {
    let (wall_before, wall_after) = (before.wall.as_ref(), after.wall.as_ref());
    !before.withhold_from.is_subset(&after.withhold_from)
        || widens(before.hosts.as_ref(), after.hosts.as_ref())
        || widens(before.models.as_ref(), after.models.as_ref())
        || (before.model.is_some() && before.model != after.model)
        || widens(wall_before.map(|wall| &wall.agents), wall_after.map(|wall| &wall.agents))
        || widens(wall_before.map(|wall| &wall.members), wall_after.map(|wall| &wall.members))
}

impl Setting {
    /// Whether it gives a grant that is not in force the listed basis or the declared purpose that it lacks.
    fn revives_a_grant(&self, policy: &Policy) -> bool {
        if !matches!(self, Self::LegalBasis(..) | Self::Purpose(..) | Self::Agent(..)) {
            return false;
        }
        let grants = policy.grants.iter().flat_map(|(agent, grants)| grants.keys().map(move |it| (agent, it)));
        grants.filter(|(agent, purpose)| policy.live_grant(agent, purpose).is_none()).any(|(agent, purpose)| {
            let mut after = policy.clone();
            self.store_in(&mut after);
            after.live_grant(agent, purpose).is_some()
        })
    }

    /// Whether it turns on or shares memory about people.
    fn opens_person_memory(&self, policy: &Policy) -> bool {
        match self {
            _ if self.revives_a_grant(policy) => true,
            Self::Grant(agent, purpose, Some(after)) => policy.grant(agent, purpose).is_none_or(|before| {
                !before.share.contains(&Audience::Tenant) && !after.share.is_subset(&before.share)
            }),
            // Moving an agent into a project shares with it whatever that project is given.
            Self::Agent(name, Some(Agent { project: Some(project), .. })) => {
                let audience = Audience::Project(project.clone());
                let mut grants = policy.grants.values().flat_map(|grants| grants.values());
                policy.agents.contains_key(name)
                    && policy.project_of(name) != Some(project)
                    && grants.any(|grant| grant.share.contains(&audience))
            }
            _ => false,
        }
    }

    /// Whether a period then counts from the job's start, and no longer from the year's end.
    fn counts_sooner(&self, policy: &Policy) -> bool {
        let (Self::Agent(agent, _) | Self::KeepFor(agent, _)) = self else { return false };
        policy.keep_from(agent) == KeepFrom::YearEnd && {
            let mut after = policy.clone();
            self.store_in(&mut after);
            after.keep_from(agent) == KeepFrom::Start
        }
    }

    pub fn loosens(&self, policy: &Policy) -> bool {
        let differs = |before: Option<Lifetime>, after: &Option<Lifetime>| {
            before.is_some_and(|before| Some(days(before.period())) != after.map(|after| days(after.period())))
        };
        match self {
            _ if self.counts_sooner(policy) => true,
            Self::Member(member, after) => {
                after.iter().flatten().any(|&permission| !policy.permits(member, permission))
            }
            // Joining a group opens whatever the group reads.
            Self::Group(id, after) => {
                let was_in = |member| policy.groups.get(id).is_some_and(|before| before.members.contains(member));
                !after.iter().flat_map(|group| &group.members).all(was_in)
            }
            Self::FileGrace(after) => policy.file_grace.is_some() && days(*after) != days(policy.file_grace),
            Self::Purpose(name, after) => {
                let before = policy.purposes.get(name).cloned().unwrap_or_default();
                let after = after.clone().unwrap_or_default();
                (before.basis.is_some() && before.basis != after.basis)
                    || !after.reads.is_subset(&before.reads)
                    || after.consent < before.consent
            }
            Self::Agent(name, after) => {
                let before = policy.agents.get(name).and_then(|agent| agent.keep_for);
                days(after.as_ref().and_then(|agent| agent.keep_for)) < days(before) || self.opens_person_memory(policy)
            }
            Self::KeepFor(agent, None) => policy.keep_for.contains_key(agent),
            Self::KeepFor(agent, Some(after)) => {
                let basis = policy.keep_for.get(agent).and_then(|rule| rule.basis.as_ref());
                after.period.days() < days(policy.period_of(agent))
                    || (basis.is_some() && basis != after.basis.as_ref())
            }
            Self::Label(label, after) => {
                policy.labels.get(label).is_some_and(|before| relaxes(before, &after.clone().unwrap_or_default()))
            }
            Self::Grant(..) | Self::LegalBasis(..) => self.opens_person_memory(policy),
            Self::Isolation(after) => policy.isolation == Some(Isolation::Strict) && *after != policy.isolation,
            // A national number then leads to someone else, past their restriction.
            Self::PhoneRegion(after) => policy.phone_region.is_some() && *after != policy.phone_region,
            Self::FourEyes(on) => policy.four_eyes && !on,
            Self::WorksCouncil(on) => policy.works_council && !on,
            Self::JobRetention(after) => differs(policy.job_retention, after),
            Self::AuditRetention(after) => differs(policy.audit_retention, after),
            // A longer limit means that fewer held copies are asked for.
            Self::EngineLimit(after) => policy.engine_limit.is_some() && days(*after) > days(policy.engine_limit),
            Self::PayloadLimit(after) => after.days() > policy.payload_limit.days(),
            Self::DefaultEnd(after) => after.days() > policy.default_end.days(),
            Self::LongestEnd(after) => after.days() > policy.longest_end.days(),
            Self::WorkEnd(after) => {
                let days = |end: Option<Lifetime>| {
                    end.map_or(Some(policy.default_end), Lifetime::period).map_or(u32::MAX, Period::days)
                };
                days(*after) > days(policy.work_end)
            }
            Self::RequestsDue(after) => {
                let start = Time::default();
                policy
                    .requests_due
                    .is_some_and(|before| after.is_none_or(|after| after.from(start) > before.from(start)))
            }
            Self::Controller(_)
            | Self::Languages(_)
            | Self::DisplayName(..)
            | Self::TableBasis(..)
            | Self::HostTable(..)
            | Self::Gate(..)
            | Self::AbandonAfter(_) => false,
        }
    }

    /// Whether it needs a second admin.
    pub fn waits(&self, policy: &Policy) -> bool {
        let concerns_council = self.opens_person_memory(policy) || *self == Self::WorksCouncil(false);
        (policy.four_eyes && self.loosens(policy)) || (policy.works_council && concerns_council)
    }

    /// The part of a mixed change that only takes away, which must not wait with the rest.
    pub fn tightening_part(&self, policy: &Policy) -> Option<Self> {
        let part = match self {
            Self::Member(member, Some(after)) => {
                let kept = after.iter().copied().filter(|&permission| policy.permits(member, permission)).collect();
                policy.members.get(member).filter(|_| !after.contains(&Permission::Admin))?;
                Self::Member(member.clone(), Some(kept))
            }
            Self::Grant(agent, purpose, Some(after)) if !after.share.contains(&Audience::Tenant) => {
                let share = &policy.grant(agent, purpose)?.share & &after.share;
                Self::Grant(agent.clone(), purpose.clone(), Some(Grant { share }))
            }
            Self::Group(id, Some(after)) => {
                let members = &policy.groups.get(id)?.members & &after.members;
                Self::Group(id.clone(), Some(Group { members, ..after.clone() }))
            }
            Self::Purpose(name, Some(after)) => {
                let before = policy.purposes.get(name)?;
                let (reads, consent) = (&before.reads & &after.reads, before.consent.or(after.consent));
                Self::Purpose(name.clone(), Some(Purpose { reads, consent, ..before.clone() }))
            }
            _ => return None,
        };
        (part != self.current(policy)).then_some(part)
    }

    /// The same without the members that it names, and those members.
    pub fn split_members(&self) -> (Self, BTreeSet<String>) {
        let mut rest = self.clone();
        let members = match &mut rest {
            Self::Agent(_, Some(agent)) => agent.owner.take().into_iter().collect(),
            Self::Group(_, Some(Group { members, .. }))
            | Self::Label(_, Some(LabelPolicy { wall: Some(Wall { members, .. }), .. })) => std::mem::take(members),
            _ => BTreeSet::new(),
        };
        (rest, members)
    }

    /// What an approval compares, to see whether the target has moved since the request.
    pub fn precondition(&self, policy: &Policy) -> Value {
        match self {
            Self::KeepFor(agent, _) => {
                json!([self.current(policy).value(), policy.agents.get(agent).and_then(|agent| agent.keep_for)])
            }
            _ => self.current(policy).value(),
        }
    }

    /// Whether it can move the day on which something is deleted.
    pub fn moves_deadlines(&self, policy: &Policy) -> bool {
        match self {
            Self::Agent(name, after) => policy.agents.get(name).is_some_and(|before| {
                Some((before.keep_for, before.keep_from)) != after.as_ref().map(|it| (it.keep_for, it.keep_from))
            }),
            _ => matches!(
                self,
                Self::KeepFor(..)
                    | Self::JobRetention(_)
                    | Self::AuditRetention(_)
                    | Self::FileGrace(_)
                    | Self::AbandonAfter(_)
            ),
        }
    }

    /// Whether the policy can take this value.
    pub fn check(&self, policy: &Policy) -> Result<()> {
        if let Some(target) = self.target().filter(|_| !matches!(self, Self::Grant(..))) {
            limits::name(&format!("a name under `{}`", self.kind()), &target)?;
        }
        match self {
            Self::Member(member, after) => {
                let stays_admin = after.as_ref().is_some_and(|held| held.contains(&Permission::Admin));
                if policy.permits(member, Permission::Admin) && !stays_admin && policy.admins() == 1 {
                    return Err(Error::refused("last_admin", "a tenant keeps at least one admin; add another first"));
                }
            }
            Self::DisplayName(_, Some(name)) | Self::Group(_, Some(Group { name: Some(name), .. })) => {
                limits::name("a display name", name)?;
            }
            Self::LegalBasis(basis, None) => {
                if let Some((agent, _)) = policy.keep_for.iter().find(|(_, rule)| rule.basis.as_ref() == Some(basis)) {
                    let why = format!("the keep-for rule of `{agent}` records the basis `{basis}`; change that first");
                    return Err(Error::refused("basis_in_use", why));
                }
            }
            Self::LegalBasis(basis, Some(wording)) if wording.trim().is_empty() => {
                return Err(Error::invalid(format!("the legal basis `{basis}` needs its wording")));
            }
            Self::Agent(_, Some(agent)) => {
                agent.purposes.iter().try_for_each(|purpose| limits::name("a purpose's name", purpose))?;
                agent.project.iter().try_for_each(|project| limits::name("a project's name", project))?;
            }
            Self::KeepFor(agent, rule) => {
                policy
                    .agents
                    .get(agent)
                    .ok_or_else(|| unknown_agent().at(format_args!("keep-for rule of `{agent}`")))?;
                let basis = rule.as_ref().and_then(|rule| rule.basis.as_ref());
                if let Some(basis) = basis.filter(|basis| !policy.legal_bases.contains_key(*basis)) {
                    return Err(Error::invalid(format!(
                        "the basis `{basis}` is not under `legal_bases`; add it first"
                    )));
                }
            }
            Self::Grant(agent, purpose, Some(grant)) => check_grant(policy, agent, purpose, grant)?,
            Self::TableBasis(table, Some(_)) if !TABLES.iter().any(|known| known.name == table) => {
                return Err(Error::invalid(format!("register.bases: keepfor has no table `{table}`")));
            }
            Self::HostTable(table, Some(_)) if TABLES.iter().any(|known| known.name == table) => {
                return Err(Error::invalid(format!("register.tables: `{table}` is the name of one of keepfor's own")));
            }
            Self::DefaultEnd(end) if end.days() > policy.longest_end.days() => return Err(ends_cross()),
            Self::LongestEnd(end) if end.days() < policy.default_end.days() => return Err(ends_cross()),
            _ => {}
        }
        Ok(())
    }
}

fn ends_cross() -> Error {
    Error::invalid("memory.default_end (90d unless changed) cannot be longer than memory.longest_end; change both")
}

fn check_grant(policy: &Policy, agent: &str, purpose: &str, grant: &Grant) -> Result<()> {
    limits::name("a purpose's name", purpose)?;
    limits::name("an agent's name", agent)?;
    if !policy
        .live_agent(agent)
        .map_err(|error| error.at(format_args!("person memory for `{agent}`")))?
        .purposes
        .contains(purpose)
    {
        let why = format!("agent `{agent}` does not declare the purpose `{purpose}`; add it to its definition");
        return Err(Error::refused("purpose_not_declared", why));
    }
    if !policy.has_listed_basis(purpose) {
        let why = format!("memory about people needs a basis: give `{purpose}` one that is under `legal_bases`");
        return Err(Error::refused("basis_not_listed", why));
    }
    for audience in &grant.share {
        if let Audience::Agent(name) = audience {
            policy.agents.get(name).ok_or_else(|| unknown_agent().at(format_args!("sharing with `{name}`")))?;
        }
    }
    Ok(())
}
