//! How a call becomes transactions.

use std::sync::Arc;

use keepfor_core::{
    Caller, Cause, Cx, Error, ErrorKind, Id, Result, backlog,
    operations::{Fsync, Mode, Operation},
    store::Commit,
    transaction::batches::FollowUp,
};

use crate::{
    beginning::Access,
    ledger::{self, Ledger},
    open::Durability,
    runtime::{Shared, TenantSlot, give_way},
    witness::KEPT_LINES,
};

const QUEUED_TRIES: usize = 4;

/// Work that keeps its own answer. With that type erased, the code that drives transactions is compiled once, and not
/// for every call, which would double the time that a build takes.
type Work<'w> = &'w mut dyn FnMut(&mut Cx) -> Result<()>;

/// What the last run of the work gave, once `drive` has succeeded.
fn answer_of<T>(mut work: impl FnMut(&mut Cx) -> Result<T>, drive: &dyn Fn(Work) -> Result<()>) -> Result<T> {
    let mut answer = None;
    drive(&mut |cx| work(cx).map(|it| answer = Some(it)))?;
    answer.ok_or_else(not_once)
}

fn once<T>(work: impl FnOnce(&mut Cx) -> Result<T>) -> impl FnMut(&mut Cx) -> Result<T> {
    let mut work = Some(work);
    move |cx| work.take().ok_or_else(not_once)?(cx)
}

fn not_once() -> Error {
    Error::damaged("a transaction's work did not run exactly once")
}

/// A tenant and a caller. Every public type wraps one.
#[derive(Clone)]
pub struct Handle {
    pub(crate) shared: Arc<Shared>,
    pub(crate) tenant: Arc<TenantSlot>,
    pub(crate) caller: Caller,
    pub(crate) progress: Option<Arc<dyn Fn(u64) + Send + Sync>>,
}

impl Handle {
    /// The same tenant, with a job as the caller.
    pub fn as_job(&self, job: Id) -> Self {
        Self { caller: Caller::Job(job), ..self.clone() }
    }

    /// The same tenant, with a member as the caller.
    pub fn as_member(&self, member: &str) -> Self {
        Self { caller: Caller::Member(member.into()), ..self.clone() }
    }

    /// The same tenant, for a person whom the host has authenticated.
    pub fn as_person(&self, person: &str) -> Self {
        Self { caller: Caller::Person(person.into()), ..self.clone() }
    }

    pub(crate) fn as_host(&self) -> Self {
        Self { caller: Caller::Host, ..self.clone() }
    }

    /// Tells whoever watches that so many more items are done.
    pub(crate) fn advance_progress(&self, items: u64) {
        self.progress.iter().for_each(|report| report(items));
    }

    pub(crate) fn run<O: Operation>(&self, request: O) -> Result<O::Answer> {
        let may_repeat = match O::MODE {
            Mode::Locked(fsync) => fsync == Fsync::Always,
            Mode::Short(_) => self.shared.has_queue,
            Mode::Snapshot => false,
        };
        let (mut request, mut answer) = (Some(request), None);
        self.run_in(O::MODE, &mut |cx| {
            let request = if may_repeat { request.clone() } else { request.take() };
            request.ok_or_else(not_once)?.run(cx).map(|it| answer = Some(it))
        })?;
        answer.ok_or_else(not_once)
    }

    fn run_in(&self, mode: Mode, work: Work) -> Result<()> {
        match mode {
            Mode::Locked(Fsync::Always) => self.govern_work(false, work),
            Mode::Short(fsync) => self.queue_work(fsync, work).unwrap_or_else(|| self.attempt_work(mode, work)),
            mode => self.attempt_work(mode, work),
        }
    }

    /// Runs work with one audit entry: beside other such work if it can, else under the lock. It may run more than once.
    pub(crate) fn short<T>(&self, fsync: Fsync, work: impl Fn(&mut Cx) -> Result<T>) -> Result<T> {
        answer_of(work, &|work| self.run_in(Mode::Short(fsync), work))
    }

