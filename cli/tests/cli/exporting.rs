use std::fs;

use crate::support::*;

#[test]
fn an_export_has_text_only_when_asked_and_permitted() {
    let site = Site::new();
    site.remember(MIA);
    let has_text = |name| site.unzip(name).iter().any(|(_, content)| content.contains("Call before noon"));
    site.run(&format!("subject export {MIA} a.zip")).exits(2).says("--no-content");
    site.run(&format!("subject export {MIA} a.zip --content --as tom")).exits(1);
    site.run(&format!("subject export {MIA} a.zip --content")).exits(0).prints("versions 1");
    site.run(&format!("subject export {MIA} b.zip --no-content")).exits(0).prints("no_content");
    site.run("tenant export c.zip --content").exits(0);
    site.run("tenant export").exits(0);
    assert_eq!(["a.zip", "b.zip", "c.zip", "keepfor-export.zip"].map(has_text), [true, false, true, false]);
    site.run(&format!("subject export {MIA} a.zip --no-content")).exits(2).says("already exists");
    site.run("subject export nobody d.zip --no-content").exits(4);
}

#[test]
fn verifying_an_export_checks_its_files_too() {
    let site = Site::new();
    site.remember(MIA);
    site.put(
        "answer.json",
        site.json(&format!("subject export {MIA} a.zip --content --reference case-9"), 0).to_string(),
    );
    site.put("key", site.run("public-key").out);
    site.run("verify answer.json --public-key key").exits(0);
    site.run("verify a.zip --public-key key").exits(0).prints("reference case-9");
    site.run(&format!("verify a.zip --public-key {}", "0".repeat(64))).exits(1).prints("another key");

    let repacked = |edit: &dyn Fn(&mut Files)| {
        site.repack("a.zip", "copy", edit);
        site.run("verify copy --public-key key")
    };
    repacked(&|files| files.reverse()).exits(0);
    repacked(&|files| files.iter_mut().for_each(|file| file.1 = file.1.replace("noon", "dawn")))
        .exits(1)
        .prints("changed");
    repacked(&|files| files.retain(|file| file.0 != "versions.jsonl")).exits(1).prints("versions.jsonl");
    repacked(&|files| files.push(("more.txt".into(), "x".into()))).exits(1).prints("does not list");
    site.put("cut.zip", &fs::read(site.path("a.zip")).unwrap()[..900]);
    assert_eq!(site.json("verify cut.zip --public-key key", 1)["ok"], false);
}

#[test]
fn the_auditor_gets_the_log_the_register_and_a_report() {
    let site = Site::new();
    site.remember(MIA);
    let read = |name| fs::read_to_string(site.path(name)).unwrap();
    site.run("audit export log.csv --event memory.write").exits(0);
    assert!(read("log.csv").lines().count() == 2 && !read("log.csv").starts_with('{'));
    site.run("audit export log").exits(0);
    assert!(read("log").lines().all(|line| line.starts_with('{')));

    site.run("inventory register").exits(0).prints("versions");
    site.run("inventory register --format csv").exits(0).prints("The tax code");
    site.run("inventory register --format html").exits(0).prints("</html>");
    assert_eq!(site.json("inventory register --format json", 0)["legal_bases"]["tax"], "The tax code");
    site.run("hold place --agent desk --reason case").exits(0);
    site.run("report r.html").exits(0).prints("1 hold");
    assert!(read("r.html").contains("clerk"));
}
