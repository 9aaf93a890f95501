//! The core's modules form layers, in the order in which `lib.rs` declares them.

#![allow(clippy::disallowed_methods, clippy::unwrap_used)]

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

const LARGEST_CYCLE: usize = 8;

type Module = Vec<String>;

/// Each file's code without its comments, by the path of its module.
struct Sources(BTreeMap<Module, String>);

/// Every path in a `use` tree, or the one path that the text starts with.
fn paths_in(text: &str) -> Vec<Module> {
    let (mut paths, mut path, mut open) = (Vec::new(), Module::new(), Vec::new());
    let mut rest = text;
    loop {
        rest = rest.trim_start();
        let name_length = rest.find(|c: char| !c.is_alphanumeric() && c != '_' && c != '*').unwrap_or(rest.len());
        path.extend((name_length > 0).then(|| rest[..name_length].to_owned()));
        rest = &rest[name_length..];
        if let Some(further) = rest.strip_prefix("::") {
            rest = further;
            continue;
        }
        let mark = if open.is_empty() { rest.chars().next() } else { rest.chars().find(|c| "{},".contains(*c)) };
        if mark == Some('{') && name_length == 0 {
            open.push(path.len());
        } else {
            paths.extend((name_length > 0).then(|| path.clone()));
            if mark == Some('}') {
                open.pop();
            }
            let Some(&shared) = open.last() else { return paths };
            path.truncate(shared);
        }
        rest = rest.split_once(mark.unwrap()).unwrap().1;
    }
}

impl Sources {
    fn read() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let (mut sources, mut unread) = (BTreeMap::new(), vec![root.clone()]);
        while let Some(path) = unread.pop() {
            if path.is_dir() {
                unread.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
                continue;
            }
            let name = path.strip_prefix(&root).unwrap().with_extension("");
            let module = name.iter().map(|it| it.to_str().unwrap().to_owned()).filter(|it| it != "mod" && it != "lib");
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod").next().unwrap().lines();
            let code: Vec<_> = code.filter(|line| !line.trim_start().starts_with("//")).collect();
            sources.insert(module.collect(), code.join("\n"));
        }
        Self(sources)
    }

    /// The file that declares what a path names, looking through re-exports.
    fn resolve(&self, from: &Module, path: &[String]) -> Module {
        let mut file = from.clone();
        for (at, name) in path.iter().enumerate() {
            let child = [&file[..], std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => file.clear(),
                "super" => _ = file.pop(),
                _ if self.0.contains_key(&child) => file = child,
                _ => {
                    let mut exported = self.0[&file].split("pub use ").skip(1).flat_map(paths_in);
                    let original = exported.find(|it| it.last() == Some(name));
                    return original.map_or(file.clone(), |it| self.resolve(&file, &[&it, &path[at + 1..]].concat()));
                }
            }
        }
        file
    }

    fn used_by(&self, module: &Module) -> BTreeSet<Module> {
        let code = &self.0[module];
        let starts = ["crate::", "super::"].into_iter().flat_map(|start| code.match_indices(start));
        let starts = starts.map(|(at, _)| at).filter(|&at| !code[..at].ends_with(['$', ':']));
        let starts = starts.chain(code.match_indices("\nuse ").map(|(at, found)| at + found.len()));
        let used = starts.flat_map(|at| paths_in(&code[at..])).map(|path| self.resolve(module, &path));
        used.filter(|used| !used.is_empty() && used != module).collect()
    }

    fn graph(&self) -> BTreeMap<&Module, BTreeSet<Module>> {
        self.0.keys().filter(|module| !module.is_empty()).map(|module| (module, self.used_by(module))).collect()
    }

    fn rank(&self, module: &Module) -> usize {
        self.0[&Module::new()].find(&format!("mod {};", module[0])).unwrap()
    }

    fn upward_uses(&self) -> Vec<String> {
        let graph = self.graph();
        let uses = graph.iter().flat_map(|(module, used)| used.iter().map(move |used| (*module, used)));
        let upward = uses.filter(|(module, used)| self.rank(used) > self.rank(module));
        upward.map(|(module, used)| format!("{} uses {}", module.join("::"), used.join("::"))).collect()
    }

    fn largest_cycle(&self) -> Vec<String> {
        let graph = self.graph();
        let reach_of = |start: &Module| {
            let (mut reached, mut next) = (BTreeSet::new(), Vec::from_iter(&graph[start]));
            while let Some(module) = next.pop() {
                next.extend(graph[module].iter().filter(|_| !reached.contains(module)));
                reached.insert(module.clone());
            }
            reached
        };
        let reach: BTreeMap<_, _> = graph.keys().map(|&module| (module, reach_of(module))).collect();
        let cycle_of = |module: &Module| {
            reach[module].iter().filter(|other| reach[other].contains(module)).map(|it| it.join("::")).collect()
        };
        reach.keys().map(|module| cycle_of(module)).max_by_key(Vec::len).unwrap()
    }
}

#[test]
fn a_module_uses_only_those_that_are_declared_before_it() {
    assert_eq!(Sources::read().upward_uses(), [""; 0]);
}

#[test]
fn files_import_each_other_only_in_small_cycles() {
    let cycle = Sources::read().largest_cycle();
    assert!(cycle.len() <= LARGEST_CYCLE, "{cycle:?}");
}

/// A method can be called without an import, so one that a feature gave to `Cx` would hide a use from the other tests.
#[test]
fn only_the_transaction_layer_adds_methods_to_the_context() {
    for (module, code) in Sources::read().0 {
        let adds = code.lines().any(|line| line.starts_with("impl") && line.contains(" Cx<"));
        assert!(!adds || module[0] == "transaction", "{module:?}");
    }
}

#[test]
fn a_use_against_the_order_is_noticed_however_it_is_written() {
    for line in ["use crate::{Id, sweep::{self, Swept}};", "fn f() { crate::sweep::step(); }", "use super::Cx;"] {
        let mut sources = Sources::read();
        sources.0.get_mut(&vec!["limits".to_owned()]).unwrap().push_str(&format!("\n{line}\n"));
        assert!(sources.upward_uses().iter().any(|it| it.starts_with("limits uses")), "{line}");
        assert!(sources.largest_cycle().len() > LARGEST_CYCLE, "{line}");
    }
}
