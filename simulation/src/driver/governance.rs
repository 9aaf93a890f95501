//! The changes that an admin asks for.

use std::path::Path;

use keepfor::*;
use serde_json::json;

use super::{REASON, made::Made, period};
use crate::steps::{Change, *};

/// `scratch` is a path for a plugin's file.
pub fn propose(made: &mut Made, actor: &Actor, change: Change, scratch: &Path) -> Result<String> {
    let apply = |policy: serde_json::Value| {
        actor.policy().apply(ApplyPolicy::new(policy, REASON)).map(|mut changes| changes.pop())
    };
    let change = match change {
        Change::Erase(person) => {
            return Ok(made.erasure(&actor.subjects().erase(EraseSubject::new(made.subject(person), REASON))?));
        }
        Change::EraseFor(person, purpose) => {
            let request = EraseSubject::new(made.subject(person), REASON).purpose(purpose);
            return Ok(made.erasure(&actor.subjects().erase(request)?));
        }
        Change::RequireConsent(purpose, on) => {
            let listed = actor.inventory().purposes()?.purposes;
            let required = listed.iter().filter(|it| if it.id == purpose { on } else { it.consent_required });
            apply(json!({"purposes": purposes(&Vec::from_iter(required.map(|it| it.id.as_str())))}))?
        }
        Change::Purge { override_keep_for } => {
            return Ok(
                made.erasure(&actor.tenant().purge(PurgeTenant::new(REASON).override_keep_for(override_keep_for))?)
            );
        }
        Change::Install(days) => {
            let ([.., keeper], file) = (definitions(days), scratch.with_extension("json"));
            std::fs::write(&file, keeper.to_string()).map_err(|error| Error::invalid(error.to_string()))?;
            actor.plugins().install(InstallPlugin::new("books", "1", REASON).definitions([file])).map(|_| None)?
        }
        Change::Uninstall => actor.plugins().install(InstallPlugin::new("books", "2", REASON)).map(|_| None)?,
        Change::Define(days) => apply(json!({"agents": definitions(days)}))?,
        Change::Secrecy(secrecy) => apply(json!({"labels": secrecy.section()}))?,
        Change::Team(member) => {
            Some(actor.groups().set(SetGroup::new("team", Vec::from_iter(member.map(Into::into)), REASON))?)
        }
        Change::HandOver(resource, to) => {
            Some(actor.resources().hand_over(HandOverResource::new(made.id(resource), to, REASON))?)
        }
        Change::Retention(days) => apply(json!({"retention": {"jobs": period(days)?}}))?,
        Change::WorkEnd(Some(days)) => apply(json!({"memory": {"work_end": period(days)?}}))?,
        Change::WorkEnd(None) => apply(json!({"memory": {"work_end": "forever"}}))?,
        Change::PhoneRegion => apply(json!({"phone_region": PHONE_REGION}))?,
        Change::FourEyes(on) => apply(json!({"governance": {"four_eyes": on}}))?,
        Change::Strict(on) => apply(json!({"isolation": if on { "strict" } else { "loose" }}))?,
        Change::Lift(person, purpose) => {
            let mut request = LiftRestriction::new(made.subject(person), REASON);
            request.purpose = purpose.map(Into::into);
            Some(actor.subjects().lift(request)?)
        }
        Change::Grant { agent, purpose, share } => {
            let share = share.map(str::parse::<Audience>).transpose()?;
            Some(actor.memory().allow_person(AllowPersonMemory::new(agent, purpose, REASON).share(share))?)
        }
        Change::Revoke { agent, purpose } => {
            Some(actor.memory().revoke_person(RevokePersonMemory::new(agent, purpose, REASON))?)
        }
        Change::Consent(listed) => {
            let mut request = SetLegalBasis::new("consent", REASON);
            request.wording = listed.then(|| "An opt-in".to_owned());
            Some(actor.inventory().set_legal_basis(request)?)
        }
        Change::KeepFor(agent, Some(days)) => {
            Some(actor.retention().keep_for(SetKeepFor::new(agent, period(days)?, REASON))?)
        }
        Change::KeepFrom(agent, days, from_year_end) => {
            let from = if from_year_end { KeepFrom::YearEnd } else { KeepFrom::Start };
            Some(actor.retention().keep_for(SetKeepFor::new(agent, period(days)?, REASON).keep_from(from))?)
        }
        Change::RequestsDue(Due::Days(days)) => apply(json!({"requests": {"due": period(days)?}}))?,
        Change::RequestsDue(Due::Months(months)) => apply(json!({"requests": {"due": format!("{months} months")}}))?,
        Change::KeepFor(agent, None) => Some(actor.retention().clear_keep_for(ClearKeepFor::new(agent, REASON))?),
        Change::Release(hold) => Some(actor.holds().release(ReleaseHold::new(made.id(hold), REASON))?),
    };
    Ok(change.map_or_else(|| "applied".to_owned(), |change| made.status(&change)))
}
