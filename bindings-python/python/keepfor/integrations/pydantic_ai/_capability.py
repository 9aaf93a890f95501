"""Runs an agent in a job, and takes each of its steps past keepfor."""

from __future__ import annotations

from collections.abc import Callable, Collection
from contextlib import AbstractAsyncContextManager
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Any

from pydantic_ai import AgentRunResult, CallDeferred, FunctionToolset, RunContext, ToolDefinition
from pydantic_ai.capabilities import (
    AbstractCapability,
    ValidatedToolArgs,
    WrapOutputProcessHandler,
    WrapRunHandler,
    WrapToolExecuteHandler,
)
from pydantic_ai.exceptions import UserError
from pydantic_ai.messages import ModelMessagesTypeAdapter, ModelResponse, ToolCallPart
from pydantic_ai.models import Model, ModelRequestContext
from pydantic_ai.output import OutputContext
from pydantic_ai.tools import AgentDepsT
from pydantic_core import PydanticSerializationError, to_json

from keepfor import Job, current_job

from .._shared import job_or_current
from ._memory_tools import forget, recall, remember
from ._sending import Senders, WithholdingModel, is_external

_any_to_json = partial(to_json, bytes_mode="base64", fallback=repr)


def _to_digest(value: object, dump: Callable[[Any], bytes] = _any_to_json) -> bytes:
    try:
        return value.encode(errors="backslashreplace") if isinstance(value, str) else dump(value)
    except (PydanticSerializationError, UnicodeEncodeError):
        # Text that was cut inside an emoji has half a surrogate pair, which is not UTF-8.
        return ascii(value).encode()


@dataclass
class KeepforCapability(AbstractCapability[AgentDepsT]):
    """Runs an agent in a job, gives it memory tools, and records its steps and models for the decision record."""

    job: Job | Callable[[RunContext[AgentDepsT]], AbstractAsyncContextManager[Job]] | None = None
    """A function that starts each run's job with `kf.ajob(...)`, or a job. By default, the current job."""

    _: KW_ONLY
    memory_tools: bool = True
    """Whether to offer `remember`, `recall` and `forget`."""

    sends_out: Collection[str] = ()
    """The names of the tools that can send data out, which the job's labels may deny or hold for approval.

    They may be function tools, external tools, output functions, or native tools such as `web_search`.
    """

    @property
    def _senders(self) -> Senders:
        return Senders(self.sends_out)

    @classmethod
    def get_serialization_name(cls) -> None:
        """A job cannot be written in an agent's spec."""

    def get_toolset(self) -> FunctionToolset[AgentDepsT] | None:
        return FunctionToolset([remember, recall, forget], id="keepfor") if self.memory_tools else None

    def get_wrapper_model(self, model: Model) -> Model | None:
        return WithholdingModel(model, self._senders) if self.sends_out else None

    async def prepare_tools(self, ctx: RunContext[AgentDepsT], tool_defs: list[ToolDefinition]) -> list[ToolDefinition]:
        return [self._senders.checkable(tool) for tool in tool_defs]

    async def wrap_run(self, ctx: RunContext[AgentDepsT], *, handler: WrapRunHandler) -> AgentRunResult[Any]:
        async def run(job: Job) -> AgentRunResult[Any]:
            # A job that was cancelled since it started is refused here.
            await job.astep("prompt", input=_to_digest(ctx.prompt))
            return await handler()

        if ctx.realtime and self._senders.has_any_native():
            raise UserError("a realtime session cannot withhold a native tool; use a function tool in its place")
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
        request_context.model_request_parameters = await self._senders.offered(request_context.model_request_parameters)
        return request_context

    async def after_model_request(
        self, ctx: RunContext[AgentDepsT], *, request_context: ModelRequestContext, response: ModelResponse
    ) -> ModelResponse:
        answered = response.model_name or request_context.model.model_name
        asked = response.failed_attempts[0].model_name if response.failed_attempts else answered
        await current_job().astep(
            "model",
            input=_to_digest(request_context.messages, ModelMessagesTypeAdapter.dump_json),
            output=_to_digest([response], ModelMessagesTypeAdapter.dump_json),
            model=asked,
            fallback=None if asked == answered else answered,
        )
        return response

    async def wrap_output_process(
        self,
        ctx: RunContext[AgentDepsT],
        *,
        output_context: OutputContext,
        output: Any,
        handler: WrapOutputProcessHandler,
    ) -> Any:
        await self._senders.check_output(output_context)
        return await handler(output)

    async def after_tool_validate(
        self, ctx: RunContext[AgentDepsT], *, call: ToolCallPart, tool_def: ToolDefinition, args: ValidatedToolArgs
    ) -> ValidatedToolArgs:
        # A call that its validator defers is handed to the host without ever reaching `wrap_tool_execute`.
        if self._senders.has(tool_def):
            await self._senders.check_call(tool_def, is_approved=ctx.tool_call_approved)
        if ctx.tool_call_approved:
            await current_job().aapproval(call.tool_name, approved=True)
        return args

    async def wrap_tool_execute(
        self,
        ctx: RunContext[AgentDepsT],
        *,
        call: ToolCallPart,
        tool_def: ToolDefinition,
        args: ValidatedToolArgs,
        handler: WrapToolExecuteHandler,
    ) -> Any:
        await self._senders.check_call(tool_def, is_approved=ctx.tool_call_approved)
        output = None
        try:
            if is_external(tool_def):
                raise CallDeferred
            result = await handler(args)
            output = _to_digest(result)
            return result
        finally:
            given = _to_digest(call, lambda it: it.args_as_json_str().encode())
            await current_job().astep(f"tool:{call.tool_name}", input=given, output=output)
