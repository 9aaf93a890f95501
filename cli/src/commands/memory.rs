//! Grants, ends and imports.

use std::path::PathBuf;

use clap::{ArgGroup, Subcommand};
use keepfor::{
    AllowPersonMemory, ApplyPolicy, Audience, ImportFile, ImportReport, Lifetime, MemorySettings, Period,
    RevokePersonMemory,
};
use serde_json::json;

use super::policy;
use crate::{
    arguments::{Reason, Rehearsal},
    exit::{Exit, Outcome},
    invocation::Invocation,
    show,
    table::row,
    terminal::Terminal,
};

#[derive(Subcommand)]
pub enum Command {
    /// Let an agent remember things about people for one purpose, or stop it
    #[command(after_help = "Examples:
  keepfor memory person helper --purpose support --share agent:triage --reason \"hand-overs\"
  keepfor memory person helper --purpose support --off --reason \"no longer needed\"")]
    Person {
        /// The agent's name
        agent: String,
        /// A purpose that the agent declares
        #[arg(long)]
        purpose: String,
        /// Who else reads it: agent:NAME, project:NAME or tenant. It can be repeated, and replaces earlier sharing
        #[arg(long, value_name = "WITH")]
        share: Vec<Audience>,
        /// Refuse further writes, and withhold from jobs what was written
        #[arg(long, conflicts_with = "share")]
        off: bool,
        #[command(flatten)]
        why: Reason,
    },
    /// Show when memory ends, and where memory about people is on
    Settings {
        #[command(subcommand)]
        set: Option<Settings>,
    },
    /// Bring in existing memories from JSON Lines, a JSON array or CSV. Repeating it adds nothing twice
    #[command(after_help = r#"In JSON Lines each line is one memory, and in a JSON array each item:
  {"subject": "alice@example.com", "text": "Prefers e-mail", "key": "contact", "created_at": "2025-03-01T09:00:00Z"}

A file whose name ends in .csv or .tsv has the same names in its header:
  subject,text,key,created_at
  alice@example.com,Prefers e-mail,contact,2025-03-01T09:00:00Z

An item never replaces a newer value or a correction; it is then counted as outdated.

Example:
  keepfor memory import old.jsonl --agent helper --purpose support --reason "moving from the old store""#)]
    Import {
        /// The file: JSON Lines, a JSON array or CSV
        file: PathBuf,
        /// The agent whose memory it becomes
        #[arg(long)]
        agent: String,
        /// Without one, only jobs without a purpose read the records about people
        #[arg(long)]
        purpose: Option<String>,
        #[command(flatten)]
        rehearsal: Rehearsal,
    },
}

#[derive(Subcommand)]
pub enum Settings {
    /// Change when memory ends
    #[command(after_help = "Example:\n  keepfor memory settings set --default-end 90d --reason \"privacy review\"")]
    #[command(group(ArgGroup::new("ends").required(true).multiple(true)))]
    Set {
        /// When a version ends if its writer gives no date
        #[arg(long, group = "ends", value_name = "PERIOD")]
        default_end: Option<Period>,
        /// The furthest end that a writer may give
        #[arg(long, group = "ends", value_name = "PERIOD")]
        longest_end: Option<Period>,
        /// The default for work records alone: a period, which may exceed the longest end, or `forever`
        #[arg(long, group = "ends", value_name = "PERIOD")]
        work_end: Option<Lifetime>,
        #[command(flatten)]
        rehearsal: Rehearsal,
    },
}

impl Command {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let terminal = &cx.terminal;
        match self {
            Self::Person { agent, purpose, off: true, why, .. } => show::changed(
                terminal,
                cx.actor()?.memory().revoke_person(RevokePersonMemory::new(agent, purpose, why.reason))?,
            ),
            Self::Person { agent, purpose, share, why, .. } => {
                let request = AllowPersonMemory::new(agent, purpose, why.reason).share(share);
                show::changed(terminal, cx.actor()?.memory().allow_person(request)?)
            }
            Self::Settings { set: None } => {
                terminal.answer(&cx.actor()?.memory().settings()?, settings).map(|()| Exit::Done)
            }
            Self::Settings { set: Some(Settings::Set { default_end, longest_end, work_end, rehearsal }) } => {
                let ends =
                    json!({"memory": {"default_end": default_end, "longest_end": longest_end, "work_end": work_end}});
                policy::apply(cx, ApplyPolicy::new(ends, rehearsal.reason()).dry_run(rehearsal.dry_run))
            }
            Self::Import { file, agent, purpose, rehearsal } => {
                let mut request = ImportFile::new(&file, agent, rehearsal.reason()).dry_run(rehearsal.dry_run);
                request.purpose = purpose;
                let actor = cx.actor()?;
                let report = terminal.working("Importing", || actor.memory().import_file(request))?;
                terminal.answer(&report, |terminal, report| {
                    for bad in &report.errors {
                        terminal.note(format!("error: {}: line {}: {}", file.display(), bad.line, bad.message));
                    }
                    imported(terminal, report, rehearsal.dry_run);
                })?;
                Ok(if report.failed == 0 { Exit::Done } else { Exit::BadInput })
            }
        }
    }
}

fn settings(terminal: &Terminal, settings: &MemorySettings) {
    terminal.columns(
        [row!["default end", settings.default_end], row!["longest end", settings.longest_end]]
            .into_iter()
            .chain(settings.work_end.map(|end| row!["end of work records", end])),
    );
    terminal.line("");
    let grants =
        settings.grants.iter().map(|it| row![it.agent, it.purpose, show::list(&it.share), show::yes_no(it.in_force)]);
    terminal.table(
        ["agent", "purpose", "shared with", "in force"],
        grants,
        "Memory about people is off for every agent.",
    );
}

fn imported(terminal: &Terminal, report: &ImportReport, dry_run: bool) {
    terminal.columns([
        row![if dry_run { "would be imported" } else { "imported" }, report.imported],
        row!["already there", report.already_there],
        row!["outdated", report.outdated],
        row!["skipped, as the person is erased", report.skipped_erased],
        row!["skipped, as the person has not consented", report.without_consent],
        row!["failed", report.failed],
    ]);
    if report.failed > report.errors.len() as u64 {
        terminal.line(format!("Only the first {} bad lines are named.", report.errors.len()));
    }
}
