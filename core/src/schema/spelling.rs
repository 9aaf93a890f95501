//! The usual spelling of an identifier, under which all its other spellings meet.

use std::{borrow::Cow, fmt, str::FromStr};

use icu_properties::{CodePointSetData, props::DefaultIgnorableCodePoint};
use phonenumber::{Mode, country};
use unicode_normalization::UnicodeNormalization;

use crate::{Error, Result, macros::as_string};

/// A country, by its two letters, such as `DE`.
#[derive(Clone, Copy, PartialEq)]
pub struct PhoneRegion(country::Id);

impl FromStr for PhoneRegion {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let unknown = |_| Error::invalid("a phone region is a country's two letters, such as DE, GB or US");
        text.trim().to_ascii_uppercase().parse().map(Self).map_err(unknown)
    }
}

impl fmt::Display for PhoneRegion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.as_ref())
    }
}

as_string!(PhoneRegion, "phone-region");

/// Takes away what does not tell two people apart. The result is then normalised like any identifier.
pub(super) fn usual(identifier: &str, region: Option<PhoneRegion>) -> Cow<'_, str> {
    if identifier.is_ascii() {
        return usual_of_visible(identifier.trim(), region);
    }
    Cow::Owned(usual_of_visible(visible(identifier).trim(), region).into_owned())
}

/// Whether it is sure to be its own usual spelling in every phone region, as most identifiers are.
pub(super) fn is_plain(identifier: &str) -> bool {
    let is_plain =
        |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || matches!(byte, b'-' | b'_' | b'.' | b'@');
    let has_punycode = || identifier.as_bytes().windows(2).any(|pair| pair == b"--");
    identifier.starts_with(|first: char| first.is_ascii_lowercase())
        && identifier.bytes().all(is_plain)
        && !has_punycode()
}

/// Without invisible characters, and with full-width ones narrow. Other look-alikes, such as `²` and `2`, stay apart.
fn visible(identifier: &str) -> String {
    let (invisible, mut visible) = (CodePointSetData::new::<DefaultIgnorableCodePoint>(), String::new());
    for c in identifier.chars().filter(|c| !invisible.contains(*c)) {
        match c {
            '\u{3000}' | '\u{ff01}'..='\u{ffee}' => visible.extend(c.nfkc()),
            _ => visible.push(c),
        }
    }
    // A domain's mapping depends on the order of its marks.
    visible.nfc().collect()
}

fn usual_of_visible(identifier: &str, region: Option<PhoneRegion>) -> Cow<'_, str> {
    if let Some(address) = address_in(identifier) {
        return with_unicode_domain(address);
    }
    if is_uuid(identifier) {
        return identifier.to_ascii_lowercase().into();
    }
    phone_number(identifier, region).map_or(identifier.into(), Cow::Owned)
}

fn without_scheme<'t>(text: &'t str, scheme: &str) -> Option<&'t str> {
    text.split_at_checked(scheme.len())
        .filter(|(start, _)| start.eq_ignore_ascii_case(scheme))
        .map(|(_, rest)| rest.trim())
}

pub(super) fn is_address(text: &str) -> bool {
    !text.contains(char::is_whitespace)
        && text.rsplit_once('@').is_some_and(|(name, domain)| !name.is_empty() && domain.contains('.'))
}

/// The one address in `Ann <ann@example.com>`, `ann@example.com (Ann)` or `mailto:ann@example.com?subject=Hi`.
fn address_in(text: &str) -> Option<&str> {
    text.contains('@').then_some(())?;
    let bracketed = text.strip_suffix('>').and_then(|text| text.split_once('<')).map(|(_, inner)| inner.trim());
    let commented = || text.strip_suffix(')').and_then(|text| text.split_once(" (")).map(|(address, _)| address.trim());
    let text = bracketed.or_else(commented).unwrap_or(text);
    let text = without_scheme(text, "mailto:").map_or(text, |link| link.split_once('?').map_or(link, |(to, _)| to));
    Some(text).filter(|text| is_address(text) && !text.contains(['<', '>', ',']))
}

fn with_unicode_domain(address: &str) -> Cow<'_, str> {
    let Some((name, domain)) = address.rsplit_once('@') else { return address.into() };
    if domain.is_ascii() && domain.split('.').all(|label| without_scheme(label, "xn--").is_none()) {
        return address.into();
    }
    match idna::domain_to_unicode(domain) {
        (domain, Ok(())) => format!("{name}@{domain}").into(),
        _ => address.into(),
    }
}

