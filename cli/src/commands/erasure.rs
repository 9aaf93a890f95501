//! Erasing a subject, and showing what an erasure or a purge did.

use clap::{Args, Subcommand};
use keepfor::{Actor, EraseSubject, Erasure, ErasureStatus, GetErasure, Id, ListErasures, ReceiptKind, Result};

use crate::{
    arguments::{Assent, Rehearsal, Who},
    exit::{Exit, Outcome},
    invocation::Invocation,
    show::{self, or_dash, time},
    table::row,
    terminal::Terminal,
};

/// What an erasure and a purge share.
#[derive(Args)]
pub struct Destruction {
    /// A case number for the receipt. It must name nobody
    #[arg(long)]
    pub reference: Option<String>,
    #[command(flatten)]
    pub rehearsal: Rehearsal,
    #[command(flatten)]
    assent: Assent,
}

impl Destruction {
    /// Rehearses, asks, and then acts. `destroy` is told whether it is a dry run.
    pub fn carry_out(
        &self,
        terminal: &Terminal,
        question: &str,
        destroy: impl Fn(bool) -> Result<Erasure>,
    ) -> Result<Erasure> {
        let rehearse = || terminal.working("Counting", || destroy(true));
        if self.rehearsal.dry_run {
            return rehearse();
        }
        if !self.assent.yes {
            let plan = rehearse()?;
            terminal.confirm(question, |terminal| {
                details(terminal, &plan);
                terminal.line("");
            })?;
        }
        terminal.working("Erasing", || destroy(false))
    }
}

/// Erase a subject, and give a signed receipt
///
/// It shows what will go, and asks. What a hold or a keep-for period covers is hidden at once, and erased when it comes
/// free. The erasure of someone unknown is recorded too, since a backup may hold them.
#[derive(Args)]
#[command(after_help = "Examples:
  keepfor subject erase alice@example.com --dry-run
  keepfor subject erase alice@example.com --purpose marketing --reason \"she objected\"
  keepfor subject erase alice@example.com --reference case-114 --reason \"her request\" --yes --json > receipt.json")]
pub struct Erase {
    #[command(flatten)]
    who: Who,
    #[command(flatten)]
    how: Destruction,
    /// Erase only this purpose's jobs and memory about a person
    #[arg(long)]
    purpose: Option<String>,
    /// Return once everything is hidden and in the ledger, and leave the deletion to the next sweep
    #[arg(long)]
    no_wait: bool,
}

impl Erase {
    pub fn run(self, actor: &Actor, terminal: &Terminal) -> Outcome {
        let mut request = EraseSubject::new(&self.who, self.how.rehearsal.reason()).wait(!self.no_wait);
        (request.reference, request.purpose) = (self.how.reference.clone(), self.purpose);
        let limit = request.purpose.as_ref().map_or(String::new(), |purpose| format!(" for `{purpose}`"));
        let question = format!("Erase {}{limit}? This cannot be undone.", show::subject(&request.subject));
        let erasure = self
            .how
            .carry_out(terminal, &question, |dry_run| actor.subjects().erase(request.clone().dry_run(dry_run)))?;
        report(terminal, &erasure)
    }
}

pub fn report(terminal: &Terminal, erasure: &Erasure) -> Outcome {
    terminal.answer(erasure, details)?;
    Ok(Exit::found(erasure.found && erasure.status != ErasureStatus::Pending))
}

fn headline(erasure: &Erasure) -> String {
    let name = format!("The {} {}", erasure.receipt.kind, erasure.id);
    match erasure.status {
        _ if erasure.receipt.dry_run && !erasure.deferred.is_empty() => {
            "All of it would be hidden from jobs at once. What is deferred would be erased when it comes free."
                .to_owned()
        }
        _ if erasure.receipt.dry_run && erasure.found => "This would go:".to_owned(),
        _ if erasure.receipt.dry_run => {
            "Nothing is held about this subject. An erasure would still be recorded.".to_owned()
        }
        ErasureStatus::Pending => format!("{name} waits for a second admin. Nothing is erased yet."),
        ErasureStatus::Deferred => {
            format!("{name} is in force: no job can read any of it. Sweeps erase what is still stored.")
        }
        ErasureStatus::Done if !erasure.found => {
            format!("Nothing was found. {name} is recorded, since a backup may hold them.")
        }
        ErasureStatus::Done if erasure.open => {
            format!("{name} is open: keepfor's part is done, and the host has yet to acknowledge its own.")
        }
        status => format!("{name} is {status}."),
    }
}

