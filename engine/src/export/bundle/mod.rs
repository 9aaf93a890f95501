//! What a layperson opens in a bundle: its page, and their memory as a sheet. Both are made from the bundle's own lines,
//! so they show nothing that those lack.

mod chats;
mod decoding;
mod facts;
mod overview;
mod shelves;

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::File,
    io::BufWriter,
};

use chats::Chats;
use keepfor_core::{Result, export::Manifest, processing::Register};
use overview::Overview;
use serde_json::{Value, json};
use shelves::{Page, Shelves};

use super::{
    html::Pages,
    output::{Output, unwritable},
    sheet,
};

/// A file of text up to this size is on the page itself. Any other is linked.
const SHOWN_BYTES: usize = 64 << 10;

/// The events whose `reason` is a code, or is shown with the row that they made.
const NO_REASON_OF_THEIR_OWN: [&str; 7] = [
    "hold.place",
    "job.refused",
    "request.close",
    "request.extend",
    "subject.erase.deferred",
    "subject.object",
    "subject.restrict",
];

fn word(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// The fields that the page shows in their own place. Any other that has words is listed under its file, so a new field
/// cannot be disclosed unseen.
fn presented(table: &str) -> &'static [&'static str] {
    match table {
        "versions" => &["text", "data", "key", "namespace", "labels", "agent", "purpose", "state", "kind", "type"],
        "subjects" => &["identifier", "kind"],
        "trees" => &["purpose", "agents", "state"],
        "boards" => &["name", "value"],
        "host_references" | "record_references" => &["table", "ref"],
        "conversations" => &["title", "draft"],
        "messages" => &["text", "speaker", "agent"],
        "decisions" => &["agent", "purpose", "outcome", "steps", "approvals", "contests"],
        "consents" => &["purpose", "source", "notice"],
        "requests" => &["kind", "reference", "outcome", "reason", "extension_reason"],
        "restrictions" | "holds" => &["purpose", "reason"],
        "erasures" => &["status", "purpose", "reference", "deferred", "receipt"],
        _ => &[],
    }
}

/// Where a version stands, in one word.
fn standing(version: &Value) -> &str {
    match ["erased", "forgotten", "corrected"].into_iter().find(|flag| version[flag] == true) {
        Some(flag) => flag,
        None if version["in_force"] == true => "current",
        None if version["state"] == "accepted" => "replaced",
        None => word(&version["state"]),
    }
}

pub(super) struct Bundle {
    pages: Pages,
    shelves: Shelves,
    overview: Overview,
    chats: Chats,
    /// Absent until there is a note.
    sheet: Option<BufWriter<File>>,
    /// By id. The rows that name files come before the files' bytes.
    file_names: BTreeMap<String, String>,
    /// The digests of what is listed once, however many rows repeat it.
    listed: BTreeSet<[u8; 32]>,
}

impl Bundle {
    pub fn new(register: &Register, output: &Output) -> Result<Self> {
        Ok(Self {
            pages: Pages::about(register)?,
            shelves: Shelves::new(output.scratch()?),
            overview: Overview::default(),
            chats: Chats::default(),
            sheet: None,
            file_names: BTreeMap::new(),
            listed: BTreeSet::new(),
        })
    }

    pub fn add(&mut self, table: &str, row: &Value, file: Option<&[u8]>, output: &Output) -> Result<()> {
        self.overview.add(table, row);
        self.list_once(table, facts::wording(row, presented(table)))?;
        match table {
            "versions" => self.add_version(row, output),
            "conversations" | "messages" => self.add_chat(table, row),
            "boards" if row["left_out"].is_null() => {
                self.shelve(table, table, &json!({"name": row["name"], "facts": facts::all(&row["value"])}))
            }
            "host_references" | "record_references" if !row["ref"].is_null() => {
                self.shelve("references", "references", row)
            }
            "trees" | "decisions" | "consents" => self.shelve(table, table, row),
            "requests" | "restrictions" | "erasures" | "holds" => self.shelve("requests", table, row),
            "audit" => self.add_reason(row),
            _ => self.add_file(table, row, file),
        }
    }

