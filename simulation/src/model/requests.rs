//! People's requests: when each falls due, whom it names, and what was done under its case number.

use super::*;
use crate::view::View;

#[derive(Clone)]
pub struct Request {
    /// That of a contest is any one of these.
    subjects: Subjects,
    facts: view::Request<'static>,
}

impl Tenant {
    pub(super) fn note_request(&mut self, label: Label, subjects: Subjects, received: Instant, case: Option<Name>) {
        let due = self.requests_due.map(|due| due.counted_from(received));
        let facts = view::Request { case, received, due, extended: false, closed: None };
        self.requests.insert(label, Request { subjects, facts });
    }

    /// Notes something that is done under a case number.
    pub(super) fn file_under(&mut self, case: Option<Name>, event: Name) {
        self.filed.extend(case.map(|case| (case, event, self.now)));
    }

    fn open_request(&mut self, label: Label) -> Result<&mut view::Request<'static>, Name> {
        let facts = &mut self.requests.get_mut(&label).ok_or("request_not_found")?.facts;
        if facts.closed.is_some() { Err("request_closed") } else { Ok(facts) }
    }

    pub(super) fn do_paperwork(&mut self, label: Label, by: Name, paperwork: Paperwork) -> Outcome {
        let now = self.now;
        match paperwork {
            _ if by == CLERK => return Err("permission_denied"),
            // Today can be tomorrow in UTC.
            Paperwork::Open { received: Some(day), .. } if start_of_day(day) > now + DAY => {
                return Err("invalid_input");
            }
            Paperwork::Open { subject, received, case } => {
                let subject = self.introduce_by_request(subject);
                self.note_request(label, [subject].into(), received.map_or(now, start_of_day), case);
            }
            Paperwork::Extend(request, until) => {
                let request = self.open_request(request)?;
                if end_of_day(until) <= request.due.unwrap_or(request.received) {
                    return Err("invalid_input");
                }
                (request.due, request.extended) = (Some(end_of_day(until)), true);
            }
            Paperwork::Close(request) => self.open_request(request)?.closed = Some(now),
        }
        done()
    }

    /// The first instant at which each open request is overdue.
    pub(super) fn deadlines(&self) -> impl Iterator<Item = Instant> {
        self.requests.values().filter(|it| it.facts.closed.is_none()).filter_map(|it| Some(it.facts.due? + 1))
    }

    pub(super) fn show_requests(&self, view: &mut View) {
        let is_recent = |at: Instant| self.now < at + AUDIT_RETENTION * DAY;
        for (&label, Request { subjects, facts }) in &self.requests {
            view.request(label, *facts);
            if facts.closed.is_none() && facts.due.is_some_and(|due| due < self.now) {
                view.overdue(label);
            }
            for &(_, event, at) in self.filed.iter().filter(|it| Some(it.0) == facts.case) {
                view.perhaps(is_recent(at), |view| view.done_under(label, event, at));
            }
            // Once it is closed, only its audit entries keep a bare identifier.
            let is_sure = subjects.len() == 1 && facts.closed.is_none_or(is_recent);
            for subject in subjects.iter().map(|&id| &self.subjects[id]).filter(|it| it.erasure.is_none()) {
                let name = subject.name.split(", adopted").next().unwrap_or_default();
                // A replay may leave one of a number's two spellings known by its hash alone.
                let can_be_named = subject.can_be_named && !(self.has_replayed && PHONES.contains(&name));
                view.perhaps(is_sure && can_be_named, |view| view.requester(label, name));
                view.perhaps(is_sure, |view| view.request_reasons(label, facts.extended, facts.closed.is_some()));
            }
        }
    }
}
