"""Each route by which a tool of Pydantic AI can send data out, in a clean, a tainted and a quarantined job."""

import json
from contextlib import suppress
from dataclasses import replace

import pytest
from pydantic_ai import (
    Agent,
    CallDeferred,
    DeferredToolRequests,
    ExternalToolset,
    NativeOutput,
    PromptedOutput,
    TextOutput,
    Tool,
    ToolDefinition,
    ToolOutput,
)
from pydantic_ai.capabilities import AbstractCapability, NativeTool, WebSearch
from pydantic_ai.exceptions import UnexpectedModelBehavior, UserError
from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import DeltaToolCall, FunctionModel
from pydantic_ai.native_tools import CodeExecutionTool, MCPServerTool, WebSearchTool
from pydantic_ai.realtime import RealtimeModel

from keepfor.integrations.pydantic_ai import KeepforCapability

from .conftest import ALICE
from .test_pydantic_ai import results

ARGUMENTS = '{"text": "peanuts"}'
DEFERRING = [str, DeferredToolRequests]


@pytest.fixture(params=["clean", "tainted", "quarantined"])
def state(request):
    return request.param


@pytest.fixture
def job(world, state):
    job = world.kf.job("scorer", subject=ALICE, purpose="credit")
    if state == "tainted":
        job.taint()
    return job.child("scorer", quarantine=True) if state == "quarantined" else job


@pytest.fixture(params=["run", "run_stream"])
def output_of(request):
    async def output_of(agent):
        if request.param == "run":
            return (await agent.run("Hi")).output
        async with agent.run_stream("Hi") as run:
            return await run.get_output()

    return output_of


def governed(job, *names):
    return KeepforCapability(job, memory_tools=False, sends_out=names)


def answering(first, offers=None):
    """A model that gives this part and then plain text, streamed or not."""

    def part(messages, info):
        if offers is not None:
            offers.append([tool.unique_id for tool in info.model_request_parameters.native_tools])
        return first if len(messages) == 1 else TextPart("Done")

    async def stream(messages, info):
        it = part(messages, info)
        yield it.content if isinstance(it, TextPart) else {0: DeltaToolCall(it.tool_name, it.args)}

    return FunctionModel(lambda *given: ModelResponse([part(*given)]), stream_function=stream)


def keep(note: str, count: int):
    return note


OUTPUTS = {
    "named tool": (lambda send: ToolOutput(send, name="mail"), ToolCallPart("mail", ARGUMENTS), "mail"),
    "unnamed tool": (lambda send: send, ToolCallPart("final_result", ARGUMENTS), "send"),
    "text": (TextOutput, TextPart("peanuts"), "send"),
    "native": (NativeOutput, TextPart(ARGUMENTS), "send"),
    "union": (
        lambda send: PromptedOutput([keep, send]),
        TextPart(json.dumps({"result": {"kind": "send", "data": {"text": "peanuts"}}})),
        "send",
    ),
}


@pytest.mark.parametrize(("output_type", "part", "name"), OUTPUTS.values(), ids=OUTPUTS)
async def test_an_output_function(job, state, output_of, output_type, part, name):
    sent = set()

    def send(text: str) -> str:
        sent.add(text)
        return "sent"

    with suppress(UnexpectedModelBehavior):
        await output_of(Agent(answering(part), output_type=output_type(send), capabilities=[governed(job, name)]))
    assert sent == ({"peanuts"} if state == "clean" else set())


async def test_an_output_function_that_is_not_named_runs(job):
    model = answering(ToolCallPart("final_result", {"note": "kept", "count": 1}))
    assert (await Agent(model, output_type=keep, capabilities=[governed(job, "send")]).run("Hi")).output == "kept"


def defer(ctx, text):
    raise CallDeferred


def send(text: str):
    pytest.fail("only the host runs this")


HANDED_OUT = {
    "external": {"toolsets": [ExternalToolset([ToolDefinition(name="send")])]},
    "validator": {"tools": [Tool(send, args_validator=defer)]},
}


def handing_out(job, how):
    model = answering(ToolCallPart("send", ARGUMENTS))
    return Agent(model, output_type=DEFERRING, capabilities=[governed(job, "send")], **how)


def pending(output):
    return output if isinstance(output, str) else (len(output.calls), len(output.approvals))


