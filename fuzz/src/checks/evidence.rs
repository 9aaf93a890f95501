//! Edits to an evidence file. The first byte says where: in the zip, in the log's lines, in its signed note, or in the
//! earlier checkpoint that it is compared with.

use std::{
    cell::OnceCell,
    fs,
    io::{Cursor, Read, Write},
};

use keepfor::{ErrorKind, Evidence, WriteEvidence};
use serde_json::{Value, json};
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::{Verdict, verdict};
use crate::{
    edits::{self, lines_of},
    site::{self, Site},
};

struct Real {
    file: Vec<u8>,
    earlier: String,
    public_key: String,
    evidence: Evidence,
}

thread_local!(static REAL: OnceCell<Real> = const { OnceCell::new() });

pub fn check(input: &[u8]) -> Verdict {
    let (&layer, edits) = input.split_first().ok_or("the input is empty")?;
    site::visit(|site| REAL.with(|real| check_edited(site, real.get_or_init(|| take(site)), layer % 4, edits)))
}

fn check_edited(site: &Site, real: &Real, layer: u8, edits: &[u8]) -> Verdict {
    let edited = |text: &[u8]| edits::apply(edits, lines_of(text)).concat();
    let (note, log) = (part(&real.file, "checkpoint"), part(&real.file, "log.jsonl"));
    let file = match layer {
        0 => edits::apply_to_bytes(edits, &real.file),
        1 => pack(&note, &edited(&log)),
        2 => pack(&edited(&note), &log),
        _ => real.file.clone(),
    };
    let earlier = if layer == 3 { edited(real.earlier.as_bytes()) } else { real.earlier.clone().into_bytes() };
    let earlier = String::from_utf8_lossy(&earlier);
    let verified = keepfor::verify_evidence(site.write("evidence.zip", &file), &real.public_key, Some(&earlier));
    match &verified {
        Ok(evidence) => {
            assert_eq!((&evidence.origin, evidence.leaves), (&real.evidence.origin, real.evidence.leaves));
            let leaves = leaves_in(&log);
            let mut real_leaves = leaves.iter();
            let is_real = |leaf: &Value| real_leaves.any(|real| real == leaf);
            assert!(leaves_in(&part(&file, "log.jsonl")).iter().all(is_real), "an altered log was accepted");
        }
        Err(error) => assert_eq!(error.kind(), ErrorKind::Integrity, "{error}"),
    }
    verdict(verified)
}

fn take(site: &Site) -> Real {
    let kf = site.open().unwrap();
    let dana = kf.acting_as("dana");
    let earlier = format!("{:#}", json!(dana.audit().checkpoint().unwrap()));
    let evidence = dana.audit().evidence(WriteEvidence::new(site.path("real.zip"))).unwrap();
    Real { file: fs::read(site.path("real.zip")).unwrap(), earlier, public_key: kf.public_key().unwrap(), evidence }
}

fn part(file: &[u8], name: &str) -> Vec<u8> {
    let mut content = Vec::new();
    ZipArchive::new(Cursor::new(file)).unwrap().by_name(name).unwrap().read_to_end(&mut content).unwrap();
    content
}

fn pack(note: &[u8], log: &[u8]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in [("checkpoint", note), ("log.jsonl", log)] {
        zip.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored)).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// As a reader with a JSON parser of their own would see them.
fn leaves_in(log: &[u8]) -> Vec<Value> {
    let lines = lines_of(log).into_iter().filter(|line| !line.trim_ascii().is_empty());
    lines.filter_map(|line| serde_json::from_slice::<Value>(&line).unwrap().get("leaf").cloned()).collect()
}
