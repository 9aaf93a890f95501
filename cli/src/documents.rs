//! Telling signed documents apart, by their content and never by a file's name.

use std::{
    fs::File,
    io::{BufReader, Read},
    path::Path,
};

use keepfor::{Checkpoint, Error, InclusionProof, Result, reading};
use serde::Deserialize;
use serde_json::Value;
use zip::ZipArchive;

pub enum Document {
    /// As it is in the file, since its signature covers fields that this release may not know.
    Receipt(Value, Option<InclusionProof>),
    Checkpoint(Value),
    Note(String),
    Export,
    Evidence,
    /// It begins like a zip file, and cannot be opened.
    BrokenZip,
}

impl Document {
    pub fn read(path: &Path) -> Result<Self> {
        if let Some(zip) = Self::of_zip(path) {
            return Ok(zip);
        }
        let text = reading::read_text(path)?;
        if text.trim_start().starts_with("keepfor/") {
            return Ok(Self::Note(text.replace("\r\n", "\n").replace('\r', "\n")));
        }
        Self::of_json(&reading::parse_json(&text, path)?).map_err(|error| error.at(path.display()))
    }

    /// A pipe is never looked into, since it can be read only once.
    fn of_zip(path: &Path) -> Option<Self> {
        let (mut file, mut start) = (path.is_file().then(|| File::open(path))?.ok()?, [0; 2]);
        file.read_exact(&mut start).ok().filter(|()| start == *b"PK")?;
        let Ok(zip) = ZipArchive::new(BufReader::new(file)) else { return Some(Self::BrokenZip) };
        let has = |name| zip.index_for_name(name).is_some();
        let is_evidence = !has("receipt.json") && (has("checkpoint") || has("log.jsonl"));
        Some(if is_evidence { Self::Evidence } else { Self::Export })
    }

    fn of_json(document: &Value) -> Result<Self> {
        // The answer of an erasure or an export has it under `receipt`, and an approved purge under `after`.
        let signed =
            [document, &document["receipt"], &document["after"]].into_iter().find(|it| it["signature"].is_string());
        match (signed, document["checkpoint"].as_str()) {
            (Some(it), _) if it["dry_run"] == true => {
                Err(Error::invalid("this is from a dry run, which is not signed"))
            }
            (Some(it), _) if it.get("seq").is_some() => Ok(Self::Checkpoint(it.clone())),
            (Some(it), _) => {
                let proof = Option::deserialize(&document["proof"]);
                Ok(Self::Receipt(it.clone(), proof.map_err(|_| Error::invalid("the receipt's `proof` is incomplete"))?))
            }
            (None, Some(note)) => Ok(Self::Note(note.to_owned())),
            (None, None) => Err(Error::invalid("there is no signed receipt or checkpoint in this file")),
        }
    }

    pub fn kind(&self) -> &'static str {
        match self {
            Self::Receipt(..) => "receipt",
            Self::Checkpoint(_) | Self::Note(_) => "checkpoint",
            Self::Export => "export",
            Self::Evidence => "evidence",
            Self::BrokenZip => "zip",
        }
    }
}

/// A checkpoint that a log is to be compared with.
pub enum Earlier {
    Checkpoint(Checkpoint),
    Note(String),
}

/// Takes it from any document that has one.
pub fn earlier(path: &Path, public_key: &str) -> Result<Earlier> {
    let none = || Error::invalid("this is neither a checkpoint, nor evidence, nor a receipt with its proof");
    match Document::read(path)? {
        Document::Checkpoint(json) => serde_json::from_value(json).map(Earlier::Checkpoint).map_err(|_| none()),
        Document::Note(note) => Ok(Earlier::Note(note)),
        Document::Receipt(_, Some(proof)) => Ok(Earlier::Note(proof.checkpoint)),
        Document::Evidence | Document::BrokenZip => {
            keepfor::verify_evidence(path, public_key, None).map(|evidence| Earlier::Note(evidence.checkpoint))
        }
        Document::Receipt(_, None) | Document::Export => Err(none()),
    }
    .map_err(|error| error.at(path.display()))
}
