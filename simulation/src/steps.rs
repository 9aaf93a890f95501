//! The small world that sequences play in, and the steps that they are made of.

use keepfor::{Scope, State};
use serde_json::{Value, json};

/// A step's number in the sequence as generated. It also names the job, record, text, hold or change that the step
/// makes, so a sequence keeps its meaning when other steps are dropped.
pub type Label = u32;
pub type Name = &'static str;
pub type Days = i64;
/// Microseconds since 1970.
pub type Instant = i64;
/// An answer in a few words, or an error's code.
pub type Outcome = Result<String, Name>;

pub const DAY: Instant = 86_400_000_000;
pub const START: Instant = 22_000 * DAY;

pub const TENANTS: [Name; 2] = ["north", "south"];
pub const ADMINS: [Name; 2] = ["dana", "omar"];
/// A member without any permission.
pub const CLERK: Name = "ann";
pub const PEOPLE: [Name; 4] = ["a@example.com", "b@example.com", "c@example.com", "d@example.com"];
pub const KEYS: [Name; 2] = ["contact", "plan"];
pub const PURPOSES: [Name; 3] = ["support", "quality", "marketing"];
pub const DEFAULT_END: Days = 20;
pub const LONGEST_END: Days = 100;
pub const RETENTION: Days = 60;
pub const ABANDON_AFTER: Days = 30;

pub struct Agent {
    pub name: Name,
    pub purposes: &'static [Name],
    pub project: Name,
    pub keep_for: Option<Days>,
}

pub static AGENTS: [Agent; 3] = [
    Agent { name: "helper", purposes: &PURPOSES, project: "desk", keep_for: None },
    Agent { name: "scout", purposes: &["support", "quality"], project: "desk", keep_for: None },
    Agent { name: "keeper", purposes: &["support"], project: "books", keep_for: Some(40) },
];

pub const GRANTS: [(Name, Name, Option<Name>); 4] = [
    ("helper", "support", Some("tenant")),
    ("helper", "marketing", None),
    ("scout", "support", None),
    ("keeper", "support", Some("project:desk")),
];

/// The policy that every simulated tenant starts with.
pub fn policy() -> Value {
    let agents = AGENTS.iter().map(|agent| {
        let keep_for = agent.keep_for.map(|days| format!("{days}d"));
        json!({"name": agent.name, "purposes": agent.purposes, "project": agent.project, "keep_for": keep_for,
            "decides_about_subject": agent.name == "scout"})
    });
    let grants =
        GRANTS.map(|(agent, purpose, share)| json!({"agent": agent, "purpose": purpose, "share": share.as_slice()}));
    json!({
        "members": {"dana": ["admin"], "omar": ["admin"], CLERK: []},
        "legal_bases": {"contract": "The agreement", "consent": "An opt-in"},
        "purposes": {
            "support": {"basis": "contract"},
            "quality": {"basis": "contract", "reads": ["support"]},
            "marketing": {"basis": "consent"},
        },
        "retention": {"jobs": format!("{RETENTION}d"), "audit": "45d", "abandon_after": format!("{ABANDON_AFTER}d")},
        "memory": {"default_end": format!("{DEFAULT_END}d"), "longest_end": format!("{LONGEST_END}d")},
        "agents": agents.collect::<Vec<_>>(),
        "person_memory": grants,
    })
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
        people: Vec<Name>,
    },
    Job(Label, Call),
    /// Opens the bytes that this root job sealed when it started.
    Unseal(Label),
    Link(Name, Name),
    /// With a purpose, an objection.
    Restrict(Name, Option<Name>),
    Hold(Held),
    Propose(Name, Change),
    Approve(Name, Label),
    Reject(Label),
    CreateTenant,
    Clock(Instant),
    Sweep,
    Reopen,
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

#[derive(Clone, Debug)]
pub enum Call {
    Child(Name, Option<Name>),
    Finish,
    Write(Draft),
    Read(Address),
    History(Label),
    List { anyone: bool },
    Recall { anyone: bool },
    Context,
    Renew(Label, Option<Days>),
    Forget(Label),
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
    pub state: State,
    pub ends: Option<Days>,
    pub scope: Option<Scope>,
    pub expect: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Held {
    Tenant,
    Person(Name),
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
    KeepFor(Name, Option<Days>),
    Retention(Days),
    FourEyes(bool),
    Release(Label),
    Erase(Name),
    Purge {
        override_keep_for: bool,
    },
}

impl Action {
    /// The job, record, hold or change that it names, each of which some earlier step must have made.
    pub fn needs(&self) -> Vec<Label> {
        match *self {
            Self::Job(
                job,
                Call::Write(Draft { to: Some(Address::Id(record)), .. })
                | Call::Read(Address::Id(record))
                | Call::History(record)
                | Call::Renew(record, _)
                | Call::Forget(record),
            ) => vec![job, record],
            Self::Job(label, _)
            | Self::Unseal(label)
            | Self::Hold(Held::Job(label))
            | Self::Propose(_, Change::Release(label))
            | Self::Approve(_, label)
            | Self::Reject(label) => vec![label],
            _ => Vec::new(),
        }
    }
}
