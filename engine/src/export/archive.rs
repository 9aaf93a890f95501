//! A bundle or a tenant's export as a zip: a JSON Lines file for each table, a manifest and a receipt.

use std::{
    fs::File,
    io::{self, BufWriter, Seek, Write},
};

use keepfor_core::{
    Result, Time,
    export::{Cursor, Export, ExportedFile, Exporter},
    processing::{self, GetRegister},
};
use serde::Serialize;
use serde_json::Value;
use time::{OffsetDateTime, PrimitiveDateTime};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::{
    bundle::Bundle,
    output::{Digesting, Output, unwritable, write_line},
};
use crate::transacting::Handle;

/// Past this size a file gets the zip64 fields, which some old tools cannot read.
const LARGE: u64 = 3 << 30;

struct Archive<W: Write + Seek> {
    zip: ZipWriter<W>,
    options: SimpleFileOptions,
    files: Vec<ExportedFile>,
}

impl<W: Write + Seek> Archive<W> {
    fn new(file: W, at: Time) -> Self {
        let at = OffsetDateTime::from(at);
        let at = PrimitiveDateTime::new(at.date(), at.time()).try_into().unwrap_or_default();
        let options = SimpleFileOptions::default().unix_permissions(0o600).last_modified_time(at);
        Self { zip: ZipWriter::new(file), options, files: Vec::new() }
    }

    fn add(&mut self, name: &str, size: u64, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        self.zip.start_file(name, self.options.large_file(size > LARGE))?;
        let mut file = Digesting::new(&mut self.zip);
        write(&mut file)?;
        self.files.push(file.finish(name.to_owned())?);
        Ok(())
    }

    fn add_bytes(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        self.add(name, bytes.len() as u64, |file| file.write_all(bytes)).map_err(unwritable)
    }

    fn add_json(&mut self, name: &str, document: &impl Serialize) -> Result<()> {
        self.add_bytes(name, &serde_json::to_vec_pretty(document).map_err(unwritable)?)
    }

    fn add_spooled(&mut self, name: &str, spool: BufWriter<File>) -> io::Result<()> {
        let mut lines = spool.into_inner()?;
        let size = lines.stream_position()?;
        lines.rewind()?;
        self.add(name, size, |file| io::copy(&mut lines, file).map(drop))
    }

    /// Adds the files of another zip as they are, without compressing them again.
    fn append(&mut self, other: Archive<BufWriter<File>>) -> io::Result<()> {
        self.zip.merge_archive(ZipArchive::new(other.zip.finish()?.into_inner()?)?)?;
        self.files.extend(other.files);
        Ok(())
    }

    fn add_tables(
        &mut self,
        handle: &Handle,
        exporter: &mut Exporter,
        output: &Output,
        mut each: impl FnMut(&str, &Value, Option<&[u8]>) -> Result<()>,
    ) -> Result<()> {
        for table in exporter.tables() {
            // A zip takes one file at a time, and a table's rows can bring files of their own.
            let (mut spool, mut cursor, mut is_empty) = (BufWriter::new(output.scratch()?), Cursor::default(), true);
            while !cursor.is_done() {
                let lines = handle.read(|cx| exporter.page(cx, table, &mut cursor))?;
                let rows = lines.len() as u64;
                is_empty &= rows == 0;
                for line in lines {
                    write_line(&mut spool, &line.fields).map_err(unwritable)?;
                    if let Some((name, bytes)) = &line.file {
                        self.add_bytes(name, bytes)?;
                    }
                    each(table.name, &line.fields.into(), line.file.as_ref().map(|(_, bytes)| bytes.as_slice()))?;
                }
                handle.advance_progress(rows);
            }
            if !(is_empty && exporter.is_bundle()) {
                self.add_spooled(&format!("{}.jsonl", table.name), spool).map_err(unwritable)?;
            }
        }
        Ok(())
    }

    /// The page comes first in the zip, but is made last, so the tables wait in a zip of their own.
    fn add_bundle(&mut self, handle: &Handle, exporter: &mut Exporter, output: &Output) -> Result<()> {
        let register = handle.read(|cx| processing::register(cx, GetRegister::new()))?;
        let mut bundle = Bundle::new(&register, output)?;
        let mut tables = Archive::new(BufWriter::new(output.scratch()?), exporter.at());
        tables.add_tables(handle, exporter, output, |table, row, file| bundle.add(table, row, file, output))?;
        let (sheet, page) = (bundle.take_sheet(), bundle.page(&exporter.manifest())?);
        self.add("index.html", page.size, |file| page.write(file)).map_err(unwritable)?;
        sheet.map(|sheet| self.add_spooled("memory.csv", sheet)).transpose().map_err(unwritable)?;
        self.append(tables).map_err(unwritable)
    }
}

pub(super) fn write(handle: &Handle, mut exporter: Exporter, output: &Output) -> Result<Export> {
    let mut archive = Archive::new(output.writer(), exporter.at());
    if exporter.is_bundle() {
        archive.add_bundle(handle, &mut exporter, output)?;
    } else {
        archive.add_tables(handle, &mut exporter, output, |_, _, _| Ok(()))?;
    }
    archive.add_json("manifest.json", &exporter.manifest())?;
    let export = handle.read(|cx| exporter.sign(cx, std::mem::take(&mut archive.files)))?;
    archive.add_json("receipt.json", &export.receipt)?;
    archive.zip.finish().map_err(unwritable)?.flush().map_err(unwritable)?;
    Ok(export)
}
