//! Going through a job's records, newest first.

use std::{collections::BTreeMap, ops::ControlFlow};

use serde_json::Value;

use super::{
    Record,
    filter::Filter,
    hash_namespace,
    namespaces::STATE_LABEL,
    read::hand_over,
    visibility::{Reader, Seen},
};
use crate::{
    Cx, Id, Result, key, request,
    schema::memory::{RecordRow, VersionRow},
    store::query::Query,
};

request! {
    /// Versions in force, newest first.
    List {}
    optional {
        /// Compares fields of `data`: `{"a": 1}`, `{"a": {"b": 1}}` or `{"a": {"$gt": 1}}`.
        filter: Value,
        /// 10 unless given.
        limit: u32,
    }
    default {
        offset: u32,
        /// Include records about people who are not the job's own.
        anyone: bool,
    }
    lists {
        /// A prefix, matched whole label by whole label.
        namespace: String,
    }
}

request! {
    /// What the agent is given at its start: its newest records.
    Context {}
    optional {
        /// 200 unless given.
        limit: u32,
    }
}

impl From<Context> for List {
    fn from(context: Context) -> Self {
        Self::new().limit(context.limit.unwrap_or(200))
    }
}

impl List {
    /// Whether it may pass over so many records that it should choose on a snapshot, and not hold up writers.
    #[doc(hidden)]
    pub fn may_take_long(&self) -> bool {
        self.anyone || self.filter.is_some() || self.limit.unwrap_or(10).saturating_add(self.offset) > 200
    }
}

/// A version that was chosen on a snapshot.
#[derive(Clone)]
pub struct Pick {
    pub(super) record: Id,
    pub(super) score: Option<f64>,
}

pub(super) struct Search<'s> {
    pub namespace: &'s [String],
    pub filter: Option<&'s Value>,
    pub anyone: bool,
    /// How many records the caller expects to need.
    pub page: usize,
}

type Visit<'v> = &'v mut dyn FnMut(Seen) -> Result<ControlFlow<()>>;

pub(super) fn walk(cx: &mut Cx, reader: &mut Reader, search: Search, visit: Visit) -> Result<()> {
    let prefix = hash_namespace(cx, search.namespace)?;
    let filter = search.filter.map(Filter::new).transpose()?;
    let state = prefix.is_empty().then(|| hash_namespace(cx, &[STATE_LABEL.to_owned()])).transpose()?;
    let is_under = |record: &RecordRow| {
        let namespace = record.namespace.as_deref().unwrap_or_default();
        state.as_ref().map_or(namespace.starts_with(&prefix), |state| !namespace.starts_with(state))
    };
    let (mut before, mut page) = (None, search.page.clamp(1, 500));
    loop {
        // The newest records usually answer. If they do not, the namespace's own range is the shorter way.
        let by_namespace = !prefix.is_empty() && !search.anyone && before.is_some();
        let (records, next) = match (search.anyone, by_namespace) {
            (true, _) => of_anyone(cx, before)?,
            (false, true) => (under(cx, reader, &prefix, before)?, None),
            (false, false) => newest(cx, reader, before, page)?,
        };
        let now = cx.now;
        let records: Vec<_> = records.into_iter().filter(|record| is_under(record) && now < record.ends).collect();
        for records in records.chunks(page) {
            for (record, version) in in_force(cx, reader, records)? {
                if (search.anyone || reader.is_own(record, version.kind))
                    && let Some(seen) = reader.see(cx, record, version)?
                    && filter.as_ref().map_or(Ok(true), |filter| filter.accepts(&seen))?
                    && visit(seen)?.is_break()
                {
                    return Ok(());
                }
            }
        }
        (before, page) = (next, (page * 4).min(500));
        if before.is_none() {
            return Ok(());
        }
    }
}

/// Each of these records has a version in force.
fn in_force<'r>(
    cx: &mut Cx,
    reader: &mut Reader,
    records: &'r [RecordRow],
) -> Result<Vec<(&'r RecordRow, VersionRow)>> {
    let versions = cx.db.get_many::<VersionRow>(records.iter().map(|record| key![record.in_force]))?;
    if versions.len() != records.len() {
        return Err(crate::Error::damaged("a record's version in force is missing"));
    }
    let pairs: Vec<_> = records.iter().zip(versions).collect();
    reader.look_ahead(cx, &pairs)?;
    Ok(pairs)
}

