//! Takes the engine's warnings, from whichever thread, to the JavaScript thread that opened the store.

use std::cell::Cell;

use napi::{Env, bindgen_prelude::Function, threadsafe_function::ThreadsafeFunctionCallMode};

use crate::promises::promise;

pub type Emit<'env> = Function<'env, String, ()>;

thread_local! {
    static HAS_WARNED: Cell<bool> = const { Cell::new(false) };
}

/// The function is held weakly, so an open store does not keep the process alive. `lib/` emits what a call returns.
pub fn listener(emit: &Emit) -> napi::Result<impl Fn(&str, bool) + Send + Sync + use<>> {
    let emit = emit.build_threadsafe_function::<String>().weak::<true>().build()?;
    Ok(move |warning: &str, is_returned: bool| {
        if !is_returned {
            HAS_WARNED.set(true);
            emit.call(warning.to_owned(), ThreadsafeFunctionCallMode::NonBlocking);
        }
    })
}

/// After a `Sync` call that has warned, the event loop gets one more turn, or a script could end with the warning unsaid.
pub fn see_out(env: &Env) -> napi::Result<()> {
    if HAS_WARNED.take() { promise(env, || Ok(())).map(drop) } else { Ok(()) }
}
