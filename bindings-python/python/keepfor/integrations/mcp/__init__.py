"""A memory server for any MCP client."""

from ._server import memory_server

__all__ = ["memory_server"]
