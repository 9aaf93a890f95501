"""Anthropic's memory tool. A file is a record: its directories are the namespace, and its name is the key."""

from __future__ import annotations

import asyncio
import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from urllib.parse import unquote

from anthropic.lib.tools import BetaAsyncBuiltinFunctionTool, BetaFunctionToolResultType, ToolError
from anthropic.tools.memory import BetaAbstractMemoryTool
from anthropic.types.beta import (
    BetaCacheControlEphemeralParam,
    BetaMemoryTool20250818Command,
    BetaMemoryTool20250818CreateCommand,
    BetaMemoryTool20250818DeleteCommand,
    BetaMemoryTool20250818InsertCommand,
    BetaMemoryTool20250818RenameCommand,
    BetaMemoryTool20250818StrReplaceCommand,
    BetaMemoryTool20250818ViewCommand,
    BetaToolUnionParam,
)
from pydantic import ValidationError

from keepfor import Conflict, Error, Job, Record

from ._shared import NO_LIMIT, Write, job_or_current, read_unended, unless_refused

__all__ = ["AsyncKeepforMemoryTool", "KeepforMemoryTool"]

_Path = tuple[str, ...]
_ROOT: _Path = ("memories",)
# The tool's description tells the model that a longer text is cut.
_VIEW_LENGTH = 16_000
_COMMANDS: dict[str, type[BetaMemoryTool20250818Command]] = {
    "view": BetaMemoryTool20250818ViewCommand,
    "create": BetaMemoryTool20250818CreateCommand,
    "str_replace": BetaMemoryTool20250818StrReplaceCommand,
    "insert": BetaMemoryTool20250818InsertCommand,
    "delete": BetaMemoryTool20250818DeleteCommand,
    "rename": BetaMemoryTool20250818RenameCommand,
}


def _parse_command(given: object) -> BetaMemoryTool20250818Command:
    fields = dict(given) if isinstance(given, Mapping) else {}
    name = fields.get("command")
    if not isinstance(name, str) or name not in _COMMANDS:
        raise ToolError(f"`command` must be one of: {', '.join(_COMMANDS)}.")
    # The model leaves this out to delete text, though the SDK's type requires it.
    if name == "str_replace" and fields.get("new_str") is None:
        fields["new_str"] = ""
    try:
        return _COMMANDS[name].model_validate(fields, strict=True)
    except ValidationError as error:
        problems = (f"`{'.'.join(map(str, it['loc']))}`: {it['msg']}." for it in error.errors())
        raise ToolError(" ".join(problems)) from None


def _parse_path(text: str) -> _Path:
    path = tuple(name for name in text.split("/") if name not in ("", "."))
    if not text.startswith("/") or path[:1] != _ROOT:
        raise ToolError("A path must be /memories, or start with /memories/.")
    if ".." in unquote(text).split("/") or re.search(r"[\\\x00-\x1f\x7f]", unquote(text)):
        raise ToolError("A path cannot hold `..`, a backslash or a control character.")
    return path


def _show(path: _Path) -> str:
    return "/" + "/".join(path)


def _path_of(file: Record) -> _Path:
    return (*file.namespace, file.key or "")


def _whole_lines_that_fit(text: str) -> str:
    return text[: _VIEW_LENGTH + 1].rpartition("\n")[0]


def _numbered(lines: list[str], first: int, last: int) -> str:
    wanted = lines[first - 1 : last]
    text = "\n".join(f"{number:6}\t{line}" for number, line in enumerate(wanted, first))
    if len("\n".join(wanted)) <= _VIEW_LENGTH:
        return text
    shown = _whole_lines_that_fit(text) or f"{first:6}\t{wanted[0][:_VIEW_LENGTH]}"
    end = first + shown.count("\n")
    where = "inside" if len(wanted[0]) > _VIEW_LENGTH else "after"
    return f"{shown}\n[Truncated {where} line {end} of {len(lines)}. Use `view_range` for later lines.]"


def _missing(path: _Path) -> ToolError:
    return ToolError(f"The path {_show(path)} does not exist.")


