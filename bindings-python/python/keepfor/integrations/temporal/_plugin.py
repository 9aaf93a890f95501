"""Sets a client and its workers up in one line."""

from __future__ import annotations

from dataclasses import replace

from temporalio.converter import DataConverter, DefaultFailureConverter, DefaultFailureConverterWithEncodedAttributes
from temporalio.plugin import SimplePlugin

from keepfor import Keepfor

from ._codec import KeepforCodec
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
            interceptors=[KeepforInterceptor(kf)],
            activities=[finish_job, Admitter(kf).admit],
            workflows=[Fire],
        )
