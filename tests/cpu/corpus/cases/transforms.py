from functools import reduce

import numpy as np

from cupola import to_device, zeros
from tests.cpu.corpus.harness import expect_exact, expect_rounded


def run_fft(kernels, rng):
    x = rng.standard_normal((3, 1024), np.float32).view(np.complex64)
    signals = to_device(x)
    kernels.fft[3, 256, None, 512 * 8](signals, 9)
    yield expect_rounded(signals, np.fft.fft(x.astype(complex)), atol=5e-5)


def run_dft(kernels, rng):
    x, spectrum = rng.standard_normal(120).view(complex), zeros(60, complex)
    kernels.dft[1, 60](to_device(x), spectrum, 0.5 - 2j)
    yield expect_rounded(spectrum, np.fft.fft(x) * (0.5 - 2j), atol=1e-12)


def run_walsh_hadamard(kernels, rng):
    x = rng.integers(-999, 999, (8, 32), np.int32)
    result = to_device(x)
    kernels.walsh_hadamard[2, 128](result)
    yield expect_exact(result, x @ reduce(np.kron, [[[1, 1], [1, -1]]] * 5))


def run_number_theoretic_transform(kernels, rng):
    prime = 998_244_353
    x = rng.integers(0, prime, 64, np.uint32)
    values, scratch = to_device(x), zeros(64, np.uint32)
    for level in range(6):
        kernels.ntt_pass[1, 32](values, scratch, 2**level, 3, prime)
        values, scratch = scratch, values
    root = pow(3, (prime - 1) // 64, prime)
    yield expect_exact(
        values, [sum(int(x[i]) * pow(root, i * j, prime) for i in range(64)) % prime for j in range(64)]
    )


def run_dct(kernels, rng):
    tiles, coefficients = rng.random((5, 8, 8), np.float32), zeros((5, 8, 8), np.float32)
    kernels.dct[5, (8, 8)](to_device(tiles), coefficients)
    basis = np.cos(np.outer(np.arange(8), np.arange(8) + 0.5) * np.pi / 8)
    basis /= np.linalg.norm(basis, axis=1, keepdims=True)
    yield expect_rounded(coefficients, basis @ tiles @ basis.T, atol=1e-5)
