import numpy as np

from cupola import to_device, zeros
from tests.cpu.corpus.harness import expect_exact, expect_rounded


def run_tree_sum(kernels, rng):
    x, sums = rng.random((5, 7, 128), np.float32), zeros(7, np.float32)
    kernels["tree_sum<float, 128>"][7, 128](to_device(x), sums, x.size)
    yield expect_rounded(sums, x.sum(axis=(0, 2), dtype=float), rtol=1e-6)

    x, sums = rng.integers(0, 2**16, (3, 2, 1024), np.uint16), zeros(2, np.uint16)
    kernels["tree_sum<unsigned short, 1024>"][2, 1024](to_device(x), sums, x.size)
    yield expect_exact(sums, x.sum(axis=(0, 2), dtype=np.uint16))


def run_last_block_sum(kernels, rng):
    x, total = rng.random((40 * 32, 4), np.float32), zeros(1, np.float32)
    for _ in range(2):  # The counter wraps back to zero for the second launch.
        kernels.last_block_sum[40, 32](to_device(x), zeros(40, np.float32), total)
    yield expect_rounded(total, [2 * x.sum(dtype=float)], rtol=2e-6)


def run_argmax(kernels, rng):
    x, max_indices = rng.integers(-50, 50, (9, 333)).astype(np.float32), zeros(9, np.int64)
    kernels.argmax[9, 32](to_device(x), max_indices, 333)
    yield expect_exact(max_indices, x.argmax(axis=1))


def run_kahan_sum(kernels, rng):
    x, sums = rng.random((2000, 8), np.float32), zeros(8, np.float32)
    x[0] = 2**24
    kernels.kahan_sum[1, 8](to_device(x), sums, len(x))
    yield expect_rounded(sums, x.sum(axis=0, dtype=float), atol=2)


def run_welford(kernels, rng):
    x, moments = rng.normal(1e6, 3, 1000), zeros(2, np.float64)
    kernels.welford[1, 64](to_device(x), moments, len(x))
    yield expect_rounded(moments, [x.mean(), x.var()], rtol=1e-9)


def run_block_votes(kernels, rng):
    flags, vote_counts = rng.random((4, 96)) < [[0], [0.02], [0.7], [1]], zeros((4, 3), np.int32)
    kernels.block_votes[4, 96](to_device(flags), vote_counts)
    yield expect_exact(
        vote_counts, np.stack([flags.sum(axis=1), flags.all(axis=1), flags.any(axis=1)], axis=1)
    )
