import numpy as np

from cupola import to_device, zeros
from tests.cpu.corpus.harness import expect_exact

MINIMUM_ARCHITECTURE = 80


def run_staged_sums(kernels, rng):
    x, sums = rng.integers(-999, 999, (10, 64), np.int32), zeros(64, np.int32)
    kernels.staged_sums[1, 64](to_device(x), sums, 10)
    yield expect_exact(sums, x.sum(axis=0)[::-1])


def run_padded_copy(kernels, rng):
    x, y = rng.integers(1, 999, 101, np.int32), zeros(128, np.int32)
    kernels.padded_copy[1, 32](to_device(x), y, 101)
    yield expect_exact(y, np.pad(x, (0, 27)))


def run_many_pending_copies(kernels, rng):
    x, y = rng.integers(1, 999, 100, np.int32), zeros(100, np.int32)
    kernels.many_pending_copies[1, 1](to_device(x), y)
    yield expect_exact(y, x[::-1])


def run_dropping_barrier(kernels, rng):
    counts, rounds = zeros(70, np.int32), np.array([4, *np.arange(1, 70) % 5])
    kernels.dropping_barrier[1, 70](counts)
    yield expect_exact(counts, np.minimum(rounds, rounds[:, None]).sum(axis=1))


def run_test_before_arrival(kernels, rng):
    results = zeros(2, np.int32)
    kernels.test_before_arrival[1, 1](results)
    yield expect_exact(results, [0, 1])


def run_warp_reductions(kernels, rng):
    x, out = rng.integers(-999, 999, (2, 32), np.int32), zeros((64, 4), np.int32)
    kernels.warp_reductions[1, 64](to_device(x), out)
    sums, maxima, parities = x.sum(axis=1), x.view(np.uint32).max(axis=1), np.bitwise_xor.reduce(x, axis=1)
    minima = x.reshape(4, 16).min(axis=1).repeat(16)
    yield expect_exact(
        out.numpy().T, [sums.repeat(32), minima, maxima.view(np.int32).repeat(32), parities.repeat(32)]
    )
