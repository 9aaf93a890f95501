//! What an officer does next about people's requests.

use super::{Generator, Topic};
use crate::{model::Tenant, steps::*};

impl Generator {
    pub(super) fn paperwork(&mut self, tenant: &Tenant) -> Option<Action> {
        self.allows(Topic::Requests)?;
        let (now, request) = (self.model.now, self.recent(tenant.requests.keys().copied()));
        let paperwork = match self.rng.u32(..8) {
            0..3 => {
                // The last of these began on 31 January.
                let received = self.maybe(2, &[now + 2 * DAY, now + DAY, now - 9 * DAY, START - 55 * DAY]);
                Paperwork::Open { subject: self.person(), received, case: self.maybe(1, &CASES) }
            }
            3..5 => Paperwork::Extend(request?, now + self.pick(&[0, 5, 40]) * DAY),
            5 => Paperwork::Close(request?),
            _ => {
                let due = self.pick(&[Due::Days(3), Due::Days(30), Due::Months(1), Due::Months(11)]);
                return Some(Action::Propose(self.admin(), Change::RequestsDue(due)));
            }
        };
        Some(Action::Request(self.admin(), paperwork))
    }

    pub(super) fn batch(&mut self) -> Option<Batch> {
        let erases = !self.one_in(3);
        self.allows(Topic::Batches).and(self.allows(if erases { Topic::Erasures } else { Topic::Restrictions }))?;
        let subjects = (0..self.rng.u32(2..=MOST_ROWS)).map(|_| self.subject()).collect();
        let (purpose, case, dry_run) = (self.maybe(2, &PURPOSES), self.maybe(2, &CASES), self.one_in(4));
        Some(Batch { by: self.admin(), erases, subjects, purpose, case, dry_run })
    }
}
