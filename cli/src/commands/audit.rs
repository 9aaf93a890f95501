//! The audit log.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use keepfor::{
    AuditEntries, AuditEntry, AuditFormat, AuditPeople, Error, ExportAudit, Id, Result, Verification, VerifyAudit,
    WriteEvidence,
};

use super::export;
use crate::{
    arguments::{Kind, Span},
    documents::{self, Earlier},
    exit::{Exit, Outcome},
    invocation::Invocation,
    show::{self, or_dash},
    table::row,
    terminal::Terminal,
};

/// Entries are shown this many at a time, so that a long log is never held whole.
const PAGE: usize = 1000;

#[derive(Args)]
pub struct Filter {
    /// Only entries about this subject
    #[arg(long)]
    subject: Option<String>,
    #[command(flatten)]
    kind: Kind,
    /// Only this job's; a root job's id gives its whole tree
    #[arg(long)]
    job: Option<Id>,
    /// Only reads and writes of this record
    #[arg(long)]
    record: Option<Id>,
    /// Only this event, such as memory.read
    #[arg(long)]
    event: Option<String>,
    #[command(flatten)]
    span: Span,
}

impl From<Filter> for AuditEntries {
    fn from(filter: Filter) -> Self {
        let mut request = Self::new();
        request.subject.0 = filter.subject.map(|id| filter.kind.of(&id));
        (request.job, request.record, request.event) = (filter.job, filter.record, filter.event);
        (request.since, request.until) = (filter.span.since, filter.span.until);
        request
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// List entries, oldest first
    #[command(after_help = "Example:\n  keepfor audit list --subject alice@example.com --event memory.read")]
    List {
        #[command(flatten)]
        filter: Filter,
        /// Stop after this many
        #[arg(long, value_name = "N")]
        limit: Option<usize>,
    },
    /// Write entries to a new file, oldest first
    #[command(after_help = "Example:\n  keepfor audit export 2030.csv --since 2030-01-01 --until 2030-12-31")]
    Export {
        /// The file to write
        file: PathBuf,
        #[command(flatten)]
        filter: Filter,
        /// jsonl or csv. Left out, it is csv for a .csv file and else jsonl
        #[arg(long)]
        format: Option<AuditFormat>,
    },
    /// Print a signed checkpoint of the newest entry, to keep away from the store
    #[command(after_help = "Example:\n  keepfor audit checkpoint > /mnt/elsewhere/checkpoint.json")]
    Checkpoint,
    /// Write the whole log to a new zip file that an outsider can check with the public key. It names nobody
    #[command(after_help = "Example:\n  keepfor audit evidence 2030-q1.zip")]
    Evidence {
        /// The zip file to write
        file: PathBuf,
    },
    /// List the people whose data an agent, a job or a member has read
    #[command(after_help = "Example:\n  keepfor audit people --agent helper --since 2030-01-30 --until 2030-01-31")]
    People {
        /// Only reads by this agent's jobs
        #[arg(long)]
        agent: Option<String>,
        /// Only reads by this job; a root job's id gives its whole tree
        #[arg(long)]
        job: Option<Id>,
        /// Only reads by this member, or by jobs that acted for them
        #[arg(long)]
        member: Option<String>,
        #[command(flatten)]
        span: Span,
    },
    /// Check that no entry was changed, removed, reordered or inserted
    Verify {
        /// An earlier checkpoint or evidence file, which also shows entries cut off the end
        #[arg(long, value_name = "FILE")]
        checkpoint: Option<PathBuf>,
    },
}

impl Command {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let (member, kf, terminal) = (cx.member()?, cx.tenant()?, &cx.terminal);
        let actor = kf.acting_as(member);
        match self {
            Self::List { filter, limit } => {
                let entries = terminal.working("Searching", || actor.audit().entries(filter))?;
                list(terminal, entries.take(limit.unwrap_or(usize::MAX))).map(Exit::found)
            }
            Self::Export { file, filter, format } => {
                let AuditEntries { subject, job, record, event, since, until, .. } = filter.into();
                let is_sheet = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"));
                let mut request = ExportAudit::new(&file).subject(subject);
                (request.job, request.record, request.event) = (job, record, event);
                (request.since, request.until) = (since, until);
                request.format = format.or(is_sheet.then_some(AuditFormat::Csv));
                export::write(terminal, &file, || actor.audit().export(request))
            }
            Self::Checkpoint => terminal.json_line(&actor.audit().checkpoint()?).map(|()| Exit::Done),
            Self::Evidence { file } => {
                let evidence = terminal.working("Writing", || actor.audit().evidence(WriteEvidence::new(&file)))?;
                terminal.answer(&evidence, |terminal, it| {
                    let (file, leaves, pruned) = (file.display(), it.leaves, it.pruned);
                    terminal.line(format!("Wrote {file}: the log {} up to leaf {leaves}, {pruned} pruned.", it.origin));
                    terminal.line("Keep it away from the store, to check later evidence against.");
                })?;
                Ok(Exit::Done)
            }
            Self::People { agent, job, member, span } => {
                let mut request = AuditPeople::new();
                (request.agent, request.job, request.member) = (agent, job, member);
                (request.since, request.until) = (span.since, span.until);
                let people =
                    terminal.working("Searching", || actor.audit().people(request)?.collect::<Result<Vec<_>>>());
                // A script must never take a mistyped member for "nobody was affected".
                let people = people.map_err(|error| match error.code() {
                    "member_not_found" => Error::invalid(error.message()),
                    _ => error,
                })?;
                terminal.answer(&people, |terminal, all| {
                    all.iter().for_each(|person| terminal.line(person));
                    // Apart from the list, so that the list can be a batch's file.
                    terminal.note(format!("People whose data was read: {}", all.len()));
                })?;
                Ok(Exit::found(!people.is_empty()))
            }
            Self::Verify { checkpoint } => {
                let request = match checkpoint.as_deref().map(|path| documents::earlier(path, &kf.public_key()?)) {
                    None => VerifyAudit::new(),
                    Some(earlier) => match earlier? {
                        Earlier::Checkpoint(checkpoint) => VerifyAudit::new().checkpoint(checkpoint),
                        Earlier::Note(note) => VerifyAudit::new().note(note),
                    },
                };
                let verification = terminal.working("Verifying", || actor.audit().verify(request))?;
                terminal.answer(&verification, |terminal, it| verdict(terminal, it, checkpoint.is_some()))?;
                Ok(Exit::passed(verification.ok))
            }
        }
    }
}

