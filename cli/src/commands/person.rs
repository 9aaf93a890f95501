//! What a host does for a person whom it has authenticated.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use keepfor::{CorrectMine, ExportMine, ForgetMine, GiveConsent, Id, ObjectMyself, Record, WithdrawConsent};

use super::{erasure, export, subject};
use crate::{
    arguments::{Assent, Replacement},
    exit::{Exit, Outcome},
    invocation::Invocation,
    show::{self, or_dash},
    table::row,
};

#[derive(Args)]
pub struct Name {
    /// Their e-mail address, or another identifier of theirs
    person: String,
}

#[derive(Args)]
pub struct ForPurpose {
    #[command(flatten)]
    who: Name,
    /// One of the tenant's purposes
    #[arg(long)]
    purpose: String,
}

#[derive(Subcommand)]
pub enum Command {
    /// List what is remembered about them, with its text, why, and until when
    Memories(Name),
    /// Replace the text of a record that is theirs alone, for good
    Correct {
        #[command(flatten)]
        who: Name,
        #[command(flatten)]
        new: Replacement,
    },
    /// Hide a record that is theirs alone, and delete it as soon as holds and keep-for allow
    Forget {
        #[command(flatten)]
        who: Name,
        /// The record's id
        record: Id,
        #[command(flatten)]
        assent: Assent,
    },
    /// Record their consent to a purpose
    #[command(after_help = "Example:
  keepfor person consent alice@example.com --purpose marketing --source \"paper form\" --notice \"version 3\"")]
    Consent {
        #[command(flatten)]
        to: ForPurpose,
        /// Where it was given
        #[arg(long)]
        source: Option<String>,
        /// The words that they were shown, or their version
        #[arg(long)]
        notice: Option<String>,
    },
    /// List their consents, in force or not
    Consents(Name),
    /// End their consent to a purpose, and erase that purpose's data. It waits for no approval
    Withdraw {
        #[command(flatten)]
        from: ForPurpose,
        #[command(flatten)]
        assent: Assent,
    },
    /// Stop jobs about them for one purpose
    Object(ForPurpose),
    /// Write their own bundle to a new zip file, without what is from jobs about others
    Export {
        #[command(flatten)]
        who: Name,
        /// The zip file to write
        file: PathBuf,
    },
}

impl Command {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let (kf, terminal) = (cx.tenant()?, &cx.terminal);
        let ask = |assent: Assent, question: String| match assent.yes {
            true => Ok(()),
            false => terminal.confirm(&format!("{question} This cannot be undone."), |_| {}),
        };
        match self {
            Self::Memories(who) => {
                let records = terminal.working("Searching", || kf.person(&who.person).memories())?;
                let heads = ["record", "purpose", "written", "ends", "text"];
                terminal.answer(&records, |terminal, all| {
                    terminal.table(heads, all.iter().map(memory), "Nothing is remembered about this person.")
                })?;
                Ok(Exit::found(!records.is_empty()))
            }
            Self::Correct { who, new } => {
                let mut request = CorrectMine::new(new.record, new.text);
                request.data = new.data;
                show::corrected(terminal, kf.person(&who.person).correct(request)?)
            }
            Self::Forget { who, record, assent } => {
                ask(assent, format!("Forget the record {record}?"))?;
                kf.person(&who.person).forget(ForgetMine::new(record))?;
                let words = "Forgotten. It is deleted as soon as holds and keep-for allow.";
                terminal.answer(&(), |terminal, ()| terminal.line(words)).map(|()| Exit::Done)
            }
            Self::Consent { to, source, notice } => {
                let mut request = GiveConsent::new(to.purpose);
                (request.source, request.notice) = (source, notice);
                let consent = kf.person(&to.who.person).consent(request)?;
                terminal
                    .answer(&consent, |terminal, it| terminal.table(show::CONSENT_HEADS, [show::consent(it)], ""))?;
                Ok(Exit::Done)
            }
            Self::Consents(who) => {
                let consents = kf.person(&who.person).consents()?;
                terminal.answer(&consents, |terminal, all| {
                    terminal.table(show::CONSENT_HEADS, all.iter().map(show::consent), "No consents.")
                })?;
                Ok(Exit::found(!consents.is_empty()))
            }
            Self::Withdraw { from: ForPurpose { who: Name { person }, purpose }, assent } => {
                ask(assent, format!("End the consent of {person} to `{purpose}`, and erase that purpose's data?"))?;
                let withdraw = || kf.person(&person).withdraw(WithdrawConsent::new(purpose));
                erasure::report(terminal, &terminal.working("Erasing", withdraw)?)
            }
            Self::Object(to) => {
                let objection = kf.person(&to.who.person).object(ObjectMyself::new(to.purpose))?;
                subject::stopped(terminal, "Objection recorded", objection)
            }
            Self::Export { who, file } => {
                export::write(terminal, &file, || kf.person(&who.person).export(ExportMine::new(&file)))
            }
        }
    }
}

fn memory(it: &Record) -> [String; 5] {
    let data = (!it.data.is_null()).then(|| it.data.to_string());
    let content = Vec::from_iter(it.text.iter().cloned().chain(data)).join(" ");
    row![it.id, or_dash(it.purpose.as_ref()), show::day(it.updated_at), or_dash(it.ends.map(show::day)), content]
}
