//! Remembers and erases a person while sqlx has both databases open. It takes an empty folder and a PostgreSQL URL.

use std::{env, error::Error, path::Path};

use keepfor_engine::{EraseSubject, Options, StartJob, open, verify_receipt};
use serde_json::json;

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let [_, folder, url] = &Vec::from_iter(env::args())[..] else { return Err("give a folder and a URL".into()) };
    let (sqlite, postgres) = (sqlx::SqlitePool::connect("sqlite::memory:").await?, sqlx::PgPool::connect(url).await?);
    assert_eq!(json!({"b": 0, "a": 0}).to_string(), r#"{"a":0,"b":0}"#);

    let policy = json!({
        "members": {"dana": ["admin"]},
        "legal_bases": {"contract": "The customer agreement"},
        "purposes": {"support": {"basis": "contract"}},
        "agents": [{"name": "helper", "purposes": ["support"]}],
        "person_memory": [{"agent": "helper", "purpose": "support"}],
    });
    let folder = Path::new(folder);
    let files = Options::new().master_key(folder.join("master.key")).ledger(folder.join("ledger.jsonl"));
    let kf = open(folder, files.store(url).policy(policy))?;
    let job = kf.job(StartJob::new("helper").subject("alice@example.com").purpose("support"))?;
    job.memory().write("Prefers e-mail")?;
    assert_eq!(job.memory().recall("mail")?[0].text.as_deref(), Some("Prefers e-mail"));
    let erasure = kf.acting_as("dana").subjects().erase(EraseSubject::new("alice@example.com", "she asked"))?;
    assert!(erasure.found && verify_receipt(&erasure.receipt, &kf.public_key()?));

    assert_eq!(sqlx::query_scalar::<_, i32>("SELECT 1").fetch_one(&sqlite).await?, 1);
    assert_eq!(sqlx::query_scalar::<_, i32>("SELECT 1").fetch_one(&postgres).await?, 1);
    Ok(())
}
