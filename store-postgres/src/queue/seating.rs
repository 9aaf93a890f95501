//! Where a process's calls and its groups find each other.

use std::{
    collections::{HashMap, VecDeque},
    ops::Range,
    sync::mpsc::SyncSender,
};

use keepfor_core::{
    Result,
    store::{Row, TenantNumber},
};
use parking_lot::Mutex;
use tokio::sync::mpsc::UnboundedSender;

use crate::{connection::Answers, requests::Request};

pub type Reply<T> = SyncSender<Result<T>>;

/// A call's place in a group, which goes on without it once this is dropped.
pub struct Seat {
    pub number: i64,
    pub rows: Vec<Vec<Row>>,
    pub group: UnboundedSender<Wish>,
}

pub enum Wish {
    Fetch(Vec<Request>, Reply<Answers>),
    Commit(i64, Ready),
}

pub struct Ready {
    /// It says whether the call was confirmed.
    pub statement: Request,
    pub syncing: Syncing,
    pub reply: Reply<bool>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Syncing {
    Later,
    /// By a second commit, so that the disk does not set the queue's pace. That needs a row with the call's number.
    Apart,
    AtOnce,
}

#[derive(Default)]
pub struct Seating(Mutex<HashMap<TenantNumber, Lines>>);

/// At most one of the two has anything in it.
#[derive(Default)]
struct Lines {
    /// One that is answered with no seat asks again.
    calls: VecDeque<Reply<Option<Seat>>>,
    seats: VecDeque<Seat>,
}

impl Seating {
    fn change<T>(&self, tenant: TenantNumber, change: impl FnOnce(&mut Lines) -> T) -> T {
        let mut tenants = self.0.lock();
        let lines = tenants.entry(tenant).or_default();
        let answer = change(lines);
        let pairs = lines.calls.len().min(lines.seats.len());
        for (call, seat) in lines.calls.drain(..pairs).zip(lines.seats.drain(..pairs)) {
            call.send(Ok(Some(seat))).ok();
        }
        if lines.calls.is_empty() && lines.seats.is_empty() {
            tenants.remove(&tenant);
        }
        answer
    }

    /// Says whether the caller must start a group, because no seat is free and no call before it has started one.
    pub fn ask(&self, tenant: TenantNumber, reply: Reply<Option<Seat>>) -> bool {
        self.change(tenant, |lines| {
            lines.calls.push_back(reply);
            lines.calls.len() == 1 && lines.seats.is_empty()
        })
    }

    pub fn count_waiting(&self, tenant: TenantNumber) -> usize {
        self.change(tenant, |lines| lines.calls.len())
    }

    pub fn take_waiting(&self, tenant: TenantNumber) -> VecDeque<Reply<Option<Seat>>> {
        self.change(tenant, |lines| std::mem::take(&mut lines.calls))
    }

    pub fn offer(&self, tenant: TenantNumber, seats: impl Iterator<Item = Seat>) {
        self.change(tenant, |lines| lines.seats.extend(seats));
    }

    pub fn withdraw(&self, tenant: TenantNumber, numbers: &Range<i64>) {
        self.change(tenant, |lines| lines.seats.retain(|seat| !numbers.contains(&seat.number)));
    }
}
