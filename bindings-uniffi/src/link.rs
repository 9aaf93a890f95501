//! How a generated method reaches the engine.

use std::sync::Arc;

use keepfor::wire;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use crate::{
    handles::{Job, Keepfor},
    values::{Result, Subject},
};

pub fn to_json(value: &impl Serialize) -> Result<String> {
    Ok(wire::render(value)?)
}

pub fn from_json<T: DeserializeOwned>(json: &str) -> Result<T> {
    Ok(wire::parse(json)?)
}

#[derive(Default, Serialize)]
pub struct Request(Map<String, Value>);

impl Request {
    pub fn with(mut self, name: &str, value: impl Serialize) -> Result<Self> {
        let not_json = |_| keepfor::Error::invalid(format!("`{name}` cannot be written as JSON"));
        self.0.insert(name.to_owned(), serde_json::to_value(value).map_err(not_json)?);
        Ok(self)
    }

    pub fn subject(self, name: &str, subject: Subject) -> Result<Self> {
        self.optional(name, Some(subject).filter(|subject| !subject.is_left_out()))
    }

    pub fn optional(self, name: &str, value: Option<impl Serialize>) -> Result<Self> {
        value.into_iter().try_fold(self, |request, value| request.with(name, value))
    }
}

/// A tenant and a caller.
#[derive(Clone)]
pub struct Link {
    pub tenant: keepfor::Keepfor,
    pub caller: wire::Handle,
}

impl Link {
    fn send(&self, path: &str, request: &Request) -> Result<String> {
        Ok(wire::call(&self.caller, path, &to_json(request)?)?)
    }

    pub fn call<T: DeserializeOwned>(&self, path: &str, request: Request) -> Result<T> {
        from_json(&self.send(path, &request)?)
    }

    pub fn job(&self, path: &str, request: Request) -> Result<Arc<Job>> {
        let job = wire::job(&self.caller, &self.send(path, &request)?)?;
        Ok(Arc::new(Job { link: Self { tenant: self.tenant.clone(), caller: job.handle().clone() }, job }))
    }

    pub fn tenant(&self, path: &str, request: Request) -> Result<Arc<Keepfor>> {
        Ok(Keepfor::of(self.tenant.tenant(&self.call::<String>(path, request)?)?))
    }

    /// The first page is fetched at once, so that a refusal comes from the call and not from the loop.
    pub fn pages<T: DeserializeOwned>(&self, path: &'static str, request: Request) -> Result<Pager<T>> {
        let page = from_json(&self.send(path, &request)?)?;
        Ok(Pager { link: self.clone(), path, place: Mutex::new((request, page)) })
    }
}

#[derive(Deserialize)]
struct Page<T> {
    items: Vec<T>,
    next: Value,
}

pub struct Pager<T> {
    link: Link,
    path: &'static str,
    place: Mutex<(Request, Page<T>)>,
}

impl<T: DeserializeOwned> Pager<T> {
    pub fn next_page(&self) -> Result<Vec<T>> {
        let (request, page) = &mut *self.place.lock();
        while page.items.is_empty() && !page.next.is_null() {
            request.0.insert("after".to_owned(), page.next.clone());
            *page = from_json(&self.link.send(self.path, request)?)?;
        }
        Ok(std::mem::take(&mut page.items))
    }
}
