//! An identifier goes when the last thing about its subject has, without anyone asking.

use std::collections::BTreeSet;

use crate::{
    Cx, Id, Result, key,
    schema::{
        audit::{AuditIndexRow, SetIndexRow},
        jobs::TreeTieRow,
        memory::RecordTieRow,
        ownership::{ConversationRow, ResourceRow},
        requests::RequestRow,
        sources::SourceRow,
        subjects::{ConsentRow, RestrictionRow, SubjectRow},
        tenants::{ChangeRow, ChangeStatus},
    },
    store::query::Query,
    transaction::deletable::{Item, may_delete},
};

/// Deletes those of these subjects to whom nothing leads any more. Ids that are not a subject's are passed over.
pub(crate) fn release(cx: &mut Cx, candidates: BTreeSet<Id>) -> Result<()> {
    for subject in cx.db.get_many::<SubjectRow>(candidates.iter().map(|id| key![id]))? {
        // It may have gone already, with an identifier that belonged to it.
        if cx.db.get::<SubjectRow>(key![subject.id])?.is_some()
            && !is_in_use(cx, &subject)?
            && let Some(permit) = may_delete(cx, Item::Subject(subject.id))?.permit()
        {
            cx.db.delete(&permit, &subject);
            for consent in cx.db.rows(Query::<ConsentRow>::by(ConsentRow::BY_SUBJECT, key![subject.id]))? {
                cx.db.delete(&permit, &consent);
            }
            cx.destroy_key(&permit, subject.id)?;
            release(cx, subject.belongs_to.into_iter().collect())?;
        }
    }
    Ok(())
}

fn is_in_use(cx: &mut Cx, subject: &SubjectRow) -> Result<bool> {
    let (db, id) = (&mut cx.db, subject.id);
    let waiting = Query::<ChangeRow>::by(ChangeRow::BY_STATUS, key![ChangeStatus::Pending]);
    Ok(subject.erasure.is_some()
        || db.first(Query::<AuditIndexRow>::under(key![id]))?.is_some()
        || db.first(Query::<SetIndexRow>::under(key![id]))?.is_some()
        || db.first(Query::<SourceRow>::under(key![id]))?.is_some()
        || db.first(Query::<TreeTieRow>::under(key![id]))?.is_some()
        || db.first(Query::<RecordTieRow>::under(key![id]))?.is_some()
        || db.first(ConversationRow::owned_by(id))?.is_some()
        || db.first(ResourceRow::made_by(id))?.is_some()
        || db.rows(Query::<RestrictionRow>::under(key![subject.hash]))?.iter().any(|row| row.lifted_at.is_none())
        || ConsentRow::under(db, [subject.hash])?.iter().any(|row| row.ended_at.is_none())
        || db.rows(Query::<RequestRow>::by(RequestRow::BY_SUBJECT, key![id]))?.iter().any(|row| row.open)
        || db.rows(waiting)?.iter().any(|change| change.about == Some(id))
        // A later request on a linked identifier must still reach this one.
        || (subject.belongs_to.is_none() && cx.link_group(subject.link_group)?.len() > 1)
        || cx.tenant.has_member(subject.hash))
}
