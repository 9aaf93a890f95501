"""The calls that need no open store."""

import atexit
import json
import os
import warnings
from collections.abc import Callable, Coroutine, Iterable, Mapping
from datetime import datetime, timedelta
from functools import partial
from typing import Any, Literal, ParamSpec, Protocol, TypeVar

from . import _native
from ._api import Gate, Keepfor
from ._errors import KeepforWarning
from ._logging import log
from ._results import Evidence, Restored
from ._values import Binary, StrPath
from ._waiting import acquire

P = ParamSpec("P")
T = TypeVar("T")

atexit.register(_native.before_exit)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_native.after_fork)


class _HasDict(Protocol):
    def to_dict(self) -> dict[str, Any]: ...


def open(
    dir: StrPath,
    *,
    policy: StrPath | Mapping[str, Any] | None = None,
    tenant: str = "default",
    store: str | None = None,
    master_key: StrPath | Binary | None = None,
    ledger: StrPath | Literal[False] | None = None,
    durability: Literal["full", "normal"] = "full",
    clock: Callable[[], datetime] | None = None,
    sweep_every: float | timedelta | str | None = None,
    embedder: Callable[[list[str]], Iterable[Iterable[float]]] | None = None,
    index_budget: int | None = None,
    master_key_command: str | None = None,
    timeout: float | timedelta | None = None,
    on_call: Callable[[str, float, str], object] | None = None,
) -> Keepfor:
    """Opens the store in `dir`. Given a policy, it creates a store where there is none.

    store: A `postgres://` URL, in place of the SQLite file.
    master_key: A file, or 32 bytes. It is never copied into `dir`.
    ledger: The erasure ledger's file or `postgres://` URL, or False for none; this process then cannot erase.
    clock: Gives the time, for tests.
    sweep_every: Sweeps on a thread of its own, at this many seconds apart, until the handle is closed.
    embedder: Gives a vector for each of a list of texts. Writes, imports and queries that bring none then get one.
    index_budget: The most bytes of memory for recall's indexes; 512 MiB unless given, and 0 for none.
    master_key_command: A shell line that prints the master key in hexadecimal, in place of `master_key`.
    timeout: The most seconds that a call waits for any one answer from PostgreSQL; 65 unless given.
    on_call: Gets each call's name, its seconds and its code ("ok", or an error's), on its thread once it has ended.
    """
    kf = Keepfor(_native.open(locals()))
    try:
        for warning in kf.warnings():
            warnings.warn(warning, KeepforWarning, stacklevel=2)
    except KeepforWarning:
        kf.close()
        raise
    return kf


def open_gate(store: StrPath, *, gate_key: Binary, timeout: float | timedelta | None = None) -> Gate:
    """Opens a gate on a data directory or a `postgres://` URL. A check that times out admits nothing."""
    return Gate(_native.open_gate(locals()))


def restore(
    backup: StrPath,
    dir: StrPath,
    *,
    master_key: StrPath | Binary | None = None,
    ledgers: Iterable[StrPath],
    store: str | None = None,
    allow_missing_ledger: bool = False,
    master_key_command: str | None = None,
) -> Restored:
    """Makes a store in `dir` from a backup, and applies all that the ledgers have recorded since.

    It needs `master_key` or `master_key_command`. Each ledger is a file or a `postgres://` URL.
    """
    restored = Restored(json.loads(_native.restore(locals())))
    for warning in restored.warnings:
        log(warning, is_raised=True)
        warnings.warn(warning, KeepforWarning, stacklevel=2)
    return restored


def check(path: StrPath) -> list[str]:
    """Checks a policy or an agent's definition. It raises on a fault, and gives what is probably not meant."""
    return _native.check(path)


def verify_receipt(receipt_dict: _HasDict | Mapping[str, Any], public_key: str) -> bool:
    """Checks a receipt, or its dict, offline. Anything but a whole receipt signed with that key gives False."""
    return _native.verify_receipt(receipt_dict, public_key)


def verify_checkpoint(checkpoint: _HasDict | Mapping[str, Any] | str, public_key: str) -> bool:
    """Checks offline that this key has signed a checkpoint: a result, its dict, its JSON, or a signed note."""
    return _native.verify_checkpoint(checkpoint, public_key)


def verify_evidence(
    path: StrPath, public_key: str, *, earlier: _HasDict | Mapping[str, Any] | str | None = None
) -> Evidence:
    """Checks offline that an evidence file's leaves are those that its checkpoint signs.

    earlier: A checkpoint, in any form that `verify_checkpoint` takes. The log must still begin with all that it signed.

    It raises `Integrity`, with the code `evidence_altered`, `log_forked`, `log_restored` or `not_comparable`.
    """
    return Evidence(json.loads(_native.verify_evidence(path, public_key, earlier)))


def _async_twin(call: Callable[P, T], undo: Callable[[T], object]) -> Callable[P, Coroutine[Any, Any, T]]:
    async def twin(*args: P.args, **kwargs: P.kwargs) -> T:
        """The same call, without blocking the event loop."""
        return await acquire(partial(call, *args, **kwargs), undo)

    return twin


aopen = _async_twin(open, Keepfor.close)
aopen_gate = _async_twin(open_gate, Gate.close)
arestore = _async_twin(restore, lambda _: None)
acheck = _async_twin(check, lambda _: None)
averify_evidence = _async_twin(verify_evidence, lambda _: None)
