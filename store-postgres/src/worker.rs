//! The thread that talks to the server.

use std::{sync::mpsc, time::Duration};

use keepfor_core::Result;
use keepfor_store_sql::unavailable;
use tokio::runtime::{Builder, Runtime};

use crate::{
    errors::Outcome,
    waiting::{self, NoAnswer},
};

pub struct Worker {
    /// Present until the drop.
    runtime: Option<Runtime>,
    timeout: Duration,
}

impl Worker {
    pub fn start(timeout: Duration) -> Result<Self> {
        let runtime =
            Builder::new_multi_thread().worker_threads(1).thread_name("keepfor-postgres").enable_all().build();
        Ok(Self { runtime: Some(runtime.map_err(unavailable)?), timeout })
    }

    pub fn run<T: Send + 'static>(&self, task: impl Future<Output = Outcome<T>> + Send + 'static) -> Result<T> {
        self.run_for(self.timeout, task)
    }

    /// Lets a task run until it ends, or the worker does.
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        if let Some(runtime) = &self.runtime {
            runtime.spawn(task);
        }
    }

    /// Blocks on a plain channel, because Tokio's own ways to block panic inside a host's runtime.
    pub fn run_for<T: Send + 'static>(
        &self,
        timeout: Duration,
        task: impl Future<Output = Outcome<T>> + Send + 'static,
    ) -> Result<T> {
        let (sender, receiver) = mpsc::sync_channel(1);
        let running = self.runtime.as_ref().ok_or_else(stopped)?.spawn(async move {
            sender.send(task.await).ok();
        });
        Ok(receive(&receiver, timeout).inspect_err(|_| running.abort())??)
    }

    pub fn timeout(&self) -> Duration {
        self.timeout
    }

    /// For the answer of a task that serves other threads too, and so goes on if this one gives up.
    pub fn wait<T>(&self, answer: &mpsc::Receiver<Result<T>>) -> Result<T> {
        receive(answer, self.timeout)?
    }
}

fn stopped() -> keepfor_core::Error {
    unavailable("its network thread has stopped")
}

fn receive<T>(receiver: &mpsc::Receiver<T>, timeout: Duration) -> Result<T> {
    waiting::receive(receiver, timeout).map_err(|why| match why {
        NoAnswer::Late => unavailable(format_args!("PostgreSQL did not answer within {timeout:?}")),
        NoAnswer::Interrupted => unavailable("the wait for PostgreSQL was interrupted"),
        NoAnswer::Abandoned => stopped(),
    })
}

impl Drop for Worker {
    fn drop(&mut self) {
        // A plain drop waits, and so panics inside a host's runtime.
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}
