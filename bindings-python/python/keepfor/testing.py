"""A job for a plugin's own tests, on a store in memory."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from . import _native
from ._api import Job, Keepfor
from ._native import Subject

__all__ = ["Clock", "JobUnderTest", "job"]


class Clock:
    """A clock that moves only when told. `keepfor.open` takes one too."""

    def __init__(self, now: datetime | None = None) -> None:
        self.now = now or datetime.now(UTC)

    def __call__(self) -> datetime:
        return self.now

    def advance(self, by: timedelta = timedelta(0), /, **parts: float) -> None:
        """Takes a timedelta, or its arguments: `advance(days=91)`."""
        self.now += by + timedelta(**parts)


class JobUnderTest(Job):
    """A job, with its store (`kf`), an `admin` who has every permission, its `subject` and the `clock`."""

    def __init__(self, started: Job, kf: Keepfor, subject: str | Subject, clock: Clock) -> None:
        super().__init__(started._handle)
        self.kf, self.admin, self.subject, self.clock = kf, kf.acting_as("admin"), subject, clock


@contextmanager
def job(
    agent: str = "agent",
    *,
    subject: str | Subject = "person@example.com",
    purpose: str = "testing",
    embedder: Callable[[list[str]], Iterable[Iterable[float]]] | None = None,
) -> Iterator[JobUnderTest]:
    """Starts a job about a test person, which may remember things about them, and makes it current."""
    clock = Clock()
    policy = {
        "members": {"admin": ["admin", "content"]},
        "legal_bases": {"testing": "This is a test"},
        "purposes": {purpose: {"basis": "testing"}},
        "agents": [{"name": agent, "purposes": [purpose]}],
        "person_memory": [{"agent": agent, "purpose": purpose, "reason": "This is a test"}],
    }
    settings = {"policy": policy, "tenant": "default", "durability": "full", "clock": clock, "embedder": embedder}
    with (
        Keepfor(_native.open_in_memory(settings)) as kf,
        JobUnderTest(kf.job(agent, subject=subject, purpose=purpose), kf, subject, clock) as started,
    ):
        yield started
