//! What the erasure ledger records, so that a restore can neither bring a person back nor undo a protection.

mod line;
pub mod replay;

use serde::{Deserialize, Serialize};

pub use line::{LedgerKeys, Position};

use crate::{
    Cx, Id, Lookup, Result, Time,
    db::Query,
    governance::{Policy, setting::Setting},
    key,
    keys::{from_json, to_json},
    retention::{holds::Target, sweep::SweepRow},
    store::{Stored, table},
    subjects::SubjectKind,
};

table! {
    /// Every line that this store has applied, so that any ledger that lacks one can be given it.
    LineRow in Tenant "ledger_lines" {
        seq: i64 = MetadataOnly,
        id: Id = MetadataOnly,
        entry: Vec<u8> = Encrypted,
    }
    key(seq)
    index BY_ID(id)
    register("Hashes of erased and restricted people, and changes to the policy", LegalObligation, NotApplicable)
}

table! {
    /// How many of a tenant's lines a ledger is known to hold.
    MarkRow in Tenant "ledger_marks" {
        ledger: Id = MetadataOnly,
        seq: i64 = MetadataOnly,
    }
    key(ledger)
    register("None", NotApplicable, NotApplicable)
}

table! {
    /// A ledger that the store knows. Every line up to its position is applied.
    LedgerRow in Store "ledgers" {
        id: Id = MetadataOnly,
        place: String = MetadataOnly,
        lines: i64 = MetadataOnly,
        bytes: i64 = MetadataOnly,
        last_mac: String = MetadataOnly,
        /// The file's identity, size and times when it was last verified. While they hold, it need not be read again.
        fingerprint: String = MetadataOnly,
    }
    key(id)
    register("None", NotApplicable, NotApplicable)
}

table! {
    /// A machine on which a process opened the store without a ledger.
    LedgerlessRow in Store "ledgerless_hosts" {
        host: String = MetadataOnly,
        seen_at: Time = MetadataOnly,
    }
    key(host)
    register("None", NotApplicable, NotApplicable)
}

/// One line's meaning. It holds hashes, but no identifier of a subject and no reason.
#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    pub id: Id,
    pub tenant: String,
    pub tenant_uid: Id,
    /// Its place in the tenant's order.
    pub seq: i64,
    pub at: Time,
    pub act: Act,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Create { policy: Box<Policy> },
    Set { setting: Setting, change: Option<Id> },
    HandOver { resource: Id, member: Lookup, change: Id },
    Restrict { hashes: Vec<Lookup>, purpose: Option<String> },
    Lift { restrictions: Vec<Id>, purpose: Option<String>, change: Id },
    Link { hashes: [Lookup; 2], kind: SubjectKind },
    Hold { target: Target },
    Release { hold: Id, change: Id },
    Erase { hashes: Vec<Lookup>, reference: Option<String> },
    Finish { erasure: Id },
    Purge {},
}

impl Act {
    /// Whether it must be in the ledger before it is committed. Anything else applies even if the ledger is broken.
    pub fn destroys(&self) -> bool {
        matches!(self, Self::Erase { .. } | Self::Purge {})
    }

    fn kind(&self) -> &'static str {
        match self {
            Self::Create { .. } => "tenant",
            Self::Set { .. } | Self::HandOver { .. } => "change",
            Self::Restrict { purpose: None, .. } => "restriction",
            Self::Restrict { .. } => "objection",
            Self::Lift { .. } => "lift",
            Self::Link { .. } => "link",
            Self::Hold { .. } => "hold",
            Self::Release { .. } => "release",
            Self::Erase { .. } => "erasure",
            Self::Finish { .. } => "erasure_done",
            Self::Purge {} => "purge",
        }
    }

    fn hashes(&self) -> &[Lookup] {
        match self {
            Self::Erase { hashes, .. } | Self::Restrict { hashes, .. } => hashes,
            Self::Link { hashes, .. } => hashes,
            _ => &[],
        }
    }
}

impl LineRow {
    /// Lines are sealed under the ledger's key, not the tenant's, since a purge's line outlives the tenant.
    pub fn entry(&self, keys: &LedgerKeys, tenant: Id) -> Result<Entry> {
        from_json(&keys.sealing.open(&crate::keys::Place::new(tenant, Self::TABLE.name, &self.key()), &self.entry)?)
    }
}

impl Cx<'_> {
    pub(crate) fn record(&mut self, act: Act) -> Result<()> {
        let id = Id::random(self.entropy)?;
        self.record_as(id, act)
    }

    pub(crate) fn record_as(&mut self, id: Id, act: Act) -> Result<()> {
        if !self.replaying {
            let (tenant, tenant_uid) = (self.tenant.name.clone(), self.tenant.uid);
            let at =
                if matches!(act, Act::Erase { .. } | Act::Finish { .. }) { self.believed_time()? } else { self.now };
            let entry = self.keep_line(Entry { id, tenant, tenant_uid, seq: 0, at, act })?;
            self.recorded.push(entry);
        }
        Ok(())
    }

    /// The time by which this transaction ends periods, so that its replay ends no more than it did.
    fn believed_time(&mut self) -> Result<Time> {
        let clock = SweepRow::load(&mut self.db, self.now)?;
        Ok(if self.on_system_clock && clock.doubts(self.now) { clock.trusted_at } else { self.now })
    }

    pub fn last_line(&mut self) -> Result<i64> {
        Ok(self.db.first(Query::<LineRow>::all().reverse())?.map_or(0, |line| line.seq))
    }

    pub(crate) fn place_of_line(&mut self, id: Id) -> Result<Option<i64>> {
        Ok(self.db.first(Query::<LineRow>::by(LineRow::BY_ID, key![id]))?.map(|line| line.seq))
    }

    /// Gives an entry the next place in the tenant's order. A replayed one never moves forward, so of two copies of a
    /// line, that with the higher place is the later word.
    fn keep_line(&mut self, mut entry: Entry) -> Result<Entry> {
        entry.seq = entry.seq.max(self.last_line()? + 1);
        let place = self.place(LineRow::TABLE, key![entry.seq]);
        let sealed = self.tenant.ledger.sealing.seal(Id::default(), &place, &to_json(&entry)?, self.entropy)?;
        self.db.put(&LineRow { seq: entry.seq, id: entry.id, entry: sealed });
        Ok(entry)
    }
}
