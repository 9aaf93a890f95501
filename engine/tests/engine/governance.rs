use keepfor::*;
use serde_json::{Value, json};

use crate::support::*;

fn with_four_eyes() -> World {
    let w = World::opened(|_, options| open_in_memory(options.policy(POLICY)));
    w.apply(json!({
        "governance": {"four_eyes": true},
        "retention": {"keep_for": {"scorer": {"period": "5y", "basis": "accounts"}}},
        "labels": {"health": {"withhold_from": ["scorer"], "hosts": ["a.test"]}},
    }));
    w
}

fn approve(approver: &Actor, change: Id) -> Result<Change> {
    approver.changes().approve(ApproveChange::new(change, "checked"))
}

fn members(priya: Value) -> Value {
    json!({"members": {"dana": ["admin", "content"], "omar": ["admin"], "priya": priya}})
}

#[test]
fn what_loosens_waits_and_what_tightens_applies() {
    let rule = |rule: Value| json!({"retention": {"keep_for": {"scorer": rule}}});
    let grants = |more: Value| json!({"person_memory": [{"agent": "bookkeeper", "purpose": "billing"}, more]});
    let bookkeeper =
        |period: Value| json!({"agents": [{"name": "bookkeeper", "purposes": ["billing"], "keep_for": period}]});
    let support = |purpose: Value| json!({"purposes": {"support": purpose}});
    let cases = [
        ("memory.person", grants(json!({"agent": "helper", "purpose": "marketing"})), true),
        ("memory.person", grants(json!({"agent": "helper", "purpose": "support", "share": ["tenant"]})), true),
        ("memory.person", json!({"person_memory": []}), false),
        ("retention.keep_for", rule(json!("4y")), true),
        ("retention.keep_for", rule(json!("6y")), false),
        ("retention.keep_for", rule(json!({"period": "6y", "basis": "contract"})), true),
        ("retention.keep_for", rule(json!({"period": "6y", "basis": null})), true),
        ("retention.keep_for", json!({"retention": {"keep_for": {}}}), true),
        ("retention.keep_for", json!({"retention": {"keep_for": {"bookkeeper": "6y"}}}), true),
        (
            "retention.keep_for",
            json!({"retention": {"keep_for": {"bookkeeper": {"period": "7y", "basis": "accounts"}}}}),
            false,
        ),
        ("agents", bookkeeper(json!("6y")), true),
        ("agents", bookkeeper(json!(null)), true),
        ("agents", bookkeeper(json!("8y")), false),
        ("purposes", support(json!({"basis": "consent"})), true),
        ("purposes", support(json!({})), true),
        ("purposes", support(json!({"basis": "contract", "description": "Reworded"})), false),
        ("purposes", json!({"purposes": {"new": {"reads": ["support"]}}}), true),
        ("memory.default_end", json!({"memory": {"default_end": "91d"}}), true),
        ("memory.default_end", json!({"memory": {"default_end": "89d"}}), false),
        ("memory.longest_end", json!({"memory": {"longest_end": "2y", "default_end": "2y"}}), true),
        ("retention.jobs", json!({"retention": {"jobs": "364d"}}), true),
        ("retention.jobs", json!({"retention": {"jobs": "forever"}}), true),
        ("retention.audit", json!({"retention": {"audit": "30y"}}), true),
        ("members", members(json!(["subjects.find", "audit"])), true),
        ("members", members(json!([])), false),
        ("labels", json!({"labels": {"health": {"withhold_from": ["scorer"]}}}), true),
        ("labels", json!({"labels": {"health": {"withhold_from": ["scorer", "helper"], "hosts": []}}}), false),
        ("governance.four_eyes", json!({"governance": {"four_eyes": false}}), true),
        ("governance.works_council", json!({"governance": {"works_council": true}}), false),
    ];
    let w = with_four_eyes();
    for (kind, policy, loosens) in cases {
        let plan = w.dana.policy().apply(ApplyPolicy::new(policy.clone(), "review").dry_run(true)).unwrap();
        let change = plan.iter().find(|change| change.kind == kind).unwrap_or_else(|| panic!("no change: {policy}"));
        assert_eq!(
            (change.status == ChangeStatus::Pending, change.direction == Direction::Loosens),
            (loosens, loosens),
            "{policy}"
        );
    }
    assert!(w.dana.changes().pending().unwrap().is_empty());
}

