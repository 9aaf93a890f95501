//! Bringing in one existing memory.

use super::*;

pub(super) const OUTDATED: &str = "outdated";

impl Record {
    /// Whether an imported item goes for good with a version that is due.
    pub(super) fn ends_its_item(&self, version: &Version, now: Instant) -> bool {
        let is_over = self.forgotten || self.corrected_through > 0 || (self.about.is_some() && self.ends <= now);
        version.is_imported && (is_over || self.in_force().is_none_or(|it| it.number == version.number))
    }

    /// Whether it was corrected for good, or the last word is a member's, or that of a job that wrote over an imported version.
    pub(super) fn is_corrected(&self) -> bool {
        let was_imported = self.versions.iter().any(|it| it.is_imported && it.text.is_some());
        let last_word = self.versions.iter().rfind(|it| it.state != State::Proposed).filter(|it| it.text.is_some());
        self.corrected_through > 0
            || last_word.is_some_and(|it| it.agent == memory::NO_AGENT || (was_imported && !it.is_imported))
    }
}

impl Tenant {
    pub(super) fn import(&mut self, step: Label, item: Item) -> Outcome {
        let Item { text, agent, purpose, subject, key, secret } = item;
        self.admit(agent, purpose, &[])?;
        let names = self.names(subject);
        if self.erased.values().any(|it| it.reaches(&names) && (it.purpose.is_none() || it.purpose == purpose)) {
            return Ok("skipped".to_owned());
        }
        if self.check_consent(&self.purposes_of(agent, purpose)?, subject.as_slice()).is_err() {
            return Ok("without consent".to_owned());
        }
        if self.imported.contains(&text) {
            return Ok("already there".to_owned());
        }
        // It decides nothing, so it leaves no decision record.
        self.plant(step, agent, purpose, subject.as_slice()).jobs.values_mut().for_each(|job| job.running = false);
        let (to, state) = (key.map(Address::Key), State::Accepted);
        let (ends, scope, expect, collection, mention) = Default::default();
        let (personal, anonymous, whose) = (false, false, Whose::Own);
        let draft = Draft { to, personal, secret, state, ends, scope, expect, collection, mention, anonymous, whose };
        let written = self.write(step, &self.caller(step, step), &draft, Some(text))?;
        self.imported.insert(text);
        Ok(if written == OUTDATED { written } else { "imported".to_owned() })
    }
}
