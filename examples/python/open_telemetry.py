"""Sends keepfor's calls, figures and warnings to OpenTelemetry. It needs `pip install opentelemetry-sdk`.

Run as it stands, it prints them. In a service, give the three providers your own exporters, such as OTLP's.
"""

import logging
import tempfile
import time
from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path

from opentelemetry._logs import Logger, SeverityNumber
from opentelemetry.metrics import CallbackT, Meter, Observation
from opentelemetry.sdk._logs import LoggerProvider
from opentelemetry.sdk._logs.export import ConsoleLogRecordExporter, SimpleLogRecordProcessor
from opentelemetry.sdk.metrics import MeterProvider
from opentelemetry.sdk.metrics.export import ConsoleMetricExporter, PeriodicExportingMetricReader
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import ConsoleSpanExporter, SimpleSpanProcessor
from opentelemetry.trace import Tracer

import keepfor

POLICY = {
    "isolation": "strict",
    "members": {"dana": ["admin"]},
    "legal_bases": {"contract": "The customer agreement"},
    "purposes": {"support": {"basis": "contract"}},
    "agents": [{"name": "helper", "purposes": ["support"]}],
    "person_memory": [{"agent": "helper", "purpose": "support"}],
}

Points = Iterable[tuple[float, Mapping[str, str]]]


def spans(tracer: Tracer) -> Callable[[str, float, str], None]:
    """Gives the `on_call` for `keepfor.open`. Each call becomes a child of the span in which it was made."""

    def on_call(name: str, seconds: float, code: str) -> None:
        now = time.time_ns()
        tracer.start_span(name, attributes={"keepfor.code": code}, start_time=now - int(seconds * 1e9)).end(now)

    return on_call


def one(value: float | None) -> Points:
    return [] if value is None else [(value, {})]


def seconds_since(then: datetime | None) -> float | None:
    return None if then is None else max(0.0, (datetime.now(UTC) - then).total_seconds())


COUNTERS: Mapping[str, Callable[[keepfor.Stats], Points]] = {
    "calls": lambda stats: [(it.count, {"call": name}) for name, it in stats.calls.items()],
    "calls.seconds": lambda stats: [(it.seconds, {"call": name}) for name, it in stats.calls.items()],
    "calls.slow": lambda stats: [(it.slow, {"call": name}) for name, it in stats.calls.items()],
    "refusals": lambda stats: [(count, {"code": code}) for code, count in stats.refusals.items()],
    "failures": lambda stats: [(count, {"code": code}) for code, count in stats.failures.items()],
    "lock_waits": lambda stats: one(stats.lock_waits.count),
    "lock_waits.seconds": lambda stats: one(stats.lock_waits.seconds),
    "lock_waits.slow": lambda stats: one(stats.lock_waits.slow),
}
GAUGES: Mapping[str, Callable[[keepfor.Stats], Points]] = {
    "index.records": lambda stats: one(stats.index_records),
    "index.bytes": lambda stats: one(stats.index_bytes),
    "store.up": lambda stats: one(1 if stats.store else 0),
    "ledger.lag": lambda stats: one(stats.store.ledger_lag if stats.store else None),
    "ledger.waiting_deletions": lambda stats: one(stats.store.waiting_deletions if stats.store else None),
    "sweep.seconds_since": lambda stats: one(seconds_since(stats.store.last_sweep) if stats.store else None),
    "sweep.seconds_overdue": lambda stats: one((seconds_since(stats.store.next_due) or 0) if stats.store else None),
}


def observe(kf: keepfor.Keepfor, meter: Meter) -> None:
    """Has the meter read one tenant's figures at each collection."""
    stats_in_second = lru_cache(maxsize=1)(lambda _: kf.stats())

    def callback(points: Callable[[keepfor.Stats], Points]) -> CallbackT:
        # The instruments of one collection share a reading, and not one each.
        return lambda _: [Observation(*point) for point in points(stats_in_second(int(time.monotonic())))]

    for name, points in COUNTERS.items():
        meter.create_observable_counter(f"keepfor.{name}", [callback(points)])
    for name, points in GAUGES.items():
        meter.create_observable_gauge(f"keepfor.{name}", [callback(points)])


class Warnings(logging.Handler):
    """For the logger `keepfor`. A service that already sends its `logging` to OpenTelemetry does not need it."""

    def __init__(self, logger: Logger) -> None:
        super().__init__()
        self._logger = logger

    def emit(self, record: logging.LogRecord) -> None:
        self._logger.emit(body=record.getMessage(), severity_number=SeverityNumber.WARN, severity_text="WARN")


def serve(kf: keepfor.Keepfor, ledger: Path) -> None:
    """A job, then a lost ledger, which gives a warning and some lag, and a refusal."""
    with kf.job("helper", subject="alice@example.com", purpose="support") as job:
        job.memory.write("Prefers e-mail", key="contact")
    kf.sweep()
    ledger.unlink()
    kf.acting_as("dana").subjects.restrict("alice@example.com", reason="She disputes a record")
    kf.admit("helper", subject="alice@example.com", purpose="support")


def run(traces: TracerProvider, metrics: MeterProvider, logs: LoggerProvider) -> None:
    tracer, handler = traces.get_tracer("keepfor"), Warnings(logs.get_logger("keepfor"))
    logging.getLogger("keepfor").addHandler(handler)
    with tempfile.TemporaryDirectory() as data, keepfor.open(data, policy=POLICY, on_call=spans(tracer)) as kf:
        observe(kf, metrics.get_meter("keepfor"))
        with tracer.start_as_current_span("request"):
            serve(kf, Path(data, "erasure-ledger.jsonl"))
        metrics.force_flush()
    logging.getLogger("keepfor").removeHandler(handler)


def main() -> None:
    traces, logs = TracerProvider(), LoggerProvider()
    traces.add_span_processor(SimpleSpanProcessor(ConsoleSpanExporter()))
    logs.add_log_record_processor(SimpleLogRecordProcessor(ConsoleLogRecordExporter()))
    # It exports only when `run` flushes it. A service leaves the interval out.
    reader = PeriodicExportingMetricReader(ConsoleMetricExporter(), export_interval_millis=float("inf"))
    run(traces, MeterProvider([reader]), logs)


if __name__ == "__main__":
    main()
