//! Remembers things about two people, is refused where the policy says no, erases one of them and prints the receipt.

use std::error::Error;

use keepfor::{EraseSubject, FinishJob, Keepfor, Options, StartJob, VerifyAudit, Write};

const ALICE: &str = "alice@example.com";
const BOB: &str = "bob@example.com";

fn contact_of(kf: &Keepfor, person: &str) -> keepfor::Result<Option<String>> {
    let job = kf.job(StartJob::new("helper").subject(person).purpose("support"))?;
    let record = job.memory().read("contact")?;
    job.finish(FinishJob::new())?;
    Ok(record.and_then(|record| record.text))
}

fn main() -> Result<(), Box<dyn Error>> {
    let dir = tempfile::tempdir()?;
    let kf = keepfor::open(&dir, Options::new().policy(concat!(env!("CARGO_MANIFEST_DIR"), "/keepfor.yaml")))?;

    for (person, wish) in [(ALICE, "Prefers e-mail, never the phone"), (BOB, "Call after five")] {
        let job = kf.job(StartJob::new("helper").subject(person).purpose("support"))?;
        job.memory().write(Write::from(wish).key("contact"))?;
        job.finish(FinishJob::new())?;
        println!("{person}: {:?}", contact_of(&kf, person)?);
    }

    let job = kf.job(StartJob::new("helper").subject(ALICE).purpose("marketing"))?;
    let refusal = job.memory().write("Likes offers").err().ok_or("marketing has no grant")?;
    println!("\nRefused ({}): {refusal}", refusal.code());
    job.finish(FinishJob::new())?;

    let dana = kf.acting_as("dana");
    let erasure = dana.subjects().erase(EraseSubject::new(ALICE, "asked by e-mail").reference("case 114"))?;
    println!("\nReceipt: {}", serde_json::to_string(&erasure.receipt)?);
    for table in erasure.receipt.tables.iter().filter(|table| table.rows > 0) {
        println!("  {:<16} {:>2} rows, {:?}", table.table, table.rows, table.strategy);
    }

    let (alice, bob) = (contact_of(&kf, ALICE)?, contact_of(&kf, BOB)?);
    println!("\n{ALICE}: {alice:?}\n{BOB}: {bob:?}");
    assert!(alice.is_none() && bob.is_some());
    assert!(keepfor::verify_receipt(&erasure.receipt, &kf.public_key()?));
    assert!(dana.audit().verify(VerifyAudit::new())?.ok);
    println!("The receipt and the audit chain verify.");
    Ok(())
}

#[test]
fn it_runs() {
    main().unwrap();
}
