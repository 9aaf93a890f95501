//! Values in words, for answers that several commands give.

use std::{collections::BTreeSet, fmt::Display};

use keepfor::{Change, ChangeStatus, Consent, Deferral, DeferralReason, Hold, Subject, SubjectKind, Time, Written};
use serde_json::Value;

use crate::{
    exit::{Exit, Outcome},
    table::row,
    terminal::Terminal,
};

pub fn or_dash(value: Option<impl Display>) -> String {
    value.map_or_else(|| "-".to_owned(), |value| value.to_string())
}

pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    or_dash((!items.is_empty()).then(|| items.join(", ")))
}

pub fn yes_no(yes: bool) -> &'static str {
    if yes { "yes" } else { "no" }
}

pub fn count(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

pub fn bytes(bytes: u64) -> String {
    indicatif::HumanBytes(bytes).to_string()
}

/// To the second, in UTC.
pub fn time(time: Time) -> String {
    let text = time.to_string();
    text.split_once('.').map_or(text.clone(), |(seconds, _)| format!("{seconds}Z"))
}

/// In UTC.
pub fn day(time: Time) -> String {
    let text = time.to_string();
    text.split_once('T').map_or(text.as_str(), |(day, _)| day).to_owned()
}

pub fn subject(subject: &Subject) -> String {
    if subject.kind == SubjectKind::Person { subject.id.clone() } else { format!("{} ({})", subject.id, subject.kind) }
}

/// An enum, as its JSON spells it.
pub fn word(word: impl serde::Serialize) -> String {
    value(&serde_json::json!(word))
}

/// A part of an answer whose shape varies. Fields that say nothing are left out.
pub fn value(json: &Value) -> String {
    match json {
        Value::Null => "none".to_owned(),
        Value::String(text) => text.clone(),
        Value::Array(items) => format!("[{}]", items.iter().map(value).collect::<Vec<_>>().join(", ")),
        Value::Object(_) => format!("{{{}}}", fields(json)),
        Value::Bool(_) | Value::Number(_) => json.to_string(),
    }
}

pub fn fields(json: &Value) -> String {
    let stated = json.as_object().into_iter().flatten().filter(|(_, field)| !field.is_null() && **field != "");
    stated.map(|(name, field)| format!("{name}: {}", value(field))).collect::<Vec<_>>().join(", ")
}

/// Of a setting with several fields, only those that differ.
fn before_and_after(change: &Change) -> [String; 2] {
    [(&change.before, &change.after), (&change.after, &change.before)].map(|(own, other)| match own {
        Value::Null if change.kind == "memory.person" => "off".to_owned(),
        _ if change.kind == "memory.person" => match own["share"].as_array().filter(|share| !share.is_empty()) {
            Some(share) => format!("on, shared with {}", list(share.iter().map(value))),
            None => "on, not shared".to_owned(),
        },
        Value::Object(all) if other.is_object() && own != other => {
            let changed = all.iter().filter(|(name, field)| other[name.as_str()] != **field);
            list(changed.map(|(name, field)| format!("{name}: {}", value(field))))
        }
        Value::Object(_) => or_dash(Some(fields(own)).filter(|fields| !fields.is_empty())),
        _ => value(own),
    })
}

/// One change as a reviewer reads it.
pub fn change(terminal: &Terminal, change: &Change, dry_run: bool) {
    let status = match (change.status, dry_run) {
        (ChangeStatus::Pending, true) => "would wait for a second admin",
        (ChangeStatus::Pending, false) => "waits for a second admin",
        (ChangeStatus::Applied, true) => "would apply at once",
        (status, _) => status.as_str(),
    };
    let about = change.subject.as_ref().map(subject);
    let name = [Some(&change.kind), change.target.as_ref(), about.as_ref()].into_iter().flatten().cloned();
    let name = name.collect::<Vec<_>>().join(" ");
    let [before, after] = before_and_after(change);
    if change.before == change.after {
        return terminal.line(format!("{name}: unchanged ({after})"));
    }
    terminal.line(format!("{name}: {}, {status}", change.direction));
    if change.kind == BATCH {
        rows_of_batch(terminal, change);
    } else {
        terminal.line(format!("  before: {before}"));
        terminal.line(format!("  after:  {after}"));
    }
    if change.status == ChangeStatus::Pending && !dry_run {
        terminal.line(format!("  to approve: keepfor change approve {} --reason \"why\"", change.id));
    }
}

/// The kind of a change that is many erasures.
pub const BATCH: &str = "subject.erase.batch";

fn rows_of_batch(terminal: &Terminal, change: &Change) {
    let fates = Vec::from_iter(change.after.as_array().into_iter().flatten().map(value));
    let names = change.subjects.iter().map(|it| format!("  {}", subject(it)));
    if fates.len() == change.subjects.len() {
        return terminal.columns(names.zip(fates).map(|(name, fate)| [name, fate]));
    }
    // Whoever is erased has no name left, so the two lists no longer pair up.
    names.for_each(|name| terminal.line(name));
    let unnamed = fates.len().saturating_sub(change.subjects.len());
    terminal.line(format!("  {unnamed} erased by now, and so without a name"));
    terminal.line(format!("  after: {}", list(BTreeSet::from_iter(fates))));
}

/// The answer of a command that asks for one change.
pub fn changed(terminal: &Terminal, made: Change) -> Outcome {
    terminal.answer(&made, |terminal, made| change(terminal, made, false))?;
    Ok(Exit::after(&[made]))
}

pub fn deferrals(terminal: &Terminal, deferred: &[Deferral]) {
    let cells = |it: &Deferral| {
        let until = it.until.map(time).unwrap_or_else(|| {
            if it.reason == DeferralReason::Ledger { "a sweep with the ledger" } else { "its release" }.to_owned()
        });
        row![it.reason, or_dash(it.agent.as_ref()), it.jobs, or_dash(it.period), until, or_dash(it.basis.as_ref())]
    };
    terminal.section(["deferred by", "agent", "jobs", "period", "until", "basis"], deferred.iter().map(cells));
}

pub fn corrected(terminal: &Terminal, written: Written) -> Outcome {
    terminal.answer(&written, |terminal, it| {
        terminal
            .line(format!("Corrected {}, now at version {}. No job reads the earlier ones again.", it.id, it.version))
    })?;
    Ok(Exit::Done)
}

pub const CONSENT_HEADS: [&str; 5] = ["consent to", "given", "ended", "source", "notice"];

pub fn consent(it: &Consent) -> [String; 5] {
    let [source, notice] = [&it.source, &it.notice].map(|text| or_dash(text.as_ref()));
    row![it.purpose, time(it.given_at), or_dash(it.ended_at.map(time)), source, notice]
}

pub const HOLD_HEADS: [&str; 5] = ["hold", "covers", "placed", "released", "reason"];

pub fn hold(hold: &Hold) -> [String; 5] {
    let which =
        hold.subject.as_ref().map(subject).or_else(|| hold.agent.clone()).or(hold.job.map(|job| job.to_string()));
    let covers = which.map_or(hold.target.to_string(), |which| format!("{} {which}", hold.target));
    row![hold.id, covers, time(hold.placed_at), or_dash(hold.released_at.map(time)), or_dash(hold.reason.as_ref())]
}
