//! The words and embeddings of one partition's versions in force, in memory.
//!
//! It is the same for every job. Each recall decides anew which classes of version it may see, so a restriction, an end
//! or a change of policy needs nothing here.

use hashbrown::HashMap;

use super::{
    pool::{Entry, Hit, MOST_COUNTED, Pool},
    stems::{Analyser, Hashed},
    vectors::Vectors,
    words::each_word_of,
};
use crate::{
    Cx, Error, Id, Lookup, Result, Time,
    memory::visibility::Reader,
    schema::{
        memory::{Body, Kind, RecordRow, Tie, VersionRow},
        policy::Labels,
    },
    store::Stored,
};

const COUNT_BITS: u32 = MOST_COUNTED.count_ones();
pub(super) const MOST_ENTRIES: usize = 1 << (32 - COUNT_BITS - 1);
const REMOVED: u32 = u32::MAX;

/// How far an index has followed the store.
#[derive(Clone)]
pub(super) struct Followed {
    /// The newest audit entry, whose hash a database that has gone back and on again cannot have.
    pub seq: i64,
    pub hash: Vec<u8>,
    pub record_changes: i64,
    /// The turn of the indexes at which it last moved.
    pub turn: u64,
}

/// What decides whether a reader sees an entry.
#[derive(Clone, Copy)]
struct Gate {
    ends: Time,
    seq: i64,
    class: u32,
}

/// One version, without what tells it from others that every reader treats alike.
struct Class {
    record: RecordRow,
    version: VersionRow,
    labels: Labels,
}

/// A partition of many people has a class for each, so they are kept packed.
struct PackedClass {
    bytes: Box<[u8]>,
    entries: u32,
}

impl Class {
    fn of(record: &RecordRow, version: &VersionRow, labels: &Labels) -> Self {
        let ties =
            record.ties.iter().filter(|tie| tie.first <= version.number).map(|tie| Tie { first: 0, ..*tie }).collect();
        let (id, time) = (Id::default(), Time::default());
        let record = RecordRow {
            id,
            ties,
            namespace: None,
            key_hash: None,
            in_force: None,
            last_number: 0,
            created_at: time,
            ends: time,
            listed: Some(0),
            listed_in_namespace: None,
            ended_through: None,
            has_references: None,
            corrected_through: None,
            work_ties: None,
            ..record.clone()
        };
        let version = VersionRow {
            seq: 0,
            record: id,
            number: 0,
            written_at: time,
            ends: time,
            due: None,
            tree: version.sourced_at.and(version.tree),
            import_hash: None,
            written_for: None,
            unembedded: None,
            mentions: None,
            body: Some(Vec::new()),
            agent: version.agent.clone(),
            writer_people: version.writer_people.clone(),
            ..*version
        };
        Self { record, version, labels: labels.clone() }
    }

    /// Of every column, so that one which is added later tells classes apart unless it is left out above.
    fn pack(&self) -> Result<Vec<u8>> {
        postcard::to_allocvec(&(self.record.to_row(), self.version.to_row(), &self.labels)).map_err(unpackable)
    }

    fn unpack(bytes: &[u8]) -> Result<Self> {
        let (record, version, labels) = postcard::from_bytes(bytes).map_err(unpackable)?;
        Ok(Self { record: RecordRow::from_row(record)?, version: VersionRow::from_row(version)?, labels })
    }
}

fn unpackable(_: postcard::Error) -> Error {
    Error::damaged("a class of the recall index cannot be encoded")
}

pub(super) struct Index {
    pub partition: Id,
    pub analyser: Analyser,
    pub followed: Followed,
    /// Something was removed that may be erased, so it must not wait for a compaction that is only about space.
    pub has_traces: bool,
    entries: Vec<Entry>,
    gates: Vec<Gate>,
    /// For each entry, one more than its number of words, or zero once it is removed.
    lengths: Vec<u32>,
    /// No entry ends earlier, and none has a later `seq`.
    first_end: Time,
    last_seq: i64,
    namespaces: Vec<Box<[u8]>>,
    places: HashMap<Id, u32>,
    classes: Vec<PackedClass>,
    class_numbers: HashMap<Lookup, u32>,
    /// For each spelling, its places in order, each with a count in its low bits.
    postings: HashMap<Hashed, Vec<u32>>,
    spellings: HashMap<Hashed, Vec<Hashed>>,
    vectors: Vec<Vectors>,
    /// The bytes of postings and namespaces.
    loose_bytes: usize,
}

