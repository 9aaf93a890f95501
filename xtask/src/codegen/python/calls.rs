//! `_api.py`: a class for each handle and group, with each call and its async twin.

use std::fmt::Write;

use anyhow::{Context, Result};

use super::{NOTICE, docstring, native, tuple, types};
use crate::codegen::model::{Call, Field, Group, Model, Type};

const IMPORTS: &str = "
from __future__ import annotations

import builtins
import json
from asyncio import to_thread
from base64 import b64decode
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from copy import deepcopy
from datetime import date, datetime, timedelta
from functools import partial
from types import EllipsisType, MappingProxyType
from typing import Any, cast

from . import _results as results
from ._handles import ActorBase, ActorMemoryBase, GateBase, Group, JobBase, KeepforBase
from ._native import Handle, Subject
from ._pages import apaged, paged
from ._values import Binary, StrPath
from ._waiting import Starting
";

/// The classes that have hand-written calls too, in a base class.
const HAVE_BASES: &[&str] = &["Keepfor", "Job", "Actor", "ActorMemory", "Gate"];

/// The engine's defaults that a signature shows in place of `None`: the end of a call's path, a field and its value.
const SHOWN_DEFAULTS: &[(&str, &str, &str)] = &[
    ("", "trigger", "\"api\""),
    ("job.finish", "outcome", "\"completed\""),
    ("job.memory.write", "type", "\"note\""),
    ("job.memory.write", "state", "\"accepted\""),
    ("job.memory.list", "limit", "10"),
    ("job.memory.recall", "limit", "10"),
    ("conversations.archive", "archived", "True"),
];

pub fn module(model: &Model) -> Result<String> {
    let mut out = format!("# {NOTICE}\n{IMPORTS}\n# The extension checks mappings against these.\nSTRUCTS = {{\n");
    for taken in model.structs.iter().filter(|it| it.in_requests) {
        let shapes: Vec<_> = taken.fields.iter().map(|it| format!("{:?}: {:?}", it.name, types::shape(it))).collect();
        writeln!(out, "    {:?}: {{{}}},", taken.name, one_a_line(8, &shapes))?;
    }
    out += "}\n";
    for group in &model.groups {
        out += &class(model, &group.type_name(), model.groups_of(group).collect(), &group.calls)?;
    }
    let calls = model.groups.iter().flat_map(|group| &group.calls);
    let at_gates = calls.filter(|call| matches!(call.path.as_str(), "kf.admit" | "kf.require"));
    Ok(out + &class(model, "Gate", Vec::new(), at_gates)?)
}

fn class<'m>(
    model: &Model,
    name: &str,
    groups: Vec<&Group>,
    calls: impl IntoIterator<Item = &'m Call>,
) -> Result<String> {
    let base = if HAVE_BASES.contains(&name) { format!("{name}Base") } else { "Group".to_owned() };
    let mut out = format!("\n\nclass {name}({base}):");
    if !groups.is_empty() {
        out += "\n    def __init__(self, handle: Handle) -> None:\n        super().__init__(handle)\n";
    }
    for group in groups {
        writeln!(out, "        self.{} = {}(handle)", group.accessor().unwrap_or_default(), group.type_name())?;
    }
    for call in calls {
        out += &methods(model, call).with_context(|| format!("in {}", call.path))?;
    }
    Ok(out)
}

fn default(call: &Call, field: &Field) -> &'static str {
    let shown = SHOWN_DEFAULTS.iter().find(|(path, name, _)| call.path.ends_with(path) && field.name == *name);
    match (shown, &field.ty) {
        (Some((.., value)), _) => value,
        (_, Type::OptionalSubject) => "...",
        (_, Type::Bool) => "False",
        (_, Type::Integer { .. }) => "0",
        (_, Type::List(_)) => "()",
        _ => "None",
    }
}

/// The field as Python has it: where `None` stands for the engine's default, it takes `None`.
fn declared(call: &Call, field: &Field) -> Field {
    let takes_none =
        field.required || default(call, field) != "None" || matches!(field.ty, Type::Optional(_) | Type::Json);
    Field {
        ty: if takes_none { field.ty.clone() } else { Type::Optional(Box::new(field.ty.clone())) },
        ..field.clone()
    }
}

