//! Changes that wait for a second admin.

use clap::{Args, Subcommand};
use keepfor::{ApproveChange, Change, GetChange, GetErasure, Id, ListErasures, RejectChange, WithdrawChange};

use super::{erasure, tenant};
use crate::{
    arguments::Reason,
    exit::{Exit, Outcome},
    invocation::Invocation,
    show::{self, or_dash},
    terminal::Terminal,
};

#[derive(Args)]
pub struct Decision {
    /// The change's id
    id: Id,
    #[command(flatten)]
    why: Reason,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the changes that wait
    #[command(alias = "pending")]
    List,
    /// Show a change that waits, or once did
    Show {
        /// The change's id
        id: Id,
    },
    /// Apply a waiting change, as an admin other than its requester
    #[command(after_help = "Example:\n  keepfor --as omar change approve ID --reason \"checked with legal\"")]
    Approve(Decision),
    /// Turn down a waiting change, as an admin
    Reject(Decision),
    /// Take back your own waiting change
    Withdraw(Decision),
}

impl Command {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let (member, kf, terminal) = (cx.member()?, cx.tenant()?, &cx.terminal);
        let actor = kf.acting_as(member);
        let changes = actor.changes();
        match self {
            Self::List => {
                terminal.answer(&changes.pending()?, |terminal, all| waiting(terminal, all)).map(|()| Exit::Done)
            }
            Self::Show { id } => {
                let change = changes.get(GetChange::new(id))?;
                terminal.answer(&change, with_request)?;
                Ok(Exit::after(&[change]))
            }
            Self::Approve(Decision { id, why }) => {
                let key = kf.public_key()?;
                let change = terminal.working("Applying", || changes.approve(ApproveChange::new(id, why.reason)))?;
                if change.kind == "tenant.purge" {
                    terminal.answer(&change, |terminal, _| terminal.line("The tenant is purged."))?;
                    return tenant::hand_over(terminal, &change.after, &key).map(|()| Exit::Done);
                }
                // An approved erasure may be deferred, which the change does not say.
                if let Some(id) = change.target.as_ref().filter(|_| change.kind == "subject.erase" && !terminal.json) {
                    erasure::details(terminal, &actor.erasures().get(GetErasure::new(id.parse::<Id>()?))?);
                    return Ok(Exit::Done);
                }
                if change.kind == show::BATCH && !terminal.json {
                    let mut erasures = actor.erasures().list(ListErasures::new())?;
                    erasures.retain(|erasure| erasure.change_id == Some(change.id));
                    terminal.line("The batch is approved.");
                    terminal.section(erasure::HEADS, erasures.iter().map(erasure::summary));
                    return Ok(Exit::Done);
                }
                show::changed(terminal, change)
            }
            Self::Reject(Decision { id, why }) => {
                show::changed(terminal, changes.reject(RejectChange::new(id, why.reason))?)
            }
            Self::Withdraw(Decision { id, why }) => {
                show::changed(terminal, changes.withdraw(WithdrawChange::new(id, why.reason))?)
            }
        }
    }
}

fn waiting(terminal: &Terminal, changes: &[Change]) {
    for change in changes {
        with_request(terminal, change);
        terminal.line("");
    }
    terminal.line(format!("{} waiting.", show::count(changes.len(), "change")));
}

fn with_request(terminal: &Terminal, change: &Change) {
    show::change(terminal, change, false);
    let (who, why) = (or_dash(change.requested_by.as_ref()), or_dash(change.reason.as_ref()));
    terminal.line(format!("  asked by {who} at {}: {why}", show::time(change.requested_at)));
}
