"""The calls that are written by hand. The generated classes in `_api` derive from these."""

from __future__ import annotations

import asyncio
import inspect
import json
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import copy_context
from types import TracebackType
from typing import Any, NoReturn, Self, cast

from . import _api, _current
from ._errors import Error, InvalidInput
from ._native import Handle
from ._results import ImportReport
from ._waiting import in_thread, outlast

_ALREADY_STOPPED = ("job_cancelled", "job_not_found", "tenant_not_found", "erased")


class Group:
    def __init__(self, handle: Handle) -> None:
        self._handle = handle

    def __repr__(self) -> str:
        return f"<keepfor.{type(self).__name__}>"

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> NoReturn:
        raise TypeError("a keepfor handle cannot be pickled; open the store again there, and pass job.id to kf.resume")

    def __copy__(self) -> Self:
        return self


class Closable(Group):
    def close(self) -> None:
        """Waits for calls under way, and closes the store for all its handles."""
        self._handle.close()

    async def aclose(self) -> None:
        await outlast(in_thread(self.close))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()


class KeepforBase(Closable):
    """One tenant of an open store. It is safe across threads."""

    def acting_as(self, member: str) -> _api.Actor:
        """The calls that name a member, whom the host has authenticated."""
        return _api.Actor(self._handle.acting_as(member))

    def person(self, identifier: str) -> _api.Person:
        """The calls that the host makes for a person whom it has authenticated. They need not be a member."""
        return _api.Person(self._handle.person(identifier))

    def tenant(self, id: str) -> _api.Keepfor:
        """Another tenant of the same store. It shares this one's connections and threads."""
        return _api.Keepfor(self._handle.tenant(id))

    async def atenant(self, id: str) -> _api.Keepfor:
        return await asyncio.to_thread(self.tenant, id)

    def warnings(self) -> list[str]:
        """What opening found that the host should know."""
        return self._handle.warnings()


class JobBase(Group):
    """One run of an agent. `with job:` makes it current and finishes it, as `failed` on an exception."""

    @property
    def id(self) -> str:
        return self._handle.job_id()

    @property
    def cancelled(self) -> bool:
        """Whether a restriction, an objection or an erasure has stopped it, as of now."""
        return self._handle.cancelled()

    async def acancelled(self) -> bool:
        return await asyncio.to_thread(self._handle.cancelled)

    def on_cancel(self, callback: Callable[[], object]) -> None:
        """Calls back on a new thread within two seconds of a cancellation, from whichever process that came."""
        if not callable(callback) or inspect.iscoroutinefunction(callback):
            raise InvalidInput("`callback`: expected a plain function; in async code, await job.wait_cancelled()")
        context = copy_context()

        def watch(is_cancelled: bool) -> None:
            # On its own thread, a slow callback delays no other job's.
            if is_cancelled:
                threading.Thread(target=context.run, args=(callback,), name="keepfor-on-cancel", daemon=True).start()

        self._handle.watch(watch)

    async def wait_cancelled(self) -> bool:
        """Gives True once the job is cancelled, or False if it ends otherwise or the store is closed."""
        loop = asyncio.get_running_loop()
        told: asyncio.Future[bool] = loop.create_future()

        def tell(is_cancelled: bool) -> None:
            if not told.done():
                told.set_result(is_cancelled)

        def watch(is_cancelled: bool) -> None:
            with suppress(RuntimeError):  # The loop has closed, so nobody waits.
                loop.call_soon_threadsafe(tell, is_cancelled)

        await asyncio.to_thread(self._handle.watch, watch)
        return await told

    @contextmanager
    def current(self) -> Iterator[Self]:
        """Makes the job current without finishing it, for work that outlives a block."""
        _current.enter(self._job)
        try:
            yield self
        finally:
            _current.leave(self._job)

    @property
    def _job(self) -> _api.Job:
        return cast("_api.Job", self)

    def _end(self, exception: BaseException | None) -> None:
        try:
            self._job.finish("completed" if exception is None else "failed")
        except Error as error:
            if error.code in _ALREADY_STOPPED:
                return
            if exception is None:
                raise
            exception.add_note(f"keepfor could not finish the job either: {error}")

    def __enter__(self) -> Self:
        _current.enter(self._job)
        return self

    def __exit__(
        self, kind: type[BaseException] | None, exception: BaseException | None, traceback: TracebackType | None
    ) -> None:
        _current.leave(self._job)
        self._end(exception)

    async def __aenter__(self) -> Self:
        return self.__enter__()

    async def __aexit__(
        self, kind: type[BaseException] | None, exception: BaseException | None, traceback: TracebackType | None
    ) -> None:
        _current.leave(self._job)
        await outlast(in_thread(lambda: self._end(exception)))

    def __repr__(self) -> str:
        return f"<keepfor.Job {self.id}>"


class ActorBase(Group):
    """The calls that name a member. Their permissions are checked on each call."""


class GateBase(Closable):
    """Checks admission with a gate key, which decrypts nothing."""


class ActorMemoryBase(Group):
    def import_records(
        self,
        items: Iterable[Mapping[str, Any]],
        *,
        agent: str,
        purpose: str | None = None,
        reason: str,
        dry_run: bool = False,
    ) -> ImportReport:
        """Brings in existing memories, streaming. Repeating it adds nothing twice; bad items are reported.

        An exception from `items`, or Ctrl-C, stops it. The batches before that stay.
        """
        answer = self._handle.import_records(
            items,
            ("agent", "text", agent),
            ("purpose", "?text", purpose),
            ("reason", "text", reason),
            ("dry_run", "bool", dry_run),
        )
        return ImportReport(json.loads(answer))

    async def aimport_records(
        self,
        items: Iterable[Mapping[str, Any]],
        *,
        agent: str,
        purpose: str | None = None,
        reason: str,
        dry_run: bool = False,
    ) -> ImportReport:
        """Like `import_records`, reading `items` on a thread. Cancelling it stops the import."""
        stop = threading.Event()

        def until_stopped(source: Iterator[Mapping[str, Any]]) -> Iterator[Mapping[str, Any]]:
            for item in source:
                yield item
                if stop.is_set():
                    return

        def run() -> ImportReport:
            source = until_stopped(self._handle.iterate(items))
            return self.import_records(source, agent=agent, purpose=purpose, reason=reason, dry_run=dry_run)

        return await outlast(in_thread(run), stop.set)
