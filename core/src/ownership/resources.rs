//! Agents, skills, prompts, connectors, collections and artifacts: each has a maker, a name and readers.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    check_title, collections,
    deletion::{self, Deletable},
    open,
};
use crate::{
    Bytes, Cx, Error, ErrorKind, Id, Lookup, Result, Time,
    access::{self, Member},
    answer, contents,
    governance::changes::{self, Change, Edit},
    key,
    keys::from_json,
    limits, request,
    schema::{
        acts::{Act, Amendment},
        backlog::{TaskKind, TaskRow},
        ownership::{DeletionKind, Readers, ResourceKind, ResourceRow, ResourceVersionRow},
        policy::{Labels, unknown_member},
    },
    store::{
        Json,
        query::{Bookmark, Query},
    },
    transaction::{
        audit::NewEntry,
        deletable::{Item, Permit, Verdict, may_delete},
    },
};

#[derive(Default, Serialize, Deserialize)]
pub struct Details {
    pub file_name: Option<String>,
    pub labels: Labels,
}

request! {
    /// Makes an agent, a skill, a prompt or a connector. keepfor stores its definition, and does not interpret it.
    CreateResource {
        /// Any but `collection` and `artifact`, which have calls of their own.
        kind: ResourceKind,
        /// For display; no rule goes by it.
        name: String,
        /// Any JSON, up to 1 MiB. It becomes version 1.
        definition: Value,
    }
    default {
        /// It is its maker's alone, and is erased with them. Otherwise it is the organisation's.
        personal: bool,
    }
    lists {
        /// `member:ID`, `group:ID` or `everyone`.
        readers: String,
    }
}

request! {
    /// A resource's name, maker and readers, without its definition.
    GetResource {
        /// A resource that the member may read.
        id: Id,
    }
}

request! {
    /// All that the member may read, by kind and then oldest first.
    ListResources {}
    optional {
        /// Only those of this kind.
        kind: ResourceKind,
    }
}

request! {
    /// A resource's definition.
    ReadResource {
        /// A resource that the member may read.
        id: Id,
    }
    optional {
        /// The newest unless given.
        version: u32,
    }
}

request! {
    /// Adds a version of the definition.
    UpdateResource {
        /// Of something that the member made; nobody else may change it.
        id: Id,
        /// The whole new definition, as any JSON.
        definition: Value,
    }
}

request! {
    /// Renames a resource, a collection or an artifact, which changes nobody's access.
    RenameResource {
        /// Of something that the member made; nobody else may change it.
        id: Id,
        /// The name to show from now on.
        name: String,
    }
}

request! {
    /// Replaces the rules that say who reads a resource, a collection or an artifact besides its maker.
    SetReaders {
        /// Of something that the member made; nobody else may change it.
        id: Id,
        /// `member:ID`, `group:ID` or `everyone`. With none, only its maker reads it.
        readers: Vec<String>,
    }
}

request! {
    /// Hides a resource, a collection or an artifact at once, and deletes it as soon as holds allow.
    DeleteResource {
        /// Of something that the member made; nobody else may change it.
        id: Id,
    }
}

