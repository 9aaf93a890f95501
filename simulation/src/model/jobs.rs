//! People, restrictions, admission and the life of a job.

use super::*;

/// Who makes a call on memory.
pub(super) struct Caller {
    pub tree: Label,
    pub agent: Name,
    pub purpose: Option<Name>,
    pub people: BTreeSet<usize>,
}

impl Tenant {
    fn current(&self, name: Name) -> Option<usize> {
        self.people.iter().position(|person| person.name == name && person.erasure.is_none())
    }

    pub(super) fn introduce(&mut self, name: Name) -> usize {
        self.current(name).unwrap_or_else(|| {
            self.people.push(Person { name, group: self.people.len(), erasure: None });
            self.people.len() - 1
        })
    }

    /// These people, and all who are linked to them.
    pub(super) fn linked(&self, people: impl IntoIterator<Item = usize>) -> BTreeSet<usize> {
        let groups: Vec<usize> = people.into_iter().map(|id| self.people[id].group).collect();
        (0..self.people.len()).filter(|&id| groups.contains(&self.people[id].group)).collect()
    }

    /// These identifiers and all that links lead to. A link lasts until its people's erasure is done.
    pub(super) fn names(&self, names: impl IntoIterator<Item = Name>) -> BTreeSet<Name> {
        let names: BTreeSet<Name> = names.into_iter().collect();
        let linked = self.linked(self.called(&names));
        let more: BTreeSet<Name> = linked.iter().map(|&id| self.people[id].name).chain(names.clone()).collect();
        if more == names { names } else { self.names(more) }
    }

    pub(super) fn called(&self, names: &BTreeSet<Name>) -> BTreeSet<usize> {
        (0..self.people.len()).filter(|&id| names.contains(self.people[id].name)).collect()
    }

    /// Whom a request reaches, those whose erasure is deferred included.
    pub(super) fn ever(&self, name: Name) -> BTreeSet<usize> {
        self.called(&self.names([name]))
    }

    pub(super) fn restrictions_on(&self, names: &BTreeSet<Name>, purpose: Option<Name>) -> BTreeSet<Label> {
        let found = self.restrictions.iter().filter(|(_, it)| it.purpose == purpose && !it.names.is_disjoint(names));
        found.map(|(&label, _)| label).collect()
    }

    fn is_restricted(&self, name: Name, purpose: Option<Name>) -> bool {
        !self.restrictions_on(&[name].into(), purpose).is_empty()
    }

    pub(super) fn any_restricted(&self, people: &BTreeSet<usize>, purpose: Option<Name>) -> bool {
        people.iter().any(|&id| self.is_restricted(self.people[id].name, purpose))
    }

    pub(super) fn any_erased(&self, people: &BTreeSet<usize>) -> bool {
        people.iter().any(|&id| self.people[id].erasure.is_some())
    }

    pub(super) fn link(&mut self, one: Name, other: Name) {
        let (one, other) = (self.introduce(one), self.introduce(other));
        for id in self.linked([other]) {
            self.people[id].group = self.people[one].group;
        }
        let names: BTreeSet<Name> = self.linked([one]).iter().map(|&id| self.people[id].name).collect();
        for restriction in self.restrictions.values_mut().filter(|it| !it.names.is_disjoint(&names)) {
            restriction.names.extend(&names);
        }
        self.cancel_forbidden();
    }

    /// Cancels each running tree that a restriction, an objection or an erasure now forbids, and says how many.
    pub(super) fn cancel_forbidden(&mut self) -> usize {
        let before = self.clone();
        let forbidden = self.trees.values_mut().filter(|tree| {
            let Tree { people, purpose, .. } = &**tree;
            tree.is_running()
                && (before.any_erased(people)
                    || before.any_restricted(people, None)
                    || before.any_restricted(people, *purpose))
        });
        forbidden
            .map(|tree| {
                tree.cancelled = true;
                tree.close();
            })
            .count()
    }

    pub(super) fn admit(&self, name: Name, purpose: Option<Name>, people: &[Name]) -> Result<(), Name> {
        let declared = agent(name).ok_or("unknown_agent")?.purposes;
        self.admit_people(&[], people)?;
        if purpose.is_some_and(|purpose| !declared.contains(&purpose)) {
            return Err("purpose_not_declared");
        }
        self.admit_people(purpose.as_ref().map_or(declared, std::slice::from_ref), people)
    }

