use std::fs;

use keepfor::{Attach, StartJob};
use serde_json::json;

use crate::support::*;

const OTHER: &str = "user-1842";

#[test]
fn a_link_is_rehearsed_made_and_undone() {
    let site = Site::new();
    site.remember(MIA);
    site.remember(OTHER);
    site.remember(OTHER);
    let jobs_of = |subject: &str| site.json(&format!("subject find {subject}"), 0)["counts"]["jobs"].clone();

    let rehearsal = format!("subject link {MIA} {OTHER} --dry-run");
    site.run(&rehearsal).exits(0).prints(OTHER).prints("jobs 1").prints("jobs 2").prints("Nothing was changed");
    let preview = site.json(&rehearsal, 0);
    assert_eq!([&preview["subject"]["counts"]["jobs"], &preview["other"]["counts"]["jobs"]], [1, 2]);
    assert_eq!(jobs_of(MIA), 1);

    site.run(&format!("subject link {MIA} {OTHER}")).exits(2).says("--reason");
    site.run(&format!("subject link {MIA} {OTHER} --reason same")).exits(0);
    assert_eq!(jobs_of(MIA), 3);

    site.run(&format!("subject unlink {OTHER} --reason mistake --as lea")).exits(1);
    site.run(&format!("subject unlink {OTHER} --reason mistake")).exits(0).prints("Unlinked");
    assert_eq!([jobs_of(MIA), jobs_of(OTHER)], [1, 2]);
}

#[test]
fn an_adopted_identifier_starts_empty() {
    let site = Site::new();
    site.remember("cookie-1");
    site.run(&format!("subject adopt {MIA} tom")).exits(1).says("a member's");
    site.run(&format!("subject adopt {MIA} cookie-1")).exits(0).prints("Adopted");
    site.run("subject find cookie-1").exits(4);
    site.run(&format!("subject find {MIA}")).exits(0).prints("versions 1");
}

#[test]
fn a_request_about_a_typo_says_that_nothing_is_held() {
    let site = Site::new();
    site.remember(MIA);
    site.run(&format!("subject restrict {MIA} --reason asked")).exits(0).hides("Nothing is held");
    site.run("report before.html").exits(0);

    site.run("subject restrict mai@example.org --reason asked").exits(0).prints("Nothing is held");
    assert_eq!(site.json("subject object mai@example.org --purpose offers --reason asked", 0)["found"], json!(false));
    site.run("subject find mai@example.org").exits(4).prints("Nothing is held").prints("every purpose");
    site.run("subject erase mya@example.org --reason asked --yes").exits(4);
    site.run("erasure list").exits(0).prints("done nothing held");

    site.run("report after.html").exits(0);
    let [before, after] = ["before.html", "after.html"].map(|name| fs::read_to_string(site.path(name)).unwrap());
    assert!(!before.contains("held about the subject"));
    assert!(after.contains("Nothing was held about the subject of 1\u{a0}finished erasure."));
    assert!(after.contains("Nothing is held about the subject of 2 of these."));
}

#[test]
fn an_objections_references_are_not_shown_as_rows_to_delete() {
    let site = Site::new();
    let job = site.open().job(StartJob::new("desk").subject(MIA).purpose("offers")).unwrap();
    job.attach(Attach::new("mailings", "m-1")).unwrap();
    site.run(&format!("subject object {MIA} --purpose offers --reason asked")).exits(0);
    site.run(&format!("subject object {MIA} --purpose offers --lift --reason asked")).exits(0);
    let listed = site.run("event list").exits(0).hides("delete");
    listed.prints("stop using 1 row, for offers").prints("resume using 1 row, for offers");
}
