"""A store that the release made opens whole, and the release can do no harm to it afterwards."""

import shutil
import subprocess
import sys

import pytest
from programs import BULK, TENANTS, facts_of, support
from sites import Site, psql

import keepfor

READ_THE_FORMAT = ("open", "open a gate", "rotate")


def versions_of(kf, person):
    return kf.acting_as("dana").subjects.find(person).counts.get("versions", 0)


def assert_sound(kf, facts):
    assert kf.tenants() == list(TENANTS)
    assert [check.to_dict() for check in kf.doctor().checks if check.status == "fail"] == []
    for name in TENANTS:
        tenant = kf.tenant(name)
        assert tenant.acting_as("dana").audit.verify(facts[name]["checkpoint"]).ok
        assert all(keepfor.verify_receipt(receipt, tenant.public_key()) for receipt in facts[name]["receipts"])


def test_callers_see_what_they_saw_with_the_release(site, current, released_view):
    assert current.run("view", site) == released_view
    assert site.format() == 2
    with site.open() as kf:
        assert_sound(kf, facts_of(site))


def test_nothing_that_was_stored_is_rewritten(site):
    # The tags of the format are in the first three, the policy is sealed again, and the last notes where the ledger is.
    changing = ("store", "tenants", "policy_stamps", "policies", "ledgers")
    columns = {table: names for table, names in site.columns().items() if table not in changing}
    rows, ledger = site.rows(columns), site.ledger.read_bytes()
    site.open().close()
    after = site.rows(columns)
    assert rows <= after
    assert ["store.migrate" in row for row in after - rows] == [True] * len(TENANTS)
    assert site.ledger.read_bytes() == ledger


def test_the_schema_is_that_of_a_new_store(site, server, tmp_path):
    new = Site.empty(tmp_path / "new", site.url and server)
    new.open(policy={"members": {"dana": ["admin"]}}).close()
    site.open().close()
    indexes = "SELECT indexdef FROM pg_indexes" if site.url else "SELECT sql FROM sqlite_schema WHERE type = 'index'"
    assert site.columns() == new.columns()
    assert set(site.sql(indexes)) == set(new.sql(indexes))


def test_what_the_release_began_goes_on(site):
    facts = facts_of(site)["default"]
    with site.open() as kf:
        dana = kf.acting_as("dana")
        assert kf.sweep().erasures_finished == 1
        assert [versions_of(kf, person) for person in ("half erased", "bulk")] == [0, BULK]

        assert dana.subjects.restrict("running", reason="asked").cancelled == 1
        assert kf.resume(facts["running"]).cancelled

        assert dana.subjects.erase("held", reason="asked").status == "deferred"
        assert dana.subjects.erase("released", reason="asked").status == "done"
        kf.job("helper").memory.forget(facts["held work"])
        assert site.sql("SELECT count(*) FROM records WHERE forgotten <> 0") == ["1"]

        assert versions_of(kf, "deferred") > 0
        dana.holds.release(facts["hold"], reason="settled")
        kf.sweep()
        assert [versions_of(kf, person) for person in ("deferred", "kept")] == [0, 1]

        record = support(kf, "bulk").memory.list(limit=1000)[-1]
        assert len(list(dana.audit.entries(record=record.id, event="memory.read"))) == 2
        assert kf.create_tenant("gone", {"members": {"dana": ["admin"]}}).acting_as("dana").audit.verify().ok


def test_a_release_that_stays_open_loses_nothing_and_is_then_shut_out(site, release):
    process = release.start("stay_open", site)
    assert process.answer() == "writing"
    site.open().close()
    acknowledged = process.ask()

    def state():
        files = {path.name: path.read_bytes() for path in site.folder.iterdir() if "keepfor.db" not in path.name}
        return site.rows(), {name: content for name, content in files.items() if name != "sweep.lock"}

    before, outcomes = state(), {}
    for call in process.answer():
        outcomes[call] = process.ask(call), state() == before
    expected = dict.fromkeys(outcomes, "store_damaged") | dict.fromkeys(READ_THE_FORMAT, "newer_format")
    assert outcomes == {call: ({"error": code}, True) for call, code in expected.items()}

    with site.open() as kf:
        for name in TENANTS:
            listed = support(kf.tenant(name), "writer").memory.list(namespace=["meanwhile"], limit=10_000)
            assert [record.id for record in reversed(listed)] == acknowledged[name]
        assert_sound(kf, facts_of(site))


def test_processes_that_open_together_migrate_once(site, current, released_view, tmp_path):
    # On PostgreSQL each has a directory of its own, as on different machines, so no file lock puts them in turn.
    others = [Site(shutil.copytree(site.folder, tmp_path / str(n)), site.url) if site.url else site for n in range(3)]
    assert [process.wait(600) for process in [current.start("migrate", other) for other in others]] == [0] * 3
    assert site.sql("SELECT count(*) FROM audit WHERE event = 'store.migrate'") == [str(len(TENANTS))]
    assert current.run("view", site) == released_view


