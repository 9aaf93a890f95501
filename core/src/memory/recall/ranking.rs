//! Scoring a pool, and finding its best records.
//!
//! Every score is on a fixed scale, and not relative to the other results, so that it tells a close match from a poor one.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::pool::Pool;
use crate::{
    Cx, Result, key,
    memory::{delivery::Pick, visibility::Reader},
    schema::memory::{Kind, RecordRow},
};

/// BM25's `k1` and `b`. Memories are short, so repetition and length say less than in documents.
const SATURATION: f32 = 0.9;
const LENGTH_EFFECT: f32 = 0.3;
/// What a word counts in another spelling than the query's.
const FOLDED: f32 = 0.85;
/// The words' share in a blend with the cosine.
const WORDS_SHARE: f64 = 0.55;
/// The share of a match's score that the next record gets, and what is left of that with each further step.
const NEIGHBOURS_SHARE: f64 = 0.8;
const FADING: f64 = 0.9;
/// How many records are still read once there are enough, because their estimates are too close to call.
const MOST_CLOSE_CALLS: usize = 256;

pub(super) struct Ranking<'p> {
    pool: Pool<'p>,
    /// For each place, if there is a query.
    by_words: Vec<f32>,
    around: usize,
    /// With `around`: the places by thread and time with their threads, and each place's position there.
    turns: Vec<(u64, u32)>,
    turn_of: Vec<u32>,
    /// For each place, no less than its score by more than `margin`. Not a number for what does not match.
    estimates: Vec<f32>,
    margin: f64,
}

/// BM25 over what the job may see, divided by what a record of usual length with each word once would score.
fn score_words(pool: &Pool) -> Vec<f32> {
    let (records, words) = pool.lengths.iter().fold((0_u64, 0_u64), |(records, words), length| {
        (records + u64::from(*length > 0), words + u64::from(*length))
    });
    let per_word = SATURATION * LENGTH_EFFECT * records as f32 / words as f32;
    let worth = |holders: usize| (1.0 + (records as f32 - holders as f32 + 0.5) / (holders as f32 + 0.5)).ln();
    let worths = Vec::from_iter(
        pool.question.words().iter().zip(&pool.hits).map(|(word, hits)| word.weight * worth(hits.len())),
    );
    let (whole, mut scores) = (worths.iter().sum::<f32>(), vec![0.0; pool.lengths.len()]);
    for (hits, worth) in pool.hits.iter().zip(worths) {
        let worth = worth / whole * (SATURATION + 1.0);
        for hit in hits {
            let (at, count) = (hit.place as usize, hit.count as f32);
            let damping = SATURATION * (1.0 - LENGTH_EFFECT) + per_word * pool.lengths[at] as f32;
            scores[at] += worth * count / (count + damping) * if hit.is_exact { 1.0 } else { FOLDED };
        }
    }
    scores
}

/// [`Ranking::own_score`] for every place at once, in loops that the compiler can vectorise.
fn estimate(pool: &mut Pool, by_words: &[f32]) -> Vec<f32> {
    let share = WORDS_SHARE as f32;
    let if_matched = |words: f32, score: f32| if words > 0.0 { score } else { f32::NAN };
    let blend = |(words, cosine): (&f32, &f32)| match cosine.is_nan() {
        true => if_matched(*words, share * words),
        false => share * words + (1.0 - share) * cosine,
    };
    match (&pool.question.words, pool.question.embedding) {
        (None, _) => std::mem::take(&mut pool.cosines),
        (Some(_), None) => by_words.iter().map(|words| if_matched(*words, *words)).collect(),
        (Some(_), Some(_)) => by_words.iter().zip(&pool.cosines).map(blend).collect(),
    }
}