fn is_uuid(text: &str) -> bool {
    text.len() == 36
        && text.split('-').map(str::len).eq([8, 4, 4, 4, 12])
        && text.bytes().all(|it| it == b'-' || it.is_ascii_hexdigit())
}

fn digits_of(text: &str) -> String {
    text.chars().filter(char::is_ascii_digit).collect()
}

/// As `+` and digits.
fn phone_number(text: &str, region: Option<PhoneRegion>) -> Option<String> {
    let is_separator = |c: char| {
        c.is_whitespace() || matches!(c, '-' | '.' | '/' | '(' | ')' | '\u{b7}' | '\u{2010}'..='\u{2015}' | '\u{2212}')
    };
    let text = without_scheme(text, "tel:").unwrap_or(text);
    let international = text.trim_start_matches('(').strip_prefix('+');
    let number = international.or(region.map(|_| text))?;
    number.chars().all(|c| c.is_ascii_digit() || is_separator(c)).then_some(())?;
    if international.is_some() {
        // As in +49 (0)30, which is not dialled from abroad.
        let digits = digits_of(&number.replacen("(0)", "", 1));
        return (7..=15).contains(&digits.len()).then(|| format!("+{digits}"));
    }
    let digits = Some(digits_of(number)).filter(|digits| (6..=19).contains(&digits.len()))?;
    let number = phonenumber::parse(region.map(|region| region.0), &digits).ok().filter(phonenumber::is_valid)?;
    let [whole, national] = [Mode::E164, Mode::National].map(|mode| number.format().mode(mode).to_string());
    // A customer number can be a valid phone number too. It counts as one only if it is written as it would be dialled.
    let dials_abroad =
        digits.strip_suffix(&whole[1..]).is_some_and(|prefix| !prefix.is_empty() || whole.starts_with("+1"));
    (digits == digits_of(&national) || dials_abroad).then_some(whole)
}

#[cfg(test)]
mod tests {
    use crate::schema::identifier::usual_spelling;

    fn meet(a: &str, b: &str, region: Option<&str>) -> bool {
        let region = region.map(|region| region.parse().unwrap());
        usual_spelling(a, region).unwrap() == usual_spelling(b, region).unwrap()
    }

    #[test]
    fn spellings_of_one_identifier_meet() {
        for spelling in [
            "ann@example.com\u{200b}",
            "\u{feff}an\u{ad}n@example.com",
            "ａｎｎ＠ｅｘａｍｐｌｅ．ｃｏｍ",
            "MAILTO:Ann@example.com?subject=Hi",
            "<ann@example.com>",
            "\"Lee, Ann\" <mailto:ann@example.com>",
            "ann@example.com (Ann Lee)",
        ] {
            assert!(meet(spelling, "ann@example.com", None), "{spelling}");
        }
        for (a, b) in [
            ("ann@BÜCHER.example", "ann@XN--bcher-kva.example"),
            ("123E4567-E89B-12D3-A456-426614174000", "123e4567-e89b-12d3-a456-426614174000"),
            ("+1 (202) 555\u{2011}0143", "tel:+1.202.555.0143"),
            ("\u{202a}+49 (0)30 901820\u{202c}", "(+49) 30/901820"),
        ] {
            assert!(meet(a, b, None), "{a}");
        }
        for (national, whole, region) in [
            ("030 901820", "+4930901820", "de"),
            ("0049 30 901820", "+4930901820", "DE"),
            ("(202) 555-0143", "+12025550143", "US"),
            ("1-202-555-0143", "+12025550143", "US"),
        ] {
            assert!(meet(national, whole, Some(region)) && !meet(national, whole, None), "{national}");
        }
    }

    #[test]
    fn different_identifiers_stay_apart() {
        for (a, b) in [
            ("ann+shop@example.com", "ann@example.com"),
            ("a.nn@example.com", "ann@example.com"),
            ("ann@faß.example", "ann@fass.example"),
            ("Ann <ann@example.com>, Bob <bob@example.com>", "bob@example.com"),
            ("1234-5678", "12345678"),
            ("30901820", "+4930901820"),
            ("007", "7"),
            ("ABCDEF", "abcdef"),
            ("x²", "x2"),
        ] {
            assert!(!meet(a, b, Some("DE")), "{a}");
        }
    }
}
