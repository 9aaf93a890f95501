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

/// The compiler would use only half of each register.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
fn product_by_avx2(codes: &[i8], query: &[i16]) -> i32 {
    use std::arch::x86_64::{_mm256_add_epi32, _mm256_cvtepi8_epi16, _mm256_madd_epi16, _mm256_setzero_si256};

    use bytemuck::cast;

    let ((codes, last_codes), (query, last_wanted)) = (codes.as_chunks::<16>(), query.as_chunks::<16>());
    let mut sums = _mm256_setzero_si256();
    for (codes, wanted) in codes.iter().zip(query) {
        sums = _mm256_add_epi32(sums, _mm256_madd_epi16(_mm256_cvtepi8_epi16(cast(*codes)), cast(*wanted)));
    }
    cast::<_, [i32; 8]>(sums).into_iter().fold(product(last_codes, last_wanted), i32::wrapping_add)
}

#[multiversion(targets("x86_64+avx2", "x86_64+sse4.1"))]
fn raise(vectors: &Vectors, query: &[i16], query_step: f32, lengths: &[u32], cosines: &mut [f32]) -> f32 {
    let (mut largest_step, width) = (0.0_f32, vectors.dimensions);
    let stretch = vectors.owners.len().div_ceil(STREAMS);
    for at in 0..stretch * STREAMS {
        let at = at % STREAMS * stretch + at / STREAMS;
        if let Some(&(entry, step)) = vectors.owners.get(at)
            && lengths[entry as usize] > 0
        {
            let codes = &vectors.codes[at * width..][..width];
            let product = match_target! {
                "x86_64+avx2" => product_by_avx2(codes, query),
                _ => product(codes, query),
            };
            let cosine = &mut cosines[entry as usize];
            *cosine = cosine.max(product as f32 * step * query_step);
            largest_step = largest_step.max(step);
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
