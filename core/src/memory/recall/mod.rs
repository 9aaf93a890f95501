//! Ranking by words, by an embedding, or by both.
//!
//! A recall gathers what the job may see into a [`Pool`], and ranks that. Small partitions are read whole by [`scan`].
//! Large ones have an index in memory, which only proposes: what it gives is read and checked again before it is
//! returned. Both fill the pool with the same numbers, so the scan is also the oracle of the index's tests.

mod following;
mod index;
pub mod indexes;
mod irregular;
mod pool;
mod ranking;
mod scan;
mod stems;
mod vectors;
mod words;

use indexes::{Indexed, WHOLE_TENANT};
use pool::{Pool, Question};
use ranking::Ranking;
use scan::Scanned;
use serde_json::Value;
pub(super) use words::each_string;

use super::{
    STATE_LABEL, check_embedding,
    delivery::{Pick, Picks},
    filter::Filter,
    hash_namespace,
    visibility::{Asking, Reader},
};
use crate::{
    Cx, Error, Id, Result, Time, limits, request,
    schema::{identifier::OptionalSubject, jobs::Job, memory::Kind},
};

request! {
    /// The best matches first. Given both a query and an embedding, it blends the two scores.
    Recall {}
    optional {
        /// Words to match in the text and in the strings of `data`, across case, accents and endings.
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
    optional {
        /// Only versions whose own time is this or later. An imported version has its item's time.
        /// A bare date means the start of that day.
        #[serde(deserialize_with = "Time::deserialize_start")]
        since: Time,
        /// Only versions whose own time is this or earlier.
        until: Time,
        /// Leave out what scores less. A record with all of the query's words scores about 1.
        min_score: f64,
    }
    default {
        /// Also rank so many records on either side of a match, among those of the same people and namespace.
        around: u32,
    }
}

impl<T: AsRef<str>> From<T> for Recall {
    fn from(query: T) -> Self {
        Self::new().query(query.as_ref())
    }
}

impl Recall {
    fn check(&self) -> Result<Filter> {
        limits::size("the query", self.query.as_ref().map_or(0, String::len), limits::TEXT)?;
        limits::count("records around a match", self.around as usize, limits::AROUND)?;
        self.embedding.as_deref().map(check_embedding).transpose()?;
        if self.query.is_none() && self.embedding.is_none() {
            return Err(Error::invalid("recall needs a query or an embedding; `list` gives the newest records"));
        }
        if self.min_score.is_some_and(f64::is_nan) {
            return Err(Error::invalid("`min_score` is a number"));
        }
        Filter::new(&self.filter, self.since, self.until)
    }
}

/// Ranks on a snapshot. [`Picks::deliver`] then checks the picks again and audits them.
pub fn pick(cx: &mut Cx, request: &Recall, indexed: &Indexed) -> Result<Picks> {
    let job = Job::running(cx)?;
    let asking = Asking::from_arguments(cx, &job, &request.of, request.anyone, Asking::Unasked)?;
    let mut reader = Reader::new(cx, job, asking)?;
    let ([best], warning) = rank(cx, &mut reader, request, indexed, [None])?;
    let mut picks = Picks::new(reader, best.into_iter(), request.check()?);
    picks.warning = warning;
    Ok(picks)
}

/// The best records of each of these kinds, with a warning if there is one.
pub(super) fn rank<const N: usize>(
    cx: &mut Cx,
    reader: &mut Reader,
    request: &Recall,
    indexed: &Indexed,
    kinds: [Option<Kind>; N],
) -> Result<([Vec<Pick>; N], Option<String>)> {
    let question = Question::new(cx, request.query.as_deref(), request.embedding.as_deref(), request.check()?);
    let mut partitions = match reader.asking {
        _ if request.namespace.first().is_some_and(|label| label == STATE_LABEL) => Vec::new(),
        Asking::Anyone => vec![WHOLE_TENANT],
        _ => reader.partitions().collect(),
    };
    // Their locks are taken in one order.
    partitions.sort();
    let mut may_build: Vec<Id> =
        partitions.iter().copied().filter(|partition| indexed.may_build(cx, *partition)).collect();
    loop {
        let held = indexed.up_to_date(cx, &partitions)?;
        let guards = Vec::from_iter(held.iter().map(|held| held.read()));
        let indexes = Vec::from_iter(guards.iter().filter_map(|guard| guard.as_ref()));
        let skip = Vec::from_iter(indexes.iter().map(|index| index.partition));
        let mut pool = Pool::new(&question);
        let large = (&may_build[..], indexed.smallest());
        if let Scanned::Large(partition) = scan::fill(cx, reader, &request.namespace, &skip, large, &mut pool)? {
            drop(guards);
            may_build.retain(|other| *other != partition);
            indexed.build(cx, partition)?;
            continue;
        }
        let prefix = hash_namespace(cx, &request.namespace)?;
        indexes.iter().try_for_each(|index| index.fill(cx, reader, &prefix, &mut pool))?;
        let warning = pool.lacks_embeddings().then(|| {
            let length = request.embedding.as_ref().map_or(0, Vec::len);
            format!("no record that this job may see has an embedding of length {length}, so none was ranked by it; embed them with the query's model")
        });
        let (mut ranking, mut best) = (Ranking::new(pool, request.around as usize), [const { Vec::new() }; N]);
        for (best, kind) in best.iter_mut().zip(kinds) {
            *best = ranking.best(cx, reader, kind, request.limit.unwrap_or(10) as usize, request.min_score)?;
        }
        return Ok((best, warning));
    }
}
