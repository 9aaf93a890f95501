//! Keep-for periods.

use clap::{ArgGroup, Args, Subcommand};
use keepfor::{AgentPeriod, ClearKeepFor, Error, KeepFrom, Period, SetKeepFor};

use crate::{
    exit::{Exit, Outcome},
    invocation::Invocation,
    show::{self, or_dash},
    table::row,
};

#[derive(Subcommand)]
pub enum Command {
    KeepFor(KeepFor),
    /// Print the longest period in force: the least retention for a workflow engine that has one for all jobs
    Floor,
}

/// List each agent's minimum retention, or set or clear the tenant's rule for one
#[derive(Args)]
#[command(after_help = "Examples:
  keepfor retention keep-for
  keepfor retention keep-for bookkeeper 7y --basis bookkeeping-act --reason \"audit finding 12\"
  keepfor retention keep-for bookkeeper 10y --keep-from year_end --reason \"tax adviser's letter\"
  keepfor retention keep-for bookkeeper --clear --reason \"back to the definition\"")]
#[command(group(ArgGroup::new("edit").requires_all(["agent", "reason"])))]
pub struct KeepFor {
    /// The agent's name
    agent: Option<String>,
    /// Days, weeks or years: 30d, 12w, 7y
    #[arg(group = "edit")]
    period: Option<Period>,
    /// One of the tenant's legal bases. Left out, the rule keeps its basis
    #[arg(long, requires = "period", conflicts_with = "clear")]
    basis: Option<String>,
    /// Remove the rule's basis
    #[arg(long, requires = "period", conflicts_with_all = ["basis", "clear"])]
    no_basis: bool,
    /// What the period counts from: start, or year_end for the end of the year in which a job started
    #[arg(long, value_name = "WHEN", requires = "period", conflicts_with = "clear")]
    keep_from: Option<KeepFrom>,
    /// Return to the period in the agent's definition
    #[arg(long, group = "edit")]
    clear: bool,
    /// Why, for the audit log
    #[arg(long, requires = "edit")]
    reason: Option<String>,
}

impl Command {
    pub fn run(self, cx: &Invocation) -> Outcome {
        match self {
            Self::KeepFor(command) => command.run(cx),
            Self::Floor => {
                let floor = cx.tenant()?.retention_floor()?;
                let text = floor.map_or("No agent has a keep-for period.".to_owned(), |floor| floor.to_string());
                cx.terminal.answer(&floor, |terminal, _| terminal.line(text)).map(|()| Exit::Done)
            }
        }
    }
}

impl KeepFor {
    fn run(self, cx: &Invocation) -> Outcome {
        let (actor, terminal) = (cx.actor()?, &cx.terminal);
        match (self.agent, self.period, self.reason) {
            (Some(agent), Some(period), Some(reason)) => {
                let mut request = SetKeepFor::new(agent, period, reason).remove_basis(self.no_basis);
                (request.basis, request.keep_from) = (self.basis, self.keep_from);
                show::changed(terminal, actor.retention().keep_for(request)?)
            }
            (Some(agent), None, Some(reason)) if self.clear => {
                show::changed(terminal, actor.retention().clear_keep_for(ClearKeepFor::new(agent, reason))?)
            }
            (only, ..) => {
                let mut periods = actor.retention().periods()?;
                periods.retain(|period| only.as_ref().is_none_or(|agent| *agent == period.agent));
                if only.is_some() && periods.is_empty() {
                    return Err(Error::not_found(
                        "unknown_agent",
                        "there is no such agent; `keepfor retention keep-for` lists them",
                    ));
                }
                let heads = ["agent", "definition", "rule", "in force", "basis", "counts from"];
                terminal
                    .answer(&periods, |terminal, all| terminal.table(heads, all.iter().map(period), "No agents."))?;
                Ok(Exit::Done)
            }
        }
    }
}

fn period(it: &AgentPeriod) -> [String; 6] {
    let agent = if it.removed { format!("{} (removed)", it.agent) } else { it.agent.clone() };
    let [definition, rule, in_force] = [it.definition, it.rule, it.in_force].map(or_dash);
    row![agent, definition, rule, in_force, or_dash(it.basis.as_ref()), or_dash(it.keep_from)]
}