def test_a_gate_answers_from_either_format_and_migrates_nothing(site):
    def admitted():
        return [bool(gate.admit("helper", subject=person, purpose="support")) for person in ("ann", "restricted")]

    rows = site.rows()
    with site.gate(facts_of(site)["default"]["gate"]) as gate:
        assert admitted() == [True, False]
        assert (site.format(), site.rows()) == (1, rows)
        with site.open() as kf:
            assert admitted() == [True, False]
            kf.acting_as("dana").subjects.restrict("ann", reason="asked")
            assert admitted() == [False, False]


@pytest.mark.parametrize("target", ["sqlite", "postgres"])
def test_a_backup_of_the_release_restores_with_its_ledger(site, target, current, released_view, server, tmp_path):
    restored = Site.empty(tmp_path / "restored", server if target == "postgres" else None)
    assert current.run("restore", restored, site.folder / "backup.tar.gz", site) == 2
    for name in ("master.key", "facts.json"):
        shutil.copy(site.folder / name, restored.folder)
    view = current.run("view", restored)
    assert view["second"] == released_view["second"]
    assert all(view["default"][part] == released_view["default"][part] for part in ("audit", "running", "memory"))
    assert view["default"]["versions"] == released_view["default"]["versions"] | {"half erased": 0}
    with restored.open() as kf:
        assert kf.acting_as("dana").subjects.find("held later").holds
        assert_sound(kf, facts_of(site))


def test_the_release_refuses_a_new_backup_but_reads_the_new_lines_of_the_ledger(site, release, tmp_path):
    with site.open() as kf:
        kf.acting_as("dana").subjects.erase("ann", reason="asked")
        kf.backup(tmp_path / "new.tar.gz")
    back = Site(tmp_path / "back")
    assert release.run("restore", back, tmp_path / "new.tar.gz", site) == {"error": "newer_format"}
    assert not (back.folder / "keepfor.db").exists()

    assert release.run("restore", back, site.folder / "backup.tar.gz", site) == 3
    for name in ("master.key", "facts.json"):
        shutil.copy(site.folder / name, back.folder)
    assert release.run("view", back)["default"]["versions"]["ann"] == 0


def test_the_command_migrates_and_the_earlier_one_says_why_it_cannot_open(site, command, release_folder):
    arguments = ["--dir", site.folder, "--ledger", site.ledger, *(["--store", site.url] if site.url else [])]
    new, old = (
        subprocess.run([program, *arguments, "--json", "tenant", "list"], capture_output=True, text=True)
        for program in (command, release_folder / "keepfor-cli")
    )
    assert (new.returncode, "Migrating the store to format 2" in new.stderr) == (0, True)
    assert old.returncode != 0 and "newer_format" in old.stdout


@pytest.mark.parametrize("filled", ["postgres"], indirect=True)
def test_only_the_owner_of_the_tables_can_migrate(site, server):
    role = site.url.rpartition("/")[2]
    psql(server, f"CREATE ROLE {role} LOGIN PASSWORD 'secret'")
    site.sql(f"GRANT USAGE ON SCHEMA keepfor TO {role}; GRANT ALL ON ALL TABLES IN SCHEMA keepfor TO {role}")
    limited, rows = Site(site.folder, f"postgres://{role}:secret@{site.url.partition('@')[2]}"), site.rows()
    with pytest.raises(keepfor.Unavailable, match="role that owns"):
        limited.open()
    assert (site.format(), site.rows()) == (1, rows)
    site.open().close()
    with limited.gate(facts_of(site)["default"]["gate"]) as gate:
        assert gate.admit("helper", subject="ann", purpose="support")
    site.sql(f"GRANT ALL ON ALL TABLES IN SCHEMA keepfor TO {role}")
    with limited.open() as kf:
        assert support(kf, "ann").memory.context()


@pytest.mark.parametrize("filled", ["sqlite"], indirect=True)
def test_after_one_vacuum_a_sweep_gives_space_back_and_erased_keys_still_leave_no_copy(site):
    site.open().close()
    script = "PRAGMA secure_delete=ON; PRAGMA auto_vacuum=INCREMENTAL; VACUUM"
    vacuum = f"import sqlite3; sqlite3.connect('keepfor.db').executescript({script!r})"
    subprocess.run([sys.executable, "-c", vacuum], cwd=site.folder, check=True)
    database, keys = site.folder / "keepfor.db", "SELECT hex(wrapped) FROM keys"
    size, keys_before = database.stat().st_size, set(site.sql(keys))
    with site.open() as kf:
        for person in ("ann", "bulk"):
            kf.acting_as("dana").subjects.erase(person, reason="asked")
        kf.sweep()
        assert_sound(kf, facts_of(site))
    content, erased = database.read_bytes(), keys_before - set(site.sql(keys))
    assert len(content) < size * 0.8
    assert erased and not any(bytes.fromhex(key) in content for key in erased)
