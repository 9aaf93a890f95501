//! Many people's requests at once.

use std::path::PathBuf;

use clap::Args;
use keepfor::{Actor, BatchReport, Error, RequestKind, Result, RowResult, RowStatus, RunBatch, reading};

use crate::{
    arguments::{Assent, Rehearsal},
    exit::{Exit, Outcome},
    show::{self, or_dash},
    table::row,
    terminal::Terminal,
};

/// Erase, restrict or record an objection for up to 1,000 people, with one preview and one approval
///
/// It shows what would happen to each row, and asks. A bad row is reported, and the rest are carried out.
#[derive(Args)]
#[command(after_help = "A file has one identifier on each line. If its name ends in .csv or .tsv, it has a header:
  subject,reference,purpose
  alice@example.com,case-201,
  bob@example.com,case-202,marketing

Examples:
  keepfor request batch erasure leavers.csv --dry-run
  keepfor request batch objection opt-outs.txt --purpose marketing --reason \"the opt-out list\"")]
pub struct Batch {
    /// erasure, restriction or objection
    what: RequestKind,
    /// The list of people
    file: PathBuf,
    /// For rows that give none: what is objected to, or what an erasure is limited to
    #[arg(long)]
    purpose: Option<String>,
    /// For rows that give none: a case number. It must name nobody
    #[arg(long)]
    reference: Option<String>,
    #[command(flatten)]
    rehearsal: Rehearsal,
    #[command(flatten)]
    assent: Assent,
}

impl Batch {
    pub fn run(self, actor: &Actor, terminal: &Terminal) -> Outcome {
        let mut request = RunBatch::new(self.what, self.rehearsal.reason()).path(&self.file);
        (request.purpose, request.reference) = (self.purpose.clone(), self.reference.clone());
        let run = |dry_run| terminal.working("Working", || actor.requests().batch(request.clone().dry_run(dry_run)));
        if !self.rehearsal.dry_run && !self.assent.yes {
            self.ask(terminal, || run(true))?;
        }
        let report = run(self.rehearsal.dry_run)?;
        terminal.answer(&report, |terminal, it| self.show(terminal, it, self.rehearsal.dry_run))?;
        let misses_someone = self.what == RequestKind::Erasure && unknown(&report) > 0;
        Ok(match count(&report, RowStatus::Failed) {
            0 => Exit::found(report.change_id.is_none() && !misses_someone),
            _ => Exit::BadInput,
        })
    }

    /// The yes holds only for the rows that were shown.
    fn ask(&self, terminal: &Terminal, rehearse: impl FnOnce() -> Result<BatchReport>) -> Result<()> {
        if self.file.exists() && !self.file.is_file() {
            return Err(Error::invalid("a preview needs a file that can be read twice; save the list, or give --yes"));
        }
        let (shown, plan) = (reading::read_text(&self.file)?, rehearse()?);
        let good = count(&plan, RowStatus::Done) + count(&plan, RowStatus::Deferred);
        let warning = if self.what == RequestKind::Erasure { " This cannot be undone." } else { "" };
        terminal.confirm(&format!("Carry out {}?{warning}", show::count(good, self.what.as_str())), |terminal| {
            self.show(terminal, &plan, true);
            terminal.line("");
        })?;
        if reading::read_text(&self.file)? != shown {
            return Err(Error::refused("not_confirmed", "nothing was changed, since the file is not the one shown"));
        }
        Ok(())
    }

    fn show(&self, terminal: &Terminal, report: &BatchReport, dry_run: bool) {
        let result = |status: RowStatus| match status {
            RowStatus::Done | RowStatus::Deferred if dry_run => format!("would be {status}"),
            _ => status.to_string(),
        };
        let cells = |it: &RowResult| {
            let name = it.subject.as_ref().map(show::subject).or(it.id.map(|id| id.to_string()));
            let note = match it.status {
                RowStatus::Failed | RowStatus::Repeated => it.message.as_deref().unwrap_or("as an earlier row"),
                _ if it.found => "",
                _ => "nothing held",
            };
            let purpose = it.purpose.as_deref().unwrap_or(if it.status == RowStatus::Failed { "-" } else { "all" });
            row![it.line, or_dash(name), purpose, result(it.status), note]
        };
        let heads = ["line", if dry_run { "subject" } else { self.what.as_str() }, "purpose", "result", "note"];
        terminal.table(heads, report.rows.iter().map(cells), "");

        let statuses =
            [RowStatus::Done, RowStatus::Deferred, RowStatus::Pending, RowStatus::Repeated, RowStatus::Failed];
        let totals = statuses.map(|status| (count(report, status), result(status)));
        let totals = totals.iter().filter(|(rows, _)| *rows > 0).map(|(rows, result)| format!("{rows} {result}"));
        terminal.line("");
        terminal.line(format!("{}: {}.", show::count(report.rows.len(), "row"), show::list(totals)));
        if unknown(report) > 0 {
            terminal.line(format!("Nothing is held for {}; check the spelling.", show::count(unknown(report), "row")));
        }
        if let Some(change) = report.change_id {
            terminal
                .line(format!("Nothing is erased yet. To approve: keepfor change approve {change} --reason \"why\""));
        }
    }
}

fn unknown(report: &BatchReport) -> usize {
    report
        .rows
        .iter()
        .filter(|row| !row.found && !matches!(row.status, RowStatus::Repeated | RowStatus::Failed))
        .count()
}

fn count(report: &BatchReport, status: RowStatus) -> usize {
    report.rows.iter().filter(|row| row.status == status).count()
}
