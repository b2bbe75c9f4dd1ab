import numpy as np

from cupola import to_device, zeros
from tests.cpu.corpus.harness import expect_approximate, expect_exact


def run_add_128(kernels, rng):
    x, y = rng.choice(np.uint64([0, 1, 2**32 - 1, 2**63, 2**64 - 1, 12345 << 30]), (2, 100, 2))
    result = to_device(y.view(np.uint32))
    kernels.add_128[1, 100](to_device(x.view(np.uint32)), result)
    expected = x + y
    expected[:, 1] += expected[:, 0] < x[:, 0]
    yield expect_exact(result, expected.view(np.uint32))


def run_bit_fields(kernels, rng):
    x, out = rng.integers(0, 2**32, (100, 3), np.uint32), zeros((100, 4), np.uint32)
    kernels.bit_fields[1, 100](to_device(x), out)
    a, b, c = x.T
    extracted, inserted = (a.astype(np.int16) >> 5).astype(np.uint32), b & 0xFFF000FF | (a & 0xFFF) << 8
    yield expect_exact(
        out.numpy().T, [extracted, inserted, a & b | a & c | b & c, a & 0xFF00FF | (b & 0xFF00FF) << 8]
    )


def run_lane_registers(kernels, rng):
    out = zeros((70, 4), np.uint32)
    kernels.lane_registers[1, (10, 7), None, 256](out)
    yield expect_exact(out, [[i % 32, 2 ** (i % 32) - 1, 2**32 - 2 ** (i % 32), 256] for i in range(70)])


def run_scoped_labels(kernels, rng):
    x = rng.integers(0, 10 ** rng.integers(1, 10, 120), dtype=np.uint32)
    result = to_device(x)
    kernels.scoped_labels[1, 120](result)
    yield expect_exact(result, [100 * len(str(number)) + len(str(i)) for i, number in enumerate(x)])


def run_explicit_memory(kernels, rng):
    x, y = rng.random((50, 2), np.float32), zeros(64, np.float32)
    kernels.explicit_memory[1, 64](to_device(x), y, 50)
    padded = np.pad(x, ((0, 14), (0, 0)), constant_values=-1)
    yield expect_exact(y, padded[:, 0] + padded[::-1, 1])


def run_named_barriers(kernels, rng):
    x, sums = rng.integers(0, 999, (7, 32), np.int32), zeros(32, np.int32)
    kernels.named_barriers[1, 64](to_device(x), sums, 7)
    yield expect_exact(sums, x.sum(axis=0)[::-1])


def run_approximate_instructions(kernels, rng):
    x, out = rng.uniform(0.01, 9, 100).astype(np.float32), zeros((100, 4), np.float32)
    kernels.approximate_instructions[1, 100](to_device(x), out)
    a, rows = x.astype(float), out.numpy().T
    yield expect_approximate(rows[:3], [2**a, 1 / a, a**0.5], rtol=3e-7)
    yield expect_approximate(rows[3], np.tanh(a), rtol=2**-11)
