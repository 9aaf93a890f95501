//! Collections, prompts and artifacts: what has a maker and readers.

use super::*;

#[derive(Clone)]
pub struct Resource {
    pub make: Make,
    pub(super) maker: Option<usize>,
    pub(super) readers: Readers,
    /// The member whom `readers` names, until they are erased.
    pub(super) named: Option<usize>,
    pub(super) deleted: bool,
    pub(super) editions: Vec<Edition>,
}

#[derive(Clone)]
pub(super) struct Edition {
    pub step: Label,
    pub text: Label,
    pub labels: Labels,
    /// The tree and agent that produced an artifact's file.
    run: Option<(Label, Name)>,
}

impl Resource {
    pub(super) fn is_personal(&self) -> bool {
        self.make == Make::Prompt { personal: true }
    }
}

impl Tenant {
    pub(super) fn resource_for(&self, member: usize, label: Label) -> Result<&Resource, Name> {
        let Subject { name, erasure, .. } = self.subjects[member];
        let may_read = |it: &&Resource| {
            let is_reader = it.readers == Readers::Everyone || (it.readers == Readers::Team && self.team == Some(name));
            !it.deleted && erasure.is_none() && (is_reader || [it.maker, it.named].contains(&Some(member)))
        };
        self.resources.get(&label).filter(may_read).ok_or("resource_not_found")
    }

    pub(super) fn check_maker(&self, member: usize, label: Label) -> Result<(), Name> {
        if self.resource_for(member, label)?.maker == Some(member) { Ok(()) } else { Err("permission_denied") }
    }

    fn resource_mut(&mut self, label: Label) -> Result<&mut Resource, Name> {
        self.resources.get_mut(&label).ok_or("resource_not_found")
    }

    pub(super) fn create(&mut self, label: Label, member: usize, make: Make, readers: Readers) -> Outcome {
        let editions = Vec::new();
        self.resources
            .insert(label, Resource { make, maker: Some(member), readers, named: None, deleted: false, editions });
        self.use_resource(label, member, label, Use::Share(readers))?;
        match make {
            Make::Collection => done(),
            Make::Prompt { .. } => self.use_resource(label, member, label, Use::UpdatePrompt),
            Make::Artifact(file) => self.use_resource(label, member, label, Use::UpdateArtifact(file)),
        }
    }

    pub(super) fn use_resource(&mut self, step: Label, member: usize, label: Label, how: Use) -> Outcome {
        if !matches!(how, Use::ReadPrompt | Use::ReadArtifact) {
            self.check_maker(member, label)?;
        }
        match how {
            Use::ReadPrompt | Use::ReadArtifact => {
                let newest = self.resource_for(member, label)?.editions.last();
                let open = newest.filter(|it| !self.walls_off(self.subjects[member].name, &it.labels));
                return open.map(|it| view::content("resource", it.text)).ok_or("version_not_found");
            }
            Use::UpdatePrompt => {
                self.resource_mut(label)?.editions.push(Edition { step, text: step, labels: Labels::new(), run: None });
            }
            Use::UpdateArtifact(file) => {
                let edition = self.saved(step, member, file)?;
                self.resource_mut(label)?.editions.push(edition);
            }
            Use::Share(readers) if readers != Readers::Nobody && self.resources[&label].is_personal() => {
                return Err("invalid_input");
            }
            Use::Share(readers) => {
                let named = if let Readers::Member(name) = readers { Some(self.introduce(name)) } else { None };
                self.amend(Amendment::Share(label, readers, named.map(|id| self.subjects[id].birth)));
            }
            Use::Delete => self.amend(Amendment::DeleteResource(label)),
        }
        done()
    }

    /// A job's file, unless the job acted for another member or has read what this one may not.
    fn saved(&self, step: Label, member: usize, label: Label) -> Result<Edition, Name> {
        let found = self.trees.iter().find_map(|(&root, tree)| Some((root, tree, tree.file(label)?)));
        let (root, tree, file) = found.ok_or("file_not_found")?;
        let labels = self.labels_of(root, file.job);
        if tree.member.is_some_and(|it| it != member) || self.walls_off(self.subjects[member].name, &labels) {
            return Err("file_not_found");
        }
        self.check_open(root, &file.sources).map(|()| Edition {
            step,
            text: label,
            labels,
            run: Some((root, file.agent)),
        })
    }

    fn holds_resource(&self, resource: &Resource) -> bool {
        self.holds_owned(resource.maker, resource.editions.iter().filter_map(|it| it.run))
    }

    /// Takes those of the due resources that are not held. A collection's records are then forgotten.
    pub(super) fn delete_resources(&mut self, is_due: impl Fn(Label, &Resource) -> bool) {
        let due = self.resources.iter().filter(|&(&label, it)| is_due(label, it) && !self.holds_resource(it));
        for label in due.map(|(&label, _)| label).collect::<Vec<_>>() {
            self.resources.remove(&label);
            let filed = self.records.iter().filter(|(_, it)| it.filing == Filing::Shared(label) && !it.forgotten);
            self.forget_all(&filed.map(|(&record, _)| record).collect::<Vec<_>>());
        }
    }

    /// For erased members: what is theirs goes, and what is the organisation's loses its author.
    pub(super) fn remove_maker(&mut self, members: &Subjects) {
        let is_theirs = |it: &Resource| it.maker.is_some_and(|maker| members.contains(&maker));
        self.delete_resources(|_, it| is_theirs(it) && it.is_personal());
        let free: Vec<bool> = self.resources.values().map(|it| is_theirs(it) && !self.holds_resource(it)).collect();
        self.resources.values_mut().zip(free).filter(|(_, is_free)| *is_free).for_each(|(it, _)| it.maker = None);
    }

    pub(super) fn check_orphan(&self, label: Label) -> Result<(), Name> {
        let resource = self.resources.get(&label).filter(|it| !it.is_personal() && !it.deleted);
        match resource.ok_or("resource_not_found")? {
            Resource { maker: None, .. } => Ok(()),
            Resource { maker: Some(maker), .. } if self.subjects[*maker].erasure.is_none() => Err("maker_present"),
            resource if self.holds_resource(resource) => Err("legal_hold"),
            _ => Ok(()),
        }
    }
}
