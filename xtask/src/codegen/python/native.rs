//! The lists of fields for the hot calls, whose code is written by hand in the extension.

use std::{collections::BTreeSet, fmt::Write};

use anyhow::Result;

use super::{NOTICE, types};
use crate::codegen::model::{Field, Model};

/// Each hot call, with its request. The native handle has a method of the call's name.
pub const CALLS: &[(&str, &str)] = &[
    ("kf.admit", "Admit"),
    ("kf.require", "Admit"),
    ("kf.unseal", "Unseal"),
    ("job.seal", "Seal"),
    ("job.memory.write", "Write"),
    ("job.memory.read", "Read"),
    ("job.memory.list", "List"),
    ("job.memory.recall", "Recall"),
    ("job.memory.context", "Context"),
];

pub const RESULTS: &[&str] = &["Admission", "Record", "Written"];

fn joined<'f>(fields: impl IntoIterator<Item = &'f Field>, show: impl Fn(&str, &str) -> String) -> String {
    let show = |field: &Field| show(if field.name == "type" { "r#type" } else { &field.name }, &field.name);
    fields.into_iter().map(show).collect::<Vec<_>>().join(", ")
}

pub fn module(model: &Model) -> Result<String> {
    let mut out = format!("// {NOTICE}\n\nuse pyo3::prelude::*;\n\n");
    out += "use crate::{requests::hot_request, results::hot_result};\n\n";
    let mut written = BTreeSet::new();
    for call in model.groups.iter().flat_map(|group| &group.calls) {
        if let Some((_, request)) = CALLS.iter().find(|(path, _)| *path == call.path)
            && written.insert(request)
        {
            let blanks = joined(call.fields.iter().filter(|field| field.required), |_, _| "\"\"".to_owned());
            let fields = joined(&call.fields, |field, label| format!("{field}: {label:?}"));
            writeln!(out, "hot_request!({request}({blanks}) {{ {fields} }});")?;
        }
    }
    for result in model.structs.iter().filter(|result| RESULTS.contains(&result.name.as_str())) {
        let fields = joined(&result.fields, |field, _| field.to_owned());
        let shown = joined(result.fields.iter().filter(|field| types::is_shown(field)), |it, _| it.to_owned());
        let truth = types::truth(&result.fields).map(|field| format!(" truth {field}")).unwrap_or_default();
        writeln!(out, "hot_result!({} {{ {fields} }} shown {{ {shown} }}{truth});", result.name)?;
    }
    Ok(out)
}
