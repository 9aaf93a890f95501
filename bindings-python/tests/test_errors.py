import pickle
from datetime import datetime, timedelta

import pytest

import keepfor

NOT_JSON = [float("nan"), float("inf"), 2**64, -(2**63) - 1, {1: "a"}, {None: 1}, "\ud800", {"\udfff": 1}, b"x", {1}]


@pytest.mark.parametrize(
    "argument",
    [
        *({"data": [value]} for value in NOT_JSON),
        *({"text": value} for value in [7, b"text", ["text"], "\ud800"]),
        *({"namespace": value} for value in ["label", b"label", None, 7, [7], {"a", "b"}, {"a": 1}]),
        *({"expect_version": value} for value in [True, 1.0, "1", -1, 2**32, 2**70]),
        *({"embedding": value} for value in ["12", [float("nan")], [1e300], [True], ["1"], []]),
        *({"ends": value} for value in [30, "6 months", datetime(2099, 1, 1), timedelta(0), timedelta.max]),
        {"labels": "label"},
        {"id": "not an id"},
        {"id": 7},
        {"kind": "people"},
        {"kind": {"work": None}},
    ],
    ids=ascii,
)
def test_a_bad_value_is_refused_by_native_and_json_calls_alike(job, argument):
    write = {"text": "text"} | argument
    with pytest.raises(keepfor.InvalidInput):
        job.memory.write(**write)
    with pytest.raises(keepfor.InvalidInput):
        job.memory.write_many([write])
    assert job.memory.list() == []


@pytest.mark.parametrize(
    "call",
    [
        lambda kf, admin, job: kf.admit("helper", subject=None),
        lambda kf, admin, job: kf.job("helper", subject=None),
        lambda kf, admin, job: job.child("helper", subject=None),
        lambda kf, admin, job: admin.holds.place(subject=None, tenant=True, reason="case"),
        lambda kf, admin, job: kf.admit("helper", subjects="SECRET"),
        lambda kf, admin, job: kf.job("helper", subjects="SECRET"),
        lambda kf, admin, job: kf.job("helper", subjects=[None]),
        lambda kf, admin, job: kf.job("helper", subject=114),
        lambda kf, admin, job: kf.job("helper", input={"SECRET": 1}),
        lambda kf, admin, job: kf.acting_as(None),
        lambda kf, admin, job: kf.tenant(7),
        lambda kf, admin, job: kf.unseal("SECRET"),
        lambda kf, admin, job: kf.events.claim("me", lease=float("nan")),
        lambda kf, admin, job: job.seal("SECRET"),
        lambda kf, admin, job: job.memory.read(id="SECRET"),
        lambda kf, admin, job: job.memory.history("SECRET"),
        lambda kf, admin, job: job.memory.list(anyone="SECRET"),
        lambda kf, admin, job: job.memory.recall("words", limit=-1),
        lambda kf, admin, job: job.on_cancel("SECRET"),
        lambda kf, admin, job: admin.memory.allow_person("helper", purpose="support", share="tenant", reason="why"),
        lambda kf, admin, job: admin.subjects.erase("SECRET", reason="asked", dry_run=1),
        lambda kf, admin, job: admin.audit.entries(since=datetime(2030, 1, 1)),
        lambda kf, admin, job: admin.retention.keep_for("helper", 7, reason="law"),
        lambda kf, admin, job: admin.plugins.install("books", "1", "agent.yaml", reason="why"),
        lambda kf, admin, job: keepfor.Subject("SECRET", "id"),
    ],
)
def test_a_mistake_is_invalid_input_and_its_value_is_not_shown(kf, admin, job, call):
    with pytest.raises(keepfor.InvalidInput) as raised:
        call(kf, admin, job)
    assert "SECRET" not in str(raised.value)


@pytest.mark.parametrize(
    "option",
    [
        {"policy": 7},
        {"tenant": None},
        {"master_key": b"short"},
        {"ledger": True},
        {"ledger": ""},
        {"durability": "fast"},
        {"clock": "now"},
        {"clock": datetime.now},
        {"sweep_every": 0},
        {"sweep_every": -1},
    ],
)
def test_a_bad_option_is_refused_and_the_directory_can_still_be_used(data, policy, option):
    with pytest.raises(keepfor.InvalidInput):
        keepfor.open(data, **{"policy": policy} | option)
    with keepfor.open(data, policy=policy) as kf:
        assert kf.tenants() == ["default"]


def test_each_kind_of_error_has_its_class_and_pickles(kf, admin, job, person, data):
    blob = job.seal(b"data")
    failures = [
        (keepfor.Conflict, 409, lambda: job.memory.write("text", key="key", expect_version=3)),
        (keepfor.Refused, 422, lambda: kf.require("helper", purpose="sales")),
        (keepfor.Denied, 403, lambda: kf.acting_as("ann").audit.entries()),
        (keepfor.InvalidInput, 400, lambda: kf.admit("helper", subject="")),
        (keepfor.NotFound, 404, lambda: kf.tenant("other")),
        (keepfor.Erased, 410, lambda: (admin.subjects.erase(person, reason="asked"), kf.unseal(blob))),
        (keepfor.Integrity, 500, lambda: keepfor.open(data, master_key=bytes(range(32)))),
        (keepfor.Unavailable, 503, lambda: keepfor.open(data, ledger=False).acting_as("dana").tenant.purge(reason="r")),
    ]
    for kind, http_status, call in failures:
        with pytest.raises(keepfor.Error) as raised:
            call()
        error, again = raised.value, pickle.loads(pickle.dumps(raised.value))
        assert type(error) is type(again) is kind
        assert (again.code, str(again)) == (error.code, str(error))
        assert (again.http_status, again.grpc_status) == (http_status, kind.grpc_status)


def test_what_a_clock_raises_reaches_the_caller(data, policy):
    clock = keepfor.testing.Clock()
    with keepfor.open(data, policy=policy, clock=lambda: clock()) as kf, kf.job("helper") as job:
        working, clock = clock, lambda: 1 / 0
        for call in [lambda: job.memory.write("text"), lambda: kf.job("helper"), kf.sweep]:
            with pytest.raises(ZeroDivisionError):
                call()
        clock = working
        assert job.memory.list() == []
