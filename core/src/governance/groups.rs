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
    SetGroup { id: String, members: Vec<String>, reason: String }
}
request! { RenameGroup { id: String, name: String, reason: String } }
request! { RemoveGroup { id: String, reason: String } }
request! {
    /// Sets the name that is shown for a member. Their id stays, and with it all that they own and read.
    RenameMember { id: String, name: String, reason: String }
}
request! { ListMembers {} }
request! { ListGroups {} }

answer! { private ListedMember { id: String, name: Option<String> } }
answer! { private ListedGroup { id: String, name: Option<String>, members: Vec<String> } }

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
