//! The recipes for what members and the organisation own. Only a member's own bundle has what is theirs alone.

use serde_json::json;

use super::{Exporter, Line};
use crate::{
    Cx, Result, key,
    keys::key_id_of,
    schema::ownership::{
        AttachmentRow, ContentRow, ConversationRow, FileRow, MessageRow, ResourceRow, ResourceVersionRow,
    },
    store::query::Query,
};

/// What is personal is sealed under its owner's key, which has their id.
fn gives_sealed(copy: &mut Exporter, line: &mut Line, sealed: &[u8]) -> bool {
    copy.gives_personal(line, key_id_of(sealed).unwrap_or_default())
}

fn gives_version(copy: &mut Exporter, cx: &mut Cx, version: &ResourceVersionRow, line: &mut Line) -> Result<bool> {
    if cx.db.get::<ResourceRow>(key![version.resource])?.is_none_or(|resource| resource.personal) {
        return Ok(gives_sealed(copy, line, &version.details));
    }
    let labels = version.details(cx)?.labels;
    let closed = copy.walls_off(cx, &labels);
    Ok(copy.gives(line, closed, None))
}

pub(super) fn conversation(copy: &mut Exporter, cx: &mut Cx, row: ConversationRow, line: &mut Line) -> Result<bool> {
    if copy.gives_personal(line, row.owner) {
        line.extend(row.view(cx)?);
    }
    Ok(true)
}

pub(super) fn message(copy: &mut Exporter, cx: &mut Cx, row: MessageRow, line: &mut Line) -> Result<bool> {
    if gives_sealed(copy, line, &row.body) {
        line.extend(row.view(cx)?);
    }
    Ok(true)
}

pub(super) fn attachment(copy: &mut Exporter, cx: &mut Cx, row: AttachmentRow, line: &mut Line) -> Result<bool> {
    if gives_sealed(copy, line, &row.name) {
        line.extend(row.view(cx)?);
    }
    Ok(true)
}

pub(super) fn file(copy: &mut Exporter, cx: &mut Cx, row: FileRow, line: &mut Line) -> Result<bool> {
    if row.name.is_some() && copy.gives_content_of(cx, line, row.tree, row.job, row.sourced_at)? {
        line.set("name", row.name(cx)?);
    }
    Ok(true)
}

pub(super) fn resource(copy: &mut Exporter, cx: &mut Cx, row: ResourceRow, line: &mut Line) -> Result<bool> {
    line.remove(&["key_id"]);
    if if row.personal { copy.gives_personal(line, row.key_id) } else { copy.gives(line, None, None) } {
        line.set("name", row.view(cx)?.name);
    }
    Ok(true)
}

pub(super) fn version(copy: &mut Exporter, cx: &mut Cx, row: ResourceVersionRow, line: &mut Line) -> Result<bool> {
    if gives_version(copy, cx, &row, line)? {
        line.extend(row.details(cx)?);
    }
    Ok(true)
}

/// Bytes are given where the row that describes them is.
pub(super) fn content(copy: &mut Exporter, cx: &mut Cx, row: ContentRow, line: &mut Line) -> Result<bool> {
    let version = Query::<ResourceVersionRow>::by(ResourceVersionRow::BY_CONTENT, key![row.id]);
    let is_given = if let Some(file) = cx.db.get::<FileRow>(key![row.id])? {
        copy.gives_content_of(cx, line, file.tree, file.job, file.sourced_at)?
    } else if let Some(version) = cx.db.first(version)? {
        gives_version(copy, cx, &version, line)?
    } else {
        gives_sealed(copy, line, &row.blob)
    };
    if is_given {
        line.attach(format_args!("{}.bin", row.id), row.open(cx)?.0);
    }
    Ok(true)
}

/// A member's display name and groups, for their bundle.
pub(super) fn add_standing(cx: &Cx, is_theirs: impl Fn(&str) -> bool, line: &mut Line) -> bool {
    let names: Vec<_> = cx.policy.display_names.iter().filter(|(id, _)| is_theirs(id)).map(|(_, name)| name).collect();
    let groups = cx.policy.groups.iter().filter(|(_, group)| group.members.iter().any(|id| is_theirs(id)));
    let groups: Vec<_> = groups.map(|(id, _)| id).collect();
    line.extend(json!({"display_names": names, "groups": groups}));
    !names.is_empty() || !groups.is_empty()
}
