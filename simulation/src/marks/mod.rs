//! Checks strict isolation without the model. Every text is marked with its people, each job copies what it has read
//! into all that it writes, and no mark may turn up where the rules close it, before or after a restore.

mod jobs;
mod mark;
mod wishes;

use std::{fs::File, io::read_to_string};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use keepfor::{
    Actor, Adopt, ApplyPolicy, Bytes, EraseSubject, ErasureStatus, ErrorKind, ExportMine, ExportSubject, ExportTenant,
    Id, Keepfor, LiftRestriction, LinkSubjects, PlaceHold, ReleaseHold, RestrictSubject, StartJob, Sweep,
    UnlinkSubject, Unseal,
};
use serde_json::json;

use self::{
    jobs::Copier,
    mark::{Bits, Mark, Roll},
};
use crate::{
    Backend, invariants,
    site::{SMALL_BUDGET, Site},
    steps::{ADMINS, Name, Saved, TENANTS},
};

/// None is a member's, so each can be adopted.
const NAMES: [Name; 4] = ["e@example.com", "f@example.com", "g@example.com", "cookie"];
const REASON: &str = "simulated";

/// A way to break the rules on purpose, which the check must notice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    /// The tenant is not strict.
    Loose,
    /// A job vouches for what it has copied.
    FalseVouching,
    /// A write names someone, and does not say so.
    HiddenMention,
    /// A correction is reported, and not made.
    NoCorrection,
}

struct Play {
    site: Site,
    rng: Rng,
    flaw: Option<Flaw>,
    saved: Saved,
    has_saved: bool,
    /// For each name, its bit now, and those that it has adopted.
    bits: [(Bits, Bits); NAMES.len()],
    /// For each name, the others that a deferred erasure reached with it. Requests reach them all until an unlink.
    erased_with: [Vec<usize>; NAMES.len()],
    next_bit: Bits,
    roll: Roll,
    jobs: Vec<Copier>,
    records: Vec<Id>,
    /// That of the latest text.
    serial: Bits,
    /// The serial of each `person` version, with the record that it was written to.
    texts: Vec<(Id, Bits)>,
    sealed: Vec<Bytes>,
    holds: Vec<Id>,
    /// The requests and writes so far, to explain a leak.
    story: String,
    checked: u64,
}

/// Plays the sequence that a seed gives, and says how many marks it checked.
pub fn run(backend: Backend, seed: u64, length: u32, flaw: Option<Flaw>) -> Result<u64> {
    let mut play = Play {
        site: Site::new(backend, (!seed.is_multiple_of(3)).then_some(SMALL_BUDGET))?,
        rng: Rng::with_seed(seed),
        flaw,
        saved: if backend == Backend::Memory { Saved::Copy } else { Saved::Backup },
        has_saved: false,
        bits: std::array::from_fn(|at| (1 << at, 0)),
        erased_with: Default::default(),
        next_bit: 1 << NAMES.len(),
        roll: Roll::default(),
        jobs: Vec::new(),
        records: Vec::new(),
        serial: 0,
        texts: Vec::new(),
        sealed: Vec::new(),
        holds: Vec::new(),
        story: String::new(),
        checked: 0,
    };
    let isolation = if flaw == Some(Flaw::Loose) { "loose" } else { "strict" };
    play.admin()?.policy().apply(ApplyPolicy::new(json!({"isolation": isolation}), REASON))?;
    let store = format!("{backend:?}").to_lowercase();
    let replay =
        format!("replay: cargo xtask simulate --store {store} --seed {seed} --length {length} --marks {length}");
    for step in 0..length {
        // The bits of a very long sequence run out.
        if play.next_bit.leading_zeros() > NAMES.len() as u32 {
            play.step().with_context(|| format!("{}step {step}; {replay}", play.story))?;
        }
    }
    play.check_everything().context(replay)?;
    Ok(play.checked)
}

/// A call that the rules turn down is as good as not made.
fn unless_refused<T>(answer: keepfor::Result<T>) -> Result<Option<T>> {
    use ErrorKind::*;
    match answer {
        Err(error) if matches!(error.kind(), Refused | NotFound | InvalidInput | Erased) => Ok(None),
        answer => Ok(Some(answer?)),
    }
}

impl Play {
    fn kf(&self) -> Result<Keepfor> {
        Ok(self.site.kf.tenant(TENANTS[0])?)
    }

    fn admin(&self) -> Result<Actor> {
        Ok(self.kf()?.acting_as(ADMINS[0]))
    }

    fn anybody(&mut self) -> (Name, Bits) {
        let at = self.rng.usize(..NAMES.len());
        (NAMES[at], self.bits[at].0)
    }

    /// These identifiers start empty.
    fn renew(&mut self, bits: Bits) {
        for own in self.bits.iter_mut().filter(|own| own.0 & bits != 0) {
            (*own, self.next_bit) = ((self.next_bit, 0), self.next_bit << 1);
        }
    }

    /// All that a request about this identifier may reach.
    fn reach(&self, bits: Bits) -> Bits {
        let named = (0..NAMES.len()).filter(|&at| self.bits[at].0 & bits != 0);
        let others = named.flat_map(|at| &self.erased_with[at]).fold(bits, |all, &at| all | self.bits[at].0);
        let more = self.roll.with_links(others);
        if more == bits { bits } else { self.reach(more) }
    }

    fn with_adopted(&self, bit: Bits) -> Bits {
        self.bits.iter().filter(|own| own.0 == bit).fold(bit, |all, own| all | own.1)
    }

