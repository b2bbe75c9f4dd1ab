"""Stores the faults of asynchronous work until a synchronization delivers them to the right thread."""

from __future__ import annotations

import atexit
import sys
from typing import NamedTuple

from cupola.cpu.driver import tasks
from cupola.cpu.driver.c_callbacks import driver_lock, set_failure_exit_status
from cupola.cpu.driver.status import DriverError, Status
from cupola.cpu.driver.tasks import Task, TaskQueue, ThreadToken


class _Fault(NamedTuple):
    log: FaultLog
    owner: ThreadToken
    queue: TaskQueue
    status: Status
    detail: str | None

    def create_error(self) -> DriverError:
        return DriverError(self.status, f"Earlier work on the device failed: {self.detail}")


_uncollected_faults: list[_Fault] = []


class FaultLog:
    """The faults of one context.

    A fault is visible to the thread that submitted the work, and to a thread that waits on the stream in
    which it occurred, unless that is the legacy stream, which unrelated threads share. Once the submitting
    thread has exited, any wait that includes the stream sees it.
    """

    def __init__(self) -> None:
        self.shared_queue: TaskQueue | None = None

    def report_fault(self, error: DriverError, task: Task) -> None:
        """Store `error`, unless the owner of `task` has an earlier fault, its likely cause, on that queue."""
        if not any(fault.owner is task.owner and fault.queue is task.queue for fault in _uncollected_faults):
            _uncollected_faults.append(_Fault(self, task.owner, task.queue, error.status, error.detail))

    def _select_faults(self, queue: TaskQueue | None, thread: ThreadToken) -> list[_Fault]:
        def is_visible(fault: _Fault) -> bool:
            if fault.owner() is None:
                return queue is None or queue is fault.queue
            return fault.owner is thread or (queue is fault.queue and queue is not self.shared_queue)

        return [fault for fault in _uncollected_faults if fault.log is self and is_visible(fault)]

    def peek_fault(self, queue: TaskQueue | None, thread: ThreadToken) -> DriverError | None:
        """Return the first fault that `thread` sees in a wait on `queue`, or on the context for `None`."""
        faults = self._select_faults(queue, thread) if _uncollected_faults else None
        return faults[0].create_error() if faults else None

    def raise_fault(self, queue: TaskQueue | None) -> None:
        """Remove the faults that the calling thread sees when it waits on `queue`, and raise the first."""
        # A finalizer on a worker thread must not consume an error that is meant for the user.
        if _uncollected_faults and not tasks.is_worker_thread():
            _raise_first_fault(self._select_faults(queue, tasks.get_thread_token()))


def _raise_first_fault(faults: list[_Fault]) -> None:
    for fault in faults:
        _uncollected_faults.remove(fault)
    if faults:
        raise faults[0].create_error()


def raise_any_fault() -> None:
    """Wait for all work in the process, remove the faults of every thread, and raise the first."""
    tasks.wait_for_tasks(tasks.get_last_tasks())
    _raise_first_fault(list(_uncollected_faults))


def reset_after_fork() -> None:
    """Discard the parent's faults, so that the child does not report them at exit."""
    _uncollected_faults.clear()


@atexit.register
def _shut_down_device() -> None:
    """Report uncollected faults, and stop all kernels before the interpreter unloads their code."""
    with driver_lock:
        try:
            tasks.drain_before_exit()
            faults = list(_uncollected_faults)
        finally:
            tasks.cancel_tasks(SystemExit())
    for fault in faults:
        if fault.status is not Status.LAUNCH_TIMEOUT:  # The interrupt that cancelled the work was raised.
            print(
                f"cupola: device work failed with CUDA_ERROR_{fault.status.name}, "
                f"and no synchronization reported it: {fault.detail}",
                file=sys.stderr,
            )
            set_failure_exit_status()
