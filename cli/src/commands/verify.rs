//! Checking a signed document, with no store at hand.

use std::path::{Path, PathBuf};

use clap::Args;
use keepfor::{ErasureStatus, Error, ErrorKind, Evidence, InclusionProof, Receipt, Result, reading};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    documents::{self, Document, Earlier},
    exit::{Exit, Outcome},
    invocation::Invocation,
    show,
    table::row,
    terminal::Terminal,
};

/// Check a receipt, an export, a checkpoint or evidence, without a store
#[derive(Args)]
#[command(after_help = "Examples:
  keepfor public-key > tenant.pub
  keepfor verify receipt.json --public-key tenant.pub
  keepfor verify 2030-q2.zip --public-key tenant.pub --checkpoint 2030-q1.zip")]
pub struct Verify {
    /// A receipt or the --json output that holds one, an export's zip, a checkpoint, or an evidence file
    file: PathBuf,
    /// The tenant's public key, or a file that holds it
    #[arg(long, value_name = "KEY")]
    public_key: PathBuf,
    /// What the evidence must begin with: an earlier checkpoint, earlier evidence, or a receipt with its proof
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
}

/// The command's answer. A field that does not apply to the kind of document is null.
#[derive(Default, Serialize)]
struct Verdict {
    ok: bool,
    kind: &'static str,
    problem: Option<String>,
    code: Option<&'static str>,
    receipt: Option<Value>,
    /// Something was left to do when an erasure's receipt was made.
    open: Option<bool>,
    proof: Option<InclusionProof>,
    checkpoint: Option<Value>,
    evidence: Option<Evidence>,
    /// The evidence agrees with an earlier checkpoint.
    compared: bool,
}

impl Verify {
    pub fn run(self, cx: &Invocation) -> Outcome {
        let (key, document) = (read_key(&self.public_key)?, Document::read(&self.file)?);
        let kind = document.kind();
        if self.checkpoint.is_some() && !matches!(document, Document::Evidence | Document::BrokenZip) {
            return Err(Error::invalid(format!("--checkpoint goes with evidence, and not with this {kind}")));
        }
        let earlier = self.checkpoint.as_deref().map(|path| documents::earlier(path, &key)).transpose()?;
        let verdict = match cx.terminal.working("Verifying", || check(&self.file, document, earlier, &key)) {
            Ok(found) => Verdict { ok: true, kind, ..found },
            Err(error) if error.kind() == ErrorKind::Integrity => Verdict {
                kind,
                problem: Some(error.message().to_owned()),
                code: Some(error.code()),
                ..Verdict::default()
            },
            Err(error) => return Err(error),
        };
        cx.terminal.answer(&verdict, in_words)?;
        Ok(Exit::passed(verdict.ok))
    }
}

fn check(path: &Path, document: Document, earlier: Option<Earlier>, key: &str) -> Result<Verdict> {
    let forged = |code| Error::integrity(code, "it was altered, or signed with another key");
    let checkpoint = |text: &str, shown: Value| match keepfor::verify_checkpoint(text, key) {
        true => Ok(Verdict { checkpoint: Some(shown), ..Verdict::default() }),
        false => Err(forged("checkpoint_altered")),
    };
    match document {
        Document::Receipt(receipt, _) if !keepfor::verify_receipt(&receipt, key) => Err(forged("receipt_altered")),
        Document::Receipt(receipt, proof) => {
            let erasure = Receipt::deserialize(&receipt).ok();
            let is_proven = |proof| erasure.as_ref().is_some_and(|it| keepfor::verify_proof(proof, it.id, key));
            if !proof.iter().all(is_proven) {
                let why = "its signature is good, but its proof does not show that this erasure is in the audit log";
                return Err(Error::integrity("proof_altered", why));
            }
            Ok(Verdict { receipt: Some(receipt), open: erasure.as_ref().map(is_open), proof, ..Verdict::default() })
        }
        Document::Checkpoint(signed) => checkpoint(&signed.to_string(), signed),
        Document::Note(note) => checkpoint(&note, json!({"note": note})),
        Document::Export => {
            Ok(Verdict { receipt: Some(json!(keepfor::verify_export(path, key)?)), ..Verdict::default() })
        }
        Document::Evidence => {
            let earlier = earlier.map(|earlier| match earlier {
                Earlier::Checkpoint(checkpoint) => json!(checkpoint).to_string(),
                Earlier::Note(note) => note,
            });
            let evidence = keepfor::verify_evidence(path, key, earlier.as_deref())?;
            Ok(Verdict { evidence: Some(evidence), compared: earlier.is_some(), ..Verdict::default() })
        }
        Document::BrokenZip => Err(Error::integrity("zip_damaged", "it is not a whole zip file")),
    }
}

/// From the signed fields alone, since anyone can change the `open` beside them.
fn is_open(receipt: &Receipt) -> bool {
    matches!(receipt.status, ErasureStatus::Pending | ErasureStatus::Deferred)
        || receipt.host_tables.iter().any(|table| table.open)
}

fn in_words(terminal: &Terminal, it: &Verdict) {
    if let Some(problem) = &it.problem {
        return terminal.line(match it.code {
            Some("log_restored" | "not_comparable") => {
                format!("The evidence is whole and signed with this key, but could not be compared: {problem}.")
            }
            _ => format!("This {} does NOT verify: {problem}.", it.kind),
        });
    }
    if let Some(receipt) = &it.receipt {
        terminal.line(format!("The {} verifies.", it.kind));
        facts(terminal, receipt);
        if it.open == Some(true) {
            let is_with_host = receipt["status"] == ErasureStatus::Done.as_str();
            let rest = if is_with_host { "the host had yet to acknowledge its part" } else { "it was not finished" };
            terminal.line(format!("It is open: when this receipt was made, {rest}."));
        }
        if let Some(proof) = &it.proof {
            terminal.line(format!("Its proof shows that it is leaf {} of the audit log.", proof.index));
        }
    }
    if let Some(checkpoint) = &it.checkpoint {
        terminal.line("The checkpoint is signed with this key. It has not been compared with any log.");
        let mut note = checkpoint["note"].as_str().unwrap_or_default().split_whitespace();
        let [tenant, seq, at] = ["tenant", "seq", "at"].map(|name| &checkpoint[name]);
        facts(terminal, &json!({"tenant": tenant, "seq": seq, "at": at, "origin": note.next(), "leaves": note.next()}));
    }
    if let Some(evidence) = &it.evidence {
        terminal.line("The evidence verifies: its leaves are those that its checkpoint signs.");
        facts(terminal, &json!({"origin": evidence.origin, "leaves": evidence.leaves, "pruned": evidence.pruned}));
        terminal.line(match it.compared {
            true => "It begins with all that the earlier checkpoint signed.",
            false => "It was compared with no earlier checkpoint, so a log that was rewritten whole would not show.",
        });
        // A restore adds a third part to the log's name.
        if evidence.origin.split('/').count() > 2 {
            terminal.line("The store has been restored from a backup, which began this log.");
        }
    }
}

fn facts(terminal: &Terminal, document: &Value) {
    let facts = document.as_object().into_iter().flatten();
    let facts = facts.filter(|(name, it)| *name != "signature" && !it.is_null() && !it.is_array() && !it.is_object());
    terminal.columns(facts.map(|(name, fact)| row![format!("  {}", name.replace('_', " ")), show::value(fact)]));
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

pub fn public_key(cx: &Invocation) -> Outcome {
    cx.terminal.answer(&cx.tenant()?.public_key()?, |terminal, key| terminal.line(key)).map(|()| Exit::Done)
}
