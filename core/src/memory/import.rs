//! Bringing existing memories in, in batches. Repeating an import adds nothing twice, and brings nothing back.

use std::collections::{BTreeMap, BTreeSet, btree_map::Entry};

use serde_json::{Value, json};

use super::{
    visibility::{Asking, Reader, in_no_project},
    write::{Imported, Write, check, check_grant, end_of, place, store},
};
use crate::{
    Cx, Ends, Error, ErrorKind, Id, Lookup, Period, Result, Time, answer,
    jobs::lifecycle,
    key, limits, request,
    schema::{
        identifier::OptionalSubject,
        jobs::TreeState,
        memory::{ImportedRow, Kind, RecordRow, Scope, State, VersionRow},
        policy::Permission,
    },
    store::query::Query,
    subjects::erased,
    transaction::{
        audit::NewEntry,
        deletable::{Item, permit_for},
    },
};

request! {
    /// One existing memory. With a person as its subject it is of kind `person`.
    ImportItem {}
    optional {
        /// What to remember, in words. It needs this or `data`.
        text: String,
        /// Any JSON, whose fields a filter can compare.
        data: Value,
        /// A name to read it by. A later write with the same key continues the record.
        key: String,
        /// Its id where it came from. A later item with the same id is an update of this one.
        id: String,
        /// When it was first written. Retention and keep-for still count from the import.
        created_at: Time,
        /// An item about a person is `person`, whatever this says.
        kind: Kind,
        /// A free word; `note` unless given.
        r#type: String,
        /// A period or a time. Unless given, it is the tenant's default, or 90 days if the import has no purpose.
        ends: Ends,
        /// Who reads a `work` record. A new one is its agent's alone unless this is given.
        scope: Scope,
        /// A vector of the host's making, for recall to compare.
        embedding: Vec<f32>,
    }
    default {
        /// Whom it is about. It is skipped if they were erased.
        subject: OptionalSubject,
    }
    lists {
        /// A path of labels to file it under.
        namespace: String,
        /// Marks that the policy's `labels` can attach rules to.
        labels: String,
    }
    optional {
        /// When it was last changed, if that was after `created_at`. An item never replaces a newer value.
        updated_at: Time,
    }
}

