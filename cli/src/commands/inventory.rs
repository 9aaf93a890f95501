//! Purposes, legal bases and the record of processing.

use clap::{ArgGroup, Subcommand};
use keepfor::{ListedPurpose, Purposes, Register, RegisterFormat, RegisteredTable, RenderRegister, SetLegalBasis};

use crate::{
    arguments::Reason,
    exit::{Exit, Outcome},
    invocation::Invocation,
    show::{self, or_dash},
    table::row,
    terminal::Terminal,
};

#[derive(Subcommand)]
pub enum Command {
    /// List the tenant's purposes and legal bases
    Purposes {
        #[command(subcommand)]
        set: Option<Bases>,
    },
    /// Print the record of processing or, without --format, the list of tables in it
    #[command(after_help = "Example:\n  keepfor inventory register --format html > register.html")]
    Register {
        /// json, csv or html
        #[arg(long)]
        format: Option<RegisterFormat>,
    },
}

#[derive(Subcommand)]
pub enum Bases {
    /// Add, reword or remove a legal basis
    #[command(after_help = "Example:
  keepfor inventory purposes set --legal-basis \"contract=The customer agreement\" --reason \"legal review\"")]
    #[command(group(ArgGroup::new("edit").required(true)))]
    Set {
        /// The basis to add or reword
        #[arg(long, group = "edit", value_name = "ID=WORDING", value_parser = id_and_wording)]
        legal_basis: Option<(String, String)>,
        /// The basis to remove
        #[arg(long, group = "edit", value_name = "ID")]
        remove_legal_basis: Option<String>,
        #[command(flatten)]
        why: Reason,
    },
}

fn id_and_wording(text: &str) -> Result<(String, String), &'static str> {
    let (id, wording) = text.split_once('=').ok_or("write ID=WORDING")?;
    Ok((id.trim().to_owned(), wording.trim().to_owned()))
}

impl Command {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let (actor, terminal) = (cx.actor()?, &cx.terminal);
        match self {
            Self::Register { format: Some(format) } if !(terminal.json && format == RegisterFormat::Json) => {
                let document = actor.inventory().render(RenderRegister::new(format))?;
                terminal.answer(&document, |terminal, document| terminal.document(document)).map(|()| Exit::Done)
            }
            Self::Register { .. } => terminal.answer(&actor.inventory().register()?, tables).map(|()| Exit::Done),
            Self::Purposes { set: None } => {
                terminal.answer(&actor.inventory().purposes()?, purposes).map(|()| Exit::Done)
            }
            Self::Purposes { set: Some(Bases::Set { legal_basis, remove_legal_basis, why }) } => {
                let (id, wording) = legal_basis.unzip();
                let mut request = SetLegalBasis::new(id.or(remove_legal_basis).unwrap_or_default(), why.reason);
                request.wording = wording;
                show::changed(terminal, actor.inventory().set_legal_basis(request)?)
            }
        }
    }
}

fn tables(terminal: &Terminal, register: &Register) {
    let table =
        |it: &RegisteredTable| row![it.table, show::word(it.lawful_basis), show::word(it.erasure), it.personal_data];
    terminal.table(["table", "basis", "erasure", "personal data"], register.tables.iter().map(table), "");
}

fn purposes(terminal: &Terminal, all: &Purposes) {
    let purpose = |it: &ListedPurpose| {
        row![it.id, or_dash(it.basis.as_ref()), show::list(&it.reads), show::list(&it.agents), it.description]
    };
    terminal.table(
        ["purpose", "basis", "reads", "agents", "description"],
        all.purposes.iter().map(purpose),
        "No purposes.",
    );
    terminal.section(["legal basis", "wording"], all.legal_bases.iter().map(|(id, wording)| row![id, wording]));
}
