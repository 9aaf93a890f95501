//! Streaming an import through the core, a batch at a time.

use keepfor_core::{
    Cx, Result, Time,
    memory::{
        embedding,
        import::{self, Import, ImportItem, ImportReport, Incoming, Rehearsed},
    },
    operations::{Fsync, Mode},
};
use serde_json::{Map, Value, json};

use crate::{runtime::give_way, transacting::Handle, wire};

const BATCH_ITEMS: usize = 500;
const BATCH_BYTES: usize = 16 << 20;

/// Each item comes with its number. An error that is not about the item itself ends the import.
pub(crate) fn import(
    handle: &Handle,
    request: &Import,
    items: impl Iterator<Item = (u64, Result<ImportItem>)>,
) -> Result<ImportReport> {
    let (mut report, mut items, mut rehearsed) = (ImportReport::default(), items.peekable(), Rehearsed::default());
    let mut batch = Vec::<Incoming>::new();
    loop {
        let (left, mut bytes) = (batch.len(), batch.iter().map(|it| it.item.as_ref().map_or(0, size)).sum::<usize>());
        while let Some((line, item)) = items.next_if(|_| batch.len() < BATCH_ITEMS && bytes < BATCH_BYTES) {
            bytes += item.as_ref().map_or(0, size);
            batch.push(Incoming { line, item, embedded: None });
        }
        if handle.shared.embedder.is_some() && !request.dry_run {
            embed(handle, request, &mut batch[left..])?;
        }
        let bring = |cx: &mut Cx| import::batch(cx, request, &batch, &report, &mut rehearsed);
        let taken;
        (report, taken) = if request.dry_run {
            handle.rehearse(bring)
        } else {
            handle.attempt(Mode::Locked(Fsync::AsConfigured), bring)
        }?;
        batch.drain(..taken);
        handle.advance_progress(taken as u64);
        if batch.is_empty() && items.peek().is_none() {
            return Ok(report);
        }
        give_way();
    }
}

/// Only what a dry run would store is embedded, so nothing of an erased person's is, and a repeated import costs nothing.
fn embed(handle: &Handle, request: &Import, items: &mut [Incoming]) -> Result<()> {
    let mut rehearsed = Rehearsed::default();
    handle.rehearse(|cx| {
        import::batch(cx, &request.clone().dry_run(true), items, &ImportReport::default(), &mut rehearsed)
    })?;
    let wanted =
        items.iter_mut().filter(|it| rehearsed.lines.contains(&it.line)).map(|Incoming { item, embedded, .. }| {
            let item =
                item.as_ref().ok().filter(|item| item.embedding.is_none() && !embedding::is_state(&item.namespace));
            (item.and_then(|item| embedding::text_of(item.text.as_deref(), item.data.as_ref())), None, embedded)
        });
    crate::embedding::fill(handle, wanted)
}

/// Reads an item as other systems write it: with a number as its id, key or subject, or as its time in Unix seconds.
pub(crate) fn parse_item(json: &str) -> Result<ImportItem> {
    wire::parse(json).or_else(|error| {
        let mut item: Map<String, Value> = serde_json::from_str(json).map_err(|_| error)?;
        // An item that lost its subject must not become memory about nobody.
        item.retain(|name, value| !value.is_null() || name == "subject");
        for (name, value) in &mut item {
            match (name.as_str(), value.as_number()) {
                ("id" | "key" | "subject", Some(number)) if !number.is_f64() => *value = number.to_string().into(),
                // Data frames write whole numbers with a point. From 2^53 on, those are not exact.
                ("id" | "key" | "subject", Some(number)) => {
                    if let Some(whole) = number.as_f64().filter(|it| it.fract() == 0.0 && it.abs() < 2f64.powi(53)) {
                        *value = (whole as i64).to_string().into();
                    }
                }
                ("created_at" | "updated_at", Some(number)) => *value = json!(number.as_f64().map(unix_time)),
                _ => {}
            }
        }
        wire::parse(&Value::from(item).to_string())
    })
}

/// A number that would be past the year 5000 in seconds is in milliseconds.
fn unix_time(number: f64) -> Time {
    Time::from_unix_micros((number * if number < 1e11 { 1e6 } else { 1e3 }) as i64)
}

fn size(item: &ImportItem) -> usize {
    let data = item.data.as_ref().map_or(0, |data| data.to_string().len());
    item.text.as_ref().map_or(0, String::len) + data + item.embedding.as_deref().map_or(0, size_of_val)
}
