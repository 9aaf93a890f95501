//! Whole tenants.

use std::path::PathBuf;

use clap::Subcommand;
use keepfor::{CreateTenant, ErasureStatus, ExportTenant, PurgeTenant, Result};
use serde::Serialize;

use super::{erasure, export, member, policy};
use crate::{
    exit::{Exit, Outcome},
    invocation::Invocation,
    terminal::Terminal,
};

#[derive(Subcommand)]
pub enum Command {
    /// List the store's tenants
    List,
    /// Add a tenant to the store
    #[command(after_help = "Example:\n  keepfor tenant create acme --policy acme.yaml")]
    Create {
        /// The name by which --tenant finds it
        id: String,
        /// Its policy
        #[arg(long, value_name = "FILE")]
        policy: PathBuf,
    },
    /// Show how much each member, and the organisation, has stored
    Usage,
    /// Write every table of the tenant to a new zip file
    #[command(after_help = "Example:\n  keepfor --tenant acme tenant export acme.zip --content")]
    Export {
        /// The zip file to write
        #[arg(default_value = "keepfor-export.zip")]
        file: PathBuf,
        /// Include identifiers, text and data. It needs the `content` permission
        #[arg(long)]
        content: bool,
    },
    /// Delete everything in the tenant, and give a signed receipt
    ///
    /// It shows what will go, and asks. A hold refuses it, and so does a keep-for period that still runs.
    #[command(
        after_help = "Example:\n  keepfor --tenant acme tenant purge --reason \"contract ended\" --json > receipt.json"
    )]
    Purge {
        #[command(flatten)]
        how: erasure::Destruction,
        /// Purge even what a keep-for period still keeps
        #[arg(long)]
        override_keep_for: bool,
    },
}

impl Command {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let terminal = &cx.terminal;
        match self {
            Self::List => {
                terminal.answer(&cx.store()?.tenants()?, |terminal, names| {
                    names.iter().for_each(|name| terminal.line(name))
                })?;
                Ok(Exit::Done)
            }
            Self::Create { id, policy } => {
                policy::create(cx, &policy, || cx.store()?.create_tenant(CreateTenant::new(id, &policy)))
            }
            Self::Usage => terminal.answer(&cx.actor()?.resources().usage()?, member::usage).map(|()| Exit::Done),
            Self::Export { file, content } => {
                let actor = cx.actor()?;
                export::write(terminal, &file, || actor.tenant().export(ExportTenant::new(&file, content)))
            }
            Self::Purge { how, override_keep_for } => {
                let (member, kf) = (cx.member()?, cx.tenant()?);
                let (actor, key) = (kf.acting_as(member), kf.public_key()?);
                let mut request = PurgeTenant::new(how.rehearsal.reason()).override_keep_for(override_keep_for);
                request.reference = how.reference.clone();
                let question = format!("Purge the tenant `{}`? This cannot be undone.", kf.tenant_id());
                let purge = how
                    .carry_out(terminal, &question, |dry_run| actor.tenant().purge(request.clone().dry_run(dry_run)))?;
                let exit = erasure::report(terminal, &purge)?;
                if purge.status == ErasureStatus::Done && !purge.receipt.dry_run {
                    hand_over(terminal, &purge.receipt, &key)?;
                }
                Ok(exit)
            }
        }
    }
}

/// After a purge nothing is left from which to fetch the receipt or the key.
pub fn hand_over(terminal: &Terminal, receipt: &impl Serialize, public_key: &str) -> Result<()> {
    if !terminal.json {
        terminal.line("Keep this receipt; it cannot be fetched again:");
        terminal.json_line(receipt)?;
    }
    terminal.note(format!("The receipt verifies with the public key {public_key}"));
    Ok(())
}
