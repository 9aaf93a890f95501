//! Repeating an import, and the files that it reads.

use keepfor::*;

use crate::support::*;

fn item(text: &str) -> ImportItem {
    ImportItem::new().subject(ALICE).text(text)
}

fn at(year: u32) -> Time {
    format!("{year}-06-01T00:00:00Z").parse().unwrap()
}

/// How many were imported, already there, and outdated.
fn bring(w: &World, items: impl IntoIterator<Item = ImportItem>) -> [u64; 3] {
    let report = w.dana.memory().import_records(items, Import::new("helper", "move").purpose("support")).unwrap();
    assert_eq!(report.errors, []);
    [report.imported, report.already_there, report.outdated]
}

fn hers(w: &World) -> Vec<Record> {
    w.support(ALICE).memory().list(List::new()).unwrap()
}

#[test]
fn an_edited_item_is_an_update_and_an_older_one_changes_nothing() {
    let w = World::new();
    let city = |text, year| item(text).key("city").created_at(at(year));
    assert_eq!(bring(&w, [city("Oslo", 2025), city("Bern", 2021), item("tea").id("1")]), [2, 0, 1]);
    assert_eq!(bring(&w, [item("coffee").id("1")]), [1, 0, 0]);
    assert_eq!(bring(&w, [item("coffee").id("1").embedding([1.0])]), [1, 0, 0]);
    assert_eq!(bring(&w, [city("Oslo", 2025), city("Bern", 2021), item("tea").id("1")]), [0, 3, 0]);
    assert_eq!(texts(Ok(hers(&w))), ["coffee", "Oslo"]);
}

#[test]
fn no_item_replaces_what_a_job_wrote_over_an_imported_version() {
    let w = World::new();
    let city = |text| item(text).key("city").id("1");
    assert_eq!(bring(&w, [city("Bern").created_at(at(2021))]), [1, 0, 0]);
    w.write(ALICE, Write::from("Oslo").key("city"));
    w.clock.advance(DAY);
    assert_eq!(bring(&w, [city("Bern").created_at(at(2021))]), [0, 1, 0]);
    assert_eq!(bring(&w, [city("Berne").updated_at(at(2025))]), [0, 0, 1]);
    assert_eq!(bring(&w, [item("Basel").key("city").created_at(at(2025))]), [0, 0, 1]);
    assert_eq!(bring(&w, [city("Zug")]), [0, 0, 1], "an item without a time");
    assert_eq!(bring(&w, [city("Chur").updated_at(w.clock.now())]), [0, 0, 1], "an item that is newer");
    assert_eq!(texts(Ok(hers(&w))), ["Oslo"]);
}

#[test]
fn nothing_comes_back_that_was_forgotten_or_has_ended_and_an_erasure_takes_the_hashes() {
    let w = World::new();
    let items = || [item("asthma").id("1"), item("no id"), item("short").ends(period("1d"))];
    bring(&w, items());
    hers(&w)[1..].iter().for_each(|record| w.support(ALICE).memory().forget(Forget::new(record.id)).unwrap());
    w.sweep_after(2 * DAY);
    assert_eq!(bring(&w, items().into_iter().chain([item("mild asthma").id("1")])), [0, 4, 0]);
    assert_eq!((hers(&w).len(), w.count(ALICE, "imported_items")), (0, 3));
    assert_eq!((rows(&w.erase(ALICE), "imported_items"), w.count(ALICE, "imported_items")), (3, 0));
}

fn import_file(w: &World, name: &str, content: &str) -> Result<ImportReport> {
    std::fs::write(w.path(name), content).unwrap();
    w.dana.memory().import_file(ImportFile::new(w.path(name), "helper", "move").purpose("support"))
}

#[test]
fn every_format_gives_the_same_item() {
    let w = World::new();
    assert_eq!(bring(&w, [item("tea, hot").id("7").created_at(at(2025)).namespace(["a"])]), [1, 0, 0]);
    let object = r#"{"subject": "alice@example.com", "id": 7, "text": "tea, hot", "namespace": ["a"], "created_at": 1748736000}"#;
    for (name, content) in [
        ("m.jsonl", object.to_owned()),
        ("m.json", format!("\u{feff}\n[\n{object}\n]\n")),
        ("m.csv", "subject,id,text,namespace,created_at\nalice@example.com,7,\"tea, hot\",a,2025-06-01 02:00:00+02\n".to_owned()),
        ("m.jsonl", object.replace(r#""id": 7"#, r#""id": 7.0"#)),
        ("m.csv", "sep=;\nsubject; id; text; namespace; created_at\nalice@example.com; 7; tea, hot; a; 1748736000\n".to_owned()),
        ("M.CSV", "\u{feff}Subject; ID;Text;namespace;Created At;key;\r\nalice@example.com;7;tea, hot;\"[\"\"a\"\"]\";2025-06-01T00:00:00+0000;;\r\n;;;;;;\r\n".to_owned()),
    ] {
        let report = import_file(&w, name, &content).unwrap();
        assert_eq!((report.already_there, report.imported, report.errors), (1, 0, vec![]), "{name}");
    }
}

#[test]
fn a_bad_file_names_its_cause_and_a_bad_item_its_place() {
    let w = World::new();
    assert!(
        import_file(&w, "m.csv", "subject,memory\na,b\n").unwrap_err().message().contains("unknown field `memory`")
    );
    for (name, content, line, cause) in [
        ("m.csv", "text,key\none,1\ntwo,2,3\n", 3, "does not name"),
        ("m.csv", "text,created_at\nthree,\nfour,2025-06-01 10:00\n", 3, "zone"),
        ("m.csv", "subject,text\nbob@example.com,his\n,whose?\n", 3, "`subject` is empty"),
        ("m.csv", "key, text\nseven, plain\neight, \"quoted\"\n", 3, "opening quote"),
        ("m.csv", "subject,kind,text\n,work,ours\n,person,whose?\n", 3, "`subject` is empty"),
        ("m.json", r#"[{"text": "five"}, {"text": "si"#, 2, "not one JSON array"),
    ] {
        let report = import_file(&w, name, content).unwrap();
        assert!(
            report.imported == 1 && report.errors[0].line == line && report.errors[0].message.contains(cause),
            "{report:?}"
        );
    }
}
