//! Gate keys, with which an edge checks admission and can decrypt nothing.

use super::changes::{self, Change};
use crate::{Bytes, Cx, Error, Result, keys::Key, request, schema::setting::Setting, store::TenantNumber};

const FORMAT: &[u8] = b"kfg1";

request! {
    /// Makes a gate key. It is shown once.
    IssueGate {
        /// A name that no other gate of the tenant has.
        name: String,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
}

request! {
    /// Makes every further check with a gate's key fail.
    RevokeGate {
        /// The name that the key was issued under.
        name: String,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
}

request! {
    /// The names of the gates whose keys are in force.
    ListGates {}
}

/// The format mark, the tenant's number (4 bytes), its look-up key (32), and random bytes that tell gates apart (32).
pub struct GateKey {
    pub tenant: TenantNumber,
    pub lookup: Key,
    pub digest: String,
}

impl GateKey {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let read = || {
            let (tenant, keys) = bytes.strip_prefix(FORMAT)?.split_first_chunk()?;
            let lookup = Key::from_bytes(keys.get(..32).filter(|_| keys.len() == 64)?)?;
            Some(Self { tenant: u32::from_be_bytes(*tenant), lookup, digest: blake3::hash(bytes).to_string() })
        };
        read()
            .filter(|key| key.tenant < 1 << 23)
            .ok_or_else(|| Error::invalid("not a gate key; get one from `gates.issue`"))
    }
}

pub(crate) fn issue(cx: &mut Cx, request: IssueGate) -> Result<Bytes> {
    if cx.policy.gates.contains_key(&request.name) {
        return Err(Error::conflict("gate_exists", "a gate of that name exists; revoke it, or choose another name"));
    }
    let distinct = Key::random(cx.entropy)?;
    let bytes = [FORMAT, &cx.db.tenant().to_be_bytes(), cx.tenant.lookup.as_bytes(), distinct.as_bytes()].concat();
    changes::set_one(cx, Setting::Gate(request.name, Some(GateKey::parse(&bytes)?.digest)), &request.reason)?;
    Ok(Bytes(bytes))
}

pub(crate) fn revoke(cx: &mut Cx, request: RevokeGate) -> Result<Change> {
    if !cx.policy.gates.contains_key(&request.name) {
        return Err(Error::not_found("gate_not_found", "there is no gate of that name"));
    }
    changes::set_one(cx, Setting::Gate(request.name, None), &request.reason)
}

pub(crate) fn list(cx: &mut Cx, _: ListGates) -> Result<Vec<String>> {
    Ok(cx.policy.gates.keys().cloned().collect())
}
