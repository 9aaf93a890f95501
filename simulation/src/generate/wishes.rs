//! What a person, or an officer for them, does next.

use super::{Generator, Topic};
use crate::{model::Tenant, steps::*};

impl Generator {
    /// Mostly one that requires consent, so that jobs for it go on being admitted.
    fn purpose_of_consent(&mut self, tenant: &Tenant) -> Name {
        let required = self.rng.choice(&tenant.requiring_consent).copied();
        required.filter(|_| !self.one_in(4)).unwrap_or_else(|| self.purpose())
    }

    pub(super) fn wish(&mut self, tenant: &Tenant) -> Option<Action> {
        let (person, purpose) = (self.person(), self.purpose_of_consent(tenant));
        let (topic, wish) = match self.rng.u32(..24) {
            0..3 => return Some(Action::Person(person, Wish::Memories)),
            3..7 => (Topic::Corrections, Wish::Correct(self.record(tenant)?)),
            7..10 => {
                let record = self.allows(Topic::Corrections).and(self.record(tenant))?;
                return Some(Action::Rectify { by: self.admin(), subject: self.subject(), record });
            }
            10..12 => (Topic::Corrections, Wish::Forget(self.record(tenant)?)),
            12..19 => (Topic::Consents, Wish::Consent(purpose)),
            19..23 => (Topic::Consents, Wish::Withdraw(purpose)),
            _ => (Topic::Consents, self.allows(Topic::Restrictions).map(|()| Wish::Object(purpose))?),
        };
        self.allows(topic).map(|()| Action::Person(person, wish))
    }
}
