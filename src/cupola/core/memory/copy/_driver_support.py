"""What the driver's batched copies require, and a stream for calls that a default stream cannot take."""

from __future__ import annotations

from cupola.bindings.checked import driver
from cupola.core.submission._stream_state import StreamState, create_stream

_LEGACY_STREAM = 1
_CUDA_13_VERSION = 13000


def fork_stream(stream: StreamState) -> StreamState:
    """Return a new non-blocking stream that waits for the work now on `stream`."""
    forked_stream = create_stream(stream.context)
    forked_stream.wait_for_stream(stream)
    return forked_stream


def has_cuda_13() -> bool:
    return driver.cuDriverGetVersion() >= _CUDA_13_VERSION


def supports_batched_calls(stream: StreamState) -> bool:
    return stream.handle != _LEGACY_STREAM and not stream.is_capturing() and has_cuda_13()
