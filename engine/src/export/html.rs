//! The pages. Templates are named `.html`, which turns escaping on for every value.

use keepfor_core::{Error, Result, processing::Register};
use minijinja::{Environment, value::Serde};
use serde_json::{Value, json};

use super::timeline::MONTHS;

const TEMPLATES: &[(&str, &str)] = &[
    ("style.css", include_str!("templates/style.css")),
    ("base.html", include_str!("templates/base.html")),
    ("bundle.html", include_str!("templates/bundle.html")),
    ("entry.html", include_str!("templates/entry.html")),
    ("parts.html", include_str!("templates/parts.html")),
    ("processing.html", include_str!("templates/processing.html")),
    ("register.html", include_str!("templates/register.html")),
    ("report.html", include_str!("templates/report.html")),
    ("timeline.html", include_str!("templates/timeline.html")),
];

/// `2030-01-31T12:00:00Z` as `31 Jan 2030`, which no line break parts.
fn date(time: &str) -> String {
    let parts = || {
        let month = MONTHS.get(time.get(5..7)?.parse::<usize>().ok()?.checked_sub(1)?)?;
        Some(format!("{}\u{a0}{month}\u{a0}{}", time.get(8..10)?.trim_start_matches('0'), time.get(..4)?))
    };
    parts().unwrap_or_else(|| time.to_owned())
}

fn moment(time: &str) -> String {
    format!("{}, {}\u{a0}UTC", date(time), time.get(11..16).unwrap_or_default())
}

fn grouped(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

fn counted(number: u64, noun: &str) -> String {
    format!("{}\u{a0}{noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// `7y` as `7 years`.
fn period(period: &str) -> String {
    let units = [('d', "day"), ('w', "week"), ('y', "year")];
    let spelt =
        units.iter().find_map(|(letter, unit)| Some(counted(period.strip_suffix(*letter)?.parse().ok()?, unit)));
    spelt.unwrap_or_else(|| period.to_owned())
}

/// The error's own text can quote the data.
fn failed(error: minijinja::Error) -> Error {
    let place = format!("{}, line {}", error.name().unwrap_or("a template"), error.line().unwrap_or(0));
    Error::unavailable("page_failed", format!("the page cannot be made ({}, in {place})", error.kind()))
}

pub(super) struct Pages(Environment<'static>);

impl Pages {
    /// Every template can read the `register`.
    pub fn about(register: &Register) -> Result<Self> {
        let mut pages = Environment::new();
        pages.add_filter("date", date);
        pages.add_filter("moment", moment);
        pages.add_filter("grouped", grouped);
        pages.add_filter("counted", counted);
        pages.add_filter("period", period);
        pages.add_global("register", Serde(json!(register)));
        TEMPLATES.iter().try_for_each(|(name, source)| pages.add_template(name, source)).map_err(failed)?;
        Ok(Self(pages))
    }

    pub fn render(&self, name: &str, context: &Value) -> Result<String> {
        self.0.get_template(name).and_then(|page| page.render(Serde(context))).map_err(failed)
    }
}
