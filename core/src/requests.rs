//! People's requests: when each came, when it falls due, what was done under its reference, and how it ended.

use serde_json::{Value, json};

use crate::{
    Cx, Error, Id, Period, Result, Time, answer, key, limits, request,
    schema::{
        audit::{AuditIndexRow, AuditRow},
        identifier::Subject,
        jobs::ContestRow,
        policy::Permission,
        requests::{RequestKind, RequestRow},
        subjects::SubjectRow,
    },
    store::query::Query,
    subjects,
    transaction::audit::NewEntry,
};

request! {
    /// Records a request. It falls due as the policy's `requests.due` says. Recording it does not carry it out.
    OpenRequest {
        /// What is asked for.
        kind: RequestKind,
        /// Who asks, whether or not anything is held about them.
        subject: Subject,
    }
    optional {
        /// The day that it came, if that was before today.
        received: Time,
        /// A case number. What is done under it is listed with the request. It must name nobody.
        reference: String,
    }
}

request! {
    /// Requests, oldest first.
    ListRequests {}
    default {
        /// Only those that are open past the day that they fell due.
        overdue: bool,
        /// Only those that are not closed.
        open: bool,
    }
}

request! {
    /// One request, with what was done under its reference.
    GetRequest {
        /// The `id` of a request, or of a contest.
        id: Id,
    }
}

request! {
    /// Moves the day that an open request falls due.
    ExtendRequest {
        /// The `id` of a request, or of a contest.
        id: Id,
        /// The new last day, which must be later.
        until: Time,
        /// Why it takes longer, in words for the audit log.
        reason: String,
    }
}

request! {
    /// Closes a request or a contest, whether it was answered or refused.
    CloseRequest {
        /// The `id` of a request, or of a contest.
        id: Id,
        /// The tenant's own word, such as `answered`, `refused` or `upheld`. It stays for good, so it must name nobody.
        outcome: String,
        /// How it was answered or why it was refused, in words for the audit log.
        reason: String,
    }
}

answer! {
    /// Something that was done under a request's reference.
    RequestAction {
        /// The event of its audit entry, such as `subject.export`.
        event: String,
        /// When it was done.
        at: Time,
        /// The id of the erasure or the export, if it is one.
        id: Option<Id>,
    }
}

answer! {
    private
    /// A person's request, and where it stands.
    SubjectRequest {
        /// What the other calls under `requests` take.
        id: Id,
        /// What was asked for.
        kind: RequestKind,
        /// Who asked, for a member with `subjects.find`. Absent once they are erased.
        subject: Option<Subject>,
        /// Its case number.
        reference: Option<String>,
        /// When it was recorded, or the start of the day that was given for it.
        received: Time,
        /// The end of its last day, in UTC. Absent if the tenant had chosen no `requests.due`.
        due: Option<Time>,
        /// It is open, and that has passed.
        overdue: bool,
        /// Whether that day was moved.
        extended: bool,
        /// Why it was last moved. Like the other reason, it is shown where the subject is.
        extension_reason: Option<String>,
        /// Absent while it is open.
        closed_at: Option<Time>,
        /// The word that it was closed with.
        outcome: Option<String>,
        /// How it was answered, or why it was refused.
        reason: Option<String>,
        /// What was done under its reference, oldest first, as far as the audit log still has it.
        actions: Vec<RequestAction>,
    }
}

const HANDLERS: [Permission; 4] =
    [Permission::SubjectsFind, Permission::SubjectsErase, Permission::SubjectsExport, Permission::SubjectsRestrict];

impl RequestRow {
    /// Without its subject, its reasons or its actions.
    pub fn outline(&self, now: Time) -> SubjectRequest {
        let Self { id, kind, received_at: received, due, extended, closed_at, .. } = *self;
        let (reference, outcome) = (self.reference.clone(), self.outcome.clone());
        let overdue = self.open && due.is_some_and(|due| due < now);
        let (subject, extension_reason, reason, actions) = Default::default();
        SubjectRequest {
            id,
            kind,
            subject,
            reference,
            received,
            due,
            overdue,
            extended,
            extension_reason,
            closed_at,
            outcome,
            reason,
            actions,
        }
    }

    pub(crate) fn view(&self, cx: &mut Cx, shows_subject: bool) -> Result<SubjectRequest> {
        let mut request = self.outline(cx.now);
        if shows_subject {
            request.subject = subjects::display(cx, Some(self.subject))?;
            request.extension_reason = cx.open_optional(self, &self.extension_reason)?;
            request.reason = cx.open_optional(self, &self.closing_reason)?;
        }
        let target = self.reference.as_ref().map(|reference| cx.target_of_reference(reference));
        let done = cx.db.rows_of(target.map(|target| Query::<AuditIndexRow>::under(key![target])))?;
        for entry in cx.db.get_many::<AuditRow>(done.iter().map(|found| key![found.seq]))? {
            let detail: Value = entry.detail.and_then(|detail| serde_json::from_str(&detail).ok()).unwrap_or_default();
            let id = ["erasure", "export"].iter().find_map(|field| detail[field].as_str()?.parse().ok());
            request.actions.push(RequestAction { event: entry.event, at: entry.at, id });
        }
        Ok(request)
    }

    fn view_for_caller(&self, cx: &mut Cx) -> Result<SubjectRequest> {
        let is_live = cx.db.get::<SubjectRow>(key![self.subject])?.is_some_and(|row| row.erasure.is_none());
        self.view(cx, is_live && cx.holds_permission(Permission::SubjectsFind))
    }