request! {
    /// What all the items of an import share.
    Import {
        /// The agent whose memory the items become.
        agent: String,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
    optional {
        /// Without one, only jobs without a purpose read the `person` records, and no grant is needed.
        purpose: String,
    }
    default {
        /// Check and count, and store nothing.
        dry_run: bool,
    }
}

answer! {
    /// An item that an import could not take.
    BadItem {
        /// Its place among the items, or its line in a file, from 1.
        line: u64,
        /// What is wrong with it, without its content.
        message: String,
    }
}

answer! {
    /// What an import did or, in a dry run, would do.
    #[derive(Default)]
    ImportReport {
        /// How many items became new versions.
        imported: u64,
        /// Brought in by an earlier run, or earlier in this one. It may have been forgotten or have ended since.
        already_there: u64,
        /// How many were left out because their subject was erased.
        skipped_erased: u64,
        /// How many were not valid.
        failed: u64,
        /// The first 1,000 of those that failed.
        errors: Vec<BadItem>,
        /// How many were left out because their record has a newer value, or a correction.
        #[serde(default)]
        outdated: u64,
        /// How many were left out because the purpose requires a consent that their subject has not given.
        #[serde(default)]
        without_consent: u64,
    }
}

impl ImportReport {
    fn fail(&mut self, line: u64, error: &Error) {
        self.failed += 1;
        if self.errors.len() < 1000 {
            self.errors.push(BadItem { line, message: error.message().to_owned() });
        }
    }
}

/// An item as it waits for its batch.
pub struct Incoming {
    pub line: u64,
    pub item: Result<ImportItem>,
    /// From the store's embedder. It is not part of the item, so a new model makes no update of it.
    pub embedded: Option<Vec<f32>>,
}

/// What a dry run would have stored, since it stores nothing.
#[derive(Default)]
pub struct Rehearsed {
    editions: BTreeSet<Id>,
    pub lines: BTreeSet<u64>,
}

/// An item's row remembers so many of its contents, so that an old file does not undo a newer one.
const EDITIONS: usize = 32;

/// Imports items until the budget is spent, and gives the report so far with how many it took.
pub fn batch(
    cx: &mut Cx,
    import: &Import,
    items: &[Incoming],
    so_far: &ImportReport,
    rehearsed: &mut Rehearsed,
) -> Result<(ImportReport, usize)> {
    cx.require(Permission::Governance)?;
    limits::reason(&import.reason)?;
    let declared = &cx.policy.live_agent(&import.agent)?.purposes;
    if import.purpose.as_ref().is_some_and(|purpose| !declared.contains(purpose)) {
        return Err(Error::refused(
            "purpose_not_declared",
            format!("agent `{}` does not declare that purpose", import.agent),
        ));
    }
    let (mut report, mut jobs) = (so_far.clone(), BTreeMap::new());
    // The admin is named once for the batch; each write is its agent's.
    let admin = std::mem::take(&mut cx.caller);
    let mut taken = 0;
    for Incoming { line, item, embedded } in items {
        match item.clone().and_then(|item| bring(cx, import, (item, embedded), &mut jobs, rehearsed)) {
            Ok(Outcome::Imported) => {
                report.imported += 1;
                rehearsed.lines.extend(import.dry_run.then_some(*line));
            }
            Ok(Outcome::AlreadyThere) => report.already_there += 1,
            Ok(Outcome::Outdated) => report.outdated += 1,
            Ok(Outcome::Erased) => report.skipped_erased += 1,
            Ok(Outcome::WithoutConsent) => report.without_consent += 1,
            Err(error) if error.kind() == ErrorKind::InvalidInput => report.fail(*line, &error),
            Err(error) => return Err(error),
        }
        taken += 1;
        if cx.db.is_spent() {
            break;
        }
    }
    cx.caller = admin;
    let detail = json!({
        "purpose": import.purpose,
        "imported": report.imported - so_far.imported,
        "skipped_erased": report.skipped_erased - so_far.skipped_erased,
    });
    cx.audit(NewEntry::new("memory.import").agent(&import.agent).reason(import.reason.as_str()).detail(detail))?;
    Ok((report, taken))
}

enum Outcome {
    Imported,
    AlreadyThere,
    Outdated,
    Erased,
    WithoutConsent,
}

fn hash_of(cx: &Cx, domain: &str, mut parts: Value) -> Lookup {
    parts.sort_all_objects();
    cx.tenant.lookup.lookup(domain, parts.to_string().as_bytes())
}

impl ImportItem {
    /// How format 1 knew every item, and how one without an id is still known.
    fn whole_hash(&self, cx: &Cx, import: &Import, subject: Option<Lookup>) -> Lookup {
        let Self { id, namespace, key, created_at, text, data, .. } = self;
        hash_of(
            cx,
            "import",
            json!([import.agent, import.purpose, subject, id, namespace, key, created_at, text, data]),
        )
    }

    fn identity(&self, cx: &Cx, import: &Import, subject: Option<Lookup>) -> Lookup {
        match &self.id {
            Some(id) => hash_of(
                cx,
                "import by id",
                json!([import.agent, import.purpose, subject, id, self.namespace, self.key]),
            ),
            None => self.whole_hash(cx, import, subject),
        }
    }

    fn edition(&self, cx: &Cx, identity: Lookup) -> Id {
        let embedding = Vec::from_iter(self.embedding.iter().flatten().flat_map(|value| value.to_le_bytes()));
        let embedding = cx.tenant.lookup.lookup("embedding", &embedding);
        let Self { text, data, created_at, updated_at, labels, r#type, .. } = self;
        Id(hash_of(cx, "edition", json!([identity, text, data, created_at, updated_at, labels, r#type, embedding])).0)
    }
}

/// Whether format 1 imported this very item, under any spelling of its subject.
fn is_from_format_1(cx: &mut Cx, hashes: &[Lookup]) -> Result<bool> {
    let versions = hashes.iter().map(|hash| Query::<VersionRow>::by(VersionRow::BY_IMPORT, key![hash]).limit(1));
    Ok(!cx.db.rows_of(versions)?.is_empty()
        || !cx.db.get_many::<ImportedRow>(hashes.iter().map(|hash| key![hash]))?.is_empty())
}

/// Whether the record's value must stay: it is newer than this time, a correction, or was retired. What a job has written
/// over an imported version is a correction too.
fn outranks(cx: &mut Cx, record: &RecordRow, dated: Time, is_update: bool) -> Result<bool> {
    if record.corrected_through.is_some() {
        return Ok(true);
    }
    let newest = cx.db.rows(record.versions().reverse().limit(16))?;
    let Some(version) = newest.iter().find(|it| it.state != State::Proposed) else { return Ok(false) };
    let was_imported = is_update || newest.iter().any(|it| it.import_hash.is_some());
    let is_correction = version.agent.is_none() || (was_imported && version.import_hash.is_none());
    Ok(version.open(cx)?.is_some_and(|body| is_correction || body.dated > dated.unix_micros()))
}

fn bring(
    cx: &mut Cx,
    import: &Import,
    (item, embedded): (ImportItem, &Option<Vec<f32>>),
    jobs: &mut BTreeMap<Option<Lookup>, Reader>,
    rehearsed: &mut Rehearsed,
) -> Result<Outcome> {
    let spellings = item.subject.0.as_ref().map(|subject| cx.hashes_of(subject)).transpose()?;
    let subject_hash = spellings.as_ref().map(|hashes| hashes.usual);
    if let Some(spellings) = spellings.clone().filter(|_| !jobs.contains_key(&subject_hash)) {
        let hashes = cx.reach(spellings)?.hashes;
        if erased::has_erased(cx, &hashes, import.purpose.as_deref())? {
            return Ok(Outcome::Erased);
        }
        let people = Vec::from_iter(
            item.subject.0.iter().filter(|it| it.kind.is_person()).map(|_| Vec::from_iter(hashes.clone())),
        );
        if cx.tenant.admission.decide_consent(&mut cx.db, &import.agent, import.purpose.as_deref(), &people)?.is_err() {
            return Ok(Outcome::WithoutConsent);
        }
    }
    let dated = item.updated_at.max(item.created_at).unwrap_or(cx.now);
    if dated > cx.now + Period::of_days(1) {
        return Err(Error::invalid("`created_at` or `updated_at` is in the future"));
    }
    item.data.as_ref().map(|data| limits::json("the data", data)).transpose()?;
    let identity = item.identity(cx, import, subject_hash);
    let (edition, earlier) = (item.edition(cx, identity), cx.db.get::<ImportedRow>(key![identity])?);
    let is_known = match &earlier {
        Some(earlier) => {
            let record = cx.db.get::<RecordRow>(key![earlier.record])?;
            let is_live = |record: RecordRow| !record.forgotten && cx.now < record.ends;
            earlier.editions.is_empty() || earlier.editions.contains(&edition) || !record.is_some_and(is_live)
        }
        None => {
            let subjects = spellings.into_iter().flat_map(|it| it.others).map(Some).chain([subject_hash]);
            let hashes = Vec::from_iter(subjects.map(|subject| item.whole_hash(cx, import, subject)));
            is_from_format_1(cx, &hashes)?
        }
    };
    if is_known || rehearsed.editions.contains(&edition) {
        return Ok(Outcome::AlreadyThere);
    }

    let ImportItem {
        text,
        data,
        key,
        created_at,
        kind,
        r#type,
        ends,
        scope,
        embedding,
        subject,
        namespace,
        labels,
        ..
    } = item;
    let is_person = kind == Some(Kind::Person) || subject.0.as_ref().is_some_and(|subject| subject.kind.is_person());
    if is_person && import.purpose.is_some() {
        check_grant(&cx.policy, &import.agent, import.purpose.as_deref())?;
    }
    let embedding = embedding.or_else(|| embedded.clone());
    let mut write = Write { text, key, data, r#type, kind, ends, scope, embedding, namespace, labels, ..Write::new() };
    if let Some(earlier) = &earlier {
        (write.id, write.key, write.namespace) = (Some(earlier.record), None, Vec::new());
    }
    let default_end = import.purpose.is_none().then(|| cx.now + Period::of_days(90));
    let reader = match jobs.entry(subject_hash) {
        Entry::Occupied(known) => known.into_mut(),
        Entry::Vacant(new) => {
            // An item that is refused must not leave a job and an identifier behind.
            check(cx, &mut write.clone())?;
            end_of(cx, &write, if is_person { Kind::Person } else { Kind::Work }, default_end)?;
            if !is_person && scope == Some(Scope::Project) && cx.policy.project_of(&import.agent).is_none() {
                return Err(in_no_project());
            }
            new.insert(closed_job(cx, import, &subject)?)
        }
    };
    let placed = match place(cx, reader, write) {
        // Its record has since become something that this import may not change.
        Err(error) if earlier.is_some() && matches!(error.kind(), ErrorKind::NotFound | ErrorKind::Refused) => {
            return Ok(Outcome::Outdated);
        }
        placed => placed?,
    };
    let (record, outcome) = match &placed.existing {
        Some(record) if outranks(cx, record, dated, earlier.is_some())? => (record.id, Outcome::Outdated),
        _ => {
            let imported = Imported { hash: identity, created_at: created_at.unwrap_or(dated), dated, default_end };
            (store(cx, reader, placed, Some(imported))?.id, Outcome::Imported)
        }
    };
    let editions =
        [edition].into_iter().chain(earlier.into_iter().flat_map(|row| row.editions)).take(EDITIONS).collect();
    cx.db.put(&ImportedRow { identity, subject: subject_hash, record, editions });
    rehearsed.editions.extend(import.dry_run.then_some(edition));
    Ok(outcome)
}

/// Each subject's items get a closed tree of their own, whose key an erasure destroys.
fn closed_job(cx: &mut Cx, import: &Import, subject: &OptionalSubject) -> Result<Reader> {
    let mut job = lifecycle::new_root(cx, &import.agent, import.purpose.clone(), subject.0.iter())?;
    (job.row.ended_at, job.row.outcome) = (Some(cx.now), Some("imported".to_owned()));
    cx.db.put(&job.tree);
    lifecycle::stop(cx, &mut job.tree, TreeState::Closed);
    cx.db.put(&job.row);
    Reader::new(cx, job, Asking::Unasked)
}

/// For a subject whose erasure is done, and whose items every import therefore skips. Says whether that is done.
pub(crate) fn forget_items_about(cx: &mut Cx, hashes: &BTreeSet<Lookup>) -> Result<bool> {
    let permit = permit_for(cx, Item::Remnant)?;
    hashes.iter().try_fold(true, |is_done, hash| {
        let rows = cx.db.scan(Query::<ImportedRow>::by(ImportedRow::BY_SUBJECT, key![hash]));
        Ok(is_done && cx.db.delete_some(&permit, rows)?)
    })
}