#[test]
fn a_second_admin_approves_against_the_state_of_that_moment() {
    let w = with_four_eyes();
    let set = |text| w.dana.retention().keep_for(SetKeepFor::new("scorer", period(text), "law")).unwrap().id;
    let (stale, rejected, withdrawn) = (set("1y"), set("2y"), set("3y"));
    assert_eq!(set("1y"), stale);
    assert_eq!(
        [code(approve(&w.dana, stale)), code(approve(&w.kf.acting_as("priya"), stale))],
        ["own_change", "permission_denied"]
    );
    assert_eq!(w.omar.changes().reject(RejectChange::new(rejected, "no")).unwrap().status, ChangeStatus::Rejected);
    assert_eq!(code(w.omar.changes().withdraw(WithdrawChange::new(withdrawn, "not mine"))), "permission_denied");
    w.dana.changes().withdraw(WithdrawChange::new(withdrawn, "mistake")).unwrap();
    set("9y");
    assert_eq!([code(approve(&w.omar, stale)), code(approve(&w.omar, withdrawn))], ["stale_change", "change_decided"]);
    approve(&w.omar, set("4y")).unwrap();
    let scorer = w.dana.retention().periods().unwrap().pop().unwrap();
    assert_eq!((scorer.in_force, scorer.basis.as_deref()), (Some(period("4y")), Some("accounts")));
}

#[test]
fn erasure_lifting_release_and_purge_wait_too() {
    let w = with_four_eyes();
    w.write(ALICE, "hers");
    let refused = w.erase(ALICE);
    w.omar.changes().reject(RejectChange::new(refused.change_id.unwrap(), "unverified")).unwrap();
    let erasure = w.erase(ALICE);
    let status = |id: Id| w.dana.erasures().get(GetErasure::new(id)).unwrap().status;
    assert_eq!(
        (status(refused.id), erasure.status, w.count(ALICE, "versions")),
        (ErasureStatus::Rejected, ErasureStatus::Pending, 1)
    );
    assert!(w.omar.changes().pending().unwrap()[0].subject == Some(ALICE.into()));
    approve(&w.omar, erasure.change_id.unwrap()).unwrap();
    assert_eq!((status(erasure.id), w.count(ALICE, "versions")), (ErasureStatus::Done, 0));
    assert!(
        !json!(w.dana.changes().get(GetChange::new(refused.change_id.unwrap())).unwrap()).to_string().contains("alice")
    );

    w.dana.subjects().restrict(RestrictSubject::new(BOB, "asked")).unwrap();
    let lift = w.dana.subjects().lift(LiftRestriction::new(BOB, "resolved")).unwrap();
    let admits = || w.kf.admit(Admit::new("helper").subject(BOB)).unwrap().allowed;
    assert_eq!((lift.kind.as_str(), admits()), ("subject_restriction", false));
    approve(&w.omar, lift.id).unwrap();
    assert!(admits());

    let purge = w.dana.tenant().purge(PurgeTenant::new("contract ended")).unwrap().change_id.unwrap();
    let hold = w.dana.holds().place(PlaceHold::new("case").subject(BOB)).unwrap();
    let release = w.dana.holds().release(ReleaseHold::new(hold.id, "closed")).unwrap();
    assert_eq!(code(approve(&w.omar, purge)), "legal_hold");
    approve(&w.omar, release.id).unwrap();
    assert!(verify_receipt(&approve(&w.omar, purge).unwrap().after, &w.kf.public_key().unwrap()));
    assert!(w.kf.tenants().unwrap().is_empty());
}

#[test]
fn a_permission_is_taken_at_once_even_while_another_waits() {
    let w = with_four_eyes();
    let statuses: Vec<_> = w.apply(members(json!(["audit"]))).iter().map(|change| change.status).collect();
    assert_eq!(statuses, [ChangeStatus::Applied, ChangeStatus::Pending]);
    let priya = w.kf.acting_as("priya");
    assert_eq!(
        [code(priya.subjects().find(FindSubject::new(ALICE))), code(priya.audit().checkpoint())],
        ["permission_denied"; 2]
    );
}

