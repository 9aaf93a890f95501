//! Members, their groups, and what they have stored.

use clap::Subcommand;
use keepfor::{Amount, HandOverResource, Id, RemoveGroup, RenameGroup, RenameMember, SetGroup, Usage};

use crate::{
    arguments::Reason,
    exit::{Exit, Outcome},
    invocation::Invocation,
    show::{self, or_dash},
    table::row,
    terminal::Terminal,
};

#[derive(clap::Args)]
pub struct Renaming {
    /// The stable id, which stays
    id: String,
    /// The name to show
    name: String,
    #[command(flatten)]
    why: Reason,
}

#[derive(Subcommand)]
pub enum Member {
    /// List the members. The policy adds and removes them
    List,
    /// Set the name that is shown for a member
    Rename(Renaming),
}

impl Member {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let (actor, terminal) = (cx.actor()?, &cx.terminal);
        match self {
            Self::List => {
                terminal.answer(&actor.members().list()?, |terminal, all| {
                    terminal.table(["member", "name"], all.iter().map(|it| row![it.id, or_dash(it.name.as_ref())]), "");
                })?;
                Ok(Exit::Done)
            }
            Self::Rename(Renaming { id, name, why }) => {
                show::changed(terminal, actor.members().rename(RenameMember::new(id, name, why.reason))?)
            }
        }
    }
}

#[derive(Subcommand)]
pub enum Group {
    /// List the groups
    List,
    /// Make a group, or replace its members
    #[command(after_help = "Example:\n  keepfor group set finance dana omar --reason \"new team\"")]
    Set {
        /// The group's stable id
        id: String,
        /// All its members
        members: Vec<String>,
        #[command(flatten)]
        why: Reason,
    },
    /// Set the name that is shown for a group
    Rename(Renaming),
    /// Remove a group
    Remove {
        /// The group's id
        id: String,
        #[command(flatten)]
        why: Reason,
    },
}

impl Group {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let (actor, terminal) = (cx.actor()?, &cx.terminal);
        let change = match self {
            Self::List => {
                terminal.answer(&actor.groups().list()?, |terminal, all| {
                    let groups = all.iter().map(|it| row![it.id, or_dash(it.name.as_ref()), show::list(&it.members)]);
                    terminal.table(["group", "name", "members"], groups, "No groups.");
                })?;
                return Ok(Exit::Done);
            }
            Self::Set { id, members, why } => actor.groups().set(SetGroup::new(id, members, why.reason)),
            Self::Rename(Renaming { id, name, why }) => actor.groups().rename(RenameGroup::new(id, name, why.reason)),
            Self::Remove { id, why } => actor.groups().remove(RemoveGroup::new(id, why.reason)),
        };
        show::changed(terminal, change?)
    }
}

#[derive(Subcommand)]
pub enum Resource {
    /// Give a member the place of a maker who was erased or has left
    HandOver {
        /// The resource's id, from `keepfor tenant usage`
        id: Id,
        /// Who takes it over
        member: String,
        #[command(flatten)]
        why: Reason,
    },
}

impl Resource {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let Self::HandOver { id, member, why } = self;
        show::changed(&cx.terminal, cx.actor()?.resources().hand_over(HandOverResource::new(id, member, why.reason))?)
    }
}

fn amount(it: Amount) -> String {
    or_dash((it.count > 0).then(|| format!("{} ({})", it.count, show::bytes(it.bytes))))
}

pub fn usage(terminal: &Terminal, usage: &Usage) {
    let members = usage.members.iter().map(|it| {
        row![it.member, amount(it.memories), amount(it.conversations), amount(it.attachments), amount(it.resources)]
    });
    terminal.table(
        ["member", "memories", "conversations", "attachments", "resources"],
        members,
        "No member has stored anything.",
    );
    let shared =
        usage.organisation.iter().map(|it| row![it.id, it.kind, or_dash(it.maker.as_ref()), amount(it.stored)]);
    terminal.section(["the organisation's", "kind", "maker", "stored"], shared);
}
