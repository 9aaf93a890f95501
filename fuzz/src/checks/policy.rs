//! Any file as a policy and as a plugin's definition. `check`, `open`, `apply` and `install` must agree about it.

use std::path::Path;

use keepfor::{ApplyPolicy, Change, ChangeStatus, Error, ErrorKind, InstallPlugin, Keepfor, Result};

use super::{Verdict, verdict};
use crate::{
    secret,
    site::{self, Site},
};

const FILE: &str = "given.yaml";

pub fn check(input: &[u8]) -> Verdict {
    secret::not_spelt_out(input)?;
    site::visit(|site| {
        let path = site.write(FILE, input);
        let checked = keepfor::check(&path);
        if let Err(error) = &checked {
            assert_located(error);
        }
        if let Some(saved) = saved_otherwise(input) {
            assert_eq!(
                keepfor::check(site.write(FILE, &saved)),
                checked,
                "it reads otherwise as another editor saves it"
            );
        }
        let created = create(site, &path, &checked);
        let kf = site.open().unwrap();
        // The definition goes first, since a policy may take the admin's permissions away.
        let (installed, applied) = (install(site, &kf, &path), apply(site, &kf, &path));
        assert!(!(installed && applied && created), "it is both a definition and a whole policy");
        if installed || applied {
            site::assert_sound(&kf);
        }
        verdict(checked)
    })
}

fn assert_located(error: &Error) {
    assert_eq!(error.kind(), ErrorKind::InvalidInput, "{error}");
    let has_place = error.message().contains(&format!("{FILE}: line "));
    assert!(has_place || error.message().contains(&format!("{FILE}: the file is empty")), "no file and line: {error}");
}

/// The same text with a byte-order mark, with CRLF, or in UTF-16.
fn saved_otherwise(input: &[u8]) -> Option<Vec<u8>> {
    let text = str::from_utf8(input).ok().filter(|text| !text.contains(['\r', '\u{feff}']))?;
    Some(match input.len() % 3 {
        0 => format!("\u{feff}{text}").into_bytes(),
        1 => text.replace('\n', "\r\n").into_bytes(),
        _ => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    })
}

fn create(site: &Site, path: &Path, checked: &Result<Vec<String>>) -> bool {
    let kf = match keepfor::open_in_memory(site.clock.options().policy(path)) {
        Ok(kf) => kf,
        Err(error) => {
            let is_partial = |doubts: &Vec<String>| doubts.iter().any(|doubt| doubt.contains("without `members`"));
            let is_definition = || site.open().unwrap().acting_as("dana").plugins().install(plugin(path)).is_ok();
            assert!(checked.as_ref().map_or(true, is_partial) || is_definition(), "only `check` takes it: {error}");
            return false;
        }
    };
    assert!(checked.is_ok(), "only `check` refuses it: {checked:?}");
    assert_eq!(kf.warnings(), [""; 0], "a new tenant differs from its own policy");
    true
}

fn plugin(path: &Path) -> InstallPlugin {
    InstallPlugin::new("plugin", "1", "review").definitions([path])
}

fn install(site: &Site, kf: &Keepfor, path: &Path) -> bool {
    let dana = kf.acting_as("dana");
    let (installed, committed) = site.store.watch(|| dana.plugins().install(plugin(path)));
    match &installed {
        Ok(first) => assert_eq!(dana.plugins().install(plugin(path)).unwrap().agents, first.agents),
        Err(_) => committed.assert_nothing("a refused install"),
    }
    installed.is_ok()
}

/// The plan is what then happens, a refusal changes nothing, and applying the file again applies nothing more.
fn apply(site: &Site, kf: &Keepfor, path: &Path) -> bool {
    let dana = kf.acting_as("dana");
    let apply = |dry_run| {
        let outline = |change: Change| (change.kind, change.target, change.status, change.after);
        let request = ApplyPolicy::new(path, "review").dry_run(dry_run);
        site.store.watch(|| dana.policy().apply(request).map(|changes| changes.into_iter().map(outline).collect()))
    };
    let (plan, planned): (Result<Vec<_>>, _) = apply(true);
    planned.assert_nothing("a dry run");
    let (made, committed) = apply(false);
    assert_eq!(made, plan);
    if made.is_err() {
        committed.assert_nothing("a refused policy");
        return false;
    }
    match apply(false).0 {
        Ok(again) => assert!(again.iter().all(|change| change.2 == ChangeStatus::Pending), "{again:#?}"),
        Err(error) => assert_eq!(error.kind(), ErrorKind::Denied, "{error}"),
    }
    true
}