#[test]
fn works_council_mode_makes_even_the_first_policys_grants_wait() {
    let policy = json!({
        "members": {"dana": ["admin"], "omar": ["admin"]},
        "governance": {"works_council": true},
        "legal_bases": {"contract": "The contract"},
        "purposes": {"support": {"basis": "contract"}},
        "agents": [{"name": "helper", "purposes": ["support"]}],
        "person_memory": [{"agent": "helper", "purpose": "support"}],
    });
    let w = World::opened(|_, options| open_in_memory(options.policy(policy)));
    assert_eq!(code(w.support(ALICE).memory().write("x")), "person_memory_off");
    approve(&w.omar, w.omar.changes().pending().unwrap()[0].id).unwrap();
    w.write(ALICE, "now allowed");
    assert_eq!(w.apply(json!({"memory": {"default_end": "100d"}}))[0].status, ChangeStatus::Applied);
    assert_eq!(w.apply(json!({"governance": {"works_council": false}}))[0].status, ChangeStatus::Pending);
}

#[test]
fn a_change_that_breaks_the_policy_changes_nothing() {
    let w = World::new();
    w.dana.retention().keep_for(SetKeepFor::new("scorer", period("5y"), "law").basis("accounts")).unwrap();
    let apply = |policy: Value| w.dana.policy().apply(ApplyPolicy::new(policy, "review"));
    assert_eq!(code(apply(json!({"members": {"priya": []}}))), "last_admin");
    assert_eq!(code(apply(json!({"legal_bases": {"contract": "Reworded"}}))), "basis_in_use");
    assert_eq!(code(apply(json!({"memroy": {}}))), "invalid_input");
    assert_eq!(
        code(w.dana.memory().allow_person(AllowPersonMemory::new("helper", "billing", "x"))),
        "purpose_not_declared"
    );
    assert_eq!(code(w.dana.retention().clear_keep_for(ClearKeepFor::new("scorer", " \n"))), "invalid_input");
    assert!(w.dana.policy().apply(ApplyPolicy::new(POLICY, "again")).unwrap().is_empty());

    w.apply(members(json!(["governance"])));
    let promotion = ApplyPolicy::new(members(json!(["admin"])), "mine");
    assert_eq!(code(w.kf.acting_as("priya").policy().apply(promotion)), "permission_denied");
    assert_eq!(w.apply(json!({"members": {"nia": ["admin"]}})).len(), 4);
}

#[test]
fn a_plugin_warns_of_each_period_and_a_removed_agent_keeps_its_last() {
    let w = with_four_eyes();
    let install = |definition: &str| {
        let path = w.temp.path().join("agent.yaml");
        std::fs::write(&path, definition).unwrap();
        w.dana.plugins().install(InstallPlugin::new("books", "1", "upgrade").definitions([path]))
    };
    for (miss, right) in [("keep-for", "keep_for"), ("keepFor", "keep_for"), ("purpose", "purposes")] {
        assert!(
            install(&format!("name: clerk\n{miss}: x\n")).unwrap_err().message().contains(&format!("write `{right}`"))
        );
    }
    assert!(
        install("name: clerk\nruntime: any\nprompt: x\nkeep_for: 10 Years\n").unwrap().warnings[0]
            .contains("none to 10y")
    );
    assert!(install("name: clerk\nkeep_for: 10y\n").unwrap().warnings.is_empty());
    assert!(install("name: scorer\nkeep_for: 1y\n").unwrap().warnings[0].contains("rule of 5y"));
    let detail = w.entries(AuditEntries::new().event("retention.keep_for.plugin")).pop().unwrap().detail;
    assert_eq!(
        json!([detail["agent"], detail["before"], detail["after"], detail["tenant_rule"]["period"]]),
        json!(["scorer", null, "1y", "5y"])
    );
    assert_eq!(
        (code(w.kf.job(StartJob::new("clerk"))), w.kf.retention_floor().unwrap()),
        ("unknown_agent", Some(period("10y")))
    );
}

#[test]
fn a_link_cannot_widen_an_erasure_that_waits() {
    let w = with_four_eyes();
    w.write(BOB, "his");
    let erasure = w.erase(ALICE);
    w.dana.subjects().link(LinkSubjects::new(ALICE, BOB, "mistake")).unwrap();
    assert_eq!((code(approve(&w.omar, erasure.change_id.unwrap())), w.count(BOB, "versions")), ("stale_change", 1));
}

