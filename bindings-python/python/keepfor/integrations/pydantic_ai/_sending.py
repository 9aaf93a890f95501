"""Puts the job's tool check on each route by which a tool can send data out."""

from __future__ import annotations

from collections.abc import AsyncGenerator, Collection
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from typing import Any

from pydantic_ai import ApprovalRequired, ModelRetry, RunContext, ToolDefinition
from pydantic_ai.exceptions import ToolFailed
from pydantic_ai.messages import ModelMessage, ModelResponse
from pydantic_ai.models import Model, ModelRequestParameters, StreamedResponse
from pydantic_ai.models.wrapper import WrapperModel
from pydantic_ai.native_tools import NATIVE_TOOL_TYPES
from pydantic_ai.output import OutputContext
from pydantic_ai.settings import ModelSettings

from keepfor import current_job

_REFUSAL = "This run may not send data out with that tool."
_EXTERNAL_MARK = "keepfor_external"


def is_external(tool: ToolDefinition) -> bool:
    return _EXTERNAL_MARK in (tool.metadata or {})


def _union_members(output: OutputContext) -> list[str]:
    schema = output.object_def.json_schema if output.object_def else {}
    members = schema.get("properties", {}).get("result", {}).get("anyOf", ())
    return [member.get("properties", {}).get("kind", {}).get("const") for member in members]


@dataclass(frozen=True)
class Senders:
    """The tools that the host has named as able to send data out."""

    names: Collection[str]

    def has(self, tool: ToolDefinition) -> bool:
        # The local stand-in for a native tool takes over when that one is withheld.
        return tool.name in self.names or self._has_native(tool.unless_native or "")

    def _has_native(self, unique_id: str) -> bool:
        return bool(unique_id) and (unique_id in self.names or unique_id.partition(":")[0] in self.names)

    def has_any_native(self) -> bool:
        return any(name.partition(":")[0] in NATIVE_TOOL_TYPES for name in self.names)

    def checkable(self, tool: ToolDefinition) -> ToolDefinition:
        """A streamed run hands an external call out before any hook, so it becomes a function that defers itself."""
        if tool.kind != "external" or not self.has(tool):
            return tool
        return replace(tool, kind="function", metadata={**(tool.metadata or {}), _EXTERNAL_MARK: True})

    async def check_call(self, tool: ToolDefinition, *, is_approved: bool) -> None:
        answer = await current_job().acheck_tool(tool.name, sends_out=self.has(tool))
        if answer == "deny":
            raise ToolFailed(_REFUSAL)
        if answer == "ask" and not is_approved:
            raise ApprovalRequired

    async def check_output(self, output: OutputContext) -> None:
        """Pydantic AI cannot defer an output for approval, nor say which function of a union is about to run."""
        functions = [output.function_name] if output.function_name else _union_members(output)
        names = [output.tool_def.name if output.tool_def else None, *(functions if output.has_function else ())]
        name = next((name for name in names if name is not None and name in self.names), None)
        if name is not None and not await _is_allowed(name):
            raise ModelRetry(_REFUSAL)

    async def offered(self, parameters: ModelRequestParameters) -> ModelRequestParameters:
        """Leaves out what would run beyond any check or approval, such as a tool on the provider's side."""
        native = [
            tool
            for tool in parameters.native_tools
            if not self._has_native(tool.unique_id) or await _is_allowed(tool.unique_id)
        ]
        functions = [
            tool
            for tool in parameters.function_tools
            if tool.kind != "external" or not self.has(tool) or await _is_allowed(tool.name)
        ]
        if (len(native), len(functions)) == (len(parameters.native_tools), len(parameters.function_tools)):
            return parameters
        return replace(parameters, native_tools=native, function_tools=functions)


async def _is_allowed(name: str) -> bool:
    return await current_job().acheck_tool(name, sends_out=True) == "allow"


class WithholdingModel(WrapperModel):
    """Checks a request as it leaves, since a later capability may have added a tool to it or tainted the job."""

    def __init__(self, wrapped: Model, senders: Senders) -> None:
        super().__init__(wrapped)
        self._senders = senders

    async def request(
        self,
        messages: list[ModelMessage],
        model_settings: ModelSettings | None,
        model_request_parameters: ModelRequestParameters,
    ) -> ModelResponse:
        return await super().request(messages, model_settings, await self._senders.offered(model_request_parameters))

    @asynccontextmanager
    async def request_stream(
        self,
        messages: list[ModelMessage],
        model_settings: ModelSettings | None,
        model_request_parameters: ModelRequestParameters,
        run_context: RunContext[Any] | None = None,
    ) -> AsyncGenerator[StreamedResponse]:
        offered = await self._senders.offered(model_request_parameters)
        async with super().request_stream(messages, model_settings, offered, run_context) as response:
            yield response
