//! A backup's file: a gzipped tar of JSON Lines parts, each authenticated and chained to the one before. It is read as a
//! stream and never unpacked, so no name in it becomes a path.

use keepfor_core::schema::format_1;
use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use flate2::{Compression, read::MultiGzDecoder, write::GzEncoder};
use keepfor_core::{
    Bytes, Error, Id, Result, Time,
    keys::Key,
    schema::{register::TABLES, tenants::StoreRow},
    store::{Action, ColumnType, FORMAT_VERSION, Row, Table, TenantNumber, Value, Write},
    transaction::store_key::StoreKeys,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value as Json, json};

use crate::{disk, runtime::SystemEntropy};

const BACKUP_FORMAT: i64 = 2;
const MANIFEST: &str = "manifest.jsonl";
const END: &str = "end.jsonl";
/// A part is closed by the row that takes it past this.
const PART_BYTES: usize = 1 << 20;
/// Above a part that ends with the largest blob, in base64.
const LARGEST_PART: u64 = 128 << 20;
/// The length of a part's last line, `{"mac":"…"}`.
const MAC_LINE: usize = 75;

#[derive(Serialize, Deserialize)]
pub(crate) struct Manifest {
    keepfor_backup: i64,
    /// The format of the database that its rows are from. The first backups do not say.
    #[serde(default = "first_format")]
    database: i64,
    pub backup: Id,
    pub taken_at: Time,
    store: Id,
    wrapped_key: Bytes,
}

fn first_format() -> i64 {
    1
}

impl Manifest {
    pub fn new(row: StoreRow, taken_at: Time) -> Result<Self> {
        let (backup, wrapped_key) = (Id::random(&SystemEntropy)?, Bytes(row.wrapped_key));
        Ok(Self {
            keepfor_backup: BACKUP_FORMAT,
            database: FORMAT_VERSION,
            backup,
            taken_at,
            store: row.uid,
            wrapped_key,
        })
    }

    pub fn store_row(&self) -> StoreRow {
        StoreRow { id: 0, format: self.database, uid: self.store, wrapped_key: self.wrapped_key.to_vec() }
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Heading {
    table: String,
    columns: Vec<String>,
}

impl Heading {
    fn of(table: &Table) -> Self {
        let columns = ["tenant"].into_iter().chain(table.columns.iter().map(|column| column.name));
        Self { table: table.name.to_owned(), columns: columns.map(str::to_owned).collect() }
    }
}

struct Chain {
    key: Key,
    previous: [u8; 32],
}

impl Chain {
    fn new(keys: &StoreKeys, manifest: &Manifest) -> Self {
        Self { key: keys.derive("keepfor 1 backup authentication", manifest.backup), previous: [0; 32] }
    }

    /// Comparing the result takes constant time.
    fn next(&mut self, name: &[u8], body: &[u8]) -> blake3::Hash {
        let mac = self.key.mac(&[&self.previous[..], name, b"\n", body].concat());
        self.previous = mac.into();
        mac
    }

    fn verifies(&mut self, part: &Part) -> bool {
        let claimed = serde_json::from_slice::<Json>(&part.mac_line).ok();
        let claimed = claimed.and_then(|line| hex::decode(line.get("mac")?.as_str()?).ok());
        claimed.is_some_and(|claimed| self.next(&part.name, &part.body) == *claimed.as_slice())
    }
}

fn line(value: &impl Serialize) -> Result<Vec<u8>> {
    crate::wire::render(value).map(|json| (json + "\n").into_bytes())
}

pub(crate) struct Writer<'f> {
    tar: tar::Builder<GzEncoder<&'f mut File>>,
    path: &'f Path,
    chain: Chain,
    parts: u64,
    /// The table of the part that is being filled.
    table: &'static str,
    body: Vec<u8>,
}

impl<'f> Writer<'f> {
    pub fn start(file: &'f mut File, path: &'f Path, manifest: &Manifest, keys: &StoreKeys) -> Result<Self> {
        // Most of it is ciphertext, on which more effort gains nothing.
        let tar = tar::Builder::new(GzEncoder::new(file, Compression::fast()));
        let mut writer =
            Self { tar, path, chain: Chain::new(keys, manifest), parts: 0, table: "", body: line(manifest)? };
        writer.close_part(MANIFEST).map(|()| writer)
    }

    fn close_part(&mut self, name: &str) -> Result<()> {
        let mut body = std::mem::take(&mut self.body);
        body.extend(line(&json!({"mac": self.chain.next(name.as_bytes(), &body).to_string()}))?);
        let mut header = tar::Header::new_ustar();
        header.set_size(body.len() as u64);
        header.set_mode(0o600);
        header.set_uid(0);
        header.set_gid(0);
        self.parts += 1;
        self.tar.append_data(&mut header, name, body.as_slice()).map_err(|error| disk::file_error(self.path, &error))
    }

    fn close_rows(&mut self) -> Result<()> {
        if self.body.is_empty() { Ok(()) } else { self.close_part(&format!("{:06}-{}.jsonl", self.parts, self.table)) }
    }

    pub fn add(&mut self, table: &'static Table, tenant: TenantNumber, row: &Row) -> Result<()> {
        if table.name != self.table || self.body.len() >= PART_BYTES {
            self.close_rows()?;
            (self.table, self.body) = (table.name, line(&Heading::of(table))?);
        }
        let cells = row.iter().map(|value| match value {
            Value::Null => Json::Null,
            Value::Int(number) => json!(number),
            Value::Text(text) => json!(text),
            Value::Bytes(bytes) => Json::String(Bytes(bytes.clone()).to_string()),
        });
        self.body.extend(line(&[json!(tenant)].into_iter().chain(cells).collect::<Vec<_>>())?);
        Ok(())
    }

