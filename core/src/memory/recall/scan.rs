//! Filling a pool by reading every record.

use std::{collections::BTreeMap, ops::ControlFlow};

use hashbrown::HashMap;

use super::{
    indexes::WHOLE_TENANT,
    irregular,
    pool::{Entry, Hit, MOST_COUNTED, Pool, Question},
    stems::Hashed,
    vectors::nearest,
    words::each_word_of,
};
use crate::{
    Cx, Id, Result,
    memory::{
        listing::{Search, walk},
        visibility::{Asking, Reader},
    },
};

pub(super) enum Scanned {
    All,
    /// It stopped, because this partition should have an index.
    Large(Id),
}

/// Reads all but the partitions to `skip` into an empty pool. It stops at so many records of one that `may_index`.
pub(super) fn fill(
    cx: &mut Cx,
    reader: &mut Reader,
    namespace: &[String],
    skip: &[Id],
    (may_index, from): (&[Id], usize),
    pool: &mut Pool,
) -> Result<Scanned> {
    if skip.contains(&WHOLE_TENANT) {
        return Ok(Scanned::All);
    }
    let (question, is_anyones) = (pool.question, matches!(reader.asking, Asking::Anyone));
    let (mut finder, mut entries, mut sizes, mut outcome) =
        (Finder::new(question), Vec::new(), BTreeMap::<Id, usize>::new(), Scanned::All);
    let search = Search { namespace, filter: &question.filter.only_times(), skip, page: 500 };
    walk(cx, reader, search, &mut |seen| {
        let partition = if is_anyones { WHOLE_TENANT } else { seen.record.partition };
        let size = sizes.entry(partition).or_default();
        *size += 1;
        if *size >= from && may_index.contains(&partition) {
            outcome = Scanned::Large(partition);
            return Ok(ControlFlow::Break(()));
        }
        let Some(body) = &seen.body else { return Ok(ControlFlow::Continue(())) };
        let place = entries.len() as u32;
        let count_words = |_| each_word_of(body, &mut |word| finder.count(word, place, &mut pool.hits));
        pool.lengths.push(question.words.as_ref().map_or(Ok(0), count_words)? + 1);
        let examined = question.examine(&seen)?;
        let cosine =
            |wanted| examined.unwrap_or_else(|| nearest(wanted, &body.embeddings)).map_or(f32::NAN, |it| it as f32);
        pool.cosines.extend(question.embedding.map(cosine));
        pool.examined.insert(place, examined);
        entries.push(Entry::of(&seen.record, &seen.version, body));
        Ok(ControlFlow::Continue(()))
    })?;
    pool.segments.push(entries.into());
    Ok(outcome)
}

/// Finds a query's words in texts, and stems as few of theirs as it can.
struct Finder<'q> {
    question: &'q Question<'q>,
    /// The positions in the query of the words that have each stem.
    by_stem: HashMap<&'q str, Vec<usize>>,
    /// The same for each spelling that it has met.
    by_spelling: HashMap<Hashed, Vec<usize>>,
    /// For each first letter, a bit for each second one with which a match can begin.
    beginnings: [u128; 128],
}

impl<'q> Finder<'q> {
    fn new(question: &'q Question<'q>) -> Self {
        let (mut by_stem, mut beginnings) = (HashMap::<_, Vec<_>>::new(), [0; 128]);
        for (at, stem) in
            question.words().iter().enumerate().flat_map(|(at, word)| word.stems.iter().map(move |stem| (at, stem)))
        {
            by_stem.entry(stem.as_str()).or_default().push(at);
            match *stem.as_bytes() {
                [first @ ..128] => beginnings[usize::from(first)] = u128::MAX,
                [first @ ..128, second @ ..128, ..] => beginnings[usize::from(first)] |= 1 << second,
                _ => {}
            }
        }
        let mut finder = Self { question, by_stem, by_spelling: HashMap::new(), beginnings };
        let irregular = Vec::from_iter(
            irregular::FORMS.iter().filter(|(_, word)| finder.may_match(word)).map(|(form, _)| form.as_bytes()),
        );
        irregular.iter().for_each(|form| finder.beginnings[usize::from(form[0])] |= 1 << form[1]);
        finder
    }

    /// A stem begins with the same two letters as its word, unless the second is a `y`, as in `dying`.
    fn may_match(&self, word: &str) -> bool {
        match *word.as_bytes() {
            [first @ ..128, second @ (b'a'..=b'x' | b'z'), ..] => {
                self.beginnings[usize::from(first)] & (1 << second) != 0 || !word.is_ascii()
            }
            _ => true,
        }
    }

    fn count(&mut self, word: &str, place: u32, hits: &mut [Vec<Hit>]) {
        if !self.may_match(word) {
            return;
        }
        let analyser = &self.question.analyser;
        let spelling = analyser.hash(word);
        let matched = self.by_spelling.entry(spelling).or_insert_with(|| {
            let stems = analyser.stems(word);
            let mut matched =
                Vec::from_iter(stems.iter().filter_map(|stem| self.by_stem.get(stem.as_str())).flatten().copied());
            matched.sort_unstable();
            matched.dedup();
            matched
        });
        for &at in matched.iter() {
            let is_exact = self.question.words()[at].spelling == spelling;
            match hits[at].last_mut().filter(|hit| hit.place == place) {
                Some(hit) => (hit.count, hit.is_exact) = ((hit.count + 1).min(MOST_COUNTED), hit.is_exact || is_exact),
                None => hits[at].push(Hit { place, count: 1, is_exact }),
            }
        }
    }
}
