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
