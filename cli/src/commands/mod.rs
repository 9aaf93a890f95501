//! Every command, one topic a file.

mod audit;
mod batch;
mod change;
mod erasure;
mod event;
mod export;
mod gate;
mod hold;
mod identifier;
mod inventory;
mod member;
mod memory;
mod person;
mod policy;
mod recovery;
mod request;
mod retention;
mod subject;
mod sweep;
mod tenant;
mod verify;

use clap::{CommandFactory, Subcommand};
use clap_complete::Shell;

use crate::{
    arguments::Cli,
    exit::{Exit, Outcome},
    invocation::Invocation,
};

#[derive(Subcommand)]
pub enum Command {
    Init(policy::Init),
    Check(policy::Check),
    Apply(policy::Apply),
    /// Answer a person's request: find, export, correct, erase, restrict, object, contest
    #[command(subcommand)]
    Subject(subject::Command),
    /// Keep track of requests and their deadlines, and answer many at once
    #[command(subcommand)]
    Request(request::Command),
    /// Act in a person's own name: their memories, consents and objections
    #[command(subcommand)]
    Person(person::Command),
    /// List erasures, and fetch their receipts
    #[command(subcommand)]
    Erasure(erasure::Command),
    /// Turn memory about people on or off, set its ends, import memories
    #[command(subcommand)]
    Memory(memory::Command),
    /// Set how long each agent's records must be kept
    #[command(subcommand)]
    Retention(retention::Command),
    /// Place and release legal holds
    #[command(subcommand)]
    Hold(hold::Command),
    /// Approve or turn down changes that wait for a second admin
    #[command(subcommand)]
    Change(change::Command),
    /// Read, export and verify the audit log
    #[command(subcommand)]
    Audit(audit::Command),
    /// Show purposes, legal bases and the record of processing
    #[command(subcommand)]
    Inventory(inventory::Command),
    Report(export::Report),
    /// Install a plugin's agent definitions
    #[command(subcommand)]
    Plugin(policy::Plugin),
    /// Create, list, export and purge tenants
    #[command(subcommand)]
    Tenant(tenant::Command),
    /// List and rename members
    #[command(subcommand)]
    Member(member::Member),
    /// Keep the groups that visibility rules name
    #[command(subcommand)]
    Group(member::Group),
    /// Hand over what the organisation owns
    #[command(subcommand)]
    Resource(member::Resource),
    /// Issue and revoke keys that can only check admission
    #[command(subcommand)]
    Gate(gate::Command),
    /// See and acknowledge what the host must act on
    #[command(subcommand, alias = "events")]
    Event(event::Command),
    Sweep(sweep::Sweep),
    /// Confirm the date after the sweep has refused a jump of the clock
    #[command(subcommand)]
    Clock(sweep::Clock),
    Backup(recovery::Backup),
    Restore(recovery::Restore),
    Doctor(recovery::Doctor),
    /// Rotate the master key
    #[command(subcommand)]
    Key(recovery::Key),
    /// Replace a lost or damaged erasure ledger, or retire an unused one
    #[command(subcommand)]
    Ledger(recovery::Ledger),
    Verify(verify::Verify),
    /// Print the tenant's public key, with which anyone can check its receipts and evidence
    PublicKey,
    /// Print the JSON Schema of a policy file, for editors
    Schema,
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  keepfor completions bash > ~/.local/share/bash-completion/completions/keepfor")]
    Completions {
        shell: Shell,
    },
}

impl Command {
    pub fn run(self, cx: &Invocation) -> Outcome {
        match self {
            Self::Init(command) => command.run(cx),
            Self::Check(command) => command.run(cx),
            Self::Apply(command) => command.run(cx),
            Self::Subject(command) => command.run(cx),
            Self::Request(command) => command.run(cx),
            Self::Person(command) => command.run(cx),
            Self::Erasure(command) => command.run(cx),
            Self::Memory(command) => command.run(cx),
            Self::Retention(command) => command.run(cx),
            Self::Hold(command) => command.run(cx),
            Self::Change(command) => command.run(cx),
            Self::Audit(command) => command.run(cx),
            Self::Inventory(command) => command.run(cx),
            Self::Plugin(command) => command.run(cx),
            Self::Tenant(command) => command.run(cx),
            Self::Report(command) => command.run(cx),
            Self::Member(command) => command.run(cx),
            Self::Group(command) => command.run(cx),
            Self::Resource(command) => command.run(cx),
            Self::Gate(command) => command.run(cx),
            Self::Event(command) => command.run(cx),
            Self::Sweep(command) => command.run(cx),
            Self::Clock(command) => command.run(cx),
            Self::Backup(command) => command.run(cx),
            Self::Restore(command) => command.run(cx),
            Self::Doctor(command) => command.run(cx),
            Self::Key(command) => command.run(cx),
            Self::Ledger(command) => command.run(cx),
            Self::Verify(command) => command.run(cx),
            Self::PublicKey => verify::public_key(cx),
            Self::Schema => {
                cx.terminal.raw(format!("{:#}\n", keepfor::policy_schema()).as_bytes());
                Ok(Exit::Done)
            }
            Self::Completions { shell } => {
                // The generator panics on a failed write, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "keepfor", &mut script);
                cx.terminal.raw(&script);
                Ok(Exit::Done)
            }
        }
    }
}
