//! What each table's recipe adds to a row's declared columns. Each function says whether the copy has the row.

use serde_json::{Value, json};

use super::{ExportKind, Exporter, LeftOutReason, Line};
use crate::{
    Cx, Error, Id, Result,
    jobs::steps::Activity,
    key,
    keys::key_id_of,
    schema::{
        audit::{AuditIndexRow, AuditRow},
        erasure::ErasureRow,
        events::{EventRow, HostReference},
        jobs::{BoardRow, ContestRow, CopyRow, DecisionRow, HostReferenceRow, JobFacts, JobRow, StepRow, TreeRow},
        ledger::LineRow,
        memory::{Kind, RecordReferenceRow, RecordRow, VersionRow},
        policy::Labels,
        requests::RequestRow,
        retention::{HoldRow, Target},
        subjects::{ConsentRow, RestrictionRow, SubjectRow},
        tenants::{ChangeRow, PolicyRow, TenantRow},
    },
};

fn key_of(sealed: &Option<Vec<u8>>) -> Option<Id> {
    key_id_of(sealed.as_deref()?)
}

pub(super) fn tenant(_: &mut Exporter, cx: &mut Cx, row: TenantRow, _: &mut Line) -> Result<bool> {
    Ok(row.uid.id == cx.tenant.uid)
}

pub(super) fn policy(copy: &mut Exporter, cx: &mut Cx, _: PolicyRow, line: &mut Line) -> Result<bool> {
    line.fields.clear();
    let Some(subject) = &copy.subject else {
        line.extend(&*cx.policy);
        return Ok(true);
    };
    let is_theirs = |member: &str| subject.hashes.contains(&cx.hash_of_member(member));
    let theirs = cx.policy.members.iter().filter(|(member, _)| is_theirs(member));
    let members: serde_json::Map<_, _> = theirs.map(|(member, held)| (member.clone(), json!(held))).collect();
    line.set("members", &members);
    Ok(super::owned::add_standing(cx, is_theirs, line) || !members.is_empty())
}

pub(super) fn change(copy: &mut Exporter, cx: &mut Cx, row: ChangeRow, line: &mut Line) -> Result<bool> {
    let Some(subject) = &copy.subject else {
        line.extend(row.view(cx)?);
        line.remove(&["subject", "subjects"]);
        return Ok(true);
    };
    let is_about = row.about.is_some_and(|about| subject.is(about));
    let is_by = row.requester_hash.is_some_and(|hash| subject.hashes.contains(&hash));
    if is_about || is_by {
        // Its target and values can name other members.
        let change = row.view(cx)?;
        let reason = change.reason.filter(|_| key_of(&row.reason).is_some_and(|key| subject.is(key)));
        let reason = reason.filter(|_| change.kind != "hold.release" || copy.gives_hold_reason(line, false));
        line.extend(json!({"kind": change.kind, "about_subject": is_about, "by_subject": is_by, "reason": reason}));
    }
    Ok(is_about || is_by)
}

pub(super) fn subject(copy: &mut Exporter, cx: &mut Cx, row: SubjectRow, line: &mut Line) -> Result<bool> {
    let closed = row.erasure.map(|_| LeftOutReason::ErasureDeferred);
    if copy.is_bundle() || copy.gives(line, closed, None) {
        line.set("identifier", cx.open_optional::<_, String>(&row, &row.identifier)?);
    }
    Ok(true)
}

pub(super) fn restriction(copy: &mut Exporter, cx: &mut Cx, row: RestrictionRow, line: &mut Line) -> Result<bool> {
    line.extend(row.view(cx)?);
    Ok(!copy.is_bundle() || copy.shown.insert(row.id))
}

pub(super) fn tree(copy: &mut Exporter, cx: &mut Cx, row: TreeRow, line: &mut Line) -> Result<bool> {
    line.remove(&["due"]);
    line.extend(copy.fates.of_tree(cx, &row)?);
    if let Some(subject) = &copy.subject {
        line.remove(&["agent_subjects"]);
        line.set("also_about_others", subject.lacks_any_of(&row.people));
    }
    if row.labels.is_some() && copy.gives_content_of(cx, line, row.id, row.id, None)? {
        line.set("labels", cx.open_optional::<_, Labels>(&row, &row.labels)?);
    }
    Ok(true)
}

