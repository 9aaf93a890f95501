//! Cosines: exact ones, and estimates from embeddings that are kept at a byte a dimension.

use multiversion::{multiversion, target::match_target};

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

#[inline(always)]
fn product(codes: &[i8], query: &[i16]) -> i32 {
    codes.iter().zip(query).fold(0, |sum, (code, wanted)| sum.wrapping_add(i32::from(*code) * i32::from(*wanted)))
}

/// The compiler would use only half of each register, and load the query again for each row.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
fn products_by_avx2(rows: [&[i8]; STREAMS], query: &[i16]) -> [i32; STREAMS] {
    use std::arch::x86_64::{_mm256_add_epi32, _mm256_cvtepi8_epi16, _mm256_madd_epi16, _mm256_setzero_si256};

    use bytemuck::cast;

    let (query, last_wanted) = query.as_chunks::<16>();
    let (mut chunks, mut sums, mut products) = ([&[][..]; STREAMS], [_mm256_setzero_si256(); STREAMS], [0; STREAMS]);
    for stream in 0..STREAMS {
        chunks[stream] = &rows[stream].as_chunks::<16>().0[..query.len()];
    }
    for (at, wanted) in query.iter().enumerate() {
        for stream in 0..STREAMS {
            let codes = _mm256_cvtepi8_epi16(cast(chunks[stream][at]));
            sums[stream] = _mm256_add_epi32(sums[stream], _mm256_madd_epi16(codes, cast(*wanted)));
        }
    }
    for stream in 0..STREAMS {
        let last = product(&rows[stream][16 * query.len()..], last_wanted);
        products[stream] = cast::<_, [i32; 8]>(sums[stream]).into_iter().fold(last, i32::wrapping_add);
    }
    products
}

#[multiversion(targets("x86_64+avx2", "x86_64+sse4.1"))]
fn raise(vectors: &Vectors, query: &[i16], query_step: f32, lengths: &[u32], cosines: &mut [f32]) -> f32 {
    let (mut largest_step, width, count) = (0.0_f32, vectors.dimensions, vectors.owners.len());
    let stretch = count.div_ceil(STREAMS);
    for first in 0..stretch {
        let (mut rows, mut owners) = ([&[][..]; STREAMS], [(0, 0.0); STREAMS]);
        for stream in 0..STREAMS {
            // A stream that has run out repeats the last embedding, which changes nothing.
            let at = (stream * stretch + first).min(count - 1);
            (rows[stream], owners[stream]) = (&vectors.codes[at * width..][..width], vectors.owners[at]);
        }
        if owners.iter().all(|(entry, _)| lengths[*entry as usize] == 0) {
            continue;
        }
        let products = match_target! {
            "x86_64+avx2" => products_by_avx2(rows, query),
            _ => rows.map(|codes| product(codes, query)),
        };
        for ((entry, step), product) in owners.into_iter().zip(products) {
            if lengths[entry as usize] > 0 {
                let cosine = &mut cosines[entry as usize];
                *cosine = cosine.max(product as f32 * step * query_step);
                largest_step = largest_step.max(step);
            }
        }
    }
    largest_step
}

#[cfg(test)]
mod tests {
    use super::{Vectors, cosine};

    #[test]
    fn each_estimate_is_within_its_error_whatever_the_length_and_count() {
        let vector = |seed: usize, length| Vec::from_iter((0..length).map(|at| ((seed * 977 + at * at) as f32).sin()));
        for (length, count) in [(1, 1), (15, 3), (16, 4), (17, 5), (40, 6), (384, 7), (8192, 2)] {
            let (mut vectors, wanted) = (Vectors::new(length), vector(99, length));
            (0..count).for_each(|entry| vectors.add(entry as u32, &vector(entry + 1, length)));
            let mut cosines = vec![f32::NAN; count];
            let error = vectors.estimate(&wanted, &vec![1; count], &mut cosines);
            for (entry, estimate) in cosines.into_iter().enumerate() {
                let exact = cosine(&wanted, &vector(entry + 1, length)) as f32;
                assert!((estimate - exact).abs() <= error, "{estimate} for {exact}, at the length {length}");
            }
        }
    }
}
