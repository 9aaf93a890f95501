//! Joining a subject's identifiers, and parting them.

use clap::Args;
use keepfor::{Actor, Adopt, Keepfor, LinkSubjects, Subject, SubjectKind, UnlinkSubject};

use super::subject::findings;
use crate::{
    arguments::{Reason, Rehearsal, Who},
    exit::{Exit, Outcome},
    show,
    terminal::Terminal,
};

/// Join two identifiers, so that a request on either reaches both
#[derive(Args)]
#[command(after_help = "Examples:
  keepfor subject link alice@example.com user-1842 --dry-run
  keepfor subject link alice@example.com user-1842 --reason \"same customer\"")]
pub struct Link {
    #[command(flatten)]
    who: Who,
    /// Another identifier of theirs
    other: String,
    /// The other's kind, if it differs
    #[arg(long, value_name = "KIND")]
    other_kind: Option<SubjectKind>,
    #[command(flatten)]
    rehearsal: Rehearsal,
}

impl Link {
    pub fn run(self, actor: &Actor, terminal: &Terminal) -> Outcome {
        let subject = Subject::from(&self.who);
        let other = Subject::new(self.other_kind.unwrap_or(subject.kind), self.other);
        let names = [&subject, &other].map(show::subject);
        let request = LinkSubjects::new(subject, other, self.rehearsal.reason());
        if !self.rehearsal.dry_run {
            actor.subjects().link(request)?;
            return done(terminal, "Linked. A request on either now reaches both.");
        }
        let preview = terminal.working("Searching", || actor.subjects().preview_link(request))?;
        terminal.answer(&preview, |terminal, preview| {
            for (name, found) in names.iter().zip([&preview.subject, &preview.other]) {
                terminal.line(name);
                findings(terminal, found);
                terminal.line("");
            }
            terminal.line("Nothing was changed. Once they are linked, a request on either reaches both.");
        })?;
        Ok(Exit::Done)
    }
}

/// Take an identifier out of its links
///
/// Each side keeps what was written under it. Both keep the restrictions and holds until those are lifted.
#[derive(Args)]
#[command(after_help = "Example:\n  keepfor subject unlink user-1842 --reason \"another customer\"")]
pub struct Unlink {
    #[command(flatten)]
    who: Who,
    #[command(flatten)]
    why: Reason,
}

impl Unlink {
    pub fn run(self, actor: &Actor, terminal: &Terminal) -> Outcome {
        actor.subjects().unlink(UnlinkSubject::new(&self.who, self.why.reason))?;
        done(terminal, "Unlinked. Each side keeps what was written under it, and both keep any restriction or hold.")
    }
}

/// Give a person all that is held under another identifier, which then starts empty
///
/// It is done in the person's name, as when the host calls it at a login, and cannot be undone.
#[derive(Args)]
#[command(after_help = "Example:\n  keepfor subject adopt alice@example.com cookie-7f3a")]
pub struct Adoption {
    /// The person's own identifier
    person: String,
    /// The identifier to empty, such as a visitor's cookie
    other: String,
}

impl Adoption {
    pub fn run(self, kf: &Keepfor, terminal: &Terminal) -> Outcome {
        kf.person(&self.person).adopt(Adopt::new(Subject::person(self.other)))?;
        done(terminal, "Adopted. Whatever the other identifier held is now theirs, and it starts empty.")
    }
}

fn done(terminal: &Terminal, words: &str) -> Outcome {
    terminal.answer(&(), |terminal, ()| terminal.line(words))?;
    Ok(Exit::Done)
}
