//! The chats of a bundle: members' conversations, and the threads and sessions that the integrations keep as memory.

use std::collections::{BTreeMap, BTreeSet};

use keepfor_core::{Bytes, memory::STATE_LABEL};
use serde::Serialize;
use serde_json::{Value, json};

use super::{
    decoding::{self, Said, Speaker},
    facts::{self, Fact},
    word,
};

/// What LangGraph itself notes about a checkpoint.
const BOOKKEEPING: [&str; 5] = ["source", "step", "parents", "run_id", "counters_since_delta_snapshot"];

/// Whether a version is part of what an integration saved of a chat. Without its content, only its type tells.
pub(super) fn is_saved_state(version: &Value) -> bool {
    matches!(word(&version["type"]), "checkpoint" | "session_item")
        && (version["left_out"].is_string()
            || (version["namespace"][0] == STATE_LABEL && (version["data"]["parts"].is_u64() || is_index(version))))
}

/// An entry of a thread's index has only ids.
fn is_index(version: &Value) -> bool {
    matches!(word(&version["namespace"][1]), "langgraph-index" | "langgraph-js-index") && version["text"].is_null()
}

#[derive(Default, Serialize)]
pub(super) struct Chats {
    /// A conversation's row, or the facts of a thread's newest version.
    list: Vec<Value>,
    /// How many versions lack their content, and how many could not be decoded.
    left_out: u64,
    unreadable: u64,
    #[serde(skip)]
    numbers: BTreeMap<String, usize>,
    /// The values whose last part is still to come, by namespace, each with how many parts it has so far.
    #[serde(skip)]
    unfinished: BTreeMap<String, (u64, Vec<u8>)>,
    /// Each checkpoint repeats the messages before it. These are the digests of those that are shown.
    #[serde(skip)]
    shown: BTreeSet<[u8; 32]>,
}

/// What one row adds.
#[derive(Default)]
pub(super) struct Found {
    /// Its place in the list.
    pub chat: usize,
    pub said: Vec<Said>,
    pub circumstances: Value,
    /// What is stored with the messages.
    pub beside: Vec<Vec<Fact>>,
}

fn picked(row: &Value, fields: &[&str]) -> Value {
    fields.iter().map(|field| (*field, row[field].clone())).collect()
}

impl Chats {
    pub fn add(&mut self, table: &str, row: &Value) -> Found {
        match table {
            "conversations" => {
                self.number_of(word(&row["id"]), row);
                Found::default()
            }
            "messages" => {
                let speaker = if row["speaker"] == "member" { Speaker::Person } else { Speaker::Assistant };
                let said = Vec::from_iter(row["text"].as_str().map(|text| Said { speaker, text: text.to_owned() }));
                let chat = self.number_of(word(&row["conversation"]), &json!({"created_at": row["at"]}));
                Found { chat, said, circumstances: picked(row, &["agent", "at"]), beside: Vec::new() }
            }
            _ if row["left_out"].is_string() => {
                self.left_out += 1;
                Found::default()
            }
            _ if is_index(row) => Found::default(),
            _ => self.join(row).map(|value| self.add_state(row, value)).unwrap_or_default(),
        }
    }

    fn number_of(&mut self, name: &str, first: &Value) -> usize {
        *self.numbers.entry(name.to_owned()).or_insert_with(|| {
            self.list.push(first.clone());
            self.list.len() - 1
        })
    }

    /// The whole value, once this version is its last part.
    fn join(&mut self, version: &Value) -> Option<Value> {
        let (about, text, place) = (&version["data"], word(&version["text"]), version["namespace"].to_string());
        self.unreadable += 1;
        let earlier = self.unfinished.remove(&place).filter(|_| about["part"] != 0);
        let (parts, mut bytes) = Some(earlier.unwrap_or_default()).filter(|(parts, _)| about["part"] == *parts)?;
        match about["encoding"].as_str() {
            Some(_) => bytes.extend(text.parse::<Bytes>().ok()?.0),
            None => bytes.extend(text.bytes()),
        }
        if about["parts"] != parts + 1 {
            self.unfinished.insert(place, (parts + 1, bytes));
            return None;
        }
        let value = decoding::decode(about["encoding"].as_str().unwrap_or("json"), &bytes)?;
        self.unreadable -= parts + 1;
        Some(value)
    }

    fn add_state(&mut self, version: &Value, mut value: Value) -> Found {
        let (namespace, at) = (&version["namespace"], &version["written_at"]);
        let chat = self.number_of(&json!([namespace[1], namespace[2]]).to_string(), &json!({"created_at": at}));
        let first_at = self.list[chat]["created_at"].take();
        self.list[chat] = picked(version, &["purpose", "held", "goes_at", "kept_until", "forgotten"]);
        self.list[chat]["created_at"] = first_at;
        let circumstances = json!({"agent": version["agent"], "at": at, "shared": version["also_about_others"]});
        let mut found = Found { chat, circumstances, ..Found::default() };
        found.beside.push(facts::wording(&json!({"chat": namespace[2], "labels": version["labels"]}), &[]));

        let channels = match (version["data"]["channel"].as_str(), value.pointer_mut("/checkpoint/channel_values")) {
            (None, Some(channels)) => {
                let channels = channels.take();
                found.beside.push(facts::wording(&value["metadata"], &BOOKKEEPING));
                channels
            }
            (channel, _) => json!({channel.unwrap_or("chat"): value}),
        };
        let Value::Object(channels) = channels else { return found };
        for (name, mut value) in channels {
            let (mut said, mut extras) = (Vec::new(), Vec::new());
            decoding::take_messages(&name, &mut value, &mut said, &mut extras);
            if version["type"] == "checkpoint" {
                self.drop_repeats(chat, &mut said);
            }
            found.said.extend(said);
            found.beside.extend(extras.iter().map(|extra| facts::wording(extra, &[])));
            found.beside.push(facts::all(&json!({name: value})));
        }
        found
    }

    /// Ids do not tell repeats, since an input has none. A second "yes" is new because the list has two.
    fn drop_repeats(&mut self, chat: usize, said: &mut Vec<Said>) {
        let mut times = BTreeMap::<String, u64>::new();
        said.retain(|said| {
            let message = json!(said).to_string();
            let times = times.entry(message.clone()).or_default();
            *times += 1;
            self.shown.insert(blake3::hash(format!("{chat} {times} {message}").as_bytes()).into())
        });
    }
}
