"""What the tests run in other processes, as `programs.py NAME SITE [ARGUMENT]...`, with either version of keepfor.

A program answers in lines of JSON.
"""

import itertools
import json
import os
import signal
import sys
import threading
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sites import Site

import keepfor

POLICY = {
    "members": {"dana": ["admin", "content"]},
    "legal_bases": {"contract": "The customer agreement"},
    "purposes": {"support": {"basis": "contract"}, "billing": {"basis": "contract"}},
    "agents": [
        {"name": "helper", "purposes": ["support"]},
        {"name": "bookkeeper", "purposes": ["billing"], "keep_for": "7y"},
    ],
    "person_memory": [{"agent": "helper", "purpose": "support"}, {"agent": "bookkeeper", "purpose": "billing"}],
}
TENANTS = ("default", "second")
PEOPLE = ("ann", "running", "held", "released", "deferred", "kept", "erased", "restricted", "half erased")
# Enough for several batches of a migration, or of an erasure by the release.
BULK = 7000


def say(answer):
    print(json.dumps(answer), flush=True)


def support(kf, person):
    return kf.job("helper", subject=person, purpose="support")


def facts_of(site):
    return json.loads((site.folder / "facts.json").read_text())


class Fuse:
    """A clock that can kill its process. keepfor reads the time before each transaction."""

    def __init__(self, readings=None):
        self.readings, self.offset = readings, timedelta()

    def __call__(self):
        if self.readings is not None:
            if self.readings == 0:
                os.kill(os.getpid(), signal.SIGKILL)
            self.readings -= 1
        return datetime.now(UTC) + self.offset


def fill_tenant(kf, clock):
    dana, facts = kf.acting_as("dana"), {"sealed": {}}
    clock.offset = timedelta(days=-40)
    with support(kf, "ann") as job:
        job.memory.write("has ended", key="ended", ends="30d")
    with kf.job("helper") as job:
        job.memory.write("work that has ended", key="ended work", ends="30d")
        job.memory.write("work", key="work")
    clock.offset = timedelta()
    for person in PEOPLE:
        with support(kf, person) as job:
            job.memory.write_many({"text": f"{person} {n}", "key": "changing"} for n in range(3))
            job.memory.write(f"{person} proposed", key="changing", state="proposed")
            job.memory.write_many({"text": f"{person} note {n}", "namespace": ["notes", str(n % 3)]} for n in range(30))
            job.memory.write_many({"text": f"{person} state {n}", "namespace": [".state", "t"]} for n in range(20))
            job.memory.forget(job.memory.write(f"{person} forgotten").id)
            job.memory.context()
            facts["sealed"][person] = job.seal(person.encode()).hex()
    with kf.job("bookkeeper", subject="kept", purpose="billing") as job:
        job.memory.write("an invoice")
    facts["running"] = support(kf, "running").id
    facts["hold"] = dana.holds.place(subject="deferred", reason="a dispute").id
    dana.holds.place(subject="held", reason="a dispute")
    dana.holds.release(dana.holds.place(subject="released", reason="a dispute").id, reason="settled")
    with kf.job("helper") as job:
        facts["held work"] = job.memory.write("work in a held job").id
        dana.holds.place(job=job.id, reason="a dispute")
    dana.subjects.restrict("restricted", reason="asked")
    erasures = [dana.subjects.erase(person, reason="asked") for person in ("erased", "deferred", "kept")]
    assert [erasure.status for erasure in erasures] == ["done", "deferred", "deferred"]
    return facts | {
        "receipts": [erasure.receipt.to_dict() for erasure in erasures],
        "checkpoint": dana.audit.checkpoint().to_dict(),
        "gate": dana.gates.issue("edge", reason="the edge").hex(),
    }


def fill(site):
    """Makes a store with some of everything, and a backup, and dies between the batches of an erasure."""
    clock = Fuse()
    kf = site.open(policy=POLICY, clock=clock, durability="normal")
    gone = kf.create_tenant("gone", POLICY)
    support(gone, "ann").memory.write("purged")
    gone.acting_as("dana").tenant.purge(reason="they left")
    facts = {"default": fill_tenant(kf, clock), "second": fill_tenant(kf.create_tenant("second", POLICY), clock)}
    (site.folder / "facts.json").write_text(json.dumps(facts))
    with support(kf, "bulk") as job:
        job.memory.write_many({"text": f"bulk {n}"} for n in range(BULK))
        job.memory.list(limit=1000)
    with support(kf, "half erased") as job:
        job.memory.write_many({"text": "more"} for _ in range(BULK))
    kf.backup(site.folder / "backup.tar.gz")
    kf.acting_as("dana").holds.place(subject="held later", reason="after the backup")
    clock.readings = 1
    kf.acting_as("dana").subjects.erase("half erased", reason="asked")


def code_or(call):
    try:
        return call()
    except keepfor.Error as error:
        return {"error": error.code}


