"""Wherever a migration is killed, the next opening ends with the rows of one that was not."""

import itertools
import signal
import time

import pytest
from programs import TENANTS, support

# Stalls the server after its Nth change to the schema or to a tag, before the commit.
STALL = """
CREATE SEQUENCE public.statements;
CREATE FUNCTION public.stall() RETURNS void LANGUAGE sql
    AS $$ SELECT pg_sleep(3) FROM nextval('public.statements') n WHERE n = {statement} $$;
CREATE FUNCTION public.on_schema() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM public.stall(); END $$;
CREATE FUNCTION public.on_row() RETURNS trigger LANGUAGE plpgsql
    AS $$ BEGIN PERFORM public.stall(); RETURN NULL; END $$;
CREATE TRIGGER stall AFTER UPDATE ON _format EXECUTE FUNCTION public.on_row();
CREATE TRIGGER stall AFTER UPDATE ON store EXECUTE FUNCTION public.on_row();
CREATE EVENT TRIGGER stall ON ddl_command_end EXECUTE FUNCTION public.on_schema();
"""
STALLED = "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND datname = current_database()"
MOMENTS = 20


def outcome(site):
    """The rows after an opening, but for those that tell when and from where that was."""
    site.open().close()
    rows = site.rows()
    entries = {row for row in rows if row.startswith("audit|") and "store.migrate" in row}
    # The policy is sealed again, under a new version.
    varying = ("ledgers|", "policies|", "policy_stamps|")
    # A log's row ends with the time at which it began, and a MAC over that.
    timeless = {row.rsplit("|", 2)[0] if row.startswith("audit_logs|") else row for row in rows - entries}
    return {row for row in timeless if not row.startswith(varying)}, len(entries)


@pytest.fixture
def whole(site):
    rows, entries = outcome(site)
    assert entries == len(TENANTS)
    return rows, entries


@pytest.fixture
def copies(filled, tmp_path):
    return (filled[0].copy(tmp_path / str(n)) for n in itertools.count())


def test_killed_before_each_transaction(copies, current, whole):
    for readings, site in enumerate(copies):
        status = current.start("migrate", site, readings).wait(600)
        assert outcome(site) == whole, readings
        if status != -signal.SIGKILL:
            break
    assert (status, readings > 2 * len(TENANTS)) == (0, True)
    print(f"killed at {readings} points")


def test_killed_in_the_middle_of_its_work(copies, current, whole):
    def start(site):
        process = current.start("migrate", site)
        assert process.answer() == "opening"
        return process

    process, started = start(next(copies)), time.monotonic()
    assert process.answer() == "opened"
    taken = time.monotonic() - started
    for moment, site in zip(range(MOMENTS), copies, strict=False):
        process = start(site)
        # The short steps come first, so the moments are closer there.
        time.sleep(taken * (moment / MOMENTS) ** 2)
        process.kill()
        process.wait()
        assert outcome(site) == whole, moment


@pytest.mark.parametrize("filled", ["postgres"], indirect=True)
def test_killed_in_each_change_to_the_schema(copies, current, whole):
    for statement, site in enumerate(copies, 1):
        site.sql(STALL.format(statement=statement))
        process = current.start("migrate", site)
        while process.poll() is None and not site.sql(STALLED):
            time.sleep(0.05)
        process.kill()
        status = process.wait()
        assert outcome(site) == whole, statement
        if status != -signal.SIGKILL:
            break
    assert (status, statement > 10) == (0, True)
    print(f"killed in {statement - 1} statements")


@pytest.mark.parametrize("readings", range(4))
def test_what_the_release_writes_beside_a_killed_migration_is_listed(site, release, current, readings):
    process = release.start("stay_open", site)
    assert process.answer() == "writing"
    assert current.start("migrate", site, readings).wait(600) == -signal.SIGKILL
    time.sleep(0.5)
    with site.open() as kf:
        for name, acknowledged in process.ask().items():
            memory = support(kf.tenant(name), "writer").memory
            for listed in (memory.list(namespace=["meanwhile"], limit=10_000), memory.context(limit=10_000)):
                assert [record.id for record in reversed(listed) if record.kind == "person"] == acknowledged