impl<'p> Ranking<'p> {
    pub fn new(mut pool: Pool<'p>, around: usize) -> Self {
        let by_words = if pool.question.words.is_some() { score_words(&pool) } else { Vec::new() };
        let margin = pool.question.embedding.map_or(0.0, |_| f64::from(pool.cosine_error));
        let estimates = estimate(&mut pool, &by_words);
        let mut ranking = Self { pool, by_words, around, turns: Vec::new(), turn_of: Vec::new(), estimates, margin };
        if around > 0 {
            ranking.add_neighbours();
        }
        ranking
    }

    fn own_score(&self, at: usize, cosine: Option<f64>) -> Option<f64> {
        match (self.by_words.get(at).map(|score| f64::from(*score)), self.pool.question.embedding) {
            (None, _) => cosine,
            (Some(words), None) => (words > 0.0).then_some(words),
            (Some(words), Some(_)) => (words > 0.0 || cosine.is_some())
                .then(|| WORDS_SHARE * words + (1.0 - WORDS_SHARE) * cosine.unwrap_or(0.0)),
        }
    }

    fn add_neighbours(&mut self) {
        let entries = (0..).zip(self.pool.segments.iter().flat_map(|segment| segment.iter()));
        let visible = entries.filter(|(place, _)| self.pool.lengths[*place as usize] > 0);
        let mut turns = Vec::from_iter(visible.map(|(place, entry)| (entry.thread, entry.dated, entry.seq, place)));
        turns.sort();
        self.turns = turns.into_iter().map(|(thread, _, _, place)| (thread, place)).collect();
        self.turn_of = vec![u32::MAX; self.estimates.len()];
        (0..).zip(&self.turns).for_each(|(turn, (_, place))| self.turn_of[*place as usize] = turn);
        let own = |place: u32| Some(f64::from(self.estimates[place as usize])).filter(|score| !score.is_nan());
        let estimate = |place: u32| self.with_neighbours(place, own).map_or(f32::NAN, |score| score as f32);
        self.estimates = (0..self.estimates.len() as u32).map(estimate).collect();
        self.margin = (self.margin + 1e-6) * (1.0 + NEIGHBOURS_SHARE);
    }

    /// Each with its distance.
    fn neighbours(&self, place: u32) -> impl Iterator<Item = (u32, usize)> {
        let turn = self.turn_of.get(place as usize).filter(|turn| **turn != u32::MAX).map(|turn| *turn as usize);
        turn.into_iter().flat_map(move |turn| {
            let near = turn.saturating_sub(self.around)..(turn + self.around + 1).min(self.turns.len());
            let near = near.filter(move |other| *other != turn && self.turns[*other].0 == self.turns[turn].0);
            near.map(move |other| (self.turns[other].1, other.abs_diff(turn)))
        })
    }

    fn with_neighbours(&self, place: u32, own: impl Fn(u32) -> Option<f64>) -> Option<f64> {
        let lent =
            |(other, distance): (u32, usize)| Some(own(other)? * NEIGHBOURS_SHARE * FADING.powi(distance as i32 - 1));
        let lent = self.neighbours(place).filter_map(lent).fold(0.0, f64::max);
        own(place).or((lent > 0.0).then_some(0.0)).map(|own| own + lent)
    }

    /// The places with the highest estimates, and of equal ones the newest first.
    fn leading(&self, kind: Option<Kind>, count: usize) -> Vec<u32> {
        let (mut leading, mut least) = (BinaryHeap::new(), f32::NEG_INFINITY);
        for (block, estimates) in self.estimates.chunks(64).enumerate().rev() {
            // Most blocks have no contender, which vector instructions find out at once.
            if !estimates.iter().fold(false, |any, estimate| any | (*estimate >= least)) {
                continue;
            }
            for (at, estimate) in estimates.iter().enumerate().rev() {
                let place = (block * 64 + at) as u32;
                if *estimate >= least
                    && let entry = self.pool.entry(place)
                    && kind.is_none_or(|kind| kind == entry.kind)
                {
                    leading.push(Reverse((Score(*estimate), entry.seq, place)));
                    if leading.len() > count {
                        leading.pop();
                        least = leading.peek().map_or(least, |Reverse((score, ..))| score.0);
                    }
                }
            }
        }
        leading.into_sorted_vec().into_iter().map(|Reverse((.., place))| place).collect()
    }

