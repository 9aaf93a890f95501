//! What an erasure or purge did, in a signed document that names no one.

use std::collections::BTreeMap;

use crate::{
    Cx, Id, Period, Result, Time, answer,
    audit::note::InclusionProof,
    keys::verify_signature,
    schema::{
        erasure::{Authored, DeferralReason, ErasureRow, ErasureStatus, HandedBack, Waiting},
        policy::Policy,
        register::TABLES,
    },
    store::{Scope, Strategy},
    string_enum,
};

string_enum! {
    /// What a receipt is the proof of.
    ReceiptKind {
        /// The erasure of one subject.
        Erasure = "erasure",
        /// The removal of a whole tenant.
        Purge = "purge",
    }
}

answer! {
    /// What an erasure waits for.
    Deferral {
        /// Whether a keep-for period or a hold is in the way.
        reason: DeferralReason,
        /// The agent whose jobs wait.
        agent: Option<String>,
        /// The keep-for period that is now in force for that agent.
        period: Option<Period>,
        /// When the last of it comes free. A hold has no end.
        until: Option<Time>,
        /// How many trees wait for this.
        jobs: u64,
        /// The legal basis that the tenant's keep-for rule records.
        basis: Option<String>,
    }
}

answer! {
    /// What an erasure or purge did to one of keepfor's tables.
    TableOutcome {
        /// Its name in the register.
        table: String,
        /// How many rows it has dealt with so far.
        rows: u64,
        /// Whether rows are deleted, shredded or left alone.
        strategy: Strategy,
    }
}

answer! {
    /// The host's part of an erasure.
    HostOutcome {
        /// The name of one of the host's own tables.
        table: String,
        /// How many references were handed back for the host to delete.
        rows: u64,
        /// The host has not yet acknowledged them all.
        open: bool,
    }
}

answer! {
    /// The signed proof of an erasure or purge. It names nobody.
    Receipt {
        /// Whether a subject or the whole tenant was removed.
        kind: ReceiptKind,
        /// That of the erasure or purge.
        id: Id,
        /// The id of the tenant whose key signs it.
        tenant: String,
        /// How far it had come when the receipt was made.
        status: ErasureStatus,
        /// A dry run's receipt is not signed.
        dry_run: bool,
        /// False if nothing was held about the subject.
        found: bool,
        /// The case number that the request gave.
        reference: Option<String>,
        /// When it was asked for, which may be before its approval.
        requested_at: Time,
        /// Absent until it is done.
        finished_at: Option<Time>,
        /// The store has been cleared of what it deleted, as far as `scrubbed_means` says.
        scrubbed: bool,
        /// One outcome for each of keepfor's tables.
        tables: Vec<TableOutcome>,
        /// Later versions by other jobs, whose keys stay: they were removed, not shredded.
        removed_not_shredded: u64,
        /// What stays with the organisation, now without a maker.
        authorship_removed: Vec<Authored>,
        /// What it still waits for.
        deferred: Vec<Deferral>,
        /// One outcome for each of the host's own tables.
        host_tables: Vec<HostOutcome>,
        /// By the tenant's Ed25519 key, over the other fields. Empty in a dry run.
        signature: String,
        /// What `scrubbed` proves on the store that made the receipt, and what it does not.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        scrubbed_means: Option<String>,
        /// The one purpose that it is limited to, if it is.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        purpose: Option<String>,
    }
}

answer! {
    /// Where the erasure of a subject, or the purge of a tenant, stands.
    Erasure {
        /// The same as its receipt's. `erasures.get` takes that of a subject's erasure.
        id: Id,
        /// How far it has come.
        status: ErasureStatus,
        /// The change that a second admin approves, under four eyes.
        change_id: Option<Id>,
        /// False if nothing was held about the subject.
        found: bool,
        /// Nothing that it deleted remains in the store's files.
        scrubbed: bool,
        /// What it still waits for.
        deferred: Vec<Deferral>,
        /// The proof to keep, which the tenant's public key checks offline.
        receipt: Receipt,
        /// Something is left to do: it is pending or deferred, or the host has yet to acknowledge its references.
        #[serde(default)]
        open: bool,
        /// That it is in the audit log, if `erasures.get` was asked for that.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        proof: Option<InclusionProof>,
    }
}

