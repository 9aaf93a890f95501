//! Calling the store's embedder for what brings no embedding. No lock is held meanwhile.

use std::sync::Arc;

use keepfor_core::{
    Error, Id, Result, limits,
    memory::{
        Written,
        correcting::{CorrectMine, CorrectSubject, Correction},
        embedding::{self, Reembed},
        write::{Write, WriteMany},
    },
    operations::{Fsync, Mode},
    ownership::collections::{CorrectRecord, WriteInCollection},
    store::query::Bookmark,
};

use crate::{runtime::give_way, transacting::Handle};

pub(crate) type Embedder = Arc<dyn Fn(&[String]) -> Result<Vec<Vec<f32>>> + Send + Sync>;

/// The most texts in one call of the embedder.
const BATCH: usize = 256;

fn embed(embedder: &Embedder, texts: &[String]) -> Result<Vec<Vec<f32>>> {
    let mut vectors = Vec::new();
    for batch in texts.chunks(BATCH) {
        let answer = embedder(batch)?;
        if answer.len() != batch.len() {
            return Err(Error::invalid(format!(
                "the embedder gave {} vectors for {} texts",
                answer.len(),
                batch.len()
            )));
        }
        answer
            .iter()
            .try_for_each(|vector| embedding::check(vector).map_err(|error| error.at("the embedder's answer")))?;
        vectors.extend(answer);
    }
    Ok(vectors)
}

/// A text to embed, the record that it is for if that is given by id, and where its embedding goes.
pub(crate) type Wanted<'w> = (Option<String>, Option<Id>, &'w mut Option<Vec<f32>>);

/// Fills those that are empty, if the store has an embedder.
pub(crate) fn fill<'w>(handle: &Handle, wanted: impl IntoIterator<Item = Wanted<'w>>) -> Result<()> {
    let Some(embedder) = &handle.shared.embedder else { return Ok(()) };
    let mut wanted =
        Vec::from_iter(wanted.into_iter().filter(|(text, _, embedding)| text.is_some() && embedding.is_none()));
    if wanted.is_empty() {
        return Ok(());
    }
    let by_id = Vec::from_iter(wanted.iter().filter_map(|(_, record, _)| *record));
    let state = handle.read(|cx| embedding::check_caller(cx).and_then(|()| embedding::state_among(cx, &by_id)))?;
    wanted.retain(|(_, record, _)| record.is_none_or(|record| !state.contains(&record)));
    let vectors = embed(embedder, &Vec::from_iter(wanted.iter_mut().filter_map(|(text, ..)| text.take())))?;
    wanted.into_iter().zip(vectors).for_each(|((.., embedding), vector)| *embedding = Some(vector));
    Ok(())
}

pub(crate) fn fill_query(handle: &Handle, query: &Option<String>, embedding: &mut Option<Vec<f32>>) -> Result<()> {
    fill(handle, std::iter::once_with(|| (embedding::text_of(query.as_deref(), None), None, embedding)))
}

fn fill_writes(handle: &Handle, writes: &mut [Write]) -> Result<()> {
    fill(handle, writes.iter_mut().map(|write| (write.text_to_embed(), write.id, &mut write.embedding)))
}

pub(crate) fn write(handle: &Handle, mut request: Write) -> Result<Written> {
    fill_writes(handle, std::slice::from_mut(&mut request))?;
    handle.run(request)
}

pub(crate) fn write_many(handle: &Handle, mut request: WriteMany) -> Result<Vec<Written>> {
    limits::count("writes in one call", request.writes.len(), limits::WRITES)?;
    fill_writes(handle, &mut request.writes)?;
    handle.run(request)
}

pub(crate) fn write_in_collection(handle: &Handle, mut request: WriteInCollection) -> Result<Written> {
    fill(handle, [(embedding::text_of(Some(&request.text), None), None, &mut request.embedding)])?;
    handle.run(request)
}

pub(crate) fn correct(handle: &Handle, mut request: CorrectRecord) -> Result<Written> {
    fill(handle, [(embedding::text_of(Some(&request.text), None), Some(request.id), &mut request.embedding)])?;
    handle.run(request)
}

pub(crate) fn reembed(handle: &Handle, request: Reembed) -> Result<u64> {
    let embedder = handle
        .shared
        .embedder
        .as_ref()
        .ok_or_else(|| Error::invalid("open the store with an `embedder` to embed its records again"))?;
    let (mut bookmark, mut embedded) = (Bookmark::default(), 0);
    loop {
        let mut next = Vec::new();
        let is_last = handle
            .attempt(Mode::Locked(Fsync::Later), |cx| embedding::next_texts(cx, &request, &mut bookmark, &mut next))?;
        let (versions, texts): (Vec<i64>, Vec<String>) = next.into_iter().unzip();
        let vectors = embed(embedder, &texts)?;
        let stored = handle
            .attempt(Mode::Locked(Fsync::AsConfigured), |cx| embedding::store(cx, versions.into_iter().zip(vectors)))?;
        handle.advance_progress(stored);
        embedded += stored;
        if is_last {
            return Ok(embedded);
        }
        give_way();
    }
}

fn make_correction(handle: &Handle, correction: &Correction) -> Result<Written> {
    let mut embedding = None;
    if handle.shared.embedder.is_some() {
        fill(handle, [(handle.read(|cx| correction.text_to_embed(cx))?, None, &mut embedding)])?;
    }
    handle.attempt(Mode::Locked(Fsync::Always), |cx| correction.make(cx, embedding))
}

pub(crate) fn correct_mine(handle: &Handle, request: CorrectMine) -> Result<Written> {
    make_correction(handle, &handle.read(|cx| Correction::by_person(cx, request))?)
}

pub(crate) fn correct_subject(handle: &Handle, request: CorrectSubject) -> Result<Written> {
    make_correction(handle, &Correction::by_officer(request)?)
}
