//! Which content is in a copy of a subject's or a tenant's data.

use super::*;

struct Copy<'t> {
    tenant: &'t Tenant,
    /// The member who makes it. Absent in a person's own bundle.
    by: Option<Name>,
    /// Absent in a tenant's export.
    about: Option<Subjects>,
    is_about_person: bool,
    /// The agent that it is about.
    agent: Option<Name>,
}

impl Tenant {
    pub(super) fn export(&self, bundle: Bundle) -> Outcome {
        let (by, subject) = match bundle {
            Bundle::Own(person) => (None, Some(person)),
            Bundle::Subject { by, subject } => (Some(by), Some(subject)),
            Bundle::Tenant { by } => (Some(by), None),
        };
        if by == Some(CLERK) {
            return Err("permission_denied");
        }
        let about = subject.map(|subject| self.ever(subject));
        let agent = AGENTS.iter().find(|agent| Some(agent.as_subject) == subject).map(|agent| agent.name);
        let copy = Copy { tenant: self, by, about, is_about_person: subject.is_some_and(is_person), agent };
        let mut found: Vec<String> = [copy.of_trees(), copy.of_records(), copy.of_members()]
            .concat()
            .into_iter()
            .map(|(table, text)| view::content(table, text))
            .collect();
        found.sort();
        Ok(found.concat())
    }
}

impl Copy<'_> {
    fn is_about(&self, subject: usize) -> bool {
        self.about.as_ref().is_some_and(|about| about.contains(&self.tenant.whole(subject)))
    }

    /// What is a member's alone is in their own bundle, and in no other copy.
    fn is_for_owner(&self, owner: Option<usize>) -> bool {
        self.by.is_none() && owner.is_some_and(|owner| self.is_about(owner))
    }

    /// An agent's copy has all that its period keeps, deferred erasures included.
    fn is_kept(&self, tree: &Tree, writer: Option<Name>) -> bool {
        let agent = self.agent.filter(|&agent| agent == tree.agent || Some(agent) == writer);
        agent.is_some_and(|agent| self.tenant.now < self.tenant.period_ends(agent, tree))
    }

    fn is_closed_by_other(&self, subject: usize, written: Turn, is_kept: bool) -> bool {
        let is_restricted = self.tenant.any_restricted(&[subject].into(), None);
        !self.is_about(subject) && (is_restricted || (!is_kept && self.tenant.is_closed(subject, written)))
    }

    /// A person's bundle has all that is about them. Any other copy heeds other subjects' restrictions and erasures.
    fn is_closed_by(&self, subject: usize, written: Turn, is_kept: bool) -> bool {
        !self.is_about_person && self.is_closed_by_other(subject, written, is_kept)
    }

    fn walls_off(&self, labels: &Labels) -> bool {
        self.by.is_some_and(|member| self.tenant.walls_off(member, labels))
    }

    fn closes(&self, tree: &Tree, is_kept: bool) -> bool {
        tree.subjects.iter().any(|&subject| self.is_closed_by(subject, 0, is_kept))
            || self.by.is_some_and(|member| self.tenant.walls_off_tree(member, tree))
    }

    /// Nobody reviews a person's own bundle, so it has only what was written for them.
    fn is_about_others(&self, tree: &Tree, works_for: &Subjects) -> bool {
        self.by.is_none() && !tree.root_people.union(works_for).any(|&person| self.is_about(person))
    }

    fn closes_derived(&self, tree: &Tree, sources: &Sources) -> bool {
        (self.by.is_none() && sources.is_some())
            || each_of(sources).any(|id| self.is_closed_by_other(id, 0, self.is_kept(tree, None)))
    }

    fn of_trees(&self) -> Vec<(Name, Label)> {
        let open = self.tenant.trees.values().filter(|tree| {
            self.about.as_ref().is_none_or(|about| !about.is_disjoint(&tree.subjects))
                && !self.closes(tree, self.is_kept(tree, None))
                && (tree.conversation.is_none() || self.is_for_owner(tree.member))
        });
        let mut found = Vec::new();
        for tree in open {
            let gives = |job: Option<Label>, sources: &Sources| {
                let works_for = job.map(|job| tree.jobs[&job].works_for.clone()).unwrap_or_default();
                !self.is_about_others(tree, &works_for) && !self.closes_derived(tree, sources)
            };
            let given = tree.parts.iter().filter(|part| {
                let sources = if part.table == "held_copies" { &tree.sources } else { &part.sources };
                gives((part.table == "contests").then_some(part.of), sources)
            });
            found.extend(given.clone().filter_map(|part| Some((part.table, part.text?))));
            // A decision record repeats its contests.
            let contests = given.filter(|part| part.table == "contests" && gives(None, &None));
            found.extend(contests.filter_map(|part| Some(("decisions", part.text?))));
            let files = tree.files.iter().filter(|(_, it)| it.has_bytes && gives(Some(it.job), &it.sources));
            found.extend(files.map(|(&text, _)| ("contents", text)));
        }
        found
    }

    fn of_records(&self) -> Vec<(Name, Label)> {
        let open = self.tenant.stored_versions().filter(|(record, version)| {
            let first = self.about.as_ref().map_or(Some(1), |about| self.tenant.first_reached(record, about));
            let tree = &self.tenant.trees[&version.tree];
            let is_for_others = self.is_about_others(tree, &version.works_for);
            let is_kept = self.is_kept(tree, Some(version.agent));
            (first.is_some_and(|first| first <= version.number)
                || each_of(&version.sources).any(|id| self.is_about(id)))
                && (matches!(record.filing, Filing::Own(_))
                    || !(is_for_others || self.closes_derived(tree, &version.sources)))
                && !record
                    .reachers(version)
                    .into_iter()
                    .any(|subject| self.is_closed_by(subject, version.turn, is_kept))
                && !self.closes(tree, is_kept)
                && !self.walls_off(&version.labels)
                && !matches!(record.filing, Filing::Own(owner) if !self.is_for_owner(Some(owner)))
        });
        open.filter_map(|(_, version)| Some(("versions", version.text?))).collect()
    }

    fn of_members(&self) -> Vec<(Name, Label)> {
        let mut found = Vec::new();
        for (&title, it) in self.tenant.conversations.iter().filter(|(_, it)| self.is_for_owner(Some(it.owner))) {
            found.extend([title].into_iter().chain(it.draft).map(|text| ("conversations", text)));
            found.extend(it.messages.iter().map(|message| ("messages", message.text)));
            found.extend(it.attachments.keys().map(|&text| ("contents", text)));
        }
        for it in self.tenant.resources.values() {
            let is_in = if it.is_personal() { self.is_for_owner(it.maker) } else { self.about.is_none() };
            let open = it.editions.iter().filter(|edition| is_in && !self.walls_off(&edition.labels));
            found.extend(open.map(|edition| ("contents", edition.text)));
        }
        found
    }
}
