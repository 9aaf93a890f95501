"""A capability for Pydantic AI."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractAsyncContextManager, contextmanager
from dataclasses import KW_ONLY, dataclass
from typing import Any

from pydantic_ai import AgentRunResult, ApprovalRequired, FunctionToolset, RunContext, ToolDefinition
from pydantic_ai.capabilities import AbstractCapability, ValidatedToolArgs, WrapRunHandler, WrapToolExecuteHandler
from pydantic_ai.exceptions import ToolFailed, UserError
from pydantic_ai.messages import ModelMessagesTypeAdapter, ModelResponse, ToolCallPart
from pydantic_ai.models import ModelRequestContext
from pydantic_ai.tools import AgentDepsT
from pydantic_core import to_json

from keepfor import InvalidInput, Job, NotFound, Refused, current_job

from ._shared import job_or_current

__all__ = ["KeepforCapability"]


@contextmanager
def _told_to_the_model() -> Iterator[None]:
    try:
        yield
    except (InvalidInput, NotFound, Refused) as error:
        if error.code == "job_cancelled":
            raise
        raise ToolFailed(str(error)) from error


async def remember(text: str, key: str | None = None) -> str:
    """Keep a fact for later conversations.

    Args:
        text: The fact.
        key: A short name for it. Remembering under the same name again replaces the fact.
    """
    with _told_to_the_model():
        return f"Remembered, with the id {(await current_job().memory.awrite(text, key=key)).id}."


async def recall(query: str = "") -> list[dict[str, Any]]:
    """Find remembered facts.

    Args:
        query: Words to look for. Without any, this gives the newest facts.
    """
    memory = current_job().memory
    with _told_to_the_model():
        records = await (memory.arecall(query) if query else memory.alist())
    return [{"id": it.id, "key": it.key, "fact": it.data if it.text is None else it.text} for it in records]


async def forget(id: str) -> str:
    """Forget a fact.

    Args:
        id: The fact's id, as `recall` gives it.
    """
    with _told_to_the_model():
        await current_job().memory.aforget(id)
    return "Forgotten."


def _to_digest(value: object) -> bytes:
    return (
        value.encode(errors="backslashreplace")
        if isinstance(value, str)
        else to_json(value, bytes_mode="base64", fallback=repr)
    )


@dataclass
class KeepforCapability(AbstractCapability[AgentDepsT]):
    """Runs an agent in a job, gives it memory tools, and records its steps and models for the decision record."""

    job: Job | Callable[[RunContext[AgentDepsT]], AbstractAsyncContextManager[Job]] | None = None
    """A function that starts each run's job with `kf.ajob(...)`, or a job. By default, the current job."""

    _: KW_ONLY
    memory_tools: bool = True
    """Whether to offer `remember`, `recall` and `forget`."""

    sends_out: Collection[str] = ()
    """The names of the tools that can send data out, which the job's labels may deny or hold for approval."""

    @classmethod
    def get_serialization_name(cls) -> None:
        """A job cannot be written in an agent's spec."""

    def get_toolset(self) -> FunctionToolset[AgentDepsT] | None:
        return FunctionToolset([remember, recall, forget], id="keepfor") if self.memory_tools else None

    async def wrap_run(self, ctx: RunContext[AgentDepsT], *, handler: WrapRunHandler) -> AgentRunResult[Any]:
        async def run(job: Job) -> AgentRunResult[Any]:
            # A job that was cancelled since it started is refused here.
            await job.astep("prompt", input=_to_digest(ctx.prompt))
            return await handler()

        if callable(self.job):
            async with self.job(ctx) as job:
                return await run(job)
        job = job_or_current(self.job)
        with job.current():
            return await run(job)

    async def prepare_model_request(
        self, ctx: RunContext[AgentDepsT], request_context: ModelRequestContext
    ) -> ModelRequestContext:
        name = request_context.model.model_name
        if (chosen := await current_job().achoose_model(name)) != name:
            raise UserError(f"a label on what this job has read allows only the model `{chosen}`, not `{name}`")
        return request_context

    async def after_model_request(
        self, ctx: RunContext[AgentDepsT], *, request_context: ModelRequestContext, response: ModelResponse
    ) -> ModelResponse:
        answered = response.model_name or request_context.model.model_name
        asked = response.failed_attempts[0].model_name if response.failed_attempts else answered
        await current_job().astep(
            "model",
            input=ModelMessagesTypeAdapter.dump_json(request_context.messages),
            output=ModelMessagesTypeAdapter.dump_json([response]),
            model=asked,
            fallback=None if asked == answered else answered,
        )
        return response

    async def wrap_tool_execute(
        self,
        ctx: RunContext[AgentDepsT],
        *,
        call: ToolCallPart,
        tool_def: ToolDefinition,
        args: ValidatedToolArgs,
        handler: WrapToolExecuteHandler,
    ) -> Any:
        job, name, output = current_job(), call.tool_name, None
        answer = await job.acheck_tool(name, sends_out=name in self.sends_out)
        if answer == "deny":
            raise ToolFailed("This run may not send data out with that tool.")
        if ctx.tool_call_approved:
            await job.aapproval(name, approved=True)
        elif answer == "ask":
            raise ApprovalRequired
        try:
            result = await handler(args)
            output = _to_digest(result)
            return result
        finally:
            await job.astep(f"tool:{name}", input=_to_digest(call.args_as_json_str()), output=output)