    /// Audits a change, and gives its reason sealed. Once the subject is erased, a reason that may name them is dropped.
    fn note(&self, cx: &mut Cx, event: &'static str, reason: Option<&str>, detail: Value) -> Result<Option<Vec<u8>>> {
        reason.map(limits::reason).transpose()?;
        let about = cx.db.get::<SubjectRow>(key![self.subject])?.map(|row| row.id);
        let entry = NewEntry::new(event).about(about).reason(reason.filter(|_| about.is_some()));
        cx.audit(
            entry.detail(json!({"request": self.id, "kind": self.kind, "reference": self.reference})).detail(detail),
        )?;
        about.zip(reason).map(|(key, reason)| cx.seal(key, self, &reason)).transpose()
    }

    fn new(cx: &Cx, id: Id, kind: RequestKind, subject: Id, received_at: Time) -> Self {
        let due = cx.policy.requests_due.map(|deadline| deadline.from(received_at));
        let (reference, closed_at, outcome, extension_reason, closing_reason) = Default::default();
        Self {
            id,
            kind,
            subject,
            reference,
            received_at,
            due,
            extended: false,
            open: true,
            closed_at,
            outcome,
            extension_reason,
            closing_reason,
        }
    }

    /// A contest is a request too, under its own id.
    pub(crate) fn of_contest(cx: &mut Cx, contest: &ContestRow) -> Result<Self> {
        let tree = cx.settled_tree(contest.tree)?;
        let subject =
            tree.and_then(|tree| tree.known_root_people().and_then(<[Id]>::first).or(tree.people.first()).copied());
        Ok(Self::new(cx, contest.id, RequestKind::Contest, subject.unwrap_or_default(), contest.at))
    }

    fn load(cx: &mut Cx, id: Id) -> Result<Self> {
        if let Some(row) = cx.db.get(key![id])? {
            return Ok(row);
        }
        // Format 1 recorded no request for a contest.
        let contest = cx.db.first(Query::<ContestRow>::by(ContestRow::BY_ID, key![id]))?;
        Self::of_contest(cx, &contest.ok_or_else(|| Error::not_found("request_not_found", "there is no such request"))?)
    }

    fn load_open(cx: &mut Cx, id: Id) -> Result<Self> {
        cx.require_any(&HANDLERS)?;
        Some(Self::load(cx, id)?)
            .filter(|row| row.open)
            .ok_or_else(|| Error::conflict("request_closed", "this request is already closed"))
    }
}

pub(crate) fn open(
    cx: &mut Cx,
    OpenRequest { kind, subject, received, reference }: OpenRequest,
) -> Result<SubjectRequest> {
    cx.require_any(&HANDLERS)?;
    subjects::check_reference(&reference, Some(&subject))?;
    // East of Greenwich, today can be UTC's tomorrow.
    if received.is_some_and(|received| received > (cx.now + Period::of_days(1)).end_of_day()) {
        return Err(Error::invalid("`received` is in the future"));
    }
    let (subject, id) = (cx.subject_of_request(&subject)?.id, cx.new_id()?);
    let row =
        RequestRow { reference, ..RequestRow::new(cx, id, kind, subject, received.map_or(cx.now, Time::start_of_day)) };
    row.note(cx, "request.open", None, json!({"received": row.received_at, "due": row.due}))?;
    cx.db.put(&row);
    row.view_for_caller(cx)
}

pub(crate) fn extend(cx: &mut Cx, request: ExtendRequest) -> Result<SubjectRequest> {
    let (mut row, until) = (RequestRow::load_open(cx, request.id)?, request.until.end_of_day());
    if until <= row.due.unwrap_or(row.received_at) {
        return Err(Error::invalid("`until` must be later than the day that the request now falls due"));
    }
    row.extension_reason =
        row.note(cx, "request.extend", Some(&request.reason), json!({"before": row.due, "due": until}))?;
    (row.due, row.extended) = (Some(until), true);
    cx.db.put(&row);
    row.view_for_caller(cx)
}

pub(crate) fn close(cx: &mut Cx, request: CloseRequest) -> Result<SubjectRequest> {
    let mut row = RequestRow::load_open(cx, request.id)?;
    limits::name("an outcome", &request.outcome)?;
    row.closing_reason = row.note(cx, "request.close", Some(&request.reason), json!({"outcome": request.outcome}))?;
    (row.open, row.closed_at, row.outcome) = (false, Some(cx.now), Some(request.outcome));
    cx.db.put(&row);
    row.view_for_caller(cx)
}

fn check_reader(cx: &Cx) -> Result<()> {
    if cx.holds_permission(Permission::Audit) { Ok(()) } else { cx.require_any(&HANDLERS) }
}

pub(crate) fn get(cx: &mut Cx, request: GetRequest) -> Result<SubjectRequest> {
    check_reader(cx)?;
    RequestRow::load(cx, request.id)?.view_for_caller(cx)
}

pub fn overdue(cx: &mut Cx) -> Result<Vec<RequestRow>> {
    let open = cx.db.rows(Query::<RequestRow>::by(RequestRow::BY_OPEN, key![true]))?;
    Ok(open.into_iter().filter(|row| row.outline(cx.now).overdue).collect())
}

pub(crate) fn list(cx: &mut Cx, request: ListRequests) -> Result<Vec<SubjectRequest>> {
    check_reader(cx)?;
    let rows = match (request.overdue, request.open) {
        (true, _) => overdue(cx)?,
        (false, true) => cx.db.rows(Query::by(RequestRow::BY_OPEN, key![true]))?,
        (false, false) => cx.db.rows(Query::all())?,
    };
    rows.iter().map(|row| row.view_for_caller(cx)).collect()
}
