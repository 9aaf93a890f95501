//! The record of processing, and the checks that the register matches the tables that exist.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Deserializer};

use crate::{
    Cx, Lifetime, Result, Time, answer,
    governance::{grants, keep_for},
    request,
    schema::{
        policy::{Controller, Permission, Policy},
        register::TABLES,
    },
    store::{Basis, Cover, LiveTable, Scan, Strategy, Table, TableBasis, query::scan_of},
};

answer! {
    /// A column, as the record of processing lists it.
    RegisteredColumn {
        /// As the database has it.
        name: String,
        /// How its values are protected.
        cover: Cover,
    }
}

answer! {
    /// A table, as the record of processing lists it.
    RegisteredTable {
        /// Its name in the database.
        table: String,
        /// One of the host's own.
        host: bool,
        /// What it holds about people, in words.
        personal_data: String,
        /// Its lawful basis: the tenant's choice, or else the default.
        #[serde(rename = "basis")]
        lawful_basis: TableBasis,
        /// The same as a [`Basis`], which has no consent, and says `NotApplicable` for that.
        #[serde(skip, default = "no_basis")]
        basis: Basis,
        /// What an erasure does to its rows.
        erasure: Strategy,
        /// Each with how it is protected.
        columns: Vec<RegisteredColumn>,
    }
}

answer! {
    /// The record of processing.
    Register {
        /// The id of the tenant that it describes.
        tenant: String,
        /// When it was read.
        at: Time,
        /// Each basis's id, with its wording.
        legal_bases: BTreeMap<String, String>,
        /// Each with its basis, agents, categories, recipients, transfers and time limits.
        purposes: Vec<grants::ListedPurpose>,
        /// Each with its keep-for period.
        agents: Vec<keep_for::AgentPeriod>,
        /// The ends of memory, and the grants of memory about people.
        memory: grants::MemorySettings,
        /// Absent until the tenant has chosen.
        job_retention: Option<Lifetime>,
        /// How long audit entries stay. Absent until the tenant has chosen.
        audit_retention: Option<Lifetime>,
        /// keepfor's own, and then the host's.
        #[serde(deserialize_with = "read_tables")]
        tables: Vec<RegisteredTable>,
        /// Who answers for the processing. Absent if the policy does not state it.
        controller: Option<Controller>,
        /// The keys of the policy that the record lacks, such as `controller.officer` or `purposes.support.recipients`.
        #[serde(default)]
        not_stated: Vec<String>,
    }
}

request! {
    /// The record of processing, made from the policy and the tables' declarations.
    GetRegister {}
}

request! {
    /// Compares the host's live tables with its entries in the register, both ways, and gives each difference.
    CheckHostTables {
        /// Each table's name, with its columns' names.
        tables: BTreeMap<String, Vec<String>>,
    }
}

fn no_basis() -> Basis {
    Basis::NotApplicable
}

impl RegisteredTable {
    fn with_basis(self) -> Self {
        Self { basis: self.lawful_basis.without_consent(), ..self }
    }
}

fn read_tables<'de, D: Deserializer<'de>>(from: D) -> std::result::Result<Vec<RegisteredTable>, D::Error> {
    Ok(Vec::deserialize(from)?.into_iter().map(RegisteredTable::with_basis).collect())
}

fn columns_of(table: &Table) -> impl Iterator<Item = (&'static str, Cover)> {
    [("tenant", Cover::MetadataOnly)].into_iter().chain(table.columns.iter().map(|column| (column.name, column.cover)))
}

/// An auditor reads it too.
pub(crate) fn get(cx: &mut Cx, request: GetRegister) -> Result<Register> {
    cx.require_any(&[Permission::Governance, Permission::Audit]).and_then(|()| register(cx, request))
}

pub fn register(cx: &mut Cx, _: GetRegister) -> Result<Register> {
    let column = |(name, cover): (&str, Cover)| RegisteredColumn { name: name.to_owned(), cover };
    let policy = cx.policy.clone();
    let ours = TABLES.iter().map(|table| RegisteredTable {
        table: table.name.to_owned(),
        host: false,
        personal_data: table.personal_data.to_owned(),
        lawful_basis: policy.table_bases.get(table.name).copied().unwrap_or(table.basis.into()),
        basis: no_basis(),
        erasure: table.erasure,
        columns: columns_of(table).map(column).collect(),
    });
    let hosts = policy.host_tables.iter().map(|(name, table)| RegisteredTable {
        table: name.clone(),
        host: true,
        personal_data: table.personal_data.clone(),
        lawful_basis: table.basis,
        basis: no_basis(),
        erasure: table.erasure,
        columns: table.columns.iter().map(|(name, cover)| column((name, *cover))).collect(),
    });
    let grants::Purposes { legal_bases, purposes } = grants::purposes(cx, grants::GetPurposes::new())?;
    Ok(Register {
        tenant: cx.tenant.name.clone(),
        at: cx.now,
        legal_bases,
        purposes,
        agents: keep_for::list(cx, keep_for::ListPeriods::new())?,
        memory: grants::settings(cx, grants::GetMemorySettings::new())?,
        job_retention: policy.job_retention,
        audit_retention: policy.audit_retention,
        tables: ours.chain(hosts).map(RegisteredTable::with_basis).collect(),
        controller: policy.controller.clone(),
        not_stated: not_stated(&policy),
    })
}