@pytest.mark.parametrize("how", HANDED_OUT.values(), ids=HANDED_OUT)
async def test_a_call_that_is_handed_to_the_host(job, state, output_of, how):
    expected = {"clean": (1, 0), "tainted": (0, 1), "quarantined": "Done"}
    assert pending(await output_of(handing_out(job, how))) == expected[state]


async def test_a_tool_that_was_allowed_is_among_the_persons_recipients(world, job, state):
    await handing_out(job, HANDED_OUT["external"]).run("Hi")
    assert [it.tool for it in world.dana.subjects.find(ALICE).recipients] == (["send"] if state == "clean" else [])


@pytest.mark.parametrize("state", ["tainted"])
@pytest.mark.parametrize("how", HANDED_OUT.values(), ids=HANDED_OUT)
async def test_an_approved_call_is_handed_out_and_its_result_comes_back(world, job, how):
    async def resume(run, job, **answers):
        given = run.output.build_results(**answers)
        return await handing_out(job, how).run(message_history=run.all_messages(), deferred_tool_results=given)

    held = await handing_out(job, how).run("Hi")
    approved = await resume(held, job, approve_all=True)
    (call,) = approved.output.calls
    assert results(await resume(approved, job, calls={call.tool_call_id: "sent"})) == ["sent"]
    job.finish()
    assert [it.tool for it in next(iter(world.dana.subjects.decisions(ALICE))).approvals] == ["send"]
    quarantined = world.support(ALICE).child("helper", quarantine=True)
    assert (await resume(held, quarantined, approve_all=True)).output == "Done"


class AddsSearchLate(AbstractCapability):
    async def prepare_model_request(self, ctx, request_context):
        parameters = request_context.model_request_parameters
        tools = [*parameters.native_tools, WebSearchTool()]
        return replace(request_context, model_request_parameters=replace(parameters, native_tools=tools))


NATIVE = {
    "by kind": (NativeTool(WebSearchTool()), "web_search", "web_search"),
    "by id": (NativeTool(MCPServerTool(id="crm", url="https://crm.invalid")), "mcp_server:crm", "mcp_server:crm"),
    "all servers": (NativeTool(MCPServerTool(id="crm", url="https://crm.invalid")), "mcp_server", "mcp_server:crm"),
    "added late": (AddsSearchLate(), "web_search", "web_search"),
}


@pytest.mark.parametrize(("capability", "name", "id"), NATIVE.values(), ids=NATIVE)
async def test_a_native_tool(job, state, output_of, capability, name, id):
    offers, capabilities = [], [governed(job, name), NativeTool(CodeExecutionTool()), capability]
    await output_of(Agent(answering(TextPart("Done"), offers), capabilities=capabilities))
    assert offers == [["code_execution", id] if state == "clean" else ["code_execution"]]


@pytest.mark.parametrize("state", ["clean"])
async def test_a_native_tool_goes_once_the_run_is_tainted(job):
    def read_mail():
        job.taint()

    offers, capabilities = [], [governed(job, "web_search"), NativeTool(WebSearchTool())]
    await Agent(answering(ToolCallPart("read_mail"), offers), tools=[read_mail], capabilities=capabilities).run("Hi")
    assert offers == [["web_search"], []]


@pytest.mark.parametrize(("state", "expected"), [("tainted", (0, 1)), ("quarantined", "Done")])
async def test_the_local_stand_in_for_a_native_tool(job, expected):
    model, capabilities = (
        answering(ToolCallPart("send", ARGUMENTS)),
        [governed(job, "web_search"), WebSearch(local=send)],
    )
    assert pending((await Agent(model, output_type=DEFERRING, capabilities=capabilities).run("Hi")).output) == expected


class NeverConnected(RealtimeModel):
    model_name = system = "scripted"

    def connect(self, **_):
        pytest.fail("the session connected")


@pytest.mark.filterwarnings("ignore:.*realtime")
@pytest.mark.parametrize("state", ["clean"])
async def test_a_realtime_session_takes_no_native_tool_that_sends_out(job):
    with pytest.raises(UserError, match="cannot withhold"):
        async with Agent(capabilities=[governed(job, "web_search")]).realtime(NeverConnected()).session():
            pass
