//! Replays the scenarios that every binding replays, on each store. `scenarios/README.md` has their format.

use std::{collections::HashMap, fs, path::Path};

use keepfor::{Keepfor, Options, Result, Time, wire};
use serde_json::{Map, Value, json};

use crate::support::{Clock, DAY};

type Kept = HashMap<String, Value>;

fn read(path: &Path) -> Value {
    serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap()
}

fn resolve(value: &Value, kept: &Kept) -> Value {
    match value {
        Value::Array(items) => items.iter().map(|item| resolve(item, kept)).collect(),
        Value::Object(fields) => fields.iter().map(|(name, item)| (name.clone(), resolve(item, kept))).collect(),
        Value::String(text) if text.starts_with('$') => {
            json!(kept).pointer(&text.replace(['$', '.'], "/")).expect("nothing was kept there").clone()
        }
        Value::String(text) => text.trim_start_matches("base64:").into(),
        _ => value.clone(),
    }
}

/// The part of an answer that `wanted` speaks of.
fn project(answer: &Value, wanted: &Value) -> Value {
    match (answer, wanted) {
        (Value::Array(items), _) => items.iter().enumerate().map(|(at, item)| project(item, &wanted[at])).collect(),
        (Value::Object(fields), Value::Object(wanted)) => {
            wanted.iter().map(|(name, part)| (name.clone(), project(&fields[name], part))).collect()
        }
        _ => answer.clone(),
    }
}

fn perform(kf: &Keepfor, manifest: &Value, step: &Value, kept: &Kept) -> Result<Value> {
    let (path, caller) = (step["call"].as_str().unwrap(), step["as"].as_str().unwrap_or_default());
    let handle = match path.split('.').next() {
        Some("job") => kf.handle().as_job(kept[caller]["id"].as_str().unwrap().parse()?),
        Some("actor") => kf.handle().as_member(caller),
        Some("person") => kf.handle().as_person(caller),
        _ => kf.handle().clone(),
    };
    let call = manifest["calls"].as_array().unwrap().iter().find(|call| call["path"] == path).unwrap();
    let mut request: Map<_, _> = step["with"].as_object().cloned().unwrap_or_default();
    for (at, value) in step["args"].as_array().into_iter().flatten().enumerate() {
        request.insert(call["positional"][at].as_str().unwrap().to_owned(), value.clone());
    }
    let (mut request, mut items) = (resolve(&request.into(), kept), Vec::new());
    loop {
        let answer: Value = wire::parse(&wire::call(&handle, path, &request.to_string())?)?;
        let Some(next) = answer.get("next") else { return Ok(answer) };
        items.extend_from_slice(answer["items"].as_array().unwrap());
        if next.is_null() {
            return Ok(items.into());
        }
        request["after"] = next.clone();
    }
}

fn replay_all(open: impl Fn(&Path, Options) -> Result<Keepfor>) {
    let (root, manifest) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("../scenarios"), wire::manifest());
    let files = fs::read_dir(root.join("cases")).unwrap().map(|file| read(&file.unwrap().path()));
    let scenarios: Vec<Value> = files.flat_map(|file| file.as_array().unwrap().clone()).collect();
    assert!(!scenarios.is_empty());
    for scenario in scenarios {
        let mut policy = read(&root.join("policy.json"));
        policy.as_object_mut().unwrap().extend(scenario["policy"].as_object().cloned().unwrap_or_default());
        let (dir, clock, mut kept) = (tempfile::tempdir().unwrap(), Clock::default(), Kept::new());
        clock.advance("2030-01-01T00:00:00Z".parse::<Time>().unwrap().unix_micros() - clock.now().unix_micros());
        let kf = open(&dir.path().join("data"), clock.options().policy(policy)).unwrap();
        for step in scenario["steps"].as_array().unwrap() {
            if let Some(days) = step["advance_days"].as_i64() {
                clock.advance(days * DAY);
                continue;
            }
            let (answer, place) = (perform(&kf, &manifest, step, &kept), format!("{}: {step}", scenario["name"]));
            assert_eq!(answer.as_ref().err().map(|error| error.code()), step["error"].as_str(), "{place}");
            let answer = answer.unwrap_or_default();
            if let Some(name) = step["keep"].as_str() {
                kept.insert(name.to_owned(), answer.clone());
            }
            if let Some(wanted) = step.get("expect").map(|wanted| resolve(wanted, &kept)) {
                assert_eq!(project(&answer, &wanted), wanted, "{place}");
            }
        }
        kf.close();
    }
}

#[test]
fn in_memory() {
    replay_all(|_, options| keepfor::open_in_memory(options));
}

#[test]
fn on_sqlite() {
    replay_all(|dir, options| keepfor::open(dir, options));
}

#[cfg(feature = "postgres")]
#[test]
fn on_postgres() {
    let server = keepfor_test_postgres::Server::shared();
    replay_all(|dir, options| {
        keepfor::open(dir, options.store(server.new_database()).ledger(dir.join("ledger.jsonl")))
    });
}
