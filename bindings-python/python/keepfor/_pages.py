"""Listings that fetch their pages as they are read."""

import json
from asyncio import to_thread
from collections.abc import AsyncIterator, Callable, Iterator
from itertools import islice
from typing import Any, TypeVar

T = TypeVar("T")

_ITEMS_A_HOP = 500


def paged(fetch: Callable[..., str], decode: Callable[[Any], T]) -> Iterator[T]:
    """The first page is fetched at once, so that a refusal comes from the call and not from the loop."""

    def items(page: dict[str, Any]) -> Iterator[T]:
        yield from map(decode, page["items"])
        while page["next"] is not None:
            page = json.loads(fetch(("after", "json", page["next"])))
            yield from map(decode, page["items"])

    return items(json.loads(fetch()))


async def apaged(start: Callable[[], Iterator[T]]) -> AsyncIterator[T]:
    items = await to_thread(start)
    while some := await to_thread(lambda: list(islice(items, _ITEMS_A_HOP))):
        for item in some:
            yield item
