//! A person's requests.

use clap::Subcommand;
use keepfor::{
    ContestDecision, CorrectSubject, Decision, FindSubject, Found, Id, LiftRestriction, ListDecisions, ObjectToPurpose,
    Recipient, RestrictSubject, Restricted, Restriction,
};

use super::{erasure, export, identifier};
use crate::{
    arguments::{Case, Reason, Replacement, Who},
    exit::{Exit, Outcome},
    invocation::Invocation,
    show::{self, or_dash, time},
    table::row,
    terminal::Terminal,
};

#[derive(Subcommand)]
pub enum Command {
    /// Show what is held about a subject, without its content
    #[command(
        after_help = "Examples:\n  keepfor subject find alice@example.com\n  keepfor subject find acme --kind org"
    )]
    Find(Who),
    Export(export::Bundle),
    /// Replace a record's text for good. No job reads its earlier versions again
    #[command(after_help = "Example:
  keepfor subject correct alice@example.com RECORD \"Lives in Leeds\" --reference case-116 --reason \"her letter\"")]
    Correct {
        #[command(flatten)]
        who: Who,
        #[command(flatten)]
        new: Replacement,
        #[command(flatten)]
        case: Case,
        #[command(flatten)]
        why: Reason,
    },
    Erase(erasure::Erase),
    /// Stop every job about a person, and keep their data
    #[command(after_help = "Example:\n  keepfor subject restrict alice@example.com --reason \"she disputes the data\"")]
    Restrict {
        #[command(flatten)]
        who: Who,
        /// Lift the restriction
        #[arg(long, conflicts_with = "reference")]
        lift: bool,
        #[command(flatten)]
        case: Case,
        #[command(flatten)]
        why: Reason,
    },
    /// Stop jobs about a person for one purpose
    #[command(
        after_help = "Example:\n  keepfor subject object alice@example.com --purpose marketing --reason \"her letter\""
    )]
    Object {
        #[command(flatten)]
        who: Who,
        /// The purpose that they object to
        #[arg(long)]
        purpose: String,
        /// Lift the objection
        #[arg(long, conflicts_with = "reference")]
        lift: bool,
        #[command(flatten)]
        case: Case,
        #[command(flatten)]
        why: Reason,
    },
    /// List the decisions that agents have made about a person
    Decisions(Who),
    /// Record a person's words against a decision, and tell the agent's owner
    Contest {
        /// The job that decided, from `keepfor subject decisions`
        job: Id,
        /// The person's words
        #[arg(long)]
        reason: String,
    },
    Link(identifier::Link),
    Unlink(identifier::Unlink),
    Adopt(identifier::Adoption),
}

impl Command {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let (member, kf) = (cx.member()?, cx.tenant()?);
        let (actor, terminal) = (kf.acting_as(member), &cx.terminal);
        let subjects = actor.subjects();
        match self {
            Self::Find(who) => {
                let found = terminal.working("Searching", || subjects.find(FindSubject::new(&who)))?;
                terminal.answer(&found, findings)?;
                Ok(Exit::found(found.found))
            }
            Self::Export(command) => command.run(&actor, terminal),
            Self::Erase(command) => command.run(&actor, terminal),
            Self::Correct { who, new, case, why } => {
                let mut request = CorrectSubject::new(&who, new.record, new.text, why.reason);
                (request.data, request.reference) = (new.data, case.reference);
                show::corrected(terminal, subjects.correct(request)?)
            }
            Self::Restrict { who, lift: false, case, why } => {
                let mut request = RestrictSubject::new(&who, why.reason);
                request.reference = case.reference;
                stopped(terminal, "Restricted", subjects.restrict(request)?)
            }
            Self::Restrict { who, why, .. } => {
                show::changed(terminal, subjects.lift(LiftRestriction::new(&who, why.reason))?)
            }
            Self::Object { who, purpose, lift: false, case, why } => {
                let mut request = ObjectToPurpose::new(&who, purpose, why.reason);
                request.reference = case.reference;
                stopped(terminal, "Objection recorded", subjects.object(request)?)
            }
            Self::Object { who, purpose, why, .. } => {
                show::changed(terminal, subjects.lift(LiftRestriction::new(&who, why.reason).purpose(purpose))?)
            }
            Self::Decisions(who) => {
                let decisions = subjects.decisions(ListDecisions::new(&who))?;
                let heads = ["job", "ended", "agent", "purpose", "outcome", "steps", "contests"];
                terminal.answer(&decisions, |terminal, all| {
                    terminal.table(heads, all.iter().map(decision), "No decisions.")
                })?;
                Ok(Exit::found(!decisions.is_empty()))
            }
            Self::Contest { job, reason } => {
                let contest = subjects.contest(ContestDecision::new(job, reason))?;
                terminal.answer(&contest, |terminal, contest| {
                    terminal.line(format!("Recorded the contest {}. `keepfor request close` ends it.", contest.id))
                })?;
                Ok(Exit::Done)
            }
            Self::Link(command) => command.run(&actor, terminal),
            Self::Unlink(command) => command.run(&actor, terminal),
            Self::Adopt(command) => command.run(&kf, terminal),
        }
    }
}

pub fn stopped(terminal: &Terminal, what: &str, restricted: Restricted) -> Outcome {
    let cancelled = show::count(restricted.cancelled, "running job");
    terminal.answer(&restricted, |terminal, it| {
        terminal.line(format!("{what}; {cancelled} cancelled."));
        if !it.found {
            terminal.line("Nothing is held about this subject; check the spelling. It still stops their future jobs.");
        }
    })?;
    Ok(Exit::Done)
}

fn decision(it: &Decision) -> [String; 7] {
    row![
        it.job,
        time(it.ended_at),
        it.agent,
        or_dash(it.purpose.as_ref()),
        it.outcome,
        it.steps.len(),
        it.contests.len()
    ]
}

pub fn findings(terminal: &Terminal, found: &Found) {
    terminal.line(if found.found { "Held about this subject:" } else { "Nothing is held about this subject." });
    terminal.section(
        ["table", "rows"],
        found.counts.iter().filter(|(_, rows)| **rows > 0).map(|(table, rows)| row![table, rows]),
    );
    let restriction = |it: &Restriction| {
        let what = it.purpose.as_ref().map_or("every purpose".to_owned(), Clone::clone);
        row![what, time(it.placed_at), or_dash(it.lifted_at.map(time)), or_dash(it.reason.as_ref())]
    };
    terminal.section(["restricted for", "placed", "lifted", "reason"], found.restrictions.iter().map(restriction));
    terminal.section(show::CONSENT_HEADS, found.consents.iter().map(show::consent));
    let recipient = |it: &Recipient| row![or_dash(it.host.as_ref()), it.tool, it.calls, time(it.first), time(it.last)];
    terminal.section(["recipient", "tool", "calls", "first", "last"], found.recipients.iter().map(recipient));
    terminal.section(show::HOLD_HEADS, found.holds.iter().map(show::hold));
    terminal.section(erasure::HEADS, found.erasures.iter().map(erasure::summary));
    show::deferrals(terminal, &found.deferred);
}
