"""A store and a checkpointer for LangGraph."""

from ._checkpointer import KeepforCheckpointer
from ._store import KeepforStore

__all__ = ["KeepforCheckpointer", "KeepforStore"]
