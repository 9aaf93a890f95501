//! Runs each check over its seeds. The library must take a seed named `good-…` and refuse any other, so a seed that
//! no longer reaches what it was written for fails here.

use std::{fs, path::Path};

use keepfor_fuzz::checks::{self, Verdict};

fn seeds(target: &str) -> Vec<(String, Vec<u8>)> {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("seeds").join(target)).unwrap();
    let read = |file: fs::DirEntry| (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap());
    files.map(|file| read(file.unwrap())).collect()
}

fn run(target: &str, check: fn(&[u8]) -> Verdict) {
    let mut surprises = Vec::new();
    for (name, seed) in seeds(target) {
        // Shown if the check panics.
        println!("{name}");
        let verdict = check(&seed);
        if verdict.is_ok() != name.starts_with("good-") {
            surprises.push(format!("{name}: {verdict:?}"));
        }
    }
    assert!(surprises.is_empty(), "{surprises:#?}");
}

macro_rules! over_seeds {
    ($($target:ident),+) => {$(
        #[test]
        fn $target() {
            run(stringify!($target), checks::$target::check);
        }
    )+};
}

over_seeds!(backup, evidence, identifiers, import, ledger, periods, policy, requests, sealed);

/// Whoever adds a call must look at whether it names a file, which `src/script.rs` has to know.
#[test]
fn every_call_has_a_seed() {
    let scripts: String = seeds("requests").iter().map(|(_, seed)| String::from_utf8_lossy(seed)).collect();
    let manifest = keepfor::wire::manifest();
    let mut paths: Vec<_> =
        manifest["calls"].as_array().unwrap().iter().map(|it| it["path"].as_str().unwrap()).collect();
    paths.retain(|path| !scripts.split_whitespace().any(|word| word == *path));
    assert!(paths.is_empty(), "add these to fuzz/seeds/requests: {paths:?}");
}

#[test]
fn a_script_cannot_name_a_file() {
    let outside = tempfile::tempdir().unwrap();
    let (new, policy) = (outside.path().join("new"), outside.path().join("policy.yaml"));
    fs::write(&policy, "members: {dana: [admin]}").unwrap();
    for line in [
        format!(r#"host kf.backup {{"path": {new:?}}}"#),
        format!(r#"host kf.backup [{new:?}]"#),
        format!(r#"host kf.backup {{"path": "", "p\u0061th": {new:?}}}"#),
        format!(r#"host kf.rotate_master_key {{"key_file": {new:?}}}"#),
        format!(r#"host kf.create_tenant {{"id": "new", "policy": {policy:?}}}"#),
    ] {
        assert!(checks::requests::check(line.as_bytes()).is_err() && !new.exists(), "{line}");
    }
}
