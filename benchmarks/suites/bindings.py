"""The host time of short calls to the C API: ours in both styles, NVIDIA's, and C."""

import functools
import importlib

from benchmarks import fixtures
from benchmarks.c_baseline import time_c_loop
from benchmarks.harness import Benchmark, Namespace, time_statement
from benchmarks.targets import Headline, at_least
from cupola.bindings.checked import driver as checked

# Each call's statement, and any equivalent loop of c_baseline.c with its parameters.
CALLS = {
    "cuCtxGetDevice": ("driver.cuCtxGetDevice()", "get_device"),
    "cuDeviceGetAttribute": ("driver.cuDeviceGetAttribute(max_threads, device)", "get_device_attribute"),
    "cuPointerGetAttribute": (
        "driver.cuPointerGetAttribute(memory_type, pointer)",
        "get_pointer_attribute pointer",
    ),
    "cuStreamQuery": ("driver.cuStreamQuery(stream)", "query_stream stream"),
    "cuEventRecord": ("driver.cuEventRecord(event, stream)", "record_event event stream"),
    "cuMemAllocAsync and free": (
        "driver.cuMemFreeAsync(driver.cuMemAllocAsync(1024, stream){output}, stream)",
        "allocate_and_free stream",
    ),
    "new struct, two fields set": (
        "copy = driver.CUDA_MEMCPY2D(); copy.WidthInBytes = 64; copy.Height = 2",
        "",
    ),
    "enum from its value": ("driver.CUresult(1)", ""),
}

# Each style's module, and the subscript that selects the single output of a call.
STYLES = {
    "cupola": ("cupola.bindings.driver", "[1]"),
    "cupola, checked": ("cupola.bindings.checked.driver", ""),
    "NVIDIA": ("cuda.bindings.driver", "[1]"),
}


def run_suite(benchmark: Benchmark) -> None:
    """Compare each call, then check the speed-ups of both our styles."""
    times_by_call = {}
    for title, (template, c_loop) in CALLS.items():
        implementations = {}
        if c_loop:
            function_name, _, parameter_names = c_loop.partition(" ")
            implementations["C"] = time_c_loop(function_name, parameter_names, _get_handles)
        for style, (module, output) in STYLES.items():
            code = template.format(output=output)
            implementations[style] = time_statement(
                code, functools.partial(_create_namespace, module, code if c_loop else None)
            )
        times_by_call[title] = benchmark.compare(
            title, implementations, synchronize=fixtures.synchronize_device
        )

    benchmark.measure(
        "the speed-up of a binding with no overhead",
        {
            title: lambda times=times: times.compute_ratio("NVIDIA", "C").value
            for title, times in times_by_call.items()
            if "C" in times
        },
        unit="times",
    )
    for style, title, mean_target in (
        ("cupola", "binding calls", Headline.BINDING_CALLS_MEAN),
        (
            "cupola, checked",
            "checked binding calls",
            at_least(2.5, "checked binding calls vs NVIDIA, geometric mean"),
        ),
    ):
        speedups = {call: times.compute_ratio("NVIDIA", style) for call, times in times_by_call.items()}
        benchmark.check_speedups(f"{title} vs NVIDIA", speedups, mean_target=mean_target)


@functools.cache
def _get_handles() -> Namespace:
    stream = fixtures.get_core_namespace("cupola")["stream"]
    event = checked.cuEventCreate(checked.CUevent_flags.CU_EVENT_DISABLE_TIMING)
    # A live allocation stops the pool from releasing its memory at a synchronization.
    pointer = checked.cuMemAllocAsync(1024, stream.handle)
    return {"stream": int(stream.handle), "event": int(event), "pointer": int(pointer)}


def _create_namespace(module: str, call: str | None) -> Namespace:
    """Wrap the shared handles in the types of `module`. Run `call` once, so that no error path is timed."""
    driver, handles = importlib.import_module(module), _get_handles()
    namespace = {
        "driver": driver,
        "device": driver.CUdevice(0),
        "stream": driver.CUstream(handles["stream"]),
        "event": driver.CUevent(handles["event"]),
        "pointer": driver.CUdeviceptr(handles["pointer"]),
        "max_threads": driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK,
        "memory_type": driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
    }
    fixtures.synchronize_device()
    if call and isinstance(result := eval(call, namespace), tuple) and result[0]:
        raise RuntimeError(f"{call} returned {result[0]!r}")
    return namespace
