import numpy as np

from cupola import to_device, zeros
from tests.cpu.corpus.harness import expect_exact


def _launch_elementwise(kernel, x, shape=None):
    out = zeros(shape or x.shape, np.int32)
    kernel[1, x.size](to_device(x), out)
    return out


def run_shuffle_widths(kernels, rng):
    x, i = rng.integers(0, 10**6, 64, np.int32), np.arange(64)
    up, down = np.where(i % 16 >= 3, i - 3, i), np.where(i % 4 < 2, i + 2, i)
    yield expect_exact(
        _launch_elementwise(kernels.shuffle_widths, x, (5, 64)),
        x[[i // 32 * 32 + 5, i // 8 * 8 + (i + 3) % 8, up, down, i ^ 5]],
    )


def run_two_branches(kernels, rng):
    x = rng.integers(0, 1000, (3, 32), np.int32)
    values = []
    for warp in x:
        odd, even = warp[warp % 2 == 1], warp[warp % 2 == 0]
        values.append(np.where(warp % 2, odd[0], (even > even[-1]).sum()))
    yield expect_exact(
        _launch_elementwise(kernels.two_branches, x),
        np.reshape(values, (3, 16, 2)).sum(axis=2).repeat(2, axis=1),
    )


def run_shuffle_across_branches(kernels, rng):
    x = rng.integers(0, 1000, (32, 2), np.int32)
    yield expect_exact(
        _launch_elementwise(kernels.shuffle_across_branches, x), np.stack([-2 * x[:, 1], x[:, 0] + 1], axis=1)
    )


def run_shrinking_loop(kernels, rng):
    trips = rng.integers(0, 20, (3, 32), np.int32)
    yield expect_exact(
        _launch_elementwise(kernels.shrinking_loop, trips),
        np.minimum(trips[:, None], trips[:, :, None]).sum(axis=2),
    )


def run_votes(kernels, rng):
    warps = rng.integers(0, 5, 32), np.full(32, 7), rng.integers(1, 3, 11)
    expected = [
        [all(warp > 0), any(warp == 3), all(warp == value), (1 << np.flatnonzero(warp == value)).sum()]
        for warp in warps
        for value in warp
    ]
    x = np.concatenate(warps).astype(np.int32)
    yield expect_exact(_launch_elementwise(kernels.votes, x, (75, 4)), np.array(expected).astype(np.int32))


def run_aggregated_counts(kernels, rng):
    bins, counts = rng.integers(-3, 10, 1024), zeros(10, np.int32)
    kernels.aggregated_counts[8, 128](to_device(bins << 32), counts)
    yield expect_exact(counts, np.bincount(bins[bins >= 0]))


def run_warp_sort(kernels, rng):
    x = rng.standard_normal((3, 32), np.float32)
    values = to_device(x)
    kernels.warp_sort[1, (8, 4, 3)](values)
    yield expect_exact(values, np.sort(x))


def run_work_queue(kernels, rng):
    lengths, sums = rng.integers(0, 300, 50, np.int32), zeros(50, np.int32)
    kernels.work_queue[3, 64](to_device(lengths), 50, zeros(1, np.int32), sums)
    yield expect_exact(sums, lengths * (lengths - 1) // 2)


def run_barrier_after_return(kernels, rng):
    x = rng.integers(0, 1000, 77, np.int32)
    values = to_device(x)
    kernels.barrier_after_return[1, 128](values, 77)
    yield expect_exact(values, x[::-1])
