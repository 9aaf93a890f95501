//! Calls that take more than one transaction, or read a file first.

use std::path::PathBuf;

use keepfor_core::{
    Cause, Id, Result,
    audit::{
        people,
        people::{AuditPeople, Gathering},
        query::{AuditEntries, AuditEntry},
    },
    events::{self, ClaimEvents, Event},
    find::{self, FindSubject, Found, LinkPreview},
    governance::{
        apply,
        changes::Change,
        plugins::{self, Installed},
    },
    jobs::{
        admission::{Admission, Admit},
        lifecycle::JobStatus,
    },
    links::{self, LinkSubjects},
    operations::{Fsync, Mode, Operation},
    request,
    retention::copies::{NeededCopies, NeededCopy},
    schema::policy::Permission,
    store::{STORE_SCOPE, query::Bookmark},
    transaction::{audit::NewEntry, db::Db, tenant},
};
use serde_json::json;

use crate::{
    Job, Pages, Policy,
    ledger::{Ledger, syncing::catch_up_if_behind},
    open::create_tenant_in,
    policy::read_definition,
    runtime::TenantSlot,
    sweeping::index_audit,
    transacting::Handle,
    watching::calls::{self, CallNumber},
};

request! {
    /// Sends each difference from the policy through the rules for changes. All of it is applied or waits, or none.
    ApplyPolicy {
        /// A YAML file's path, or the same as a mapping. What it leaves out stays as it is.
        policy: Policy,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
    default {
        /// Give the plan, with the status that each change would have, and change nothing.
        dry_run: bool,
    }
}

request! {
    /// Applies a plugin version's agent definitions. Agents that its earlier version had and this one lacks are
    /// removed.
    InstallPlugin {
        /// The plugin's name, which is the same for all its versions.
        name: String,
        /// Any name for this version. Decision records carry it.
        version: String,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
    lists {
        /// YAML files, each with one agent.
        definitions: PathBuf,
    }
}

request! {
    /// Adds a tenant with keys of its own to the store, and gives a handle on it.
    CreateTenant {
        /// A name that no live tenant of the store has.
        id: String,
        /// Its first policy, which must name an admin.
        policy: Policy,
    }
}

request! {
    /// The ids of the store's tenants that are not purged.
    ListTenants {}
}

request! {
    /// The tenant's Ed25519 key, in hexadecimal, with which anyone can check its receipts.
    GetPublicKey {}
}

/// It needs no transaction of the tenant's, unless the database or the ledger has moved since the last one.
fn check_admission(handle: &Handle, request: &Admit) -> Result<Result<()>> {
    let (TenantSlot { admitter, witness, .. }, shared) = (&*handle.tenant, &handle.shared);
    let is_as_seen = |line| {
        let (seen, ledger_size) = (witness.seen(), shared.ledger.as_ref().and_then(Ledger::size));
        line == seen.line && ledger_size.is_none_or(|size| Some(size) == seen.ledger_size)
    };
    match admitter.check(&shared.store, request, is_as_seen) {
        Err(error) if error.is(Cause::StoreBehind) => {
            let newest = handle.read(|cx| cx.newest_line())?;
            admitter.check(&shared.store, request, |line| line.may_follow(newest))
        }
        answer => answer,
    }
}

pub(crate) fn admit(handle: &Handle, request: Admit) -> Result<Admission> {
    check_admission(handle, &request).map(calls::admission)
}

pub(crate) fn require(handle: &Handle, request: Admit) -> Result<()> {
    check_admission(handle, &request)?
}

pub(crate) fn job(handle: &Handle, request: impl Operation<Answer = JobStatus>) -> Result<Job> {
    handle.run(request).map(|status| Job::new(handle, status))
}

pub(crate) fn find(handle: &Handle, request: FindSubject) -> Result<Found> {
    handle.read(|cx| cx.require(Permission::SubjectsFind))?;
    index_audit(handle)?;
    handle.run(request)
}

pub(crate) fn audit_entries(handle: &Handle, request: AuditEntries) -> Result<Pages<AuditEntry, i64>> {
    handle.read(|cx| cx.require(Permission::Audit))?;
    index_audit(handle)?;
    let handle = handle.clone();
    Pages::new((handle.clone(), const { CallNumber::of("actor.audit.entries") }), request.after, move |after| {
        let mut request = request.clone();
        request.after = after;
        handle.run(request).map(|page| (page.items, page.next))
    })
}

pub(crate) fn needed_copies(handle: &Handle, request: NeededCopies) -> Result<Pages<NeededCopy, Id>> {
    let handle = handle.clone();
    Pages::new((handle.clone(), const { CallNumber::of("kf.copies.needed") }), request.after, move |after| {
        let request = after.into_iter().fold(NeededCopies::new(), NeededCopies::after);
        handle.run(request).map(|page| (page.items, page.next))
    })
}

pub(crate) fn apply_policy(handle: &Handle, request: ApplyPolicy) -> Result<Vec<Change>> {
    let file = request.policy.load()?;
    handle.govern(request.dry_run, |cx| {
        apply::apply(cx, &file, &request.reason).map_err(|fault| request.policy.locate(fault))
    })
}

pub(crate) fn install_plugin(handle: &Handle, request: InstallPlugin) -> Result<Installed> {
    let definitions = request.definitions.iter().map(|path| read_definition(path)).collect::<Result<Vec<_>>>()?;
    handle.govern(false, |cx| plugins::install(cx, &request.name, &request.version, &definitions, &request.reason))
}

pub(crate) fn create_tenant(handle: &Handle, request: CreateTenant) -> Result<crate::Keepfor> {
    let (shared, policy, now) = (&handle.shared, request.policy.load()?, handle.shared.now()?);
    apply::first_policy(&policy).map_err(|error| request.policy.locate(error))?;
    catch_up_if_behind(shared)?;
    create_tenant_in(
        Db::new(shared.store.get()?.write(STORE_SCOPE)?, STORE_SCOPE),
        &shared.keys,
        &request.id,
        &policy,
        now,
    )?;
    let created = shared.named(&request.id)?;
    created.pass_lines_on();
    Ok(crate::Keepfor(created))
}

pub(crate) fn tenants(handle: &Handle, _: ListTenants) -> Result<Vec<String>> {
    catch_up_if_behind(&handle.shared)?;
    Ok(handle.shared.read_store(tenant::live)?.into_iter().map(|row| row.name).collect())
}

pub(crate) fn public_key(handle: &Handle, _: GetPublicKey) -> Result<String> {
    let _open = handle.shared.store.get()?;
    Ok(handle.tenant.known().signer()?.public_key())
}

pub(crate) fn claim(handle: &Handle, request: ClaimEvents) -> Result<Vec<Event>> {
    let (mut bookmark, mut claimed) = (Bookmark::default(), Vec::new());
    handle
        .in_batches(Fsync::AsConfigured, |cx| events::claim(cx, &request, &mut bookmark, &mut claimed))
        .map(|()| claimed)
}

pub(crate) fn link(handle: &Handle, request: LinkSubjects) -> Result<Option<LinkPreview>> {
    if request.dry_run {
        return preview_link(handle, request).map(Some);
    }
    handle.govern(false, |cx| links::link(cx, request.clone())).map(|()| None)
}

pub(crate) fn preview_link(handle: &Handle, request: LinkSubjects) -> Result<LinkPreview> {
    handle.read(|cx| cx.require(Permission::Governance))?;
    index_audit(handle)?;
    handle.rehearse(|cx| find::preview_link(cx, &request))
}

pub(crate) fn audit_people(handle: &Handle, request: AuditPeople) -> Result<Pages<String, Id>> {
    // A binding asks for each page with a call of its own, which reads the log again. So a page is large.
    const PAGE: usize = 100_000;
    handle.read(|cx| people::authorise(cx))?;
    index_audit(handle)?;
    let mut gathering = Gathering::default();
    while !handle.read(|cx| gathering.step(cx, &request))? {}
    let asked = json!({"agent": request.agent, "job": request.job, "since": request.since, "until": request.until});
    handle.attempt(Mode::Locked(Fsync::Later), |cx| cx.audit(NewEntry::new("audit.people").detail(asked)))?;
    let handle = handle.clone();
    Pages::new((handle.clone(), const { CallNumber::of("actor.audit.people") }), request.after, move |after| {
        handle.read(|cx| gathering.page(cx, after, PAGE))
    })
}
