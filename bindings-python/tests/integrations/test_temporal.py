import asyncio
from datetime import timedelta

import pytest
import pytest_asyncio
from temporalio import activity
from temporalio.api.enums.v1 import TaskQueueType
from temporalio.api.taskqueue.v1 import TaskQueue
from temporalio.api.workflowservice.v1 import DescribeTaskQueueRequest
from temporalio.client import (
    Client,
    Schedule,
    ScheduleOverlapPolicy,
    ScheduleSpec,
    WorkflowExecutionStatus,
    WorkflowFailureError,
)
from temporalio.exceptions import ApplicationError
from temporalio.plugin import SimplePlugin
from temporalio.service import RetryConfig
from temporalio.testing import WorkflowEnvironment
from temporalio.worker import Replayer, Worker

import keepfor
from keepfor.integrations.temporal import KeepforPlugin, deliver_cancellations, read_copy, schedule_action, store_copies

from .conftest import ALICE, BOB
from .temporal_workflows import AskOutside, Delegate, Fail, Note, Wait, note

pytestmark = pytest.mark.asyncio(loop_scope="module")
WORKFLOWS = [Note, Delegate, Wait, Fail]
LIMIT = {"execution_timeout": timedelta(seconds=60)}


def start_server(program, **options):
    return WorkflowEnvironment.start_local(dev_server_existing_path=program, ip="127.0.0.1", ui=False, **options)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def plain(temporal_program):
    """A client without the plugin, which sees what the server holds."""
    async with await start_server(temporal_program) as server:
        yield server.client


@pytest.fixture
def queue(request):
    return request.node.name


@pytest_asyncio.fixture(loop_scope="module")
async def unserved(plain, world):
    return await Client.connect(plain.service_client.config.target_host, plugins=[KeepforPlugin(world.kf)])


@pytest_asyncio.fixture(loop_scope="module")
async def client(unserved, queue):
    failures = {"workflow_failure_exception_types": [ZeroDivisionError]}
    async with Worker(unserved, task_queue=queue, workflows=WORKFLOWS, activities=[note], **failures):
        yield unserved


async def held_by_server(plain, workflow_id):
    history = await plain.get_workflow_handle(workflow_id).fetch_history()
    return b"".join(event.SerializeToString() for event in history.events)


async def test_an_erasure_reaches_the_history(world, client, plain, queue):
    job = world.support(ALICE)
    handle = await client.start_workflow(Wait.run, False, id=job.id, task_queue=queue, memo={"m": "peanuts"}, **LIMIT)
    await handle.signal(Wait.tell, "peanuts")
    assert await handle.result() == ["peanuts"]
    assert job.status().outcome == "completed"
    held = await held_by_server(plain, job.id)
    assert (b"binary/keepfor" in held, b"peanuts" in held) == (True, False)
    world.erase(ALICE)
    with pytest.raises(keepfor.Erased):
        await handle.result()
    with pytest.raises(keepfor.Erased):
        await (await handle.describe()).memo()


async def test_interleaved_workflows_of_two_people_stay_apart(world, client, queue):
    def run(person):
        job = world.support(person)
        return client.execute_workflow(Delegate.run, args=[person, True], id=job.id, task_queue=queue, **LIMIT)

    assert await asyncio.gather(run(ALICE), run(BOB)) == [f"{ALICE} again, {ALICE}", f"{BOB} again, {BOB}"]


async def test_a_failures_message_is_sealed_too(world, client, plain, queue):
    job = world.support(ALICE)
    with pytest.raises(WorkflowFailureError) as raised:
        await client.execute_workflow(Note.run, "fail peanuts", id=job.id, task_queue=queue, **LIMIT)
    assert raised.value.cause.cause.message == "cannot note fail peanuts"
    assert b"peanuts" not in await held_by_server(plain, job.id)
    assert job.status().outcome == "failed"


async def test_a_bug_in_a_workflow_is_sealed_and_leaves_its_job_open(world, client, plain, queue):
    job = world.support(ALICE)
    handle = await client.start_workflow(Wait.run, False, id=job.id, task_queue=queue, **LIMIT)
    await handle.signal(Wait.tell, "bug peanuts")
    async with asyncio.timeout(30):
        async for event in handle.fetch_history_events(wait_new_event=True):
            if event.HasField("workflow_task_failed_event_attributes"):
                break
    await handle.terminate()
    assert event.workflow_task_failed_event_attributes.failure.HasField("encoded_attributes")
    assert b"peanuts" not in await held_by_server(plain, job.id)
    assert job.status().outcome is None


async def test_cancelling_a_workflow_ends_its_job(world, client, queue):
    job = world.support(ALICE)
    handle = await client.start_workflow(Wait.run, False, id=job.id, task_queue=queue, **LIMIT)
    await handle.execute_update(Wait.until_ready)
    await handle.cancel()
    with pytest.raises(WorkflowFailureError):
        await handle.result()
    assert job.status().outcome == "cancelled"


