//! Commands that read a policy or a definition.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use keepfor::{ApplyPolicy, Change, ChangeStatus, Direction, InstallPlugin, Keepfor};
use serde_json::json;

use crate::{
    arguments::{Reason, Rehearsal},
    exit::{Exit, Outcome},
    invocation::Invocation,
    show,
    terminal::Terminal,
};

/// Create a store and its first tenant from a policy file
#[derive(Args)]
#[command(after_help = "Examples:
  keepfor --dir data init --policy keepfor.yaml
  keepfor --dir data init --policy keepfor.yaml --master-key-file /keys/master.key --ledger /mnt/b/ledger.jsonl")]
pub struct Init {
    /// The policy: members, purposes, agents and periods
    #[arg(long, value_name = "FILE")]
    policy: PathBuf,
}

impl Init {
    pub fn run(self, cx: &Invocation) -> Outcome {
        if !keepfor::open(cx.dir(), cx.options()?).is_err_and(|error| error.code() == "store_not_found") {
            let kf = cx.open_with(cx.options()?.policy(self.policy))?;
            return announce(cx, &kf, false, kf.warnings());
        }
        create(cx, &self.policy, || cx.open_with(cx.options()?.policy(&self.policy)))
    }
}

/// Checks first, to report every fault and not only the first.
pub fn create(cx: &Invocation, policy: &Path, create: impl FnOnce() -> keepfor::Result<Keepfor>) -> Outcome {
    let warnings = keepfor::check(policy)?;
    let kf = create()?;
    warnings.iter().for_each(|warning| cx.terminal.warn(warning));
    announce(cx, &kf, true, warnings)
}

fn announce(cx: &Invocation, kf: &Keepfor, created: bool, warnings: Vec<String>) -> Outcome {
    let (tenant, key) = (kf.tenant_id(), kf.public_key()?);
    let answer = json!({"tenant": tenant, "created": created, "public_key": key, "warnings": warnings});
    cx.terminal.answer(&answer, |terminal, _| {
        if created {
            terminal.line(format!("Created the tenant `{tenant}`. Its receipts verify with the public key"));
            terminal.line(&key);
        } else {
            terminal.line(format!("The tenant `{tenant}` exists already, and is left as it is."));
        }
    })?;
    Ok(Exit::Done)
}

/// Check a policy or an agent's definition, without a store
#[derive(Args)]
#[command(after_help = "Example:\n  keepfor check keepfor.yaml --strict")]
pub struct Check {
    /// A YAML file
    file: PathBuf,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
}

impl Check {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let warnings = keepfor::check(&self.file)?;
        let ok = warnings.is_empty() || !self.strict;
        cx.terminal.answer(&json!({"ok": ok, "warnings": warnings}), |terminal, _| {
            warnings.iter().for_each(|warning| terminal.warn(warning));
            terminal.line(format!("{}: no faults, {}", self.file.display(), show::count(warnings.len(), "warning")));
        })?;
        Ok(Exit::passed(ok))
    }
}

/// Bring the tenant in line with a policy file
#[derive(Args)]
#[command(after_help = "Examples:
  keepfor apply keepfor.yaml --dry-run
  keepfor apply keepfor.yaml --reason \"ticket 88: add the billing agent\"")]
pub struct Apply {
    /// The policy. A list that it states is complete, and what it leaves out stays
    file: PathBuf,
    #[command(flatten)]
    rehearsal: Rehearsal,
}

impl Apply {
    pub fn run(self, cx: &Invocation) -> Outcome {
        apply(cx, ApplyPolicy::new(self.file, self.rehearsal.reason()).dry_run(self.rehearsal.dry_run))
    }
}

pub fn apply(cx: &Invocation, request: ApplyPolicy) -> Outcome {
    let dry_run = request.dry_run;
    let changes = cx.actor()?.policy().apply(request)?;
    cx.terminal.answer(&changes, |terminal, changes| plan(terminal, changes, dry_run))?;
    Ok(if dry_run { Exit::Done } else { Exit::after(&changes) })
}

fn plan(terminal: &Terminal, changes: &[Change], dry_run: bool) {
    if changes.is_empty() {
        return terminal.line("Nothing to change.");
    }
    for change in changes {
        show::change(terminal, change, dry_run);
        terminal.line("");
    }
    let loosening = changes.iter().filter(|change| change.direction == Direction::Loosens).count();
    let waiting = changes.iter().filter(|change| change.status == ChangeStatus::Pending).count();
    let (all, tightening) = (show::count(changes.len(), "change"), changes.len() - loosening);
    let end = if dry_run { "would wait. This was a dry run: nothing has changed" } else { "waiting" };
    terminal.line(format!("{all}: {tightening} tightening, {loosening} loosening, {waiting} {end}."));
}

#[derive(Subcommand)]
pub enum Plugin {
    /// Apply a plugin version's definitions. Agents that only its earlier version had are removed
    #[command(after_help = "Example:\n  keepfor plugin install books 2.1 agents/*.yaml --reason \"upgrade\"")]
    Install {
        /// The plugin's name
        name: String,
        /// Its version
        version: String,
        /// A YAML file for each of its agents
        #[arg(required = true)]
        definitions: Vec<PathBuf>,
        #[command(flatten)]
        why: Reason,
    },
}

impl Plugin {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let Self::Install { name, version, definitions, why } = self;
        let installed =
            cx.actor()?.plugins().install(InstallPlugin::new(name, version, why.reason).definitions(definitions))?;
        cx.terminal.answer(&installed, |terminal, it| {
            it.warnings.iter().for_each(|warning| terminal.warn(warning));
            terminal.line(format!(
                "Installed {} {}, with the agents: {}",
                it.plugin,
                it.version,
                show::list(&it.agents)
            ));
        })?;
        Ok(Exit::Done)
    }
}
