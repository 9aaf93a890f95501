//! One setting with a value: the unit in which the API, `apply` and plugin installs change a policy.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    language::Language,
    policy::{
        Agent, Controller, Grant, Group, HostTable, Isolation, KeepFor, LabelPolicy, Permission, Policy, Purpose,
    },
    spelling::PhoneRegion,
};
use crate::{Lifetime, Period, schema::requests::Deadline, store::TableBasis};

macro_rules! settings {
    (
        lists { $($entry:ident($list:ident: $entry_ty:ty) = $list_kind:literal,)+ }
        single { $($single:ident($field:ident: $single_ty:ty) = $kind:literal,)+ }
    ) => {
        /// An entry of a list is removed by giving it no value.
        #[derive(Clone, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Setting {
            $($entry(String, Option<$entry_ty>),)+
            $($single($single_ty),)+
            /// By agent and purpose.
            Grant(String, String, Option<Grant>),
        }

        impl Setting {
            pub fn kind(&self) -> &'static str {
                match self {
                    $(Self::$entry(..) => $list_kind,)+
                    $(Self::$single(_) => $kind,)+
                    Self::Grant(..) => "memory.person",
                }
            }

            /// Which entry of its list.
            pub fn target(&self) -> Option<String> {
                match self {
                    $(Self::$entry(name, _) => Some(name.clone()),)+
                    Self::Grant(agent, purpose, _) => Some(format!("{agent} for {purpose}")),
                    _ => None,
                }
            }

            pub fn value(&self) -> Value {
                match self {
                    $(Self::$entry(_, value) => json!(value),)+
                    $(Self::$single(value) => json!(value),)+
                    Self::Grant(_, _, value) => json!(value),
                }
            }

            /// The same setting with the value that it has now.
            pub fn current(&self, policy: &Policy) -> Self {
                match self {
                    $(Self::$entry(name, _) => Self::$entry(name.clone(), policy.$list.get(name).cloned()),)+
                    $(Self::$single(_) => Self::$single(Clone::clone(&policy.$field)),)+
                    Self::Grant(agent, purpose, _) => {
                        Self::Grant(agent.clone(), purpose.clone(), policy.grant(agent, purpose).cloned())
                    }
                }
            }

            pub fn store_in(&self, policy: &mut Policy) {
                match self.clone() {
                    $(Self::$entry(name, Some(value)) => _ = policy.$list.insert(name, value),)+
                    $(Self::$entry(name, None) => _ = policy.$list.remove(&name),)+
                    $(Self::$single(value) => policy.$field = value,)+
                    Self::Grant(agent, purpose, grant) => {
                        let grants = policy.grants.entry(agent).or_default();
                        match grant {
                            Some(grant) => grants.insert(purpose, grant),
                            None => grants.remove(&purpose),
                        };
                    }
                }
            }
        }
    };
}

settings! {
    lists {
        Member(members: BTreeSet<Permission>) = "members",
        DisplayName(display_names: String) = "display_names",
        Group(groups: Group) = "groups",
        LegalBasis(legal_bases: String) = "legal_bases",
        Purpose(purposes: Purpose) = "purposes",
        Agent(agents: Agent) = "agents",
        KeepFor(keep_for: KeepFor) = "retention.keep_for",
        Label(labels: LabelPolicy) = "labels",
        TableBasis(table_bases: TableBasis) = "register.bases",
        HostTable(host_tables: HostTable) = "register.tables",
        Gate(gates: String) = "gates",
    }
    single {
        FourEyes(four_eyes: bool) = "governance.four_eyes",
        WorksCouncil(works_council: bool) = "governance.works_council",
        JobRetention(job_retention: Option<Lifetime>) = "retention.jobs",
        AuditRetention(audit_retention: Option<Lifetime>) = "retention.audit",
        FileGrace(file_grace: Option<Period>) = "retention.files",
        AbandonAfter(abandon_after: Period) = "retention.abandon_after",
        EngineLimit(engine_limit: Option<Period>) = "retention.engine_limit",
        PayloadLimit(payload_limit: Period) = "retention.payload_limit",
        DefaultEnd(default_end: Period) = "memory.default_end",
        LongestEnd(longest_end: Period) = "memory.longest_end",
        Isolation(isolation: Option<Isolation>) = "isolation",
        PhoneRegion(phone_region: Option<PhoneRegion>) = "phone_region",
        WorkEnd(work_end: Option<Lifetime>) = "memory.work_end",
        Languages(languages: Option<Vec<Language>>) = "languages",
        Controller(controller: Option<Controller>) = "controller",
        RequestsDue(requests_due: Option<Deadline>) = "requests.due",
    }
}
