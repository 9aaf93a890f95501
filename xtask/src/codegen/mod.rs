//! Writes each binding's wrappers from the engine's list of calls.

pub mod model;
mod python;
mod rust;
mod typescript;
mod uniffi;

use std::fs;

use anyhow::{Context, Result, ensure};

use self::model::Model;

/// A generated file: its path from the workspace's root, and its text.
pub type File = (&'static str, String);

type Generator = fn(&Model) -> Result<Vec<File>>;

const GENERATORS: &[Generator] =
    &[rust::generate, python::generate, typescript::generate, uniffi::generate, policy_schema];

fn policy_schema(_: &Model) -> Result<Vec<File>> {
    let text = format!("{:#}\n", keepfor::wire::derived_policy_schema());
    Ok(vec![("engine/src/policy/schema.json", text.clone()), ("docs/policy.schema.json", text)])
}

/// With `check`, it writes nothing and fails if a file would change.
pub fn run(check: bool) -> Result<()> {
    let (model, mut stale) = (Model::of_engine()?, Vec::new());
    for generate in GENERATORS {
        for (name, text) in generate(&model)? {
            let path = crate::root().join(name);
            if fs::read_to_string(&path).is_ok_and(|old| old == text) {
                continue;
            }
            if check {
                stale.push(name);
            } else {
                path.parent().map_or(Ok(()), fs::create_dir_all)?;
                fs::write(&path, text).with_context(|| format!("cannot write {name}"))?;
                println!("wrote {name}");
            }
        }
    }
    ensure!(stale.is_empty(), "stale, so run `cargo xtask codegen`: {}", stale.join(", "));
    Ok(())
}
