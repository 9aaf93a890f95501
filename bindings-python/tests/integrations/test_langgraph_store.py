import itertools
import json
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time
from enum import Enum
from uuid import UUID

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from langgraph.store.base import GetOp, InvalidNamespaceError, PutOp
from langgraph.store.memory import InMemoryStore
from langgraph.store.sqlite import SqliteStore
from langmem import create_manage_memory_tool, create_search_memory_tool

import keepfor
from keepfor.integrations.langgraph import KeepforStore

from .conftest import ALICE, BOB, EXAMPLES

labels = st.sampled_from(["a", "ab", "%", "é"])
namespaces = st.lists(labels, min_size=1, max_size=3).map(tuple)
prefixes = st.lists(labels, max_size=2).map(tuple)
patterns = st.lists(labels | st.just("*"), max_size=2).map(tuple)
keys = st.sampled_from(["k", "K", ""])
numbers, words = st.integers(0, 3), st.sampled_from(["tea", "coffee", "tea and coffee", "water"])
nested = st.fixed_dictionaries({"m": numbers})
values = st.fixed_dictionaries({"n": numbers}, optional={"s": words, "t": words, "o": nested, "l": st.lists(numbers)})
comparisons = st.dictionaries(st.sampled_from(["$eq", "$ne", "$gt", "$gte", "$lt", "$lte"]), numbers, min_size=1)
filters = st.fixed_dictionaries({}, optional={"n": numbers | comparisons, "s": words | st.none(), "o": nested})
puts = st.tuples(st.just("put"), namespaces, keys, values)
operations = st.one_of(
    puts,
    st.tuples(st.sampled_from(["get", "delete"]), namespaces, keys),
    st.tuples(st.just("search"), prefixes, filters, st.none() | words),
    st.tuples(st.just("list_namespaces"), patterns, patterns, st.none() | st.integers(1, 3), numbers),
)


def embed(texts):
    return [[text.count("tea"), text.count("coffee"), 0.5] for text in texts]


INDEX = {"dims": 3, "embed": embed, "fields": ["s", "t"]}


def outcome(store, name, *args):
    if name == "search":
        found = store.search(args[0], filter=args[1], query=args[2], limit=100)
        return {(it.namespace, it.key): (it.value, it.score and round(it.score, 4)) for it in found}
    if name == "list_namespaces":
        return store.list_namespaces(prefix=args[0], suffix=args[1], max_depth=args[2], offset=args[3], limit=4)
    item = getattr(store, name)(*args)
    return item and (item.namespace, item.key, item.value)


def holding(items):
    """A fresh one, since InMemoryStore keeps emptied namespaces and an overwritten item's vectors."""
    store = InMemoryStore(index=INDEX)
    for (namespace, key), value in items.items():
        # It cannot index one text twice in a batch.
        store.put(namespace, key, value, index=["s"] if value.get("s") == value.get("t") else None)
    return store


PEOPLE = (f"person-{number}" for number in itertools.count())


