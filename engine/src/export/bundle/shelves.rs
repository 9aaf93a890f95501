//! The page's entries wait on disk, by section, so that a bundle of any size takes little memory.

use std::{
    collections::BTreeMap,
    fs::File,
    io::{self, BufWriter, Read, Seek, SeekFrom, Write},
    ops::Range,
};

/// A section shows this many entries, and folds the rest away.
const UNFOLDED: u64 = 20;
/// How a template asks for a shelf. Values are escaped, so none can forge it.
const MARK: (&str, &str) = ("<!--shelf ", "-->");

pub(super) struct Shelves {
    spool: BufWriter<File>,
    end: u64,
    /// Where each shelf's entries are. The folded ones are under its name followed by ` rest`.
    places: BTreeMap<String, Vec<Range<u64>>>,
    counts: BTreeMap<String, u64>,
}

impl Shelves {
    pub fn new(scratch: File) -> Self {
        Self { spool: BufWriter::new(scratch), end: 0, places: BTreeMap::new(), counts: BTreeMap::new() }
    }

    pub fn put(&mut self, shelf: &str, entry: &str) -> io::Result<()> {
        writeln!(self.spool, "{entry}")?;
        let place = self.end..self.end + entry.len() as u64 + 1;
        self.end = place.end;
        let count = self.counts.entry(shelf.to_owned()).or_default();
        *count += 1;
        let name = if *count > UNFOLDED { format!("{shelf} rest") } else { shelf.to_owned() };
        let places = self.places.entry(name).or_default();
        match places.last_mut().filter(|last| last.end == place.start) {
            Some(last) => last.end = place.end,
            None => places.push(place),
        }
        Ok(())
    }

    /// How many entries each shelf has, and how many of them are folded.
    pub fn counts(&self) -> BTreeMap<String, u64> {
        let folded = self.counts.iter().map(|(shelf, count)| (format!("{shelf} rest"), count.saturating_sub(UNFOLDED)));
        folded.chain(self.counts.clone()).collect()
    }

    pub fn framed_by(self, frame: String) -> io::Result<Page> {
        let size = self.end + frame.len() as u64;
        Ok(Page { size, frame, spool: self.spool.into_inner()?, places: self.places })
    }
}

pub struct Page {
    /// Its size at most, in bytes.
    pub size: u64,
    frame: String,
    spool: File,
    places: BTreeMap<String, Vec<Range<u64>>>,
}

impl Page {
    pub fn write(mut self, file: &mut dyn Write) -> io::Result<()> {
        let mut rest = self.frame.as_str();
        while let Some((before, marked)) = rest.split_once(MARK.0)
            && let Some((shelf, after)) = marked.split_once(MARK.1)
        {
            file.write_all(before.as_bytes())?;
            for place in self.places.get(shelf).into_iter().flatten() {
                self.spool.seek(SeekFrom::Start(place.start))?;
                io::copy(&mut (&self.spool).take(place.end - place.start), file)?;
            }
            rest = after;
        }
        file.write_all(rest.as_bytes())
    }
}
