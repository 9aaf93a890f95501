//! Columns that line up, in any script.

use unicode_width::UnicodeWidthStr;

use crate::terminal::{Terminal, escape};

/// One long value pushes only its own row aside.
const WIDEST_COLUMN: usize = 48;

/// The cells of a row, from anything that can be displayed.
macro_rules! row {
    ($($cell:expr),+ $(,)?) => { [$($cell.to_string()),+] };
}

pub(crate) use row;

impl Terminal {
    /// Prints `empty` in place of a table without rows, if it says anything.
    pub fn table<const N: usize>(&self, heads: [&str; N], rows: impl IntoIterator<Item = [String; N]>, empty: &str) {
        let mut rows = rows.into_iter().peekable();
        if rows.peek().is_some() {
            self.columns([heads.map(str::to_uppercase)].into_iter().chain(rows));
        } else if !empty.is_empty() {
            self.line(empty);
        }
    }

    /// A table that follows something else, and is left out when it has no rows.
    pub fn section<const N: usize>(&self, heads: [&str; N], rows: impl IntoIterator<Item = [String; N]>) {
        let mut rows = rows.into_iter().peekable();
        if rows.peek().is_some() {
            self.line("");
            self.table(heads, rows, "");
        }
    }

    pub fn columns<const N: usize>(&self, rows: impl IntoIterator<Item = [String; N]>) {
        let rows: Vec<_> = rows.into_iter().map(|row| row.map(|cell| escape(&cell))).collect();
        let widths: [usize; N] = std::array::from_fn(|column| {
            rows.iter().map(|row| row[column].width()).filter(|width| *width <= WIDEST_COLUMN).max().unwrap_or(0)
        });
        for row in &rows {
            let padded =
                |(cell, width): (&String, usize)| cell.clone() + &" ".repeat(width.saturating_sub(cell.width()) + 2);
            self.line(row.iter().zip(widths).map(padded).collect::<String>().trim_end());
        }
    }
}
