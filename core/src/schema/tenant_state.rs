//! How a tenant stands: its format, its policy's version, its newest ledger line and its trusted time.

use crate::{
    Error, Id, Result, Time,
    store::{Cell, ColumnType, FORMAT_VERSION, Value},
};

/// It is all in one value, because a gate cannot migrate and so must find the columns of format 1.
#[derive(Clone, Copy, PartialEq)]
pub struct TenantState {
    pub policy_version: Id,
    pub format: Format,
    pub newest_line: LineMark,
    pub clock: ClockState,
    /// The number of the newest row in the log of changed records.
    pub record_changes: i64,
    /// New whenever a restriction or objection changes, so that a process knows whether those it has read still hold.
    pub restrictions_version: Id,
}

/// One of the tenant's ledger lines. Zeros if there has been none in this format.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct LineMark {
    pub seq: i64,
    pub id: Id,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct ClockState {
    /// The latest time on a system clock that was believed, to about a second. Until there is one, the store's counts.
    pub trusted: Option<Time>,
    pub provisional: Option<Provisional>,
}

/// Something was written by a clock that was over a year ahead.
#[derive(Clone, Copy, PartialEq)]
pub struct Provisional {
    /// The time that was trusted then, which is the earliest at which that can really have happened.
    pub earliest: Time,
    /// The latest date that the clock gave.
    pub latest: Time,
}

impl Cell for TenantState {
    const TYPE: ColumnType = ColumnType::Bytes;
    fn to_value(&self) -> Value {
        let mut value = Tagged { id: self.policy_version, format: self.format }.to_value();
        if let Value::Bytes(bytes) = &mut value
            && self.format != Format::First
        {
            bytes.extend(postcard::to_allocvec(&self.in_micros()).unwrap_or_default());
        }
        value
    }
    fn from_value(value: Value) -> Option<Self> {
        let mut bytes = Vec::<u8>::from_value(value)?;
        let rest = bytes.split_off(bytes.len().min(17));
        let Tagged { id, format } = Tagged::from_value(Value::Bytes(bytes))?;
        let is_ours = !rest.is_empty() && format.check_known().is_ok();
        let (seq, line, trusted, provisional, record_changes, restrictions): InMicros =
            if is_ours { postcard::from_bytes(&rest).ok()? } else { InMicros::default() };
        let provisional = provisional
            .map(|times| times.map(Time::from_unix_micros))
            .map(|[earliest, latest]| Provisional { earliest, latest });
        let clock = ClockState { trusted: trusted.map(Time::from_unix_micros), provisional };
        let (newest_line, restrictions_version) = (LineMark { seq, id: Id(line) }, Id(restrictions));
        Some(Self { policy_version: id, format, newest_line, clock, record_changes, restrictions_version })
    }
    fn exported(value: Value) -> serde_json::Value {
        serde_json::json!(Self::from_value(value).map(|state| state.policy_version))
    }
}

/// What follows the format's byte, encoded with postcard.
type InMicros = (i64, [u8; 16], Option<i64>, Option<[i64; 2]>, i64, [u8; 16]);

impl TenantState {
    fn in_micros(&self) -> InMicros {
        let provisional = self.clock.provisional.map(|it| [it.earliest, it.latest].map(Time::unix_micros));
        (
            self.newest_line.seq,
            self.newest_line.id.0,
            self.clock.trusted.map(Time::unix_micros),
            provisional,
            self.record_changes,
            self.restrictions_version.0,
        )
    }
}

/// An id with the format that its tenant's rows are in.
///
/// Format 1 checks the format only on opening. But each of its calls reads a tenant's row or its policy's version, and
/// fails on an id with a seventeenth byte. That shuts out its processes on any store.
#[derive(Clone, Copy, PartialEq)]
pub struct Tagged {
    pub id: Id,
    pub format: Format,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    /// Stored without a tag.
    First,
    Migrating,
    Numbered(u8),
}

impl Format {
    pub const CURRENT: Self = Self::Numbered(FORMAT_VERSION as u8);

    /// Refuses a format that this release does not know.
    pub fn check_known(self) -> Result<()> {
        match self {
            Self::Numbered(number) if i64::from(number) > FORMAT_VERSION => Err(Error::newer_store(number.into())),
            _ => Ok(()),
        }
    }
}

impl Tagged {
    pub fn current(id: Id) -> Self {
        Self { id, format: Format::CURRENT }
    }
}

impl Cell for Tagged {
    const TYPE: ColumnType = ColumnType::Bytes;
    fn to_value(&self) -> Value {
        let tag = match self.format {
            Format::First => None,
            Format::Migrating => Some(0),
            Format::Numbered(number) => Some(number),
        };
        Value::Bytes(self.id.0.into_iter().chain(tag).collect())
    }
    fn from_value(value: Value) -> Option<Self> {
        let bytes = Vec::<u8>::from_value(value)?;
        let (id, tag) = bytes.split_first_chunk()?;
        let format = match *tag {
            [] => Format::First,
            [0] => Format::Migrating,
            [number] => Format::Numbered(number),
            _ => return None,
        };
        Some(Self { id: Id(*id), format })
    }
    fn exported(value: Value) -> serde_json::Value {
        serde_json::json!(Self::from_value(value).map(|tagged| tagged.id))
    }
}
