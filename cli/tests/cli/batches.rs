use std::io::{Read, Write};

use serde_json::{Value, json};

use crate::support::*;

const NOOR: &str = "noor@example.org";

fn column(report: &Value, name: &str) -> Value {
    report["rows"].as_array().unwrap().iter().map(|row| row[name].clone()).collect()
}

#[test]
fn a_batch_has_one_preview_and_a_result_for_each_row() {
    let site = Site::new();
    [MIA, NOOR].into_iter().for_each(|subject| _ = site.remember(subject));
    remember(&site.open(), "clerk", "books", NOOR);
    let rows = format!("{MIA},case-1,\n{NOOR},case-2,books\nMIA@example.org,case-1,\nnobody,,\n{NOOR},case-3,bokks\n");
    site.put("list.csv", format!("subject,reference,purpose\n{rows}"));
    let batch = "request batch erasure list.csv --reason asked";

    let declined = Ran::of(&mut site.command(batch), "no\n").exits(1);
    declined
        .says(MIA)
        .says("would be deferred")
        .says("nothing held")
        .says("held for 1 row")
        .says("Carry out 3 erasures?");
    site.run("request batch erasure list.csv --dry-run").exits(2).prints(&format!("3 {NOOR} books would be deferred"));
    assert_eq!(site.json("erasure list", 0), json!([]));

    let ran = Ran::of(&mut site.command(&format!("{batch} --json")), "yes\n").exits(2);
    assert!(!ran.out.contains("example.org") && ran.err.matches("[y/N]").count() == 1);
    let report = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(column(&report, "status"), json!(["done", "deferred", "repeated", "done", "failed"]));
    assert_eq!(column(&report, "line"), json!([2, 3, 4, 5, 6]));
    site.run(&format!("erasure show {}", text(&report["rows"][1]["id"]))).prints("limited to the purpose `books`");
    site.run(&format!("subject find {MIA}")).exits(4).prints("case-1");
    site.run(&format!("person memories {NOOR}")).exits(0).prints("care").hides("books");
}

#[test]
fn under_four_eyes_a_batch_needs_one_approval() {
    let site = Site::with_four_eyes();
    let people = Vec::from_iter((0..20).map(|number| format!("customer-{number}")));
    let kf = site.open();
    people.iter().for_each(|subject| _ = remember(&kf, "desk", "care", subject));
    site.put("list.txt", people.join("\n"));
    let report = site.json("request batch erasure list.txt --reference leavers --reason asked --yes", 4);
    assert_eq!(column(&report, "status"), json!(vec!["pending"; 20]));
    site.run("--as tom change list").exits(0).prints("customer-19 erased").prints("1 change waiting");
    site.run("subject find customer-19").exits(0).prints("versions 1");

    let approved = site.run(&format!("--as tom change approve {} --reason fine", text(&report["change_id"]))).exits(0);
    assert_eq!(approved.out.matches(" done ").count(), 20);
    site.run("erasure list --open").prints("No erasures");
    site.run("subject find customer-19").exits(4);
}

#[test]
fn restrictions_and_objections_come_in_batches_too() {
    let site = Site::new();
    site.remember(MIA);
    site.put("list.txt", format!("Mia Roth <{MIA}>\n\n{NOOR}\n"));
    site.run("request batch objection list.txt --reason asked --yes").exits(2).prints("needs a purpose");
    site.run("request batch objection list.txt --purpose offers --reason asked --yes")
        .exits(0)
        .prints("2 rows: 2 done");
    site.run("request batch restriction list.txt --reason asked --yes").exits(0);
    site.run(&format!("subject find {MIA}")).prints("offers").prints("every purpose");
    site.run("request batch access list.txt --dry-run").exits(2).says("`erasure`");
    site.run("request batch restriction list.txt --dry-run --as lea").exits(1);
}

#[test]
fn the_yes_holds_only_for_the_file_that_was_shown() {
    let site = Site::new();
    site.remember(MIA);
    site.put("list.txt", "nobody\n");
    let mut child = site.command("request batch erasure list.txt --reason asked").spawn().unwrap();
    let (mut shown, mut questions) = (Vec::new(), child.stderr.take().unwrap());
    while !shown.ends_with(b"[y/N]") {
        shown.push(0);
        questions.read_exact(shown.last_chunk_mut::<1>().unwrap()).unwrap();
    }
    site.put("list.txt", MIA);
    child.stdin.take().unwrap().write_all(b"yes\n").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
    assert_eq!(site.json("erasure list", 0), json!([]));

    Ran::of(&mut site.command("request batch erasure /dev/stdin --reason asked"), MIA).exits(2).says("--yes");
    Ran::of(&mut site.command("request batch erasure /dev/stdin --reason asked --yes"), MIA).exits(0);
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let site = Site::new();
    [MIA, NOOR].into_iter().for_each(|subject| _ = site.remember(subject));
    let table = format!("subject,purpose\n{MIA},\n{NOOR},care\n");
    let saved = [
        format!("\u{feff}{}", table.replace('\n', "\r\n")).into_bytes(),
        format!("sep=;\n{}", table.replace(',', ";")).into_bytes(),
        utf16(&table.replace(',', "\t")),
        table.replace('\n', "\r").into_bytes(),
        table.replace('\n', ",,\n,,,\n").replace("subject", " Subject").into_bytes(),
        format!("purpose,subject\n,\"Roth, Mia <{MIA}>\"\ncare,{NOOR} \n").into_bytes(),
    ];
    for content in saved {
        site.put("list.csv", content);
        let report = site.json("request batch erasure list.csv --dry-run", 0);
        assert_eq!(
            [column(&report, "found"), column(&report, "purpose")],
            [json!([true, true]), json!([null, "care"])]
        );
    }
}

#[test]
fn a_row_is_reported_by_its_own_line_after_blank_ones() {
    let site = Site::new();
    for end in ["\n", "\r\n"] {
        site.put("list.csv", ["", "subject", "", "", MIA, " ", NOOR, "", "lea"].join(end));
        assert_eq!(column(&site.json("request batch restriction list.csv --dry-run", 0), "line"), json!([5, 7, 9]));
        site.put("old.csv", ["subject,text,created_at", "a,b,", "", "a,b,yesterday", "a,c,never"].join(end));
        site.run("memory import old.csv --agent desk --purpose care --dry-run").says("line 4: ").says("line 5: ");
    }
}

#[test]
fn what_could_be_misread_is_refused_by_name() {
    let site = Site::new();
    let dry_run = |name: &str, content: String| {
        site.put(name, content);
        site.run(&format!("request batch erasure {name} --dry-run")).exits(2)
    };
    dry_run("a.csv", format!("subject,purpos\n{MIA},care\n")).says("column 2");
    dry_run("a.csv", format!("subject,reference\n{MIA},\"case 1\n{NOOR},case 2\n")).prints("check its quotes");
    dry_run("a.csv", format!("{MIA}\n{NOOR}\n")).says("header").hides(MIA);
    dry_run("a.csv", "subject\n".to_owned()).says("no rows");
    dry_run("a.csv", format!("subject\n{MIA};{NOOR}\n")).prints("more than one address");
    dry_run("a.txt", format!("Mia <{MIA}>, Noor <{NOOR}>\n")).prints("more than one address");
    dry_run("a.txt", format!("{MIA}, Noor <{NOOR}>\n")).prints("more than one address");
    dry_run("a.txt", format!("{MIA},case-1\n")).prints("row of a table");
    dry_run("a.txt", "x\n".repeat(1001)).says("1000");
}
