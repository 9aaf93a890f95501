//! Carries an import's items from JavaScript to the thread that stores them, a batch at a time.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use keepfor::{Error, Result};
use napi::{Env, bindgen_prelude::Object};
use napi_derive::napi;
use parking_lot::Mutex;

use crate::promises::promise;

/// An item as JSON, or why it has none.
#[napi(object)]
pub struct Item {
    pub json: Option<String>,
    pub problem: Option<String>,
}

#[napi]
pub struct Feed {
    sender: Mutex<Option<SyncSender<Vec<Item>>>>,
    receiver: Mutex<Option<Receiver<Vec<Item>>>>,
}

#[napi]
pub fn new_feed() -> Feed {
    let (sender, receiver) = sync_channel(1);
    Feed { sender: Mutex::new(Some(sender)), receiver: Mutex::new(Some(receiver)) }
}

impl Feed {
    pub(crate) fn take_items(&self) -> impl Iterator<Item = Result<String>> + use<> {
        let items = self.receiver.lock().take().into_iter().flatten().flatten();
        items.map(|item| item.json.ok_or_else(|| Error::invalid(item.problem.unwrap_or_default())))
    }
}

#[napi]
impl Feed {
    /// Waits for room. It gives false once the import has stopped.
    #[napi]
    pub fn push<'env>(&self, env: &'env Env, batch: Vec<Item>) -> napi::Result<Object<'env>> {
        let sender = self.sender.lock().clone();
        promise(env, move || Ok(sender.is_some_and(|sender| sender.send(batch).is_ok())))
    }

    #[napi]
    pub fn end(&self) {
        self.sender.lock().take();
    }
}
