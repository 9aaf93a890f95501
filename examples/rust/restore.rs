//! Backs up, erases a person, loses the database, restores the backup, and finds the person still gone.

use std::error::Error;

use keepfor::{EraseSubject, FinishJob, Options, Read, RestoreOptions, StartJob, TakeBackup, Write};

const PEOPLE: [&str; 2] = ["alice@example.com", "bob@example.com"];

fn main() -> Result<(), Box<dyn Error>> {
    // In production the data, the backups, and the key with the ledger are on three different disks.
    let disks = tempfile::tempdir()?;
    let [data, backup, key, ledger] =
        ["data", "backup.tar.gz", "master.key", "erasure-ledger.jsonl"].map(|name| disks.path().join(name));
    let options = Options::new().master_key(key.as_path()).ledger(&ledger);
    let support = |person| StartJob::new("helper").subject(person).purpose("support");

    let kf = keepfor::open(&data, options.clone().policy(concat!(env!("CARGO_MANIFEST_DIR"), "/keepfor.yaml")))?;
    for person in PEOPLE {
        let job = kf.job(support(person))?;
        job.memory().write(Write::from("Asked about a refund").key("last contact"))?;
        job.finish(FinishJob::new())?;
    }
    println!("Backed up {} rows, with both people in them.", kf.backup(TakeBackup::new(&backup))?.rows);

    kf.acting_as("dana").subjects().erase(EraseSubject::new(PEOPLE[0], "asked by e-mail"))?;
    kf.close();
    std::fs::remove_dir_all(&data)?;
    println!("Erased {}, and then lost the database.", PEOPLE[0]);

    let restored = keepfor::restore(&backup, &data, RestoreOptions::new(key).ledgers([&ledger]))?;
    println!("Restored the backup. Ledger lines replayed: {}", restored.replayed);

    let kf = keepfor::open(&data, options)?;
    for (person, is_remembered) in PEOPLE.into_iter().zip([false, true]) {
        let job = kf.job(support(person))?;
        let text = job.memory().read(Read::from("last contact"))?.and_then(|record| record.text);
        job.finish(FinishJob::new())?;
        println!("  {person}: {text:?}");
        assert_eq!(text.is_some(), is_remembered);
    }

    let diagnosis = kf.doctor()?;
    diagnosis.checks.iter().for_each(|check| println!("{:<5}{}: {}", check.status, check.name, check.found));
    assert!(diagnosis.ok);
    Ok(())
}

#[test]
fn it_runs() {
    main().unwrap();
}
