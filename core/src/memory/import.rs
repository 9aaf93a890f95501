//! Bringing existing memories in, in batches. Repeating an import adds nothing twice.

use std::collections::{BTreeMap, BTreeSet, btree_map::Entry};

use serde_json::{Value, json};

use super::{
    visibility::{Asking, Reader, in_no_project},
    write::{Imported, Write, append, check, check_grant},
};
use crate::{
    Cx, Ends, Error, ErrorKind, Lookup, Period, Result, Time, answer,
    jobs::lifecycle,
    key, limits, request,
    schema::{
        identifier::OptionalSubject,
        jobs::TreeState,
        memory::{Kind, Scope, VersionRow},
        policy::Permission,
    },
    store::query::Query,
    subjects::erased,
    transaction::audit::NewEntry,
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
        /// Its id where it came from, which tells apart items that are otherwise the same.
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
        /// Brought in by an earlier run, or earlier in this one.
        already_there: u64,
        /// How many were left out because their subject was erased.
        skipped_erased: u64,
        /// How many were not valid.
        failed: u64,
        /// The first 1,000 of those that failed.
        errors: Vec<BadItem>,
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

/// Imports items until the budget is spent, and gives the report so far with how many it took.
/// A dry run stores nothing, so `rehearsed` has what it would have.
pub fn batch(
    cx: &mut Cx,
    import: &Import,
    items: &[(u64, Result<ImportItem>)],
    so_far: &ImportReport,
    rehearsed: &mut BTreeSet<Lookup>,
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
    for (line, item) in items {
        match item.clone().and_then(|item| bring(cx, import, item, &mut jobs, &mut report, rehearsed)) {
            Err(error) if error.kind() == ErrorKind::InvalidInput => report.fail(*line, &error),
            other => other?,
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

fn bring(
    cx: &mut Cx,
    import: &Import,
    item: ImportItem,
    jobs: &mut BTreeMap<Option<Lookup>, Reader>,
    report: &mut ImportReport,
    rehearsed: &mut BTreeSet<Lookup>,
) -> Result<()> {
    let ImportItem {
        text,
        data,
        key,
        id,
        created_at,
        kind,
        r#type,
        ends,
        scope,
        embedding,
        subject,
        namespace,
        labels,
    } = item;
    let spellings = subject.0.as_ref().map(|subject| cx.hashes_of(subject)).transpose()?;
    let subject_hash = spellings.as_ref().map(|hashes| hashes.usual);
    if let Some(spellings) = spellings.clone().filter(|_| !jobs.contains_key(&subject_hash)) {
        let hashes = cx.reach(spellings)?.hashes;
        if erased::has_erased(cx, &hashes)? {
            report.skipped_erased += 1;
            return Ok(());
        }
    }
    if created_at.is_some_and(|time| time > cx.now + Period::of_days(1)) {
        return Err(Error::invalid("`created_at` is in the future"));
    }
    data.as_ref().map(|data| limits::json("the data", data)).transpose()?;
    let hash_with = |subject: Option<Lookup>| {
        let mut identity = json!([import.agent, import.purpose, subject, id, namespace, key, created_at, text, data]);
        identity.sort_all_objects();
        cx.tenant.lookup.lookup("import", identity.to_string().as_bytes())
    };
    let hash = hash_with(subject_hash);
    let earlier = Vec::from_iter(spellings.into_iter().flat_map(|it| it.others).map(Some).map(hash_with).chain([hash]));
    let earlier = earlier.iter().map(|hash| Query::<VersionRow>::by(VersionRow::BY_IMPORT, key![hash]).limit(1));
    if rehearsed.contains(&hash) || !cx.db.rows_of(earlier)?.is_empty() {
        report.already_there += 1;
        return Ok(());
    }
    let is_person = kind == Some(Kind::Person) || subject.0.as_ref().is_some_and(|subject| subject.kind.is_person());
    if is_person && import.purpose.is_some() {
        check_grant(&cx.policy, &import.agent, import.purpose.as_deref())?;
    }
    let write = Write { text, key, data, r#type, kind, ends, scope, embedding, namespace, labels, ..Write::new() };
    let default_end = import.purpose.is_none().then(|| cx.now + Period::of_days(90));
    let reader = match jobs.entry(subject_hash) {
        Entry::Occupied(known) => known.into_mut(),
        Entry::Vacant(new) => {
            // An item that is refused must not leave a job and an identifier behind.
            check(cx, &mut write.clone(), default_end)?;
            if !is_person && scope == Some(Scope::Project) && cx.policy.project_of(&import.agent).is_none() {
                return Err(in_no_project());
            }
            // Each subject's items get a closed tree of their own, whose key an erasure destroys.
            let mut job = lifecycle::new_root(cx, &import.agent, import.purpose.clone(), subject.0.iter())?;
            (job.row.ended_at, job.row.outcome) = (Some(cx.now), Some("imported".to_owned()));
            cx.db.put(&job.tree);
            lifecycle::stop(cx, &mut job.tree, TreeState::Closed);
            cx.db.put(&job.row);
            new.insert(Reader::new(cx, job, Asking::Unasked)?)
        }
    };
    append(cx, reader, write, Some(Imported { hash, dated: created_at.unwrap_or(cx.now), default_end }))?;
    rehearsed.extend(import.dry_run.then_some(hash));
    report.imported += 1;
    Ok(())
}
