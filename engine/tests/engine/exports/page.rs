//! What a person reads on their bundle's page, and in the sheet beside it.

use super::*;

#[test]
fn the_page_says_who_holds_what_why_from_where_for_whom_and_how_long() {
    let world = described_world();
    world.write(ALICE, Write::from("Prefers e-mail").key("contact_channel").data(json!({"best_time": ["noon", 9]})));
    write_and_finish(world.job("bookkeeper", "billing", &[ALICE]), "Invoice 7");
    let page = Copy::own(&world, ALICE).page();
    assert_says(
        &page,
        &[
            "(the controller) Example Cycles 1 Spoke Lane Send requests to The privacy desk",
            "Data protection officer The officer in room 4",
            "Ask us to correct or erase this, or complain to the authority",
            "Answering customers Legal basis that we rely on The customer agreement Kinds of data Contact details; Messages",
            "Where it comes from The customer Who else receives it The model provider",
            "Canada under an adequacy decision",
            "Issuing invoices Legal basis that we rely on The customer agreement Kinds of data Not stated",
            "7 years from the end of the year for what bookkeeper did",
            "deleted after 90 days",
            "Finished tasks are deleted after 365 days",
            "Contact channel Prefers e-mail Best time: noon, 9 Noted by helper on 1 Jan 2030",
            "Kept until 1 Apr 2030",
            "No automated decision about you is recorded",
        ],
    );
    assert!(!page.contains("Sending offers") && !page.contains('{'));
}

#[test]
fn the_page_does_not_say_that_nobody_receives_data_where_the_policy_is_silent() {
    let world = World::new();
    write_and_finish(world.job("helper", "support", &[ALICE]), "Prefers e-mail");
    world.kf.job(StartJob::new("scorer").subject(ALICE)).unwrap();
    let page = Copy::own(&world, ALICE).page();
    assert_says(&page, &["(the controller) Not stated", "where to complain Not stated", "No purpose was named"]);
    assert_eq!(page.matches("Who else receives it Not stated Transfers to other countries Not stated").count(), 2);
}

#[test]
fn the_page_has_the_history_of_consents_and_requests() {
    let world = described_world();
    let (alice, requests) = (world.kf.person(ALICE), world.dana.requests());
    alice.consent(GiveConsent::new("marketing").source("the newsletter box").notice("Offers once a month")).unwrap();
    let case = requests.open(OpenRequest::new(RequestKind::Correction, ALICE).reference("case 5")).unwrap();
    world.clock.advance(2 * DAY);
    alice.withdraw(WithdrawConsent::new("marketing")).unwrap();
    requests.close(CloseRequest::new(case.id, "refused", "The address is right")).unwrap();
    world.clock.advance(DAY);
    alice.consent(GiveConsent::new("marketing")).unwrap();
    requests.open(OpenRequest::new(RequestKind::Access, ALICE)).unwrap();
    assert_says(
        &Copy::own(&world, ALICE).page(),
        &[
            "You consented on 1 Jan 2030, 12:00 UTC, through the newsletter box. It ended on 3 Jan 2030",
            "What you were shown Offers once a month",
            "You consented on 4 Jan 2030, 12:00 UTC. It is in force.",
            "Erasure of the data for Sending offers",
            "(case 5), received on 1 Jan 2030. It was closed on 3 Jan 2030 as refused . The reason: The address is right",
            "It is open, and the answer is due by 4 Feb 2030.",
        ],
    );
}

#[test]
fn a_bundle_lists_where_jobs_with_their_data_were_allowed_to_send() {
    let world = described_world();
    let send = |job: &Job, host: &str| job.check_tool(CheckTool::new("send_mail", true).host(host)).unwrap();
    let hers = world.support(ALICE);
    hers.memory().write("Prefers e-mail").unwrap();
    assert_eq!([send(&hers, "mail.example"), send(&hers, "Mail.Example.")], [ToolAnswer::Allow; 2]);
    hers.taint().unwrap();
    assert_eq!(send(&hers, "unapproved.example"), ToolAnswer::Ask);
    send(&world.support(BOB), "his.example");
    let nightly = world.job("helper", "support", &[]);
    send(&nightly, "before-reading.example");
    assert_eq!(nightly.memory().list(List::new().anyone(true)).unwrap().len(), 1);
    send(&nightly, "reports.example");

    for copy in [Copy::own(&world, ALICE), Copy::of(&world, ALICE, false)] {
        let listed = copy.json("manifest.json")["recipients"].as_array().unwrap().clone();
        let listed: Vec<_> = listed.iter().map(|it| json!([it["host"], it["calls"]])).collect();
        assert_eq!(listed, [json!(["mail.example", 2]), json!(["reports.example", 1])]);
        assert_says(&copy.page(), &["mail.example send_mail 2 times 1 Jan 2030 reports.example send_mail Once"]);
        copy.lacks(&["his.example", "before-reading"]);
    }
}

