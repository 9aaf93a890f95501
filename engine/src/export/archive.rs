//! A bundle or a tenant's export as a zip: a JSON Lines file for each table, a manifest and a receipt.

use std::{
    fs::File,
    io::{self, BufWriter, Read, Seek, Write},
};

use keepfor_core::{
    Result, Time,
    export::{Cursor, Export, ExportedFile, Exporter},
    processing::{self, GetRegister},
    store::Table,
};
use serde::Serialize;
use serde_json::json;
use time::{OffsetDateTime, PrimitiveDateTime};
use zip::{ZipWriter, write::SimpleFileOptions};

use super::{
    html,
    output::{Digesting, Output, unwritable, write_line},
    overview::Overview,
};
use crate::transacting::Handle;

/// Past this size a file gets the zip64 fields, which some old tools cannot read.
const LARGE: u64 = 3 << 30;

struct Archive<'o> {
    zip: ZipWriter<BufWriter<&'o File>>,
    options: SimpleFileOptions,
    files: Vec<ExportedFile>,
}

impl<'o> Archive<'o> {
    fn new(output: &'o Output, at: Time) -> Self {
        let at = OffsetDateTime::from(at);
        let at = PrimitiveDateTime::new(at.date(), at.time()).try_into().unwrap_or_default();
        let options = SimpleFileOptions::default().unix_permissions(0o600).last_modified_time(at);
        Self { zip: ZipWriter::new(output.writer()), options, files: Vec::new() }
    }

    fn add(&mut self, name: String, size: u64, mut content: impl Read) -> io::Result<()> {
        self.zip.start_file(&name, self.options.large_file(size > LARGE))?;
        let mut file = Digesting::new(&mut self.zip);
        io::copy(&mut content, &mut file)?;
        self.files.push(file.finish(name)?);
        Ok(())
    }

    fn add_bytes(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        self.add(name.to_owned(), bytes.len() as u64, bytes).map_err(unwritable)
    }

    fn add_json(&mut self, name: &str, document: &impl Serialize) -> Result<()> {
        self.add_bytes(name, &serde_json::to_vec_pretty(document).map_err(unwritable)?)
    }

    fn add_spooled(&mut self, table: &Table, spool: BufWriter<File>) -> io::Result<()> {
        let mut lines = spool.into_inner()?;
        let size = lines.stream_position()?;
        lines.rewind()?;
        self.add(format!("{}.jsonl", table.name), size, lines)
    }
}

pub(super) fn write(handle: &Handle, mut exporter: Exporter, output: &Output) -> Result<Export> {
    let mut archive = Archive::new(output, exporter.at());
    let mut overview = exporter.is_bundle().then(Overview::default);
    for table in exporter.tables() {
        // A zip takes one file at a time, and a table's rows can bring files of their own.
        let (mut spool, mut cursor) = (BufWriter::new(output.scratch()?), Cursor::default());
        while !cursor.is_done() {
            let lines = handle.read(|cx| exporter.page(cx, table, &mut cursor))?;
            let rows = lines.len() as u64;
            for line in lines {
                write_line(&mut spool, &line.fields).map_err(unwritable)?;
                if let Some((name, bytes)) = &line.file {
                    archive.add_bytes(name, bytes)?;
                }
                if let Some(overview) = &mut overview {
                    overview.add(table.name, line.fields.into());
                }
            }
            handle.advance_progress(rows);
        }
        archive.add_spooled(table, spool).map_err(unwritable)?;
    }
    let manifest = exporter.manifest();
    archive.add_json("manifest.json", &manifest)?;
    if let Some(overview) = overview {
        let register = handle.read(|cx| processing::register(cx, GetRegister::new()))?;
        let context = json!({"manifest": manifest, "overview": overview, "register": register});
        archive.add_bytes("index.html", html::render("bundle.html", &context)?.as_bytes())?;
    }
    let export = handle.read(|cx| exporter.sign(cx, std::mem::take(&mut archive.files)))?;
    archive.add_json("receipt.json", &export.receipt)?;
    archive.zip.finish().map_err(unwritable)?.flush().map_err(unwritable)?;
    Ok(export)
}
