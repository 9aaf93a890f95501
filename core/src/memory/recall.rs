//! Ranking by words or by an embedding. There is no index, so none can outlive or reveal what it indexes.

use std::{collections::BTreeMap, ops::ControlFlow};

use caseless::Caseless;
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::{
    check_embedding,
    delivery::{Pick, Picks},
    listing::{Search, walk},
    parse_data,
    visibility::{Asking, Reader},
};
use crate::{
    Cx, Error, Id, Result, limits, request,
    schema::{identifier::OptionalSubject, jobs::Job, memory::Body},
};

request! {
    /// The best matches first. Given both a query and an embedding, it merges the two rankings.
    Recall {}
    optional {
        /// Words to match in the text and in the strings of `data`, ignoring case.
        query: String,
        /// Compared by cosine with versions that have one of the same length.
        embedding: Vec<f32>,
        /// Compares fields of `data`, as in `list`.
        filter: Value,
        /// 10 unless given.
        limit: u32,
    }
    default {
        /// Include records about people who are not the job's own.
        anyone: bool,
    }
    lists {
        /// A prefix, matched whole label by whole label.
        namespace: String,
    }
    default {
        /// The own records of one of the tree's people, in place of those that the job is given.
        of: OptionalSubject,
    }
}

impl<T: AsRef<str>> From<T> for Recall {
    fn from(query: T) -> Self {
        Self::new().query(query.as_ref())
    }
}

/// Scripts that are written without spaces, or that join particles to their words.
fn is_unspaced(letter: char) -> bool {
    matches!(letter as u32, 0x0E00..=0x109F | 0x1780..=0x17FF | 0x3040..=0x9FFF | 0xAC00..=0xD7AF | 0x20000..=0x3FFFF)
}

/// Gives each word in folded case. Where words have no marked ends, every pair of letters counts as one.
fn each_word(text: &str, is_query: bool, visit: &mut dyn FnMut(&str)) {
    if text.is_ascii() {
        let folded = text.to_ascii_lowercase();
        return folded.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).for_each(visit);
    }
    let folded: String = text.nfkc().default_case_fold().nfc().collect();
    let letters: Vec<(usize, &str)> = folded.grapheme_indices(true).collect();
    let class = |letter: &str| letter.chars().next().filter(|c| c.is_alphanumeric()).map(is_unspaced);
    let span = |run: &[(usize, &str)]| &folded[run[0].0..run[run.len() - 1].0 + run[run.len() - 1].1.len()];
    for run in letters.chunk_by(|a, b| class(a.1) == class(b.1)) {
        match class(run[0].1) {
            Some(false) => visit(span(run)),
            Some(true) => {
                run.windows(2).for_each(|pair| visit(span(pair)));
                if !is_query || run.len() == 1 {
                    run.iter().for_each(|(_, letter)| visit(letter));
                }
            }
            None => {}
        }
    }
}

fn each_string(value: &Value, visit: &mut dyn FnMut(&str)) {
    match value {
        Value::String(text) => visit(text),
        Value::Array(items) => items.iter().for_each(|item| each_string(item, visit)),
        Value::Object(fields) => fields.values().for_each(|item| each_string(item, visit)),
        _ => {}
    }
}

/// BM25 over the records that the job may see.
#[derive(Default)]
struct WordRanking {
    /// Each word of the query, with its position in the counts.
    words: BTreeMap<String, usize>,
    records: usize,
    total_length: usize,
    matches: Vec<(Id, usize, BTreeMap<usize, u32>)>,
}

impl WordRanking {
    fn new(query: &str) -> Self {
        let mut words = BTreeMap::new();
        each_word(query, true, &mut |word| {
            let next = words.len();
            words.entry(word.to_owned()).or_insert(next);
        });
        Self { words, ..Self::default() }
    }

    fn add(&mut self, record: Id, body: &Body) -> Result<()> {
        let (mut length, mut counts) = (0, BTreeMap::new());
        let mut count = |text: &str| {
            each_word(text, false, &mut |word| {
                length += 1;
                if let Some(&position) = self.words.get(word) {
                    *counts.entry(position).or_insert(0) += 1;
                }
            });
        };
        body.text.iter().for_each(|text| count(text));
        each_string(&parse_data(body.data.as_deref())?, &mut count);
        (self.records, self.total_length) = (self.records + 1, self.total_length + length);
        if !counts.is_empty() {
            self.matches.push((record, length, counts));
        }
        Ok(())
    }

