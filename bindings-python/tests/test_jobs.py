import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import keepfor
from keepfor import memory

RESTRICT = 'keepfor.open(DATA).acting_as("dana").subjects.restrict(PERSON, reason="asked")'


def test_a_block_finishes_its_job(start, outcomes):
    with start():
        pass
    with pytest.raises(KeyError), start():
        raise KeyError
    with start() as job:
        job.finish("handed_over")
    assert sorted(outcomes()) == ["completed", "failed", "handed_over"]


@pytest.mark.parametrize("request_", ["restrict", "erase"])
def test_leaving_the_block_of_a_stopped_job_raises_nothing(admin, start, person, request_):
    with start() as job:
        getattr(admin.subjects, request_)(person, reason="asked")
    assert job.cancelled


def test_a_failure_to_finish_does_not_hide_the_blocks_own_exception(kf, start):
    with pytest.raises(KeyError) as raised, start():
        kf.close()
        raise KeyError
    assert "closed" in raised.value.__notes__[0]


def test_the_innermost_job_is_current(start):
    outer = start()
    with outer.current():
        with outer.child("helper") as inner:
            assert keepfor.current_job() is inner
        memory.write("text", key="key")
    assert (outer.memory.read("key").job, outer.status().outcome) == (outer.id, None)
    with pytest.raises(keepfor.InvalidInput) as raised:
        memory.read("key")
    assert raised.value.code == "no_current_job"


def test_threads_keep_their_own_jobs(start):
    together = threading.Barrier(6)

    def work(name):
        with start(name):
            together.wait(60)
            for _ in range(20):
                memory.write(name, key="name")
            return [(record.text, record.version) for record in memory.list()]

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(work, "abcdef")) == [[(name, 20)] for name in "abcdef"]


async def test_tasks_keep_their_own_jobs(kf):
    together = asyncio.Barrier(6)

    async def work(name):
        async with kf.ajob("helper", subject=name, purpose="support"):
            await together.wait()
            await memory.awrite(name, key="name")
            await together.wait()
            return [record.text for record in await memory.alist()]

    assert await asyncio.gather(*map(work, "abcdef")) == [[name] for name in "abcdef"]


async def test_a_task_cancelled_in_its_block_fails_the_job(kf, person, outcomes):
    with pytest.raises(TimeoutError):
        async with asyncio.timeout(None) as timeout, kf.ajob("helper", subject=person):
            timeout.reschedule(0)
            await asyncio.Event().wait()
    assert outcomes() == ["failed"]


@pytest.mark.parametrize("is_new", [True, False])
async def test_a_task_cancelled_while_its_job_starts(data, start, person, outcomes, is_new):
    clock, asked, may_answer = keepfor.testing.Clock(), threading.Event(), threading.Event()

    def slow_clock():
        asked.set()
        may_answer.wait(60)
        return clock()

    may_answer.set()
    async with await keepfor.aopen(data, clock=slow_clock) as kf:
        may_answer.clear()
        asked.clear()
        task = asyncio.create_task(kf.ajob("helper", subject=person) if is_new else kf.aresume(start().id))
        await asyncio.to_thread(asked.wait, 60)
        for _ in range(2):
            task.cancel()
            await asyncio.sleep(0)
        may_answer.set()
        with pytest.raises(asyncio.CancelledError):
            await task
        assert outcomes() == (["failed"] if is_new else [])


def test_every_call_has_an_async_twin(kf, admin, job):
    never_wait = {"acting_as", "person", "warnings", "current", "on_cancel", "wait_cancelled", "id"}
    handles = [kf, admin, job]
    groups = [group for handle in handles for name, group in vars(handle).items() if name[0] != "_"]
    assert admin.subjects in groups
    for group in handles + groups:
        names = {name for name in dir(type(group)) if name[0] != "_"} - never_wait
        assert {name for name in names if f"a{name}" not in names and name[1:] not in names} == set()


async def test_a_job_learns_of_its_cancellation_by_another_process(start, in_another_process):
    job, bystander, called, release = start(), start("other"), threading.Event(), threading.Event()
    job.on_cancel(lambda: release.wait(60))  # A slow callback must not hold up the others.
    job.on_cancel(called.set)
    waiting, not_cancelled = asyncio.create_task(job.wait_cancelled()), asyncio.create_task(bystander.wait_cancelled())
    assert not job.cancelled

    await asyncio.to_thread(in_another_process, RESTRICT)

    assert job.cancelled and not await bystander.acancelled()
    assert await asyncio.wait_for(waiting, 30) is True
    assert called.wait(30)
    release.set()
    bystander.finish()
    assert await asyncio.wait_for(not_cancelled, 30) is False


def test_the_testing_job_has_a_grant_and_a_clock():
    with keepfor.testing.job() as job:
        assert memory.write("text", key="key", ends="3d").kind == "person"
        job.clock.advance(days=2)
        assert memory.read("key").text == "text"
        job.clock.advance(days=1)
        assert memory.read("key") is None
        assert job.admin.subjects.erase(job.subject, reason="asked").status == "done"
