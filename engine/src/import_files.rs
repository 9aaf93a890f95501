//! The files that an import reads: JSON Lines, a JSON array, and CSV. Each is streamed, an item at a time.

use std::{
    cell::Cell,
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::{Path, PathBuf},
    sync::mpsc,
};

use keepfor_core::{
    Error, Result,
    memory::import::{Import, ImportItem, ImportReport},
    request,
};
use serde::de::{SeqAccess, Visitor};
use serde_json::{Map, Value as Json, value::RawValue};

use crate::{
    disk,
    importing::{import, parse_item},
    reading,
    tables::{self, Header, LONGEST_LINE, text_of},
    transacting::Handle,
    wire,
};

request! {
    /// Imports a file: CSV with a header if its name ends in `.csv` or `.tsv`, and otherwise JSON Lines or one JSON array.
    /// Bad items are reported by number, and the rest are brought in.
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

type Numbered = (u64, Result<ImportItem>);

pub(crate) fn import_file(handle: &Handle, request: ImportFile) -> Result<ImportReport> {
    let ImportFile { path, agent, reason, purpose, dry_run } = request;
    let unreadable = |error: io::Error| disk::file_error(&path, &error);
    let decoded = encoding_rs_io::DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(File::open(&path).map_err(unreadable)?);
    let (mut input, mut start) = (BufReader::new(decoded), Vec::new());
    input.by_ref().take(1 << 16).read_to_end(&mut start).map_err(unreadable)?;
    if start.is_empty() {
        return Err(Error::invalid("the file is empty").at(path.display()));
    }
    let mut settings = Import::new(agent, reason).dry_run(dry_run);
    settings.purpose = purpose;
    let input = start.as_slice().chain(input);
    if tables::is_table(&path) {
        import(handle, &settings, rows(input, &start, &path).map_err(|error| error.at(path.display()))?)
    } else if is_one_array(&start) {
        // The parser pushes its items, so it gets a thread of its own.
        std::thread::scope(|scope| {
            let (sender, items) = mpsc::sync_channel(16);
            scope.spawn(|| send_array(input, sender, &path));
            import(handle, &settings, (1..).zip(items))
        })
    } else {
        import(handle, &settings, lines(input, &path))
    }
}

/// JSON Lines can begin with a bad line that is a whole array, but then more follows it.
fn is_one_array(start: &[u8]) -> bool {
    let mut lines = start.trim_ascii().splitn(2, |it| *it == b'\n');
    let (first, has_more) = (lines.next().unwrap_or_default(), lines.next().is_some());
    first.starts_with(b"[") && !(has_more && serde_json::from_slice::<&RawValue>(first).is_ok())
}

fn lines(mut input: impl BufRead, path: &Path) -> impl Iterator<Item = Numbered> {
    let lines =
        std::iter::from_fn(move || next_line(&mut input).map_err(|error| disk::file_error(path, &error)).transpose());
    let items = (1..).zip(lines).filter(|(_, line)| !line.as_ref().is_ok_and(|line| line.trim_ascii().is_empty()));
    items.map(|(number, line)| (number, line.and_then(|line| parse_object(&line))))
}

fn next_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)?;
    if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(line).filter(|line| !line.is_empty()))
}

fn parse_object(bytes: &[u8]) -> Result<ImportItem> {
    // Files that were joined keep a byte-order mark where each began.
    let text = text_of(bytes)?.trim_start_matches('\u{feff}').trim_end();
    reading::check_object(text).and_then(|()| parse_item(text))
}

/// Fails once so many bytes have been read. Its owner allows more for each item.
struct Rationed<'r, R>(R, &'r Cell<usize>);

impl<R: Read> Read for Rationed<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.1.get() {
            0 => Err(io::ErrorKind::FileTooLarge.into()),
            left => self.0.read(buffer).inspect(|length| self.1.set(left.saturating_sub(*length))),
        }
    }
}

