"""Buffers of 1 byte to 8 GiB: allocating, filling and copying them on the device, to completion."""

import functools

import cupola
from benchmarks import fixtures
from benchmarks.harness import Benchmark, Namespace, time_statement

# Each size in bytes, with the number of calls per round.
SIZES = {
    "1 byte": (1, 50),
    "4 KiB": (2**12, 50),
    "1 MiB": (2**20, 50),
    "64 MiB": (2**26, 5),
    "1 GiB": (2**30, 1),
    "8 GiB": (2**33, 1),
}
MAX_CPU_DEVICE_SIZE = 2**26
OPERATIONS = {
    "allocate and close": "device.allocate(size, stream=stream).close()",
    "allocate, close and wait": "device.allocate(size, stream=stream).close(); stream.sync()",
    "fill": "buffer.fill(0, stream=stream); stream.sync()",
    "copy": "buffer.copy_to(destination, stream=stream); stream.sync()",
}
HIGH_LEVEL_OPERATIONS = {
    "allocate and close": "cupola.empty(size, 'uint8')",
    "allocate, close and wait": "cupola.empty(size, 'uint8'); device.default_stream.sync()",
}


def run_suite(benchmark: Benchmark) -> None:
    """Both packages use the same two allocations, so at most three of one size exist at once."""
    speedups = {}
    for label, (size, call_count) in SIZES.items():
        if size > MAX_CPU_DEVICE_SIZE and not cupola.is_available():
            break
        for operation, code in OPERATIONS.items():
            implementations = {
                name: time_statement(code, functools.partial(_create_namespace, package, size))
                for name, package in fixtures.PACKAGES.items()
            }
            if operation in HIGH_LEVEL_OPERATIONS:
                create_namespace = functools.partial(_create_namespace, "cupola", size)
                implementations["cupola.empty"] = time_statement(
                    HIGH_LEVEL_OPERATIONS[operation], create_namespace
                )
            title = f"{label}: {operation}"
            times = benchmark.compare(
                title,
                implementations,
                synchronize=fixtures.synchronize_device,
                round_count=15,
                call_count=call_count,
                unit="µs",
                max_seconds=0.1,
            )
            speedups[title] = times.compute_ratio("NVIDIA", "cupola")
        _get_buffers.cache_clear()
    benchmark.check_speedups("buffers vs NVIDIA", speedups)


@functools.cache
def _get_buffers(size: int) -> list[cupola.core.Buffer]:
    namespace = fixtures.get_core_namespace("cupola")
    buffers = [namespace["device"].allocate(size, stream=namespace["stream"]) for _ in range(2)]
    fixtures.synchronize_device()
    return buffers


def _create_namespace(package: str, size: int) -> Namespace:
    namespace = fixtures.get_core_namespace(package)
    buffer, destination = (
        namespace["core"].Buffer.from_handle(int(allocation.handle), size)
        for allocation in _get_buffers(size)
    )
    return namespace | {"buffer": buffer, "destination": destination, "size": size, "cupola": cupola}
