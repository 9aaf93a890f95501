"""Turns the values that LangGraph's `SqliteStore` takes into the JSON that it gives back."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from datetime import date, time
from enum import Enum
from typing import Any
from uuid import UUID


def to_json(value: object) -> Any:
    """What has no JSON form is left as it is, for keepfor to refuse."""
    try:
        return _convert(value)
    except RecursionError:
        return value


def _convert(value: object) -> Any:
    if isinstance(value, Enum):
        return _convert(value.value)
    if isinstance(value, Mapping):
        return {name: _convert(inner) for name, inner in value.items()}
    if isinstance(value, list | tuple):
        return [_convert(inner) for inner in value]
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, UUID):
        return str(value)
    if isinstance(value, float) and not math.isfinite(value):
        return None
    if is_dataclass(value) and not isinstance(value, type):
        return {it.name: _convert(getattr(value, it.name)) for it in fields(value) if not it.name.startswith("_")}
    return value
