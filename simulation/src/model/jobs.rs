//! The life of a job.

use super::{
    parts::{File, Part},
    *,
};

#[derive(Clone, Default)]
pub struct Tree {
    pub(super) agent: Name,
    /// Every agent that has run in it.
    agents: BTreeSet<Name>,
    pub(super) purpose: Option<Name>,
    /// Whose erasure takes it: its people with their facets, its tags and its agents.
    pub(super) subjects: Subjects,
    pub(super) people: Subjects,
    pub(super) root_people: Subjects,
    pub(super) sources: Sources,
    /// One of its sources has been erased.
    pub(super) lost_source: bool,
    /// What it made from that source has gone too.
    pub(super) is_shredded: bool,
    /// Whom its jobs act for.
    pub member: Option<usize>,
    /// The one that it is a turn of.
    pub conversation: Option<Label>,
    pub(super) started: Instant,
    cancelled: bool,
    /// This and the rest are empty once retention has taken them.
    pub jobs: BTreeMap<Label, Job>,
    pub(super) labels: Labels,
    pub(super) parts: Vec<Part>,
    pub files: BTreeMap<Label, File>,
    /// The tree's sources at each call that was allowed to send data out.
    pub(super) sendings: Vec<Sources>,
    pub(super) reads: Vec<Read>,
}

#[derive(Clone)]
pub(super) struct Read {
    pub record: Label,
    /// The turn in which it was written.
    pub version: Turn,
    pub at: Instant,
}

#[derive(Clone, Default)]
pub struct Job {
    agent: Name,
    pub running: bool,
    /// Its root's people or, if the root named nobody, its own and its ancestors'.
    lineage: Subjects,
    /// Those for whom a child works in particular.
    pub(super) works_for: Subjects,
    /// The job that gathers its labels in place of the tree, and what that one has gathered.
    pub(super) quarantine: Option<Label>,
    pub(super) labels: Labels,
    /// The last of its tool calls that was not allowed outright waits for an approval.
    pub(super) has_asked: bool,
}

/// The job that makes a call.
pub(super) struct Caller {
    pub tree: Label,
    pub job: Label,
    pub agent: Name,
    pub purpose: Option<Name>,
    /// Those for whom it reads and writes.
    pub people: Subjects,
    pub lineage: Subjects,
    /// The tree's people and tags.
    pub named: Subjects,
    pub member: Option<usize>,
}

impl Tenant {
    /// Cancels each running tree that a restriction, an objection or an erasure now forbids, and says how many.
    pub(super) fn cancel_forbidden(&mut self) -> usize {
        let is_forbidden = |Tree { subjects, purpose, .. }: &Tree| {
            self.any_erased(subjects) || self.any_restricted(subjects, None) || self.any_restricted(subjects, *purpose)
        };
        let forbidden = self.trees.iter().filter(|(_, tree)| tree.is_running() && is_forbidden(tree));
        let roots: Vec<Label> = forbidden.map(|(&root, _)| root).collect();
        for (_, tree) in self.trees.iter_mut().filter(|(root, _)| roots.contains(root)) {
            tree.cancelled = true;
            tree.close();
        }
        self.outbox.extend(roots.iter().map(|&root| ("job.cancelled", root)));
        roots.len()
    }

    pub(super) fn start(
        &mut self,
        label: Label,
        agent: Name,
        purpose: Option<Name>,
        subjects: &[Name],
        member: Option<Name>,
    ) -> Outcome {
        self.admit(agent, purpose, subjects)?;
        let member = member.map(|member| self.introduce(member));
        self.plant(label, agent, purpose, subjects).member = member;
        done()
    }

    /// A tree without jobs.
    pub(super) fn bare_tree(&self, agent: Name, subjects: Subjects) -> Tree {
        Tree { agent, people: subjects.clone(), subjects, started: self.now, ..Tree::default() }
    }

    /// Starts a tree without asking admission.
    pub(super) fn plant(&mut self, root: Label, agent: Name, purpose: Option<Name>, subjects: &[Name]) -> &mut Tree {
        let mut tree = Tree { purpose, ..self.bare_tree(agent, Subjects::new()) };
        self.join(&mut tree, root, Job { agent, running: true, ..Job::default() }, subjects);
        tree.root_people = tree.people.clone();
        tree.jobs.values_mut().for_each(|job| job.lineage = tree.people.clone());
        self.trees.entry(root).or_insert(tree)
    }

