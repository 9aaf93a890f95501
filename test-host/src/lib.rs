//! Makes one of each thing that keepfor signs, hashes or compares, and checks them. The two steps run in different
//! builds. No object here has its keys in alphabetical order, so the builds disagree about each one's order.

use std::{error::Error, fs, path::Path};

use keepfor_engine::*;
use serde_json::{Value, json};

pub type Outcome<T = ()> = std::result::Result<T, Box<dyn Error>>;

const ERASED: &str = "alice@example.com";
const KEPT: &str = "bob@example.com";

pub fn keeps_key_order() -> bool {
    json!({"b": 0, "a": 0}).to_string().starts_with(r#"{"b""#)
}

fn policy() -> Value {
    json!({
        "members": {"omar": ["admin"], "dana": ["admin", "content"]},
        "legal_bases": {"contract": "The customer agreement", "accounts": "The duty to keep records"},
        "isolation": "strict",
        "purposes": {"support": {"basis": "contract"}, "billing": {"basis": "accounts"}},
        "agents": [{"purposes": ["support"], "name": "helper"}],
        "person_memory": [{"purpose": "support", "agent": "helper"}],
    })
}

fn data() -> Value {
    json!({"size": 0.1, "address": {"town": "Leeds", "street": "Kirkgate"}, "orders": [{"total": 3, "id": 1}]})
}

fn opened(dir: &Path, url: &str) -> Outcome<Keepfor> {
    let files = Options::new().master_key(dir.join("master.key")).ledger(dir.join("ledger.jsonl"));
    Ok(open(dir, files.store(url).policy(policy()))?)
}

fn job_for(kf: &Keepfor, person: &str) -> Result<Job> {
    kf.job(StartJob::new("helper").subject(person).purpose("support"))
}

/// Gives how many of its two items were new.
fn import(kf: &Keepfor) -> Outcome<u64> {
    let item = ImportItem::new().subject(KEPT).data(data());
    let request = Import::new("helper", "move").purpose("support");
    Ok(kf.acting_as("dana").memory().import_records([item.clone(), item.id("7")], request)?.imported)
}

/// Makes a store in an empty database, and leaves its key, its ledger, a backup and its documents in `dir`.
pub fn make(dir: &Path, url: &str) -> Outcome {
    let kf = opened(dir, url)?;
    let dana = kf.acting_as("dana");
    for person in [ERASED, KEPT] {
        let job = job_for(&kf, person)?;
        job.memory().write(Write::from("Has moved").key("address").data(data()))?;
        job.finish(FinishJob::new())?;
    }
    assert_eq!(import(&kf)?, 2);
    fs::write(dir.join("checkpoint.json"), json!(dana.audit().checkpoint()?).to_string())?;
    kf.backup(TakeBackup::new(dir.join("backup.tar.gz")))?;

    let erasure = dana.subjects().erase(EraseSubject::new(ERASED, "asked by e-mail"))?;
    fs::write(dir.join("receipt.json"), json!(erasure.receipt).to_string())?;
    dana.subjects().export(ExportSubject::new(KEPT, dir.join("bundle.zip"), true))?;
    dana.audit().evidence(WriteEvidence::new(dir.join("evidence.zip")))?;
    kf.close();
    Ok(())
}

/// Checks all that [`make`] left, and restores its backup to another empty database.
pub fn check(dir: &Path, url: &str, empty_url: &str) -> Outcome {
    let key = check_store(dir, url)?;
    let text = fs::read_to_string(dir.join("receipt.json"))?;
    let mut receipt: Value = serde_json::from_str(&text)?;
    assert!(verify_receipt(&receipt, &key) && verify_receipt(&serde_json::from_str::<Receipt>(&text)?, &key));
    receipt["found"] = false.into();
    assert!(!verify_receipt(&receipt, &key));
    assert!(verify_checkpoint(&fs::read_to_string(dir.join("checkpoint.json"))?, &key));
    verify_export(dir.join("bundle.zip"), &key)?;
    assert!(verify_evidence(dir.join("evidence.zip"), &key, None)?.leaves > 0);

    let options = RestoreOptions::new(dir.join("master.key")).ledgers([dir.join("ledger.jsonl")]).store(empty_url);
    assert!(restore(dir.join("backup.tar.gz"), dir.join("restored"), options)?.replayed > 0);
    assert_eq!(check_store(dir, empty_url)?, key);
    Ok(())
}

/// Gives its public key.
fn check_store(dir: &Path, url: &str) -> Outcome<String> {
    let kf = opened(dir, url)?;
    // A policy with another digest would be warned of.
    assert_eq!(kf.warnings(), [""; 0]);
    let checkpoint: Checkpoint = serde_json::from_slice(&fs::read(dir.join("checkpoint.json"))?)?;
    assert!(kf.acting_as("dana").audit().verify(VerifyAudit::new().checkpoint(checkpoint))?.ok);
    for (person, expected) in [(ERASED, None), (KEPT, Some(data()))] {
        let job = job_for(&kf, person)?;
        assert_eq!(job.memory().read("address")?.map(|record| json!(record.data)), expected);
        job.finish(FinishJob::new())?;
    }
    assert_eq!(import(&kf)?, 0);
    let key = kf.public_key()?;
    kf.close();
    Ok(key)
}
