"""Short jobs of one tenant on a PostgreSQL server that is some way off, beside LangGraph's PostgresStore."""

import asyncio
import multiprocessing
import socket
import sys
import time
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from urllib.parse import urlsplit

from langgraph.store.postgres import PostgresStore
from timing import POLICY, emit, scratch, support, text

import keepfor

CLIENTS = 16
# Seconds for a round trip. The second shows how many a job makes.
NEAR, FAR = 0.004, 0.05
NOTE = text(0)

Client = Callable[[], None]


async def forward(listener: socket.socket, port: int, delay: float) -> None:
    """Passes connections on to a local port, and holds each of its answers back."""

    async def copy(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, after: float) -> None:
        later = asyncio.get_running_loop().call_later
        while chunk := await reader.read(1 << 16):
            if after:
                later(after, writer.write, chunk)
            else:
                writer.write(chunk)
        later(after, writer.close)

    async def join(from_client: asyncio.StreamReader, to_client: asyncio.StreamWriter) -> None:
        to_client.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
        with suppress(ConnectionError):
            await asyncio.gather(copy(from_client, to_server, 0), copy(from_server, to_client, delay))

    async with await asyncio.start_server(join, sock=listener) as server:
        await server.serve_forever()


@contextmanager
def at_a_distance(url: str, delay: float) -> Iterator[str]:
    port = urlsplit(url).port or 5432
    with socket.create_server(("127.0.0.1", 0)) as listener:
        relay = multiprocessing.get_context("fork").Process(target=lambda: asyncio.run(forward(listener, port, delay)))
        relay.start()
        try:
            yield url.replace(f":{port}/", f":{listener.getsockname()[1]}/")
        finally:
            relay.kill()


def jobs_a_second(clients: list[Client], rounds: int) -> float:
    def work(client: Client) -> None:
        for _ in range(rounds):
            client()

    with ThreadPoolExecutor(len(clients)) as pool:
        # The first pass opens the connections, and prepares their statements.
        list(pool.map(work, clients))
        start = time.perf_counter()
        list(pool.map(work, clients))
        return len(clients) * rounds / (time.perf_counter() - start)


def short_job(kf: keepfor.Keepfor, subject: str) -> Client:
    def run() -> None:
        with support(kf, subject) as job:
            job.memory.context(limit=10)
            job.memory.write(NOTE)

    return run


def search_and_put(store: PostgresStore, subject: str) -> Client:
    def run() -> None:
        store.search((subject,), limit=10)
        store.put((subject,), uuid.uuid4().hex, {"text": NOTE})

    store.setup()
    return run


def main() -> None:
    with scratch() as folder, ExitStack() as stack:
        near, far = (stack.enter_context(at_a_distance(sys.argv[1], delay)) for delay in (NEAR, FAR))
        kf, distant = (
            stack.enter_context(keepfor.open(folder, policy=POLICY, store=url, ledger=folder / "ledger.jsonl"))
            for url in (near, far)
        )
        # LangGraph takes no dot in a namespace, so these are not addresses.
        people = [f"person-{n}" for n in range(CLIENTS)]
        ours = [short_job(kf, subject) for subject in people]
        theirs = [search_and_put(stack.enter_context(PostgresStore.from_conn_string(near)), it) for it in people]
        one, many, peer = (jobs_a_second(clients, 50) for clients in (ours[:1], ours, theirs))
        slowed = jobs_a_second([short_job(distant, "another person")], 15)
    emit("short job on PostgreSQL", value=round((1 / slowed - 1 / one) / (FAR - NEAR)), unit="round trips")
    emit("short jobs at 4 ms, one client", value=one, unit="a second")
    emit("short jobs at 4 ms, sixteen clients", value=many, unit="a second")
    emit("PostgresStore's search and put at 4 ms, sixteen clients", value=peer, unit="a second")
    emit("sixteen clients over one", value=many / one, unit="times")
    emit("sixteen clients over PostgresStore's", value=many / peer, unit="times")


if __name__ == "__main__":
    main()