pub(super) fn job(copy: &mut Exporter, cx: &mut Cx, row: JobRow, line: &mut Line) -> Result<bool> {
    if let Some(subject) = &copy.subject {
        let acted_for_subject = row.member.is_some_and(|member| subject.is(member));
        if !subject.has_tree(row.tree) && !acted_for_subject {
            return Ok(false);
        }
        let tree = cx.settled_tree(row.tree)?;
        line.set("also_about_others", tree.is_some_and(|tree| subject.lacks_any_of(&tree.people)));
        line.set("acted_for_subject", acted_for_subject);
        // What it did and how it ended is about somebody else.
        if !subject.has_tree(row.tree) {
            line.remove(&["outcome"]);
            return Ok(true);
        }
    }
    let mut facts: JobFacts = cx.open_optional(&row, &row.facts)?.unwrap_or_default();
    copy.digests_of(cx, Some(row.tree))?.rewrite(cx, row.tree, &mut facts.input_digest)?;
    line.extend(facts);
    // A closed job is listed even if it has no content of its own.
    let closed =
        copy.closes_tree(cx, row.tree)?.or(copy.closes_unreviewed(cx, row.tree, row.works_for().as_deref())?);
    if (closed.is_some() || row.labels.is_some()) && copy.gives(line, closed, Some(row.id)) {
        line.set("labels", cx.open_optional::<_, Labels>(&row, &row.labels)?);
    }
    Ok(true)
}

pub(super) fn step(copy: &mut Exporter, cx: &mut Cx, row: StepRow, line: &mut Line) -> Result<bool> {
    let mut deed: Option<Activity> = cx.open(&row, &row.deed)?;
    if let Some(Activity::Step(step)) = &mut deed {
        let digests = step.input_digest.iter_mut().chain(&mut step.output_digest);
        copy.digests_of(cx, Some(row.tree))?.rewrite(cx, row.tree, digests)?;
    }
    line.extend(deed);
    Ok(true)
}

pub(super) fn board(copy: &mut Exporter, cx: &mut Cx, row: BoardRow, line: &mut Line) -> Result<bool> {
    line.remove(&["name"]);
    if copy.gives_content_of(cx, line, row.tree, row.tree, row.sourced_at)? {
        let note: Option<(String, Value)> = cx.open(&row, &row.note)?;
        line.extend(note.map(|(name, value)| json!({"name": name, "value": value})));
    }
    Ok(true)
}

pub(super) fn host_reference(copy: &mut Exporter, cx: &mut Cx, row: HostReferenceRow, line: &mut Line) -> Result<bool> {
    line.extend(cx.open::<_, HostReference>(&row, &row.reference)?);
    if !copy.gives_content_of(cx, line, row.tree, row.tree, row.sourced_at)? {
        line.remove(&["ref"]);
    }
    Ok(true)
}

pub(super) fn decision(copy: &mut Exporter, cx: &mut Cx, row: DecisionRow, line: &mut Line) -> Result<bool> {
    let digests = copy.digests_of(cx, Some(row.tree))?;
    line.extend(row.view(cx, digests)?);
    Ok(true)
}

pub(super) fn contest(copy: &mut Exporter, cx: &mut Cx, row: ContestRow, line: &mut Line) -> Result<bool> {
    line.set("outcome", cx.db.get::<RequestRow>(key![row.id])?.and_then(|request| request.outcome));
    if copy.gives_content_of(cx, line, row.tree, row.job, None)? {
        line.set("reason", cx.open::<_, String>(&row, &row.words)?);
    }
    Ok(true)
}

pub(super) fn record(copy: &mut Exporter, _: &mut Cx, row: RecordRow, line: &mut Line) -> Result<bool> {
    line.remove(&["listed", "listed_in_namespace"]);
    line.set("ends", row.ends.unless_never());
    let Some(subject) = &copy.subject else { return Ok(true) };
    line.set("also_about_others", subject.lacks_any_of(&row.people));
    Ok(subject.is_still_tied_to(&row))
}

