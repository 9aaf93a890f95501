//! Edits to a backup. The first byte says where: in the file, in the tar inside it, in the parts' lines, or in lines
//! that are then signed again, which gives a store with any rows at all.

use std::{
    cell::OnceCell,
    fs,
    io::{self, Read, Write},
};

use flate2::{Compression, read::MultiGzDecoder, write::GzEncoder};
use keepfor::{Id, RestoreOptions, TakeBackup};
use serde_json::{Value, json};

use super::{Verdict, verdict};
use crate::{
    edits::{self, Lines, lines_of},
    secret,
    site::{self, MASTER_KEY, Site},
};

struct Backup {
    file: Vec<u8>,
    tar: Vec<u8>,
    parts: Vec<Part>,
}

#[derive(PartialEq)]
struct Part {
    name: String,
    content: Vec<u8>,
}

impl Part {
    /// All but the last line, which is the MAC.
    fn body(&self) -> &[u8] {
        let end = self.content.trim_ascii_end().iter().rposition(|&byte| byte == b'\n');
        &self.content[..end.map_or(0, |at| at + 1)]
    }
}

thread_local!(static BACKUP: OnceCell<Backup> = const { OnceCell::new() });

pub fn check(input: &[u8]) -> Verdict {
    secret::not_spelt_out(input)?;
    let (&layer, edits) = input.split_first().ok_or("the input is empty")?;
    site::visit(|site| BACKUP.with(|real| check_edited(site, real.get_or_init(|| take(site)), layer % 4, edits)))
}

fn check_edited(site: &Site, real: &Backup, layer: u8, edits: &[u8]) -> Verdict {
    let edited_parts = || from_lines(&edits::apply(edits, to_lines(&real.parts)));
    let file = match layer {
        0 => edits::apply_to_bytes(edits, &real.file),
        1 => gzip(&edits::apply_to_bytes(edits, &real.tar)),
        2 => gzip(&pack(&edited_parts())),
        _ => gzip(&pack(&sign(site, edited_parts()))),
    };
    let (path, dir) = (site.write("backup.tar.gz", &file), site.path("restored"));
    let options = RestoreOptions::new(MASTER_KEY).ledgers([site.write("later.jsonl", &site.later_ledger)]);
    if let Err(error) = keepfor::restore(path, &dir, options) {
        assert!(!dir.exists(), "a failed restore left its directory");
        assert!(layer == 3 || error.kind() == keepfor::ErrorKind::Integrity, "{error}");
        return verdict::<()>(Err(error));
    }
    if layer < 3 {
        let given = gunzip(&file).and_then(|tar| unpack(&tar)).expect("a broken archive was restored");
        let [given, real] = [&given, &real.parts].map(|parts| parts.iter().map(|part| (&part.name, part.body())));
        assert!(given.eq(real), "an altered backup was restored");
    }
    // Rows that keepfor cannot have written may fail any call, but must not make one panic or hang.
    let mut script = site.script_on(keepfor::open(&dir, site.clock.options()).map_err(|error| error.to_string())?);
    let failures: Vec<_> =
        include_str!("../../site/probe.calls").lines().filter_map(|it| script.step(it).err()).collect();
    assert!(layer == 3 || failures.is_empty(), "{failures:?}");
    failures.first().map_or(Ok(()), |error| Err(error.to_string()))
}

fn take(site: &Site) -> Backup {
    let path = site.open().unwrap().backup(TakeBackup::new(site.path("real.tar.gz"))).unwrap().path;
    let file = fs::read(path).unwrap();
    let tar = gunzip(&file).unwrap();
    Backup { parts: unpack(&tar).unwrap(), file, tar }
}

fn gunzip(file: &[u8]) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    MultiGzDecoder::new(file).read_to_end(&mut bytes).map(|_| bytes)
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::none());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).unwrap()
}

fn unpack(tar: &[u8]) -> io::Result<Vec<Part>> {
    let mut archive = tar::Archive::new(tar);
    archive.set_ignore_zeros(true);
    let part = |mut entry: tar::Entry<&[u8]>| {
        let (name, mut content) = (String::from_utf8_lossy(&entry.path_bytes()).into_owned(), Vec::new());
        entry.read_to_end(&mut content).map(|_| Part { name, content })
    };
    archive.entries()?.map(|entry| entry.and_then(part)).collect()
}

/// A name goes into its header unchecked, so it may be any path.
fn pack(parts: &[Part]) -> Vec<u8> {
    let mut builder = tar::Builder::new(Vec::new());
    for Part { name, content } in parts {
        let mut header = tar::Header::new_ustar();
        header.as_old_mut().name.iter_mut().zip(name.bytes()).for_each(|(slot, byte)| *slot = byte);
        header.set_size(content.len() as u64);
        header.set_cksum();
        builder.append(&header, content.as_slice()).unwrap();
    }
    builder.into_inner().unwrap()
}

/// Each part's lines, after one with `#` and its name.
fn to_lines(parts: &[Part]) -> Lines {
    parts.iter().flat_map(|part| [vec![format!("#{}\n", part.name).into()], lines_of(&part.content)].concat()).collect()
}

fn from_lines(lines: &Lines) -> Vec<Part> {
    let mut parts = Vec::<Part>::new();
    for line in lines {
        match (line.strip_prefix(b"#"), parts.last_mut()) {
            (Some(name), _) => {
                parts.push(Part { name: String::from_utf8_lossy(name).trim_end().to_owned(), content: Vec::new() });
            }
            (None, Some(part)) => part.content.extend(line),
            (None, None) => {}
        }
    }
    parts
}

/// Gives each part the MAC that `docs/formats.md` describes.
fn sign(site: &Site, mut parts: Vec<Part>) -> Vec<Part> {
    let manifest = parts.first().and_then(|part| serde_json::from_slice::<Value>(part.body()).ok()).unwrap_or_default();
    let backup = manifest["backup"].as_str().and_then(|id| id.parse::<Id>().ok()).unwrap_or_default();
    let (key, mut previous) = (site.keys().derive("keepfor 1 backup authentication", backup), [0; 32]);
    for part in &mut parts {
        let mac = key.mac(&[&previous, part.name.as_bytes(), b"\n", part.body()].concat());
        part.content = [part.body(), format!("{}\n", json!({"mac": mac.to_string()})).as_bytes()].concat();
        previous = mac.into();
    }
    parts
}
