//! What an officer does about people's requests, and what the list of requests then shows.

use keepfor::*;

use super::{
    REASON,
    made::{Made, name_spelt},
};
use crate::{
    steps::*,
    view::{self, View},
};

pub fn paperwork(made: &mut Made, actor: &Actor, paperwork: Paperwork) -> Result<String> {
    let request = match paperwork {
        Paperwork::Open { subject, received, case } => {
            let mut request = OpenRequest::new(RequestKind::Access, made.subject(subject));
            (request.received, request.reference) = (received.map(Time::from_unix_micros), case.map(Into::into));
            actor.requests().open(request)
        }
        Paperwork::Extend(request, until) => {
            actor.requests().extend(ExtendRequest::new(made.id(request), Time::from_unix_micros(until), REASON))
        }
        Paperwork::Close(request) => actor.requests().close(CloseRequest::new(made.id(request), "answered", REASON)),
    };
    Ok(made.keep(request?.id))
}

pub fn batch(made: &mut Made, actor: &Actor, batch: &Batch) -> Result<String> {
    let kind = match batch {
        Batch { erases: true, .. } => RequestKind::Erasure,
        Batch { purpose: Some(_), .. } => RequestKind::Objection,
        _ => RequestKind::Restriction,
    };
    let subjects = batch.subjects.iter().map(|name| made.subject(name));
    let mut request = RunBatch::new(kind, REASON).subjects(subjects).dry_run(batch.dry_run);
    (request.purpose, request.reference) = (batch.purpose.map(Into::into), batch.case.map(Into::into));
    let report = actor.requests().batch(request)?;
    report.change_id.into_iter().for_each(|change| _ = made.label(change));
    Ok(Vec::from_iter(report.rows.iter().map(|row| row.status.to_string())).join(";"))
}

pub fn show(made: &mut Made, admin: &Actor, view: &mut View) -> Result<()> {
    for request in admin.requests().list(ListRequests::new())? {
        let (label, micros) = (made.label(request.id), |time: Option<Time>| time.map(Time::unix_micros));
        let (case, received, extended) =
            (request.reference.as_deref(), request.received.unix_micros(), request.extended);
        let (due, closed) = (micros(request.due), micros(request.closed_at));
        view.request(label, view::Request { case, received, due, extended, closed });
        request.subject.iter().for_each(|subject| view.requester(label, &name_spelt(&subject.id)));
        view.request_reasons(label, request.extension_reason.is_some(), request.reason.is_some());
        // The model does not say when an erasure's later entries are written.
        let begun = request.actions.iter().filter(|action| !action.event.starts_with("subject.erase."));
        begun.for_each(|action| view.done_under(label, &action.event, action.at.unix_micros()));
    }
    admin.requests().list(ListRequests::new().overdue(true))?.iter().for_each(|it| view.overdue(made.label(it.id)));
    Ok(())
}