pub(super) fn version(copy: &mut Exporter, cx: &mut Cx, row: VersionRow, line: &mut Line) -> Result<bool> {
    let record = cx.db.get::<RecordRow>(key![row.record])?;
    let Some(record) = record.filter(|record| copy.subject.as_ref().is_none_or(|it| it.has_version(record, &row)))
    else {
        return Ok(false);
    };
    line.remove(&["due"]);
    line.extend(copy.fates.of_version(cx, &record, &row)?);
    line.set("ends", row.ends.unless_never());
    line.set("purpose", &record.purpose);
    line.set("in_force", record.in_force == Some(row.seq));
    line.set("forgotten", record.forgotten);
    line.set("erased", row.body.is_none());
    line.set("derived", row.sourced_at.is_some());
    line.set("is_correction", record.is_correction(&row));
    line.set("corrected", row.kind == Kind::Person && Some(row.number) <= record.corrected_through);
    if let Some(subject) = &copy.subject {
        let tree = row.tree.map(|tree| cx.settled_tree(tree)).transpose()?.flatten();
        line.remove(&["scope"]);
        line.set("written_in_other_job", tree.as_ref().is_some_and(|tree| !subject.has_tree(tree.id)));
        line.set("also_about_others", tree.is_some_and(|tree| subject.lacks_any_of(&tree.people)));
    }
    let Some(mut body) = row.open(cx)? else { return Ok(true) };
    let (closed, job) = (copy.closes_version(cx, &record, &row, &body)?, row.agent.as_ref().map(|_| Id(body.job)));
    line.extend(json!({"job": job, "type": body.r#type, "plugin": body.plugin}));
    if copy.gives(line, closed, job) {
        let embeddings = std::mem::take(&mut body.embeddings);
        let view = row.view(&record, Some(body))?;
        line.set("dated", view.updated_at);
        line.extend(json!({"namespace": view.namespace, "key": view.key, "text": view.text, "data": view.data}));
        line.extend(json!({"labels": view.labels, "embeddings": embeddings}));
    }
    Ok(true)
}

pub(super) fn hold(copy: &mut Exporter, cx: &mut Cx, row: HoldRow, line: &mut Line) -> Result<bool> {
    let Some(subject) = &copy.subject else {
        line.set("reason", row.view(cx)?.reason);
        return Ok(true);
    };
    let is_direct = match &row.target.0 {
        Target::Tenant => false,
        Target::Subject(hash) => subject.hashes.contains(hash),
        Target::Agent(agent) => subject.agent.as_ref() == Some(agent),
        Target::Tree(tree) => subject.has_tree(*tree),
    };
    if !is_direct && !subject.holds.contains(&row.id) {
        return Ok(false);
    }
    let mut hold = row.view(cx)?;
    hold.subject = hold.subject.filter(|_| is_direct);
    // The reason for holding somebody else is about them, so asking for reasons does not give it.
    let is_anothers = !is_direct && matches!(row.target.0, Target::Subject(_) | Target::Tree(_));
    hold.reason = hold.reason.filter(|_| copy.gives_hold_reason(line, is_anothers));
    line.extend(hold);
    Ok(true)
}

pub(super) fn held_copy(copy: &mut Exporter, cx: &mut Cx, row: CopyRow, line: &mut Line) -> Result<bool> {
    let sourced_at = cx.settled_tree(row.tree)?.and_then(|tree| tree.sourced_at);
    if copy.gives_content_of(cx, line, row.tree, row.tree, sourced_at)? {
        line.attach(format_args!("{}.bin", row.tree), row.open(cx)?);
    }
    Ok(true)
}

pub(super) fn erasure(_: &mut Exporter, cx: &mut Cx, row: ErasureRow, line: &mut Line) -> Result<bool> {
    line.remove(&["change", "unscrubbed", "awaits_ledger", "entry", "tally", "waiting", "pass", "due"]);
    line.extend(row.view(cx, false)?);
    Ok(true)
}

pub(super) fn audit_entry(copy: &mut Exporter, cx: &mut Cx, row: AuditRow, line: &mut Line) -> Result<bool> {
    let is_their_job = copy.subject.as_ref().is_some_and(|subject| row.tree.is_some_and(|tree| subject.has_tree(tree)));
    if let Some(subject) = copy.subject.as_ref().filter(|subject| subject.agent.is_some() && !is_their_job)
        && subject.agent != row.agent
        && cx.db.get_many::<AuditIndexRow>(subject.ids.iter().map(|id| key![id, row.seq]))?.is_empty()
    {
        return Ok(false);
    }
    // In a bundle, what another subject's key seals stays shut: their reasons, and the name of a member who acted.
    let mut keys: Vec<Id> = [&row.actor, &row.personal].into_iter().filter_map(key_of).collect();
    keys.retain(|&key| copy.subject.as_ref().is_none_or(|subject| subject.is(key) || subject.has_tree(key)));
    let digests = copy.digests_of(cx, row.tree)?;
    let mut entry = row.view(cx, digests, |key| keys.contains(&key))?;
    if let Some(subject) = &copy.subject {
        entry.records.retain(|read| is_their_job || subject.has_record(read.id));
        // A setting that they changed as a member can name other members.
        if let Some(detail) = entry.detail.as_object_mut().filter(|_| key_of(&row.personal) == key_of(&row.actor)) {
            detail.retain(|name, _| name != "before" && name != "after");
        }
    }
    let is_about_a_hold = row.event.starts_with("hold.") || entry.detail["kind"] == "hold.release";
    if let Some(detail) = entry.detail.as_object_mut().filter(|it| is_about_a_hold && it.contains_key("reason"))
        && !copy.gives_hold_reason(line, false)
    {
        detail.remove("reason");
    }
    line.remove(&["versions"]);
    line.extend(entry);
    line.set("by_member", row.actor.is_some());
    Ok(true)
}

pub(super) fn event(copy: &mut Exporter, cx: &mut Cx, row: EventRow, line: &mut Line) -> Result<bool> {
    let Some(subject) = &copy.subject else { return Ok(true) };
    let facts = &row.facts.0;
    let job = cx.db.get_many::<JobRow>(facts.job.map(|job| key![job]))?.pop();
    let is_theirs = job.is_some_and(|job| subject.has_tree(job.tree))
        || facts.erasure.is_some_and(|erasure| subject.erasures.contains(&erasure));
    // They can be of any tree that an erasure reached.
    let closed = (copy.receipt.kind == ExportKind::Own).then_some(LeftOutReason::AboutOthers);
    if is_theirs && row.host_references.is_some() && copy.gives(line, closed, None) {
        line.set("references", cx.open_optional::<_, Vec<HostReference>>(&row, &row.host_references)?);
    }
    Ok(is_theirs)
}

pub(super) fn ledger_line(_: &mut Exporter, cx: &mut Cx, row: LineRow, line: &mut Line) -> Result<bool> {
    let entry = row.entry(&cx.tenant.ledger, cx.tenant.uid)?;
    line.extend(json!({"at": entry.at, "act": entry.act}));
    Ok(true)
}

pub(super) fn record_reference(
    copy: &mut Exporter,
    cx: &mut Cx,
    row: RecordReferenceRow,
    line: &mut Line,
) -> Result<bool> {
    line.extend(cx.open::<_, HostReference>(&row, &row.reference)?);
    // It is given where the record's newest version is.
    let record =
        cx.db.get::<RecordRow>(key![row.record])?.ok_or_else(|| Error::damaged("a reference has no record"))?;
    let closed = match cx.db.first(record.versions().reverse())? {
        Some(newest) => {
            newest.open(cx)?.map(|body| copy.closes_version(cx, &record, &newest, &body)).transpose()?.flatten()
        }
        None => None,
    };
    if !copy.gives(line, closed, None) {
        line.remove(&["ref"]);
    }
    Ok(true)
}

pub(super) fn consent(copy: &mut Exporter, cx: &mut Cx, row: ConsentRow, line: &mut Line) -> Result<bool> {
    line.extend(row.view(cx)?);
    Ok(!copy.is_bundle() || copy.shown.insert(row.id))
}

pub(super) fn request(copy: &mut Exporter, cx: &mut Cx, row: RequestRow, line: &mut Line) -> Result<bool> {
    let subject = line.fields.remove("subject");
    line.remove(&["received_at"]);
    line.extend(row.view(cx, true)?);
    line.remove(&["subject"]);
    subject.filter(|_| !copy.is_bundle()).into_iter().for_each(|id| line.set("subject", id));
    Ok(true)
}
