"""Host-bound programs in each of our execution modes, against the NVIDIA loop.

Each program is written once, with our launches, and runs on Arrays unless it calls PyTorch. The NVIDIA loop
is the same source on PyTorch tensors, with each launch rewritten as users of `cuda.core` write it. An
implementation is timed only if its result is correct.
"""

import functools
import re
from collections.abc import Callable
from typing import Any

import numpy as np
import torch

import cupola
from benchmarks import fixtures
from benchmarks.c_baseline import time_c_loop
from benchmarks.harness import Benchmark, Namespace, Timer, time_statement
from benchmarks.programs import PROGRAMS, SOURCE_PATH, Program
from benchmarks.targets import Headline

Step = Callable[[], object]
LAUNCH_PATTERN = re.compile(r"(\w+)\[(\w+), 256\]\((.*)\)")
TORCH_DEVICE = "cuda" if cupola.is_available() else "cpu"


def _record_step(step: Step) -> Step:
    with cupola.record() as recording:
        step()
    return recording


def _capture_with_torch(step: Step) -> Step:
    step()  # cuBLAS cannot initialize during a capture.
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        step()
    return graph.replay


# Each mode wraps the function that runs one step. A program runs in the modes that it lists.
MODES: dict[str, Callable[[Step], Step]] = {
    "loop": lambda step: step,
    "record": _record_step,
    "batch": cupola.batch,
    "torch.cuda.graph": _capture_with_torch,
}


def run_suite(benchmark: Benchmark) -> None:
    """Each sample runs a program from its initial state until the device is idle."""
    for title, program in PROGRAMS.items():
        modes = [mode for mode in program.targets if mode in MODES]
        implementations = {
            f"cupola, {mode}": functools.partial(_create_timer, program, "cupola", mode) for mode in modes
        }
        implementations["NVIDIA loop"] = functools.partial(_create_timer, program, "cuda", "loop")
        times = benchmark.compare(
            title, implementations, round_count=21, call_count=1, unit="µs", max_seconds=0.5
        )
        for mode in modes:
            speedup = times.compute_ratio("NVIDIA loop", f"cupola, {mode}")
            benchmark.check_target(program.get_target(mode, title), speedup)
    _compare_replay_with_c(benchmark)


def _compare_replay_with_c(benchmark: Benchmark) -> None:
    kernel, (x, y) = fixtures.get_core_namespace("cupola")["kernel"], fixtures.get_arrays().values()
    recording = _record_step(lambda: [kernel[1, 256](2.0, x, y, fixtures.ELEMENT_COUNT) for _ in range(100)])
    stream = fixtures.get_core_namespace("cupola")["device"].default_stream
    namespace = {"recording": recording, "graph": recording.graph.handle, "stream": stream}
    implementations = {
        "C": time_c_loop("replay_and_wait", "graph", lambda: namespace),
        "cupola": time_statement("recording(); stream.sync()", lambda: namespace),
    }
    title = "one replay of 100 dependent kernels, to completion"
    times = benchmark.compare(title, implementations, round_count=31, call_count=5, unit="µs")
    benchmark.check_target(Headline.RECORDED_CHAIN, times.compute_ratio("cupola", "C"))


def _create_timer(program: Program, package: str, mode: str) -> Timer:
    torch.manual_seed(0)
    inputs = program.create_inputs()
    tensors = {name: value.to(TORCH_DEVICE) for name, value in inputs.items() if torch.is_tensor(value)}
    if package == "cupola" and "torch" not in program.code:
        arrays = {name: cupola.to_device(tensor) for name, tensor in tensors.items()}
    else:
        arrays = {name: tensor.clone() for name, tensor in tensors.items()}

    namespace = fixtures.get_core_namespace(package) | inputs | arrays | {"np": np, "torch": torch}
    namespace["stream"] = namespace["device"].default_stream
    for kernel_name, _, _ in LAUNCH_PATTERN.findall(program.code):
        namespace[kernel_name] = _compile_kernels(package).get_kernel(kernel_name)
    source = program.code if package == "cupola" else _rewrite_launches(program.code, inputs)
    code = compile(source, "<program>", "exec")
    step = MODES[mode](lambda: exec(code, namespace))

    def reset_state() -> None:
        namespace.update(inputs | arrays)
        for name, array in arrays.items():
            (array.copy_ if torch.is_tensor(array) else array.copy_from)(tensors[name])
        fixtures.synchronize_device()

    functions = {"step": step, "synchronize": fixtures.synchronize_device, "reset_state": reset_state}
    statement = "step(); " * program.step_count + "synchronize()"
    timer = time_statement(statement, lambda: functions, "reset_state()")()
    timer(1)
    program.check_result(inputs | _download(tensors), _download(arrays))
    return timer


@functools.cache
def _compile_kernels(package: str) -> Any:
    return fixtures.compile_source(package, fixtures.SAXPY + SOURCE_PATH.read_text())


def _rewrite_launches(code: str, inputs: Namespace) -> str:
    """Replace each of our launches in `code` with a call of `cuda.core.launch`."""
    scalar_templates = {int: "np.int32({})", float: "np.float32({})"}

    def rewrite_argument(name: str) -> str:
        return scalar_templates.get(type(inputs[name]), "{}.data_ptr()").format(name)

    def rewrite_launch(match: re.Match[str]) -> str:
        kernel_name, grid, arguments = match.groups()
        arguments = ", ".join(map(rewrite_argument, arguments.split(", ")))
        return f"launch(stream, LaunchConfig(grid={grid}, block=256), {kernel_name}, {arguments})"

    return LAUNCH_PATTERN.sub(rewrite_launch, code)


def _download(arrays: Namespace) -> Namespace:
    """Copy tensors and Arrays to float64 tensors on the host."""
    return {
        name: (array.cpu() if torch.is_tensor(array) else torch.from_numpy(array.numpy())).double()
        for name, array in arrays.items()
    }
