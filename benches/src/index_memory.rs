//! Measures how much of the heap the recall index takes for each record, and prints one JSON line for each kind of store.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    error::Error,
    sync::atomic::{AtomicUsize, Ordering},
};

use keepfor::{Durability, FinishJob, Options, Recall, StartJob, Write, WriteMany};
use serde_json::json;

type Outcome<T> = Result<T, Box<dyn Error>>;

const WORDS: usize = 20;
const VOCABULARY: f64 = 20_000.0;

static LIVE_BYTES: AtomicUsize = AtomicUsize::new(0);

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: each call goes to the system's allocator unchanged.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        LIVE_BYTES.fetch_add(layout.size(), Ordering::Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        LIVE_BYTES.fetch_sub(layout.size(), Ordering::Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

struct Dice(u64);

impl Dice {
    /// From 0 to 1.
    fn roll(&mut self) -> f64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// Its words follow Zipf's law, as those of a language do.
    fn record(&mut self, dimensions: usize) -> Write {
        let words = Vec::from_iter((0..WORDS).map(|_| format!("w{}", VOCABULARY.powf(self.roll()) as u32)));
        let embedding = Vec::from_iter((0..dimensions).map(|_| self.roll() as f32 - 0.5));
        Write::from(words.join(" ")).embeddings((dimensions > 0).then_some(embedding))
    }
}

fn measure(records: usize, people: usize, dimensions: usize) -> Outcome<()> {
    let (dir, mut dice) = (tempfile::tempdir()?, Dice(1));
    let options = Options::new().policy(concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/keepfor.yaml"));
    let options = options.durability(Durability::Normal);
    let (writer, support) = (keepfor::open(&dir, options.clone())?, StartJob::new("helper").purpose("support"));
    for person in 0..people {
        let job = writer.job(support.clone().subject(format!("person-{person}")))?;
        for batch in Vec::from_iter((0..records / people).map(|_| dice.record(dimensions))).chunks(1000) {
            job.memory().write_many(WriteMany::new().writes(batch.to_vec()))?;
        }
        job.finish(FinishJob::new())?;
    }
    writer.close();

    let kf = keepfor::open(&dir, options)?;
    let job = kf.job(support.subjects((people == 1).then_some("person-0")))?;
    let before = LIVE_BYTES.load(Ordering::Relaxed);
    job.memory().recall(Recall::from("w7").anyone(people > 1))?;
    let grown = LIVE_BYTES.load(Ordering::Relaxed).saturating_sub(before);
    let stats = kf.stats()?;
    let (indexed, estimate) = (stats.index_records as usize, stats.index_bytes as usize);
    if indexed != records / people * people {
        return Err(format!("the index has {indexed} of the records").into());
    }
    let line = json!({
        "records": indexed, "people": people, "dimensions": dimensions,
        "bytes_a_record": grown / indexed, "counted_for_the_budget": estimate / indexed, "target": 1000 + dimensions,
    });
    println!("{line}");
    Ok(())
}

fn main() -> Outcome<()> {
    let records: usize = std::env::args().nth(1).map_or(Ok(10_000), |count| count.parse())?;
    if records < 1000 {
        return Err("give at least 1000 records, since a small set gets no index".into());
    }
    [(1, 0), (1, 384), (records / 10, 0), (records, 0)]
        .into_iter()
        .try_for_each(|(people, dimensions)| measure(records, people, dimensions))
}
