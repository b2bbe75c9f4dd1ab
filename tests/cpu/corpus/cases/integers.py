from itertools import permutations

import numpy as np

from cupola import to_device, zeros
from tests.cpu.corpus.harness import expect_exact


def _generate_words(rng, shape):
    """Return unsigned integers of every bit length, including the extremes of every width."""
    words = rng.integers(0, 2**64, shape, np.uint64) >> rng.integers(0, 64, shape, np.uint64)
    extremes = [0, 2**64 - 1, *(2**bit - decrement for bit in (7, 15, 31, 63) for decrement in (0, 1))]
    words.flat[rng.choice(words.size, 30, replace=False)] = 3 * extremes
    return words


def run_every_width(kernels, rng):
    x, y = (_generate_words(rng, (2, 200)) * rng.choice(np.uint64([1, 2**64 - 1]), (2, 200))).view(np.int64)
    out = zeros((8, 10, 200), np.int64)
    kernels.every_width[1, 200](to_device(x), to_device(y), out)
    for rows, dtype in zip(out.numpy(), map(np.dtype, "bBhHiIqQ"), strict=True):
        a, b = x.astype(dtype), y.astype(dtype)
        divisor, shift = np.where((b == 0) | (~b == 0), 3, b), b & (8 * dtype.itemsize - 1)
        rest = np.fmod(a, divisor)
        divisions = (a - rest) // divisor, rest, (a - np.fmod(a, 7)) // 7, np.fmod(a, 10)
        expected = a + b, a * b, *divisions, a >> shift, a << shift, np.minimum(a, b), ~a & b
        yield expect_exact(rows, np.array(expected).astype(np.int64), label=dtype.name)


def run_bits(kernels, rng):
    def compute_reference(wide):
        high, low = divmod(wide, 2**32)
        counts = low.bit_count(), wide.bit_count(), 32 - low.bit_length(), 64 - wide.bit_length()
        lowest = (low & -low).bit_length(), (wide & -wide).bit_length()
        reversed_bits = int(f"{low:032b}"[::-1], 2), int(f"{wide:064b}"[::-1], 2)
        mixed = low * high >> 32, abs(low - high), (low + high) // 2, (low % 2**24) * (high % 2**24) % 2**32
        return *counts, *lowest, *reversed_bits, *mixed, (wide >> 13) % 2**32

    x, out = _generate_words(rng, 200), zeros((200, 13), np.uint64)
    kernels.bits[1, 200](to_device(x), out)
    yield expect_exact(out, np.array([*map(compute_reference, x.tolist())], np.uint64))


def run_packed(kernels, rng):
    words, out = rng.integers(0, 2**32, (2, 100), np.uint32), zeros((8, 100), np.uint32)
    kernels.packed[1, 100](*map(to_device, words), out)
    a, b = words.view(np.uint8).astype(int)
    expected = (
        (a + b) % 256,
        (a + b).clip(max=255),
        abs(a - b),
        (a + b + 1) // 2,
        np.maximum(a, b),
        255 * (a > b),
    )
    yield expect_exact(out.numpy()[:6].view(np.uint8), expected)
    a, b = words.view(np.int16).astype(int)
    yield expect_exact(out.numpy()[6:].view(np.int16), [(a - b).clip(-(2**15), 2**15 - 1), np.minimum(a, b)])


def run_long_multiply(kernels, rng):
    (x, y), products = ~_generate_words(rng, (2, 40, 4)), zeros((40, 8), np.uint64)
    kernels.long_multiply[1, 40](to_device(x), to_device(y), products)
    expected = (int.from_bytes(a, "little") * int.from_bytes(b, "little") for a, b in zip(x, y, strict=True))
    yield expect_exact(
        products, [np.frombuffer(product.to_bytes(64, "little"), np.uint64) for product in expected]
    )


def run_binary_gcd(kernels, rng):
    x, y = rng.integers(1, 2**40, (2, 100)) * rng.integers(1, 2**20, 100)
    divisors = zeros(100, np.int64)
    kernels.binary_gcd[1, 100](to_device(x), to_device(y), divisors)
    yield expect_exact(divisors, np.gcd(x, y))


def run_queens(kernels, rng):
    total = zeros(1, np.int32)
    kernels.queens[1, 7](total)
    rows = np.arange(7)
    yield expect_exact(
        total, [sum(len({*(rows + c)}) == len({*(rows - c)}) == 7 for c in permutations(rows))]
    )
