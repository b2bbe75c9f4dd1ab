import numpy as np
from ml_dtypes import bfloat16, float8_e4m3fn

from cupola import to_device, zeros
from tests.cpu.corpus.harness import expect_approximate, expect_exact, expect_rounded


def _run_arithmetic(kernel, x, y):
    out = zeros((10, 512), x.dtype)
    kernel[4, 128](to_device(x), to_device(y), out)
    a, b = x.astype(float), y.astype(float)
    expected = a + b, a - b, a * b, np.fmin(a, b), -a, abs(a), np.fmax(a, b), np.where(a < b, a, b)
    yield expect_exact(out, [*expected, np.floor(a), np.rint(a)])


def run_half_arithmetic(kernels, rng):
    x, y = rng.integers(0, 2**16, (2, 512), np.uint16).view(np.float16)
    x[:4] = [np.inf, -np.inf, -0.0, 65504]
    yield from _run_arithmetic(kernels.half_arithmetic, x, y)


def run_bfloat_arithmetic(kernels, rng):
    x, y = rng.normal(0, 10, (2, 512)).astype(bfloat16)
    x[:4] = [np.inf, np.nan, -0.0, 3e38]
    yield from _run_arithmetic(kernels.bfloat_arithmetic, x, y)


def run_packed_axpy(kernels, rng):
    x, y = rng.standard_normal((2, 256, 2)).astype(np.float16)
    result, flags = to_device(y), zeros((256, 2), np.float16)
    kernels.packed_axpy[2, 128](1.375, to_device(x), result, flags)
    yield expect_exact(result, (1.375 * x.astype(float) + y)[:, ::-1])
    yield expect_exact(flags, x > y)


def run_narrow(kernels, rng):
    x = (rng.standard_normal(500) * 2.0 ** rng.integers(-28, 19, 500)).astype(np.float32)
    halves, bfloats, bytes_ = zeros((4, 500), np.float16), zeros(500, bfloat16), zeros(500, np.uint8)
    kernels.narrow[1, 500](to_device(x), halves, bfloats, bytes_)
    nearest = x.astype(np.float16)
    down = np.where(nearest > x, np.nextafter(nearest, np.float16(-np.inf)), nearest)
    up = np.where(nearest < x, np.nextafter(nearest, np.float16(np.inf)), nearest)
    yield expect_exact(halves, [nearest, down, up, np.where(x > 0, down, up)])
    yield expect_exact(bfloats, x)
    yield expect_exact(bytes_, x.clip(-448, 448).astype(float8_e4m3fn).view(np.uint8))


def run_half_functions(kernels, rng):
    x, out = rng.uniform(0.01, 9, 300).astype(np.float16), zeros((8, 300), np.float16)
    kernels.half_functions[1, 300](to_device(x), out)
    a = x.astype(float)
    expected = np.exp(a), np.log(a), a**0.5, a**-0.5, 1 / a, np.sin(a), np.cos(a), 3 / a
    yield expect_approximate(out, expected, rtol=2**-10, atol=1e-6)


def run_rms_norm(kernels, rng):
    x, y = rng.standard_normal((6, 64)).astype(bfloat16), zeros((6, 64), bfloat16)
    kernels.rms_norm[6, 32](to_device(x), y)
    a = x.astype(float)
    yield expect_rounded(y, a / np.sqrt((a * a).mean(axis=1, keepdims=True)), rtol=2**-8)


def run_narrow_atomics(kernels, rng):
    bins = rng.integers(0, 8, 512, np.int32)
    halves, pairs, bfloats = zeros(8, np.float16), zeros((8, 2), np.float16), zeros(8, bfloat16)
    kernels.narrow_atomics[4, 128](to_device(bins), halves, pairs, bfloats)
    counts = np.bincount(bins)
    yield expect_exact(halves, counts)
    yield expect_exact(pairs, np.outer(counts, [1, -2]))
    yield expect_exact(bfloats, counts)
