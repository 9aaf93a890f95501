//! Who is asking, and the rules that say who reads what the organisation owns.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    Cx, Error, Id, Result,
    governance::Policy,
    jobs::{JobRow, admission},
    key, limits,
    subjects::{self, Subject, SubjectKind, SubjectRow, normalise},
};

/// A member who reads, in person or through a job that acts for them.
pub(crate) struct Member {
    /// Their id in the policy.
    pub name: String,
    /// What they own hangs on this row, so after an erasure they start afresh. Absent while nothing is held of them.
    pub subject: Option<Id>,
}

impl Member {
    pub fn calling(cx: &mut Cx) -> Result<Self> {
        let name = cx.member()?;
        Ok(Self { subject: cx.live_subject(cx.hash_of_member(&name))?.map(|row| row.id), name })
    }

    /// Unless they have been erased, or taken out of the policy.
    pub fn with_subject(cx: &mut Cx, subject: Option<Id>) -> Result<Option<Self>> {
        let name = name_of(cx, subject)?.filter(|name| cx.policy.members.contains_key(name));
        Ok(name.map(|name| Self { name, subject }))
    }

    pub fn behind(cx: &mut Cx, job: &JobRow) -> Result<Option<Self>> {
        Self::with_subject(cx, job.member)
    }

    pub fn is(&self, subject: Option<Id>) -> bool {
        subject.is_some() && subject == self.subject
    }
}

/// A member's subject row, which is made if they have none. Its id is also that of the key that seals what they own.
pub(super) fn enrol(cx: &mut Cx, member: &str) -> Result<Id> {
    let member = normalise(member)?;
    if !cx.policy.members.contains_key(&member) {
        return Err(unknown_member());
    }
    Ok(cx.subject_for(&Subject::new(SubjectKind::CloudUser, member))?.id)
}

pub(super) fn enrol_caller(cx: &mut Cx) -> Result<Id> {
    enrol(cx, &cx.member()?)
}

pub(super) fn unknown_member() -> Error {
    Error::not_found("member_not_found", "a member that this names is not in the policy; use an id from `members`")
}

/// The id of a member, until the first commit of their erasure.
pub(super) fn name_of(cx: &mut Cx, subject: Option<Id>) -> Result<Option<String>> {
    let row = cx.db.get_many::<SubjectRow>(subject.map(|id| key![id]))?.pop().filter(|row| row.erasure.is_none());
    subjects::display(cx, row.map(|row| row.id))?.map(|subject| normalise(&subject.id)).transpose()
}

/// The newest `seq` of another subject's that is closed to members: all while restricted, and what an erasure covers.
pub(crate) fn closed_to_members(cx: &mut Cx, subject: Id) -> Result<i64> {
    let Some(row) = cx.db.get::<SubjectRow>(key![subject])? else { return Ok(i64::MAX) };
    let is_restricted = admission::blocks_on(&mut cx.db, [row.hash])?.iter().any(|block| block.0.is_none());
    Ok(row.erased_at_seq.unwrap_or(if is_restricted { i64::MAX } else { 0 }))
}

/// Who reads something besides its maker. It holds only stable ids, so no renaming changes it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Readers {
    everyone: bool,
    groups: BTreeSet<String>,
    /// Subject rows, which lead to nobody after an erasure.
    members: BTreeSet<Id>,
}

impl Readers {
    pub(super) fn parse(cx: &mut Cx, rules: &[String]) -> Result<Self> {
        limits::count("readers", rules.len(), limits::SUBJECTS)?;
        let mut readers = Self::default();
        for rule in rules {
            match rule.trim().split_once(':') {
                Some(("member", member)) => _ = readers.members.insert(enrol(cx, member)?),
                Some(("group", group)) if cx.policy.groups.contains_key(group.trim()) => {
                    readers.groups.insert(group.trim().to_owned());
                }
                Some(("group", _)) => return Err(super::groups::not_found()),
                None if rule.trim() == "everyone" => readers.everyone = true,
                _ => return Err(Error::invalid("a reader is `member:ID`, `group:ID` or `everyone`")),
            }
        }
        Ok(readers)
    }

    pub(super) fn include(&self, policy: &Policy, member: &Member) -> bool {
        let is_in = |group: &String| policy.groups.get(group).is_some_and(|it| it.members.contains(&member.name));
        self.everyone || member.subject.is_some_and(|id| self.members.contains(&id)) || self.groups.iter().any(is_in)
    }

    /// For the audit log, which no erasure rewrites: it counts named members, and does not name them.
    pub(super) fn summary(&self) -> serde_json::Value {
        serde_json::json!({"readers": {"everyone": self.everyone, "groups": self.groups, "members": self.members.len()}})
    }

    pub fn view(&self, cx: &mut Cx) -> Result<Vec<String>> {
        let mut rules: Vec<String> = self.groups.iter().map(|group| format!("group:{group}")).collect();
        rules.extend(self.everyone.then(|| "everyone".to_owned()));
        for &subject in &self.members {
            rules.extend(name_of(cx, Some(subject))?.map(|member| format!("member:{member}")));
        }
        rules.sort();
        Ok(rules)
    }
}
