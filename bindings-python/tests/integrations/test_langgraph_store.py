import itertools

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from langgraph.store.base import GetOp, InvalidNamespaceError, PutOp
from langgraph.store.memory import InMemoryStore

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
        assert [it.key for it in store.search(("notes",), query="tea")] == ["one", "two"]
        assert [it.key for it in store.search(("notes",), query="coffee", filter={"tags": "green"})] == ["one"]
    assert asked == []
