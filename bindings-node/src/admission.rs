//! Admission without JSON, and the gate.

use std::time::Duration;

use keepfor::{Admission, Admit, Subject, wire};
use napi::{
    Env,
    bindgen_prelude::{Object, Uint8Array},
};
use napi_derive::napi;

use crate::promises::{promise, thrown};

#[napi(object)]
pub struct NamedSubject {
    pub kind: String,
    pub id: String,
}

#[napi(object)]
pub struct Refusal {
    pub code: Option<String>,
    pub message: Option<String>,
    pub http_status: u16,
    pub grpc_status: String,
}

pub(crate) fn request(
    agent: String,
    person: Option<String>,
    purpose: Option<String>,
    trigger: Option<String>,
    others: Option<Vec<NamedSubject>>,
) -> keepfor::Result<Admit> {
    let mut request = Admit::new(agent);
    request.subject.0 = person.map(Subject::person);
    request.purpose = purpose;
    request.trigger =
        trigger.map(|word| word.parse()).transpose().map_err(|error: keepfor::Error| error.at("`trigger`"))?;
    for NamedSubject { kind, id } in others.into_iter().flatten() {
        request.subjects.push(Subject::new(kind.parse().map_err(|error: keepfor::Error| error.at("`kind`"))?, id));
    }
    Ok(request)
}

/// Nothing when allowed, so that the usual answer makes no JavaScript object.
pub(crate) fn refusal(admission: keepfor::Result<Admission>) -> napi::Result<Option<Refusal>> {
    let Admission { allowed, code, message, http_status, grpc_status, .. } = admission.map_err(thrown)?;
    Ok((!allowed).then_some(Refusal { code, message, http_status, grpc_status }))
}

#[napi]
pub struct Gate {
    gate: keepfor::Gate,
}

#[napi]
pub fn open_gate(env: &Env, store: String, key: Uint8Array, timeout_ms: Option<u32>) -> napi::Result<Object<'_>> {
    let (key, timeout) = (key.to_vec(), timeout_ms.map(|ms| Duration::from_millis(ms.into())));
    promise(env, move || keepfor::open_gate(store, &key, timeout).map(|gate| Gate { gate }))
}

#[napi]
impl Gate {
    #[napi]
    pub fn admit<'env>(&self, env: &'env Env, request: String) -> napi::Result<Object<'env>> {
        let gate = self.gate.clone();
        promise(env, move || wire::render(&gate.admit(wire::parse(&request)?)?))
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
        refusal(request(agent, person, purpose, trigger, others).and_then(|request| self.gate.admit(request)))
    }

    #[napi]
    pub fn close<'env>(&self, env: &'env Env) -> napi::Result<Object<'env>> {
        let gate = self.gate.clone();
        promise(env, move || {
            gate.close();
            Ok(())
        })
    }

    #[napi(catch_unwind)]
    pub fn close_sync(&self) {
        self.gate.close();
    }
}
