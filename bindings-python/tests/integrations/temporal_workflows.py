"""Temporal's sandbox imports this module again for each run, so it is apart from the tests."""

import asyncio
from datetime import timedelta

from temporalio import activity, workflow
from temporalio.common import RetryPolicy
from temporalio.exceptions import ApplicationError

with workflow.unsafe.imports_passed_through():
    from keepfor import memory


@activity.defn
async def note(text: str) -> str:
    if text.startswith("fail"):
        raise ApplicationError(f"cannot note {text}", non_retryable=True)
    await memory.awrite(text)
    return ", ".join(record.text for record in await memory.alist())


@workflow.defn
class Note:
    @workflow.run
    async def run(self, text: str) -> str:
        return await workflow.execute_activity(note, text, start_to_close_timeout=timedelta(seconds=30))


@workflow.defn
class Delegate:
    @workflow.run
    async def run(self, text: str, again: bool) -> str:
        result = await workflow.execute_child_workflow(Note.run, text)
        if again:
            workflow.continue_as_new(args=[f"{text} again", False])
        return result


@workflow.defn
class Wait:
    def __init__(self):
        self.heard, self.ready = [], False

    @workflow.run
    async def run(self, with_child: bool) -> list[str]:
        if with_child:
            abandon = workflow.ParentClosePolicy.ABANDON
            await workflow.start_child_workflow(Wait.run, False, id="child", parent_close_policy=abandon)
        self.ready = True
        await workflow.wait_condition(lambda: self.heard)
        return self.heard

    @workflow.update
    async def until_ready(self) -> None:
        await workflow.wait_condition(lambda: self.ready)

    @workflow.signal
    def tell(self, text: str) -> None:
        if text.startswith("bug"):
            raise KeyError(text)
        self.heard.append(text)


@workflow.defn(failure_exception_types=[LookupError])
class Fail:
    def __init__(self):
        self.is_told = False

    @workflow.run
    async def run(self, how: str) -> None:
        if how == "timeout":
            await workflow.wait_condition(lambda: False, timeout=0.001)
        if how == "signal":
            return await workflow.wait_condition(lambda: self.is_told)
        raise {"declared": KeyError, "worker's": ZeroDivisionError, "cancelled task": asyncio.CancelledError}[how]

    @workflow.signal
    def tell(self) -> None:
        self.is_told = True
        raise KeyError


@workflow.defn
class AskOutside:
    @workflow.run
    async def run(self) -> str:
        once = RetryPolicy(maximum_attempts=1)
        return await workflow.execute_activity("ask", start_to_close_timeout=timedelta(seconds=30), retry_policy=once)
