//! How work leaves the event loop, and how errors reach JavaScript.

use std::panic::{AssertUnwindSafe, catch_unwind};

use napi::{
    Env,
    bindgen_prelude::{Object, ToNapiValue},
};

/// The message is the error as JSON, from which `lib/errors.ts` makes an instance of its class.
pub fn thrown(error: keepfor::Error) -> napi::Error {
    napi::Error::from_reason(serde_json::json!(error).to_string())
}

/// Runs work on threads that come and go with demand. On libuv's four, calls that wait for a lock would hold up every
/// file read and name look-up of the process.
pub fn promise<'env, T: ToNapiValue + Send + 'static>(
    env: &'env Env,
    work: impl FnOnce() -> keepfor::Result<T> + Send + 'static,
) -> napi::Result<Object<'env>> {
    let (deferred, promise) = env.create_deferred()?;
    let settle = move || {
        let answer = catch_unwind(AssertUnwindSafe(work));
        deferred.resolve(move |_| answer.map_err(|_| napi::Error::from_reason("keepfor panicked"))?.map_err(thrown));
    };
    blocking::unblock(settle).detach();
    Ok(promise)
}
