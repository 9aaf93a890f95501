//! The audit log.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use keepfor::{
    AuditEntries, AuditEntry, AuditFormat, Checkpoint, Error, ExportAudit, Id, Result, Time, Verification, VerifyAudit,
};

use super::export;
use crate::{
    arguments::Kind,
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
    /// From this time, with its zone. A bare date is the end of that day in UTC
    #[arg(long, value_name = "TIME")]
    since: Option<Time>,
    /// Up to this time
    #[arg(long, value_name = "TIME")]
    until: Option<Time>,
}

impl From<Filter> for AuditEntries {
    fn from(filter: Filter) -> Self {
        let mut request = Self::new();
        request.subject.0 = filter.subject.map(|id| filter.kind.of(&id));
        (request.job, request.record, request.event) = (filter.job, filter.record, filter.event);
        (request.since, request.until) = (filter.since, filter.until);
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
    #[command(after_help = "Example:\n  keepfor audit export 2030.csv --since 2029-12-31 --until 2030-12-31")]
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
    /// Check that no entry was changed, removed, reordered or inserted
    Verify {
        /// An earlier checkpoint, which also shows entries cut off the end
        #[arg(long, value_name = "FILE")]
        checkpoint: Option<PathBuf>,
    },
}

impl Command {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let (actor, terminal) = (cx.actor()?, &cx.terminal);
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
            Self::Verify { checkpoint } => {
                let mut request = VerifyAudit::new();
                request.checkpoint = checkpoint.map(read_checkpoint).transpose()?;
                let verification = terminal.working("Verifying", || actor.audit().verify(request))?;
                terminal.answer(&verification, verdict)?;
                Ok(Exit::passed(verification.ok))
            }
        }
    }
}

fn read_checkpoint(path: PathBuf) -> Result<Checkpoint> {
    serde_json::from_value(keepfor::reading::read_json(&path)?)
        .map_err(|_| Error::invalid("this is not the output of `keepfor audit checkpoint`").at(path.display()))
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

fn verdict(terminal: &Terminal, it: &Verification) {
    if it.ok {
        return terminal.line(format!("The audit log verifies: {} checked, {} pruned.", it.entries, it.pruned));
    }
    let place = it.broken_at.map_or(String::new(), |seq| format!(" at entry {seq}"));
    terminal.line(format!("The audit log does NOT verify{place}: {}", or_dash(it.problem.as_ref())));
}
