"""A driver wrapper that fails one selected call, and a sweep that selects each call in turn.

A scenario is a function that runs each of its steps through `run_step`, and checks its own results.
"""

import contextlib
import ctypes
import functools
import gc
import os
import re
import sys
import traceback
import warnings
from collections import Counter

from cupola.bindings import _symbols
from cupola.bindings.checked import driver
from cupola.core import CUDAError, CUDAWarning, Device
from cupola.core.memory._block_cache import flush_block_cache
from cupola.core.submission._captures import list_captures

OUT_OF_MEMORY, ILLEGAL_ADDRESS, UNKNOWN = 2, 700, 999
EVENT_POOL_SIZE = 64
# These only set or restore thread-local state.
INFALLIBLE_FUNCTIONS = ("cuCtxPopCurrent", "cuThreadExchangeStreamCaptureMode")
RELEASE_FUNCTION_PATTERN = re.compile("Destroy|Free|Unload|Release|Unmap|Unregister|EndCapture")
# Errors of a staged copy and of any fill report these names.
COMPOSITE_OPERATION_PATTERN = re.compile("cuMemcpyAsync|cuMemsetAsync")
STREAM_ARGUMENT_INDEX = {"cuLaunchHostFunc": 0, "cuGraphLaunch": 1}
DriverFunction = ctypes.CFUNCTYPE(ctypes.c_int, *[ctypes.c_uint64] * 16)


class FailingDriver:
    """Forwards driver calls to `provider`, or to the loaded library if that is None.

    With injection enabled, the first call that is not in `injected_calls` fails. If `is_sticky`, all later
    calls fail too.
    """

    def __init__(self, provider):
        self.provider, self.context_stack_depth, self.failed_function = provider, 0, None
        self.enable_injection(0, set())
        _symbols.register_provider("driver", lambda: self)

    @property
    def shares_host_memory(self):
        return self.provider is not None

    def __getattr__(self, name):
        return getattr(self.provider, name)

    def enable_injection(self, status, injected_calls, is_sticky=False):
        self.status, self.injected_calls, self.is_sticky, self.call_counts = (
            status,
            injected_calls,
            is_sticky,
            Counter(),
        )
        self.failed_function = None if status else self.failed_function

    def get_error_detail(self, status):
        return None

    def get_function_address(self, function, native):
        real_function = self._get_real_function(function)

        def call(*arguments):
            if self.status and function not in INFALLIBLE_FUNCTIONS and self._should_fail(function):
                # The work has completed, but the call reports an error.
                if function.endswith(("Query", "Synchronize", "EndCapture")):
                    self._get_real_function(function.replace("Query", "Synchronize"))(*arguments)
                return self.status
            status = real_function(*arguments)
            # No callback may run after a sticky error.
            if self.is_sticky and function in STREAM_ARGUMENT_INDEX:
                self._get_real_function("cuStreamSynchronize")(
                    arguments[STREAM_ARGUMENT_INDEX[function]], *arguments[1:]
                )
            self.context_stack_depth += (function == "cuCtxPushCurrent" and not status) - (
                function == "cuCtxPopCurrent"
            )
            return status

        wrapper = DriverFunction(call)
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(wrapper))
        return ctypes.cast(wrapper, ctypes.c_void_p).value

    def _get_real_function(self, function):
        native = functools.partial(_symbols.get_native_address, "driver", function)
        return DriverFunction(
            self.provider.get_function_address(function, native) if self.provider else native()
        )

    def _should_fail(self, function):
        if self.failed_function:
            return self.is_sticky
        self.call_counts[function] += 1
        if (function, self.call_counts[function]) not in self.injected_calls:
            self.injected_calls.add((function, self.call_counts[function]))
            self.failed_function = function
        return bool(self.failed_function)


