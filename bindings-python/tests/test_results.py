import copy
import json
import pickle
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

import keepfor
from keepfor.testing import Clock

NOON = datetime(2031, 5, 4, 12, 0, 0, 123456, tzinfo=UTC)


@pytest.fixture
def results(kf, admin, start, person):
    with start() as job:
        written = job.memory.write("SECRET", key="SECRET", namespace=["SECRET"], data={"SECRET": [1]})
        record = job.memory.read(id=written.id)
    hold = admin.holds.place(subject=person, reason="SECRET")
    erasure = admin.subjects.erase(person, reason="SECRET", reference="SECRET")
    found = admin.subjects.find(person)
    return [written, record, kf.admit("helper"), hold, hold.subject, erasure, erasure.receipt, found]


def test_results_survive_pickling_and_json(results):
    for result in results:
        again = pickle.loads(pickle.dumps(result))
        assert again == result == copy.deepcopy(result)
        assert hash(again) == hash(result)
        assert json.loads(json.dumps(result.to_dict())) == result.to_dict()
    assert len(set(results)) == len(results)


def test_every_field_is_an_attribute_that_cannot_be_set(results):
    for result in results:
        for name in result.to_dict():
            with pytest.raises(AttributeError):
                setattr(result, name, getattr(result, name, None))
            assert hasattr(result, name)


def test_changing_what_a_result_gave_does_not_change_it(results):
    record, receipt = results[1], results[6]
    record.data["SECRET"].append(2)
    receipt.to_dict()["tables"].append("more")
    assert (record.data, record.namespace) == ({"SECRET": [1]}, ("SECRET",))
    assert "more" not in receipt.to_dict()["tables"]


def test_repr_shows_no_content_and_no_identifier(results, admin):
    shown = repr([*results, admin, admin.subjects])
    assert results[0].id in shown
    assert not any(word in shown for word in ["SECRET", "maria", "dana"])


def test_native_and_json_calls_give_the_same_record(job):
    data = {"z": [1, -(2**63), 2**64 - 1, 0.1, 1.0, None, True], "é": {"😀": "\0"}}
    written = job.memory.write("text", key="k", data=data, labels=["a"], embedding=(1, 0.5))
    (listed,), (historic,) = job.memory.list(), job.memory.history(written.id)
    assert job.memory.read("k") == listed == historic
    assert json.dumps(historic.data) == json.dumps(listed.data) == json.dumps(data)


def test_enums_equal_and_print_as_their_strings(job):
    kind = job.memory.write("text", kind=keepfor.Kind.WORK).kind
    assert kind is keepfor.Kind.PERSON
    assert (kind, str(kind), f"{kind}", repr([kind])) == ("person", "person", "person", "['person']")


def test_an_admission_is_true_only_when_allowed(kf, admin, person):
    assert kf.admit("helper", subject=person)
    admin.subjects.restrict(keepfor.Subject("person", person), reason="asked")
    refusal = kf.admit("helper", subjects=(name for name in ["other", person]))
    assert (bool(refusal), refusal.allowed, refusal.code) == (False, False, "subject_restricted")


@pytest.mark.parametrize(
    ("ends", "expected"),
    [
        ("2w", NOON + timedelta(days=14)),
        (timedelta(days=3), NOON + timedelta(days=3)),
        (timedelta(minutes=90), NOON + timedelta(minutes=90)),
        (date(2031, 6, 1), datetime(2031, 6, 1, 23, 59, 59, 999999, tzinfo=UTC)),
        (datetime(2031, 6, 1, 9, tzinfo=timezone(timedelta(hours=-5))), datetime(2031, 6, 1, 14, tzinfo=UTC)),
        ("2031-06-01T09:00:00+02:00", datetime(2031, 6, 1, 7, tzinfo=UTC)),
    ],
)
def test_ends(data, policy, ends, expected):
    with keepfor.open(data, policy=policy, clock=Clock(NOON)) as kf, kf.job("helper") as job:
        written = job.memory.write("text", ends=ends)
        assert written.ends == expected
        assert job.memory.read(id=written.id).created_at == job.status().started_at == NOON
        assert job.memory.write_many([{"text": "text", "ends": ends}])[0].ends == expected


def test_a_receipt_verifies_in_every_form_and_garbage_does_not(kf, admin, start, person):
    start().finish()
    receipt, key = admin.subjects.erase(person, reason="asked").receipt, kf.public_key()
    whole = receipt.to_dict()
    for form in [receipt, whole, json.loads(json.dumps(whole, sort_keys=True))]:
        assert keepfor.verify_receipt(form, key)
    for garbage in [None, 7, "text", [], {}, {1: 2}, {"a": float("nan")}, object(), whole | {"status": "deferred"}]:
        assert keepfor.verify_receipt(garbage, key) is False
    for garbage in [None, "", "00" * 32, b"key"]:
        assert keepfor.verify_receipt(receipt, garbage) is False


def test_a_checkpoint_verifies_in_every_form(admin):
    checkpoint = admin.audit.checkpoint()
    for form in [checkpoint, json.loads(json.dumps(checkpoint.to_dict(), sort_keys=True))]:
        assert admin.audit.verify(form)
    assert not admin.audit.verify(checkpoint.to_dict() | {"seq": checkpoint.seq + 1})


async def test_a_listing_runs_through_its_pages(admin, job):
    for _ in range(2100):
        job.memory.read("key")
    numbers = [entry.seq for entry in admin.audit.entries(event="memory.read")]
    assert len(set(numbers)) == len(numbers) == 2100
    assert [entry.seq async for entry in admin.audit.aentries(event="memory.read")] == numbers


def test_bytes_come_back_whole(kf, job):
    for data in [b"", bytes(range(256)), bytearray(b"\xff"), memoryview(b"abcd")[::2]]:
        assert kf.unseal(job.seal(data)) == bytes(data)
