//! The outbox.

use clap::Subcommand;
use keepfor::{AckEvent, ClaimEvents, Event, Id};

use crate::{
    exit::{Exit, Outcome},
    invocation::Invocation,
    show::{self, or_dash},
    table::row,
};

#[derive(Subcommand)]
pub enum Command {
    /// List the events that are not yet acknowledged, oldest first
    #[command(alias = "pending")]
    List,
    /// Take events that no other consumer holds. They come back unless they are acknowledged within the lease
    Claim {
        /// A name for this consumer
        consumer: String,
        /// How long they are this consumer's
        #[arg(long, value_name = "SECONDS")]
        lease: Option<f64>,
        /// The most to take
        #[arg(long, value_name = "N")]
        limit: Option<u32>,
    },
    /// Acknowledge an event, once the host has acted on it
    Ack {
        /// The event's id
        id: Id,
    },
}

impl Command {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let (kf, terminal) = (cx.tenant()?, &cx.terminal);
        let events = match self {
            Self::List => kf.events().pending()?,
            Self::Claim { consumer, lease, limit } => {
                let mut request = ClaimEvents::new(consumer);
                (request.lease, request.limit) = (lease, limit);
                kf.events().claim(request)?
            }
            Self::Ack { id } => {
                kf.events().ack(AckEvent::new(id))?;
                return terminal.answer(&(), |terminal, ()| terminal.line("Acknowledged.")).map(|()| Exit::Done);
            }
        };
        let heads = ["event", "at", "type", "agent", "job", "detail"];
        terminal.answer(&events, |terminal, all| terminal.table(heads, all.iter().map(event), "No events."))?;
        Ok(Exit::Done)
    }
}

fn event(it: &Event) -> [String; 6] {
    let owner = it.owner.as_ref().map(|owner| format!("tell {owner}"));
    let action = match it.r#type.as_str() {
        "subject.restrict.references" | "subject.object.references" => "stop using",
        "subject.restrict.lift.references" | "subject.object.lift.references" => "resume using",
        _ => "delete",
    };
    let rows = (!it.references.is_empty()).then(|| format!("{action} {}", show::count(it.references.len(), "row")));
    let purpose = it.purpose.as_ref().map(|purpose| format!("for {purpose}"));
    let detail = show::list([it.cause.clone(), it.reference.clone(), owner, rows, purpose].into_iter().flatten());
    row![it.id, show::time(it.at), it.r#type, or_dash(it.agent.as_ref()), or_dash(it.job), detail]
}
