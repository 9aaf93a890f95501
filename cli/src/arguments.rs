//! The flags that every command takes, and what happens when a command line cannot be read.

use std::{cmp::Ordering, ffi::OsString, path::PathBuf, time::Duration};

use clap::{
    Args, CommandFactory, FromArgMatches, Parser,
    builder::{PathBufValueParser, TypedValueParser},
    error::{ContextKind, ContextValue, ErrorKind},
    parser::ValueSource,
};
use keepfor::{Error, Id, Subject, SubjectKind, Time};
use serde_json::Value;

use crate::{commands::Command, exit::Exit, terminal::Terminal};

const AFTER_HELP: &str = "\
Examples:
  keepfor --dir data init --policy keepfor.yaml
  export KEEPFOR_DIR=data KEEPFOR_ACTOR=dana
  keepfor subject find alice@example.com
  keepfor subject erase alice@example.com --reference case-114 --reason \"her request\"
  keepfor apply keepfor.yaml --dry-run

Exit codes:
  0 done   1 refused, or a check failed   2 bad input   3 unavailable   4 waiting for approval, or nothing found";

/// Govern what agents remember about people: purposes, retention, holds, and erasure that survives a restore
#[derive(Parser)]
#[command(name = "keepfor", bin_name = "keepfor", version, after_help = AFTER_HELP)]
pub struct Cli {
    #[command(flatten)]
    pub global: Global,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Global {
    /// The data directory
    #[arg(long, global = true, env = "KEEPFOR_DIR", hide_env_values = true, default_value = ".", value_parser = local_path())]
    pub dir: PathBuf,
    /// The tenant to act on
    #[arg(long, global = true, env = "KEEPFOR_TENANT", hide_env_values = true, default_value = "default")]
    pub tenant: String,
    /// The member who acts, by their id in the policy
    #[arg(long = "as", global = true, env = "KEEPFOR_ACTOR", hide_env_values = true, value_name = "MEMBER")]
    pub actor: Option<String>,
    /// Print JSON, for scripts
    #[arg(long, global = true)]
    pub json: bool,
    /// A postgres:// URL, in place of the database in the data directory
    #[arg(long, global = true, env = "KEEPFOR_STORE", hide_env_values = true, value_name = "URL")]
    pub store: Option<String>,
    /// The master key, if it is not in the data directory
    #[arg(long, global = true, env = "KEEPFOR_MASTER_KEY_FILE", hide_env_values = true, value_name = "FILE", value_parser = local_path())]
    pub master_key_file: Option<PathBuf>,
    /// A shell line that prints the master key in hexadecimal, in place of its file
    #[arg(long, global = true, env = "KEEPFOR_MASTER_KEY_COMMAND", hide_env_values = true, value_name = "LINE")]
    pub master_key_command: Option<String>,
    /// The erasure ledger, if it is not in the data directory: a file, or a postgres:// URL
    #[arg(long, global = true, env = "KEEPFOR_LEDGER", hide_env_values = true, value_name = "FILE|URL")]
    pub ledger: Option<PathBuf>,
    /// Work without an erasure ledger, and so without erasing
    #[arg(long, global = true)]
    pub no_ledger: bool,
    /// The longest wait for any one answer from PostgreSQL [default: 65]
    #[arg(long, global = true, env = "KEEPFOR_TIMEOUT", hide_env_values = true, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or("this takes a number of seconds above zero")
}

/// Messages show paths, so a URL with a password must not pass for one.
fn local_path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| {
        if path.to_string_lossy().contains("://") { Err("this takes a path; a URL goes to --store") } else { Ok(path) }
    })
}

#[derive(Args)]
pub struct Reason {
    /// Why, for the audit log
    #[arg(long)]
    pub reason: String,
}

/// For a command that can be rehearsed.
#[derive(Args)]
pub struct Rehearsal {
    /// Show what would happen, and change nothing
    #[arg(long)]
    pub dry_run: bool,
    /// Why, for the audit log; a dry run needs none
    #[arg(long, required_unless_present = "dry_run")]
    reason: Option<String>,
}

impl Rehearsal {
    pub fn reason(&self) -> &str {
        self.reason.as_deref().unwrap_or("dry run")
    }
}

