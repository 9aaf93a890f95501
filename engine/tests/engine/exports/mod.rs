//! Bundles, the tenant's and the audit log's exports, and the report.

mod browser;
mod bundle;
mod documents;
mod every_table;
mod personal;
mod tenant;

use std::{collections::BTreeMap, fs::File, io::Read as _, path::PathBuf};

use keepfor::*;
use serde_json::{Value, json};

pub use self::{
    every_table::{stored, with_every_table},
    personal::belongings_marked,
};
use crate::support::*;

/// An export, with the files of its zip.
pub struct Copy {
    pub export: Export,
    files: BTreeMap<String, String>,
}

impl Copy {
    fn made(world: &World, export: impl FnOnce(PathBuf) -> Result<Export>) -> Self {
        let folder = tempfile::tempdir_in(&world.temp).unwrap();
        let path = folder.path().join("copy.zip");
        let export = export(path.clone()).unwrap();
        let (mut zip, mut files) = (zip::ZipArchive::new(File::open(path).unwrap()).unwrap(), BTreeMap::new());
        for at in 0..zip.len() {
            let (mut file, mut text) = (zip.by_index(at).unwrap(), String::new());
            file.read_to_string(&mut text).unwrap();
            files.insert(file.name().unwrap().into_owned(), text);
        }
        Self { export, files }
    }

    pub fn of(world: &World, subject: impl Into<Subject>, content: bool) -> Self {
        Self::made(world, |path| world.dana.subjects().export(ExportSubject::new(subject, path, content)))
    }

    pub fn own(world: &World, person: &str) -> Self {
        Self::made(world, |path| world.kf.export_own(ExportOwn::new(person, path)))
    }

    pub fn of_tenant(world: &World, content: bool) -> Self {
        Self::made(world, |path| world.dana.tenant().export(ExportTenant::new(path, content)))
    }

    pub fn rows(&self, table: &str) -> Vec<Value> {
        self.files[&format!("{table}.jsonl")].lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.files[name]).unwrap()
    }

    #[track_caller]
    pub fn has(&self, texts: &[&str]) {
        for text in texts {
            assert!(self.files.values().any(|file| file.contains(text)), "the copy lacks {text}");
        }
    }

    #[track_caller]
    pub fn lacks(&self, texts: &[&str]) {
        for text in texts {
            assert_eq!(self.files.iter().find(|(_, file)| file.contains(text)).map(|(name, _)| name), None, "{text}");
        }
    }

    fn left_out(&self, reason: LeftOutReason) -> Vec<Option<Id>> {
        self.export.left_out.iter().filter(|it| it.reason == reason).map(|it| it.job).collect()
    }
}

/// What `give_content` stores, each after its mark.
const CONTENT: [&str; 10] =
    ["TEXT", "DATA", "KEY", "SPACE", "LABEL", "BOARD-NAME", "BOARD-VALUE", "HOST-ROW", "CONTEST", "HISTORY"];

pub fn content_marked(mark: &str) -> [String; 10] {
    CONTENT.map(|kind| format!("{mark}-{kind}"))
}

/// Stores every kind of content about a subject, and gives the ids of its three jobs.
fn give_content(world: &World, subject: &str, mark: &str) -> [Id; 3] {
    let [text, data, key, space, label, name, value, row, contest, history] = content_marked(mark);
    let support = world.support(subject);
    let write = Write::from(text).data(json!({"note": data})).key(&key).namespace([&space]).labels([label]);
    support.memory().write(write.embedding(vec![0.5, 0.25])).unwrap();
    support.memory().read(Read::from(key).namespace([space])).unwrap().unwrap();
    support.board().set(SetNote::new(name, value)).unwrap();
    support.attach(Attach::new("tickets", row)).unwrap();
    support.finish(FinishJob::new()).unwrap();

    let scoring =
        world.kf.job(StartJob::new("scorer").purpose("credit").subject(subject).input("application")).unwrap();
    scoring.step(RecordStep::new("read income").input("application").model("small")).unwrap();
    scoring.finish(FinishJob::new().outcome("declined")).unwrap();
    world.dana.subjects().contest(ContestDecision::new(scoring.id(), contest)).unwrap();

    let billing = world.job("bookkeeper", "billing", &[subject]);
    billing.finish(FinishJob::new()).unwrap();
    world.kf.copies().store(StoreCopy::new(billing.id(), history)).unwrap();
    [support.id(), scoring.id(), billing.id()]
}

pub fn strs(texts: &[String]) -> Vec<&str> {
    texts.iter().map(String::as_str).collect()
}

fn restrict(world: &World, person: &str, reason: &str) {
    world.dana.subjects().restrict(RestrictSubject::new(person, reason)).unwrap();
}

/// The plain digest of the input that `give_content` scores.
fn plain_digest(world: &World, person: &str) -> String {
    world.dana.subjects().decisions(ListDecisions::new(person)).unwrap()[0].input_digest.clone().unwrap()
}
