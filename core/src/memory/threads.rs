//! A thread never silently goes back. Its newest record may be that of a group that the job only partly is.

use super::{
    hash_namespace,
    order::merge_namespaces,
    people::People,
    visibility::{Asking, Reader},
};
use crate::{
    Cx, Error, Result,
    schema::{jobs::Job, memory::RecordRow},
    string_enum,
};

string_enum! {
    /// What a job wants of a thread.
    ThreadUse {
        /// Its records, if the job may read the newest and carry it on. Otherwise the call is refused with
        /// `thread_people_changed`.
        Continue = "continue",
        /// The records of whichever people last had it, if any of them is the job's, so that it can copy them.
        CarryOver = "carry_over",
    }
}

pub(super) fn asking(cx: &mut Cx, job: &Job, namespace: &[String], how: ThreadUse) -> Result<Asking> {
    let mut reader = Reader::new(cx, job.clone(), Asking::Thread)?;
    let Some(newest) = newest(cx, &reader, namespace)? else { return Ok(Asking::Thread) };
    match how {
        _ if reader.see_in_force(cx, newest.clone())?.is_some() => Ok(Asking::Thread),
        ThreadUse::CarryOver => People::with_links(cx, &newest.people).map(Asking::Of),
        ThreadUse::Continue => Err(Error::refused(
            "thread_people_changed",
            "this thread's latest state is not this job's to continue, since other people were present for it or it is \
             withheld; continue it with the same people, start a new thread, or carry it over",
        )),
    }
}

/// The thread's newest `person` record that any of the job's people is in, and that its agent and purpose reach.
fn newest(cx: &mut Cx, reader: &Reader, namespace: &[String]) -> Result<Option<RecordRow>> {
    let partitions = reader.people_of_write(true).partitions(cx, |_, _| true)?;
    let prefix = hash_namespace(cx, namespace)?;
    let mut merge = merge_namespaces(cx, partitions.into_iter(), &prefix, 1)?;
    loop {
        let records = merge.next(cx, 16)?;
        for record in &records {
            let is_anothers = record.personal && record.collection != reader.job.row.member;
            let counts = cx.now < record.ends && !is_anothers && reader.has_grant(&cx.policy, record, None);
            if counts && !cx.is_only_kept(record)? {
                return Ok(Some(record.clone()));
            }
        }
        if records.is_empty() || cx.db.is_spent() {
            return Ok(None);
        }
    }
}
