//! Instants and periods. Nothing here depends on the machine's zone or locale.

use std::{
    fmt,
    str::FromStr,
    time::{Duration, SystemTime},
};

use time::{
    OffsetDateTime,
    format_description::{
        BorrowedFormatItem,
        well_known::{Rfc2822, Rfc3339},
    },
};

use crate::{Error, Result, macros::as_string};

const SECOND: i64 = 1_000_000;
const DAY: i64 = 86_400 * SECOND;

/// An instant, to the microsecond, in the years 1 to 9999. In text it is RFC 3339.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(i64);

impl Time {
    /// The last instant there is, which is stored as the end of what has none.
    pub(crate) const NEVER: Self = Self(253_402_300_800 * SECOND - 1);

    pub(crate) fn unless_never(self) -> Option<Self> {
        (self != Self::NEVER).then_some(self)
    }

    /// The instant so many microseconds after 1970 began in UTC, clamped to the years 1 to 9999.
    pub fn from_unix_micros(micros: i64) -> Self {
        Self(micros.clamp(-62_135_596_800 * SECOND, Self::NEVER.0))
    }

    /// Microseconds since 1970 began in UTC; negative before that.
    pub fn unix_micros(self) -> i64 {
        self.0
    }
}

impl Time {
    /// Parses the start of a span. A bare date then means the start of that day in UTC, and not its end.
    pub fn parse_start(text: &str) -> Result<Self> {
        let time: Self = text.parse()?;
        Ok(if text.trim().len() == 10 { time.start_of_day() } else { time })
    }

    #[doc(hidden)]
    pub fn deserialize_start<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<Self>, D::Error> {
        let text = <Option<String> as serde::Deserialize>::deserialize(deserializer)?;
        text.map(|text| Self::parse_start(&text).map_err(serde::de::Error::custom)).transpose()
    }

    pub(crate) fn start_of_day(self) -> Self {
        Self(self.0 - self.0.rem_euclid(DAY))
    }

    /// The last instant of its day in UTC.
    pub(crate) fn end_of_day(self) -> Self {
        Self(self.start_of_day().0 + DAY - 1)
    }

    /// The first instant of the next year in UTC.
    pub(crate) fn end_of_year(self) -> Self {
        let next = time::Date::from_ordinal_date(OffsetDateTime::from(self).year() + 1, 1);
        next.map_or(Self::NEVER, |date| date.midnight().assume_utc().into())
    }
}

impl std::ops::Add<Period> for Time {
    type Output = Self;
    fn add(self, period: Period) -> Self {
        Self::from_unix_micros(self.0 + i64::from(period.days()) * DAY)
    }
}

impl std::ops::Add<Duration> for Time {
    type Output = Self;
    fn add(self, duration: Duration) -> Self {
        Self::from_unix_micros(self.0.saturating_add(duration.as_micros().try_into().unwrap_or(i64::MAX)))
    }
}

impl From<OffsetDateTime> for Time {
    fn from(time: OffsetDateTime) -> Self {
        Self::from_unix_micros(time.unix_timestamp() * SECOND + i64::from(time.microsecond()))
    }
}

impl From<SystemTime> for Time {
    fn from(time: SystemTime) -> Self {
        OffsetDateTime::from(time).into()
    }
}

impl From<Time> for OffsetDateTime {
    fn from(time: Time) -> Self {
        Self::UNIX_EPOCH.saturating_add(time::Duration::microseconds(time.0))
    }
}

impl From<Time> for SystemTime {
    fn from(time: Time) -> Self {
        OffsetDateTime::from(time).into()
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&OffsetDateTime::from(*self).format(&Rfc3339).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// As databases, spreadsheets and `strftime` write it: `2030-01-31 12:00+01`, or `2030-01-31T12:00:00.5 +0100`.
const LOOSE_TIME: &[BorrowedFormatItem] = time::macros::format_description!(
    version = 2,
    "[year]-[month]-[day][first [T][ ]][hour]:[minute][optional [:[second][optional [[first [.][,]][subsecond]]]]]\
     [optional [ ]][offset_hour sign:mandatory][optional [[optional [:]][offset_minute]]]"
);

impl FromStr for Time {
    type Err = Error;
    /// A bare date means the end of that day in UTC.
    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        let whole = if text.len() == 10 { format!("{text}T23:59:59.999999Z") } else { text.to_owned() };
        let in_utc =
            ["Z", "z", "UTC", "GMT"].iter().find_map(|zone| whole.strip_suffix(zone)).map(|time| format!("{time}+00"));
        OffsetDateTime::parse(&whole, &Rfc3339)
            .or_else(|_| OffsetDateTime::parse(in_utc.as_ref().unwrap_or(&whole), LOOSE_TIME))
            .or_else(|_| OffsetDateTime::parse(&whole, &Rfc2822))
            .ok()
            // The parser would read a stray sign as part of the year.
            .filter(|_| !text.starts_with(['-', '+']))
            .map(Self::from)
            .ok_or_else(|| {
                Error::invalid("write a time with its zone, as 2030-01-31T12:00:00Z, or a date, as 2030-01-31")
            })
    }
}

as_string!(Time, "date-time");

/// A whole number of days, weeks or years, up to 30 years. A year is 366 days, so a period is never too short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    count: u32,
    unit: char,
}

