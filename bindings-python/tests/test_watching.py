import runpy
import sys
import threading
from contextvars import ContextVar
from pathlib import Path

import pytest
from opentelemetry.sdk._logs import LoggerProvider
from opentelemetry.sdk._logs.export import InMemoryLogRecordExporter, SimpleLogRecordProcessor
from opentelemetry.sdk.metrics import MeterProvider
from opentelemetry.sdk.metrics.export import InMemoryMetricReader
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

import keepfor

EXAMPLE = Path(__file__).resolve().parents[2] / "examples/python/open_telemetry.py"
NOT_IN_LEDGER = "a change is applied, but is not yet in the erasure ledger"


@pytest.fixture
def lose_ledger(kf, data):
    return (data / "erasure-ledger.jsonl").unlink


async def test_stats(kf, job, admin, person):
    job.memory.write("text")
    await job.memory.awrite("text")
    admin.subjects.restrict(person, reason="asked")
    assert not kf.admit("helper", subject=person).allowed
    stats = await kf.astats()
    assert (stats.calls["job.memory.write"].count, stats.refusals) == (2, {"subject_restricted": 1})
    assert (stats.store.ledger_lag, stats.store.last_sweep, stats.store_error) == (0, None, None)
    assert kf.stats().to_dict()["calls"]["kf.stats"]["count"] == 1


def test_a_calls_warning_is_logged_before_it_returns_and_names_nobody(admin, person, lose_ledger, caplog):
    lose_ledger()
    admin.subjects.restrict(person, reason="asked")
    [record] = caplog.records
    assert (record.name, record.levelname, record.thread) == ("keepfor", "WARNING", threading.get_ident())
    assert record.message.startswith(NOT_IN_LEDGER) and person not in record.message and "dana" not in record.message


@pytest.mark.parametrize(
    "setup",
    ["", "logging.basicConfig()", "logging.basicConfig(); logging.captureWarnings(True)"],
)
def test_each_warning_is_printed_once(in_another_process, lose_ledger, setup):
    lose_ledger()
    script = f"""
        import logging, sys
        sys.stderr = sys.stdout
        {setup}
        keepfor.open(DATA).acting_as("dana").subjects.restrict(PERSON, reason="asked")
    """
    printed = in_another_process(script)
    assert (printed.count("it has gone from its known path"), printed.count(NOT_IN_LEDGER)) == (2, 1), printed


def test_what_open_and_restore_raise_is_logged_too(kf, data, policy, tmp_path, caplog):
    with pytest.warns(keepfor.KeepforWarning) as raised:
        keepfor.open(data, policy={**policy, "agents": [{"name": "new"}]}).close()
        backup, key = kf.backup(tmp_path / "backup").path, data / "master.key"
        keepfor.restore(backup, tmp_path / "new", master_key=key, ledgers=[], allow_missing_ledger=True)
    assert caplog.messages == [str(warning.message) for warning in raised] and len(raised) == 2


@pytest.mark.parametrize("work", ["kf.acting_as('dana').subjects.restrict(PERSON, reason='asked')", "sweep()"])
def test_a_handler_may_use_and_close_the_store(in_another_process, work):
    script = f"""
        import logging, os, threading
        told, is_open = threading.Event(), threading.Event()
        class Closer(logging.Handler):
            def emit(self, record):
                is_open.wait()
                kf.job("helper").memory.write("from a handler")
                kf.close()
                told.set()
        logging.getLogger("keepfor").addHandler(Closer())
        kf, sweep = keepfor.open(DATA, sweep_every={0.01 if "sweep" in work else None}), is_open.wait
        is_open.set()
        os.remove(DATA + "/erasure-ledger.jsonl")
        {work}
        print(told.wait(60), kf.stats().store_error)
    """
    assert in_another_process(script) == "True closed"