#[test]
fn bringing_a_grant_back_into_force_waits_like_a_new_one() {
    let bases = |more: &[&str]| -> Value {
        let listed: serde_json::Map<_, _> = more.iter().map(|id| ((*id).to_owned(), json!("Wording"))).collect();
        json!({"legal_bases": listed})
    };
    for mode in ["four_eyes", "works_council"] {
        let w = World::opened(|_, options| open_in_memory(options.policy(POLICY)));
        w.write(ALICE, Write::from("hers").key("note"));
        w.apply(json!({"governance": {mode: true}}));
        let waiting = || w.omar.changes().pending().unwrap();

        w.apply(bases(&["accounts"]));
        w.apply(bases(&["accounts", "consent", "contract"]));
        assert_eq!(waiting().iter().map(|it| it.target.as_deref()).collect::<Vec<_>>(), [Some("contract")], "{mode}");
        assert_eq!(w.read(ALICE, "note"), None);
        approve(&w.omar, waiting()[0].id).unwrap();
        assert_eq!(w.read(ALICE, "note").as_deref(), Some("hers"));

        let install = |purposes: &str| {
            let path = w.temp.path().join("agent.yaml");
            std::fs::write(&path, format!("name: helper\npurposes: [{purposes}]\n")).unwrap();
            w.dana.plugins().install(InstallPlugin::new("desk", "1", "upgrade").definitions([path])).unwrap()
        };
        install("quality");
        assert!(install("quality, marketing, support").warnings[0].contains("waits"));
        let admits = |purpose: &str| w.kf.admit(Admit::new("helper").purpose(purpose)).unwrap().allowed;
        assert_eq!([admits("marketing"), admits("support")], [true, false]);
        approve(&w.omar, waiting()[0].id).unwrap();
        assert_eq!(w.read(ALICE, "note").as_deref(), Some("hers"));
    }
}

#[test]
fn a_works_council_is_not_passed_by_taking_a_basis_away_and_recording_one() {
    let w = World::opened(|_, options| open_in_memory(options.policy(POLICY)));
    w.write(ALICE, Write::from("hers").key("note"));
    w.apply(json!({"governance": {"works_council": true}, "purposes": {"support": {}}}));
    w.apply(json!({"purposes": {"support": {"basis": "contract"}}}));
    assert_eq!(w.read(ALICE, "note"), None);
    approve(&w.omar, w.omar.changes().pending().unwrap()[0].id).unwrap();
    assert_eq!(w.read(ALICE, "note").as_deref(), Some("hers"));
}

#[test]
fn an_erased_member_is_in_no_audit_entry_even_after_they_are_taken_out_of_the_policy() {
    let w = World::opened(|_, options| open_in_memory(options.policy(POLICY)));
    let naming = |members: &[&str]| {
        json!({
            "groups": {"design": {"members": members}},
            "labels": {"merger": {"wall": {"members": members}}},
            "agents": [{"name": "helper", "purposes": ["support"], "owner": members.first()}],
        })
    };
    let log = || json!(w.entries(AuditEntries::new())).to_string();
    w.apply(naming(&["priya"]));
    let added = w.entries(AuditEntries::new().subject("priya").event("member.add"));
    let places: Vec<_> = added.iter().map(|entry| &entry.detail["target"]).collect();
    assert_eq!(json!(places), json!(["design", "helper", "merger"]));
    assert!(log().contains("priya"));

    w.erase("priya");
    w.apply(naming(&[]));
    w.apply(json!({"members": {"dana": ["admin"], "omar": ["admin"]}}));
    assert_eq!(
        w.entries(AuditEntries::new().event("member.remove")).iter().filter(|it| it.detail["member"].is_null()).count(),
        3
    );
    assert!(!log().contains("priya") && w.count("priya", "subjects") == 0);
}

#[test]
fn a_tables_basis_can_be_consent_and_is_still_given_as_the_first_release_had_it() {
    let w = World::new();
    w.apply(json!({"register": {"bases": {"versions": "consent", "records": "legal_obligation"}}}));
    let register = w.dana.inventory().register().unwrap();
    let bases = ["versions", "records"].map(|name| {
        let table = register.tables.iter().find(|table| table.table == name).unwrap();
        (json!(table)["basis"].take(), table.lawful_basis, table.basis)
    });
    assert_eq!(bases[0], (json!("consent"), TableBasis::Consent, Basis::NotApplicable));
    assert_eq!(bases[1], (json!("legal_obligation"), TableBasis::LegalObligation, Basis::LegalObligation));
    assert_eq!(serde_json::from_value::<Register>(json!(register)).unwrap(), register);
}
