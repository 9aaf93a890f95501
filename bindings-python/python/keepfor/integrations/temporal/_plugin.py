"""Sets a client and its workers up in one line."""

from __future__ import annotations

from dataclasses import replace
from typing import cast

from temporalio.converter import DataConverter, DefaultFailureConverter, DefaultFailureConverterWithEncodedAttributes
from temporalio.plugin import SimplePlugin
from temporalio.worker import Plugin, WorkerConfig

from keepfor import Keepfor

from ._codec import KeepforCodec
from ._completions import CompletionInterceptor
from ._interceptor import KeepforInterceptor, finish_job
from ._schedules import Admitter, Fire


class KeepforPlugin(SimplePlugin):
    """For `Client.connect(..., plugins=[KeepforPlugin(kf)])`. Workers take it from their client."""

    def __init__(self, kf: Keepfor) -> None:
        def sealing(converter: DataConverter | None) -> DataConverter:
            converter = converter or DataConverter.default
            if converter.payload_codec is not None and not isinstance(converter.payload_codec, KeepforCodec):
                raise ValueError("this client already has a payload codec; keepfor's takes its place, so remove it")
            failures = converter.failure_converter_class
            if failures is DefaultFailureConverter:
                # An exception's message and stack trace become a payload, and so are sealed.
                failures = DefaultFailureConverterWithEncodedAttributes
            return replace(converter, payload_codec=KeepforCodec(kf), failure_converter_class=failures)

        super().__init__(
            "keepfor",
            data_converter=sealing,
            interceptors=[KeepforInterceptor(kf), CompletionInterceptor()],
            activities=[finish_job, Admitter(kf).admit],
            workflows=[Fire],
        )

    def configure_worker(self, config: WorkerConfig) -> WorkerConfig:
        """Leaves a worker polling only for the kinds of task that it has code for, or it would fail the others."""
        without_keepfor = self._after_later_plugins(config)
        workflows, activities = config.get("workflows", []), config.get("activities", [])
        config = super().configure_worker(config)
        if not without_keepfor.get("workflows"):
            config["workflows"], config["activities"] = workflows, activities
        elif not without_keepfor.get("activities"):
            # keepfor's own activities are all local.
            config["no_remote_activities"] = True
        return config

    def _after_later_plugins(self, config: WorkerConfig) -> WorkerConfig:
        """A copy of the configuration with what they will add, since a plugin may bring a worker's only activities."""
        plugins = [*config["client"].config()["plugins"], *config.get("plugins", ())]
        trial = cast(WorkerConfig, {name: it.copy() if isinstance(it, list) else it for name, it in config.items()})
        for plugin in plugins[plugins.index(self) + 1 :] if self in plugins else ():
            if isinstance(plugin, Plugin) and not isinstance(plugin, KeepforPlugin):
                trial = plugin.configure_worker(trial)
        return trial
