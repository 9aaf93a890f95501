//! Reading what the integrations store of a chat: LangGraph's MessagePack and JSON, and the OpenAI Agents SDK's items.

use serde::Serialize;
use serde_json::{Map, Value};

use super::{facts, word};

/// A value that is nested deeper counts as unreadable.
const DEPTH: usize = 100;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Speaker {
    Person,
    Assistant,
    Instructions,
    ToolCall,
    Tool,
}

#[derive(Serialize)]
pub(super) struct Said {
    pub speaker: Speaker,
    pub text: String,
}

/// `None` for what a host's own serialiser wrote, such as a pickle or a ciphertext.
pub(super) fn decode(encoding: &str, bytes: &[u8]) -> Option<Value> {
    match encoding {
        "msgpack" => unpack(bytes, DEPTH),
        "json" => serde_json::from_slice(bytes).ok(),
        "null" => Some(Value::Null),
        "bytes" | "bytearray" => str::from_utf8(bytes).ok().map(Value::from),
        _ => None,
    }
}

fn unpack(mut bytes: &[u8], depth: usize) -> Option<Value> {
    to_json(rmpv::decode::read_value_with_max_depth(&mut bytes, depth).ok()?, depth)
}

fn to_json(packed: rmpv::Value, depth: usize) -> Option<Value> {
    use rmpv::Value as Packed;
    let depth = depth.checked_sub(1)?;
    Some(match packed {
        Packed::Nil => Value::Null,
        Packed::Boolean(is_so) => is_so.into(),
        Packed::Integer(number) => number.as_i64().map_or_else(|| number.as_u64().into(), Value::from),
        Packed::F32(number) => number.into(),
        Packed::F64(number) => number.into(),
        Packed::String(text) => String::from_utf8_lossy(text.as_bytes()).into(),
        Packed::Binary(bytes) => String::from_utf8(bytes).unwrap_or_else(|_| "(binary data)".to_owned()).into(),
        Packed::Array(items) => items.into_iter().map(|item| to_json(item, depth)).collect::<Option<_>>()?,
        Packed::Map(pairs) => {
            let name = |key: Packed| key.as_str().map_or_else(|| key.to_string(), str::to_owned);
            let fields = pairs.into_iter().map(|(key, value)| Some((name(key), to_json(value, depth)?)));
            Value::Object(fields.collect::<Option<_>>()?)
        }
        // A Python object is its module, its class and its fields.
        Packed::Ext(_, bytes) => match unpack(&bytes, depth)? {
            Value::Array(mut parts) if parts.len() > 2 && parts[0].is_string() && parts[1].is_string() => {
                parts.swap_remove(2)
            }
            other => other,
        },
    })
}

fn speaker_named(name: &str) -> Option<Speaker> {
    match name.to_lowercase().trim_end_matches("chunk").trim_end_matches("message") {
        "human" | "user" => Some(Speaker::Person),
        "ai" | "assistant" => Some(Speaker::Assistant),
        "system" | "developer" => Some(Speaker::Instructions),
        "tool" | "function" | "function_call_output" => Some(Speaker::Tool),
        _ => None,
    }
}

/// Takes the text out of a message's content, which is a string or a list of blocks.
fn take_text(content: &mut Value, texts: &mut Vec<String>) {
    match content {
        Value::Array(blocks) => blocks.iter_mut().for_each(|block| take_text(block, texts)),
        Value::Object(block) if block.get("text").is_some_and(Value::is_string) => {
            block.remove("type");
            block.remove("text").iter_mut().for_each(|text| take_text(text, texts));
        }
        Value::String(text) if !text.is_empty() => texts.push(std::mem::take(text)),
        _ => {}
    }
}

fn tool_call(call: &Value) -> Said {
    let spelt_out = serde_json::from_str(word(&call["arguments"])).unwrap_or_else(|_| call["arguments"].clone());
    let given = facts::all(&call["args"]).into_iter().chain(facts::all(&spelt_out));
    let lines = given.map(|fact| format!("\n{}: {}", fact.label, fact.value));
    Said { speaker: Speaker::ToolCall, text: word(&call["name"]).to_owned() + &lines.collect::<String>() }
}

/// LangChain.js writes an object as the path of its class and its constructor's arguments.
fn unwrap_class(value: &mut Value) {
    if value["type"] == "constructor" && value["kwargs"].is_object() {
        let class = value["id"].as_array().and_then(|path| path.last()).cloned();
        *value = value["kwargs"].take();
        if let Some(class) = class.filter(|class| speaker_named(word(class)).is_some()) {
            value["type"] = class;
        }
    }
}

/// Takes each message out of a value, in order. What else the messages had goes to `extras`.
pub(super) fn take_messages(name: &str, value: &mut Value, said: &mut Vec<Said>, extras: &mut Vec<Value>) {
    unwrap_class(value);
    let mut say = |speaker, content: &mut Value| {
        let mut texts = Vec::new();
        take_text(content, &mut texts);
        said.extend((!texts.is_empty()).then(|| Said { speaker, text: texts.join("\n") }));
    };
    let content = ["content", "output"].into_iter().find(|field| value.get(field).is_some());
    let speaker = ["role", "type"].iter().find_map(|field| speaker_named(word(&value[field])));
    if let Some((speaker, content)) = speaker.zip(content) {
        let mut message = value.take();
        say(speaker, &mut message[content]);
        let mut fields: Map<_, _> = message.as_object_mut().map(std::mem::take).unwrap_or_default();
        said.extend(fields.get("tool_calls").and_then(Value::as_array).into_iter().flatten().map(tool_call));
        fields.retain(|field, _| !["role", "type", "tool_calls"].contains(&field.as_str()) && !field.ends_with("id"));
        return extras.push(fields.into());
    }
    match value {
        Value::Object(fields) if fields.get("type").is_some_and(|kind| kind == "function_call") => {
            said.push(tool_call(&value.take()));
        }
        Value::Object(fields) => fields.iter_mut().for_each(|(name, value)| take_messages(name, value, said, extras)),
        // LangGraph takes a bare string, or a role and a string, as a message.
        Value::String(_) if name == "messages" => say(Speaker::Person, value),
        Value::Array(items) => match items.first().and_then(|role| speaker_named(word(role))) {
            Some(speaker) if name == "messages" && items.len() == 2 => {
                items[0] = Value::Null;
                say(speaker, &mut items[1]);
            }
            _ => items.iter_mut().for_each(|item| take_messages(name, item, said, extras)),
        },
        _ => {}
    }
}
