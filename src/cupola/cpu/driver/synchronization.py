"""Host-side waits and completion queries, which also deliver the faults of earlier work."""

from cupola.cpu.driver import capture, contexts, tasks
from cupola.cpu.driver.contexts import Context
from cupola.cpu.driver.entry_points import also_implements, implements
from cupola.cpu.driver.events import Event
from cupola.cpu.driver.memory import pools
from cupola.cpu.driver.status import Status, require
from cupola.cpu.driver.streams import Stream
from cupola.cpu.driver.tasks import Task, TaskQueue


def _synchronize_tasks(context: Context, pending_tasks: list[Task], queue: TaskQueue | None) -> None:
    context.wait_for_tasks(pending_tasks, queue)
    pools.trim_pools_to_thresholds()


def _query_tasks(context: Context, pending_tasks: list[Task], queue: TaskQueue | None) -> None:
    """Fail if work is pending or has faulted. The fault remains for the next synchronization."""
    require(tasks.poll_tasks(pending_tasks), status=Status.NOT_READY)
    if fault := context.faults.peek_fault(queue, tasks.get_thread_token()):
        raise fault


def _inspect_stream(stream: Stream, action: str) -> tuple[Context, list[Task], TaskQueue]:
    stream.require_not_capturing(action)
    pending_tasks = stream.get_pending_tasks()
    capture.check_unsafe_call(action)
    return stream.context, pending_tasks, stream.queue


def _inspect_event(event: Event, action: str) -> tuple[Context, list[Task], TaskQueue | None]:
    pending_tasks = event.get_pending_tasks()
    capture.check_unsafe_call(action)
    return event.context, pending_tasks, event.marker.queue if event.marker else None


@also_implements("cuCtxSynchronize_v2")
def cuCtxSynchronize(context: Context | None = None) -> None:
    context = context or contexts.get_current_context()
    capture.check_context_wide_call(context, "synchronizing the device")
    _synchronize_tasks(context, context.get_pending_tasks(), None)


@implements
def cuStreamSynchronize(stream: Stream) -> None:
    _synchronize_tasks(*_inspect_stream(stream, "synchronizing a stream"))


@implements
def cuStreamQuery(stream: Stream) -> None:
    _query_tasks(*_inspect_stream(stream, "querying a stream"))


@implements
def cuEventSynchronize(event: Event) -> None:
    _synchronize_tasks(*_inspect_event(event, "synchronizing an event"))


@implements
def cuEventQuery(event: Event) -> None:
    _query_tasks(*_inspect_event(event, "querying an event"))
