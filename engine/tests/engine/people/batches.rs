//! Many people's requests at once.

use super::*;

on_both_stores!(a_batch_of_erasures_has_one_preview_and_one_approval);

fn statuses(report: &BatchReport) -> Vec<(u64, RowStatus)> {
    report.rows.iter().map(|row| (row.line, row.status)).collect()
}

fn from_file(w: &World, kind: RequestKind, name: &str, text: &str) -> RunBatch {
    std::fs::write(w.path(name), text).unwrap();
    RunBatch::new(kind, "asked").path(w.path(name))
}

fn a_batch_of_erasures_has_one_preview_and_one_approval(w: &World) {
    use RowStatus::*;
    [ALICE, BOB, CY].iter().for_each(|person| _ = w.write(person, note("x")));
    w.hold(BOB);
    w.apply(json!({"governance": {"four_eyes": true}}));
    let table = format!("subject,reference\n{ALICE},c1\n{BOB},c2\n,c3\nALICE@example.com,c1\nnobody,c4\n");
    let batch = from_file(w, RequestKind::Erasure, "requests.csv", &table);

    let preview = w.dana.requests().batch(batch.clone().dry_run(true)).unwrap();
    assert_eq!(statuses(&preview), [(2, Done), (3, Deferred), (4, Failed), (5, Repeated), (6, Done)]);
    assert_eq!(Vec::from_iter(preview.rows.iter().map(|row| row.found)), [true, true, false, false, false]);
    assert!(w.dana.changes().pending().unwrap().is_empty());

    let report = w.dana.requests().batch(batch).unwrap();
    assert_eq!((w.notes(), w.dana.changes().pending().unwrap().len()), ([true; 2], 1));
    w.omar.changes().approve(ApproveChange::new(report.change_id.unwrap(), "checked")).unwrap();
    let erasures = report.rows.iter().filter_map(|row| w.dana.erasures().get(GetErasure::new(row.id?)).ok());
    let expected = [ErasureStatus::Done, ErasureStatus::Deferred, ErasureStatus::Done];
    assert_eq!(Vec::from_iter(erasures.map(|it| it.status)), expected);
    assert!(w.notes() == [false; 2] && w.read(CY, "note").is_some());
}

#[test]
fn a_rejected_batch_erases_nobody() {
    let w = strict().noted();
    w.apply(json!({"governance": {"four_eyes": true}}));
    let report = w.dana.requests().batch(RunBatch::new(RequestKind::Erasure, "asked").subjects([ALICE, BOB])).unwrap();
    let alone = w.erase(ALICE).change_id.unwrap();
    w.omar.changes().approve(ApproveChange::new(alone, "checked")).unwrap();
    let waiting = w.omar.changes().get(GetChange::new(report.change_id.unwrap())).unwrap();
    assert_eq!((waiting.subjects, waiting.after.as_array().unwrap().len()), (vec![Subject::person(BOB)], 1));
    w.omar.changes().reject(RejectChange::new(waiting.id, "the wrong list")).unwrap();
    w.sweep();
    assert!(w.notes() == [false, true] && w.dana.erasures().list(ListErasures::new().open(true)).unwrap().is_empty());
}

#[test]
fn a_file_that_could_be_misread_erases_nobody() {
    let w = strict().noted();
    let misspelt = from_file(&w, RequestKind::Erasure, "one.csv", &format!("subject,porpoise\n{ALICE},marketing\n"));
    assert_eq!(code(w.dana.requests().batch(misspelt)), "invalid_input");
    let table = from_file(&w, RequestKind::Erasure, "two.txt", &format!("{ALICE},marketing\n"));
    assert_eq!(statuses(&w.dana.requests().batch(table).unwrap()), [(1, RowStatus::Failed)]);
    assert_eq!(w.notes(), [true; 2]);

    let objections = from_file(&w, RequestKind::Objection, "three.txt", &format!("{ALICE}\r\n\r\n{BOB}"));
    w.dana.requests().batch(objections.purpose("marketing")).unwrap();
    assert_eq!([ALICE, BOB, CY].map(|person| w.admits(person, "marketing")), [false, false, true]);
}

#[test]
fn approving_a_batch_carries_out_no_other_erasure_that_waits() {
    let w = strict();
    w.apply(json!({"governance": {"four_eyes": true}}));
    w.write(ALICE, "hers");
    let hers = w.erase(ALICE);
    let batch = w.dana.requests().batch(RunBatch::new(RequestKind::Erasure, "asked").subjects([BOB, CY])).unwrap();
    w.omar.changes().approve(ApproveChange::new(batch.change_id.unwrap(), "checked")).unwrap();
    w.sweep();
    assert_eq!((w.status_of(&hers), w.count(ALICE, "versions")), (ErasureStatus::Pending, 1));
}
