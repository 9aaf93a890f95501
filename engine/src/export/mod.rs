//! Writing exports and reports. What they hold is decided in the core.

mod archive;
mod bundle;
pub(crate) mod evidence;
mod grouping;
mod html;
mod output;
mod sheet;
mod timeline;
pub(crate) mod verify;

use std::{io::Write, path::PathBuf};

use html::Pages;
use keepfor_core::{
    Cx, Id, Result, Time,
    audit::{checkpoint::TakeCheckpoint, query::AuditEntries},
    export::{
        Export, Exporter,
        audit::AuditExporter,
        report::{Report, ReportSummary},
    },
    processing::GetRegister,
    request,
    schema::identifier::{OptionalSubject, Subject},
    string_enum,
};
use output::{Digesting, Output, unwritable};
use serde_json::json;

use crate::{sweeping::index_audit, transacting::Handle};

string_enum! {
    /// The form of an exported audit log.
    AuditFormat {
        /// One JSON object a line.
        Jsonl = "jsonl",
        /// A header, and one row for each entry.
        Csv = "csv",
    }
}

string_enum! {
    /// The form of a rendered record of processing.
    RegisterFormat {
        /// What `inventory.register` gives, indented.
        Json = "json",
        /// For a spreadsheet.
        Csv = "csv",
        /// A page for people to read.
        Html = "html",
    }
}

request! {
    /// Writes all that is held about a subject to a new zip file.
    ExportSubject {
        /// Whose data to copy, with every identifier that is linked to them.
        subject: Subject,
        /// Where to write; nothing may be there yet.
        path: PathBuf,
        /// Include text, data, keys and labels. It needs the `content` permission.
        content: bool,
    }
    optional {
        /// A case number for the receipt. It must name nobody.
        reference: String,
    }
    default {
        /// Include the reasons for legal holds on the subject, which may be counsel's advice. It needs `governance`.
        hold_reasons: bool,
    }
}

request! {
    /// Writes the full bundle of a person whom the host has authenticated to a new zip file.
    ExportOwn {
        /// Whose data to copy, with every identifier that is linked to them.
        subject: Subject,
        /// Where to write; nothing may be there yet.
        path: PathBuf,
    }
}

request! {
    /// Writes every table of the tenant to a new zip file.
    ExportTenant {
        /// Where to write; nothing may be there yet.
        path: PathBuf,
        /// Include identifiers, text, data, keys and labels. It needs the `content` permission.
        content: bool,
    }
}

request! {
    /// Writes the entries that match every filter given to a new file, oldest first.
    ExportAudit {
        /// Where to write; nothing may be there yet.
        path: PathBuf,
    }
    optional {
        /// `jsonl` unless given.
        format: AuditFormat,
        /// A root job's id gives its whole tree's entries.
        job: Id,
        /// Only entries that name a version of this record.
        record: Id,
        /// Only entries of exactly this event, such as `memory.read`.
        event: String,
        /// Only entries made at or after this time.
        /// A bare date means the start of that day.
        #[serde(deserialize_with = "Time::deserialize_start")]
        since: Time,
        /// Only entries made at or before this time.
        until: Time,
    }
    default {
        /// Only entries about this subject, under any linked identifier.
        subject: OptionalSubject,
    }
}

request! {
    /// The record of processing, as a document.
    RenderRegister {
        /// Which kind of text to give.
        format: RegisterFormat,
    }
}

request! {
    /// Writes one page for an officer or auditor, with no content and no person's identifier. It replaces a file only
    /// if the name ends in `.html`.
    WriteReport {
        /// Where to write the HTML page.
        path: PathBuf,
    }
}

impl From<RegisterFormat> for RenderRegister {
    fn from(format: RegisterFormat) -> Self {
        Self::new(format)
    }
}

pub(crate) fn subject(handle: &Handle, request: ExportSubject) -> Result<Export> {
    let ExportSubject { subject, path, content, reference, hold_reasons } = request;
    archive(handle, path, |cx| {
        let exporter = Exporter::of_subject(cx, &subject, content, reference)?;
        if hold_reasons { exporter.with_hold_reasons(cx) } else { Ok(exporter) }
    })
}

