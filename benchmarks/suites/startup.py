"""The total time of a process: the command-line tool, and a program that launches one kernel."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.fixtures import SAXPY
from benchmarks.harness import Benchmark, TimerFactory
from benchmarks.targets import at_least, at_most

CORE_PROGRAM = f"""
import numpy as np
from cuda.core import Device, LaunchConfig, LegacyPinnedMemoryResource, Program, ProgramOptions, launch
device = Device()
device.set_current()
stream = device.default_stream
code = Program({SAXPY!r}, "c++", ProgramOptions(arch=f"sm_{{device.arch}}")).compile("cubin")
x = np.from_dlpack(buffer := LegacyPinnedMemoryResource().allocate(1024)).view(np.float32)
x[:] = 1
config = LaunchConfig(grid=1, block=256)
launch(stream, config, code.get_kernel("saxpy"), np.float32(2), buffer, buffer, np.int32(256))
stream.sync()
assert x[0] == 3
"""
HIGH_LEVEL_PROGRAM = f"""
import numpy as np
import cupola
x = cupola.to_device(np.ones(256, np.float32))
cupola.compile({SAXPY!r}).saxpy[1, 256](2, x, x, 256)
assert x.numpy()[0] == 3
"""
# The overhead that every program has, with either package.
DRIVER_ONLY_PROGRAM = """
import ctypes, numpy
driver, context = ctypes.CDLL("libcuda.so.1"), ctypes.c_void_p()
assert driver.cuInit(0) == driver.cuDevicePrimaryCtxRetain(ctypes.byref(context), 0) == 0
"""


def run_suite(benchmark: Benchmark) -> None:
    """The warm-up round caches bytecode and compiled code, so the samples are second runs."""
    script = Path(sys.executable).with_name("cupola")
    command = [str(script)] if script.exists() else [sys.executable, "-m", "cupola"]
    with tempfile.TemporaryDirectory() as directory:
        os.environ.update(
            CUPOLA_CACHE="1", CUPOLA_CACHE_DIR=directory, PYTHONPYCACHEPREFIX=f"{directory}/bytecode"
        )
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        Path(empty_script := f"{directory}/empty.py").touch()
        commands = {
            "python": _time_process(sys.executable, empty_script),
            "cupola run": _time_process(*command, "run", empty_script),
            "cupola --help": _time_process(*command, "--help"),
        }
        times = benchmark.compare(
            "a process that does nothing", commands, round_count=21, call_count=1, unit="ms"
        )
        for name in list(commands)[1:]:
            benchmark.check_target(
                at_most(4, f"{name}, time over an empty Python process"), times.compute_ratio(name, "python")
            )

        python = (sys.executable, "-c")
        programs = {
            "NVIDIA": _time_process(*python, CORE_PROGRAM),
            "the same under cupola run": _time_process(
                *command, "run", "--device", "auto", "-c", CORE_PROGRAM
            ),
            "cupola's high-level API": _time_process(*python, HIGH_LEVEL_PROGRAM),
            "cupola's high-level API, with no cache": _time_process(
                *python, HIGH_LEVEL_PROGRAM, CUPOLA_CACHE="0"
            ),
            "NumPy and a context alone": _time_process(*python, DRIVER_ONLY_PROGRAM),
        }
        times = benchmark.compare(
            "a process that gets one kernel's result", programs, round_count=5, call_count=1, unit="ms"
        )
        speedup = times.compute_ratio("NVIDIA", "the same under cupola run")
        benchmark.check_target(at_least(1, "a process that gets one kernel's result vs NVIDIA"), speedup)


def _time_process(*command: str, **environment: str) -> TimerFactory:
    def measure_seconds(call_count: int) -> float:
        start_time = time.perf_counter()
        for _ in range(call_count):
            process = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
            if process.returncode:
                raise RuntimeError(process.stderr.strip().rpartition("\n")[2])
        return time.perf_counter() - start_time

    return lambda: measure_seconds
