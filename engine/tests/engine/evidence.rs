//! The audit log as a transparency log: evidence, earlier checkpoints and proofs.

use std::{
    fs::{self, File},
    io::{self, Write as _},
    path::{Path, PathBuf},
};

use keepfor::*;
use serde_json::{Value, json};

use crate::support::*;

impl World {
    pub fn evidence(&self) -> (PathBuf, Evidence) {
        let path = tempfile::tempdir_in(&self.temp).unwrap().keep().join("evidence.zip");
        (path.clone(), self.dana.audit().evidence(WriteEvidence::new(path)).unwrap())
    }

    /// Checks new evidence offline, against an earlier checkpoint.
    pub fn extends(&self, earlier: &str) -> Result<Evidence> {
        verify_evidence(self.evidence().0, &self.kf.public_key().unwrap(), Some(earlier))
    }

    fn verify_note(&self, note: &str) -> Verification {
        self.dana.audit().verify(VerifyAudit::new().note(note)).unwrap()
    }

    fn read_often(&self, times: usize) {
        let job = self.support(BOB);
        (0..times).for_each(|_| _ = text_of(&job, "note"));
    }
}

fn part_of(evidence: &Path, name: &str) -> String {
    io::read_to_string(zip::ZipArchive::new(File::open(evidence).unwrap()).unwrap().by_name(name).unwrap()).unwrap()
}

pub fn leaves_of(evidence: &Path) -> Vec<Value> {
    let leaf = |line| serde_json::from_value::<Bytes>(serde_json::from_str::<Value>(line).unwrap()["leaf"].take()).ok();
    let log = part_of(evidence, "log.jsonl");
    log.lines().filter_map(leaf).map(|leaf| serde_json::from_slice(&leaf).unwrap()).collect()
}

