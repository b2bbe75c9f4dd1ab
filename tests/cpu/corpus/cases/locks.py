from functools import reduce
from itertools import accumulate

import numpy as np

from cupola import to_device, zeros
from tests.cpu.corpus.harness import expect_exact


def run_lock_per_block(kernels, rng):
    x, totals = rng.integers(-999, 999, (30, 64), np.int32), zeros(64, np.int32)
    kernels.lock_per_block[30, 64](to_device(x), totals, zeros(1, np.int32))
    yield expect_exact(totals, x.sum(axis=0))


def run_transfer(kernels, rng):
    transfers, balances = rng.integers(0, [10, 10, 500], (256, 3), np.int32), zeros(10, np.int32)
    kernels.transfer[4, 64](to_device(transfers), balances, zeros(10, np.int32))
    payers, payees, amounts = transfers.T
    yield expect_exact(balances, np.bincount(payees, amounts) - np.bincount(payers, amounts))


def run_ordered_handoff(kernels, rng):
    x, hashes = rng.integers(0, 2**32, 70, np.uint32), zeros(70, np.uint32)
    kernels.ordered_handoff[1, 70](to_device(x), hashes)
    yield expect_exact(
        hashes, [*accumulate(x[::-1].tolist(), lambda code, word: (code * 31 + word) % 2**32)][::-1]
    )


def run_ring_buffer(kernels, rng):
    x, sums = rng.integers(-999, 999, 100, np.int32), zeros(100, np.int32)
    kernels.ring_buffer[1, 64](to_device(x), sums, len(x))
    yield expect_exact(sums, x.cumsum())


def run_ticket_lock(kernels, rng):
    guarded = zeros(1, np.int64)
    kernels.ticket_lock[3, 40](zeros(2, np.uint32), guarded)
    yield expect_exact(guarded, [reduce(lambda value, ticket: (value * 3 + ticket) % 1000003, range(120))])


def run_split_barrier(kernels, rng):
    expected = rng.integers(-999, 999, 64, np.int32)
    x = to_device(expected)
    kernels.split_barrier[1, 64](x, 6)
    for _ in range(6):
        expected = 2 * expected + np.roll(expected, -33)
    yield expect_exact(x, expected)


def run_manual_grid_barrier(kernels, rng):
    x, y = rng.integers(-999, 999, 8 * 64, np.int32), zeros(8 * 64, np.int32)
    kernels.manual_grid_barrier[8, 64](to_device(x), zeros(1, np.int32), y)
    yield expect_exact(y, 3 * x[::-1])
