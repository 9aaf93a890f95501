//! The audit entries that name a member as their actor. A hold on one defers that member's erasure.

use super::*;

#[derive(Clone)]
pub(super) struct Act {
    member: usize,
    at: Instant,
    about: Subjects,
    run: Option<(Label, Name)>,
    /// The hold that it placed.
    hold: Option<Label>,
    deletes_a_resource: bool,
}

impl Tenant {
    /// For a deed that has just been done. Any other than these is about nobody but its member.
    pub(super) fn note_act(&mut self, step: Label, member: usize, deed: Deed) {
        let about = match deed {
            Deed::List(collection) => {
                let listed = self.listed(member, collection).unwrap_or_default();
                listed.iter().flat_map(|(label, version)| self.records[label].reachers(version)).collect()
            }
            Deed::Remember { .. } | Deed::Correct(_) => {
                let written = self.stored_versions().filter(|(_, version)| version.turn == self.turn);
                written.flat_map(|(record, version)| record.reachers(version)).collect()
            }
            Deed::Discard(label) => self.records.get(&label).iter().flat_map(|it| it.ties.keys().copied()).collect(),
            _ => Subjects::new(),
        };
        let run = if let Deed::Talk(_, Talk::Turn(agent, _)) = deed { Some((step, agent)) } else { None };
        let deletes_a_resource = matches!(deed, Deed::Use(_, Use::Delete));
        self.acts.push(Act { member, at: self.now, about, run, hold: None, deletes_a_resource });
    }

    /// A turn that is not admitted is audited too.
    pub(super) fn note_refusal(&mut self, step: Label, member: Name, deed: Deed, code: Name) {
        let is_audited =
            ["subject_restricted", "purpose_objected", "purpose_not_declared", "consent_missing"].contains(&code);
        if is_audited && matches!(deed, Deed::Talk(_, Talk::Turn(..))) {
            let member = self.introduce(member);
            self.note_act(step, member, deed);
        }
    }

    pub(super) fn note_hold(&mut self, hold: Label, by: Name, held: Held) {
        let about = if let Held::Subject(name) = held {
            self.called(&[name, self.usual(name)].into())
        } else {
            Subjects::new()
        };
        let member = self.introduce(by);
        self.acts.push(Act { member, at: self.now, about, run: None, hold: Some(hold), deletes_a_resource: false });
    }

    fn holds_act(&self, act: &Act) -> bool {
        act.hold.is_some_and(|hold| self.holds.contains_key(&hold))
            || self.is_held(None, &act.about)
            || self.holds_owned(Some(act.member), act.run.into_iter())
    }

    pub(super) fn holds_an_act_of(&self, members: &Subjects) -> bool {
        self.acts.iter().any(|act| members.contains(&act.member) && self.holds_act(act))
    }

    /// The members whose erasure a hold may or may not defer. A collection's first batch of records goes in its maker's
    /// name, and a turn's entries are about its tree's subjects if they were indexed before the tree went.
    pub(super) fn members_of_unsure_acts(&self) -> Subjects {
        let is_any_held = self.holds.values().any(|it| matches!(it, Held::Subject(_) | Held::Agent(_)));
        let unsure =
            self.acts.iter().filter(|act| is_any_held && (act.deletes_a_resource || self.has_lost_its_tree(act)));
        unsure.map(|act| act.member).filter(|&member| self.subjects[member].name != GONE).collect()
    }

    fn has_lost_its_tree(&self, act: &Act) -> bool {
        act.run.is_some_and(|(root, _)| !self.trees.contains_key(&root))
    }

    pub(super) fn prune_acts(&mut self) {
        let acts = std::mem::take(&mut self.acts).into_iter();
        self.acts = acts.filter(|act| self.now < act.at + AUDIT_RETENTION * DAY || self.holds_act(act)).collect();
    }
}
