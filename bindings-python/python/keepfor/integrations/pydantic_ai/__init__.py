"""A capability for Pydantic AI."""

from ._capability import KeepforCapability
from ._memory_tools import forget as forget
from ._memory_tools import recall as recall
from ._memory_tools import remember as remember

__all__ = ["KeepforCapability"]
