//! The rows of people's requests, and when those fall due.

use std::{fmt, str::FromStr};

use time::{Date, Month, OffsetDateTime};

use crate::{Error, Id, Period, Result, Time, macros::as_string, store::table, string_enum};

string_enum! {
    /// What a person asks for.
    RequestKind {
        /// A copy of what is held about them.
        Access = "access",
        /// That it is deleted.
        Erasure = "erasure",
        /// That something wrong is put right.
        Correction = "correction",
        /// That it is kept, but not used.
        Restriction = "restriction",
        /// That it is not used for one purpose.
        Objection = "objection",
        /// A copy that another service can take in.
        Portability = "portability",
        /// That a decision about them is looked at again.
        Contest = "contest",
        /// Anything else.
        Other = "other",
    }
}

table! {
    RequestRow in Tenant "requests" {
        /// That of a contest is the contest's.
        id: Id = MetadataOnly,
        kind: RequestKind = MetadataOnly,
        /// It leads to nobody once they are erased.
        subject: Id = LookupKey,
        reference: Option<String> = MetadataOnly,
        received_at: Time = MetadataOnly,
        due: Option<Time> = MetadataOnly,
        extended: bool = MetadataOnly,
        open: bool = MetadataOnly,
        closed_at: Option<Time> = MetadataOnly,
        outcome: Option<String> = MetadataOnly,
        /// Under the subject's key.
        extension_reason: Option<Vec<u8>> = Encrypted,
        closing_reason: Option<Vec<u8>> = Encrypted,
    }
    key(id)
    index BY_OPEN(open)
    index BY_SUBJECT(subject)
    register("That a person made a request, when it was answered, and the reasons given", LegalObligation, CryptoShred)
}

/// How long a request may take: a period, or calendar months.
#[derive(Clone, Copy, PartialEq)]
pub enum Deadline {
    Days(Period),
    Months(u8),
}

impl Deadline {
    /// The end of the last day, in UTC. A month that lacks the day of receipt ends on its own last.
    pub fn from(self, received: Time) -> Time {
        let months = match self {
            Self::Days(period) => return (received + period).end_of_day(),
            Self::Months(months) => months,
        };
        let start = OffsetDateTime::from(received);
        let year = start.year() + (i32::from(u8::from(start.month())) - 1 + i32::from(months)) / 12;
        let month: Month = start.month().nth_next(months % 12);
        let date = Date::from_calendar_date(year, month, start.day().min(month.length(year)));
        date.map_or(Time::NEVER, |date| Time::from(date.midnight().assume_utc()).end_of_day())
    }
}

impl fmt::Display for Deadline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Days(period) => period.fmt(f),
            Self::Months(1) => f.write_str("1 month"),
            Self::Months(months) => write!(f, "{months} months"),
        }
    }
}

impl FromStr for Deadline {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim().to_lowercase();
        let count = ["months", "month", "mo", "m"].iter().find_map(|unit| text.strip_suffix(unit));
        let deadline = match count {
            Some(count) => count.trim().parse().ok().filter(|months| *months > 0).map(Self::Months),
            None => text.parse().ok().map(Self::Days),
        };
        deadline.ok_or_else(|| Error::invalid("write days, weeks or calendar months, such as 30d or 1 month"))
    }
}

as_string!(Deadline, "deadline");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deadline_ends_with_its_last_day() {
        for (deadline, received, due) in [
            ("1 month", "2029-12-31", "2030-01-31"),
            ("1 Month", "2032-01-31T00:00:00Z", "2032-02-29"),
            ("3 months", "2030-11-30", "2031-02-28"),
            ("24mo", "2030-05-05", "2032-05-05"),
            ("30d", "2030-01-31T08:00:00Z", "2030-03-02"),
        ] {
            let deadline: Deadline = deadline.parse().unwrap();
            assert_eq!(deadline.from(received.parse().unwrap()), due.parse().unwrap());
        }
        assert!(["0 months", "month", "30", "-1m"].iter().all(|text| text.parse::<Deadline>().is_err()));
    }
}
