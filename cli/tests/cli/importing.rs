use serde_json::json;

use crate::support::*;

const IMPORT: &str = "memory import old.jsonl --agent desk --purpose care --reason moving";

#[test]
fn bad_lines_are_named_by_number_and_the_rest_come_in() {
    let site = Site::new();
    let lines = [
        r#"{"subject": "mia@example.org", "text": "Größe 38"}"#,
        "",
        r#"{"text": "a", "text": "b"}"#,
        r#"{"data": {"sizes": [{"secret": 1, "secr\u0065t": 2}]}}"#,
        r#"["text"]"#,
        r#"{"subject": null, "text": "secret"}"#,
        r#"{"text": "cut off"#,
        "\u{feff}{\"text\": \"Returns take a week\"}",
    ];
    site.put("old.jsonl", utf16(&lines.join("\r\n")));
    site.run(IMPORT)
        .exits(2)
        .prints("imported 2")
        .prints("failed 5")
        .says("old.jsonl: line 3: duplicate key")
        .says("line 4: duplicate key")
        .says("line 5: this is not a JSON object")
        .says("line 6: `subject`")
        .says("line 7: this is not valid JSON")
        .hides("secret");
    site.run(&format!("subject find {MIA}")).prints("versions 1");
    site.run(IMPORT).prints("imported 0").prints("already there 2");

    site.put("old.jsonl", "");
    site.run(IMPORT).exits(2).says("the file is empty");
    site.put("old.jsonl", "{\"text\": \"a\"}\r{\"text\": \"b\"}\r");
    site.run(IMPORT).exits(2).says("carriage return");
}

#[test]
fn an_older_value_in_another_format_is_reported_as_outdated() {
    let site = Site::new();
    site.put("new.csv", "key,text,created_at\nreturns,A week,2025-03-01T09:00:00Z\n");
    site.run(&IMPORT.replace("old.jsonl", "new.csv")).prints("imported 1").prints("outdated 0");
    site.put("old.json", r#"[{"key": "returns", "text": "A month", "created_at": 1614589200}]"#);
    site.run(&IMPORT.replace("old.jsonl", "old.json")).prints("imported 0").prints("outdated 1");
}

#[test]
fn work_records_get_an_end_of_their_own() {
    let site = Site::new();
    site.run("memory settings set --work-end 30d --reason tidying").exits(0);
    assert_eq!(site.json("memory settings", 0)["work_end"], "30d");
    site.run("memory settings set --default-end 20d --reason tidying").exits(0);
    site.run("memory settings").prints("end of work records 30d");
    site.run("memory settings set --work-end soon --reason tidying").exits(2);
}

#[test]
fn a_dry_run_counts_like_the_import_across_batches() {
    let site = Site::new();
    site.run("subject erase p0 --reason asked --yes").exits(4);
    let item =
        |n: usize| format!("{}\n", json!({"subject": format!("p{}", n % 6), "text": format!("note {}", n % 1200)}));
    site.put("old.jsonl", (0..1500).map(item).collect::<String>());

    let rehearsed = site.json(&format!("{IMPORT} --dry-run"), 0);
    assert_eq!(
        rehearsed,
        json!({"imported": 1000, "already_there": 250, "skipped_erased": 250, "failed": 0, "errors": [], "outdated": 0,
            "without_consent": 0})
    );
    site.run("subject find p1").exits(4);
    assert_eq!(site.json(IMPORT, 0), rehearsed);
    assert!(site.json("audit list", 0).as_array().unwrap().len() > 1000);
}
