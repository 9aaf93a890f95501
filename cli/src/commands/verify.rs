//! Checking a receipt, with no store at hand.

use std::path::{Path, PathBuf};

use clap::Args;
use keepfor::{Error, Result, reading};
use serde_json::{Value, json};

use crate::{
    exit::{Exit, Outcome},
    invocation::Invocation,
    show,
    table::row,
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
        let receipt = read_receipt(&self.receipt)?;
        let ok = keepfor::verify_receipt(&receipt, &key);
        cx.terminal.answer(&json!({"ok": ok, "receipt": ok.then_some(&receipt)}), |terminal, _| {
            if !ok {
                return terminal.line("The receipt does NOT verify: it was altered, or signed with another key.");
            }
            terminal.line("The receipt verifies.");
            let facts = receipt.as_object().into_iter().flatten();
            let facts = facts.filter(|(name, fact)| *name != "signature" && !fact.is_array() && !fact.is_object());
            terminal
                .columns(facts.map(|(name, fact)| row![format!("  {}", name.replace('_', " ")), show::value(fact)]));
        })?;
        Ok(Exit::passed(ok))
    }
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
