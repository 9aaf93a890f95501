//! Calls that go through many records. They choose on a snapshot, and check and audit under the lock in batches.

use std::cell::Cell;

use keepfor_core::{
    Cx, Id, Result,
    memory::{
        Record, by_key, by_person,
        by_person::ListMemories,
        context::{self, Context},
        delivery::Picks,
        listing::{self, List},
        namespaces::{self, Clear, Namespaces},
        read::{self, History, Read},
        recall::{self, Recall, indexes::Indexed},
        roster::{self, ListPeople},
    },
    operations::{Fsync, Mode},
    ownership::{
        collections::{self, ListInCollection},
        turns::{self, Message, ReadTranscript},
    },
    store::{needs_lock, query::Bookmark},
};

use crate::{pages::Pages, transacting::Handle, watching::calls::CallNumber};

/// What the batches gather, once all of them are committed.
fn gathered<T: Default>(
    handle: &Handle,
    fsync: Fsync,
    mut batch: impl FnMut(&mut Cx, &mut T) -> Result<bool>,
) -> Result<T> {
    let mut gathered = T::default();
    handle.in_batches(fsync, |cx| batch(cx, &mut gathered)).map(|()| gathered)
}

fn deliver(handle: &Handle, mut picks: Picks) -> Result<Vec<Record>> {
    let in_one_batch = |cx: &mut Cx| {
        let mut records = Vec::new();
        if picks.clone().deliver(cx, &mut records)? { Ok(records) } else { Err(needs_lock()) }
    };
    let queued = (picks.count() <= 200).then(|| handle.queued(Fsync::Later, in_one_batch)).flatten();
    queued.unwrap_or_else(|| gathered(handle, Fsync::Later, |cx, records| picks.deliver(cx, records)))
}

pub(crate) fn list(handle: &Handle, request: List) -> Result<Vec<Record>> {
    if request.may_be_short()
        && let Some(records) = handle.short(Fsync::Later, |cx| listing::list_if_short(cx, &request))?
    {
        return Ok(records);
    }
    deliver(handle, handle.read(|cx| listing::pick(cx, &request))?)
}

pub(crate) fn context(handle: &Handle, mut request: Context) -> Result<Vec<Record>> {
    if request.may_be_short()
        && let Some(records) = handle.short(Fsync::Later, |cx| context::if_short(cx, &request))?
    {
        return Ok(records);
    }
    crate::embedding::fill_query(handle, &request.query, &mut request.embedding)?;
    ranked(handle, |cx, indexed| context::pick(cx, &request, indexed))
}

pub(crate) fn recall(handle: &Handle, mut request: Recall) -> Result<Vec<Record>> {
    if !keepfor_core::memory::embedding::is_state(&request.namespace) {
        crate::embedding::fill_query(handle, &request.query, &mut request.embedding)?;
    }
    ranked(handle, |cx, indexed| recall::pick(cx, &request, indexed))
}

thread_local! {
    /// For a binding, which raises it in its own language once the call has returned.
    pub(crate) static WARNING: Cell<Option<String>> = const { Cell::new(None) };
}

fn ranked(handle: &Handle, pick: impl FnOnce(&mut Cx, &Indexed) -> Result<Picks>) -> Result<Vec<Record>> {
    let shared = &handle.shared;
    let indexed = shared.indexes.for_snapshot();
    let picks = handle.read(|cx| pick(cx, &indexed));
    shared.background.keep_indexes_tidy(shared)?;
    let mut picks = picks?;
    let (warning, records) = (picks.warning.take(), deliver(handle, picks)?);
    WARNING.set(warning.inspect(|warning| shared.warnings.list(warning, true)));
    Ok(records)
}

pub(crate) fn namespaces(handle: &Handle, request: Namespaces) -> Result<Vec<Vec<String>>> {
    let mut tries = 0;
    loop {
        let picks = handle.read(|cx| namespaces::pick(cx, &request))?;
        let (picked, records) = (picks.count(), deliver(handle, picks)?);
        tries += 1;
        // A record that went meanwhile may have stood for a namespace that has others.
        if records.len() == picked || tries == 3 {
            return Ok(namespaces::namespaces_of(records));
        }
    }
}

pub(crate) fn clear(handle: &Handle, request: Clear) -> Result<u64> {
    let mut picked = handle.read(|cx| namespaces::pick_to_clear(cx, &request))?;
    gathered(handle, Fsync::AsConfigured, |cx, forgotten| namespaces::clear(cx, &mut picked, forgotten))
}

pub(crate) fn history(handle: &Handle, request: History) -> Result<Vec<Record>> {
    let mut bookmark = Bookmark::default();
    gathered(handle, Fsync::Later, |cx, versions| read::history(cx, &request, &mut bookmark, versions))
}

pub(crate) fn transcript(handle: &Handle, _: ReadTranscript) -> Result<Vec<Message>> {
    let mut bookmark = Bookmark::default();
    gathered(handle, Fsync::Later, |cx, messages| turns::transcript(cx, &mut bookmark, messages))
}

pub(crate) fn collection(handle: &Handle, request: ListInCollection) -> Result<Vec<Record>> {
    let mut picked = handle.read(|cx| collections::pick(cx, &request))?;
    gathered(handle, Fsync::Later, |cx, records| collections::deliver(cx, &mut picked, records))
}

pub(crate) fn read(handle: &Handle, request: Read) -> Result<Option<Record>> {
    if request.searches_everyone() {
        let picks = handle.read(|cx| by_key::pick_of_anyone(cx, &request))?;
        if picks.count() > 0 {
            return Ok(deliver(handle, picks)?.pop());
        }
    }
    handle.run(request)
}

pub(crate) fn people(handle: &Handle, request: ListPeople) -> Result<Pages<String, Id>> {
    let (handle, size) = (handle.clone(), (handle.shared.row_budget / 16).max(2) as usize);
    Pages::new((handle.clone(), const { CallNumber::of("job.memory.people") }), request.after, move |after| {
        let page = handle.read(|cx| roster::pick(cx, after, size))?;
        Ok((handle.attempt(Mode::Locked(Fsync::Later), |cx| roster::deliver(cx, &page))?, page.next))
    })
}

pub(crate) fn memories(handle: &Handle, _: ListMemories) -> Result<Vec<Record>> {
    let mut picked = handle.read(by_person::pick)?;
    gathered(handle, Fsync::Later, |cx, records| by_person::deliver(cx, &mut picked, records))
}