@settings(max_examples=40, deadline=None, database=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(first=st.lists(puts, min_size=4, max_size=10), then=st.lists(operations, min_size=10, max_size=25))
def test_it_answers_generated_operations_as_the_in_memory_store_does(world, first, then):
    with world.support(next(PEOPLE)):
        store, items = KeepforStore(index=INDEX), {}
        for operation in first + then:
            answer = outcome(store, *operation)
            if operation[0] == "put":
                items[operation[1:3]] = operation[3]
            elif operation[0] == "delete":
                items.pop(operation[1:3], None)
            else:
                assert answer == outcome(holding(items), *operation)


def test_pages_are_newest_first_or_best_first_with_unindexed_items_last(world):
    store = KeepforStore(world.support(ALICE), index=INDEX)
    for key, index in [("tea", None), ("hidden tea", False), ("coffee", None), ("tea and coffee", None)]:
        store.put(("drinks",), key, {"s": key}, index=index)

    def pages(query):
        return [it.key for offset in (0, 3) for it in store.search(("drinks",), query=query, limit=3, offset=offset)]

    assert pages(None) == ["tea and coffee", "coffee", "hidden tea", "tea"]
    assert pages("tea") == ["tea", "tea and coffee", "coffee", "hidden tea"]


async def test_an_async_embedding_function_serves_the_async_calls(world):
    async def aembed(texts):
        return embed(texts)

    with world.support(ALICE):
        store = KeepforStore(index={"dims": 3, "embed": aembed})
        await store.aput(("drinks",), "morning", {"s": "coffee"})
        await store.aput(("drinks",), "evening", {"s": "tea"})
        assert [it.key for it in await store.asearch((), query="coffee")] == ["morning", "evening"]
        await store.adelete(("drinks",), "morning")
        assert await store.aget(("drinks",), "morning") is None
        assert await store.alist_namespaces() == [("drinks",)]


def test_a_batch_reads_first_and_puts_all_or_nothing(world):
    store = KeepforStore(world.support(ALICE))
    assert store.batch([PutOp(("a",), "k", {"n": 1}), GetOp(("a",), "k"), PutOp(("a",), "k", {"n": 2})]) == [None] * 3
    with pytest.raises(keepfor.InvalidInput, match="1 MiB"):
        store.batch([PutOp(("a",), "k", {"n": 3}), PutOp(("a",), "large", {"s": "x" * 2**20})])
    assert store.get(("a",), "k").value == {"n": 2}
    with pytest.raises(InvalidNamespaceError):
        store.batch([GetOp((".state",), "k")])


@pytest.mark.parametrize("about", [{"subject": ALICE}, {}], ids=["person", "work"])
def test_a_read_refreshes_a_ttl_but_never_revives_an_item(world, about):
    with world.kf.job("helper", purpose="support", **about):
        store = KeepforStore(ttl={"default_ttl": 10})
        store.put(("a",), "k", {"n": 1})
        world.advance(minutes=8)
        assert store.get(("a",), "k")
        world.advance(minutes=8)
        assert store.search(("a",))
        world.advance(minutes=8)
        assert store.get(("a",), "k", refresh_ttl=False)
        world.advance(minutes=2)
        assert (store.get(("a",), "k"), store.search(()), store.list_namespaces()) == (None, [], [])


def test_a_ttl_never_passes_the_tenants_longest_end(world):
    with world.support(ALICE) as job:
        store = KeepforStore()
        with pytest.raises(keepfor.InvalidInput, match="longest end"):
            store.put(("a",), "k", {"n": 1}, ttl=400 * 24 * 60)
        store.put(("a",), "k", {"n": 1}, ttl=20 * 24 * 60)
        world.dana.policy.apply({"memory": {"default_end": "5d", "longest_end": "10d"}}, reason="shorter")
        world.advance(days=15)
        assert store.get(("a",), "k")
        assert (job.memory.read("k", namespace=("a",)).ends - world.now).days == 10


def test_a_job_that_may_only_read_an_item_does_not_prolong_it(world):
    KeepforStore(world.support(ALICE)).put(("a",), "k", {"n": 1}, ttl=10)
    reviewer = KeepforStore(world.kf.job("helper", subject=ALICE, purpose="quality"))
    world.advance(minutes=8)
    assert reviewer.get(("a",), "k").value == {"n": 1}
    world.advance(minutes=2)
    assert reviewer.get(("a",), "k") is None


def test_it_shares_records_with_the_jobs_own_memory(world):
    with world.support(ALICE) as job:
        job.memory.write("by hand", key="note", namespace=("a",))
        KeepforStore().put(("a",), "item", {"n": 1})
        assert KeepforStore().get(("a",), "note").value == {"text": "by hand"}
        assert job.memory.read("item", namespace=("a",)).data == {"n": 1}
    assert KeepforStore(world.support(BOB)).search(()) == []


def test_it_needs_a_job():
    with pytest.raises(keepfor.Error) as raised:
        KeepforStore().get(("a",), "k")
    assert raised.value.code == "no_current_job"


def test_what_its_index_embeds_is_not_embedded_again(tmp_path):
    asked = []

    def embedder(texts):
        asked.extend(texts)
        return embed(texts)

    with keepfor.open(tmp_path / "other", policy=EXAMPLES / "keepfor.yaml", embedder=embedder) as kf:
        store = KeepforStore(kf.job("helper", subject=ALICE, purpose="support"), index=INDEX)
        store.put(("notes",), "one", {"s": "tea", "tags": ["hot", "green"]})
        store.put(("notes",), "two", {"s": "coffee", "tags": ["hot"]})
        store.put(("other",), "unindexed", {"s": "tea"}, index=False)
        store.put(("other",), "no indexed field", {"u": "tea"})
        assert [it.key for it in store.search(("notes",), query="tea")] == ["one", "two"]
        assert [it.key for it in store.search(("notes",), query="coffee", filter={"tags": "green"})] == ["one"]
    assert asked == []


def test_without_an_index_keepfors_embedder_ranks_all_but_unindexed_items(tmp_path):
    asked = []

    def embedder(texts):
        asked.extend(texts)
        return [[float(text in ("espresso", "coffee")), 0.1] for text in texts]

    with keepfor.open(tmp_path / "other", policy=EXAMPLES / "keepfor.yaml", embedder=embedder) as kf:
        store = KeepforStore(kf.job("helper", subject=ALICE, purpose="support"))
        for text, index in [("espresso", None), ("water", None), ("private", False)]:
            store.put(("notes",), text, {"s": text}, index=index)
        assert [it.key for it in store.search(("notes",), query="coffee")] == ["espresso", "water", "private"]
    assert asked == ["espresso", "water", "coffee"]


def test_langmems_search_finds_a_fact_among_newer_ones(world):
    tools = {"namespace": ("memories",), "store": KeepforStore(world.support(ALICE))}
    for text in ["allergic to nuts", *(f"order {number} shipped" for number in range(12))]:
        create_manage_memory_tool(**tools).invoke({"content": text})
    found = json.loads(create_search_memory_tool(**tools).invoke({"query": "Can she eat a nut?", "limit": 3}))
    assert [it["value"]["content"] for it in found] == ["allergic to nuts", "order 11 shipped", "order 10 shipped"]
    assert [it["score"] is None for it in found] == [False, True, True]


def test_a_query_by_words_is_filtered_and_paged(world):
    store = KeepforStore(world.support(ALICE))
    for key in ("tea", "tea and coffee", "water", "iced tea"):
        store.put(("drinks",), key, {"s": key, "hot": key != "iced tea"})

    def page(query, **bounds):
        return [it.key for it in store.search(("drinks",), query=query, filter={"hot": True}, **bounds)]

    assert (page("tea", limit=1), page("tea", offset=1)) == (["tea"], ["tea and coffee", "water"])
    assert page("tea", limit=0) == []
    assert page("?") == page(" ") == page("tea " * 5000, limit=10**12)[::-1] == ["water", "tea and coffee", "tea"]


class Size(Enum):
    SMALL = "small"


@dataclass
class Visit:
    on: date
    sizes: tuple[Size, ...]
    _draft: bool = field(default=True)


def test_it_takes_the_values_and_filters_that_the_sqlite_store_takes(world):
    at = datetime(2030, 1, 2, 3, 4, 5, 600, tzinfo=UTC)
    value = {
        "times": [at, at.replace(tzinfo=None, microsecond=0), time(9, 30)],
        "order": {"id": UUID(int=5), "total": 7, "ratio": float("nan")},
        "visit": Visit(date(2030, 1, 2), (Size.SMALL,)),
    }
    wanted = [{"order.total": 7}, {"order.total": {"$gt": 7}}, {"visit.on": "2030-01-02"}, {"order.none": "x"}]

    def answers(store):
        store.put(("a",), "k", value)
        store.put(("a",), "other", {"order": {"total": 8}})
        return store.get(("a",), "k").value, [[it.key for it in store.search(("a",), filter=it)] for it in wanted]

    ours = KeepforStore(world.support(ALICE), index={"dims": 3, "embed": embed})
    with SqliteStore.from_conn_string(":memory:") as theirs:
        assert answers(ours) == answers(theirs)
    assert [it.key for it in ours.search(("a",), filter={"order.id": UUID(int=5), "times": {"$gte": at}})] == ["k"]


def test_a_value_that_has_no_json_form_is_refused(world):
    store, cycle = KeepforStore(world.support(ALICE)), {}
    cycle.update(a=cycle, b=cycle)
    for value in ({"a": object()}, cycle):
        with pytest.raises(keepfor.InvalidInput):
            store.put(("a",), "k", value)


def test_a_knowledge_base_can_outlast_what_is_kept_about_people(world):
    def put(key, **about):
        with world.kf.job("helper", purpose="support", **about):
            KeepforStore().put(("kb",), key, {"s": "refunds take five days"})

    put("before the setting")
    world.dana.policy.apply({"memory": {"work_end": "5y"}}, reason="a knowledge base")
    put("article")
    put("note", subject=ALICE)
    world.advance(days=91)
    world.kf.sweep()
    store = KeepforStore(world.support(ALICE))
    assert [it.key for it in store.search(("kb",), query="refund")] == ["article"]
    assert [bool(store.get(("kb",), key)) for key in ("article", "note")] == [True, False]
