//! Requests and their deadlines, erasures that the host has yet to finish, and years that are kept whole.

use super::*;

on_both_stores!(a_request_falls_due_and_lists_what_was_done_for_it);

fn time(text: &str) -> Time {
    text.parse().unwrap()
}

fn a_request_falls_due_and_lists_what_was_done_for_it(w: &World) {
    w.apply(json!({"requests": {"due": "1 month"}}));
    w.write(ALICE, "hers");
    let requests = w.dana.requests();
    let open = OpenRequest::new(RequestKind::Erasure, ALICE).received(time("2029-12-31")).reference("case 1");
    let request = requests.open(open).unwrap();
    assert_eq!((request.due, &request.subject), (Some(time("2030-01-31")), &Some(Subject::person(ALICE))));

    assert_eq!(request.received, time("2029-12-31T00:00:00Z"));

    let overdue = || requests.list(ListRequests::new().overdue(true)).unwrap().len();
    w.clock.advance(30 * DAY);
    assert_eq!((overdue(), w.check("requests").status), (0, CheckStatus::Ok));
    w.clock.advance(DAY);
    assert_eq!((overdue(), w.check("requests").status), (1, CheckStatus::Warn));
    assert_eq!(code(requests.extend(ExtendRequest::new(request.id, time("2030-01-20"), "early"))), "invalid_input");
    requests.extend(ExtendRequest::new(request.id, time("2030-03-31"), "Alice has many records")).unwrap();
    assert_eq!(overdue(), 0);

    w.dana.subjects().restrict(RestrictSubject::new(ALICE, "meanwhile").reference("case 1")).unwrap();
    w.dana.subjects().restrict(RestrictSubject::new(BOB, "asked").reference("case 2")).unwrap();
    let erasure = w.dana.subjects().erase(EraseSubject::new(ALICE, "asked").reference("case 1")).unwrap();
    let closed = requests.close(CloseRequest::new(request.id, "answered", "Alice was told")).unwrap();
    assert_eq!(closed.actions.iter().filter(|it| it.event == "subject.restrict").count(), 1);
    assert!(closed.actions.iter().any(|it| it.id == Some(erasure.id)));
    assert_eq!((closed.subject, closed.extension_reason, closed.outcome), (None, None, Some("answered".into())));
    assert_eq!(code(requests.close(CloseRequest::new(request.id, "refused", "again"))), "request_closed");
    Copy::of_tenant(w, true).lacks(&[ALICE, "Alice has", "Alice was"]);
}

#[test]
fn a_request_names_nobody_in_its_reference_and_is_not_from_the_future() {
    let w = strict();
    let open = || OpenRequest::new(RequestKind::Access, ALICE);
    for wrong in [open().reference(format!("from {ALICE}")), open().received(time("2030-02-01"))] {
        assert_eq!(code(w.dana.requests().open(wrong)), "invalid_input");
    }
    assert_eq!(w.dana.requests().open(open()).unwrap().due, None, "keepfor suggests no period");
    assert!(!w.erase(ALICE).found, "a request is not data that was held about her");
}

#[test]
fn a_contest_is_closed_with_an_outcome() {
    let w = strict();
    let scoring = w.job("scorer", "credit", &[ALICE]);
    scoring.finish(FinishJob::new().outcome("declined")).unwrap();
    let contest = w.dana.subjects().contest(ContestDecision::new(scoring.id(), "wrong income")).unwrap();
    let open = || w.dana.requests().list(ListRequests::new().open(true)).unwrap();
    assert_eq!(Vec::from_iter(open().iter().map(|it| (it.id, it.kind))), [(contest.id, RequestKind::Contest)]);
    w.dana.requests().close(CloseRequest::new(contest.id, "upheld", "a clerk looked again")).unwrap();
    assert!(open().is_empty());
    Copy::own(&w, ALICE).has(&["upheld"]);
}

#[test]
fn an_erasure_is_open_until_the_host_has_done_its_part() {
    let w = strict();
    w.support(ALICE).attach(Attach::new("tickets", "17")).unwrap();
    let erasure = w.erase(ALICE);
    let open = || w.dana.erasures().list(ListErasures::new().open(true)).unwrap().len();
    assert_eq!((erasure.status, erasure.open, open()), (ErasureStatus::Done, true, 1));
    references::announced(&w);
    assert_eq!((w.dana.erasures().get(GetErasure::new(erasure.id)).unwrap().open, open()), (false, 0));
}

#[test]
fn keep_for_can_count_from_the_end_of_the_year() {
    let w = strict();
    w.dana
        .retention()
        .keep_for(SetKeepFor::new("bookkeeper", period("7y"), "tax").keep_from(KeepFrom::YearEnd))
        .unwrap();
    write_and_finish(w.job("bookkeeper", "billing", &[ALICE]), "invoice");
    let erasure = w.erase(ALICE);
    let until = erasure.deferred[0].until.unwrap();
    assert_eq!(until, time("2031-01-01T00:00:00Z") + period("7y"));
    w.sweep_after(until.unix_micros() - w.clock.now().unix_micros() - 1);
    assert_eq!(w.status_of(&erasure), ErasureStatus::Deferred);
    w.sweep_after(1);
    assert_eq!(w.status_of(&erasure), ErasureStatus::Done);
}
