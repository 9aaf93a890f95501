"""The current job, which each thread and each task has for itself."""

from __future__ import annotations

from contextvars import ContextVar
from typing import TYPE_CHECKING

from ._errors import InvalidInput

if TYPE_CHECKING:
    from ._api import Job

# A stack and not a token, since a generator or a fixture may leave its block in another context.
_entered: ContextVar[tuple[Job, ...]] = ContextVar("keepfor_jobs", default=())


def current_job() -> Job:
    """The job of the innermost `with job:` or `with job.current():`."""
    if jobs := _entered.get():
        return jobs[-1]
    raise InvalidInput(
        "there is no current job; make this call inside `with kf.job(...):`, or `with job.current():` on a new thread",
        code="no_current_job",
    )


def enter(job: Job) -> None:
    _entered.set((*_entered.get(), job))


def leave(job: Job) -> None:
    jobs = list(reversed(_entered.get()))
    if job in jobs:
        jobs.remove(job)
        _entered.set(tuple(reversed(jobs)))
