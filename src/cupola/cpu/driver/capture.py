"""The state of a stream capture, and the rules for calls that conflict with one."""

from __future__ import annotations

import itertools
import threading
from enum import IntEnum
from typing import NoReturn, Protocol

from cupola.cpu.driver.contexts import Context
from cupola.cpu.driver.graph import Edges, Graph
from cupola.cpu.driver.operations import Operation
from cupola.cpu.driver.status import DriverError, Status


class CaptureMode(IntEnum):
    """`CUstreamCaptureMode`."""

    GLOBAL = 0
    THREAD_LOCAL = 1
    RELAXED = 2


class CapturableStream(Protocol):
    """The attributes of a stream that a capture uses."""

    context: Context
    is_blocking: bool
    capture: Capture | None


class _ThreadState(threading.local):
    capture_mode = CaptureMode.GLOBAL


_thread_state = _ThreadState()
_capture_ids = itertools.count(1)
active_captures: list[Capture] = []


class Capture:
    """Records the work of `origin`, and of the streams that join it, as nodes of `graph`."""

    def __init__(
        self, origin: CapturableStream, graph: Graph, mode: CaptureMode, dependencies: Edges, owns_graph: bool
    ) -> None:
        self.id = next(_capture_ids)
        self.origin = origin
        self.graph = graph
        self.mode = mode
        self.thread_id = threading.get_ident()
        self.invalidation_cause: str | None = None
        self.frontiers: dict[CapturableStream, Edges] = {origin: dependencies}
        """The dependencies of each stream's next node."""
        self.returned_arrays: dict[CapturableStream, object] = {}
        """Keeps the arrays that `cuStreamGetCaptureInfo` last returned for each stream alive."""
        self._owns_graph = owns_graph
        origin.capture = self
        active_captures.append(self)

    @property
    def is_active(self) -> bool:
        """Whether the capture has not ended."""
        return self in active_captures

    def require_valid(self) -> None:
        """Fail if an earlier error invalidated the capture."""
        if self.invalidation_cause:
            detail = f"the capture was invalidated, because {self.invalidation_cause}"
            raise DriverError(Status.STREAM_CAPTURE_INVALIDATED, detail)

    def invalidate(self, status: Status, cause: str) -> NoReturn:
        """Invalidate the capture, and fail the current call with `status`."""
        self.require_valid()
        self.invalidation_cause = cause
        raise DriverError(status, cause)

    def join_stream(self, stream: CapturableStream, dependencies: Edges) -> None:
        """Add `stream` to the capture, and make its next node depend on `dependencies`."""
        self.frontiers.setdefault(stream, {}).update(dependencies)
        stream.capture = self

    def add_operation(self, stream: CapturableStream, operation: Operation) -> None:
        """Record `operation` as the next node of `stream`."""
        self.require_valid()
        self.frontiers[stream] = {self.graph.add_node(operation, self.frontiers[stream]): b""}

    def end(self, keep_graph: bool) -> None:
        """Take all streams out of capture mode."""
        for stream in reversed(self.frontiers):
            stream.capture = None
        active_captures.remove(self)
        if self._owns_graph and not keep_graph:
            self.graph.destroy()


def exchange_thread_mode(mode: CaptureMode) -> CaptureMode:
    """Set the calling thread's capture mode, and return the previous one."""
    previous_mode, _thread_state.capture_mode = _thread_state.capture_mode, mode
    return previous_mode


def find_captures(context: Context, blocking_only: bool = False) -> list[Capture]:
    """Return the captures that include a stream of `context`, or with `blocking_only` a blocking one."""
    return [
        capture
        for capture in active_captures
        if any(
            stream.context is context and stream.is_blocking >= blocking_only for stream in capture.frontiers
        )
    ]


def invalidate_captures(captures: list[Capture], status: Status, cause: str) -> None:
    """Invalidate `captures` and fail the current call with `status`, unless `captures` is empty."""
    for capture in captures:
        capture.invalidation_cause = capture.invalidation_cause or cause
    if captures:
        raise DriverError(status, cause)


def check_context_wide_call(context: Context, action: str) -> None:
    """Reject `action`, which involves every stream of `context`, if one is capturing in any mode."""
    cause = f"{action} is not permitted during a stream capture"
    invalidate_captures(find_captures(context), Status.STREAM_CAPTURE_UNSUPPORTED, cause)


def check_unsafe_call(action: str) -> None:
    """Reject `action`, which a graph would not replay, if the capture modes prohibit it on this thread."""
    if active_captures:
        cause = f"{action} is not permitted during a stream capture"
        captures = list(filter(_restricts_current_thread, active_captures))
        invalidate_captures(captures, Status.STREAM_CAPTURE_UNSUPPORTED, cause)


def _restricts_current_thread(capture: Capture) -> bool:
    if capture.thread_id == threading.get_ident():
        return CaptureMode.RELAXED not in (capture.mode, _thread_state.capture_mode)
    return capture.mode == _thread_state.capture_mode == CaptureMode.GLOBAL
