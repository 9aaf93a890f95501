//! The view that the library must give of the model's state.

use super::{references::ERASED, *};
use crate::view::{Focus, View};

impl Model {
    pub fn view(&self, focus: Focus) -> View {
        let mut view = View::default();
        for (&name, tenant) in &self.tenants {
            tenant.show_trees(&mut view);
            tenant.show_owned(&mut view);
            if focus.tenants.contains(&name) {
                focus.subjects.iter().for_each(|subject| tenant.show_subject(name, subject, &mut view));
                tenant.show_controls(name, &mut view);
                tenant.show_requests(&mut view);
            }
        }
        view
    }
}

impl Tenant {
    fn show_trees(&self, view: &mut View) {
        for (&label, record) in &self.records {
            view.row("records", label);
            record.references.iter().for_each(|_| view.row("record_references", label));
            record.versions.iter().for_each(|version| view.version(label, version.number, version.text.is_none()));
        }
        for (&root, tree) in &self.trees {
            ["trees", "keys"].iter().for_each(|table| view.row(table, root));
            tree.jobs.keys().for_each(|&job| view.row("jobs", job));
            tree.parts.iter().for_each(|part| view.row(part.table, root));
            for (&label, file) in &tree.files {
                view.row("files", label);
                file.has_bytes.then(|| view.row("contents", label));
            }
        }
    }

    fn show_owned(&self, view: &mut View) {
        for (&label, conversation) in &self.conversations {
            view.row("conversations", label);
            conversation.messages.iter().for_each(|message| view.row("messages", message.tree));
            for &attachment in conversation.attachments.keys() {
                ["attachments", "contents"].iter().for_each(|table| view.row(table, attachment));
            }
        }
        for (&label, resource) in &self.resources {
            view.row("resources", label);
            (!resource.is_personal()).then(|| view.row("keys", label));
            resource.maker.is_none().then(|| view.authorless(label));
            for edition in &resource.editions {
                view.row("resource_versions", label);
                view.row("contents", edition.step);
            }
        }
    }

    fn show_subject(&self, tenant: Name, subject: Name, view: &mut View) {
        let (names, reached) = (self.names([subject]), self.ever(subject));
        let trees = self.trees.values().filter(|tree| !tree.subjects.is_disjoint(&reached));
        let versions = self.records.values().map(|record| {
            let first = self.first_reached(record, &reached).unwrap_or(u32::MAX);
            record.versions.iter().filter(|it| first <= it.number || has_any(&it.sources, &reached)).count() as u64
        });
        let is_deferred = self.erasures.values().any(|erased| erased.reaches(&names));
        let (jobs, versions) = (trees.map(|tree| tree.jobs.len() as u64).sum(), versions.sum());
        view.subject(tenant, subject, jobs, versions, is_deferred);
        if jobs + versions == 0 {
            // A policy can name a member or an agent, and a sweep can drop a bare identifier.
            let is_outsider = !(MEMBERS.contains(&subject) || subject == WARDEN || is_agent(subject));
            let is_stranger = is_outsider && reached.iter().all(|&id| self.subjects[id].is_only_requested);
            view.perhaps(is_stranger, |view| view.unknown(tenant, subject));
        }
        let sendings = self.trees.values().flat_map(|tree| {
            tree.sendings.iter().filter(|sources| !tree.subjects.is_disjoint(&reached) || has_any(sources, &reached))
        });
        view.sent(tenant, subject, sendings.count() as u64);
        self.consents_of(subject).for_each(|consent| view.consent(tenant, subject, consent.facts, self.now));
        for purpose in PURPOSES {
            if let Some(code) = self.refuses(subject, purpose) {
                view.refusal(tenant, subject, purpose, code);
            }
        }
    }

    fn show_controls(&self, tenant: Name, view: &mut View) {
        self.outbox.iter().for_each(|&(kind, of)| view.event(kind, of));
        self.needed_copies().into_iter().for_each(|(root, until)| view.needs_copy(root, until));
        self.holds.keys().for_each(|&hold| view.hold(hold, self.reasoned.contains(&hold)));
        self.waiting.keys().for_each(|&change| view.waiting(change));
        let pending = self.waiting.values().flat_map(|it| it.line.erasures()).count();
        view.open_erasures(tenant, pending + self.erasures.len(), self.outbox.iter().any(|it| it.0 == ERASED));
        for agent in AGENTS.iter().filter(|agent| self.period(agent.name) > 0) {
            view.keep_for(tenant, agent.name, self.period(agent.name), self.counts_from_year_end(agent.name));
        }
        for (&(agent, purpose), &share) in &self.grants {
            view.grant(tenant, agent, purpose, share, self.grant(agent, Some(purpose)).is_some());
        }
    }
}
