//! What an admin asks for next.

use super::{Generator, Topic};
use crate::{model::Tenant, steps::*};

impl Generator {
    fn period(&mut self) -> Option<Days> {
        (!self.one_in(3)).then(|| self.pick(&[3, PAYLOAD_LIMIT, 25, 80]))
    }

    pub(super) fn change(&mut self, tenant: &Tenant) -> Option<Change> {
        let (topic, change) = match self.rng.u32(..96) {
            0..10 => (Topic::Restrictions, Change::Lift(self.subject(), self.maybe(2, &PURPOSES))),
            10..15 => {
                let share = self.maybe(2, &["tenant", "project:desk", "agent:keeper"]);
                return Some(Change::Grant { agent: self.agent(), purpose: self.purpose(), share });
            }
            15..17 => (Topic::Revoking, Change::Revoke { agent: self.agent(), purpose: self.purpose() }),
            17..19 => return Some(Change::Consent(self.rng.bool())),
            19 => (Topic::YearEnds, Change::KeepFrom(self.agent(), self.period()?, !self.one_in(3))),
            20..25 => (Topic::KeepFor, Change::KeepFor(self.agent(), self.period())),
            25..27 => return Some(Change::Retention(self.pick(&[10, 35, RETENTION]))),
            27..30 => (Topic::FourEyes, Change::FourEyes(!tenant.four_eyes)),
            30..40 => (Topic::Holds, Change::Release(*self.rng.choice(tenant.holds.keys())?)),
            40..58 => (Topic::Erasures, Change::Erase(self.any_subject())),
            58..65 => {
                let period = self.period();
                (Topic::Definitions, self.pick(&[Change::Define(period), Change::Install(period), Change::Uninstall]))
            }
            65..69 => (Topic::Labels, Change::Secrecy(self.pick(&[Secrecy::Open, Secrecy::Withheld, Secrecy::Walled]))),
            69..71 => (Topic::Collections, Change::Team((!self.one_in(4)).then(|| self.pick(&MEMBERS)))),
            71..75 => return Some(Change::HandOver(*self.rng.choice(tenant.resources.keys())?, self.pick(&MEMBERS))),
            75..78 => (Topic::Switching, Change::Strict(!tenant.strict)),
            78..81 => (Topic::WorkEnds, Change::WorkEnd(self.pick(&[Some(5), Some(LONGEST_END + 50), None]))),
            81 => (Topic::Phones, Change::PhoneRegion),
            82 => (Topic::Holds, Change::Erase(WARDEN)),
            83..89 => {
                let purpose = self.purpose();
                (Topic::Consents, Change::RequireConsent(purpose, !tenant.requiring_consent.contains(purpose)))
            }
            89..95 => (Topic::Consents, Change::EraseFor(self.person(), self.purpose())),
            _ => (Topic::Purges, Change::Purge { override_keep_for: self.rng.bool() }),
        };
        self.allows(topic).map(|()| change)
    }
}
