//! Where a warning goes: to `tracing`, and to the listener through which a binding or the command shows it.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use parking_lot::Mutex;

use crate::runtime::Shared;

/// A fault that lasts is met again at every retry, so the listener hears the same words only this often.
const REPEAT_AFTER: Duration = Duration::from_secs(60);

/// It is given the words, and whether the caller of the call under way gets them too.
pub(crate) type WarningListener = Arc<dyn Fn(&str, bool) + Send + Sync>;

pub(crate) struct Warnings {
    listener: Option<WarningListener>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Until then, whoever opens the store is about to get what is listed.
    is_open: bool,
    listed: Vec<String>,
    told_at: HashMap<String, Instant>,
}

impl Warnings {
    pub fn new(listener: Option<WarningListener>) -> Self {
        Self { listener, state: Mutex::default() }
    }

    pub fn end_opening(&self) {
        self.state.lock().is_open = true;
    }

    pub fn listed(&self) -> Vec<String> {
        self.state.lock().listed.clone()
    }

    /// Logs a warning that [`crate::Keepfor::warnings`] lists as well.
    pub fn list(&self, warning: &str, is_returned: bool) {
        tracing::warn!(target: "keepfor", "{warning}");
        let mut state = self.state.lock();
        if !state.listed.iter().any(|known| known == warning) {
            state.listed.push(warning.to_owned());
        }
        let is_returned = is_returned || !state.is_open;
        drop(state);
        self.tell(warning, is_returned);
    }

    fn tell(&self, warning: &str, is_returned: bool) {
        let Some(listener) = &self.listener else { return };
        let mut state = self.state.lock();
        state.told_at.retain(|_, at| at.elapsed() < REPEAT_AFTER);
        if !state.told_at.contains_key(warning) {
            state.told_at.insert(warning.to_owned(), Instant::now());
            drop(state);
            listener(warning, is_returned);
        }
    }
}

impl Shared {
    /// For a state of the store that lasts until someone sees to it.
    pub(crate) fn warn(&self, warning: String) {
        self.warnings.list(&warning, false);
    }

    /// For an error that no caller gets, with what follows from it. It is logged, and not listed.
    pub(crate) fn warn_of(&self, error: &dyn std::fmt::Display, consequence: &str) {
        tracing::warn!(target: "keepfor", %error, "{consequence}");
        self.warnings.tell(&format!("{consequence}: {error}"), false);
    }
}
