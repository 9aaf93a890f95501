"""The calls about people that the shared scenarios cannot make: those that await, write a file, or take bad values."""

import zipfile

import pytest

import keepfor


async def test_a_person_adopts_and_downloads(kf, start, person, tmp_path):
    with start("cookie-1") as job:
        job.memory.write("Prefers mornings")
    with start("brother") as job:
        job.memory.write("His card is violet")
        job.child("helper", subject=person).finish()
    await kf.person(person).aadopt("cookie-1")
    export = await kf.person(person).aexport(tmp_path / "mine.zip")

    assert "about_others" in [it.reason for it in export.left_out]
    with zipfile.ZipFile(tmp_path / "mine.zip") as bundle:
        [page] = (bundle.read(name).decode() for name in bundle.namelist() if name.endswith(".html"))
    assert "Prefers mornings" in page and "from work about someone else" in page and "violet" not in page


async def test_people_come_in_pages(kf, admin):
    people = [f"customer-{n}" for n in range(1100)]
    items = ({"subject": it, "text": "Hello"} for it in people)
    admin.memory.import_records(items, agent="helper", purpose="support", reason="moving in")
    with kf.job("helper", purpose="support"):
        assert sorted(keepfor.memory.people()) == sorted(people)
        assert sorted([it async for it in keepfor.memory.apeople()]) == sorted(people)


def test_bad_values_are_typed_errors(kf, job, person):
    calls = [
        lambda: kf.person(None),
        lambda: kf.person("").adopt("cookie-1"),
        lambda: kf.person(person).adopt(None),
        lambda: job.memory.list(of=None),
        lambda: job.memory.list(namespace=["chat"], thread="resume"),
        lambda: job.memory.write("Hello", mentions="brother"),
    ]
    for call in calls:
        with pytest.raises(keepfor.InvalidInput):
            call()


def test_no_identifier_is_printed(kf, job, person):
    job.memory.write("Hello")
    [record] = job.memory.list()
    assert record.subjects == (person,) and person not in repr([record, kf.person(person)])