pub(crate) fn own(handle: &Handle, request: ExportOwn) -> Result<Export> {
    archive(&handle.as_host(), request.path, |cx| Exporter::for_person(cx, &request.subject))
}

pub(crate) fn tenant(handle: &Handle, request: ExportTenant) -> Result<Export> {
    archive(handle, request.path, |cx| Exporter::of_tenant(cx, request.content))
}

fn archive(handle: &Handle, path: PathBuf, begin: impl FnOnce(&mut Cx) -> Result<Exporter>) -> Result<Export> {
    let exporter = handle.read(begin)?;
    let output = Output::create(path)?;
    index_audit(handle)?;
    handle.govern(false, |cx| exporter.audit(cx))?;
    let export = archive::write(handle, exporter, &output)?;
    output.publish().map(|()| export)
}

pub(crate) fn audit(handle: &Handle, request: ExportAudit) -> Result<Export> {
    let ExportAudit { path, format, job, record, event, since, until, subject } = request;
    let (mut query, format) = (AuditEntries::new(), format.unwrap_or(AuditFormat::Jsonl));
    (query.job, query.record, query.event) = (job, record, event);
    (query.since, query.until, query.subject) = (since, until, subject);
    let mut exporter = handle.read(|cx| AuditExporter::new(cx, query))?;
    let output = Output::create(path)?;
    index_audit(handle)?;
    handle.govern(false, |cx| exporter.audit(cx))?;

    let mut file = Digesting::new(output.writer());
    if format == AuditFormat::Csv {
        sheet::write(&mut file, [sheet::AUDIT_COLUMNS]).map_err(unwritable)?;
    }
    while let Some(entries) = handle.read(|cx| exporter.page(cx))? {
        let written = match format {
            AuditFormat::Jsonl => entries.iter().try_for_each(|entry| output::write_line(&mut file, entry)),
            AuditFormat::Csv => sheet::write(&mut file, entries.iter().map(sheet::audit_row)),
        };
        written.map_err(unwritable)?;
        handle.advance_progress(entries.len() as u64);
    }
    // The caller's own name for the file may name a person.
    let file = file.finish(format!("audit.{format}")).map_err(unwritable)?;
    let export = handle.read(|cx| exporter.sign(cx, file))?;
    output.publish().map(|()| export)
}

pub(crate) fn register(handle: &Handle, request: RenderRegister) -> Result<String> {
    let register = handle.run(GetRegister::new())?;
    match request.format {
        RegisterFormat::Json => Ok(format!("{:#}\n", json!(register))),
        RegisterFormat::Csv => sheet::register(&register).map_err(unwritable),
        RegisterFormat::Html => Pages::about(&register)?.render("register.html", &json!({})),
    }
}

pub(crate) fn report(handle: &Handle, request: WriteReport) -> Result<ReportSummary> {
    let checkpoint = evidence::checkpoint(handle, TakeCheckpoint::new())?;
    let mut report = handle.read(|cx| Report::begin(cx, checkpoint))?;
    let is_page = request.path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("html"));
    let output = if is_page { Output::replace(request.path) } else { Output::create(request.path) }?;
    while let Some(rows) = handle.read(|cx| report.count_page(cx))? {
        handle.advance_progress(rows);
    }

    let mut context = json!(report);
    context["chart"] = json!(timeline::Chart::of(&report.timeline, report.register.at));
    context["erasures"] = json!(grouping::Erasures::of(&report));
    context["requests"] = json!(grouping::Requests::of(&report.requests, report.register.at));
    context["checkpoint_json"] = json!(report.checkpoint).to_string().into();
    let (page, mut file) = (Pages::about(&report.register)?.render("report.html", &context)?, output.writer());
    file.write_all(page.as_bytes()).and_then(|()| file.flush()).map_err(unwritable)?;
    drop(file);
    output.publish().map(|()| report.summary())
}

request! {
    /// Writes the person's own bundle to a new zip file. Nobody reviews it, so it lists without their content the parts
    /// that are from jobs about others.
    ExportMine {
        /// A file that does not exist yet.
        path: PathBuf,
    }
}

pub(crate) fn mine(handle: &Handle, request: ExportMine) -> Result<Export> {
    own(handle, ExportOwn::new(handle.read(|cx| cx.person())?, request.path))
}
