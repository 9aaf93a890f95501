//! The small world that sequences play in.

use serde_json::{Value, json};

pub type Name = &'static str;
pub type Days = i64;
/// Microseconds since 1970.
pub type Instant = i64;

pub const DAY: Instant = 86_400_000_000;
pub const START: Instant = 22_000 * DAY;
pub const NEVER: Instant = Instant::MAX;

pub const TENANTS: [Name; 2] = ["north", "south"];
/// Both may read content.
pub const ADMINS: [Name; 2] = ["dana", "omar"];
/// An admin who only places holds, and who can be erased.
pub const WARDEN: Name = "warden@example.com";
/// A member without any permission.
pub const CLERK: Name = "ann";
pub const PEOPLE: [Name; 4] = ["a@example.com", "b@example.com", "c@example.com", "d@example.com"];
/// Two people, until the tenant sets [`PHONE_REGION`].
pub const PHONES: [Name; 2] = [INTERNATIONAL, NATIONAL];
pub const INTERNATIONAL: Name = "+4930901820";
pub const NATIONAL: Name = "030 901820";
pub const PHONE_REGION: &str = "DE";
/// The people who own things.
pub const MEMBERS: [Name; 2] = [PEOPLE[0], PEOPLE[1]];
/// A subject who is no person is named with their kind.
pub const TAGS: [Name; 3] = ["org:acme", "org:ajax", "workspace:acme"];
pub const KEYS: [Name; 2] = ["contact", "plan"];
/// The key that is always written under a namespace.
pub const NESTED_KEY: Name = KEYS[1];
/// The key of the one thread's state.
pub const THREAD_KEY: Name = "checkpoint";
pub const PURPOSES: [Name; 3] = ["support", "quality", "marketing"];
pub const CASES: [Name; 2] = ["case-1", "case-2"];
/// In one batch of requests.
pub const MOST_ROWS: u32 = 3;
pub const SECRET: Name = "secret";
pub const INSIDE_THE_WALL: [Name; 3] = ["helper", ADMINS[0], MEMBERS[0]];
pub const DEFAULT_END: Days = 20;
pub const LONGEST_END: Days = 100;
pub const RETENTION: Days = 60;
pub const AUDIT_RETENTION: Days = 45;
pub const ABANDON_AFTER: Days = 30;
pub const PAYLOAD_LIMIT: Days = 24;
pub const FILE_GRACE: Days = 3;
/// The agent whose definition changes, and the period that it starts with. No other definition has one.
pub const KEEPER: Name = "keeper";
pub const KEEPER_PERIOD: Days = 40;
/// The agent that decides about people.
pub const DECIDER: Name = "scout";

pub struct Agent {
    pub name: Name,
    pub as_subject: Name,
    pub purposes: &'static [Name],
    pub project: Name,
}

pub static AGENTS: [Agent; 3] = [
    Agent { name: "helper", as_subject: "agent:helper", purposes: &PURPOSES, project: "desk" },
    Agent { name: DECIDER, as_subject: "agent:scout", purposes: &["support", "quality"], project: "desk" },
    Agent { name: KEEPER, as_subject: "agent:keeper", purposes: &["support"], project: "books" },
];

pub const GRANTS: [(Name, Name, Option<Name>); 4] = [
    ("helper", "support", Some("tenant")),
    ("helper", "marketing", None),
    (DECIDER, "support", None),
    (KEEPER, "support", Some("project:desk")),
];

pub fn is_person(subject: Name) -> bool {
    PEOPLE.contains(&subject) || PHONES.contains(&subject)
}

pub fn is_agent(subject: Name) -> bool {
    subject.starts_with("agent:")
}

/// What the policy says of the label [`SECRET`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Secrecy {
    Open,
    /// From [`DECIDER`]. A job that has read it may send to no host.
    Withheld,
    #[default]
    Walled,
}

impl Secrecy {
    pub fn section(self) -> Value {
        let (agents, members) = INSIDE_THE_WALL.split_at(1);
        match self {
            Self::Open => json!({}),
            Self::Withheld => json!({SECRET: {"withhold_from": [DECIDER], "hosts": []}}),
            Self::Walled => json!({SECRET: {"wall": {"agents": agents, "members": members}}}),
        }
    }
}

/// Each agent's definition, with [`KEEPER`]'s last.
pub fn definitions(keeper_period: Option<Days>) -> [Value; 3] {
    AGENTS.each_ref().map(|agent| {
        let keep_for = keeper_period.filter(|_| agent.name == KEEPER).map(|days| format!("{days}d"));
        json!({"name": agent.name, "purposes": agent.purposes, "project": agent.project, "keep_for": keep_for,
            "decides_about_subject": agent.name == DECIDER})
    })
}

/// The policy's section, given the purposes that require consent.
pub fn purposes(requiring_consent: &[&str]) -> Value {
    let mut purposes = json!({
        "support": {"basis": "contract"},
        "quality": {"basis": "contract", "reads": ["support"]},
        "marketing": {"basis": "consent"},
    });
    requiring_consent.iter().for_each(|purpose| purposes[purpose]["consent"] = "required".into());
    purposes
}

/// The policy that every simulated tenant starts with.
pub fn policy() -> Value {
    let grants =
        GRANTS.map(|(agent, purpose, share)| json!({"agent": agent, "purpose": purpose, "share": share.as_slice()}));
    let ([dana, omar], [a, b], admin) = (ADMINS, MEMBERS, ["admin", "content"]);
    json!({
        "members": {dana: admin, omar: admin, WARDEN: admin, CLERK: [], a: [], b: []},
        "groups": {"team": {"members": [b]}},
        "legal_bases": {"contract": "The agreement", "consent": "An opt-in"},
        "purposes": purposes(&[]),
        "retention": {
            "jobs": format!("{RETENTION}d"),
            "audit": format!("{AUDIT_RETENTION}d"),
            "files": format!("{FILE_GRACE}d"),
            "abandon_after": format!("{ABANDON_AFTER}d"),
            "payload_limit": format!("{PAYLOAD_LIMIT}d"),
        },
        "memory": {"default_end": format!("{DEFAULT_END}d"), "longest_end": format!("{LONGEST_END}d")},
        "agents": definitions(Some(KEEPER_PERIOD)),
        "person_memory": grants,
        "labels": Secrecy::default().section(),
    })
}