fn newest_first(mut records: Vec<RecordRow>) -> Vec<RecordRow> {
    records.sort_by_key(|record| std::cmp::Reverse(record.in_force));
    records
}

fn newest(cx: &mut Cx, reader: &Reader, before: Option<i64>, page: usize) -> Result<(Vec<RecordRow>, Option<i64>)> {
    let partition = |partition: Id| {
        Query::by(RecordRow::BY_RECENCY, key![partition]).reverse().after(before.map(|seq| key![seq])).limit(page)
    };
    let mut records = newest_first(cx.db.rows_of(reader.partitions().map(partition))?);
    records.truncate(page);
    let next = records.get(page - 1).and_then(|last| last.in_force);
    Ok((records, next))
}

pub(super) fn records_under(cx: &mut Cx, reader: &Reader, prefix: &Vec<u8>) -> Result<Vec<RecordRow>> {
    let last = [&prefix[..], &[0xff; 17]].concat();
    let partition = |partition: Id| {
        Query::<RecordRow>::by(RecordRow::BY_KEY, key![partition]).at_least(key![prefix]).at_most(key![last])
    };
    cx.db.rows_of(reader.partitions().map(partition))
}

fn under(cx: &mut Cx, reader: &Reader, prefix: &Vec<u8>, before: Option<i64>) -> Result<Vec<RecordRow>> {
    let mut records = records_under(cx, reader, prefix)?;
    records.retain(|record| record.in_force.is_some() && record.in_force < before);
    Ok(newest_first(records))
}

fn of_anyone(cx: &mut Cx, before: Option<i64>) -> Result<(Vec<RecordRow>, Option<i64>)> {
    let versions = cx.db.rows(Query::<VersionRow>::all().reverse().after(before.map(|seq| key![seq])).limit(200))?;
    let records = cx.db.get_many::<RecordRow>(versions.iter().map(|version| key![version.record]))?;
    let in_force = records.into_iter().zip(&versions).filter(|(record, version)| record.in_force == Some(version.seq));
    Ok((in_force.map(|(record, _)| record).collect(), versions.get(199).map(|last| last.seq)))
}

fn select(cx: &mut Cx, reader: &mut Reader, request: &List) -> Result<Vec<Seen>> {
    let (limit, mut to_skip) = (request.limit.unwrap_or(10) as usize, request.offset as usize);
    let search = Search {
        namespace: &request.namespace,
        filter: request.filter.as_ref(),
        anyone: request.anyone,
        page: limit + to_skip,
    };
    let mut selected = Vec::new();
    walk(cx, reader, search, &mut |seen| {
        if to_skip > 0 {
            to_skip -= 1;
        } else if selected.len() < limit {
            selected.push(seen);
        }
        Ok(if selected.len() == limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;
    Ok(selected)
}

pub(crate) fn list(cx: &mut Cx, request: List) -> Result<Vec<Record>> {
    let mut reader = Reader::calling(cx)?;
    let selected = select(cx, &mut reader, &request)?;
    hand_over(cx, &mut reader, selected)
}

/// The first half of a long listing. It reveals nothing, and writes nothing.
pub fn pick(cx: &mut Cx, request: &List) -> Result<Vec<Pick>> {
    let mut reader = Reader::calling(cx)?;
    Ok(select(cx, &mut reader, request)?.iter().map(|seen| Pick { record: seen.record.id, score: None }).collect())
}

/// The second half: checks each pick again, as things stand now, and audits what it returns.
pub fn deliver(cx: &mut Cx, picks: &[Pick], filter: Option<&Value>, anyone: bool) -> Result<Vec<Record>> {
    let (mut reader, filter) = (Reader::calling(cx)?, filter.map(Filter::new).transpose()?);
    let mut delivered = Vec::new();
    for picks in picks.chunks(500) {
        let scores: BTreeMap<Id, Option<f64>> = picks.iter().map(|pick| (pick.record, pick.score)).collect();
        let mut records = cx.db.get_many::<RecordRow>(picks.iter().map(|pick| key![pick.record]))?;
        records.retain(|record| record.in_force.is_some());
        for (record, version) in in_force(cx, &mut reader, &records)? {
            if let Some(seen) = reader.see(cx, record, version)?
                && (anyone || reader.is_own(record, seen.version.kind))
                && filter.as_ref().map_or(Ok(true), |filter| filter.accepts(&seen))?
            {
                delivered.push(Seen { score: scores[&record.id], ..seen });
            }
        }
    }
    hand_over(cx, &mut reader, delivered)
}
