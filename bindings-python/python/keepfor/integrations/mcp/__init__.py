"""A memory server for any MCP client."""

try:
    from ._server import memory_server
except ModuleNotFoundError as error:
    # The `keepfor-mcp` command is installed even without the extra.
    error.add_note('The MCP server needs an extra: pip install "keepfor[mcp]"')
    raise

__all__ = ["memory_server"]
