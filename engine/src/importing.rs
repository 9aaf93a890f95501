//! Streaming an import through the core, a batch at a time.

use std::{
    collections::BTreeSet,
    fs::File,
    io::{BufRead, BufReader, Read},
    path::PathBuf,
};

use keepfor_core::{
    Cx, Error, Result, limits,
    memory::import::{self, Import, ImportItem, ImportReport},
    operations::{Fsync, Mode},
    request,
};

use crate::{disk, reading, runtime::give_way, transacting::Handle};

const BATCH_ITEMS: usize = 500;
const BATCH_BYTES: usize = 16 << 20;
/// Room for text and data at their limits, written with escapes.
const LONGEST_LINE: usize = 16 << 20;

request! {
    /// Imports a JSON Lines file, one item a line. Bad lines are reported by number, and the rest are brought in.
    ImportFile {
        /// The file to read, in UTF-8 or with a byte-order mark.
        path: PathBuf,
        /// The agent whose memory the items become.
        agent: String,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
    optional {
        /// Without one, only jobs without a purpose read the `person` records, and no grant is needed.
        purpose: String,
    }
    default {
        /// Check and count, and store nothing.
        dry_run: bool,
    }
}

/// Each item comes with its number. An error that is not about the item itself ends the import.
pub(crate) fn import(
    handle: &Handle,
    request: &Import,
    items: impl Iterator<Item = (u64, Result<ImportItem>)>,
) -> Result<ImportReport> {
    let (mut report, mut items, mut rehearsed) = (ImportReport::default(), items.peekable(), BTreeSet::new());
    let mut batch = Vec::new();
    loop {
        let mut bytes: usize = batch.iter().map(|(_, item): &(_, Result<_>)| item.as_ref().map_or(0, size)).sum();
        while let Some(item) = items.next_if(|_| batch.len() < BATCH_ITEMS && bytes < BATCH_BYTES) {
            bytes += item.1.as_ref().map_or(0, size);
            batch.push(item);
        }
        let bring = |cx: &mut Cx| import::batch(cx, request, &batch, &report, &mut rehearsed);
        let taken;
        (report, taken) = if request.dry_run {
            handle.rehearse(bring)
        } else {
            handle.attempt(Mode::Locked(Fsync::AsConfigured), bring)
        }?;
        batch.drain(..taken);
        handle.advance_progress(taken as u64);
        if batch.is_empty() && items.peek().is_none() {
            return Ok(report);
        }
        give_way();
    }
}

fn size(item: &ImportItem) -> usize {
    let data = item.data.as_ref().map_or(0, |data| data.to_string().len());
    item.text.as_ref().map_or(0, String::len) + data + item.embedding.as_deref().map_or(0, size_of_val)
}

pub(crate) fn import_file(handle: &Handle, request: ImportFile) -> Result<ImportReport> {
    let ImportFile { path, agent, reason, purpose, dry_run } = request;
    let file = File::open(&path).map_err(|error| disk::file_error(&path, &error))?;
    let mut input =
        BufReader::new(encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file));
    if input.fill_buf().map_err(|error| disk::file_error(&path, &error))?.is_empty() {
        return Err(Error::invalid("the file is empty").at(path.display()));
    }
    let lines =
        std::iter::from_fn(|| next_line(&mut input).map_err(|error| disk::file_error(&path, &error)).transpose());
    let items = (1..).zip(lines).filter(|(_, line)| !line.as_ref().is_ok_and(|line| line.trim_ascii().is_empty()));
    let mut settings = Import::new(agent, reason).dry_run(dry_run);
    settings.purpose = purpose;
    import(handle, &settings, items.map(|(number, line)| (number, line.and_then(|line| parse_line(&line)))))
}

fn next_line(input: &mut impl BufRead) -> std::io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)?;
    if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(line).filter(|line| !line.is_empty()))
}

fn parse_line(line: &[u8]) -> Result<ImportItem> {
    limits::size("the line", line.len(), LONGEST_LINE)?;
    let text = str::from_utf8(line).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or_else(|| Error::invalid(reading::NOT_TEXT))?;
    // Files that were joined keep a byte-order mark where each began.
    reading::parse_object(text.trim_start_matches('\u{feff}').trim_end())
}
