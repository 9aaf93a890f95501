//! A text that says whose it is, and what the rules then allow of it.

use std::fmt;

use anyhow::{Result, bail};

/// A set of identifiers. One that is erased or adopted comes back as another bit.
pub type Bits = u128;

const WORD: &str = "marked";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mark {
    /// The people of the job that wrote it.
    pub present: Bits,
    /// Those whose data that job had asked for, itself or through what it read.
    pub sources: Bits,
    pub mentioned: Bits,
    /// Those whom that job named, if it was a child.
    pub named: Bits,
    /// Grows with each text that is made.
    pub serial: Bits,
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{WORD} {:x}z{:x}z{:x}z{:x}z{:x}z",
            self.present, self.sources, self.mentioned, self.named, self.serial
        )
    }
}

impl Mark {
    pub fn all_in(text: &str) -> Result<Vec<Self>> {
        let parse = |rest: &str| {
            let parts = rest.trim_start().split('z').take(5).map(|part| Bits::from_str_radix(part, 16));
            let [present, sources, mentioned, named, serial] = parts.collect::<Result<Vec<_>, _>>()?[..] else {
                bail!("a mark was cut short");
            };
            Ok(Self { present, sources, mentioned, named, serial })
        };
        text.split(WORD).skip(1).map(parse).collect()
    }

    /// Everyone whose erasure or restriction reaches it.
    pub fn owners(self) -> Bits {
        self.present | self.sources | self.mentioned
    }
}

/// Who is who, and what they have asked for.
#[derive(Default)]
pub struct Roll {
    /// Each person's identifiers, where they have several.
    pub groups: Vec<Bits>,
    pub restricted: Bits,
    pub erased: Bits,
    /// Their erasure has been reported as done.
    pub gone: Bits,
    /// For each withdrawal, whom it reached and the last text from before it.
    pub withdrawn: Vec<(Bits, Bits)>,
    /// The texts that a correction has replaced, or that their person has had forgotten.
    pub replaced: Vec<Bits>,
}

impl Roll {
    pub fn with_links(&self, bits: Bits) -> Bits {
        self.groups.iter().filter(|group| *group & bits != 0).fold(bits, |all, group| all | group)
    }

    pub fn join(&mut self, bits: Bits) {
        let group = self.with_links(bits);
        self.groups.retain(|other| other & group == 0);
        self.groups.push(group);
        self.restricted = self.with_links(self.restricted);
    }

    /// Whole, or for the purpose.
    pub fn is_erased(&self, mark: Mark) -> bool {
        let is_withdrawn = |&(people, last): &(Bits, Bits)| mark.owners() & people != 0 && mark.serial <= last;
        mark.owners() & self.erased != 0 || self.withdrawn.iter().any(is_withdrawn)
    }

    pub fn is_closed(&self, mark: Mark) -> bool {
        mark.owners() & self.restricted != 0 || self.is_erased(mark)
    }

    /// Whether a job about these people may have it without asking.
    pub fn gives(&self, people: Bits, mark: Mark) -> bool {
        let (people, present) = (self.with_links(people), self.with_links(mark.present));
        mark.owners() == 0 || people == present || (mark.sources == 0 && people != 0 && people & !present == 0)
    }
}
