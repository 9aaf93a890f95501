//! Checking an export's zip against the receipt in it, with no store at hand.

use std::{
    fs::File,
    io::{self, BufReader, Read},
    path::Path,
};

use keepfor_core::{
    Error, Result,
    export::{ExportReceipt, ExportedFile},
    limits,
};
use serde_json::Value;
use zip::ZipArchive;

use super::output::Digesting;
use crate::{disk, reading, verify_receipt, watching::calls::traced};

const RECEIPT: &str = "receipt.json";

type Archive = ZipArchive<BufReader<File>>;

fn altered(why: impl std::fmt::Display) -> Error {
    Error::integrity("export_altered", why.to_string())
}

/// Checks that an export's receipt is signed with the tenant's key, and that the zip has the receipt's files unchanged
/// and no others. It gives the receipt, or fails with the code `export_altered`.
pub fn verify_export(path: impl AsRef<Path>, public_key: &str) -> Result<ExportReceipt> {
    traced("verify_export", || verify(path.as_ref(), public_key))
}

fn verify(path: &Path, public_key: &str) -> Result<ExportReceipt> {
    let file = File::open(path).map_err(|error| disk::file_error(path, &error))?;
    let mut archive =
        ZipArchive::new(BufReader::new(file)).map_err(|_| altered("the export is not a whole zip file"))?;
    let signed =
        read_receipt(&mut archive).ok_or_else(|| altered(format_args!("the export has no readable {RECEIPT}")))?;
    if !verify_receipt(&signed, public_key) {
        return Err(altered("the export's receipt was altered, or signed with another key"));
    }
    let receipt: ExportReceipt =
        serde_json::from_value(signed).map_err(|_| altered("the receipt in the zip is not an export's"))?;
    if let Some(file) = receipt.files.iter().find(|file| measure(&mut archive, file).ok().as_ref() != Some(file)) {
        return Err(altered(format_args!("the export's {} is missing or was changed", file.name)));
    }
    let files = (0..archive.len()).filter(|&index| !archive.by_index_raw(index).is_ok_and(|entry| entry.is_dir()));
    if files.count() != receipt.files.len() + 1 {
        return Err(altered("the export has a file that its receipt does not list"));
    }
    Ok(receipt)
}

fn read_receipt(archive: &mut Archive) -> Option<Value> {
    let mut text = String::new();
    archive.by_name(RECEIPT).ok()?.take(limits::BLOB as u64).read_to_string(&mut text).ok()?;
    reading::check_object(&text).and_then(|()| crate::wire::parse(&text)).ok()
}

/// Reads no further than it takes to see that a file has grown.
fn measure(archive: &mut Archive, listed: &ExportedFile) -> io::Result<ExportedFile> {
    let mut digest = Digesting::new(io::sink());
    io::copy(&mut archive.by_name(&listed.name)?.take(listed.bytes.saturating_add(1)), &mut digest)?;
    digest.finish(listed.name.clone())
}
