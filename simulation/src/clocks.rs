//! Two processes work while their system clocks go wrong. Only the simulation knows the true time.
//!
//! The store cannot know when a wrong clock wrote, only that it was after the last right one did. So the model here
//! gives each record an earliest and a latest date, and the library may go by any time between them.

use std::{
    collections::BTreeMap,
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use keepfor::{
    EraseSubject, FinishJob, Forget, Id, Job, Keepfor, List, Period, PlaceHold, ReleaseHold, Renew, StartJob, Sweep,
    Write, store::Value,
};

use crate::{
    Backend, invariants,
    rows::Rows,
    sequences::Tally,
    site::{SMALL_BUDGET, Site},
    world::*,
};

/// Less than a year ahead cannot be told from idleness, so no clock is.
const ERRORS: [Days; 8] = [0, 0, 0, -3, -100, -9000, 800, 9000];
/// All are shorter than [`RETENTION`].
const ENDS: [Days; 3] = [2, 10, 50];
/// A right clock that has been away for a year would be doubted too.
const LONGEST_ABSENCE: Days = 300;

#[derive(Clone, Copy, Debug)]
enum Deed {
    Write(Name, Days),
    List,
    Renew(Id, Days),
    Forget(Id),
    Erase,
    Hold,
    Release(Id),
    Sweep,
}

struct Note {
    person: Name,
    ends_from: Instant,
    ends_by: Instant,
    keep_for: Instant,
    kept_from: Instant,
    /// When a right clock first saw it, which is the latest that its keep-for period may run from.
    seen_at: Option<Instant>,
    is_removed: bool,
}

struct Run {
    site: Site,
    /// Each with the error of its clock.
    processes: [(Keepfor, Arc<AtomicI64>); 2],
    rng: Rng,
    now: Instant,
    /// The last time at which a right clock was used.
    known: Instant,
    /// Those that are still stored.
    notes: BTreeMap<Id, Note>,
    holds: BTreeMap<Name, Id>,
    log: Vec<String>,
}

pub fn run(backend: Backend, seed: u64, length: u32, tally: &mut Tally) -> Result<()> {
    let site = Site::new(backend, (!seed.is_multiple_of(3)).then_some(SMALL_BUDGET))?;
    let process = |error: Arc<AtomicI64>| anyhow::Ok((site.process_off_by(error.clone())?.tenant(TENANTS[0])?, error));
    let (processes, rng) = ([process(Arc::default())?, process(Arc::default())?], Rng::with_seed(seed));
    let (notes, holds, log) = Default::default();
    let mut run = Run { site, processes, rng, now: START, known: START, notes, holds, log };
    let outcome = (0..length).try_for_each(|_| run.step(tally)).and_then(|()| run.finish());
    let store = format!("{backend:?}").to_lowercase();
    outcome.with_context(|| {
        let replay = format!("cargo xtask simulate --store {store} --seed {seed} --length {length} --clocks {length}");
        format!("{}\nreplay: {replay}", run.log.join("\n"))
    })
}

fn in_a_job<T>(
    kf: &Keepfor,
    agent: Name,
    person: Name,
    work: impl FnOnce(&Job) -> keepfor::Result<T>,
) -> keepfor::Result<T> {
    let job = kf.job(StartJob::new(agent).purpose("support").subject(person))?;
    let answer = work(&job);
    job.finish(FinishJob::new()).and(answer)
}

impl Run {
    fn pick<T: Copy>(&mut self, among: &[T]) -> T {
        among[self.rng.usize(..among.len())]
    }

    fn step(&mut self, tally: &mut Tally) -> Result<()> {
        if self.rng.u32(..3) == 0 && self.now < self.known + LONGEST_ABSENCE * DAY {
            self.now += self.pick(&[DAY / 3, DAY, 2 * DAY, 10 * DAY]);
            self.site.advance_to(self.now)?;
        }
        if self.rng.u32(..5) == 0 {
            let (error, changed) = (self.pick(&ERRORS), self.pick(&[&[0][..], &[1], &[0, 1]]));
            changed.iter().for_each(|&at| self.processes[at].1.store(error, Ordering::SeqCst));
        }
        let (process, person) = (self.rng.usize(..2), self.pick(&PEOPLE));
        let (deed, error) = (self.deed(person), self.processes[process].1.load(Ordering::SeqCst));
        let is_done = self.take(process, person, deed)?;
        let clock = ["behind", "right", "ahead"][(error.signum() + 1) as usize];
        let kind: String = format!("{deed:?}").chars().take_while(char::is_ascii_alphabetic).collect();
        tally.entry(format!("{kind} by a clock that is {clock}")).or_default()[usize::from(!is_done)] += 1;
        Ok(())
    }

    fn finish(&mut self) -> Result<()> {
        self.processes[0].1.store(0, Ordering::SeqCst);
        self.take(0, PEOPLE[0], Deed::Sweep)?;
        invariants::is_sound(&self.processes[0].0)
    }

    fn deed(&mut self, person: Name) -> Deed {
        let newest = self.notes.iter().rfind(|(_, note)| note.person == person).map(|(&id, _)| id);
        match (self.rng.u32(..40), newest, self.holds.get(person).copied()) {
            (0..4, Some(id), _) => Deed::Renew(id, self.pick(&ENDS)),
            (4 | 5, Some(id), _) => Deed::Forget(id),
            (6, ..) => Deed::Erase,
            (7, _, None) => Deed::Hold,
            (7..11, _, Some(hold)) => Deed::Release(hold),
            (11..19, ..) => Deed::Sweep,
            (19..29, ..) => Deed::List,
            _ => Deed::Write(self.pick(&["helper", KEEPER]), self.pick(&ENDS)),
        }
    }

    /// False if the record that it names was not found.
    fn take(&mut self, process: usize, person: Name, deed: Deed) -> Result<bool> {
        let (kf, error) = (self.processes[process].0.clone(), self.processes[process].1.load(Ordering::SeqCst));
        self.log.push(format!("day {:.1}, off by {error}: {person} {deed:?}", (self.now - START) as f64 / DAY as f64));
        if error == 0 {
            self.known = self.now;
        }
        let (now, known, admin) = (self.now, self.known, kf.acting_as(ADMINS[0]));
        let period = |days: Days| format!("{days}d").parse::<Period>();
        let mut is_found = true;
        match deed {
            Deed::Write(agent, days) => {
                let write = Write::from("a note").ends(period(days)?);
                let id = in_a_job(&kf, agent, person, |job| job.memory().write(write))?.id;
                self.log.push(format!("  as {id}"));
                let keep_for = if agent == KEEPER { KEEPER_PERIOD * DAY } else { 0 };
                let (ends_from, ends_by) = (known + days * DAY, now + days * DAY);
                let note =
                    Note { person, ends_from, ends_by, keep_for, kept_from: known, seen_at: None, is_removed: false };
                self.notes.insert(id, note);
            }
            Deed::List => {
                let listed = in_a_job(&kf, "helper", person, |job| job.memory().list(List::new().limit(1000_u32)))?;
                ensure!(listed.iter().all(|it| self.notes.contains_key(&it.id)), "a deleted record was read");
                for (&id, _) in self.notes.iter().filter(|(_, note)| note.person == person) {
                    self.check_read(id, listed.iter().any(|it| it.id == id), error)?;
                }
            }
            Deed::Renew(id, days) => {
                let renew = Renew::new(id).ends(period(days)?);
                is_found =
                    self.change(id, in_a_job(&kf, "helper", person, |job| job.memory().renew(renew).map(drop)), error)?;
                let renewed = self.notes.get_mut(&id).filter(|_| is_found).into_iter();
                renewed.for_each(|note| (note.ends_from, note.ends_by) = (known + days * DAY, now + days * DAY));
            }
            Deed::Forget(id) => {
                is_found = self.change(
                    id,
                    in_a_job(&kf, "helper", person, |job| job.memory().forget(Forget::new(id))),
                    error,
                )?;
                self.notes.entry(id).and_modify(|note| note.is_removed |= is_found);
            }
            Deed::Erase => {
                admin.subjects().erase(EraseSubject::new(person, "asked"))?;
                self.notes.values_mut().for_each(|note| note.is_removed |= note.person == person);
            }
            Deed::Hold => {
                _ = self.holds.insert(person, admin.holds().place(PlaceHold::new("a dispute").subject(person))?.id)
            }
            Deed::Release(hold) => {
                admin.holds().release(ReleaseHold::new(hold, "settled"))?;
                self.holds.remove(person);
            }
            Deed::Sweep => _ = kf.sweep(Sweep::new())?,
        }
        self.notes.values_mut().for_each(|note| note.seen_at = note.seen_at.or((error == 0).then_some(now)));
        self.check_stored(error == 0 && matches!(deed, Deed::Sweep))?;
        Ok(is_found)
    }

    /// A job changes only what it can read.
    fn change(&self, id: Id, answer: keepfor::Result<()>, error: Days) -> Result<bool> {
        let is_found = match answer {
            Err(refusal) if refusal.code() == "record_not_found" => false,
            answer => answer.map(|()| true)?,
        };
        self.check_read(id, is_found, error).map(|()| is_found)
    }

    fn check_read(&self, id: Id, is_read: bool, error: Days) -> Result<()> {
        let note = &self.notes[&id];
        ensure!(!is_read || (!note.is_removed && self.known < note.ends_by), "{id} was read past its end");
        // A clock that is far ahead hides what has ended by it.
        ensure!(is_read || error > 0 || note.is_removed || note.ends_from <= self.now, "{id} ended early");
        Ok(())
    }

    fn check_stored(&mut self, is_swept: bool) -> Result<()> {
        let rows = Rows::of(&*self.site.store, |table| table == "versions")?;
        let is_stored = |id: &Id| rows.select("versions", ["record"]).any(|[of]| *of == Value::Bytes(id.0.into()));
        for (id, note) in &self.notes {
            let (now, is_held) = (self.now, self.holds.contains_key(note.person));
            let is_wanted = !note.is_removed && now < note.ends_from.min(note.kept_from + RETENTION * DAY);
            let must_stay = is_held || is_wanted || now < note.kept_from + note.keep_for;
            ensure!(is_stored(id) || !must_stay, "{id} was deleted early");
            let is_free = !is_held && note.seen_at.is_some_and(|seen| seen + note.keep_for <= now);
            let must_go = is_swept && is_free && (note.is_removed || note.ends_by <= now);
            ensure!(!is_stored(id) || !must_go, "{id} outlasted a sweep");
        }
        self.notes.retain(|id, _| is_stored(id));
        Ok(())
    }
}
