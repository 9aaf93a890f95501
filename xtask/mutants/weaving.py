"""Puts all of cargo-mutants' changes into one build, where a variable of the environment switches each on."""

import json
import subprocess
from collections import Counter
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

SWITCH = """
#[doc(hidden)]
pub fn mutant_in(function: &'static str) -> usize {
    use std::{io::Write, sync::{LazyLock, Mutex}};
    static ON: LazyLock<usize> = LazyLock::new(|| std::env::var("MUTANT").map_or(0, |it| it.parse().unwrap()));
    static REACHED: Mutex<Vec<&str>> = Mutex::new(Vec::new());
    if *ON == 0 && let Ok(mut reached) = REACHED.lock() && !reached.contains(&function) {
        reached.push(function);
        let log = std::fs::File::options().append(true).open(std::env::var("MUTANTS_REACHED").unwrap());
        log.unwrap().write_all(format!("{function}\\n").as_bytes()).unwrap();
    }
    *ON
}
"""


@dataclass(frozen=True)
class Mutant:
    number: int
    name: str
    file: str
    function: str
    returns: str
    whole: range
    changed: range
    replacement: str


def offsets(source: str, span: Any) -> range:
    lines = source.splitlines(keepends=True)
    start, end = (sum(map(len, lines[: at["line"] - 1])) + at["column"] - 1 for at in (span["start"], span["end"]))
    return range(start, end)


def listed(root: Path) -> list[Mutant]:
    found = json.loads(subprocess.check_output(["cargo", "mutants", "--list", "--json"], cwd=root))
    mutants, alike = [], Counter[str]()
    for number, it in enumerate(found, 1):
        source, function = (root / it["file"]).read_text(), it["function"]
        spans = offsets(source, function["span"]), offsets(source, it["span"])
        named = f"{it['file']} {function['function_name']}"
        # Without its line, so that an outcome lasts while other functions change.
        name = f"{it['file']}: {it['name'].split(': ', 1)[1]}"
        alike[name] += 1
        name += f" ({alike[name]})" if alike[name] > 1 else ""
        mutants.append(Mutant(number, name, it["file"], named, function["return_type"], *spans, it["replacement"]))
    return mutants


def of_one_type(body: str, returns: str) -> str:
    """Each copy of a body that returns an iterator would otherwise have a type of its own."""
    if returns.startswith("-> impl Iterator"):
        return f"Vec::from_iter({body}).into_iter()"
    if returns.startswith("-> Result<impl Iterator"):
        return f"(|| -> Result<_> {body})().map(|it| Vec::from_iter(it).into_iter())"
    return body


def woven(source: str, mutants: list[Mutant]) -> tuple[str, dict[int, Mutant]]:
    """A file in which each function begins with a copy of its body for each mutant, and whose copy is on which line."""
    owners: dict[int, Mutant] = {}
    text, done = "", 0
    for start, group in groupby(sorted(mutants, key=lambda it: it.whole.start), lambda it: it.whole.start):
        first, *others = group
        opening, end = source.index(" {\n", source.index("fn ", start)) + 1, first.whole.stop
        crate = "crate" if first.file.startswith("core/") else "keepfor_core"
        text += f'{source[done:opening]}{{ let mutant = {crate}::mutant_in("{first.function}");\n'
        for it in (first, *others):
            body = source[opening : it.changed.start] + f" {it.replacement} " + source[it.changed.stop : end]
            line = text.count("\n") + 1
            text += f"if mutant == {it.number} {{ return {of_one_type(body, it.returns)}; }}\n"
            owners |= dict.fromkeys(range(line, text.count("\n") + 1), it)
        text, done = text + of_one_type(source[opening:end], first.returns) + "}", end
    return text + source[done:], owners


def write_if_changed(path: Path, content: bytes) -> None:
    if not path.exists() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def weave(root: Path, copy: Path, mutants: list[Mutant]) -> dict[str, dict[int, Mutant]]:
    """Copies the project with these mutants in it. Gives each file's mutants by line."""
    names = subprocess.check_output(["git", "ls-files", "-co", "--exclude-standard"], cwd=root, text=True).splitlines()
    owners = {}
    for name in filter(lambda name: (root / name).is_file(), names):
        content = (root / name).read_bytes()
        if own := [it for it in mutants if it.file == name]:
            text, owners[name] = woven(content.decode(), own)
            content = text.encode()
        write_if_changed(copy / name, content + (SWITCH.encode() if name == "core/src/lib.rs" else b""))
    return owners
