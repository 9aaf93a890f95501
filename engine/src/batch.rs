//! Many people's requests at once: one preview, one approval, and a result for each row.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use keepfor_core::{
    Error, ErrorKind, Id, Result, answer,
    erasure::{
        EraseSubject, Erasure, GetErasure,
        batch::{self, MOST_ROWS},
    },
    limits,
    operations::Operation,
    request,
    restrictions::{ObjectToPurpose, RestrictSubject},
    schema::{erasure::ErasureStatus, identifier::Subject, policy::Permission, requests::RequestKind},
    string_enum,
};

use crate::{erasing, reading, tables, transacting::Handle};

request! {
    /// Erases, restricts or records an objection for each of up to 1,000 people. Under four eyes, the erasures wait for
    /// one approval. A bad row is reported, and the rest are carried out.
    RunBatch {
        /// `erasure`, `restriction` or `objection`.
        kind: RequestKind,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
    optional {
        /// A file with one identifier on each line or, if its name ends in `.csv` or `.tsv`, a table with a header. Its
        /// columns are `subject`, and optionally `reference` and `purpose`.
        path: PathBuf,
        /// For the rows that give none: what is objected to, or what an erasure is limited to.
        purpose: String,
        /// For the rows that give none: a case number. It must name nobody.
        reference: String,
    }
    lists {
        /// The people, in place of a file.
        subjects: Subject,
    }
    default {
        /// Show what would happen to each row, and change nothing.
        dry_run: bool,
    }
}

string_enum! {
    /// What became of one row of a batch or, in a dry run, would.
    RowStatus {
        /// It is carried out.
        Done = "done",
        /// It is hidden, and a hold or a keep-for period keeps some of it.
        Deferred = "deferred",
        /// It waits for a second admin.
        Pending = "pending",
        /// An earlier row is the same request.
        Repeated = "repeated",
        /// Nothing was done, and its message says why.
        Failed = "failed",
    }
}

answer! {
    private
    /// The result of one row of a batch.
    RowResult {
        /// Its line in the file, or its place in the list, from 1.
        line: u64,
        /// What became of it.
        status: RowStatus,
        /// Whether anything is held about the person. A request for someone unknown is recorded all the same.
        found: bool,
        /// That of the erasure, the restriction or the objection. Absent in a dry run.
        id: Option<Id>,
        /// Why it failed, without its identifier.
        message: Option<String>,
        /// Whom the row names. Only a dry run says so, since the result of an erasure must name nobody.
        subject: Option<Subject>,
        /// What is objected to, or what the erasure is limited to.
        purpose: Option<String>,
    }
}

answer! {
    /// What a batch did or, in a dry run, would do.
    BatchReport {
        /// The change that a second admin approves, under four eyes.
        change_id: Option<Id>,
        /// One for each row, in order.
        rows: Vec<RowResult>,
    }
}

struct Row {
    subject: Subject,
    reference: Option<String>,
    purpose: Option<String>,
}

impl Row {
    fn about(subject: Subject) -> Self {
        Self { subject, reference: None, purpose: None }
    }

    fn erasure(&self, batch: &RunBatch) -> EraseSubject {
        let mut request = EraseSubject::new(self.subject.clone(), &batch.reason);
        (request.reference, request.purpose) = (self.reference.clone(), self.purpose.clone());
        request
    }

    fn carry_out(&self, handle: &Handle, batch: &RunBatch, dry_run: bool) -> Result<(RowStatus, bool, Id)> {
        let (subject, reason, reference) = (self.subject.clone(), &batch.reason, self.reference.clone());
        let placed = match (batch.kind, &self.purpose) {
            (RequestKind::Erasure, _) => {
                let begun = handle.govern(dry_run, |cx| self.erasure(batch).dry_run(dry_run).run(cx))?;
                let now = if dry_run { begun } else { handle.run(GetErasure::new(begun.id))? };
                return Ok((status_of(&now), now.found, now.id));
            }
            (RequestKind::Objection, Some(purpose)) => {
                let mut request = ObjectToPurpose::new(subject, purpose, reason);
                request.reference = reference;
                handle.govern(dry_run, |cx| request.clone().run(cx))?
            }
            (RequestKind::Restriction, None) => {
                let mut request = RestrictSubject::new(subject, reason);
                request.reference = reference;
                handle.govern(dry_run, |cx| request.clone().run(cx))?
            }
            _ => return Err(Error::invalid("an objection needs a purpose, and a restriction takes none")),
        };
        Ok((RowStatus::Done, placed.found, placed.id))
    }
}

fn status_of(erasure: &Erasure) -> RowStatus {
    match erasure.status {
        ErasureStatus::Pending => RowStatus::Pending,
        // A dry run of a large erasure stops after its first batch.
        _ if erasure.deferred.is_empty() && (erasure.receipt.dry_run || erasure.status == ErasureStatus::Done) => {
            RowStatus::Done
        }
        _ => RowStatus::Deferred,
    }
}

fn read_rows(path: &Path) -> Result<Vec<(u64, Result<Row>)>> {
    let text = reading::read_text(path)?.replace("\r\n", "\n").replace('\r', "\n");
    if !tables::is_table(path) {
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        return Ok(lines.map(|(number, line)| (number, line_of_list(line))).collect());
    }
    let (names, rows) =
        tables::read(text.as_bytes(), text.as_bytes(), path).map_err(|error| error.at(path.display()))?;
    check_header(&names.cells).map_err(|error| error.at(path.display()))?;
    let row_of = |row: &csv::ByteRecord| {
        let cells = names.name_cells(row)?;
        let cell =
            |wanted: &str| cells.iter().find(|(name, _)| *name == wanted).map(|(_, cell)| cell.trim().to_owned());
        if cells.iter().any(|(_, cell)| cell.trim().contains('\n')) {
            return Err(Error::invalid(
                "a cell runs over several lines, so no row in those was read; check its quotes",
            ));
        }
        let subject = cell("subject").ok_or_else(|| Error::invalid("`subject` is empty"))?;
        Ok(Row { subject: one_person(&subject)?, reference: cell("reference"), purpose: cell("purpose") })
    };
    Ok(rows.map(|(line, row)| (line, row.and_then(|row| row_of(&row)))).collect())
}

/// A misspelt `purpose` must not turn into the erasure of everything. No cell is quoted, since it may be an identifier.
fn check_header(names: &[String]) -> Result<()> {
    if !names.iter().any(|name| name == "subject") {
        return Err(Error::invalid("the first row must be a header with the column `subject`, with no title above it"));
    }
    let mut unused = BTreeSet::from(["subject", "reference", "purpose"]);
    match names.iter().position(|name| !name.is_empty() && !unused.remove(name.as_str())) {
        None => Ok(()),
        Some(at) => Err(Error::invalid(format!(
            "rename or remove column {}: the header may have only `subject`, `reference` and `purpose`, each once",
            at + 1
        ))),
    }
}

/// A line of a table would be taken for the identifier of someone unknown, and the person would stay.
fn line_of_list(line: &str) -> Result<Row> {
    let is_in_brackets = line.trim_end().ends_with('>');
    if line.trim().contains(['\t', ';']) || (!is_in_brackets && line.contains([',', '"'])) {
        return Err(Error::invalid(
            "this line looks like a row of a table; give one identifier a line, or a `.csv` file",
        ));
    }
    one_person(line.trim()).map(Row::about)
}

/// Two addresses would be taken for one unknown identifier too. A display name may repeat its address.
fn one_person(text: &str) -> Result<Subject> {
    let (name, address) = text.split_once('<').unwrap_or(("", text));
    let names_another = name.contains('@') && !name.contains(address.trim_end_matches('>'));
    if names_another || address.matches('@').count() > 1 {
        return Err(Error::invalid("this names more than one address; give each a row of its own"));
    }
    Ok(Subject::person(text))
}

pub(crate) fn run(handle: &Handle, batch: RunBatch) -> Result<BatchReport> {
    let permission = match batch.kind {
        RequestKind::Erasure => Permission::SubjectsErase,
        RequestKind::Restriction | RequestKind::Objection => Permission::SubjectsRestrict,
        _ => return Err(Error::invalid("a batch is of the kind `erasure`, `restriction` or `objection`")),
    };
    let four_eyes = handle.read(|cx| cx.require(permission).map(|()| cx.policy.four_eyes))?;
    limits::reason(&batch.reason)?;
    let rows = match (&batch.path, &batch.subjects[..]) {
        (Some(path), []) => read_rows(path)?,
        (None, subjects @ [_, ..]) => (1..).zip(subjects.iter().cloned().map(Row::about).map(Ok)).collect(),
        _ => return Err(Error::invalid("give a batch a file or a list of subjects, and not both")),
    };
    limits::count("rows in one batch", rows.len(), MOST_ROWS)?;
    if rows.is_empty() {
        return Err(Error::invalid("the file has a header, and no rows"));
    }

    let waits = four_eyes && batch.kind == RequestKind::Erasure && !batch.dry_run;
    let (mut report, mut seen, mut waiting) =
        (BatchReport { change_id: None, rows: Vec::new() }, BTreeSet::new(), Vec::new());
    for (line, row) in rows {
        let (id, message, subject, purpose) = Default::default();
        let mut result = RowResult { line, status: RowStatus::Repeated, found: false, id, message, subject, purpose };
        let outcome = row.and_then(|Row { subject, reference, purpose }| {
            let row = Row {
                subject,
                reference: reference.or(batch.reference.clone()),
                purpose: purpose.or(batch.purpose.clone()),
            };
            (result.subject, result.purpose) = (batch.dry_run.then(|| row.subject.clone()), row.purpose.clone());
            let same =
                (handle.read(|cx| cx.hashes_of(&row.subject))?.usual, row.purpose.clone(), row.reference.clone());
            if !seen.contains(&same) {
                let (status, found, id) = row.carry_out(handle, &batch, batch.dry_run || waits)?;
                (result.status, result.found, result.id) = (status, found, Some(id).filter(|_| !batch.dry_run));
                waiting.extend(waits.then(|| (report.rows.len(), row.erasure(&batch))));
                seen.insert(same);
            }
            Ok(())
        });
        match outcome {
            Err(error) if error.kind() != ErrorKind::InvalidInput => {
                return Err(error.at(format_args!("the batch stopped at line {line}, and can be run again whole")));
            }
            Err(error) => (result.status, result.message) = (RowStatus::Failed, Some(error.message().to_owned())),
            Ok(()) => {}
        }
        report.rows.push(result);
        handle.advance_progress(1);
    }

    let (places, requests): (Vec<usize>, Vec<EraseSubject>) = waiting.into_iter().unzip();
    if !requests.is_empty() {
        let pending = handle.govern(false, |cx| batch::ask_for_all(cx, &requests, &batch.reason))?;
        for (place, erasure) in places.into_iter().zip(pending) {
            (report.rows[place].status, report.rows[place].id) = (RowStatus::Pending, Some(erasure.id));
            report.change_id = erasure.change_id;
        }
    } else if batch.kind == RequestKind::Erasure && !batch.dry_run {
        // The sweep scrubs if this cannot.
        erasing::scrub_for(&handle.shared, &[handle.as_host()]).ok();
    }
    Ok(report)
}
