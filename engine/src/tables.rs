//! Tables as spreadsheets save them: a header, and rows whose cells are parted by commas, semicolons or tabs.

use std::{
    collections::VecDeque,
    io::{self, Read},
    path::Path,
};

use csv::{ByteRecord, Position};
use keepfor_core::{Error, Result, limits};

use crate::{disk, reading};

/// Room for text and data at their limits, written with escapes.
pub(crate) const LONGEST_LINE: usize = 16 << 20;

pub(crate) fn text_of(bytes: &[u8]) -> Result<&str> {
    limits::size("the line", bytes.len(), LONGEST_LINE)?;
    str::from_utf8(bytes).ok().filter(|text| !text.contains('\0')).ok_or_else(|| Error::invalid(reading::NOT_TEXT))
}

/// For an item that has no end in sight, so that the next cannot be found without holding it all.
pub(crate) fn endless_item() -> Error {
    Error::too_large("this item is larger than the limit of 16 MiB, so the rest was not read; check its quotes")
}

pub(crate) fn is_table(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("csv") || it.eq_ignore_ascii_case("tsv"))
}

pub(crate) struct Header {
    /// In lower case, with underscores.
    pub cells: Vec<String>,
    /// A space follows each delimiter, and is no part of a cell.
    pub is_spaced: bool,
}

/// The parser places a row where the one before it ended. This keeps the input from there on, to find its real line.
struct Lines<R> {
    input: R,
    kept: VecDeque<u8>,
    kept_from: u64,
}

impl<R: Read> Read for Lines<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.is_overfull() {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.input.read(buffer).inspect(|length| self.kept.extend(&buffer[..*length]))
    }
}

impl<R> Lines<R> {
    /// It has the row before, the one that is being read, and the parser's buffer.
    fn is_overfull(&self) -> bool {
        self.kept.len() > 2 * LONGEST_LINE + (1 << 16)
    }

    fn of_row(&mut self, at: &Position) -> u64 {
        self.kept.drain(..(at.byte() - self.kept_from) as usize);
        self.kept_from = at.byte();
        at.line() + self.kept.iter().take_while(|it| b"\r\n".contains(it)).filter(|it| **it == b'\n').count() as u64
    }
}

/// The header, and each row that is not blank with its line. `start` is the beginning of the input.
pub(crate) fn read(
    input: impl Read,
    start: &[u8],
    path: &Path,
) -> Result<(Header, impl Iterator<Item = (u64, Result<ByteRecord>)>)> {
    let delimiter =
        start.trim_ascii_start().iter().take_while(|it| !b"\r\n".contains(it)).find(|it| b",;\t".contains(it));
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(*delimiter.unwrap_or(&b','))
        .has_headers(false)
        .flexible(true)
        .from_reader(Lines { input, kept: VecDeque::new(), kept_from: 0 });
    let rows = std::iter::from_fn(move || {
        let (mut row, at) = (ByteRecord::new(), reader.position().clone());
        let read = reader.read_byte_record(&mut row).map_err(|error| match reader.get_ref().is_overfull() {
            true => endless_item(),
            false => disk::file_error(path, &error.into()),
        });
        let row = read.map(|is_read| is_read.then_some(row)).transpose()?;
        Some((reader.get_mut().of_row(&at), row))
    });
    let mut rows =
        rows.filter(|(_, row)| !row.as_ref().is_ok_and(|row| row.iter().all(|cell| cell.trim_ascii().is_empty())));
    // Excel's own first line only names the delimiter.
    let is_hint = |row: &Result<ByteRecord>| row.as_ref().is_ok_and(|row| row.as_slice() == b"sep=");
    let header = rows.find(|(_, row)| !is_hint(row)).ok_or_else(|| Error::invalid("the file is empty"))?.1?;
    let is_spaced = header.len() > 1 && header.iter().skip(1).all(|name| name.starts_with(b" "));
    let cells = header
        .iter()
        .map(|name| Ok(text_of(name)?.trim().to_lowercase().replace([' ', '-'], "_")))
        .collect::<Result<_>>()?;
    Ok((Header { cells, is_spaced }, rows))
}

impl Header {
    /// Each cell that is not empty, with the name of its column.
    pub fn name_cells<'r>(&self, row: &'r ByteRecord) -> Result<Vec<(&str, &'r str)>> {
        if self.is_spaced && row.iter().any(|cell| cell.starts_with(b" \"")) {
            return Err(Error::invalid("remove the space before a cell's opening quote"));
        }
        if row.len() < self.cells.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1) {
            return Err(Error::invalid(
                "this row has fewer cells than the header; check its quotes, and that the file is whole",
            ));
        }
        let unnamed =
            || Error::invalid("this row has a cell that the header does not name; put a text with commas in quotes");
        let named = |(at, cell)| {
            let name: &String = self.cells.get::<usize>(at).filter(|name| !name.is_empty()).ok_or_else(unnamed)?;
            Ok((name.as_str(), text_of(cell)?))
        };
        row.iter().enumerate().filter(|(_, cell)| !cell.trim_ascii().is_empty()).map(named).collect()
    }
}
