"""An OpenAI Agents SDK conversation that goes when the person is erased. The model is scripted, so no key is needed."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from agents import Agent, Runner, set_tracing_disabled
from agents.testing import ScriptedModel, assistant_message

import keepfor
from keepfor.integrations.openai_agents import KeepforSession

# A trace is a copy of the conversation that no erasure reaches.
set_tracing_disabled(True)
agent = Agent(name="helper", model=ScriptedModel([[assistant_message("Noted.")]]))
session = KeepforSession("chat-1")


async def main(kf: keepfor.Keepfor) -> None:
    async with kf.ajob("helper", subject="alice@example.com", purpose="support"):
        await Runner.run(agent, "No peanuts, please.", session=session)
        print(f"before: {len(await session.get_items())} items")

    await kf.acting_as("dana").subjects.aerase("alice@example.com", reason="request 114")

    async with kf.ajob("helper", subject="alice@example.com", purpose="support"):
        print(f"after: {len(await session.get_items())} items")


with TemporaryDirectory() as data, keepfor.open(data, policy=Path(__file__).parents[2] / "keepfor.yaml") as opened:
    asyncio.run(main(opened))
