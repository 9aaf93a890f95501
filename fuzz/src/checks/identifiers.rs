//! An identifier, or two with `|` between them. Spellings of one person must meet, and those of two must not.

use keepfor::{Admit, RestrictSubject};
use keepfor_core::schema::identifier::{normalise, usual_spelling};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::{Verdict, verdict};
use crate::{secret, site};

pub fn check(input: &[u8]) -> Verdict {
    secret::not_spelt_out(input)?;
    let text = String::from_utf8_lossy(input);
    match text.split_once('|') {
        Some((first, second)) => check_pair(first, second),
        None => check_spellings(&text),
    }
}

fn check_spellings(identifier: &str) -> Verdict {
    let normal = normalise(identifier).map_err(|error| error.to_string())?;
    assert!(is_nfc(&normal) && !normal.is_empty() && normal.trim() == normal, "{normal:?} is not normal");
    let mut spellings = vec![
        normal.clone(),
        identifier.nfd().collect(),
        identifier.nfc().collect(),
        format!("\u{a0} {identifier}\r\n"),
    ];
    if is_address(&normal) {
        spellings.extend([identifier.to_lowercase(), identifier.to_ascii_uppercase(), capitals(identifier)]);
    } else {
        assert!(normal.chars().eq(identifier.trim().nfc()), "{identifier:?} lost more than its spaces");
    }
    for spelling in spellings {
        match normalise(&spelling) {
            // The limit is on bytes as they are given.
            Err(error) if error.code() == "too_large" => {}
            other => assert_eq!(other.as_ref(), Ok(&normal), "{spelling:?} is taken for another than {identifier:?}"),
        }
    }
    for region in [None, "DE".parse().ok()] {
        let usual = usual_spelling(identifier, region).unwrap();
        // One that has nothing visible stays as it is.
        let is_visible = usual.contains(|it: char| it.is_ascii_alphanumeric());
        for spelling in
            [identifier.nfd().collect()].into_iter().chain(is_visible.then(|| format!("{}\u{200b}", identifier.trim())))
        {
            let other = usual_spelling(&spelling, region).unwrap_or_else(|_| usual.clone());
            assert_eq!(other, usual, "{spelling:?} is not spelt like {identifier:?}");
        }
    }
    Ok(())
}

fn is_address(text: &str) -> bool {
    let domain = text.rfind('@').filter(|&at| at > 0).map(|at| &text[at..]);
    domain.is_some_and(|domain| domain.contains('.')) && !text.contains(char::is_whitespace)
}

/// Only letters that come back from their capital are raised: `ß` is another letter than the `ss` of `SS`.
fn capitals(text: &str) -> String {
    let raise = |letter: char| {
        let capital = letter.to_uppercase().to_string();
        if capital.to_lowercase().chars().eq([letter]) { capital } else { letter.to_string() }
    };
    text.chars().map(raise).collect()
}

/// A restriction under the first stops a job under the second exactly if they are the same person.
fn check_pair(first: &str, second: &str) -> Verdict {
    site::visit(|site| {
        let kf = site.open().unwrap();
        let restricted = kf.acting_as("dana").subjects().restrict(RestrictSubject::new(first, "asked"));
        assert_eq!(restricted.is_ok(), normalise(first).is_ok());
        verdict(restricted)?;
        let expected = normalise(second).map(|_| usual_spelling(first, None) != usual_spelling(second, None));
        let allowed = match kf.require(Admit::new("helper").purpose("support").subject(second)) {
            Err(error) if error.code() == "subject_restricted" => Ok(false),
            other => other.map(|()| true),
        };
        assert_eq!(allowed, expected);
        verdict(allowed)
    })
}