pub fn details(terminal: &Terminal, erasure: &Erasure) {
    let receipt = &erasure.receipt;
    terminal.line(headline(erasure));
    if let Some(purpose) = &receipt.purpose {
        terminal.line(format!("It is limited to the purpose `{purpose}`."));
    }
    if let Some(change) = erasure.change_id.filter(|_| erasure.status == ErasureStatus::Pending) {
        return terminal.line(format!("To approve: keepfor change approve {change} --reason \"why\""));
    }
    let touched = receipt.tables.iter().filter(|it| it.rows > 0);
    terminal.section(["table", "rows", "how"], touched.map(|it| row![it.table, it.rows, show::word(it.strategy)]));
    let host = receipt.host_tables.iter().filter(|it| it.rows > 0);
    terminal.section(["host's table", "rows", "open"], host.map(|it| row![it.table, it.rows, show::yes_no(it.open)]));
    show::deferrals(terminal, &erasure.deferred);
    if receipt.removed_not_shredded > 0 {
        let versions = show::count(receipt.removed_not_shredded, "later version");
        terminal.line("");
        terminal.line(format!("Removed but not shredded, as other jobs' keys stay: {versions}."));
    }
    if receipt.dry_run || erasure.status == ErasureStatus::Rejected {
        return;
    }
    terminal.line("");
    if !erasure.scrubbed {
        terminal.line("The store's files may still hold deleted bytes; `keepfor sweep` clears what it can.");
    }
    if receipt.host_tables.iter().any(|it| it.open) {
        terminal.line("`keepfor event list` shows what the host must still delete.");
    }
    if let Some(proof) = &erasure.proof {
        terminal.line(format!("It is leaf {} of the audit log.", proof.index));
        terminal.line(format!("For the receipt with that proof: keepfor erasure show {} --proof --json", erasure.id));
    } else if receipt.kind == ReceiptKind::Erasure {
        terminal.line(format!("For the signed receipt: keepfor erasure show {} --json", erasure.id));
    }
}

pub const HEADS: [&str; 7] = ["erasure", "status", "found", "requested", "finished", "reference", "purpose"];

pub fn summary(erasure: &Erasure) -> [String; 7] {
    let (it, found) = (&erasure.receipt, if erasure.found { "yes" } else { "nothing held" });
    let is_with_host = erasure.open && it.status == ErasureStatus::Done;
    row![
        it.id,
        if is_with_host { "open, with the host" } else { it.status.as_str() },
        found,
        time(it.requested_at),
        or_dash(it.finished_at.filter(|_| !erasure.open).map(time)),
        or_dash(it.reference.as_ref()),
        it.purpose.as_deref().unwrap_or("all")
    ]
}

#[derive(Subcommand)]
pub enum Command {
    /// List the tenant's erasures
    List {
        /// Only those that wait, are deferred, or whose part in the host's tables is not acknowledged
        #[arg(long)]
        open: bool,
    },
    /// Show an erasure as it stands; with --json, that holds its signed receipt
    #[command(after_help = "Example:\n  keepfor erasure show ID --proof --json > receipt.json")]
    Show {
        /// The erasure's id
        id: Id,
        /// Add the proof that it is in the audit log
        #[arg(long)]
        proof: bool,
    },
}

impl Command {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let (actor, terminal) = (cx.actor()?, &cx.terminal);
        match self {
            Self::List { open } => {
                let erasures = actor.erasures().list(ListErasures::new().open(open))?;
                terminal.answer(&erasures, |terminal, all| {
                    terminal.table(HEADS, all.iter().map(summary), "No erasures.")
                })?;
                Ok(Exit::Done)
            }
            Self::Show { id, proof } => {
                let erasure =
                    terminal.working("Fetching", || actor.erasures().get(GetErasure::new(id).proof(proof)))?;
                terminal.answer(&erasure, details)?;
                Ok(Exit::found(erasure.status != ErasureStatus::Pending))
            }
        }
    }
}