def memory_of(kf, person):
    with support(kf, person) as job:
        # The context's order and the ranking differ from the release's on purpose, so only their records are compared.
        ranked = (job.memory.context(limit=100_000), job.memory.recall("note", limit=100_000))
        listings = [job.memory.list(limit=200), *(sorted(found, key=lambda it: it.id) for found in ranked)]
        listings += [job.memory.list(namespace=prefix, limit=100) for prefix in (["notes"], ["notes", "1"], [".state"])]
        records = [[[record.id, record.version, record.text] for record in listing] for listing in listings]
        return [records, job.memory.namespaces()]


def view_of(kf, facts):
    """What a tenant's callers see. Reading it adds jobs and audit entries, which it leaves out."""
    dana = kf.acting_as("dana")
    entries = itertools.islice(dana.audit.entries(), facts["checkpoint"]["seq"])
    return {
        "audit": [entry.to_dict() for entry in entries],
        "holds": [hold.to_dict() for hold in dana.holds.list(released=True)],
        "erasures": sorted([erasure.id, erasure.status] for erasure in dana.erasures.list()),
        "running": kf.resume(facts["running"]).status().to_dict(),
        "versions": {person: dana.subjects.find(person).counts.get("versions", 0) for person in (*PEOPLE, "bulk")},
        "sealed": {
            who: code_or(lambda it=it: kf.unseal(bytes.fromhex(it)).hex()) for who, it in facts["sealed"].items()
        },
        "memory": {person: code_or(lambda person=person: memory_of(kf, person)) for person in (*PEOPLE, "bulk")},
    }


def view(site):
    with site.open(durability="normal") as kf:
        say({name: view_of(kf.tenant(name), facts_of(site)[name]) for name in TENANTS})


def stay_open(site):
    """Writes in each tenant until a line comes. It then tries one of each kind of call, for each further line."""
    kf = site.open(durability="normal")
    dana, gate = kf.acting_as("dana"), site.gate(facts_of(site)["default"]["gate"])
    jobs = {name: support(kf.tenant(name), "writer") for name in TENANTS}
    acknowledged, stop = {name: [] for name in TENANTS}, threading.Event()

    def keep_writing(name):
        while not stop.wait(0.01):
            written = code_or(lambda: jobs[name].memory.write("meanwhile", namespace=["meanwhile"]).id)
            acknowledged[name] += [written] if isinstance(written, str) else []

    writers = [threading.Thread(target=keep_writing, args=(name,), daemon=True) for name in TENANTS]
    for name, writer in zip(TENANTS, writers, strict=True):
        acknowledged[name].append(jobs[name].memory.write("before", key="k", namespace=["meanwhile"]).id)
        writer.start()
    # An answer that is cached must not outlive the migration.
    assert kf.admit("helper", subject="ann", purpose="support")
    assert gate.admit("helper", subject="ann", purpose="support")
    say("writing")
    input()
    stop.set()
    for writer in writers:
        writer.join()
    say(acknowledged)

    calls = {
        "admit": lambda: kf.admit("helper", subject="ann", purpose="support"),
        "gate": lambda: gate.admit("helper", subject="ann", purpose="support"),
        "write": lambda: jobs["default"].memory.write("too late"),
        "write in another tenant": lambda: jobs["second"].memory.write("too late"),
        "read": lambda: jobs["default"].memory.read("k", namespace=["meanwhile"]),
        "job": lambda: support(kf, "ann"),
        "finish": lambda: jobs["default"].finish(),
        "tenants": kf.tenants,
        "create_tenant": lambda: kf.create_tenant("late", POLICY),
        "create a purged tenant again": lambda: kf.create_tenant("gone", POLICY),
        "backup": lambda: kf.backup(site.folder / "late.tar.gz"),
        "sweep": kf.sweep,
        "restrict": lambda: dana.subjects.restrict("ann", reason="late"),
        "erase": lambda: dana.subjects.erase("ann", reason="late"),
        "purge": lambda: dana.tenant.purge(reason="late", override_keep_for=True),
        "replace the ledger": lambda: dana.ledgers.replace(reason="late"),
        "rotate": kf.rotate_master_key,
        "open": site.open,
        "open a gate": lambda: site.gate(facts_of(site)["default"]["gate"]),
    }
    say(list(calls))
    for line in sys.stdin:
        say(code_or(lambda line=line: calls[line.strip()]() and None))


def migrate(site, readings=None):
    """Opens the store. Given a number, it dies when it has read the clock so often."""
    clock = Fuse(readings and int(readings))
    say("opening")
    site.open(clock=clock).close()
    say("opened")


def restore(site, backup, source):
    source = Site.parse(source)
    options = {"master_key": source.key, "ledgers": [source.ledger], "store": site.url}
    say(code_or(lambda: keepfor.restore(Path(backup), site.folder, **options).replayed))


if __name__ == "__main__":
    globals()[sys.argv[1]](Site.parse(sys.argv[2]), *sys.argv[3:])
