//! Who is asking, and the rules that say who reads what the organisation owns.

use crate::{
    Cx, Error, Id, Result,
    governance::groups,
    key, limits,
    schema::{
        identifier::{Subject, SubjectKind, normalise},
        jobs::{Job, JobRow},
        memory::RecordRow,
        ownership::{Readers, ResourceKind, ResourceRow},
        policy::{Policy, unknown_member},
        subjects::SubjectRow,
    },
    subjects,
    transaction::subjects::is_restricted,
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
pub(crate) fn enrol(cx: &mut Cx, member: &str) -> Result<Id> {
    let member = normalise(member)?;
    if !cx.policy.members.contains_key(&member) {
        return Err(unknown_member());
    }
    Ok(cx.subject_for(&Subject::new(SubjectKind::CloudUser, member))?.id)
}

pub(crate) fn enrol_caller(cx: &mut Cx) -> Result<Id> {
    enrol(cx, &cx.member()?)
}

/// The id of a member, until the first commit of their erasure.
pub(crate) fn name_of(cx: &mut Cx, subject: Option<Id>) -> Result<Option<String>> {
    let row = cx.db.get_many::<SubjectRow>(subject.map(|id| key![id]))?.pop().filter(|row| row.erasure.is_none());
    // Their row may have been made by a job that spelt the id otherwise.
    if let Some(hash) = row.as_ref().map(|row| row.hash).filter(|hash| cx.tenant.has_member(*hash))
        && let Some(member) = cx.policy.members.keys().find(|member| cx.hash_of_member(member) == hash)
    {
        return Ok(Some(member.clone()));
    }
    subjects::display(cx, row.map(|row| row.id))?.map(|subject| normalise(&subject.id)).transpose()
}

/// The newest `seq` of another subject's that is closed to members: all while restricted, and what an erasure covers.
pub(crate) fn closed_to_members(cx: &mut Cx, subject: Id) -> Result<i64> {
    let Some(row) = cx.db.get::<SubjectRow>(key![subject])? else { return Ok(i64::MAX) };
    let is_restricted = is_restricted(&mut cx.db, [row.hash])?;
    Ok(row.erased_at_seq.unwrap_or(if is_restricted { i64::MAX } else { 0 }))
}

impl Readers {
    pub(crate) fn parse(cx: &mut Cx, rules: &[String]) -> Result<Self> {
        limits::count("readers", rules.len(), limits::SUBJECTS)?;
        let mut readers = Self::default();
        for rule in rules {
            match rule.trim().split_once(':') {
                Some(("member", member)) => _ = readers.members.insert(enrol(cx, member)?),
                Some(("group", group)) if cx.policy.groups.contains_key(group.trim()) => {
                    readers.groups.insert(group.trim().to_owned());
                }
                Some(("group", _)) => return Err(groups::not_found()),
                None if rule.trim() == "everyone" => readers.everyone = true,
                _ => return Err(Error::invalid("a reader is `member:ID`, `group:ID` or `everyone`")),
            }
        }
        Ok(readers)
    }

    pub(crate) fn include(&self, policy: &Policy, member: &Member) -> bool {
        let is_in = |group: &String| policy.groups.get(group).is_some_and(|it| it.members.contains(&member.name));
        self.everyone || member.subject.is_some_and(|id| self.members.contains(&id)) || self.groups.iter().any(is_in)
    }

    /// For the audit log, which no erasure rewrites: it counts named members, and does not name them.
    pub(crate) fn summary(&self) -> serde_json::Value {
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

fn not_found(kind: Option<ResourceKind>) -> Error {
    let (code, what) = match kind {
        Some(ResourceKind::Collection) => ("collection_not_found", "collection"),
        Some(ResourceKind::Artifact) => ("artifact_not_found", "artifact"),
        _ => ("resource_not_found", "resource"),
    };
    Error::not_found(code, format!("there is no such {what} that this member may read"))
}

impl ResourceRow {
    /// No permission counts here, not even `content`.
    pub(crate) fn opens_to(&self, policy: &Policy, member: &Member) -> bool {
        !self.deleted && (member.is(self.maker) || (!self.personal && self.readers.0.include(policy, member)))
    }

    pub(crate) fn readable(cx: &mut Cx, member: Option<&Member>, id: Id, kind: Option<ResourceKind>) -> Result<Self> {
        let row = cx.db.get::<Self>(key![id])?.filter(|row| kind.is_none_or(|kind| kind == row.kind));
        row.filter(|row| member.is_some_and(|member| row.opens_to(&cx.policy, member))).ok_or_else(|| not_found(kind))
    }
}

/// A collection, as a record's row names it.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Filing {
    pub collection: Option<Id>,
    pub personal: bool,
}

impl Filing {
    pub fn own(member: Id) -> Self {
        Self { collection: Some(member), personal: true }
    }

    pub fn shared(cx: &mut Cx, member: Option<&Member>, id: Id) -> Result<Self> {
        Ok(Self {
            collection: Some(ResourceRow::readable(cx, member, id, Some(ResourceKind::Collection))?.id),
            personal: false,
        })
    }

    pub fn of(record: &RecordRow) -> Self {
        Self { collection: record.collection, personal: record.personal }
    }

    /// Where a job's new record goes: where it says, else to the member whom it both acts for and is about.
    pub fn for_job(cx: &mut Cx, job: &Job, named: Option<Id>, is_about_member: bool) -> Result<Self> {
        if let Some(id) = named {
            let member = Member::behind(cx, &job.row)?;
            return Self::shared(cx, member.as_ref(), id);
        }

        Ok(job.row.member.filter(|_| is_about_member).map(Self::own).unwrap_or_default())
    }

    /// The default collection is for jobs alone.
    pub fn opens_to(self, cx: &mut Cx, member: &Member) -> Result<bool> {
        if self.personal {
            return Ok(member.is(self.collection));
        }
        let row = cx.db.get_many::<ResourceRow>(self.collection.map(|id| key![id]))?.pop();
        Ok(row.is_some_and(|row| row.opens_to(&cx.policy, member)))
    }
}
