"""A Pydantic AI agent whose runs are jobs. The model is scripted, so no key is needed."""

from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic_ai import Agent
from pydantic_ai.messages import ModelMessage, ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import AgentInfo, FunctionModel

import keepfor
from keepfor.integrations.pydantic_ai import KeepforCapability


def script(messages: list[ModelMessage], info: AgentInfo) -> ModelResponse:
    if len(messages) == 1:
        return ModelResponse([ToolCallPart("remember", {"text": "No peanuts"})])
    return ModelResponse([TextPart("Noted.")])


with TemporaryDirectory() as data, keepfor.open(data, policy=Path(__file__).parents[2] / "keepfor.yaml") as kf:
    governed = KeepforCapability[str](lambda ctx: kf.ajob("helper", subject=ctx.deps, purpose="support"))
    agent = Agent(FunctionModel(script), deps_type=str, capabilities=[governed])
    agent.run_sync("No peanuts, please.", deps="alice@example.com")

    def show(when: str) -> None:
        with kf.job("helper", subject="alice@example.com", purpose="support") as job:
            print(f"{when}:", [record.text for record in job.memory.context()])

    show("before")
    kf.acting_as("dana").subjects.erase("alice@example.com", reason="request 114")
    show("after")