    /// Reads what the scores of these places rest on, where the estimates alone do not settle them.
    fn examine(&mut self, cx: &mut Cx, reader: &mut Reader, places: &[u32]) -> Result<()> {
        let question = self.pool.question;
        let mut unknown =
            Vec::from_iter(places.iter().flat_map(|place| self.neighbours(*place).map(|it| it.0).chain([*place])));
        unknown.retain(|place| !self.pool.examined.contains_key(place));
        let needs_content = question.embedding.is_some() || question.filter.looks_at_data();
        self.pool.examined.extend(unknown.iter().map(|place| (*place, (!needs_content).then_some(None))));
        let place_of: hashbrown::HashMap<i64, u32> =
            unknown.iter().filter(|_| needs_content).map(|it| (self.pool.entry(*it).seq, *it)).collect();
        let ids = std::collections::BTreeSet::from_iter(place_of.values().map(|place| self.pool.entry(*place).record));
        let mut records = cx.db.get_many::<RecordRow>(ids.iter().map(|id| key![id]))?;
        records.retain(|record| record.in_force.is_some_and(|seq| place_of.contains_key(&seq)));
        for (record, version) in reader.in_force(cx, records)? {
            if let Some(seen) = reader.see(cx, record, version)? {
                self.pool.examined.insert(place_of[&seen.version.seq], question.examine(&seen)?);
            }
        }
        Ok(())
    }

    fn exact_score(&self, place: u32) -> Option<f64> {
        let examined = |place: u32| self.pool.examined.get(&place).copied().flatten();
        examined(place)?;
        self.with_neighbours(place, |place| self.own_score(place as usize, examined(place)?))
    }

    /// Goes down the estimates until none can still beat what it has.
    pub fn best(
        &mut self,
        cx: &mut Cx,
        reader: &mut Reader,
        kind: Option<Kind>,
        limit: usize,
        min_score: Option<f64>,
    ) -> Result<Vec<Pick>> {
        let (mut best, mut leading) = (Vec::<(f64, i64, u32)>::new(), Vec::new());
        let (min_score, mut done, mut asked, mut close_calls) = (min_score.unwrap_or(f64::NEG_INFINITY), 0, 0, 0);
        while limit > 0 && close_calls < MOST_CLOSE_CALLS {
            if done == asked {
                asked = (4 * asked).max(2 * limit + 12);
                leading = self.leading(kind, asked);
            }
            let to_beat = best.get(limit - 1).map(|(score, ..)| *score);
            let can_win = |place: &&u32| {
                let most = f64::from(self.estimates[**place as usize]) + self.margin;
                most >= min_score && to_beat.is_none_or(|score| most > score)
            };
            let size = (limit - best.len()).max(done / 4).clamp(4, 500);
            let next = Vec::from_iter(leading[done..].iter().take(size).take_while(can_win).copied());
            if next.is_empty() {
                break;
            }
            self.examine(cx, reader, &next)?;
            let scored =
                next.iter().filter_map(|&place| Some((self.exact_score(place)?, self.pool.entry(place).seq, place)));
            best.extend(scored.filter(|(score, ..)| *score >= min_score));
            best.sort_by(|a, b| b.0.total_cmp(&a.0).then(b.1.cmp(&a.1)));
            best.truncate(limit);
            done += next.len();
            // A filter can leave an estimate far above its score, so then only the estimates say when to stop.
            close_calls += if to_beat.is_some() && !self.pool.question.filter.looks_at_data() { next.len() } else { 0 };
        }
        Ok(best
            .into_iter()
            .map(|(score, _, place)| Pick { record: self.pool.entry(place).record, score: Some(score) })
            .collect())
    }
}

/// An estimate that is a number.
#[derive(PartialEq)]
struct Score(f32);

impl Eq for Score {}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.0.total_cmp(&other.0)
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}
