//! When two spellings are the same word. They are if they share a stem, and a word has one in each language.

use foldhash::quality::FixedState;
use rust_stemmers::{Algorithm, Stemmer};
use unicode_normalization::UnicodeNormalization;

use super::{irregular, words::is_hyphen};
use crate::{Cx, schema::language::Language};

/// Longer ones are codes or noise.
const LONGEST_STEMMED: usize = 64;

/// A word or a stem as an index has it. The hash is keyed for the tenant, so the index holds no text.
pub(super) type Hashed = u64;

pub(super) struct Analyser {
    pub languages: Vec<Language>,
    stemmers: Vec<(Language, Stemmer)>,
    hasher: FixedState,
}

fn algorithm(language: Language) -> Option<Algorithm> {
    Some(match language {
        Language::Arabic => Algorithm::Arabic,
        Language::Danish => Algorithm::Danish,
        Language::Dutch => Algorithm::Dutch,
        Language::English => Algorithm::English,
        Language::Finnish => Algorithm::Finnish,
        Language::French => Algorithm::French,
        Language::German => Algorithm::German,
        Language::Greek => Algorithm::Greek,
        Language::Hungarian => Algorithm::Hungarian,
        Language::Italian => Algorithm::Italian,
        Language::Norwegian => Algorithm::Norwegian,
        Language::Portuguese => Algorithm::Portuguese,
        Language::Romanian => Algorithm::Romanian,
        Language::Russian => Algorithm::Russian,
        Language::Spanish => Algorithm::Spanish,
        Language::Swedish => Algorithm::Swedish,
        Language::Tamil => Algorithm::Tamil,
        Language::Turkish => Algorithm::Turkish,
        _ => return None,
    })
}

impl Analyser {
    pub fn of(cx: &Cx) -> Self {
        let languages = cx.policy.languages.clone().unwrap_or_else(|| vec![Language::English]);
        let stemmers = languages.iter().filter_map(|&it| Some((it, Stemmer::create(algorithm(it)?)))).collect();
        let seed = u128::from_be_bytes(cx.tenant.lookup.lookup("words", &[]).0) as u64;
        Self { languages, stemmers, hasher: FixedState::with_seed(seed) }
    }

    pub fn hash(&self, word: &str) -> Hashed {
        std::hash::BuildHasher::hash_one(&self.hasher, word)
    }

    /// The word without its marks counts as one of them.
    pub fn stems(&self, word: &str) -> Vec<String> {
        let bare = without_marks(word);
        let mut stems = Vec::new();
        for (language, stemmer) in self.stemmers.iter().filter(|_| word.len() <= LONGEST_STEMMED) {
            let plain = irregular::plain_word(&bare).filter(|_| *language == Language::English);
            stems.extend([&*bare].into_iter().chain(plain).map(|word| stemmer.stem(word).into_owned()));
            // A stemmer knows endings with their accents, but people also type them without.
            stems.extend((word != bare).then(|| without_marks(&stemmer.stem(word))));
        }
        stems.push(bare);
        stems.retain(|stem| !stem.is_empty());
        stems.sort();
        stems.dedup();
        stems
    }

    pub fn is_common(&self, word: &str) -> bool {
        let is_common_in = |language: &Language| match (language, word) {
            // The list has `won` for `won't`.
            (Language::English, "won") => false,
            (Language::English, "would" | "could" | "also") => true,
            _ => stop_words::lookup(language.as_str()).is_some_and(|common| common.contains(&word)),
        };
        self.languages.iter().any(is_common_in)
    }
}

/// Without hyphens, accents, and the vowel marks of Arabic and Hebrew. Other scripts' marks are letters, and stay.
fn without_marks(word: &str) -> String {
    if word.is_ascii() {
        return word.replace('-', "");
    }
    let mut bare = String::new();
    for c in word.nfd().filter(|c| !is_hyphen(*c)) {
        match c {
            '\u{300}'..='\u{36f}'
            | '\u{591}'..='\u{5c7}'
            | '\u{610}'..='\u{61a}'
            | '\u{640}'
            | '\u{64b}'..='\u{65f}'
            | '\u{670}' => {}
            // Unicode does not take these apart.
            'æ' => bare.push_str("ae"),
            'œ' => bare.push_str("oe"),
            'ø' => bare.push('o'),
            'ł' => bare.push('l'),
            'đ' | 'ð' => bare.push('d'),
            'ħ' => bare.push('h'),
            'ı' => bare.push('i'),
            _ => bare.push(c),
        }
    }
    bare.nfc().collect()
}
