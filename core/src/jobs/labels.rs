//! The labels that a job gathers from what it reads, and what they then forbid.

use super::steps::{self, Activity, GatedCall};
use crate::{
    Cx, Error, Id, Result,
    jobs::steps::Sent,
    key, limits, request,
    schema::{
        jobs::{Job, JobRow, TreeRow},
        policy::Labels,
    },
    store::query::Query,
    string_enum,
    transaction::audit::NewEntry,
};

const TAINTED: &str = "tainted";

string_enum! {
    /// What the host must do with a tool call.
    ToolAnswer {
        /// Make the call.
        Allow = "allow",
        /// Have a person approve it first, since the job is tainted.
        Ask = "ask",
        /// Do not make it: the job is in quarantine, or a label rules out the host.
        Deny = "deny",
    }
}

request! {
    /// Notes that the job has read outside text, which may carry instructions.
    Taint {}
}

request! {
    /// Whether the job may call a tool. Its arguments never reach keepfor.
    CheckTool {
        /// The tool's name, which is recorded if the call is gated.
        name: String,
        /// Whether the tool can send data out. One that cannot is always allowed.
        sends_out: bool,
    }
    optional {
        /// The host name that it sends to, not a URL.
        host: String,
    }
}

request! {
    /// The model that the job must use when it wants this one.
    ChooseModel {
        /// The one that the job would use if no label prescribed another.
        model: String,
    }
}

fn quarantine_of(cx: &mut Cx, job: &Job) -> Result<Option<JobRow>> {
    match job.row.quarantine {
        Some(id) => cx.db.get(key![id]),
        None => Ok(None),
    }
}

pub(crate) fn of(cx: &mut Cx, job: &Job) -> Result<Labels> {
    let mut labels: Labels = cx.open_optional(&job.tree, &job.tree.labels)?.unwrap_or_default();
    if let Some(row) = quarantine_of(cx, job)? {
        labels.extend(cx.open_optional::<_, Labels>(&row, &row.labels)?.unwrap_or_default());
    }
    Ok(labels)
}

/// Every label that any job of a tree has, those in quarantine included.
pub fn of_tree(cx: &mut Cx, tree: Id) -> Result<Labels> {
    let Some(tree) = cx.db.get::<TreeRow>(key![tree])? else { return Ok(Labels::new()) };
    let mut labels: Labels = cx.open_optional(&tree, &tree.labels)?.unwrap_or_default();
    for row in cx.db.rows(Query::<JobRow>::by(JobRow::BY_TREE, key![tree.id]))? {
        labels.extend(cx.open_optional::<_, Labels>(&row, &row.labels)?.unwrap_or_default());
    }
    Ok(labels)
}

pub(crate) fn gather(cx: &mut Cx, job: &mut Job, read: Labels) -> Result<()> {
    if read.is_empty() {
        return Ok(());
    }
    let known = of(cx, job)?;
    if read.is_subset(&known) {
        return Ok(());
    }
    let all = &known | &read;
    if let Some(mut row) = quarantine_of(cx, job)? {
        let sealed = cx.seal(job.tree.id, &row, &all)?;
        cx.db.update(&mut row, |row| row.labels = Some(sealed));
    } else {
        let sealed = cx.seal(job.tree.id, &job.tree, &all)?;
        cx.db.update(&mut job.tree, |tree| tree.labels = Some(sealed));
    }
    Ok(())
}

pub(crate) fn taint(cx: &mut Cx, _: Taint) -> Result<()> {
    let mut job = Job::running(cx)?;
    gather(cx, &mut job, Labels::from([TAINTED.to_owned()]))?;
    cx.audit(NewEntry::new("job.taint").job(&job.row)).map(drop)
}

fn covers(pattern: &str, host: &str) -> bool {
    let (pattern, host) = (pattern.to_lowercase(), host.trim_end_matches('.').to_lowercase());
    // A URL such as `evil.test/.example.com` is no host, and must not pass for a subdomain.
    let is_name = host.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '.' | '_'));
    pattern == host
        || pattern.strip_prefix('*').is_some_and(|suffix| is_name && suffix.starts_with('.') && host.ends_with(suffix))
}

pub(crate) fn check_tool(cx: &mut Cx, request: CheckTool) -> Result<ToolAnswer> {
    limits::name("a tool's name", &request.name)?;
    limits::size("a host's name", request.host.as_ref().map_or(0, String::len), limits::REASON / 2)?;
    let job = Job::running(cx)?;
    if !request.sends_out {
        return Ok(ToolAnswer::Allow);
    }
    let labels = of(cx, &job)?;
    let mut host_lists = labels.iter().filter_map(|label| cx.policy.labels.get(label)?.hosts.as_ref());
    let host = request.host.as_deref();
    let (answer, rule) = if job.row.quarantine.is_some() {
        (ToolAnswer::Deny, "quarantine")
    } else if host_lists.any(|hosts| !hosts.iter().any(|pattern| host.is_some_and(|host| covers(pattern, host)))) {
        (ToolAnswer::Deny, "label_hosts")
    } else if labels.contains(TAINTED) {
        (ToolAnswer::Ask, TAINTED)
    } else {
        let sent = Sent { tool: request.name, host: request.host, at: cx.now };
        return steps::keep(cx, &job, Activity::Sent(sent)).map(|()| ToolAnswer::Allow);
    };
    steps::keep(
        cx,
        &job,
        Activity::Gated(GatedCall { tool: request.name, answer, rule: rule.to_owned(), host: request.host }),
    )?;
    Ok(answer)
}

pub(crate) fn choose_model(cx: &mut Cx, request: ChooseModel) -> Result<String> {
    let job = Job::running(cx)?;
    let labels = of(cx, &job)?;
    let policies: Vec<_> = labels.iter().filter_map(|label| cx.policy.labels.get(label)).collect();
    let model = policies.iter().find_map(|policy| policy.model.clone()).unwrap_or(request.model);
    let allowed = policies.iter().all(|policy| {
        policy.model.as_ref().is_none_or(|chosen| *chosen == model)
            && policy.models.as_ref().is_none_or(|models| models.contains(&model))
    });
    let why = "a label on what this job has read rules out that model; see `labels` in the policy";
    if allowed { Ok(model) } else { Err(Error::refused("model_not_allowed", why)) }
}
