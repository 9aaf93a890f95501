//! Cutting a text into words, in any script.

use caseless::Caseless;
use icu_properties::{
    CodePointSetData,
    props::{DefaultIgnorableCodePoint, EmojiModifier, ExtendedPictographic, Ideographic, RegionalIndicator},
};
use serde_json::Value;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

use crate::{Result, memory::parse_data, schema::memory::Body};

/// A text is found by more than a query asks for: `C++` by `C`, but not `C` by `C++`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Text,
    Query,
}

/// It is given a word in folded case, and how much that counts in a query.
type Visit<'v> = &'v mut dyn FnMut(&str, f32);

/// What a part counts beside its whole, such as `mail` in `e-mail`.
const PART: f32 = 0.5;

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Spaced,
    /// Of a script that is written without spaces, or that joins particles to its words.
    Unspaced,
    Emoji,
    Other,
}

#[inline]
fn class(c: char) -> Class {
    match c {
        _ if c.is_ascii_alphanumeric() => Class::Spaced,
        _ if c.is_ascii() => Class::Other,
        _ => class_beyond_ascii(c),
    }
}

#[inline(never)]
fn class_beyond_ascii(c: char) -> Class {
    match c as u32 {
        _ if CodePointSetData::new::<ExtendedPictographic>().contains(c)
            || CodePointSetData::new::<RegionalIndicator>().contains(c) =>
        {
            Class::Emoji
        }
        _ if !c.is_alphanumeric() => Class::Other,
        0x0E00..=0x109F | 0x1780..=0x17FF | 0x3040..=0x9FFF | 0xAC00..=0xD7AF | 0x20000..=0x3FFFF => Class::Unspaced,
        _ => Class::Spaced,
    }
}

pub(super) fn is_hyphen(c: char) -> bool {
    matches!(c, '-' | '\u{2010}')
}

fn run_length(text: &str, of: Class) -> usize {
    text.find(|c: char| class(c) != of && (c.is_ascii() || !is_combining_mark(c))).unwrap_or(text.len())
}

pub(super) fn each_word(text: &str, side: Side, visit: Visit) {
    let (invisible, skin_tone) =
        (CodePointSetData::new::<DefaultIgnorableCodePoint>(), CodePointSetData::new::<EmojiModifier>());
    let folded = match text.is_ascii() {
        true => text.to_ascii_lowercase(),
        false => text
            .chars()
            .filter(|c| c.is_ascii() || !(invisible.contains(*c) || skin_tone.contains(*c)))
            .nfkc()
            .default_case_fold()
            .nfc()
            .collect(),
    };
    let mut rest = folded.as_str();
    while let Some((start, first)) = rest.char_indices().find(|(_, c)| class(*c) != Class::Other) {
        rest = &rest[start..];
        let length = match class(first) {
            Class::Spaced => spaced(rest, side, visit),
            Class::Unspaced => unspaced(&rest[..run_length(rest, Class::Unspaced)], side, visit),
            _ => rest.graphemes(true).next().inspect(|emoji| visit(emoji, 1.0)).map_or(rest.len(), str::len),
        };
        rest = &rest[length..];
    }
}

/// Takes one word with its hyphens and its symbols, and gives its length.
fn spaced(text: &str, side: Side, visit: Visit) -> usize {
    // Most words are plain letters, and then a space or a stop.
    let plain = text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    if text.as_bytes().get(plain).is_none_or(|next| next.is_ascii() && !b"-+#".contains(next)) {
        visit(&text[..plain], 1.0);
        return plain;
    }
    let first = run_length(text, Class::Spaced);
    let mut end = first;
    while let Some(next) =
        text[end..].strip_prefix(is_hyphen).filter(|next| next.starts_with(|c| class(c) == Class::Spaced))
    {
        end = text.len() - next.len() + run_length(next, Class::Spaced);
    }
    let after = text[end..].trim_start_matches(['+', '#']);
    let symbols = text.len() - end - after.len();
    // Not in `a+b`, but in `C++17`.
    if symbols == 2 || (symbols == 1 && !after.starts_with(|c| class(c) == Class::Spaced)) {
        visit(&text[..end + symbols], 1.0);
        if side == Side::Query {
            return end;
        }
    }
    visit(&text[..end], 1.0);
    if end > first {
        text[..end].split(is_hyphen).for_each(|part| visit(part, PART));
    }
    end
}

/// Where words have no marked ends, every pair of letters counts as one, and so does a letter that can be a word.
fn unspaced(run: &str, side: Side, visit: Visit) -> usize {
    let letters: Vec<(usize, &str)> = run.grapheme_indices(true).collect();
    letters.windows(2).for_each(|pair| visit(&run[pair[0].0..pair[1].0 + pair[1].1.len()], 1.0));
    let is_ideograph = |letter: &str| letter.starts_with(|c| CodePointSetData::new::<Ideographic>().contains(c));
    let is_one_word = letters.len() == 2 && letters.iter().all(|(_, letter)| is_ideograph(letter));
    for (at, letter) in &letters {
        // A Korean word comes first, and its particles follow.
        let can_be_a_word =
            is_ideograph(letter) || (*at == 0 && letter.starts_with(|c| ('\u{ac00}'..='\u{d7af}').contains(&c)));
        if side == Side::Text || letters.len() == 1 {
            visit(letter, 1.0);
        } else if can_be_a_word && !is_one_word {
            visit(letter, PART);
        }
    }
    run.len()
}

pub(in crate::memory) fn each_string(value: &Value, visit: &mut dyn FnMut(&str)) {
    match value {
        Value::String(text) => visit(text),
        Value::Array(items) => items.iter().for_each(|item| each_string(item, visit)),
        Value::Object(fields) => fields.values().for_each(|item| each_string(item, visit)),
        _ => {}
    }
}

/// The words of a version's text and of the strings in its data. Gives how many there are.
pub(super) fn each_word_of(body: &Body, visit: &mut dyn FnMut(&str)) -> Result<u32> {
    let mut count = 0;
    let mut cut = |text: &str| {
        each_word(text, Side::Text, &mut |word, _| {
            count += 1;
            visit(word);
        });
    };
    body.text.iter().for_each(|text| cut(text));
    each_string(&parse_data(body.data.as_deref())?, &mut cut);
    Ok(count)
}
