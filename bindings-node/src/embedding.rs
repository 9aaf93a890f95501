//! Asks the host's embedder, which runs on the JavaScript thread, from whichever thread makes the call.

use std::{
    cell::RefCell,
    rc::Rc,
    sync::mpsc::{Sender, channel},
};

use keepfor::{Error, Result};
use napi::{
    Env,
    bindgen_prelude::{Float32Array, FnArgs, Function, FunctionRef},
    threadsafe_function::ThreadsafeFunctionCallMode,
};
use napi_derive::napi;

type Vectors = Vec<Vec<f32>>;
type Question = FnArgs<(Vec<String>, Reply)>;

/// The function that `lib/embedding.ts` makes of the host's.
pub type Embed<'env> = Function<'env, Question, ()>;

/// Each method says whether the call was still waiting.
#[napi]
pub struct Reply {
    sender: Sender<Result<Vectors>>,
}

#[napi]
impl Reply {
    #[napi]
    pub fn give(&self, vectors: Vec<Float32Array>) -> bool {
        self.sender.send(Ok(vectors.iter().map(|vector| vector.to_vec()).collect())).is_ok()
    }

    #[napi]
    pub fn fail(&self, message: String) -> bool {
        self.sender.send(Err(Error::invalid(message))).is_ok()
    }
}

struct Direct {
    env: Env,
    embed: FunctionRef<Question, ()>,
}

thread_local! {
    /// Set during a `Sync` call, which would wait for ever for the event loop that it holds up.
    static DIRECT: RefCell<Option<Rc<Direct>>> = const { RefCell::new(None) };
}

pub(crate) fn directly<T>(env: &Env, embed: Option<Embed>, call: impl FnOnce() -> T) -> napi::Result<T> {
    let Some(embed) = embed else { return Ok(call()) };
    let outer = DIRECT.replace(Some(Rc::new(Direct { env: *env, embed: embed.create_ref()? })));
    let answer = call();
    DIRECT.set(outer);
    Ok(answer)
}

/// The function is held weakly, so an open store does not keep the process alive.
pub(crate) fn embedder(embed: &Embed) -> napi::Result<impl Fn(&[String]) -> Result<Vectors> + Send + Sync + use<>> {
    let queued = embed.build_threadsafe_function::<Question>().weak::<true>().build()?;
    Ok(move |texts: &[String]| {
        let (sender, answer) = channel();
        let question = Question::from((texts.to_vec(), Reply { sender }));
        let unanswered = || Error::invalid("the embedder never answered");
        let Some(direct) = DIRECT.with_borrow(Clone::clone) else {
            queued.call(question, ThreadsafeFunctionCallMode::NonBlocking);
            return answer.recv().map_err(|_| unanswered())?;
        };
        direct.embed.borrow_back(&direct.env).and_then(|embed| embed.call(question)).map_err(|_| unanswered())?;
        answer.try_recv().map_err(|_| {
            Error::invalid("a `Sync` call cannot wait for an async embedder; use the async call, or give `embedding`")
        })?
    })
}
