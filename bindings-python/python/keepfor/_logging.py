"""Gives the engine's warnings to the logger `keepfor`."""

import logging
import sys
import warnings
from collections.abc import Iterator

logger = logging.getLogger("keepfor")


def log(warning: str, is_raised: bool) -> None:
    """A warning that is also raised as a `KeepforWarning` skips each place where that already shows it."""
    if not is_raised:
        logger.warning(warning)
        return
    is_captured = getattr(warnings.showwarning, "__module__", None) == "logging"
    record = logger.makeRecord(logger.name, logging.WARNING, __file__, 0, warning, (), None)
    if logger.isEnabledFor(record.levelno) and logger.filter(record):
        shown = list(_handlers(logging.getLogger("py.warnings"))) if is_captured else []
        for handler in _handlers(logger):
            is_shown = handler in shown if is_captured else getattr(handler, "stream", None) is sys.stderr
            if record.levelno >= handler.level and not is_shown:
                handler.handle(record)


def _handlers(source: logging.Logger) -> Iterator[logging.Handler]:
    yield from source.handlers
    if source.propagate and source.parent:
        yield from _handlers(source.parent)
