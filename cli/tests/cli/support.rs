use std::{
    fs::{self, File},
    io::{Read as _, Write as _},
    path::PathBuf,
    process::{Command, Stdio},
};

use keepfor::{FinishJob, Id, Keepfor, Options, StartJob, Write};
use serde_json::Value;
use tempfile::TempDir;
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

pub const POLICY: &str = "\
members:
  ines: [admin, content]
  tom: [admin]
  lea: []
legal_bases:
  terms: The terms of sale
  tax: The tax code
purposes:
  care: {basis: terms}
  offers: {basis: terms}
  books: {basis: tax}
retention:
  jobs: 2y
  audit: forever
agents:
  - name: desk
    purposes: [care, offers]
    decides_about_subject: true
  - name: clerk
    purposes: [books]
    keep_for: 6y
person_memory:
  - {agent: desk, purpose: care}
  - {agent: clerk, purpose: books}
";

pub const MIA: &str = "mia@example.org";

/// A working directory, whose store is in `data`, with `ines` acting.
pub struct Site {
    dir: TempDir,
    pub env: Vec<(&'static str, String)>,
}

/// Each name in a zip with its content.
pub type Files = Vec<(String, String)>;

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Site {
    pub fn empty() -> Self {
        let env = vec![("KEEPFOR_DIR", "data".to_owned()), ("KEEPFOR_ACTOR", "ines".to_owned())];
        Self { dir: TempDir::new().unwrap(), env }
    }

    pub fn new() -> Self {
        Self::empty().init(POLICY)
    }

    pub fn with_four_eyes() -> Self {
        Self::empty().init(&format!("{POLICY}governance: {{four_eyes: true}}\n"))
    }

    pub fn init(self, policy: &str) -> Self {
        self.put("policy.yaml", policy);
        self.run("init --policy policy.yaml").exits(0);
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.dir.path().join(name)
    }

    pub fn put(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn unzip(&self, name: &str) -> Files {
        let mut archive = ZipArchive::new(File::open(self.path(name)).unwrap()).unwrap();
        let count = archive.len();
        let read = |index| {
            let (mut entry, mut content) = (archive.by_index(index).unwrap(), String::new());
            entry.read_to_string(&mut content).unwrap();
            (String::from_utf8(entry.name_raw().to_vec()).unwrap(), content)
        };
        (0..count).map(read).collect()
    }

    pub fn repack(&self, from: &str, to: &str, edit: impl FnOnce(&mut Files)) {
        let (mut files, mut zip) = (self.unzip(from), ZipWriter::new(File::create(self.path(to)).unwrap()));
        edit(&mut files);
        for (name, content) in files {
            zip.start_file(name, SimpleFileOptions::default()).unwrap();
            zip.write_all(content.as_bytes()).unwrap();
        }
        zip.finish().unwrap();
    }

    /// Keeps what a command prints in a file.
    #[track_caller]
    pub fn save(&self, line: &str, name: &str) {
        self.put(name, self.run(line).exits(0).out);
    }

    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(self.env.clone()).current_dir(self.dir.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// The line is split at spaces only.
    pub fn command(&self, line: &str) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_keepfor"));
        command.args(line.split(' '));
        command
    }

    #[track_caller]
    pub fn run(&self, line: &str) -> Ran {
        Ran::of(&mut self.command(line), "")
    }

    #[track_caller]
    pub fn json(&self, line: &str, code: i32) -> Value {
        serde_json::from_str(&self.run(&format!("{line} --json")).exits(code).out).unwrap()
    }

    pub fn open(&self) -> Keepfor {
        keepfor::open(self.path("data"), Options::new()).unwrap()
    }

    pub fn remember(&self, subject: &str) -> Id {
        remember(&self.open(), "desk", "care", subject)
    }
}

/// One finished job, which wrote one memory.
pub fn remember(kf: &Keepfor, agent: &str, purpose: &str, subject: &str) -> Id {
    let job = kf.job(StartJob::new(agent).subject(subject).purpose(purpose)).unwrap();
    job.memory().write(Write::from("Call before noon").key("contact")).unwrap();
    job.finish(FinishJob::new()).unwrap();
    job.id()
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

impl Ran {
    pub fn of(command: &mut Command, input: &str) -> Self {
        let mut child = command.spawn().unwrap();
        // The command may end without reading.
        _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code().unwrap(), out, err }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{self:#?}");
        self
    }

    /// On standard output, where any run of spaces counts as one.
    #[track_caller]
    pub fn prints(self, expected: &str) -> Self {
        let squeezed = self.out.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        assert!(squeezed.contains(expected), "no {expected:?} in {self:#?}");
        self
    }

    /// On standard error.
    #[track_caller]
    pub fn says(self, expected: &str) -> Self {
        assert!(self.err.contains(expected), "no {expected:?} in {self:#?}");
        self
    }

    #[track_caller]
    pub fn hides(self, secret: &str) -> Self {
        assert!(!self.out.contains(secret) && !self.err.contains(secret), "{secret:?} is in {self:#?}");
        self
    }
}
