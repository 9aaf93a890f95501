//! Doing what is due.

use clap::{Args, Subcommand};
use keepfor::{ConfirmClock, SweepPart, SweepReport, SweepSkipped};
use serde_json::json;

use crate::{
    arguments::Reason,
    exit::{Exit, Outcome},
    invocation::Invocation,
    show,
    table::row,
    terminal::Terminal,
};

/// Delete what is due and finish deferred erasures, for every tenant
#[derive(Args)]
#[command(after_help = "Example, in a crontab:\n  17 * * * * keepfor --dir /var/lib/keepfor sweep")]
pub struct Sweep {
    /// Count, and delete nothing
    #[arg(long)]
    dry_run: bool,
    /// One part only: erasures, memory, jobs or audit
    #[arg(long, value_name = "PART")]
    only: Option<SweepPart>,
}

impl Sweep {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let (kf, terminal) = (cx.store()?, &cx.terminal);
        let mut request = keepfor::Sweep::new().dry_run(self.dry_run);
        request.only = self.only;
        let report = terminal.working("Sweeping", || kf.sweep(request))?;
        terminal.answer(&report, swept)?;
        let clock_jumped = report.skipped == Some(SweepSkipped::ClockJump);
        if clock_jumped {
            terminal.note("error: the clock is over a year past the last sweep. If the date is right, an admin runs:");
            terminal.note("  keepfor clock confirm --reason \"why\"");
        }
        Ok(Exit::passed(!clock_jumped))
    }
}

fn swept(terminal: &Terminal, report: &SweepReport) {
    match report.skipped {
        Some(SweepSkipped::Busy) => return terminal.line("Another process is sweeping, so this one did nothing."),
        Some(_) => return terminal.line("Nothing was deleted."),
        None => {}
    }
    // Named by the engine, so that a new count cannot be missed here.
    let counts = json!(report.swept);
    let counts = counts.as_object().into_iter().flatten().map(|(name, count)| row![name.replace('_', " "), count]);
    terminal.columns(counts.chain([row!["next due", show::or_dash(report.next_due.map(show::time))]]));
    if report.dry_run {
        terminal.line("This was a dry run: nothing has changed.");
    } else if !report.scrubbed {
        terminal.line("The store's files may still hold deleted bytes; the next sweep tries again.");
    }
}

#[derive(Subcommand)]
pub enum Clock {
    /// Say, as an admin, that the system's date is right, so that sweeps go on
    Confirm(Reason),
}

impl Clock {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let Self::Confirm(why) = self;
        let now = cx.actor()?.retention().confirm_clock(ConfirmClock::new(why.reason))?;
        cx.terminal
            .answer(&now, |terminal, now| terminal.line(format!("Confirmed that it is {}.", show::time(*now))))?;
        Ok(Exit::Done)
    }
}
