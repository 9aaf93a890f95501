//! An input read as edits to a valid artefact. No fuzzer would find its way past a MAC or a checksum from nothing.
//!
//! An edit is an operation (1 byte), a line (2), a place (2), a length (1) and a text of that length. Numbers are
//! big-endian, and wrap around to fit.

use std::ops::Range;

pub type Lines = Vec<Vec<u8>>;

/// The lines, each with its line end.
pub fn lines_of(text: &[u8]) -> Lines {
    text.split_inclusive(|&byte| byte == b'\n').map(<[u8]>::to_vec).collect()
}

/// Edits bytes that have no lines, with each block of a tar file's size as one.
pub fn apply_to_bytes(edits: &[u8], bytes: &[u8]) -> Vec<u8> {
    apply(edits, bytes.chunks(512).map(<[u8]>::to_vec).collect()).concat()
}

pub fn apply(mut edits: &[u8], mut lines: Lines) -> Lines {
    while let Some((&[operation, l0, l1, p0, p1, length], rest)) = edits.split_first_chunk()
        && !lines.is_empty()
    {
        let text;
        (text, edits) = rest.split_at(rest.len().min(length.into()));
        let (line, place) = (usize::from(u16::from_be_bytes([l0, l1])), usize::from(u16::from_be_bytes([p0, p1])));
        edit(&mut lines, operation, line, place, text);
    }
    lines
}

fn edit(lines: &mut Lines, operation: u8, line: usize, place: usize, text: &[u8]) {
    let (line, other) = (line % lines.len(), place % lines.len());
    let column = place % (lines[line].len() + 1);
    let covered = column..lines[line].len().min(column + text.len());
    let mut replace = |range: Range<usize>, with: &[u8]| drop(lines[line].splice(range, with.iter().copied()));
    match operation % 10 {
        0 => replace(column..column, text),
        1 => replace(covered, text),
        2 => replace(covered, &[]),
        3 => lines[line][covered].make_ascii_uppercase(),
        4 => {
            lines.truncate(line + 1);
            lines[line].truncate(column);
        }
        5 => drop(lines.remove(line)),
        6 => lines.insert(other, lines[line].clone()),
        7 => lines.swap(line, other),
        8 => set_field(&mut lines[line], place, text),
        // A field of another line, which is how an id comes to point at the wrong row.
        _ => {
            let (distance, offset) = (text.first().map_or(1, |&it| it.into()), text.get(1).map_or(0, |&it| it.into()));
            let source = &lines[(line + distance) % lines.len()];
            let value = field(source, place + offset).map(|range| source[range].to_vec()).unwrap_or_default();
            set_field(&mut lines[line], place, &value);
        }
    }
}

/// Where a key or a scalar stands in a line of JSON.
fn field(line: &[u8], number: usize) -> Option<Range<usize>> {
    let (mut fields, mut start, mut is_quoted) = (Vec::new(), 0, false);
    for (at, byte) in line.iter().enumerate() {
        is_quoted ^= *byte == b'"' && !line[..at].ends_with(b"\\");
        if !is_quoted && b"[]{},:\n".contains(byte) {
            fields.extend((start < at).then_some(start..at));
            start = at + 1;
        }
    }
    fields.get(number.checked_rem(fields.len())?).cloned()
}

fn set_field(line: &mut Vec<u8>, number: usize, value: &[u8]) {
    if let Some(range) = field(line, number) {
        line.splice(range, value.iter().copied());
    }
}
