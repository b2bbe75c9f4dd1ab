"""Stalls streams, so that work with a missing dependency runs too early and computes a wrong value."""

import threading
import time

from cupola.bindings.checked import driver

MAX_STALL_COUNT = 16
_WATCHDOG_INTERVAL_SECONDS = 0.02
_RELEASE_DELAY_SECONDS = 0.001


class StallController:
    """Each stall makes a stream wait for one element of `flags`, a uint32 array in pinned memory.

    A call may block the host until a stalled stream completes, so a watchdog thread releases the stalls
    when `report_progress` is not called for an interval. An early release can hide a fault, but cannot
    make correct code fail.
    """

    def __init__(self, flags):
        self._flags = flags
        self._flags[:] = 0
        self._stall_count = 0
        self._step_count = 0
        self._stop_event = threading.Event()
        self._watchdog = threading.Thread(target=self._run_watchdog, daemon=True)
        self._watchdog.start()

    def stall(self, stream_handle):
        if self._stall_count < MAX_STALL_COUNT:
            driver.cuStreamWaitValue32(stream_handle, self._flags[self._stall_count :].ctypes.data, 1, 0)
            self._stall_count += 1

    def release_all(self):
        """Release the newest stall first, which reverses the program order of all unordered work."""
        for index in reversed(range(self._stall_count)):
            if not self._flags[index]:
                time.sleep(_RELEASE_DELAY_SECONDS)
                self._flags[index] = 1

    def report_progress(self):
        self._step_count += 1

    def close(self):
        self._stop_event.set()
        self._watchdog.join()
        self._flags[:] = 1

    def _run_watchdog(self):
        previous_step_count = None
        while not self._stop_event.wait(_WATCHDOG_INTERVAL_SECONDS):
            if self._step_count == previous_step_count:
                self.release_all()
            previous_step_count = self._step_count
