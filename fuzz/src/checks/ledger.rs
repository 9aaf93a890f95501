//! Edits to a ledger that is ahead of its store. If the first byte is even they are to the file, and if it is odd to the
//! entries in it, which are then sealed and signed again.

use std::fs;

use keepfor::{EraseSubject, ListErasures, Result, VerifyAudit};
use keepfor_core::{
    Entropy,
    transaction::ledger_text::{LedgerKeys, Position},
};

use super::{Verdict, verdict};
use crate::{
    edits::{self, lines_of},
    secret,
    site::{self, Site},
};

pub fn check(input: &[u8]) -> Verdict {
    secret::not_spelt_out(input)?;
    let (&layer, edits) = input.split_first().ok_or("the input is empty")?;
    site::visit(|site| match layer % 2 {
        0 => check_altered(site, &edits::apply(edits, lines_of(&site.later_ledger)).concat()),
        _ => check_signed(site, edits),
    })
}

/// The lines without what an editor may add: byte-order marks, line ends and blank lines.
fn bare_lines(ledger: &[u8]) -> Vec<String> {
    let bare = |line: &str| line.trim_start_matches('\u{feff}').trim_end().to_owned();
    String::from_utf8_lossy(ledger).split('\n').map(bare).filter(|line| !line.is_empty()).collect()
}

/// Exactly the lines before the first altered one are applied. Unless the rest is a torn last line, the store warns
/// and stops erasing, and leaves the file as it is.
fn check_altered(site: &Site, ledger: &[u8]) -> Verdict {
    let (lines, known) = (bare_lines(ledger), bare_lines(&site.ledger).len());
    let intact = lines.iter().zip(bare_lines(&site.later_ledger)).take_while(|(line, real)| *line == real).count();
    let whole_lines = bare_lines(&ledger[..ledger.iter().rposition(|&byte| byte == b'\n').unwrap_or(0)]).len();
    fs::write(site.ledger_path(), ledger).unwrap();

    let (kf, committed) = site.store.watch(|| site.open().unwrap());
    assert_eq!(committed.rows_put_in("ledger_lines"), intact.saturating_sub(known));
    let is_sound = kf.warnings().is_empty();
    assert!(is_sound || intact < known || intact < lines.len(), "a sound ledger was refused: {:?}", kf.warnings());
    assert!(!is_sound || intact >= known.max(whole_lines), "an altered ledger was accepted");

    let (erased, committed) =
        site.store.watch(|| kf.acting_as("dana").subjects().erase(EraseSubject::new("newcomer", "asked")));
    assert_eq!(erased.is_ok(), is_sound);
    if is_sound {
        let erasures = || site.open().unwrap().acting_as("dana").erasures().list(ListErasures::new()).unwrap().len();
        let made = erasures();
        site.store.rewind();
        assert_eq!(erasures(), made, "an erasure was lost when the old database was put back");
    } else {
        committed.assert_nothing("a refused erasure");
        assert!(fs::read(site.ledger_path()).unwrap() == ledger, "a damaged ledger was written to");
    }
    verdict(erased)
}

struct Zeros;

impl Entropy for Zeros {
    fn fill(&self, bytes: &mut [u8]) -> Result<()> {
        bytes.fill(0);
        Ok(())
    }
}

/// Whatever the entries say and in whichever order, none is applied twice, and the audit chain holds.
fn check_signed(site: &Site, edits: &[u8]) -> Verdict {
    let (keys, mut position) = (LedgerKeys::of(&site.keys()), Position::default());
    for line in lines_of(&site.ledger) {
        keys.verify(&mut position, &line).unwrap();
    }
    let as_json =
        |line: &Vec<u8>| serde_json::to_vec(&keys.read_entry(str::from_utf8(line).unwrap()).unwrap()).unwrap();
    let entries = lines_of(&site.later_ledger[site.ledger.len()..]).iter().map(as_json).collect();
    let mut ledger = site.ledger.clone();
    for entry in edits::apply(edits, entries).iter().filter_map(|json| serde_json::from_slice(json).ok()) {
        ledger.extend(keys.write_entry(&mut position, &entry, &Zeros).unwrap().bytes());
    }
    fs::write(site.ledger_path(), ledger).unwrap();

    site.open().map_err(|error| error.to_string())?;
    let (kf, committed) = site.store.watch(|| site.open());
    assert_eq!(committed.rows_put_in("ledger_lines"), 0, "a line was applied twice");
    // The entries may have taken the admin away.
    verdict(
        kf.unwrap().acting_as("dana").audit().verify(VerifyAudit::new()).map(|chain| assert!(chain.ok, "{chain:?}")),
    )
}
