//! Edits to a blob from `job.seal`. The first byte picks the blob.

use keepfor::{Bytes, ErrorKind, ResumeJob, Seal, Unseal};

use super::{Verdict, verdict};
use crate::{edits, site};

/// Blobs that `site/first.calls` kept, with the code of the refusal that each gets when it is whole.
const CLOSED: [(&str, &str); 3] =
    [("erased_blob", "erased"), ("restricted_blob", "subject_restricted"), ("foreign_blob", "sealed_value_altered")];

pub fn check(input: &[u8]) -> Verdict {
    let (&choice, edits) = input.split_first().ok_or("the input is empty")?;
    site::visit(|site| {
        let kf = site.open().unwrap();
        let (blob, expected) = match CLOSED.get(usize::from(choice) % (CLOSED.len() + 1)) {
            Some(&(name, code)) => (site.kept[name].as_str().unwrap().parse().unwrap(), Err(code)),
            None => {
                let job =
                    kf.resume(ResumeJob::new(site.kept["ann"]["id"].as_str().unwrap().parse::<keepfor::Id>().unwrap()));
                (job.unwrap().seal(Seal::new(input)).unwrap(), Ok(Bytes::from(input)))
            }
        };
        let edited = Bytes(edits::apply_to_bytes(edits, &blob));
        let (opened, committed) = site.store.watch(|| kf.unseal(Unseal::new(edited.clone())));
        match &opened {
            _ if edited == blob => assert_eq!(opened.clone().map_err(|error| error.code()), expected),
            Ok(_) => panic!("an altered blob was opened"),
            // A host drops what is reported as erased, so damage to live data must not look like that.
            Err(error) if expected.is_ok() => {
                assert!(matches!(error.kind(), ErrorKind::Integrity | ErrorKind::InvalidInput), "{error}");
            }
            Err(_) => {}
        }
        if opened.is_err() {
            committed.assert_nothing("a refused blob");
        }
        verdict(opened)
    })
}
