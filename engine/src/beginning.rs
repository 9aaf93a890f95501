//! Beginning a transaction on a database that is known not to have gone back, at a time that is known not to be wrong.

use std::sync::Arc;

use keepfor_core::{
    Cause, Cx, Error, ErrorKind, Result, Time, amending, redating, replay,
    store::{Store, rehearsal::Rehearsal},
    transaction::{clock::Reading, db::Db, ledger_text::LedgerKeys, queued, tenant::Tenant},
};

use crate::{
    ledger::{self, Ledger},
    runtime::{SystemEntropy, give_way, in_tenant},
    transacting::Handle,
    witness::{KEPT_LINES, behind},
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Access {
    Snapshot,
    /// A snapshot that sees its own writes.
    Rehearsal,
    Locked,
    /// Beside other short calls, on a store that has a queue.
    Queued {
        may_step_aside: bool,
    },
    /// Locked, for the work that other transactions wait for.
    Repair,
}

impl Handle {
    /// Whatever is found missing or misdated is put right first, with no lock held, or this fails.
    pub(crate) fn begin<'s>(&self, store: &'s dyn Store, access: Access) -> Result<Cx<'s>> {
        let (host_time, ledger, witness) =
            (self.shared.host_time()?, self.shared.ledger.as_ref(), &self.tenant.witness);
        let (mut seen, mut ledger_size) = (witness.seen(), ledger.and_then(Ledger::size));
        let (mut has_caught_up, mut is_redated) = (false, false);
        loop {
            let opened = self.open(store, access, host_time).and_then(|mut cx| {
                let unchecked = ledger.zip(ledger_size).filter(|_| !has_caught_up && ledger_size != seen.ledger_size);
                let has_ledger = unchecked.map_or(Ok(true), |(ledger, size)| ledger.is_applied(&mut cx.db, size))?;
                Ok((has_ledger && cx.has_line(seen.line)?).then_some(cx))
            });
            let mut cx = match opened {
                Ok(Some(cx)) => cx,
                Ok(None) if has_caught_up => {
                    return Err(behind("a process whose ledger has it must use the store first"));
                }
                // A tenant can be missing because its creation is.
                Err(error) if has_caught_up || !error.is(Cause::TenantNotFound) => return Err(error),
                _ => {
                    let is_settled = ledger.map_or(Ok(true), |ledger| ledger.catch_up_to(&self.shared, ledger_size))?;
                    self.apply_seen_lines()?;
                    (has_caught_up, ledger_size) = (true, ledger_size.filter(|_| is_settled));
                    continue;
                }
            };
            if cx.newest_line()? != seen.line {
                witness.saw(cx.lines_after(seen.line, KEPT_LINES)?, ledger_size);
            } else if ledger_size != seen.ledger_size {
                witness.saw(Vec::new(), ledger_size);
            }
            if access == Access::Repair {
                return Ok(cx);
            } else if !seen.amendment.take().map_or(Ok(true), |noted| cx.is_waiting(&noted))? {
                drop(cx);
                self.amend_again()?;
            } else if !is_redated && cx.misdated()?.is_some() {
                drop(cx);
                let mut passed = Default::default();
                while !self.as_host().repair(|cx| redating::step(cx, &mut passed))? {
                    give_way();
                }
                is_redated = true;
            } else {
                return Ok(cx);
            }
        }
    }

    /// For lines that the database lost before they reached this process's ledger.
    fn apply_seen_lines(&self) -> Result<()> {
        let (tenant, lines) = (self.tenant.known(), self.tenant.witness.lines());
        let keys = LedgerKeys::of(&self.shared.keys);
        let run = lines.iter().map(|line| line.entry(&keys, tenant.uid)).collect::<Result<Vec<_>>>()?;
        let missing = replay::unknown(&mut Db::new(self.shared.store.get()?.read()?, self.tenant.number), &run)?;
        // If even the oldest is missing, so may be others before it, and applying these would hide that.
        if missing.first().zip(run.first()).is_some_and(|(missing, oldest)| missing.id != oldest.id)
            && ledger::replay::apply_run(&self.shared, &run)? > 0
        {
            self.pass_lines_on();
        }
        Ok(())
    }

    /// This process's last amendment no longer waits in the database. It is in a line, or the database has lost it.
    fn amend_again(&self) -> Result<()> {
        let (made, count) = self.tenant.witness.unlogged();
        self.as_host().repair(|cx| amending::apply_lost(cx, made))?;
        self.tenant.witness.release(count);
        Ok(())
    }

    fn open<'s>(&self, store: &'s dyn Store, access: Access, host_time: Option<Time>) -> Result<Cx<'s>> {
        let (number, waits, mut place) = (self.tenant.number, &self.tenant.counters.lock_waits, None);
        let (db, cache) = match access {
            Access::Snapshot => (Db::new(store.read()?, number), None),
            Access::Rehearsal => (Db::new(Box::new(Rehearsal::on(store.read()?)), number), None),
            Access::Queued { may_step_aside } => {
                let mirror = self.tenant.mirror.clone();
                let (mut db, taken) = waits.time(|| queued::begin(store, number, mirror, may_step_aside))?;
                db.limit_to(self.shared.row_budget);
                place = Some(taken);
                (db, None)
            }
            Access::Locked | Access::Repair => {
                (waits.time(|| self.shared.lock(store, number))?, self.shared.cache.lock().take())
            }
        };
        let mut cx = match cache.filter(|cache| cache.leads_to(&db)) {
            Some(cache) => cache.resume(db, Time::default(), &SystemEntropy, self.caller.clone()),
            None => self.open_afresh(db)?,
        };
        place.into_iter().for_each(|place| cx.take_place(place));
        // The wait for the lock is over by now, so a later commit never has an earlier time.
        cx.go_by(host_time.map_or_else(|| self.shared.now().map(Reading::System), |time| Ok(Reading::Host(time)))?)?;
        Ok(cx)
    }

    fn open_afresh<'s>(&self, mut db: Db<'s>) -> Result<Cx<'s>> {
        let known = self.tenant.known();
        let named =
            |error: Error| if error.kind() == ErrorKind::Integrity { in_tenant(&known.name, error) } else { error };
        let (tenant, state) =
            Tenant::load_with_state(&mut db, &self.shared.keys, Some(known.clone())).map_err(named)?;
        if tenant.uid != known.uid {
            return Err(behind("another tenant now has this one's number, so ask for the tenant again"));
        }
        if !Arc::ptr_eq(&tenant, &known) {
            *self.tenant.latest.lock() = tenant.clone();
        }
        let mut cx = Cx::new(db, tenant, Time::default(), &SystemEntropy, self.caller.clone());
        cx.state = Some(state);
        Ok(cx)
    }
}
