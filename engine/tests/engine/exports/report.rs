//! The report for an officer or an auditor.

use super::*;

pub fn report(world: &World) -> (ReportSummary, String) {
    let path = world.temp.path().join("report.html");
    (world.omar.inventory().report(WriteReport::new(&path)).unwrap(), std::fs::read_to_string(path).unwrap())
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
    assert_eq!(
        json!(summary),
        json!({"audit_ok": true, "open_erasures": 2, "holds": 1, "waiting_changes": 2, "overdue_requests": 0})
    );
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

/// The part of the report's text that comes before its first figures.
fn attention(world: &World) -> String {
    let page = text_of_page(&report(world).1);
    page[page.find("What needs attention").unwrap()..page.find("Open requests").unwrap()].to_owned()
}

#[test]
fn the_report_opens_with_overdue_requests_the_hosts_part_and_the_last_sweep() {
    let world = described_world();
    give_content(&world, ALICE, "HER");
    assert_says(&attention(&world), &["No sweep is recorded", "The record of processing lacks 16 items"]);
    let case = world.dana.requests().open(OpenRequest::new(RequestKind::Erasure, BOB).reference("case 3")).unwrap();
    let job = world.support(BOB);
    job.attach(Attach::new("tickets", "17")).unwrap();
    job.finish(FinishJob::new()).unwrap();
    assert_eq!(world.erase(BOB).status, ErasureStatus::Done);

    world.sweep_after(25 * DAY);
    assert_says(&attention(&world), &["2 requests fall due within 7 days", "1 erasure waits for the host"]);
    world.clock.advance(7 * DAY);
    assert_says(&attention(&world), &["2 requests are overdue. The earliest fell due on 1 Feb 2030"]);
    let (summary, page) = report(&world);
    assert_eq!((summary.overdue_requests, summary.open_erasures), (2, 1));
    assert_says(
        &text_of_page(&page),
        &[
            "Open erasures 1 0 finished Last sweep 26 Jan 2030 at 12:00 UTC",
            "case 3 · Erasure, received on 1 Jan 2030 · overdue since 1 Feb 2030",
            "The host, to delete its rows in tickets 1 1 Jan 2030",
        ],
    );

    world
        .kf
        .events()
        .pending()
        .unwrap()
        .iter()
        .for_each(|event| world.kf.events().ack(AckEvent::new(event.id)).unwrap());
    world.dana.requests().close(CloseRequest::new(case.id, "done", "erased")).unwrap();
    let left = attention(&world);
    assert!(left.contains("1 request is overdue") && !left.contains("host") && !left.contains("sweep"), "{left}");
    assert_eq!(report(&world).0.open_erasures, 0);
}

#[test]
fn the_report_gives_response_times_by_kind() {
    let world = described_world();
    for days in [40, 2, 9] {
        let case = world.dana.requests().open(OpenRequest::new(RequestKind::Access, ALICE)).unwrap();
        world.clock.advance(days * DAY);
        world.dana.requests().close(CloseRequest::new(case.id, "answered", "HER-REASON")).unwrap();
    }
    world.dana.requests().open(OpenRequest::new(RequestKind::Correction, BOB)).unwrap();
    let page = text_of_page(&report(&world).1);
    assert_says(&page, &["Longest time Access 0 3 1 9 days 40 days Correction 1 0 0 – –"]);
    assert!(!page.contains("HER-") && !page.contains("example.com"));
}
