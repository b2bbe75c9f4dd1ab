"""The host time of a launch with 0 to 64 arguments, and with a struct. The kernels are empty."""

import ctypes
import functools
from collections.abc import Callable
from typing import Any

import numpy as np

import cupola
from benchmarks import fixtures
from benchmarks.harness import Benchmark, Namespace, time_statement
from benchmarks.targets import at_most

ARGUMENT_COUNTS = (0, 1, 4, 16, 64)
STRUCT_SIZES = (16, 256, 4000)
# `cuda.core.launch` does not accept a struct.
STRUCT_BINDING_LAUNCH = "driver.cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, 0, ((structure,), (None,)), 0)"

# Parameters repeat in this order. The columns are the type, our argument, NVIDIA's typical argument and its
# prebuilt argument.
PARAMETER_CYCLE = (
    ("const float*", "x{}", "x{}.data_ptr()", "address"),
    ("float", "2.0", "np.float32(2)", "float_value"),
    ("float*", "x{}", "x{}.data_ptr()", "address"),
    ("int", "3", "np.int32(3)", "int_value"),
)


def run_suite(benchmark: Benchmark) -> None:
    """All arrays are distinct, and all launches are on the default stream."""
    compare = functools.partial(
        benchmark.compare,
        synchronize=fixtures.synchronize_device,
        round_count=21,
        call_count=100,
        max_seconds=0.25,
    )
    speedups, times_by_count = {}, {}
    for argument_count in ARGUMENT_COUNTS:
        checked_launch = f"kernel[1, 1]({_format_argument_list(argument_count, 1)})"
        arguments = _format_argument_list(argument_count, 2)
        typical_launch = f"launch(stream, LaunchConfig(grid=1, block=1), kernel, {arguments})"
        prebuilt_launch = f"launch(stream, config, kernel, {_format_argument_list(argument_count, 3)})"
        bind_namespace = functools.partial(_bind_namespace_factory, f"accept_{argument_count}")
        times = compare(
            f"a launch with {argument_count} arguments",
            {
                "checked, PyTorch tensors": time_statement(
                    checked_launch, bind_namespace("cupola", _create_tensors)
                ),
                "checked, Arrays": time_statement(checked_launch, bind_namespace("cupola", _create_arrays)),
                "cuda.core as users write it": time_statement(
                    typical_launch, bind_namespace("cuda", _create_tensors)
                ),
                "prebuilt, cupola": time_statement(
                    prebuilt_launch, bind_namespace("cupola", _create_prebuilt_arguments)
                ),
                "prebuilt, NVIDIA": time_statement(
                    prebuilt_launch, bind_namespace("cuda", _create_prebuilt_arguments)
                ),
            },
        )
        times_by_count[argument_count] = times["checked, PyTorch tensors"]
        speedups[f"{argument_count}, checked"] = times.compute_ratio(
            "cuda.core as users write it", "checked, PyTorch tensors"
        )
        speedups[f"{argument_count}, prebuilt"] = times.compute_ratio("prebuilt, NVIDIA", "prebuilt, cupola")

    for size in STRUCT_SIZES:
        create_struct_namespace = _bind_namespace_factory(
            f"accept_struct_{size}", "cupola", functools.partial(_create_structs, size)
        )
        times = compare(
            f"a launch with a struct of {size} bytes",
            {
                "checked, ctypes": time_statement("kernel[1, 1](structure)", create_struct_namespace),
                "checked, NumPy record": time_statement("kernel[1, 1](record)", create_struct_namespace),
                "NVIDIA's cuLaunchKernel": time_statement(
                    STRUCT_BINDING_LAUNCH, functools.partial(_create_binding_namespace, size)
                ),
            },
        )
        for kind in ("ctypes", "NumPy record"):
            speedups[f"{size} bytes, {kind}"] = times.compute_ratio(
                "NVIDIA's cuLaunchKernel", f"checked, {kind}"
            )
    _compare_record_with_scalars(benchmark, compare)
    benchmark.check_speedups("launches by argument list vs NVIDIA", speedups)
    benchmark.check_linear_scaling("arguments of a checked launch", times_by_count)


