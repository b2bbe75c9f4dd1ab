import numpy as np

from cupola import to_device, zeros
from tests.cpu.corpus.harness import expect_exact, get_launch_shape


def run_bitonic(kernels, rng):
    x = rng.standard_normal((2, 512), np.float32)
    keys = to_device(x)
    kernels.bitonic[2, 512, None, 512 * 4](keys)
    yield expect_exact(keys, np.sort(x))


def run_odd_even(kernels, rng):
    x = rng.integers(-128, 128, 101, np.int8)
    keys = to_device(x)
    kernels.odd_even[1, 64](keys, len(x))
    yield expect_exact(keys, np.sort(x))


def run_radix(kernels, rng):
    keys, order = rng.integers(0, 256, 128, np.uint8), zeros(128, np.int32)
    kernels.radix[1, 128](to_device(keys), order)
    yield expect_exact(order, keys.argsort(kind="stable"))


def run_merge(kernels, rng):
    a, b, merged = np.sort(rng.random(1234)), np.sort(rng.random(777)), zeros(2011, np.float64)
    kernels.merge[get_launch_shape(2011 // 7 + 1)](to_device(a), len(a), to_device(b), len(b), merged)
    yield expect_exact(merged, np.sort(np.concatenate([a, b])))


def run_heapsort_rows(kernels, rng):
    x = rng.integers(0, 2**64, (150, 37), np.uint64)
    rows = to_device(x)
    kernels.heapsort_rows[get_launch_shape(150)](rows, 150)
    yield expect_exact(rows, np.sort(x))
