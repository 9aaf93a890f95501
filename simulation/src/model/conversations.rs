//! Conversations, with their messages and attachments.

use super::*;

#[derive(Clone)]
pub struct Conversation {
    pub(super) owner: usize,
    pub(super) trashed: bool,
    pub(super) deleted: bool,
    pub(super) draft: Option<Label>,
    pub(super) messages: Vec<Message>,
    /// With whether each is deleted, and only waits for a hold.
    pub attachments: BTreeMap<Label, bool>,
}

#[derive(Clone)]
pub(super) struct Message {
    pub text: Label,
    pub is_reply: bool,
    pub tree: Label,
    agent: Name,
    labels: Labels,
    pub sources: Sources,
}

impl Tenant {
    pub(super) fn converse(&mut self, label: Label, owner: usize) -> Outcome {
        let (messages, attachments) = Default::default();
        let conversation = Conversation { owner, trashed: false, deleted: false, draft: None, messages, attachments };
        self.conversations.insert(label, conversation);
        done()
    }

    fn conversation_of(&mut self, member: usize, label: Label) -> Result<&mut Conversation, Name> {
        self.conversations
            .get_mut(&label)
            .filter(|it| it.owner == member && !it.deleted)
            .ok_or("conversation_not_found")
    }

    pub(super) fn talk(&mut self, step: Label, member: usize, label: Label, talk: Talk) -> Outcome {
        let name = self.subjects[member].name;
        let conversation = self.conversation_of(member, label)?;
        match talk {
            Talk::Messages => {
                let is_closed = |id: usize| self.is_closed(id, 0);
                let open = self.open_messages(label, is_closed).filter(|it| !self.walls_off(name, &it.labels));
                return Ok(open.map(|it| view::content("message", it.text)).collect());
            }
            Talk::Trash(true) => self.amend(Amendment::Trash(label)),
            Talk::Trash(false) => conversation.trashed = false,
            Talk::Delete => self.amend(Amendment::DeleteConversation(label)),
            _ if conversation.trashed => return Err("conversation_trashed"),
            Talk::Draft => conversation.draft = Some(step),
            Talk::Attach => _ = conversation.attachments.insert(step, false),
            Talk::Turn(agent, purpose) => {
                conversation.draft = None;
                conversation.messages.push(Message {
                    text: step,
                    is_reply: false,
                    tree: step,
                    agent,
                    labels: [].into(),
                    sources: None,
                });
                self.start(step, agent, purpose, &[name], Some(name))?;
                self.tree_mut(step)?.conversation = Some(label);
            }
        }
        done()
    }

    /// A reply is closed by the other subjects of its turn, while that is stored.
    fn open_messages(&self, label: Label, is_closed: impl Fn(usize) -> bool) -> impl Iterator<Item = &Message> {
        let Conversation { owner, messages, .. } = &self.conversations[&label];
        messages.iter().filter(move |message| {
            let turn = self.trees.get(&message.tree).filter(|_| message.is_reply);
            let subjects = turn.into_iter().flat_map(|turn| turn.subjects.iter().copied());
            !subjects.chain(each_of(&message.sources)).any(|id| id != *owner && is_closed(id))
        })
    }

    /// The conversation that a job is a turn of.
    fn turn_of(&mut self, caller: &Caller) -> Result<(Label, &mut Conversation), Name> {
        let (label, owner) = self.trees[&caller.tree].conversation.zip(caller.member).ok_or("invalid_input")?;
        Ok((label, self.conversation_of(owner, label)?))
    }

    pub(super) fn reply(&mut self, text: Label, caller: &Caller) -> Outcome {
        self.turn_of(caller)?;
        let (labels, sources) = (self.labels_of(caller.tree, caller.job), self.sources_of(caller)?);
        self.turn_of(caller)?.1.messages.push(Message {
            text,
            is_reply: true,
            tree: caller.tree,
            agent: caller.agent,
            labels,
            sources,
        });
        done()
    }

    pub(super) fn transcript(&mut self, caller: &Caller) -> Outcome {
        let label = self.turn_of(caller)?.0;
        let open = self.open_messages(label, |id| self.is_closed_to_job(caller, id, 0));
        let read: Vec<Message> = open.filter(|it| !self.withholds(caller, &it.labels)).cloned().collect();
        read.iter().for_each(|it| self.pass_on(caller.tree, &it.sources));
        self.gather(caller, read.iter().flat_map(|it| it.labels.clone()).collect());
        Ok(read.iter().map(|it| view::content("message", it.text)).collect())
    }

    pub(super) fn read_attachment_in_turn(&mut self, caller: &Caller, attachment: Label) -> Outcome {
        let is_there = self.turn_of(caller)?.1.attachments.get(&attachment) == Some(&false);
        is_there.then(|| view::content("attachment", attachment)).ok_or("attachment_not_found")
    }

    fn with_attachment(&mut self, member: usize, attachment: Label) -> Result<&mut Conversation, Name> {
        let mut own = self.conversations.values_mut().filter(|it| it.owner == member && !it.deleted);
        own.find(|it| it.attachments.get(&attachment) == Some(&false)).ok_or("attachment_not_found")
    }

    pub(super) fn read_attachment(&mut self, member: usize, attachment: Label) -> Outcome {
        self.with_attachment(member, attachment).map(|_| view::content("attachment", attachment))
    }

    pub(super) fn detach(&mut self, member: usize, attachment: Label) -> Outcome {
        let conversation = self.with_attachment(member, attachment)?;
        if conversation.trashed {
            return Err("conversation_trashed");
        }
        self.amend(Amendment::Detach(attachment));
        done()
    }

    pub(super) fn unheld_conversations(&self) -> Vec<Label> {
        let is_held = |it: &Conversation| {
            self.holds_owned(Some(it.owner), it.messages.iter().map(|it| (it.tree, it.agent)))
                || self.is_held(None, &it.messages.iter().flat_map(|it| each_of(&it.sources)).collect())
        };
        self.conversations.iter().filter(|(_, it)| !is_held(it)).map(|(&label, _)| label).collect()
    }

    /// Takes those of these attachments that are deleted and not held.
    pub(super) fn delete_attachments(&mut self, is_meant: impl Fn(Label) -> bool) {
        for label in self.unheld_conversations() {
            self.conversations
                .entry(label)
                .and_modify(|it| it.attachments.retain(|&it, deleted| !(*deleted && is_meant(it))));
        }
    }

    pub(super) fn delete_conversations(&mut self, is_due: impl Fn(Label, &Conversation) -> bool) {
        let unheld = self.unheld_conversations();
        self.conversations.retain(|&label, it| !is_due(label, it) || !unheld.contains(&label));
    }
}
