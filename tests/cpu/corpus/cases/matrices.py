import numpy as np

from cupola import to_device, zeros
from tests.cpu.corpus.harness import expect_approximate, expect_exact, expect_rounded, get_launch_shape


def run_tiled_product(kernels, rng):
    a, b, c = rng.random((37, 50), np.float32), rng.random((50, 21), np.float32), zeros((37, 21), np.float32)
    kernels.tiled_product[(2, 3), (16, 16)](to_device(a), to_device(b), c, 37, 50, 21)
    yield expect_rounded(c, a.astype(float) @ b, rtol=2e-6)


def run_register_product(kernels, rng):
    (a_t, b), c = rng.random((2, 48, 64), np.float32), zeros((64, 64), np.float32)
    kernels.register_product[1, 256](to_device(a_t), to_device(b), c, 48)
    yield expect_rounded(c, a_t.T.astype(float) @ b, rtol=2e-6)


def run_int8_product(kernels, rng):
    (a, b_t), c = rng.integers(-128, 128, (2, 20, 64), np.int8), zeros((20, 20), np.int32)
    kernels.int8_product[20, 20](to_device(a), to_device(b_t), c, 16)
    yield expect_exact(c, a.astype(int) @ b_t.T)


def run_transpose(kernels, rng):
    x, y = rng.random((70, 45)), zeros((45, 70), np.float64)
    kernels.transpose[(2, 3), (32, 8)](to_device(x), y, 70, 45)
    yield expect_exact(y, x.T)


def _generate_sparse_matrix(rng, dtype):
    """Return a matrix whose row density increases from 0 to 1."""
    return rng.random((50, 90), dtype) * (rng.random((50, 90)) < np.linspace(0, 1, 50)[:, None])


def run_csr_product(kernels, rng):
    matrix, x, y = _generate_sparse_matrix(rng, np.float32), rng.random(90, np.float32), zeros(50, np.float32)
    rows, columns = matrix.nonzero()
    starts = np.searchsorted(rows, np.arange(51))
    arrays = starts.astype(np.int32), columns.astype(np.int32), matrix[rows, columns], x
    kernels.csr_product[get_launch_shape(50 * 32)](50, *map(to_device, arrays), y)
    yield expect_rounded(y, matrix.astype(float) @ x, rtol=1e-6)


def run_coo_product(kernels, rng):
    matrix, x, y = _generate_sparse_matrix(rng, np.float64), rng.random(90), zeros(50, np.float64)
    entry = np.dtype([("row", "i2"), ("column", "i2"), ("value", "f8")], align=True)
    entries = np.array(
        [(*coordinates, matrix[tuple(coordinates)]) for coordinates in np.argwhere(matrix)], entry
    )
    kernels.coo_product[5, 64](to_device(entries), len(entries), to_device(x), y)
    yield expect_approximate(y, matrix @ x, rtol=1e-13)


def run_cholesky(kernels, rng):
    factors = rng.random((3, 12, 12))
    matrices = factors @ factors.mT + np.eye(12)
    result = to_device(matrices)
    kernels.cholesky[3, (12, 12)](result)
    yield expect_rounded(result, np.linalg.cholesky(matrices), atol=1e-13)


def run_solve(kernels, rng):
    systems, solutions = rng.random((40, 6, 7), np.float32), zeros((40, 6), np.float32)
    for system in systems:
        system[rng.permutation(6), range(6)] += 5
    kernels.solve[1, 40](to_device(systems), solutions)
    yield expect_rounded(
        solutions, np.linalg.solve(systems[..., :6].astype(float), systems[..., 6:])[..., 0], atol=1e-6
    )
