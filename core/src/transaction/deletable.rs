//! May this be deleted now? Deleting a row takes a [`Permit`], and only [`may_delete`] makes one.

use super::{subjects::is_restricted, tenant};
use crate::{
    Cx, Error, Id, Result, Time, key,
    schema::{
        audit::{AuditIndexRow, AuditRow},
        jobs::TreeRow,
        memory::{Tie, VersionRow},
        ownership::{ConversationRow, FileRow, ResourceRow},
        retention::{HoldRow, Target},
        subjects::SubjectRow,
    },
};

pub enum Item<'i> {
    /// A tree's jobs, and all that goes with them.
    Tree(&'i TreeRow),
    /// With its record's ties.
    Version(&'i VersionRow, &'i [Tie]),
    /// The same, before its own time, because a job forgot its record or gave that an earlier end.
    EarlyVersion(&'i VersionRow, &'i [Tie]),
    /// With its rows in the index.
    AuditEntry(&'i AuditRow, &'i [AuditIndexRow]),
    /// A subject's identifier and key, and what that key seals.
    Subject(Id),
    /// A conversation, or one of its attachments.
    Conversation(&'i ConversationRow),
    File(&'i FileRow),
    /// A resource, or the note of who made it.
    Resource(&'i ResourceRow),
    /// Every row of the tenant.
    Tenant,
    /// A record without versions, a tie to what has all gone, or a row that is being moved.
    Remnant,
    /// An event that the host has acknowledged, with the key to its references.
    Event,
    /// A working note that its own job takes off the board, as it could overwrite it.
    Note,
}

/// Shows that [`may_delete`] was asked, and said yes.
#[derive(PartialEq, Eq)]
pub struct Permit(());

#[derive(PartialEq, Eq)]
pub enum Verdict {
    Free(Permit),
    Kept(Kept),
    /// A hold outranks a keep-for period, since it has no end.
    Held,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Kept {
    /// Whose period it is.
    pub agent: String,
    pub from: Time,
    pub until: Time,
}

impl Verdict {
    pub fn permit(self) -> Option<Permit> {
        if let Self::Free(permit) = self { Some(permit) } else { None }
    }

    pub fn is_free(&self) -> bool {
        matches!(self, Self::Free(_))
    }
}

fn held_if(is_held: bool) -> Verdict {
    if is_held { Verdict::Held } else { Verdict::Free(Permit(())) }
}

pub fn may_delete(cx: &mut Cx, item: Item) -> Result<Verdict> {
    Ok(match item {
        Item::Remnant | Item::Event | Item::Note => held_if(false),
        // A purge that has begun, here or before a restore, is not stopped by the rows of holds that it has yet to delete.
        Item::Tenant => {
            let number = cx.db.tenant();
            held_if(!cx.replaying && cx.has_holds()? && tenant::is_live(&mut cx.db, number)?)
        }
        _ if cx.holds_target(&Target::Tenant)? => Verdict::Held,
        Item::Tree(tree) if cx.holds_source(Some(tree.id), tree.sourced_at)? => Verdict::Held,
        Item::Tree(tree) => of_tree(cx, tree, tree.root_agent())?,
        Item::Version(version, ties) => of_version(cx, version, ties)?,
        // No job may read a restricted person's version, so none may have it deleted.
        Item::EarlyVersion(version, ties) => {
            let sources = cx.flagged_sources(version.tree, version.sourced_at)?;
            let subjects =
                cx.db.get_many::<SubjectRow>(tied_to(version, ties).chain(sources).map(|subject| key![subject]))?;
            match is_restricted(&mut cx.db, subjects.iter().map(|row| row.hash))? {
                true => Verdict::Held,
                false => of_version(cx, version, ties)?,
            }
        }
        // Keep-for reaches nothing of the rest. The audit log has a period of its own.
        _ if !cx.has_holds()? => held_if(false),
        Item::Subject(subject) => held_if(cx.holds_subject(subject)?),
        Item::File(file) => held_if(
            holds_run(cx, Some(file.tree), Some(&file.agent))? || cx.holds_source(Some(file.tree), file.sourced_at)?,
        ),
        Item::Conversation(conversation) => held_if(
            cx.holds_subject(conversation.owner)? || {
                let messages = cx.db.rows(conversation.messages())?;
                cx.holds_any(&messages, |cx, message| {
                    Ok(holds_run(cx, Some(message.tree), Some(&message.agent))?
                        || cx.holds_source(Some(message.tree), message.sourced_at)?)
                })?
            },
        ),
        Item::Resource(resource) => held_if(
            cx.holds_any(resource.maker, Cx::holds_subject)? || {
                let versions = cx.db.rows(resource.versions())?;
                cx.holds_any(&versions, |cx, version| holds_run(cx, version.tree, version.agent.as_ref()))?
            },
        ),
        Item::AuditEntry(entry, index) => {
            let sets = || entry.versions.iter().flatten().filter_map(|cited| cited.set());
            let others = index.iter().map(|row| row.target).filter(|target| sets().all(|set| set != *target));
            held_if(
                placed_a_live_hold(cx, entry)?
                    || holds_run(cx, entry.tree, entry.agent.as_ref())?
                    || cx.holds_any(others, Cx::holds_subject)?
                    || cx.holds_any(sets(), Cx::holds_set)?,
            )
        }
    })
}

fn holds_run(cx: &mut Cx, tree: Option<Id>, agent: Option<&String>) -> Result<bool> {
    Ok(cx.holds_any(tree, Cx::holds_tree)?
        || cx.holds_any(agent, |cx, agent| cx.holds_target(&Target::Agent(agent.clone())))?)
}

fn tied_to(version: &VersionRow, ties: &[Tie]) -> impl Iterator<Item = Id> {
    ties.iter().filter(|tie| tie.first <= version.number).map(|tie| tie.subject)
}

fn of_version(cx: &mut Cx, version: &VersionRow, ties: &[Tie]) -> Result<Verdict> {
    let is_held = cx.holds_any(tied_to(version, ties), Cx::holds_subject)?
        || cx.holds_source(version.tree, version.sourced_at)?;
    let Some(tree) = version.tree.filter(|_| !is_held) else { return Ok(held_if(is_held)) };
    let tree = cx.settled_tree(tree)?.ok_or_else(|| Error::damaged("a version has no tree"))?;
    of_tree(cx, &tree, version.agent.as_deref().unwrap_or(tree.root_agent()))
}

/// The root agent's period counts, or the writer's if that is longer. Both run from the tree's start.
fn of_tree(cx: &mut Cx, tree: &TreeRow, writer: &str) -> Result<Verdict> {
    if cx.holds_tree(tree.id)? {
        return Ok(Verdict::Held);
    }
    let ends = [writer, tree.root_agent()]
        .into_iter()
        .filter_map(|agent| Some((agent, cx.policy.kept_until(agent, tree.started_at)?)));
    let kept = ends.max_by_key(|(_, until)| *until).map(|(agent, until)| Kept {
        agent: agent.to_owned(),
        from: tree.started_at,
        until,
    });
    // A clock that has jumped ends no period, for an erasure or a purge any more than for the sweep.
    Ok(match kept {
        Some(kept) if cx.believed < kept.until => Verdict::Kept(kept),
        _ => held_if(false),
    })
}

/// For an item that nothing keeps, or that the caller has already found to be free.
pub(crate) fn permit_for(cx: &mut Cx, item: Item) -> Result<Permit> {
    may_delete(cx, item)?
        .permit()
        .ok_or_else(|| Error::refused("legal_hold", "a legal hold covers this; release it first"))
}

fn placed_a_live_hold(cx: &mut Cx, entry: &AuditRow) -> Result<bool> {
    #[derive(serde::Deserialize)]
    struct Placed {
        hold: Id,
    }
    let detail = entry.detail.as_ref().filter(|_| entry.event == "hold.place");
    let Some(Placed { hold }) = detail.and_then(|detail| serde_json::from_str(detail).ok()) else { return Ok(false) };
    Ok(cx.db.get::<HoldRow>(key![hold])?.is_some_and(|hold| hold.live))
}
