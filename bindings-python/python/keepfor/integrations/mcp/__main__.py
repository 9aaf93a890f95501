"""The `keepfor-mcp` command, which serves one person's memory over standard input and output."""

import os
import sys
from argparse import ArgumentParser, Namespace

import keepfor

from ._server import memory_server

_EXIT_STATUS = {keepfor.InvalidInput: 2, keepfor.Unavailable: 3}


def _arguments() -> Namespace:
    parser = ArgumentParser(prog="keepfor-mcp", description="Serves memory to an MCP client.", allow_abbrev=False)

    def option(name: str, meaning: str, default: str | None = None) -> None:
        variable = f"KEEPFOR_{name.upper().replace('-', '_')}"
        parser.add_argument(f"--{name}", default=os.environ.get(variable, default), help=f"{meaning} [{variable}]")

    option("agent", "the agent whose memory this is")
    option("purpose", "what the memory is for")
    option("subject", "the person whom it is about")
    parser.add_argument("--nobody", action="store_true", help="serve memory about nobody, in place of a subject's")
    option("dir", "the data directory", ".")
    option("tenant", "the tenant", "default")
    option("store", "a postgres:// URL, in place of the SQLite file")
    option("master-key-file", "the master key, if it is not in the data directory")
    option("master-key-command", "a shell line that prints the master key in hexadecimal, in place of its file")
    option("ledger", "the erasure ledger, if it is not in the data directory")
    given = parser.parse_args()
    if not given.agent:
        parser.error("give --agent")
    # Otherwise a variable that was never set would file a person's facts where every job reads them.
    if given.nobody == (given.subject is not None):
        parser.error("give either --subject or --nobody")
    return given


def main() -> int:
    given = _arguments()
    try:
        with keepfor.open(
            given.dir,
            tenant=given.tenant,
            store=given.store,
            master_key=given.master_key_file,
            master_key_command=given.master_key_command,
            ledger=given.ledger,
        ) as kf:
            kf.require(given.agent, purpose=given.purpose, subjects=[] if given.nobody else [given.subject])
            memory_server(kf, given.agent, purpose=given.purpose, subject=given.subject).run("stdio")
    except keepfor.Error as error:
        print(f"keepfor-mcp: {error}", file=sys.stderr)
        return _EXIT_STATUS.get(type(error), 1)
    return 0


if __name__ == "__main__":
    sys.exit(main())
