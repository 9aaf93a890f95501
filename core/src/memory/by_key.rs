//! A read by key that asks for anyone, which has to search every partition.

use super::filter::Filter;
use std::ops::ControlFlow;

use super::{
    delivery::{Pick, Picks},
    listing::{Search, walk},
    read::{Read, by_key},
    visibility::{Asking, Reader},
};
use crate::{
    Cx, Result,
    schema::{jobs::Job, memory::Kind},
};

impl Read {
    #[doc(hidden)]
    pub fn searches_everyone(&self) -> bool {
        self.anyone && self.key.is_some() && self.id.is_none()
    }
}

/// For a read by key that asks for anyone: the newest `person` record with the key, unless the job has one of its own.
pub fn pick_of_anyone(cx: &mut Cx, request: &Read) -> Result<Picks> {
    let (job, key) = (Job::running(cx)?, request.key.as_deref().unwrap_or_default());
    let asking = Asking::from_arguments(cx, &job, &request.of, true, Asking::Anyone)?;
    let (mut own, mut reader, mut best) =
        (Reader::new(cx, job.clone(), Asking::Unasked)?, Reader::new(cx, job, asking)?, None);
    if by_key(cx, &mut own, &request.namespace, key)?.is_none_or(|seen| seen.version.kind == Kind::Work) {
        walk(
            cx,
            &mut reader,
            Search { namespace: &request.namespace, filter: &Filter::default(), skip: &[], page: 100 },
            &mut |seen| {
                let has_key =
                    seen.body.as_ref().is_some_and(|it| it.key == request.key && it.namespace == request.namespace);
                best = (has_key && seen.version.kind == Kind::Person)
                    .then_some(Pick { record: seen.record.id, score: None });
                Ok(if best.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
            },
        )?;
    }
    Ok(Picks::new(reader, best.into_iter(), Filter::default()))
}
