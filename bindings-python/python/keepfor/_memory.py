"""`from keepfor import memory`, for code that is not handed the job."""

from ._api import JobMemory
from ._current import current_job
from ._native import Handle


class CurrentMemory(JobMemory):
    """The memory of whichever job is current at each call."""

    def __init__(self) -> None:
        pass

    @property
    def _handle(self) -> Handle:  # type: ignore[override]
        return current_job()._handle


memory = CurrentMemory()