/// Says whether there were any. As JSON they are one array, written as it is read.
fn list(terminal: &Terminal, mut entries: impl Iterator<Item = Result<AuditEntry>>) -> Result<bool> {
    let mut any = false;
    while terminal.is_open() {
        let page = entries.by_ref().take(PAGE).collect::<Result<Vec<_>>>()?;
        if page.is_empty() {
            break;
        }
        if terminal.json {
            let items = page.iter().map(|entry| terminal.json_text(entry)).collect::<Result<Vec<_>>>()?;
            terminal.raw(format!("{}\n{}", if any { "," } else { "[" }, items.join(",\n")).as_bytes());
        } else {
            terminal.table(["seq", "at", "event", "by", "job", "detail"], page.iter().map(entry), "");
        }
        any = true;
    }
    match (terminal.json, any) {
        (true, true) => terminal.raw(b"\n]\n"),
        (true, false) => terminal.line("[]"),
        (false, false) => terminal.line("No entries."),
        (false, true) => {}
    }
    Ok(any)
}

fn entry(it: &AuditEntry) -> [String; 6] {
    let records = it.records.iter().map(|record| format!("{} v{}", record.id, record.version));
    let detail = show::list(records.chain([show::fields(&it.detail)]).filter(|part| !part.is_empty()));
    row![it.seq, show::time(it.at), it.event, or_dash(it.actor.as_ref().or(it.agent.as_ref())), or_dash(it.job), detail]
}

fn verdict(terminal: &Terminal, it: &Verification, has_checkpoint: bool) {
    let problem = or_dash(it.problem.as_ref());
    match it.broken_at {
        _ if it.ok => {
            terminal.line(format!("The audit log verifies: {} checked, {} pruned.", it.entries, it.pruned));
            terminal.line(match has_checkpoint {
                true => "It begins with all that the checkpoint signed.",
                false => "It was compared with no checkpoint, so entries that were cut off the end might not show.",
            });
        }
        Some(seq) => terminal.line(format!("The audit log does NOT verify at entry {seq}: {problem}.")),
        None => terminal.line(format!("The checkpoint is not confirmed: {problem}.")),
    }
    if let Some(at) = it.restored_at {
        terminal.line(format!("The store was restored from a backup at {}, which began a new log.", show::time(at)));
    }
}
