//! What is left in SQLite's files. Another process looks, since opening them here would drop this one's locks.

use std::{
    io::{BufRead, BufReader, Write as _},
    path::Path,
    process::{Command, Stdio},
};

use keepfor::*;

use crate::support::*;

fn python(script: &str, dir: &Path) -> Command {
    let mut command = Command::new("python3");
    command.arg("-c").arg(script).current_dir(dir).stdin(Stdio::piped()).stdout(Stdio::piped());
    command
}

fn output(script: &str, dir: &Path, input: &str) -> Vec<String> {
    let mut child = python(script, dir).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

/// The random middle of each wrapped key and sealed version that is stored.
fn stored(dir: &Path) -> Vec<String> {
    let script = "import sqlite3
for (sealed,) in sqlite3.connect('keepfor.db').execute('select wrapped from keys union all select body from versions where body not null'):
    print(sealed[17:49].hex())";
    output(script, dir, "")
}

fn found_in_files(dir: &Path, needles: &[String]) -> usize {
    let script = "import glob, sys
files = b''.join(open(name, 'rb').read() for name in glob.glob('*'))
for needle in sys.stdin.read().split():
    if bytes.fromhex(needle) in files: print(needle)";
    output(script, dir, &needles.join("\n")).len()
}

#[test]
fn no_destroyed_key_or_deleted_version_stays_in_the_files() {
    let w = World::opened(|dir, options| open(dir, options.policy(POLICY).durability(Durability::Normal)));
    let people = [ALICE, BOB, "carol", "dev"];
    for n in 0..600 {
        let id = w.write(people[n % 4], "x".repeat(n * 37 % 700)).id;
        if n % 8 == 0 {
            w.write("erin", Write::from("copied forward").id(id));
        }
    }
    for (person, expected) in [(BOB, 301), ("carol", 301), (ALICE, 376)] {
        let before = stored(&w.data());
        assert_eq!(found_in_files(&w.data(), &before), before.len());
        assert!(w.erase(person).scrubbed);
        let after = stored(&w.data());
        let gone: Vec<String> = before.into_iter().filter(|sealed| !after.contains(sealed)).collect();
        assert_eq!((gone.len(), found_in_files(&w.data(), &gone)), (expected, 0));
    }
}

#[test]
fn nothing_personal_is_stored_readable() {
    let w = World::new();
    let job =
        w.kf.job(StartJob::new("helper").subject(ALICE).purpose("support").member("priya").input("SECRET")).unwrap();
    job.step(RecordStep::new("SECRET").input("SECRET")).unwrap();
    job.attach(Attach::new("tickets", "SECRET")).unwrap();
    job.board().set(SetNote::new("SECRET", "SECRET")).unwrap();
    job.memory()
        .write(Write::from("SECRET").key("SECRET").namespace(["SECRET"]).labels(["SECRET"]).r#type("SECRET"))
        .unwrap();
    w.dana.subjects().restrict(RestrictSubject::new(ALICE, "SECRET")).unwrap();
    w.dana.holds().place(PlaceHold::new("SECRET").subject(ALICE)).unwrap();
    let hex = |text: &str| text.bytes().map(|byte| format!("{byte:02x}")).collect::<String>();
    assert_eq!(found_in_files(&w.data(), &["SECRET", ALICE, "priya"].map(hex)), 0);
    assert_eq!(found_in_files(&w.data(), &[hex("tickets")]), 1);
}

#[test]
fn a_reader_delays_the_scrub_and_the_sweep_completes_it() {
    let w = World::new();
    w.write(ALICE, "hers");
    let script = "import sqlite3, sys
db = sqlite3.connect('keepfor.db'); db.execute('begin'); print(db.execute('select count(*) from keys').fetchone(), flush=True)
sys.stdin.read()";
    let mut reader = python(script, &w.data()).spawn().unwrap();
    BufReader::new(reader.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let erasure = w.erase(ALICE);
    assert_eq!((erasure.status, erasure.scrubbed, w.sweep().scrubbed), (ErasureStatus::Done, false, false));
    drop(reader.stdin.take());
    reader.wait().unwrap();
    assert!(w.sweep().scrubbed && w.dana.erasures().get(GetErasure::new(erasure.id)).unwrap().scrubbed);
}
