"""Runs code on concurrent threads, or in a subprocess."""

import functools
import os
import subprocess
import sys
import textwrap
import threading
from pathlib import Path

import cupola

THREAD_COUNT = 16
SOURCE = """
// The delay makes two overlapping launches lose an increment.
__global__ void increment(volatile int* x) {
    int previous = x[0];
    for (int i = 0; i < 200; i++) x[1] = x[1] + 1;
    x[0] = previous + 1;
}
__global__ void fill(int* x, int value) { x[threadIdx.x] = value; }
__global__ void add(const int* x, int* y) { y[threadIdx.x] += x[threadIdx.x]; }
// Times out after about ten seconds on a GPU, so that a failing test does not occupy the device.
__global__ void spin(volatile int* flag) {
    for (long long start_cycle = clock64(); !*flag && clock64() - start_cycle < 20000000000LL;) {}
}
"""
PREAMBLE = f"""
import gc, os, signal, sys, threading, time
import numpy as np, cupola
from cupola.core import *
kernels = cupola.compile({SOURCE!r})
device = Device()
stream = device.create_stream()
array = cupola.zeros(4, "i4")
pinned = LegacyPinnedMemoryResource().allocate(4)
flag = np.from_dlpack(pinned).view("i4")
flag[0] = 1
kernels.spin[1, 1](pinned), kernels.fill[1, 4](array, 0), kernels.increment[1, 1](array), device.sync()
flag[0] = 0
"""


@functools.cache
def get_kernels():
    return cupola.compile(SOURCE)


def run_concurrently(job, thread_count=THREAD_COUNT):
    """Call `job(index)` on `thread_count` threads with a short switch interval, and return the results."""
    barrier, results, errors = threading.Barrier(thread_count), [None] * thread_count, []

    def run_job(index):
        barrier.wait()
        try:
            results[index] = job(index)
        except BaseException as error:
            errors.append(error)

    threads = [threading.Thread(target=run_job, args=(index,), daemon=True) for index in range(thread_count)]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-4)
    try:
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
    finally:
        sys.setswitchinterval(interval)
    if errors:
        raise errors[0]
    return results


def call_unless_closed(function, *arguments, **keywords):
    """Return the result of `function`, or None if it raised because another thread closed an object."""
    try:
        return function(*arguments, **keywords)
    except RuntimeError as error:
        if "has been closed" not in str(error):
            raise


def run_program(*parts, **environment):
    """Run the joined `parts` in a subprocess, which must succeed with an empty stderr. Return its stdout."""
    result = subprocess.run(
        [sys.executable, "-X", "faulthandler", "-c", "\n".join(map(textwrap.dedent, parts))],
        env={**os.environ, "CUPOLA_DEVICE": "gpu" if cupola.is_available() else "cpu", **environment},
        cwd=Path(__file__).parents[3],
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (result.returncode, result.stderr) == (0, ""), result.stdout + result.stderr
    return result.stdout
