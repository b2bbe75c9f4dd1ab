"""Streams, the implicit synchronization of the legacy stream, and host functions."""

from __future__ import annotations

import ctypes
from collections.abc import Sequence

from cupola.bindings import _symbols
from cupola.cpu.driver import capture, contexts, tasks
from cupola.cpu.driver.abi import EnumNames, Pointer
from cupola.cpu.driver.capture import Capture
from cupola.cpu.driver.contexts import Context
from cupola.cpu.driver.devices import Device
from cupola.cpu.driver.entry_points import also_implements, implements
from cupola.cpu.driver.handles import HandleObject
from cupola.cpu.driver.operations import HostCall, Operation
from cupola.cpu.driver.status import Status, check_flags, require
from cupola.cpu.driver.tasks import Action, Task, ThreadToken

LAUNCH_ATTRIBUTES = EnumNames("CUlaunchAttributeID", "CU_LAUNCH_ATTRIBUTE_")

_NON_BLOCKING = 1
_LEGACY_HANDLE, _PER_THREAD_HANDLE = 1, 2
_DEFAULT_HANDLE = _PER_THREAD_HANDLE if _symbols.uses_per_thread_default_stream() else _LEGACY_HANDLE
_MAX_QUEUE_LENGTH = 4096

_StreamCallback = ctypes.CFUNCTYPE(None, ctypes.c_uint64, ctypes.c_int, ctypes.c_uint64)


