//! The library's view: its tables, since no call shows what is stored but hidden, and then what its calls say.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use keepfor::{store::Value, *};

use super::{Driver, requests};
use crate::{
    rows::Rows,
    steps::*,
    view::{self, Focus, View},
};

/// Tables, each with the column that has the id of what a row is, or belongs to. Records come first, as an import
/// gives no id.
const TABLES: [(&str, &str); 18] = [
    ("records", "id"),
    ("record_references", "record"),
    ("trees", "id"),
    ("jobs", "id"),
    ("steps", "tree"),
    ("boards", "tree"),
    ("host_references", "tree"),
    ("decisions", "tree"),
    ("contests", "tree"),
    ("held_copies", "tree"),
    ("files", "id"),
    ("conversations", "id"),
    ("messages", "tree"),
    ("attachments", "id"),
    ("resources", "id"),
    ("resource_versions", "resource"),
    ("contents", "id"),
    ("keys", "id"),
];

fn id(value: &Value) -> Result<Id> {
    match value {
        Value::Bytes(bytes) => Ok(Id(bytes.as_slice().try_into()?)),
        _ => bail!("a column that should hold an id does not"),
    }
}

/// Sealed bytes begin with their format and their key's id.
fn key_of(sealed: &Value) -> Option<Value> {
    let Value::Bytes(sealed) = sealed else { return None };
    sealed.get(1..17).map(|id| Value::Bytes(id.into()))
}

impl Driver {
    pub fn view(&mut self, focus: Focus) -> Result<View> {
        let mut view = View::default();
        self.show_rows(&mut view)?;
        let live = if focus.tenants.is_empty() { Vec::new() } else { self.site.kf.tenants()? };
        for name in focus.tenants.iter().filter(|name| live.iter().any(|live| live == **name)) {
            self.show_calls(name, focus.subjects, &mut view)?;
        }
        Ok(view)
    }

    fn show_rows(&mut self, view: &mut View) -> Result<()> {
        let others = ["versions", "subjects", "events", "source_keys"];
        let rows = Rows::of(&*self.site.store, |name| others.contains(&name) || TABLES.iter().any(|it| it.0 == name))?;
        // The model does not say when a bare identifier goes, or how references are grouped into events. So the keys of
        // the tenants, subjects, events, references and sources that are stored are left out, and any other key counts.
        let tenants = rows.select("keys", ["slot", "id"]).filter(|[slot, _]| **slot == Value::Int(0));
        let mut left_out: BTreeSet<Value> =
            rows.select("subjects", ["id"]).flatten().chain(tenants.map(|[_, id]| id)).cloned().collect();
        left_out.extend(rows.select("events", ["host_references"]).filter_map(|[sealed]| key_of(sealed)));
        left_out.extend(rows.select("record_references", ["reference"]).filter_map(|[sealed]| key_of(sealed)));
        left_out.extend(rows.select("source_keys", ["id"]).flatten().cloned());
        for (table, column) in TABLES {
            for of in rows.select(table, [column]).flatten().filter(|of| !left_out.contains(of)) {
                view.row(table, if table == "jobs" { self.made.job_label(id(of)?) } else { self.made.label(id(of)?) });
            }
        }
        for [record, number, body] in rows.select("versions", ["record", "number", "body"]) {
            let Value::Int(number) = number else { bail!("a version has no number") };
            view.version(self.made.label(id(record)?), u32::try_from(*number)?, *body == Value::Null);
        }
        for [resource, _] in rows.select("resources", ["id", "maker"]).filter(|[_, maker]| **maker == Value::Null) {
            view.authorless(self.made.label(id(resource)?));
        }
        Ok(())
    }

    fn show_calls(&mut self, tenant: Name, subjects: &[Name], view: &mut View) -> Result<()> {
        let kf = self.site.kf.tenant(tenant)?;
        let admin = kf.acting_as(ADMINS[0]);
        for &name in subjects {
            let subject = self.made.subject(name);
            let found = admin.subjects().find(FindSubject::new(subject.clone()))?;
            let count = |table: &str| found.counts.get(table).copied().unwrap_or(0);
            let is_deferred = found.erasures.iter().any(|erasure| erasure.status == ErasureStatus::Deferred);
            view.subject(tenant, name, count("jobs"), count("versions"), is_deferred);
            (!found.found).then(|| view.unknown(tenant, name));
            view.sent(tenant, name, found.recipients.iter().map(|recipient| recipient.calls).sum());
            for it in &found.consents {
                let (given, ended) = (it.given_at.unix_micros(), it.ended_at.map(Time::unix_micros));
                let has_terms = it.source.is_some() && it.notice.is_some();
                view.consent(
                    tenant,
                    name,
                    view::Consent { purpose: &it.purpose, given, ended, has_terms },
                    self.site.now(),
                );
            }
            for purpose in PURPOSES {
                if let Some(code) = kf.admit(Admit::new("helper").subject(subject.clone()).purpose(purpose))?.code {
                    view.refusal(tenant, name, purpose, &code);
                }
            }
        }
        admin
            .holds()
            .list(ListHolds::new())?
            .iter()
            .for_each(|hold| view.hold(self.made.label(hold.id), hold.reason.is_some()));
        admin.changes().pending()?.iter().for_each(|change| view.waiting(self.made.label(change.id)));
        requests::show(&mut self.made, &admin, view)?;
        let open = admin.erasures().list(ListErasures::new().open(true))?;
        let awaits_host = open.iter().any(|it| it.open && it.receipt.host_tables.iter().any(|table| table.open));
        view.open_erasures(tenant, open.iter().filter(|it| it.status != ErasureStatus::Done).count(), awaits_host);
        for event in kf.events().pending()? {
            event.job.iter().for_each(|&job| view.event(&event.r#type, self.made.label(job)));
            event.references.iter().try_for_each(|it| it.r#ref.parse().map(|of| view.event(&event.r#type, of)))?;
        }
        for needed in kf.copies().needed(NeededCopies::new())? {
            needed.map(|it| view.needs_copy(self.made.label(it.job), it.until.unix_micros()))?;
        }
        for agent in admin.retention().periods()? {
            let from_year_end = agent.keep_from == Some(KeepFrom::YearEnd);
            agent.in_force.iter().for_each(|it| view.keep_for(tenant, &agent.agent, it.days().into(), from_year_end));
        }
        for grant in admin.memory().settings()?.grants {
            let share = grant.share.first().map(ToString::to_string);
            view.grant(tenant, &grant.agent, &grant.purpose, share.as_deref(), grant.in_force);
        }
        Ok(())
    }
}