request! {
    /// Gives a member the place of a maker who was erased or has left. Under four eyes it waits.
    HandOverResource {
        /// One of the organisation's resources, collections or artifacts.
        id: Id,
        /// The id of the member who becomes its maker.
        member: String,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
}

answer! {
    private
    /// Something that a member made, without its content.
    Resource {
        /// Stays the same through renaming and new versions.
        id: Id,
        /// What sort of thing it is, which never changes.
        kind: ResourceKind,
        /// For display; no rule goes by it.
        name: String,
        /// It is its maker's alone, and is erased with them.
        personal: bool,
        /// Absent once they are erased.
        maker: Option<String>,
        /// Who reads it besides its maker: `member:ID`, `group:ID` or `everyone`.
        readers: Vec<String>,
        /// The newest; 0 for a collection.
        version: u32,
        /// When it was first made.
        created_at: Time,
    }
}

impl ResourceRow {
    pub(super) fn changeable(cx: &mut Cx, id: Id, kind: Option<ResourceKind>) -> Result<Self> {
        let member = Member::calling(cx)?;
        let row = Self::readable(cx, Some(&member), id, kind)?;
        if member.is(row.maker) {
            return Ok(row);
        }
        Err(Error::denied(format!(
            "only the maker of this {} may do that; if they have left, an admin can hand it over",
            row.kind
        )))
    }

    pub(super) fn all_readable(cx: &mut Cx, member: &Member, kind: Option<ResourceKind>) -> Result<Vec<Self>> {
        let rows = cx.db.rows(Query::<Self>::by(Self::BY_KIND, kind.map_or_else(Vec::new, |kind| key![kind])))?;
        Ok(rows.into_iter().filter(|row| row.opens_to(&cx.policy, member)).collect())
    }

    pub(super) fn create(
        cx: &mut Cx,
        kind: ResourceKind,
        name: &str,
        personal: bool,
        readers: &[String],
    ) -> Result<Self> {
        check_title("a name", name)?;
        let maker = access::enrol_caller(cx)?;
        let mut row = Self {
            id: cx.new_id()?,
            kind,
            personal,
            maker: Some(maker),
            key_id: if personal { maker } else { cx.create_key()? },
            readers: Json::default(),
            conversation: None,
            last_version: 0,
            created_at: cx.now,
            deleted: false,
            name: Vec::new(),
        };
        (row.name, row.readers) = (cx.seal(row.key_id, &row, &name)?, row.parse_readers(cx, readers)?);
        cx.db.put(&row);
        cx.audit(row.note("resource.create").detail(row.readers.0.summary()))?;
        Ok(row)
    }

    fn parse_readers(&self, cx: &mut Cx, readers: &[String]) -> Result<Json<Readers>> {
        if self.personal && !readers.is_empty() {
            return Err(Error::invalid("a personal resource has no readers; to share one, make it the organisation's"));
        }
        Readers::parse(cx, readers).map(Json)
    }

    pub(super) fn note(&self, event: &'static str) -> NewEntry {
        NewEntry::new(event).detail(json!({"resource": self.id, "kind": self.kind}))
    }

    /// `run` is the tree and agent that produced the bytes.
    pub(super) fn add_version(
        &mut self,
        cx: &mut Cx,
        bytes: &[u8],
        details: &Details,
        run: Option<(Id, String)>,
    ) -> Result<()> {
        let (content, number, (tree, agent)) = (cx.new_id()?, self.last_version + 1, run.unzip());
        let (size, saved_at) = (contents::put(cx, content, self.key_id, bytes)?, cx.now);
        let mut version =
            ResourceVersionRow { resource: self.id, number, content, size, saved_at, tree, agent, details: Vec::new() };
        version.details = cx.seal(self.key_id, &version, details)?;
        cx.db.put(&version);
        cx.db.update(self, |row| row.last_version = number);
        cx.audit(self.note("resource.write").detail(json!({"version": number}))).map(drop)
    }

    /// An audited read, by a member who may read the resource.
    pub(super) fn read_version(&self, cx: &mut Cx, member: &Member, number: Option<u32>) -> Result<Bytes> {
        let missing = || Error::not_found("version_not_found", "there is no such version that this member may read");
        let number = number.unwrap_or(self.last_version);
        let version = cx.db.get::<ResourceVersionRow>(key![self.id, number])?.ok_or_else(missing)?;
        let labels = version.details(cx)?.labels;
        if !cx.policy.opens_to(&member.name, &labels) {
            return Err(missing());
        }
        cx.audit(self.note("resource.read").detail(json!({"version": number})))?;
        contents::read(cx, version.content)
    }

    pub fn view(&self, cx: &mut Cx) -> Result<Resource> {
        Ok(Resource {
            id: self.id,
            kind: self.kind,
            name: open(cx, self, &self.name)?,
            personal: self.personal,
            maker: access::name_of(cx, self.maker)?,
            readers: self.readers.0.view(cx)?,
            version: self.last_version,
            created_at: self.created_at,
        })
    }
}

impl ResourceVersionRow {
    pub fn details(&self, cx: &mut Cx) -> Result<Details> {
        open(cx, self, &self.details)
    }
}

impl Deletable for ResourceRow {
    fn verdict(&self, cx: &mut Cx) -> Result<Verdict> {
        may_delete(cx, Item::Resource(self))
    }

    fn destroy(self, cx: &mut Cx, permit: &Permit) -> Result<bool> {
        let delete_version = |cx: &mut Cx, version: ResourceVersionRow| {
            contents::delete(cx, permit, version.content);
            cx.db.delete(permit, &version);
            Ok(true)
        };
        if !cx.each_row(self.versions(), &mut Bookmark::default(), delete_version)? {
            return Ok(false);
        }
        if self.kind == ResourceKind::Collection {
            let task = TaskRow::new(TaskKind::ForgetCollection, self.id, cx.believed);
            cx.begin_task(task, |cx, bookmark| collections::forget_all(cx, self.id, bookmark))?;
        }
        if self.deleted {
            deletion::strike_off(cx, self.id);
        }
        cx.db.delete(permit, &self);
        if !self.personal {
            cx.destroy_key(permit, self.key_id)?;
        }
        Ok(true)
    }
}

fn check_has_definition(kind: ResourceKind) -> Result<()> {
    if matches!(kind, ResourceKind::Collection | ResourceKind::Artifact) {
        return Err(Error::invalid(format!("this kind of resource has no definition; use the calls under `{kind}s`")));
    }
    Ok(())
}

fn define(cx: &mut Cx, mut row: ResourceRow, definition: &Value) -> Result<Resource> {
    check_has_definition(row.kind)?;
    row.add_version(cx, limits::json("the definition", definition)?.as_bytes(), &Details::default(), None)?;
    row.view(cx)
}

pub(crate) fn create(cx: &mut Cx, request: CreateResource) -> Result<Resource> {
    let row = ResourceRow::create(cx, request.kind, &request.name, request.personal, &request.readers)?;
    define(cx, row, &request.definition)
}

pub(crate) fn update(cx: &mut Cx, request: UpdateResource) -> Result<Resource> {
    let row = ResourceRow::changeable(cx, request.id, None)?;
    define(cx, row, &request.definition)
}

pub(crate) fn get(cx: &mut Cx, request: GetResource) -> Result<Resource> {
    let member = Member::calling(cx)?;
    ResourceRow::readable(cx, Some(&member), request.id, None)?.view(cx)
}

pub(crate) fn list(cx: &mut Cx, request: ListResources) -> Result<Vec<Resource>> {
    let member = Member::calling(cx)?;
    ResourceRow::all_readable(cx, &member, request.kind)?.iter().map(|row| row.view(cx)).collect()
}

pub(crate) fn read(cx: &mut Cx, request: ReadResource) -> Result<Value> {
    let member = Member::calling(cx)?;
    let row = ResourceRow::readable(cx, Some(&member), request.id, None)?;
    check_has_definition(row.kind)?;
    from_json(&row.read_version(cx, &member, request.version)?)
}

pub(crate) fn rename(cx: &mut Cx, request: RenameResource) -> Result<()> {
    check_title("a name", &request.name)?;
    let mut row = ResourceRow::changeable(cx, request.id, None)?;
    let name = cx.seal(row.key_id, &row, &request.name)?;
    cx.db.update(&mut row, |row| row.name = name);
    cx.audit(row.note("resource.rename")).map(drop)
}

pub(crate) fn set_readers(cx: &mut Cx, request: SetReaders) -> Result<()> {
    let mut row = ResourceRow::changeable(cx, request.id, None)?;
    let readers = row.parse_readers(cx, &request.readers)?;
    cx.amend(Amendment::Readers { resource: row.id, readers: readers.0.clone() })?;
    cx.db.update(&mut row, |row| row.readers = readers);
    cx.audit(row.note("resource.readers").detail(row.readers.0.summary())).map(drop)
}

pub(crate) fn delete(cx: &mut Cx, request: DeleteResource) -> Result<()> {
    let mut row = ResourceRow::changeable(cx, request.id, None)?;
    cx.db.update(&mut row, |row| row.deleted = true);
    cx.audit(row.note("resource.delete"))?;
    deletion::request(cx, DeletionKind::Resource, row.id)
}

/// One of the organisation's that nobody can change any more.
fn orphan(cx: &mut Cx, id: Id) -> Result<ResourceRow> {
    let row = cx.db.get::<ResourceRow>(key![id])?.filter(|row| !row.personal && !row.deleted);
    let row = row.ok_or_else(|| Error::not_found("resource_not_found", "the organisation has no such resource"))?;
    if Member::with_subject(cx, row.maker)?.is_some() {
        return Err(Error::conflict("maker_present", "its maker is still a member, and decides who reads it"));
    }
    // This removes the old authorship, which a hold may cover.
    if row.maker.is_some() && !row.verdict(cx)?.is_free() {
        return Err(Error::refused("legal_hold", "a legal hold covers this resource or its maker; release it first"));
    }
    Ok(row)
}

pub(crate) fn hand_over(cx: &mut Cx, request: HandOverResource) -> Result<Change> {
    let (resource, to) = (orphan(cx, request.id)?.id, access::enrol(cx, &request.member)?);
    changes::propose(cx, Edit::HandOver { resource, to }, Some(to), &request.reason, |cx, change| {
        hand_over_now(cx, resource, to, change, Some(&request.reason))
    })
}

pub(crate) fn hand_over_now(cx: &mut Cx, resource: Id, to: Id, change: Id, reason: Option<&str>) -> Result<()> {
    let mut row = orphan(cx, resource)?;
    let member = Member::with_subject(cx, Some(to))?.ok_or_else(unknown_member)?;
    cx.db.update(&mut row, |row| (row.maker, row.conversation) = (Some(to), None));
    cx.audit(row.note("resource.hand_over").about([to]).reason(reason).detail(json!({"change": change})))?;
    cx.record(Act::HandOver { resource, member: cx.hash_of_member(&member.name), change })
}

/// Replays a hand-over, unless the backup is older than the resource, or does not have it as an orphan.
pub(crate) fn hand_over_again(cx: &mut Cx, resource: Id, member: Lookup, change: Id) -> Result<()> {
    let member = cx.policy.members.keys().find(|name| cx.hash_of_member(name) == member).cloned();
    match (orphan(cx, resource), member) {
        (Ok(_), Some(member)) => {
            let to = access::enrol(cx, &member)?;
            hand_over_now(cx, resource, to, change, None)
        }
        (Err(error), _) if !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::Conflict | ErrorKind::Refused) => {
            Err(error)
        }
        _ => Ok(()),
    }
}
