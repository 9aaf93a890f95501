//! The handles, with the calls that are not in the engine's list.

use std::sync::Arc;

use keepfor::wire;

use crate::{
    generated::{ActorMemory, Import, ImportItem, ImportReport},
    link::{Link, from_json, to_json},
    values::Result,
};

/// One tenant of an open store. It is safe across threads.
#[derive(uniffi::Object)]
pub struct Keepfor {
    pub(crate) link: Link,
}

/// One run of an agent. Letting go of it does not finish it, so another process can resume it.
#[derive(uniffi::Object)]
pub struct Job {
    pub(crate) link: Link,
    pub(crate) job: keepfor::Job,
}

/// The calls of a member whom the host has authenticated.
#[derive(uniffi::Object)]
pub struct Actor {
    pub(crate) link: Link,
}

/// The calls that the host makes for a person whom it has authenticated. They need not be a member.
#[derive(uniffi::Object)]
pub struct Person {
    pub(crate) link: Link,
}

impl Keepfor {
    pub(crate) fn of(tenant: keepfor::Keepfor) -> Arc<Self> {
        Arc::new(Self { link: Link { caller: tenant.handle().clone(), tenant } })
    }
}

#[uniffi::export]
impl Keepfor {
    pub fn acting_as(&self, member: String) -> Arc<Actor> {
        Arc::new(Actor { link: Link { tenant: self.link.tenant.clone(), caller: self.link.caller.as_member(&member) } })
    }

    pub fn person(&self, identifier: String) -> Arc<Person> {
        let caller = self.link.caller.as_person(&identifier);
        Arc::new(Person { link: Link { tenant: self.link.tenant.clone(), caller } })
    }

    /// Another tenant of the same store.
    pub fn tenant(&self, id: String) -> Result<Arc<Keepfor>> {
        Ok(Self::of(self.link.tenant.tenant(&id)?))
    }

    pub fn tenant_id(&self) -> String {
        self.link.tenant.tenant_id()
    }

    /// What opening found that the host should know, such as a policy file that was edited but not applied.
    pub fn warnings(&self) -> Vec<String> {
        self.link.tenant.warnings()
    }

    /// Waits for calls under way, and closes the store for all its handles. Kotlin's `close` frees only this one.
    pub fn close_store(&self) {
        self.link.tenant.close();
    }
}

#[uniffi::export(with_foreign)]
pub trait CancelListener: Send + Sync {
    fn cancelled(&self) -> Result<()>;
}

#[uniffi::export]
impl Job {
    pub fn id(&self) -> String {
        self.job.id().to_string()
    }

    /// Whether a restriction, an objection or an erasure has stopped it, as of now.
    pub fn cancelled(&self) -> Result<bool> {
        Ok(self.job.cancelled()?)
    }

    /// Calls back on another thread within two seconds of a cancellation. What the listener throws is ignored.
    pub fn on_cancel(&self, listener: Arc<dyn CancelListener>) -> Result<()> {
        Ok(self.job.on_cancel(move || _ = listener.cancelled())?)
    }
}

#[uniffi::export]
impl ActorMemory {
    /// Brings in existing memories. Repeating it adds nothing twice; bad items are counted and reported.
    pub fn import_records(&self, items: Vec<ImportItem>, settings: Import) -> Result<ImportReport> {
        from_json(&wire::import_records(&self.link.caller, &to_json(&settings)?, items.iter().map(wire::render))?)
    }
}