    pub fn finish(mut self) -> Result<()> {
        self.close_rows()?;
        self.close_part(END)?;
        self.tar.into_inner().and_then(GzEncoder::finish).map(drop).map_err(|error| disk::file_error(self.path, &error))
    }
}

struct Part {
    name: Vec<u8>,
    body: Vec<u8>,
    mac_line: Vec<u8>,
}

fn damaged(why: impl std::fmt::Display) -> Error {
    Error::integrity("backup_damaged", format!("the backup cannot be used: {why}; try another"))
}

/// The tar crate's own messages quote bytes of the file.
fn unreadable(error: io::Error) -> Error {
    match error.raw_os_error() {
        Some(_) => Error::unavailable("file_unavailable", format!("the backup cannot be read: {error}")),
        None => damaged("it is cut short or altered, or is not a keepfor backup"),
    }
}

fn parse<T: DeserializeOwned>(line: &[u8]) -> Result<T> {
    serde_json::from_slice(line).map_err(|_| damaged("a line has an unknown shape"))
}

type Entries<'a> = tar::Entries<'a, MultiGzDecoder<File>>;

fn next_part(entries: &mut Entries) -> Result<Option<Part>> {
    let Some(mut entry) = entries.next().transpose().map_err(unreadable)? else { return Ok(None) };
    if !entry.header().entry_type().is_file() || !(MAC_LINE as u64..=LARGEST_PART).contains(&entry.size()) {
        return Err(damaged("it holds something that keepfor did not put there, or is not a keepfor backup"));
    }
    let mut body = Vec::new();
    entry.read_to_end(&mut body).map_err(unreadable)?;
    let mac_line = body.split_off(body.len().saturating_sub(MAC_LINE));
    Ok(Some(Part { name: entry.path_bytes().into_owned(), body, mac_line }))
}

pub(crate) struct Reader<'a> {
    entries: Entries<'a>,
    /// Not yet verified.
    pub manifest: Manifest,
    first: Part,
}

impl Reader<'_> {
    pub fn with<T>(path: &Path, read: impl FnOnce(Reader) -> Result<T>) -> Result<T> {
        disk::check_not_database(path)?;
        if path.is_dir() {
            return Err(Error::invalid(format!("{} is a directory; name the backup's file", path.display())));
        }
        let file = File::open(path).map_err(|error| disk::file_error(path, &error))?;
        let mut archive = tar::Archive::new(MultiGzDecoder::new(file));
        // Reading on past the tar's end is what checks the gzip's length and checksum.
        archive.set_ignore_zeros(true);
        let mut entries = archive.entries().map_err(unreadable)?.raw(true);
        let first = next_part(&mut entries)?.filter(|part| part.name == MANIFEST.as_bytes());
        let first = first.ok_or_else(|| damaged("it is not a keepfor backup"))?;
        if parse::<Json>(&first.body)?["keepfor_backup"].as_i64() > Some(BACKUP_FORMAT) {
            return Err(Error::integrity("newer_format", "a newer keepfor wrote this backup; upgrade to restore it"));
        }
        read(Reader { manifest: parse(&first.body)?, entries, first })
    }

    /// Hands over each part's rows once that part has verified. Only success says that none was missing.
    pub fn each_part(mut self, keys: &StoreKeys, mut take: impl FnMut(Vec<Write>) -> Result<()>) -> Result<()> {
        let (mut chain, mut part) = (Chain::new(keys, &self.manifest), self.first);
        for number in 1.. {
            if !chain.verifies(&part) {
                return Err(damaged(format_args!("part {number} was altered, or one before it was removed or moved")));
            }
            match &part.name[..] {
                name if name == END.as_bytes() => break,
                name if name == MANIFEST.as_bytes() => {}
                _ => take(rows_of(&part.body, self.manifest.database)?)?,
            }
            part = next_part(&mut self.entries)?.ok_or_else(|| damaged("it is cut short"))?;
        }
        next_part(&mut self.entries)?.map_or(Ok(()), |_| Err(damaged("something was added at its end")))
    }
}

/// Columns that the backup's format lacks are null, as they are in a store that has just been upgraded.
fn rows_of(body: &[u8], format: i64) -> Result<Vec<Write>> {
    let mut lines = body.split_inclusive(|&byte| byte == b'\n');
    let heading: Heading = parse(lines.next().unwrap_or_default())?;
    let is_known = |table: &Table| match format {
        1 => format_1::tables().any(|old| old.name == heading.table && old.columns == heading.columns),
        _ => Heading::of(table) == heading,
    };
    let table = TABLES.iter().find(|table| table.name == heading.table && is_known(table));
    let table = *table.ok_or_else(|| damaged(format_args!("its table `{}` is not this version's", heading.table)))?;
    let write = |cells: Vec<Json>| {
        let mut cells = Some(cells).filter(|cells| cells.len() == heading.columns.len())?.into_iter();
        let tenant = cells.next()?.as_u64()?.try_into().ok()?;
        let row = cells.chain(std::iter::repeat(Json::Null)).zip(table.columns).map(|(cell, column)| {
            match (cell, column.ty) {
                (Json::Null, _) => Some(Value::Null),
                (Json::String(text), ColumnType::Text) => Some(Value::Text(text)),
                (Json::String(text), ColumnType::Bytes) => text.parse().ok().map(|Bytes(bytes)| Value::Bytes(bytes)),
                (cell, _) => cell.as_i64().map(Value::Int),
            }
        });
        Some(Write { tenant, table, action: Action::Put(row.collect::<Option<_>>()?) })
    };
    lines.map(|line| write(parse(line)?).ok_or_else(|| damaged("a row does not fit its table"))).collect()
}
