//! A Python iterable as the engine's stream of items to import.

use std::collections::VecDeque;

use keepfor::ErrorKind;
use pyo3::{prelude::*, types::PyIterator};

use crate::{
    errors::{Failure, Outcome},
    requests::read_struct,
    threads::call_back,
    times::Clock,
};

/// Taking the GIL can cost a switch interval, so items are fetched many at a time.
const ITEMS_AT_A_TIME: usize = 250;
const BYTES_AT_A_TIME: usize = 4 << 20;

pub struct Items<'c> {
    /// Gone once it has ended or raised.
    source: Option<Py<PyIterator>>,
    clock: &'c Clock,
    ready: VecDeque<keepfor::Result<String>>,
}

impl<'c> Items<'c> {
    pub fn new(source: Bound<PyIterator>, clock: &'c Clock) -> Self {
        Self { source: Some(source.unbind()), clock, ready: VecDeque::new() }
    }

    fn fetch(&mut self, py: Python, source: Py<PyIterator>) -> Outcome<()> {
        let (mut source, mut bytes) = (source.into_bound(py), 0);
        while self.ready.len() < ITEMS_AT_A_TIME && bytes < BYTES_AT_A_TIME {
            py.check_signals()?;
            let Some(item) = source.next() else { return Ok(()) };
            let item = match read_struct("ImportItem", &item?, self.clock) {
                Err(Failure::Engine(error)) if error.kind() == ErrorKind::InvalidInput => Err(error),
                encoded => Ok(encoded?.to_string()),
            };
            bytes += item.as_ref().map_or(0, String::len);
            self.ready.push_back(item);
        }
        self.source = Some(source.unbind());
        Ok(())
    }
}

impl Iterator for Items<'_> {
    type Item = keepfor::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.is_empty()
            && let Some(source) = self.source.take()
            && let Err(error) = call_back(|py| self.fetch(py, source))
        {
            self.ready.push_back(Err(error));
        }
        self.ready.pop_front()
    }
}