    fn scores(&self) -> Vec<(Id, f64)> {
        let mut holders = vec![0.0; self.words.len()];
        self.matches.iter().flat_map(|(_, _, counts)| counts.keys()).for_each(|&word| holders[word] += 1.0);
        let (records, mean_length) = (self.records as f64, self.total_length as f64 / self.records as f64);
        let score = |length: usize, word: usize, count: f64| {
            let rarity = (1.0 + (records - holders[word] + 0.5) / (holders[word] + 0.5_f64)).ln();
            rarity * count * 2.2 / (count + 1.2 * (0.25 + 0.75 * length as f64 / mean_length))
        };
        let total = |(id, length, counts): &(Id, usize, BTreeMap<usize, u32>)| {
            (*id, counts.iter().map(|(&word, &count)| score(*length, word, count.into())).sum())
        };
        self.matches.iter().map(total).collect()
    }
}

fn cosine(a: &[f32], b: &[f32]) -> f64 {
    let (mut product, mut a_squared, mut b_squared) = (0.0, 0.0, 0.0_f64);
    for (a, b) in a.iter().zip(b).map(|(a, b)| (f64::from(*a), f64::from(*b))) {
        (product, a_squared, b_squared) = (product + a * b, a_squared + a * a, b_squared + b * b);
    }
    if product == 0.0 { 0.0 } else { product / (a_squared * b_squared).sqrt() }
}

fn nearest(wanted: &[f32], embeddings: &[Vec<f32>]) -> Option<f64> {
    embeddings.iter().filter(|it| it.len() == wanted.len()).map(|it| cosine(wanted, it)).max_by(f64::total_cmp)
}

/// The sort is stable, so equal scores stay newest first.
fn best_first(mut scores: Vec<(Id, f64)>) -> Vec<(Id, f64)> {
    scores.sort_by(|a, b| b.1.total_cmp(&a.1));
    scores
}

/// Reciprocal rank fusion.
fn merge(rankings: [Vec<(Id, f64)>; 2]) -> Vec<(Id, f64)> {
    let mut merged = BTreeMap::new();
    for (rank, (record, _)) in rankings.iter().flat_map(|ranking| ranking.iter().enumerate()) {
        *merged.entry(*record).or_insert(0.0) += 1.0 / (61.0 + rank as f64);
    }
    best_first(merged.into_iter().rev().collect())
}

/// Ranks on a snapshot. [`Picks::deliver`] then checks the picks again and audits them.
pub fn pick(cx: &mut Cx, request: &Recall) -> Result<Picks> {
    let job = Job::running(cx)?;
    let asking = Asking::from_arguments(cx, &job, &request.of, request.anyone, Asking::Unasked)?;
    let mut reader = Reader::new(cx, job, asking)?;
    limits::size("the query", request.query.as_ref().map_or(0, String::len), limits::TEXT)?;
    request.embedding.as_deref().map(check_embedding).transpose()?;
    if request.query.is_none() && request.embedding.is_none() {
        return Err(Error::invalid("recall needs a query or an embedding; `list` gives the newest records"));
    }
    let (mut by_words, mut by_embedding) = (request.query.as_deref().map(WordRanking::new), Vec::new());
    let search = Search { namespace: &request.namespace, filter: request.filter.as_ref(), page: 500 };
    walk(cx, &mut reader, search, &mut |seen| {
        if let Some(body) = &seen.body {
            by_words.iter_mut().try_for_each(|ranking| ranking.add(seen.record.id, body))?;
            let score = request.embedding.as_ref().and_then(|wanted| nearest(wanted, &body.embeddings));
            by_embedding.extend(score.map(|score| (seen.record.id, score)));
        }
        Ok(ControlFlow::Continue(()))
    })?;
    let ranked = match by_words.map(|ranking| best_first(ranking.scores())) {
        Some(by_words) if request.embedding.is_some() => merge([by_words, best_first(by_embedding)]),
        Some(by_words) => by_words,
        None => best_first(by_embedding),
    };
    let best = ranked.into_iter().take(request.limit.unwrap_or(10) as usize);
    Ok(Picks::new(reader, best.map(|(record, score)| Pick { record, score: Some(score) }), request.filter.clone()))
}
