//! What a member does next.

use super::{Generator, Topic};
use crate::{model::Tenant, steps::*};

impl Generator {
    /// Something that such a deed made of late, with its maker. Now and then it is gone, or the member is another.
    fn owned(&mut self, tenant: &Tenant, is_such: impl Fn(Deed) -> bool) -> Option<(Name, Label, Deed)> {
        let any = self.one_in(10);
        let made = self.history.iter().filter_map(|step| match step.action {
            Action::Member(member, deed) if is_such(deed) && (any || tenant.stores_owned(step.label)) => {
                Some((member, step.label, deed))
            }
            _ => None,
        });
        let (maker, label, deed) = self.recent(made.collect::<Vec<_>>().into_iter())?;
        Some((self.maybe(5, &MEMBERS).unwrap_or(maker), label, deed))
    }

    pub(super) fn attachment(&mut self, tenant: &Tenant) -> Option<(Name, Label, Deed)> {
        self.owned(tenant, |deed| matches!(deed, Deed::Talk(_, Talk::Attach)))
    }

    pub(super) fn collection(&mut self, tenant: &Tenant) -> Option<Label> {
        self.recent(tenant.resources.iter().filter(|(_, it)| it.make == Make::Collection).map(|(&label, _)| label))
    }

    fn filed_record(&mut self, tenant: &Tenant) -> Option<Label> {
        let filed = tenant.records.iter().filter(|(_, record)| record.is_in_a_collection()).map(|(&label, _)| label);
        if self.one_in(8) { self.record(tenant) } else { self.recent(filed) }
    }

    fn readers(&mut self) -> Readers {
        let member = Readers::Member(self.pick(&MEMBERS));
        self.pick(&[Readers::Nobody, member, Readers::Team, Readers::Everyone, Readers::Everyone])
    }

    fn talk(&mut self) -> Talk {
        let turn = Talk::Turn(self.agent(), (!self.one_in(10)).then(|| self.purpose()));
        match self.rng.u32(..16) {
            0..6 => turn,
            6..9 => Talk::Messages,
            9 => Talk::Draft,
            10 | 11 => Talk::Trash(self.one_in(3)),
            12..15 => Talk::Attach,
            _ => Talk::Delete,
        }
    }

    fn use_of(&mut self, tenant: &Tenant, made: Deed) -> Option<Use> {
        Some(match (self.rng.u32(..8), made) {
            (0, _) => Use::Delete,
            (1, _) => Use::Share(self.readers()),
            (2 | 3, Deed::Create(Make::Prompt { .. }, _)) => Use::UpdatePrompt,
            (_, Deed::Create(Make::Prompt { .. }, _)) => Use::ReadPrompt,
            (2 | 3, Deed::Create(Make::Artifact(_), _)) => Use::UpdateArtifact(self.file(tenant)?),
            (_, Deed::Create(Make::Artifact(_), _)) => Use::ReadArtifact,
            _ => return None,
        })
    }

    pub(super) fn deed(&mut self, tenant: &Tenant) -> Option<(Name, Deed)> {
        let (member, collection) = (self.pick(&MEMBERS), self.collection(tenant).filter(|_| self.rng.bool()));
        let (topic, deed) = match self.rng.u32(..76) {
            0..2 => (Topic::Collections, Deed::Create(Make::Collection, self.readers())),
            2..9 => {
                let (keyed, ends) = (self.rng.bool(), self.maybe(3, &[1, 5, 50, LONGEST_END + 1]));
                (Topic::Collections, Deed::Remember { collection, keyed, ends })
            }
            9..14 => (Topic::Collections, Deed::List(collection)),
            14..20 => (Topic::Collections, Deed::Correct(self.filed_record(tenant)?)),
            20..22 => (Topic::Collections, Deed::Discard(self.filed_record(tenant)?)),
            22..25 => (Topic::Conversations, Deed::Converse),
            25..43 | 62..76 => {
                let (member, conversation, _) = self.owned(tenant, |deed| matches!(deed, Deed::Converse))?;
                return Some((member, Deed::Talk(conversation, self.talk())));
            }
            43..46 => {
                let (member, it, _) = self.attachment(tenant)?;
                return Some((member, self.pick(&[Deed::ReadAttachment(it), Deed::Detach(it)])));
            }
            46..48 => (Topic::Resources, Deed::Create(Make::Prompt { personal: true }, Readers::Nobody)),
            48..50 => (Topic::Resources, Deed::Create(Make::Prompt { personal: false }, self.readers())),
            50..54 => (Topic::Files, Deed::Create(Make::Artifact(self.file(tenant)?), self.readers())),
            _ => {
                let (member, resource, made) = self.owned(tenant, |deed| matches!(deed, Deed::Create(..)))?;
                return Some((member, Deed::Use(resource, self.use_of(tenant, made)?)));
            }
        };
        self.allows(topic).map(|()| (member, deed))
    }
}
