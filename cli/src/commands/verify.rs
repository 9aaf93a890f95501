//! Checking a receipt, with no store at hand.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use clap::Args;
use keepfor::{Error, ErrorKind, Result, reading};
use serde_json::{Value, json};

use crate::{
    exit::{Exit, Outcome},
    invocation::Invocation,
    show,
    table::row,
    terminal::Terminal,
};

/// Check the signed receipt of an erasure, a purge or an export, without a store
#[derive(Args)]
#[command(after_help = "Examples:
  keepfor public-key > tenant.pub
  keepfor verify receipt.json --public-key tenant.pub")]
pub struct Verify {
    /// A receipt, the --json output of the command that gave it, or an export's zip
    receipt: PathBuf,
    /// The tenant's public key, or a file that holds it
    #[arg(long, value_name = "KEY")]
    public_key: PathBuf,
}

impl Verify {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let key = read_key(&self.public_key)?;
        let verdict = if is_zip(&self.receipt) {
            match keepfor::verify_export(&self.receipt, &key) {
                Err(error) if error.kind() == ErrorKind::Integrity => Err(error.message().to_owned()),
                receipt => Ok(json!(receipt?)),
            }
        } else {
            let receipt = Some(read_receipt(&self.receipt)?).filter(|receipt| keepfor::verify_receipt(receipt, &key));
            receipt.ok_or_else(|| "it was altered, or signed with another key".to_owned())
        };
        let answer =
            json!({"ok": verdict.is_ok(), "receipt": verdict.as_ref().ok(), "problem": verdict.as_ref().err()});
        cx.terminal.answer(&answer, |terminal, _| match &verdict {
            Ok(receipt) => facts(terminal, receipt),
            Err(problem) => terminal.line(format!("This does NOT verify: {problem}.")),
        })?;
        Ok(Exit::passed(verdict.is_ok()))
    }
}

fn facts(terminal: &Terminal, receipt: &Value) {
    terminal.line("The receipt verifies.");
    let facts = receipt.as_object().into_iter().flatten();
    let facts = facts.filter(|(name, fact)| *name != "signature" && !fact.is_array() && !fact.is_object());
    terminal.columns(facts.map(|(name, fact)| row![format!("  {}", name.replace('_', " ")), show::value(fact)]));
}

/// A pipe is never looked into, since it can be read only once.
fn is_zip(path: &Path) -> bool {
    let mut start = [0; 2];
    path.is_file() && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == *b"PK"
}

fn read_key(given: &Path) -> Result<String> {
    let as_key = |text: &str| {
        let key = text.trim().trim_matches('"');
        (key.len() == 64 && key.bytes().all(|digit| digit.is_ascii_hexdigit())).then(|| key.to_owned())
    };
    let key = match given.to_str().and_then(as_key) {
        None if given.exists() => as_key(&reading::read_text(given)?),
        key => key,
    };
    key.ok_or_else(|| {
        Error::invalid(
            "--public-key takes the 64 hexadecimal digits of `keepfor public-key`, or a file that holds them",
        )
    })
}

fn read_receipt(path: &Path) -> Result<Value> {
    let document = reading::read_json(path)?;
    // The answer of an erasure or an export has it under `receipt`, and an approved purge under `after`.
    let receipt =
        [&document, &document["receipt"], &document["after"]].into_iter().find(|it| it["signature"].is_string());
    match receipt {
        Some(receipt) if receipt["dry_run"] == true => {
            Err(Error::invalid("this is from a dry run, which is not signed"))
        }
        Some(receipt) => Ok(receipt.clone()),
        None => Err(Error::invalid("there is no signed receipt in this file")),
    }
    .map_err(|error| error.at(path.display()))
}

pub fn public_key(cx: &Invocation) -> Outcome {
    cx.terminal.answer(&cx.tenant()?.public_key()?, |terminal, key| terminal.line(key)).map(|()| Exit::Done)
}
