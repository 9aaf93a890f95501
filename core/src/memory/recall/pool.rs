//! What a recall asks, and what it has gathered about the records that the job may see.

use std::borrow::Cow;

use hashbrown::{HashMap, HashSet};

use super::{
    stems::{Analyser, Hashed},
    vectors::nearest,
    words::{Side, each_word},
};
use crate::{
    Cx, Id, Result,
    memory::{filter::Filter, visibility::Seen},
    schema::memory::{Body, Kind, RecordRow, VersionRow},
};

/// A word counts at most this often in one record, which an index can store in a few bits.
pub(super) const MOST_COUNTED: u32 = 63;

pub(super) struct Question<'q> {
    pub analyser: Analyser,
    /// Absent without a query. A query can have no words.
    pub words: Option<Vec<Word>>,
    pub embedding: Option<&'q [f32]>,
    pub filter: Filter,
}

pub(super) struct Word {
    pub spelling: Hashed,
    pub stems: Vec<String>,
    pub weight: f32,
}

impl<'q> Question<'q> {
    pub fn new(cx: &Cx, query: Option<&str>, embedding: Option<&'q [f32]>, filter: Filter) -> Self {
        let analyser = Analyser::of(cx);
        let words = query.map(|query| {
            let (mut rare, mut common, mut known) = (Vec::new(), Vec::new(), HashSet::new());
            each_word(query, Side::Query, &mut |word, weight| {
                let spelling = analyser.hash(word);
                if known.insert(spelling) {
                    let words = if analyser.is_common(word) { &mut common } else { &mut rare };
                    words.push(Word { spelling, stems: analyser.stems(word), weight });
                }
            });
            if rare.is_empty() { common } else { rare }
        });
        Self { analyser, words, embedding, filter }
    }

    pub fn words(&self) -> &[Word] {
        self.words.as_deref().unwrap_or_default()
    }

    /// What only a record's content can say. `None` if the filter leaves it out.
    pub fn examine(&self, seen: &Seen) -> Result<Examined> {
        let cosine =
            self.embedding.zip(seen.body.as_ref()).and_then(|(wanted, body)| nearest(wanted, &body.embeddings));
        Ok(self.filter.accepts(seen)?.then_some(cosine))
    }
}

/// A record's exact cosine, if it has one. Absent if the record is not to be given.
pub(super) type Examined = Option<Option<f64>>;

/// A version in force.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub record: Id,
    pub seq: i64,
    pub dated: i64,
    /// The same for records of the same people and namespace.
    pub thread: u64,
    pub kind: Kind,
}

impl Entry {
    pub fn of(record: &RecordRow, version: &VersionRow, body: &Body) -> Self {
        let people = Vec::from_iter(record.people.iter().map(|person| person.0));
        let thread = std::hash::BuildHasher::hash_one(
            &foldhash::quality::FixedState::default(),
            (people, record.namespace.as_deref().unwrap_or_default()),
        );
        Self { record: record.id, seq: version.seq, dated: body.dated, thread, kind: version.kind }
    }
}

/// A word of the query in one record.
#[derive(Clone, Copy)]
pub(super) struct Hit {
    pub place: u32,
    pub count: u32,
    pub is_exact: bool,
}

/// Each entry has a place, which is its position in the segments taken together.
pub(super) struct Pool<'p> {
    pub question: &'p Question<'p>,
    pub segments: Vec<Cow<'p, [Entry]>>,
    /// For each place, one more than its number of words. Zero for what the job may not see, which counts nowhere.
    pub lengths: Vec<u32>,
    /// For each word of the query, at most one for each place.
    pub hits: Vec<Vec<Hit>>,
    /// For each place, if there is an embedding to compare. Not a number where the record has none of its length.
    pub cosines: Vec<f32>,
    /// How far one of those may be from the exact one.
    pub cosine_error: f32,
    pub examined: HashMap<u32, Examined>,
}

impl<'p> Pool<'p> {
    pub fn new(question: &'p Question<'p>) -> Self {
        let (segments, lengths, cosines, examined) = Default::default();
        Self {
            question,
            segments,
            lengths,
            hits: vec![Vec::new(); question.words().len()],
            cosines,
            cosine_error: 1e-6,
            examined,
        }
    }

    pub fn entry(&self, place: u32) -> &Entry {
        let (mut at, mut segment) = (place as usize, 0);
        while at >= self.segments[segment].len() {
            (at, segment) = (at - self.segments[segment].len(), segment + 1);
        }
        &self.segments[segment][at]
    }

    pub fn lacks_embeddings(&self) -> bool {
        self.question.embedding.is_some()
            && self.cosines.iter().all(|cosine| cosine.is_nan())
            && self.lengths.iter().any(|length| *length > 0)
    }
}
