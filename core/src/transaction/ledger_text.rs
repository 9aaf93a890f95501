//! A ledger's text: a header, then one authenticated JSON object a line, each chained to the one before.

use serde::{Deserialize, Serialize};

use super::store_key::StoreKeys;
use crate::{
    Bytes, Entropy, Error, Id, Lookup, Result, Time,
    keys::{AssociatedData, Key, from_json, to_json},
    schema::acts::Entry,
};

const LEDGER_FORMAT: i64 = 1;
const MAC_FIELD: &str = ",\"mac\":\"";

#[derive(Clone)]
pub struct LedgerKeys {
    pub(super) sealing: Key,
    authentication: Key,
}

/// The end of the last whole line that was read or written.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Position {
    pub lines: i64,
    pub bytes: i64,
    pub mac: String,
}

#[derive(Serialize, Deserialize)]
struct Header {
    keepfor_ledger: i64,
    ledger: Id,
}

/// The readable fields repeat part of what `sealed` holds, for whoever inspects the file.
#[derive(Serialize)]
struct Line<'e> {
    kind: &'static str,
    id: Id,
    tenant: &'e str,
    seq: i64,
    at: Time,
    hashes: &'e [Lookup],
    sealed: Bytes,
}

#[derive(Deserialize)]
struct SealedPart {
    sealed: Bytes,
}

fn broken(position: &Position, why: &str) -> Error {
    Error::integrity("ledger_damaged", format!("line {} {why}", position.lines + 1))
}

impl LedgerKeys {
    pub fn of(store: &StoreKeys) -> Self {
        Self {
            sealing: store.derive("keepfor 1 ledger sealing", store.uid),
            authentication: store.derive("keepfor 1 ledger authentication", store.uid),
        }
    }

    fn mac(&self, previous: &Position, body: &str) -> blake3::Hash {
        self.authentication.mac(&[previous.mac.as_bytes(), b"\n", body.as_bytes()].concat())
    }

    fn render(&self, position: &mut Position, fields: &impl Serialize) -> Result<String> {
        let json = String::from_utf8_lossy(&to_json(fields)?).into_owned();
        let body = json.strip_suffix('}').unwrap_or(&json);
        let mac = self.mac(position, body).to_string();
        let line = format!("{body}{MAC_FIELD}{mac}\"}}\n");
        *position = Position { lines: position.lines + 1, bytes: position.bytes + line.len() as i64, mac };
        Ok(line)
    }

    pub fn write_header(&self, position: &mut Position, ledger: Id) -> Result<String> {
        self.render(position, &Header { keepfor_ledger: LEDGER_FORMAT, ledger })
    }

    pub fn write_entry(&self, position: &mut Position, entry: &Entry, entropy: &dyn Entropy) -> Result<String> {
        let sealed = Bytes(self.sealing.seal(
            Id::default(),
            &AssociatedData::new(Id::default(), "ledger", &[]),
            &to_json(entry)?,
            entropy,
        )?);
        let (kind, hashes) = (entry.act.kind(), entry.act.hashes());
        self.render(
            position,
            &Line { kind, id: entry.id, tenant: &entry.tenant, seq: entry.seq, at: entry.at, hashes, sealed },
        )
    }

    /// Checks one whole line, with its line end, and moves past it. A blank line gives `None`.
    pub fn verify<'l>(&self, position: &mut Position, line: &'l [u8]) -> Result<Option<&'l str>> {
        let text = str::from_utf8(line).map_err(|_| broken(position, "is not UTF-8, which a ledger must stay"))?;
        let text = text.trim_start_matches('\u{feff}').trim_end();
        if !text.is_empty() {
            let parts = text.strip_suffix("\"}").and_then(|text| text.rsplit_once(MAC_FIELD));
            let (body, mac) = parts.ok_or_else(|| broken(position, "is not a line of an erasure ledger"))?;
            // The next line is chained to this text, so the same MAC in capitals is an alteration too.
            let given = blake3::Hash::from_hex(mac).ok().filter(|given| given.to_hex().as_str() == mac);
            if given != Some(self.mac(position, body)) {
                let why = "does not verify: it was altered, a line before it was removed or moved, or the ledger is another store's";
                return Err(broken(position, why));
            }
            (position.lines, position.mac) = (position.lines + 1, mac.to_owned());
        }
        position.bytes += line.len() as i64;
        Ok(Some(text).filter(|text| !text.is_empty()))
    }

    /// The ledger's id, from its verified first line.
    pub fn read_header(&self, line: &str) -> Result<Id> {
        let header: Header = from_json(line.as_bytes())?;
        if header.keepfor_ledger > LEDGER_FORMAT {
            return Err(Error::integrity("newer_format", "a newer keepfor wrote this ledger; upgrade to read it"));
        }
        Ok(header.ledger)
    }

    pub fn read_entry(&self, line: &str) -> Result<Entry> {
        let SealedPart { sealed } = from_json(line.as_bytes())?;
        from_json(&self.sealing.open(&AssociatedData::new(Id::default(), "ledger", &[]), &sealed)?)
    }
}