class FaultSweep:
    """`count_live_resources()` returns the number of the driver's live resources of each type."""

    def __init__(self, injector, count_live_resources):
        self.injector, self.count_live_resources, self.failure_count, self.failed_functions = (
            injector,
            count_live_resources,
            0,
            set(),
        )
        sys.unraisablehook = lambda event: self.report_failure(f"a finalizer raised {event.exc_value!r}")

    def run(self, scenarios, min_function_count):
        """Sweep each scenario, then exit with a status that reports any failure."""
        for scenario in scenarios:
            self.inject_each_call(scenario, UNKNOWN, first_use=True)
            self.inject_each_call(scenario, UNKNOWN)
            self.inject_each_call(scenario, OUT_OF_MEMORY, retries=True)
        for scenario in scenarios:
            self.inject_each_call(scenario, ILLEGAL_ADDRESS, is_sticky=True)
        if len(self.failed_functions) < min_function_count:
            self.report_failure(f"only {len(self.failed_functions)} driver functions were failed")
        os._exit(bool(self.failure_count))

    def report_failure(self, message):
        self.failure_count += 1
        function = self.injector.failed_function
        print(f"{self.label}, {function} #{self.injector.call_counts[function]}: {message}", flush=True)

    def inject_each_call(self, scenario, status, first_use=False, retries=False, is_sticky=False):
        self.label, injected_calls = f"{scenario.__name__}, status {status}", set()
        # Caches fill at first use, and nothing is freed after a sticky error.
        checks_leaks = not (first_use or is_sticky)
        gc.freeze()
        counts_before = checks_leaks and self.count_idle_resources()
        while True:
            self.injector.enable_injection(status, injected_calls, is_sticky)
            has_warned = self.run_scenario(scenario, status, retries)
            self.injector.status = 0
            if self.injector.failed_function is None:
                return
            self.failed_functions.add(self.injector.failed_function)
            self.check_thread_state()
            for capture in reversed(list_captures()):
                if not is_sticky:
                    self.report_failure("a capture was left open")
                with contextlib.suppress(CUDAError):  # Disabling injection clears the sticky error.
                    capture.end_graph()
            if checks_leaks:
                counts_after = self.count_idle_resources()
                if counts_after - counts_before and not (
                    has_warned or RELEASE_FUNCTION_PATTERN.search(self.injector.failed_function)
                ):
                    self.report_failure(f"leaked {dict(counts_after - counts_before)}")
                counts_before = counts_after

    def run_scenario(self, scenario, status, retries):
        """Run `scenario`, and return whether a cleanup emitted a warning."""

        def run_step(step, *arguments, **keywords):
            had_failed = self.injector.failed_function
            try:
                return step(*arguments, **keywords)
            except CUDAError as error:
                if had_failed or not retries:
                    raise
                self.check_error(error, status)
            return step(*arguments, **keywords)

        with warnings.catch_warnings(record=True) as caught_warnings:
            warnings.simplefilter("always")
            try:
                scenario(run_step)
            except Exception as error:
                self.check_error(error, status)
                if retries:
                    self.report_failure(f"failed after a retry: {self.format_error(error)}")
            gc.collect()
        for warning in caught_warnings:
            if warning.category is not CUDAWarning or driver.CUresult(status).name not in str(
                warning.message
            ):
                self.report_failure(f"warned {warning.message!r}")
        return bool(caught_warnings)

    def check_error(self, error, status):
        is_expected = getattr(error, "status", None) == status and driver.CUresult(status).name in str(error)
        if not is_expected or isinstance(error, MemoryError) != (status == OUT_OF_MEMORY):
            self.report_failure(f"raised {self.format_error(error)}")
        elif not (
            self.injector.is_sticky
            or self.injector.failed_function in str(error)
            or COMPOSITE_OPERATION_PATTERN.search(str(error))
        ):
            self.report_failure(f"named another call: {self.format_error(error)}")

    def format_error(self, error):
        locations = [
            f"{os.path.basename(frame.filename)}:{frame.lineno}"
            for frame in traceback.extract_tb(error.__traceback__)
        ]
        return f"{error!r} at {' '.join(locations[1:])}"

    def check_thread_state(self):
        if self.injector.context_stack_depth:
            self.report_failure("a context was left pushed")
            self.injector.context_stack_depth = 0
        Device(0).set_current()
        if driver.cuThreadExchangeStreamCaptureMode(0):
            self.report_failure("the capture mode was left changed")

    def count_idle_resources(self):
        # The first synchronization releases retained objects, and the second completes their frees.
        for _ in range(2):
            Device(0).sync()
            flush_block_cache()
        Device(0).sync()
        pooled_events = [Device(0).default_stream.record() for _ in range(EVENT_POOL_SIZE)]
        resource_counts = self.count_live_resources()
        del pooled_events  # With the event pool drained, a pooled event cannot mask a leaked one.
        return resource_counts
