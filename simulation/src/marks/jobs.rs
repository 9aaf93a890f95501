//! Jobs that copy all that they have read into whatever they store.

use anyhow::Result;
use keepfor::{History, Job, Kind, List, PutFile, Read, Recall, Record, Seal, SetNote, StartChild, StartJob, Write};

use super::{
    Flaw, Play,
    mark::{Bits, Mark, Roll},
    unless_refused,
};
use crate::steps::{KEEPER, KEYS};

#[derive(Clone)]
pub struct Copier {
    job: Job,
    root_is_about_nobody: bool,
    /// The mark of what it stores next.
    mark: Mark,
}

impl Copier {
    pub fn new(job: Job, present: Bits) -> Self {
        Self { job, root_is_about_nobody: present == 0, mark: Mark { present, ..Mark::default() } }
    }
}

#[derive(Clone, Copy, Debug)]
enum Asked {
    Not,
    Of(Bits),
    Anyone,
}

impl Play {
    pub(super) fn start(&mut self) -> Result<()> {
        let people: Vec<_> = (0..[0, 0, 1, 1, 1, 2][self.rng.usize(..6)]).map(|_| self.anybody()).collect();
        // Its keep-for period defers erasures.
        let agent = if self.rng.u32(..12) == 0 { KEEPER } else { "helper" };
        let request = StartJob::new(agent).purpose("support").subjects(people.iter().map(|it| it.0));
        let present = people.iter().fold(0, |all, it| all | it.1);
        self.jobs.extend(unless_refused(self.kf()?.job(request))?.map(|job| Copier::new(job, present)));
        Ok(())
    }

    /// One of the latest jobs makes a call.
    pub(super) fn call(&mut self) -> Result<()> {
        let Some(at) = self.rng.choice(self.jobs.len().saturating_sub(5)..self.jobs.len()) else { return Ok(()) };
        let (mut copier, (name, bit), key) =
            (self.jobs[at].clone(), self.anybody(), KEYS[self.rng.usize(..KEYS.len())]);
        self.serial += 1;
        copier.mark.serial = self.serial;
        let (job, text, record) =
            (copier.job.clone(), copier.mark.to_string(), self.rng.choice(&self.records).copied());
        let (memory, by_id) = (job.memory(), record.unwrap_or_default());
        let (found, asked) = match self.rng.u32(..24) {
            0..9 => (self.write(&copier, key, record).map(|()| Vec::new()), Asked::Not),
            9 => (job.board().set(SetNote::new(key, text)).map(|()| Vec::new()), Asked::Not),
            10 => (job.files().put(PutFile::new("out.txt", text)).map(|_| Vec::new()), Asked::Not),
            11 => (job.seal(Seal::new(text)).map(|blob| self.sealed.push(blob)).map(|()| Vec::new()), Asked::Not),
            12..14 => {
                let child = job.child(StartChild::new("helper").subject(name)).map(|job| {
                    let present = copier.mark.present | if copier.root_is_about_nobody { bit } else { 0 };
                    self.jobs.push(Copier { job, mark: Mark { present, named: bit, ..copier.mark }, ..copier });
                });
                (child.map(|()| Vec::new()), Asked::Not)
            }
            14 => (memory.read(key).map(Vec::from_iter), Asked::Not),
            15 => (memory.history(History::new(by_id)), Asked::Not),
            16 => (memory.recall(Recall::new().query("marked")), Asked::Not),
            17..19 => (memory.list(List::new()), Asked::Not),
            19..21 => (memory.list(List::new().of(name)), Asked::Of(self.reach(bit))),
            21 => (memory.read(Read::new().id(by_id).anyone(true)).map(Vec::from_iter), Asked::Anyone),
            22 => (memory.read(Read::from(key).anyone(true)).map(Vec::from_iter), Asked::Anyone),
            _ => (memory.list(List::new().anyone(true).limit(3_u32)), Asked::Anyone),
        };
        self.take_in(&mut copier, found, asked)?;
        self.jobs[at] = copier;
        Ok(())
    }

    fn write(&mut self, copier: &Copier, key: &str, record: Option<keepfor::Id>) -> keepfor::Result<()> {
        let mention = (self.rng.u32(..6) == 0).then(|| self.anybody());
        let mut write = Write::from(Mark { mentioned: mention.map_or(0, |it| it.1), ..copier.mark }.to_string());
        write = write.mentions(mention.filter(|_| self.flaw != Some(Flaw::HiddenMention)).map(|it| it.0));
        write.anonymous = self.flaw == Some(Flaw::FalseVouching) && copier.mark.present == 0;
        match self.rng.u32(..4) {
            0 => write.id = record,
            1 => {}
            _ => write.key = Some(key.to_owned()),
        }
        let written = copier.job.memory().write(write)?;
        self.story += &format!("{} v{} is {:x?}, mentioning {mention:x?}\n", written.id, written.version, copier.mark);
        self.records.push(written.id);
        self.texts.extend((written.kind == Kind::Person).then_some((written.id, self.serial)));
        Ok(())
    }

    pub(super) fn read_all(&mut self, copier: &mut Copier) -> Result<()> {
        let job = copier.job.clone();
        self.take_in(copier, job.memory().list(List::new().limit(1000_u32)), Asked::Not)?;
        for id in std::collections::BTreeSet::from_iter(self.records.clone()) {
            let (anyone, asked) =
                if copier.mark.present == 0 && self.rng.bool() { (true, Asked::Anyone) } else { (false, Asked::Not) };
            self.take_in(copier, job.memory().history(History::new(id).anyone(anyone)), asked)?;
        }
        Ok(job.finish(keepfor::FinishJob::new())?)
    }

    /// Reads all of a record's versions that any job can.
    pub(super) fn read_history(&mut self, record: keepfor::Id) -> Result<()> {
        let job = self.kf()?.job(StartJob::new("helper").purpose("support"))?;
        let found = job.memory().history(History::new(record).anyone(true));
        self.take_in(&mut Copier::new(job.clone(), 0), found, Asked::Anyone)?;
        Ok(job.finish(keepfor::FinishJob::new())?)
    }

    fn take_in(&mut self, copier: &mut Copier, found: keepfor::Result<Vec<Record>>, asked: Asked) -> Result<()> {
        let people = copier.mark.present;
        let text: String = unless_refused(found)?.into_iter().flatten().filter_map(|record| record.text).collect();
        let is_allowed = |roll: &Roll, mark: Mark| match asked {
            _ if roll.is_closed(mark) || roll.replaced.contains(&mark.serial) => false,
            Asked::Not => roll.gives(people, mark),
            Asked::Of(person) => roll.with_links(person) & mark.present != 0,
            Asked::Anyone => true,
        };
        for mark in self.check(&text, &format!("a job about {people:x} that asked {asked:x?}"), is_allowed)? {
            // What it is given unasked becomes its own people's, so only the sources of that are followed.
            copier.mark.sources |= if self.roll.gives(people, mark) { mark.sources } else { mark.owners() };
        }
        Ok(())
    }
}
