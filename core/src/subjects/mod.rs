//! The people, organisations, workspaces and agents that data is about.

pub mod erased;
pub(crate) mod sources;
pub(crate) mod ties;
pub(crate) mod unused;

use crate::{
    Cx, Error, Id, Result, key, limits,
    schema::{identifier::Subject, subjects::SubjectRow},
};

/// The identifier of a subject who is not erased.
pub(crate) fn display(cx: &mut Cx, id: Option<Id>) -> Result<Option<Subject>> {
    let Some(row) = cx.db.get_many::<SubjectRow>(id.map(|id| key![id]))?.pop() else { return Ok(None) };
    Ok(cx.open_optional(&row, &row.identifier)?.map(|id: String| Subject::new(row.kind, id)))
}

/// A case number stays readable for good, in receipts and in the audit log.
pub(crate) fn check_reference(reference: &Option<String>, subject: Option<&Subject>) -> Result<()> {
    let Some(reference) = reference else { return Ok(()) };
    limits::size("the reference", reference.len(), limits::NAME)?;
    if reference.contains(char::is_control) {
        return Err(Error::invalid("the reference cannot hold control characters"));
    }
    let (reference, name) = (reference.to_lowercase(), subject.map(|subject| subject.id.trim().to_lowercase()));
    if name.is_some_and(|name| reference == name || (name.contains('@') && reference.contains(&name))) {
        return Err(Error::invalid("the reference stays in the receipt for good, so it cannot name the subject"));
    }
    Ok(())
}
