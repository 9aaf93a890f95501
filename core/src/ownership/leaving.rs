//! A member's part in an erasure: what is theirs goes, and what they made for the organisation loses its author.

use std::collections::BTreeSet;

use super::deletion::Deletable;
use crate::{
    Cx, Id, Result,
    schema::{
        erasure::Authored,
        ownership::{ConversationRow, ResourceRow},
    },
    transaction::deletable::Verdict,
};

/// Goes on until the transaction has touched `budget` rows, and then gives `None`. Once all that is free has gone, it
/// says whether a hold keeps anything.
pub(crate) fn erase(
    cx: &mut Cx,
    subjects: &BTreeSet<Id>,
    budget: u64,
    authored: &mut Vec<Authored>,
) -> Result<Option<Verdict>> {
    let mut is_held = false;
    for conversation in cx.db.rows_of(subjects.iter().copied().map(ConversationRow::owned_by))? {
        if cx.db.rows_touched() >= budget {
            return Ok(None);
        }
        is_held |= !conversation.destroy_if_free(cx)?;
    }
    for mut resource in cx.db.rows_of(subjects.iter().copied().map(ResourceRow::made_by))? {
        if cx.db.rows_touched() >= budget {
            return Ok(None);
        }
        if resource.personal {
            is_held |= !resource.destroy_if_free(cx)?;
        } else if resource.verdict(cx)? == Verdict::Free {
            cx.db.update(&mut resource, |row| (row.maker, row.conversation) = (None, None));
            cx.db.touch(ResourceRow::TABLE, 1);
            authored.push(Authored { id: resource.id, kind: resource.kind });
        } else {
            is_held = true;
        }
    }
    Ok(Some(if is_held { Verdict::Held } else { Verdict::Free }))
}
