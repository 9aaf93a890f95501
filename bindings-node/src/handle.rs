//! A tenant and a caller, on which any call can be made by its path.

use keepfor::{Keepfor, wire};
use napi::{
    Either, Env,
    bindgen_prelude::{Function, Object},
    threadsafe_function::ThreadsafeFunctionCallMode,
};
use napi_derive::napi;

use crate::{
    admission::{self, NamedSubject, Refusal},
    embedding::{Embed, directly},
    importing::Feed,
    promises::{promise, thrown},
    warnings,
};

#[napi]
pub struct Handle {
    tenant: Keepfor,
    caller: wire::Handle,
}

impl From<Keepfor> for Handle {
    fn from(tenant: Keepfor) -> Self {
        Self { caller: tenant.handle().clone(), tenant }
    }
}

/// The JSON alone or, rarely, with a warning after it.
type Answer = Either<String, Vec<String>>;

/// The warning is this thread's, so it is taken here.
fn answer(caller: &wire::Handle, path: &str, request: &str) -> keepfor::Result<Answer> {
    let json = wire::call(caller, path, request)?;
    Ok(match wire::take_warning() {
        Some(warning) => Either::B(vec![json, warning]),
        None => Either::A(json),
    })
}

#[napi]
impl Handle {
    #[napi]
    pub fn call<'env>(&self, env: &'env Env, path: String, request: String) -> napi::Result<Object<'env>> {
        let caller = self.caller.clone();
        promise(env, move || answer(&caller, &path, &request))
    }

    #[napi(catch_unwind)]
    pub fn call_sync(
        &self,
        env: &Env,
        path: String,
        request: String,
        embed: Option<Embed<'_>>,
    ) -> napi::Result<Answer> {
        let answer = directly(env, embed, || answer(&self.caller, &path, &request))?;
        warnings::see_out(env)?;
        answer.map_err(thrown)
    }

    #[napi(catch_unwind)]
    pub fn admit_sync(
        &self,
        agent: String,
        person: Option<String>,
        purpose: Option<String>,
        trigger: Option<String>,
        others: Option<Vec<NamedSubject>>,
    ) -> napi::Result<Option<Refusal>> {
        let request = admission::request(agent, person, purpose, trigger, others);
        admission::refusal(request.and_then(|request| self.tenant.admit(request)))
    }

    #[napi]
    pub fn as_member(&self, member: String) -> Handle {
        Self { tenant: self.tenant.clone(), caller: self.caller.as_member(&member) }
    }

    #[napi]
    pub fn as_person(&self, identifier: String) -> Handle {
        Self { tenant: self.tenant.clone(), caller: self.caller.as_person(&identifier) }
    }

    #[napi]
    pub fn as_job(&self, id: String) -> napi::Result<Handle> {
        Ok(Self { tenant: self.tenant.clone(), caller: self.caller.as_job(id.parse().map_err(thrown)?) })
    }

    #[napi]
    pub fn tenant<'env>(&self, env: &'env Env, id: String) -> napi::Result<Object<'env>> {
        let tenant = self.tenant.clone();
        promise(env, move || tenant.tenant(&id).map(Self::from))
    }

    #[napi]
    pub fn tenant_id(&self) -> String {
        self.tenant.tenant_id()
    }

    #[napi]
    pub fn warnings(&self) -> Vec<String> {
        self.tenant.warnings()
    }

    #[napi(catch_unwind)]
    pub fn cancelled(&self, job_status: String) -> napi::Result<bool> {
        wire::job(&self.caller, &job_status).and_then(|job| job.cancelled()).map_err(thrown)
    }

    /// The callback is held weakly, so a watched job does not keep the process alive.
    #[napi(catch_unwind)]
    pub fn on_cancel(&self, job_status: String, callback: Function<'_, (), ()>) -> napi::Result<()> {
        let callback = callback.build_threadsafe_function::<()>().weak::<true>().build()?;
        let tell = move || _ = callback.call((), ThreadsafeFunctionCallMode::NonBlocking);
        wire::job(&self.caller, &job_status).and_then(|job| job.on_cancel(tell)).map_err(thrown)
    }

    #[napi]
    pub fn import_records<'env>(&self, env: &'env Env, request: String, feed: &Feed) -> napi::Result<Object<'env>> {
        let (caller, items) = (self.caller.clone(), feed.take_items());
        promise(env, move || wire::import_records(&caller, &request, items))
    }

    #[napi]
    pub fn close<'env>(&self, env: &'env Env) -> napi::Result<Object<'env>> {
        let tenant = self.tenant.clone();
        promise(env, move || {
            tenant.close();
            Ok(())
        })
    }

    #[napi(catch_unwind)]
    pub fn close_sync(&self, env: &Env) -> napi::Result<()> {
        self.tenant.close();
        warnings::see_out(env)
    }
}