#[test]
fn evidence_verifies_only_as_it_was_signed() {
    let w = World::with_notes();
    let (key, (path, evidence)) = (w.kf.public_key().unwrap(), w.evidence());
    assert_eq!(verify_evidence(&path, &key, None).unwrap().leaves, w.entries(AuditEntries::new()).len() as u64);
    assert_eq!(code(verify_evidence(&path, &World::new().kf.public_key().unwrap(), None)), "evidence_altered");

    let edits: [fn(&mut Vec<String>); 5] = [
        |lines| lines[2] = json!({"leaf": Bytes::from(b"{}".to_vec())}).to_string(),
        |lines| _ = lines.remove(2),
        |lines| _ = lines.pop(),
        |lines| lines.swap(2, 3),
        |lines| lines.push(lines[0].clone()),
    ];
    for edit in edits {
        let mut lines = Vec::from_iter(part_of(&path, "log.jsonl").lines().map(str::to_owned));
        edit(&mut lines);
        let mut zip = zip::ZipWriter::new(File::create(w.path("edited.zip")).unwrap());
        for (name, text) in [("checkpoint", evidence.checkpoint.clone()), ("log.jsonl", lines.join("\n"))] {
            zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        zip.finish().unwrap();
        assert_eq!(code(verify_evidence(w.path("edited.zip"), &key, None)), "evidence_altered");
    }
}

#[test]
fn a_leaf_leads_to_nobody_and_no_erasure_changes_one() {
    let w = World::with_notes();
    let job = w.support(ALICE);
    let record = job.memory().write("x").unwrap().id;
    job.check_tool(CheckTool::new("mail", true).host("alice.example.com")).unwrap();
    w.kf.person(ALICE).correct(CorrectMine::new(record, "y")).unwrap();
    w.dana.subjects().restrict(RestrictSubject::new(ALICE, "Alice asked").reference("case 114")).unwrap();
    w.dana.holds().place(PlaceHold::new("a dispute").job(job.id())).unwrap();
    let (path, earlier) = w.evidence();
    let leaves = json!(leaves_of(&path)).to_string().to_lowercase();
    for lead in ["alice", "dana", "case 114", &job.id().to_string(), &record.to_string()] {
        assert!(!leaves.contains(&lead.to_lowercase()), "{lead}");
    }
    w.erase(ALICE);
    assert!(w.extends(&earlier.checkpoint).unwrap().leaves > earlier.leaves);
}

#[test]
fn a_checkpoint_is_compared_across_pruning() {
    let w = World::with_notes();
    w.apply(json!({"retention": {"audit": "30d", "jobs": "forever"}}));
    let mut checkpoints = Vec::new();
    for reads in [3, 250, 41] {
        w.read_often(reads);
        checkpoints.push(w.dana.audit().checkpoint().unwrap());
    }
    w.clock.advance(31 * DAY);
    w.read_often(1);
    let pruned = w.sweep().audit_entries_pruned;
    assert!(pruned > 300 && w.evidence().1.pruned == pruned);
    for checkpoint in checkpoints {
        w.extends(&json!(checkpoint).to_string()).unwrap();
        assert!(w.dana.audit().verify(VerifyAudit::new().checkpoint(checkpoint)).unwrap().ok);
    }
}

#[test]
fn a_forked_history_is_not_verified_even_once_it_is_pruned() {
    let w = World::with_notes();
    w.apply(json!({"retention": {"audit": "30d", "jobs": "forever"}}));
    w.kf.close();
    let fork = World::opened(|dir, options| {
        fs::create_dir(dir).unwrap();
        for name in crate::recovery::names_in(&w.data()) {
            fs::copy(w.data().join(&name), dir.join(name)).unwrap();
        }
        open(dir, options)
    });
    let w = w.reopened();
    w.write(ALICE, "x");
    let shown = w.evidence().1.checkpoint;
    fork.read_often(20);
    assert_eq!((code(fork.extends(&shown)), fork.verify_note(&shown).broken_at.is_some()), ("log_forked", true));

    fork.clock.advance(31 * DAY);
    fork.read_often(1);
    assert!(fork.sweep().audit_entries_pruned > 20);
    assert!(["log_forked", "not_comparable"].contains(&code(fork.extends(&shown))));
    assert!(fork.verify_note(&shown).problem.unwrap().contains("not the one"));
}

#[test]
fn a_restore_starts_a_log_that_cites_the_old_one() {
    let w = World::with_notes();
    let before = w.evidence().1;
    let backup = w.backup("backup");
    w.read_often(5);
    let lost = w.evidence().1.checkpoint;
    let (restored, _) = w.restored(&backup, w.with_ledger());

    let (path, evidence) = restored.evidence();
    assert_ne!(evidence.origin, before.origin);
    assert!(leaves_of(&path).iter().any(|leaf| leaf["detail"]["continues"]["origin"] == before.origin));
    restored.extends(&before.checkpoint).unwrap();
    assert_eq!(code(restored.extends(&lost)), "log_restored");
    let verified = restored.verify_note(&lost);
    assert!(!verified.ok && verified.broken_at.is_none() && verified.restored_at.is_some());
    assert!(restored.verify_note(&before.checkpoint).ok);
}

#[test]
fn an_erasure_is_proved_to_be_in_the_log() {
    let w = World::with_notes();
    w.read_often(300);
    let (id, key) = (w.erase(ALICE).id, w.kf.public_key().unwrap());
    w.read_often(300);
    let mut proof = w.dana.erasures().get(GetErasure::new(id).proof(true)).unwrap().proof.unwrap();
    assert_eq!(proof.check(&key).unwrap()["detail"]["erasure"], json!(id));
    w.extends(&proof.checkpoint).unwrap();
    proof.index -= 1;
    assert_eq!(proof.check(&key), None);
}

#[test]
fn an_altered_entry_is_never_signed() {
    let w = World::with_notes();
    crate::recovery::run_sql(&w.data(), "update audit set agent = 'scorer' where event = 'memory.write'");
    assert_eq!(code(w.dana.audit().evidence(WriteEvidence::new(w.path("evidence.zip")))), "audit_broken");
    assert!(!w.path("evidence.zip").exists() && w.dana.audit().checkpoint().unwrap().note.is_none());
}

#[test]
fn an_auditor_needs_no_other_permission() {
    let w = World::with_notes();
    w.apply(json!({"members": {"dana": ["admin"], "priya": ["subjects.find"], "ines": ["audit"]}}));
    for (member, is_let) in [("ines", true), ("priya", false)] {
        let actor = w.kf.acting_as(member);
        assert_eq!(actor.audit().evidence(WriteEvidence::new(w.path(member))).is_ok(), is_let);
    }
    let inventory = w.kf.acting_as("ines");
    inventory.inventory().report(WriteReport::new(w.path("report.html"))).unwrap();
    inventory.inventory().register().unwrap();
}