    fn admit_people(&self, purposes: &[Name], people: &[Name]) -> Result<(), Name> {
        if people.iter().any(|person| self.is_restricted(person, None)) {
            return Err("subject_restricted");
        }
        if people.iter().any(|person| purposes.iter().any(|&purpose| self.is_restricted(person, Some(purpose)))) {
            return Err("purpose_objected");
        }
        Ok(())
    }

    pub(super) fn start(&mut self, label: Label, agent: Name, purpose: Option<Name>, people: &[Name]) -> Outcome {
        self.admit(agent, purpose, people)?;
        let people = people.iter().map(|person| self.introduce(person)).collect();
        let jobs = [(label, Job { agent, running: true })].into();
        self.trees.insert(
            label,
            Tree { agent, agents: [agent].into(), purpose, people, started: self.now, cancelled: false, jobs },
        );
        done()
    }

    pub(super) fn root_of(&self, job: Label) -> Option<Label> {
        self.trees.iter().find(|(_, tree)| tree.jobs.contains_key(&job)).map(|(&root, _)| root)
    }

    pub(super) fn call(&mut self, label: Label, job: Label, call: &Call) -> Outcome {
        let root = self.root_of(job).ok_or("stopped")?;
        let tree = &self.trees[&root];
        if tree.cancelled || !(tree.jobs[&job].running || matches!(call, Call::Finish)) {
            return Err("stopped");
        }
        let people = tree.people.clone();
        let caller = Caller { tree: root, agent: tree.jobs[&job].agent, purpose: tree.purpose, people };
        match *call {
            Call::Child(agent, person) => self.child(label, &caller, agent, person),
            Call::Finish => {
                let tree = self.trees.get_mut(&root).ok_or("stopped")?;
                tree.jobs.entry(job).and_modify(|job| job.running = false);
                done()
            }
            Call::Write(ref draft) => self.write(label, &caller, draft),
            Call::Read(address) => Ok(self.read(&caller, address)),
            Call::History(record) => Ok(self.history(&caller, record)),
            Call::List { anyone } => Ok(self.list(&caller, anyone).concat()),
            Call::Context => Ok(self.list(&caller, false).concat()),
            Call::Recall { anyone } => {
                Ok(self.list(&caller, anyone).into_iter().collect::<BTreeSet<_>>().into_iter().collect())
            }
            Call::Renew(record, ends) => self.renew(&caller, record, ends),
            Call::Forget(record) => self.forget(&caller, record),
        }
    }

    fn child(&mut self, label: Label, parent: &Caller, name: Name, person: Option<Name>) -> Outcome {
        let declared = agent(name).ok_or("unknown_agent")?.purposes;
        let people: Vec<Name> = parent.people.iter().map(|&id| self.people[id].name).chain(person).collect();
        self.admit_people(parent.purpose.as_ref().map_or(declared, std::slice::from_ref), &people)?;
        for agent in AGENTS
            .iter()
            .filter(|agent| parent.purpose.is_none() && self.trees[&parent.tree].agents.contains(agent.name))
        {
            self.admit_people(agent.purposes, person.as_slice())?;
        }
        let joins = person.map(|person| self.introduce(person));
        let tree = self.trees.get_mut(&parent.tree).ok_or("stopped")?;
        let joins = joins.filter(|&person| tree.people.insert(person));
        tree.agents.insert(name);
        tree.jobs.insert(label, Job { agent: name, running: true });
        // Erasing them would take the tree's key, so they are tied to what it has already written.
        for record in self.records.values_mut() {
            if let Some(first) = record
                .versions
                .iter()
                .find(|version| version.tree == parent.tree && version.text.is_some())
                .map(|version| version.number)
            {
                record.tie(joins, first);
            }
        }
        done()
    }

    pub(super) fn unseal(&self, root: Label) -> Outcome {
        let tree = self.trees.get(&root).filter(|tree| !tree.jobs.is_empty()).ok_or("erased")?;
        if self.any_erased(&tree.people) {
            let keeps_version =
                |(_, version): (_, &Version)| version.tree == root && self.now < self.kept_until(version);
            let is_kept = self.keeps_tree(root, tree) || self.stored_versions().any(keeps_version);
            return Err(if is_kept { "erasure_deferred" } else { "erased" });
        }
        if self.any_restricted(&tree.people, None) {
            return Err("subject_restricted");
        }
        Ok(root.to_string())
    }
}

impl Tree {
    pub fn is_running(&self) -> bool {
        self.jobs.values().any(|job| job.running)
    }

    pub(super) fn close(&mut self) {
        self.jobs.values_mut().for_each(|job| job.running = false);
    }
}
