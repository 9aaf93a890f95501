"""A workflow whose history cannot be read once the person is erased. It needs the `temporal` command on PATH."""

import asyncio
import shutil
import sys
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from temporalio import activity, workflow
from temporalio.testing import WorkflowEnvironment
from temporalio.worker import Worker

with workflow.unsafe.imports_passed_through():
    import keepfor
    from keepfor.integrations.temporal import KeepforPlugin


@activity.defn
async def note(text: str) -> str:
    await keepfor.current_job().memory.awrite(text)
    return f"Noted: {text}"


@workflow.defn
class Support:
    @workflow.run
    async def run(self, text: str) -> str:
        return await workflow.execute_activity(note, text, start_to_close_timeout=timedelta(seconds=30))


async def main(kf: keepfor.Keepfor) -> None:
    program = shutil.which("temporal") or sys.exit("install the Temporal CLI first")
    # With a server of your own, this is Client.connect(address, plugins=[KeepforPlugin(kf)]).
    server = await WorkflowEnvironment.start_local(dev_server_existing_path=program, plugins=[KeepforPlugin(kf)])
    async with server, Worker(server.client, task_queue="support", workflows=[Support], activities=[note]):
        job = await kf.ajob("helper", subject="alice@example.com", purpose="support")
        run = await server.client.start_workflow(Support.run, "no peanuts", id=job.id, task_queue="support")
        print("before:", await run.result())

        await kf.acting_as("dana").subjects.aerase("alice@example.com", reason="request 114")
        try:
            await run.result()
        except keepfor.Erased:
            print("after: erased")


if __name__ == "__main__":
    with TemporaryDirectory() as data, keepfor.open(data, policy=Path(__file__).parents[2] / "keepfor.yaml") as opened:
        asyncio.run(main(opened))
