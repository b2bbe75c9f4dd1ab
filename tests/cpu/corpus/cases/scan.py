import numpy as np

from cupola import to_device, zeros
from tests.cpu.corpus.harness import expect_exact, expect_rounded, get_launch_shape


def run_hillis_steele(kernels, rng):
    x, y = rng.random((3, 200), np.float32), zeros((3, 200), np.float32)
    kernels.hillis_steele[3, 200, None, 2 * 200 * 4](to_device(x), y)
    yield expect_rounded(y, x.cumsum(axis=1, dtype=float), rtol=1e-6)


def run_blelloch(kernels, rng):
    x, y = rng.integers(-(2**50), 2**50, 512), zeros(512, np.int64)
    kernels.blelloch[1, 256](to_device(x), y)
    yield expect_exact(y, x.cumsum() - x)


def run_scan_in_three_launches(kernels, rng):
    n = 10_007
    x = rng.integers(-100, 100, n, np.int32)
    grid, block = get_launch_shape(n, 256)
    sums, totals = to_device(x), zeros(grid, np.int32)
    kernels.scan_blocks[grid, block](sums, totals, n)
    kernels.scan_blocks[1, 1024](totals, None, grid)
    kernels.add_offsets[grid, block](sums, totals, n)
    yield expect_exact(sums, x.cumsum())


def run_chained_scan(kernels, rng):
    x = rng.integers(-100, 100, 50 * 64, np.int32)
    sums = to_device(x)
    kernels.chained_scan[50, 64](sums, zeros(1, np.uint32), zeros(50, np.int64))
    yield expect_exact(sums, x.cumsum())


def run_compact(kernels, rng):
    x, selected, count = (
        rng.integers(-(2**15), 2**15, 1000, np.int16),
        zeros(1000, np.int16),
        zeros(1, np.int32),
    )
    kernels.compact[1, 32](to_device(x), selected, count, len(x))
    yield expect_exact(selected.numpy()[: count.numpy()[0]], x[x > 0])


def run_linear_recurrence(kernels, rng):
    (decay, expected), h = rng.random((2, 5, 32)), zeros((5, 32), np.float64)
    kernels.linear_recurrence[5, 32](to_device(decay), to_device(expected), h)
    for t in range(1, 32):
        expected[:, t] += decay[:, t] * expected[:, t - 1]
    yield expect_rounded(h, expected, rtol=1e-14)
