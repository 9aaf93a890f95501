//! The totals that a bundle's page opens with.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::Value;

use super::word;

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
    /// Each with its kind of subject.
    identifiers: BTreeMap<String, String>,
    /// By purpose, which is empty for jobs that named none.
    uses: BTreeMap<String, Use>,
    /// By audit event, then agent.
    readers: BTreeMap<String, BTreeMap<String, Tally>>,
    shared_jobs: u64,
}

impl Overview {
    pub fn add(&mut self, table: &str, row: &Value) {
        match table {
            "subjects" if row["identifier"].is_string() => {
                self.identifiers.insert(word(&row["identifier"]).to_owned(), word(&row["kind"]).to_owned());
            }
            "trees" => {
                let used = self.uses.entry(word(&row["purpose"]).to_owned()).or_default();
                used.jobs.add(&row["started_at"]);
                used.agents.extend(row["agents"].as_array().into_iter().flatten().map(|it| word(it).to_owned()));
                self.shared_jobs += u64::from(row["also_about_others"] == true);
            }
            // A note can outlast its job.
            "versions" if row["purpose"].is_string() => {
                let used = self.uses.entry(word(&row["purpose"]).to_owned()).or_default();
                used.agents.extend(row["agent"].as_str().map(str::to_owned));
            }
            "audit" => self.add_reader(row),
            _ => {}
        }
    }

    fn add_reader(&mut self, entry: &Value) {
        let event = word(&entry["event"]);
        let is_reading = match event {
            "memory.read" => entry["records"].as_array().is_some_and(|records| !records.is_empty()),
            "job.unseal" | "retention.copy.read" | "subject.export" | "subject.memories" => entry["actor"].is_null(),
            _ => false,
        };
        if is_reading {
            let event = if entry["detail"]["kind"] == "own_export" { "own_export" } else { event };
            let readers = self.readers.entry(event.to_owned()).or_default();
            readers.entry(word(&entry["agent"]).to_owned()).or_default().add(&entry["at"]);
        }
    }
}
