//! Cosines: exact ones, and estimates from embeddings that are kept at a byte a dimension.

use multiversion::multiversion;

/// A query's numbers go up to this, so that no sum of 8,192 products overflows.
const QUERY_RANGE: f32 = 2000.0;
/// The scan waits for memory, and a processor fetches ahead further when it reads in several places at once.
const STREAMS: usize = 4;

fn cosine(a: &[f32], b: &[f32]) -> f64 {
    let (mut product, mut a_squared, mut b_squared) = (0.0, 0.0, 0.0_f64);
    for (a, b) in a.iter().zip(b).map(|(a, b)| (f64::from(*a), f64::from(*b))) {
        (product, a_squared, b_squared) = (product + a * b, a_squared + a * a, b_squared + b * b);
    }
    if product == 0.0 { 0.0 } else { product / (a_squared * b_squared).sqrt() }
}

pub(super) fn nearest(wanted: &[f32], embeddings: &[Vec<f32>]) -> Option<f64> {
    embeddings.iter().filter(|it| it.len() == wanted.len()).map(|it| cosine(wanted, it)).max_by(f64::total_cmp)
}

/// Whole numbers up to `range`, with the step that makes them a vector of length one.
fn rounded(vector: &[f32], range: f32) -> (impl Iterator<Item = i16>, f32) {
    let largest = f64::from(vector.iter().fold(f32::MIN_POSITIVE, |largest, value| largest.max(value.abs())));
    let length = vector.iter().map(|value| f64::from(*value).powi(2)).sum::<f64>().sqrt();
    let factor = f64::from(range) / largest;
    let whole = vector
        .iter()
        .map(move |value| f64::from(*value) * factor)
        .map(|value| (value + 0.5_f64.copysign(value)) as i16);
    (whole, if length > 0.0 { (1.0 / (factor * length)) as f32 } else { 0.0 })
}

/// Embeddings of one length, end to end.
pub(super) struct Vectors {
    pub dimensions: usize,
    codes: Vec<i8>,
    /// For each embedding, its entry and its step.
    owners: Vec<(u32, f32)>,
}

impl Vectors {
    pub fn new(dimensions: usize) -> Self {
        Self { dimensions, codes: Vec::new(), owners: Vec::new() }
    }

    pub fn add(&mut self, entry: u32, embedding: &[f32]) {
        let (codes, step) = rounded(embedding, i8::MAX.into());
        self.codes.extend(codes.map(|code| code as i8));
        self.owners.push((entry, step));
    }

    pub fn bytes(&self) -> usize {
        self.codes.len() + size_of_val(&self.owners[..])
    }

    /// Keeps those whose entry has a new place, and overwrites the rest.
    pub fn compact(&mut self, places: &[Option<u32>]) {
        let (width, mut kept) = (self.dimensions, 0);
        for at in 0..self.owners.len() {
            if let Some(place) = places[self.owners[at].0 as usize] {
                if kept < at {
                    self.codes.copy_within(at * width..(at + 1) * width, kept * width);
                }
                self.owners[kept] = (place, self.owners[at].1);
                kept += 1;
            }
        }
        zeroize::Zeroize::zeroize(&mut self.codes[kept * width..]);
        self.codes.truncate(kept * width);
        self.owners.truncate(kept);
    }

    /// Raises the cosine of each entry that has a length to that of its nearest embedding. Gives how far one may be off.
    pub fn estimate(&self, wanted: &[f32], lengths: &[u32], cosines: &mut [f32]) -> f32 {
        let (query, query_step) = rounded(wanted, QUERY_RANGE);
        let largest_step = raise(self, &Vec::from_iter(query), query_step, lengths, cosines);
        // Rounding errors add up like noise, with a deviation of 0.29 steps. This is five of those.
        1.5 * (largest_step + query_step)
    }
}

#[multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2", "x86_64+sse4.1"))]
fn raise(vectors: &Vectors, query: &[i16], query_step: f32, lengths: &[u32], cosines: &mut [f32]) -> f32 {
    let (mut largest_step, width) = (0.0_f32, vectors.dimensions);
    let stretch = vectors.owners.len().div_ceil(STREAMS);
    for at in 0..stretch * STREAMS {
        let at = at % STREAMS * stretch + at / STREAMS;
        if let Some(&(entry, step)) = vectors.owners.get(at)
            && lengths[entry as usize] > 0
        {
            let mut product = 0_i32;
            for (code, wanted) in vectors.codes[at * width..][..width].iter().zip(query) {
                product = product.wrapping_add(i32::from(*code) * i32::from(*wanted));
            }
            let cosine = &mut cosines[entry as usize];
            *cosine = cosine.max(product as f32 * step * query_step);
            largest_step = largest_step.max(step);
        }
    }
    largest_step
}
