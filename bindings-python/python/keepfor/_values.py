"""What the generated results are built on."""

from copy import deepcopy
from enum import StrEnum
from os import PathLike
from typing import Any, ClassVar, TypeAlias

StrPath: TypeAlias = str | PathLike[str]
Binary: TypeAlias = bytes | bytearray | memoryview


class Word(StrEnum):
    """An enum that equals its string, and prints as it."""

    def __repr__(self) -> str:
        return repr(self.value)


class Result:
    """An immutable view of the engine's JSON. It keeps that JSON whole, because signatures are over it."""

    __slots__ = ("_json",)
    _shown: ClassVar[tuple[str, ...]] = ()
    """The fields that hold no content and no identifier."""

    def __init__(self, json: dict[str, Any]) -> None:
        self._json = json

    def to_dict(self) -> dict[str, Any]:
        """A copy that `json.dumps` takes."""
        return deepcopy(self._json)

    def __eq__(self, other: object) -> bool:
        return self._json == other._json if type(other) is type(self) else NotImplemented

    def __hash__(self) -> int:
        return hash(repr(self))

    def __reduce__(self) -> tuple[type["Result"], tuple[dict[str, Any]]]:
        return type(self), (self._json,)

    def __repr__(self) -> str:
        shown = ", ".join(f"{name}={getattr(self, name)!r}" for name in self._shown)
        return f"{type(self).__name__}({shown or '...'})"