    fn shelve(&mut self, shelf: &str, kind: &str, row: &Value) -> Result<()> {
        let entry = self.pages.render("entry.html", &json!({"kind": kind, "row": row}))?;
        self.shelves.put(shelf, entry.trim()).map_err(unwritable)
    }

    fn is_new(&mut self, shelf: &str, entry: &Value) -> bool {
        self.listed.insert(blake3::hash(format!("{shelf}{entry}").as_bytes()).into())
    }

    fn list_once(&mut self, table: &str, facts: Vec<facts::Fact>) -> Result<()> {
        let (shelf, row) = (format!("file {table}"), json!({"facts": facts}));
        if facts.is_empty() || !self.is_new(&shelf, &row) { Ok(()) } else { self.shelve(&shelf, "facts", &row) }
    }

    fn add_version(&mut self, row: &Value, output: &Output) -> Result<()> {
        if chats::is_saved_state(row) {
            return self.add_chat("versions", row);
        }
        let sheet = match &mut self.sheet {
            Some(sheet) => sheet,
            empty => empty.insert(sheet::begin_memory(BufWriter::new(output.scratch()?)).map_err(unwritable)?),
        };
        let mut note = row.clone();
        note["standing"] = standing(row).into();
        sheet::write(sheet, [sheet::memory_row(&note)]).map_err(unwritable)?;
        note["embeddings"] = row["embeddings"].as_array().is_some_and(|it| !it.is_empty()).into();
        note["data"] = json!(facts::all(&row["data"]));
        note["heading"] = json!(facts::heading(&row["namespace"], &row["key"]));
        self.shelve(if standing(row) == "current" { "notes" } else { "earlier notes" }, "note", &note)
    }

    fn add_chat(&mut self, table: &str, row: &Value) -> Result<()> {
        let found = self.chats.add(table, row);
        for said in found.said {
            self.shelve(&format!("chat {}", found.chat), "said", &json!({"said": said, "in": found.circumstances}))?;
        }
        found.beside.into_iter().try_for_each(|facts| self.list_once(table, facts))
    }

    fn add_reason(&mut self, entry: &Value) -> Result<()> {
        let reason = &entry["detail"]["reason"];
        let is_shown = reason.is_string() && !NO_REASON_OF_THEIR_OWN.contains(&word(&entry["event"]));
        if is_shown && self.is_new("reasons", reason) { self.shelve("reasons", "reason", entry) } else { Ok(()) }
    }

    fn add_file(&mut self, table: &str, row: &Value, file: Option<&[u8]>) -> Result<()> {
        let id = word(&row[if table == "resource_versions" { "content" } else { "id" }]);
        let of_resource = || self.file_names.get(word(&row["resource"])).cloned();
        if let Some(name) = row["name"].as_str().map(str::to_owned).or_else(of_resource) {
            self.file_names.insert(id.to_owned(), name);
        }
        let Some(bytes) = file else { return Ok(()) };
        let text = str::from_utf8(bytes).ok().filter(|text| text.len() <= SHOWN_BYTES && !text.contains('\0'));
        let name = self.file_names.get(id);
        self.shelve("files", table, &json!({"name": name, "file": row["file"], "size": bytes.len(), "text": text}))
    }

    /// The sheet, if there is any note.
    pub fn take_sheet(&mut self) -> Option<BufWriter<File>> {
        self.sheet.take()
    }

    pub fn page(self, manifest: &Manifest) -> Result<Page> {
        let counts = self.shelves.counts();
        let context = json!({"manifest": manifest, "overview": self.overview, "chats": self.chats, "counts": counts});
        let frame = self.pages.render("bundle.html", &context)?;
        self.shelves.framed_by(frame).map_err(unwritable)
    }
}
