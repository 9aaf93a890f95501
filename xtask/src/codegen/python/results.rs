//! `_results.py`: a class for each enum and each answer.

use std::fmt::Write;

use anyhow::Result;

use super::{NOTICE, docstring, native::RESULTS, tuple, types};
use crate::codegen::model::{Model, Struct};

const IMPORTS: &str = "
from __future__ import annotations

import builtins
import json
from base64 import b64decode
from collections.abc import Mapping
from copy import deepcopy
from datetime import datetime
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, cast

from . import _native
from ._native import Subject
from ._values import Result, Word
";

pub fn module(model: &Model) -> Result<String> {
    let answers = || model.structs.iter().filter(|result| result.in_answers);
    let mut out = format!("# {NOTICE}\n{IMPORTS}\n__all__ = [\n");
    for name in model.enums.iter().map(|words| &words.name).chain(answers().map(|result| &result.name)) {
        writeln!(out, "    {name:?},")?;
    }
    out += "]\n";
    for words in &model.enums {
        write!(out, "\n\nclass {}(Word):\n{}", words.name, docstring(4, &words.doc))?;
        for word in &words.words {
            writeln!(out, "    {} = {word:?}", word.to_uppercase().replace(|c: char| !c.is_alphanumeric(), "_"))?;
        }
    }
    for result in answers() {
        let (name, class) = (&result.name, class(result)?);
        if RESULTS.contains(&name.as_str()) {
            // Type checkers read the class, and the extension has the real one.
            let indented: String =
                class.lines().map(|line| format!("    {line}").trim_end().to_owned() + "\n").collect();
            write!(out, "\n\nif TYPE_CHECKING:\n\n{indented}\nelse:\n    {name} = _native.{name}\n")?;
        } else {
            write!(out, "\n\n{class}")?;
        }
    }
    Ok(out)
}

fn class(result: &Struct) -> Result<String> {
    let is_figures = matches!(result.name.as_str(), "Stats" | "StoreStats" | "Timing");
    let shown = result.fields.iter().filter(|field| is_figures || types::is_shown(field));
    let mut out = format!("class {}(Result):\n{}    __slots__ = ()\n", result.name, docstring(4, &result.doc));
    writeln!(out, "    _shown = {}", tuple(shown.map(|field| format!("{:?}", types::identifier(&field.name)))))?;
    if RESULTS.contains(&result.name.as_str()) {
        out += "\n    def __init__(self, json: str) -> None: ...\n";
    }
    for field in &result.fields {
        let json = format!("self._json[{:?}]", field.name);
        let (annotation, decoded) = (types::given(&field.ty, "")?, types::decode(&field.ty, &json, ""));
        let value = if decoded == json { format!("cast({annotation:?}, {json})") } else { decoded };
        let value =
            if field.required { value } else { format!("None if {:?} not in self._json else {value}", field.name) };
        write!(out, "\n    @property\n    def {}(self) -> {annotation}:\n", types::identifier(&field.name))?;
        writeln!(out, "{}        return {value}", docstring(8, &field.doc))?;
    }
    if let Some(field) = types::truth(&result.fields) {
        writeln!(out, "\n    def __bool__(self) -> bool:\n        return self.{field}")?;
    }
    Ok(out)
}