    fn step(&mut self) -> Result<()> {
        let (admin, (name, bit), (other, other_bit)) = (self.admin()?, self.anybody(), self.anybody());
        let (subjects, person) = (admin.subjects(), self.roll.with_links(bit));
        let choice = self.rng.u32(..124);
        if !matches!(choice, 24..45 | 49..) {
            self.story += &format!("choice {choice} about {name} ({bit:x}) and {other} ({other_bit:x})\n");
        }
        match choice {
            // Whether an earlier erasure still joins them to others is not known here.
            0..2 if self.reach(person) == person => {
                let is_done = subjects.erase(EraseSubject::new(name, REASON))?.status == ErasureStatus::Done;
                self.roll.erased |= person;
                self.roll.gone |= if is_done { person } else { 0 };
                let names = Vec::from_iter((0..NAMES.len()).filter(|&at| !is_done && self.bits[at].0 & person != 0));
                names.iter().for_each(|&at| self.erased_with[at].extend(&names));
                self.renew(person);
                self.check_everything()?;
            }
            2 => {
                subjects.restrict(RestrictSubject::new(name, REASON))?;
                self.roll.restricted |= person;
                self.check_everything()?;
            }
            // A restriction outlives an erasure, so lifting one may reach further than the links do now.
            3..9 if unless_refused(subjects.lift(LiftRestriction::new(name, REASON)))?.is_some() => {
                self.roll.restricted = 0
            }
            9..11 => {
                subjects.link(LinkSubjects::new(name, other, REASON))?;
                self.roll.join(bit | other_bit);
            }
            11..16 if unless_refused(subjects.unlink(UnlinkSubject::new(name, REASON)))?.is_some() => {
                let leaving = self.with_adopted(bit);
                // It may have moved versions to another record.
                self.texts.clear();
                for (at, others) in self.erased_with.iter_mut().enumerate() {
                    others.retain(|&other| NAMES[at] != name && NAMES[other] != name);
                }
                self.roll.groups.iter_mut().for_each(|group| *group &= !leaving);
                self.roll.groups.push(leaving);
                self.check_everything()?;
            }
            16 => {
                // Gives the identifier a row, so that there is always something to adopt.
                subjects.link(LinkSubjects::new(other, other, REASON))?;
                if unless_refused(self.kf()?.person(name).adopt(Adopt::new(other)))?.is_some() {
                    let adopted = self.with_adopted(other_bit);
                    self.bits.iter_mut().filter(|own| own.0 == bit).for_each(|own| own.1 |= adopted);
                    self.roll.join(bit | other_bit);
                    self.renew(other_bit);
                }
            }
            17 => self.holds.push(admin.holds().place(PlaceHold::new(REASON).subject(name))?.id),
            18..21 => {
                self.holds
                    .drain(..)
                    .try_for_each(|hold| admin.holds().release(ReleaseHold::new(hold, REASON)).map(drop))?;
                self.site.kf.sweep(Sweep::new())?;
            }
            21..23 => {
                self.site.save(self.saved)?;
                self.has_saved = true;
            }
            23 if self.has_saved => {
                self.site.recover(self.saved)?;
                self.jobs.clear();
                self.check_everything()?;
            }
            24..27 => self.check_bundles(name, self.reach(person))?,
            27..45 => self.start()?,
            45 if self.reach(person) == person => self.withdraw(name, person)?,
            46..49 => self.correct_or_forget(name)?,
            _ => self.call()?,
        }
        Ok(())
    }

    fn check(&mut self, text: &str, place: &str, is_allowed: impl Fn(&Roll, Mark) -> bool) -> Result<Vec<Mark>> {
        let marks = Mark::all_in(text)?;
        for &mark in &marks {
            ensure!(mark.owners() & self.roll.gone == 0, "leak: {mark:x?} outlived an erasure, in {place}");
            ensure!(is_allowed(&self.roll, mark), "leak: {mark:x?} reached {place}");
            self.checked += 1;
        }
        Ok(marks)
    }

    /// All the text in the zip that was just written.
    fn unzip(&self) -> Result<String> {
        let mut zip = zip::ZipArchive::new(File::open(self.site.scratch())?)?;
        std::fs::remove_file(self.site.scratch())?;
        (0..zip.len()).map(|at| Ok(read_to_string(zip.by_index(at)?)?)).collect()
    }

    fn check_bundles(&mut self, name: Name, person: Bits) -> Result<()> {
        self.kf()?.person(name).export(ExportMine::new(self.site.scratch()))?;
        // What waits to be erased is still theirs, under a bit that they no longer have.
        let is_theirs =
            |roll: &Roll, it: Mark| it.sources == 0 && (it.present | it.named) & (person | roll.erased) != 0;
        self.check(&self.unzip()?, "a person's own bundle", is_theirs)?;
        self.admin()?.subjects().export(ExportSubject::new(name, self.site.scratch(), true))?;
        self.check(&self.unzip()?, "a reviewed bundle", |_, _| true).map(drop)
    }

    /// Reads all that each person, nobody and the host can read.
    fn check_everything(&mut self) -> Result<()> {
        for (name, bit) in NAMES.into_iter().map(Some).zip(self.bits.map(|own| own.0)).chain([(None, 0)]) {
            let request = StartJob::new("helper").purpose("support").subjects(name);
            if let Some(job) = unless_refused(self.kf()?.job(request))? {
                let mut copier = Copier::new(job, bit);
                self.read_all(&mut copier)?;
            }
        }
        for blob in self.sealed.clone() {
            let opened = unless_refused(self.kf()?.unseal(Unseal::new(blob)))?.unwrap_or_default();
            self.check(&String::from_utf8_lossy(&opened), "the host", |roll, it| !roll.is_closed(it))?;
        }
        self.admin()?.tenant().export(ExportTenant::new(self.site.scratch(), true))?;
        self.check(&self.unzip()?, "the tenant's export", |roll, it| !roll.is_closed(it))?;
        invariants::is_sound(&self.site.kf)
    }
}
