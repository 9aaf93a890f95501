//! What surrounds each public call: its span, and its place in the tenant's counts.

use std::{
    cell::Cell,
    sync::Arc,
    time::{Duration, Instant},
};

use keepfor_core::{Error, ErrorKind, Result, jobs::admission::Admission};
use tracing::{field::Empty, span::EnteredSpan};

use crate::{api::PATHS, transacting::Handle};

/// It is given a call's path, how long the call took, and its code.
pub(crate) type CallListener = Arc<dyn Fn(&'static str, Duration, &'static str) + Send + Sync>;

/// A call's position in [`PATHS`], and so among the counters.
#[derive(Clone, Copy)]
pub(crate) struct CallNumber(pub usize);

impl CallNumber {
    /// Use it in a `const` block, where a path that is not listed fails the build.
    pub const fn of(path: &str) -> Self {
        let mut number = 0;
        while !PATHS[number].eq_ignore_ascii_case(path) {
            number += 1;
        }
        Self(number)
    }
}

/// How a call ended.
#[derive(Clone, Copy)]
pub(super) enum Outcome {
    Ok,
    /// The request, the caller or a rule is the reason.
    Refused(&'static str),
    /// The store, the ledger or something else that keepfor relies on is the reason.
    Failed(&'static str),
}

impl Outcome {
    fn code(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Refused(code) | Self::Failed(code) => code,
        }
    }
}

thread_local! {
    /// The code of a refusal that the call under way gives as its answer, and not as an error.
    static ANSWERED_REFUSAL: Cell<Option<&'static str>> = const { Cell::new(None) };
}

/// The answer of `admit`, whose refusal counts like any other.
pub(crate) fn admission(decision: Result<()>) -> Admission {
    ANSWERED_REFUSAL.set(decision.as_ref().err().map(Error::code));
    decision.into()
}

fn enter_span(path: &'static str) -> EnteredSpan {
    tracing::debug_span!(target: "keepfor", "keepfor", call = path, code = Empty, otel.name = path, otel.status_code = Empty)
        .entered()
}

fn leave_span(span: EnteredSpan, error: Option<&Error>) -> Outcome {
    let answered = ANSWERED_REFUSAL.take().map_or(Outcome::Ok, Outcome::Refused);
    let outcome = error.map_or(answered, |error| match error.kind() {
        ErrorKind::Unavailable | ErrorKind::Integrity => Outcome::Failed(error.code()),
        _ => Outcome::Refused(error.code()),
    });
    span.record("code", outcome.code());
    if matches!(outcome, Outcome::Failed(_)) {
        span.record("otel.status_code", "error");
    }
    outcome
}

/// For work that belongs to no open tenant, and so has a span but is not counted.
pub(crate) fn traced<T>(path: &'static str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    let span = enter_span(path);
    let answer = work();
    leave_span(span, answer.as_ref().err());
    answer
}

/// A call under way. It is not generic, so that each of the many calls adds next to nothing to the build.
pub(crate) struct Call<'h> {
    handle: &'h Handle,
    number: CallNumber,
    span: EnteredSpan,
    started: Instant,
}

impl Handle {
    pub(crate) fn start_call(&self, number: CallNumber) -> Call<'_> {
        Call { handle: self, number, span: enter_span(PATHS[number.0]), started: Instant::now() }
    }

    /// For the calls that are written by hand.
    pub(crate) fn counted<T>(&self, number: CallNumber, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let call = self.start_call(number);
        let answer = work();
        call.end(answer.as_ref().err());
        answer
    }
}

impl Call<'_> {
    pub fn end(self, error: Option<&Error>) {
        let (Handle { shared, tenant, .. }, took) = (self.handle, self.started.elapsed());
        let outcome = leave_span(self.span, error);
        tenant.counters.add_call(self.number, took);
        // Codes are counted under a lock, which in a forked child may be held by a thread that no longer exists.
        if !matches!(outcome, Outcome::Ok) && !shared.store.is_inherited() {
            tenant.counters.add_code(outcome);
        }
        if let Some(listener) = &shared.on_call {
            listener(PATHS[self.number.0], took, outcome.code());
        }
    }
}