/// For a command that cannot be undone.
#[derive(Args)]
pub struct Assent {
    /// Do not ask
    #[arg(long, short)]
    pub yes: bool,
}

#[derive(Args)]
pub struct Case {
    /// A case number, under which `keepfor request show` lists this. It stays for good, so it must name nobody
    #[arg(long)]
    pub reference: Option<String>,
}

#[derive(Args)]
pub struct Span {
    /// From this time, with its zone. A bare date is the start of that day in UTC
    #[arg(long, value_name = "TIME", value_parser = Time::parse_start)]
    pub since: Option<Time>,
    /// Up to this time. A bare date is the end of that day in UTC
    #[arg(long, value_name = "TIME")]
    pub until: Option<Time>,
}

/// What takes the place of a record's content.
#[derive(Args)]
pub struct Replacement {
    /// The record's id
    pub record: Id,
    /// What is right
    pub text: String,
    /// The record's new data. The old data goes even without this, since it may repeat the mistake
    #[arg(long, value_name = "JSON", value_parser = json)]
    pub data: Option<Value>,
}

fn json(text: &str) -> Result<Value, &'static str> {
    serde_json::from_str(text).map_err(|_| "this takes one JSON value")
}

#[derive(Args)]
pub struct Kind {
    /// The subject's kind: person, cloud_user, org, workspace or agent
    #[arg(long, default_value = "person")]
    kind: SubjectKind,
}

impl Kind {
    pub fn of(&self, id: &str) -> Subject {
        Subject::new(self.kind, id)
    }
}

#[derive(Args)]
pub struct Who {
    /// An e-mail address or another identifier
    subject: String,
    #[command(flatten)]
    kind: Kind,
}

impl From<&Who> for Subject {
    fn from(who: &Who) -> Self {
        who.kind.of(&who.subject)
    }
}

pub fn parse(args: &[OsString]) -> Result<Cli, clap::Error> {
    let matches = Cli::command().try_get_matches_from(args)?;
    let mut cli = Cli::from_arg_matches(&matches)?;
    // The flag may set aside a ledger that the environment names.
    if cli.global.no_ledger && matches.value_source("ledger") == Some(ValueSource::CommandLine) {
        return Err(Cli::command().error(ErrorKind::ArgumentConflict, "give --ledger or --no-ledger, not both"));
    }
    // So may a flag for the key set aside the other kind of key.
    match matches.value_source("master_key_file").cmp(&matches.value_source("master_key_command")) {
        Ordering::Less => cli.global.master_key_file = None,
        Ordering::Greater => cli.global.master_key_command = None,
        Ordering::Equal => {}
    }
    Ok(cli)
}

/// Prints help, the version, or why the command line is wrong.
pub fn report(mut error: clap::Error, json: bool) -> Exit {
    let terminal = Terminal::new(json);
    if !error.use_stderr() {
        terminal.raw(error.render().to_string().as_bytes());
        return terminal.finish(Exit::Done);
    }
    withhold_input(&mut error);
    let text = error.render().to_string();
    match text.strip_prefix("error: ") {
        Some(message) => terminal.error(&Error::invalid(message.trim_end())),
        None if json => terminal.error(&Error::invalid(text.trim_end())),
        None => text.lines().for_each(|line| terminal.note(line)),
    }
    terminal.finish(Exit::BadInput)
}

/// A stray argument may be a person's identifier or a URL with a password, and errors end up in logs.
fn withhold_input(error: &mut clap::Error) {
    let is_word = |text: &str| text.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'));
    let (context, may_show): (_, &dyn Fn(&str) -> bool) = match error.kind() {
        ErrorKind::UnknownArgument => (ContextKind::InvalidArg, &|text| text.starts_with('-') && is_word(text)),
        ErrorKind::InvalidSubcommand => (ContextKind::InvalidSubcommand, &is_word),
        _ => (ContextKind::InvalidValue, &is_word),
    };
    if matches!(error.get(context), Some(ContextValue::String(text)) if !may_show(text)) {
        error.insert(context, ContextValue::String("...".to_owned()));
        error.remove(ContextKind::Suggested);
    }
}