impl Period {
    pub(crate) const fn of_days(count: u32) -> Self {
        Self { count, unit: 'd' }
    }

    /// Its length, with 7 days to a week and 366 to a year.
    pub fn days(self) -> u32 {
        self.count.saturating_mul(match self.unit {
            'y' => 366,
            'w' => 7,
            _ => 1,
        })
    }
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.count, self.unit))
    }
}

impl FromStr for Period {
    type Err = Error;
    fn from_str(text: &str) -> Result<Self> {
        let refuse = |why: &str| Error::invalid(format!("{why}; write days, weeks or years, such as 30d, 12w or 7y"));
        let text = text.trim().to_lowercase();
        let (digits, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        let unit = match unit.trim() {
            _ if digits.is_empty() => return Err(refuse("a period starts with a positive whole number")),
            "d" | "day" | "days" => 'd',
            "w" | "week" | "weeks" => 'w',
            "y" | "year" | "years" => 'y',
            "" => return Err(refuse("a period needs a unit")),
            "m" | "mo" | "month" | "months" => return Err(refuse("months differ in length")),
            _ => return Err(refuse("that is not a period")),
        };
        let period = Self { count: digits.parse().unwrap_or(u32::MAX), unit };
        match period.days() {
            0 => Err(refuse("a period cannot be zero")),
            1..=10_980 => Ok(period),
            _ => Err(refuse("the longest period is 30 years (30y)")),
        }
    }
}

as_string!(Period, "period");

/// A retention period, or `forever`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifetime {
    /// Kept for this long, and then swept.
    For(Period),
    /// Never swept for its age.
    Forever,
}

impl Lifetime {
    /// `None` for `forever`.
    pub fn period(self) -> Option<Period> {
        if let Self::For(period) = self { Some(period) } else { None }
    }
}

impl fmt::Display for Lifetime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.period().map_or_else(|| "forever".to_owned(), |period| period.to_string()).fmt(f)
    }
}

impl FromStr for Lifetime {
    type Err = Error;
    fn from_str(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case("forever") { Ok(Self::Forever) } else { text.parse().map(Self::For) }
    }
}

as_string!(Lifetime, "lifetime");

/// When a version ends: after a period, or at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    /// Counted from the write or the renewal.
    After(Period),
    /// At a fixed instant, which must lie ahead.
    At(Time),
}

impl From<Period> for Ends {
    fn from(period: Period) -> Self {
        Self::After(period)
    }
}

impl From<Time> for Ends {
    fn from(time: Time) -> Self {
        Self::At(time)
    }
}

impl fmt::Display for Ends {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::After(period) => period.fmt(f),
            Self::At(time) => time.fmt(f),
        }
    }
}

impl FromStr for Ends {
    type Err = Error;
    fn from_str(text: &str) -> Result<Self> {
        let is_date = text.trim().as_bytes().get(4) == Some(&b'-') || text.contains(':');
        if is_date { text.parse().map(Self::At) } else { text.parse().map(Self::After) }
    }
}

as_string!(Ends, "ends");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn periods_are_read_as_people_write_them() {
        for (text, canonical, days) in [("7 Years", "7y", 2562), (" 12W ", "12w", 84), ("1 day", "1d", 1)] {
            let period: Period = text.parse().unwrap();
            assert_eq!((period.to_string().as_str(), period.days()), (canonical, days));
        }
        for text in ["6m", "6 months", "30", "0d", "-1d", "1.5y", "31y", "10981d", "99999999999y", "", "٣d"] {
            assert!(text.parse::<Period>().unwrap_err().message().contains("30d"), "{text}");
        }
    }

    #[test]
    fn a_time_needs_a_zone_and_a_date_is_the_end_of_its_day() {
        let read = |text: &str| text.parse::<Time>().map(|time| time.to_string());
        assert_eq!(read("2030-01-31").unwrap(), "2030-01-31T23:59:59.999999Z");
        assert_eq!(read("2030-01-31 12:00:00+02:00").unwrap(), "2030-01-31T10:00:00Z");
        for spelling in [
            "2030-01-31T12:00:00+0000",
            "2030-01-31 13:00+01",
            "2030-01-31 12:00:00.0 UTC",
            "2030-01-31 06:30:00 -0530",
            "2030-01-31T12:00Z",
            "Thu, 31 Jan 2030 12:00:00 GMT",
        ] {
            assert_eq!(read(spelling).unwrap(), "2030-01-31T12:00:00Z", "{spelling}");
        }
        assert!(read("2030-01-31T12:00:00").is_err());
        assert!(read("2030-02-30").is_err());
    }
}
