import asyncio

import pytest
from pydantic_ai import Agent, DeferredToolRequests, RequestUsage
from pydantic_ai.exceptions import ModelAPIError, UserError
from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart, ToolReturnPart
from pydantic_ai.models.fallback import FallbackModel
from pydantic_ai.models.function import FunctionModel
from pydantic_ai.models.test import TestModel as EchoModel

import keepfor
from keepfor.integrations.pydantic_ai import KeepforCapability

from .conftest import ALICE, BOB


def scripted(*calls, before=None):
    remaining = list(calls)

    async def answer(messages, info):
        if before:
            await before()
        return ModelResponse([ToolCallPart(*remaining.pop(0)) if remaining else TextPart("Done")])

    return FunctionModel(answer, model_name="scripted")


def results(run):
    return [part.content for message in run.new_messages() for part in message.parts if type(part) is ToolReturnPart]


def agent_of(world, name="helper", purpose="support", **options):
    capability = KeepforCapability(lambda ctx: world.kf.ajob(name, subject=ctx.deps, purpose=purpose))
    return Agent(deps_type=str, capabilities=[capability], **options)


async def recalled(agent, person, query=""):
    return results(await agent.run("Hi", deps=person, model=scripted(("recall", {"query": query}))))[0]


async def test_an_erasure_reaches_what_the_agent_remembered(world):
    agent = agent_of(world)
    for person, text in [(ALICE, "no peanuts"), (ALICE, "likes tea"), (BOB, "no shellfish")]:
        await agent.run("Hi", deps=person, model=scripted(("remember", {"text": text})))
    (tea,) = await recalled(agent, ALICE, "tea")
    await agent.run("Hi", deps=ALICE, model=scripted(("forget", {"id": tea["id"]})))
    assert [it["fact"] for it in await recalled(agent, ALICE)] == ["no peanuts"]
    world.erase(ALICE)
    assert await recalled(agent, ALICE) == []
    assert [it["fact"] for it in await recalled(agent, BOB)] == ["no shellfish"]
    with pytest.raises(keepfor.Error, match="job"):
        keepfor.current_job()


async def test_interleaved_runs_of_two_people_stay_apart(world):
    agent, both = agent_of(world), asyncio.Barrier(2)

    async def talk(person):
        model = scripted(("remember", {"text": person, "key": "name"}), ("recall", {}), before=both.wait)
        return [it["fact"] for it in results(await agent.run("Hi", deps=person, model=model))[1]]

    assert await asyncio.gather(talk(ALICE), talk(BOB)) == [[ALICE], [BOB]]


async def test_a_run_about_a_restricted_person_never_reaches_the_model(world):
    job, model = world.support(ALICE), FunctionModel(lambda messages, info: pytest.fail("the model was asked"))
    world.dana.subjects.restrict(ALICE, reason="asked")
    for agent, code in [
        (agent_of(world), "subject_restricted"),
        (Agent(capabilities=[KeepforCapability(job)]), "job_cancelled"),
    ]:
        with pytest.raises(keepfor.Refused) as raised:
            await agent.run("Hi", deps=ALICE, model=model)
        assert raised.value.code == code


async def test_a_restriction_during_a_run_stops_its_next_tool(world):
    async def restrict():
        world.dana.subjects.restrict(ALICE, reason="asked")

    def send():
        pytest.fail("the tool ran")

    with pytest.raises(keepfor.Refused, match="cancelled"):
        await agent_of(world, tools=[send]).run("Hi", deps=ALICE, model=scripted(("send", {}), before=restrict))


async def test_the_decision_record_has_the_steps_and_models_but_no_content(world):
    def down(messages, info):
        raise ModelAPIError("first", "down")

    def score(income: int):
        return "seven hundred"

    model = FallbackModel(FunctionModel(down, model_name="first"), scripted(("score", {"income": 1})))
    await agent_of(world, "scorer", "credit", tools=[score]).run("May I pay later?", deps=ALICE, model=model)
    (decision,) = world.dana.subjects.decisions(ALICE)
    asked = ("model", "first", "scripted")
    steps = [(step.name, step.model, step.fallback) for step in decision.steps]
    assert (decision.outcome, steps) == (
        "completed",
        [("prompt", None, None), asked, ("tool:score", None, None), asked],
    )
    assert all(step.input_digest and step.output_digest for step in decision.steps[1:])
    assert "hundred" not in str(decision.to_dict())


async def test_a_streamed_run_is_recorded_too(world):
    agent = agent_of(world, "scorer", "credit")
    async with agent.run_stream("Hi", deps=ALICE, model=EchoModel(call_tools=[])) as run:
        await run.get_output()
    (decision,) = world.dana.subjects.decisions(ALICE)
    assert (decision.outcome, [step.name for step in decision.steps]) == ("completed", ["prompt", "model"])


async def test_a_refused_write_is_told_to_the_model(world):
    model = scripted(("remember", {"text": "x"}), ("forget", {"id": "no id"}))
    refused, invalid = results(await agent_of(world, purpose="marketing").run("Hi", deps=ALICE, model=model))
    assert "memory about people is off" in refused
    assert "`id`" in invalid


async def test_labels_hold_or_deny_a_tool_that_sends_out(world):
    def send():
        return "sent"

    capability = KeepforCapability(memory_tools=False, sends_out={"send"})
    agent = Agent(tools=[send], capabilities=[capability], output_type=[str, DeferredToolRequests])
    with world.kf.job("scorer", subject=ALICE, purpose="credit") as job:
        job.taint()
        held = await agent.run("Hi", model=scripted(("send", {})))
        approval = held.output.build_results(approve_all=True)
        resumed = await agent.run(message_history=held.all_messages(), deferred_tool_results=approval, model=scripted())
        assert (results(held), results(resumed)) == ([], ["sent"])
        with job.child("scorer", quarantine=True):
            assert "may not send" in results(await agent.run("Hi", model=scripted(("send", {}))))[0]
    approvals = [it.tool for decision in world.dana.subjects.decisions(ALICE) for it in decision.approvals]
    assert approvals == ["send"]


async def test_a_label_that_chooses_another_model_stops_the_run(world):
    world.dana.policy.apply({"labels": {"health": {"model": "on-site"}}}, reason="sensitive")
    world.support(ALICE).memory.write("no peanuts", labels=["health"])
    with pytest.raises(UserError, match="on-site"):
        await recalled(agent_of(world), ALICE)


@pytest.mark.parametrize("prompt", ["cut \ud83d", ["cut \ud83d", "and more"]], ids=["text", "parts"])
async def test_text_that_is_cut_inside_an_emoji_is_recorded(world, prompt):
    def echo(text: object):
        return "echoed"

    def answer(messages, info):
        part = ToolCallPart("echo", {"text": "cut \ud83d"}) if len(messages) == 1 else TextPart("Done")
        # Without a count, the test model would serialise the messages to estimate one.
        return ModelResponse([part], usage=RequestUsage(input_tokens=1))

    run = await agent_of(world, "scorer", "credit", tools=[echo]).run(prompt, deps=ALICE, model=FunctionModel(answer))
    (decision,) = world.dana.subjects.decisions(ALICE)
    assert (run.output, [step.name for step in decision.steps]) == ("Done", ["prompt", "model", "tool:echo", "model"])
    assert all(step.input_digest for step in decision.steps)
