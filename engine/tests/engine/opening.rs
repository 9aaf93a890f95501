use std::fs;

use keepfor::*;
use serde_json::json;

use crate::support::*;

#[cfg(unix)]
#[test]
fn the_data_directory_is_its_owners_alone() {
    let w = World::new();
    w.sweep();
    let entries = fs::read_dir(w.data()).unwrap().map(|entry| entry.unwrap().path());
    for path in entries.chain([w.data()]) {
        assert_eq!(mode_of(&path) & 0o077, 0, "{}", path.display());
    }
}

#[test]
fn a_wrong_or_missing_key_fails_and_none_is_made() {
    let w = World::opened(|dir, options| open(dir, options.policy(POLICY).master_key([1; 32])));
    w.write(ALICE, "hers");
    assert_eq!(code(open(w.data(), Options::new().policy(POLICY))), "missing_master_key");
    assert_eq!(code(open(w.data(), Options::new().master_key([2; 32]))), "wrong_master_key");
    assert!(!w.data().join("master.key").exists());
    let as_hex = w.temp.path().join("key.txt");
    let marked = format!("\u{feff}{}\r\n", "01".repeat(32));
    for saved in [marked[3..].into(), marked.encode_utf16().flat_map(u16::to_le_bytes).collect(), marked.into_bytes()] {
        fs::write::<_, Vec<u8>>(&as_hex, saved).unwrap();
        open(w.data(), Options::new().master_key(as_hex.as_path())).unwrap();
    }
}

#[test]
fn a_damaged_or_lost_database_is_reported_and_never_recreated() {
    let w = World::new();
    w.kf.close();
    let database = w.data().join("keepfor.db");
    let whole = fs::read(&database).unwrap();
    for damaged in [&b""[..], b"not a database", &whole[..whole.len() / 2]] {
        fs::write(&database, damaged).unwrap();
        assert_eq!(code(open(w.data(), Options::new().policy(POLICY))), "store_damaged");
        assert_eq!(fs::read(&database).unwrap(), damaged);
    }
    fs::remove_file(&database).unwrap();
    assert_eq!(code(open(w.data(), Options::new().policy(POLICY))), "store_missing");
}

#[test]
fn opening_never_changes_or_creates_a_tenant() {
    let w = World::new();
    w.dana.memory().allow_person(AllowPersonMemory::new("helper", "marketing", "campaign")).unwrap();
    assert!(open(w.data(), Options::new().policy(POLICY)).unwrap().warnings().is_empty());
    let reopened = open(w.data(), Options::new().policy(json!({"agents": [{"name": "new"}]}))).unwrap();
    assert!(reopened.warnings()[0].contains("apply") && !reopened.admit(Admit::new("new")).unwrap().allowed);
    assert_eq!(code(open(w.data(), Options::new().policy(POLICY).tenant("defualt"))), "tenant_not_found");
    assert_eq!(code(w.kf.create_tenant(CreateTenant::new("default", POLICY))), "tenant_exists");
}

#[test]
fn a_failed_creation_leaves_nothing() {
    let temp = tempfile::tempdir().unwrap();
    let dir = temp.path().join("data");
    assert_eq!(code(open(&dir, Options::new())), "store_not_found");
    assert_eq!(code(open(&dir, Options::new().policy(json!({"members": {"ann": []}})))), "invalid_input");
    assert_eq!(code(open(&dir, Options::new().policy(POLICY).master_key(vec![1; 5]))), "invalid_input");
    assert!(!dir.exists());
}

#[test]
fn handles_that_start_together_share_one_store_and_one_chain() {
    let temp = tempfile::tempdir().unwrap();
    let dir = temp.path().join("data");
    let run = || {
        let kf = open(&dir, Options::new().policy(POLICY)).unwrap();
        let write = |_| write_and_finish(kf.job(StartJob::new("helper")).unwrap(), Write::from("x").key("k")).version;
        (0..20).map(write).collect::<Vec<_>>()
    };
    let mut versions: Vec<u32> = std::thread::scope(|scope| {
        [(); 6].map(|()| scope.spawn(run)).into_iter().flat_map(|it| it.join().unwrap()).collect()
    });
    versions.sort();
    assert_eq!(versions, (1..=120).collect::<Vec<_>>());
    assert!(open(&dir, Options::new()).unwrap().acting_as("dana").audit().verify(VerifyAudit::new()).unwrap().ok);
}

#[test]
fn nothing_crosses_tenants() {
    let w = World::new();
    let other = w.kf.create_tenant(CreateTenant::new("other", POLICY)).unwrap();
    let ours = w.support(ALICE);
    let id = ours.memory().write(Write::from("hers").key("k")).unwrap().id;
    let theirs = other.job(StartJob::new("helper").subject(ALICE).purpose("support")).unwrap();
    assert_eq!((text_of(&theirs, "k"), text_of(&theirs, by_id(id))), (None, None));
    assert_eq!(code(other.resume(ResumeJob::new(ours.id()))), "job_not_found");
    other.acting_as("dana").subjects().erase(EraseSubject::new(ALICE, "asked")).unwrap();
    assert_eq!(text_of(&ours, "k").unwrap(), "hers");
}

#[test]
fn errors_and_debug_output_name_nobody() {
    let w = World::new();
    let job = w.support(ALICE);
    job.memory().write(Write::from("alice's text").key("k")).unwrap();
    let call = |path, request: serde_json::Value| {
        wire::call(w.kf.handle(), path, &request.to_string()).unwrap_err().to_string()
    };
    let shown = [
        format!("{:?}", (&job, job.memory().read("k"), StartJob::new("helper").subject(ALICE), Subject::person(ALICE))),
        call("kf.job", json!({"agent": "helper", "subjects": ALICE})),
        call("kf.job", json!({"agent": "helper", "trigger": ALICE})),
        call("kf.job", json!({"agent": "helper", ALICE: "her notes"})),
        call("kf.job", json!({"agent": "helper", "subject": {"x`, expected alice": 1}})),
        call("kf.tenants", json!({ALICE: "her notes"})),
        call("kf.job", json!({"agent": ALICE, "purpose": ALICE})),
        call("kf.job", json!({"agent": "helper", "member": ALICE})),
        w.kf.acting_as(ALICE).audit().checkpoint().unwrap_err().to_string(),
    ];
    assert!(!shown.concat().contains("alice"), "{shown:?}");
    assert!(call("kf.job", json!({"agent": "helper", "subject": null})).contains("null"));
    assert!(call("kf.job", json!({"agent": "helper", "purpos": "support"})).contains("unknown field `purpos`"));
}

#[test]
fn leaving_out_the_ledger_that_was_named_before_warns() {
    let w = World::opened(|dir, options| open(dir, options.policy(POLICY).ledger(dir.with_file_name("kept.jsonl"))));
    assert!(w.kf.warnings().is_empty());
    let warnings = || open(w.data(), w.clock.options()).unwrap().warnings();
    assert!(matches!(&warnings()[..], [only] if only.contains("kept.jsonl") && only.contains("needs both")));
    assert!(warnings().is_empty());
}
