"""Awaiting work that a thread goes on with after its task is cancelled."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Coroutine, Generator
from contextlib import suppress
from contextvars import copy_context
from types import TracebackType
from typing import TYPE_CHECKING, Any, TypeVar

from ._errors import Error

if TYPE_CHECKING:
    from ._api import Job

T = TypeVar("T")


def in_thread(work: Callable[[], T]) -> asyncio.Future[T]:
    return asyncio.get_running_loop().run_in_executor(None, copy_context().run, work)


async def outlast(future: asyncio.Future[T], on_cancel: Callable[[], object] = lambda: None) -> T:
    """Awaits the future. A cancellation is passed on only once the future is done."""
    try:
        await asyncio.wait([future])
    except asyncio.CancelledError:
        on_cancel()
        while not future.done():
            with suppress(asyncio.CancelledError):
                await asyncio.wait([future])
        future.exception()  # Or asyncio logs that nobody looked at it.
        raise
    return future.result()


async def acquire(make: Callable[[], T], undo: Callable[[T], object]) -> T:
    """Makes something on a thread, and undoes it if the task is cancelled meanwhile."""
    making = in_thread(make)
    try:
        return await outlast(making)
    except asyncio.CancelledError:
        if making.exception() is None:
            with suppress(Error):
                await outlast(in_thread(lambda: undo(making.result())))
        raise


class Starting(Coroutine[Any, Any, "Job"]):
    """A job that is about to start. `await` gives it, and `async with` also makes it current and finishes it."""

    def __init__(self, start: Callable[[], Job], *, is_new: bool) -> None:
        self._coroutine = acquire(start, lambda job: job.finish("failed") if is_new else None)

    def __await__(self) -> Generator[Any, None, Job]:
        return self._coroutine.__await__()

    def send(self, value: Any, /) -> Any:
        return self._coroutine.send(value)

    def throw(self, *exception: Any) -> Any:
        return self._coroutine.throw(*exception)

    def close(self) -> None:
        self._coroutine.close()

    async def __aenter__(self) -> Job:
        self._job = await self._coroutine
        return await self._job.__aenter__()

    async def __aexit__(
        self, kind: type[BaseException] | None, exception: BaseException | None, traceback: TracebackType | None
    ) -> None:
        await self._job.__aexit__(kind, exception, traceback)
