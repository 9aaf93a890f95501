use std::process::Command;

use keepfor::*;
use serde_json::json;

use crate::support::*;

/// Edits the database from another process, as someone with access to the disk could.
fn tamper(w: &World, sql: &str) {
    let script = "import sqlite3, sys; sqlite3.connect('keepfor.db').executescript(sys.argv[1])";
    assert!(Command::new("python3").args(["-c", script, sql]).current_dir(w.data()).status().unwrap().success());
}

const FOURTH: &str = "(select min(seq) + 3 from audit)";

#[test]
fn a_changed_removed_moved_or_inserted_entry_is_found() {
    let copy_of_fourth = |seq: &str| {
        format!(
            "create temp table t as select * from audit where seq = {FOURTH}; update t set seq = {seq}; replace into audit select * from t"
        )
    };
    for (sql, broken_at) in [
        (format!("update audit set event = 'job.step' where seq = {FOURTH}"), 4),
        (format!("update audit set at = at + 1 where seq = {FOURTH}"), 4),
        (format!("delete from audit where seq = {FOURTH}"), 4),
        ("delete from audit where seq = (select min(seq) from audit)".to_owned(), 1),
        (copy_of_fourth("seq + 1"), 5),
        (copy_of_fourth("(select max(seq) + 1 from audit)"), 8),
    ] {
        let w = World::new();
        [ALICE, BOB].iter().for_each(|person| _ = w.write(person, "x"));
        assert!(w.chain_verifies());
        tamper(&w, &sql);
        assert_eq!(w.dana.audit().verify(VerifyAudit::new()).unwrap().broken_at, Some(broken_at), "{sql}");
    }
}

#[test]
fn a_checkpoint_shows_a_tail_that_was_cut_off_or_rewritten() {
    let w = World::new();
    w.write(ALICE, "x");
    let checkpoint = w.dana.audit().checkpoint().unwrap();
    let holds =
        |checkpoint: &Checkpoint| w.dana.audit().verify(VerifyAudit::new().checkpoint(checkpoint.clone())).unwrap().ok;
    let mut forged = checkpoint.clone();
    forged.seq -= 1;
    assert!(holds(&checkpoint) && !holds(&forged));
    tamper(&w, "delete from audit where seq = (select max(seq) from audit)");
    assert!(!w.chain_verifies(), "the store remembers what it has signed");
    tamper(&w, "delete from audit_tiles; delete from audit_checkpoints");
    assert!(w.chain_verifies() && !holds(&checkpoint));
    w.write(BOB, "x");
    assert!(!holds(&checkpoint));
}

#[test]
fn pruning_goes_around_held_entries_and_never_signs_over_an_altered_one() {
    let w = World::new();
    w.apply(json!({"retention": {"audit": "30d", "jobs": "forever"}}));
    [BOB, ALICE, BOB].iter().for_each(|person| _ = w.write(person, "x"));
    let hold = w.dana.holds().place(PlaceHold::new("case").subject(ALICE)).unwrap();
    assert_eq!(w.sweep_after(30 * DAY - 1).audit_entries_pruned, 0);
    w.write("carol", "x");
    assert_eq!(w.sweep_after(1).audit_entries_pruned, 9);
    assert_eq!([ALICE, BOB].map(|person| w.entries(AuditEntries::new().subject(person)).len()), [4, 0]);
    w.dana.holds().release(ReleaseHold::new(hold.id, "closed")).unwrap();
    assert_eq!(w.sweep().audit_entries_pruned, 4);
    let verified = w.dana.audit().verify(VerifyAudit::new()).unwrap();
    assert_eq!((verified.ok, verified.pruned), (true, 13));

    tamper(&w, "update audit set agent = 'scorer' where event = 'memory.write'");
    w.sweep_after(40 * DAY);
    assert!(!w.chain_verifies());
}

#[test]
fn entries_are_found_by_each_filter_across_pages() {
    let w = World::opened(|dir, options| open(dir, options.policy(POLICY).durability(Durability::Normal)));
    let id = w.write(ALICE, Write::from("hers").key("k")).id;
    w.clock.advance(DAY);
    let (job, since) = (w.support(BOB), w.clock.now());
    (0..2100).for_each(|_| _ = text_of(&job, by_id(id)));
    let count = |filter| w.entries(filter).len();
    assert_eq!(count(AuditEntries::new().record(id)), 2101);
    assert_eq!(count(AuditEntries::new().subject(ALICE).event("memory.read")), 2100, "who saw her memory");
    assert_eq!(count(AuditEntries::new().job(job.id()).subject(ALICE)), 2100);
    assert_eq!(count(AuditEntries::new().since(since)), 2101);
    assert_eq!(count(AuditEntries::new().until(Time::from_unix_micros(since.unix_micros() - 1))), 4);
    assert_eq!(code(w.kf.acting_as("priya").audit().entries(AuditEntries::new())), "permission_denied");
}

#[test]
fn a_table_or_column_outside_the_register_is_found() {
    let w = World::new();
    let differences = || {
        let store = keepfor_store_sqlite::SqliteStore::open(&w.data().join("keepfor.db"), store::TABLES).unwrap();
        keepfor_core::processing::check_catalogue(&store::Store::catalogue(&store).unwrap())
    };
    assert!(differences().is_empty());
    tamper(
        &w,
        "create table notes (email text); alter table jobs add column phone text; alter table boards drop column note",
    );
    let expected = [
        "column `jobs.phone` is not in the register",
        "table `notes` is not in the register",
        "column `boards.note` is in the register, but does not exist",
    ];
    assert_eq!(differences(), expected);

    let tickets =
        json!({"personal_data": "Mail", "basis": "contract", "erasure": "delete", "columns": {"body": "encrypted"}});
    w.apply(json!({"register": {"tables": {"tickets": tickets}}}));
    let check = |columns: &[&str]| {
        let tables = [("tickets".to_owned(), columns.iter().map(|it| it.to_string()).collect())];
        w.dana.inventory().check_host_tables(CheckHostTables::new(tables)).unwrap().len()
    };
    assert_eq!((check(&["body"]), check(&["body", "sender"])), (0, 1));
}