/// Checks the receipt of an erasure, a purge or an export, with no store at hand.
pub fn verify_receipt(receipt: &serde_json::Value, public_key: &str) -> bool {
    verify_signature("receipt", receipt, public_key)
}

impl Waiting {
    /// The period in force now applies, whichever it was at the time of the request.
    pub(super) fn view(&self, policy: &Policy) -> Deferral {
        let agent = self.agent.as_ref().filter(|_| self.reason == DeferralReason::KeepFor);
        let period = agent.and_then(|agent| policy.period_of(agent));
        Deferral {
            reason: self.reason,
            agent: self.agent.clone(),
            period,
            until: self
                .latest_start
                .map(|start| agent.and_then(|agent| policy.kept_until(agent, start)).unwrap_or(start)),
            jobs: self.jobs,
            basis: agent.and_then(|agent| policy.keep_for.get(agent)?.basis.clone()),
        }
    }
}

pub(crate) fn outcomes(rows: impl Fn(&str) -> Option<u64>, strategy: Option<Strategy>) -> Vec<TableOutcome> {
    let outcome = |table: &&crate::store::Table| TableOutcome {
        table: table.name.to_owned(),
        rows: rows(table.name).unwrap_or(0),
        strategy: strategy.filter(|_| table.scope == Scope::Tenant).unwrap_or(table.erasure),
    };
    TABLES.iter().map(outcome).collect()
}

impl Receipt {
    pub(crate) fn into_erasure(mut self, signer: &crate::keys::Signer, change_id: Option<Id>) -> Result<Erasure> {
        if !self.dry_run {
            self.signature = signer.sign("receipt", &self)?;
        }
        let Self { id, status, found, scrubbed, .. } = self;
        let is_unfinished = matches!(status, ErasureStatus::Pending | ErasureStatus::Deferred);
        let open = is_unfinished || self.host_tables.iter().any(|table| table.open);
        Ok(Erasure {
            id,
            status,
            change_id,
            open,
            proof: None,
            found,
            scrubbed,
            deferred: self.deferred.clone(),
            receipt: self,
        })
    }
}

impl ErasureRow {
    pub fn view(&self, cx: &mut Cx, dry_run: bool) -> Result<Erasure> {
        let tally = &self.tally.0;
        let mut host: BTreeMap<&String, HandedBack> =
            cx.policy.host_tables.keys().map(|table| (table, HandedBack::default())).collect();
        host.extend(tally.host.iter().map(|(table, counts)| (table, *counts)));
        let has_begun = matches!(self.status, ErasureStatus::Deferred | ErasureStatus::Done);
        // One that has only hidden everything so far has nothing to say about a scrub.
        let is_under_way = self.status == ErasureStatus::Done || !self.waiting.0.is_empty();
        let for_ledger = self.awaits_ledger.map(|_| Waiting {
            reason: DeferralReason::Ledger,
            agent: None,
            latest_start: None,
            jobs: 0,
        });
        let receipt = Receipt {
            kind: ReceiptKind::Erasure,
            purpose: self.purpose.clone(),
            id: self.id,
            tenant: cx.tenant.name.clone(),
            status: self.status,
            dry_run,
            found: self.found,
            reference: self.reference.clone(),
            requested_at: self.requested_at,
            finished_at: self.finished_at,
            scrubbed: has_begun && !dry_run && self.unscrubbed.is_none() && self.pass.is_none() && is_under_way,
            tables: outcomes(|table| tally.rows.get(table).copied(), None),
            removed_not_shredded: tally.removed_not_shredded,
            authorship_removed: tally.authorship_removed.clone(),
            deferred: self.waiting.0.iter().chain(&for_ledger).map(|waiting| waiting.view(&cx.policy)).collect(),
            host_tables: host
                .into_iter()
                .map(|(table, it)| HostOutcome { table: table.clone(), rows: it.rows, open: it.acknowledged < it.rows })
                .collect(),
            signature: String::new(),
            scrubbed_means: Some(cx.db.scrub_means().to_owned()),
        };
        receipt.into_erasure(&cx.tenant.signer()?, self.change)
    }
}