#[test]
fn a_decision_shows_its_result_only_if_the_job_gave_one() {
    let world = described_world();
    let decide = |person: &str, finish: FinishJob| {
        world.job("scorer", "credit", &[person]).finish(finish).unwrap();
        let page = Copy::own(&world, person).page();
        page[page.rfind("Automated decisions").unwrap()..page.rfind("Who received or saw it").unwrap()].to_owned()
    };
    assert_says(&decide(ALICE, FinishJob::new().outcome("declined")), &["Result: declined"]);
    let silent = decide(BOB, FinishJob::new());
    assert!(silent.contains("did not record a result") && !silent.contains("completed"), "{silent}");
    assert_says(&decide("carol", FinishJob::new().outcome("failed")), &["did not finish (failed)"]);
}

#[test]
fn a_holds_reason_is_marked_as_left_out_unless_it_is_asked_for_and_is_not_anothers() {
    let world = described_world();
    write_and_finish(world.job("helper", "support", &[ALICE, BOB]), "Both signed the lease");
    let holds = world.dana.holds();
    holds.place(PlaceHold::new("ADVICE-ON-HER").subject(ALICE)).unwrap();
    holds.place(PlaceHold::new("ADVICE-ON-ALL").agent("helper")).unwrap();
    holds.place(PlaceHold::new("ADVICE-ON-HIM").subject(BOB)).unwrap();
    for copy in [Copy::own(&world, ALICE), Copy::of(&world, ALICE, true)] {
        copy.lacks(&["ADVICE"]);
        assert_eq!(copy.page().matches("Its reason is left out of this copy").count(), 3);
        assert_says(&copy.page(), &["It is the reason for a legal hold"]);
        assert!(copy.rows("holds").iter().all(|hold| hold["left_out"] == "hold_reason"));
    }

    let export = |path| world.dana.subjects().export(ExportSubject::new(ALICE, path, true).hold_reasons(true));
    let asked = Copy::made(&world, export);
    asked.lacks(&["ADVICE-ON-HIM"]);
    assert_says(&asked.page(), &["The reason for it: ADVICE-ON-HER", "ADVICE-ON-ALL", "Its reason is left out"]);
}

#[test]
fn memory_is_a_sheet_too_in_which_no_cell_is_a_formula() {
    let world = described_world();
    let texts = ["=1+1", " =1+1", "@SUM(A1)", "-2", "＝1", "Zoë said \"yes\",\nand left"];
    texts.iter().for_each(|text| _ = world.write(ALICE, *text));
    world.write(ALICE, Write::from("Bern").key("+city").data(json!({"zip": 3000})));
    world.write(ALICE, Write::from("Basel").key("+city"));

    let file = Copy::own(&world, ALICE).files["memory.csv"].clone();
    let rows = sheet(file.strip_prefix('\u{feff}').unwrap());
    let column = |name: &str| {
        let at = rows[0].iter().position(|it| it == name).unwrap();
        Vec::from_iter(rows[1..].iter().map(|row| row[at].as_str()))
    };
    assert_eq!(column("text"), ["'=1+1", "' =1+1", "'@SUM(A1)", "'-2", "'＝1", texts[5], "Bern", "Basel"]);
    assert_eq!([column("key")[6], column("data")[6], column("purpose")[6]], ["'+city", r#"{"zip":3000}"#, "support"]);
    assert_eq!(column("standing")[6..], ["replaced", "current"]);
    Copy::of(&world, ALICE, false).lacks(&["Bern", "city"]);
}
