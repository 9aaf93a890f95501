"""Temporal workflows as jobs. A workflow's id is its root job's id, so nothing else has to travel with it."""

from ._delivery import deliver_cancellations, read_copy, store_copies
from ._plugin import KeepforPlugin
from ._schedules import schedule_action

__all__ = [
    "KeepforPlugin",
    "deliver_cancellations",
    "read_copy",
    "schedule_action",
    "store_copies",
]
