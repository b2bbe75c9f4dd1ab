"""Copies from a pageable NumPy array to a new device array, and back to a new NumPy array."""

import functools
import importlib

import numpy as np

import cupola
from benchmarks import fixtures
from benchmarks.c_baseline import time_c_loop
from benchmarks.estimates import Estimate, find_extreme
from benchmarks.harness import Benchmark, Estimates, Namespace, time_statement
from benchmarks.targets import Headline
from cupola.bindings.checked import driver

KIB, MIB, GIB = 2**10, 2**20, 2**30

# Each size in bytes, with the number of rounds and of calls per round.
SIZES = {
    "1 KiB": (KIB, 31, 20),
    "16 KiB": (16 * KIB, 31, 20),
    "256 KiB": (256 * KIB, 31, 5),
    "1 MiB": (MIB, 31, 2),
    "4 MiB": (4 * MIB, 21, 1),
    "32 MiB": (32 * MIB, 9, 1),
    "256 MiB": (256 * MIB, 5, 1),
    "1 GiB": (GIB, 3, 1),
}
HEADLINE_SIZE = "256 MiB"
PINNED_BASELINE = "C, pinned memory (the interconnect's limit)"

# Each library's module, and its typical upload and download.
LIBRARIES = {
    "cupola": ("cupola", "cupola.to_device(host)", "array.numpy()"),
    "PyTorch": ("torch", "torch.from_numpy(host).cuda()", "array.cpu().numpy()"),
    "CuPy": ("cupy", "cupy.asarray(host)", "array.get()"),
}


def run_suite(benchmark: Benchmark) -> None:
    """Time both directions at each size, to completion."""
    if not cupola.is_available():
        print("skipped: it needs a GPU")
        return
    speedups: dict[str, dict[str, Estimate]] = {"host to device": {}, "device to host": {}}
    for size, (byte_count, round_count, call_count) in SIZES.items():
        host = np.arange(byte_count // 4, dtype=np.int32)
        implementations: dict[str, Namespace] = {"host to device": {}, "device to host": {}}
        for name, (module, upload_code, download_code) in LIBRARIES.items():
            create_namespace = functools.partial(_create_namespace, module, host)
            implementations["host to device"][name] = time_statement(
                f"array = {upload_code}; sync()", create_namespace
            )
            implementations["device to host"][name] = time_statement(
                download_code,
                functools.partial(_create_uploaded_namespace, module, host, upload_code, download_code),
            )
        if size == HEADLINE_SIZE:
            pinned = functools.partial(_get_pinned_copy_namespace, byte_count)
            implementations["host to device"][PINNED_BASELINE] = time_c_loop(
                "copy_and_wait", "device pinned size", pinned
            )
            implementations["device to host"][PINNED_BASELINE] = time_c_loop(
                "copy_and_wait", "pinned device size", pinned
            )
        for direction, group in implementations.items():
            times = benchmark.compare(
                f"{size} {direction}",
                group,
                synchronize=fixtures.synchronize_device,
                round_count=round_count,
                call_count=call_count,
                unit="µs",
            )
            speedups[direction][size] = _compute_speedup(times)

    benchmark.check_target(Headline.HOST_TO_DEVICE_COPY, speedups["host to device"][HEADLINE_SIZE])
    benchmark.check_target(Headline.DEVICE_TO_HOST_COPY, speedups["device to host"][HEADLINE_SIZE])
    cases = {f"{size} {direction}": speedups[direction][size] for direction in speedups for size in SIZES}
    benchmark.check_speedups(
        "copies vs the faster of PyTorch and CuPy", cases, worst_target=Headline.COPIES_WORST
    )


def _create_namespace(module: str, host: np.ndarray) -> Namespace:
    return {
        module: importlib.import_module(module),
        "host": host,
        "sync": fixtures.get_core_namespace("cupola")["device"].sync,
    }


def _create_uploaded_namespace(
    module: str, host: np.ndarray, upload_code: str, download_code: str
) -> Namespace:
    namespace = _create_namespace(module, host)
    namespace["array"] = eval(upload_code, namespace)
    if module == "cupola" and not np.array_equal(eval(download_code, namespace), host):
        raise RuntimeError("the downloaded data differs from the uploaded data")
    return namespace


@functools.cache
def _get_pinned_copy_namespace(size: int) -> Namespace:
    return {"pinned": driver.cuMemAllocHost(size), "device": driver.cuMemAlloc(size), "size": size}


def _compute_speedup(times: Estimates) -> float:
    return find_extreme([times["PyTorch"], times["CuPy"]]) / times["cupola"]
