import asyncio

import pytest
from agents import Agent, Runner, SessionSettings, SQLiteSession
from agents.memory import Session
from agents.testing import ScriptedModel, assistant_message

import keepfor
from keepfor.integrations.openai_agents import KeepforSession

from .conftest import ALICE, BOB


def user(text):
    return {"role": "user", "content": text}


async def turn(world, session, person, text):
    """What the user has said, as the model was given it."""
    model = ScriptedModel([[assistant_message("Noted", item_id=f"reply to {text}")]])
    async with world.kf.ajob("helper", subject=person, purpose="support"):
        await Runner.run(Agent(name="helper", model=model), text, session=session)
    return [item["content"] for item in model.last_call.input if item["role"] == "user"]


async def test_an_erasure_reaches_the_conversation(world):
    session = KeepforSession("the-one-chat")
    assert isinstance(session, Session)
    await turn(world, session, ALICE, "peanuts")
    await turn(world, session, BOB, "shellfish")
    assert await turn(world, session, ALICE, "sesame") == ["peanuts", "sesame"]
    world.erase(ALICE)
    assert await turn(world, session, ALICE, "hello") == ["hello"]
    assert await turn(world, session, BOB, "hello") == ["shellfish", "hello"]
    stored = world.stored_bytes()
    assert [word for word in (b"shellfish", b"the-one-chat") if word in stored] == []


async def test_interleaved_runs_of_two_people_stay_apart(world):
    session, both = KeepforSession("chat"), asyncio.Barrier(2)

    async def talk(person):
        for number in range(3):
            await both.wait()
            heard = await turn(world, session, person, f"{person} {number}")
        assert heard == [f"{person} {number}" for number in range(3)]

    await asyncio.gather(talk(ALICE), talk(BOB))


async def test_it_answers_as_the_sdks_own_session_does(world):
    async def answers(session):
        found = [await session.pop_item()]
        await session.add_items([])
        await session.add_items([user("a"), user("a"), user("😀" * 600_000)])
        await session.add_items([user("half a pair: \ud83d, \\\ud83d, \0"), {"n": 2**70, "x": 0.1}])
        found += [await session.get_items(limit) for limit in (None, 0, 1, 3, 4, 99, -1)]
        found += [await session.pop_item() for _ in range(3)] + [await session.get_items()]
        await session.clear_session()
        return [*found, await session.get_items()]

    settings, job = SessionSettings(limit=4), world.support(ALICE)
    await KeepforSession("other", job).add_items([user("kept")])
    theirs = SQLiteSession("chat", session_settings=settings)
    assert await answers(KeepforSession("chat", job, session_settings=settings)) == await answers(theirs)
    theirs.close()
    assert [record.namespace[-1] for record in job.memory.list(namespace=(".state",))] == ["other"]


async def test_rival_pops_each_get_their_own_item(world):
    session = KeepforSession("chat", world.support(ALICE))
    await session.add_items([user(letter) for letter in "abcd"])
    popped = await asyncio.gather(*(session.pop_item() for _ in range(4)))
    assert sorted(item["content"] for item in popped) == list("abcd")


async def test_without_a_grant_nothing_is_kept_and_the_error_says_why(world):
    session = KeepforSession("chat", world.kf.job("helper", subject=ALICE, purpose="marketing"))
    with pytest.raises(keepfor.Refused, match="keepfor memory person helper"):
        await session.add_items([user("hello")])


async def test_settings_may_be_a_mapping(world):
    session = KeepforSession("chat", session_settings={"limit": 2})
    for text in ("first", "second"):
        await turn(world, session, ALICE, text)
    assert await turn(world, session, ALICE, "third") == ["second", "third"]
    with pytest.raises(TypeError, match="limt"):
        KeepforSession("chat", session_settings={"limt": 2})


CALLS = {
    "function": (
        {"type": "function_call", "call_id": "c", "name": "refund", "arguments": "{}"},
        {"type": "function_call_output", "call_id": "c", "output": "done"},
    ),
    "approval": (
        {"type": "mcp_approval_request", "id": "c", "name": "refund", "arguments": "{}", "server_label": "shop"},
        {"type": "mcp_approval_response", "approval_request_id": "c", "approve": True},
    ),
}


@pytest.mark.parametrize(("call", "output"), CALLS.values(), ids=CALLS)
async def test_an_output_whose_call_has_ended_is_not_given_to_the_model(world, call, output):
    session = KeepforSession("chat")
    for items in ([user("refund me"), call], [output, user("thanks")]):
        with world.support(ALICE):
            await session.add_items(items)
        world.advance(days=40)
    with world.support(ALICE):
        assert await session.get_items() == [user("refund me"), call, output, user("thanks")]
        assert await session.get_items(2) == [output, user("thanks")]
    world.advance(days=11)
    model = ScriptedModel([[assistant_message("Hello")]])
    with world.support(ALICE):
        await Runner.run(Agent(name="helper", model=model), "hello", session=session)
    assert model.last_call.input == [user("thanks"), user("hello")]