async def test_a_payload_without_a_root_job_is_never_sent(world, client, queue):
    for workflow_id, why in [("order-7", "id=job.id"), (world.support(ALICE).child("helper").id, "root job")]:
        with pytest.raises(ValueError, match=why):
            await client.start_workflow(Note.run, "peanuts", id=workflow_id, task_queue=queue)


async def test_a_scheduled_run_about_a_restricted_person_stops_at_its_first_step(world, client, plain, queue):
    async def fire():
        count = len((await schedule.describe()).info.recent_actions)
        # A fire's id has the time in whole seconds.
        await asyncio.sleep(1 if count else 0)
        await schedule.trigger(overlap=ScheduleOverlapPolicy.ALLOW_ALL)
        async with asyncio.timeout(30):
            while len(actions := (await schedule.describe()).info.recent_actions) == count:
                await asyncio.sleep(0.05)
        return client.get_workflow_handle(actions[-1].action.workflow_id)

    about = {"agent": "helper", "subject": ALICE, "purpose": "support"}
    action = await schedule_action(world.kf, client, Note.run, "peanuts", task_queue=queue, **about)
    schedule = await client.create_schedule("daily", Schedule(action, ScheduleSpec()))
    first = await fire()
    job_id = await first.result()
    assert await client.get_workflow_handle(job_id).result() == "peanuts"
    assert world.kf.resume(job_id).status().outcome == "completed"
    held = await held_by_server(plain, first.id) + await held_by_server(plain, job_id)
    assert [word for word in (b"peanuts", b"alice") if word in held] == []

    world.dana.subjects.restrict(ALICE, reason="asked")
    stopped = await fire()
    with pytest.raises(WorkflowFailureError) as raised:
        await stopped.result()
    assert raised.value.cause.type == "subject_restricted"
    events = (await stopped.fetch_history()).events
    assert not any(it.HasField("start_child_workflow_execution_initiated_event_attributes") for it in events)

    world.dana.subjects.lift(ALICE, reason="resolved")
    second_job_id = await (await fire()).result()
    assert await client.get_workflow_handle(second_job_id).result() == "peanuts, peanuts"
    await schedule.delete()


async def test_a_restriction_terminates_the_persons_workflows_and_their_children(world, client, queue):
    alice, bob, not_on_temporal = world.support(ALICE), world.support(BOB), world.support(ALICE)
    for job in (alice, bob):
        handle = await client.start_workflow(Wait.run, True, id=job.id, task_queue=queue, **LIMIT)
        await handle.execute_update(Wait.until_ready)
    world.dana.subjects.restrict(ALICE, reason="asked")
    assert await deliver_cancellations(world.kf, client, agents=["bookkeeper"]) == 0
    assert {event.job for event in world.kf.events.pending()} == {alice.id, not_on_temporal.id}
    assert await deliver_cancellations(world.kf, client) == 2
    ids = [alice.id, f"{alice.id}/child", bob.id]
    statuses = [(await client.get_workflow_handle(id).describe()).status.name for id in ids]
    assert (statuses, list(world.kf.events.pending())) == (["TERMINATED", "TERMINATED", "RUNNING"], [])


async def test_delivery_leaves_references_to_the_host(world, client):
    world.support(ALICE).attach("tickets", "t-1")
    world.dana.subjects.restrict(ALICE, reason="asked")
    assert await deliver_cancellations(world.kf, client) == 1
    assert [event.type for event in world.kf.events.pending()] == ["subject.restrict.references"]


async def test_a_cancellation_waits_while_temporal_is_down(world, temporal_program, tmp_path):
    job, database = world.support(ALICE), {"dev_server_database_filename": str(tmp_path / "temporal.db")}
    async with await start_server(temporal_program, **database) as server:
        address, plugins = server.client.service_client.config.target_host, [KeepforPlugin(world.kf)]
        client = await Client.connect(address, plugins=plugins, retry_config=RetryConfig(max_retries=1))
        await client.start_workflow(Wait.run, False, id=job.id, task_queue="unserved")
    world.erase(ALICE)
    assert await deliver_cancellations(world.kf, client, timeout=timedelta(seconds=1)) == 0
    assert [event.job for event in world.kf.events.pending()] == [job.id]
    async with await start_server(temporal_program, port=int(address.rpartition(":")[2]), **database):
        async with asyncio.timeout(30):
            while not await deliver_cancellations(world.kf, client):
                await asyncio.sleep(0.1)
        assert (await client.get_workflow_handle(job.id).describe()).status == WorkflowExecutionStatus.TERMINATED


