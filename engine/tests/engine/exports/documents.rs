//! The audit log's export and the record of processing.

use super::*;

fn audit_file(actor: &Actor, filters: impl FnOnce(ExportAudit) -> ExportAudit) -> (Export, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("log");
    (actor.audit().export(filters(ExportAudit::new(&path))).unwrap(), std::fs::read_to_string(path).unwrap())
}

#[test]
fn the_audit_export_has_the_entries_of_the_same_query() {
    let world = World::new();
    give_content(&world, ALICE, "HER");
    give_content(&world, BOB, "HIS");
    let expected = world.entries(AuditEntries::new().subject(ALICE));
    let (export, text) = audit_file(&world.dana, |all| all.subject(ALICE));
    assert_eq!(text.lines().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<AuditEntry>>(), expected);
    assert_eq!((export.counts["audit"], export.receipt.files[0].bytes), (expected.len() as u64, text.len() as u64));
    assert!(verify_receipt(&export.receipt, &world.kf.public_key().unwrap()));

    let rows = sheet(&audit_file(&world.dana, |all| all.format(AuditFormat::Csv).event("audit.export")).1);
    assert_eq!(
        rows.iter().map(|row| [&*row[2], &*row[3]]).collect::<Vec<_>>(),
        [["event", "actor"], ["audit.export", "dana"]]
    );
    let denied = world.kf.acting_as("priya").audit().export(ExportAudit::new(world.temp.path().join("log")));
    assert_eq!(code(denied), "permission_denied");
}

#[test]
fn keyed_digests_are_equal_across_the_pages_of_one_audit_export() {
    let world = World::opened(|_, options| open_in_memory(options.policy(POLICY)));
    let job = world.support(ALICE);
    (0..1001).for_each(|_| job.step(RecordStep::new("ask").input("the same")).unwrap());
    let digests = |actor| {
        let text = audit_file(actor, |all| all.event("job.step")).1;
        let digest = |line| serde_json::from_str::<AuditEntry>(line).unwrap().detail["input_digest"].clone();
        let mut digests: Vec<_> = text.lines().map(digest).collect();
        assert_eq!(digests.len(), 1001);
        digests.dedup();
        digests
    };
    let (keyed, plain) = (digests(&world.omar), digests(&world.dana));
    assert!(keyed.len() == 1 && plain.len() == 1 && keyed != plain);
}

#[test]
fn the_register_comes_in_three_formats_and_formulas_stay_text() {
    let world = World::new();
    let wordings = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1"];
    for (n, wording) in wordings.iter().enumerate() {
        world
            .dana
            .inventory()
            .set_legal_basis(SetLegalBasis::new(format!("b{n}"), "review").wording(*wording))
            .unwrap();
    }
    let inventory = world.dana.inventory();
    let [json, csv, html] =
        [RegisterFormat::Json, RegisterFormat::Csv, RegisterFormat::Html].map(|it| inventory.render(it).unwrap());
    assert_eq!(serde_json::from_str::<Register>(&json).unwrap(), inventory.register().unwrap());
    let rows = sheet(&csv);
    for wording in wordings {
        assert!(rows.iter().any(|row| row[2] == format!("'{wording}")), "{wording:?}");
    }
    assert!(rows.iter().any(|row| row[1] == "bookkeeper" && row[4] == "7y") && html.contains("7\u{a0}years"));
    for table in store::TABLES {
        assert!(rows.iter().any(|row| row[1] == table.name) && html.contains(&format!("<bdi>{}</bdi>", table.name)));
    }
    assert_eq!(code(world.kf.acting_as("priya").inventory().render(RegisterFormat::Csv)), "permission_denied");
}

#[test]
fn the_register_has_each_item_by_purpose_and_marks_what_is_not_stated() {
    let world = described_world();
    let [json, csv, html] = [RegisterFormat::Json, RegisterFormat::Csv, RegisterFormat::Html]
        .map(|format| world.dana.inventory().render(format).unwrap());

    let register: Register = serde_json::from_str(&json).unwrap();
    let lacking = |start: &str| Vec::from_iter(register.not_stated.iter().filter_map(|key| key.strip_prefix(start)));
    assert_eq!(lacking("controller."), ["representative", "joint_controllers"]);
    assert_eq!(lacking("purposes.marketing."), ["people", "data", "source", "recipients"]);
    assert!(lacking("purposes.support").is_empty() && lacking("retention").is_empty());
    let kept = |at: usize| register.purposes[at].time_limits.clone().unwrap().keep_for;
    assert_eq!((kept(0)[0].in_force, kept(3)), (Some(period("7y")), vec![]));

    let rows = sheet(&csv);
    let cells = |name: &str, columns: &[&str]| -> Vec<String> {
        let row = rows.iter().find(|row| row[1] == name).unwrap();
        columns.iter().map(|column| row[rows[0].iter().position(|it| it == column).unwrap()].clone()).collect()
    };
    assert_eq!(rows[0][..7], ["section", "name", "description", "basis", "period", "erasure", "details"]);
    assert_eq!(cells("officer", &["section", "description"]), ["controller", "The officer in room 4"]);
    assert_eq!(cells("representative", &["description"]), ["not stated"]);
    assert_eq!(
        cells("support", &["basis_wording", "people", "data", "recipients", "period"]),
        [
            "The customer agreement",
            "Customers",
            "Contact details; Messages",
            "The model provider",
            "memory: 90d, at most 366d; jobs: 365d"
        ]
    );
    assert_eq!(cells("marketing", &["recipients", "transfers"]), ["not stated", "none"]);
    assert!(cells("billing", &["period"])[0].ends_with("bookkeeper: at least 7y from the end of the year"));

    assert_says(
        &text_of_page(&html),
        &[
            "Name Example Cycles Address 1 Spoke Lane Contact The privacy desk Data protection officer The officer in",
            "Representative Not stated Joint controllers Not stated",
            "Purpose Answering customers Legal basis The customer agreement Categories of people Customers",
            "Recipients The model provider Transfers to other countries Canada under an adequacy decision",
            "Time limits for erasure Memory: 90 days by default, and at most 366 days Jobs: 365 days",
            "Recipients Not stated Transfers to other countries None",
            "kept for at least 7 years from the end of the year",
            "The tenant's measures Locked doors",
        ],
    );
}

#[test]
fn the_register_of_a_bare_policy_names_a_purpose_that_only_an_agent_declares() {
    let policy = json!({"members": {"dana": ["admin"]}, "agents": [{"name": "helper", "purposes": ["support"]}]});
    let world = World::opened(|_, options| open_in_memory(options.policy(policy)));
    let not_stated = world.dana.inventory().register().unwrap().not_stated;
    assert_eq!(not_stated[8..], ["purposes.support", "retention.jobs", "retention.audit"]);
    let page = text_of_page(&world.dana.inventory().render(RegisterFormat::Html).unwrap());
    assert_says(&page, &["leaves 11 items unstated", "purposes.support", "Name Not stated"]);
}
