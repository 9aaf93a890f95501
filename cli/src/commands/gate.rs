//! Keys for edges that only check admission.

use clap::Subcommand;
use keepfor::{IssueGate, RevokeGate};

use crate::{
    arguments::Reason,
    exit::{Exit, Outcome},
    invocation::Invocation,
    show,
    table::row,
};

#[derive(Subcommand)]
pub enum Command {
    /// Make a gate key and print it, in base64. It is shown only once
    #[command(
        after_help = "Example:\n  (umask 077; keepfor gate issue edge-1 --reason \"new edge\" | base64 -d > gate.key)"
    )]
    Issue {
        /// A name by which to revoke it
        name: String,
        #[command(flatten)]
        why: Reason,
    },
    /// Revoke a gate key
    Revoke {
        /// The key's name
        name: String,
        #[command(flatten)]
        why: Reason,
    },
    /// List the names of the gate keys
    List,
}

impl Command {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let (actor, terminal) = (cx.actor()?, &cx.terminal);
        match self {
            Self::Issue { name, why } => {
                let key = actor.gates().issue(IssueGate::new(name, why.reason))?;
                let base64 = terminal.json_text(&key)?;
                terminal.answer(&key, |terminal, _| terminal.line(base64.trim_matches('"')))?;
            }
            Self::Revoke { name, why } => {
                return show::changed(terminal, actor.gates().revoke(RevokeGate::new(name, why.reason))?);
            }
            Self::List => terminal.answer(&actor.gates().list()?, |terminal, names| {
                terminal.table(["gate"], names.iter().map(|name| row![name]), "No gate keys.");
            })?,
        }
        Ok(Exit::Done)
    }
}
