//! What a job does next.

use keepfor::{Scope, State, ThreadUse};

use super::{Generator, Topic};
use crate::{model::Tenant, steps::*};

impl Generator {
    fn address(&mut self, tenant: &Tenant) -> Option<Address> {
        Some(if self.rng.bool() { Address::Key(self.pick(&KEYS)) } else { Address::Id(self.record(tenant)?) })
    }

    fn own_or_anyone(&mut self) -> Whose {
        if self.one_in(3) { Whose::Anyone } else { Whose::Own }
    }

    fn whose(&mut self) -> Whose {
        if self.one_in(4) { Whose::Of(self.person()) } else { self.pick(&[Whose::Own, Whose::Anyone]) }
    }

    fn draft(&mut self, tenant: &Tenant, acts_for_member: bool) -> Option<Draft> {
        Some(Draft {
            to: if self.one_in(8) { None } else { Some(self.address(tenant)?) },
            personal: self.one_in(8),
            secret: self.is_secret(),
            state: self.maybe(5, &[State::Proposed, State::Proposed, State::Retired]).unwrap_or(State::Accepted),
            ends: self.maybe(3, &[1, 5, 5, 50, 50, LONGEST_END, LONGEST_END + 1]),
            scope: self.maybe(3, &[Scope::Agent, Scope::Project, Scope::Tenant]),
            expect: self.maybe(12, &[0, 1, 2]),
            collection: self.collection(tenant).filter(|_| self.one_in(if acts_for_member { 3 } else { 30 })),
            mention: self.allows(Topic::Mentions).filter(|()| self.one_in(6)).map(|()| self.subject()),
            anonymous: self.one_in(10),
            whose: self.own_or_anyone(),
        })
    }

    pub(super) fn file(&mut self, tenant: &Tenant) -> Option<Label> {
        match self.one_in(8) {
            true => self.made_by(|step| matches!(step.action, Action::Job(_, Call::PutFile))),
            false => self.recent(tenant.trees.values().flat_map(|tree| tree.files.keys().copied())),
        }
    }

    pub(super) fn call(&mut self, tenant: &Tenant, job: Label) -> Option<Call> {
        let tree = tenant.trees.values().find(|tree| tree.jobs.contains_key(&job));
        if self.one_in(if tree.is_some_and(|tree| tree.conversation.is_some()) { 2 } else { 200 }) {
            return Some(match self.rng.u32(..8) {
                0..4 => Call::Reply,
                4..6 => Call::Transcript,
                6 => Call::Child { agent: self.agent(), subject: Some(self.subject()), quarantine: false },
                _ => Call::ReadAttachment(self.attachment(tenant)?.1),
            });
        }
        let own_file = self.recent(tree.iter().flat_map(|tree| tree.files.keys().copied()));
        Some(match self.rng.u32(..152) {
            0..7 => {
                let quarantine = self.allows(Topic::Labels).is_some() && self.one_in(3);
                let subject = self.allows(Topic::Children).map(|()| self.one_in(3).then(|| self.subject()))?;
                Call::Child { agent: self.agent(), subject, quarantine }
            }
            7..17 => Call::Finish,
            17..57 => Call::Write(self.draft(tenant, tree.is_some_and(|tree| tree.member.is_some()))?),
            57..69 => Call::Read(self.address(tenant)?, self.whose()),
            69..79 => Call::History(self.record(tenant)?, self.own_or_anyone()),
            79..86 => Call::List(self.whose()),
            86 => {
                let written = self.rng.choice(tenant.times_of_writing())?;
                Call::ListBetween(written + self.pick(&[-5 * DAY, 0, 0, 1]), written + self.pick(&[-1, 0, 0, 5 * DAY]))
            }
            87..91 => Call::Recall(self.whose()),
            91..93 => Call::Context,
            93..97 => Call::Renew(
                self.allows(Topic::Renewing).and(self.record(tenant))?,
                self.maybe(2, &[1, 50, LONGEST_END + 1]),
                self.own_or_anyone(),
            ),
            97..100 => Call::Forget(self.allows(Topic::Forgetting).and(self.record(tenant))?, self.own_or_anyone()),
            100 => self.allows(Topic::Forgetting).map(|()| Call::Clear)?,
            101..106 => self.allows(Topic::Labels).and(self.rng.choice([Call::Taint, Call::SendOut, Call::SendOut]))?,
            106..118 => {
                let calls = [Call::NoteStep, Call::AttachReference, Call::SetNote, Call::SetNote, Call::GetNote];
                self.allows(Topic::Parts).and(self.rng.choice(calls))?
            }
            118..127 => self.allows(Topic::Files).map(|()| Call::PutFile)?,
            127 => Call::ReadFile(self.file(tenant)?),
            128..131 => Call::ReadFile(own_file?),
            131..134 => Call::DeleteFile(own_file?),
            134..139 => {
                let draft = self.allows(Topic::Threads).and(self.draft(tenant, false))?;
                Call::Write(Draft { to: Some(Address::Key(THREAD_KEY)), ..draft })
            }
            139..144 => Call::Thread(
                self.allows(Topic::Threads).map(|()| self.pick(&[ThreadUse::Continue, ThreadUse::CarryOver]))?,
            ),
            144..147 => Call::People,
            _ => Call::AttachToRecord(self.record(tenant)?),
        })
    }
}
