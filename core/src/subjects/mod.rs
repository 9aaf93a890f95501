//! The people, organisations, workspaces and agents that data is about.

pub mod erased;
pub(crate) mod sources;
pub(crate) mod ties;
pub(crate) mod unused;

use crate::{
    Cx, Id, Result, key,
    schema::{identifier::Subject, subjects::SubjectRow},
};

/// The identifier of a subject who is not erased.
pub(crate) fn display(cx: &mut Cx, id: Option<Id>) -> Result<Option<Subject>> {
    let Some(row) = cx.db.get_many::<SubjectRow>(id.map(|id| key![id]))?.pop() else { return Ok(None) };
    Ok(cx.open_optional(&row, &row.identifier)?.map(|id: String| Subject::new(row.kind, id)))
}
