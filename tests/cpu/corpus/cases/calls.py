import contextlib
import ctypes
import math
import os
import tempfile

import numpy as np

from cupola import to_device, zeros
from cupola.core import Device
from tests.cpu.corpus.harness import expect_exact


def run_pascal_row(kernels, rng):
    row = zeros(9, np.int32)
    kernels.pascal_row[1, 9](row)
    yield expect_exact(row, [math.comb(8, i) for i in range(9)])


def run_recursive_prefix_sums(kernels, rng):
    x, sums = rng.integers(-999, 999, 50, np.int32), zeros(50, np.int32)
    kernels.recursive_prefix_sums[1, 50](to_device(x), sums)
    yield expect_exact(sums, x.cumsum())


def run_recursive_barriers(kernels, rng):
    x = rng.integers(0, 999, 64, np.int32)
    result = to_device(x)
    kernels.recursive_barriers[1, 64](result)
    yield expect_exact(result, x.sum() ^ np.isin(np.arange(64), [2, 4, 8, 16, 32]))


def run_function_table(kernels, rng):
    choices, (a, b) = rng.integers(0, 3, 100, np.int32), rng.standard_normal((2, 100), np.float32)
    result = to_device(b)
    kernels.function_table[1, 100](to_device(choices), to_device(a), result)
    yield expect_exact(result, choices.choose([a + b, a * b, np.maximum(a, b)]))


def run_virtual_functions(kernels, rng):
    sizes, shapes, areas = rng.random(50, np.float32), zeros(50, np.uint64), zeros(50, np.float64)
    kernels.make_shapes[1, 50](to_device(sizes), shapes)
    kernels.measure_shapes[1, 50](shapes, areas)
    yield expect_exact(areas, sizes.astype(float) * np.where(sizes < 0.5, sizes, 1.5))


def run_reverse_digits(kernels, rng):
    x = rng.integers(0, 10 ** rng.integers(1, 9, 128), dtype=np.int32)
    numbers = to_device(x)
    kernels.reverse_digits[4, 32](numbers)
    yield expect_exact(numbers, [int(str(number)[::-1]) for number in x])


def run_generic_address_space(kernels, rng):
    x, out = rng.integers(-999, 999, (3, 8), np.int16), zeros((4, 4), np.int32)
    kernels.generic_address_space[1, 4](to_device(x), out)
    rows = [*x.tolist(), [2, 3, 5, 7, 11, 13, 17, 19]]
    yield expect_exact(out, [[math.copysign(1, sum(row)), sum(row), min(row), max(row)] for row in rows])


def run_variadic(kernels, rng):
    x, sums = rng.integers(-999, 999, 40, np.int32), zeros(40, np.float64)
    kernels.variadic[1, 40](to_device(x), sums)
    yield expect_exact(sums, x * (1.25 + 2**32))


def _capture_printed_lines(launch):
    """Return the lines that `launch` writes to standard output, whether through C's stream or Python's."""
    saved = os.dup(1)
    with tempfile.TemporaryFile("w+") as file, contextlib.redirect_stdout(file):
        os.dup2(file.fileno(), 1)
        try:
            launch()
            Device().sync()
            ctypes.CDLL(None).fflush(None)
        finally:
            os.dup2(saved, 1)
            os.close(saved)
        file.seek(0)
        return file.read().splitlines()


def run_printf(kernels, rng):
    counts, levels = rng.integers(-400, 400, 12, np.int32) | 1, rng.normal(0, 50, 12).astype(np.float32)
    lines = _capture_printed_lines(lambda: kernels.report[3, 4](to_device(counts), to_device(levels)))
    expected = [
        f"{i:02}: {count:+5} {abs(count):#x} {count << 40}|{level:<8.3f}|{level:e} {level:g} "
        f"{'odd' if i % 2 else 'even'} {chr(97 + i)} 100%"
        for i, (count, level) in enumerate(zip(counts.tolist(), levels.tolist(), strict=True))
    ]
    yield expect_exact(sorted(lines), expected)