fn parameters(model: &Model, call: &Call) -> Result<String> {
    let mut parts = vec!["self".to_owned()];
    for (index, field) in call.fields.iter().enumerate() {
        if !field.positional && call.fields[..index].iter().all(|earlier| earlier.positional) {
            parts.push("*".to_owned());
        }
        let annotation = types::parameter_annotation(model, &declared(call, field))?;
        let default = if field.required { String::new() } else { format!(" = {}", default(call, field)) };
        parts.push(format!("{}: {annotation}{default}", types::identifier(&field.name)));
    }
    Ok(if parts.len() <= 2 { parts.join(", ") } else { one_a_line(8, &parts) })
}

fn one_a_line(indent: usize, parts: &[String]) -> String {
    let lines: String = parts.iter().map(|part| format!("\n{:indent$}{part},", "")).collect();
    format!("{lines}\n{:1$}", "", indent - 4)
}

/// A call gives a list, though a result's own lists are tuples.
fn returned(answer: &Type) -> Result<String> {
    match answer {
        Type::List(item) => Ok(format!("builtins.list[{}]", types::given(item, "results.")?)),
        _ => types::given(answer, "results."),
    }
}

fn body(call: &Call) -> Result<String> {
    if native::CALLS.iter().any(|(path, _)| *path == call.path) {
        let values = tuple(call.fields.iter().map(|field| types::identifier(&field.name)));
        return Ok(format!("return self._handle.{}({values})", call.name));
    }
    let field = |field: &Field| {
        format!("({:?}, {:?}, {})", field.name, types::shape(&declared(call, field)), types::identifier(&field.name))
    };
    let parts: Vec<_> = [format!("{:?}", call.path)].into_iter().chain(call.fields.iter().map(field)).collect();
    let arguments = if parts.len() <= 2 { parts.join(", ") } else { one_a_line(12, &parts) };
    let sent = format!("self._handle.call({arguments})");
    let decode = |ty, json| types::decode(ty, json, "results.");
    let value = match &call.answer {
        Type::Nothing => return Ok(sent),
        Type::Job => return Ok(format!("answer = {sent}\n        return Job(self._handle.job(answer))")),
        Type::Pages(item) => {
            let fetch = format!("fetch = partial(self._handle.call, {arguments})");
            return Ok(format!("{fetch}\n        return paged(fetch, lambda item: {})", decode(item, "item")));
        }
        Type::Tenant => "Keepfor(self._handle.tenant(answer))".to_owned(),
        Type::List(item) => format!("[{} for item in answer]", decode(item, "item")),
        ty if decode(ty, "answer") == "answer" => format!("cast({:?}, answer)", returned(ty)?),
        ty => decode(ty, "answer"),
    };
    Ok(format!("answer = json.loads({sent})\n        return {value}"))
}

fn methods(model: &Model, call: &Call) -> Result<String> {
    let (name, parameters, answer) = (types::identifier(&call.name), parameters(model, call)?, returned(&call.answer)?);
    let notes = call.fields.iter().filter(|field| !field.doc.is_empty());
    let notes: String = notes.map(|field| format!("\n{}: {}", field.name, field.doc)).collect();
    let doc = docstring(8, &format!("{}\n{notes}", call.doc));
    let mut out = format!("\n    def {name}({parameters}) -> {answer}:\n{doc}        {}\n", body(call)?);

    let passed = call.fields.iter().map(|field| format!(", {0}={0}", types::identifier(&field.name)));
    let passed = format!("self.{name}{}", passed.collect::<String>());
    let (keyword, answer, body) = match &call.answer {
        // A job that was only resumed is not this caller's to end.
        Type::Job if call.name == "resume" => {
            ("def", "Starting".to_owned(), format!("Starting(partial({passed}), is_new=False)"))
        }
        Type::Job => ("def", "Starting".to_owned(), format!("Starting(partial({passed}), is_new=True)")),
        Type::Pages(_) => ("def", format!("Async{answer}"), format!("apaged(partial({passed}))")),
        _ => ("async def", answer, format!("await to_thread({passed})")),
    };
    let doc = docstring(8, &format!("Like `{name}`, without blocking the event loop."));
    write!(out, "\n    {keyword} a{}({parameters}) -> {answer}:\n{doc}        return {body}\n", call.name)?;
    Ok(out)
}
