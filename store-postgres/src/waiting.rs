//! Lets a host end a thread's wait for the server, as Python does on Ctrl-C.

use std::{
    cell::Cell,
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::{Duration, Instant},
};

/// How often a thread that waits asks whether it should stop.
const PAUSE: Duration = Duration::from_millis(100);

thread_local! {
    static SHOULD_STOP: Cell<Option<fn() -> bool>> = const { Cell::new(None) };
}

/// From now on, this thread's long waits ask `should_stop` now and then, and fail once it says so.
#[inline]
pub fn interrupt_when(should_stop: fn() -> bool) {
    SHOULD_STOP.set(Some(should_stop));
}

/// Whether the host wants this thread to stop waiting.
pub fn is_interrupted() -> bool {
    SHOULD_STOP.get().is_some_and(|should_stop| should_stop())
}

pub enum NoAnswer {
    Late,
    Interrupted,
    Abandoned,
}

pub fn receive<T>(receiver: &Receiver<T>, timeout: Duration) -> Result<T, NoAnswer> {
    let started = Instant::now();
    loop {
        match receiver.recv_timeout(timeout.saturating_sub(started.elapsed()).min(PAUSE)) {
            Ok(answer) => return Ok(answer),
            Err(RecvTimeoutError::Disconnected) => return Err(NoAnswer::Abandoned),
            Err(RecvTimeoutError::Timeout) if started.elapsed() >= timeout => return Err(NoAnswer::Late),
            Err(RecvTimeoutError::Timeout) if is_interrupted() => return Err(NoAnswer::Interrupted),
            Err(RecvTimeoutError::Timeout) => {}
        }
    }
}