class Stream(HandleObject):
    """An ordered sequence of operations in a context."""

    def __init__(self, context: Context, flags: int = 0, priority: int = 0, is_legacy: bool = False) -> None:
        super().__init__()
        self.context = context
        self.flags = flags
        self.priority = priority
        self.is_legacy = is_legacy
        self.is_blocking = not is_legacy and not flags & _NON_BLOCKING
        self.attributes: dict[str, bytes] = {}
        self.capture: Capture | None = None
        self.queue = context.legacy_queue if is_legacy else context.create_queue(self.is_blocking)
        context.resources.add(self)

    @classmethod
    def from_handle(cls, handle: int) -> Stream:
        """Return the stream for `handle`. The handles 0, 1 and 2 refer to the current context."""
        if handle > _PER_THREAD_HANDLE:
            return super().from_handle(handle)
        context = contexts.get_current_context()
        is_legacy = (handle or _DEFAULT_HANDLE) == _LEGACY_HANDLE
        key = context.id, None if is_legacy else tasks.get_thread_token()
        if key not in _default_streams:
            _prune_default_streams()
            _default_streams[key] = Stream(context, is_legacy=is_legacy)
        return _default_streams[key]

    def destroy(self) -> None:
        if self.capture and self.capture.origin is self:
            self.capture.end(keep_graph=False)
        self.context.resources.discard(self)
        super().destroy()

    def find_conflicting_captures(self) -> list[Capture]:
        """Return the captures that the legacy stream would implicitly depend on. Other streams have none."""
        if self.is_legacy and capture.active_captures:
            return capture.find_captures(self.context, blocking_only=True)
        return []

    def check_legacy_use(self) -> None:
        """Reject a use of the legacy stream while a blocking stream is capturing."""
        if captures := self.find_conflicting_captures():
            cause = "the legacy default stream was used while a blocking stream was capturing"
            capture.invalidate_captures(captures, Status.STREAM_CAPTURE_IMPLICIT, cause)

    def require_not_capturing(self, action: str) -> None:
        """Reject `action` if this stream is capturing or conflicts with a capture, and invalidate that."""
        self.check_legacy_use()
        if self.capture:
            cause = f"{action} is not permitted on a capturing stream"
            self.capture.invalidate(Status.STREAM_CAPTURE_UNSUPPORTED, cause)

    def _get_implicit_dependencies(self) -> list[Task]:
        context = self.context
        if self.is_legacy:
            self.check_legacy_use()
            dependencies = tasks.get_last_tasks(context.busy_blocking_queues)
        else:
            dependencies = tasks.get_last_tasks([context.legacy_queue]) if self.is_blocking else []
        if context.barriers:
            context.barriers = tasks.filter_incomplete(context.barriers)
            dependencies += context.barriers
        return dependencies

    def enqueue_action(self, action: Action, is_cancellable: bool = False, runs_inline: bool = False) -> Task:
        """Schedule `action` in stream order."""
        return self.queue.enqueue(action, self._get_implicit_dependencies(), is_cancellable, runs_inline)

    def enqueue_marker(self, dependencies: Sequence[Task] = ()) -> Task:
        """Schedule a task that completes after the stream's submitted work and `dependencies`."""
        dependencies = tasks.filter_incomplete(dependencies) + self._get_implicit_dependencies()
        return self.queue.enqueue(tasks.do_nothing, dependencies, runs_inline=True)

    def submit_operation(self, operation: Operation) -> None:
        """Schedule `operation`, or record it if the stream is capturing."""
        if self.capture:
            self.capture.add_operation(self, operation)
        else:
            self.apply_backpressure()
            operation.enqueue(self)

    def apply_backpressure(self) -> None:
        """Block while the queue is full, as a GPU's driver does. This bounds the queue's memory."""
        if len(self.queue.tasks) > _MAX_QUEUE_LENGTH and not tasks.is_worker_thread():
            tasks.wait_for_tasks([self.queue.tasks[_MAX_QUEUE_LENGTH // 4]])

    def get_pending_tasks(self) -> list[Task]:
        """Return tasks whose completion implies that of all work submitted to the stream."""
        pending_tasks = tasks.get_last_tasks([self.queue])
        return pending_tasks + self._get_implicit_dependencies() if self.is_legacy else pending_tasks

    def synchronize(self) -> None:
        """Wait for the submitted work, and raise a fault that is visible to the calling thread."""
        self.context.wait_for_tasks(self.get_pending_tasks(), self.queue)


_default_streams: dict[tuple[int, ThreadToken | None], Stream] = {}
"""By context id and thread. The legacy stream has no thread."""


def _prune_default_streams() -> None:
    """Remove the default streams of destroyed contexts and of exited threads."""
    for (context_id, thread), stream in list(_default_streams.items()):
        if stream.is_destroyed or (thread and thread() is None):
            _default_streams.pop((context_id, thread)).destroy()


@also_implements("cuStreamCreateWithPriority")
def cuStreamCreate(flags: int = 0, priority: int = 0) -> Stream:
    priority = min(max(priority, contexts.GREATEST_PRIORITY), contexts.LEAST_PRIORITY)
    return Stream(contexts.get_current_context(), check_flags(flags, _NON_BLOCKING), priority)


@implements
def cuStreamDestroy(handle: int) -> None:
    require(handle > _PER_THREAD_HANDLE, "a default stream cannot be destroyed", Status.INVALID_HANDLE)
    Stream.from_handle(handle).destroy()


@implements
def cuStreamGetFlags(stream: Stream) -> int:
    stream.require_not_capturing("cuStreamGetFlags")
    return stream.flags


@implements
def cuStreamGetPriority(stream: Stream) -> int:
    stream.check_legacy_use()
    return stream.priority


@implements
def cuStreamGetId(stream: Stream) -> int:
    stream.require_not_capturing("cuStreamGetId")
    return stream.id


@implements
def cuStreamGetDevice(stream: Stream) -> Device:
    stream.require_not_capturing("cuStreamGetDevice")
    return stream.context.device


@implements
def cuStreamGetCtx(stream: Stream) -> Context:
    stream.check_legacy_use()
    return stream.context


@implements
def cuStreamGetCtx_v2(stream: Stream) -> tuple[Context, None]:
    return cuStreamGetCtx(stream), None


@implements
def cuStreamGetGreenCtx(stream: Stream) -> None:
    return None


@implements
def cuStreamGetAttribute(stream: Stream, attribute: int, value: Pointer) -> None:
    name = LAUNCH_ATTRIBUTES[attribute]
    default = stream.priority.to_bytes(4, "little", signed=True) if name == "PRIORITY" else b""
    value.write_bytes(stream.attributes.get(name, default).ljust(value.element_size, b"\0"))


@implements
def cuStreamSetAttribute(stream: Stream, attribute: int, value: Pointer) -> None:
    stream.attributes[LAUNCH_ATTRIBUTES[attribute]] = value.read_bytes(value.element_size)


@implements
def cuStreamCopyAttributes(destination: Stream, source: Stream) -> None:
    destination.attributes = dict(source.attributes)


@also_implements("cuLaunchHostFunc_v2")
def cuLaunchHostFunc(stream: Stream, function_address: int, user_data: int, sync_mode: int = 0) -> None:
    stream.submit_operation(HostCall(function_address, user_data))


@implements
def cuStreamAddCallback(handle: int, function_address: int, user_data: int, flags: int) -> None:
    stream = Stream.from_handle(handle)
    require(function_address, "the callback is null")
    check_flags(flags)
    stream.require_not_capturing("cuStreamAddCallback")

    def run_callback(task: Task) -> None:
        fault = stream.context.faults.peek_fault(stream.queue, task.owner)
        status_code = fault.status.code if fault else 0
        task.call_host_function(_StreamCallback(function_address), handle, status_code, user_data)

    stream.enqueue_action(run_callback)
