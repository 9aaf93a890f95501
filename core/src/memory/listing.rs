//! Going through a job's records, newest first.

use std::{collections::BTreeSet, ops::ControlFlow};

use serde_json::Value;

use super::{
    Record, STATE_LABEL,
    delivery::{self, Pick, Picks},
    filter::Filter,
    hash_namespace,
    order::{Index, Merge, Stretch, merge_namespaces},
    read::hand_over,
    threads::{self, ThreadUse},
    visibility::{Asking, Reader, Seen},
};
use crate::{
    Cx, Error, Id, Result, Time, key, request,
    schema::{
        identifier::OptionalSubject,
        jobs::Job,
        memory::{RecordRow, VersionRow},
    },
    store::query::Query,
    transaction::db::ROW_BUDGET,
};

request! {
    /// Versions in force, newest first.
    List {}
    optional {
        /// Compares fields of `data`, and looks inside lists: `{"a": 1}`, `{"a.b": {"$gt": 1}}` or `{"$or": [{"a": 1}, {"b": 2}]}`.
        filter: Value,
        /// 10 unless given.
        limit: u32,
    }
    default {
        /// How many records to skip first.
        offset: u32,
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
        /// Treats the namespace as one thread or session, which must never silently go back to an earlier state.
        thread: ThreadUse,
    }
    optional {
        /// Only versions whose own time is this or later. An imported version has its item's time.
        /// A bare date means the start of that day.
        #[serde(deserialize_with = "Time::deserialize_start")]
        since: Time,
        /// Only versions whose own time is this or earlier.
        until: Time,
    }
}

pub(super) struct Search<'s> {
    pub namespace: &'s [String],
    pub filter: &'s Filter,
    /// Partitions to leave out, unless it asks for anyone's records.
    pub skip: &'s [Id],

    /// How many records the caller expects to need.
    pub page: usize,
}

type Visit<'v> = &'v mut dyn FnMut(Seen) -> Result<ControlFlow<()>>;

/// Where a walk takes its records from. Each way is the shorter one for some stores, so a walk starts with the one that
/// usually answers, and changes over if that mostly gives records that it does not want.
enum Source {
    /// Every version in the tenant, from the newest. It holds the last `seq` that it has passed.
    Versions(Option<i64>),
    Merged(Merge),
}

impl Source {
    /// Absent at the end.
    fn next(&mut self, cx: &mut Cx, page: usize) -> Result<Option<Vec<RecordRow>>> {
        let before = match self {
            Self::Merged(merge) => return Ok(Some(merge.next(cx, page)?).filter(|records| !records.is_empty())),
            Self::Versions(before) => before,
        };
        let versions =
            cx.db.rows(Query::<VersionRow>::all().reverse().after(before.map(|seq| key![seq])).limit(page))?;
        let Some(last) = versions.last() else { return Ok(None) };
        *before = Some(last.seq);
        let records = cx.db.get_many::<RecordRow>(versions.iter().map(|version| key![version.record]))?;
        let in_force =
            records.into_iter().zip(&versions).filter(|(record, version)| record.in_force == Some(version.seq));
        Ok(Some(in_force.map(|(record, _)| record).collect()))
    }
}

