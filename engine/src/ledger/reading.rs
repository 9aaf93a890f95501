//! Reading a ledger from its start, verifying each line.

use std::io::{BufRead, Read};

use keepfor_core::{
    Error, Id, Result,
    schema::{acts::Entry, ledger::LedgerRow},
    transaction::ledger_text::{LedgerKeys, Position},
};

/// Above the largest line that keepfor writes, which holds a whole policy.
const LONGEST_LINE: u64 = 64 << 20;

pub(crate) struct Lines<'k, R> {
    keys: &'k LedgerKeys,
    input: R,
    pub id: Id,
    pub position: Position,
    /// The last line is whole, but lacks its line end.
    pub unterminated: bool,
}

fn damaged(why: impl Into<String>) -> Error {
    Error::integrity("ledger_damaged", why)
}

impl<'k, R: BufRead> Lines<'k, R> {
    pub fn new(keys: &'k LedgerKeys, input: R) -> Result<Self> {
        let mut lines = Self { keys, input, id: Id::default(), position: Position::default(), unterminated: false };
        lines.id =
            keys.read_header(&lines.next_line()?.ok_or_else(|| damaged("it is empty, or is not an erasure ledger"))?)?;
        Ok(lines)
    }

    fn next_line(&mut self) -> Result<Option<String>> {
        let mut line = Vec::new();
        loop {
            line.clear();
            let read = self.input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line);
            let length = read.map_err(|error| damaged(format!("it cannot be read: {error}")))? as u64;
            let is_last = !line.ends_with(b"\n") && length < LONGEST_LINE;
            if is_last && line.trim_ascii().is_empty() {
                return Ok(None);
            }
            match self.keys.verify(&mut self.position, &line) {
                Ok(Some(text)) => {
                    self.unterminated = is_last;
                    return Ok(Some(text.to_owned()));
                }
                Ok(None) if !is_last => {}
                Err(error) if !is_last || self.position.lines == 0 || is_whole(&line) => return Err(error),
                // A last line that was cut short belongs to no erasure.
                _ => return Ok(None),
            }
        }
    }

    pub fn next_entry(&mut self) -> Result<Option<Entry>> {
        self.next_line()?.map(|line| self.keys.read_entry(&line)).transpose()
    }

    /// Verifies the lines that a store knows, and that none of them is lost.
    pub fn skip_known(&mut self, known: &LedgerRow) -> Result<()> {
        while self.position.lines < known.lines && self.next_line()?.is_some() {}
        if self.position.lines < known.lines {
            return Err(damaged(format!(
                "it has lost lines: it has {}, and the store knows of {}",
                self.position.lines, known.lines
            )));
        }
        if self.position.lines == known.lines && self.position.mac != known.last_mac {
            return Err(damaged(format!("line {} is not the one that the store knows", known.lines)));
        }
        Ok(())
    }
}

/// A line that is complete JSON was altered, not cut short.
fn is_whole(line: &[u8]) -> bool {
    serde_json::from_slice::<serde_json::Map<_, _>>(line).is_ok()
}
