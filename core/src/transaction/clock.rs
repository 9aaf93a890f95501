//! Which time is trusted. A system clock may be wrong in either direction.
//!
//! | The clock says | Writes are dated | Deletions go by |
//! |---|---|---|
//! | before the trusted time | the trusted time | the clock |
//! | up to a year after it | the clock, which is then trusted | the clock |
//! | over a year after it | the clock, provisionally | the trusted time |

use std::time::Duration;

use super::db::Db;
use crate::{
    Cx, Id, Period, Result, Time, key,
    schema::{
        audit::AuditRow,
        backlog::{TaskKind, TaskRow},
        retention::SweepRow,
        tenant_state::{ClockState, Provisional},
        tenants::TenantRow,
    },
    store::query::Query,
};

/// A date that is further ahead of now than this came from a wrong clock.
pub(crate) const LEEWAY: Period = Period::of_days(1);

#[derive(Clone, Copy)]
pub enum Reading {
    /// It is trusted, whatever it says.
    Host(Time),
    System(Time),
}

impl Reading {
    pub fn time(self) -> Time {
        let (Self::Host(time) | Self::System(time)) = self;
        time
    }
}

pub(crate) fn is_a_jump(from: Time, to: Time) -> bool {
    to > from + Period::of_days(366)
}

impl SweepRow {
    /// Before the first sweep, the time that is trusted is the store's creation.
    pub fn load(db: &mut Db, now: Time) -> Result<Self> {
        if let Some(row) = db.get(key![0_i64])? {
            return Ok(row);
        }
        let trusted_at = db.first(Query::<TenantRow>::all())?.map_or(now, |first| first.created_at);
        Ok(Self { id: 0, trusted_at, leased_to: None, leased_until: None, swept_at: None })
    }

    pub fn doubts(&self, system_time: Time) -> bool {
        is_a_jump(self.trusted_at, system_time)
    }
}

impl Cx<'_> {
    fn clock_state(&mut self) -> Result<ClockState> {
        Ok(self.state()?.map(|state| state.clock).unwrap_or_default())
    }

    /// Sets the transaction's times from what a clock says.
    pub fn go_by(&mut self, reading: Reading) -> Result<()> {
        let time = reading.time();
        (self.reading, self.now, self.believed) = (reading, time, time);
        if let Reading::System(_) = reading {
            let trusted = match self.clock_state()?.trusted {
                Some(own) if !is_a_jump(own, time) => own,
                Some(own) => own.max(SweepRow::load(&mut self.db, time)?.trusted_at.min(time)),
                None => SweepRow::load(&mut self.db, time)?.trusted_at,
            };
            self.now = time.max(trusted);
            self.believed = if is_a_jump(trusted, time) { trusted } else { time };
        }
        Ok(())
    }

    /// Whether the clock is over a year ahead of the trusted time.
    pub fn is_provisional(&self) -> bool {
        self.believed < self.reading.time()
    }

    /// Whether the clock is behind the trusted time.
    pub fn is_raised(&self) -> bool {
        self.reading.time() < self.now
    }

    /// Whether a commit would bring the trusted time forward by more than so much.
    pub fn would_trust(&mut self, by: Duration) -> Result<bool> {
        let is_sound = matches!(self.reading, Reading::System(_)) && !self.is_provisional();
        Ok(is_sound && self.clock_state()?.trusted.is_none_or(|trusted| trusted + by < self.now))
    }

    /// What was written provisionally, if the clock has since come back from that.
    pub fn misdated(&mut self) -> Result<Option<Provisional>> {
        let provisional = self.clock_state()?.provisional.filter(|_| !self.is_raised());
        Ok(provisional.filter(|it| {
            if self.is_provisional() { is_a_jump(self.now, it.latest) } else { self.now + LEEWAY < it.latest }
        }))
    }

    /// For the end of a transaction that holds the writer's lock.
    pub fn note_time(&mut self) -> Result<()> {
        let (now, mut clock) = (self.now, self.clock_state()?);
        // Writers that run side by side would all change this one row, and all but the first would have to try again.
        let is_its_turn = self.ticket.is_none_or(|ticket| !ticket.has_company || ticket.seq % 32 == 0);
        if is_its_turn && self.would_trust(Duration::from_secs(1))? {
            clock.trusted = Some(now);
        }
        // Its dates have come, so the clock was right.
        clock.provisional.take_if(|it| it.latest <= self.believed);
        self.change_state(|state| state.clock = clock)
    }

    /// An admin's word that the clock is right, whichever way it is from the trusted time.
    pub(crate) fn trust_clock(&mut self) -> Result<()> {
        let time = self.reading.time();
        (self.now, self.believed) = (time, time);
        self.change_state(|state| state.clock.trusted = Some(time))
    }

    /// Notes what an entry is about if its date is provisional, so that it can be dated again.
    pub(super) fn note_if_provisional(&mut self, entry: &AuditRow) -> Result<()> {
        if !self.is_provisional() {
            return Ok(());
        }
        let sets_ends = matches!(entry.event.as_str(), "memory.write" | "memory.renew");
        let records =
            entry.versions.iter().flatten().filter(|_| sets_ends).map(|cited| (TaskKind::RedateRecord, cited.target()));
        for (kind, id) in records.chain(entry.tree.map(|tree| (TaskKind::RedateTree, tree))) {
            self.db.put(&TaskRow { tree: id, ..TaskRow::new(kind, Id::default(), self.now) });
        }
        let new = Provisional { earliest: self.believed, latest: self.now };
        let widened = |old: Provisional| Provisional { earliest: old.earliest, latest: old.latest.max(new.latest) };
        self.change_state(|state| state.clock.provisional = Some(state.clock.provisional.map_or(new, widened)))
    }
}