    /// `None`, with nothing done, if the store has no queue, the work needs the lock, or others kept coming first.
    pub(crate) fn queued<T>(&self, fsync: Fsync, work: impl Fn(&mut Cx) -> Result<T>) -> Option<Result<T>> {
        let mut answer = None;
        let outcome = self.queue_work(fsync, &mut |cx| work(cx).map(|it| answer = Some(it)))?;
        Some(outcome.and_then(|()| answer.ok_or_else(not_once)))
    }

    fn queue_work(&self, fsync: Fsync, work: Work) -> Option<Result<()>> {
        self.shared.has_queue.then(|| self.shared.background.drop_copies_in_time(&self.shared))?.ok()?;
        let mut tries = (0..QUEUED_TRIES)
            .map(|tried| self.see_through((Access::Queued { may_step_aside: tried == 0 }, fsync), work));
        let has_failed = |outcome: &Result<()>, cause| outcome.as_ref().is_err_and(|error| error.is(cause));
        tries
            .find(|outcome| !has_failed(outcome, Cause::Overtaken))
            .filter(|outcome| !has_failed(outcome, Cause::NeedsLock))
    }

    pub(crate) fn read<T>(&self, read: impl FnOnce(&mut Cx) -> Result<T>) -> Result<T> {
        self.attempt(Mode::Snapshot, read)
    }

    /// A dry run. It works on a snapshot, and what it writes is seen by itself alone.
    pub(crate) fn rehearse<T>(&self, work: impl FnOnce(&mut Cx) -> Result<T>) -> Result<T> {
        answer_of(once(work), &|work| self.look(Access::Rehearsal, work))
    }

    fn look(&self, access: Access, work: Work) -> Result<()> {
        let store = self.shared.store.get()?;
        work(&mut self.begin(&*store, access)?)
    }

    /// Runs a synced transaction that may record in the ledger, again if that first had to be waited for or synced.
    pub(crate) fn govern<T>(&self, dry_run: bool, work: impl Fn(&mut Cx) -> Result<T>) -> Result<T> {
        answer_of(work, &|work| self.govern_work(dry_run, work))
    }

    fn govern_work(&self, dry_run: bool, work: Work) -> Result<()> {
        if dry_run {
            return self.look(Access::Rehearsal, work);
        }
        self.log_own_amendments()?;
        let mut attempt = || self.attempt_work(Mode::Locked(Fsync::Always), work);
        let Some(ledger) = &self.shared.ledger else { return attempt() };
        ledger.when_ready(&self.shared, ledger::PATIENCE, || {
            let outcome = attempt();
            if outcome.as_ref().is_err_and(|error| error.is(Cause::LedgerAhead)) {
                ledger.top_up(&self.shared, self.tenant.number, self.tenant.known().uid, ledger::PATIENCE)?;
            }
            outcome
        })
    }

    /// Runs a transaction for each batch, until one says that it was the last.
    pub(crate) fn in_batches(&self, fsync: Fsync, mut batch: impl FnMut(&mut Cx) -> Result<bool>) -> Result<()> {
        while !self.attempt(Mode::Locked(fsync), &mut batch)? {
            give_way();
        }
        Ok(())
    }

    /// Runs one transaction, and then the further ones that it asks for.
    pub(crate) fn attempt<T>(&self, mode: Mode, work: impl FnOnce(&mut Cx) -> Result<T>) -> Result<T> {
        answer_of(once(work), &|work| self.attempt_work(mode, work))
    }

    fn attempt_work(&self, mode: Mode, work: Work) -> Result<()> {
        match mode {
            Mode::Locked(fsync) | Mode::Short(fsync) => self.see_through((Access::Locked, fsync), work),
            Mode::Snapshot => self.look(Access::Snapshot, work),
        }
    }

    /// The same for work that other transactions wait for.
    pub(crate) fn repair<T>(&self, work: impl FnOnce(&mut Cx) -> Result<T>) -> Result<T> {
        answer_of(once(work), &|work| self.see_through((Access::Repair, Fsync::Later), work))
    }

