//! Where the jobs that had a subject's data were allowed to send it.

use std::collections::BTreeMap;

use crate::{
    Cx, Id, Result, Time, answer,
    jobs::steps::{Activity, Sent},
    key,
    schema::jobs::StepRow,
    store::query::{Bookmark, Query},
};

answer! {
    private
    /// A tool and a host that jobs with a subject's data were allowed to send to. keepfor does not see what they sent.
    Recipient {
        /// Absent if the tool's check named none.
        host: Option<String>,
        /// The name that the tool was checked under.
        tool: String,
        /// How many calls were allowed or approved.
        calls: u64,
        /// When the first was.
        first: Time,
        /// When the last was.
        last: Time,
    }
}

/// Of a subject's own trees, and of those that have read their memory, each from the position of that read on.
pub(crate) fn of(cx: &mut Cx, own: impl Iterator<Item = Id>, readers: &BTreeMap<Id, i64>) -> Result<Vec<Recipient>> {
    let (mut trees, mut found) = (readers.clone(), BTreeMap::new());
    trees.extend(own.map(|tree| (tree, 0)));
    for (tree, since) in trees {
        cx.each_row(Query::<StepRow>::under(key![tree]), &mut Bookmark::default(), |cx, row| {
            if row.seq >= since
                && let Some(Activity::Sent(Sent { tool, host, at })) = cx.open(&row, &row.deed)?
            {
                let host = host.map(|host| host.trim_end_matches('.').to_lowercase());
                let new = Recipient { host: host.clone(), tool: tool.clone(), calls: 0, first: at, last: at };
                let known: &mut Recipient = found.entry((host, tool)).or_insert(new);
                (known.calls, known.first, known.last) = (known.calls + 1, known.first.min(at), known.last.max(at));
            }
            Ok(true)
        })?;
    }
    Ok(found.into_values().collect())
}