def _compare_record_with_scalars(benchmark: Benchmark, compare: Callable[..., Any]) -> None:
    create_scalar_namespace = _bind_namespace_factory("accept_scalars", "cupola", dict)
    create_record_namespace = _bind_namespace_factory(
        "accept_struct_16", "cupola", functools.partial(_create_structs, 16)
    )
    times = compare(
        "a launch with four floats",
        {
            "scalars": time_statement("kernel[1, 1](1.0, 2.0, 3.0, 4.0)", create_scalar_namespace),
            "NumPy record": time_statement("kernel[1, 1](record)", create_record_namespace),
            "tuple": time_statement("kernel[1, 1](((1.0, 2.0, 3.0, 4.0),))", create_record_namespace),
        },
    )
    # The limit is 0.3 microseconds in a launch of about 3.7.
    target = at_most(1.08, "launch with a struct record, multiple of one with scalars")
    benchmark.check_target(target, times.compute_ratio("NumPy record", "scalars"))


def _format_argument_list(argument_count: int, column: int) -> str:
    return ", ".join(
        PARAMETER_CYCLE[index % len(PARAMETER_CYCLE)][column].format(index) for index in range(argument_count)
    )


@functools.cache
def _compile_kernels(package: str) -> Any:
    prefix = 'extern "C" __global__ void'
    lines = [
        f"{prefix} accept_{argument_count}({_format_argument_list(argument_count, 0)}) {{}}"
        for argument_count in ARGUMENT_COUNTS
    ]
    lines.append(f"{prefix} accept_scalars(float, float, float, float) {{}}")
    for size in STRUCT_SIZES:
        lines += [
            f"struct S{size} {{ float v[{size // 4}]; }};",
            f"{prefix} accept_struct_{size}(S{size}) {{}}",
        ]
    return fixtures.compile_source(package, "\n".join(lines))


def _bind_namespace_factory(
    kernel: str, package: str, create_arguments: Callable[[], Namespace]
) -> Callable[[], Namespace]:
    def create_namespace() -> Namespace:
        core = fixtures.get_core_namespace(package)
        launch_objects = {
            "kernel": _compile_kernels(package).get_kernel(kernel),
            "stream": core["device"].default_stream,
            "config": core["LaunchConfig"](grid=1, block=1),
        }
        return core | launch_objects | create_arguments() | {"np": np}

    return create_namespace


def _create_tensors() -> Namespace:
    return {f"x{index}": fixtures.get_tensors()["x"].clone() for index in range(max(ARGUMENT_COUNTS))}


def _create_arrays() -> Namespace:
    return {
        f"x{index}": cupola.zeros(fixtures.ELEMENT_COUNT, "float32") for index in range(max(ARGUMENT_COUNTS))
    }


def _create_prebuilt_arguments() -> Namespace:
    return {"address": 0, "float_value": np.float32(2), "int_value": np.int32(3)}


def _create_structs(size: int) -> Namespace:
    class Structure(ctypes.Structure):
        _fields_ = (("v", ctypes.c_float * (size // 4)),)

    return {"structure": Structure(), "record": np.zeros(1, [("v", "f4", size // 4)])[0]}


def _create_binding_namespace(size: int) -> Namespace:
    from cuda.bindings import driver

    _, function = driver.cuKernelGetFunction(
        _compile_kernels("cuda").get_kernel(f"accept_struct_{size}").handle
    )
    namespace = _create_structs(size) | {"driver": driver, "function": function}
    if status := eval(STRUCT_BINDING_LAUNCH, namespace)[0]:
        raise RuntimeError(f"cuLaunchKernel returned {status!r}")
    return namespace
