//! Roughly what a value takes up on its way to the engine. A list can hold one large value many times over at no cost
//! to the caller, so its items are weighed as they are read.

use std::path::PathBuf;

use keepfor::Subject;
use keepfor_core::limits;
use serde_json::Value;

use crate::errors::Outcome;

/// What any value takes, however small.
const LEAST: usize = 24;

pub trait Weight {
    fn weight(&self) -> usize;
}

/// The weight of what has been read of one list or mapping.
#[derive(Default)]
pub struct Total(usize);

impl Total {
    pub fn add<T: Weight>(&mut self, item: T) -> Outcome<T> {
        self.0 += item.weight();
        limits::size("it", self.0, limits::BLOB)?;
        Ok(item)
    }
}

impl Weight for &str {
    /// JSON takes six bytes for a control character.
    fn weight(&self) -> usize {
        LEAST + self.len() + 5 * self.bytes().filter(u8::is_ascii_control).count()
    }
}

impl Weight for String {
    fn weight(&self) -> usize {
        self.as_str().weight()
    }
}

impl Weight for PathBuf {
    fn weight(&self) -> usize {
        self.as_os_str().len()
    }
}

impl Weight for Subject {
    fn weight(&self) -> usize {
        self.id.weight()
    }
}

impl Weight for f32 {
    fn weight(&self) -> usize {
        LEAST
    }
}

impl<T: Weight> Weight for Vec<T> {
    fn weight(&self) -> usize {
        LEAST + self.iter().map(T::weight).sum::<usize>()
    }
}

impl Weight for Value {
    fn weight(&self) -> usize {
        match self {
            Self::String(text) => text.weight(),
            Self::Array(items) => items.weight(),
            Self::Object(fields) => LEAST + fields.iter().map(|(key, it)| key.weight() + it.weight()).sum::<usize>(),
            _ => LEAST,
        }
    }
}