/// Visits the versions in force that the search finds. It says false if it stopped because the budget was spent.
pub(super) fn walk(cx: &mut Cx, reader: &mut Reader, search: Search, visit: Visit) -> Result<bool> {
    let prefix = hash_namespace(cx, search.namespace)?;
    let partitions = Vec::from_iter(reader.partitions().filter(|partition| !search.skip.contains(partition)));
    let anyone = matches!(reader.asking, Asking::Anyone);
    let is_state = search.namespace.first().is_some_and(|label| label == STATE_LABEL);
    let most = cx.db.page_size(RecordRow::TABLE);
    let is_under = |record: &RecordRow| {
        (is_state || record.listed.is_some()) && record.namespace.as_deref().unwrap_or_default().starts_with(&prefix)
    };
    let (mut page, mut missing, mut visited) = (search.page.clamp(1, most), search.page, BTreeSet::new());
    let (mut source, mut may_change) = match (anyone, is_state) {
        (true, _) => (Source::Versions(None), true),
        (false, true) => (Source::Merged(merge_namespaces(cx, partitions.iter().copied(), &prefix, page)?), false),
        (false, false) => (Source::Merged(Merge::of_partitions(partitions.iter().copied())), !prefix.is_empty()),
    };
    while !cx.db.is_spent() {
        let Some(mut records) = source.next(cx, page)? else { return Ok(true) };
        reader.misplaced.extend(records.iter().filter(|record| record.is_misplaced(cx.now)).map(|record| record.id));
        records.retain(|record| is_under(record) && cx.now < record.ends && !visited.contains(&record.id));
        let (wanted, mut found) = (records.len(), 0);
        visited.extend(records.iter().filter(|_| may_change).map(|record| record.id));
        for (record, version) in reader.in_force(cx, records)? {
            if let Some(seen) = reader.see(cx, record, version)?
                && search.filter.accepts(&seen)?
            {
                found += 1;
                if visit(seen)?.is_break() {
                    return Ok(true);
                }
            }
        }
        if may_change {
            may_change = page < most.min(32) || wanted > page / 4;
            if !may_change {
                let index = if is_state { Index::Namespace } else { Index::Listed };
                source = Source::Merged(match anyone {
                    true => Merge::of_stretches(cx, index, vec![Stretch::whole()], page)?,
                    false => merge_namespaces(cx, partitions.iter().copied(), &prefix, page)?,
                });
            }
        }
        missing = missing.saturating_sub(found);
        // After a page that gave most of what is needed, a small one is likely to give the rest.
        page = if (1..=found).contains(&missing) { missing * 2 } else { page * 4 }.min(most);
    }
    Ok(false)
}

fn reader_for(cx: &mut Cx, request: &List) -> Result<Reader> {
    let job = Job::running(cx)?;
    let asking = match (Asking::from_arguments(cx, &job, &request.of, request.anyone, Asking::Unasked)?, request.thread)
    {
        (asking, None) => asking,
        (Asking::Unasked, Some(how)) if !request.namespace.is_empty() => {
            threads::asking(cx, &job, &request.namespace, how)?
        }
        _ => return Err(Error::invalid("`thread` needs a namespace, and goes with neither `of` nor `anyone`")),
    };
    Reader::new(cx, job, asking)
}

fn select(cx: &mut Cx, reader: &mut Reader, request: &List) -> Result<Option<Vec<Seen>>> {
    let (limit, mut to_skip) = (request.limit.unwrap_or(10) as usize, request.offset as usize);
    let search =
        Search { namespace: &request.namespace, filter: &request.narrowing()?, skip: &[], page: limit + to_skip };
    let mut selected = Vec::new();
    let is_whole = walk(cx, reader, search, &mut |seen| {
        if to_skip > 0 {
            to_skip -= 1;
        } else if selected.len() < limit {
            selected.push(seen);
        }
        Ok(if selected.len() == limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;
    Ok(is_whole.then_some(selected))
}

impl List {
    fn narrowing(&self) -> Result<Filter> {
        Filter::new(&self.filter, self.since, self.until)
    }

    /// Whether it is worth trying in one transaction, under the lock.
    #[doc(hidden)]
    pub fn may_be_short(&self) -> bool {
        !self.anyone
            && self.filter.is_none()
            && self.offset <= 200
            && (self.limit.unwrap_or(10) <= 200 || !self.namespace.is_empty())
    }
}

/// A listing in one transaction. It gives up, with `None`, once it has read a quarter of a batch.
pub fn list_if_short(cx: &mut Cx, request: &List) -> Result<Option<Vec<Record>>> {
    cx.db.limit_to(ROW_BUDGET / 4);
    let mut reader = reader_for(cx, request)?;
    let Some(selected) = select(cx, &mut reader, request)? else { return Ok(None) };
    delivery::relist(cx, &std::mem::take(&mut reader.misplaced))?;
    hand_over(cx, &mut reader, selected).map(Some)
}

/// The first half of a long listing. It reveals nothing, and writes nothing.
pub fn pick(cx: &mut Cx, request: &List) -> Result<Picks> {
    let mut reader = reader_for(cx, request)?;
    let selected = select(cx, &mut reader, request)?.unwrap_or_default();
    let picks = selected.iter().map(|seen| Pick { record: seen.record.id, score: None });
    Ok(Picks::new(reader, picks, request.narrowing()?))
}