impl Index {
    pub fn new(partition: Id, analyser: Analyser, followed: Followed) -> Self {
        let (entries, gates, namespaces, places, classes, class_numbers, postings, spellings, vectors, loose_bytes) =
            Default::default();
        Self {
            partition,
            analyser,
            followed,
            has_traces: false,
            entries,
            gates,
            lengths: Vec::new(),
            first_end: Time::NEVER,
            last_seq: 0,
            namespaces,
            places,
            classes,
            class_numbers,
            postings,
            spellings,
            vectors,
            loose_bytes,
        }
    }

    pub fn size(&self) -> usize {
        self.entries.len()
    }

    /// An estimate, with room for what lists and maps keep spare.
    pub fn bytes(&self) -> usize {
        let vectors: usize = self.vectors.iter().map(Vectors::bytes).sum();
        self.entries.len() * 140
            + self.classes.len() * 300
            + (self.postings.len() + self.spellings.len()) * 96
            + self.loose_bytes * 3 / 2
            + vectors
    }

    pub fn has(&self, record: Id) -> bool {
        self.places.contains_key(&record)
    }

    /// How many entries are removed, but not yet gone from memory.
    pub fn removed(&self) -> usize {
        self.entries.len() - self.places.len()
    }

    pub fn remove(&mut self, record: Id) {
        if let Some(place) = self.places.remove(&record) {
            let class = std::mem::replace(&mut self.gates[place as usize].class, REMOVED);
            self.classes[class as usize].entries -= 1;
            self.lengths[place as usize] = 0;
        }
    }

    /// In place of what it had for the record.
    pub fn add(&mut self, cx: &Cx, record: &RecordRow, version: &VersionRow, body: &Body) -> Result<()> {
        self.remove(record.id);
        let place = self.entries.len() as u32;
        let Self { analyser, postings, spellings, loose_bytes, .. } = self;
        let length = each_word_of(body, &mut |word| {
            let spelling = analyser.hash(word);
            let places = postings.entry(spelling).or_insert_with(|| {
                analyser
                    .stems(word)
                    .iter()
                    .for_each(|stem| spellings.entry(analyser.hash(stem)).or_default().push(spelling));
                Vec::new()
            });
            match places.last_mut().filter(|last| **last >> COUNT_BITS == place) {
                Some(last) => *last += u32::from(*last & MOST_COUNTED < MOST_COUNTED),
                None => {
                    places.push(place << COUNT_BITS | 1);
                    *loose_bytes += 4;
                }
            }
        })?;
        for embedding in &body.embeddings {
            let known = self.vectors.iter().position(|vectors| vectors.dimensions == embedding.len());
            let at = known.unwrap_or(self.vectors.len());
            self.vectors.extend(known.is_none().then(|| Vectors::new(embedding.len())));
            self.vectors[at].add(place, embedding);
        }
        let bytes = Class::of(record, version, &body.labels).pack()?;
        let class = *self.class_numbers.entry(cx.tenant.lookup.lookup("class", &bytes)).or_insert_with(|| {
            self.classes.push(PackedClass { bytes: bytes.into(), entries: 0 });
            self.classes.len() as u32 - 1
        });
        self.classes[class as usize].entries += 1;
        let ends = if version.kind == Kind::Person { record.end_of(version).min(record.ends) } else { record.ends };
        let namespace = record.namespace.as_deref().unwrap_or_default();
        self.loose_bytes += namespace.len();
        self.gates.push(Gate { ends, seq: version.seq, class });
        self.lengths.push(length + 1);
        (self.first_end, self.last_seq) = (self.first_end.min(ends), self.last_seq.max(version.seq));
        self.entries.push(Entry::of(record, version, body));
        self.namespaces.push(namespace.into());
        self.places.insert(record.id, place);
        Ok(())
    }

    /// Takes all that is left of removed entries out of memory.
    pub fn compact(&mut self) {
        self.has_traces = false;
        let places = renumbered(self.gates.iter().map(|gate| gate.class != REMOVED));
        let classes = renumbered(self.classes.iter().map(|class| class.entries > 0));
        keep(&mut self.entries, &places);
        keep(&mut self.gates, &places);
        keep(&mut self.lengths, &places);
        self.first_end = self.gates.iter().map(|gate| gate.ends).min().unwrap_or(Time::NEVER);
        keep(&mut self.namespaces, &places);
        keep(&mut self.classes, &classes);
        self.gates.iter_mut().for_each(|gate| gate.class = classes[gate.class as usize].unwrap_or(REMOVED));
        self.class_numbers.retain(|_, number| classes[*number as usize].map(|new| *number = new).is_some());
        self.places.values_mut().for_each(|place| *place = places[*place as usize].unwrap_or(REMOVED));
        self.postings.retain(|_, postings| {
            postings.retain_mut(|it| {
                places[(*it >> COUNT_BITS) as usize].map(|new| *it = new << COUNT_BITS | *it & MOST_COUNTED).is_some()
            });
            !postings.is_empty()
        });
        self.spellings.retain(|_, spellings| {
            spellings.retain(|spelling| self.postings.contains_key(spelling));
            !spellings.is_empty()
        });
        self.vectors.iter_mut().for_each(|vectors| vectors.compact(&places));
        self.loose_bytes =
            self.postings.values().map(|it| 4 * it.len()).chain(self.namespaces.iter().map(|it| it.len())).sum();
    }

