import numpy as np
from ml_dtypes import bfloat16

from cupola import to_device, zeros
from tests.cpu.corpus.harness import expect_approximate, expect_exact, expect_rounded

MINIMUM_ARCHITECTURE = 80


def _multiply_matrices(kernel, tile_shape, a, b, c, a_order, b_order):
    """Return `a @ b + c` from `kernel`, and its reference. `c` has the memory order of `a`."""
    (m, k), n = a.shape, b.shape[1]
    result = to_device(c.ravel(a_order))
    grid, block = m // tile_shape[0], (32, n // tile_shape[1])
    kernel[grid, block](to_device(a.ravel(a_order)), to_device(b.ravel(b_order)), result, m, n, k)
    return result.numpy().reshape((m, n), order=a_order), a.astype(float) @ b.astype(float) + c


def _generate_matrices(rng, factor_type, sum_type):
    shapes = ((64, 48), factor_type), ((48, 32), factor_type), ((64, 32), sum_type)
    return [rng.uniform(-1, 1, shape).astype(dtype) for shape, dtype in shapes]


def run_half_product(kernels, rng):
    matrices = _generate_matrices(rng, np.float16, np.float32)
    yield expect_approximate(
        *_multiply_matrices(kernels.half_product, (16, 16), *matrices, "C", "F"), atol=1e-5
    )


def run_half_sum_product(kernels, rng):
    matrices = _generate_matrices(rng, np.float16, np.float16)
    yield expect_approximate(
        *_multiply_matrices(kernels.half_sum_product, (8, 32), *matrices, "F", "C"), atol=2e-2
    )


def run_bfloat_product(kernels, rng):
    matrices = _generate_matrices(rng, bfloat16, np.float32)
    yield expect_approximate(
        *_multiply_matrices(kernels.bfloat_product, (32, 8), *matrices, "C", "C"), atol=1e-5
    )


def run_tf32_product(kernels, rng):
    a, b, c = _generate_matrices(rng, np.float32, np.float32)
    result, _ = _multiply_matrices(kernels.tf32_product, (16, 16), a, b, c, "F", "F")
    a, b = ((factor.view(np.uint32) & 0xFFFFE000).view(np.float32).astype(float) for factor in (a, b))
    yield expect_approximate(result, a @ b + c, atol=1e-5)


def run_double_product(kernels, rng):
    matrices = _generate_matrices(rng, np.float64, np.float64)
    yield expect_rounded(*_multiply_matrices(kernels.double_product, (8, 8), *matrices, "C", "F"), atol=1e-14)


def run_int8_product(kernels, rng):
    a, b = (rng.integers(-128, 128, shape, np.int8) for shape in ((64, 48), (48, 32)))
    c = rng.integers(-999, 999, (64, 32), np.int32)
    yield expect_exact(*_multiply_matrices(kernels.int8_product, (16, 16), a, b, c, "F", "C"))


def run_accumulator_layout(kernels, rng):
    matrix, (row, column) = zeros((16, 16), np.float32), np.indices((16, 16))
    kernels.accumulator_layout[1, 32](matrix)
    lane, element = row % 8 * 4 + column % 8 // 2, column // 8 * 4 + row // 8 * 2 + column % 2
    yield expect_exact(matrix, lane * 8 + element)


def run_transpose_in_registers(kernels, rng):
    matrix = rng.integers(0, 2**16, (8, 8), np.uint16)
    pairs = to_device(matrix.view(np.uint32))
    kernels.transpose_in_registers[1, 32](pairs)
    yield expect_exact(pairs.numpy().view(np.uint16), matrix.T)


def run_attention(kernels, rng):
    queries, keys, values = (rng.normal(0, 0.6, (length, 32)).astype(np.float16) for length in (64, 75, 75))
    out = zeros((64, 32), np.float32)
    kernels.attention[2, 64](to_device(queries), to_device(keys), to_device(values), out, 75)
    weights = np.exp(queries.astype(float) @ keys.T.astype(float))
    yield expect_approximate(out, weights / weights.sum(axis=1, keepdims=True) @ values, atol=5e-4)
