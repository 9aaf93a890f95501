//! Bundles, the tenant's and the audit log's exports, and the report.

mod browser;
mod bundle;
mod chats;
mod documents;
mod every_table;
mod page;
mod personal;
mod report;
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
    /// In the zip's order.
    names: Vec<String>,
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
        let names = (0..zip.len()).map(|at| zip.by_index(at).unwrap().name().unwrap().into_owned()).collect();
        Self { export, files, names }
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
        let lines = self.files.get(&format!("{table}.jsonl")).into_iter().flat_map(|file| file.lines());
        lines.map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// What a reader of its page sees, with all that is folded.
    fn page(&self) -> String {
        text_of_page(&self.files["index.html"])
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

/// A page without its markup, and with one plain space for any run of white space.
fn text_of_page(html: &str) -> String {
    let body = html.split_once("<body>").unwrap().1;
    let is_inline =
        |tag: &str| ["a", "bdi", "code", "q", "span"].contains(&tag.trim_matches('/').split(' ').next().unwrap());
    let parts = body.split('<').filter_map(|part| part.split_once('>'));
    let mut text: String = parts.flat_map(|(tag, text)| [if is_inline(tag) { "" } else { " " }, text]).collect();
    for (entity, letter) in [
        ("&#x27;", "'"),
        ("&#39;", "'"),
        ("&#x2f;", "/"),
        ("&quot;", "\""),
        ("&#34;", "\""),
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&amp;", "&"),
    ] {
        text = text.replace(entity, letter);
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_says(page: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(page.contains(phrase), "the page lacks `{phrase}`: {page}");
    }
}

fn sheet(text: &str) -> Vec<Vec<String>> {
    let rows = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes()).into_records();
    rows.map(|row| row.unwrap().iter().map(str::to_owned).collect()).collect()
}

/// A tenant that states its controller, a deadline, and all about the purpose `support`.
fn described_world() -> World {
    let policy = json!({
        "isolation": "strict",
        "members": {"dana": ["admin", "content"], "omar": ["admin"]},
        "controller": {
            "name": "Example Cycles",
            "address": "1 Spoke Lane",
            "contact": "The privacy desk",
            "officer": "The officer in room 4",
            "rights": "Ask us to correct or erase this, or complain to the authority",
            "security": "Locked doors",
        },
        "requests": {"due": "1 month"},
        "legal_bases": {"contract": "The customer agreement", "consent": "The customer opted in"},
        "purposes": {
            "support": {
                "basis": "contract",
                "description": "Answering customers",
                "people": ["Customers"],
                "data": ["Contact details", "Messages"],
                "source": "The customer",
                "recipients": ["The model provider"],
                "transfers": ["Canada under an adequacy decision"],
            },
            "marketing": {"basis": "consent", "description": "Sending offers", "consent": "required", "transfers": []},
            "billing": {"basis": "contract", "description": "Issuing invoices"},
            "credit": {"basis": "contract", "description": "Deciding who may pay later"},
        },
        "agents": [
            {"name": "helper", "purposes": ["support", "marketing"]},
            {"name": "bookkeeper", "purposes": ["billing"], "keep_for": "7y", "keep_from": "year_end"},
            {"name": "scorer", "purposes": ["credit"], "decides_about_subject": true},
        ],
        "person_memory": [{"agent": "helper", "purpose": "support"}, {"agent": "bookkeeper", "purpose": "billing"}],
        "retention": {"jobs": "365d", "audit": "forever"},
    });
    World::opened(|dir, options| open(dir, options.policy(policy).durability(Durability::Normal)))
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