    fn join(&mut self, tree: &mut Tree, label: Label, job: Job, subjects: &[Name]) {
        for &name in subjects.iter().chain(agent(job.agent).map(|agent| &agent.as_subject)) {
            let id = self.introduce(name);
            tree.subjects.insert(id);
            tree.people.extend(is_person(name).then_some(id));
            tree.subjects.extend(tree.purpose.filter(|_| is_person(name)).map(|purpose| self.facet(id, purpose)));
        }
        tree.agents.insert(job.agent);
        tree.jobs.insert(label, job);
    }

    pub fn has_trees(&self, subject: Name) -> bool {
        self.trees
            .values()
            .any(|tree| !self.any_erased(&tree.subjects) && !tree.subjects.is_disjoint(&self.ever(subject)))
    }

    pub(super) fn root_of(&self, job: Label) -> Option<Label> {
        self.trees.iter().find(|(_, tree)| tree.jobs.contains_key(&job)).map(|(&root, _)| root)
    }

    pub(super) fn tree_mut(&mut self, root: Label) -> Result<&mut Tree, Name> {
        self.trees.get_mut(&root).ok_or("job_not_found")
    }

    pub(super) fn caller(&self, root: Label, job: Label) -> Caller {
        let Tree { purpose, member, ref people, ref subjects, ref jobs, .. } = self.trees[&root];
        let named = subjects.iter().copied().filter(|&id| !is_agent(self.subjects[id].name)).collect();
        let Job { agent, lineage, .. } = jobs[&job].clone();
        let people = if self.strict { lineage.clone() } else { people.clone() };
        Caller { tree: root, job, agent, purpose, people, lineage, named, member }
    }

    pub(super) fn call(&mut self, label: Label, job: Label, call: &Call) -> Outcome {
        let root = self.root_of(job).ok_or("stopped")?;
        let tree = &self.trees[&root];
        if tree.cancelled || !(tree.jobs[&job].running || matches!(call, Call::Finish)) {
            return Err("stopped");
        }
        let caller = &self.caller(root, job);
        match *call {
            Call::Child { agent, subject, quarantine } => self.child(label, caller, agent, subject, quarantine),
            Call::Finish => self.tree_mut(root).map(|tree| tree.end(job)).and(done()),
            Call::Write(ref draft) => self.write(label, caller, draft, None),
            Call::Read(address, whose) => Ok(self.hand_over(caller, self.read(caller, address, whose)?).concat()),
            Call::History(record, whose) => Ok(self.hand_over(caller, self.history(caller, record, whose)?).concat()),
            Call::List(whose) => Ok(self.hand_over(caller, self.list(caller, whose)?).concat()),
            Call::ListBetween(since, until) => {
                let mut found = self.list(caller, Whose::Own)?;
                found.retain(|(_, version)| (since..=until).contains(&version.dated));
                Ok(self.hand_over(caller, found).concat())
            }
            Call::Context => {
                let mut found = self.list(caller, Whose::Own)?;
                found.sort_by_key(|(_, version)| version.kind == Kind::Work);
                Ok(self.hand_over(caller, found).concat())
            }
            Call::Recall(whose) => {
                Ok(BTreeSet::from_iter(self.hand_over(caller, self.list(caller, whose)?)).into_iter().collect())
            }
            Call::Thread(how) => Ok(self.hand_over(caller, self.thread(caller, how)?).concat()),
            Call::People => Ok(self.roster(caller)),
            Call::AttachToRecord(record) => self.attach_to_record(label, caller, record),
            Call::Renew(record, ends, whose) => self.renew(caller, record, ends, whose),
            Call::Forget(record, whose) => self.forget(caller, record, whose),
            Call::Clear => self.clear(caller),
            Call::Taint => self.taint(caller),
            Call::SendOut => self.send_out(caller),
            Call::NoteStep => {
                // Every other one is an approval, and a call that it lets through is noted as sent.
                if label.is_multiple_of(2) && tree.jobs[&job].has_asked {
                    self.add_part(root, "steps", job, None, None)?;
                    self.tree_mut(root)?.note_sending();
                }
                self.add_part(root, "steps", job, None, None)
            }
            Call::AttachReference => self.add_part(root, "host_references", label, None, self.sources_of(caller)?),
            Call::SetNote => self.set_note(label, caller),
            Call::GetNote => self.get_note(caller),
            Call::PutFile => self.put_file(label, caller),
            Call::ReadFile(file) => self.read_file(caller, file),
            Call::DeleteFile(file) => self.delete_file(caller, file),
            Call::Reply => self.reply(label, caller),
            Call::Transcript => self.transcript(caller),
            Call::ReadAttachment(attachment) => self.read_attachment_in_turn(caller, attachment),
        }
    }