class KeepforMemoryTool(BetaAbstractMemoryTool):
    """The memory tool's files as governed memory. Without a job, each call uses the current one."""

    def __init__(self, job: Job | None = None, *, cache_control: BetaCacheControlEphemeralParam | None = None) -> None:
        super().__init__(cache_control=cache_control)
        self._given_job = job

    @property
    def _job(self) -> Job:
        return job_or_current(self._given_job)

    def call(self, input: object) -> BetaFunctionToolResultType:
        """Checks what the model sent, which the SDK does not. Each failure is a `ToolError`, which goes back to it."""
        try:
            return self.execute(_parse_command(input))
        except Error as error:
            raise ToolError(str(error)) from error

    def _file(self, path: _Path) -> Record | None:
        return None if path == _ROOT else read_unended(self._job, path[:-1], path[-1])

    def _existing_file(self, path: _Path) -> Record:
        if (file := self._file(path)) is None:
            raise ToolError(f"There is no file at {_show(path)}.")
        return file

    def _files_under(self, path: _Path, limit: int = NO_LIMIT) -> list[Record]:
        records = sorted(self._job.memory.list(namespace=path, limit=limit), key=lambda it: it.kind == "work")
        # Where two records have one path, the one that reading gives is the first here, and stays.
        return list({_path_of(record): record for record in reversed(records) if record.key is not None}.values())

    def _files_at(self, path: _Path) -> list[Record]:
        if path == _ROOT:
            raise ToolError("/memories itself cannot be deleted or renamed.")
        file = self._file(path)
        if files := [file] if file else self._files_under(path):
            return files
        raise _missing(path)

    def _check_free(self, path: _Path) -> None:
        if path == _ROOT or self._file(path) or self._files_under(path, limit=1):
            raise ToolError(f"{_show(path)} already exists.")
        for depth in range(2, len(path)):
            if self._file(path[:depth]):
                raise ToolError(f"{_show(path[:depth])} is a file, not a directory.")

    def _forget(self, file: Record) -> bool:
        """False for a file that the job may read but not change, such as a larger group's."""
        with unless_refused("not_own_record"):
            self._job.memory.forget(file.id)
            return True
        return False

    def _edit(self, file: Record, text: str) -> None:
        write = partial(self._job.memory.write, text, key=file.key, namespace=file.namespace, type="file")
        with suppress(Conflict):
            write(expect_version=file.version)
            return
        # A job about a person makes that person's own copy of a shared file. After a rival edit, this conflicts too.
        write(expect_version=0)

    def view(self, command: BetaMemoryTool20250818ViewCommand) -> str:
        path = _parse_path(command.path)
        if (file := self._file(path)) is None:
            return self._view_directory(path)
        lines, bounds = (file.text or "").split("\n"), command.view_range or [1, -1]
        if len(bounds) != 2 or not 1 <= bounds[0] <= len(lines) or -1 != bounds[1] < bounds[0]:
            raise ToolError(f"`view_range` is a first line from 1 to {len(lines)}, and a last line or -1.")
        last = len(lines) if bounds[1] == -1 else bounds[1]
        return f"The content of {_show(path)}, with line numbers:\n{_numbered(lines, bounds[0], last)}"

    def _view_directory(self, path: _Path) -> str:
        files, sizes = self._files_under(path), Counter({f"{_show(path)}/": 0})
        if not files and path != _ROOT:
            raise _missing(path)
        for file in files:
            whole = _path_of(file)
            for depth in range(len(path), min(len(whole), len(path) + 2) + 1):
                sizes[_show(whole[:depth]) + "/" * (depth < len(whole))] += len((file.text or "").encode())
        entries = "\n".join(f"{size}B\t{name}" for name, size in sorted(sizes.items()))
        if len(entries) > _VIEW_LENGTH:
            entries = f"{_whole_lines_that_fit(entries)}\n[Truncated. There are {len(sizes)} entries in all.]"
        return f"The files and directories up to 2 levels deep in {_show(path)}:\n{entries}"

    def create(self, command: BetaMemoryTool20250818CreateCommand) -> str:
        path = _parse_path(command.path)
        self._check_free(path)
        self._job.memory.write(command.file_text, namespace=path[:-1], key=path[-1], type="file")
        return f"Created {_show(path)}."

    def str_replace(self, command: BetaMemoryTool20250818StrReplaceCommand) -> str:
        path, old = _parse_path(command.path), command.old_str
        file = self._existing_file(path)
        text = file.text or ""
        start = text.find(old)
        if start < 0 or not old:
            raise ToolError(f"Nothing was replaced: `old_str` is empty, or is not in {_show(path)}.")
        if text.rfind(old) != start:
            raise ToolError(
                f"Nothing was replaced: `old_str` is in {_show(path)} more than once. Give more of the text."
            )
        edited, line = text.replace(old, command.new_str), text.count("\n", 0, start) + 1
        self._edit(file, edited)
        return f"Edited {_show(path)}. Around the change:\n" + _numbered(edited.split("\n"), max(1, line - 2), line + 2)

    def insert(self, command: BetaMemoryTool20250818InsertCommand) -> str:
        path = _parse_path(command.path)
        file = self._existing_file(path)
        lines = file.text.removesuffix("\n").split("\n") if file.text else []
        if not 0 <= command.insert_line <= len(lines):
            raise ToolError(f"`insert_line` must be from 0 to {len(lines)}.")
        lines.insert(command.insert_line, command.insert_text.rstrip("\n"))
        self._edit(file, "\n".join(lines) + "\n")
        return f"Edited {_show(path)}."

    def delete(self, command: BetaMemoryTool20250818DeleteCommand) -> str:
        path = _parse_path(command.path)
        first = self._files_at(path)[0]
        if _path_of(first) != path:
            self._job.memory.clear(path)
            if self._files_under(path, limit=1):
                raise ToolError(f"Your own files in {_show(path)} are deleted. The rest are shared, and stay.")
        elif not self._forget(first):
            raise ToolError(f"{_show(path)} is shared, so it cannot be deleted from here.")
        return f"Deleted {_show(path)}."

    def rename(self, command: BetaMemoryTool20250818RenameCommand) -> str:
        old, new = _parse_path(command.old_path), _parse_path(command.new_path)
        # Where several people have one path, reading says whose file the job has there.
        files = [self._file(_path_of(file)) or file for file in self._files_at(old)]
        self._check_free(new)
        if new[: len(old)] == old:
            raise ToolError("A directory cannot be moved into itself.")
        writes: list[Write] = []
        for file in files:
            *namespace, key = (*new, *_path_of(file)[len(old) :])
            # A new name prolongs nothing.
            writes.append({"namespace": namespace, "key": key, "text": file.text, "type": "file", "ends": file.ends})
        self._job.memory.write_many(writes)
        if staying := [_show(_path_of(file)) for file in files if not self._forget(file)]:
            return f"Copied {_show(old)} to {_show(new)}. These are shared, so they also stay: {', '.join(staying)}."
        return f"Renamed {_show(old)} to {_show(new)}."

    def clear_all_memory(self) -> str:
        self._job.memory.clear(_ROOT)
        is_empty = not self._files_under(_ROOT, limit=1)
        return "All memory is cleared." if is_empty else "Your own memory is cleared. Shared files stay."


class AsyncKeepforMemoryTool(BetaAsyncBuiltinFunctionTool):
    """`KeepforMemoryTool` for the tool runner of `AsyncAnthropic`."""

    def __init__(self, job: Job | None = None, *, cache_control: BetaCacheControlEphemeralParam | None = None) -> None:
        super().__init__()
        self._tool = KeepforMemoryTool(job, cache_control=cache_control)

    def to_dict(self) -> BetaToolUnionParam:
        return self._tool.to_dict()

    async def call(self, input: object) -> BetaFunctionToolResultType:
        return await asyncio.to_thread(self._tool.call, input)
