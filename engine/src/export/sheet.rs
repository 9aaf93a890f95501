//! CSV that is safe to open in a spreadsheet.

use std::io::{self, Write};

use keepfor_core::{audit::query::AuditEntry, processing::Register};
use serde::Serialize;
use serde_json::{Value, json};

pub(super) const AUDIT_COLUMNS: [&str; 9] =
    ["seq", "at", "event", "actor", "job", "agent", "records", "detail", "hash"];

/// A spreadsheet would run a cell that starts with one of these as a formula, unless an apostrophe comes first.
fn as_text(cell: &str) -> String {
    if cell.starts_with(['=', '+', '-', '@', '\t', '\r']) { format!("'{cell}") } else { cell.to_owned() }
}

pub(super) fn write<Cell: AsRef<str>, const N: usize>(
    file: impl Write,
    rows: impl IntoIterator<Item = [Cell; N]>,
) -> io::Result<()> {
    // Quoted throughout, so that a spreadsheet that splits at semicolons starts no cell in the middle of ours.
    let mut sheet = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::Always).from_writer(file);
    for row in rows {
        sheet.write_record(row.map(|cell| as_text(cell.as_ref())))?;
    }
    sheet.flush()
}

fn cell(value: impl Serialize) -> String {
    match json!(value) {
        Value::Null => String::new(),
        Value::String(text) => text,
        other => other.to_string(),
    }
}

fn joined(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

pub(super) fn audit_row(entry: &AuditEntry) -> [String; 9] {
    let records = joined(entry.records.iter().map(|record| format!("{}:{}", record.id, record.version)));
    let AuditEntry { seq, at, event, actor, job, agent, detail, hash, .. } = entry;
    [cell(seq), cell(at), cell(event), cell(actor), cell(job), cell(agent), records, cell(detail), cell(hash)]
}

/// One sheet, whose first column says what each row describes.
pub(super) fn register(register: &Register) -> io::Result<String> {
    let mut rows = vec![["section", "name", "description", "basis", "period", "erasure", "details"].map(str::to_owned)];
    let mut add = |row: [&str; 7]| rows.push(row.map(str::to_owned));
    add(["tenant", &register.tenant, "", "", "", "", &format!("as of {}", register.at)]);
    for (id, wording) in &register.legal_bases {
        add(["legal_basis", id, wording, "", "", "", ""]);
    }
    for purpose in &register.purposes {
        let details = format!("agents: {}; also reads: {}", purpose.agents.join(", "), purpose.reads.join(", "));
        add(["purpose", &purpose.id, &purpose.description, &cell(&purpose.basis), "", "", &details]);
    }
    for agent in &register.agents {
        let details = if agent.removed { "removed" } else { "" };
        add(["agent", &agent.agent, "", &cell(&agent.basis), &cell(agent.in_force), "", details]);
    }
    for grant in &register.memory.grants {
        let details = format!("in force: {}; shared with: {}", grant.in_force, joined(grant.share.iter().map(cell)));
        add(["person_memory", &grant.agent, &grant.purpose, "", "", "", &details]);
    }
    for (name, period) in [
        ("jobs", cell(register.job_retention)),
        ("audit", cell(register.audit_retention)),
        ("memory_default_end", cell(register.memory.default_end)),
        ("memory_longest_end", cell(register.memory.longest_end)),
    ] {
        add(["retention", name, "", "", &period, "", if period.is_empty() { "not chosen" } else { "" }]);
    }
    for table in &register.tables {
        let section = if table.host { "host_table" } else { "table" };
        let columns = joined(table.columns.iter().map(|column| format!("{}: {}", column.name, cell(column.cover))));
        add([section, &table.table, &table.personal_data, &cell(table.basis), "", &cell(table.erasure), &columns]);
    }
    let mut sheet = Vec::new();
    write(&mut sheet, rows)?;
    String::from_utf8(sheet).map_err(io::Error::other)
}
