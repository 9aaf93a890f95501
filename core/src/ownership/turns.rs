//! A conversation's messages. Each turn is a job that is about the owner and acts for them.

use serde::{Deserialize, Serialize};

use super::open;
use crate::{
    Cx, Id, Result, Time,
    access::closed_to_members,
    answer,
    jobs::{
        self, labels,
        lifecycle::{self, JobStatus, StartJob},
        steps::Payload,
    },
    limits,
    memory::visibility::{Asking, Reader},
    request,
    schema::{
        identifier::{Subject, SubjectKind},
        jobs::{Job, TreeRow, Trigger},
        ownership::{ConversationRow, MessageRow, Speaker},
        policy::Labels,
    },
    store::query::Bookmark,
    subjects::sources::Sources,
    transaction::deletable::Permit,
};

#[derive(Serialize, Deserialize)]
struct Said {
    text: String,
    labels: Labels,
}

request! {
    /// Adds the member's message and starts the job that answers it, if admission allows that. Otherwise it adds
    /// nothing.
    StartTurn {
        /// One of the member's own conversations that is not in the trash.
        id: Id,
        /// The name of the agent that is to answer.
        agent: String,
        /// The member's message.
        text: String,
    }
    optional {
        /// What the job is for; one that the agent declares.
        purpose: String,
    }
}

request! {
    /// The messages of a conversation that the member may read, oldest first.
    ListMessages {
        /// One of the member's own conversations.
        id: Id,
    }
}

request! {
    /// The messages of the conversation that this job is a turn of, oldest first. The job gathers their labels.
    ReadTranscript {}
}

request! {
    /// Adds the agent's message to the conversation that this job is a turn of.
    Reply {
        /// What the agent says. It carries the labels that the job has gathered.
        text: String,
    }
}

answer! {
    private
    /// One thing that was said in a conversation.
    Message {
        /// Its place in the conversation, from 1.
        number: u32,
        /// Whether the member or an agent said it.
        speaker: Speaker,
        /// What was said.
        text: String,
        /// Those that the job had gathered when it replied.
        labels: Vec<String>,
        /// The turn's root job.
        job: Id,
        /// The agent that said it, or that it was said to.
        agent: String,
        /// When it was added.
        at: Time,
    }
}

impl MessageRow {
    pub fn view(&self, cx: &mut Cx) -> Result<Message> {
        let Said { text, labels } = open(cx, self, &self.body)?;
        let Self { number, speaker, tree: job, at, .. } = *self;
        Ok(Message { number, speaker, text, labels: labels.into_iter().collect(), job, agent: self.agent.clone(), at })
    }

    /// A turn may have come to be about others too, whose restriction or erasure then closes its replies.
    fn others(&self, cx: &mut Cx, owner: Id) -> Result<Vec<Id>> {
        let tree = if self.speaker == Speaker::Agent { cx.settled_tree(self.tree)? } else { None };
        let sources = cx.flagged_sources(Some(self.tree), self.sourced_at)?;
        let subjects = tree.map(|tree| cx.subjects_and_parts(&tree)).transpose()?.unwrap_or_default();
        Ok(subjects.into_iter().chain(sources).filter(|subject| *subject != owner).collect())
    }
}

fn add(cx: &mut Cx, conversation: &mut ConversationRow, speaker: Speaker, job: &Job, text: String) -> Result<Message> {
    limits::size("the message", text.len(), limits::TEXT)?;
    let (number, tree, agent, at) = (conversation.last_message + 1, job.tree.id, job.row.agent.clone(), cx.now);
    let mut row = MessageRow {
        conversation: conversation.id,
        number,
        speaker,
        tree,
        agent,
        at,
        body: Vec::new(),
        sourced_at: job.position()?,
    };
    let said = Said { text, labels: labels::of(cx, job)? };
    row.body = cx.seal(conversation.owner, &row, &said)?;
    cx.db.put(&row);
    cx.db.update(conversation, |it| (it.last_message, it.updated_at) = (number, at));
    row.view(cx)
}

