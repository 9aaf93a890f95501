//! The audit log's export, the record of processing and the report.

use super::*;

fn sheet(text: &str) -> Vec<Vec<String>> {
    let rows = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes()).into_records();
    rows.map(|row| row.unwrap().iter().map(str::to_owned).collect()).collect()
}

fn audit_file(actor: &Actor, filters: impl FnOnce(ExportAudit) -> ExportAudit) -> (Export, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("log");
    (actor.audit().export(filters(ExportAudit::new(&path))).unwrap(), std::fs::read_to_string(path).unwrap())
}

pub fn report(world: &World) -> (ReportSummary, String) {
    let path = world.temp.path().join("report.html");
    (world.omar.inventory().report(WriteReport::new(&path)).unwrap(), std::fs::read_to_string(path).unwrap())
}

#[test]
fn the_audit_export_has_the_entries_of_the_same_query() {
    let world = World::new();
    give_content(&world, ALICE, "HER");
    give_content(&world, BOB, "HIS");
    let expected = world.entries(AuditEntries::new().subject(ALICE));
    let (export, text) = audit_file(&world.dana, |all| all.subject(ALICE));
    assert_eq!(text.lines().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<AuditEntry>>(), expected);
    assert_eq!((export.counts["audit"], export.receipt.files[0].bytes), (expected.len() as u64, text.len() as u64));
    assert!(verify_receipt(&export.receipt, &world.kf.public_key().unwrap()));

    let rows = sheet(&audit_file(&world.dana, |all| all.format(AuditFormat::Csv).event("audit.export")).1);
    assert_eq!(
        rows.iter().map(|row| [&*row[2], &*row[3]]).collect::<Vec<_>>(),
        [["event", "actor"], ["audit.export", "dana"]]
    );
    let denied = world.kf.acting_as("priya").audit().export(ExportAudit::new(world.temp.path().join("log")));
    assert_eq!(code(denied), "permission_denied");
}

#[test]
fn keyed_digests_are_equal_across_the_pages_of_one_audit_export() {
    let world = World::opened(|_, options| open_in_memory(options.policy(POLICY)));
    let job = world.support(ALICE);
    (0..1001).for_each(|_| job.step(RecordStep::new("ask").input("the same")).unwrap());
    let digests = |actor| {
        let text = audit_file(actor, |all| all.event("job.step")).1;
        let digest = |line| serde_json::from_str::<AuditEntry>(line).unwrap().detail["input_digest"].clone();
        let mut digests: Vec<_> = text.lines().map(digest).collect();
        assert_eq!(digests.len(), 1001);
        digests.dedup();
        digests
    };
    let (keyed, plain) = (digests(&world.omar), digests(&world.dana));
    assert!(keyed.len() == 1 && plain.len() == 1 && keyed != plain);
}

#[test]
fn the_register_comes_in_three_formats_and_formulas_stay_text() {
    let world = World::new();
    let wordings = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1"];
    for (n, wording) in wordings.iter().enumerate() {
        world
            .dana
            .inventory()
            .set_legal_basis(SetLegalBasis::new(format!("b{n}"), "review").wording(*wording))
            .unwrap();
    }
    let inventory = world.dana.inventory();
    let [json, csv, html] =
        [RegisterFormat::Json, RegisterFormat::Csv, RegisterFormat::Html].map(|it| inventory.render(it).unwrap());
    assert_eq!(serde_json::from_str::<Register>(&json).unwrap(), inventory.register().unwrap());
    let rows = sheet(&csv);
    for wording in wordings {
        assert!(rows.iter().any(|row| row[2] == format!("'{wording}")), "{wording:?}");
    }
    assert!(rows.iter().any(|row| row[1] == "bookkeeper" && row[4] == "7y") && html.contains("7\u{a0}years"));
    for table in store::TABLES {
        assert!(rows.iter().any(|row| row[1] == table.name) && html.contains(&format!("<bdi>{}</bdi>", table.name)));
    }
    assert_eq!(code(world.kf.acting_as("priya").inventory().render(RegisterFormat::Csv)), "permission_denied");
}

#[test]
fn the_report_says_what_waits_and_when_but_not_for_whom() {
    let world = World::new();
    give_content(&world, ALICE, "HER");
    give_content(&world, BOB, "HIS");
    world.erase(ALICE);
    world.apply(json!({"governance": {"four_eyes": true}}));
    world.apply(json!({"members": {"dana": ["admin", "content"], "omar": ["admin"], "carol@example.com": ["audit"]}}));
    world.dana.holds().place(PlaceHold::new("HIS-CASE").subject("erin@example.com")).unwrap();
    world.dana.subjects().erase(EraseSubject::new(BOB, "HIS-REQUEST").reference("case 12")).unwrap();

    let (summary, page) = report(&world);
    assert_eq!(json!(summary), json!({"audit_ok": true, "open_erasures": 2, "holds": 1, "waiting_changes": 2}));
    for absent in ["HER-", "HIS-", "example.com", "dana", "omar", "priya"] {
        assert!(!page.contains(absent), "{absent}");
    }
    // Bob's note ends after 90 days, his other two jobs after 365, and both invoices after seven years.
    for row in [
        "Apr 2030</td><td>1</td><td>–",
        "2031</td><td>–</td><td>2</td>",
        "2037</td><td>–</td><td>2</td><td>2</td><td>1<",
    ] {
        assert!(page.contains(row), "{row}");
    }
    assert!(page.contains("case 12") && !page.contains("Due now</td>"));
    world.clock.advance(91 * DAY);
    assert!(report(&world).1.contains("Due now</td><td>1</td>"));
    assert_eq!(code(world.omar.inventory().report(WriteReport::new(world.data().join("master.key")))), "invalid_input");
}

#[test]
fn the_report_says_when_the_chain_is_broken() {
    use keepfor::store::{Action, Value as Cell};
    use keepfor::store::{Commit, Store, TABLES};
    use keepfor_core::schema::audit::AuditRow;

    let world = World::new();
    world.write(ALICE, "note");
    let store = keepfor_store_sqlite::SqliteStore::open(&world.data().join("keepfor.db"), TABLES).unwrap();
    let mut db = store.write(1).unwrap();
    db.apply(vec![store::Write {
        tenant: 1,
        table: AuditRow::TABLE,
        action: Action::Delete { key: vec![Cell::Int(2)] },
    }])
    .unwrap();
    db.commit(Commit::Synced).unwrap();
    let (summary, page) = report(&world);
    assert!(!summary.audit_ok && page.contains("fails at entry 2") && !page.contains("Verifies"));
}
