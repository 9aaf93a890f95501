//! A listing that fetches its pages as it is read.

use std::collections::VecDeque;

use keepfor_core::Result;
use serde::Serialize;

use crate::{transacting::Handle, watching::calls::CallNumber};

type Fetch<T, C> = Box<dyn Fn(Option<C>) -> Result<(Vec<T>, Option<C>)> + Send + Sync>;

/// A listing that fetches its pages as it is iterated. In JSON it is its current page: give `next` as `after` to get
/// the following one.
#[derive(Serialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schemas", schemars(rename = "{T}Page"))]
pub struct Pages<T, C> {
    /// What is left of the current page, which may be empty although more follow.
    items: VecDeque<T>,
    /// Absent on the last page.
    next: Option<C>,
    #[serde(skip)]
    fetch: Fetch<T, C>,
    /// Each further page counts as this call, as it does in a binding.
    #[serde(skip)]
    call: (Handle, CallNumber),
}

impl<T, C> Pages<T, C> {
    /// The first page is fetched at once, so that a refusal comes from the call and not from the loop.
    pub(crate) fn new(
        call: (Handle, CallNumber),
        after: Option<C>,
        fetch: impl Fn(Option<C>) -> Result<(Vec<T>, Option<C>)> + Send + Sync + 'static,
    ) -> Result<Self> {
        let (items, next) = fetch(after)?;
        Ok(Self { items: items.into(), next, fetch: Box::new(fetch), call })
    }
}

impl<T, C> Iterator for Pages<T, C> {
    type Item = Result<T>;

    fn next(&mut self) -> Option<Result<T>> {
        while self.items.is_empty() {
            let (after, (handle, number)) = (self.next.take()?, &self.call);
            match handle.counted(*number, || (self.fetch)(Some(after))) {
                Ok((items, next)) => (self.items, self.next) = (items.into(), next),
                Err(error) => return Some(Err(error)),
            }
        }
        self.items.pop_front().map(Ok)
    }
}
