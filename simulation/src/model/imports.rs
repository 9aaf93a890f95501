//! Bringing in one existing memory.

use super::*;

pub(super) const OUTDATED: &str = "outdated";

impl Record {
    /// Whether an imported item goes for good with a version that is due.
    pub(super) fn ends_its_item(&self, version: &Version) -> bool {
        version.is_imported && (self.forgotten || self.in_force().is_none_or(|it| it.number == version.number))
    }

    /// Whether a member has the last word, or a job that wrote over an imported version.
    pub(super) fn is_corrected(&self) -> bool {
        let was_imported = self.versions.iter().any(|it| it.is_imported && it.text.is_some());
        let last_word = self.versions.iter().rfind(|it| it.state != State::Proposed).filter(|it| it.text.is_some());
        last_word.is_some_and(|it| it.agent == memory::NO_AGENT || (was_imported && !it.is_imported))
    }
}

impl Tenant {
    pub(super) fn import(&mut self, step: Label, item: Item) -> Outcome {
        let Item { text, agent, purpose, subject, key, secret } = item;
        self.admit(agent, purpose, &[])?;
        if !self.names(subject).is_disjoint(&self.erased) {
            return Ok("skipped".to_owned());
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