    fn see_through(&self, mode: (Access, Fsync), work: Work) -> Result<()> {
        let mut follow_ups = Vec::new();
        let answer = self.transact(mode, &mut follow_ups, work);
        let mode = (if mode.0 == Access::Repair { Access::Repair } else { Access::Locked }, mode.1);
        while let Some(next) = follow_ups.pop().filter(|_| !self.shared.is_closing()) {
            give_way();
            let mut rows = 0;
            let follow = &mut |cx: &mut Cx| backlog::follow_up(cx, next.clone()).map(|()| rows = cx.db.spent());
            // The call's own commit stands, so a failure here is not the caller's.
            match self.as_host().transact(mode, &mut follow_ups, follow) {
                Ok(()) => self.advance_progress(rows),
                Err(error) => self.shared.warn_of(&error, "a change is committed; the sweep will finish it"),
            }
        }
        answer
    }

    fn transact(&self, (access, fsync): (Access, Fsync), follow_ups: &mut Vec<FollowUp>, work: Work) -> Result<()> {
        let Self { shared, tenant: slot, .. } = self;
        let store = shared.store.get()?;
        let mut cx = self.begin(&*store, access)?;
        let line_before = cx.newest_line()?;
        let answer = work(&mut cx);
        match &answer {
            Err(error) if error.is(Cause::NeedsLock) || error.kind() == ErrorKind::Unavailable => return answer,
            Err(_) if !cx.commits_refusal() => return cx.db.refuse().and(answer),
            _ => {}
        }

        let (recorded, destroys) = (!cx.recorded().is_empty(), cx.recorded().iter().any(|entry| entry.act.destroys()));
        let is_synced = recorded
            || fsync == Fsync::Always
            || (fsync == Fsync::AsConfigured && shared.durability == Durability::Full);
        let (uid, left) = (cx.tenant.uid, std::mem::take(&mut cx.follow_ups));
        cx.note_time()?;
        let lines = if recorded { cx.lines_after(line_before, KEPT_LINES)? } else { Vec::new() };
        let amendments = std::mem::take(&mut cx.amendments);
        let (mut db, cache) = cx.finish_with_cache()?;
        // The tenant's lock is held, so the ledger's comes second. It stays held until the commit.
        let ledger_lock = destroys.then(|| Ledger::required(shared)?.append_all(&mut db, uid)).transpose()?;
        db.commit(if is_synced { Commit::Synced } else { Commit::Unsynced }).map_err(|error| match destroys {
            true => error.at("the request is in the erasure ledger, so the next call will carry it out"),
            false => error,
        })?;
        if recorded {
            slot.witness.saw(lines, None);
        }
        drop(ledger_lock);
        if !amendments.is_empty() {
            slot.witness.amended(amendments);
            shared.background.log_amendments_soon(shared);
        }
        // Another process may erase these versions while this one is idle, so they are kept only under a timer.
        let is_timed = || shared.background.drop_copies_in_time(shared).is_ok();
        *shared.cache.lock() = cache.filter(|cache| !cache.has_versions() || is_timed());
        follow_ups.extend(left);
        if recorded && !destroys {
            self.pass_lines_on();
        }
        answer
    }

    /// Gives the ledger the tenant's lines that it lacks. They are safe in the store if that fails.
    pub(crate) fn pass_lines_on(&self) {
        let Self { shared, tenant: slot, .. } = self;
        if let Some(ledger) = &shared.ledger
            && let Err(error) = ledger.top_up(shared, slot.number, slot.known().uid, ledger::SHORT_PATIENCE)
        {
            shared.warn_of(&error, "a change is applied, but is not yet in the erasure ledger");
            // The database may come back without it, and other processes would not know.
            if error.kind() == ErrorKind::Unavailable && !ledger::is_out_of_use(&error) {
                slot.witness.set_owes_lines(true);
                shared.background.log_amendments_soon(shared);
            }
        }
    }
}
