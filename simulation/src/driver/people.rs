//! What a person calls for themselves.

use keepfor::*;

use super::made::Made;
use crate::steps::*;

pub fn consent(purpose: Name) -> GiveConsent {
    GiveConsent::new(purpose).source("a box").notice("May we?")
}

pub fn wish(made: &mut Made, person: &Person, wish: Wish) -> Result<String> {
    Ok(match wish {
        Wish::Memories => made.shown(person.memories()?).concat(),
        Wish::Correct(record) => made.written(&person.correct(CorrectMine::new(made.id(record), made.text()))?),
        Wish::Forget(record) => person.forget(ForgetMine::new(made.id(record))).map(|()| String::new())?,
        Wish::Consent(purpose) => person.consent(consent(purpose)).map(|_| String::new())?,
        Wish::Withdraw(purpose) => made.erasure(&person.withdraw(WithdrawConsent::new(purpose))?),
        Wish::Object(purpose) => format!("cancelled {}", person.object(ObjectMyself::new(purpose))?.cancelled),
    })
}
