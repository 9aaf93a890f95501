//! Backups, restores, keys, ledgers and the store's health.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use keepfor::{
    CheckStatus, Diagnosis, Error, ReplaceLedger, RestoreOptions, Restored, RetireLedger, RotateMasterKey, TakeBackup,
};

use crate::{
    arguments::Reason,
    exit::{Exit, Outcome},
    invocation::Invocation,
    show::{self, count},
    terminal::Terminal,
};

/// Write every tenant to one archive, while others go on writing
///
/// The archive holds neither the master key nor the erasure ledger. A restore needs both, so keep them on other storage.
#[derive(Args)]
#[command(after_help = "Example:\n  keepfor backup /mnt/backups/keepfor-2030-01-31.tar.gz")]
pub struct Backup {
    /// The .tar.gz to write
    file: PathBuf,
}

impl Backup {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let kf = cx.store()?;
        let backup = cx.terminal.working("Backing up", || kf.backup(TakeBackup::new(self.file)))?;
        cx.terminal.answer(&backup, |terminal, it| {
            let (tenants, rows) = (count(it.tenants, "tenant"), count(it.rows, "row"));
            terminal.line(format!("Wrote {}: {tenants}, {rows}, {}.", it.path.display(), show::bytes(it.bytes)));
            terminal.line("It holds neither the master key nor the erasure ledger, and a restore needs both.");
        })?;
        Ok(Exit::Done)
    }
}

/// Make a store from a backup, and repeat every erasure, hold and restriction since
///
/// The store is made in --dir, or in the empty database that --store names. An existing one is never overwritten.
#[derive(Args)]
#[command(after_help = "Example:
  keepfor --dir new restore backup.tar.gz --master-key-file /keys/master.key --erasure-ledger /mnt/b/ledger.jsonl")]
pub struct Restore {
    /// The backup
    file: PathBuf,
    /// A ledger of the old store, which is only read. Repeat it for each one that the store has had
    #[arg(long, value_name = "FILE|URL")]
    erasure_ledger: Vec<PathBuf>,
    /// Go on although a ledger is missing. People who were erased after the backup may then be back
    #[arg(long)]
    allow_missing_ledger: bool,
}

impl Restore {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let no_key = || {
            Error::invalid(
                "give --master-key-file or --master-key-command: the key that the store had when the backup was taken",
            )
        };
        let options = RestoreOptions::new(cx.master_key()?.ok_or_else(no_key)?)
            .ledgers(self.erasure_ledger)
            .allow_missing_ledger(self.allow_missing_ledger)
            .progress(cx.terminal.counter());
        let options = cx.global.store.iter().fold(options, RestoreOptions::store);
        let report = cx.terminal.working("Restoring", || keepfor::restore(self.file, cx.dir(), options))?;
        report.warnings.iter().for_each(|warning| cx.terminal.warn(warning));
        cx.terminal.answer(&report, restored).map(|()| Exit::Done)
    }
}

fn restored(terminal: &Terminal, it: &Restored) {
    let (tenants, rows) = (count(it.tenants, "tenant"), count(it.rows, "row"));
    terminal.line(format!("Restored {tenants} and {rows}, as of {}.", show::time(it.taken_at)));
    terminal.line(format!("Applied {} from after the backup.", count(it.replayed, "ledger line")));
    terminal.line(&it.not_restored);
    terminal.line("The master key was not copied: go on giving it. Now run `keepfor doctor`.");
}

/// Check the whole store, and say what to do about each finding
#[derive(Args)]
pub struct Doctor {
    /// Fail on warnings too, for monitoring
    #[arg(long)]
    strict: bool,
}

impl Doctor {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let kf = cx.store()?;
        let mut diagnosis = cx.terminal.working("Checking", || kf.doctor())?;
        diagnosis.ok &= !self.strict || diagnosis.checks.iter().all(|check| check.status == CheckStatus::Ok);
        cx.terminal.answer(&diagnosis, checks)?;
        Ok(Exit::passed(diagnosis.ok))
    }
}

fn checks(terminal: &Terminal, diagnosis: &Diagnosis) {
    for check in &diagnosis.checks {
        let status = if check.status == CheckStatus::Fail { "FAIL" } else { check.status.as_str() };
        terminal.line(format!("{status:<5} {}: {}", check.name, check.found));
        if !check.advice.is_empty() {
            terminal.line(format!("      {}", check.advice));
        }
    }
}

#[derive(Subcommand)]
pub enum Key {
    /// Replace the master key. Earlier backups still need the old one
    #[command(after_help = "Examples:\n  keepfor key rotate\n  keepfor key rotate --new-key-file /keys/2031.key")]
    Rotate {
        /// The new key, which is made if the file does not exist. Left out, it takes the old key's place, or is the
        /// first key that --master-key-command prints
        #[arg(long, value_name = "FILE")]
        new_key_file: Option<PathBuf>,
    },
}

impl Key {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let Self::Rotate { new_key_file } = self;
        let request = new_key_file.into_iter().fold(RotateMasterKey::new(), RotateMasterKey::key_file);
        cx.terminal.answer(&cx.store()?.rotate_master_key(request)?, |terminal, it| {
            if let Some(file) = &it.key_file {
                terminal.line(format!("The master key is now {}.", file.display()));
            }
            let place = it.old_key_file.as_ref().map_or(String::new(), |file| format!(", now {},", file.display()));
            terminal.line(format!("Keep the old key{place} until the last earlier backup has expired."));
            if !it.scrubbed {
                terminal.line("The store's files may still open with the old key; `keepfor sweep` clears what it can.");
            }
        })?;
        Ok(Exit::Done)
    }
}

#[derive(Subcommand)]
pub enum Ledger {
    /// Start a new ledger in place of a lost or damaged one, and refill it from the store
    Replace(Reason),
    /// Make the store forget a ledger that nothing uses, so that later backups do not demand it
    Retire {
        /// The ledger's id, or the name of a machine without one, as `keepfor doctor` lists them
        id: String,
        #[command(flatten)]
        why: Reason,
    },
}

impl Ledger {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let (actor, terminal) = (cx.actor()?, &cx.terminal);
        match self {
            Self::Replace(why) => {
                let replaced =
                    terminal.working("Refilling", || actor.ledgers().replace(ReplaceLedger::new(why.reason)))?;
                terminal.answer(&replaced, |terminal, it| {
                    if let Some(file) = &it.set_aside {
                        terminal.line(format!("The damaged ledger is now {}.", file.display()));
                    }
                    terminal.line(format!(
                        "Started the ledger {}. Take a new backup: earlier ones demand the old ledger.",
                        it.id
                    ));
                })?;
            }
            Self::Retire { id, why } => {
                actor.ledgers().retire(RetireLedger::new(id, why.reason))?;
                terminal.answer(&(), |terminal, ()| terminal.line("Retired. Backups from now on do not demand it."))?;
            }
        }
        Ok(Exit::Done)
    }
}
