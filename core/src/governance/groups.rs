//! Groups and display names. Both are settings of the policy, under stable ids.

use super::changes::{self, Change};
use crate::{
    Cx, Error, Result, answer, request,
    schema::{
        identifier::normalise,
        policy::{Group, unknown_member},
        setting::Setting,
    },
};

request! {
    /// Makes a group, or replaces its members. Under four eyes, those who leave do so at once and newcomers wait.
    SetGroup {
        /// The stable id that readers' rules name.
        id: String,
        /// The ids of all its members, each of whom must be in the policy.
        members: Vec<String>,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
}

request! {
    /// Sets the name that is shown for a group, which changes nobody's access.
    RenameGroup {
        /// The group's stable id, which stays.
        id: String,
        /// The name to show from now on.
        name: String,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
}

request! {
    /// Removes a group, so that its members no longer read anything through it.
    RemoveGroup {
        /// The group's stable id, not its name.
        id: String,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
}

request! {
    /// Sets the name that is shown for a member. Their id stays, and with it all that they own and read.
    RenameMember {
        /// The member's id in the policy.
        id: String,
        /// The name to show from now on.
        name: String,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
}

request! {
    /// Everyone in the tenant's policy, in the order of their ids.
    ListMembers {}
}

request! {
    /// The tenant's groups with their members, in the order of their ids.
    ListGroups {}
}

answer! {
    private
    /// Someone whom the tenant's policy names.
    ListedMember {
        /// The stable id that `acting_as` and readers' rules take.
        id: String,
        /// For display, if one was set.
        name: Option<String>,
    }
}

answer! {
    private
    /// Members whom a rule can name together.
    ListedGroup {
        /// The stable id that readers' rules name.
        id: String,
        /// For display, if one was set.
        name: Option<String>,
        /// The ids of those who are in it.
        members: Vec<String>,
    }
}

pub(crate) fn not_found() -> Error {
    Error::not_found("group_not_found", "there is no such group; use an id from `groups` in the policy, not a name")
}

fn known_member(cx: &Cx, id: &str) -> Result<String> {
    Some(normalise(id)?).filter(|id| cx.policy.members.contains_key(id)).ok_or_else(unknown_member)
}

pub(crate) fn set(cx: &mut Cx, request: SetGroup) -> Result<Change> {
    let members = request.members.iter().map(|id| known_member(cx, id)).collect::<Result<_>>()?;
    let name = cx.policy.groups.get(&request.id).and_then(|group| group.name.clone());
    changes::set_one(cx, Setting::Group(request.id, Some(Group { name, members })), &request.reason)
}

pub(crate) fn rename(cx: &mut Cx, request: RenameGroup) -> Result<Change> {
    let members = cx.policy.groups.get(&request.id).ok_or_else(not_found)?.members.clone();
    changes::set_one(cx, Setting::Group(request.id, Some(Group { name: Some(request.name), members })), &request.reason)
}

pub(crate) fn remove(cx: &mut Cx, request: RemoveGroup) -> Result<Change> {
    cx.policy.groups.get(&request.id).ok_or_else(not_found)?;
    changes::set_one(cx, Setting::Group(request.id, None), &request.reason)
}

pub(crate) fn rename_member(cx: &mut Cx, request: RenameMember) -> Result<Change> {
    let id = known_member(cx, &request.id)?;
    changes::set_one(cx, Setting::DisplayName(id, Some(request.name)), &request.reason)
}

pub(crate) fn members(cx: &mut Cx, _: ListMembers) -> Result<Vec<ListedMember>> {
    let listed = |id: &String| ListedMember { id: id.clone(), name: cx.policy.display_names.get(id).cloned() };
    Ok(cx.policy.members.keys().map(listed).collect())
}

pub(crate) fn list(cx: &mut Cx, _: ListGroups) -> Result<Vec<ListedGroup>> {
    let listed = |(id, group): (&String, &Group)| ListedGroup {
        id: id.clone(),
        name: group.name.clone(),
        members: group.members.iter().cloned().collect(),
    };
    Ok(cx.policy.groups.iter().map(listed).collect())
}
