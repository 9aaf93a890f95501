//! Files for a person, an officer or an auditor.

use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};
use keepfor::{Actor, Export, ExportSubject, LeftOut, Result, WriteReport};

use crate::{
    arguments::{Case, Who},
    exit::{Exit, Outcome},
    invocation::Invocation,
    show::{self, count},
    table::row,
    terminal::Terminal,
};

/// Write all that is held about a subject to a new zip file
#[derive(Args)]
#[command(after_help = "Examples:
  keepfor subject export alice@example.com case-115.zip --content --reference case-115
  keepfor subject export bookkeeper --kind agent invoices.zip --content")]
#[command(group(ArgGroup::new("depth").required(true)))]
pub struct Bundle {
    #[command(flatten)]
    who: Who,
    /// The zip file to write
    file: PathBuf,
    /// Include text and data. It needs the `content` permission
    #[arg(long, group = "depth")]
    content: bool,
    /// Leave text and data out
    #[arg(long, group = "depth")]
    no_content: bool,
    /// Include the reasons for legal holds, which may be counsel's advice. It needs the `governance` permission
    #[arg(long)]
    hold_reasons: bool,
    #[command(flatten)]
    case: Case,
}

impl Bundle {
    pub fn run(self, actor: &Actor, terminal: &Terminal) -> Outcome {
        let mut request = ExportSubject::new(&self.who, &self.file, self.content).hold_reasons(self.hold_reasons);
        request.reference = self.case.reference;
        write(terminal, &self.file, || actor.subjects().export(request))
    }
}

pub fn write(terminal: &Terminal, file: &Path, export: impl FnOnce() -> Result<Export>) -> Outcome {
    let export = terminal.working("Exporting", export)?;
    terminal.answer(&export, |terminal, it| {
        terminal.line(format!("Wrote {}.{}", file.display(), if it.found { "" } else { " Nothing was found." }));
        terminal.section(["table", "rows"], it.counts.iter().map(|(table, rows)| row![table, rows]));
        let left_out = |it: &LeftOut| row![it.reason, show::or_dash(it.job), it.rows, show::list(&it.tables)];
        terminal.section(["content left out", "job", "rows", "tables"], it.left_out.iter().map(left_out));
    })?;
    Ok(Exit::found(export.found))
}

/// Write one page for an officer or an auditor, with no content and no person's identifier
#[derive(Args)]
#[command(after_help = "Example:\n  keepfor report report.html")]
pub struct Report {
    /// The .html file to write
    file: PathBuf,
}

impl Report {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let actor = cx.actor()?;
        let summary = cx.terminal.working("Counting", || actor.inventory().report(WriteReport::new(&self.file)))?;
        cx.terminal.answer(&summary, |terminal, it| {
            let open = [
                count(it.open_erasures, "open erasure"),
                count(it.holds, "hold"),
                count(it.waiting_changes, "waiting change"),
                count(it.overdue_requests, "overdue request"),
            ];
            terminal.line(format!("Wrote {}: {}.", self.file.display(), show::list(open)));
            terminal.line(if it.audit_ok { "The audit log verifies." } else { "The audit log does NOT verify." });
        })?;
        Ok(Exit::passed(summary.audit_ok))
    }
}
