"""The thread pool that runs the blocks of a launch in parallel."""

import os
import threading
from collections.abc import Callable
from queue import SimpleQueue

from cupola._support.operating_system import get_usable_cpu_count


class _Job:
    """A job that any number of threads may join until the submitting thread closes it."""

    def __init__(
        self, function: Callable[[], None], has_more: Callable[[], bool], unstarted_count: int
    ) -> None:
        self.function, self.has_more, self.unstarted_count = function, has_more, unstarted_count
        self.is_open, self.active_count = True, 0
        self.condition = threading.Condition(threading.Lock())

    def wake_workers(self) -> None:
        # Each thread wakes two more, so that a short launch does not wake every core.
        for _ in range(min(self.unstarted_count, 2)):
            self.unstarted_count -= 1
            _pool.submit_job(self)

    def join_job(self) -> None:
        with self.condition:
            if not (self.is_open and self.has_more()):
                return
            self.active_count += 1
            self.wake_workers()
        try:
            self.function()
        finally:
            with self.condition:
                self.active_count -= 1
                self.condition.notify()


class _ThreadPool:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._jobs: SimpleQueue[_Job] = SimpleQueue()
        self._thread_count = 0

    def submit_job(self, job: _Job) -> None:
        self._jobs.put(job)
        if self._thread_count < get_usable_cpu_count() - 1:
            self._thread_count += 1
            threading.Thread(
                target=self._run_worker_loop, name=f"cupola-cpu-worker-{self._thread_count}", daemon=True
            ).start()

    def _run_worker_loop(self) -> None:
        while True:
            self._jobs.get().join_job()


_pool = _ThreadPool()
os.register_at_fork(after_in_child=_pool.reset)


def run_in_parallel(function: Callable[[], None], has_more: Callable[[], bool], worker_count: int) -> None:
    """Run `function` to completion here and, while `has_more()`, on up to `worker_count` other threads."""
    job = _Job(function, has_more, worker_count)
    with job.condition:
        job.wake_workers()
    try:
        function()
    finally:
        with job.condition:
            job.is_open = False
            job.condition.wait_for(lambda: not job.active_count)
            # The job may remain queued behind another launch, and must not keep this launch's memory alive.
            del job.function, job.has_more
