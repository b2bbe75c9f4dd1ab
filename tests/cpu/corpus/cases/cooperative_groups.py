import numpy as np

from cupola import to_device, zeros
from cupola.core import Device, LaunchConfig, launch
from tests.cpu.corpus.harness import expect_exact


def run_tiles(kernels, rng):
    x, out = rng.integers(-999, 999, 96, np.int32), zeros((96, 4), np.int32)
    kernels.tiles[1, (16, 6)](to_device(x), out)
    groups_of_eight = x.reshape(-1, 8)
    sums, maximum = x.reshape(-1, 32).sum(axis=1).repeat(32), groups_of_eight.max(axis=1).repeat(8)
    yield expect_exact(
        out.numpy().T,
        [sums, maximum, groups_of_eight.cumsum(axis=1).ravel() - x, groups_of_eight[:, ::-1].ravel()],
    )


def run_wide_tiles(kernels, rng):
    x, sums = rng.integers(-999, 999, (2, 128)).astype(np.float32), zeros(2, np.float32)
    kernels.wide_tiles[1, 256](to_device(x), sums)
    yield expect_exact(sums, x.sum(axis=1))


def run_select_multiples_of_three(kernels, rng):
    x, selected, count = rng.integers(-999, 999, 512, np.int32), zeros(512, np.int32), zeros(1, np.int32)
    kernels.select_multiples_of_three[4, 128](to_device(x), selected, count)
    yield expect_exact(np.sort(selected.numpy()[: count.numpy()[0]]), np.sort(x[x % 3 == 0]))


def run_sum_by_label(kernels, rng):
    labels, x = rng.integers(0, 5, (2, 32), np.int32), rng.integers(0, 999, (2, 32), np.int32)
    sums = zeros((2, 32), np.int32)
    kernels.sum_by_label[1, 64](to_device(labels), to_device(x), sums)
    yield expect_exact(sums, np.einsum("wij,wj->wi", labels[:, None] == labels[:, :, None], x))


def run_staged_reverse(kernels, rng):
    x, y = rng.integers(0, 999, (3, 256), np.int32), zeros((3, 256), np.int32)
    kernels.staged_reverse[3, 64](to_device(x), y)
    yield expect_exact(y, x[:, ::-1])


def run_grid_sync(kernels, rng):
    expected = rng.random(256, np.float32)
    x, config = to_device(expected), LaunchConfig(grid=4, block=64, is_cooperative=True)
    launch(Device().default_stream, config, kernels.smooth, x, zeros(256, np.float32), 5)
    for _ in range(5):
        expected = ((np.roll(expected, 70) + np.roll(expected, -70)) / 2)[::-1]
    yield expect_exact(x, expected)
