//! The pages in a real browser, with markup, right-to-left text and long words in the data.
//!
//! Set `KEEPFOR_PAGES` to a folder to keep the pages and look at them.

use std::{path::Path, process::Command};

use super::*;

const MARKUP: &str = "<img src=x id=injected><script>document.title='injected'</script>&amp;\"'";
const RIGHT_TO_LEFT: &str = "يفضل التواصل بالبريد الإلكتروني، لا بالهاتف (رقم 42).";

/// Opens a page in frames as wide as a phone and a desktop, and writes what it finds into its own body.
const PROBE: &str = r#"<!doctype html><meta charset="utf-8"><body><script>
const [page, markup, rightToLeft, tallest] = INPUT, findings = [];
for (const width of [360, 800, 1280]) {
  const frame = Object.assign(document.createElement("iframe"), {width, height: 800, srcdoc: page});
  frame.onload = () => {
    const root = frame.contentDocument.documentElement, text = root.textContent;
    const height = root.scrollHeight;
    root.querySelectorAll("details").forEach(it => it.open = true);
    const faults = {
      overflows: root.scrollWidth > root.clientWidth,
      injected: root.querySelector("img, script, #injected") !== null,
      "markup lost": !text.includes(markup),
      "right-to-left text not isolated": ![...root.querySelectorAll(":dir(rtl)")].some(it => it.textContent === rightToLeft),
      "outside request": root.querySelector("[src], link, [href]:not([href^='#'], [href$='.json'], [href$='.jsonl'], [href$='.csv'], [href$='.bin'])") !== null,
    };
    faults[`${height} pixels tall`] = height > tallest;
    findings.push(`${width}: ${Object.keys(faults).filter(fault => faults[fault]).join(", ") || "fine"}`);
    document.body.dataset.findings = findings.sort().join("; ");
  };
  document.body.append(frame);
}
</script>"#;

fn chromium() -> Option<PathBuf> {
    let folders: Vec<_> = std::env::split_paths(&std::env::var_os("PATH")?).collect();
    let mut paths =
        ["chromium", "chromium-browser"].into_iter().flat_map(|name| folders.iter().map(move |it| it.join(name)));
    let found = paths.find(|path| path.is_file());
    if found.is_none() {
        assert!(std::env::var_os("CI").is_none(), "CI must have chromium on PATH");
        // Written past the test harness, which hides what a passing test prints.
        std::io::Write::write_all(&mut std::io::stderr(), b"skipped a browser test: chromium is not on PATH\n")
            .unwrap();
    }
    found
}

fn findings(chromium: &Path, page: &str, tallest: u32) -> String {
    let folder = tempfile::tempdir().unwrap();
    let (probe, is_root) = (folder.path().join("probe.html"), is_root());
    let input = json!([page, MARKUP, RIGHT_TO_LEFT, tallest]).to_string().replace('<', "\\u003c");
    std::fs::write(&probe, PROBE.replace("INPUT", &input)).unwrap();
    let output = Command::new(chromium)
        .args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"])
        .args(["--disable-component-update", "--disable-sync", "--dump-dom"])
        .args(is_root.then_some("--no-sandbox"))
        .arg(format!("--user-data-dir={}", folder.path().join("profile").display()))
        .arg(format!("file://{}", probe.display()))
        .output()
        .unwrap();
    let dom = String::from_utf8_lossy(&output.stdout);
    let found = dom.split_once("data-findings=\"").and_then(|(_, rest)| rest.split_once('"'));
    found
        .unwrap_or_else(|| panic!("chromium gave no findings: {}", String::from_utf8_lossy(&output.stderr)))
        .0
        .to_owned()
}