def test_a_forked_child_logs_its_own_threads_warnings_and_exits_amid_them(in_another_process, lose_ledger):
    lose_ledger()
    script = """
        import logging, os, queue, sys, warnings
        from logging.handlers import QueueHandler
        warnings.simplefilter("ignore")
        records = queue.SimpleQueue()
        logging.getLogger("keepfor").addHandler(QueueHandler(records))
        def hear_the_sweeper():
            kf = keepfor.open(DATA, sweep_every=60)
            print([records.get(timeout=60).getMessage()[:18] for _ in range(2)].count("the sweep goes on "), flush=True)
            kf.close()
            return kf
        parents = hear_the_sweeper()
        if os.fork() == 0:
            try: parents.stats()
            except keepfor.Unavailable as error: print(error.code)
            hear_the_sweeper()
            busy = [keepfor.open(DATA, sweep_every=0.001) for _ in range(8)]
            sys.exit()
        assert os.wait()[1] == 0
    """
    assert in_another_process(script).split() == ["1", "forked", "1"]


async def test_on_call_runs_in_the_callers_context_and_may_use_the_store(kf, data):
    request, heard = ContextVar("request", default=None), []

    def on_call(name, seconds, code):
        heard.append((name, code, request.get(), 0 < seconds <= watched.stats().calls[name].seconds))

    with keepfor.open(data, on_call=on_call) as watched:
        watched.admit("nobody")
        request.set(7)
        await watched.atenants()
    assert heard == [("kf.admit", "unknown_agent", None, True), ("kf.tenants", "ok", 7, True)]
    with pytest.raises(keepfor.InvalidInput, match="on_call"):
        keepfor.open(data, on_call="print")


def test_a_fault_in_on_call_is_not_the_calls_but_ctrl_c_goes_on(kf, data, monkeypatch):
    faults, unraisable = [KeyboardInterrupt(), ValueError()], []
    monkeypatch.setattr(sys, "unraisablehook", lambda fault: unraisable.append(fault.exc_type))

    def on_call(*_):
        raise faults.pop()

    with keepfor.open(data, on_call=on_call) as watched:
        assert watched.admit("helper").allowed and unraisable == [ValueError]
        with pytest.raises(KeyboardInterrupt):
            watched.admit("helper")


class KeptMetrics(InMemoryMetricReader):
    """Keeps what was collected at the flush, while the store was open."""

    def force_flush(self, timeout_millis=10_000):
        self.kept = self.get_metrics_data()
        return True


def test_the_opentelemetry_example():
    spans, metrics, records = InMemorySpanExporter(), KeptMetrics(), InMemoryLogRecordExporter()
    traces, logs = TracerProvider(), LoggerProvider()
    traces.add_span_processor(SimpleSpanProcessor(spans))
    logs.add_log_record_processor(SimpleLogRecordProcessor(records))
    runpy.run_path(str(EXAMPLE))["run"](traces, MeterProvider([metrics]), logs)

    [request] = [span for span in spans.get_finished_spans() if span.name == "request"]
    calls = [span for span in spans.get_finished_spans() if span.parent == request.context]
    assert [(span.name, span.attributes["keepfor.code"]) for span in calls] == [
        ("kf.job", "ok"),
        ("job.memory.write", "ok"),
        ("job.finish", "ok"),
        ("kf.sweep", "ok"),
        ("actor.subjects.restrict", "ok"),
        ("kf.admit", "subject_restricted"),
    ]
    assert all(request.start_time <= span.start_time < span.end_time <= request.end_time for span in calls)

    [scope] = metrics.kept.resource_metrics[0].scope_metrics
    points = {
        (it.name, *point.attributes.values()): point.value for it in scope.metrics for point in it.data.data_points
    }
    assert points["keepfor.calls", "job.memory.write"] == points["keepfor.refusals", "subject_restricted"] == 1
    assert points["keepfor.ledger.lag",] == points["keepfor.store.up",] == 1
    assert points["keepfor.sweep.seconds_since",] > 0 and points["keepfor.lock_waits",] >= 4

    [warning] = records.get_finished_logs()
    assert warning.log_record.body.startswith(NOT_IN_LEDGER)
    assert warning.log_record.trace_id == request.context.trace_id
    exported = " ".join(it.to_json() for it in [*spans.get_finished_spans(), metrics.kept, warning])
    assert not any(private in exported for private in ["alice", "dana", "Prefers", "contact", "disputes"])