    /// Adds its entries to a pool. Those that the reader may not see get a length of zero, and nothing else.
    pub fn fill<'p>(&'p self, cx: &mut Cx, reader: &mut Reader, prefix: &[u8], pool: &mut Pool<'p>) -> Result<()> {
        let in_use = |class: &PackedClass| (class.entries > 0).then(|| Class::unpack(&class.bytes)).transpose();
        let classes = self.classes.iter().map(in_use).collect::<Result<Vec<_>>>()?;
        reader.meet(cx, classes.iter().flatten().flat_map(|class| &class.record.ties).map(|tie| tie.subject))?;
        let hidden_up_to = |class: &Option<Class>| match class {
            Some(Class { record, version, labels }) => reader.class_hidden_up_to(cx, record, version, labels),
            None => Ok(i64::MAX),
        };
        let hidden_up_to = classes.iter().map(hidden_up_to).collect::<Result<Vec<_>>>()?;
        let (now, newest, first, question) = (cx.now, cx.next_seq()? - 1, pool.lengths.len(), pool.question);
        pool.lengths.extend_from_slice(&self.lengths);
        let lengths = &mut pool.lengths[first..];
        let hides_a_class = classes.iter().zip(&hidden_up_to).any(|(class, hidden)| class.is_some() && *hidden > 0);
        if hides_a_class || self.first_end <= now || self.last_seq > newest {
            for (length, gate) in lengths.iter_mut().zip(&self.gates) {
                let is_open = hidden_up_to.get(gate.class as usize).is_some_and(|hidden| *hidden < gate.seq);
                *length *= u32::from(is_open & (now < gate.ends) & (gate.seq <= newest));
            }
        }
        if !prefix.is_empty() || question.filter.has_times() {
            for (length, (entry, namespace)) in lengths.iter_mut().zip(self.entries.iter().zip(&self.namespaces)) {
                *length *= u32::from(namespace.starts_with(prefix) && question.filter.covers(entry.dated));
            }
        }
        for (word, hits) in question.words().iter().zip(&mut pool.hits) {
            let mut spellings = Vec::from_iter(
                word.stems.iter().filter_map(|stem| self.spellings.get(&self.analyser.hash(stem))).flatten(),
            );
            spellings.sort_unstable();
            spellings.dedup();
            let mut found = Vec::new();
            for (spelling, postings) in spellings.iter().filter_map(|spelling| self.postings.get_key_value(*spelling)) {
                let hit = |it: &u32| Hit {
                    place: first as u32 + (it >> COUNT_BITS),
                    count: it & MOST_COUNTED,
                    is_exact: *spelling == word.spelling,
                };
                found.reserve(postings.len());
                found.extend(postings.iter().filter(|it| lengths[(**it >> COUNT_BITS) as usize] > 0).map(hit));
            }
            if spellings.len() > 1 {
                merge(&mut found);
            }
            hits.append(&mut found);
        }
        if let Some(wanted) = question.embedding {
            pool.cosines.resize(first + lengths.len(), f32::NAN);
            for vectors in self.vectors.iter().filter(|vectors| vectors.dimensions == wanted.len()) {
                pool.cosine_error =
                    pool.cosine_error.max(vectors.estimate(wanted, lengths, &mut pool.cosines[first..]));
            }
        }
        pool.segments.push(self.entries.as_slice().into());
        Ok(())
    }
}

/// Makes one hit of those in the same place. They come in runs that are in order already.
fn merge(hits: &mut Vec<Hit>) {
    hits.sort_by_key(|hit| hit.place);
    hits.dedup_by(|next, hit| {
        if next.place == hit.place {
            (hit.count, hit.is_exact) = ((hit.count + next.count).min(MOST_COUNTED), hit.is_exact || next.is_exact);
        }
        next.place == hit.place
    });
}

/// The new number of each item that stays.
fn renumbered(stays: impl Iterator<Item = bool>) -> Vec<Option<u32>> {
    let mut numbers = 0..;
    stays.map(|stays| stays.then(|| numbers.next()).flatten()).collect()
}

fn keep<T>(items: &mut Vec<T>, numbers: &[Option<u32>]) {
    let mut numbers = numbers.iter();
    items.retain(|_| numbers.next().is_some_and(Option::is_some));
}
