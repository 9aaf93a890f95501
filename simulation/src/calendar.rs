//! The model's calendar, which counts day by day.

use time::{Date, Duration, OffsetDateTime};

use crate::world::{DAY, Days, Instant};

/// How long a request may take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Due {
    Days(Days),
    Months(u8),
}

fn date(time: Instant) -> Date {
    (OffsetDateTime::UNIX_EPOCH + Duration::microseconds(time)).date()
}

pub fn start_of_day(time: Instant) -> Instant {
    time / DAY * DAY
}

pub fn end_of_day(time: Instant) -> Instant {
    start_of_day(time) + DAY - 1
}

/// The start of each day after this one.
fn days_after(time: Instant) -> impl Iterator<Item = Instant> {
    (1..).map(move |days| start_of_day(time) + days * DAY)
}

pub fn next_new_year(time: Instant) -> Instant {
    days_after(time).find(|&day| date(day).ordinal() == 1).unwrap_or(time)
}

impl Due {
    pub fn counted_from(self, received: Instant) -> Instant {
        end_of_day(match self {
            Self::Days(days) => received + days * DAY,
            Self::Months(months) => {
                let firsts = days_after(received).filter(|&day| date(day).day() == 1);
                let first = firsts.take(months.into()).last().unwrap_or(received);
                let same_month = days_after(first - DAY).take_while(|&day| date(day).month() == date(first).month());
                same_month.take(date(received).day().into()).last().unwrap_or(first)
            }
        })
    }
}
