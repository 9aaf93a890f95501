//! Any file as an import, in which `~` marks personal text. A first byte of `+` imports for a purpose.

use keepfor::{ErrorKind, FindSubject, ImportFile, ImportReport, Keepfor};

use super::{Verdict, verdict};
use crate::{secret, site};

pub fn check(input: &[u8]) -> Verdict {
    secret::not_spelt_out(input)?;
    site::visit(|site| {
        let content = secret::mark_bytes(input.strip_prefix(b"+").unwrap_or(input));
        let mut request = ImportFile::new(site.write("items.jsonl", &content), "helper", "moving in");
        request.purpose = input.starts_with(b"+").then(|| "support".to_owned());
        let kf = site.open().unwrap();
        let dana = kf.acting_as("dana");
        let import = |dry_run| site.store.watch(|| dana.memory().import_file(request.clone().dry_run(dry_run)));

        let (rehearsal, rehearsed) = import(true);
        rehearsed.assert_nothing("a dry run");
        let (report, committed) = import(false);
        assert_eq!(report, rehearsal);
        let report = match report {
            Ok(report) => report,
            Err(error) => {
                assert!(matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Refused), "{error}");
                assert!(!secret::is_in(error.message()), "{error}");
                committed.assert_nothing("a refused import");
                return verdict::<()>(Err(error));
            }
        };
        assert_accounts_for(&report, &content);
        assert_eq!(committed.rows_put_in("versions") as u64, report.imported);
        // An outdated item is remembered, so that it is not imported later either.
        if report.imported + report.outdated == 0 {
            committed.assert_only_audit("an import of nothing");
        } else {
            assert_erased_stays_out(&kf);
            let again = import(false).0.unwrap();
            assert_eq!(
                (again.imported, again.already_there),
                (0, report.imported + report.already_there + report.outdated)
            );
        }
        report.errors.first().map_or(Ok(()), |item| Err(item.message.clone()))
    })
}

/// Every line is counted once, and no error quotes one.
fn assert_accounts_for(report: &ImportReport, content: &[u8]) {
    // The items of an array are not lines.
    if let Ok(text) = str::from_utf8(content)
        && !text.trim_start_matches('\u{feff}').trim_start().starts_with('[')
    {
        let lines = text.strip_prefix('\u{feff}').unwrap_or(text).lines().filter(|line| !line.trim_ascii().is_empty());
        assert_eq!(
            report.imported + report.already_there + report.outdated + report.skipped_erased + report.failed,
            lines.count() as u64
        );
    }
    assert!(report.errors.is_sorted_by(|first, next| first.line < next.line));
    report.errors.iter().for_each(|item| assert!(!secret::is_in(&item.message), "{item:?}"));
}

fn assert_erased_stays_out(kf: &Keepfor) {
    let found = kf.acting_as("dana").subjects().find(FindSubject::new(format!("eve{}", secret::MARK))).unwrap();
    assert_eq!(found.counts.get("versions").copied().unwrap_or(0), 0, "an erased person was imported");
}
