import asyncio
from array import array

import pytest

import keepfor
import keepfor.testing


def embed(texts):
    return (array("f", [1, 0] if text in ("Tea", "drink") else [0, 1]) for text in texts)


def test_an_embedder_serves_writes_imports_and_queries(data, policy, person):
    with keepfor.open(data, policy=policy, embedder=embed, index_budget=0) as kf:
        items = [{"id": 7, "subject": person, "text": "Tea", "created_at": 1_600_000_000}]
        kf.acting_as("dana").memory.import_records(items, agent="helper", purpose="support", reason="moving")
        memory = kf.job("helper", subject=person, purpose="support").memory
        memory.write("Mornings")
        assert memory.recall("drink")[0].text == "Tea"
        assert memory.recall(embedding=[0, 1])[0].text == "Mornings"
        with pytest.warns(keepfor.KeepforWarning):
            assert not memory.recall(embedding=[1, 0, 0])


def test_the_async_calls_embed_too(data, policy):
    async def best():
        with await keepfor.aopen(data, policy=policy, embedder=embed) as kf:
            memory = kf.job("helper").memory
            await memory.awrite("Tea")
            await memory.awrite("Mornings")
            return (await memory.arecall("drink"))[0].text

    assert asyncio.run(best()) == "Tea"


def test_what_an_embedder_raises_reaches_the_caller(data, policy):
    def over_quota(texts):
        raise TimeoutError

    with keepfor.open(data, policy=policy, embedder=over_quota) as kf:
        memory = kf.job("helper").memory
        with pytest.raises(TimeoutError):
            memory.write("Tea")
        assert not memory.list()


def test_a_job_under_test_takes_an_embedder():
    with keepfor.testing.job(embedder=embed) as job:
        job.memory.write("Tea")
        job.memory.write("Mornings")
        assert job.memory.recall("drink")[0].text == "Tea"


@pytest.mark.parametrize("settings", [{"embedder": "model"}, {"index_budget": -1}])
def test_bad_settings_are_refused(data, policy, settings):
    with pytest.raises(keepfor.InvalidInput):
        keepfor.open(data, policy=policy, **settings)


def test_a_write_can_be_kept_from_the_embedder():
    with keepfor.testing.job(embedder=embed) as job:
        job.memory.write("Tea", embed=False)
        job.memory.write_many([{"text": "Tea", "embed": False}, {"text": "Mornings"}])
        assert [record.text for record in job.memory.recall(embedding=[1, 1])] == ["Mornings"]
