//! A script of calls through the JSON dispatcher, as the bindings make them.

use std::fs;

use keepfor::{Error, ErrorKind, Keepfor};

use super::Verdict;
use crate::{
    journal::Committed,
    script::Call,
    secret,
    site::{self, Site},
};

/// In what `site/first.calls` wrote about the person whom it then erased.
const ERASED_TEXT: &str = "of the erased";
const MOST_LINES: usize = 32;

pub fn check(input: &[u8]) -> Verdict {
    secret::not_spelt_out(input)?;
    let text = String::from_utf8_lossy(input);
    site::visit(|site| {
        let (mut script, mut verdict) = (site.script_on(site.open().unwrap()), Ok(()));
        for line in text.lines().take(MOST_LINES) {
            // Otherwise any later call may put an earlier one's deletions in the ledger, even a call that is refused.
            _ = script.kf.log_deletions();
            match site.store.watch(|| script.step(line)) {
                (Ok(call), committed) => {
                    assert!(!call.answer.to_string().contains(ERASED_TEXT) || text.contains(ERASED_TEXT), "{line}");
                    check_success(&script.kf, &call, &committed);
                }
                (Err(error), committed) => {
                    check_refusal(line, &error, &committed);
                    verdict = verdict.and(Err(format!("{line}: {error}")));
                }
            }
        }
        check_end(site, &script.kf);
        verdict
    })
}

fn check_success(kf: &Keepfor, call: &Call, committed: &Committed) {
    if call.request["dry_run"] == true {
        committed.assert_only_audit("a dry run");
    }
    if ["kf.export_own", "actor.subjects.export", "actor.tenant.export"].contains(&call.path.as_str()) {
        keepfor::verify_export(call.request["path"].as_str().unwrap(), &kf.public_key().unwrap()).unwrap();
    }
}

/// It is the caller's fault and not the store's, it quotes nothing personal, and it leaves at most an audit entry.
fn check_refusal(line: &str, error: &Error, committed: &Committed) {
    let blames_store = matches!(error.kind(), ErrorKind::Integrity | ErrorKind::Unavailable);
    assert!(!blames_store || ["sealed_value_altered", "wrong_master_key"].contains(&error.code()), "{line}: {error}");
    assert!(!secret::is_in(error.message()), "{line}: {error}");
    committed.assert_only_audit(line);
}

fn check_end(site: &Site, kf: &Keepfor) {
    assert!(!secret::is_in(fs::read(site.ledger_path()).unwrap()), "personal text is in the ledger");
    site::assert_sound(kf);
}
