"""Timing two sides in turns, and the data that every benchmark shares."""

import json
import random
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import keepfor

POLICY = Path(__file__).resolve().parents[2] / "examples" / "keepfor.yaml"
WORDS = [f"w{n:04d}" for n in range(5000)]

Call = Callable[[int], object]


def text(n: int) -> str:
    """256 bytes of words, the same for the same number."""
    return " ".join(random.Random(n).choices(WORDS, k=43))[:256]


def person(n: int) -> str:
    return f"person-{n}@example.com"


def sample(call: Call, numbers: range) -> list[float]:
    """The time of each call, in microseconds."""
    times = []
    for n in numbers:
        start = time.perf_counter_ns()
        call(n)
        times.append((time.perf_counter_ns() - start) / 1000)
    return times


def summary(times: list[float]) -> dict[str, float]:
    p99 = sorted(times)[int(len(times) * 0.99)]
    return {"median": statistics.median(times), "mean": statistics.fmean(times), "p99": p99}


def emit(work: str, **figures: Any) -> None:
    print(json.dumps({"work": work, **figures}), flush=True)


def measure(work: str, call: Call, calls: int) -> None:
    emit(work, ours=summary(sample(call, range(calls))))


def in_turns(*sides: Call, calls: int, rounds: int = 10) -> list[dict[str, float]]:
    """The sides take turns, so that a slow moment of the machine falls on all."""
    times: list[list[float]] = [[] for _ in sides]
    step = calls // rounds
    for start in range(0, calls, step):
        for side, its_times in zip(sides, times, strict=True):
            its_times += sample(side, range(start, start + step))
    return [summary(its_times) for its_times in times]


def compare(work: str, ours: Call, theirs: Call, *, calls: int, rounds: int = 10) -> None:
    our_times, their_times = in_turns(ours, theirs, calls=calls, rounds=rounds)
    emit(work, ours=our_times, theirs=their_times)


def agree(ours: object, theirs: object) -> None:
    if ours != theirs:
        raise AssertionError("the two sides gave different answers")


@contextmanager
def scratch() -> Iterator[Path]:
    with TemporaryDirectory(prefix="keepfor-bench-") as folder:
        yield Path(folder)


def support(kf: keepfor.Keepfor, subject: str) -> keepfor.Job:
    return kf.job("helper", subject=subject, purpose="support")


def load(kf: keepfor.Keepfor, numbers: range, *, each: int) -> None:
    """Imports records with the keys `k<number>`, so many for each person."""
    texts = [text(n) for n in range(1000)]
    items = ({"subject": person(n // each), "key": f"k{n}", "text": texts[n % 1000]} for n in numbers)
    report = kf.acting_as("dana").memory.import_records(items, agent="helper", purpose="support", reason="benchmark")
    agree(report.imported, len(numbers))
