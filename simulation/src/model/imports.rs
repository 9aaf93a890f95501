//! Bringing in one existing memory.

use super::*;

pub(super) const OUTDATED: &str = "outdated";

impl Item {
    fn is_update(self) -> bool {
        self.id.is_some_and(|id| id != self.text)
    }
}

impl Record {
    /// Whether an imported item goes for good with a version that is due.
    pub(super) fn ends_its_item(&self, version: &Version, now: Instant) -> bool {
        let is_over = self.forgotten || self.corrected_through > 0 || (self.about.is_some() && self.ends <= now);
        version.is_imported && (is_over || self.in_force().is_none_or(|it| it.number == version.number))
    }

    /// Whether it was corrected for good, or the last word is newer, a member's, or that of a job that wrote over an
    /// imported version.
    pub(super) fn outranks(&self, item: Item, now: Instant) -> bool {
        let was_imported = item.is_update() || self.versions.iter().any(|it| it.is_imported && it.text.is_some());
        let is_correction = |it: &Version| it.agent == memory::NO_AGENT || (was_imported && !it.is_imported);
        let last_word = self.versions.iter().rfind(|it| it.state != State::Proposed).filter(|it| it.text.is_some());
        self.corrected_through > 0
            || last_word.is_some_and(|it| is_correction(it) || it.dated > item.dated.unwrap_or(now))
    }
}

impl Tenant {
    /// The record that has the first item with this one's id.
    fn record_of(&self, item: Item) -> Option<(Label, &Record)> {
        let has_it = |record: &Record| record.versions.iter().any(|it| it.is_imported && it.text == item.id);
        self.records.iter().find(|(_, record)| item.is_update() && has_it(record)).map(|(&label, it)| (label, it))
    }

    /// The model knows an id only by its first item's version, and only while no restore, unlink or phone region has come between.
    pub fn models_importing(&self, item: Item) -> bool {
        let is_undisturbed = !self.has_replayed && self.split_off.is_empty() && !self.has_phone_region;
        item.id.is_none() || (is_undisturbed && (!item.is_update() || self.record_of(item).is_some()))
    }

    pub(super) fn import(&mut self, step: Label, item: Item) -> Outcome {
        let Item { text, agent, purpose, subject, key, secret, .. } = item;
        self.admit(agent, purpose, &[])?;
        let names = self.names(subject);
        if self.erased.values().any(|it| it.reaches(&names) && (it.purpose.is_none() || it.purpose == purpose)) {
            return Ok("skipped".to_owned());
        }
        if self.check_consent(&self.purposes_of(agent, purpose)?, subject.as_slice()).is_err() {
            return Ok("without consent".to_owned());
        }
        let updated = self.record_of(item).map(|(label, it)| (label, it.forgotten || it.ends <= self.now));
        if self.imported.contains(&text) || updated.is_some_and(|(_, is_over)| is_over) {
            return Ok("already there".to_owned());
        }
        // It decides nothing, so it leaves no decision record.
        self.plant(step, agent, purpose, subject.as_slice()).jobs.values_mut().for_each(|job| job.running = false);
        let (to, state) = (updated.map(|(label, _)| Address::Id(label)).or(key.map(Address::Key)), State::Accepted);
        let (ends, scope, expect, collection, mention) = Default::default();
        let (personal, anonymous, whose) = (false, false, Whose::Own);
        let draft = Draft { to, personal, secret, state, ends, scope, expect, collection, mention, anonymous, whose };
        let caller = self.caller(step, step);
        if subject.is_some_and(is_person) && purpose.is_some() {
            self.may_remember(&caller)?;
        }
        let written = match self.write(step, &caller, &draft, Some(item)) {
            // Its record has become something that the import may not change. A later import tries it again.
            Err(_) if updated.is_some() => return Ok(OUTDATED.to_owned()),
            written => written?,
        };
        self.imported.insert(text);
        Ok(if written == OUTDATED { written } else { "imported".to_owned() })
    }
}
