//! What a bundle's page shows. It is gathered from the bundle's own lines, so it can show nothing that they lack.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::{Value, json};

/// The page shows this much of a table, a text and a decision. The files beside it have the rest.
const ROWS: usize = 100;
const CHARACTERS: usize = 2000;
const STEPS: usize = 20;

/// How often something happened, with the first and last date.
#[derive(Default, Serialize)]
struct Tally {
    count: u64,
    first: Option<String>,
    last: Option<String>,
}

impl Tally {
    fn add(&mut self, time: &Value) {
        let date = time.as_str().and_then(|time| time.get(..10)).map(str::to_owned);
        self.count += 1;
        self.first = self.first.take().into_iter().chain(date.clone()).min();
        self.last = self.last.take().max(date);
    }
}

#[derive(Default, Serialize)]
struct Use {
    jobs: Tally,
    agents: BTreeSet<String>,
}

#[derive(Default, Serialize)]
pub(super) struct Overview {
    /// The first rows of each table.
    rows: BTreeMap<&'static str, Vec<Value>>,
    /// By purpose, which is empty for jobs that named none.
    uses: BTreeMap<String, Use>,
    /// By audit event, then agent.
    readers: BTreeMap<String, BTreeMap<String, Tally>>,
    agents: BTreeSet<String>,
    shared_jobs: u64,
}

fn word(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

/// Turns a field into text for the page.
fn shorten(value: &mut Value) {
    let text = match &*value {
        Value::Null => return,
        Value::String(text) => text.clone(),
        other => format!("{other:#}"),
    };
    let cut = text.char_indices().nth(CHARACTERS).map(|(at, _)| format!("{} […]", &text[..at]));
    *value = cut.unwrap_or(text).into();
}

impl Overview {
    pub fn add(&mut self, table: &'static str, mut row: Value) {
        match table {
            "trees" => {
                let used = self.uses.entry(word(&row["purpose"])).or_default();
                used.jobs.add(&row["started_at"]);
                used.agents.extend(row["agents"].as_array().into_iter().flatten().map(word));
                self.agents.extend(used.agents.iter().cloned());
                self.shared_jobs += u64::from(row["also_about_others"] == true);
            }
            "audit" => return self.add_reader(&row),
            _ => {}
        }
        let shown = self.rows.entry(table).or_default();
        if shown.len() < ROWS {
            if let Some(steps) = row.get("steps").and_then(Value::as_array).map(Vec::len) {
                row["step_count"] = json!(steps);
            }
            for (name, value) in row.as_object_mut().into_iter().flatten() {
                match (name.as_str(), value) {
                    ("text" | "data" | "value", value) => shorten(value),
                    ("steps", Value::Array(steps)) => steps.truncate(STEPS),
                    ("embeddings", value) => *value = Value::Null,
                    _ => {}
                }
            }
            shown.push(row);
        }
    }

    fn add_reader(&mut self, entry: &Value) {
        let event = word(&entry["event"]);
        let is_reading = match event.as_str() {
            "memory.read" => entry["records"].as_array().is_some_and(|records| !records.is_empty()),
            "job.unseal" | "retention.copy.read" | "subject.export" => entry["actor"].is_null(),
            _ => false,
        };
        if is_reading {
            let is_own = entry["detail"]["kind"] == "own_export";
            let readers = self.readers.entry(if is_own { "own_export".to_owned() } else { event }).or_default();
            readers.entry(word(&entry["agent"])).or_default().add(&entry["at"]);
        }
    }
}
