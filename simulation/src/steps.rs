//! The steps that sequences are made of.

use keepfor::{Scope, State, ThreadUse};

pub use crate::{calendar::*, world::*};

/// A step's number in the sequence as generated. It also names the job, record, text or other thing that the step
/// makes, so a sequence keeps its meaning when other steps are dropped.
pub type Label = u32;
/// An answer in a few words, or an error's code.
pub type Outcome = Result<String, Name>;

pub struct Sequence {
    /// Every subject that a step may name.
    pub cast: Vec<Name>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub label: Label,
    pub tenant: Name,
    pub action: Action,
}

#[derive(Clone, Debug)]
pub enum Action {
    Start {
        agent: Name,
        purpose: Option<Name>,
        subjects: Vec<Name>,
        member: Option<Name>,
    },
    Job(Label, Call),
    Member(Name, Deed),
    Person(Name, Wish),
    /// An officer corrects a record for a subject.
    Rectify {
        by: Name,
        subject: Name,
        record: Label,
    },
    Request(Name, Paperwork),
    Batch(Batch),
    /// Lists the people whose data this root job's tree has read.
    PeopleRead(Label),
    /// Opens the bytes that this root job sealed when it started.
    Unseal(Label),
    Reuse(Label),
    StoreCopy(Label),
    ReadCopy(Name, Label),
    Contest(Label),
    /// Claims and acknowledges all that is in the outbox.
    Acknowledge,
    Import(Item),
    Export(Bundle),
    Link(Name, Name),
    Unlink(Name),
    /// The first adopts the second.
    Adopt(Name, Name),
    /// With a purpose, an objection.
    Restrict(Name, Option<Name>),
    Hold(Name, Held),
    Propose(Name, Change),
    Approve(Name, Label),
    Reject(Label),
    Withdraw(Name, Label),
    CreateTenant,
    Clock(Instant),
    Sweep,
    /// A sweep, after one by a process whose system clock is wrong by so many days.
    SweepOffBy(Days),
    Reopen,
    RotateKey,
    /// The ledger's file is lost, and an admin replaces it.
    ReplaceLedger,
    Save(Saved),
    Recover(Saved),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Saved {
    /// Taken and restored by keepfor.
    Backup,
    /// The database's rows, put back behind keepfor's back.
    Copy,
}

/// What a job does.
#[derive(Clone, Debug)]
pub enum Call {
    Child {
        agent: Name,
        subject: Option<Name>,
        quarantine: bool,
    },
    Finish,
    Write(Draft),
    Read(Address, Whose),
    History(Label, Whose),
    List(Whose),
    /// Lists what was written from one instant to another.
    ListBetween(Instant, Instant),
    Recall(Whose),
    Context,
    /// Lists the records of [`THREAD_KEY`].
    Thread(ThreadUse),
    People,
    Renew(Label, Option<Days>, Whose),
    Forget(Label, Whose),
    /// Forgets the namespace of [`NESTED_KEY`].
    Clear,
    Taint,
    SendOut,
    NoteStep,
    AttachReference,
    AttachToRecord(Label),
    SetNote,
    GetNote,
    PutFile,
    ReadFile(Label),
    DeleteFile(Label),
    Reply,
    Transcript,
    ReadAttachment(Label),
}

/// Whose records a call asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Whose {
    Own,
    /// Only a read, a list and a recall take this.
    Of(Name),
    Anyone,
}

#[derive(Clone, Copy, Debug)]
pub enum Address {
    Key(Name),
    Id(Label),
}

#[derive(Clone, Debug)]
pub struct Draft {
    pub to: Option<Address>,
    pub personal: bool,
    pub secret: bool,
    pub state: State,
    pub ends: Option<Days>,
    pub scope: Option<Scope>,
    pub expect: Option<u32>,
    pub collection: Option<Label>,
    pub mention: Option<Name>,
    pub anonymous: bool,
    pub whose: Whose,
}

/// What a person does for themselves.
#[derive(Clone, Copy, Debug)]
pub enum Wish {
    Memories,
    Correct(Label),
    Forget(Label),
    Consent(Name),
    Withdraw(Name),
    Object(Name),
}

/// What an officer records about a person's request.
#[derive(Clone, Copy, Debug)]
pub enum Paperwork {
    Open { subject: Name, received: Option<Instant>, case: Option<Name> },
    Extend(Label, Instant),
    Close(Label),
}

/// Several erasures, or else restrictions or objections, at once.
#[derive(Clone, Debug)]
pub struct Batch {
    pub by: Name,
    pub erases: bool,
    pub subjects: Vec<Name>,
    pub purpose: Option<Name>,
    pub case: Option<Name>,
    pub dry_run: bool,
}

/// What a member does with what they own or may read. Where a collection is absent, it is their own.
#[derive(Clone, Copy, Debug)]
pub enum Deed {
    Remember { collection: Option<Label>, keyed: bool, ends: Option<Days> },
    List(Option<Label>),
    Correct(Label),
    Discard(Label),
    Converse,
    Talk(Label, Talk),
    ReadAttachment(Label),
    Detach(Label),
    Create(Make, Readers),
    Use(Label, Use),
}

