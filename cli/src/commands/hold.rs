//! Legal holds.

use clap::{ArgGroup, Subcommand};
use keepfor::{Id, ListHolds, PlaceHold, ReleaseHold};

use crate::{
    arguments::{Kind, Reason},
    exit::{Exit, Outcome},
    invocation::Invocation,
    show,
};

#[derive(Subcommand)]
pub enum Command {
    /// Stop every deletion of a subject's, an agent's, a job's or the whole tenant's data
    #[command(after_help = "Examples:
  keepfor hold place --subject alice@example.com --reason \"case 2030-17\"
  keepfor hold place --whole-tenant --reason \"inspection\"")]
    #[command(group(ArgGroup::new("target").required(true)))]
    Place {
        /// An e-mail address or another identifier
        #[arg(long, group = "target")]
        subject: Option<String>,
        #[command(flatten)]
        kind: Kind,
        /// An agent's name
        #[arg(long, group = "target")]
        agent: Option<String>,
        /// A job's id; the hold covers its whole tree
        #[arg(long, group = "target")]
        job: Option<Id>,
        /// Everything in the tenant
        #[arg(long, group = "target")]
        whole_tenant: bool,
        #[command(flatten)]
        why: Reason,
    },
    /// Release a hold. The next sweep does what it held back
    Release {
        /// The hold's id
        id: Id,
        #[command(flatten)]
        why: Reason,
    },
    /// List the holds in force
    List {
        /// Those that were released too
        #[arg(long)]
        released: bool,
    },
}

impl Command {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let (actor, terminal) = (cx.actor()?, &cx.terminal);
        match self {
            Self::Place { subject, kind, agent, job, whole_tenant, why } => {
                let mut request = PlaceHold::new(why.reason).tenant(whole_tenant);
                (request.agent, request.job, request.subject.0) = (agent, job, subject.map(|id| kind.of(&id)));
                let hold = actor.holds().place(request)?;
                terminal.answer(&hold, |terminal, hold| terminal.table(show::HOLD_HEADS, [show::hold(hold)], ""))?;
            }
            Self::Release { id, why } => {
                return show::changed(terminal, actor.holds().release(ReleaseHold::new(id, why.reason))?);
            }
            Self::List { released } => {
                let holds = actor.holds().list(ListHolds::new().released(released))?;
                terminal.answer(&holds, |terminal, all| {
                    terminal.table(show::HOLD_HEADS, all.iter().map(show::hold), "No holds.")
                })?;
            }
        }
        Ok(Exit::Done)
    }
}
