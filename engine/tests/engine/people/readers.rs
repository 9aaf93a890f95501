//! Whose data was read, and who received it.

use super::*;

on_both_stores!(the_people_whose_data_was_read_are_listed);

fn the_people_whose_data_was_read_are_listed(w: &World) {
    let people = |filter| {
        let mut found = Vec::from_iter(w.dana.audit().people(filter).unwrap().map(Result::unwrap));
        found.sort();
        found
    };
    for person in [ALICE, BOB] {
        (0..8).for_each(|_| _ = w.write(person, "x"));
    }
    write_and_finish(w.job("bookkeeper", "billing", &[CY]), "invoice");
    assert_eq!(people(AuditPeople::new()), NOTHING, "writing is not reading");

    given(&w.job("bookkeeper", "billing", &[CY]));
    w.clock.advance(DAY);
    let nightly = w.chat(&[]);
    anyones(&nightly);
    let summary = write_and_finish(nightly, "a summary").id;
    w.clock.advance(DAY);
    let later = w.chat(&[]);
    text_of(&later, by_id(summary).anyone(true)).unwrap();

    assert_eq!(people(AuditPeople::new().agent("bookkeeper")), [CY]);
    assert_eq!(people(AuditPeople::new().job(later.id())), [ALICE, BOB], "a summary is its sources' data");
    assert_eq!(people(AuditPeople::new().until("2030-01-01".parse::<Time>().unwrap())), [CY]);
    let since_a_bare_date = serde_json::from_value::<AuditPeople>(json!({"since": "2030-01-01"})).unwrap();
    assert_eq!(people(since_a_bare_date), [ALICE, BOB, CY]);
    Copy::of(w, BOB, true);
    assert_eq!(people(AuditPeople::new().member("dana")), [BOB]);
    w.erase(ALICE);
    assert_eq!(people(AuditPeople::new().agent("helper")), [BOB]);
    assert_eq!(code(w.dana.audit().people(AuditPeople::new().agent("helpr"))), "unknown_agent");
    assert_eq!(code(w.kf.acting_as("priya").audit().people(AuditPeople::new())), "permission_denied");
}

#[test]
fn a_host_that_a_job_sent_to_is_a_recipient_of_what_it_had_read() {
    let w = strict().noted();
    let send = |job: &Job, host: &str| job.check_tool(CheckTool::new("mail", true).host(host)).unwrap();
    let (hers, nightly) = (w.support(ALICE), w.chat(&[]));
    ["mail.example.com", "Mail.Example.com."].iter().for_each(|host| _ = send(&hers, host));
    hers.check_tool(CheckTool::new("clock", false)).unwrap();
    send(&nightly, "before.example.com");
    anyones(&nightly);
    send(&nightly, "after.example.com");
    hers.taint().unwrap();
    assert_eq!(send(&hers, "unapproved.example.com"), ToolAnswer::Ask);

    let recipients = |person| {
        let found = w.dana.subjects().find(FindSubject::new(person)).unwrap().recipients;
        Vec::from_iter(found.into_iter().map(|it| format!("{} {}", it.host.unwrap(), it.calls)))
    };
    assert_eq!(recipients(ALICE), ["after.example.com 1", "mail.example.com 2"]);
    assert_eq!(recipients(BOB), ["after.example.com 1"]);
    assert_eq!(w.events("job.tool.sent"), 4);
}
