"""Events: recording, device-side waits and timing."""

from __future__ import annotations

from cupola.cpu.driver import contexts
from cupola.cpu.driver.capture import Capture, check_context_wide_call
from cupola.cpu.driver.contexts import Context
from cupola.cpu.driver.entry_points import also_implements, implements
from cupola.cpu.driver.graph import Edges
from cupola.cpu.driver.handles import HandleObject
from cupola.cpu.driver.operations import Operation, Scheduler
from cupola.cpu.driver.status import DriverError, Status, check_flags, create_unsupported_error, require
from cupola.cpu.driver.streams import Stream
from cupola.cpu.driver.tasks import Task

_DISABLE_TIMING, _INTERPROCESS, _VALID_FLAGS = 2, 4, 7
_EXTERNAL = 1


class Event(HandleObject):
    """The position in a stream or in a capture at which the event was last recorded."""

    def __init__(self, context: Context, flags: int) -> None:
        super().__init__()
        self.context = context
        self.has_timing = not flags & _DISABLE_TIMING
        self.marker: Task | None = None
        self.capture: Capture | None = None
        self.captured_nodes: Edges = {}
        context.resources.add(self)

    def destroy(self) -> None:
        self.context.resources.discard(self)
        super().destroy()

    def set_marker(self, marker: Task) -> None:
        """Record the event outside a capture, at the task `marker`."""
        self.marker, self.capture, self.captured_nodes = marker, None, {}

    def get_active_capture(self) -> Capture | None:
        """Return the capture in which the event was last recorded. Fail if that capture has ended."""
        detail = "the event was last recorded in a capture that has ended"
        require(not self.capture or self.capture.is_active, detail)
        return self.capture

    def get_pending_tasks(self, capture_status: Status = Status.CAPTURED_EVENT) -> list[Task]:
        """Return the marker if it is incomplete. A captured event fails with `capture_status`."""
        if capture := self.get_active_capture():
            capture.invalidate(capture_status, "an event recorded in the capture was used outside it")
        return [self.marker] if self.marker and not self.marker.is_complete else []


class EventRecord(Operation):
    """Records `event` each time the operation is enqueued."""

    node_type = "EVENT_RECORD"

    def __init__(self, event: Event) -> None:
        self.event = event

    def enqueue(self, stream: Scheduler) -> None:
        self.event.set_marker(stream.enqueue_marker())


class EventWait(Operation):
    """Waits for the marker that `event` has when the operation is enqueued."""

    node_type = "WAIT_EVENT"

    def __init__(self, event: Event) -> None:
        self.event = event

    def enqueue(self, stream: Scheduler) -> None:
        stream.enqueue_marker([self.event.marker] if self.event.marker else [])


def _has_external_flag(flags: int, stream: Stream) -> bool:
    check_flags(flags, _EXTERNAL)
    require(
        stream.capture or not flags, "the external flag requires a capturing stream", Status.ILLEGAL_STATE
    )
    return bool(flags)


@implements
def cuEventCreate(flags: int = 0) -> Event:
    context = contexts.get_current_context()
    if check_flags(flags, _VALID_FLAGS) & _INTERPROCESS:
        require(flags & _DISABLE_TIMING, "CU_EVENT_INTERPROCESS requires CU_EVENT_DISABLE_TIMING")
        raise create_unsupported_error("sharing events between processes")
    return Event(context, flags)


@implements
def cuEventDestroy(event: Event) -> None:
    event.destroy()


@also_implements("cuEventRecordWithFlags")
def cuEventRecord(event: Event, stream: Stream, flags: int = 0) -> None:
    detail = "the event and the stream belong to different contexts"
    require(event.context is stream.context, detail, Status.INVALID_HANDLE)
    if _has_external_flag(flags, stream) or not stream.capture:
        stream.submit_operation(EventRecord(event))
    else:
        stream.capture.require_valid()
        event.capture, event.captured_nodes = stream.capture, dict(stream.capture.frontiers[stream])


@implements
def cuStreamWaitEvent(stream: Stream, event: Event, flags: int) -> None:
    if _has_external_flag(flags, stream) or not (stream.capture or event.capture):
        stream.submit_operation(EventWait(event))
    elif capture := event.get_active_capture():
        _join_capture(stream, capture, event.captured_nodes)
    elif stream.capture and event.marker:
        cause = "a capturing stream waited for an event that was recorded outside the capture"
        stream.capture.invalidate(Status.STREAM_CAPTURE_ISOLATION, cause)


def _join_capture(stream: Stream, capture: Capture, dependencies: Edges) -> None:
    capture.require_valid()
    if stream.is_legacy:
        capture.invalidate(Status.STREAM_CAPTURE_IMPLICIT, "the legacy default stream cannot join a capture")
    if stream.capture and stream.capture is not capture:
        stream.capture.invalidate(
            Status.STREAM_CAPTURE_MERGE, "a stream waited for an event of another capture"
        )
    capture.join_stream(stream, dependencies)


@implements
def cuEventElapsedTime(start: Event, end: Event) -> float:
    is_captured = start.get_active_capture() or end.get_active_capture()
    require(not is_captured, status=Status.CAPTURED_EVENT)  # Unlike a query, this leaves the capture valid.
    pending_tasks = start.get_pending_tasks() + end.get_pending_tasks()
    require(start.has_timing and end.has_timing, "an event was created without timing", Status.INVALID_HANDLE)
    if not (start.marker and end.marker):
        raise DriverError(Status.INVALID_HANDLE, "an event was never recorded")
    require(not pending_tasks, status=Status.NOT_READY)
    return (end.marker.completion_time - start.marker.completion_time) * 1000


@implements
def cuCtxRecordEvent(context: Context, event: Event) -> None:
    require(event.context is context, "the event belongs to another context", Status.INVALID_HANDLE)
    check_context_wide_call(context, "cuCtxRecordEvent")
    event.set_marker(context.run_after(context.get_pending_tasks(), lambda: None))


@implements
def cuCtxWaitEvent(context: Context, event: Event) -> None:
    check_context_wide_call(context, "cuCtxWaitEvent")
    context.barriers += event.get_pending_tasks(Status.STREAM_CAPTURE_UNSUPPORTED)
