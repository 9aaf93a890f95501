"""Where a store is, and how to look at its rows. Both the earlier release and this code import it."""

import json
import shutil
import subprocess
import sys
import uuid
from dataclasses import dataclass
from pathlib import Path

import keepfor

# In another process, since closing the file here would drop the locks of a store that this one has open.
SQLITE = """
import sqlite3, sys
for row in sqlite3.connect(sys.argv[1], timeout=30, isolation_level=None).execute(sys.stdin.read()):
    print(*row, sep="|")
"""


@dataclass(frozen=True)
class Site:
    """A data directory, with the URL of its database if that is in PostgreSQL."""

    folder: Path
    url: str | None = None

    @classmethod
    def empty(cls, folder, server=None, template="template0"):
        if server is None:
            return cls(folder)
        name = f"upgrade_{uuid.uuid4().hex}"
        psql(server, f"CREATE DATABASE {name} TEMPLATE {template}")
        return cls(folder, f"{server.rpartition('/')[0]}/{name}")

    @classmethod
    def parse(cls, text):
        folder, url = json.loads(text)
        return cls(Path(folder), url)

    def __str__(self):
        return json.dumps([str(self.folder), self.url])

    @property
    def key(self):
        return self.folder / "master.key"

    @property
    def ledger(self):
        return self.folder / "erasure-ledger.jsonl"

    def open(self, **options):
        return keepfor.open(self.folder, store=self.url, ledger=self.ledger, **options)

    def gate(self, key):
        return keepfor.open_gate(self.url or self.folder, gate_key=bytes.fromhex(key), timeout=30)

    def copy(self, folder):
        shutil.copytree(self.folder, folder)
        if self.url is None:
            return Site(folder)
        server, _, database = self.url.rpartition("/")
        return Site.empty(folder, f"{server}/postgres", template=database)

    def sql(self, statement):
        """Gives a line for each row, with `|` between its columns."""
        if self.url:
            return psql(self.url, f"SET search_path = keepfor; {statement}")
        return lines_of([sys.executable, "-c", SQLITE, self.folder / "keepfor.db"], statement)

    def format(self):
        return int(*self.sql("SELECT version FROM _format" if self.url else "PRAGMA user_version"))

    def columns(self):
        listing = (
            "SELECT table_name, column_name FROM information_schema.columns"
            " WHERE table_schema = 'keepfor' AND left(table_name, 1) <> '_' ORDER BY 1, ordinal_position"
            if self.url
            else "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'"
        )
        tables = {}
        for table, column in (line.split("|") for line in self.sql(listing)):
            tables.setdefault(table, []).append(column)
        return tables

    def rows(self, columns=None):
        """Every row as text that starts with its table's name, in these tables and columns or in all."""
        quote = "quote_nullable" if self.url else "quote"
        selects = [
            " || '|' || ".join([f"SELECT '{table}'", *(f'{quote}("{name}")' for name in names)]) + f' FROM "{table}"'
            for table, names in (columns or self.columns()).items()
        ]
        return set(self.sql(" UNION ALL ".join(selects)))


def psql(url, statement):
    return lines_of(["psql", "-XAtq", "-v", "ON_ERROR_STOP=1", "-d", url], statement)


def lines_of(command, text):
    done = subprocess.run(command, input=text, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()
