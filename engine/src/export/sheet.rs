//! CSV that is safe to open in a spreadsheet.

use std::io::{self, Write};

use keepfor_core::{
    audit::query::AuditEntry,
    governance::{grants::TimeLimits, keep_for::AgentPeriod},
    processing::Register,
    schema::policy::KeepFrom,
};
use serde::Serialize;
use serde_json::{Value, json};

pub(super) const AUDIT_COLUMNS: [&str; 9] =
    ["seq", "at", "event", "actor", "job", "agent", "records", "detail", "hash"];

/// A spreadsheet would run a cell that starts with one of these as a formula, unless an apostrophe comes first.
fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula || cell.starts_with(['\t', '\r']) { format!("'{cell}") } else { cell.to_owned() }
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

/// The header of a person's memory.
const MEMORY_COLUMNS: [&str; 13] = [
    "written_at",
    "text",
    "data",
    "key",
    "namespace",
    "labels",
    "purpose",
    "agent",
    "standing",
    "goes_at",
    "left_out",
    "record",
    "number",
];

/// Without a byte-order mark, Excel would garble every letter that is not ASCII.
pub(super) fn begin_memory<W: Write>(mut file: W) -> io::Result<W> {
    file.write_all("\u{feff}".as_bytes())?;
    write(&mut file, [MEMORY_COLUMNS]).map(|()| file)
}

pub(super) fn memory_row(version: &Value) -> [String; 13] {
    MEMORY_COLUMNS.map(|column| match &version[column] {
        Value::Array(labels) if column != "data" => joined(labels.iter().map(cell)),
        value => cell(value),
    })
}

const NOT_STATED: &str = "not stated";

fn stated(text: Option<&str>) -> &str {
    text.filter(|text| !text.trim().is_empty()).unwrap_or(NOT_STATED)
}

fn listed(items: &Option<Vec<String>>) -> String {
    items.as_ref().map_or(NOT_STATED.into(), |items| if items.is_empty() { "none".into() } else { items.join("; ") })
}

fn kept(agent: &AgentPeriod) -> String {
    let from = if agent.keep_from == Some(KeepFrom::YearEnd) { " from the end of the year" } else { "" };
    format!("{}{from}", cell(agent.in_force))
}

fn time_limits(limits: &TimeLimits) -> String {
    let TimeLimits { memory_default_end: default, memory_longest_end: longest, jobs, keep_for, .. } = limits;
    let least = keep_for.iter().map(|agent| format!("; {}: at least {}", agent.agent, kept(agent)));
    format!("memory: {default}, at most {longest}; jobs: {}{}", stated(Some(&cell(jobs))), least.collect::<String>())
}

const REGISTER_COLUMNS: [&str; 13] = [
    "section",
    "name",
    "description",
    "basis",
    "period",
    "erasure",
    "details",
    "basis_wording",
    "people",
    "data",
    "source",
    "recipients",
    "transfers",
];

/// One sheet, whose first column says what each row describes. Only a purpose fills the last six.
pub(super) fn register(register: &Register) -> io::Result<String> {
    let mut rows = vec![REGISTER_COLUMNS.map(str::to_owned)];
    let mut add = |row: &[&str]| rows.push(std::array::from_fn(|at| row.get(at).copied().unwrap_or_default().into()));
    add(&["tenant", &register.tenant, "", "", "", "", &format!("as of {}", register.at)]);
    for (name, text) in json!(register.controller.clone().unwrap_or_default()).as_object().into_iter().flatten() {
        add(&["controller", name, stated(text.as_str())]);
    }
    for purpose in &register.purposes {
        let consent = if purpose.consent_required { "; consent: required" } else { "" };
        let wording = purpose.basis.as_ref().and_then(|basis| register.legal_bases.get(basis));
        add(&[
            "purpose",
            &purpose.id,
            stated(Some(&purpose.description)),
            stated(purpose.basis.as_deref()),
            &purpose.time_limits.as_ref().map(time_limits).unwrap_or_default(),
            "",
            &format!("agents: {}; also reads: {}{consent}", purpose.agents.join(", "), purpose.reads.join(", ")),
            stated(wording.map(String::as_str)),
            &listed(&purpose.people),
            &listed(&purpose.data),
            stated(purpose.source.as_deref()),
            &listed(&purpose.recipients),
            &listed(&purpose.transfers),
        ]);
    }
    for key in &register.not_stated {
        add(&["not_stated", key]);
    }
    for (id, wording) in &register.legal_bases {
        add(&["legal_basis", id, wording, "", "", "", ""]);
    }
    for agent in &register.agents {
        let year_end = (agent.keep_from == Some(KeepFrom::YearEnd)).then_some("from the end of the year");
        let details = joined(agent.removed.then_some("removed").into_iter().chain(year_end).map(str::to_owned));
        add(&["agent", &agent.agent, "", &cell(&agent.basis), &cell(agent.in_force), "", &details]);
    }
    for grant in &register.memory.grants {
        let details = format!("in force: {}; shared with: {}", grant.in_force, joined(grant.share.iter().map(cell)));
        add(&["person_memory", &grant.agent, &grant.purpose, "", "", "", &details]);
    }
    for (name, period) in [
        ("jobs", cell(register.job_retention)),
        ("audit", cell(register.audit_retention)),
        ("memory_default_end", cell(register.memory.default_end)),
        ("memory_longest_end", cell(register.memory.longest_end)),
    ] {
        add(&["retention", name, "", "", &period, "", if period.is_empty() { "not chosen" } else { "" }]);
    }
    for table in &register.tables {
        let section = if table.host { "host_table" } else { "table" };
        let columns = joined(table.columns.iter().map(|column| format!("{}: {}", column.name, cell(column.cover))));
        add(&[
            section,
            &table.table,
            &table.personal_data,
            &cell(table.lawful_basis),
            "",
            &cell(table.erasure),
            &columns,
        ]);
    }
    let mut sheet = Vec::new();
    write(&mut sheet, rows)?;
    String::from_utf8(sheet).map_err(io::Error::other)
}