async def test_a_held_copy_has_every_run_with_its_payloads(world, client, queue):
    alice, bob = (world.kf.job("bookkeeper", subject=person, purpose="billing") for person in (ALICE, BOB))
    for job in (alice, bob, world.support(ALICE)):
        await client.execute_workflow(Delegate.run, args=["invoice", True], id=job.id, task_queue=queue, **LIMIT)
    world.dana.subjects.restrict(BOB, reason="asked")
    assert [await store_copies(world.kf, client) for _ in range(2)] == [2, 0]
    world.dana.subjects.lift(BOB, reason="resolved")

    def inputs(runs):
        return [run.events[0].workflow_execution_started_event_attributes.input.payloads[0] for run in runs]

    assert (
        sorted(it.data for it in inputs(read_copy(world.dana, alice.id)))
        == [b'"invoice again"'] * 2 + [b'"invoice"'] * 2
    )
    sealed = read_copy(world.dana, bob.id)
    assert [it.metadata["encoding"] for it in inputs(sealed)] == [b"binary/keepfor"] * 4
    replayed = await Replayer(workflows=WORKFLOWS, plugins=[KeepforPlugin(world.kf)]).replay_workflow(sealed[0])
    assert replayed.replay_failure is None


async def test_workers_for_workflows_and_for_activities_share_a_queue(world, unserved, queue):
    async def pollers(kind):
        asked = DescribeTaskQueueRequest(namespace="default", task_queue=TaskQueue(name=queue), task_queue_type=kind)
        return {it.identity for it in (await unserved.workflow_service.describe_task_queue(asked)).pollers}

    job = world.support(ALICE)
    async with (
        Worker(unserved, task_queue=queue, workflows=[Note], identity="workflows"),
        Worker(unserved, task_queue=queue, activities=[note], identity="activities"),
    ):
        assert await unserved.execute_workflow(Note.run, "tea", id=job.id, task_queue=queue, **LIMIT) == "tea"
        assert await pollers(TaskQueueType.TASK_QUEUE_TYPE_WORKFLOW) == {"workflows"}
        assert await pollers(TaskQueueType.TASK_QUEUE_TYPE_ACTIVITY) == {"activities"}
    assert job.status().outcome == "completed"


@pytest.mark.parametrize("brought", ["workflows", "activities"])
async def test_a_later_plugin_may_bring_a_workers_only_workflows_or_activities(world, unserved, queue, brought):
    job, own = world.support(ALICE), {"workflows": [Note], "activities": [note]}
    plugin = SimplePlugin("other", **{brought: own.pop(brought)})
    async with Worker(unserved, task_queue=queue, plugins=[plugin], **own):
        assert await unserved.execute_workflow(Note.run, "tea", id=job.id, task_queue=queue, **LIMIT) == "tea"
    assert job.status().outcome == "completed"


@pytest.mark.parametrize("how", ["timeout", "declared", "worker's", "cancelled task", "signal"])
async def test_whatever_fails_a_workflow_ends_its_job(world, client, queue, how):
    job, signal = world.support(ALICE), "tell" if how == "signal" else None
    handle = await client.start_workflow(Fail.run, how, id=job.id, task_queue=queue, start_signal=signal, **LIMIT)
    with pytest.raises(WorkflowFailureError):
        await handle.result()
    assert ((await handle.describe()).status.name, job.status().outcome) == ("FAILED", "failed")


async def test_a_history_that_failed_without_finishing_its_job_still_replays(world, plain, queue):
    job = world.support(ALICE)
    async with Worker(plain, task_queue=queue, workflows=[Fail]):
        handle = await plain.start_workflow(Fail.run, "declared", id=job.id, task_queue=queue, **LIMIT)
        with pytest.raises(WorkflowFailureError):
            await handle.result()
    replayer = Replayer(workflows=[Fail], plugins=[KeepforPlugin(world.kf)])
    assert (await replayer.replay_workflow(await handle.fetch_history())).replay_failure is None


@pytest.mark.parametrize(("by", "fails"), [("token", False), ("token", True), ("id", False)])
async def test_an_activity_is_completed_from_outside(world, unserved, plain, queue, by, fails):
    job, asked = world.support(ALICE), asyncio.Queue()

    @activity.defn
    async def ask() -> str:
        asked.put_nowait(activity.info())
        activity.raise_complete_async()

    async with Worker(unserved, task_queue=queue, workflows=[AskOutside], activities=[ask]):
        handle = await unserved.start_workflow(AskOutside.run, id=job.id, task_queue=queue, **LIMIT)
        info = await asyncio.wait_for(asked.get(), 30)
        by_id = {"workflow_id": job.id, "run_id": None, "activity_id": info.activity_id}
        outside = unserved.get_async_activity_handle(**by_id if by == "id" else {"task_token": info.task_token})
        await outside.heartbeat("peanuts")
        (waiting,) = (await handle.describe()).raw_description.pending_activities
        assert waiting.heartbeat_details.payloads[0].metadata["encoding"] == b"binary/keepfor"
        if fails:
            await outside.fail(ApplicationError("peanuts"))
            with pytest.raises(WorkflowFailureError) as raised:
                await handle.result()
            assert raised.value.cause.cause.message == "peanuts"
        else:
            await outside.complete("peanuts")
            assert await handle.result() == "peanuts"
    assert b"peanuts" not in await held_by_server(plain, job.id)


async def test_nothing_is_sent_with_a_token_that_names_no_job(unserved):
    with pytest.raises(ValueError, match="no job"):
        await unserved.get_async_activity_handle(task_token=b"not a token").complete("peanuts")
