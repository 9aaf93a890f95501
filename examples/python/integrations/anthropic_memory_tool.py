"""Claude's memory files, which go when the person is erased. The API's answers are scripted, so no key is needed."""

from pathlib import Path
from tempfile import TemporaryDirectory

import anthropic
import httpx2

import keepfor
from keepfor.integrations.anthropic import KeepforMemoryTool

command = {"command": "create", "path": "/memories/allergies.md", "file_text": "No peanuts"}
answers = [
    {"stop_reason": "tool_use", "content": [{"type": "tool_use", "id": "1", "name": "memory", "input": command}]},
    {"stop_reason": "end_turn", "content": [{"type": "text", "text": "Noted."}]},
]
message = {"role": "assistant", "usage": {"input_tokens": 1, "output_tokens": 1}}
script = httpx2.MockTransport(lambda request: httpx2.Response(200, json={**message, **answers.pop(0)}))
client = anthropic.Anthropic(api_key="none", http_client=httpx2.Client(transport=script))

with TemporaryDirectory() as data, keepfor.open(data, policy=Path(__file__).parents[2] / "keepfor.yaml") as kf:
    with kf.job("helper", subject="alice@example.com", purpose="support") as job:
        client.beta.messages.tool_runner(
            model="scripted",
            max_tokens=1024,
            messages=[{"role": "user", "content": "No peanuts, please."}],
            tools=[KeepforMemoryTool()],
        ).until_done()
        print("before:", [file.key for file in job.memory.list(namespace=["memories"])])

    kf.acting_as("dana").subjects.erase("alice@example.com", reason="request 114")

    with kf.job("helper", subject="alice@example.com", purpose="support") as job:
        print("after:", [file.key for file in job.memory.list(namespace=["memories"])])