pub(crate) fn start(cx: &mut Cx, request: StartTurn) -> Result<JobStatus> {
    let (mut conversation, owner) = (ConversationRow::active(cx, request.id)?, cx.member()?);
    let start = StartJob::new(request.agent).subject(Subject::new(SubjectKind::CloudUser, &owner)).member(owner);
    let start = start.trigger(Trigger::Chat).input(Payload::from(request.text.as_str()));
    let status = lifecycle::start(cx, StartJob { purpose: request.purpose, ..start })?;
    let mut job = Job::load(cx, status.id)?.ok_or_else(jobs::not_found)?;
    cx.db.update(&mut job.tree, |tree| tree.conversation = Some(conversation.id));
    add(cx, &mut conversation, Speaker::Member, &job, request.text)?;
    conversation.clear_draft(cx)?;
    Ok(status)
}

/// The calling job, with its conversation. A restriction or erasure of the owner would have cancelled it.
pub(super) fn calling(cx: &mut Cx) -> Result<(Job, ConversationRow)> {
    let job = Job::running(cx)?;
    let not_a_turn =
        || crate::Error::invalid("this job is no turn of a conversation; start it with `conversations.turn`");
    let conversation = ConversationRow::of(cx, job.row.member, job.tree.conversation.ok_or_else(not_a_turn)?)?;
    Ok((job, conversation))
}

pub(crate) fn reply(cx: &mut Cx, request: Reply) -> Result<Message> {
    let (job, mut conversation) = calling(cx)?;
    cx.audit(conversation.note("conversation.reply").job(&job.row))?;
    add(cx, &mut conversation, Speaker::Agent, &job, request.text)
}

pub(crate) fn messages(cx: &mut Cx, request: ListMessages) -> Result<Vec<Message>> {
    let (conversation, owner) = (ConversationRow::own(cx, request.id)?, cx.member()?);
    let mut messages = Vec::new();
    for row in cx.db.rows(conversation.messages())? {
        let message = row.view(cx)?;
        let mut is_open = cx.policy.opens_to(&owner, &message.labels.iter().cloned().collect());
        for other in row.others(cx, conversation.owner)? {
            is_open &= closed_to_members(cx, other)? == 0;
        }
        messages.extend(is_open.then_some(message));
    }
    Ok(messages)
}

/// Adds a batch of messages to `transcript`, and says whether that was the last.
pub fn transcript(cx: &mut Cx, bookmark: &mut Bookmark, transcript: &mut Vec<Message>) -> Result<bool> {
    let (job, conversation) = calling(cx)?;
    let (mut reader, mut messages) = (Reader::new(cx, job, Asking::Unasked)?, Vec::new());
    let mut sources = Sources::default();
    let is_done = cx.each_row(conversation.messages(), bookmark, |cx, row| {
        let (message, others) = (row.view(cx)?, row.others(cx, conversation.owner)?);
        if reader.may_read_message(cx, &others, &message.labels)? {
            messages.push(message);
            sources.pass_on(Some(row.tree), row.sourced_at);
        }
        Ok(true)
    })?;
    sources.add_to(cx, &mut reader.job.tree)?;
    labels::gather(cx, &mut reader.job, messages.iter().flat_map(|it| it.labels.iter().cloned()).collect())?;
    cx.audit(conversation.note("conversation.read").job(&reader.job.row))?;
    transcript.extend(messages);
    Ok(is_done)
}

/// For a turn that is erased. What the agent said in it may be about any of its subjects. Says whether that is done.
pub(crate) fn erase_replies(cx: &mut Cx, permit: &Permit, tree: &TreeRow) -> Result<bool> {
    let replies = MessageRow::of_turn(tree.id);
    let Some(first) = cx.db.rows_of(tree.conversation.map(|_| replies.clone().limit(1)))?.pop() else {
        return Ok(true);
    };
    // Only a turn's first message is the member's.
    let mut bookmark = if first.speaker == Speaker::Member { replies.bookmark_at(&first) } else { Bookmark::default() };
    cx.each_row(replies, &mut bookmark, |cx, reply| {
        cx.db.delete(permit, &reply);
        Ok(true)
    })
}