fn awkward_world() -> World {
    let (world, long) = (World::new(), "Donaudampfschifffahrt".repeat(12));
    for (id, wording) in [("consent", MARKUP), ("accounts", RIGHT_TO_LEFT), (&long, &long)] {
        world.dana.inventory().set_legal_basis(SetLegalBasis::new(id, "review").wording(wording)).unwrap();
    }
    world.dana.retention().keep_for(SetKeepFor::new("bookkeeper", period("8y"), "review").basis("accounts")).unwrap();
    give_content(&world, ALICE, "HER");
    give_content(&world, BOB, "HIS");
    for text in [MARKUP, RIGHT_TO_LEFT, &long] {
        world.clock.advance(20 * DAY);
        world.write(ALICE, Write::from(text).key(text).data(json!({"quoted": text})));
    }
    for text in [MARKUP, RIGHT_TO_LEFT, &long] {
        world.kf.person(ALICE).consent(GiveConsent::new("quality").source(text).notice(text)).unwrap();
        let item = json!({"role": "user", "content": text}).to_string();
        world.write(ALICE, chats::part(["openai-agents", text], "session_item", &item, json!({})));
    }
    world.apply(json!({"controller": {"name": MARKUP, "officer": long, "rights": RIGHT_TO_LEFT}}));
    write_and_finish(world.job("helper", "support", &[ALICE, BOB]), "Both signed the lease");
    world.dana.subjects().link(LinkSubjects::new(ALICE, MARKUP, "same person")).unwrap();
    world.dana.subjects().object(ObjectToPurpose::new(ALICE, "marketing", MARKUP)).unwrap();
    world.dana.holds().place(PlaceHold::new(MARKUP).agent("helper")).unwrap();
    world.dana.subjects().erase(EraseSubject::new(BOB, "asked").reference(MARKUP)).unwrap();
    world.apply(json!({"governance": {"four_eyes": true}}));
    world.dana.retention().keep_for(SetKeepFor::new("bookkeeper", period("5y"), MARKUP)).unwrap();
    world
}

#[track_caller]
fn check(chromium: &Path, name: &str, page: &str, tallest: u32) {
    if let Some(folder) = std::env::var_os("KEEPFOR_PAGES") {
        std::fs::write(Path::new(&folder).join(name), page).unwrap();
    }
    assert_eq!(findings(chromium, page, tallest), "1280: fine; 360: fine; 800: fine", "{name}");
}

#[test]
fn markup_stays_text_and_nothing_overflows_sideways() {
    let Some(chromium) = chromium() else { return };
    let world = awkward_world();
    for (name, page) in [
        ("bundle.html", Copy::own(&world, ALICE).files["index.html"].clone()),
        ("report.html", report::report(&world).1),
        ("register.html", world.dana.inventory().render(RegisterFormat::Html).unwrap()),
    ] {
        check(&chromium, name, &page, u32::MAX);
    }
}

#[test]
fn a_report_with_a_thousand_open_erasures_is_a_few_screens_long() {
    let Some(chromium) = chromium() else { return };
    let world = World::opened(|_, options| open_in_memory(options.policy(POLICY)));
    world.apply(json!({"controller": {"officer": MARKUP, "rights": RIGHT_TO_LEFT}, "requests": {"due": "30d"}}));
    for n in 0..1000 {
        let (person, case) = (format!("customer-{n}"), format!("case {n}"));
        let job = if n % 2 == 0 { world.job("bookkeeper", "billing", &[&person]) } else { world.support(&person) };
        job.attach(Attach::new("tickets", n.to_string())).unwrap();
        job.finish(FinishJob::new()).unwrap();
        if n % 10 == 0 {
            world.dana.holds().place(PlaceHold::new("dispute").subject(&*person)).unwrap();
            world.dana.requests().open(OpenRequest::new(RequestKind::Erasure, &*person).reference(&case)).unwrap();
        }
        world.dana.subjects().erase(EraseSubject::new(&*person, "asked").reference(case)).unwrap();
    }
    let slow = world.dana.requests().open(OpenRequest::new(RequestKind::Restriction, ALICE)).unwrap();
    world.clock.advance(131 * DAY);
    world.dana.requests().close(CloseRequest::new(slow.id, "done", "restricted")).unwrap();
    let (summary, page) = report::report(&world);
    assert_eq!((summary.open_erasures, summary.holds, summary.overdue_requests), (1000, 100, 100));
    assert!((0..1000).all(|n| page.contains(&format!(">case {n}<"))));
    check(&chromium, "long-report.html", &page, 5 * 800);
}
