//! People who withdraw their consent, and have records corrected or forgotten.

use anyhow::Result;
use keepfor::{CorrectMine, CorrectSubject, ForgetMine, GiveConsent, WithdrawConsent};

use super::{
    Flaw, Play, REASON,
    mark::{Bits, Mark},
    unless_refused,
};
use crate::steps::Name;

impl Play {
    /// Every job here is for this one purpose, so all that they have so far is closed.
    pub(super) fn withdraw(&mut self, name: Name, person: Bits) -> Result<()> {
        let own = self.kf()?.person(name);
        own.consent(GiveConsent::new("support"))?;
        own.withdraw(WithdrawConsent::new("support"))?;
        self.roll.withdrawn.push((person, self.serial));
        self.check_everything()
    }

    pub(super) fn correct_or_forget(&mut self, name: Name) -> Result<()> {
        let own = self.kf()?.person(name);
        let mut listed = Vec::new();
        for record in own.memories()? {
            let text = record.text.unwrap_or_default();
            let is_open = |roll: &super::Roll, it: Mark| {
                !roll.is_erased(it) && !roll.replaced.contains(&it.serial) && it.sources == 0
            };
            listed.extend(self.check(&text, "a person's own list", is_open)?.pop().map(|mark| (record.id, mark)));
        }
        let Some((id, wrong)) = self.rng.choice(listed) else { return Ok(()) };
        self.serial += 1;
        let text = Mark { serial: self.serial, ..wrong }.to_string();
        let answer = match self.rng.u32(..4) {
            _ if self.flaw == Some(Flaw::NoCorrection) => Ok(()),
            0 => own.forget(ForgetMine::new(id)),
            1 => self.admin()?.subjects().correct(CorrectSubject::new(name, id, text, REASON)).map(drop),
            _ => own.correct(CorrectMine::new(id, text)).map(drop),
        };
        if unless_refused(answer)?.is_some() {
            self.roll.replaced.extend(self.texts.iter().filter(|it| it.0 == id).map(|it| it.1));
            self.texts.push((id, self.serial));
            self.check_everything()?;
        }
        Ok(())
    }
}
