"""The tools with which the model reaches the current job's memory."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pydantic_ai.exceptions import ToolFailed

from keepfor import InvalidInput, NotFound, Refused, current_job


@contextmanager
def _told_to_the_model() -> Iterator[None]:
    try:
        yield
    except (InvalidInput, NotFound, Refused) as error:
        if error.code == "job_cancelled":
            raise
        raise ToolFailed(str(error)) from error


async def remember(text: str, key: str | None = None) -> str:
    """Keep a fact for later conversations.

    Args:
        text: The fact.
        key: A short name for it. Remembering under the same name again replaces the fact.
    """
    with _told_to_the_model():
        return f"Remembered, with the id {(await current_job().memory.awrite(text, key=key)).id}."


async def recall(query: str = "") -> list[dict[str, Any]]:
    """Find remembered facts.

    Args:
        query: Words to look for. Without any, this gives the newest facts.
    """
    memory = current_job().memory
    with _told_to_the_model():
        records = await (memory.arecall(query) if query else memory.alist())
    return [{"id": it.id, "key": it.key, "fact": it.data if it.text is None else it.text} for it in records]


async def forget(id: str) -> str:
    """Forget a fact.

    Args:
        id: The fact's id, as `recall` gives it.
    """
    with _told_to_the_model():
        await current_job().memory.aforget(id)
    return "Forgotten."