fn not_stated(policy: &Policy) -> Vec<String> {
    let is_blank = |text: &Option<String>| text.as_ref().is_none_or(|text| text.trim().is_empty());
    let controller = policy.controller.clone().unwrap_or_default();
    let of_controller = [
        ("name", controller.name),
        ("address", controller.address),
        ("contact", controller.contact),
        ("officer", controller.officer),
        ("representative", controller.representative),
        ("joint_controllers", controller.joint_controllers),
        ("security", controller.security),
        ("rights", controller.rights),
    ];
    let unstated = of_controller.iter().filter(|(_, text)| is_blank(text));
    let mut keys: Vec<String> = unstated.map(|(key, _)| format!("controller.{key}")).collect();
    for (id, purpose) in &policy.purposes {
        let items = [
            ("description", purpose.description.trim().is_empty()),
            ("basis", !policy.has_listed_basis(id)),
            ("people", purpose.people.is_none()),
            ("data", purpose.data.is_none()),
            ("source", is_blank(&purpose.source)),
            ("recipients", purpose.recipients.is_none()),
            ("transfers", purpose.transfers.is_none()),
        ];
        keys.extend(items.iter().filter(|(_, is_missing)| *is_missing).map(|(key, _)| format!("purposes.{id}.{key}")));
    }
    // Jobs run for a purpose that an agent declares, whether or not the tenant has described it.
    let declared = policy.agents.values().filter(|agent| !agent.removed).flat_map(|agent| &agent.purposes);
    let unlisted: BTreeSet<_> = declared.filter(|id| !policy.purposes.contains_key(*id)).collect();
    keys.extend(unlisted.iter().map(|id| format!("purposes.{id}")));
    keys.extend(policy.job_retention.is_none().then(|| "retention.jobs".to_owned()));
    keys.extend(policy.audit_retention.is_none().then(|| "retention.audit".to_owned()));
    keys
}

type Columns<'c> = BTreeMap<&'c str, BTreeSet<&'c str>>;

fn differences(registered: &Columns, live: &Columns) -> Vec<String> {
    let mut differences = Vec::new();
    for (these, those, lack) in
        [(live, registered, "is not in the register"), (registered, live, "is in the register, but does not exist")]
    {
        for (table, columns) in these {
            match those.get(table) {
                None => differences.push(format!("table `{table}` {lack}")),
                Some(others) => differences
                    .extend(columns.difference(others).map(|column| format!("column `{table}.{column}` {lack}"))),
            }
        }
    }
    differences
}

/// Each way in which a store's live tables differ from the register.
pub fn check_catalogue(live: &[LiveTable]) -> Vec<String> {
    let registered =
        TABLES.iter().map(|table| (table.name, columns_of(table).map(|(name, _)| name).collect())).collect();
    differences(
        &registered,
        &live.iter().map(|it| (it.name.as_str(), it.columns.iter().map(String::as_str).collect())).collect(),
    )
}

pub(crate) fn check_host_tables(cx: &mut Cx, request: CheckHostTables) -> Result<Vec<String>> {
    let registered =
        cx.policy.host_tables.iter().map(|(name, it)| (name.as_str(), it.columns.keys().map(String::as_str).collect()));
    let live =
        request.tables.iter().map(|(name, columns)| (name.as_str(), columns.iter().map(String::as_str).collect()));
    Ok(differences(&registered.collect(), &live.collect()))
}

/// Each table with rows that were changed or made without the key, and how many they are. It reads them all.
pub fn altered_rows(cx: &mut Cx) -> Result<Vec<(&'static str, usize)>> {
    cx.db.stop_checking_rows();
    let mut altered = Vec::new();
    for table in TABLES.iter().copied().filter(|table| table.mac_column().is_some()) {
        let (mut scan, mut count) =
            (Scan { limit: table.rows_per_page(), ..scan_of(cx.db.tenant(), table, Vec::new()) }, 0);
        while let rows @ [.., last] = &cx.db.fetch(vec![scan.clone()])?.concat()[..] {
            count += rows.iter().filter(|row| !cx.db.is_genuine(table, row)).count();
            scan.skip_past(last);
        }
        altered.extend((count > 0).then_some((table.name, count)));
    }
    Ok(altered)
}
