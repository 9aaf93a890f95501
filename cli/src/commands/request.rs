//! The list of requests, and their deadlines.

use clap::Subcommand;
use keepfor::{
    CloseRequest, ExtendRequest, GetRequest, Id, ListRequests, OpenRequest, RequestKind, SubjectRequest, Time,
};

use super::batch;
use crate::{
    arguments::{Reason, Who},
    exit::{Exit, Outcome},
    invocation::Invocation,
    show::{self, day, or_dash},
    table::row,
    terminal::Terminal,
};

#[derive(Subcommand)]
pub enum Command {
    /// Record a request, and say when it falls due. That does not carry it out
    #[command(
        after_help = "Example:\n  keepfor request open access alice@example.com --received 2030-01-28 --reference case-114"
    )]
    Open {
        /// access, erasure, correction, restriction, objection, portability, contest or other
        what: RequestKind,
        #[command(flatten)]
        who: Who,
        /// The day that it came, if that was before today
        #[arg(long, value_name = "DATE")]
        received: Option<Time>,
        /// A case number. What is done under it is listed with the request. It must name nobody
        #[arg(long)]
        reference: Option<String>,
    },
    /// List requests and contests, oldest first
    List {
        /// Only those that are not closed
        #[arg(long)]
        open: bool,
        /// Only those that are open past the day that they fell due
        #[arg(long)]
        overdue: bool,
    },
    /// Show a request, with what was done under its reference
    Show {
        /// The request's id
        id: Id,
    },
    /// Move the day that a request falls due
    #[command(
        after_help = "Example:\n  keepfor request extend ID --until 2030-04-28 --reason \"six systems to search\""
    )]
    Extend {
        /// The request's id
        id: Id,
        /// The new last day
        #[arg(long, value_name = "DATE")]
        until: Time,
        #[command(flatten)]
        why: Reason,
    },
    /// Close a request or a contest, whether it was answered or refused
    #[command(after_help = "Example:\n  keepfor request close ID --outcome answered --reason \"copy sent by post\"")]
    Close {
        /// The request's id
        id: Id,
        /// Your own word, such as answered, refused or upheld. It stays for good, so it must name nobody
        #[arg(long, value_name = "WORD")]
        outcome: String,
        #[command(flatten)]
        why: Reason,
    },
    Batch(batch::Batch),
}

impl Command {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let (actor, terminal) = (cx.actor()?, &cx.terminal);
        let requests = actor.requests();
        let request = match self {
            Self::Open { what, who, received, reference } => {
                let mut request = OpenRequest::new(what, &who);
                (request.received, request.reference) = (received, reference);
                let opened = requests.open(request)?;
                if opened.due.is_none() {
                    terminal.warn("this request never falls due, since the policy has no `requests.due`");
                }
                opened
            }
            Self::List { open, overdue } => {
                let heads = ["request", "kind", "status", "received", "due", "reference", "subject"];
                terminal
                    .answer(&requests.list(ListRequests::new().open(open).overdue(overdue))?, |terminal, all| {
                        terminal.table(heads, all.iter().map(summary), "No requests.")
                    })?;
                return Ok(Exit::Done);
            }
            Self::Show { id } => requests.get(GetRequest::new(id))?,
            Self::Extend { id, until, why } => requests.extend(ExtendRequest::new(id, until, why.reason))?,
            Self::Close { id, outcome, why } => requests.close(CloseRequest::new(id, outcome, why.reason))?,
            Self::Batch(command) => return command.run(&actor, terminal),
        };
        terminal.answer(&request, details).map(|()| Exit::Done)
    }
}

fn status(it: &SubjectRequest) -> String {
    let open = if it.overdue { "OVERDUE" } else { "open" };
    it.outcome.as_ref().map_or(open.to_owned(), |outcome| format!("closed: {outcome}"))
}

fn due(it: &SubjectRequest) -> String {
    or_dash(it.due.map(day)) + if it.extended { " (extended)" } else { "" }
}

fn summary(it: &SubjectRequest) -> [String; 7] {
    let subject = or_dash(it.subject.as_ref().map(show::subject));
    row![it.id, it.kind, status(it), day(it.received), due(it), or_dash(it.reference.as_ref()), subject]
}

fn details(terminal: &Terminal, it: &SubjectRequest) {
    let facts = [
        ("request", Some(it.id.to_string())),
        ("kind", Some(it.kind.to_string())),
        ("subject", it.subject.as_ref().map(show::subject)),
        ("reference", it.reference.clone()),
        ("status", Some(status(it))),
        ("received", Some(day(it.received))),
        ("due", Some(due(it))),
        ("extended because", it.extension_reason.clone()),
        ("closed", it.closed_at.map(day)),
        ("closed because", it.reason.clone()),
    ];
    terminal.columns(facts.into_iter().filter_map(|(name, fact)| Some(row![name, fact?])));
    let actions = it.actions.iter().map(|action| row![action.event, show::time(action.at), or_dash(action.id)]);
    terminal.section(["done", "at", "id"], actions);
}
