//! What an agent is given at its start. Its people's records come first, so that no knowledge base crowds them out.

use std::{collections::BTreeMap, ops::ControlFlow};

use super::{
    Record,
    delivery::{self, Pick, Picks},
    filter::Filter,
    listing::{List, Search, walk},
    read::hand_over,
    recall::{self, Recall, indexes::Indexed},
    visibility::{Asking, Reader, Seen},
};
use crate::{
    Cx, Id, Result, key, request,
    schema::memory::{Kind, RecordRow},
    transaction::db::ROW_BUDGET,
};

request! {
    /// What the agent is given at its start: the records about its people, and then `work` records, each newest first.
    Context {}
    optional {
        /// 200 unless given.
        limit: u32,
    }
    optional {
        /// Puts the best matches first within each of the two, and leaves out `work` records that do not match.
        query: String,
        /// The most characters of text to give. A record that does not fit is passed over.
        budget: u32,
        /// Ranks by this too, as in `recall`.
        embedding: Vec<f32>,
    }
}

impl From<Context> for List {
    fn from(context: Context) -> Self {
        Self::new().limit(context.most() as u32)
    }
}

impl Context {
    fn most(&self) -> usize {
        self.limit.unwrap_or(200) as usize
    }

    fn room(&self) -> Room {
        Room { records: self.most(), characters: self.budget.map_or(usize::MAX, |budget| budget as usize) }
    }

    fn ranks(&self) -> bool {
        self.query.is_some() || self.embedding.is_some()
    }

    /// Whether it is worth trying in one transaction, under the lock.
    #[doc(hidden)]
    pub fn may_be_short(&self) -> bool {
        !self.ranks() && self.most() <= 200
    }
}

struct Room {
    records: usize,
    characters: usize,
}

impl Room {
    /// Takes each that still fits, in order.
    fn take(&mut self, from: &mut Vec<Seen>) -> Vec<Seen> {
        let fits = |seen: &mut Seen| {
            let text = seen.body.as_ref().and_then(|body| body.text.as_ref().or(body.data.as_ref()));
            let left = self
                .records
                .checked_sub(1)
                .zip(self.characters.checked_sub(text.map_or(0, |text| text.chars().count())));
            left.map(|left| (self.records, self.characters) = left).is_some()
        };
        from.extract_if(.., fits).collect()
    }

    /// The same within half of the room.
    fn take_half(&mut self, from: &mut Vec<Seen>) -> Vec<Seen> {
        let (records, characters) = (self.records / 2, self.characters / 2);
        (self.records, self.characters) = (self.records - records, self.characters - characters);
        let taken = self.take(from);
        (self.records, self.characters) = (self.records + records, self.characters + characters);
        taken
    }
}

/// `None` if the transaction's budget of rows was spent first.
fn newest(cx: &mut Cx, reader: &mut Reader, kind: Kind, count: usize) -> Result<Option<Vec<Seen>>> {
    let skip: Vec<Id> = if kind == Kind::Person {
        reader.partitions_of_work().collect()
    } else {
        reader.partitions_of_people().collect()
    };
    let (search, mut found) =
        (Search { namespace: &[], filter: &Filter::default(), skip: &skip, page: count }, Vec::new());
    let is_whole = count == 0
        || walk(cx, reader, search, &mut |seen| {
            found.push(seen);
            Ok(if found.len() == count { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
    Ok(is_whole.then_some(found))
}

fn select_newest(cx: &mut Cx, reader: &mut Reader, request: &Context) -> Result<Option<Vec<Seen>>> {
    let (mut room, mut selected) = (request.room(), Vec::new());
    for kind in [Kind::Person, Kind::Work] {
        let Some(mut found) = newest(cx, reader, kind, room.records)? else { return Ok(None) };
        selected.extend(room.take(&mut found));
    }
    Ok(Some(selected))
}

/// The people's records that do not match still matter, as an allergy does, and get up to half of what the matches
/// about them leave.
fn select_best(
    cx: &mut Cx,
    reader: &mut Reader,
    request: &Context,
    indexed: &Indexed,
) -> Result<(Vec<Seen>, Option<String>)> {
    let recall = Recall {
        query: request.query.clone(),
        embedding: request.embedding.clone(),
        ..Recall::new().limit(request.most() as u32)
    };
    let ([of_people, of_work], warning) =
        recall::rank(cx, reader, &recall, indexed, [Some(Kind::Person), Some(Kind::Work)])?;
    let mut others = newest(cx, reader, Kind::Person, request.most())?.unwrap_or_default();
    others.retain(|seen| of_people.iter().all(|pick| pick.record != seen.record.id));
    let mut room = request.room();
    let matches = room.take(&mut load(cx, reader, &of_people)?);
    let (first_others, work) = (room.take_half(&mut others), room.take(&mut load(cx, reader, &of_work)?));
    Ok(([matches, first_others, room.take(&mut others), work].into_iter().flatten().collect(), warning))
}

fn load(cx: &mut Cx, reader: &mut Reader, picks: &[Pick]) -> Result<Vec<Seen>> {
    let scores: BTreeMap<Id, Option<f64>> = picks.iter().map(|pick| (pick.record, pick.score)).collect();
    let (mut records, mut loaded) =
        (cx.db.get_many::<RecordRow>(picks.iter().map(|pick| key![pick.record]))?, Vec::new());
    records.retain(|record| record.in_force.is_some());
    for (record, version) in reader.in_force(cx, records)? {
        loaded.extend(reader.see(cx, record, version)?.map(|seen| Seen { score: scores[&seen.record.id], ..seen }));
    }
    Ok(loaded)
}

/// In one transaction. It gives up, with `None`, once it has read a quarter of a batch.
pub fn if_short(cx: &mut Cx, request: &Context) -> Result<Option<Vec<Record>>> {
    cx.db.limit_to(ROW_BUDGET / 4);
    let mut reader = Reader::calling(cx, Asking::Unasked)?;
    let Some(selected) = select_newest(cx, &mut reader, request)? else { return Ok(None) };
    delivery::relist(cx, &std::mem::take(&mut reader.misplaced))?;
    hand_over(cx, &mut reader, selected).map(Some)
}

/// The first half of a long one, on a snapshot.
pub fn pick(cx: &mut Cx, request: &Context, indexed: &Indexed) -> Result<Picks> {
    let mut reader = Reader::calling(cx, Asking::Unasked)?;
    let (selected, warning) = match request.ranks() {
        true => select_best(cx, &mut reader, request, indexed)?,
        false => (select_newest(cx, &mut reader, request)?.unwrap_or_default(), None),
    };
    let mut picks = Picks::new(
        reader,
        selected.iter().map(|seen| Pick { record: seen.record.id, score: seen.score }),
        Filter::default(),
    );
    picks.warning = warning;
    Ok(picks)
}
