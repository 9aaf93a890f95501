//! Making an export, and finding all the content in its files.

use std::{fs::File, io::read_to_string, path::Path};

use keepfor::{ExportOwn, ExportSubject, ExportTenant, Keepfor};

use super::made::{Made, WORD};
use crate::{steps::*, view};

pub fn write(made: &Made, kf: &Keepfor, bundle: Bundle, path: &Path) -> keepfor::Result<keepfor::Export> {
    match bundle {
        Bundle::Own(person) => kf.export_own(ExportOwn::new(made.subject(person), path)),
        Bundle::Subject { by, subject } => {
            kf.acting_as(by).subjects().export(ExportSubject::new(made.subject(subject), path, true))
        }
        Bundle::Tenant { by } => kf.acting_as(by).tenant().export(ExportTenant::new(path, true)),
    }
}

/// Each text with its table. The bundle's page and its sheet of memory may repeat what the tables have, but add nothing.
pub fn read(path: &Path) -> anyhow::Result<String> {
    let (mut zip, mut found, mut repeated) = (zip::ZipArchive::new(File::open(path)?)?, Vec::new(), Vec::new());
    for at in 0..zip.len() {
        let file = zip.by_index(at)?;
        let table = file.name()?.split(['.', '/']).next().unwrap_or_default().to_owned();
        for rest in read_to_string(file)?.split(WORD).skip(1) {
            let text: Label = rest.chars().skip(1).take_while(char::is_ascii_digit).collect::<String>().parse()?;
            (if ["index", "memory"].contains(&&*table) { &mut repeated } else { &mut found })
                .push((table.clone(), text));
        }
    }
    repeated.retain(|(_, text)| found.iter().all(|(_, known)| known != text));
    let mut found: Vec<String> =
        found.iter().chain(&repeated).map(|(table, text)| view::content(table, *text)).collect();
    found.sort();
    Ok(found.concat())
}