#[derive(Clone, Copy, Debug)]
pub enum Talk {
    Turn(Name, Option<Name>),
    Messages,
    Draft,
    Trash(bool),
    Attach,
    Delete,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Make {
    Collection,
    Prompt {
        personal: bool,
    },
    /// From a file.
    Artifact(Label),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Readers {
    Nobody,
    Member(Name),
    Team,
    Everyone,
}

#[derive(Clone, Copy, Debug)]
pub enum Use {
    ReadPrompt,
    UpdatePrompt,
    ReadArtifact,
    /// From a file.
    UpdateArtifact(Label),
    Share(Readers),
    Delete,
}

/// An import of one item. Given again with the same text, it is the same item.
#[derive(Clone, Copy, Debug)]
pub struct Item {
    pub text: Label,
    pub agent: Name,
    pub purpose: Option<Name>,
    pub subject: Option<Name>,
    pub key: Option<Name>,
    pub secret: bool,
    /// Its own time.
    pub dated: Option<Instant>,
    /// What its source calls it. An item with the id of an earlier one updates that.
    pub id: Option<Label>,
}

/// An export with content.
#[derive(Clone, Copy, Debug)]
pub enum Bundle {
    Own(Name),
    Subject { by: Name, subject: Name },
    Tenant { by: Name },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Held {
    Tenant,
    Subject(Name),
    Agent(Name),
    Job(Label),
}

/// What may have to wait for a second admin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Lift(Name, Option<Name>),
    Grant {
        agent: Name,
        purpose: Name,
        share: Option<Name>,
    },
    Revoke {
        agent: Name,
        purpose: Name,
    },
    /// Whether the basis of `marketing` is on the tenant's list.
    Consent(bool),
    /// Whether a purpose requires consent.
    RequireConsent(Name, bool),
    KeepFor(Name, Option<Days>),
    /// The same, saying whether it counts from the end of the year.
    KeepFrom(Name, Days, bool),
    /// [`KEEPER`]'s period, by a policy that is applied.
    Define(Option<Days>),
    /// The same, by a plugin.
    Install(Option<Days>),
    /// A version of the plugin that has no agent.
    Uninstall,
    Retention(Days),
    /// Absent for `forever`.
    WorkEnd(Option<Days>),
    PhoneRegion,
    RequestsDue(Due),
    Secrecy(Secrecy),
    /// The one member of the group.
    Team(Option<Name>),
    FourEyes(bool),
    Strict(bool),
    Release(Label),
    HandOver(Label, Name),
    Erase(Name),
    /// A person, for one purpose.
    EraseFor(Name, Name),
    Purge {
        override_keep_for: bool,
    },
}

impl Action {
    pub fn is_store_wide(&self) -> bool {
        use Action::*;
        matches!(
            self,
            CreateTenant | Clock(_) | Sweep | SweepOffBy(_) | Reopen | RotateKey | ReplaceLedger | Save(_) | Recover(_)
        )
    }

    /// Its variant names, without its arguments.
    pub fn kind(&self) -> String {
        let depth = if matches!(
            self,
            Self::Member(_, Deed::Talk(..) | Deed::Create(..) | Deed::Use(..)) | Self::Job(_, Call::Thread(_))
        ) {
            3
        } else {
            2
        };
        let text = format!("{self:?}").replace("(Batch", "");
        let words = text.split(|letter: char| !letter.is_alphabetic());
        let names = words
            .filter(|word| word.starts_with(char::is_uppercase) && !["Some", "None", "Item", "Own"].contains(word));
        names.take(depth).collect::<Vec<_>>().join(" ")
    }

    /// The jobs and other things that it names, each of which some earlier step must have made.
    pub fn needs(&self) -> Vec<Label> {
        match *self {
            Self::Job(job, ref call) => [vec![job], call.needs()].concat(),
            Self::Member(_, deed) => deed.needs(),
            Self::Unseal(label)
            | Self::Reuse(label)
            | Self::StoreCopy(label)
            | Self::ReadCopy(_, label)
            | Self::Contest(label)
            | Self::PeopleRead(label)
            | Self::Request(_, Paperwork::Extend(label, _) | Paperwork::Close(label))
            | Self::Person(_, Wish::Correct(label) | Wish::Forget(label))
            | Self::Rectify { record: label, .. }
            | Self::Hold(_, Held::Job(label))
            | Self::Propose(_, Change::Release(label) | Change::HandOver(label, _))
            | Self::Approve(_, label)
            | Self::Reject(label)
            | Self::Withdraw(_, label) => vec![label],
            _ => Vec::new(),
        }
    }
}

impl Draft {
    /// A write with nothing but its key.
    pub fn of_key(key: Name) -> Self {
        let (personal, secret, ends, scope, expect, collection, mention, anonymous) = Default::default();
        let (to, state, whose) = (Some(Address::Key(key)), State::Accepted, Whose::Own);
        Self { to, personal, secret, state, ends, scope, expect, collection, mention, anonymous, whose }
    }
}

impl Call {
    fn needs(&self) -> Vec<Label> {
        match *self {
            Self::Write(Draft { to: Some(Address::Id(record)), collection, .. }) => {
                collection.into_iter().chain([record]).collect()
            }
            Self::Write(Draft { collection: Some(label), .. })
            | Self::Read(Address::Id(label), _)
            | Self::History(label, _)
            | Self::Renew(label, ..)
            | Self::Forget(label, _)
            | Self::AttachToRecord(label)
            | Self::ReadFile(label)
            | Self::DeleteFile(label)
            | Self::ReadAttachment(label) => vec![label],
            _ => Vec::new(),
        }
    }
}

impl Deed {
    fn needs(self) -> Vec<Label> {
        match self {
            Self::Use(artifact, Use::UpdateArtifact(file)) => vec![artifact, file],
            Self::Remember { collection: Some(label), .. }
            | Self::List(Some(label))
            | Self::Correct(label)
            | Self::Discard(label)
            | Self::Talk(label, _)
            | Self::ReadAttachment(label)
            | Self::Detach(label)
            | Self::Create(Make::Artifact(label), _)
            | Self::Use(label, _) => vec![label],
            _ => Vec::new(),
        }
    }
}