    fn child(
        &mut self,
        label: Label,
        parent: &Caller,
        agent: Name,
        subject: Option<Name>,
        quarantine: bool,
    ) -> Outcome {
        let mut tree = self.trees[&parent.tree].clone();
        let everyone: Vec<Name> = parent.named.iter().map(|&id| self.subjects[id].name).chain(subject).collect();
        let people: Vec<Name> = tree.people.iter().map(|&id| self.subjects[id].name).chain(subject).collect();
        let purposes = self.purposes_of(agent, parent.purpose)?;
        self.admit_subjects(&purposes, &everyone).and(self.check_consent(&purposes, &people))?;
        for purposes in tree.agents.iter().flat_map(|agent| self.purposes_of(agent, parent.purpose)) {
            self.admit_subjects(&purposes, subject.as_slice())
                .and(self.check_consent(&purposes, subject.as_slice()))?;
        }
        let (quarantine, labels) = match quarantine {
            true => (Some(label), self.labels_of(parent.tree, parent.job)),
            false => (tree.jobs[&parent.job].quarantine, Labels::new()),
        };
        let named = Subjects::from_iter(subject.filter(|name| is_person(name)).map(|name| self.introduce(name)));
        let (lineage, works_for) = match tree.root_people.is_empty() {
            true => (&parent.lineage | &named, &parent.lineage | &named),
            false => (parent.lineage.clone(), named),
        };
        let job = Job { agent, running: true, lineage, works_for, quarantine, labels, has_asked: false };
        let before = tree.subjects.clone();
        self.join(&mut tree, label, job, subject.as_slice());
        let newcomers: Subjects = tree.subjects.difference(&before).map(|&id| self.whole(id)).collect();
        self.trees.insert(parent.tree, tree);
        newcomers.into_iter().for_each(|id| self.amend(Amendment::Join(parent.tree, self.subjects[id].name)));
        done()
    }

    /// Whether what a tree's key seals may be opened for the host or a member.
    pub(super) fn check_open(&self, root: Label, sources: &Sources) -> Result<(), Name> {
        let tree = &self.trees[&root];
        let subjects = each_of(sources).chain(tree.subjects.clone()).collect();
        if self.any_erased(&subjects) {
            let keeps_version =
                |(_, version): (_, &Version)| version.tree == root && self.now < self.kept_until(version);
            let is_kept = self.keeps_tree(root, tree) || self.stored_versions().any(keeps_version);
            return Err(if is_kept { "erasure_deferred" } else { "erased" });
        }
        if self.any_restricted(&subjects, None) { Err("subject_restricted") } else { Ok(()) }
    }

    pub(super) fn unseal(&self, root: Label) -> Outcome {
        self.check_open(self.root_of(root).ok_or("erased")?, &None).map(|()| view::content("sealed", root))
    }

    pub(super) fn reuse(&self, job: Label) -> Outcome {
        let root = self.root_of(job).ok_or("job_not_found")?;
        let Tree { sources, lost_source, .. } = &self.trees[&root];
        if *lost_source { Err("erased") } else { self.check_open(root, sources).and(done()) }
    }
}

impl Tree {
    pub fn is_running(&self) -> bool {
        self.jobs.values().any(|job| job.running)
    }

    /// The identifiers that a version was written under.
    pub(super) fn written_under<'a>(&'a self, version: &'a Version) -> Option<&'a Subjects> {
        [&self.root_people, &version.works_for, &self.people].into_iter().find(|people| !people.is_empty())
    }

    fn end(&mut self, label: Label) {
        let Some(job) = self.jobs.get_mut(&label).filter(|job| job.running) else { return };
        job.running = false;
        if job.agent == DECIDER && !self.people.is_empty() {
            self.parts.push(Part { table: "decisions", of: label, text: None, sources: None });
        }
    }

    pub(super) fn note_sending(&mut self) {
        self.sendings.push(self.sources.clone());
    }

    pub(super) fn close(&mut self) {
        self.jobs.clone().into_keys().for_each(|job| self.end(job));
    }

    /// The events that give the host its references back.
    pub(super) fn hand_back(&self, kind: Name) -> impl Iterator<Item = (Name, Label)> {
        self.parts.iter().filter(|part| part.table == "host_references").map(move |part| (kind, part.of))
    }

    pub(super) fn delete_jobs(&mut self) {
        (self.jobs, self.labels, self.parts, self.files, self.sendings, self.member) = Default::default();
    }
}
