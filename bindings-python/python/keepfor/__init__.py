"""Governed memory for agent runtimes: purposes, retention, and erasure that survives a restore."""

# `_api` comes first: it and `_handles` import each other, and only this order works.
from ._api import Actor, Gate, Job, JobMemory, Keepfor, Person

# isort: split
from . import _native, _results, testing
from ._current import current_job
from ._errors import (
    Conflict,
    Denied,
    Erased,
    Error,
    Integrity,
    InvalidInput,
    KeepforWarning,
    NotFound,
    Refused,
    Unavailable,
)
from ._memory import memory
from ._native import Subject
from ._opening import (
    acheck,
    aopen,
    aopen_gate,
    arestore,
    averify_evidence,
    check,
    open,
    open_gate,
    restore,
    verify_checkpoint,
    verify_evidence,
    verify_receipt,
)
from ._results import *  # noqa: F403

__version__ = _native.VERSION

__all__ = [
    "Actor",
    "Conflict",
    "Denied",
    "Erased",
    "Error",
    "Gate",
    "Integrity",
    "InvalidInput",
    "Job",
    "JobMemory",
    "Keepfor",
    "KeepforWarning",
    "NotFound",
    "Person",
    "Refused",
    "Subject",
    "Unavailable",
    "acheck",
    "aopen",
    "aopen_gate",
    "arestore",
    "averify_evidence",
    "check",
    "current_job",
    "memory",
    "open",
    "open_gate",
    "restore",
    "testing",
    "verify_checkpoint",
    "verify_evidence",
    "verify_receipt",
]
__all__ += _results.__all__
