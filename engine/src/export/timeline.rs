//! The report's timeline as columns: what is due now, the next twelve months, then years.

use keepfor_core::{
    Time,
    export::report::{Due, Timeline, month_of},
};
use serde::Serialize;

pub(super) const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// How many years get a column of their own. One more column takes all that is later.
const YEARS: i32 = 8;

#[derive(Serialize)]
struct Column {
    /// In full, under its bar, and under its bar on a narrow screen.
    title: String,
    label: String,
    short: String,
    is_month: bool,
    due: Due,
}

#[derive(Serialize)]
pub(super) struct Chart {
    columns: Vec<Column>,
}

fn sum<'d>(months: impl Iterator<Item = (&'d i32, &'d Due)>) -> Due {
    months.fold(Due::default(), |sum, (_, due)| Due {
        memory: sum.memory + due.memory,
        jobs: sum.jobs + due.jobs,
        keep_for: sum.keep_for + due.keep_for,
        erasures: sum.erasures + due.erasures,
    })
}

impl Chart {
    pub fn of(timeline: &Timeline, now: Time) -> Self {
        let plain = |title: &str, label: &str, short: &str, due| Column {
            title: title.to_owned(),
            label: label.to_owned(),
            short: short.to_owned(),
            is_month: false,
            due,
        };
        let mut columns = vec![plain("Due now", "Due", "!", timeline.now)];
        let (first, after_months) = (month_of(now), month_of(now) + 12);
        for month in first..after_months {
            let (name, due) = (MONTHS[month.rem_euclid(12) as usize], sum(timeline.months.range(month..=month)));
            columns.push(Column { is_month: true, ..plain(&format!("{name} {}", month / 12), name, &name[..1], due) });
        }
        let first_year = after_months / 12;
        for year in first_year..first_year + YEARS {
            let start = after_months.max(year * 12);
            let title = if start % 12 == 0 { year.to_string() } else { format!("Rest of {year}") };
            let due = sum(timeline.months.range(start..(year + 1) * 12));
            columns.push(plain(&title, &year.to_string(), &format!("{:02}", year % 100), due));
        }
        let later = first_year + YEARS;
        columns.push(plain(&format!("{later} or later"), "Later", "+", sum(timeline.months.range(later * 12..))));
        Self { columns }
    }
}
