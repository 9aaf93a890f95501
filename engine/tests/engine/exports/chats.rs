//! The chats that the integrations keep as memory, on a bundle's page.

use super::*;

/// A checkpoint from LangGraph's `JsonPlusSerializer`, with a question and its answer.
const PYTHON_CHECKPOINT: &str = "\
    gapjaGVja3BvaW50ga5jaGFubmVsX3ZhbHVlc4GobWVzc2FnZXOSx5cFlL1sYW5nY2hhaW5fY29yZS5tZXNzYWdlcy5odW1hbqxIdW1hbk1lc3Nh\
    Z2WGp2NvbnRlbnSxSXMgbXkgYmlrZSByZWFkeT+xYWRkaXRpb25hbF9rd2FyZ3OAsXJlc3BvbnNlX21ldGFkYXRhgKR0eXBlpWh1bWFupG5hbWXA\
    omlkoTGzbW9kZWxfdmFsaWRhdGVfanNvbse3BZS6bGFuZ2NoYWluX2NvcmUubWVzc2FnZXMuYWmpQUlNZXNzYWdliadjb250ZW50qk9uIEZyaWRh\
    eS6xYWRkaXRpb25hbF9rd2FyZ3OAsXJlc3BvbnNlX21ldGFkYXRhgKR0eXBlomFppG5hbWXAomlkoTKqdG9vbF9jYWxsc5CyaW52YWxpZF90b29s\
    X2NhbGxzkK51c2FnZV9tZXRhZGF0YcCzbW9kZWxfdmFsaWRhdGVfanNvbg==";

/// The write of a value that has one part, unless `facts` say otherwise.
pub(super) fn part([store, thread]: [&str; 2], kind: &str, text: &str, facts: Value) -> Write {
    let mut data = json!({"part": 0, "parts": 1});
    data.as_object_mut().unwrap().extend(facts.as_object().unwrap().clone());
    Write::from(text).namespace([".state", store, thread]).r#type(kind).data(data)
}

fn said_in(copy: &Copy) -> Vec<String> {
    let entries = copy.files["index.html"].split("<div class=\"said ").skip(1);
    let text = |entry: &str| text_of_page(&format!("<body><{}", entry.split_once("</div>").unwrap().0));
    entries.map(|entry| text(entry).replace(" · 1 Jan 2030, 12:00 UTC", ":")).collect()
}

#[test]
fn a_python_thread_is_read_across_parts_and_shown_once() {
    let world = World::new();
    let (thread, (first, second)) = (["langgraph-values", "7"], PYTHON_CHECKPOINT.split_at(200));
    for (text, number, parts) in [(first, 0, 2), (second, 1, 2), (PYTHON_CHECKPOINT, 0, 1)] {
        let facts = json!({"encoding": "msgpack", "part": number, "parts": parts});
        world.write(ALICE, part(thread, "checkpoint", text, facts));
    }
    let copy = Copy::own(&world, ALICE);
    assert_eq!(said_in(&copy), ["You: Is my bike ready?", "The assistant helper: On Friday."]);
    assert!(!copy.page().contains(&first[..20]) && !copy.page().contains("cannot show"));
    assert!(copy.files["versions.jsonl"].contains(PYTHON_CHECKPOINT) && !copy.files.contains_key("memory.csv"));

    let without = Copy::of(&world, ALICE, false);
    without.lacks(&["bike", first]);
    assert_says(&without.page(), &["The wording of 3 saved parts of chats is left out"]);
}

#[test]
fn a_javascript_thread_keeps_a_repeated_answer_and_its_other_state() {
    let world = World::new();
    let message = |class: &str, kwargs: Value| json!({"lc": 1, "type": "constructor", "id": ["messages", class], "kwargs": kwargs});
    let yes = message("HumanMessage", json!({"content": "yes"}));
    let call = json!([{"name": "refund", "args": {"order_number": 41}}]);
    let asks = message("AIMessageChunk", json!({"content": [{"type": "text", "text": "Sure?"}], "tool_calls": call}));
    for messages in [json!([yes]), json!([yes, asks]), json!([yes, asks, yes])] {
        let saved = json!({"checkpoint": {"channel_values": {"messages": messages, "customer": {"age": 34}}}});
        let text = Bytes::from(saved.to_string()).to_string();
        world.write(ALICE, part(["langgraph-js-values", "7"], "checkpoint", &text, json!({"encoding": "json"})));
    }
    let copy = Copy::own(&world, ALICE);
    assert_eq!(
        said_in(&copy),
        ["You: yes", "The assistant helper: Sure?", "The assistant used a tool: refund Order number: 41", "You: yes"]
    );
    assert_eq!(copy.page().matches("Customer › Age: 34").count(), 1);
}

#[test]
fn sessions_are_kept_apart() {
    let world = World::new();
    for (session, item) in [
        ("a", json!({"role": "user", "content": "Where is my order?"})),
        ("b", json!({"role": "user", "content": "Another matter"})),
        ("a", json!({"type": "function_call", "name": "track", "arguments": "{\"order\": 41}"})),
        ("a", json!({"type": "function_call_output", "output": "In Ghent"})),
    ] {
        world.write(ALICE, part(["openai-agents", session], "session_item", &item.to_string(), json!({})));
    }
    assert_eq!(
        said_in(&Copy::own(&world, ALICE)),
        [
            "You: Where is my order?",
            "The assistant used a tool: track Order: 41",
            "The tool answered: In Ghent",
            "You: Another matter"
        ]
    );
}

#[test]
fn what_cannot_be_decoded_is_counted_and_does_not_stop_the_export() {
    let world = World::new();
    let nested = Bytes::from(vec![0x91; 100_000]).to_string();
    let endless = Bytes::from([0xdd, 0xff, 0xff, 0xff, 0xff]).to_string();
    for (text, facts) in [
        ("AAAA", json!({"encoding": "pickle"})),
        ("not base64", json!({"encoding": "msgpack"})),
        (&nested, json!({"encoding": "msgpack"})),
        (&endless, json!({"encoding": "msgpack"})),
        ("AAAA", json!({"encoding": "msgpack", "part": 1, "parts": 2})),
        ("AAAA", json!({"encoding": "msgpack", "parts": 2})),
    ] {
        world.write(ALICE, part(["langgraph-values", "7"], "checkpoint", text, facts));
    }
    assert_says(&Copy::own(&world, ALICE).page(), &["This page cannot show 6 saved parts of chats"]);
}