/// What cannot be read to its end counts as one last bad item.
fn send_array(input: impl Read, sender: mpsc::SyncSender<Result<ImportItem>>, path: &Path) {
    const RATION: usize = 2 * LONGEST_LINE;

    struct Items<'s>(&'s mpsc::SyncSender<Result<ImportItem>>, &'s Cell<usize>);

    impl<'de> Visitor<'de> for Items<'_> {
        type Value = ();

        fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
            f.write_str("an array")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> std::result::Result<(), A::Error> {
            while let Some(item) = items.next_element::<Box<RawValue>>()?
                && self.0.send(parse_object(item.get().as_bytes())).is_ok()
            {
                self.1.set(RATION);
            }
            Ok(())
        }
    }

    let left = Cell::new(RATION);
    let mut parser = serde_json::Deserializer::from_reader(Rationed(input, &left));
    if let Err(error) =
        serde::Deserializer::deserialize_seq(&mut parser, Items(&sender, &left)).and_then(|()| parser.end())
    {
        let error = match error.is_io() {
            true if left.get() == 0 => tables::endless_item(),
            true => disk::file_error(path, &error.into()),
            false => Error::invalid(format!("the rest is not one JSON array in UTF-8, and was not read: {error}")),
        };
        sender.send(Err(error)).ok();
    }
}

/// The header names the fields.
fn rows(input: impl Read, start: &[u8], path: &Path) -> Result<impl Iterator<Item = Numbered>> {
    let (header, rows) = tables::read(input, start, path)?;
    check_header(&header.cells).map_err(|error| error.at("the first row, which must be the header"))?;
    Ok(rows.map(move |(line, row)| (line, row.and_then(|row| parse_row(&header, &row)))))
}

fn check_header(names: &[String]) -> Result<()> {
    let named = names.iter().filter(|name| !name.is_empty());
    let blank = |name: &str| match name {
        "subject" => "someone".into(),
        _ if is_list(name) => Json::Array(Vec::new()),
        _ => Json::Null,
    };
    let fields: Map<String, Json> = named.clone().map(|name| (name.clone(), blank(name))).collect();
    wire::parse::<ImportItem>(&Json::from(fields.clone()).to_string())?;
    if fields.len() < named.count() {
        return Err(Error::invalid("it names a column twice"));
    }
    if fields.contains_key("text") || fields.contains_key("data") {
        Ok(())
    } else {
        Err(Error::invalid("it needs a column `text` or `data`"))
    }
}

fn is_list(name: &str) -> bool {
    matches!(name, "namespace" | "labels")
}

/// An empty cell leaves its field out. Data, an embedding and a list of several labels are written as JSON. Where the
/// header has a space after each delimiter, that space is no part of a text.
fn parse_row(header: &Header, row: &csv::ByteRecord) -> Result<ImportItem> {
    let mut item = Map::new();
    for (name, cell) in header.name_cells(row)? {
        let json =
            || serde_json::from_str::<Json>(cell).map_err(|_| Error::invalid(format!("`{name}`: write it as JSON")));
        let value = match name {
            "text" => cell.strip_prefix(' ').filter(|_| header.is_spaced).unwrap_or(cell).into(),
            "data" | "embedding" => json()?,
            "created_at" | "updated_at" if cell.trim().len() >= 9 && json().is_ok_and(|it| it.is_number()) => json()?,
            list if is_list(list) && cell.trim_start().starts_with('[') => json()?,
            list if is_list(list) => vec![cell.trim()].into(),
            _ => cell.trim().into(),
        };
        item.insert(name.to_owned(), value);
    }
    // An item that lost its subject must not become memory about nobody.
    if header.cells.iter().any(|name| name == "subject")
        && !item.contains_key("subject")
        && item.get("kind").is_none_or(|kind| kind != "work")
    {
        return Err(Error::invalid("`subject` is empty; if this is about nobody, say `work` in a column `kind`"));
    }
    parse_item(&Json::from(item).to_string())
}
