import numpy as np

from cupola import to_device, zeros
from tests.cpu.corpus.harness import expect_exact, expect_rounded


def run_block_reduce(kernels, rng):
    x, sums = rng.random((5, 128), np.float32), zeros(5, np.float32)
    kernels.block_reduce[5, 128](to_device(x), sums, 101)
    yield expect_rounded(sums, x[:, :101].sum(axis=1, dtype=float), rtol=1e-6)


def run_running_scan(kernels, rng):
    x, y = rng.integers(-999, 999, 1000, np.int32), zeros(1000, np.int32)
    kernels.running_scan[1, 64](to_device(x), y, 1000)
    yield expect_exact(y, x.cumsum() - x)


def run_radix_sort(kernels, rng):
    x = rng.choice(rng.standard_normal(60, np.float32), 128)
    keys, order = to_device(x), zeros(128, np.int32)
    kernels.radix_sort[1, 64](keys, order)
    yield expect_exact(keys, np.sort(x)[::-1])
    yield expect_exact(order, np.argsort(-x, kind="stable"))


def run_merge_sort(kernels, rng):
    x = rng.integers(-(2**63), 2**63, 96)
    keys = to_device(x)
    kernels.merge_sort[1, 32](keys)
    yield expect_exact(keys, np.sort(x))


def run_warp_algorithms(kernels, rng):
    x, heads = rng.integers(-999, 999, 64, np.int32), (rng.random(64) < 0.2).astype(np.int32)
    heads[::32] = 1
    out = zeros((2, 64), np.int32)
    kernels.warp_algorithms[1, 64](to_device(x), to_device(heads), out)
    yield expect_exact(out.numpy()[0], np.maximum.accumulate(x.reshape(4, 16), axis=1).ravel())
    yield expect_exact(out.numpy()[1, heads == 1], np.add.reduceat(x, np.flatnonzero(heads)))


def run_run_starts(kernels, rng):
    x, flags = rng.integers(0, 2, 128, np.int32), zeros(128, np.int32)
    kernels.run_starts[1, 64](to_device(x), flags)
    yield expect_exact(flags, np.diff(x, prepend=-1) != 0)
