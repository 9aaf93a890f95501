//! The labels that jobs gather, and what they close.

use super::*;

pub(super) type Labels = BTreeSet<Name>;

const TAINTED: Name = "tainted";

impl Tenant {
    pub(super) fn labels_of(&self, root: Label, job: Label) -> Labels {
        let tree = &self.trees[&root];
        tree.jobs[&job]
            .quarantine
            .map_or(tree.labels.clone(), |quarantine| &tree.labels | &tree.jobs[&quarantine].labels)
    }

    pub(super) fn gather(&mut self, caller: &Caller, read: Labels) {
        let Some(tree) = self.trees.get_mut(&caller.tree) else { return };
        match tree.jobs[&caller.job].quarantine.and_then(|quarantine| tree.jobs.get_mut(&quarantine)) {
            Some(quarantine) => quarantine.labels.extend(read),
            None => tree.labels.extend(read),
        }
    }

    pub(super) fn taint(&mut self, caller: &Caller) -> Outcome {
        self.gather(caller, [TAINTED].into());
        done()
    }

    pub(super) fn send_out(&mut self, caller: &Caller) -> Outcome {
        let labels = self.labels_of(caller.tree, caller.job);
        let is_denied = self.trees[&caller.tree].jobs[&caller.job].quarantine.is_some()
            || (labels.contains(SECRET) && self.secrecy == Secrecy::Withheld);
        self.add_part(caller.tree, "steps", caller.job, None, None)?;
        let is_gated = is_denied || labels.contains(TAINTED);
        if !is_gated {
            self.tree_mut(caller.tree)?.note_sending();
        }
        let job = self.tree_mut(caller.tree)?.jobs.get_mut(&caller.job).filter(|_| is_gated);
        job.into_iter().for_each(|job| job.has_asked = !is_denied);
        Ok(if is_denied {
            "deny"
        } else if labels.contains(TAINTED) {
            "ask"
        } else {
            "allow"
        }
        .to_owned())
    }

    /// Whether a wall closes these labels to a member or an agent.
    pub(super) fn walls_off(&self, reader: Name, labels: &Labels) -> bool {
        self.secrecy == Secrecy::Walled && labels.contains(SECRET) && !INSIDE_THE_WALL.contains(&reader)
    }

    pub(super) fn walls_off_tree(&self, reader: Name, tree: &Tree) -> bool {
        self.walls_off(reader, &tree.labels) || tree.jobs.values().any(|job| self.walls_off(reader, &job.labels))
    }

    pub(super) fn withholds(&self, caller: &Caller, labels: &Labels) -> bool {
        (self.secrecy == Secrecy::Withheld && labels.contains(SECRET) && caller.agent == DECIDER)
            || self.walls_off(caller.agent, labels)
            || caller.member.is_some_and(|member| self.walls_off(self.subjects[member].name, labels))
    }
}
